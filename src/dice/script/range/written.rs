//! Ranges as they stand in text: finding them, and writing a value in their place.

use crate::dice::notation::{Span, fold};

/// Two numbers with dots between them. They may yet turn out to be words, as in a label.
#[derive(Debug, Clone)]
pub struct Written {
    pub span: Span,
    /// As typed. `None` unless both are whole numbers that stand alone.
    pub ends: Option<[i64; 2]>,
    /// Whether its minus sign also joins it to what comes before, as in `d20-1..3`.
    is_joined: bool,
}

/// Each `1..5`, `-1...3` and `1 … 5` in `text`.
pub fn find(text: &str) -> Vec<Written> {
    if !text.contains(['.', '…', '．']) {
        return Vec::new();
    }
    let (origins, folded): (Vec<_>, Vec<_>) =
        text.chars().enumerate().filter_map(|(at, c)| Some((at, fold(c)?))).unzip();
    let past = |from: usize, test: fn(&char) -> bool| {
        from + folded[from..].iter().take_while(|c| test(c)).count()
    };
    let (mut found, mut at) = (Vec::new(), 0);
    while at < folded.len() {
        let (digits, first_end) = (at, past(at, char::is_ascii_digit));
        at = first_end.max(at + 1);
        let dots = past(first_end, |c| *c == ' ');
        let second = match folded[dots..] {
            _ if first_end == digits => continue,
            ['.', '.', '.', ..] => past(dots + 3, |c| *c == ' '),
            ['.', '.', ..] => past(dots + 2, |c| *c == ' '),
            ['…', ..] => past(dots + 1, |c| *c == ' '),
            _ => continue,
        };
        let unsigned = second + usize::from(matches!(folded.get(second), Some('+' | '-')));
        let end = past(unsigned, char::is_ascii_digit);
        if end == unsigned {
            continue;
        }
        let start = digits - usize::from(folded[..digits].ends_with(&['-']));
        let number = |digits: &[char]| String::from_iter(digits).parse().ok();
        let ends = number(&folded[start..first_end]).zip(number(&folded[second..end]));
        let before = folded[..start].iter().rfind(|c| **c != ' ');
        found.push(Written {
            span: origins[start]..origins[end - 1] + 1,
            ends: ends.map(Into::into).filter(|_| stands_alone(&folded[..start], &folded[end..])),
            is_joined: start < digits && before.is_some_and(|c| !"+-*/(,=<>{:;".contains(*c)),
        });
        at = end;
    }
    found
}

/// Whether a range between these texts is more than the middle of `1.5..3` or `1d6..3d6`.
fn stands_alone(before: &[char], after: &[char]) -> bool {
    !matches!(
        (before, after),
        ([.., '0'..='9', '.'], _)
            | (_, ['.', '.' | '0'..='9', ..])
            | ([.., 'd'], ['d', '0'..='9', ..])
    )
}

/// A text with a number in place of some of its ranges.
pub struct Filled {
    pub text: String,
    /// Where each number stands, and where its range stood.
    places: Vec<(Span, Span)>,
}

impl Filled {
    /// `typed` with each range replaced by its value. They must be in order.
    pub fn new<'a>(typed: &str, values: impl Iterator<Item = (&'a Written, i64)>) -> Self {
        let (mut rest, mut read) = (typed.chars(), 0);
        let (mut text, mut places) = (Vec::new(), Vec::new());
        for (range, value) in values {
            text.extend(rest.by_ref().take(range.span.start - read));
            rest.nth(range.span.len() - 1);
            read = range.span.end;
            let number = if range.is_joined { format!("{value:+}") } else { value.to_string() };
            places.push((text.len()..text.len() + number.len(), range.span.clone()));
            text.extend(number.chars());
        }
        Self { text: text.into_iter().chain(rest).collect(), places }
    }

    /// Where `span` of this text stands in what was typed. It takes in any range that it touches.
    pub fn typed(&self, span: Span) -> Span {
        let moved = |at: usize, is_end: bool| {
            let mut places = self.places.iter();
            match places.rfind(|(number, _)| number.start + usize::from(is_end) <= at) {
                None => at,
                Some((number, range)) if at < number.end && !is_end => range.start,
                Some((number, range)) => range.end + at.saturating_sub(number.end),
            }
        };
        moved(span.start, false)..moved(span.end, !span.is_empty())
    }
}
