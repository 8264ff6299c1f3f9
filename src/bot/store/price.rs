//! What storing something costs: at least the bytes by which it grows a SQLite file, with its
//! indexes and half-empty pages. Every counter is priced as if it were new.

use std::collections::BTreeMap;

use super::counters::{bins, is_counted};
use super::{Interaction, NAME_LIMIT, Visibility};
use crate::dice::cost::Cost;

/// Any row with a few indexes, apart from its texts.
const ROW: usize = 400;
/// The rows of a log, a player, their name and a link in a chain, which an interaction may add.
const RELATED_ROWS: usize = 700;
const FACE: usize = 90;
const TOTAL: usize = 130;
const DIE_SIZE: usize = 70;
const PAGE: usize = 4096;

/// One row that holds this many bytes of text, such as a macro or a button's state.
pub fn kept(text: usize) -> Cost {
    // A long row can leave the rest of its last page empty.
    Cost::stored(ROW + text + text.min(PAGE))
}

impl Interaction {
    /// The cost of recording it. Which faces came up makes no difference.
    pub fn cost(&self, is_in_session: bool) -> Cost {
        let (mut cost, mut draws, mut sizes) = (kept(self.script.len()), BTreeMap::new(), 0);
        for roll in &self.rolls {
            let mut text = roll.expression.len()
                + [&roll.label, &roll.call, &roll.outcome]
                    .into_iter()
                    .flatten()
                    .map(String::len)
                    .sum::<usize>();
            for draw in &roll.draws {
                // `[sides,face],`
                text += 2 * (draw.sides.ilog10() as usize + 1) + 4;
                *draws.entry(draw.sides).or_insert(0) += 1;
            }
            sizes += roll.die_sizes().len();
            // The store adds the name of any character, in letters of up to four bytes. The index of
            // texts has that again, with the label and the call.
            let searched = [&roll.label, &roll.call].into_iter().flatten().map(String::len);
            cost = cost + kept(text) + Cost::stored(2 * 4 * NAME_LIMIT + searched.sum::<usize>());
        }
        if self.visibility != Visibility::Public {
            return cost;
        }
        let counted = draws.into_iter().filter(|&(sides, _)| is_counted(sides));
        let faces: usize = counted.map(|(sides, draws)| bins(sides).min(draws)).sum();
        let counters = (faces * FACE + self.rolls.len() * TOTAL) * (1 + usize::from(is_in_session));
        cost + Cost::stored(RELATED_ROWS + sizes * DIE_SIZE + counters)
    }
}
