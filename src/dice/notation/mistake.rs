//! What can be wrong with a rule, a table or a macro's parameters: one sentence and a fix for each mistake.

use super::{Function, Problem};

/// A mistake in the rules language.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("A name and `=` should follow `let` or `show`.")]
    MissingName,
    #[error("Dice and the language's own words cannot be names.")]
    ReservedName,
    #[error("This name is defined twice.")]
    RepeatedName,
    #[error("No name like this is defined before here.{}", hint(.0))]
    UnknownName(Option<String>),
    #[error("There is no function like this.{}", hint(.0))]
    UnknownFunction(Option<String>),
    #[error("The name `{0}` hides this game.")]
    HiddenGame(String),
    #[error("A statement should have ended before this.")]
    MissingComma,
    #[error("This sign could go on with the line above, or start a new statement.")]
    LeadingSign,
    #[error("A rule starts with `let` or `show`, and inside other dice it needs brackets.")]
    StrayStatement,
    #[error("A rule can have only one total.")]
    SecondTotal,

    #[error("A `:` and some words should stand here.")]
    MissingWords,
    #[error("Words need quotes to hold a `:`, an `=` or a bracket.")]
    UnquotedWords,
    #[error("This quote is never closed.")]
    UnclosedQuote,
    #[error("This `when` has no `else` after it.")]
    MissingElse,
    #[error("There can be one `else`, after the last `when`.")]
    MisplacedElse,
    #[error("The condition of a `when`, a `remark` or a `push` cannot roll dice.")]
    DiceInCondition,
    #[error("`and` and `or` join tests, and this is not one.")]
    NotATest,
    #[error("A `push` needs `for`, what counts as a success, a `:` and its dice.")]
    Push,
    #[error("A rule can have only one `push`.")]
    SecondPush,
    #[error(
        "A push takes names that roll dice, each once. `only` and `lowest` choose among plain dice of up to 100 sides, whose number can only grow."
    )]
    PushedDice,

    #[error("`{}` takes {}.", .0, usage(*.0).0)]
    Arguments(Function),
    #[error("A pool of dice should stand here, and this is a single number.")]
    NotAPool,
    #[error("This can fall outside the list.")]
    PickOutside,
    #[error("`crit` cannot double a name, a keep, a game or a count that is rolled.")]
    CannotDouble,
    #[error("A modifier's number cannot be rolled in place.")]
    DiceInModifier,
    #[error("A value in brackets needs a condition to be rolled again.")]
    BareAgain,

    #[error("Word dice have no numbers to calculate with.")]
    WordsAsNumber,
    #[error("Word dice take no modifiers.")]
    WordModifier,
    #[error("No word die of this roll has this symbol.{}", hint(.0))]
    UnknownSymbol(Option<String>),
    #[error("This line of the table should start with the number {0}.")]
    TableNumber(i64),
    #[error("This line of the table has no entry.")]
    MissingEntry,

    #[error("This macro is written `{0}`.")]
    Call(String),
    #[error("In the macro `{0}`: {1}")]
    InCall(String, Box<Problem>),
    #[error("Commas separate the names, and those with a default come last.")]
    Parameters,
    #[error("In the parameters: {0}")]
    InParameters(Box<Problem>),
    #[error("The parameter `{0}` is never used.")]
    UnusedParameter(String),
    #[error("Beside a parameter, this could count the dice or test their total.")]
    TouchingParameter,
}

