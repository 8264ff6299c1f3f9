//! `/odds` over a range, and the buttons under it.

use std::sync::Arc;

use super::stored::{StoredRange, StoredScript};
use crate::bot::app::{Answer, App, Caller, Error, Lane, Place};
use crate::bot::reply::{Audience, Measure, Reply};
use crate::bot::view::odds::range::{RangeView, can_try, nothing_to_try};
use crate::bot::view::{self, odds::picture};
use crate::dice::analysis::{Amount, RangeReport};
use crate::dice::cost::Cost;
use crate::dice::script::ScriptRange;

/// Everything that a reply about a range is made from.
struct Question {
    range: ScriptRange,
    tries: Option<Amount>,
    measure: Option<Measure>,
    /// What the buttons name, if there can be any.
    interaction: Option<u64>,
    audience: Audience,
}

impl App {
    pub(super) fn odds_over(
        &self,
        caller: &Caller,
        range: ScriptRange,
        tries: Option<Amount>,
    ) -> Result<Answer, Error> {
        if tries.is_some() && !can_try(&range) {
            return Err(nothing_to_try().into());
        }
        let stored = StoredRange {
            first: *range.values.start(),
            last: *range.values.end(),
            scripts: range.scripts.iter().map(StoredScript::new).collect(),
            tries: tries.map(|tries| tries.get().into()),
        };
        let (app, caller) = (self.clone(), caller.clone());
        Ok(Answer::slow(Place::New(Audience::Everyone), async move {
            let interaction = app.keep_for_buttons(&caller, &stored).await;
            let question =
                Question { range, tries, measure: None, interaction, audience: Audience::Everyone };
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
        let StoredRange { first, last, scripts, tries } =
            stored.ok_or_else(view::error::question_gone)?;
        let replay = move || scripts.into_iter().map(StoredScript::read).collect::<Option<_>>();
        let scripts = self.queue.run(Lane::Dice, caller.user, Cost::READING, replay).await?;
        let scripts = scripts.ok_or_else(view::error::question_gone)?;
        let question = Question {
            range: ScriptRange { values: first..=last, scripts },
            tries: tries.and_then(|tries| Amount::new("tries", tries).ok()),
            measure: Some(measure),
            interaction: Some(interaction),
            audience: caller.pressed.unwrap_or(Audience::Everyone),
        };
        let (app, caller) = (self.clone(), caller.clone());
        Ok(Answer::slow(Place::Pressed, async move {
            app.present_range(&caller, question).await.map(Answer::update)
        }))
    }

    /// A range is always heavy work, since even instant odds add up over hundreds of rolls.
    async fn present_range(&self, caller: &Caller, question: Question) -> Result<Reply, Error> {
        let Question { range, tries, measure, interaction, audience } = question;
        let (cache, language) = (Arc::clone(&self.cache), self.language(caller, audience));
        let present = move |report: RangeReport| {
            let view = RangeView::new(&report, measure, tries);
            let reply = view.reply(audience, language);
            let reply = reply.file(picture(&view.chart(), "odds", language));
            interaction.into_iter().fold(reply, |reply, id| view.with_buttons(reply, id))
        };
        let job = self.queue.admit(caller.user, Cost::ODDS)?;
        let done = job.run(move || RangeReport::new(range, &cache).map(present)).await?;
        done.map_err(|error| view::error::reply(&error, "").into())
    }
}
