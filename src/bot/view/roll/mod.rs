//! A roll as the table sees it: the total, the dice, and one line of small print.

mod dice;
mod follow;
mod game;
mod lines;
mod names;
mod notes;
mod order;
mod rarity;
#[cfg(test)]
mod tests;
mod throws;

pub use follow::{Deed, Follows, push_button, with_follow_ups};
pub use game::is_nameless;
pub use lines::{result, test_word};
pub use names::dice;
pub use notes::{noted, notes, totals_that_pass};
pub use rarity::Rarity;

use super::clip::clip;
use super::number::count;
use super::phrases::DOT;
use crate::bot::fairness::proof::Hash;
use crate::bot::reply::{
    Action, Audience, Block, File, MESSAGE, OddsAction, Piece, Reply, RollAction, Style, Text,
};
use crate::dice::notation::CHANGED;
use crate::dice::script::{Rolled, Script};
use lines::{Detail, breakdown, gist, part_lines, rule_lines, shortened, subtotals};

const TOO_LONG: &str = "Too long to show here. The file has all of it.";
/// More rolls than this are counted in the headline, not listed.
const FEW: usize = 10;
/// More than [`FEW`] rolls show their dice only if there are at most this many.
const MANY_DICE: usize = 100;
/// Room for ten totals of any size. Only a user's own words can need more.
const HEADLINE: usize = 400;
/// The most of a macro's call that is shown.
const CALL: usize = 60;
/// What a hidden roll's introduction may add.
const RESERVED: usize = 120;

/// A finished roll, with what is known about it.
#[derive(Debug, Clone, Copy)]
pub struct Shown<'a> {
    pub script: &'a Script,
    pub rolls: &'a [Rolled],
    pub rarity: Option<Rarity>,
    /// Named when a button made the roll, since Discord then does not say who pressed it.
    pub roller: Option<u64>,
    pub character: Option<&'a str>,
    pub follows: Option<&'a Follows>,
    /// The first roll's number in the channel's log.
    pub number: Option<u64>,
    /// The game session's head after this roll.
    pub head: Option<Hash>,
}

/// The roll in a chat message, with its buttons. What cannot fit goes into a file.
pub fn reply(shown: Shown<'_>, interaction: u64, audience: Audience) -> Reply {
    let crowded = shown.rolls.len() > FEW
        && shown.rolls.iter().map(|r| r.draws.len()).sum::<usize>() > MANY_DICE;
    let is_brief = crowded || shown.script.style.is_brief;
    let details = &[Detail::Dice, Detail::Totals][usize::from(is_brief)..];
    let words = shown.in_order(|shown| {
        let mut attempts = details.iter().map(|&detail| shown.words(detail));
        let fitting = attempts.find(|reply| reply.weight() + RESERVED <= MESSAGE);
        fitting.unwrap_or_else(|| shown.in_file())
    });
    let again = Action::Roll(RollAction::Again(interaction));
    let reply = Reply { audience, ..words }.button("Roll again", again, Style::Plain);
    match shown.follows {
        None => reply.button("Odds", Action::Odds(OddsAction::OfRoll(interaction)), Style::Plain),
        Some(_) => reply,
    }
}

/// The roll where there is no limit on length.
pub fn in_full(shown: Shown<'_>) -> Reply {
    let detail = if shown.script.style.is_brief { Detail::Totals } else { Detail::Dice };
    shown.in_order(|shown| shown.words(detail))
}

/// Refuses a `gm` or `blind` roll where nothing that the bot says can be public.
pub fn cannot_reach_gm() -> Reply {
    Reply::private(Text::with_code(
        "Nothing was rolled: Discord shows my replies here to you alone, so the GM could not view it. Roll with visibility `private`, or ask for the Use External Apps permission.",
    ))
}

/// A stored roll does not replay to what the log says.
pub fn unreadable() -> Reply {
    Reply::private("I cannot read that roll back from the log. Tell the bot's host.")
}

/// Refuses a button under a roll that the presser may not see.
pub fn not_yours() -> Reply {
    Reply::private("That roll is hidden from you, so its buttons are too.")
}

impl<'a> Shown<'a> {
    /// A roll about which nothing else is known.
    pub fn of(script: &'a Script, rolls: &'a [Rolled]) -> Self {
        let (rarity, roller, character, follows, number, head) = Default::default();
        Self { script, rolls, rarity, roller, character, follows, number, head }
    }

