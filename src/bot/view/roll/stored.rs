//! A roll read back from the log, for its buttons.

use super::{Percentile, Shown, reply};
use crate::bot::reply::{Audience, Reply};
use crate::bot::store::Stored;
use crate::dice::roll::Replayed;
use crate::dice::script::{self, Script};

/// A hidden roll again, replayed from its stored draws.
pub fn stored(stored: &Stored) -> Result<Reply, Reply> {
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
    Ok(reply(shown, interaction.origin.interaction, Audience::Caller))
}

/// The script of a stored roll, with its labels.
pub fn script_of(stored: &Stored) -> Result<Script, Reply> {
    let script = script::replay(&stored.interaction.script).map_err(|_| unreadable())?;
    let mut rolls = stored.interaction.rolls.iter();
    let labels: Vec<_> =
        script.parts.iter().map(|part| rolls.nth(part.repeats - 1)?.label.clone()).collect();
    Ok(script.with_labels(labels))
}

fn unreadable() -> Reply {
    Reply::private("I cannot read that roll back from the log. Tell the bot's host.")
}

/// Refuses a button under a roll that the presser may not see.
pub fn not_yours() -> Reply {
    Reply::private("That roll is hidden from you, so its buttons are too.")
}
