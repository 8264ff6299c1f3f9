//! `/odds`, the buttons under it, and the Odds button of a roll.
//!
//! A button names its dice by an interaction: a stored roll, or a question that was kept for it.
//! The odds are found again at each press, usually in the cache, so a restart loses nothing.

mod range;
mod stored;

use std::sync::Arc;

use serde::Serialize;

use super::question::PendingCommand;
use super::{Answer, App, Caller, Error, Lane, Place};
use crate::bot::reply::{Audience, ChartKind, OddsAction, Reply, Subject};
use crate::bot::store::Visibility;
use crate::bot::view::{self, odds::Mark};
use crate::dice::analysis::{Amount, Report};
use crate::dice::cost::Cost;
use crate::dice::script::{Asked, Script};
use stored::{StoredQuestion, StoredScript};

/// The most totals that are charted, or written as a table, in a few milliseconds.
pub(super) const LIGHT_CHART: usize = 200_000;
const LIGHT_TABLE: usize = 2_000;

/// The options of `/odds`, as they were given.
#[derive(Debug, Clone)]
pub struct OddsRequest {
    pub dice: String,
    pub tries: Option<i64>,
}

/// Everything that a reply about odds is made from.
struct Question {
    script: Script,
    tries: Option<Amount>,
    /// What the buttons name, if there can be any.
    subject: Option<Subject>,
    /// The results of each part, if the question is about a roll that was made.
    marks: Vec<Vec<Mark>>,
    audience: Audience,
    /// That of a roll made with the Roll it button.
    visibility: Visibility,
}

impl App {
    /// The odds of the dice, with a chart and buttons.
    pub async fn odds(&self, caller: &Caller, request: OddsRequest) -> Result<Answer, Error> {
        let pending = PendingCommand::Odds { tries: request.tries };
        let asked = self
            .read_with(caller, &request.dice, pending, |it, text, paid| it.read_asked(text, paid))
            .await?;
        let tries = request.tries.map(|tries| Amount::new("tries", tries));
        let tries = tries.transpose().map_err(Reply::from)?;
        let script = match asked {
            Asked::Script(script) => script,
            Asked::Range(range) => return self.odds_over(caller, range, tries),
        };
        if tries.is_some() && !Report::can_try(&script) {
            return Err(view::odds::nothing_to_try().into());
        }
        let stored_question =
            StoredQuestion { script: StoredScript::new(&script), tries: request.tries };
        let (app, caller) = (self.clone(), caller.clone());
        Ok(Answer::slow(Place::New(Audience::Everyone), async move {
            let subject = app.keep_for_buttons(&caller, &stored_question).await.map(Subject::Asked);
            let question = Question::new(script, tries, subject, Audience::Everyone);
            Ok(app.charted(&caller, question, None).await?.into())
        }))
    }

    /// Does what a button under odds, or the Odds button of a roll, says.
    pub async fn press_odds(&self, caller: &Caller, action: OddsAction) -> Result<Answer, Error> {
        let (app, presser) = (self.clone(), caller.clone());
        Ok(match action {
            OddsAction::OfRoll(id) => {
                let question = self.load_question(caller, Subject::Roll(id)).await?;
                Answer::slow(Place::New(question.audience), async move {
                    Ok(app.charted(&presser, question, None).await?.into())
                })
            }
            OddsAction::Show(subject, chart_kind) => {
                let question = self.load_question(caller, subject).await?;
                Answer::slow(Place::Pressed, async move {
                    app.charted(&presser, question, Some(chart_kind)).await.map(Answer::update)
                })
            }
            OddsAction::Table(subject) => {
                let question = self.load_question(caller, subject).await?;
                Answer::slow(Place::New(question.audience), async move {
                    Ok(app.tabled(&presser, question).await?.into())
                })
            }
            OddsAction::Roll(subject, chart_kind) => {
                let question = self.load_question(caller, subject).await?;
                Answer::slow(Place::New(question.audience), async move {
                    app.rolled(&presser, question, chart_kind).await
                })
            }
            OddsAction::Range(id, measure) => self.switch_measure(caller, id, measure).await?,
        })
    }

    /// Stores `question`, and gives the id that buttons find it by. Odds without buttons are
    /// better than none, so a failure is only logged.
    async fn keep_for_buttons(
        &self,
        caller: &Caller,
        question: &(impl Serialize + Sync),
    ) -> Option<u64> {
        let stashed = self.stash(caller, question).await;
        let stashed =
            stashed.inspect_err(|error| tracing::warn!(%error, "odds went without buttons"));
        stashed.ok().map(|()| caller.interaction)
    }

