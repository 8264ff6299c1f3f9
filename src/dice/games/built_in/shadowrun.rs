//! Shadowrun, fifth and sixth editions.

use super::kit::*;

pub static POOL: System = System {
    game: "Shadowrun 5e and 6e",
    spelling: Spelling { pattern: "srN", example: "sr8" },
    rule: "N d6, with a hit on 5 or 6. More than half ones is a glitch, which is critical if there are no hits.",
    unit: Some(["hit", "hits"]),
    define: |slots| Definition::of(Test { dice: slots.some_dice('N')? }),
};

const HIT: i64 = 5;

#[derive(Debug)]
struct Test {
    dice: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    hits: i64,
    /// Counted no further than a glitch needs.
    ones: usize,
}

impl Fold for Test {
    type Tally = Tally;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(self.dice, 6).scoring_from(HIT)]
    }

    fn step(&self, tally: &mut Tally, _: usize, face: i64) -> Option<usize> {
        tally.hits += i64::from(face >= HIT);
        tally.ones += usize::from(face == 1 && 2 * tally.ones <= self.dice);
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["clean", "glitch", "critical glitch"]
    }

    fn verdict(&self, tally: Tally, _: i64) -> Verdict {
        let outcome = match tally.hits {
            _ if 2 * tally.ones <= self.dice => "clean",
            0 => "critical glitch",
            _ => "glitch",
        };
        Verdict::new(tally.hits, outcome)
    }
}
