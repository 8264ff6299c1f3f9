//! Cyberpunk Red.

use super::kit::*;

pub static CHECK: System = System {
    game: "Cyberpunk Red",
    spelling: Spelling { pattern: "cpr+M", example: "cpr+12" },
    rule: "d10+M. A 10 adds one more d10, and a 1 subtracts one.",
    unit: None,
    define: |_| Definition::of(Check),
};

const FIRST: usize = 0;
const ADDED: usize = 1;
const SUBTRACTED: usize = 2;

#[derive(Debug)]
struct Check;

impl Fold for Check {
    type Tally = i64;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(1, 10), Pool::new(0, 10).named("plus"), Pool::new(0, 10).named("minus")]
    }

    fn step(&self, sum: &mut i64, pool: usize, face: i64) -> Option<usize> {
        *sum += if pool == SUBTRACTED { -face } else { face };
        match (pool, face) {
            (FIRST, 10) => Some(ADDED),
            (FIRST, 1) => Some(SUBTRACTED),
            _ => None,
        }
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &[]
    }

    fn verdict(&self, sum: i64, modifier: i64) -> Verdict {
        let remark = match sum {
            11.. => Some("critical success"),
            ..=0 => Some("critical failure"),
            _ => None,
        };
        Verdict { total: sum + modifier, outcome: None, remark }
    }
}
