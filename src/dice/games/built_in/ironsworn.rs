//! Ironsworn and Starforged.

use super::kit::*;

pub static ACTION: System = System {
    game: "Ironsworn",
    spelling: Spelling { pattern: "iron+M", example: "iron+2" },
    rule: "d6+M, at most 10, against two challenge d10. Beating both is a strong hit and beating one a weak hit. The reply notes matching challenge dice.",
    unit: None,
    define: |_| Definition::of(Action),
};

#[derive(Debug)]
struct Action;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    action: i64,
    challenge: [i64; 2],
}

impl Fold for Action {
    type Tally = Tally;

    fn pools(&self) -> Vec<Pool> {
        vec![Pool::new(1, 6).named("action"), Pool::new(2, 10).named("challenge")]
    }

    fn step(&self, tally: &mut Tally, pool: usize, face: i64) -> Option<usize> {
        match pool {
            0 => tally.action = face,
            _ => tally.challenge = [tally.challenge[1], face],
        }
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["strong hit", "weak hit", "miss"]
    }

    fn verdict(&self, Tally { action, challenge: [a, b] }: Tally, modifier: i64) -> Verdict {
        let score = (action + modifier).min(10);
        let outcome = match (score > a, score > b) {
            (true, true) => "strong hit",
            (false, false) => "miss",
            _ => "weak hit",
        };
        Verdict::new(score, outcome).remarking((a == b).then_some("with a match"))
    }
}
