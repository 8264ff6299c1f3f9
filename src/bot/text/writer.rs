//! Words a [`Text`] in one language.
//!
//! In a line that runs from right to left, `1d20-3` would be shown as `3-d201`. So there, each
//! stretch that has a direction of its own stands between two of Unicode's isolating marks.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Change, Message, Part, Piece, Text, Value, clean, clip, numeral};
use crate::bot::language::{Language, VALUE_MARK};

/// These open a stretch: from the left, from the right, or as its first letter says.
const FROM_LEFT: &str = "\u{2066}";
const FROM_RIGHT: &str = "\u{2067}";
const AS_WRITTEN: &str = "\u{2068}";
const CLOSE: &str = "\u{2069}";

/// The first mark aligns a line to the right where a client allows that. The second orders it anyway.
const LINE_FROM_RIGHT: &str = "\u{200F}\u{2067}";

#[derive(Clone, Copy)]
struct Writer {
    language: Language,
    /// Whether the text around runs from right to left.
    is_from_right: bool,
}

pub fn paragraph(text: &Text, language: Language) -> Vec<Piece> {
    let writer = Writer { language, is_from_right: language.is_right_to_left() };
    let pieces = writer.text(text);
    if !writer.is_from_right || pieces.is_empty() {
        return pieces;
    }
    let next_line = format!("{CLOSE}\n{LINE_FROM_RIGHT}");
    let line_by_line = |piece| match piece {
        Piece::Plain(words) => Piece::Plain(words.replace('\n', &next_line)),
        other => other,
    };
    writer.isolated(LINE_FROM_RIGHT, pieces.into_iter().map(line_by_line).collect())
}

impl Writer {
    fn text(self, text: &Text) -> Vec<Piece> {
        text.0.iter().flat_map(|part| self.part(part)).collect()
    }

    fn part(self, part: &Part) -> Vec<Piece> {
        match part {
            Part::Piece(piece @ Piece::Quoted(_)) => {
                self.isolated(AS_WRITTEN, vec![piece.with_words(clean::one_line)])
            }
            Part::Piece(piece) => self.verbatim(piece.with_words(clean::lines)),
            Part::Numeral(numeral) => {
                self.verbatim(Piece::Plain(numeral.in_language(self.language)))
            }
            Part::Message(message) if self.is_from_right => self.message(message),
            Part::Message(message) => self.isolated(FROM_RIGHT, self.message(message)),
            Part::Changed(change, text) => self.changed(*change, text),
        }
    }

    /// A `piece` that is in no language. Bare digits and separators need no marks.
    fn verbatim(self, piece: Piece) -> Vec<Piece> {
        let is_neutral = |words: &str| {
            !words.contains(char::is_alphanumeric) || words.bytes().all(|it| it.is_ascii_digit())
        };
        match &piece {
            Piece::Code(_) => self.isolated(FROM_LEFT, vec![piece]),
            _ if !self.is_from_right || piece.words().is_some_and(is_neutral) => vec![piece],
            _ => self.isolated(AS_WRITTEN, vec![piece]),
        }
    }

    fn isolated(self, opening: &str, mut pieces: Vec<Piece>) -> Vec<Piece> {
        if self.language.is_right_to_left() {
            pieces.insert(0, Piece::Plain(opening.into()));
            pieces.push(Piece::Plain(CLOSE.into()));
        }
        pieces
    }

    fn changed(self, change: Change, text: &Text) -> Vec<Piece> {
        match change {
            Change::Strong => bold(self.text(text)),
            Change::Struck => vec![Piece::Struck(bare(&self.text(text)))],
            Change::Unstyled => vec![Piece::Plain(bare(&self.text(text)))],
            Change::Capitalised => capitalised(self.text(text)),
            Change::Clipped(room) => {
                let mut words = clip(&bare(&self.text(text)), room);
                let opened = words.matches(['\u{2066}', '\u{2067}', '\u{2068}']).count();
                words += &CLOSE.repeat(opened - words.matches(CLOSE).count());
                vec![Piece::Plain(words)]
            }
            Change::LeftToRight if !self.is_from_right => self.text(text),
            Change::LeftToRight => {
                self.isolated(FROM_LEFT, Self { is_from_right: false, ..self }.text(text))
            }
        }
    }

