//! Likely spellings of refused input. A guess is only shown if it can be rolled.

use crate::dice::notation::chars;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::words::is_operator;

const ADVANTAGE: [&str; 4] = ["adv", "dis", "advantage", "disadvantage"];

/// Keeps as other tools and hurried fingers spell them.
const KEEPS: [(&str, &str); 6] =
    [("hk", "kh"), ("lk", "kl"), ("h", "kh"), ("l", "kl"), ("b", "kh"), ("w", "kl")];

fn whole(at: Cursor<'_>) -> String {
    at.typed_to(at.skip_while(|_| true))
}

/// For an input that opens with a word: `1W20` for `W20`, and `d20 # attack` for `attack d20`.
pub fn from_opening(at: Cursor<'_>) -> Option<String> {
    if !at.at_start() {
        return None;
    }
    if at.next_is(chars::is_foreign_die) && at.skip(1).at_digit() {
        return Some(format!("1{}", whole(at)));
    }
    let text = whole(at);
    let words: Vec<_> = text.split_whitespace().collect();
    let (label, dice) =
        words.split_at(words.iter().position(|word| word.contains(char::is_numeric))?);
    let label: Vec<_> =
        label.iter().filter(|word| !word.eq_ignore_ascii_case("roll")).copied().collect();
    Some(format!("{} # {}", dice.join(" "), label.join(" ").trim_end_matches(':')))
}

/// `d20 >= 10` for `d20 => 10`, where `at` is the second sign.
pub fn with_signs_swapped(at: Cursor<'_>) -> Option<String> {
    at.next_is(|c| c == '>' || c == '<')
        .then(|| whole(at.rewound()).replace("=>", ">=").replace("=<", "<="))
}

/// `d20+5 adv` for `adv d20+5`.
pub fn with_advantage_last(word: Cursor<'_>, dice: Cursor<'_>) -> String {
    format!("{}{} {}", word.rewound().typed_to(word), whole(dice), word.typed_to(dice))
}

/// For a character that cannot stand `at` its place: `1d20;2d6` for `1d20, 2d6`, `d20 # stealth`
/// for `d20: stealth`, `2*(d6)` for `2(d6)`, and `2d20kh1` for `2d20h1`. Commas that touch a digit
/// may be part of a number.
pub fn around_stray(at: Cursor<'_>) -> Option<String> {
    let before = at.rewound().typed_to(at);
    if at.after("(").is_some() {
        return Some(format!("{before}*{}", whole(at)));
    }
    if let Some((keep, rest)) = at.after_any(&KEEPS) {
        return (!rest.next_is(char::is_alphabetic)).then(|| before + keep + &whole(rest));
    }
    let rest = whole(at.after(", ").or(at.after(": "))?);
    Some(match rest.contains(char::is_numeric) {
        true => format!("{before};{}", rest.replace(", ", ";")),
        false => format!("{before} # {rest}"),
    })
}

/// Sorts the words from `start` to `end` into notation and label: `4d6dl1` for `4d6 drop lowest`.
pub fn from_words(part: Cursor<'_>, start: Cursor<'_>, end: Cursor<'_>) -> Option<String> {
    if !part.at_start() || !end.at_end() {
        return None;
    }
    let (text, typed) = (start.folded_to(end), start.typed_to(end));
    let bracketed = text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
    let filler = |word: &&str| ["the", "and", "with"].contains(word);
    let mut words =
        bracketed.unwrap_or(&text).split_whitespace().filter(|word| !filler(word)).peekable();
    let (mut notation, mut label) = (part.typed_to(start).trim_end().to_owned(), Vec::new());
    // In `d20 adv +5`, the word has been read already, and has to move to the end.
    let last = notation
        .rfind(' ')
        .filter(|&space| ADVANTAGE.contains(&&*notation[space + 1..].to_lowercase()));
    let mut ending = last.map(|space| notation.split_off(space)).unwrap_or_default();
    let is_number = |word: &&str| word.trim_end_matches('s').parse::<u32>().is_ok();
    while let Some(word) = words.next() {
        notation += &match word {
            "keep" | "drop" => {
                let early = words.next_if(is_number);
                let high = words.next_if(|w| ["highest", "high", "best", "top"].contains(w));
                let low = words.next_if(|w| ["lowest", "low", "worst"].contains(w));
                let count = early.or_else(|| words.next_if(is_number)).unwrap_or("1");
                let highest = high.is_some() || word == "keep" && low.is_none();
                format!("{}{}{count}", &word[..1], if highest { 'h' } else { 'l' })
            }
            "reroll" => {
                format!("ro{}", words.next_if(is_number).unwrap_or("1").trim_end_matches('s'))
            }
            "explode" => "!".to_owned(),
            "plus" => "+".to_owned(),
            "minus" => "-".to_owned(),
            "vs" | "dc" | "ac" => format!(" {word} "),
            _ if ADVANTAGE.contains(&word) => {
                ending += &format!(" {word}");
                continue;
            }
            _ if word.contains(|c: char| c.is_ascii_digit() || is_operator(c)) => {
                format!(" {}", word.replace("hk", "kh").replace("lk", "kl"))
            }
            _ => {
                label.push(
                    typed.split_whitespace().find(|t| t.to_lowercase() == word).unwrap_or(word),
                );
                continue;
            }
        };
    }
    Some(format!("{notation}{ending} # {}", label.join(" ")))
}
