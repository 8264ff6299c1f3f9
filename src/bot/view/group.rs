//! A group roll: its list, its forms, and why an entry is refused.

use std::cmp::Reverse;

use super::error;
use super::game_terms::{outcome, test_word};
use super::phrases::DOT;
use super::roll;
use crate::bot::language::Language;
use crate::bot::reply::{
    Action, Audience, Block, Field, Form, FormAction, GroupAction, Lines, Reply, Style,
};
use crate::bot::store::GroupEntry;
use crate::bot::text::{Text, clip, code, mention, numeral, quoted, say, strong};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{Error, LABEL_JOINT, Limit};
use crate::dice::script::{Landed, replay_within};

/// The most rolls of one group, which is as many as a message can mention.
pub const ENTRIES: usize = 60;

/// The most of the dice, and of a name or an outcome, that the list shows.
const DICE: usize = 60;
const NAME: usize = 40;
const SHORT_NAME: usize = 14;

/// What a group was asked to roll.
#[derive(Debug, Clone, Copy)]
pub struct Call<'a> {
    pub id: u64,
    pub dice: &'a str,
    pub label: Option<&'a str>,
    /// Such as `>= 15`.
    pub test: Option<&'a str>,
    pub is_closed: bool,
}

/// How much the list says of each entry, from most to least.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Dice,
    Results,
    /// Several on a line.
    Totals,
}

/// The message. Its `entries` come in the order rolled, which settles ties.
pub fn list(call: &Call<'_>, entries: &[GroupEntry], language: Language) -> Reply {
    let mut ranked = Vec::from_iter(entries.iter().zip(names(call, entries)));
    ranked.sort_by_key(|(entry, _)| Reverse(entry.total));
    let words = |(detail, shown): (Detail, usize)| {
        // Once this is spent, the remaining entries go without their dice.
        let allowance = Allowance::of(Cost::READING);
        let (shown, left) = ranked.split_at(shown);
        let lines =
            shown.iter().map(|(entry, name)| line(call, entry, name.as_ref(), detail, &allowance));
        let left = (!left.is_empty()).then(|| say!("group-left-out", count = left.len()));
        let lines = lines.chain(left);
        match detail {
            Detail::Totals => heading(call, entries).line(Text::list(lines)),
            _ => heading(call, entries).lines(lines),
        }
    };
    // Only totals of many digits crowd out any entry.
    let shorter = (1..=ranked.len()).rev().map(|shown| (Detail::Totals, shown));
    let attempts = [Detail::Dice, Detail::Results].map(|detail| (detail, ranked.len()));
    let fitting = attempts.into_iter().chain(shorter).map(words).find(|it| it.fits(language));
    let reply = fitting.unwrap_or_else(|| heading(call, entries));
    if call.is_closed {
        return reply;
    }
    let button = |action: fn(u64) -> GroupAction| Action::Group(action(call.id));
    reply
        .button(say!("button-roll"), button(GroupAction::Roll), Style::Primary)
        .button(say!("button-roll-with"), button(GroupAction::RollWith), Style::Plain)
        .button(say!("button-add"), button(GroupAction::Add), Style::Plain)
        .button(say!("button-close"), button(GroupAction::Close), Style::Plain)
}

fn heading(call: &Call<'_>, entries: &[GroupEntry]) -> Reply {
    let title = call.label.map_or_else(|| say!("group-title"), quoted);
    let tests = Vec::from_iter(entries.iter().filter_map(|entry| entry.success));
    let passes = tests.iter().filter(|&&passed| passed).count();
    let items = [
        Some(code(clip(call.dice, DICE))),
        (!tests.is_empty()).then(|| say!("roll-passes", count = tests.len(), passes)),
        call.is_closed.then(|| say!("group-is-closed")),
    ];
    Reply::to(Audience::Everyone).headline(title).line(Text::join(items.into_iter().flatten(), DOT))
}

/// For each entry that was added under a name: that name, and its number if several share it.
fn names(call: &Call<'_>, entries: &[GroupEntry]) -> Vec<Option<(String, Option<usize>)>> {
    let name = |entry: &GroupEntry| {
        let label = entry.label.as_deref().unwrap_or_default();
        let own = call.label.and_then(|title| label.strip_prefix(title)).unwrap_or(label);
        let own = own.strip_prefix(LABEL_JOINT).unwrap_or(own);
        (!entry.is_own()).then(|| own.to_owned())
    };
    let all = Vec::from_iter(entries.iter().map(name));
    let numbered = |(at, name): (usize, &Option<String>)| {
        let times = |among: &[Option<String>]| among.iter().filter(|other| *other == name).count();
        Some((name.clone()?, (times(&all) > 1).then(|| times(&all[..=at]))))
    };
    all.iter().enumerate().map(numbered).collect()
}

