//! How a game's roll is written: a pattern, cut into the pieces that the parser looks for.
//!
//! In a pattern, a capital stands for a [`Slot`], `+M` for a modifier, `[…]` for an optional piece
//! and `[a|b]` for two. Anything else stands for itself: `vtmN[hH][ dc D]`.

mod slot;

pub use slot::{Form, Slot};

use super::Edition;
use super::vocabulary::{Entry, Meaning, Trust};

static MODIFIER: Slot = Slot::ADDED;

/// Other words for a piece that is spelled `dc` or `vs`.
const DIFFICULTY: &[&str] = &["difficulty|diff|dc|ac|vs|against|target|tn N"];

/// How a game's roll is written.
#[derive(Debug)]
pub struct Spelling {
    /// What the roll starts with, which holds the game's name. The first is canonical.
    pub heads: Vec<Piece>,
    /// Heads that only Dice Maiden's players mean so, such as `3d8 gb`.
    pub maiden_heads: Vec<Piece>,
    /// What may follow, in canonical order. It may be typed in any.
    pub pieces: Vec<Piece>,
    /// Its slots in words, such as `hunger 2`.
    pub words: Vec<Entry>,
    pub example: &'static str,
    /// The first edition that knows the game.
    pub edition: Edition,
    /// The latest version of its rule.
    pub revision: i64,
}

/// A stretch of a spelling that is written whole or not at all.
#[derive(Debug)]
pub struct Piece {
    pub atoms: Vec<Atom>,
    pub is_optional: bool,
}

/// The smallest part of a spelling.
#[derive(Debug, Clone, Copy)]
pub enum Atom {
    Space,
    Text(&'static str),
    Value(&'static Slot),
    Flag(&'static Slot),
    Modifier(&'static Slot),
}

impl Spelling {
    /// A game of the default edition in its first revision.
    ///
    /// # Panics
    ///
    /// If `pattern` has a capital or a flag that is not among `slots`. Tests read every game.
    pub fn new(pattern: &'static str, example: &'static str, slots: &'static [Slot]) -> Self {
        let name = pattern.find(char::is_lowercase).unwrap_or_default();
        let end = pattern[name..].find([' ', '+', '[']).map_or(pattern.len(), |at| name + at);
        let pieces = pieces(&pattern[end..], slots);
        let in_words = |slot: &'static Slot, patterns| {
            Entry::new(Trust::Read, Meaning::GameNumber(slot), patterns)
        };
        let own = slots.iter().filter(|slot| !slot.words.is_empty());
        let difficulty = pieces.iter().filter(|piece| piece.is_difficulty()).flat_map(Piece::slots);
        let words = (own.map(|slot| in_words(slot, &slot.words)))
            .chain(difficulty.map(|slot| in_words(slot, DIFFICULTY).anywhere()))
            .collect();
        let (heads, maiden_heads) = (vec![Piece::head(&pattern[..end], slots)], Vec::new());
        Self {
            heads,
            maiden_heads,
            pieces,
            words,
            example,
            edition: Edition::default(),
            revision: 1,
        }
    }

    /// The pieces of its canonical text, the head first.
    pub fn canonical(&self) -> impl Iterator<Item = &Piece> {
        self.heads[..1].iter().chain(&self.pieces)
    }

    pub fn slots(&self) -> impl Iterator<Item = &'static Slot> {
        self.canonical().flat_map(Piece::slots)
    }

    /// Whether `dc 3` or `>= 3` after the roll is its own difficulty, and no test of its total.
    pub fn takes_difficulty(&self) -> bool {
        self.pieces.iter().any(Piece::is_difficulty)
    }

    /// The word that names the game.
    pub fn name(&self) -> &'static str {
        self.heads[0].word().unwrap_or_default()
    }
}

impl Piece {
    /// A head, in which a flag may stand in square brackets.
    pub fn head(text: &'static str, slots: &'static [Slot]) -> Self {
        let stretches = text.split(['[', ']']).enumerate();
        let atoms = stretches.flat_map(|(position, stretch)| match position % 2 {
            0 => atoms(stretch, slots),
            _ => vec![Atom::Flag(slot(stretch, slots))],
        });
        Self { atoms: atoms.collect(), is_optional: false }
    }

    pub fn slots(&self) -> impl Iterator<Item = &'static Slot> {
        self.atoms.iter().filter_map(|atom| match *atom {
            Atom::Value(slot) | Atom::Flag(slot) | Atom::Modifier(slot) => Some(slot),
            Atom::Space | Atom::Text(_) => None,
        })
    }

    /// Its first word.
    pub fn word(&self) -> Option<&'static str> {
        self.atoms.iter().find_map(|atom| match *atom {
            Atom::Text(text) => Some(text),
            Atom::Flag(slot) if self.is_optional => Some(slot.key),
            _ => None,
        })
    }

    pub fn is_flag(&self) -> bool {
        matches!(self.atoms[..], [.., Atom::Flag(_)])
    }

    pub fn is_difficulty(&self) -> bool {
        matches!(self.atoms[..], [Atom::Space, Atom::Text("dc" | "vs"), ..])
    }

    /// Whether it opens with a word of its own, as ` dmg X` does and `hH` does not.
    pub fn is_worded(&self) -> bool {
        matches!(self.atoms[..], [Atom::Space, Atom::Text(_) | Atom::Flag(_), ..])
            && self.word().is_some_and(|word| word.len() > 1)
    }
}

/// Cuts up the `rest` of a pattern after its head.
fn pieces(mut rest: &'static str, slots: &'static [Slot]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while !rest.is_empty() {
        if let Some(after) = rest.strip_prefix("+M") {
            let slot = slots.iter().find(|slot| slot.key == MODIFIER.key).unwrap_or(&MODIFIER);
            pieces.push(Piece { atoms: vec![Atom::Modifier(slot)], is_optional: true });
            rest = after;
        } else if let Some((inside, after)) =
            rest.strip_prefix('[').and_then(|rest| rest.split_once(']'))
        {
            for choice in inside.trim_start().split('|') {
                let mut all = Vec::from_iter(inside.starts_with(' ').then_some(Atom::Space));
                match choice.contains(char::is_uppercase) {
                    true => all.extend(atoms(choice, slots)),
                    false => all.push(Atom::Flag(slot(choice, slots))),
                }
                pieces.push(Piece { atoms: all, is_optional: true });
            }
            rest = after;
        } else {
            // A needed piece runs to the end of the word that holds its capital.
            let needed = rest.split(['[', '+']).next().unwrap_or(rest);
            let capital = needed.find(char::is_uppercase).unwrap_or(needed.len());
            let end = needed[capital..].find(' ').map_or(needed.len(), |at| capital + at);
            pieces.push(Piece { atoms: atoms(&rest[..end], slots), is_optional: false });
            rest = &rest[end..];
        }
    }
    pieces
}

fn atoms(mut text: &'static str, slots: &'static [Slot]) -> Vec<Atom> {
    let mut atoms = Vec::new();
    while !text.is_empty() {
        let end = text.find(|c: char| c == ' ' || c.is_uppercase()).unwrap_or(text.len());
        let (first, rest) = text.split_at(end.max(1));
        atoms.push(match first {
            " " => Atom::Space,
            _ if end == 0 => Atom::Value(slot(first, slots)),
            _ => Atom::Text(first),
        });
        text = rest;
    }
    atoms
}

fn slot(key: &str, slots: &'static [Slot]) -> &'static Slot {
    let found = slots.iter().find(|slot| slot.key == key);
    found.unwrap_or_else(|| panic!("a game's file does not describe `{key}`"))
}
