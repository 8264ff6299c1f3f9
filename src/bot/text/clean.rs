//! Removes the characters with which text could pose as something else, on any screen.

/// `text` without control characters or direction overrides. Line breaks stay.
pub fn lines(text: &str) -> String {
    text.chars().filter_map(harmless).collect()
}

/// Like [`lines`], with a space for each line break, so that a label cannot fake a result line.
pub fn one_line(text: &str) -> String {
    text.chars().filter_map(harmless).map(|c| if c == '\n' { ' ' } else { c }).collect()
}

/// Canonical text without its tags, which are a user's words and may not be in a chart's font.
pub fn without_tags(expression: &str) -> String {
    let mut pieces = expression.split('[');
    let first = pieces.next().unwrap_or_default();
    let after_tags = pieces.filter_map(|piece| Some(piece.split_once(']')?.1));
    [first].into_iter().chain(after_tags).collect()
}

fn harmless(c: char) -> Option<char> {
    match c {
        '\n' => Some(c),
        '\t' | '\u{0B}' | '\u{0C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{061C}'
        | '\u{200E}'
        | '\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2066}'..='\u{2069}' => None,
        _ => (!c.is_control()).then_some(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_overrides_go_but_other_scripts_stay() {
        assert_eq!(lines("a\u{1b}[2J\r\n\u{202e}b\u{9b}\u{2028}c"), "a[2J\nb c");
        assert_eq!(one_line("剣\nسيف 👩‍🔬"), "剣 سيف 👩‍🔬");
    }
}
