//! The size of a physical die, as its owner would name it.

use std::str::FromStr;

use super::is_tested;

/// A number of sides that the bias test covers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size(u32);

/// The text names no die that can be tested.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a die to test has 2 to 100 sides, written like 20 or d20")]
pub struct BadSize;

impl Size {
    /// How many faces the die has.
    pub fn sides(self) -> u32 {
        self.0
    }
}

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        let text = text.trim().to_lowercase();
        let sides = match text.split_once('d') {
            Some(("" | "1", "%")) => "100",
            Some(("" | "1", sides)) => sides.trim_start(),
            _ => &text,
        };
        sides.parse().ok().filter(|&sides| is_tested(sides)).map(Self).ok_or(BadSize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_die_is_named_by_its_sides_or_in_notation() {
        for text in ["100", " d100 ", "1D100", "d 100", "d%"] {
            assert_eq!(text.parse(), Ok(Size(100)), "{text}");
        }
        for text in ["", "d", "1", "101", "2d6", "-6", "6.5", "d20+1"] {
            assert_eq!(text.parse::<Size>(), Err(BadSize), "{text}");
        }
    }
}
