//! Ranges: `d20+7 vs 10..20` is one input for each value.
//!
//! The parser knows nothing of them. Each value is written into the text, which is then read as
//! any other, so a range can stand wherever a number can. Text that reads as it stands has none.

mod restore;
#[cfg(test)]
mod tests;
mod written;

use std::fmt;
use std::ops::RangeInclusive;

use super::{Part, Reader, Script};
use crate::dice::cost::Allowance;
use crate::dice::notation::{Error, Note, Problem};
use restore::restore;
use written::{Filled, Written, find};

/// The most values of one range.
const VALUES: u64 = 50;
/// The most rolls over all its values. Each has a plan to build, however short its text.
const ROLLS: usize = 200;

/// What someone wants the odds of.
#[derive(Debug, Clone)]
pub enum Asked {
    Script(Script),
    Range(ScriptRange),
}

/// An input for each value of a range. All have the same number of rolls.
#[derive(Debug, Clone)]
pub struct ScriptRange {
    /// Ascending, and never empty.
    pub values: RangeInclusive<i64>,
    pub scripts: Vec<Script>,
}

impl ScriptRange {
    /// What all the scripts share: the labels, the games, and the notes that hold for every value.
    pub fn common(&self) -> Script {
        let mut common = self.scripts[0].clone();
        common.notes.retain(|note| self.scripts.iter().all(|it| it.notes.contains(note)));
        common
    }

    /// The canonical spelling of each roll, with the range in it.
    pub fn expressions(&self) -> Vec<String> {
        self.spelled(Part::to_string)
    }

    /// What `spell` makes of each roll, with the range in it.
    pub fn spelled(&self, spell: fn(&Part) -> String) -> Vec<String> {
        let roll = |position: usize| {
            let texts = self.scripts.iter().map(|script| spell(&script.parts[position]));
            let texts: Vec<_> = self.values.clone().zip(texts).collect();
            let mut pairs =
                texts.windows(2).rev().map(|two| [0, 1].map(|i| (two[i].0, &*two[i].1)));
            pairs.find_map(|pair| restore(&self.values, pair)).unwrap_or_else(|| match &texts[..] {
                [(_, first), .., (_, last)] => format!("{first} … {last}"),
                _ => texts[0].1.clone(),
            })
        };
        (0..self.scripts[0].parts.len()).map(roll).collect()
    }
}

/// Only the range itself, as in `10..20`.
impl fmt::Display for ScriptRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.values.start(), self.values.end())
    }
}

impl Reader<'_> {
    /// As [`Self::read`], for a caller whose readings share one allowance.
    pub fn read_within(&self, text: &str, allowance: &Allowance) -> Result<Script, Error> {
        let input = Input { reader: self, typed: text, allowance };
        self.read_as_typed(text, allowance).map_err(|error| {
            match input.ranges(Some(&error)).first() {
                Some(range) => Error::new(Problem::Range, range.span.clone()),
                None => error,
            }
        })
    }

    /// Reads text that may hold a range. Every value is paid for from the one `allowance`.
    pub fn read_asked(&self, text: &str, allowance: &Allowance) -> Result<Asked, Error> {
        let input = Input { reader: self, typed: text, allowance };
        match self.read_as_typed(text, allowance) {
            Ok(mut script) => {
                script.notes.extend(input.cut_range(&script));
                Ok(Asked::Script(script))
            }
            Err(error) => input.read(&input.ranges(Some(&error)))?.map(Asked::Range).ok_or(error),
        }
    }
}

/// The `error` of a macro's `text`, or else the refusal of the range that it stumbled on.
pub(super) fn in_macro(text: &str, error: Error) -> Error {
    let start =
        error.span().filter(|_| *error.problem() != Problem::CustomFaces).map(|it| it.start);
    let is_inside =
        |range: &Written| start.is_some_and(|at| range.span.start < at && at < range.span.end);
    find(text).into_iter().find(is_inside).map_or(error, |it| Error::new(Problem::Range, it.span))
}

/// One text that is being read for its range.
struct Input<'a> {
    reader: &'a Reader<'a>,
    typed: &'a str,
    allowance: &'a Allowance,
}

