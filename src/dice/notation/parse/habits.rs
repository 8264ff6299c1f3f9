//! Modifiers that other tools spell in their own way.

use super::modifier::Modifier;
use super::{Parser, token};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Expr, Kind, Pattern};
use crate::dice::notation::{
    Comparison, Condition, Dialect, Error, Function, Keep, Note, Problem, vocabulary,
};
use crate::dice::sentence::sentence;

type KeepOf = fn(usize) -> Keep;

/// Keeps as other tools and hurried fingers spell them. They are only suggested.
const LOOSE_KEEPS: [(&str, KeepOf); 6] = [
    ("hk", Keep::Highest),
    ("lk", Keep::Lowest),
    ("h", Keep::Highest),
    ("l", Keep::Lowest),
    ("b", Keep::Highest),
    ("w", Keep::Lowest),
];

/// What another tool's spelling comes to, and the place after it.
pub enum Habit<'a> {
    Modifier(Modifier, Cursor<'a>),
    /// It has been dealt with in another way.
    Taken(Cursor<'a>),
}

/// What can only be done to a term once all its modifiers are known.
#[derive(Default)]
pub struct Extras {
    /// The dice of `adv2`, less those of `dis1`.
    pub advantage: i64,
    /// What is added to each die before it is counted.
    pub bonus: i64,
    /// Whether the count was written with `tl`, so that low faces are the good ones.
    pub counts_low: bool,
    /// Set by a `ds` without a sign, to its number if it has one.
    pub bare_double: Option<Option<i64>>,
    /// The highest face that takes another die off the total.
    pub implodes: Option<i64>,
    /// Whether each 10 cancels a failure.
    pub cancels: bool,
}

/// A name with whatever sign and number touch it.
#[derive(Clone, Copy)]
pub struct Spelled<'a> {
    pub sign: Option<Comparison>,
    pub number: Option<i64>,
    pub end: Cursor<'a>,
}

/// Reads `name` at `at`, unless it is only the start of a word.
pub fn spelled<'a>(at: Cursor<'a>, name: &str) -> Option<Spelled<'a>> {
    let name_end = at.after(name)?;
    let (sign, mut end) = name_end.comparison().map_or((None, name_end), |it| (Some(it.0), it.1));
    let number = end.number().ok()?;
    let is_whole = number.is_some() || end.at_word_end() || token::is_whole_word(end);
    (is_whole && (number.is_some() || sign.is_none())).then_some(Spelled { sign, number, end })
}

type Found<'a> = Result<Option<Habit<'a>>, Error>;

