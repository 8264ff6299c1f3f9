//! `/odds` over a range, and the buttons under it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::bot::app::{Answer, App, Caller, Error, Lane, Place};
use crate::bot::reply::{Audience, Measure, Reply};
use crate::bot::view::odds::range::{NOTHING_TO_TRY, RangeView, can_try};
use crate::bot::view::{self, odds::picture};
use crate::dice::analysis::{Amount, RangeReport};
use crate::dice::cost::Cost;
use crate::dice::script::{self, ScriptRange};

/// A range as it is kept for its buttons. Its spelling can never change.
#[derive(Serialize, Deserialize)]
struct StoredRange {
    first: i64,
    last: i64,
    /// Canonical, so that no later macro or dialect changes their meaning.
    scripts: Vec<String>,
    labels: Vec<Option<String>>,
    tries: Option<i64>,
}

/// Everything that a reply about a range is made from.
struct Question {
    range: ScriptRange,
    tries: Option<Amount>,
    measure: Option<Measure>,
    /// What the buttons name, if there can be any.
    interaction: Option<u64>,
}

impl App {
    pub(super) fn odds_over(
        &self,
        caller: &Caller,
        range: ScriptRange,
        tries: Option<Amount>,
    ) -> Result<Answer, Error> {
        if tries.is_some() && !can_try(&range) {
            return Err(view::odds::refusal(NOTHING_TO_TRY).into());
        }
        let stored = StoredRange {
            first: *range.values.start(),
            last: *range.values.end(),
            scripts: range.scripts.iter().map(ToString::to_string).collect(),
            labels: range.scripts[0].labels(),
            tries: tries.map(|tries| tries.get().into()),
        };
        let (app, caller) = (self.clone(), caller.clone());
        Ok(Answer::slow(Place::New(Audience::Everyone), async move {
            let interaction = app.keep_for_buttons(&caller, &stored).await;
            let question = Question { range, tries, measure: None, interaction };
            Ok(app.present_range(&caller, question).await?.into())
        }))
    }

    /// Shows the range that `interaction` asked about by another measure.
    pub(super) async fn switch_measure(
        &self,
        caller: &Caller,
        interaction: u64,
        measure: Measure,
    ) -> Result<Answer, Error> {
        let stored = self.store.stashed(caller.channel, interaction).await?;
        let StoredRange { first, last, scripts, labels, tries } =
            stored.ok_or_else(view::error::question_gone)?;
        let replay = move || {
            let read = |text: &String| Some(script::replay(text).ok()?.with_labels(labels.clone()));
            scripts.iter().map(read).collect::<Option<_>>()
        };
        let scripts = self.queue.run(Lane::Dice, caller.user, Cost::READING, replay).await?;
        let scripts = scripts.ok_or_else(view::error::question_gone)?;
        let question = Question {
            range: ScriptRange { values: first..=last, scripts },
            tries: tries.and_then(|tries| Amount::new("tries", tries).ok()),
            measure: Some(measure),
            interaction: Some(interaction),
        };
        let (app, caller) = (self.clone(), caller.clone());
        Ok(Answer::slow(Place::Pressed, async move {
            app.present_range(&caller, question).await.map(Answer::update)
        }))
    }

    /// A range is always heavy work, since even instant odds add up over hundreds of rolls.
    async fn present_range(&self, caller: &Caller, question: Question) -> Result<Reply, Error> {
        let Question { range, tries, measure, interaction } = question;
        let (cache, audience) =
            (Arc::clone(&self.cache), caller.pressed.filter(|_| measure.is_some()));
        let present = move |report: RangeReport| {
            let view = RangeView::new(&report, measure, tries);
            let reply = view.reply(audience.unwrap_or(Audience::Everyone));
            let reply = reply.file(picture(&view.chart(), "odds"));
            interaction.into_iter().fold(reply, |reply, id| view.with_buttons(reply, id))
        };
        let job = self.queue.admit(caller.user, Cost::ODDS)?;
        let done = job.run(move || RangeReport::new(range, &cache).map(present)).await?;
        done.map_err(|error| view::error::reply(&error, "").into())
    }
}
