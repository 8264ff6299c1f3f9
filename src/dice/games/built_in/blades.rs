//! Blades in the Dark, and games that are Forged in the Dark.

use super::kit::*;

pub static ACTION: System = System {
    game: "Blades in the Dark",
    spelling: Spelling { pattern: "fitdN", example: "fitd3" },
    rule: "The highest of N d6: 6 succeeds, 4 or 5 is partial, and two sixes are critical. `fitd0` takes the lower of two dice and is never critical.",
    unit: None,
    define: |slots| Definition::of(Action { dice: slots.dice('N')? }),
};

#[derive(Debug)]
struct Action {
    dice: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    standing: Option<i64>,
    two_sixes: bool,
}

impl Fold for Action {
    type Tally = Tally;

    fn pools(&self) -> Vec<Pool> {
        vec![if self.dice == 0 { Pool::new(2, 6).named("lower of") } else { Pool::new(self.dice, 6) }]
    }

    fn step(&self, tally: &mut Tally, _: usize, face: i64) -> Option<usize> {
        let choose = if self.dice == 0 { i64::min } else { i64::max };
        tally.two_sixes |= self.dice > 0 && face == 6 && tally.standing == Some(6);
        tally.standing = Some(tally.standing.map_or(face, |standing| choose(standing, face)));
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["critical", "success", "partial", "failure"][usize::from(self.dice < 2)..]
    }

    fn verdict(&self, tally: Tally, _: i64) -> Verdict {
        let total = tally.standing.unwrap_or_default();
        let outcome = match total {
            _ if tally.two_sixes => "critical",
            6 => "success",
            4 | 5 => "partial",
            _ => "failure",
        };
        Verdict::new(total, outcome)
    }
}
