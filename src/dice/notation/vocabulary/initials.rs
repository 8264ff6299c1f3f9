//! Which entries of the vocabulary can start with a character, so that the rest need not be tried.

use std::sync::LazyLock;

use super::pattern::initials;
use super::{Entry, VOCABULARY};
use crate::dice::notation::cursor::Cursor;

/// For each entry, the characters that its words can start with.
static INITIALS: LazyLock<Vec<String>> = LazyLock::new(|| {
    VOCABULARY.iter().map(|entry| entry.patterns.iter().copied().map(initials).collect()).collect()
});

/// The entries that may fit the words at `at`, in their order.
pub fn entries_at(at: Cursor<'_>) -> impl Iterator<Item = &'static Entry> + use<> {
    let first = at.spaced().peek();
    let all = VOCABULARY.iter().zip(INITIALS.iter());
    all.filter(move |(_, initials)| first.is_some_and(|c| initials.contains(c))).map(|it| it.0)
}
