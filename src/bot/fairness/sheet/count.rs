//! What the numbers stand for: faces, the faces of a tens die, or how often each face came up.

use super::text::number;
use super::{Error, Options, Reading};
use crate::bot::fairness::{FaceCounts, Finding, Verdict};

/// A word that should be a number, and its line.
pub type Entry<'a> = (usize, &'a str);
pub type Counted = Result<(FaceCounts, Reading), Error>;

/// Counts `entries`. `beside` is a column that names faces, which a tally would have.
pub fn count(entries: &[Entry<'_>], beside: Option<&[Entry<'_>]>, options: Options<'_>) -> Counted {
    let is_lone = beside.is_none() && entries.len() == options.sides as usize;
    let is_calm = |die: &FaceCounts| Finding::of_die(die.clone()).verdict() == Verdict::NoSign;
    match (options.is_tally, tally(entries, beside, options.sides), faces(entries, options.sides)) {
        (Some(true), as_tally, _) => Ok((as_tally.ok_or(Error::NotATally)?, Reading::Tally)),
        (Some(false), _, as_faces) | (None, None, as_faces) => as_faces,
        (None, _, Ok((die, _))) if is_lone && is_calm(&die) => Ok((die, Reading::Unsure)),
        (None, _, as_faces) => Err(Error::MayBeTally(as_faces.is_ok())),
    }
}

/// Whether `entries` run once through the faces, or in a known tally through some of them.
pub fn names_faces(entries: &[Entry<'_>], Options { sides, is_tally, .. }: Options<'_>) -> bool {
    is_tally.unwrap_or(entries.len() == sides as usize)
        && faces(entries, sides).is_ok_and(|(die, _)| die.counts().iter().all(|&times| times < 2))
}

fn whole(&(_, word): &Entry<'_>) -> Option<u32> {
    number(word).filter(|it| it.fract() == 0.0 && (0.0..1e9).contains(it)).map(|it| it as u32)
}

fn faces(entries: &[Entry<'_>], sides: u32) -> Counted {
    let values = || entries.iter().filter_map(|entry| number(entry.1)).map(|value| value as i64);
    let range = [values().min().unwrap_or(1), values().max().unwrap_or(1)];
    // A d100 shows four multiples of ten in a row once in 10,000 tries.
    let is_tens = (sides == 10 && range[1] > 10 || sides == 100 && entries.len() >= 4)
        && values().all(|value| value % 10 == 0 && value <= 100);
    let mut die = FaceCounts::new(if is_tens { 10 } else { sides });
    for entry @ &(line, word) in entries {
        let face = whole(entry).map(|face| if is_tens { (face / 10 + 9) % 10 + 1 } else { face });
        let face = face.filter(|face| (1..=die.sides()).contains(face));
        die.add(face.ok_or_else(|| Error::NotAFace(line, word.into(), range))?, 1);
    }
    let reading = if is_tens { Reading::TensDie } else { Reading::Faces };
    if entries.is_empty() { Err(Error::NoFaces) } else { Ok((die, reading)) }
}

/// One count for each face: in order, on the line of its face `beside`, or below a row of faces.
fn tally(entries: &[Entry<'_>], beside: Option<&[Entry<'_>]>, sides: u32) -> Option<FaceCounts> {
    let (row, below) = entries.split_at(entries.len().saturating_sub(sides as usize));
    let headings = (1..=sides).zip(below).map(|(face, count)| (count.0 - 1, Some(face)));
    let is_headed = row.iter().map(|entry| (entry.0, whole(entry))).eq(headings);
    let mut die = FaceCounts::new(sides);
    for (position, entry) in (1..).zip(if beside.is_some() { entries } else { below }) {
        let face = match beside {
            // `1,190` has been split into two numbers.
            Some(_) if entries.get(position as usize).is_some_and(|next| next.0 == entry.0) => None,
            Some(faces) => whole(faces.iter().find(|face| face.0 == entry.0)?),
            None => (is_headed || entries.len() == sides as usize).then_some(position),
        };
        die.add(face.filter(|face| (1..=sides).contains(face))?, whole(entry)?.into());
    }
    (die.draws() > 0).then_some(die)
}
