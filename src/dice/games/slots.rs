//! The numbers that a player put into a game's spelling.

use std::ops::RangeInclusive;

use crate::dice::notation::tree::GameCall;
use crate::dice::notation::{Error, Limit, Problem, Span};

/// The largest target or skill. It keeps every rule's arithmetic far from overflow.
const LARGEST: i64 = 1_000_000;

/// The filled slots of one roll, by the letters of its pattern.
#[derive(Clone, Copy)]
pub struct Slots<'a>(pub &'a GameCall);

impl Slots<'_> {
    fn find(self, letter: char) -> Option<(i64, Span)> {
        self.0.slots.iter().find(|slot| slot.0 == letter).map(|slot| (slot.1, slot.2.clone()))
    }

    /// Whether an optional slot or word was written.
    pub fn has(self, letter: char) -> bool {
        self.find(letter).is_some()
    }

    /// The number in a slot, or `default` if it was left out. `name` opens the error.
    pub fn within(
        self,
        letter: char,
        name: &str,
        range: RangeInclusive<i64>,
        default: i64,
    ) -> Result<i64, Error> {
        match self.find(letter) {
            None => Ok(default),
            Some((number, _)) if range.contains(&number) => Ok(number),
            Some(_) => Err(self.refuse(
                letter,
                &format!("{name} must be from {} to {}", range.start(), range.end()),
            )),
        }
    }

    /// A number to reach or stay under.
    pub fn target(self, letter: char, default: i64) -> Result<i64, Error> {
        self.within(letter, "The target", 0..=LARGEST, default)
    }

    /// A number of dice, 0 if it was left out.
    pub fn dice(self, letter: char) -> Result<usize, Error> {
        let Some((count, span)) = self.find(letter) else { return Ok(0) };
        Limit::Drawn.check(count as usize, span)?;
        Ok(count as usize)
    }

    /// A number of dice, in a game that has no rule for none.
    pub fn some_dice(self, letter: char) -> Result<usize, Error> {
        match self.dice(letter)? {
            0 => Err(self.refuse(letter, "This game's roll needs at least one die")),
            count => Ok(count),
        }
    }

    /// An error that marks a slot.
    pub fn refuse(self, letter: char, reason: &str) -> Error {
        Error::new(Problem::GameNumber(reason.to_owned()), self.find(letter).map(|slot| slot.1))
    }
}
