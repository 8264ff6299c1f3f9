//! The one way in which dice are rolled: they are drawn, stored, and only then shown.

use std::sync::Arc;

use super::{Answer, App, Caller, Error, Lane};
use crate::bot::fairness::luck;
use crate::bot::reply::{Audience, Reply};
use crate::bot::store::{
    self, Interaction, Log, LogId, Origin, Receipt, RecordOutcome, Session, Ties, Visibility,
};
use crate::bot::view::error;
use crate::bot::view::hidden::{self, Hidden, Secrecy};
use crate::bot::view::roll::{self as view, Follows, Rarity, Shown};
use crate::bot::view::session::not_covered;
use crate::dice::cost::Cost;
use crate::dice::odds::{Budget, Odds};
use crate::dice::roll::ChaCha;
use crate::dice::script::{Formula, Rolled, Script};

/// How often a roll is made anew because a game session started or ended under it.
const ATTEMPTS: usize = 3;

/// All that decides how a script is logged.
#[derive(Debug, Clone, Default)]
pub(super) struct Occasion {
    pub visibility: Visibility,
    pub ties: Ties,
    pub parent: Option<Parent>,
}

/// What a follow-up takes over from the roll that it follows.
#[derive(Debug, Clone)]
pub(super) struct Parent {
    pub follows: Follows,
    pub gm: Option<u64>,
    pub character: Option<String>,
}

/// What became of a request to roll.
pub(super) enum Recording {
    Made(Box<Made>),
    /// This interaction was delivered and rolled before.
    Repeated,
    /// What it claims has been rolled by another.
    Claimed,
}

/// Dice that are in the log, and have not been shown.
pub(super) struct Made {
    script: Arc<Script>,
    rolls: Vec<Rolled>,
    rarity: Option<Rarity>,
    receipt: Receipt,
    occasion: Occasion,
    hidden: Option<Hidden>,
    is_in_restored_session: bool,
}

/// A roll that is safely in the log, and the messages that show it.
pub struct RollReply {
    pub rolls: Vec<Rolled>,
    pub reply: Reply,
    pub follow_ups: Vec<Reply>,
}

impl From<Option<RollReply>> for Answer {
    fn from(rolled: Option<RollReply>) -> Self {
        rolled.map_or(Self::Nothing, |rolled| Self::Reply(rolled.reply, rolled.follow_ups))
    }
}

impl App {
    /// Rolls `script` and stores it in the caller's log, which was read a moment ago.
    pub(super) async fn record(
        &self,
        Log { id: log, mut session, .. }: Log,
        caller: &Caller,
        script: Script,
        occasion: Occasion,
    ) -> Result<Recording, Error> {
        let (script, origin) = (Arc::new(script), caller.origin());
        let name = Some(caller.name.clone());
        for _ in 0..ATTEMPTS {
            let hidden = secrecy(caller, &occasion, session.as_ref())?;
            let (app, dice, open, how) =
                (self.clone(), Arc::clone(&script), session.clone(), occasion.clone());
            let draw = move || app.draw_dice(origin, log, &dice, &how, open.as_ref());
            let (interaction, rolls, rarity) =
                self.queue.run(Lane::Dice, origin.user, Cost::ROLLING, draw).await??;
            let interaction = Interaction { name: name.clone(), ..interaction };
            match self.store.record(interaction, session.as_ref()).await? {
                RecordOutcome::Stored(receipt) => {
                    let is_in_restored_session = session.is_some_and(|session| session.restored);
                    let made = Made {
                        script,
                        rolls,
                        rarity,
                        receipt,
                        occasion,
                        hidden,
                        is_in_restored_session,
                    };
                    return Ok(Recording::Made(made.into()));
                }
                RecordOutcome::Duplicate => return Ok(Recording::Repeated),
                RecordOutcome::Claimed => return Ok(Recording::Claimed),
                RecordOutcome::SessionChanged => session = self.store.open_session(log).await?,
            }
        }
        Err(store::Error::TimedOut.into())
    }

