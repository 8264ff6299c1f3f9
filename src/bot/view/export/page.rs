//! A log as one web page that a GM can publish. It has no scripts and loads nothing.
//!
//! The templates escape all text. A user's words also go into `bdi`, so that a right-to-left name
//! cannot reorder the figures beside it.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::bot::chart::Chart;
use crate::bot::language::Language;
use crate::bot::reply::Block;
use crate::bot::store::{Logged, Session};
use crate::bot::text::{Piece, Text, clean, clip, numeral, say};
use crate::bot::view::fairness::{self, Medium, Report};
use crate::bot::view::phrases::{DOT, in_utc, linked_number};
use crate::bot::view::{history, roll};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::script::{Landed, replay_within};

/// The sizes of die that get a chart.
pub const CHARTS: usize = 3;

/// The most that is shown of a roll's text, and of its result. A roll of more dice goes without them.
const WORDS: usize = 120;
const DICE: usize = 40;

/// The work of replaying the rolls. Once it is spent, the rest go without their dice.
const REPLAYING: Cost = Cost::millis(1000.0);

/// Should any markup get through, a browser still runs and fetches nothing.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// All that a page shows.
pub struct Contents {
    pub report: Report,
    /// The newest first.
    pub sessions: Vec<Session>,
    /// The latest of the report's, the oldest first. Never empty.
    pub rolls: Vec<Logged>,
    pub charts: Vec<Chart>,
    pub names: BTreeMap<u64, String>,
}

/// The whole file.
pub fn html(contents: &Contents) -> String {
    let Contents { report, rolls, charts, .. } = contents;
    let total: u64 = report.summary.players.iter().map(|player| player.rolls).sum();
    let title = clean::one_line(report.campaign.as_deref().unwrap_or("Roll log"));
    let size = say!("page-size", rolls = total, players = report.summary.players.len());
    let english = Language::english();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { bdi { (title) } }
                p { (size.english()) }
                p { a href="#rolls" { "Rolls" } (DOT) a href="#fairness" { "Fairness and luck" } }
                h2 #rolls { "Rolls" }
                @if (rolls.len() as u64) < total {
                    p { "This page lists the latest " (numeral(rolls.len()).in_language(english)) ". The figures below cover them all." }
                }
                (contents.stretches())
                h2 #fairness { "Fairness and luck" }
                @for block in &fairness::reply(report, Medium::Page, english).blocks { (contents.block(block)) }
                @for chart in charts {
                    img alt=(chart.alt(english)) src={ "data:image/png;base64," (BASE64_STANDARD.encode(chart.png(english))) };
                }
                footer { "Written by Oddsmith. Times are UTC. A roll's number opens its message, for those who can read that channel." }
            }
        }
    };
    page.into_string()
}

impl Contents {
    /// The game sessions and the rolls between them, the oldest first. Only the last is unfolded.
    fn stretches(&self) -> Markup {
        let allowance = Allowance::of(REPLAYING);
        let session = |id: Option<u64>| self.sessions.iter().find(|it| Some(it.id) == id);
        let runs = self.rolls.chunk_by(|a, b| a.session == b.session);
        let listed = runs.map(|run| (run[0].time, session(run[0].session), run));
        let is_unlisted = |it: &&Session| self.rolls.iter().all(|roll| roll.session != Some(it.id));
        let unlisted = self.sessions.iter().rev().filter(is_unlisted);
        let mut all =
            Vec::from_iter(unlisted.map(|it| (it.started, Some(it), &[][..])).chain(listed));
        all.sort_by_key(|&(time, ..)| time);
        html! {
            @for &(time, session, rolls) in &all {
                details open[rolls.last() == self.rolls.last()] {
                    summary { (self.heading(time, session, rolls)) }
                    ol { @for logged in rolls { (self.roll(logged, &allowance)) } }
                    @if let Some(session) = session { (hashes(session)) }
                }
            }
        }
    }

