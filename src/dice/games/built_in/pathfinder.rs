//! Pathfinder, second edition.

use super::kit::*;

pub static CHECK: System = System {
    game: "Pathfinder 2e",
    spelling: Spelling { pattern: "pf2e+M dc N", example: "pf2e+7 dc 18" },
    rule: "d20+M against N. Ten over or ten under is critical. A natural 20 raises the result a step, and a natural 1 lowers it.",
    unit: None,
    define: |slots| Definition::of(Check { difficulty: slots.target('N', 0)? }),
};

const DEGREES: [&str; 4] = ["critical success", "success", "failure", "critical failure"];

#[derive(Debug)]
struct Check {
    difficulty: i64,
}

impl Fold for Check {
    type Tally = i64;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(1, 20)]
    }

    fn step(&self, die: &mut i64, _: usize, face: i64) -> Option<usize> {
        *die = face;
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &DEGREES
    }

    fn verdict(&self, die: i64, modifier: i64) -> Verdict {
        let total = die + modifier;
        let degree: usize = match total - self.difficulty {
            10.. => 0,
            0.. => 1,
            -9.. => 2,
            _ => 3,
        };
        let (degree, remark) = match die {
            20 => (degree.saturating_sub(1), Some("natural 20")),
            1 => ((degree + 1).min(3), Some("natural 1")),
            _ => (degree, None),
        };
        Verdict::new(total, DEGREES[degree]).remarking(remark)
    }
}
