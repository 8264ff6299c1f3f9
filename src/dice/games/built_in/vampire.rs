//! Vampire: The Masquerade, fifth edition.

use super::kit::*;

pub static POOL: System = System {
    game: "Vampire 5e",
    spelling: Spelling { pattern: "vtmN[hH][ dc D]", example: "vtm6h2 dc 3" },
    rule: "N d10, H of them hunger dice, for D successes (1 if left out). 6 or more succeeds, and a pair of tens adds two. A win with a pair is critical, and messy with a hunger 10. A loss with a hunger 1 is bestial.",
    unit: Some(["success", "successes"]),
    define: |slots| {
        let dice = slots.some_dice('N')?;
        let hunger = slots.within('H', "The number of hunger dice", 0..=dice as i64, 0)? as usize;
        Definition::of(Test { plain: dice - hunger, hunger, difficulty: slots.target('D', 1)? })
    },
};

const SUCCESS: i64 = 6;
const HUNGER: usize = 1;

#[derive(Debug)]
struct Test {
    plain: usize,
    hunger: usize,
    difficulty: i64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    successes: i64,
    unpaired_ten: bool,
    pair: bool,
    hunger_ten: bool,
    hunger_one: bool,
}

impl Fold for Test {
    type Tally = Tally;

    fn pools(&self) -> Vec<Pool> {
        let pools = [Pool::new(self.plain, 10), Pool::new(self.hunger, 10).named("hunger")];
        pools.map(|pool| pool.scoring_from(SUCCESS)).into()
    }

    fn step(&self, tally: &mut Tally, pool: usize, face: i64) -> Option<usize> {
        let pairs = face == 10 && tally.unpaired_ten;
        tally.successes += i64::from(face >= SUCCESS) + 2 * i64::from(pairs);
        tally.unpaired_ten ^= face == 10;
        tally.pair |= pairs;
        tally.hunger_ten |= pool == HUNGER && face == 10;
        tally.hunger_one |= pool == HUNGER && face == 1;
        None
    }

    fn outcomes(&self) -> &'static [&'static str] {
        &["messy critical", "critical", "success", "failure", "bestial failure"]
    }

    fn verdict(&self, tally: Tally, _: i64) -> Verdict {
        let outcome = match (tally.successes >= self.difficulty, tally) {
            (true, Tally { pair: true, hunger_ten: true, .. }) => "messy critical",
            (true, Tally { pair: true, .. }) => "critical",
            (true, _) => "success",
            (false, Tally { hunger_one: true, .. }) => "bestial failure",
            (false, _) => "failure",
        };
        Verdict::new(tally.successes, outcome)
    }
}
