//! Input that was refused or needs a choice: one sentence, the marked place, and a fix.

use crate::bot::reply::{Action, Block, Reply, RollAction, Style};
use crate::bot::text::{Text, say};
use crate::dice::notation::{Error, Span};

/// Characters of input that fit a phone's line.
const WIDTH: usize = 34;

/// Says what is wrong with `typed`, and on which line if it has several.
pub fn reply(error: &Error, typed: &str) -> Reply {
    let has_place = typed.trim_end().contains('\n') && error.span().is_some();
    explained(error, typed, has_place.then_some(1))
}

/// As [`reply`], for a text that starts on this line of a file.
pub fn from_line(first_line: usize, error: &Error, typed: &str) -> Reply {
    explained(error, typed, Some(first_line))
}

/// The line of `typed` on which `span` starts: how many come before it, its text, and `span` within it.
fn on_its_line(typed: &str, mut span: Span) -> Option<(usize, &str, Span)> {
    for (before, line) in typed.split('\n').enumerate() {
        let length = line.chars().count();
        if span.start <= length {
            return Some((before, line, span.start..span.end.min(length)));
        }
        span = span.start - length - 1..span.end - length - 1;
    }
    None
}

fn explained(error: &Error, typed: &str, first_line: Option<usize>) -> Reply {
    let place = error.span().and_then(|span| on_its_line(typed, span));
    let before = place.as_ref().map_or(0, |place| place.0);
    let problem = Text::from(error.problem().sentence());
    let mut reply = Reply::private(match first_line {
        Some(first) => say!("line-number", line = (first + before).to_string(), problem),
        None => problem,
    });
    reply.blocks.extend(place.and_then(|(_, line, span)| marked(line, span)).map(Block::Fixed));
    reply.line(error.advice())
}

/// The readings that `error` has buttons for, by position.
pub fn offers(error: &Error) -> Vec<String> {
    error.offers().map(str::to_owned).collect()
}

/// As [`reply`], with a button for each of [`offers`], which wait in the store under `interaction`.
pub fn with_buttons(error: &Error, typed: &str, interaction: u64) -> Reply {
    let offers = offers(error);
    let labels = distinct(&offers);
    labels.into_iter().enumerate().fold(reply(error, typed), |reply, (position, label)| {
        reply.button(label, Action::Roll(RollAction::Choose(interaction, position)), Style::Primary)
    })
}

/// The question behind a button has expired, or was not the presser's.
pub fn question_gone() -> Reply {
    Reply::private(say!("failure-question-gone"))
}

/// The offers as button labels. Long ones lose what they all start with, so that they differ.
fn distinct(offers: &[String]) -> Vec<String> {
    let offers: Vec<Vec<char>> = offers.iter().map(|offer| offer.chars().collect()).collect();
    let alike = |at: &usize| offers.windows(2).all(|pair| pair[0].get(*at) == pair[1].get(*at));
    let longest = offers.iter().map(Vec::len).max().unwrap_or(0);
    let common = (0..longest).take_while(alike).count();
    let from =
        if longest > WIDTH && offers.len() > 1 { common.saturating_sub(WIDTH / 3) } else { 0 };
    offers.iter().map(|offer| window(offer, from..from + WIDTH)).collect()
}

/// That stretch of `text`, with `…` for what is left out.
fn window(text: &[char], Span { start, end }: Span) -> String {
    let dots = |cut: bool| cut.then_some('…');
    let shown = text.iter().take(end).skip(start).map(|&c| if c.is_whitespace() { ' ' } else { c });
    dots(start > 0).into_iter().chain(shown).chain(dots(end < text.len())).collect()
}

/// The part of `typed` around `span`, with the span marked.
fn marked(typed: &str, span: Span) -> Option<String> {
    let mut text: Vec<char> = typed.chars().collect();
    if typed.trim().is_empty() || span.end > text.len() {
        return None;
    }
    let from = span
        .start
        .saturating_sub(WIDTH.saturating_sub(span.len()).max(8) / 2)
        .min(text.len().saturating_sub(WIDTH));
    if text.iter().skip(from).take(WIDTH).all(|c| c.is_ascii_graphic() || *c == ' ') {
        let indent = " ".repeat(span.start - from + usize::from(from > 0));
        let carets = "^".repeat((span.end.min(from + WIDTH) - span.start).max(1));
        return Some(format!("{}\n{indent}{carets}", window(&text, from..from + WIDTH)));
    }
    // Under wide, invisible or right-to-left characters, carets would miss their place.
    text.insert(span.end, '«');
    text.insert(span.start, '»');
    Some(window(&text, from..from + WIDTH + 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_place_is_marked_within_a_phones_width() {
        assert_eq!(marked("1d20+STR", 5..8).unwrap(), "1d20+STR\n     ^^^");
        assert_eq!(marked("1d20+", 5..5).unwrap(), "1d20+\n     ^");
        assert_eq!(marked("１ｄ６²", 3..4).unwrap(), "１ｄ６»²«");
        let long = format!("{}?{}", "1+".repeat(50), "+1".repeat(50));
        let lines = marked(&long, 100..101).unwrap();
        let columns: Vec<_> =
            lines.lines().map(|line| line.chars().position(|c| c == '?' || c == '^')).collect();
        assert_eq!(columns, [Some(17), Some(17)]);
    }

    #[test]
    fn long_readings_get_labels_that_differ() {
        let offers = ["ro1", "rr1"].map(|ending| format!("{}1d6{ending}", "1d8+".repeat(30)));
        assert_eq!(distinct(&offers), ["…d8+1d8+1d6ro1", "…d8+1d8+1d6rr1"].map(String::from));
    }
}
