//! Shortens users' words, so that a list of them still fits a message.

use crate::dice::notation::chat_token;

/// The start of `text` that takes at most `room` characters of a message, with `…` if it was cut.
///
/// Whatever a front end may have to escape counts twice, and so does an emoji. No number is
/// split, so that `1d100` never reads as `1d10`, and no mention or custom emoji.
pub fn clip(text: &str, room: usize) -> String {
    let (mut used, mut token_end) = (0, 0);
    let is_past = |&(at, c): &(usize, char)| {
        let token = chat_token(&text[at..]);
        used += match token {
            _ if at < token_end => 0,
            Some(token) => token.len(),
            None if c.is_ascii_punctuation() => 2,
            None => c.len_utf16(),
        };
        token_end = token.map_or(token_end, |token| at + token.len());
        used > room
    };
    let Some((end, next)) = text.char_indices().find(is_past) else { return text.to_owned() };
    let whole = text[..end].trim_end_matches(|c: char| c.is_ascii_digit() && next.is_ascii_digit());
    format!("{}…", if whole.is_empty() { &text[..end] } else { whole.trim_end() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_between_numbers_and_pays_for_its_escapes() {
        assert_eq!([8, 7].map(|room| clip("a <@123>", room)), ["a <@123>", "a…"]);
        let clipped = [("1d100", 5), ("1d100", 4), ("123456", 3), ("***", 4), ("a 🎲b", 3)];
        assert_eq!(
            clipped.map(|(text, room)| clip(text, room)),
            ["1d100", "1d…", "123…", "**…", "a…"]
        );
    }
}
