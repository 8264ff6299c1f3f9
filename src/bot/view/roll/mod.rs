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
pub use lines::result;
pub use names::dice;
pub use notes::{noted, notes, totals_that_pass};
pub use rarity::Rarity;

use super::phrases::{DOT, titled};
use crate::bot::fairness::proof::Hash;
use crate::bot::language::Language;
use crate::bot::reply::{Action, Audience, MESSAGE, OddsAction, Reply, RollAction, Style};
use crate::bot::text::{Text, clip, code, mention, quoted, say};
use crate::dice::notation::CHANGED;
use crate::dice::script::{Rolled, Script};
use lines::{Detail, breakdown, gist, part_lines, rule_lines, shortened, subtotals};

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
pub fn reply(shown: Shown<'_>, interaction: u64, audience: Audience, language: Language) -> Reply {
    let crowded = shown.rolls.len() > FEW
        && shown.rolls.iter().map(|r| r.draws.len()).sum::<usize>() > MANY_DICE;
    let is_brief = crowded || shown.script.style.is_brief;
    let details = &[Detail::Dice, Detail::Totals][usize::from(is_brief)..];
    let words = shown.in_order(|shown| {
        let mut attempts = details.iter().map(|&detail| shown.words(detail));
        let fitting = attempts.find(|reply| reply.weight(language) + RESERVED <= MESSAGE);
        fitting.unwrap_or_else(|| shown.in_file(language))
    });
    let again = Action::Roll(RollAction::Again(interaction));
    let reply = Reply { audience, ..words }.button(say!("button-roll-again"), again, Style::Plain);
    match shown.follows {
        None => reply.button(
            say!("button-odds"),
            Action::Odds(OddsAction::OfRoll(interaction)),
            Style::Plain,
        ),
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
    Reply::private(say!("roll-cannot-reach-gm"))
}

/// A stored roll does not replay to what the log says.
pub fn unreadable() -> Reply {
    Reply::private(say!("roll-unreadable"))
}

/// Refuses a button under a roll that the presser may not see.
pub fn not_yours() -> Reply {
    Reply::private(say!("roll-not-yours"))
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
                *first = titled(words, std::mem::take(first));
            }
            (Some(words), _) => lines.insert(0, words),
        }
        let reply = reply.lines(lines).lines(self.follow_line());
        let typed = rule.filter(|_| self.script.parts[0].rule_call().is_none());
        let text = typed.map(|roll| code(shortened(roll, &roll.expression)));
        self.with_small_print(notes(text.into_iter().fold(reply, Reply::footer), self.script))
    }

    fn in_file(self, language: Language) -> Reply {
        let file = Self { roller: None, ..self }.words(Detail::Dice).as_file("roll", language);
        let too_long = say!("roll-too-long");
        let reply = Reply::to(Audience::Everyone)
            .headline(self.headline())
            .lines(self.introduction().into_iter().chain([too_long]).reduce(titled))
            .lines(self.follow_line())
            .file(file);
        self.with_small_print(reply)
    }

    fn headline(self) -> Text {
        let words = match self.rolls {
            [roll] => Text::join(result(roll), DOT),
            rolls if rolls.len() <= FEW => Text::join(rolls.iter().map(gist), DOT),
            rolls => say!("count-rolls", count = rolls.len()),
        };
        words.clipped(HEADLINE)
    }

    /// Who rolled, which macros, and why.
    fn introduction(self) -> Option<Text> {
        let who = self.roller.map(mention).into_iter().chain(self.character.map(quoted));
        let who = who.reduce(|player, character| say!("as-character", player, character));
        let label = self.script.label().map(quoted);
        // Among several rolls, a rule's own line has its call.
        let parts = self.script.parts.iter();
        let parts = parts.filter(|it| self.rolls.len() == 1 || it.rule_call().is_none());
        let mut calls = Vec::from_iter(parts.flat_map(|part| &part.call));
        calls.dedup();
        let calls = calls.into_iter().map(|call| code(clip(call.trim_end_matches(CHANGED), CALL)));
        Text::join(who.into_iter().chain(calls).chain(label), DOT).if_any()
    }

    /// Adds the small print.
    fn with_small_print(self, reply: Reply) -> Reply {
        let mut items = Vec::from_iter(self.number.map(|first| match self.rolls.len() as u64 {
            1 => format!("#{first}").into(),
            rolls => {
                say!("from-to", from = format!("#{first}"), to = format!("#{}", first + rolls - 1))
            }
        }));
        items.extend(self.rarity.map(Rarity::words));
        items.extend(self.head.map(|head| say!("roll-proof", digits = hex::encode(&head[..4]))));
        if items.is_empty() { reply } else { reply.footer(Text::join(items, DOT)) }
    }
}
