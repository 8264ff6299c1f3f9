//! Matches typed words against the patterns of the vocabulary.

use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::words::nearest;
use crate::dice::notation::{Keep, chars};

const ADVANTAGE: &str = "advantage|adv";
const DISADVANTAGE: &str = "disadvantage|disadv|disad|dis";
/// Words that only tie a label to what follows it.
const JOINERS: &str = "and|then|with|w/|at|on|for|but|&|-|,|:|(|)";

const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const TIMES: [&str; 2] = ["twice", "thrice"];

/// The words that a name in capitals stands for.
fn synonyms(name: &str) -> Option<&'static str> {
    Some(match name {
        "ADV" => ADVANTAGE,
        "DIS" => DISADVANTAGE,
        "KEEP" => "keep|keeping|take|taking|pick|use|choose",
        "DROP" => "drop|dropping|discard|remove|ignore|minus",
        "HIGH" => "highest|higher|high|best|better|top|largest|biggest",
        "LOW" => "lowest|lower|low|worst|worse|bottom|smallest",
        "DICE" => "dice|die|rolls|roll|result",
        "EXPLODE" => "explode|explodes|exploding|acing",
        "REROLL" => "reroll|rerolling|re-roll",
        "SECRET" => "private|privately|secret|secretly|hidden|whisper|blind|gm|gmroll|p",
        _ => return None,
    })
}

/// Words that fit a pattern.
#[derive(Clone)]
pub struct Match<'a> {
    pub numbers: Vec<i64>,
    pub end: Cursor<'a>,
}

/// How `pattern` fits the words at `at`, if it does.
///
/// Spaces separate its slots, `|` the choices for one, and a closing `?` makes a slot optional.
/// `N` is a number, `FACES` one in the plural (`1s`), and `TIMES` is `twice` or `thrice`. Other
/// capitals stand for [`synonyms`], and `~word` for a misspelling of the word.
pub fn matches<'a>(pattern: &str, at: Cursor<'a>) -> Option<Match<'a>> {
    let mut found = Match { numbers: Vec::new(), end: at };
    for slot in pattern.split(' ') {
        let (choices, is_optional) = slot.strip_suffix('?').map_or((slot, false), |it| (it, true));
        // The 6 of `drop lowest 6 times` belongs to the next words.
        let is_free =
            |(_, end): &(_, Cursor<'_>)| slot != "N?" || end.spaced().after_word("times").is_none();
        match after_choice(choices, found.end.spaced()).filter(is_free) {
            Some((number, end)) => {
                found.numbers.extend(number);
                found.end = end;
            }
            None if is_optional => {}
            None => return None,
        }
    }
    (found.end.at_word_end() || !found.end.previous()?.is_alphanumeric()).then_some(found)
}

/// The characters that words which fit `pattern` can start with.
pub fn initials(pattern: &str) -> String {
    let optional = pattern.split(' ').take_while(|slot| slot.ends_with('?')).count();
    let slots = pattern.split(' ').take(optional + 1);
    slots.map(|slot| initials_of_choices(slot.trim_end_matches('?'))).collect()
}

fn initials_of_choices(choices: &str) -> String {
    let of_choice = |choice: &str| match choice {
        "N" | "FACES" => initials_of_choices(&NUMBERS.join("|")) + "0123456789",
        "TIMES" => initials_of_choices(&TIMES.join("|")),
        _ if let Some(words) = synonyms(choice) => initials_of_choices(words),
        _ => choice.trim_start_matches('~').chars().take(1).collect(),
    };
    choices.split('|').map(of_choice).collect()
}

/// The number that one of `choices` stands for at `at`, if it is one, and the place after it.
fn after_choice<'a>(choices: &str, at: Cursor<'a>) -> Option<(Option<i64>, Cursor<'a>)> {
    let numbered =
        |found: Option<(i64, Cursor<'a>)>| found.map(|(number, end)| (Some(number), end));
    choices.split('|').find_map(|choice| match choice {
        "N" => numbered(number(at, &[""])),
        "FACES" => numbered(number(at, &["s", "'s", "es"])),
        "TIMES" => numbered(after_any_word(at, &TIMES, "", 2)),
        _ if let Some(words) = synonyms(choice) => after_choice(words, at),
        _ if let Some(word) = choice.strip_prefix('~') => Some((None, after_slip(at, word)?)),
        _ => Some((None, after_whole(at, choice)?)),
    })
}

/// The place after `text`, unless a longer word stands at `at`.
fn after_whole<'a>(at: Cursor<'a>, text: &str) -> Option<Cursor<'a>> {
    let end = at.after(text)?;
    let goes_on = end.after("-").or(end.after("'")).unwrap_or(end).next_is(char::is_alphabetic);
    (!goes_on || !text.ends_with(char::is_alphabetic)).then_some(end)
}

/// A number in digits or as a word, with one of `endings`. The count of some dice is none.
fn number<'a>(at: Cursor<'a>, endings: &[&str]) -> Option<(i64, Cursor<'a>)> {
    let mut digits = at;
    let Some(number) = digits.number().ok()? else {
        return endings.iter().find_map(|ending| after_any_word(at, &NUMBERS, ending, 1));
    };
    let end = endings.iter().find_map(|ending| after_whole(digits, ending))?;
    let goes_on = (end.after("d").or(end.after("."))).is_some_and(Cursor::at_digit);
    (!goes_on).then_some((number, end))
}

/// The number of the one of `words` that stands at `at` with `ending`, counted from `first`.
fn after_any_word<'a>(
    at: Cursor<'a>,
    words: &[&str],
    ending: &str,
    first: i64,
) -> Option<(i64, Cursor<'a>)> {
    (first..).zip(words).find_map(|(number, word)| {
        Some((number, at.after(word)?.after(ending).filter(|end| end.at_word_end())?))
    })
}

/// The place after a word that starts like `word` and is a slip or two away from it.
fn after_slip<'a>(at: Cursor<'a>, word: &str) -> Option<Cursor<'a>> {
    at.after(&word[..1])?;
    let end = at.skip_while(chars::is_word);
    nearest(&at.folded_to(end), [word].into_iter()).map(|_| end)
}

/// The keep that the word at `at` asks for, and the place after the word.
pub fn after_advantage(at: Cursor<'_>) -> Option<(Keep, Cursor<'_>)> {
    at.next_is(|c| c == 'a' || c == 'd').then_some(())?;
    let after = |words: &str| words.split('|').find_map(|word| at.after_word(word));
    let better = after(ADVANTAGE).map(|end| (Keep::Highest(1), end));
    better.or_else(|| after(DISADVANTAGE).map(|end| (Keep::Lowest(1), end)))
}

/// The place after a word or a sign that only ties a label to what follows it.
pub fn after_joiner(at: Cursor<'_>) -> Option<Cursor<'_>> {
    after_choice(JOINERS, at).map(|(_, end)| end)
}
