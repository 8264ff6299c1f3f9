//! `/roll`: draws the dice, stores them, and only then shows them.

use std::sync::Arc;

use super::question::PendingCommand;
use super::{Answer, App, Caller, Error, Lane, replay};
use crate::bot::fairness::luck;
use crate::bot::reply::{Audience, Reply};
use crate::bot::store::{
    self, Interaction, Origin, Receipt, RecordOutcome, Session, Stored, Visibility,
};
use crate::bot::view::error;
use crate::bot::view::hidden::{self, Hidden, Secrecy};
use crate::bot::view::roll::{self as view, Percentile, Shown};
use crate::bot::view::session::not_covered;
use crate::dice::cost::Cost;
use crate::dice::notation::clean_label;
use crate::dice::roll::ChaCha;
use crate::dice::script::{Rolled, Script};

/// How often a roll is made anew because a game session started or ended under it.
const ATTEMPTS: usize = 3;

/// The options of `/roll`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RollRequest {
    pub dice: String,
    pub label: Option<String>,
    pub visibility: Visibility,
}

/// A roll that is safely in the log, and the messages that show it.
pub struct RollReply {
    pub rolls: Vec<Rolled>,
    pub reply: Reply,
    pub follow_ups: Vec<Reply>,
}

/// Dice that have been drawn, and are not yet in the log.
struct Drawn {
    interaction: Interaction,
    rolls: Vec<Rolled>,
    percentiles: Vec<Option<Percentile>>,
}

impl From<Option<RollReply>> for Answer {
    fn from(rolled: Option<RollReply>) -> Self {
        rolled.map_or(Self::Nothing, |rolled| Self::Reply(rolled.reply, rolled.follow_ups))
    }
}

impl App {
    /// Rolls what was typed.
    pub async fn roll(&self, caller: &Caller, request: RollRequest) -> Result<Answer, Error> {
        let RollRequest { dice, label, visibility } = request;
        let label =
            clean_label(&label.unwrap_or_default(), None).map_err(|e| error::reply(&e, ""))?;
        let pending = PendingCommand::Roll { label: label.clone(), visibility };
        // Side by side, these two take one trip to the database.
        let (script, session) = tokio::join!(
            self.read(caller, &dice, pending),
            self.store.open_session(caller.channel)
        );
        let script = script?.titled(label.as_deref());
        Ok(self.roll_in_session(session?, caller, script, visibility).await?.into())
    }

    /// Rolls the dice of an earlier roll as the presser's own, with the same visibility.
    pub(super) async fn roll_again(
        &self,
        caller: &Caller,
        interaction: u64,
    ) -> Result<Answer, Error> {
        let (pressed, session) = tokio::join!(
            self.pressed_roll(caller, interaction),
            self.store.open_session(caller.channel)
        );
        let (stored, script) = pressed?;
        Ok(self
            .roll_in_session(session?, caller, script, stored.interaction.visibility)
            .await?
            .into())
    }

    /// The roll that a button stands under and its script, provided that the presser may use its
    /// buttons.
    pub(super) async fn pressed_roll(
        &self,
        caller: &Caller,
        interaction: u64,
    ) -> Result<(Stored, Script), Error> {
        let stored =
            self.store.interaction(caller.channel, interaction).await?.ok_or_else(hidden::gone)?;
        let insider =
            [Some(stored.interaction.origin.user), stored.gm].contains(&Some(caller.user));
        if stored.interaction.visibility != Visibility::Public && !insider {
            return Err(view::not_yours().into());
        }
        let read = move || replay::script_of(&stored).map(|script| (stored, script));
        Ok(self.queue.run(Lane::Dice, caller.user, Cost::READING, read).await??)
    }

    /// Rolls `script` and stores it. `None` if this interaction was delivered and rolled before.
    pub(super) async fn roll_and_record(
        &self,
        caller: &Caller,
        script: Script,
        visibility: Visibility,
    ) -> Result<Option<RollReply>, Error> {
        let session = self.store.open_session(caller.channel).await?;
        self.roll_in_session(session, caller, script, visibility).await
    }

