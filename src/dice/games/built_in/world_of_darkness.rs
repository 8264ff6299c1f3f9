//! World of Darkness, 20th anniversary editions.

use super::kit::*;

pub static POOL: System = System {
    game: "World of Darkness (20th anniversary)",
    spelling: Spelling { pattern: "Nwod[D]", example: "5wod7" },
    rule: "N d10 against the difficulty D (6 if left out). Each 1 cancels a success. A 1 with no die at D or above is a botch.",
    unit: Some(["success", "successes"]),
    define: |slots| {
        let difficulty = slots.within('D', "The difficulty", 2..=10, 6)?;
        Definition::of(Action { dice: slots.some_dice('N')?, difficulty })
    },
};

#[derive(Debug)]
struct Action {
    dice: usize,
    difficulty: i64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    net: i64,
    any_success: bool,
}

impl Fold for Action {
    type Tally = Tally;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(self.dice, 10).scoring_from(self.difficulty)]
    }

    fn step(&self, tally: &mut Tally, _: usize, face: i64) -> Option<usize> {
        tally.net += i64::from(face >= self.difficulty) - i64::from(face == 1);
        tally.any_success |= face >= self.difficulty;
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["success", "failure", "botch"]
    }

    fn verdict(&self, tally: Tally, _: i64) -> Verdict {
        let outcome = match tally.net {
            1.. => "success",
            ..=-1 if !tally.any_success => "botch",
            _ => "failure",
        };
        Verdict::new(tally.net.max(0), outcome)
    }
}
