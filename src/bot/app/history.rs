//! `/history` and `oddsmith history`: pages of a log's public rolls.
//!
//! A page comes from an index, and its chart and verdict from counters, so none of them slows as
//! the log grows. Labels, texts, dates and rare dice have no counters, so their charts read the latest rolls.
//! That is heavy work, as is finding costly odds.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use super::question::HistoryOptions;
use super::question::PendingCommand;
use super::{Answer, App, Caller, Error, Lane, Place, period};
use crate::bot::chart::Chart;
use crate::bot::fairness::Finding;
use crate::bot::language::Language;
use crate::bot::reply::{Audience, PageTurn, Reply};
use crate::bot::store::{self, Cursor, Dice, Filter, LogId, Session};
use crate::bot::view::history::{self as view, History};
use crate::dice::analysis::Analysis;
use crate::dice::cost::Cost;
use crate::dice::script::{self, Script};

/// The interactions on a page.
const PAGE: usize = 10;

/// The filters that do not fit a button. They are stored, so their spelling can never change.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filters {
    /// One canonical expression.
    dice: Option<String>,
    /// A game session's number.
    session: Option<u64>,
    label: Option<String>,
    text: Option<String>,
    since: Option<i64>,
    until: Option<i64>,
    earlier: bool,
}

/// A chart that takes heavy work.
struct PendingChart {
    /// The roll whose totals it shows, if it does not show faces.
    script: Option<Script>,
    cost: Cost,
}

impl Filters {
    /// A label typed after the dice filters too, unless `label` is given.
    pub fn new(
        dice: Option<&Script>,
        session: Option<&Session>,
        options: &HistoryOptions,
    ) -> Result<Self, Error> {
        let part = match dice.map(|script| &script.parts[..]) {
            None => None,
            Some([only]) => Some(only),
            Some(_) => return Err(view::one_at_a_time().into()),
        };
        let given = |typed: &Option<String>| {
            typed.as_deref().map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned)
        };
        let seconds = |option: &str, typed: &Option<String>| {
            let read = |typed: String| {
                period::read(&typed, store::now()).ok_or_else(|| view::bad_date(option, &typed))
            };
            given(typed).map(read).transpose()
        };
        let since = seconds("since", &options.since)?.map(|(first, _)| first);
        let until = seconds("until", &options.until)?.map(|(_, last)| last);
        if since.zip(until).is_some_and(|(since, until)| since > until) {
            return Err(view::backwards().into());
        }
        Ok(Self {
            dice: part.map(|part| part.formula.to_string()),
            session: session.map(|session| session.number),
            label: given(&options.label).or_else(|| dice?.label().map(str::to_owned)),
            text: given(&options.text),
            since,
            until,
            earlier: options.earlier,
        })
    }
}

/// Refuses a caller who may not read the channel's log.
pub fn may_read(caller: &Caller) -> Result<(), Error> {
    if caller.can_read_history { Ok(()) } else { Err(view::needs_permission().into()) }
}

impl App {
    /// Shows the latest page.
    pub async fn history(
        &self,
        caller: &Caller,
        dice: Option<String>,
        options: HistoryOptions,
    ) -> Result<Answer, Error> {
        may_read(caller)?;
        let dice = match dice {
            Some(text) => {
                Some(self.read(caller, &text, PendingCommand::History(options.clone())).await?)
            }
            None => None,
        };
        let log = self.log_to_read(caller, options.earlier).await?;
        let session = self.session_filter(log, options.session.as_deref()).await?;
        let filters = Filters::new(dice.as_ref(), session.as_ref(), &options)?;

        let language = self.language(caller, Audience::Everyone);
        let (app, caller, cursor) = (self.clone(), caller.clone(), Cursor::Latest);
        Ok(Answer::slow(Place::New(Audience::Everyone), async move {
            let history = app
                .page(log, caller.user, &filters, options.player, cursor)
                .await?
                .fitted(cursor, language);
            let must_save = history.page.older.is_some() && filters != Filters::default();
            if must_save {
                app.stash(&caller, &filters).await?;
            }
            let saved = must_save.then_some(caller.interaction);
            Ok(app.draw(caller.user, history, saved, language).await?.into())
        }))
    }

    /// Replaces the pressed page with the one at `cursor`.
    pub(super) async fn turn_page(
        &self,
        caller: &Caller,
        turn: PageTurn,
        cursor: Cursor,
    ) -> Result<Answer, Error> {
        may_read(caller)?;
        let language = self.language(caller, caller.pressed.unwrap_or(Audience::Everyone));
        let (app, &Caller { channel, user, .. }) = (self.clone(), caller);
        let filters: Filters = match turn.saved {
            Some(saved) => self.store.stashed(channel, saved).await?.ok_or_else(view::expired)?,
            None => Filters::default(),
        };
        let log = self.log_to_read(caller, filters.earlier).await?;
        Ok(Answer::slow(Place::Pressed, async move {
            let history =
                app.page(log, user, &filters, turn.player, cursor).await?.fitted(cursor, language);
            Ok(Answer::update(app.draw(user, history, turn.saved, language).await?))
        }))
    }

