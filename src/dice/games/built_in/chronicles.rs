//! Chronicles of Darkness.

use super::kit::*;

pub static POOL: System = System {
    game: "Chronicles of Darkness",
    spelling: Spelling { pattern: "Ncod[A][r]", example: "6cod9" },
    rule: "N d10, with a success on 8 or more and five for an exceptional one. Faces from A (8, 9, or 10 if left out) roll again. `r` is a rote action: each starting die that fails is rolled once more. `0cod` is a chance die, where only 10 succeeds and 1 is dramatic.",
    unit: Some(["success", "successes"]),
    define: |slots| match (slots.dice('N')?, ['A', 'r'].into_iter().find(|&slot| slots.has(slot))) {
        (0, None) => Definition::of(ChanceDie),
        (0, Some(slot)) => Err(slots.refuse(slot, "A chance die is never rolled again")),
        (dice, _) => {
            let again = slots.within('A', "The face that rolls again", 8..=10, 10)?;
            Definition::of(Action { dice, again, rote: slots.has('r') })
        }
    },
};

const SUCCESS: i64 = 8;
const STARTING: usize = 0;
const AGAIN: usize = 1;

#[derive(Debug)]
struct Action {
    dice: usize,
    again: i64,
    rote: bool,
}

impl Fold for Action {
    type Tally = i64;

    fn pools(&self) -> Vec<Pool> {
        let pools = [Pool::new(self.dice, 10), Pool::new(0, 10).named("again")];
        pools.map(|pool| pool.scoring_from(SUCCESS)).into()
    }

    fn step(&self, successes: &mut i64, pool: usize, face: i64) -> Option<usize> {
        *successes += i64::from(face >= SUCCESS);
        let retried = self.rote && pool == STARTING && face < SUCCESS;
        (face >= self.again || retried).then_some(AGAIN)
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["exceptional success", "success", "failure"]
    }

    fn verdict(&self, successes: i64, _: i64) -> Verdict {
        let outcome = match successes {
            5.. => "exceptional success",
            1.. => "success",
            _ => "failure",
        };
        Verdict::new(successes, outcome)
    }
}

#[derive(Debug)]
struct ChanceDie;

impl Fold for ChanceDie {
    type Tally = i64;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(1, 10).named("chance die").scoring_from(10)]
    }

    fn step(&self, die: &mut i64, _: usize, face: i64) -> Option<usize> {
        *die = face;
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["success", "failure", "dramatic failure"]
    }

    fn verdict(&self, die: i64, _: i64) -> Verdict {
        match die {
            10 => Verdict::new(1, "success"),
            1 => Verdict::new(0, "dramatic failure"),
            _ => Verdict::new(0, "failure"),
        }
    }
}