    fn words(self, detail: Detail) -> Reply {
        let reply = Reply::to(Audience::Everyone).headline(self.headline());
        let mut lines = Vec::new();
        let rule = if let [roll] = self.rolls {
            Some(roll).filter(|roll| roll.plan.is_own_rule())
        } else {
            None
        };
        if let [roll] = self.rolls {
            lines = match game::lines(roll).filter(|_| detail == Detail::Dice) {
                _ if rule.is_some() => rule_lines(roll, detail),
                Some(dice) => {
                    [vec![breakdown(roll, &roll.expression, Detail::Totals)], dice].concat()
                }
                None => vec![breakdown(roll, &roll.expression, detail)],
            };
            lines.extend(subtotals(roll));
        } else {
            let mut rolls = self.rolls;
            for part in &self.script.parts {
                lines.extend(part_lines(
                    part,
                    rolls.split_off(..part.repeats).unwrap_or_default(),
                    detail,
                ));
            }
        }
        match (self.introduction(), &mut lines[..]) {
            (None, _) => {}
            (Some(words), [first, ..]) if self.script.parts.len() == 1 && rule.is_none() => {
                *first = words.plain(": ").then(std::mem::take(first));
            }
            (Some(words), _) => lines.insert(0, words),
        }
        let reply = reply.lines(lines).lines(self.follow_line());
        let typed = rule.filter(|_| self.script.parts[0].rule_call().is_none());
        let text = typed.map(|roll| Text::new().code(shortened(roll, &roll.expression)));
        self.with_small_print(notes(text.into_iter().fold(reply, Reply::footer), self.script))
    }

    fn in_file(self) -> Reply {
        let line = |block: &Block| flattened(block) + "\n";
        let text: String =
            Self { roller: None, ..self }.words(Detail::Dice).blocks.iter().map(line).collect();
        let reply = Reply::to(Audience::Everyone)
            .headline(self.headline())
            .line(Text::join(self.introduction().into_iter().chain([TOO_LONG.into()]), ": "))
            .lines(self.follow_line())
            .file(File { name: "roll.txt".into(), alt: None, bytes: text.into_bytes() });
        self.with_small_print(reply)
    }

    fn headline(self) -> String {
        let words = match self.rolls {
            [roll] => result(roll).join(DOT),
            rolls if rolls.len() <= FEW => rolls.iter().map(gist).collect::<Vec<_>>().join(DOT),
            rolls => count(rolls.len(), "roll"),
        };
        clip(&words, HEADLINE)
    }

    /// Who rolled, which macros, and why.
    fn introduction(self) -> Option<Text> {
        let roller = self.roller.map(|user| Text::new().with(Piece::User(user)));
        let character = self.character.map(|name| Text::new().quoted(name));
        let who = Some(Text::join(roller.into_iter().chain(character), " as "))
            .filter(|it| !it.is_empty());
        let label = self.script.label().map(|label| Text::new().quoted(label));
        // Among several rolls, a rule's own line has its call.
        let parts = self.script.parts.iter();
        let parts = parts.filter(|it| self.rolls.len() == 1 || it.rule_call().is_none());
        let mut calls = Vec::from_iter(parts.flat_map(|part| &part.call));
        calls.dedup();
        let calls = calls
            .into_iter()
            .map(|call| Text::new().code(clip(call.trim_end_matches(CHANGED), CALL)));
        Some(Text::join(who.into_iter().chain(calls).chain(label), DOT))
            .filter(|text| !text.is_empty())
    }

    /// Adds the small print.
    fn with_small_print(self, reply: Reply) -> Reply {
        let mut items = Vec::from_iter(self.number.map(|first| match self.rolls.len() as u64 {
            1 => format!("#{first}"),
            rolls => format!("#{first} to #{}", first + rolls - 1),
        }));
        items.extend(self.rarity.map(Rarity::words));
        items.extend(self.head.map(|head| format!("proof {}", hex::encode(&head[..4]))));
        if items.is_empty() { reply } else { reply.footer(items.join(DOT)) }
    }
}

/// `block` for a place without styles, where a dropped die must still not look kept.
pub(super) fn flattened(block: &Block) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Struck(words) => format!("~{words}~"),
        other => Text::new().with(other.clone()).bare(),
    };
    match block {
        Block::Headline(text) | Block::Line(text) | Block::Footer(text) => {
            text.0.iter().map(piece).collect()
        }
        Block::Fixed(text) => text.clone(),
    }
}
