//! `/history`: a page of the log, a chart of what was rolled against chance, and the verdict.

use super::clean::without_tags;
use super::clip::clip;
use super::fairness;
use super::number::{count, thousands};
use super::odds::picture;
use super::phrases::{linked_number, session_title, whole};
use crate::bot::chart::{Chart, Plot};
use crate::bot::fairness::Finding;
use crate::bot::reply::{
    Action, Audience, Block, LogAction, MESSAGE, PageTurn, Piece, Reply, Style, Text,
};
use crate::bot::store::{
    Bins, Cursor, Dice, Filter, Logged, MOST_ROLLS_SUMMED, Page, Roll, Session,
};
use crate::dice::analysis::{Analysis, Method};
use crate::dice::notation::CHANGED;
use crate::dice::script::spelled_roll;

/// A pause of this many seconds between two rolls starts a new group, under its own time.
const PAUSE: i64 = 60 * 60;

/// The room for each part of a line.
const RESULTS: usize = 28;
const EXPRESSION: usize = 28;
const LABEL: usize = 26;
const NAME: usize = 12;
const FACES: usize = 14;

const CUT_SHORT: &str = "The search goes on with the next page.";

/// One page and all that is shown with it.
#[derive(Debug, Clone)]
pub struct History {
    /// Its name, if the log is a campaign's.
    pub campaign: Option<String>,
    pub filter: Filter,
    /// The game session that `filter` names.
    pub session: Option<Session>,
    pub page: Page,
    /// Of the rolls that pass `filter`, on any page.
    pub chart: Option<Chart>,
    /// Of the whole log, whatever the filter.
    pub finding: Finding,
}

impl History {
    /// Leaves the rolls that a message has no room for to the next page on from `cursor`.
    pub fn fitted(mut self, cursor: Cursor) -> Self {
        while self.page.entries.len() > 1 && verdict(rolls(&self), &self).weight() > MESSAGE {
            let Page { entries, older, newer, .. } = &mut self.page;
            if let Cursor::After(_) = cursor {
                entries.remove(0);
                *newer = entries[0].last().map(|last| Cursor::After(last.number));
            } else {
                entries.pop();
                *older = entries.last().map(|entry| Cursor::Before(entry[0].number));
            }
        }
        self
    }
}

/// The page as a message. `saved` is the interaction under which its filter waits in the store.
pub fn message(history: &History, saved: Option<u64>) -> Reply {
    let mut reply = verdict(rolls(history), history);
    reply.files.extend(history.chart.iter().map(|chart| picture(chart, "history")));

    let Page { newer, older, .. } = history.page;
    if newer.or(older).is_none() {
        return reply;
    }
    let button = |reply: Reply, label, cursor, action: fn(PageTurn) -> LogAction| {
        let (than, style) = match cursor {
            Some(Cursor::Before(number) | Cursor::After(number)) => (number, Style::Plain),
            Some(Cursor::Latest) | None => (0, Style::Disabled),
        };
        let turn = PageTurn { than, player: history.filter.player, saved };
        reply.button(label, Action::Log(action(turn)), style)
    };
    button(button(reply, "Newer", newer, LogAction::Newer), "Older", older, LogAction::Older)
}

/// The heading and the rolls, the newest first.
pub fn rolls(history: &History) -> Reply {
    let scope = scope(history);
    let mut reply = Reply::to(Audience::Everyone);
    if history.page.entries.is_empty() {
        return reply.line(match history.page.newer.or(history.page.older) {
            _ if history.page.is_cut_short => {
                Text::from("No rolls").then(scope).plain(format!(" so far. {CUT_SHORT}"))
            }
            Some(_) => "The log has no rolls this far back any more.".into(),
            None if history.filter.until.is_some() => {
                Text::from("No public rolls").then(scope).plain(".")
            }
            None => Text::from("No public rolls").then(scope).plain(" yet."),
        });
    }
    reply = reply.line(Text::new().strong("Rolls").then(scope));
    let mut later = None;
    for entry in &history.page.entries {
        let time = entry[0].time;
        if later.replace(time).is_none_or(|later: i64| later - time >= PAUSE) {
            reply = reply.footer(Text::new().with(Piece::Time(time)));
        }
        reply = reply.line(line(entry, history.filter.dice.as_ref()));
    }
    if history.page.is_cut_short { reply.footer(CUT_SHORT) } else { reply }
}