impl Mistake {
    pub(super) fn fix(&self) -> &'static str {
        match self {
            Self::MissingName => "Write it like `let attack = d20`.",
            Self::ReservedName | Self::HiddenGame(_) => "Choose another name.",
            Self::RepeatedName => "A name never changes, so give the new value a new name.",
            Self::UnknownName(_) => {
                "Define it first, as in `let bonus = 3`; a label goes after `#`."
            }
            Self::UnknownFunction(_) => "`/help pools` lists the functions.",
            Self::MissingComma => "Put a comma between statements, and a label after `#`.",
            Self::LeadingSign => "End the line above with the sign, or put the value in brackets.",
            Self::StrayStatement => "Write it like `1+(let a = d6, a*a)`.",
            Self::SecondTotal => "Report the other one by name, as in `show damage = 2d6`.",
            Self::MissingWords => "Write it like `when a >= 10: hit, else: miss`.",
            Self::UnquotedWords => "Add the comma that is missing, or quote the words.",
            Self::UnclosedQuote => "Close it on the same line.",
            Self::MissingElse | Self::MisplacedElse => "End the outcomes like `else: miss`.",
            Self::DiceInCondition => "Name the roll first, as in `let a = d20, when a = 20: hit`.",
            Self::NotATest => {
                "Compare both sides, as in `a = 1 or a = 2`, or separate rolls with `;`."
            }
            Self::Push | Self::PushedDice => "Write it like `push for hits >= 1: only(dice, <6)`.",
            Self::SecondPush => "Join their dice with `+`.",
            Self::Arguments(function) => usage(*function).1,
            Self::NotAPool => "Give dice, as in `highest(2d6)+1`, or a group such as `{a, b}`.",
            Self::PickOutside => "Give a value for each number from 1 on, as in `pick(d2, 5, 10)`.",
            Self::CannotDouble => "Write out the doubled dice, as in `4d6+3`.",
            Self::DiceInModifier => "Name it first, as in `let n = d4, 6d6kh(n)`.",
            Self::BareAgain => "Write it like `(2d6)!>=10`.",
            Self::WordsAsNumber | Self::WordModifier => {
                "Count a symbol, as in `count(3d{-, hit}, hit)`."
            }
            Self::UnknownSymbol(_) => "Spell it as the faces do.",
            Self::TableNumber(_) => {
                "Number the lines from 1 without a gap, as in `1` and `2-5`, or start each with `- `."
            }
            Self::MissingEntry => "Give it some words, such as `nothing`.",
            Self::Call(signature) if !signature.contains('(') => "It takes no arguments.",
            Self::Call(_) => {
                "Give the values in brackets, without their names. Those with `=` may be left out."
            }
            Self::InCall(..) => "Change the arguments, or save the macro again with `/macro save`.",
            Self::Parameters | Self::InParameters(_) => {
                "Write them like `strike(bonus, dice=1d8)`."
            }
            Self::UnusedParameter(_) => {
                "Use it as a value, as in `2d6+m` or `(n)d6`, or remove it."
            }
            Self::TouchingParameter => {
                "Count with `(n)d10t(t)`, or put a space before the sign to test. `!>=(t)` explodes only in a rule."
            }
        }
    }
}

fn hint(meant: &Option<String>) -> String {
    meant.as_ref().map(|meant| format!(" Did you mean `{meant}`?")).unwrap_or_default()
}

/// What a function takes, and a fix that shows it.
fn usage(function: Function) -> (&'static str, &'static str) {
    match function {
        Function::Count => {
            ("a pool, and perhaps what to count", "Write it like `count(5d6, >=5)`.")
        }
        Function::Only => ("a pool and what to keep", "Write it like `only(5d6, >1)`."),
        Function::Highest | Function::Lowest => (
            "a pool, and perhaps how many",
            "Write it like `highest(4d6, 3)` or `lowest({d6, d8})`.",
        ),
        Function::Matched => ("a pool, and perhaps how often", "Write it like `matched(5d6, 3)`."),
        Function::Each => ("a pool, a name and a value", "Write it like `each(3d6, x: x/2)`."),
        Function::Cancel | Function::Versus => {
            ("two pools", "Write it like `cancel(3d6, 2d6)` or `versus(3d6, 2d6)`.")
        }
        Function::Repeat => ("a count and a value", "Write it like `repeat(6, 4d6dl1)`."),
        Function::Pick => ("a position and some values", "Write it like `pick(d3, d4, d6, d8)`."),
        Function::Crit => ("one value", "Write it like `crit(1d8+4)`."),
        _ => ("one pool", "Join several with `+`, as in `sets(2d6+d8)`."),
    }
}
