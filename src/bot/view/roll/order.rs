//! The order in which a `sorted` roll is shown. The log keeps the order of the draws.

use std::cmp::Reverse;

use super::Shown;
use crate::dice::roll::Trace;
use crate::dice::script::{Rolled, Script};

impl Shown<'_> {
    /// Runs `show` on this roll, with its dice and rolls from the highest if it asks for that.
    pub(super) fn in_order<T>(self, show: impl FnOnce(Shown<'_>) -> T) -> T {
        if !self.script.style.is_sorted {
            return show(self);
        }
        let mut all = self.rolls.iter().cloned().map(sorted_dice);
        let mut parts = Vec::new();
        for part in &self.script.parts {
            let mut rolls: Vec<_> = all.by_ref().take(part.repeats).collect();
            rolls.sort_by_key(|roll| Reverse(roll.total));
            parts.push((part.clone(), rolls));
        }
        parts.sort_by_key(|(_, rolls)| Reverse(rolls.first().map(|roll| roll.total)));
        let (parts, rolls): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        let script = &Script { parts, ..self.script.clone() };
        show(Shown { script, rolls: &rolls.concat(), ..self })
    }
}

fn sorted_dice(mut roll: Rolled) -> Rolled {
    let played = &mut roll.played;
    played
        .names
        .iter_mut()
        .chain([&mut played.total])
        .chain(&mut played.target)
        .for_each(Trace::sort);
    roll
}
