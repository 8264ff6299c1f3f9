//! The rarest highs and lows of a game session, for its recap.

use crate::bot::store::Logged;
use crate::bot::text::{Text, clip, mention, one_in, quoted, say};
use crate::bot::view::history;
use crate::bot::view::phrases::{DOT, linked_number};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::odds::Budget;
use crate::dice::script::replay_within;

/// How many rolls at each end of the ranks of luck are looked at.
pub const CANDIDATES: usize = 8;

/// The rarest of each side is named if it is as rare as a 6 on a d6. The next must be as rare as a
/// natural 20.
const CHANCES: [f64; 2] = [1.0 / 6.0 + 1e-9, 0.05 + 1e-9];

/// The room for a roll's text, and for its label.
const WORDS: usize = 24;

/// A line for each, the rarest high and low first.
pub fn lines(candidates: &[Logged]) -> Vec<Text> {
    let allowance = Allowance::of(Cost::READING * 4.0);
    let tails = |logged: &Logged| {
        let script = replay_within(&logged.roll.expression, &allowance).ok()?;
        let odds = script.parts[0].formula.solve(Budget::INSTANT).ok()?.odds;
        Some([odds.at_least(logged.roll.total), odds.at_most(logged.roll.total)])
    };
    let mut rated = Vec::from_iter(candidates.iter().filter_map(|it| Some((it, tails(it)?))));
    let mut lines = Vec::new();
    for (side, title) in
        [say!("session-rare-high"), say!("session-rare-low")].into_iter().enumerate()
    {
        rated.sort_by(|a, b| a.1[side].total_cmp(&b.1[side]).then(a.0.number.cmp(&b.0.number)));
        for (place, (&(logged, tails), most)) in rated.iter().zip(CHANCES).enumerate() {
            lines.extend(
                (tails[side] <= most).then(|| (place, line(title.clone(), logged, tails[side]))),
            );
        }
    }
    lines.sort_by_key(|&(place, _)| place);
    lines.into_iter().map(|(_, line)| line).collect()
}

fn line(title: Text, logged: &Logged, chance: f64) -> Text {
    let roll = &logged.roll;
    let label = roll.label.iter().map(|label| Text::from(" ").then(quoted(clip(label, WORDS))));
    let (number, player, dice) =
        (linked_number(logged), mention(logged.user), clip(history::rolled(roll), WORDS));
    say!("session-rare-roll", total = roll.total, title, number, player, dice)
        .then(Text::join(label, ""))
        .then(DOT)
        .then(one_in(chance.max(f64::MIN_POSITIVE).log10()))
}
