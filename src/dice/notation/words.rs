//! Words that a user wrote: when they pass for notation, and how they are quoted.

use std::fmt::{self, Display, Formatter};

use super::chars;

/// Words that ask for something to be done to the dice.
const INSTRUCTIONS: [&str; 10] = [
    "adv",
    "dis",
    "advantage",
    "disadvantage",
    "drop",
    "keep",
    "reroll",
    "explode",
    "plus",
    "minus",
];

pub fn is_operator(c: char) -> bool {
    "+-*/%^<>=≥≤≠".contains(c)
}

/// Whether folded `text` holds anything that a player may expect to be rolled.
pub fn resembles_notation(text: &str) -> bool {
    let characters: Vec<char> = format!(" {text} ").chars().collect();
    let suspect_character = characters.windows(3).any(|around| {
        let &[before, c, after] = around else { return false };
        let in_word = before.is_alphabetic() && after.is_alphabetic();
        match c {
            // `two-handed` and `and/or` are words, and `fire!` is only loud.
            '-' | '/' => !in_word,
            '!' => before == ' ' || before.is_numeric(),
            _ if c.is_numeric() => {
                !c.is_ascii_digit() || before.is_alphabetic() || after.is_alphabetic()
            }
            _ => is_operator(c),
        }
    });
    let words: Vec<&str> =
        text.split(|c: char| !chars::is_word(c) && c != '\'').filter(|w| !w.is_empty()).collect();
    let numeric = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let suspect_word = words.iter().any(|word| INSTRUCTIONS.contains(word) || *word == "df");
    let before_number =
        words.windows(2).any(|pair| ["vs", "dc", "d"].contains(&pair[0]) && numeric(pair[1]))
            || words.windows(3).any(|run| run[..2] == ["vs", "ac"] && numeric(run[2]));
    let lost_keep = words.first().is_some_and(|word| ["kh", "kl", "dh", "dl"].contains(word));
    let only_numbers = !words.is_empty() && words.iter().all(|word| numeric(word));
    let odd_die = text.contains("d{") || words.contains(&"d") && text.contains("d(");
    suspect_character || suspect_word || before_number || lost_keep || only_numbers || odd_die
}

/// Whether the folded `text` is only a label, once every rule word in it has been heeded. That
/// leaves words such as those of `keep watch` and `2nd attack`, which merely look like notation.
pub fn is_plain_label(text: &str, is_on_pool: bool) -> bool {
    let words: Vec<_> = text.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).collect();
    let is_harmless = |position: usize| {
        let is_before_word =
            words.get(position + 1).is_some_and(|next| next.starts_with(char::is_alphabetic));
        match words[position].trim_end_matches(['.', ':', '!', '?']) {
            "adv" | "dis" | "advantage" | "disadvantage" => true,
            "keep" | "drop" => is_before_word || !is_on_pool,
            "reroll" | "explode" => !is_on_pool,
            "-" => is_before_word,
            word => {
                let letters = word.trim_matches(|c: char| c.is_ascii_digit());
                ["st", "nd", "rd", "th", "ft", "hp", "lvl", "lv"].contains(&letters)
            }
        }
    };
    let masked = (0..words.len()).map(|at| if is_harmless(at) { "word" } else { words[at] });
    !resembles_notation(text) || !resembles_notation(&masked.collect::<Vec<_>>().join(" "))
}

/// Whether the folded character `c` ends words that are not in quotes.
pub fn ends_words(c: char) -> bool {
    matches!(c, ',' | '\n' | ')' | '}' | ']' | ';' | '#')
}

/// Whether the folded character `c` shows that a comma is missing, so that words need quotes for it.
pub fn belongs_to_statement(c: char) -> bool {
    matches!(c, ':' | '=')
}

/// The folded characters that close the quote that `c` opens. None do if it opens none.
pub fn closing_quotes(c: char) -> &'static [char] {
    match c {
        '"' => &['"'],
        '“' | '”' | '„' => &['”', '“'],
        '\'' | '‘' => &['\''],
        _ => &[],
    }
}

/// Whether the folded `text` of a face can only be words: `3` and `2d6` may be meant as values.
pub fn is_wordy(text: &str) -> bool {
    let is_notation = |c: char| c.is_numeric() || c.is_ascii_punctuation() || c == ' ';
    let is_dice = text.contains(char::is_numeric)
        && text.chars().all(|c| is_notation(c) || "dfkhl".contains(c))
        && text.contains('d');
    !is_dice && !text.chars().all(is_notation)
}

/// `text` as the parser sees it. Symbols that are equal in this form are one.
pub fn folded(text: &str) -> String {
    text.chars().filter_map(chars::fold).collect()
}

/// The one of `known` that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = typed.chars().count().div_ceil(4).min(2);
    let near =
        known.filter(|word| word.len().abs_diff(typed.len()) <= 2 * allowed && word.len() <= 32);
    let distances = near.map(|word| (strsim::osa_distance(typed, word), word));
    distances.filter(|&(distance, _)| distance <= allowed).min().map(|(_, word)| word)
}

/// An outcome or a remark, in quotes if it needs them.
pub struct Phrase<'a>(pub &'a str);

/// A symbol on a word die, in quotes if it needs them.
pub struct Symbol<'a>(pub &'a str);

fn can_stand_bare(text: &str) -> bool {
    text.starts_with(|c| c != ' ' && closing_quotes(c).is_empty())
        && !text.ends_with([' ', '`'])
        && !text.contains(|c| ends_words(c) || belongs_to_statement(c) || "({[".contains(c))
}

impl Display for Phrase<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let quote = if can_stand_bare(&folded(self.0)) { "" } else { "\"" };
        write!(f, "{quote}{}{quote}", self.0)
    }
}

impl Display for Symbol<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = folded(self.0);
        let quote =
            if can_stand_bare(&text) && is_wordy(&text) && !text.contains('+') { "" } else { "\"" };
        write!(f, "{quote}{}{quote}", self.0)
    }
}