impl Input<'_> {
    /// The ranges that stand for numbers, given the `fault` of the text as it was typed.
    ///
    /// The others are words: the text reads no worse for keeping them.
    fn ranges(&self, fault: Option<&Error>) -> Vec<Written> {
        let found = find(self.typed);
        // `d{1..6}` is meant as a die's faces, as other tools have it.
        if found.is_empty() || fault.is_some_and(|it| *it.problem() == Problem::CustomFaces) {
            return Vec::new();
        }
        let keeping = |kept: Option<&Written>| {
            let others = found.iter().filter(|it| kept.is_none_or(|kept| kept.span != it.span));
            self.read_with(others.map(|it| (it, it.ends.map_or(1, |[first, _]| first))))
        };
        let with_numbers = keeping(None).err();
        let is_fault = |error: &Error| {
            with_numbers.as_ref().is_some_and(|it| {
                (it.problem(), it.span(), it.offers().count())
                    == (error.problem(), error.span(), error.offers().count())
            })
        };
        if fault.is_some_and(is_fault) {
            return Vec::new();
        }
        let mut ranges = Vec::new();
        for range in &found {
            let is_words = match keeping(Some(range)) {
                _ if self.allowance.is_overdrawn() => return Vec::new(),
                Ok(script) => {
                    let mut texts =
                        script.labels().into_iter().flatten().chain([script.to_string()]);
                    texts.any(|text| !find(&text).is_empty())
                }
                Err(error) => is_fault(&error),
            };
            ranges.extend((!is_words).then(|| range.clone()));
        }
        ranges
    }

    /// A script for each value. It is `None` if there are no `ranges`, or they change nothing.
    fn read(&self, ranges: &[Written]) -> Result<Option<ScriptRange>, Error> {
        let Some(first) = ranges.first() else { return Ok(None) };
        let refuse = |problem, range: &Written| Err(Error::new(problem, range.span.clone()));
        let mut values = 0..=0;
        for range in ranges {
            values = match range.ends {
                None => return refuse(Problem::RangeEnds, range),
                ends if ends != first.ends => return refuse(Problem::SecondRange, range),
                Some([a, b]) if a.abs_diff(b) >= VALUES => {
                    return refuse(Problem::LongRange, range);
                }
                Some([a, b]) => a.min(b)..=a.max(b),
            };
        }
        let at = |value: i64| self.read_with(ranges.iter().map(|range| (range, value)));
        let read = values.clone().map(|value| match at(value) {
            Err(_) if self.allowance.is_overdrawn() => {
                Err(Error::new(Problem::IntricateRange, first.span.clone()))
            }
            Ok(script) if script.parts.len() * values.clone().count() > ROLLS => {
                Err(Error::new(Problem::CrowdedRange, first.span.clone()))
            }
            read => read.map_err(|error| refusal(error, value, &values, at)),
        });
        let scripts = read.collect::<Result<Vec<_>, _>>()?;

        // `6d10>=10` counts dice, but `6d10>=11` tests their total.
        let tests =
            |it: &Script| Vec::from_iter(it.parts.iter().map(|it| it.formula.test().is_some()));
        let mut each = values.clone().zip(&scripts);
        if let Some((value, _)) = each.find(|(_, script)| tests(script) != tests(&scripts[0])) {
            return refuse(Problem::UnevenRange(value - 1, value), first);
        }
        let spelling = scripts[0].to_string();
        let is_idle = scripts.len() > 1 && scripts.iter().all(|it| it.to_string() == spelling);
        Ok((!is_idle).then_some(ScriptRange { values, scripts }))
    }

    /// `d20 to hit vs 10..20` is a test against 10, whose label ends in `..20`. This says so.
    fn cut_range(&self, script: &Script) -> Option<Note> {
        let labels = script.labels();
        let mut words = labels.iter().flatten().flat_map(|label| label.split(' '));
        let words = words.find(|word| word.starts_with(['.', '…']))?.to_owned();
        let range = self.read(&self.ranges(None)).ok()??;
        Some(Note::OnlyLabel { words, other: range.expressions().join("; ") })
    }

    /// The text with these values for its ranges. An error marks its place in what was typed.
    fn read_with<'a>(
        &self,
        values: impl Iterator<Item = (&'a Written, i64)>,
    ) -> Result<Script, Error> {
        let filled = Filled::new(self.typed, values);
        let read = self.reader.read_as_typed(&filled.text, self.allowance);
        read.map_err(|error| error.moved(|span| filled.typed(span)))
    }
}

/// The `error` of the first `value` that fails, as an error of the whole range.
///
/// What it offers gets the range back. It names the value, unless every value seems to fail alike.
fn refusal(
    error: Error,
    value: i64,
    values: &RangeInclusive<i64>,
    read_at: impl Fn(i64) -> Result<Script, Error>,
) -> Error {
    let alike = |other: i64| read_at(other).err().filter(|it| it.problem() == error.problem());
    let has_offers = error.offers().next().is_some();
    if let Some(next) = (has_offers && value < *values.end()).then(|| alike(value + 1)).flatten() {
        let pairs = error.offers().zip(next.offers());
        let offers = pairs.map(|(a, b)| restore(values, [(value, a), (value + 1, b)]));
        match offers.collect::<Option<Vec<_>>>() {
            Some(offers) if error.guess().is_some() => {
                return error.with_guess(offers.into_iter().next());
            }
            Some(offers) if offers.len() == error.choices().len() => {
                return error.with_choices(offers);
            }
            _ => {}
        }
    }
    match value == *values.start() && alike(*values.end()).is_some() {
        true => Error::new(error.problem().clone(), error.span()),
        false => error.at_value(value),
    }
}
