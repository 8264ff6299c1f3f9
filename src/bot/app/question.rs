//! Asks which reading of some dice was meant, and stores the command until the answer comes.

use serde::{Deserialize, Serialize};

use super::{App, Caller, Error};
use crate::bot::reply::Scope;
use crate::bot::store::Visibility;
use crate::bot::view::error as view;
use crate::dice::notation;
use crate::dice::script::Purpose;

/// The options of `/history` apart from its dice, as they were typed. They can wait in the store, so
/// their spelling can never change.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HistoryOptions {
    pub player: Option<u64>,
    /// A game session's name or number.
    pub session: Option<String>,
    pub label: Option<String>,
    pub text: Option<String>,
    pub since: Option<String>,
    pub until: Option<String>,
    pub earlier: bool,
}

/// A command without its dice: what is run again once a question has been answered.
///
/// It waits in the store, so its spelling can never change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PendingCommand {
    Roll { label: Option<String>, visibility: Visibility },
    Save { name: String, scope: Scope },
    History(HistoryOptions),
    Odds { tries: Option<i64> },
    Stats,
    Group { label: Option<String> },
    Simulate { trials: Option<i64> },
}

impl PendingCommand {
    /// What the command reads its dice for.
    pub(super) fn purpose(&self) -> Purpose {
        match self {
            Self::Roll { .. } | Self::Save { .. } | Self::History(_) | Self::Group { .. } => {
                Purpose::Roll
            }
            Self::Odds { .. } => Purpose::Odds,
            Self::Stats => Purpose::Stats,
            Self::Simulate { .. } => Purpose::Simulate,
        }
    }
}

/// A question as it waits in the store.
#[derive(Serialize, Deserialize)]
pub(super) struct Question {
    pub user: u64,
    #[serde(rename = "asking")]
    pub pending: PendingCommand,
    pub offers: Vec<String>,
}

impl App {
    /// Refuses `text`, with a button for each reading that `error` offers.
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
}
