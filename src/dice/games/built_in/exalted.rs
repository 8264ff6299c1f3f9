//! Exalted.

use super::kit::*;

pub static POOL: System = System {
    game: "Exalted",
    spelling: Spelling { pattern: "exN", example: "ex7" },
    rule: "N d10, with a success on 7 or more and two on a 10. A 1 with no success is a botch.",
    unit: Some(["success", "successes"]),
    define: |slots| Definition::of(Action { dice: slots.some_dice('N')? }),
};

const SUCCESS: i64 = 7;

#[derive(Debug)]
struct Action {
    dice: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    successes: i64,
    any_one: bool,
}

impl Fold for Action {
    type Tally = Tally;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(self.dice, 10).scoring_from(SUCCESS)]
    }

    fn step(&self, tally: &mut Tally, _: usize, face: i64) -> Option<usize> {
        tally.successes += i64::from(face >= SUCCESS) + i64::from(face == 10);
        tally.any_one |= face == 1;
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["success", "failure", "botch"]
    }

    fn verdict(&self, tally: Tally, _: i64) -> Verdict {
        let outcome = match tally.successes {
            0 if tally.any_one => "botch",
            0 => "failure",
            _ => "success",
        };
        Verdict::new(tally.successes, outcome)
    }
}