    /// Finds the odds of `script` and hands them to `work`, off the async threads.
    ///
    /// It is heavy work, at the price `heavy`, unless the odds are at hand and have under `light`
    /// totals.
    pub(super) async fn with_report<T: Send + 'static>(
        &self,
        user: u64,
        script: Script,
        light: usize,
        heavy: Cost,
        work: impl FnOnce(Report) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (cache, copy) = (Arc::clone(&self.cache), script.clone());
        let is_light = move |report: &Report| report.totals() < light;
        let ready = move || Report::ready(copy, &cache).filter(is_light);
        let instant = Cost::INSTANT_ODDS * script.parts.len() as f64;
        if let Some(report) = self.queue.run(Lane::Light, user, instant, ready).await? {
            return self.queue.run(Lane::Light, user, Cost::CHART, move || work(report)).await;
        }
        let (cache, text) = (Arc::clone(&self.cache), script.to_string());
        let done = self
            .queue
            .admit(user, heavy)?
            .run(move || Report::new(script, &cache).map(work))
            .await?;
        done.map_err(|error| view::error::reply(&error, &text).into())
    }

    async fn charted(
        &self,
        caller: &Caller,
        question: Question,
        chart_kind: Option<ChartKind>,
    ) -> Result<Reply, Error> {
        let Question { script, tries, subject, marks, audience, .. } = question;
        let language = self.language(caller, audience);
        let present = move |report: Report| {
            let chart_kind = chart_kind.unwrap_or_else(|| view::odds::default_chart_kind(&report));
            let chart = view::odds::picture(
                &view::odds::chart(&report, chart_kind, &marks),
                "odds",
                language,
            );
            let reply = view::odds::reply(&report, tries, audience, language).file(chart);
            match subject {
                Some(subject) => view::odds::with_buttons(reply, &report, subject, chart_kind),
                None => reply,
            }
        };
        self.with_report(caller.user, script, LIGHT_CHART, Cost::ODDS, present).await
    }

    async fn tabled(&self, caller: &Caller, question: Question) -> Result<Reply, Error> {
        let (audience, limit) = (question.audience, caller.file_limit);
        let language = self.language(caller, audience);
        let present = move |report| view::odds::table::reply(&report, audience, limit, language);
        self.with_report(caller.user, question.script, LIGHT_TABLE, Cost::ODDS, present).await
    }

    /// The odds come first, so that nothing can be refused once the roll is in the log.
    async fn rolled(
        &self,
        caller: &Caller,
        question: Question,
        chart_kind: ChartKind,
    ) -> Result<Answer, Error> {
        let Question { script, visibility, .. } = question;
        let script = script.without_pushing();
        let (user, price) = (caller.user, Cost::ODDS);
        let report = self.with_report(user, script.clone(), usize::MAX, price, |it| it).await?;
        // A large table's chart is priced now too.
        self.limits.pay(user, Cost::CHART * (report.totals() / LIGHT_CHART) as f64)?;
        let mut rolled = self.roll_and_record(caller, script.clone(), visibility).await?;
        if let Some(rolled) = rolled.as_mut().filter(|_| visibility != Visibility::Blind) {
            let marks =
                marks(&script, rolled.rolls.iter().map(|roll| (roll.total, roll.outcome_name())));
            let language = self.language(caller, rolled.reply.audience);
            let draw = move || {
                view::odds::picture(
                    &view::odds::chart(&report, chart_kind, &marks),
                    "odds",
                    language,
                )
            };
            rolled.reply.files.extend(self.queue.run(Lane::Light, user, Cost::FREE, draw).await);
        }
        Ok(rolled.into())
    }

    async fn load_question(&self, caller: &Caller, subject: Subject) -> Result<Question, Error> {
        let audience = caller.pressed.unwrap_or(Audience::Everyone);
        match subject {
            Subject::Asked(id) => {
                let stored_question = self.store.stashed(caller.channel, id).await?;
                let StoredQuestion { script, tries } =
                    stored_question.ok_or_else(view::error::question_gone)?;
                let replay = move || script.read();
                let script = self.queue.run(Lane::Dice, caller.user, Cost::READING, replay).await?;
                let script = script.ok_or_else(view::error::question_gone)?;
                let tries = tries.and_then(|tries| Amount::new("tries", tries).ok());
                Ok(Question::new(script, tries, Some(subject), audience))
            }
            Subject::Roll(id) => {
                let (stored, script) = self.pressed_roll(caller, id).await?;
                let visibility = stored.interaction.visibility;
                let audience =
                    if visibility == Visibility::Public { audience } else { Audience::Caller };
                // Whoever rolled blind may ask too, and must not learn the result.
                let seen =
                    stored.interaction.rolls.iter().filter(|_| visibility != Visibility::Blind);
                let marks = marks(&script, seen.map(|roll| (roll.total, roll.outcome.as_deref())));
                Ok(Question {
                    marks,
                    visibility,
                    ..Question::new(script, None, Some(subject), audience)
                })
            }
        }
    }
}

impl Question {
    fn new(
        script: Script,
        tries: Option<Amount>,
        subject: Option<Subject>,
        audience: Audience,
    ) -> Self {
        Self { script, tries, subject, marks: Vec::new(), audience, visibility: Visibility::Public }
    }
}

/// Sorts the total and outcome of each roll of `script` under its part.
fn marks<'a>(
    script: &Script,
    results: impl Iterator<Item = (i64, Option<&'a str>)>,
) -> Vec<Vec<Mark>> {
    let mut marks =
        results.map(|(total, outcome)| Mark { total, outcome: outcome.map(String::from) });
    script.parts.iter().map(|part| marks.by_ref().take(part.repeats).collect()).collect()
}
