//! Likely spellings of refused input. A guess is only shown if it can be rolled.

use super::label::is_operator;
use crate::notation::chars;
use crate::notation::cursor::Cursor;

fn whole(at: Cursor<'_>) -> String {
    at.typed_to(at.skip_while(|_| true))
}

/// `1W20` for `W20`, when that opens the input.
pub fn with_count(at: Cursor<'_>) -> Option<String> {
    let foreign = at.next_is(chars::is_foreign_die) && at.skip(1).at_digit();
    (foreign && at.at_start()).then(|| format!("1{}", whole(at)))
}

/// `1d20;2d6` for `1d20, 2d6`. Commas that touch a digit may be part of a number.
pub fn with_semicolons(part: Cursor<'_>, comma: Cursor<'_>) -> Option<String> {
    let rest = comma.after(", ").filter(|_| part.at_start())?;
    Some(format!("{};{}", part.typed_to(comma), whole(rest).replace(", ", ";")))
}

/// Sorts the words from `start` to `end` into notation and label: `4d6dl1` for `4d6 drop lowest`.
pub fn from_words(part: Cursor<'_>, start: Cursor<'_>, end: Cursor<'_>) -> Option<String> {
    if !part.at_start() || !end.at_end() {
        return None;
    }
    let text = start.folded_to(end);
    let mut words =
        text.split_whitespace().filter(|word| !["the", "and", "with"].contains(word)).peekable();
    let (mut notation, mut label) = (part.typed_to(start).trim_end().to_owned(), Vec::new());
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
            "vs" | "dc" | "ac" | "adv" | "dis" | "advantage" | "disadvantage" => {
                format!(" {word} ")
            }
            _ if word.contains(|c: char| c.is_ascii_digit() || is_operator(c)) => {
                format!(" {}", word.replace("hk", "kh").replace("lk", "kl"))
            }
            _ => {
                label.push(word);
                continue;
            }
        };
    }
    Some(format!("{notation} # {}", label.join(" ")))
}