/// What a terminal shows in place of the Older button.
pub fn next_page(before: u64) -> Block {
    Block::Footer(format!("For older rolls, add --before {before}.").into())
}

/// Appends the channel's verdict, once there are dice to judge.
pub fn verdict(reply: Reply, history: &History) -> Reply {
    if history.finding.draws() == 0 {
        return reply;
    }
    let whole = whole(history.campaign.as_deref());
    reply.line(Text::from(format!("Whole {whole}: ")).then(fairness::verdict(&history.finding)))
}

fn scope(History { campaign, filter, session, .. }: &History) -> Text {
    let dice = filter.dice.as_ref().map(|dice| match dice {
        Dice::Die(sides) => Text::from(" with a ").code(format!("d{sides}")),
        Dice::Expression(expression) => Text::from(" of ").code(clip(expression, EXPRESSION)),
    });
    let label = |label: &str| Text::from(" labelled “").quoted(clip(label, LABEL)).plain("”");
    let player = filter.player.map(|id| Text::from(" by ").with(Piece::User(id)));
    let text = |text: &str| Text::from(" matching “").quoted(clip(text, LABEL)).plain("”");
    let place = match (session, campaign) {
        (Some(session), _) => session_title(session),
        (None, Some(name)) => Text::from("the campaign “").quoted(name).plain("”"),
        (None, None) => "this channel".into(),
    };
    let time =
        |word: &str, time: Option<i64>| time.map(|it| Text::from(word).with(Piece::Time(it)));
    let parts = [
        dice,
        filter.label.as_deref().map(label),
        filter.text.as_deref().map(text),
        player,
        Some(Text::from(" in ").then(place)),
        time(" since ", filter.since),
        time(" until ", filter.until),
    ];
    Text::join(parts.into_iter().flatten(), "")
}

/// All that one interaction rolled: its first number, who, the results, the dice and a label.
fn line(entry: &[Logged], dice: Option<&Dice>) -> Text {
    let rolls: Vec<_> = entry.iter().map(|logged| &logged.roll).collect();
    let results: Vec<_> = rolls.iter().map(|roll| result(roll)).collect();
    let repeated = |same: &[&Roll]| match (whole_call(same[0]), same.len()) {
        (Some(_), _) | (None, 1) => rolled(same[0]).to_owned(),
        (None, repeats) if same[0].expression.starts_with(char::is_alphabetic) => {
            format!("{repeats}x {}", same[0].expression)
        }
        (None, repeats) => format!("{repeats}x{}", same[0].expression),
    };
    let is_one_part = |a: &&Roll, b: &&Roll| {
        a.call == b.call && (whole_call(a).is_some() || a.expression == b.expression)
    };
    let parts: Vec<_> = rolls.chunk_by(is_one_part).map(repeated).collect();

    let parent = rolls[0].parent.map_or(String::new(), |parent| format!("from #{parent} "));
    let character =
        rolls[0].character.as_ref().map(|name| Text::from(" as ").quoted(clip(name, NAME)));
    let mut text = Text::new()
        .with(linked_number(&entry[0]))
        .plain(format!(" {parent}"))
        .with(Piece::User(entry[0].user))
        .then(character.unwrap_or_default())
        .plain(": ")
        .strong(clip(&results.join(", "), RESULTS))
        .plain(" ")
        .code(clip(&parts.join(";"), EXPRESSION));
    if let Some(&Dice::Die(sides)) = dice {
        let draws = rolls.iter().flat_map(|roll| &roll.draws).filter(|draw| draw.sides == sides);
        let faces: Vec<_> = draws.take(FACES).map(|draw| draw.face.to_string()).collect();
        if faces != results {
            text = text.plain(format!(" [{}]", clip(&faces.join(" "), FACES)));
        }
    }
    match rolls.iter().find_map(|roll| roll.label.as_deref()) {
        Some(label) => text.plain(" ").quoted(clip(label, LABEL)),
        None => text,
    }
}

