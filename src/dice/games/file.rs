//! What a game's file holds. Its notation is parsed when the game is first rolled.

use std::sync::OnceLock;

use serde::Deserialize;

use crate::dice::cost::Allowance;
use crate::dice::notation::spelling::{Piece, Slot, Spelling};
use crate::dice::notation::tree::{Expr, Push, Rule, Statement};
use crate::dice::notation::{self, Context, Edition, Error, Problem, Survey};

/// One game's roll: how it is written, described and defined.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct System {
    /// The game and its edition.
    pub game: &'static str,
    /// What else players call it, in lower case.
    #[serde(default)]
    pub names: Vec<&'static str>,
    /// The pattern of a [`Spelling`].
    pub spelling: &'static str,
    /// Other heads of the spelling.
    #[serde(default)]
    pub also: Vec<&'static str>,
    /// Other heads that only Dice Maiden's dialect has.
    #[serde(default)]
    maiden: Vec<&'static str>,
    pub example: &'static str,
    /// The rule in a sentence or two, using the capitals of the spelling.
    pub about: &'static str,
    /// What the total counts, in the singular and the plural. `None` if it is a sum or a face.
    pub unit: Option<[&'static str; 2]>,
    /// Whether a high total is no good news.
    #[serde(default)]
    pub wants_low: bool,
    /// The notation that the spelling is short for, and is logged as, if it has no rule.
    pub stands_for: Option<&'static str>,
    /// The first edition of typed text that knows the game.
    #[serde(default)]
    pub edition: Edition,
    /// Raised by each correction. The rules read the one that a roll was made under as `revision`.
    revision: Option<i64>,
    #[serde(default)]
    slots: Vec<Slot>,
    #[serde(default)]
    refusals: Vec<WrittenRefusal>,
    #[serde(default)]
    headline: Vec<&'static str>,
    #[serde(default)]
    dice: Vec<&'static str>,
    #[serde(default)]
    lines: Vec<&'static str>,
    /// The name whose values are added up when the roll is repeated.
    pub summed: Option<&'static str>,
    /// Statements that every one of `rules` starts with.
    #[serde(default)]
    opening: &'static str,
    #[serde(default)]
    rules: Vec<WrittenVariant>,
    #[serde(skip)]
    definition: OnceLock<Result<Definition, Error>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRefusal {
    when: &'static str,
    key: &'static str,
    reason: &'static str,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenVariant {
    only_if: Option<&'static str>,
    scores_from: Option<&'static str>,
    scores_to: Option<&'static str>,
    #[serde(default)]
    outcomes: Vec<&'static str>,
    headline: Option<Vec<&'static str>>,
    #[serde(default)]
    rule: &'static str,
}

/// The notation in a game's file, parsed.
#[derive(Debug)]
pub struct Definition {
    /// Tests of the numbers in the spelling, each with the key of the slot at fault and the reason.
    pub refusals: Vec<(Expr, &'static str, &'static str)>,
    /// The first that applies is rolled.
    pub variants: Vec<Variant>,
}

/// A game's rule for some of the numbers that its spelling takes.
#[derive(Debug)]
pub struct Variant {
    pub only_if: Option<Expr>,
    /// The lowest face that scores, in a game that counts high dice.
    pub scores_from: Option<Expr>,
    /// The highest face that scores, in a game that counts low dice.
    pub scores_to: Option<Expr>,
    /// Best first. Empty if that is the order in which the rule has them.
    pub outcomes: &'static [&'static str],
    pub wording: Wording,
    pub rule: Rule,
}

/// Templates for a game's reply. Where a list is empty, the reply has its usual form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wording {
    /// What the table calls out.
    pub headline: &'static [&'static str],
    /// How the dice came to that, on one line.
    pub dice: &'static [&'static str],
    /// The same, on a line each.
    pub lines: &'static [&'static str],
}

impl System {
    /// The name by which a rule reads which version of it is wanted.
    pub const REVISION: &str = "revision";

    pub(super) fn for_parser(&'static self) -> Spelling {
        let head = |text: &&'static str| Piece::head(text, &self.slots);
        let mut spelling = Spelling::new(self.spelling, self.example, &self.slots);
        spelling.heads.extend(self.also.iter().map(head));
        Spelling {
            maiden_heads: self.maiden.iter().map(head).collect(),
            edition: self.edition,
            revision: self.revision.unwrap_or(1),
            ..spelling
        }
    }

    pub fn definition(&'static self) -> Result<&'static Definition, Error> {
        self.definition.get_or_init(|| self.parse()).as_ref().map_err(Error::clone)
    }

    fn parse(&'static self) -> Result<Definition, Error> {
        let names = self.slots.iter().flat_map(Slot::names).chain([
            Slot::MODIFIER,
            Self::REVISION,
            Push::FLAG,
        ]);
        let names = Vec::from_iter(names);
        // The files say what they mean, so no reading depends on the dice that it touches.
        let survey = &|_: &_, _| Ok(Survey { some_pass: true, some_fail: false, kept: 0 });
        let allowance = &Allowance::unlimited();
        let context = Context { macros: &[], games: || &[], survey, allowance };
        let rule = |text: &str| notation::parse_rule(text, &names, context);
        let value = |text| match rule(text)?.0.pop() {
            Some(Statement::Total(value, test)) => Ok(value.tested(test)),
            _ => Err(Error::new(Problem::MissingValue, None)),
        };
        let refusal = |it: &WrittenRefusal| Ok((value(it.when)?, it.key, it.reason));
        let variant = |it: &'static WrittenVariant| {
            let headline = it.headline.as_ref().unwrap_or(&self.headline);
            Ok(Variant {
                only_if: it.only_if.map(value).transpose()?,
                scores_from: it.scores_from.map(value).transpose()?,
                scores_to: it.scores_to.map(value).transpose()?,
                outcomes: &it.outcomes,
                wording: Wording { headline, dice: &self.dice, lines: &self.lines },
                rule: rule(&format!("{}{}", self.opening, it.rule))?,
            })
        };
        Ok(Definition {
            refusals: self.refusals.iter().map(refusal).collect::<Result<_, Error>>()?,
            variants: self.rules.iter().map(variant).collect::<Result<_, Error>>()?,
        })
    }
}