    fn heading(&self, time: i64, session: Option<&Session>, rolls: &[Logged]) -> Markup {
        html! {
            b {
                @match session {
                    Some(session) => {
                        "Session " (session.number)
                        @if let Some(name) = &session.name { ": " (isolated(name)) }
                    }
                    None if rolls[0].session.is_some() => "An earlier game session",
                    None if self.sessions.is_empty() => "All rolls",
                    None => "Outside game sessions",
                }
            }
            br;
            small {
                (in_utc(session.map_or(time, |it| it.started))) (DOT)
                (say!("count-rolls", count = session.map_or(rolls.len() as u64, |it| it.rolls)).english())
                @if rolls.is_empty() && session.is_some_and(|it| it.rolls > 0) { ", not listed" }
                @if let Some(gm) = session.and_then(|it| it.gm) { (DOT) "GM " (self.user(gm)) }
            }
        }
    }

    fn roll(&self, logged: &Logged, allowance: &Allowance) -> Markup {
        let roll = &logged.roll;
        let replayed = replayed(logged, allowance).map(|landed| landed.rolled);
        let result =
            replayed.as_ref().map_or(history::result(roll), |it| Text::join(roll::result(it), DOT));
        let player = named(logged.user, logged.name.as_deref());
        html! {
            li {
                small { (self.piece(&linked_number(logged))) }
                @match &roll.character {
                    Some(character) => { (isolated(character)) " " small { "(" (player) ")" } }
                    None => (player),
                }
                @if let Some(label) = &roll.label { (DOT) (isolated(label)) }
                ": " b { (isolated(&clip(&result.english(), WORDS))) }
                small {
                    code { (isolated(&clip(history::rolled(roll), WORDS))) }
                    @if let Some(rolled) = &replayed { " → " (self.text(&roll::dice(rolled))) }
                    @if let Some(parent) = roll.parent { (DOT) "follows #" (parent) }
                    (DOT) (in_utc(logged.time).trim_end_matches(" UTC"))
                }
            }
        }
    }

    fn block(&self, block: &Block) -> Markup {
        match block {
            Block::Headline(text) => html! { h3 { (self.text(text)) } },
            Block::Line(text) => html! { p { (self.text(text)) } },
            Block::Fixed(text) => html! { pre { (text) } },
            Block::Footer(text) => html! { p { small { (self.text(text)) } } },
        }
    }

    fn text(&self, text: &Text) -> Markup {
        html! { @for piece in &text.worded(Language::english()) { (self.piece(piece)) } }
    }

    fn piece(&self, piece: &Piece) -> Markup {
        match piece {
            Piece::Plain(text) => html! { (text) },
            Piece::Strong(text) => html! { b { (text) } },
            Piece::Struck(text) => html! { s { (text) } },
            Piece::Code(text) => html! { code { (text) } },
            Piece::Quoted(text) => isolated(text),
            Piece::User(id) => self.user(*id),
            Piece::Role(id) | Piece::Channel(id) => html! { (id) },
            Piece::Link(text, address) => html! { a href=(address) { (text) } },
            Piece::Time(seconds) => html! { (in_utc(*seconds)) },
        }
    }

    fn user(&self, id: u64) -> Markup {
        named(id, self.names.get(&id).map(String::as_str))
    }
}

/// What anyone needs to hold the game session's proof file to account.
fn hashes(session: &Session) -> Markup {
    html! {
        p { small {
            "Commitment " code { (hex::encode(session.commit())) }
            @if session.ended.is_some() { br; "Last head " code { (hex::encode(session.head)) } }
        } }
    }
}

fn replayed(Logged { roll, .. }: &Logged, allowance: &Allowance) -> Option<Landed> {
    let is_short = roll.draws.len() <= DICE && roll.expression.len() <= 8 * WORDS;
    let script = is_short.then(|| replay_within(&roll.expression, allowance).ok())??;
    script.pay_for_rolling(allowance).ok()?;
    Landed::new(&script.parts[0].formula, &roll.draws)
}

/// A player who has not rolled since names were first kept goes by the end of their id.
fn named(user: u64, name: Option<&str>) -> Markup {
    name.map_or_else(|| html! { "Player " (user % 10_000) }, isolated)
}

fn isolated(words: &str) -> Markup {
    html! { bdi { (clean::one_line(words)) } }
}
