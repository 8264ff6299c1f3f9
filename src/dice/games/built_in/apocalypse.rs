//! Games that are Powered by the Apocalypse.

use super::kit::*;

pub static MOVE: System = System {
    game: "Powered by the Apocalypse",
    spelling: Spelling { pattern: "pbta+M", example: "pbta+1" },
    rule: "2d6+M. From 10 it is a strong hit, and from 7 a weak hit.",
    unit: None,
    define: |_| Definition::of(Move),
};

#[derive(Debug)]
struct Move;

impl Fold for Move {
    type Tally = i64;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(2, 6)]
    }

    fn step(&self, sum: &mut i64, _: usize, face: i64) -> Option<usize> {
        *sum += face;
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["strong hit", "weak hit", "miss"]
    }

    fn verdict(&self, sum: i64, modifier: i64) -> Verdict {
        let total = sum + modifier;
        let outcome = match total {
            10.. => "strong hit",
            7.. => "weak hit",
            _ => "miss",
        };
        Verdict::new(total, outcome)
    }
}