impl<'a> Parser<'a> {
    /// The spelling here that is none of ours, if there is one that `term` can take.
    pub(super) fn habit(&mut self, term: &mut Expr, extras: &mut Extras) -> Found<'a> {
        let at = self.at.spaced();
        if at.at_end() || term.kind.modifiers_mut().is_none() || self.name_at(at).is_some() {
            return Ok(None);
        }
        let own = match self.readings.tool {
            Dialect::DiceMaiden => self.maiden_habit(at, extras),
            _ if at.follows_space() => None,
            Dialect::Roll20 => self.roll20_habit(term, extras),
            Dialect::Foundry => self.foundry_habit(term)?,
            Dialect::Avrae => self.avrae_habit(term),
            Dialect::Standard => None,
        };
        Ok(own.or_else(|| self.common_habit(at, extras)))
    }

    /// `4d6-L`, `2d6 adv1`, `8d6s` and `2d20h1`.
    fn common_habit(&mut self, at: Cursor<'a>, extras: &mut Extras) -> Option<Habit<'a>> {
        if let Some(letter) = at.after("-").map(Cursor::spaced) {
            let drops = [("l", Keep::DropLowest(1)), ("h", Keep::DropHighest(1))];
            let (keep, end) = letter.after_any(&drops).filter(|(_, end)| end.at_word_end())?;
            let is_value = self.name_at(letter).is_some() || self.macro_at(letter).is_some();
            return (!is_value).then_some(Habit::Modifier(Modifier::Keep(keep), end));
        }
        if let Some((keep, mut end)) = vocabulary::after_advantage(at) {
            let number = end.number().ok()??;
            let more = if keep == Keep::Highest(1) { number } else { -number };
            extras.advantage = extras.advantage.saturating_add(more);
            return Some(Habit::Taken(end));
        }
        // After a space, only `hk3` and `lk3` cannot be a label.
        let bare = |name: &str| {
            let found = spelled(at, name).filter(|found| found.sign.is_none())?;
            (!at.follows_space() || name.ends_with('k') && found.number.is_some()).then_some(found)
        };
        // Foundry's `sf` is no sort.
        if let Some(Spelled { number: None, end, .. }) = bare("sd").or(bare("s"))
            && end.after("f").is_none()
        {
            self.style.is_sorted = true;
            return Some(Habit::Taken(end));
        }
        if self.is_maiden() {
            // There, `8d6l` is a game.
            return None;
        }
        let (keep, found) =
            LOOSE_KEEPS.iter().find_map(|&(name, keep)| Some((keep, bare(name)?)))?;
        self.doubt(Problem::Stray, at.span_to(found.end));
        Some(Habit::Modifier(Modifier::Keep(keep(found.number.unwrap_or(1) as usize)), found.end))
    }

    /// `1d20cs>19` and `{3d20+5}>21`.
    fn roll20_habit(&mut self, term: &mut Expr, extras: &mut Extras) -> Option<Habit<'a>> {
        // Canonical text counts with `cs>=`, `cs<=` and `cs=`, so those stay counts.
        let is_highlight = |found: &Spelled<'a>| {
            matches!(found.sign, None | Some(Comparison::Above | Comparison::Below))
        };
        let highlight = spelled(self.at, "cs").filter(is_highlight).or(spelled(self.at, "cf"));
        if let Some(Spelled { number: Some(_), end, .. }) = highlight {
            self.note(Note::NoHighlights);
            return Some(Habit::Taken(end));
        }
        let Spelled { sign, number, end } = spelled(self.at, "")?;
        let condition = self.inclusive(sign?, number?)?;
        let Kind::Group(items, modifiers) = &term.kind else { return None };
        let [item] = &items[..] else { return None };
        let (dice, bonus) = item.dice_and_bonus().filter(|_| modifiers.to_string().is_empty())?;
        extras.bonus = (bonus != 0).then_some(bonus)?;
        term.kind = Kind::Dice(Box::new(dice.clone()));
        Some(Habit::Modifier(Modifier::Success(condition), end))
    }

    /// `10d4cs`, `6d6cf<3`, `6d6cs>=4df=1` and `10d10x3<5`.
    fn foundry_habit(&mut self, term: &Expr) -> Found<'a> {
        let capped = ["xo", "x", "rr", "r"].iter().find_map(|name| {
            let digits = self.at.after(name)?.after_digits()?;
            digits.comparison()?.1.after_digits()
        });
        if let Some(end) = capped {
            let problem = sentence!("problem-capped");
            return Err(Error::new(problem, self.at.span_to(end)));
        }
        let Kind::Dice(dice) = &term.kind else { return Ok(None) };
        let condition = |found: Spelled<'a>, default| {
            Condition::new(found.sign.unwrap_or(Comparison::Equal), found.number.or(default)?)
        };
        let read = |name, default, modifier: fn(Condition) -> Modifier| {
            let found = spelled(self.at, name)?;
            Some(Habit::Modifier(modifier(condition(found, default)?), found.end))
        };
        let is_bare = token::read(self.at)?.is_none() && token::before_bracket(self.at).is_none();
        Ok((read("cs", dice.size(), Modifier::Success).filter(|_| is_bare))
            .or_else(|| read("cf", Some(1), Modifier::Success))
            .or_else(|| read("df", Some(1), Modifier::Failure)))
    }

    /// `4d6k>3` and `4d6p1`, which choose dice by their faces.
    fn avrae_habit(&mut self, term: &mut Expr) -> Option<Habit<'a>> {
        use Comparison::{Above, AtLeast, AtMost, Below, Unequal};
        let (sign, found) = match (spelled(self.at, "k"), spelled(self.at, "p")) {
            (Some(found @ Spelled { sign: Some(sign @ (Above | Below)), .. }), _) => (sign, found),
            (_, Some(found @ Spelled { sign: Some(Above), .. })) => (AtMost, found),
            (_, Some(found @ Spelled { sign: Some(Below), .. })) => (AtLeast, found),
            (_, Some(found @ Spelled { sign: None, .. })) => (Unequal, found),
            _ => return None,
        };
        let face = Expr::number(found.number?, self.at.span_to(found.end));
        let pattern = Box::new(Pattern::Number(sign, face));
        term.kind = Kind::Matching(Function::Only, Box::new(term.clone()), pattern);
        Some(Habit::Taken(found.end))
    }

    /// `term`, with all that had to wait for the end of its modifiers.
    pub(super) fn with_extras(&mut self, mut term: Expr, extras: &Extras) -> Result<Expr, Error> {
        let span = term.span.clone();
        let refuse = |problem| Error::new(problem, span.clone());
        if let Some(all) = term.kind.modifiers_mut() {
            match extras.bare_double {
                Some(None) => {
                    all.double = Some(all.success.ok_or_else(|| refuse(Problem::NoCount))?)
                }
                Some(Some(face)) if extras.counts_low => all.double = Some(Condition::AtMost(face)),
                _ => {}
            }
            if let Some(typed) = all.success.filter(|_| extras.bonus != 0) {
                self.notes.retain(|note| *note != Note::Counts(typed));
                self.note(Note::Counts(typed.before(extras.bonus)));
            }
            for condition in [&mut all.success, &mut all.failure, &mut all.double] {
                *condition = condition.map(|condition| condition.before(extras.bonus));
            }
        }
        if extras.advantage != 0 {
            let Kind::Dice(dice) = &mut term.kind else {
                return Err(refuse(Problem::GroupModifier));
            };
            let more = extras.advantage.saturating_abs();
            let count = dice.count.literal().filter(|_| dice.modifiers.computed.is_empty());
            let count = count.ok_or_else(|| refuse(Problem::NotPlainDice))?;
            dice.count.kind = Kind::Number(count.saturating_add(more));
            let drop = if extras.advantage > 0 { Keep::DropLowest } else { Keep::DropHighest };
            let all = &mut dice.modifiers;
            match all.explode {
                None => all.keeps.insert(0, drop(more as usize)),
                Some(_) if all.keeps.is_empty() => all.early_keeps.insert(0, drop(more as usize)),
                Some(_) => return Err(refuse(Problem::KeepAroundExplosion)),
            }
        }
        self.as_maiden_rule(term, extras)
    }
}
