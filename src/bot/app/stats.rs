//! `/stats`: the mean and variance of a roll, or of so many dice of so many sides.

use std::sync::Arc;

use super::question::PendingCommand;
use super::{Answer, App, Caller, Error, Lane, Place};
use crate::bot::reply::{Audience, Reply};

use crate::bot::view::{self, stats as words};
use crate::dice::analysis::{Amount, BadAmount, Statistics, Stats};
use crate::dice::cost::Cost;

/// The options of `/stats`, as they were given.
#[derive(Debug, Clone)]
pub struct StatsRequest {
    pub dice: Option<String>,
    pub sides: Option<i64>,
    pub rolls: Option<i64>,
}

impl App {
    /// Answers at once wherever there are closed forms.
    pub async fn stats(&self, caller: &Caller, request: StatsRequest) -> Result<Answer, Error> {
        match request {
            StatsRequest { dice: Some(dice), sides: None, rolls: None } => {
                self.stats_of(caller, dice).await
            }
            StatsRequest { dice: Some(_), .. } => Err(words::dice_twice().into()),
            StatsRequest { sides: None, rolls: None, .. } => Err(words::no_dice().into()),
            StatsRequest { sides, rolls, .. } => {
                let amount = |name, value: Option<i64>| {
                    let amount =
                        value.map_or(Err(BadAmount::Missing(name)), |it| Amount::new(name, it));
                    amount.map_err(Reply::from)
                };
                let stats = Stats::of_dice(amount("sides", sides)?, amount("rolls", rolls)?);
                Ok(words::single(&stats).into())
            }
        }
    }

    pub(super) async fn stats_of(&self, caller: &Caller, dice: String) -> Result<Answer, Error> {
        let script = self.read(caller, &dice, PendingCommand::Stats).await?;
        let (cache, copy) = (Arc::clone(&self.cache), script.clone());
        let ready = move || Statistics::ready(&copy, &cache);
        let ready = self.queue.run(Lane::Light, caller.user, Cost::CLOSED_FORMS, ready).await?;
        let (app, user) = (self.clone(), caller.user);
        let language = self.language(caller, Audience::Everyone);
        Ok(Answer::slow(Place::New(Audience::Everyone), async move {
            let statistics = match ready {
                Some(statistics) => statistics,
                None => {
                    let job = app.queue.admit(user, Cost::ODDS)?;
                    let found = job.run(move || Statistics::new(&script, &app.cache)).await?;
                    found.map_err(|error| view::error::reply(&error, &dice))?
                }
            };
            Ok(words::reply(&statistics, language).into())
        }))
    }
}
