//! What a roll's reply has to do with follow-ups: the buttons that make one, and the line that says
//! that it is one.

use super::Shown;
use crate::bot::reply::{Action, Button, FollowAction, Reply, Style};
use crate::bot::text::{Text, clip, numeral, quoted, say};
use crate::bot::view::phrases::DOT;
use crate::dice::notation::Limit;
use crate::dice::odds::Chance;
use crate::dice::script::Landed;

/// More held dice than this are counted, not listed.
const LISTED: usize = 20;
/// The most that their faces, or a game's word for a push, may take.
const HELD: usize = 160;
const TITLE: usize = 40;

/// How a follow-up came about.
#[derive(Debug, Clone)]
pub struct Follows {
    pub deed: Deed,
    /// That of the roll that it follows, if that is public.
    pub number: Option<u64>,
}

/// What a follow-up did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Reroll,
    Advantage,
    Disadvantage,
    Addition,
    Push,
    /// The log keeps only the dice that were held.
    Unknown,
}

/// `reply` with Change, and with any push that the rule allows.
pub fn with_follow_ups(mut reply: Reply, shown: Shown<'_>, interaction: u64) -> Reply {
    let is_small = |draws: usize| (1..=Limit::Followed.max()).contains(&draws);
    if shown.follows.is_some() || shown.rolls.iter().any(|roll| is_small(roll.draws.len())) {
        reply = reply.button(
            say!("button-change"),
            Action::Follow(FollowAction::Open(interaction)),
            Style::Plain,
        );
    }
    let landed = shown.rolls.iter().all(|roll| roll.plan.push.is_some()).then(|| shown.landed());
    reply.buttons.extend(landed.flatten().and_then(|landed| push_button(&landed, interaction, 0)));
    reply
}

/// `Push · 52%`, with the chance of a success once the push is made.
pub fn push_button(landed: &Landed, interaction: u64, position: usize) -> Option<Button> {
    let offer = landed.push_offer()?;
    let chance = offer.chance.as_ref().map(whole_percent);
    let is_needless = offer.chance.is_some_and(|chance| chance.is_certain());
    let title =
        offer.title.as_deref().map_or_else(|| say!("button-push"), |it| clip(it, TITLE).into());
    let label = Text::join([title].into_iter().chain(chance), DOT);
    Some(Button {
        label,
        action: Action::Follow(FollowAction::Push(interaction, position)),
        style: if is_needless { Style::Plain } else { Style::Primary },
    })
}

/// 0% and 100% only where they are true.
fn whole_percent(chance: &Chance) -> Text {
    let whole = match (chance.probability() * 100.0).round() {
        ..1.0 if !chance.is_impossible() => "<1%".into(),
        100.0.. if !chance.is_certain() => ">99%".into(),
        percent => format!("{percent}%"),
    };
    numeral(whole).into()
}

impl Shown<'_> {
    fn landed(self) -> Option<Landed> {
        let [roll] = self.rolls else { return None };
        Landed::new(&self.script.parts[0].formula, &roll.draws)
    }

    /// `Pushed #12 · held 6, 6`.
    pub(super) fn follow_line(self) -> Option<Text> {
        let (Follows { deed, number }, landed) = (self.follows?, self.landed()?);
        let title = landed.rolled.plan.push.as_ref().and_then(|push| push.title.as_deref());
        let roll =
            number.map_or_else(|| say!("follow-hidden-roll"), |number| format!("#{number}").into());
        let deed = match (deed, title) {
            (Deed::Reroll, _) => say!("follow-reroll", roll),
            (Deed::Advantage, _) => say!("follow-advantage", roll),
            (Deed::Disadvantage, _) => say!("follow-disadvantage", roll),
            (Deed::Addition, _) => say!("follow-addition", roll),
            (Deed::Push, None) => say!("follow-push", roll),
            (Deed::Push, Some(title)) => {
                say!("follow-own-push", title = quoted(clip(title, TITLE)), roll)
            }
            (Deed::Unknown, _) => say!("follow-unknown", roll),
        };
        let dice = landed.in_words().into_iter().zip(&landed.dice).filter(|(_, die)| die.is_held);
        let held = Vec::from_iter(dice.map(|(die, _)| die.faces.join("+")));
        let dice = match held.len() {
            0 => return Some(deed),
            1..=LISTED => quoted(clip(&held.join(", "), HELD)),
            count => say!("count-dice", count),
        };
        Some(deed.then(DOT).then(say!("follow-held", dice)))
    }
}
