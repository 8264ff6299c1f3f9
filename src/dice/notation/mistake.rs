//! What can be wrong with a rule, a table or a macro's parameters, and the message for each.

use super::{Function, Problem};
use crate::dice::sentence::{Sentence, sentence};

/// A mistake in the rules language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mistake {
    MissingName,
    ReservedName,
    RepeatedName,
    UnknownName(Option<String>),
    UnknownFunction(Option<String>),
    HiddenGame(String),
    MissingComma,
    LeadingSign,
    StrayStatement,
    SecondTotal,

    MissingWords,
    UnquotedWords,
    UnclosedQuote,
    MissingElse,
    MisplacedElse,
    DiceInCondition,
    NotATest,
    Push,
    SecondPush,
    PushedDice,

    Arguments(Function),
    NotAPool,
    PickOutside,
    CannotDouble,
    DiceInModifier,
    BareAgain,

    WordsAsNumber,
    WordModifier,
    UnknownSymbol(Option<String>),
    TableNumber(i64),
    MissingEntry,

    Call(String),
    InCall(String, Box<Problem>),
    Parameters,
    InParameters(Box<Problem>),
    UnusedParameter(String),
    TouchingParameter,
}

impl Mistake {
    pub(super) fn sentence(&self) -> Sentence {
        match self {
            Self::UnknownName(Some(guess))
            | Self::UnknownFunction(Some(guess))
            | Self::UnknownSymbol(Some(guess)) => {
                sentence!("error-guess-after", sentence = self.stated(), guess)
            }
            _ => self.stated(),
        }
    }

    /// What is wrong, without any guess at what was meant.
    pub(super) fn stated(&self) -> Sentence {
        match self {
            Self::Arguments(function) => usage(function),
            Self::Call(signature) if !signature.contains('(') => {
                sentence!("mistake-plain-call", signature)
            }
            Self::MissingName => sentence!("mistake-missing-name"),
            Self::ReservedName => sentence!("mistake-reserved-name"),
            Self::RepeatedName => sentence!("mistake-repeated-name"),
            Self::UnknownName(_) => sentence!("mistake-unknown-name"),
            Self::UnknownFunction(_) => sentence!("mistake-unknown-function"),
            Self::HiddenGame(name) => sentence!("mistake-hidden-game", name),
            Self::MissingComma => sentence!("mistake-missing-comma"),
            Self::LeadingSign => sentence!("mistake-leading-sign"),
            Self::StrayStatement => sentence!("mistake-stray-statement"),
            Self::SecondTotal => sentence!("mistake-second-total"),
            Self::MissingWords => sentence!("mistake-missing-words"),
            Self::UnquotedWords => sentence!("mistake-unquoted-words"),
            Self::UnclosedQuote => sentence!("mistake-unclosed-quote"),
            Self::MissingElse => sentence!("mistake-missing-else"),
            Self::MisplacedElse => sentence!("mistake-misplaced-else"),
            Self::DiceInCondition => sentence!("mistake-dice-in-condition"),
            Self::NotATest => sentence!("mistake-not-a-test"),
            Self::Push => sentence!("mistake-push"),
            Self::SecondPush => sentence!("mistake-second-push"),
            Self::PushedDice => sentence!("mistake-pushed-dice"),
            Self::NotAPool => sentence!("mistake-not-a-pool"),
            Self::PickOutside => sentence!("mistake-pick-outside"),
            Self::CannotDouble => sentence!("mistake-cannot-double"),
            Self::DiceInModifier => sentence!("mistake-dice-in-modifier"),
            Self::BareAgain => sentence!("mistake-bare-again"),
            Self::WordsAsNumber => sentence!("mistake-words-as-number"),
            Self::WordModifier => sentence!("mistake-word-modifier"),
            Self::UnknownSymbol(_) => sentence!("mistake-unknown-symbol"),
            Self::TableNumber(number) => sentence!("mistake-table-number", number),
            Self::MissingEntry => sentence!("mistake-missing-entry"),
            Self::Call(signature) => sentence!("mistake-call", signature),
            Self::InCall(signature, problem) => {
                sentence!("mistake-in-call", signature, problem = problem.sentence())
            }
            Self::Parameters => sentence!("mistake-parameters"),
            Self::InParameters(problem) => {
                sentence!("mistake-in-parameters", problem = problem.sentence())
            }
            Self::UnusedParameter(name) => sentence!("mistake-unused-parameter", name),
            Self::TouchingParameter => sentence!("mistake-touching-parameter"),
        }
    }
}

/// What a function takes.
fn usage(function: &Function) -> Sentence {
    match function {
        Function::Count => sentence!("usage-count", function),
        Function::Only => sentence!("usage-only", function),
        Function::Highest | Function::Lowest => sentence!("usage-highest", function),
        Function::Matched => sentence!("usage-matched", function),
        Function::Each => sentence!("usage-each", function),
        Function::Cancel | Function::Versus => sentence!("usage-two-pools", function),
        Function::Repeat => sentence!("usage-repeat", function),
        Function::Pick => sentence!("usage-pick", function),
        Function::Crit => sentence!("usage-crit", function),
        _ => sentence!("usage-one-pool", function),
    }
}
