//! What rule words do to the roll that they stand beside.

use super::modifier::Modifier;
use super::wording::{Label, RuleWords};
use super::{Parser, dice, game, opening};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::dialect::{BareR, Touching};
use crate::dice::notation::tree::{Body, Dice, Expr, Kind, Part, Sides};
use crate::dice::notation::vocabulary::{self, Meaning, Place, Trust};
use crate::dice::notation::{
    Comparison, Condition, Error, Explosion, Fork, Function, Note, Operator, Persistence, Problem,
    Question, Span,
};
use crate::dice::sentence::sentence;

/// The most rolls that an `x3` is taken to ask for.
const MOST_TIMES: i64 = 20;

impl<'a> Parser<'a> {
    /// Acts on the rule words at `at`, if there are any for `parts`, and gives the place after them.
    /// Those that are only hinted at join `label`, unless they `lead` straight into the dice.
    pub(super) fn heed(
        &mut self,
        at: Cursor<'a>,
        parts: &mut [Part],
        label: &mut Label<'a>,
        leads: bool,
    ) -> Result<Option<Cursor<'a>>, Error> {
        let readings: Vec<_> = self.rule_words_at(at, self.game_of(parts)).collect();
        for words in readings {
            let (span, leads) = (at.span_to(words.end), leads && words.end.spaced().at_end());
            let trust = match (words.entry.meaning, words.entry.trust) {
                (Meaning::Secret, _) if leads => return Err(Error::new(Problem::NotHidden, span)),
                (Meaning::Unclear, _) if leads => {
                    return Err(Error::new(Problem::UnknownWord, span));
                }
                (Meaning::MaidenGame, _) if self.is_maiden() && label.is_empty() => {
                    return Err(Error::new(sentence!("problem-game-after-dice"), span));
                }
                (Meaning::Secret | Meaning::Unclear | Meaning::MaidenGame, _) => continue,
                (Meaning::Crit | Meaning::Scale(_), _) if leads => Trust::Offer,
                (_, trust) => trust,
            };
            if trust == Trust::Hint {
                self.hint(&words, parts)?;
                return label.push(at, words.end).map(|()| Some(words.end));
            }
            if self.apply(&words, parts)? {
                if trust == Trust::Offer {
                    self.doubt(Problem::RuleInWords, span);
                }
                label.cut();
                return Ok(Some(words.end));
            }
            match (words.entry.meaning, words.entry.place) {
                (Meaning::Advantage(_), Place::Anywhere) => {
                    return Err(Error::new(Problem::NoD20, span));
                }
                (_, Place::Anywhere) => return Err(Error::new(Problem::LabelOrNotation, span)),
                (_, Place::Last) => {}
            }
        }
        self.heed_joined(at, label)
    }

    /// Notes how to write what `words` say, if they could apply to `parts`.
    fn hint(&mut self, words: &RuleWords<'a>, parts: &[Part]) -> Result<(), Error> {
        let [part] = parts else { return Ok(()) };
        let (mut changed, doubt) = ([part.clone()], self.doubt.clone());
        let other = match (words.entry.meaning, &part.body) {
            (Meaning::Doubles, Body::Value(value)) => (value.dice_and_bonus())
                .filter(|(dice, _)| {
                    dice.count.literal() > Some(1) && dice.modifiers.success.is_none()
                })
                .map(|(dice, bonus)| {
                    let total = if bonus == 0 { String::new() } else { format!(", r{bonus:+}") };
                    format!("let r = {dice}, remark highest(sets(r)) > 1: doubles{total}")
                }),
            _ => self.apply(words, &mut changed)?.then(|| changed[0].to_string()),
        };
        self.doubt = doubt;
        if let Some(other) = other {
            self.note(Note::OnlyLabel { words: words.start.folded_to(words.end), other });
        }
        Ok(())
    }

    /// Changes `parts` as `words` say, and says whether that makes sense for them.
    fn apply(&mut self, words: &RuleWords<'a>, parts: &mut [Part]) -> Result<bool, Error> {
        let (span, number) = (words.start.span_to(words.end), words.numbers.first().copied());
        let is_plain = matches!(parts, [Part { body: Body::Value(_), test: None, .. }]);
        let repeats = match words.entry.meaning {
            Meaning::Times if is_plain && number <= Some(MOST_TIMES) => {
                self.choose(Fork::Times, &span, [true, false])?
            }
            Meaning::Times => !is_plain,
            meaning => matches!(meaning, Meaning::Repeat),
        };
        if repeats {
            let Some(times @ 2..) = number.map(|number| number as usize) else { return Ok(false) };
            parts.iter_mut().for_each(|part| part.repeats = part.repeats.saturating_mul(times));
            return Ok(true);
        }
        match (words.entry.meaning, parts) {
            (Meaning::Advantage(keep), [Part { body: Body::Game(call), .. }]) => {
                Ok(game::give_advantage(call, keep, span))
            }
            (Meaning::Advantage(keep), parts) => {
                let mut values = parts.iter_mut().filter_map(Part::value_mut);
                if values.any(|value| value.give_advantage(keep).is_some()) {
                    return Ok(true);
                }
                let [Part { body: Body::Value(value), .. }] = parts else { return Ok(false) };
                if self.is_signed && !self.has_dice {
                    *value = opening::added_to(Dice::plain(1, 20, &span), value);
                    self.has_dice = true;
                    self.doubt(Problem::NoD20, span);
                    return Ok(value.give_advantage(keep).is_some());
                }
                // Whoever types `2d20 adv` has brought the second die already.
                let is_pair = value.only_dice().is_some_and(|term| term.to_string() == "2d20");
                if is_pair {
                    self.doubt(Problem::NoD20, span);
                }
                Ok(is_pair && modify(value, Modifier::Keep(keep)))
            }
            (Meaning::Sorted, parts) => {
                let has_order = match parts {
                    _ if words.start.after("sorted").is_some() => true,
                    [Part { body: Body::Value(value), repeats: 1, .. }] => value.has_several_dice(),
                    _ => true,
                };
                self.style.is_sorted |= has_order;
                Ok(has_order)
            }
            (Meaning::GameNumber(slot), [Part { body: Body::Game(call), .. }]) => {
                Ok(call.give(slot, Expr::number(number.unwrap_or(1), span)))
            }
            (meaning, [Part { body: Body::Value(value), test, .. }])
                if value.has_dice() || !self.has_dice =>
            {
                let sign = match meaning {
                    Meaning::Target(sign) if test.is_none() => sign,
                    Meaning::Difficulty if test.is_none() => Comparison::AtLeast,
                    Meaning::Bound(strict, loose) if test.is_none() => {
                        self.choose(Fork::Bound, &span, [strict, loose])?
                    }
                    _ => return self.change(value, words, span),
                };
                let target = number.unwrap_or_default();
                match Condition::new(sign, target) {
                    Some(condition) if self.counts(value, condition, words)? => {
                        return Ok(modify(value, Modifier::Success(condition)));
                    }
                    _ => *test = Some((sign, Expr::number(target, span))),
                }
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Whether `words` with this `condition` count the dice of `value`, and do not test its total.
    fn counts(
        &self,
        value: &Expr,
        condition: Condition,
        words: &RuleWords<'a>,
    ) -> Result<bool, Error> {
        let is_pool = matches!(&value.kind, Kind::Dice(dice) if dice.modifiers.success.is_none())
            && (self.context.survey)(value, condition)
                .is_ok_and(|survey| survey.some_pass && survey.some_fail && survey.kept > 1);
        let ask = || Error::new(Question::InRule, words.start.span_to(words.end));
        Ok(match words.entry.trust {
            Trust::Offer if is_pool => self.readings.in_rule.ok_or_else(ask)? == Touching::Count,
            trust => is_pool && trust == Trust::Hint,
        })
    }

    /// As [`Self::apply`], for words that change only the `value`.
    fn change(
        &mut self,
        value: &mut Expr,
        words: &RuleWords<'a>,
        span: Span,
    ) -> Result<bool, Error> {
        let number = words.numbers.first().copied();
        // Checks are rolled on a d20 or a d100, and nobody doubles or halves those.
        let is_damage = value.has_dice()
            && !value.any(&|kind| match kind {
                Kind::Dice(dice) => {
                    matches!(dice.size(), None | Some(20 | 100))
                        || dice.count.literal().is_none()
                        || !dice.modifiers.all_keeps().is_empty()
                }
                Kind::Number(_) | Kind::Binary(..) | Kind::Negate(_) | Kind::Tagged(..) => false,
                _ => true,
            });
        let (operator, operand) = match (words.entry.meaning, number) {
            (Meaning::Keep(keep), _) => {
                let amount = number.unwrap_or(1);
                let is_choice = value.only_dice().is_some_and(|term| {
                    matches!(&term.kind, Kind::Dice(dice) if dice.count.literal() > Some(amount))
                });
                return Ok(is_choice && modify(value, Modifier::Keep(keep(amount as usize))));
            }
            (Meaning::Explode, _) => {
                let trigger = number.map(Condition::AtLeast);
                return Ok(modify(value, Modifier::Explode(Explosion::Chain, trigger)));
            }
            (Meaning::Reroll, _) => {
                let reading = self.readings.bare_r.ok_or(Error::new(Question::Reroll, span))?;
                let persistence = match reading {
                    BareR::UntilClear => Persistence::UntilClear,
                    BareR::Once | BareR::OnceAtMost => Persistence::Once,
                };
                let reroll = |&face| Modifier::Reroll(persistence, Condition::Equal(face));
                return Ok(words.numbers.iter().all(|face| modify(value, reroll(face))));
            }
            (Meaning::Count(sign), Some(face)) => {
                let condition = Condition::new(sign, face).filter(|&condition| {
                    (self.context.survey)(value, condition).is_ok_and(|survey| survey.some_pass)
                });
                return Ok(condition.is_some_and(|it| modify(value, Modifier::Success(it))));
            }
            (Meaning::Fate, _) => {
                return Ok(match value.only_dice().map(|term| &mut term.kind) {
                    Some(Kind::Dice(dice)) if dice.size() == Some(3) => {
                        dice.sides = Sides::Fate;
                        true
                    }
                    _ => false,
                });
            }
            (Meaning::Crit, _) if is_damage => {
                value.kind = Kind::Call(Function::Crit, vec![value.clone()]);
                return Ok(true);
            }
            (Meaning::Scale(operator), _) if is_damage => (operator, 2),
            (Meaning::Times, Some(factor)) => (Operator::Multiply, factor),
            (Meaning::Mod, Some(number)) => {
                (self.choose(Fork::Mod, &span, [Operator::Add, Operator::Remainder])?, number)
            }
            _ => return Ok(false),
        };
        *value = Expr::binary(operator, value.clone(), Expr::number(operand, span));
        Ok(true)
    }

    /// The number of an `x3` at `at`, if the roll ends with it, so that it may ask for repeats.
    pub(super) fn final_times(&self, at: Cursor<'a>) -> Option<i64> {
        let found = vocabulary::matches("x N", at)?;
        let goes_on = found.end.spaced().next_is(|c| "+-*/%[x".contains(c))
            || dice::after_d(found.end.spaced()).is_some();
        let is_final = !goes_on && self.is_outermost() && !self.is_first_edition();
        Some(found.numbers[0]).filter(|times| is_final && (2..=MOST_TIMES).contains(times))
    }

    /// Whether the `x` at `at` multiplies the `factor` before it. If not, it is left as a rule word.
    pub(super) fn multiplies(&mut self, at: Cursor<'a>, factor: &Option<Expr>) -> bool {
        let Some(times) = self.final_times(at).filter(|_| self.has_dice) else { return true };
        let is_suffix = at.follows_space() && at.skip(1).at_digit();
        let may_repeat = match factor.as_ref().map(|factor| &factor.kind) {
            Some(Kind::Number(_)) => true,
            Some(Kind::Dice(dice)) => {
                let is_check = dice.size() == Some(20) || !dice.modifiers.keeps.is_empty();
                let is_stats = dice.size() == Some(times) && dice.count.literal() > Some(1);
                is_suffix && (is_check || is_stats)
            }
            _ => false,
        };
        if is_suffix && !may_repeat {
            self.note(Note::Multiplies(times));
        }
        !may_repeat
    }
}

/// Gives `modifier` to the only dice of `value`, and says whether they could take it.
fn modify(value: &mut Expr, modifier: Modifier) -> bool {
    let modifiers = value.only_dice().and_then(|term| term.kind.modifiers_mut());
    modifiers.is_some_and(|all| all.add(modifier).is_ok())
}