    /// Words a roll that the caller has just `made`.
    pub(super) async fn show(&self, caller: &Caller, made: Box<Made>) -> Result<RollReply, Error> {
        let (id, presser) = (caller.interaction, caller.pressed.map(|_| caller.user));
        let public = made.occasion.visibility == Visibility::Public;
        let audience = if public { Audience::Everyone } else { Audience::Caller };
        let language = self.language(caller, audience);
        let show = move || {
            let Made { script, rolls, rarity, receipt, occasion, hidden, is_in_restored_session } =
                *made;
            let shown = Shown {
                rarity,
                roller: presser.filter(|_| public),
                character: receipt.character.as_deref(),
                follows: occasion.parent.as_ref().map(|parent| &parent.follows),
                number: receipt.first_number,
                head: receipt.head,
                ..Shown::of(&script, &rolls)
            };
            let reply =
                || view::with_follow_ups(view::reply(shown, id, audience, language), shown, id);
            let (reply, follow_ups) = match hidden {
                None if public && is_in_restored_session => {
                    (reply().footer(not_covered()), Vec::new())
                }
                None => (reply(), Vec::new()),
                Some(roll) => (hidden::acknowledge(&roll, reply), vec![hidden::stub(&roll)]),
            };
            RollReply { rolls, reply: Reply { is_logged: public, ..reply }, follow_ups }
        };
        self.queue.run(Lane::Dice, caller.user, Cost::FREE, show).await
    }

    /// Rolls `script`, and charges the roller for the room that it will take.
    fn draw_dice(
        &self,
        origin: Origin,
        log: LogId,
        script: &Script,
        Occasion { visibility, ties, parent }: &Occasion,
        session: Option<&Session>,
    ) -> Result<(Interaction, Vec<Rolled>, Option<Rarity>), Error> {
        // The seed is published in the end, so it must never key a roll that is not public.
        let covered = session.filter(|_| *visibility == Visibility::Public);
        let mut faces = covered
            .and_then(|session| session.faces(origin.interaction))
            .map_or_else(ChaCha::from_entropy, Ok)?;
        let rolls = script.roll(&mut faces).map_err(|e| error::reply(&e, ""))?;

        let (mut records, mut rarity, mut rest) =
            (Vec::with_capacity(rolls.len()), None, &rolls[..]);
        for (part, label) in script.parts.iter().zip(script.labels()) {
            let own = rest.split_off(..part.repeats).unwrap_or_default();
            self.with_instant_odds(&part.formula, |odds| {
                rarity = odds.and_then(|odds| Rarity::of(script, &rolls, odds));
                records.extend(own.iter().map(|roll| store::Roll {
                    expression: part.formula.to_string(),
                    label: label.clone(),
                    call: part.call.clone(),
                    character: parent.as_ref().and_then(|parent| parent.character.clone()),
                    parent: parent.as_ref().and_then(|parent| parent.follows.number),
                    total: roll.total,
                    success: roll.success,
                    outcome: roll.outcome_name().map(str::to_owned),
                    draws: roll.draws.clone(),
                    luck: odds.and_then(|odds| luck::score(odds, roll.total)),
                }));
            });
        }
        // Its reply will try the push, to put a chance on the button.
        let may_be_pushed = rolls.len() == 1 && rolls[0].plan.push.is_some();
        let offer = if may_be_pushed { Cost::READING + Cost::INSTANT_ODDS } else { Cost::FREE };
        let (time, script, visibility, ties) =
            (store::now(), script.to_string(), *visibility, *ties);
        let interaction =
            Interaction { origin, log, name: None, time, visibility, script, rolls: records, ties };
        self.limits.settle(origin.user, interaction.cost(session.is_some()) + offer)?;
        Ok((interaction, rolls, rarity))
    }

    /// Hands `work` the odds of `formula`, if its total means something and they are cheap.
    fn with_instant_odds(&self, formula: &Formula, work: impl FnOnce(Option<&Odds>)) {
        match formula.parent() {
            _ if !formula.plan().has_telling_total() => work(None),
            // They depend on the dice that it holds, so no other roll would find them in the cache.
            Some(_) => work(formula.solve(Budget::INSTANT).ok().as_ref().map(|it| &it.odds)),
            None => work(self.cache.instant(formula).as_ref().map(|it| it.odds())),
        }
    }
}

/// Who may view a `gm` or `blind` roll. Without a GM there can be none, and a follow-up must not show
/// its held dice to a new one.
fn secrecy(
    caller: &Caller,
    occasion: &Occasion,
    session: Option<&Session>,
) -> Result<Option<Hidden>, Error> {
    let secrecy = match occasion.visibility {
        Visibility::Public | Visibility::Private => return Ok(None),
        Visibility::Gm => Secrecy::Gm,
        Visibility::Blind => Secrecy::Blind,
    };
    let gm = session.and_then(|session| session.gm);
    if occasion.parent.as_ref().is_some_and(|parent| gm.is_none() || parent.gm != gm) {
        return Err(hidden::other_gm().into());
    }
    let gm = gm.ok_or_else(hidden::needs_session)?;
    Ok(Some(Hidden { interaction: caller.interaction, roller: caller.user, gm, secrecy }))
}
