//! `/simulate`: many rolls at once, none of which is logged.

use std::sync::Arc;

use super::odds::LIGHT_CHART;
use super::question::PendingCommand;
use super::{Answer, App, Caller, Error, Lane, Place};
use crate::bot::reply::{Audience, Reply};
use crate::bot::view;
use crate::dice::analysis::{Amount, Simulation, Trials};
use crate::dice::cost::Cost;
use crate::dice::roll::ChaCha;

/// The options of `/simulate`, as they were given.
#[derive(Debug, Clone)]
pub struct SimulateRequest {
    pub dice: String,
    pub trials: Option<i64>,
}

impl App {
    /// Rolls the dice as often as asked, and sets the results beside their odds.
    pub async fn simulate(
        &self,
        caller: &Caller,
        request: SimulateRequest,
    ) -> Result<Answer, Error> {
        let SimulateRequest { dice, trials } = request;
        let script = self.read(caller, &dice, PendingCommand::Simulate { trials }).await?;
        let asked = trials.map(|trials| Amount::new("trials", trials)).transpose();
        let (asked, cache, copy) =
            (asked.map_err(Reply::from)?, Arc::clone(&self.cache), script.clone());
        let check = move || Trials::new(asked, &copy, &cache);
        let instant = Cost::INSTANT_ODDS * script.parts.len() as f64;
        let trials = self.queue.run(Lane::Dice, caller.user, instant, check).await?;
        let trials = trials.map_err(Reply::from)?;
        let (app, user, mut faces) = (self.clone(), caller.user, ChaCha::from_entropy()?);
        let language = self.language(caller, Audience::Everyone);
        Ok(Answer::slow(Place::New(Audience::Everyone), async move {
            let light = if trials.are_quick() { LIGHT_CHART } else { 0 };
            let work = move |report| {
                let simulation = Simulation::run(report, trials, &mut faces, |_| ());
                simulation.map(|simulation| view::simulate::reply(&simulation, language))
            };
            let reply = app.with_report(user, script, light, trials.cost(), work).await?;
            Ok(reply.map_err(|error| view::error::reply(&error, &dice))?.into())
        }))
    }
}
