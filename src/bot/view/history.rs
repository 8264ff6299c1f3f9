//! `/history`: a page of the log, a chart of what was rolled against chance, and the verdict.

use super::fairness;
use super::game_terms::{outcome, test_word};
use super::odds::picture;
use super::phrases::{linked_number, session_name, titled, whole};
use crate::bot::chart::{Chart, Plot};
use crate::bot::fairness::Finding;
use crate::bot::language::Language;
use crate::bot::reply::{Action, Audience, Block, LogAction, PageTurn, Reply, Style};
use crate::bot::store::{
    Bins, Cursor, Dice, Filter, Logged, MOST_ROLLS_SUMMED, Page, Roll, Session,
};
use crate::bot::text::clean::without_tags;
use crate::bot::text::{Piece, Text, clip, code, mention, quoted, say, strong};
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
    pub fn fitted(mut self, cursor: Cursor, language: Language) -> Self {
        while self.page.entries.len() > 1 && !verdict(rolls(&self), &self).fits(language) {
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
pub fn message(history: &History, saved: Option<u64>, language: Language) -> Reply {
    let mut reply = verdict(rolls(history), history);
    reply.files.extend(history.chart.iter().map(|chart| picture(chart, "history", language)));

    let Page { newer, older, .. } = history.page;
    if newer.or(older).is_none() {
        return reply;
    }
    let button = |reply: Reply, label: Text, cursor, action: fn(PageTurn) -> LogAction| {
        let (than, style) = match cursor {
            Some(Cursor::Before(number) | Cursor::After(number)) => (number, Style::Plain),
            Some(Cursor::Latest) | None => (0, Style::Disabled),
        };
        let turn = PageTurn { than, player: history.filter.player, saved };
        reply.button(label, Action::Log(action(turn)), style)
    };
    button(
        button(reply, say!("button-newer"), newer, LogAction::Newer),
        say!("button-older"),
        older,
        LogAction::Older,
    )
}

/// The heading and the rolls, the newest first.
pub fn rolls(history: &History) -> Reply {
    let filters = filters(history);
    let mut reply = Reply::to(Audience::Everyone);
    if history.page.entries.is_empty() {
        return reply.line(match history.page.newer.or(history.page.older) {
            _ if history.page.is_cut_short => {
                say!("history-none-so-far", filters).then(" ").then(say!("history-goes-on"))
            }
            Some(_) => say!("history-erased"),
            None if history.filter.until.is_some() => say!("history-none", filters),
            None => say!("history-none-yet", filters),
        });
    }
    reply = reply.line(say!("history-heading", filters));
    let mut later = None;
    for entry in &history.page.entries {
        let time = entry[0].time;
        if later.replace(time).is_none_or(|later: i64| later - time >= PAUSE) {
            reply = reply.footer(Text::from(Piece::Time(time)));
        }
        reply = reply.line(line(entry, history.filter.dice.as_ref()));
    }
    if history.page.is_cut_short { reply.footer(say!("history-goes-on")) } else { reply }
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
    reply.line(say!("history-verdict", verdict = fairness::verdict(&history.finding), whole))
}

fn filters(History { campaign, filter, session, .. }: &History) -> Text {
    let dice = filter.dice.as_ref().map(|dice| match dice {
        Dice::Die(sides) => say!("filter-die", sides = sides.to_string()),
        Dice::Expression(expression) => say!("filter-roll", dice = clip(expression, EXPRESSION)),
    });
    let short = |words: &String| quoted(clip(words, LABEL));
    let parts = [
        dice,
        filter.label.as_ref().map(|it| say!("filter-label", label = short(it))),
        filter.text.as_ref().map(|it| say!("filter-text", text = short(it))),
        filter.player.map(|it| say!("filter-player", player = mention(it))),
        Some(match (session, campaign) {
            (Some(it), _) => say!("filter-session", session = session_name(it)),
            (None, Some(it)) => say!("filter-campaign", name = quoted(it)),
            (None, None) => say!("filter-channel"),
        }),
        filter.since.map(|it| say!("filter-since", time = Piece::Time(it))),
        filter.until.map(|it| say!("filter-until", time = Piece::Time(it))),
    ];
    Text::join(parts.into_iter().flatten(), " ")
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

    let mut number = Text::from(linked_number(&entry[0]));
    if let Some(parent) = rolls[0].parent {
        number = say!("history-follow-up", parent = format!("#{parent}"), number);
    }
    let character = rolls[0].character.iter().map(|name| quoted(clip(name, NAME)));
    let who = character
        .fold(mention(entry[0].user), |player, character| say!("as-character", player, character));
    let mut text = titled(number.then(" ").then(who), strong(Text::list(results).clipped(RESULTS)))
        .then(" ")
        .then(code(clip(&parts.join(";"), EXPRESSION)));
    if let Some(&Dice::Die(sides)) = dice {
        let draws = rolls.iter().flat_map(|roll| &roll.draws).filter(|draw| draw.sides == sides);
        let faces: Vec<_> = draws.take(FACES).map(|draw| draw.face.to_string()).collect();
        if !faces.iter().cloned().eq(rolls.iter().map(|roll| result(roll).english())) {
            text = text.then(" ").then(format!("[{}]", clip(&faces.join(" "), FACES)));
        }
    }
    match rolls.iter().find_map(|roll| roll.label.as_deref()) {
        Some(label) => text.then(" ").then(quoted(clip(label, LABEL))),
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

pub(super) fn result(roll: &Roll) -> Text {
    let named = roll.outcome.as_deref().map(|name| outcome(name, &roll.expression).clipped(LABEL));
    let total = Text::from(roll.total.to_string());
    Text::join([total].into_iter().chain(named.or(roll.success.map(test_word))), " ")
}

/// A die's faces against those of a fair one.
pub fn faces_chart(bins: &Bins) -> Chart {
    let ranges = bins.iter().map(|(faces, n)| ((*faces.start()).into(), (*faces.end()).into(), n));
    let title = say!("history-faces-chart", die = format!("d{}", bins.sides), count = bins.draws());
    Chart::new(title, Plot::ObservedRanges { ranges: ranges.collect() })
}

/// How often `expression` gave each of its `totals`, against its odds.
pub fn totals_chart(expression: &str, totals: &[(i64, u64)], analysis: &Analysis) -> Chart {
    let rolls: u64 = totals.iter().map(|(_, times)| times).sum();
    let counts = totals.iter().map(|&(total, times)| (total, times as f64)).collect();
    let plot = Plot::Observed { counts, chances: analysis.odds().entries().collect() };
    let title = titled(without_tags(expression).into(), say!("count-rolls", count = rolls));
    let simulated = analysis.method() != Method::Exact;
    Chart { title, plot, notes: Vec::from_iter(simulated.then(|| say!("history-simulated"))) }
}

/// Owns up that a chart without counters does not reach back through the whole log.
pub fn of_latest(mut chart: Chart) -> Chart {
    chart.notes.push(say!("history-latest", count = MOST_ROLLS_SUMMED));
    chart
}

/// The caller may not read the channel's history.
pub fn needs_permission() -> Reply {
    Reply::private(say!("history-needs-permission"))
}

/// The `dice` filter holds more than one kind of roll.
pub fn one_at_a_time() -> Reply {
    Reply::private(say!("history-one-at-a-time"))
}

/// The value `typed` for the `option` `since` or `until` names no time.
pub fn bad_date(option: &str, typed: &str) -> Reply {
    Reply::private(say!("history-bad-date", typed = quoted(clip(typed, 40)), option))
}

/// The period ends before it starts.
pub fn backwards() -> Reply {
    Reply::private(say!("history-backwards"))
}

/// The filter behind a page's buttons is no longer stored.
pub fn expired() -> Reply {
    Reply::private(say!("history-expired"))
}