    async fn draw(
        &self,
        user: u64,
        history: History,
        saved: Option<u64>,
        language: Language,
    ) -> Result<Reply, Error> {
        self.queue
            .run(Lane::Light, user, Cost::CHART, move || view::message(&history, saved, language))
            .await
    }

    /// The page at `cursor`, with its chart. `reader` pays for it. It checks no permission.
    pub async fn page(
        &self,
        log: LogId,
        reader: u64,
        filters: &Filters,
        player: Option<u64>,
        cursor: Cursor,
    ) -> Result<History, Error> {
        let reading = self.clone().read_page(log, filters.clone(), player, cursor);
        let (mut history, rest) =
            self.queue.run_async(Lane::Light, reader, Cost::PAGE, reading).await?;
        if let Some(PendingChart { script, cost }) = rest {
            let chart = self.clone().slow_chart(log, history.filter.clone(), script);
            history.chart = self.queue.admit(reader, cost)?.run_async(chart).await?;
        }
        Ok(history)
    }

    /// A page, with its chart if the counters and the odds are at hand.
    async fn read_page(
        self,
        log: LogId,
        filters: Filters,
        player: Option<u64>,
        cursor: Cursor,
    ) -> Result<(History, Option<PendingChart>), Error> {
        let number = filters.session.map(|number| format!("#{number}"));
        let session = self.session_filter(log, number.as_deref()).await?;
        let filter = Filter {
            player,
            session: session.as_ref().map(|session| session.id),
            label: filters.label,
            text: filters.text,
            since: filters.since,
            until: filters.until,
            dice: filters.dice.as_deref().map(subject),
        };
        let page = self.store.page(log, &filter, cursor, PAGE).await?;
        let finding = Finding::of_table(&self.store.log_summary(log, None).await?.cells);

        let (chart, script, odds) = match &filter.dice {
            Some(Dice::Expression(text)) => {
                let script = script::replay(text).map_err(unreadable)?;
                match self.cache.ready(&script) {
                    Some(odds) => {
                        let totals = self.store.counted_totals(log, &filter).await?;
                        let chart = totals.and_then(|totals| totals_chart(&script, &totals, &odds));
                        (chart, Some(script), Cost::FREE)
                    }
                    None => (None, Some(script), Cost::ODDS),
                }
            }
            Some(Dice::Die(_)) | None => {
                let faces = self.store.counted_faces(log, &filter).await?;
                (faces.as_ref().map(view::faces_chart), None, Cost::FREE)
            }
        };
        let is_unfinished = chart.is_none() && !page.entries.is_empty();
        let rest = is_unfinished.then_some(PendingChart { script, cost: Cost::WALK + odds });
        let campaign = self.store.campaign(log).await?.map(|it| it.name);
        Ok((History { campaign, filter, session, page, chart, finding }, rest))
    }

    /// Charts the totals of `script` or, without one, the faces of a die.
    async fn slow_chart(
        self,
        log: LogId,
        filter: Filter,
        script: Option<Script>,
    ) -> Result<Option<Chart>, Error> {
        let Some(script) = script else {
            let faces = self.store.latest_faces(log, &filter).await?;
            return Ok(faces.as_ref().map(view::faces_chart).map(view::of_latest));
        };
        // A roll whose odds are out of reach still has its page.
        let Ok(odds) = self.cache.odds(&script) else { return Ok(None) };
        if let Some(totals) = self.store.counted_totals(log, &filter).await? {
            return Ok(totals_chart(&script, &totals, &odds));
        }
        let totals = self.store.latest_totals(log, &filter).await?;
        Ok(totals_chart(&script, &totals, &odds).map(view::of_latest))
    }
}

fn totals_chart(script: &Script, totals: &[(i64, u64)], odds: &[Arc<Analysis>]) -> Option<Chart> {
    let analysis = odds.first().filter(|_| !totals.is_empty())?;
    Some(view::totals_chart(&script.to_string(), totals, analysis))
}

/// One plain die stands for every roll that drew it. Anything else stands for itself.
fn subject(canonical: &str) -> Dice {
    let sides = canonical.strip_prefix("1d").and_then(|sides| sides.parse().ok());
    sides.map_or_else(|| Dice::Expression(canonical.to_owned()), Dice::Die)
}

fn unreadable(error: crate::dice::notation::Error) -> Error {
    Error::Internal(format!("a canonical expression does not read back: {error}"))
}
