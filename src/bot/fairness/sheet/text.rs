//! Bytes become plain lines, and numbers are told from words.

use super::{Error, Lines};
use crate::dice::notation::fold;

/// The text in `bytes`, with its comments blanked and added to `skipped`. A comment without digits
/// or quotes stays, since it can do no harm and may be a row of headings.
pub fn decode(bytes: &[u8], skipped: &mut Lines) -> Result<String, Error> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace(['\0', '\x1a'], "").replace("\r\n", "\n").replace('、', ",");
    let text = text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    if text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace()) {
        return Err(Error::NotText);
    }
    let plain = |c: char| if c.is_ascii_control() || c.is_alphabetic() { Some(c) } else { fold(c) };
    let text: String = text.chars().filter_map(plain).collect();
    let uncommented = (1..).zip(text.lines()).flat_map(|(at, line)| {
        let is_comment = line.trim_start_matches([' ', '\t', '"', ',', ';']).starts_with('#')
            && (has_digit(line) || line.contains('"'));
        skipped.extend(is_comment.then_some(at));
        [if is_comment { "" } else { line }, "\n"]
    });
    Ok(uncommented.collect())
}

pub fn is_same(cell: &str, typed: &str) -> bool {
    cell.to_lowercase() == typed.trim().to_lowercase()
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// The value of a word such as `17`, `17.0`, `17,00`, `17:` or `'17`. `1,000` could be two things.
pub fn number(word: &str) -> Option<f64> {
    let bare = word.trim_start_matches(['\'', '=']).trim_matches(['"', '\'']).trim_end_matches(':');
    let places = bare.split_once([',', '.']).map_or("", |(_, places)| places);
    let is_number = has_digit(bare) && places != "000";
    let bare = if places.bytes().all(|byte| byte == b'0') { &bare.replace(',', ".") } else { bare };
    bare.parse().ok().filter(|_| is_number)
}

/// The words of `text`, which is one word if it is a number.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_whole = number(text).is_some();
    let ends = |c: char| c.is_whitespace() || ",;|[](){}\"`+&\u{fffd}".contains(c);
    text.split(move |c| !is_whole && ends(c)).filter(|word| word.contains(char::is_alphanumeric))
}

/// Whether `text` is one number or several, and nothing else.
pub fn is_numbers(text: &str) -> bool {
    has_digit(text) && words(text).all(|word| number(word).is_some())
}

/// Whether `words` are 1, 2, 3 and so on.
pub fn counts_up<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    (1..).zip(words).all(|(n, word)| number(word) == Some(f64::from(n)))
}

/// Whether `text` is words or a date, rather than a face with a slip in it such as `1O` or `l7`.
pub fn is_wording(text: &str) -> bool {
    let names_a_die = text.split_once(['d', 'D']).is_some_and(|(_, sides)| number(sides).is_some());
    let letters = text.matches(char::is_alphabetic).count();
    !has_digit(text) || letters > 1 || names_a_die || text.matches(['-', '/', '.']).count() > 1
}

/// The lines that hold anything, each with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric))
}
