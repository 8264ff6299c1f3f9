//! Characters as people type them.
//!
//! The table is explicit because Unicode's own folding (NFKC) would turn `1d6²` into `1d62`.

/// The character that the parser sees in place of `typed`, or `None` if it is invisible.
pub fn fold(typed: char) -> Option<char> {
    let shifted = |from: char, to: char| char::from_u32(typed as u32 - from as u32 + to as u32);
    let plain = match typed {
        _ if is_joiner(typed) || is_hidden(typed) => return None,
        _ if typed.is_whitespace() => ' ',
        '！'..='～' => shifted('！', '!')?,
        '\u{660}'..='\u{669}' => shifted('\u{660}', '0')?,
        '\u{6f0}'..='\u{6f9}' => shifted('\u{6f0}', '0')?,
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '➖' => '-',
        '➕' => '+',
        '×' | '✕' | '✖' | '∗' => '*',
        '÷' | '➗' | '∕' => '/',
        '\u{66b}' => '.',
        '\u{60c}' => ',',
        '\u{61b}' => ';',
        '’' => '\'',
        _ => typed,
    };
    plain.to_lowercase().next()
}

/// Whether `typed` ends a line.
pub fn is_line_break(typed: char) -> bool {
    matches!(typed, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Marks that mean nothing in notation, but hold emoji and some scripts' words together.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0e}' | '\u{fe0f}')
}

/// Zero-width and direction marks, which are dropped everywhere.
pub fn is_hidden(c: char) -> bool {
    matches!(
        c,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}'
    )
}

/// Whether `c` can be part of a macro's name.
pub fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Die letters of other languages. Some are modifiers too, so they must touch count and sides.
pub fn is_foreign_die(c: char) -> bool {
    matches!(c, 'w' | 'k' | 't' | 'д' | 'к')
}

/// The mention, channel or custom emoji that `text` starts with, as chat spells them: `<@12>`,
/// `<@&12>`, `<#12>`, `<:name:12>` or `<a:name:12>`. It is one word, and all of it is ASCII.
pub fn chat_token(text: &str) -> Option<&str> {
    const LONGEST: usize = 60;
    let end = text.strip_prefix('<')?.bytes().take(LONGEST).position(|byte| byte == b'>')? + 1;
    let kind = text[1..end].trim_end_matches(|c: char| c.is_ascii_digit());
    let name =
        kind.strip_prefix("a:").or(kind.strip_prefix(':')).and_then(|it| it.strip_suffix(':'));
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii() && is_word(c));
    let is_known = ["@", "@!", "@&", "#"].contains(&kind) || name.is_some_and(is_name);
    (is_known && 1 + kind.len() < end).then(|| &text[..=end])
}
