//! Sends a pressed button to the command that owns it.

use super::{Answer, App, Caller, Error};
use crate::reply::{Action, RollAction};

impl App {
    /// Does what a button says. Discord checks no permissions for buttons, so each handler does.
    pub async fn press(&self, caller: &Caller, action: Action) -> Result<Answer, Error> {
        match action {
            Action::Roll(RollAction::Again(id)) => self.roll_again(caller, id).await,
            Action::Roll(RollAction::Choose(id, position)) => {
                self.choose(caller, id, position).await
            }

            Action::Odds(action) => self.press_odds(caller, action).await,

            Action::Log(action) => self.press_log(caller, action).await,

            Action::Forget(action) => self.press_forget(caller, action).await,
            Action::Export(position) => self.press_export(caller, position),
        }
    }
}