fn line(
    call: &Call<'_>,
    entry: &GroupEntry,
    name: Option<&(String, Option<usize>)>,
    detail: Detail,
    allowance: &Allowance,
) -> Text {
    let room = if detail == Detail::Totals { SHORT_NAME } else { NAME };
    let player = mention(entry.user);
    let who = match (name, &entry.character_name) {
        (Some((name, number)), _) => {
            let name =
                if name.is_empty() { say!("group-unnamed") } else { quoted(clip(name, room)) };
            name.then(number.map(|it| Text::from(" ").then(numeral(it))))
        }
        (None, Some(character)) if detail != Detail::Totals => {
            say!("as-character", character = quoted(character), player)
        }
        (None, _) => player,
    };
    if detail == Detail::Totals {
        let mark = entry.success.map_or("", |passed| if passed { "✓" } else { "✗" });
        return Text::from(entry.total.to_string()).then(mark).then(" ").then(who);
    }
    let named =
        entry.outcome.as_deref().map(|words| outcome(&clip(words, NAME), &entry.expression));
    let verdict = named.or(entry.success.map(test_word));
    let dice = (detail == Detail::Dice).then(|| dice(call, entry, allowance)).flatten();
    let total = strong(numeral(entry.total)).then(" ").then(who);
    Text::join([total].into_iter().chain(verdict).chain(dice), DOT)
}

/// What was rolled, which a player may have typed. The group's own test goes without saying.
fn dice(call: &Call<'_>, entry: &GroupEntry, allowance: &Allowance) -> Option<Text> {
    let formula = replay_within(&entry.expression, allowance).ok()?.parts.pop()?.formula;
    let rolled = Landed::new(&formula, &entry.draws)?.rolled;
    let untested = call.test.and_then(|test| entry.expression.strip_suffix(test));
    let text = untested.map_or(entry.expression.as_str(), str::trim_end);
    Some(code(clip(text, DICE)).then(" → ").then(roll::dice(&rolled)).left_to_right())
}

/// The form for a player's own dice. `missing` is the error of a macro that they lack.
pub fn own_form(call: &Call<'_>, missing: Option<&Error>) -> Form {
    let word = |span: std::ops::Range<usize>| {
        String::from_iter(call.dice.chars().take(span.end).skip(span.start))
    };
    let field = Field {
        label: match missing.and_then(Error::span) {
            Some(span) => say!("form-group-missing", word = clip(&word(span), 12)),
            None => say!("form-group-dice"),
        },
        hint: "d20+3 adv".into(),
        value: call.dice.into(),
        longest: Limit::Input.max(),
        lines: if call.dice.contains('\n') { Lines::Several } else { Lines::One },
    };
    Form {
        title: say!("form-group-own"),
        action: FormAction::OwnEntry(call.id),
        fields: vec![field],
    }
}

pub fn named_form(id: u64) -> Form {
    let field = Field {
        label: say!("form-group-named-field"),
        hint: "3x d20+2 goblin; d20+1 ogre".into(),
        value: String::new(),
        longest: 1_000,
        lines: Lines::One,
    };
    Form {
        title: say!("form-group-named"),
        action: FormAction::NamedEntries(id),
        fields: vec![field],
    }
}

/// The group's dice do not work with the presser's macros.
pub fn cannot_roll(error: &Error, dice: &str) -> Reply {
    error::reply(error, dice).footer(say!("group-other-dice"))
}

/// Refuses a second roll. Their `first` has the buttons that can change it.
pub fn already_rolled(first: Option<Reply>) -> Reply {
    let mut reply = first.unwrap_or(Reply::to(Audience::Caller));
    reply.blocks.insert(0, Block::Line(say!("group-already-rolled")));
    reply.buttons.retain(|button| matches!(button.action, Action::Follow(_)));
    reply
}

pub fn only_the_caller(caller: u64) -> Reply {
    Reply::private(say!("group-only-the-caller", caller = mention(caller)))
}

pub fn one_roll_each() -> Reply {
    Reply::private(say!("group-one-roll-each"))
}

pub fn always_public() -> Reply {
    Reply::private(say!("group-always-public"))
}

pub fn full() -> Reply {
    Reply::private(say!("group-full", most = ENTRIES))
}

pub fn closed() -> Reply {
    Reply::private(say!("group-closed"))
}

pub fn gone() -> Reply {
    Reply::private(say!("group-gone"))
}

/// The change is stored, and the list could not be read.
pub fn not_listed() -> Reply {
    Reply::private(say!("group-not-listed"))
}

pub fn cannot_post() -> Reply {
    Reply::private(say!("group-cannot-post"))
}