    /// Fluent gets only a mark for each text. In what it gives back, backticks enclose notation and
    /// `**` bold words.
    fn message(self, Message { id, values }: &Message) -> Vec<Piece> {
        let marked = values.iter().map(|(name, value)| match value {
            Value::Count(count) => (*name, FluentValue::from(count)),
            Value::Case(case) => (*name, case.0.into()),
            Value::Text(_) => (*name, format!("{VALUE_MARK}{name}{VALUE_MARK}").into()),
        });
        let formatted = self.language.format(id, &FluentArgs::from_iter(marked));

        let (mut pieces, mut bold_from) = (Vec::new(), None);
        for (words, is_code) in alternately(&formatted, '`') {
            if is_code {
                let english = Self { language: Language::english(), is_from_right: false };
                pieces.extend(self.verbatim(Piece::Code(bare(&english.filled(words, values)))));
                continue;
            }
            for (position, words) in words.split("**").enumerate() {
                match bold_from.take_if(|_| position > 0) {
                    Some(start) => {
                        let stretch = pieces.split_off(start);
                        pieces.extend(bold(stretch));
                    }
                    None if position > 0 => bold_from = Some(pieces.len()),
                    None => {}
                }
                pieces.extend(self.filled(words, values));
            }
        }
        pieces
    }

    /// The `words` of a message, with one of `values` in the place of each mark.
    fn filled(self, words: &str, values: &[(&str, Value)]) -> Vec<Piece> {
        let value = |mark: &str| {
            values.iter().find_map(|(name, value)| match value {
                Value::Text(text) if *name == mark => Some(self.value(text)),
                // Fluent has only floats, which lose the last digits of a large count.
                Value::Count(count) if mark.parse() == Ok(*count as f64) => {
                    Some(self.value(&numeral(count).into()))
                }
                _ => None,
            })
        };
        let stretches = alternately(words, VALUE_MARK).filter(|(words, _)| !words.is_empty());
        let stretch = |(words, is_mark): (&str, bool)| {
            is_mark
                .then(|| value(words))
                .flatten()
                .unwrap_or_else(|| vec![Piece::Plain(words.into())])
        };
        stretches.flat_map(stretch).collect()
    }

    /// Among dice, a message's values are dice too, though its own words may run from the right.
    fn value(self, text: &Text) -> Vec<Piece> {
        if self.is_from_right { self.text(text) } else { self.isolated(FROM_LEFT, self.text(text)) }
    }
}

/// The stretches of `text`, each with whether it stands between two `marks`.
fn alternately(text: &str, mark: char) -> impl Iterator<Item = (&str, bool)> {
    text.split(mark).zip([false, true].into_iter().cycle())
}

pub fn bare(pieces: &[Piece]) -> String {
    pieces.iter().filter_map(Piece::words).collect()
}

fn bold(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut all = Vec::new();
    for piece in pieces {
        match (all.last_mut(), piece) {
            (
                Some(Piece::Strong(last)),
                Piece::Plain(it) | Piece::Quoted(it) | Piece::Strong(it),
            ) => *last += &it,
            (_, Piece::Plain(words) | Piece::Quoted(words)) => all.push(Piece::Strong(words)),
            (_, other) => all.push(other),
        }
    }
    all
}

fn capitalised(mut pieces: Vec<Piece>) -> Vec<Piece> {
    if let Some(Piece::Plain(words)) = pieces.first_mut() {
        let mut rest = words.chars();
        *words = rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect();
    }
    pieces
}
