//! A modifier whose number is a value in brackets.

use super::modifier::Modifier;
use super::token::{self, Name};
use super::{Parser, dice};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::Expr;
use crate::dice::notation::{Condition, Error, Mistake, Operator};

impl<'a> Parser<'a> {
    /// The modifier here, the place after it and its value, if that is in brackets: `kh(2+2)`.
    pub(super) fn computed_modifier(
        &mut self,
    ) -> Result<Option<(Modifier, Cursor<'a>, Expr)>, Error> {
        let Some(token) = token::before_bracket(self.at) else { return Ok(None) };
        // Outside a rule, `5d10!>=(9)` is a test. So it is inside one if the brackets hold dice.
        let may_be_test = matches!(token.name, Name::Explode(..)) && token.comparison.is_some();
        if may_be_test && !self.is_in_rule {
            return Ok(None);
        }
        self.rule_forms += 1;
        self.at = token.end;
        let value = self.enclosed(")", Self::condition)?;
        let end = std::mem::replace(&mut self.at, token.start);
        if may_be_test && (value.has_dice() || dice::after_d(end).is_some()) {
            return Ok(None);
        }
        if value.has_dice() {
            return Err(Error::new(Mistake::DiceInModifier, token.end.span_to(end)));
        }
        let bare = match token.name {
            Name::Reroll(_, bare) | Name::Explode(_, bare) | Name::Success(bare) => bare,
            Name::Failure => Condition::AtMost,
            _ => Condition::AtLeast,
        };
        // With 0 for its number, a strict comparison shows how far the value has to move.
        let moved = self.required(token, bare)?;
        let condition = match moved {
            Condition::AtMost(_) => Condition::AtMost(0),
            Condition::Equal(_) => Condition::Equal(0),
            Condition::AtLeast(_) => Condition::AtLeast(0),
        };
        let modifier = match token.name {
            Name::Reroll(persistence, _) => Modifier::Reroll(persistence, condition),
            Name::Explode(kind, _) => Modifier::Explode(kind, Some(condition)),
            Name::Min => Modifier::Min(0),
            Name::Max => Modifier::Max(0),
            Name::Keep(keep) => Modifier::Keep(keep(0)),
            Name::Success(_) => Modifier::Success(condition),
            Name::Failure => Modifier::Failure(condition),
            Name::Double => Modifier::Double(condition),
            Name::BareR | Name::BareE | Name::BareX | Name::BareD => return Ok(None),
        };
        let value = match moved.number() {
            0 => value,
            step => Expr::binary(Operator::Add, value, Expr::number(step, token.end.span_to(end))),
        };
        Ok(Some((modifier, end, value)))
    }
}
