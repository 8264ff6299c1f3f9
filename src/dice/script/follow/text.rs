//! The canonical text of a follow-up: `held(1234/0, pushed, 1:d6 6 _ _, 2:d10 10+4) 5yz`.
//!
//! That is the interaction and position of the roll that it follows, whether it was pushed, and for
//! each term that holds any: its number, its die and the faces of each die, or `_` for a fresh one.
//! Logs and proofs hold it, so it can never change. The parser knows nothing of it, so nobody can
//! type it.

use std::fmt;

use super::{FollowUp, RollId};
use crate::dice::notation::{Error, Limit, Problem};
use crate::dice::roll::Held;

const OPENING: &str = "held(";
const PUSHED: &str = "pushed";
const FRESH: &str = "_";

/// What stands before the roll, with its space.
impl fmt::Display for FollowUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{OPENING}{}/{}", self.parent.interaction, self.parent.position)?;
        if self.is_pushed {
            write!(f, ", {PUSHED}")?;
        }
        for ((term, sides), dice) in &self.held {
            write!(f, ", {term}:d{sides}")?;
            for faces in dice {
                let faces = Vec::from_iter(faces.iter().map(u32::to_string)).join("+");
                write!(f, " {}", if faces.is_empty() { FRESH } else { &faces })?;
            }
        }
        f.write_str(") ")
    }
}

/// What canonical `text` follows, if anything, and the roll itself.
pub fn split(text: &str) -> Result<(Option<FollowUp>, &str), Error> {
    let Some(rest) = text.strip_prefix(OPENING) else { return Ok((None, text)) };
    let read = || {
        let (inside, roll) = rest.split_once(") ")?;
        // Only one spelling counts, or a second could hide something from a reader of the proof.
        let follow_up =
            parse(inside).filter(|it| text.strip_suffix(roll) == Some(&it.to_string()))?;
        let faces: usize = follow_up.held.values().flatten().map(|faces| faces.len().max(1)).sum();
        (faces <= Limit::Followed.max()).then_some((Some(follow_up), roll))
    };
    read().ok_or_else(|| Error::new(Problem::Stray, None))
}

fn parse(inside: &str) -> Option<FollowUp> {
    let mut items = inside.split(", ").peekable();
    let (interaction, position) = items.next()?.split_once('/')?;
    let parent =
        RollId { interaction: interaction.parse().ok()?, position: position.parse().ok()? };
    let is_pushed = items.next_if_eq(&PUSHED).is_some();
    let term = |item: &str| {
        let mut words = item.split(' ');
        let (number, sides) = words.next()?.split_once(":d")?;
        let sides: u32 = sides.parse().ok()?;
        let face = |face: &str| face.parse().ok().filter(|face| (1..=sides).contains(face));
        let die = |word: &str| word.split('+').filter(|&it| it != FRESH).map(face).collect();
        Some(((number.parse().ok()?, sides), words.map(die).collect::<Option<_>>()?))
    };
    Some(FollowUp { parent, is_pushed, held: items.map(term).collect::<Option<Held>>()? })
}
