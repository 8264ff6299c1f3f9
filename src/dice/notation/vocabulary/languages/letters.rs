//! Words without their accents, which many players leave out.

use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::folded;

/// No rule word is longer, so no more of a typed word need be looked at.
pub const LONGEST: usize = 32;

/// Whether `c` only decorates a letter: a combining accent, an Arabic vowel sign or a tatweel.
fn is_mark(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{670}')
}

/// The folded character `c` without its accent or its hamza.
fn plain(c: char) -> char {
    match c {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        'أ' | 'إ' | 'آ' | 'ٱ' => 'ا',
        'ة' => 'ه',
        'ى' | 'ئ' | 'ی' => 'ي',
        'ؤ' => 'و',
        _ => c,
    }
}

/// The plain forms in which `word` may be typed. Keyboards without `ö` and `ß` give `oe` and `ss`.
pub fn spellings(word: &str) -> Vec<String> {
    let word = folded(word);
    let unmarked = |word: &str| word.chars().filter(|&c| !is_mark(c)).map(plain).collect();
    let long = word.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
    let mut all: Vec<String> = [&word, &long]
        .iter()
        .flat_map(|it| [unmarked(it), unmarked(&it.replace('ß', "ss"))])
        .collect();
    all.sort();
    all.dedup();
    all
}

/// The letters that `text` starts with, in plain form.
pub fn first_word(text: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    text.take(2 * LONGEST).filter(|&c| !is_mark(c)).take_while(|c| c.is_alphabetic()).map(plain)
}

/// The place after the plain `word`, unless a longer word stands at `at`.
pub fn after_plain<'a>(mut at: Cursor<'a>, word: &str) -> Option<Cursor<'a>> {
    for letter in word.chars() {
        (plain(at.peek()?) == letter).then_some(())?;
        at = at.skip(1);
        // The limit keeps a heap of marks from being walked once for each word that is tried.
        at = at.until(at.skip(4)).skip_while(is_mark).reaching(at);
    }
    let goes_on = at.after("-").or(at.after("'")).unwrap_or(at).next_is(char::is_alphabetic);
    // `l'` and `c/` may touch the next word.
    (!goes_on || !word.ends_with(char::is_alphabetic)).then_some(at)
}
