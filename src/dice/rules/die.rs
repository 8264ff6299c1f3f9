//! A die and its faces.

use std::sync::Arc;

use crate::dice::notation::Condition;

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

    /// How many numbers it takes to write the die down.
    pub fn written(&self) -> usize {
        match self {
            Self::Standard(_) | Self::Fate => 1,
            Self::Custom(faces) => faces.len(),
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

    /// The share of faces that pass `test`, which must tell faces apart only by `conditions`.
    ///
    /// A standard die is judged a run of like faces at a time, so a d1000000 costs no more than a d6.
    pub(super) fn share(&self, conditions: &[Condition], test: impl Fn(i64) -> bool) -> f64 {
        let passing = match self {
            Self::Fate | Self::Custom(_) => self.faces().filter(|&face| test(face)).count() as i64,
            Self::Standard(sides) => {
                let end = i64::from(*sides) + 1;
                let named = conditions.iter().map(|condition| condition.number().clamp(0, end));
                let mut cuts: Vec<_> = named.flat_map(|n| [n.max(1), end.min(n + 1)]).collect();
                cuts.extend([1, end]);
                cuts.sort_unstable();
                cuts.windows(2).filter(|run| test(run[0])).map(|run| run[1] - run[0]).sum()
            }
        };
        passing as f64 / f64::from(self.sides())
    }
}
