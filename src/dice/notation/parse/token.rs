//! The spelling of modifiers. Nothing here decides what one means in its place.

use super::dice;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::{Comparison, Condition, Error, Explosion, Keep, Persistence, Problem};

/// What a bare number means after a modifier.
pub type Bare = fn(i64) -> Condition;

/// A modifier's name.
#[derive(Clone, Copy)]
pub enum Name {
    Reroll(Persistence, Bare),
    /// `r`, which tools disagree on.
    BareR,
    Explode(Explosion, Bare),
    /// `e`, likewise.
    BareE,
    /// `x`, which may also multiply.
    BareX,
    Min,
    Max,
    Keep(fn(usize) -> Keep),
    /// `d`, which may also start another die.
    BareD,
    Success(Bare),
    Failure,
    Double,
}

/// A name stands before any name that it starts with.
const NAMES: &[(&str, Name)] = {
    use Condition::{AtLeast, AtMost, Equal};
    &[
        ("ro", Name::Reroll(Persistence::Once, Equal)),
        ("rr", Name::Reroll(Persistence::UntilClear, Equal)),
        ("ir", Name::Reroll(Persistence::UntilClear, AtMost)),
        ("r", Name::BareR),
        ("!!", Name::Explode(Explosion::Compound, Equal)),
        ("!p", Name::Explode(Explosion::Penetrate, Equal)),
        ("!o", Name::Explode(Explosion::Once, Equal)),
        ("!", Name::Explode(Explosion::Chain, Equal)),
        ("xo", Name::Explode(Explosion::Once, Equal)),
        ("x", Name::BareX),
        ("ie", Name::Explode(Explosion::Chain, AtLeast)),
        ("e", Name::BareE),
        ("min", Name::Min),
        ("mi", Name::Min),
        ("max", Name::Max),
        ("ma", Name::Max),
        ("kh", Name::Keep(Keep::Highest)),
        ("kl", Name::Keep(Keep::Lowest)),
        ("km", Name::Keep(Keep::Middle)),
        ("k", Name::Keep(Keep::Highest)),
        ("dl", Name::Keep(Keep::DropLowest)),
        ("pl", Name::Keep(Keep::DropLowest)),
        ("dh", Name::Keep(Keep::DropHighest)),
        ("ph", Name::Keep(Keep::DropHighest)),
        ("ds", Name::Double),
        ("d", Name::BareD),
        ("cs", Name::Success(Equal)),
        ("tl", Name::Success(AtMost)),
        ("t", Name::Success(AtLeast)),
        ("f", Name::Failure),
    ]
};

/// One modifier as written.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub name: Name,
    pub comparison: Option<Comparison>,
    pub number: Option<i64>,
    pub start: Cursor<'a>,
    pub name_end: Cursor<'a>,
    pub end: Cursor<'a>,
}

/// Reads the modifier at `start`, if a whole one stands there.
pub fn read(start: Cursor<'_>) -> Result<Option<Token<'_>>, Error> {
    let Some((name, name_end)) = name_at(start) else { return Ok(None) };
    let bare = Token { name, comparison: None, number: None, start, name_end, end: name_end };
    let spaced = name_end.spaced();
    let (comparison, mut digits) = match name {
        // A space ends an explosion, so that `1d6! >= 5` is a test.
        Name::Explode(..) | Name::BareE | Name::BareX => match name_end.comparison() {
            Some((sign, after)) => (Some(sign), after.spaced()),
            None if name_end.at_digit() => (None, name_end),
            None if start.next_is(char::is_alphabetic) && is_lone_number(spaced) => (None, spaced),
            None => return Ok(Some(bare)),
        },
        Name::Keep(_) | Name::BareD if name_end.at_digit() => (None, name_end),
        Name::Keep(_) | Name::BareD if is_lone_number(spaced) => (None, spaced),
        Name::Keep(_) => return Ok(Some(bare)),
        Name::BareD => return Ok(None),
        Name::Min | Name::Max => (None, spaced),
        // After a space, `ds` is a label.
        Name::Double
            if !start.follows_space()
                && name_end.at_word_end()
                && !spaced.at_digit()
                && spaced.comparison().is_none() =>
        {
            return Ok(Some(bare));
        }
        Name::Reroll(..) | Name::BareR | Name::Success(_) | Name::Failure | Name::Double => {
            spaced.comparison().map_or((None, spaced), |(sign, after)| (Some(sign), after.spaced()))
        }
    };
    // In `2d6 max +3` the sign belongs to the sum, so a bare number's minus must touch the name.
    let loose_sign = comparison.is_none() && !digits.at_digit() && name_end.after("-").is_none();
    let number = if loose_sign { None } else { digits.signed_number()? };
    let whole = number.is_some() && comparison != Some(Comparison::Unequal);
    Ok(match name {
        // In `1d6!>2d6` the comparison is a test.
        Name::Explode(..) | Name::BareE | Name::BareX
            if !whole || comparison.is_some() && dice::after_d(digits).is_some() =>
        {
            Some(bare)
        }
        _ => whole.then_some(Token { comparison, number, end: digits, ..bare }),
    })
}

/// The modifier at `start` if a bracket stands for its number. It ends before that bracket.
pub fn before_bracket(start: Cursor<'_>) -> Option<Token<'_>> {
    let (name, name_end) = name_at(start)?;
    let compared = name_end.comparison().filter(|&(sign, _)| sign != Comparison::Unequal);
    let (comparison, end) = match (name, compared) {
        (Name::BareX | Name::BareD | Name::BareR | Name::BareE, _) => return None,
        (Name::Keep(_) | Name::Min | Name::Max, _) | (_, None) => (None, name_end),
        (_, Some((sign, after))) => (Some(sign), after.spaced()),
    };
    end.after("(")?;
    Some(Token { name, comparison, number: Some(0), start, name_end, end })
}

fn name_at(at: Cursor<'_>) -> Option<(Name, Cursor<'_>)> {
    // `4d6!pl1` is `!` and `pl1`, and `4d6kmin2` is `k` and `min2`.
    let splits = ["!pl", "!ph", "kmi", "kmax"].iter().any(|pair| at.after(pair).is_some());
    let fits = |text: &str| !splits || text.len() == 1;
    NAMES.iter().find_map(|&(text, name)| Some((name, at.after(text).filter(|_| fits(text))?)))
}

/// Whether a number that is not a count of dice stands at `at`.
fn is_lone_number(at: Cursor<'_>) -> bool {
    at.after_digits().is_some_and(|end| dice::after_d(end).is_none())
}

/// Whether all of the word at `at` is modifiers.
pub fn is_whole_word(mut at: Cursor<'_>) -> bool {
    loop {
        match read(at) {
            Ok(Some(token)) if token.end.at_word_end() => return true,
            Ok(Some(token)) => at = token.end,
            Ok(None) => return false,
            // A number too large for a modifier is still meant as one.
            Err(_) => return true,
        }
    }
}

/// What is wrong, if the word at `at` is a modifier that could not be read as one.
pub fn misplaced(at: Cursor<'_>) -> Option<Problem> {
    if is_whole_word(at) {
        return Some(Problem::MisplacedModifier);
    }
    name_at(at).filter(|(_, end)| end.at_word_end()).map(|_| Problem::MissingNumber)
}
