//! The dice of one roll, in the order they were drawn.
//!
//! Dropped and rerolled dice are struck out, `6!` exploded, `↳3` is an extra die, `6!+2` is a
//! compounded one, `1→2` was changed by a rule, and bold dice scored or are a natural 20 or 1.

use std::collections::BTreeMap;

use crate::bot::reply::{Piece, Text};
use crate::bot::view::number::{count_of, thousands};
use crate::dice::games::{Hand, Played};
use crate::dice::notation::Operator;
use crate::dice::roll::{DieStatus, Role, Shape, Step, Throw, Trace};
use crate::dice::rules::Count;
use crate::dice::script::{Evidence, Rolled};

/// A larger pool is summarised.
const LISTED: usize = 50;
/// A summary counts each face if there are no more different ones than this.
const COUNTED_VALUES: usize = 12;

/// The dice behind a roll's total, and those of its test's right side.
pub fn dice(roll: &Rolled) -> Text {
    let text = match &roll.evidence {
        Evidence::Dice(trace) => value(trace),
        Evidence::Game(played) => game(played),
    };
    match &roll.target {
        Some((_, target)) if target.has_dice() => text.plain(" against ").then(value(target)),
        _ => text,
    }
}

/// How tightly a step holds together: a test, a sum, a product, or anything else.
fn binding(trace: &Trace) -> u8 {
    match &trace.step {
        Step::Binary(Operator::Compare(_), _) => 0,
        Step::Binary(Operator::Add | Operator::Subtract, _) => 1,
        Step::Binary(Operator::Multiply | Operator::Divide(_) | Operator::Remainder, _) => 2,
        Step::Tagged(_, inner) => binding(inner),
        _ => 3,
    }
}

fn within(trace: &Trace, needed: u8) -> Text {
    if binding(trace) < needed { enclosed("(", value(trace), ")") } else { value(trace) }
}

fn enclosed(open: &str, inner: Text, close: &str) -> Text {
    Text::from(open).then(inner).plain(close)
}

fn value(trace: &Trace) -> Text {
    match &trace.step {
        Step::Number => trace.value.to_string().into(),
        Step::Pool { setup, throws, count } if setup.is_empty() => pool(throws, *count),
        Step::Pool { setup, throws, count } => {
            let setup = Text::join(setup.iter().map(value), ", ");
            enclosed("(", setup.plain(" then ").then(pool(throws, *count)), ")")
        }
        Step::Negate(inner) => Text::from("-").then(within(inner, 3)),
        Step::Abs(inner) => enclosed("abs(", value(inner), ")"),
        Step::Binary(operator @ (Operator::Min | Operator::Max), pair) => {
            enclosed(&format!("{operator}("), Text::join(pair.iter().map(value), ", "), ")")
        }
        Step::Binary(operator, pair) => {
            let sign = if *operator == Operator::Multiply {
                " × ".to_owned()
            } else {
                format!(" {operator} ")
            };
            let own = binding(trace);
            within(&pair[0], own.max(1)).plain(sign).then(within(&pair[1], own + 1))
        }
        Step::If(pair) => {
            let answer = if pair[0].value == 0 { "? No: " } else { "? Yes: " };
            enclosed("(", value(&pair[0]).plain(answer).then(value(&pair[1])), ")")
        }
        Step::Group(items, count) => {
            let item = |(item, status): &(Trace, DieStatus)| match status {
                DieStatus::Kept => {
                    value(item).plain(count.map_or("", |count| score_mark(count.score(item.value))))
                }
                DieStatus::Dropped | DieStatus::Rerolled => {
                    Text::new().with(Piece::Struck(value(item).bare()))
                }
            };
            enclosed("{", Text::join(items.iter().map(item), ", "), "}")
        }
        Step::Tagged(_, inner) => value(inner),
    }
}

fn score_mark(score: i64) -> &'static str {
    match score {
        ..0 => "✗",
        0 => "",
        1 => "✓",
        2.. => "✓✓",
    }
}

