//! The whole numbers that a question takes besides its dice, and why one is refused.

use crate::dice::sentence::{Sentence, sentence};

/// A whole number from 1 to [`Amount::MAX`]: sides, rolls, tries or trials.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Amount(u32);

/// A value that is not an [`Amount`], with the name it was given for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
pub enum BadAmount {
    Missing(&'static str),
    NotWhole(&'static str),
    TooSmall(&'static str),
    TooLarge(&'static str),
    TooManyDice(u32),
    TooSlow(u32),
}

impl Amount {
    pub const MAX: u32 = 1_000_000;

    /// Checks the `value` that was given for `name`.
    pub fn new(name: &'static str, value: i64) -> Result<Self, BadAmount> {
        match u32::try_from(value) {
            Ok(value @ 1..=Self::MAX) => Ok(Self(value)),
            _ if value < 1 => Err(BadAmount::TooSmall(name)),
            _ => Err(BadAmount::TooLarge(name)),
        }
    }

    /// Reads the `text` that was given for `name`.
    pub fn parse(name: &'static str, text: &str) -> Result<Self, BadAmount> {
        let digits = text.strip_prefix('-').unwrap_or(text);
        if text.is_empty() {
            Err(BadAmount::Missing(name))
        } else if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            Err(BadAmount::NotWhole(name))
        } else if digits != text {
            Err(BadAmount::TooSmall(name))
        } else {
            Self::new(name, text.parse().unwrap_or(i64::MAX))
        }
    }

    pub fn get(self) -> u32 {
        self.0
    }
}

impl BadAmount {
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Missing(option) => sentence!("amount-missing", option),
            Self::NotWhole(option) => sentence!("amount-not-whole", option),
            Self::TooSmall(option) => sentence!("amount-too-small", option),
            Self::TooLarge(option) => sentence!("amount-too-large", option),
            Self::TooManyDice(most) => sentence!("amount-too-many-dice", most),
            Self::TooSlow(most) => sentence!("amount-too-slow", most),
        }
    }

    /// `invalid_input` or `too_large`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Missing(_) | Self::NotWhole(_) | Self::TooSmall(_) => "invalid_input",
            Self::TooLarge(_) | Self::TooManyDice(_) | Self::TooSlow(_) => "too_large",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_digits_in_range_are_read() {
        let read = |text| Amount::parse("sides", text).map(Amount::get);
        assert_eq!((read("1"), read("1000000")), (Ok(1), Ok(1_000_000)));
        assert_eq!(read(""), Err(BadAmount::Missing("sides")));
        for text in ["1.5", "6.0", "1e3", "+6", "six", "-", " 6", "1,000"] {
            assert_eq!(read(text), Err(BadAmount::NotWhole("sides")), "{text}");
        }
        for text in ["0", "-1", "-99999999999999999999"] {
            assert_eq!(read(text), Err(BadAmount::TooSmall("sides")), "{text}");
        }
        for text in ["1000001", "4294967297", "99999999999999999999"] {
            assert_eq!(read(text), Err(BadAmount::TooLarge("sides")), "{text}");
        }
    }
}