/// What its player would say that `roll` was: its macro, or else its dice.
pub fn rolled(roll: &Roll) -> &str {
    whole_call(roll).unwrap_or_else(|| spelled_roll(&roll.expression))
}

/// The macro that stands for all of `roll`.
fn whole_call(roll: &Roll) -> Option<&str> {
    roll.call.as_deref().filter(|call| !call.ends_with(CHANGED) && roll.parent.is_none())
}

pub(super) fn result(roll: &Roll) -> String {
    let test = roll.success.map(super::roll::test_word);
    match roll.outcome.as_deref().or(test) {
        Some(outcome) => format!("{} {}", roll.total, clip(outcome, LABEL)),
        None => roll.total.to_string(),
    }
}

/// A die's faces against those of a fair one.
pub fn faces_chart(bins: &Bins) -> Chart {
    let ranges = bins.iter().map(|(faces, n)| ((*faces.start()).into(), (*faces.end()).into(), n));
    let title = format!("d{}: {} drawn", bins.sides, thousands(bins.draws()));
    Chart::new(title, Plot::ObservedRanges { ranges: ranges.collect() })
}

/// How often `expression` gave each of its `totals`, against its odds.
pub fn totals_chart(expression: &str, totals: &[(i64, u64)], analysis: &Analysis) -> Chart {
    let rolls: u64 = totals.iter().map(|(_, times)| times).sum();
    let counts = totals.iter().map(|&(total, times)| (total, times as f64)).collect();
    let plot =
        Plot::Observed { counts, chances: analysis.odds().entries().collect(), noun: "total" };
    let title = format!("{}: {}", without_tags(expression), count(rolls, "roll"));
    let simulated = analysis.method() != Method::Exact;
    Chart { title, plot, note: simulated.then(|| "The expected counts are simulated.".into()) }
}

/// Owns up that a chart without counters does not reach back through the whole log.
pub fn of_latest(chart: Chart) -> Chart {
    let reach = format!("At most the latest {} rolls.", thousands(MOST_ROLLS_SUMMED));
    let notes: Vec<_> = chart.note.into_iter().chain([reach]).collect();
    Chart { note: Some(notes.join(" ")), ..chart }
}

/// The caller may not read the channel's history.
pub fn needs_permission() -> Reply {
    Reply::private("Reading this channel's log needs the Read Message History permission.")
}

/// The `dice` filter holds more than one kind of roll.
pub fn one_at_a_time() -> Reply {
    Reply::private(Text::with_code(
        "The history shows one kind of roll at a time. Name a die such as `d20`, or a roll such as `2d6`.",
    ))
}

/// The value `typed` for the `option` `since` or `until` names no time.
pub fn bad_date(option: &str, typed: &str) -> Reply {
    let line = Text::from("I cannot read “")
        .quoted(clip(typed, 40))
        .plain("” as a time for ")
        .code(option);
    Reply::private(line.then(Text::with_code(
        ". Write a day as `2026-12-22`, `yesterday` or `tuesday`, a time as `2026-12-22 18:30`, \
         or how long ago as `90min`, `12h`, `7d` or `2w`. Days and times are UTC.",
    )))
}

/// The period ends before it starts.
pub fn backwards() -> Reply {
    Reply::private(Text::with_code(
        "`since` is later than `until`, so no roll can match. Swap them.",
    ))
}

/// The filter behind a page's buttons is no longer stored.
pub fn expired() -> Reply {
    let text = "These pages are too old to turn. Run `/history` again.";
    Reply::private(Text::with_code(text))
}
