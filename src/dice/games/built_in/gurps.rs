//! GURPS, fourth edition.

use super::kit::*;

pub static CHECK: System = System {
    game: "GURPS 4e",
    spelling: Spelling { pattern: "gurpsN", example: "gurps12" },
    rule: "3d6, at most the skill N; 17 and 18 always fail. 3 and 4 are critical, as is 5 from skill 15 and 6 from skill 16. A failure is critical on 18, on 17 up to skill 15, or when it is 10 over N.",
    unit: None,
    define: |slots| Definition::of(Check { skill: slots.target('N', 0)? }),
};

#[derive(Debug)]
struct Check {
    skill: i64,
}

impl Fold for Check {
    type Tally = i64;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(3, 6)]
    }

    fn step(&self, sum: &mut i64, _: usize, face: i64) -> Option<usize> {
        *sum += face;
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["critical success", "success", "failure", "critical failure"]
    }

    fn verdict(&self, sum: i64, _: i64) -> Verdict {
        let outcome = match (sum, self.skill) {
            (..=4, _) | (5, 15..) | (6, 16..) => "critical success",
            (18, _) | (17, ..=15) => "critical failure",
            _ if sum >= self.skill + 10 => "critical failure",
            _ if sum == 17 || sum > self.skill => "failure",
            _ => "success",
        };
        Verdict::new(sum, outcome)
    }
}
