//! Rebuilds a roll from the log, for its buttons.

use crate::bot::reply::{Audience, Reply};
use crate::bot::store::Stored;
use crate::bot::view::roll::{self as view, Percentile, Shown, unreadable};
use crate::dice::roll::Replayed;
use crate::dice::script::{self, Script};

/// The reply to a hidden roll, replayed from its stored draws.
pub fn reply(stored: &Stored) -> Result<Reply, Reply> {
    let interaction = &stored.interaction;
    let script = script_of(stored)?;
    let draws = interaction.rolls.iter().flat_map(|roll| roll.draws.iter().copied());
    let rolls = script.roll(&mut Replayed(draws)).map_err(|_| unreadable())?;
    if !rolls
        .iter()
        .map(|r| (r.total, &r.draws))
        .eq(interaction.rolls.iter().map(|r| (r.total, &r.draws)))
    {
        return Err(unreadable());
    }
    let percentiles = &Percentile::all(&script, &rolls);
    let shown = Shown {
        script: &script,
        rolls: &rolls,
        percentiles,
        roller: None,
        number: stored.first_number,
        head: None,
    };
    Ok(view::reply(shown, interaction.origin.interaction, Audience::Caller))
}

/// The script of a stored roll, with its labels and the macros that it came from.
pub fn script_of(stored: &Stored) -> Result<Script, Reply> {
    let mut script = script::replay(&stored.interaction.script).map_err(|_| unreadable())?;
    let (mut rolls, mut labels) = (stored.interaction.rolls.iter(), Vec::new());
    for part in &mut script.parts {
        let roll = rolls.nth(part.repeats - 1);
        part.call = roll.and_then(|roll| roll.call.clone());
        labels.push(roll.and_then(|roll| roll.label.clone()));
    }
    Ok(script.with_labels(labels))
}
