//! `/history` and `oddsmith history`: pages of a channel's public rolls.
//!
//! A page comes from an index, and its chart and verdict from counters, so none of them slows as
//! the log grows. Labels have no counters, so their charts read the latest rolls. That is heavy
//! work, as is finding costly odds.

use serde::{Deserialize, Serialize};

use super::read::Asking;
use super::{Answer, App, Caller, Error, Place};
use crate::chart::Chart;
use crate::fairness::Finding;
use crate::reply::{Audience, LogAction, Reply, Turn};
use crate::script::{self, Script};
use crate::store::{Cursor, Dice, Filter, Session};
use crate::view::history::{self as view, History};

/// The interactions on a page.
const PAGE: usize = 10;

/// The options of `/history`.
pub struct HistoryRequest {
    pub dice: Option<String>,
    pub player: Option<u64>,
    /// A game session's name or number.
    pub session: Option<String>,
    pub label: Option<String>,
}

/// The filters that do not fit a button. They are stored, so their spelling can never change.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filters {
    /// One canonical expression.
    dice: Option<String>,
    /// A game session's number.
    session: Option<u64>,
    label: Option<String>,
}

impl Filters {
    /// A label typed after the dice filters too, unless `label` is given.
    pub fn new(
        dice: Option<&Script>,
        session: Option<&Session>,
        label: Option<&str>,
    ) -> Result<Self, Error> {
        let part = match dice.map(|script| &script.parts[..]) {
            None => None,
            Some([only]) => Some(only),
            Some(_) => return Err(view::one_at_a_time().into()),
        };
        let label = label.map(str::trim).filter(|label| !label.is_empty());
        Ok(Self {
            dice: part.map(|part| part.formula.to_string()),
            session: session.map(|session| session.number),
            label: label.map(str::to_owned).or_else(|| dice?.label().map(str::to_owned)),
        })
    }
}

/// Refuses a caller who may not read the channel's log.
pub fn may_read(caller: &Caller) -> Result<(), Error> {
    if caller.can_read_history { Ok(()) } else { Err(view::needs_permission().into()) }
}

impl App {
    /// Shows the latest page.
    pub async fn history(&self, caller: &Caller, request: HistoryRequest) -> Result<Answer, Error> {
        may_read(caller)?;
        let HistoryRequest { dice, player, session, label } = request;
        let asking = Asking::History { player, session: session.clone(), label: label.clone() };
        let dice = match dice {
            Some(text) => Some(self.read(caller, &text, asking).await?),
            None => None,
        };
        let session = self.session_filter(caller.channel, session.as_deref()).await?;
        let filters = Filters::new(dice.as_ref(), session.as_ref(), label.as_deref())?;

        let (app, origin) = (self.clone(), caller.origin());
        Ok(Answer::slow(Place::New(Audience::Everyone), async move {
            let (channel, user) = (origin.channel, origin.user);
            let history = app.page(channel, user, &filters, player, Cursor::Latest).await?;
            let must_save = history.page.older.is_some() && filters != Filters::default();
            if must_save {
                app.store.stash(origin, &filters).await?;
            }
            Ok(app.draw(history, must_save.then_some(origin.interaction)).await?.into())
        }))
    }

    /// Does what a button under a page or a hidden roll says.
    pub async fn press_log(&self, caller: &Caller, action: LogAction) -> Result<Answer, Error> {
        match action {
            LogAction::View(id) => self.view_hidden(caller, id).await,
            LogAction::Reveal(id) => self.reveal(caller, id).await,
            LogAction::Older(turn) => self.turn(caller, turn, Cursor::Before(turn.than)).await,
            LogAction::Newer(turn) => self.turn(caller, turn, Cursor::After(turn.than)).await,
        }
    }

    async fn turn(&self, caller: &Caller, turn: Turn, cursor: Cursor) -> Result<Answer, Error> {
        may_read(caller)?;
        let (app, &Caller { channel, user, .. }) = (self.clone(), caller);
        let filters = match turn.saved {
            Some(saved) => self.store.stashed(channel, saved).await?.ok_or_else(view::expired)?,
            None => Filters::default(),
        };
        Ok(Answer::slow(Place::Pressed, async move {
            let history = app.page(channel, user, &filters, turn.player, cursor).await?;
            Ok(Answer::update(app.draw(history, turn.saved).await?))
        }))
    }

    async fn draw(&self, history: History, saved: Option<u64>) -> Result<Reply, Error> {
        self.pool.light(move || view::message(&history, saved)).await
    }

    /// The page at `cursor`. Any heavy work counts against `reader`. It checks no permission.
    pub async fn page(
        &self,
        channel: u64,
        reader: u64,
        filters: &Filters,
        player: Option<u64>,
        cursor: Cursor,
    ) -> Result<History, Error> {
        let number = filters.session.map(|number| format!("#{number}"));
        let session = self.session_filter(channel, number.as_deref()).await?;
        let filter = Filter {
            player,
            session: session.as_ref().map(|session| session.id),
            label: filters.label.clone(),
            dice: filters.dice.as_deref().map(subject),
        };
        let (page, standing, chart) = tokio::join!(
            self.store.page(channel, &filter, cursor, PAGE),
            self.store.standing(channel, None),
            self.chart(channel, reader, &filter),
        );
        let finding = Finding::of_table(&standing?.cells);
        Ok(History { filter, session, page: page?, chart: chart?, finding })
    }

    async fn chart(
        &self,
        channel: u64,
        reader: u64,
        filter: &Filter,
    ) -> Result<Option<Chart>, Error> {
        let script = match &filter.dice {
            Some(Dice::Expression(text)) => Some(script::replay(text).map_err(unreadable)?),
            Some(Dice::Die(_)) | None => None,
        };
        let has_odds = |script| self.cache.ready(script).is_some();
        let is_light = filter.label.is_none() && script.as_ref().is_none_or(has_odds);
        let work = self.clone().observe(channel, filter.clone(), script);
        let chart =
            if is_light { work.await } else { self.pool.admit(reader)?.run_async(work).await? };
        Ok(if filter.label.is_some() { chart?.map(view::of_latest) } else { chart? })
    }

    /// Charts the totals of `script` or, without one, the faces of a die.
    async fn observe(
        self,
        channel: u64,
        filter: Filter,
        script: Option<Script>,
    ) -> Result<Option<Chart>, Error> {
        let Some(script) = script else {
            return Ok(self.store.faces(channel, &filter).await?.as_ref().map(view::faces_chart));
        };
        let totals = self.store.totals(channel, &filter).await?;
        if totals.is_empty() {
            return Ok(None);
        }
        // A roll whose odds are out of reach still has its page.
        let analysis = self.cache.odds(&script).ok().and_then(|mut rolls| rolls.pop());
        Ok(analysis.map(|analysis| view::totals_chart(&script.to_string(), &totals, &analysis)))
    }
}

/// One plain die stands for every roll that drew it. Anything else stands for itself.
fn subject(canonical: &str) -> Dice {
    let sides = canonical.strip_prefix("1d").and_then(|sides| sides.parse().ok());
    sides.map_or_else(|| Dice::Expression(canonical.to_owned()), Dice::Die)
}

fn unreadable(error: crate::notation::Error) -> Error {
    Error::Internal(format!("a canonical expression does not read back: {error}"))
}
