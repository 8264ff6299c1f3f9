//! Puts a range back into canonical text, which is only ever written for one value at a time.

use std::ops::RangeInclusive;

/// The text that stands for every value of `range`, going by the texts of two of them.
///
/// It is `None` if they differ in anything but those values.
pub fn restore(range: &RangeInclusive<i64>, texts: [(i64, &str); 2]) -> Option<String> {
    let values = texts.map(|(value, _)| Some(i128::from(value)));
    let [first, second] = texts.map(|(_, text)| pieces(text));
    if first.len() != second.len() {
        return None;
    }
    let written = format!("{}..{}", range.start(), range.end());
    let restored = first.iter().zip(&second).enumerate().map(|(at, (&a, &b))| {
        let numbers = [a, b].map(|piece| piece.parse::<i128>().ok());
        let is_added = a.starts_with('+') || b.starts_with('+');
        // A game's own numbers follow a word or another number, and take no brackets.
        let is_free =
            || is_added || !first[..at].concat().trim_end().ends_with(char::is_alphanumeric);
        let counts_dice =
            || first.get(at + 1).is_some_and(|next| next.starts_with('d')) && is_free();
        match (numbers == values, is_added, a != b && counts_dice()) {
            _ if a == b => Some(a.to_owned()),
            (true, true, true) => Some(format!("+({written})")),
            (true, false, true) => Some(format!("({written})")),
            (true, true, false) if *range.start() >= 0 => Some(format!("+{written}")),
            (true, ..) => Some(written.clone()),
            (false, ..) => {
                (numbers.map(|it| Some(-it?)) == values).then(|| format!("-({written})"))
            }
        }
    });
    restored.collect()
}

/// `text`, cut before and after each number with its sign.
fn pieces(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some(digits) = text.find(|c: char| c.is_ascii_digit()) {
        let start = digits - usize::from(text[..digits].ends_with(['+', '-']));
        let end = digits + text[digits..].bytes().take_while(u8::is_ascii_digit).count();
        pieces.extend([&text[..start], &text[start..end]]);
        text = &text[end..];
    }
    pieces.push(text);
    pieces
}
