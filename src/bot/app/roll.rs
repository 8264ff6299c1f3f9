//! `/roll`, and the Roll again button.

use super::question::PendingCommand;
use super::record::{Occasion, Recording, RollReply};
use super::{Answer, App, Caller, Error, Lane, replay};
use crate::bot::store::{Log, Stored, Visibility};
use crate::bot::view::{error, hidden, roll as view};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{self, clean_label};
use crate::dice::script::{Addition, Reader, Script, is_addition};

/// The options of `/roll`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RollRequest {
    pub dice: String,
    pub label: Option<String>,
    pub visibility: Visibility,
}

/// What `/roll` was given.
pub(super) enum Typed {
    Dice(Script),
    /// `last+1d8`.
    Addition(Addition),
}

impl Typed {
    pub fn read(
        reader: &Reader<'_>,
        text: &str,
        paid: &Allowance,
    ) -> Result<Self, notation::Error> {
        match is_addition(text, reader.macros) {
            true => reader.read_addition(text, paid).map(Self::Addition),
            false => reader.read_within(text, paid).map(Self::Dice),
        }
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
        let (typed, log) = tokio::join!(
            self.read_with(caller, &dice, pending, Typed::read),
            self.store.log_at(caller.origin())
        );
        match typed? {
            Typed::Dice(script) => {
                let script = script.titled(label.as_deref());
                Ok(self.roll_into(log?, caller, script, visibility).await?.into())
            }
            Typed::Addition(Addition(terms)) => {
                let addition = Addition(terms.titled(label.as_deref()));
                self.add_to_last(log?, caller, addition, visibility).await
            }
        }
    }

    /// Rolls the dice of an earlier roll as the presser's own, with the same visibility.
    pub(super) async fn roll_again(
        &self,
        caller: &Caller,
        interaction: u64,
    ) -> Result<Answer, Error> {
        let (pressed, log) = tokio::join!(
            self.pressed_roll(caller, interaction),
            self.store.log_at(caller.origin())
        );
        let (stored, script) = pressed?;
        Ok(self.roll_into(log?, caller, script, stored.interaction.visibility).await?.into())
    }

    /// The roll that a button stands under and its script, provided that the presser may use its
    /// buttons. For a follow-up, the script is the one roll that its chain began with.
    pub(super) async fn pressed_roll(
        &self,
        caller: &Caller,
        interaction: u64,
    ) -> Result<(Stored, Script), Error> {
        let stored = self.stored(caller, interaction).await?;
        let insider =
            [Some(stored.interaction.origin.user), stored.gm].contains(&Some(caller.user));
        if stored.interaction.visibility != Visibility::Public && !insider {
            return Err(view::not_yours().into());
        }
        let first = match stored.interaction.ties.first {
            Some(first) => Some((self.stored(caller, first.interaction).await?, first.position)),
            None => None,
        };
        let read = move || {
            let script = match first {
                Some((first, position)) => replay::one_of(&first, position),
                None => replay::script_of(&stored),
            };
            script.map(|script| (stored, script))
        };
        Ok(self.queue.run(Lane::Dice, caller.user, Cost::READING, read).await??)
    }

    /// An interaction of the caller's channel or log, whatever its visibility.
    pub(super) async fn stored(&self, caller: &Caller, interaction: u64) -> Result<Stored, Error> {
        Ok(self.store.interaction(caller.origin(), interaction).await?.ok_or_else(hidden::gone)?)
    }

    /// Rolls `script` and stores it. `None` if this interaction was delivered and rolled before.
    pub(super) async fn roll_and_record(
        &self,
        caller: &Caller,
        script: Script,
        visibility: Visibility,
    ) -> Result<Option<RollReply>, Error> {
        let log = self.store.log_at(caller.origin()).await?;
        self.roll_into(log, caller, script, visibility).await
    }

    /// As [`Self::roll_and_record`], given the caller's `log` as it was a moment ago.
    async fn roll_into(
        &self,
        log: Log,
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
        let occasion = Occasion { visibility, ..Occasion::default() };
        match self.record(log, caller, script, occasion).await? {
            Recording::Made(made) => self.show(caller, made).await.map(Some),
            Recording::Repeated | Recording::Claimed => Ok(None),
        }
    }
}
