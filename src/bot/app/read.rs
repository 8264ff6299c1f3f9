//! Reads a `dice` option with the caller's dialect and macros, and asks when it must.

use serde::{Deserialize, Serialize};

use super::complete::chosen_dice;
use super::history::HistoryRequest;
use super::macros::{SaveRequest, Scope};
use super::odds::OddsRequest;
use super::roll::RollRequest;
use super::simulate::SimulateRequest;
use super::{Answer, App, Caller, Error, Lane};
use crate::bot::store::{self, Visibility};
use crate::bot::view::error as view;
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{self, Dialect, Macro};
use crate::dice::script::{Purpose, Reader, Script};

/// A command without its dice: what is run again once a question has been answered.
///
/// It waits in the store, so its spelling can never change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PendingCommand {
    Roll { label: Option<String>, visibility: Visibility },
    Save { name: String, scope: Scope },
    History { player: Option<u64>, session: Option<String>, label: Option<String> },
    Odds { tries: Option<i64> },
    Stats,
    Simulate { trials: Option<i64> },
}

impl PendingCommand {
    fn purpose(&self) -> Purpose {
        match self {
            Self::Roll { .. } | Self::Save { .. } | Self::History { .. } => Purpose::Roll,
            Self::Odds { .. } => Purpose::Odds,
            Self::Stats => Purpose::Stats,
            Self::Simulate { .. } => Purpose::Simulate,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Question {
    user: u64,
    #[serde(rename = "asking")]
    pending: PendingCommand,
    offers: Vec<String>,
}

/// What one caller's words can mean in one place.
#[derive(Debug, Default)]
pub(super) struct Vocabulary {
    pub dialect: Dialect,
    /// Personal ones first.
    pub macros: Vec<Macro>,
}

impl Vocabulary {
    pub fn new(dialect: Dialect, saved: impl IntoIterator<Item = store::Macro>) -> Self {
        let usable = |store::Macro { name, text, dialect, .. }| Macro { name, text, dialect };
        Self { dialect, macros: saved.into_iter().map(usable).collect() }
    }

    pub fn reader(&self, purpose: Purpose) -> Reader<'_> {
        Reader { dialect: self.dialect, purpose, macros: &self.macros }
    }
}

impl App {
    /// The script that `text` stands for. A refusal has a button for each reading it offers.
    pub(super) async fn read(
        &self,
        caller: &Caller,
        text: &str,
        pending: PendingCommand,
    ) -> Result<Script, Error> {
        let (vocabulary, typed) = (self.vocabulary(caller).await?, text.to_owned());
        let purpose = pending.purpose();
        let read = move || {
            let (reader, allowance) = (vocabulary.reader(purpose), Allowance::of(Cost::READING));
            let text = chosen_dice(&typed, &reader, &allowance);
            reader.read_within(text, &allowance).map_err(|error| (text.to_owned(), error))
        };
        match self.queue.run(Lane::Dice, caller.user, Cost::READING, read).await? {
            Ok(script) => Ok(script),
            Err((text, error)) => Err(self.refusal(caller, &text, &error, pending).await),
        }
    }

    pub(super) async fn vocabulary(&self, caller: &Caller) -> Result<Vocabulary, Error> {
        let (settings, macros) = self.store.vocabulary(caller.user, caller.server).await?;
        Ok(Vocabulary::new(settings.dialect, macros))
    }

    pub(super) async fn refusal(
        &self,
        caller: &Caller,
        text: &str,
        error: &notation::Error,
        pending: PendingCommand,
    ) -> Error {
        let question = Question { user: caller.user, pending, offers: view::offers(error) };
        // If the offers cannot be stored, they can still be read and typed.
        if question.offers.is_empty() || self.stash(caller, &question).await.is_err() {
            return view::reply(error, text).into();
        }
        view::with_buttons(error, text, caller.interaction).into()
    }

    /// Runs the command that raised a question again, with the reading at `position`.
    pub(super) async fn choose(
        &self,
        caller: &Caller,
        interaction: u64,
        position: usize,
    ) -> Result<Answer, Error> {
        let question = self.store.stashed::<Question>(caller.channel, interaction).await?;
        let question = question
            .filter(|question| question.user == caller.user)
            .ok_or_else(view::question_gone)?;
        let dice = question.offers.get(position).cloned().ok_or_else(view::question_gone)?;
        match question.pending {
            PendingCommand::Roll { label, visibility } => {
                self.roll(caller, RollRequest { dice, label, visibility }).await
            }
            PendingCommand::History { player, session, label } => {
                self.history(caller, HistoryRequest { dice: Some(dice), player, session, label })
                    .await
            }
            PendingCommand::Save { name, scope } => {
                self.save_macro(caller, SaveRequest { name, dice, scope }).await
            }
            PendingCommand::Odds { tries } => self.odds(caller, OddsRequest { dice, tries }).await,
            PendingCommand::Stats => self.stats_of(caller, dice).await,
            PendingCommand::Simulate { trials } => {
                self.simulate(caller, SimulateRequest { dice, trials }).await
            }
        }
    }
}
