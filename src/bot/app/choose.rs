//! The buttons under a question: each runs the waiting command with one reading of its dice.

use super::macros::SaveRequest;
use super::odds::OddsRequest;
use super::question::{PendingCommand, Question};
use super::roll::RollRequest;
use super::simulate::SimulateRequest;
use super::{Answer, App, Caller, Error};
use crate::bot::view::error as view;

impl App {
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
            PendingCommand::History(options) => self.history(caller, Some(dice), options).await,
            PendingCommand::Save { name, scope } => {
                self.save_macro(caller, SaveRequest { name, dice: Some(dice), scope: Some(scope) })
                    .await
            }
            PendingCommand::Odds { tries } => self.odds(caller, OddsRequest { dice, tries }).await,
            PendingCommand::Group { label } => self.group(caller, dice, label).await,
            PendingCommand::Stats => self.stats_of(caller, dice).await,
            PendingCommand::Simulate { trials } => {
                self.simulate(caller, SimulateRequest { dice, trials }).await
            }
        }
    }
}
