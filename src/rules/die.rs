//! A die and its faces.

use std::sync::Arc;

/// One kind of die. Each face position is equally likely.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Die {
    /// Faces 1 to this number.
    Standard(u32),
    /// Faces -1, 0 and +1.
    Fate,
    /// Faces in the order written. Never empty.
    Custom(Arc<[i64]>),
}

impl Die {
    /// How many face positions there are to draw from.
    pub fn sides(&self) -> u32 {
        match self {
            Self::Standard(sides) => *sides,
            Self::Fate => 3,
            Self::Custom(faces) => faces.len() as u32,
        }
    }

    /// The number on the face at `position`, from 1 to [`Self::sides`].
    pub fn face(&self, position: u32) -> i64 {
        match self {
            Self::Standard(_) => i64::from(position),
            Self::Fate => i64::from(position) - 2,
            Self::Custom(faces) => faces[position as usize - 1],
        }
    }

    /// The number on each face, by position.
    pub fn faces(&self) -> impl Iterator<Item = i64> + Clone + '_ {
        (1..=self.sides()).map(|position| self.face(position))
    }

    /// The lowest number on the die.
    pub fn bottom(&self) -> i64 {
        match self {
            Self::Standard(_) => 1,
            Self::Fate | Self::Custom(_) => self.faces().fold(i64::MAX, i64::min),
        }
    }

    /// The highest number on the die.
    pub fn top(&self) -> i64 {
        match self {
            Self::Standard(sides) => i64::from(*sides),
            Self::Fate | Self::Custom(_) => self.faces().fold(i64::MIN, i64::max),
        }
    }
}
