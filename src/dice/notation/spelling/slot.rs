//! What a player may put into one place of a game's spelling, and its limits.

use serde::Deserialize;

use crate::dice::notation::{Edition, Error, Limit, Span};
use crate::dice::sentence::sentence;

/// A capital of a spelling, or a flag: an optional word, such as the `r` of `6codr`.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Slot {
    /// The capital or the word, as the spelling has it.
    pub key: &'static str,
    /// What the rule calls it. Slots that share a name are added.
    pub name: &'static str,
    /// What an error calls it.
    pub title: &'static str,
    pub form: Form,
    from: i64,
    /// Left out for a number of dice, which has the limit of any roll.
    to: Option<i64>,
    /// Its value if its whole part of the spelling is left out.
    pub default: i64,
    /// Its value if only the number is left out, as in `mm e`. A flag is worth this, or else 1.
    pub bare: Option<i64>,
    /// A second name, which is 1 if it was written and 0 if it was left out.
    pub given: Option<&'static str>,
    /// Other spellings of its word, longest first.
    pub also: Vec<&'static str>,
    /// Patterns of the vocabulary that give it in words. One without a number gives 1.
    pub words: Vec<&'static str>,
    /// Set if it was added to its game later, so that older macros do not see it.
    pub edition: Edition,
}

/// What a slot takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// One fixed number.
    Number,
    /// The same, which may be written `3+`.
    OrMore,
    /// A count of dice that may be given several times, as in `cortex d8 d8`.
    Count,
    /// Any sum. It is rolled afresh wherever the rule names it.
    Dice,
    /// A signed sum that is rolled once.
    Modifier,
    /// The same, whose sign may be left out even after a number, as in `sw8 2`.
    LooseModifier,
}

impl Form {
    /// Whether it may hold dice.
    pub fn is_rolled(self) -> bool {
        matches!(self, Self::Dice | Self::Modifier | Self::LooseModifier)
    }
}

impl Default for Slot {
    fn default() -> Self {
        Self { key: "", name: "", title: "The number of dice", form: Form::Number, ..Self::ADDED }
    }
}

impl Slot {
    /// The name by which a rule reads the `+M` of its spelling.
    pub const MODIFIER: &str = "modifier";

    pub const MODIFIER_KEY: &str = "M";

    /// What `+M` is, unless a file says otherwise.
    pub(super) const ADDED: Self = Self {
        key: Self::MODIFIER_KEY,
        name: Self::MODIFIER,
        title: "The modifier",
        form: Form::Modifier,
        from: 0,
        to: None,
        default: 0,
        bare: None,
        given: None,
        also: Vec::new(),
        words: Vec::new(),
        edition: Edition::First,
    };

    /// The names that a rule may read it by.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.given)
    }

    /// Refuses a `number`, written at `span`, that is outside its limits.
    pub fn check(&self, number: i64, span: &Span) -> Result<(), Error> {
        let Self { title: english, from, to, .. } = *self;
        let reason = match to {
            Some(to) if (from..=to).contains(&number) => return Ok(()),
            Some(to) if from == to => sentence!("problem-slot-exactly", english, to = &to),
            Some(to) => sentence!("problem-slot-between", english, from = &from, to = &to),
            None if number < from => sentence!("problem-slot-at-least", english, from = &from),
            None => return Limit::Drawn.check(number as usize, span.clone()),
        };
        Err(Error::new(reason, span.clone()))
    }
}
