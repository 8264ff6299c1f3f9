//! Mothership, first edition.

use super::kit::*;

pub static CHECK: System = System {
    game: "Mothership 1e",
    spelling: Spelling { pattern: "msN", example: "ms45" },
    rule: "0 to 99, under N; 90 or more always fails. Doubles are critical, and 00 always succeeds.",
    unit: None,
    define: |slots| Definition::of(Check { stat: slots.target('N', 0)? }),
};

#[derive(Debug)]
struct Check {
    stat: i64,
}

impl Fold for Check {
    type Tally = i64;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(1, 100).reading(|face| i64::from(face % 100))]
    }

    fn step(&self, die: &mut i64, _: usize, face: i64) -> Option<usize> {
        *die = face;
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["critical success", "success", "failure", "critical failure"]
    }

    fn verdict(&self, die: i64, _: i64) -> Verdict {
        let (succeeds, doubles) = (die == 0 || die < self.stat.min(90), die % 11 == 0);
        let outcome = match (succeeds, doubles) {
            (true, true) => "critical success",
            (true, false) => "success",
            (false, false) => "failure",
            (false, true) => "critical failure",
        };
        Verdict::new(die, outcome)
    }
}