fn pool(throws: &[Throw], count: Option<Count>) -> Text {
    if throws.len() > LISTED {
        let kept = throws.iter().filter(|throw| throw.counts()).map(|throw| throw.value);
        let having = |status| throws.iter().filter(|throw| throw.status == status).count();
        let exploded = throws.iter().filter(|throw| throw.exploded).count();
        let events = [
            (having(DieStatus::Dropped), "dropped"),
            (having(DieStatus::Rerolled), "rerolled"),
            (exploded, "exploded"),
        ];
        return summary(kept, &events);
    }
    let die = |(at, throw): (usize, &Throw)| {
        let added = |other: &&Throw| {
            other.role == Role::AddedTo(at as u32) && other.status == DieStatus::Kept
        };
        let run: Vec<_> = [throw].into_iter().chain(throws.iter().filter(added)).collect();
        let faces: Vec<_> = run.iter().map(|throw| face(throw)).collect();
        let mut words =
            format!("{}{}", if throw.role == Role::Starting { "" } else { "↳" }, faces.join("+"));
        if throw.status != DieStatus::Rerolled
            && run.iter().map(|t| i128::from(t.face)).sum::<i128>() != throw.value.into()
        {
            words += &format!("→{}", throw.value);
        }
        let natural = throw.shape == Shape::D20
            && throw.role == Role::Starting
            && [1, 20].contains(&throw.face);
        Text::new().with(match count.map(|count| count.score(throw.value)) {
            _ if throw.status != DieStatus::Kept => Piece::Struck(words),
            Some(1) => Piece::Strong(words),
            Some(score @ 2..) => Piece::Strong(words + score_mark(score)),
            Some(score) => Piece::Plain(words + score_mark(score)),
            None if natural => Piece::Strong(words),
            None => Piece::Plain(words),
        })
    };
    let own = throws
        .iter()
        .enumerate()
        .filter(|(_, throw)| throw.counts() || throw.status != DieStatus::Kept);
    enclosed("[", Text::join(own.map(die), ", "), "]")
}

fn face(throw: &Throw) -> String {
    let sign = if throw.shape == Shape::Fate && throw.face > 0 { "+" } else { "" };
    format!("{sign}{}{}", throw.face, if throw.exploded { "!" } else { "" })
}

/// `[100 dice: 1 ×17, 2 ×15, …]`, or only the range where the faces are many.
fn summary(values: impl Iterator<Item = i64>, events: &[(usize, &str)]) -> Text {
    let mut times_rolled = BTreeMap::new();
    values.for_each(|value| *times_rolled.entry(value).or_insert(0_usize) += 1);
    let mut text = count_of(times_rolled.values().sum::<usize>(), "die", "dice");
    text += &match (times_rolled.first_key_value(), times_rolled.last_key_value()) {
        (Some((low, _)), Some((high, _))) if times_rolled.len() > COUNTED_VALUES => {
            format!(" from {low} to {high}")
        }
        (Some(_), _) => {
            let each: Vec<_> = times_rolled
                .iter()
                .map(|(value, &times)| format!("{value} ×{}", thousands(times)))
                .collect();
            format!(": {}", each.join(", "))
        }
        (None, _) => String::new(),
    };
    for (times, what) in events.iter().filter(|(times, _)| *times > 0) {
        text += &format!("; {} {what}", thousands(times));
    }
    format!("[{text}]").into()
}

fn game(played: &Played) -> Text {
    let hands: Vec<_> =
        played.hands.iter().filter(|hand| !hand.faces.is_empty()).map(hand).collect();
    let alone = hands.len() == 1;
    let text = Text::join(hands, ", ");
    let Some(modifier) = &played.modifier else { return text };
    let mut amount = value(modifier);
    let negative = amount.0.first() == Some(&Piece::Plain("-".into()));
    amount.0.drain(..usize::from(negative));
    let sign = if negative { '-' } else { '+' };
    text.plain(if alone { format!(" {sign} ") } else { format!(", modifier {sign}") }).then(amount)
}

fn hand(Hand { pool, faces }: &Hand) -> Text {
    let name =
        Text::from(if pool.name.is_empty() { String::new() } else { format!("{} ", pool.name) });
    if faces.len() > LISTED {
        return name.then(summary(faces.iter().copied(), &[]));
    }
    let die = |&face: &i64| match pool.scores_from {
        Some(lowest) if face >= lowest => Text::new().strong(face.to_string()),
        _ => face.to_string().into(),
    };
    name.then(enclosed("[", Text::join(faces.iter().map(die), ", "), "]"))
}
