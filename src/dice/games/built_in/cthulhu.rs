//! Call of Cthulhu, seventh edition.

use std::cmp::Ordering;

use super::kit::*;

pub static CHECK: System = System {
    game: "Call of Cthulhu 7e",
    spelling: Spelling { pattern: "cocN[bB][pP]", example: "coc60b1" },
    rule: "d100 against the skill N, with B bonus or P penalty tens dice, which cancel. 1 is critical, a fifth of N extreme and half of it hard. 100 fumbles, and so does 96 or more if N is below 50.",
    unit: None,
    define: |slots| {
        let bonus = slots.dice('B')? as i64 - slots.dice('P')? as i64;
        Definition::of(Check { skill: slots.target('N', 0)?, bonus })
    },
};

#[derive(Debug)]
struct Check {
    skill: i64,
    /// Extra tens dice. Below 0 they are a penalty.
    bonus: i64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    units: i64,
    standing: Option<i64>,
}

impl Fold for Check {
    type Tally = Tally;

    fn pools(&self) -> Vec<Pool> {
        if self.bonus == 0 {
            return vec![Pool::new(1, 100)];
        }
        let tens = 1 + self.bonus.unsigned_abs() as usize;
        vec![
            Pool::new(1, 10).named("units").reading(|face| i64::from(face % 10)),
            Pool::new(tens, 10).named("tens").reading(|face| i64::from(face % 10 * 10)),
        ]
    }

    fn step(&self, tally: &mut Tally, pool: usize, face: i64) -> Option<usize> {
        let choose = match self.bonus.cmp(&0) {
            Ordering::Less | Ordering::Greater if pool == 0 => {
                tally.units = face;
                return None;
            }
            Ordering::Less => i64::max,
            Ordering::Equal | Ordering::Greater => i64::min,
        };
        let result = if face + tally.units == 0 { 100 } else { face + tally.units };
        tally.standing = Some(tally.standing.map_or(result, |standing| choose(standing, result)));
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["critical", "extreme", "hard", "regular", "failure", "fumble"]
    }

    fn verdict(&self, tally: Tally, _: i64) -> Verdict {
        let total = tally.standing.unwrap_or_default();
        let outcome = match total {
            1 => "critical",
            100 => "fumble",
            96.. if self.skill < 50 => "fumble",
            _ if total <= self.skill / 5 => "extreme",
            _ if total <= self.skill / 2 => "hard",
            _ if total <= self.skill => "regular",
            _ => "failure",
        };
        Verdict::new(total, outcome)
    }
}
