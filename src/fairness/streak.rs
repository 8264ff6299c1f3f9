//! Runs of natural 1s and 20s, and how likely they are anywhere in a player's draws.

use crate::roll::Draw;

/// The runs in one player's d20 draws, kept up as they roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streaks {
    /// How many d20s the player has drawn.
    pub draws: u64,
    /// The face of the latest draw, or 0 before the first.
    pub last_face: u32,
    /// How many times running that face has come up.
    pub run: u64,
    pub longest_ones: u64,
    pub longest_twenties: u64,
}

impl Streaks {
    /// Takes in the player's next draw. Dice other than the d20 are passed over.
    pub fn add(&mut self, draw: Draw) {
        if draw.sides != 20 {
            return;
        }
        self.draws += 1;
        self.run = if draw.face == self.last_face { self.run + 1 } else { 1 };
        self.last_face = draw.face;
        match draw.face {
            1 => self.longest_ones = self.longest_ones.max(self.run),
            20 => self.longest_twenties = self.longest_twenties.max(self.run),
            _ => {}
        }
    }
}
