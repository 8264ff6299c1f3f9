//! Sources of faces for tests.

use std::collections::BTreeMap;

use super::{ChaCha, Faces};

/// The given faces, in order. It panics if a roll wants more, or one that its die lacks.
pub struct Scripted<'a>(pub &'a [u32]);

impl Faces for Scripted<'_> {
    fn draw(&mut self, sides: u32) -> u32 {
        let (&face, rest) = self.0.split_first().expect("the roll wants more faces");
        assert!((1..=sides).contains(&face), "a d{sides} has no face {face}");
        self.0 = rest;
        face
    }
}

/// The chance of each result, found by trying every sequence of draws.
#[derive(Debug)]
pub struct Walk<T> {
    pub masses: BTreeMap<T, f64>,
    /// The mass of the sequences that were not followed to their end.
    pub remaining: f64,
}

/// Runs `roll` on every sequence of draws, giving up on those less likely than `floor`.
///
/// It calls `roll` at most `1 / floor` times.
pub fn walk<T: Ord>(floor: f64, mut roll: impl FnMut(&mut dyn Faces) -> T) -> Walk<T> {
    let mut walk = Walk { masses: BTreeMap::new(), remaining: 0.0 };
    let filler = ChaCha::from_seed(0);
    let mut path = Path { draws: Vec::new(), at: 0, mass: 1.0, floor, cut: false, filler };
    loop {
        let result = roll(&mut path);
        *if path.cut { &mut walk.remaining } else { walk.masses.entry(result).or_default() } +=
            path.mass;
        while path.draws.pop_if(|(sides, face)| face == sides).is_some() {}
        let Some((_, face)) = path.draws.last_mut() else { return walk };
        *face += 1;
        (path.at, path.mass, path.cut) = (0, 1.0, false);
    }
}

/// An odometer of draws, which grows as a roll asks for more.
struct Path {
    draws: Vec<(u32, u32)>,
    at: usize,
    mass: f64,
    floor: f64,
    cut: bool,
    /// Lets a roll that was given up on come to an end.
    filler: ChaCha,
}

impl Faces for Path {
    fn draw(&mut self, sides: u32) -> u32 {
        self.cut |= self.mass / f64::from(sides) < self.floor;
        if self.cut {
            return self.filler.draw(sides);
        }
        if self.at == self.draws.len() {
            self.draws.push((sides, 1));
        }
        self.mass /= f64::from(sides);
        self.at += 1;
        self.draws[self.at - 1].1
    }
}
