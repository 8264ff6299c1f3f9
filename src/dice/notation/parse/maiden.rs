//! What only Dice Maiden's players type: its flags, sets, signs, comments and extra modifiers.

use super::habits::{Extras, Habit, Spelled, spelled};
use super::label::label_between;
use super::modifier::Modifier;
use super::{Parser, dice};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::dialect::LeadingSign;
use crate::dice::notation::tree::{Dice, Expr, Kind, Modifiers};
use crate::dice::notation::words::is_operator;
use crate::dice::notation::{
    Condition, Dialect, Error, Explosion, Keep, Note, Operator, Persistence,
};
use crate::dice::sentence::sentence;

impl<'a> Parser<'a> {
    pub(super) fn is_maiden(&self) -> bool {
        self.readings.tool == Dialect::DiceMaiden
    }

    /// Heeds the flag `word`, and says whether it is one.
    pub(super) fn maiden_flag(&mut self, word: &str) -> bool {
        match word {
            "p" => self.style.is_private = true,
            "s" => self.style.is_brief = true,
            "nr" => self.note(Note::TotalShown),
            // Dice are unsorted here anyway.
            "ul" => {}
            _ => return false,
        }
        true
    }

    /// Whether `count`, a space and then what stands `at` are a set of rolls: `2 d20` or `3 +d20`.
    pub(super) fn at_set(&self, count: i64, at: Cursor<'a>) -> bool {
        let die = at.after("+").or(at.after("-")).unwrap_or(at);
        let is_signed_game =
            at.after("+").or(at.after("-")).is_some_and(|it| self.game_at(it).is_some());
        self.is_maiden()
            && (2..=20).contains(&count)
            && (dice::after_d(die).is_some() || is_signed_game)
    }

    /// Reads the `+d20` or `-d%` that opens a roll, where the sign stands for advantage.
    pub(super) fn signed_advantage(&mut self) -> Result<Option<Expr>, Error> {
        let start = self.at.spaced();
        let signed = start.after_any(&[("+d", Keep::Highest(1)), ("-d", Keep::Lowest(1))]);
        let (Some((keep, mut end)), LeadingSign::Advantage) = (signed, self.readings.leading_sign)
        else {
            return Ok(None);
        };
        if let Some(end) = end.after("%").filter(|_| self.is_maiden()) {
            // Low is good, and only the tens die is rolled twice.
            let tens = if keep == Keep::Highest(1) { "2d10kl1" } else { "2d10kh1" };
            (self.at, self.has_dice) = (end, true);
            return self.rewritten(&format!("{tens}*10+1d10-10"), start.span_to(end)).map(Some);
        }
        let Some(sides) = end.number()?.filter(|&sides| sides == 20 || self.is_maiden()) else {
            return Ok(None);
        };
        self.at = end;
        self.advantage(keep, sides, start).map(Some)
    }

    /// Reads a `!` comment that belongs to one roll of several.
    pub(super) fn maiden_comment(&mut self) -> Result<Option<String>, Error> {
        let is_comment = self.is_maiden() && self.at.spaced().after("!").is_some();
        let Some(start) = self.after_mark(self.at).filter(|_| is_comment) else { return Ok(None) };
        let mut end = start.skip_while(|c| c != ';');
        // A `;` is part of the comment unless a roll follows it.
        while !end.at_end() && !end.skip(1).skip_while(|c| c != ';' && !c.is_numeric()).at_digit() {
            end = end.skip(1).skip_while(|c| c != ';');
        }
        if start.spaced().next_is(is_operator) {
            self.note(Note::UnrolledLabel);
        }
        self.at = end;
        label_between(start, end)
    }

