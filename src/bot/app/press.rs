//! Sends a pressed button to the command that owns it.

use futures_util::FutureExt;

use super::{Answer, App, Caller, Error};
use crate::bot::reply::{Action, RollAction};

impl App {
    /// Does what a button says. Discord checks no permissions for buttons, so each handler does.
    pub async fn press(&self, caller: &Caller, action: Action) -> Result<Answer, Error> {
        // Boxed, so that a press holds the state of its own handler and not that of the largest.
        let handler = match action {
            Action::Roll(RollAction::Again(id)) => self.roll_again(caller, id).boxed(),
            Action::Roll(RollAction::Choose(id, position)) => {
                self.choose(caller, id, position).boxed()
            }
            Action::Odds(action) => self.press_odds(caller, action).boxed(),
            Action::Log(action) => self.press_log(caller, action).boxed(),
            Action::Forget(action) => self.press_forget(caller, action).boxed(),
            Action::Export(position) => return self.press_export(caller, position),
        };
        handler.await
    }
}