    /// As [`Self::roll_and_record`], given the channel's open game `session` as it was a moment ago.
    async fn roll_in_session(
        &self,
        mut session: Option<Session>,
        caller: &Caller,
        script: Script,
        visibility: Visibility,
    ) -> Result<Option<RollReply>, Error> {
        let visibility = match visibility {
            Visibility::Public if caller.forced_private || script.style.is_private => {
                Visibility::Private
            }
            // As a private roll, a blind one would show its result to the roller.
            Visibility::Gm | Visibility::Blind if caller.forced_private => {
                return Err(view::cannot_reach_gm().into());
            }
            asked => asked,
        };
        let (script, origin) = (Arc::new(script), caller.origin());
        for _ in 0..ATTEMPTS {
            let hidden = secrecy(caller, visibility, session.as_ref())?;
            let (app, dice, open) = (self.clone(), Arc::clone(&script), session.clone());
            let draw = move || app.draw_dice(origin, &dice, visibility, open.as_ref());
            let Drawn { interaction, rolls, percentiles } =
                self.queue.run(Lane::Dice, origin.user, Cost::ROLLING, draw).await??;
            let Receipt { first_number: number, head } =
                match self.store.record(interaction, session.as_ref()).await? {
                    RecordOutcome::Stored(receipt) => receipt,
                    RecordOutcome::Duplicate => return Ok(None),
                    RecordOutcome::SessionChanged => {
                        session = self.store.open_session(caller.channel).await?;
                        continue;
                    }
                };

            let public = visibility == Visibility::Public;
            let roller = (public && caller.pressed.is_some()).then_some(caller.user);
            let is_uncovered = public && session.is_some_and(|session| session.restored);
            let show = move || {
                let shown = Shown {
                    script: &script,
                    rolls: &rolls,
                    percentiles: &percentiles,
                    roller,
                    number,
                    head,
                };
                let audience = if public { Audience::Everyone } else { Audience::Caller };
                let reply = || view::reply(shown, origin.interaction, audience);
                let (reply, follow_ups) = match hidden {
                    None if is_uncovered => (reply().footer(not_covered()), Vec::new()),
                    None => (reply(), Vec::new()),
                    Some(roll) => (hidden::acknowledge(&roll, reply), vec![hidden::stub(&roll)]),
                };
                Some(RollReply { rolls, reply, follow_ups })
            };
            return self.queue.run(Lane::Dice, origin.user, Cost::FREE, show).await;
        }
        Err(store::Error::TimedOut.into())
    }

    /// Rolls `script`, and charges the roller for the room that it will take.
    fn draw_dice(
        &self,
        origin: Origin,
        script: &Script,
        visibility: Visibility,
        session: Option<&Session>,
    ) -> Result<Drawn, Error> {
        // The seed is published in the end, so it must never key a roll that is not public.
        let covered = session.filter(|_| visibility == Visibility::Public);
        let mut faces = covered
            .and_then(|session| session.faces(origin.interaction))
            .map_or_else(ChaCha::from_entropy, Ok)?;
        let rolls = script.roll(&mut faces).map_err(|e| error::reply(&e, ""))?;
        let (records, percentiles) = self.records_and_percentiles(script, &rolls);
        let (time, script) = (store::now(), script.to_string());
        let interaction = Interaction { origin, time, visibility, script, rolls: records };
        self.limits.settle(origin.user, interaction.cost(session.is_some()))?;
        Ok(Drawn { interaction, rolls, percentiles })
    }

    /// Each roll as the log keeps it, and how high it was.
    fn records_and_percentiles(
        &self,
        script: &Script,
        mut rolls: &[Rolled],
    ) -> (Vec<store::Roll>, Vec<Option<Percentile>>) {
        let mut each_roll = Vec::with_capacity(rolls.len());
        for (part, label) in script.parts.iter().zip(script.labels()) {
            let is_ranked = part.formula.plan().has_telling_total();
            let solved = is_ranked.then(|| self.cache.instant(&part.formula)).flatten();
            let odds = solved.as_ref().map(|solved| solved.odds());
            each_roll.extend(rolls.split_off(..part.repeats).unwrap_or_default().iter().map(
                |roll| {
                    let record = store::Roll {
                        expression: roll.expression.clone(),
                        label: label.clone(),
                        call: part.call.clone(),
                        total: roll.total,
                        success: roll.success,
                        outcome: roll.outcome_name().map(str::to_owned),
                        draws: roll.draws.clone(),
                        luck: odds.and_then(|odds| luck::score(odds, roll.total)),
                    };
                    (record, odds.and_then(|odds| Percentile::of(odds, roll.total)))
                },
            ));
        }
        each_roll.into_iter().unzip()
    }
}

/// Who may view a `gm` or `blind` roll. Without a GM there can be none.
fn secrecy(
    caller: &Caller,
    visibility: Visibility,
    session: Option<&Session>,
) -> Result<Option<Hidden>, Error> {
    let secrecy = match visibility {
        Visibility::Public | Visibility::Private => return Ok(None),
        Visibility::Gm => Secrecy::Gm,
        Visibility::Blind => Secrecy::Blind,
    };
    let gm = session.and_then(|session| session.gm).ok_or_else(hidden::needs_session)?;
    Ok(Some(Hidden { interaction: caller.interaction, roller: caller.user, gm, secrecy }))
}
