//! Bytes in any common encoding become text with plain digits, spaces and line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Error;

/// The zero of each other script whose digits are read: Arabic-Indic, Persian and full-width.
const ZEROS: [char; 3] = ['٠', '۰', '０'];

pub fn text(bytes: &[u8]) -> Result<String, Error> {
    // A byte order mark overrides the guess.
    let (text, ..) = guess(bytes).decode(bytes);
    let text = text.trim_end_matches(['\0', '\x1a']).replace("\r\n", "\n");
    if text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace()) {
        return Err(Error::NotText);
    }
    Ok(text.chars().filter_map(plain).collect())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, every digit and line end comes with a zero byte.
    let zeros = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 4 * even && odd > bytes.len() / 8 => UTF_16LE,
        (even, odd) if even > 4 * odd && even > bytes.len() / 8 => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // Only headings can come out wrong: digits are the same in every legacy code page.
        _ => WINDOWS_1252,
    }
}

fn plain(c: char) -> Option<char> {
    let digit = |zero| char::from_digit(u32::from(c).checked_sub(u32::from(zero))?, 10);
    match c {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '，' | '、' | '،' => Some(','),
        '；' => Some(';'),
        '−' | '–' => Some('-'),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => ZEROS.into_iter().find_map(digit).or(Some(c)),
    }
}
