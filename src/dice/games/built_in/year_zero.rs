//! The Year Zero Engine, and Alien with its stress dice.

use super::kit::*;

pub static POOL: System = System {
    game: "Year Zero Engine",
    spelling: Spelling { pattern: "Nyz", example: "5yz" },
    rule: "N d6, with a success on each 6.",
    unit: Some(["success", "successes"]),
    define: |slots| Definition::of(Skill { base: slots.some_dice('N')?, stress: 0 }),
};

pub static ALIEN: System = System {
    game: "Alien",
    spelling: Spelling { pattern: "alienN[sS]", example: "alien4s2" },
    rule: "N d6 and S more stress dice, with a success on each 6. A 1 on a stress die means panic.",
    unit: POOL.unit,
    define: |slots| {
        let stress = slots.dice('S')?;
        let base = if stress == 0 { slots.some_dice('N')? } else { slots.dice('N')? };
        Definition::of(Skill { base, stress })
    },
};

const STRESS: usize = 1;

#[derive(Debug)]
struct Skill {
    base: usize,
    stress: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    sixes: i64,
    panic: bool,
}

impl Fold for Skill {
    type Tally = Tally;

    fn pools(&self) -> Vec<Pool> {
        let pools = [Pool::new(self.base, 6), Pool::new(self.stress, 6).named("stress")];
        pools.map(|pool| pool.scoring_from(6)).into()
    }

    fn step(&self, tally: &mut Tally, pool: usize, face: i64) -> Option<usize> {
        tally.sixes += i64::from(face == 6);
        tally.panic |= pool == STRESS && face == 1;
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        match self.stress {
            0 => &["success", "failure"],
            _ => &["success", "success with panic", "failure", "failure with panic"],
        }
    }

    fn verdict(&self, tally: Tally, _: i64) -> Verdict {
        let outcome = match (tally.sixes > 0, tally.panic) {
            (true, false) => "success",
            (true, true) => "success with panic",
            (false, false) => "failure",
            (false, true) => "failure with panic",
        };
        Verdict::new(tally.sixes, outcome)
    }
}
