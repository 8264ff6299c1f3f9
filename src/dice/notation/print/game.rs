//! The canonical spelling of a game's roll.

use std::fmt::{self, Display, Formatter};

use super::{Amount, Binding, Within};
use crate::dice::notation::chars;
use crate::dice::notation::spelling::{Atom, Form, Piece};
use crate::dice::notation::tree::GameCall;

impl GameCall {
    /// Whether it needs brackets among other values, since it would take what follows as its own
    /// or be taken for a word.
    pub(super) fn is_open_ended(&self) -> bool {
        let takes_more = |piece: &Piece| {
            matches!(piece.atoms[..], [Atom::Modifier(_)])
                || piece.is_difficulty()
                || piece.word() == Some("adv")
                || piece.slots().any(|slot| slot.form != Form::Number)
        };
        let is_one_word = self.atoms().all(|atom| match atom {
            Atom::Text(_) => true,
            Atom::Value(slot) => self.value(slot.key).is_some_and(|it| it.literal().is_some()),
            Atom::Flag(slot) => slot.key.chars().all(chars::is_word),
            Atom::Space | Atom::Modifier(_) => false,
        });
        self.spelling.canonical().any(takes_more) || !is_one_word || self.values.is_empty()
    }

    /// The word that its text starts with, which a name could hide.
    pub fn first_word(&self) -> String {
        let text = self.atoms().flat_map(|atom| Vec::from_iter(self.spelled(atom).chars()));
        text.take_while(|&c| chars::is_word(c)).collect()
    }

    /// The atoms of its head, and of the pieces that were written.
    fn atoms(&self) -> impl Iterator<Item = Atom> {
        let written = self.spelling.pieces.iter().filter(|piece| self.has(piece));
        let pieces = [&self.spelling.heads[self.head]].into_iter().chain(written);
        pieces.flat_map(|piece| &piece.atoms).copied()
    }

    fn spelled(&self, atom: Atom) -> String {
        match atom {
            Atom::Space => " ".to_owned(),
            Atom::Text(text) => text.to_owned(),
            Atom::Flag(slot) => if self.is_filled(slot) { slot.key } else { "" }.to_owned(),
            Atom::Value(slot) | Atom::Modifier(slot) => {
                let Some(value) = self.value(slot.key) else { return String::new() };
                match slot.form {
                    Form::Count if slot.bare.is_some() && value.literal() == slot.bare => {
                        String::new()
                    }
                    form if form.is_rolled() || matches!(atom, Atom::Modifier(_)) => {
                        let sum = Within(&value, Binding::Sum).to_string();
                        if form == Form::Dice || sum.starts_with('-') {
                            sum
                        } else {
                            format!("+{sum}")
                        }
                    }
                    _ => Amount(&value).to_string(),
                }
            }
        }
    }
}

impl Display for GameCall {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text: String = self.atoms().map(|atom| self.spelled(atom)).collect();
        f.write_str(text.trim_end())?;
        if self.revision > 1 { write!(f, "@{}", self.revision) } else { Ok(()) }
    }
}
