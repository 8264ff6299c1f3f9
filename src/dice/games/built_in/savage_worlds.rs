//! Savage Worlds Adventure Edition.

use super::kit::*;

pub static TRAIT: System = System {
    game: "Savage Worlds (SWADE)",
    spelling: Spelling { pattern: "swS+M[ dc N]", example: "sw8+1" },
    rule: "The higher of a trait die of S sides and a wild d6, both acing, plus M against N (4 if left out). Four over is a raise. Two first faces of 1 fail critically.",
    unit: None,
    define: |slots| {
        let sides = slots.within('S', "The trait die's sides", 2..=100, 4)?;
        Definition::of(Trait { sides, target: slots.target('N', 4)? })
    },
};

#[derive(Debug)]
struct Trait {
    sides: i64,
    target: i64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    /// The higher of the dice that have finished acing.
    best: i64,
    /// The die that is still acing.
    running: i64,
}

impl Fold for Trait {
    type Tally = Tally;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(1, self.sides as u32).named("trait"), Pool::new(1, 6).named("wild")]
    }

    fn step(&self, tally: &mut Tally, pool: usize, face: i64) -> Option<usize> {
        tally.running += face;
        if face == [self.sides, 6][pool] {
            return Some(pool);
        }
        *tally = Tally { best: tally.best.max(tally.running), running: 0 };
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["raise", "success", "failure", "critical failure"]
    }

    fn verdict(&self, tally: Tally, modifier: i64) -> Verdict {
        let total = tally.best + modifier;
        let outcome = match total - self.target {
            _ if tally.best == 1 => "critical failure",
            4.. => "raise",
            0.. => "success",
            _ => "failure",
        };
        Verdict::new(total, outcome)
    }
}
