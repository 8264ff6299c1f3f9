//! What a game's file holds. Its notation is parsed when the game is first rolled.

use std::sync::OnceLock;

use serde::Deserialize;

use super::numbers::Number;
use crate::dice::cost::Allowance;
use crate::dice::notation::tree::{Expr, GameCall, Rule, Spelling, Statement};
use crate::dice::notation::{self, Context, Error, Problem, Survey};

/// One game's roll: how it is written, described and defined.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct System {
    /// The game and its edition.
    pub game: &'static str,
    /// The pattern of a [`Spelling`].
    pub spelling: &'static str,
    pub example: &'static str,
    /// The rule in a sentence or two, using the capitals of the spelling.
    pub about: &'static str,
    /// What the total counts, in the singular and the plural. `None` if it is a sum or a face.
    pub unit: Option<[&'static str; 2]>,
    /// The notation that the spelling is short for, and is logged as, if it has no rule.
    pub stands_for: Option<&'static str>,
    #[serde(default)]
    numbers: Vec<Number>,
    #[serde(default)]
    refusals: Vec<WrittenRefusal>,
    #[serde(default)]
    rules: Vec<WrittenVariant>,
    #[serde(skip)]
    definition: OnceLock<Result<Definition, Error>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRefusal {
    when: &'static str,
    letter: char,
    reason: &'static str,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenVariant {
    only_if: Option<&'static str>,
    scores_from: Option<&'static str>,
    #[serde(default)]
    outcomes: Vec<&'static str>,
    rule: &'static str,
}

/// The notation in a game's file, parsed.
#[derive(Debug)]
pub struct Definition {
    /// Tests of the numbers in the spelling, each with the letter at fault and the reason.
    pub refusals: Vec<(Expr, char, &'static str)>,
    /// The first that applies is rolled.
    pub variants: Vec<Variant>,
}

/// A game's rule for some of the numbers that its spelling takes.
#[derive(Debug)]
pub struct Variant {
    pub only_if: Option<Expr>,
    /// The lowest face that scores, in a game that counts successes.
    pub scores_from: Option<Expr>,
    /// Best first. Empty if that is the order in which the rule has them.
    pub outcomes: &'static [&'static str],
    pub rule: Rule,
}

impl System {
    /// The name by which its rule reads the `+M` of its spelling.
    pub const MODIFIER: &str = "modifier";

    pub(super) fn for_parser(&'static self) -> Spelling {
        let words = self.numbers.iter().map(Number::in_words).collect();
        Spelling { pattern: self.spelling, example: self.example, words }
    }

    pub fn definition(&'static self) -> Result<&'static Definition, Error> {
        self.definition.get_or_init(|| self.parse()).as_ref().map_err(Error::clone)
    }

    /// Each name that its rule reads a number by, with the value that `call` gives it.
    pub fn numbers_of(&self, call: &GameCall) -> Result<Vec<(&'static str, i64)>, Error> {
        let mut values = Vec::new();
        for number in &self.numbers {
            values.extend(number.values_in(call)?);
        }
        Ok(values)
    }

    fn parse(&'static self) -> Result<Definition, Error> {
        let names =
            Vec::from_iter(self.numbers.iter().flat_map(Number::names).chain([Self::MODIFIER]));
        // The files say what they mean, so no reading depends on the dice that it touches.
        let survey = &|_: &_, _| Ok(Survey { some_pass: true, some_fail: false, kept: 0 });
        let allowance = &Allowance::unlimited();
        let context = Context { macros: &[], games: || &[], survey, allowance };
        let rule = |text| notation::parse_rule(text, &names, context);
        let value = |text| match rule(text)?.0.pop() {
            Some(Statement::Total(value, test)) => Ok(value.tested(test)),
            _ => Err(Error::new(Problem::MissingValue, None)),
        };
        let refusal = |it: &WrittenRefusal| Ok((value(it.when)?, it.letter, it.reason));
        let variant = |it: &'static WrittenVariant| {
            Ok(Variant {
                only_if: it.only_if.map(value).transpose()?,
                scores_from: it.scores_from.map(value).transpose()?,
                outcomes: &it.outcomes,
                rule: rule(it.rule)?,
            })
        };
        Ok(Definition {
            refusals: self.refusals.iter().map(refusal).collect::<Result<_, Error>>()?,
            variants: self.rules.iter().map(variant).collect::<Result<_, Error>>()?,
        })
    }
}
