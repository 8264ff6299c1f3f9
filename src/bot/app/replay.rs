//! Rebuilds a roll from the log, for its buttons.

use crate::bot::language::Language;
use crate::bot::reply::{Audience, Reply};
use crate::bot::store::{Stored, Visibility};
use crate::bot::view::roll::{self as view, Deed, Follows, Rarity, Shown, unreadable};
use crate::dice::roll::Replayed;
use crate::dice::script::{self, Landed, Script};

/// The private reply to a roll, replayed from its stored draws.
pub fn reply(stored: &Stored, language: Language) -> Result<Reply, Reply> {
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
    let (id, roll) = (interaction.origin.interaction, &interaction.rolls[0]);
    let follows =
        interaction.ties.first.map(|_| Follows { deed: Deed::Unknown, number: roll.parent });
    let shown = Shown {
        rarity: Rarity::solved(&script, &rolls),
        character: roll.character.as_deref(),
        follows: follows.as_ref(),
        number: stored.first_number,
        ..Shown::of(&script, &rolls)
    };
    let reply = view::reply(shown, id, Audience::Caller, language);
    Ok(match interaction.visibility {
        Visibility::Blind => reply,
        _ => view::with_follow_ups(reply, shown, id),
    })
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

/// The script of just the roll at this `position`.
pub fn one_of(stored: &Stored, position: usize) -> Result<Script, Reply> {
    let roll = stored.interaction.rolls.get(position).ok_or_else(unreadable)?;
    let formula =
        script::replay(&roll.expression).map_err(|_| unreadable())?.parts.remove(0).formula;
    // The `3x` of `3x axe` is about the other rolls.
    let is_repeats = |word: &str| word.strip_suffix('x').is_some_and(|it| it.parse::<u8>().is_ok());
    let call = roll.call.as_deref().map(|call| match call.split_once(' ') {
        Some((first, rest)) if is_repeats(first) => rest.to_owned(),
        _ => call.to_owned(),
    });
    Ok(Script::lone(formula, roll.label.clone(), call))
}

/// As [`one_of`], with its dice as they landed.
pub fn landed(stored: &Stored, position: usize) -> Result<(Script, Landed), Reply> {
    let (script, roll) = (one_of(stored, position)?, &stored.interaction.rolls[position]);
    let landed = Landed::new(&script.parts[0].formula, &roll.draws);
    Ok((script, landed.filter(|it| it.rolled.total == roll.total).ok_or_else(unreadable)?))
}
