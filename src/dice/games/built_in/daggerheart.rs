//! Daggerheart.

use std::cmp::Ordering;

use super::kit::*;

pub static DUALITY: System = System {
    game: "Daggerheart",
    spelling: Spelling { pattern: "dheart+M[ dc N]", example: "dheart+2 dc 13" },
    rule: "A Hope d12 and a Fear d12, plus M, against N. The higher die colours the result, and matching dice are a critical success.",
    unit: None,
    define: |slots| {
        let difficulty = slots.target('N', 0)?;
        Definition::of(Duality { difficulty: slots.has('N').then_some(difficulty) })
    },
};

#[derive(Debug)]
struct Duality {
    difficulty: Option<i64>,
}

impl Fold for Duality {
    /// The Hope die and the Fear die.
    type Tally = [i64; 2];

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(1, 12).named("Hope"), Pool::new(1, 12).named("Fear")]
    }

    fn step(&self, dice: &mut [i64; 2], pool: usize, face: i64) -> Option<usize> {
        dice[pool] = face;
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        match self.difficulty {
            None => &["critical success", "with hope", "with fear"],
            Some(_) => &[
                "critical success",
                "success with hope",
                "success with fear",
                "failure with hope",
                "failure with fear",
            ],
        }
    }

    fn verdict(&self, [hope, fear]: [i64; 2], modifier: i64) -> Verdict {
        let total = hope + fear + modifier;
        let outcome = match (self.difficulty.map(|difficulty| total >= difficulty), hope.cmp(&fear)) {
            (_, Ordering::Equal) => "critical success",
            (None, Ordering::Greater) => "with hope",
            (None, Ordering::Less) => "with fear",
            (Some(true), Ordering::Greater) => "success with hope",
            (Some(true), Ordering::Less) => "success with fear",
            (Some(false), Ordering::Greater) => "failure with hope",
            (Some(false), Ordering::Less) => "failure with fear",
        };
        Verdict::new(total, outcome)
    }
}