    /// `rg5`, `irg5`, `i1`, `c` and `b1`.
    pub(super) fn maiden_habit(
        &mut self,
        at: Cursor<'a>,
        extras: &mut Extras,
    ) -> Option<Habit<'a>> {
        let is_before_word = |end: Cursor<'a>| {
            end.spaced()
                .word()
                .is_some_and(|(word, _)| word.len() > 2 && word.iter().all(|c| c.is_alphabetic()))
        };
        let (name, Spelled { number, end, .. }) = (["irg", "rg", "i", "c", "b"].into_iter())
            .find_map(|name| Some((name, spelled(at, name)?)))
            .filter(|(_, found)| found.sign.is_none())
            .filter(|(_, found)| {
                found.number.is_some() || found.end.at_word_end() && !is_before_word(found.end)
            })?;
        let reroll = |persistence| {
            Some(Habit::Modifier(Modifier::Reroll(persistence, Condition::AtLeast(number?)), end))
        };
        match name {
            "irg" => return reroll(Persistence::UntilClear),
            "rg" => return reroll(Persistence::Once),
            "i" if extras.implodes.is_none() => extras.implodes = Some(number.unwrap_or(1)),
            "c" if number.is_none() => extras.cancels = true,
            "b" => self.note(Note::NoBotches(number.unwrap_or(1))),
            _ => return None,
        }
        Some(Habit::Taken(end))
    }

    /// `term` as a rule, if it implodes or cancels.
    pub(super) fn as_maiden_rule(&mut self, term: Expr, extras: &Extras) -> Result<Expr, Error> {
        let text = match (&term.kind, extras.implodes) {
            (_, None) if !extras.cancels => return Ok(term),
            (Kind::Dice(dice), _) if extras.cancels => cancelling(dice),
            // Imploding changes totals only.
            (Kind::Dice(dice), _) if dice.modifiers.success.is_some() => return Ok(term),
            (Kind::Dice(dice), Some(face)) => imploding(dice, face),
            _ => None,
        };
        let problem = sentence!("problem-mixed-modifiers");
        let text = text.filter(|_| !term.has_names());
        self.rewritten(&text.ok_or_else(|| Error::new(problem, term.span.clone()))?, term.span)
    }

    /// Notes a product that is added to `sum`, since Dice Maiden would add first.
    pub(super) fn note_precedence(&mut self, sum: &Expr, sign: Operator, term: &Expr) {
        fn in_order(sum: &Expr, sign: Operator, term: &Expr) -> Expr {
            match &term.kind {
                Kind::Binary(scale @ (Operator::Multiply | Operator::Divide(_)), left, right) => {
                    Expr::binary(*scale, in_order(sum, sign, left), (**right).clone())
                }
                _ => Expr::binary(sign, sum.clone(), term.clone()),
            }
        }
        let is_noted = self.notes.iter().any(|note| matches!(note, Note::Precedence { .. }));
        let is_product =
            matches!(term.kind, Kind::Binary(Operator::Multiply | Operator::Divide(_), ..));
        if is_product && !is_noted && self.is_outermost() {
            self.note(Note::Precedence { other: in_order(sum, sign, term).to_string() });
        }
    }
}

/// The rule for `dice` whose every 10 cancels a failure.
fn cancelling(dice: &Dice) -> Option<String> {
    let mut pool = dice.clone();
    let (success, failure) = (pool.modifiers.success.take()?, pool.modifiers.failure.take()?);
    let failures = format!("max(0,count(dice,{failure})-count(dice,10))");
    (dice.modifiers.double.is_none())
        .then(|| format!("(let dice = {pool}, count(dice,{success})-{failures})"))
}

/// The rule for `dice` that take another die off for each `face` or lower. The dice that an
/// explosion adds do not implode.
fn imploding(dice: &Dice, face: i64) -> Option<String> {
    let (mut pool, sides) = (dice.clone(), dice.size()?);
    let explode = pool.modifiers.explode.take();
    let Modifiers { early_keeps, keeps, .. } = &pool.modifiers;
    if !early_keeps.is_empty() || !keeps.is_empty() {
        return None;
    }
    let added = match explode {
        None => String::new(),
        Some((kind @ (Explosion::Once | Explosion::Chain), trigger)) => {
            let trigger = trigger.unwrap_or(Condition::Equal(sides));
            let again =
                if kind == Explosion::Chain { format!("!{trigger}") } else { String::new() };
            format!("+(count(dice,{trigger}))d{sides}{again}")
        }
        Some(_) => return None,
    };
    Some(format!("(let dice = {pool}, dice{added}-(count(dice,<={face}))d{sides})"))
}
