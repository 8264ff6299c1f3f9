//! The dice of one pool, in the order they were drawn.
//!
//! Dropped and rerolled dice are struck out, `6!` exploded, `↳3` is an extra die, `6!+2` is a
//! compounded one, `1→2` was changed by a rule, and bold dice scored or are a natural 20 or 1.

use std::collections::BTreeMap;

use crate::bot::text::{Piece, Text, numeral, quoted, say};
use crate::bot::view::phrases::titled;
use crate::dice::roll::{DieStatus, Role, Shape, Step, Throw, Trace, WordTrace};
use crate::dice::rules::Count;

/// A larger pool is summarised.
pub const LISTED: usize = 50;
/// A summary counts each face if there are no more different ones than this.
const COUNTED_VALUES: usize = 12;

pub fn enclosed(open: &str, inner: Text, close: &str) -> Text {
    Text::from(open).then(inner).then(close)
}

pub fn score_mark(score: i64) -> &'static str {
    match score {
        ..0 => "✗",
        0 => "",
        1 => "✓",
        2.. => "✓✓",
    }
}

/// Whether any die was drawn for `trace`. A pool may be empty.
pub fn has_any(trace: &Trace) -> bool {
    let has_own = match &trace.step {
        Step::Pool { throws, .. } => !throws.is_empty(),
        Step::Words(dice) => !dice.positions.is_empty(),
        _ => false,
    };
    has_own || trace.parts().any(has_any)
}

/// The dice of `pools` in one pair of brackets. Those that score under `count` are bold.
pub fn pool(pools: &[&[Throw]], count: Option<Count>) -> Text {
    let all = || pools.iter().copied().flatten();
    if all().count() > LISTED {
        let kept = all().filter(|throw| throw.counts()).map(|throw| throw.value);
        let having = |status| all().filter(|throw| throw.status == status).count();
        let exploded = all().filter(|throw| throw.exploded).count();
        let counted = |count: usize, words: fn(usize) -> Text| (count > 0).then(|| words(count));
        let events = [
            counted(having(DieStatus::Dropped), |count| say!("dice-dropped", count)),
            counted(having(DieStatus::Rerolled), |count| say!("dice-rerolled", count)),
            counted(exploded, |count| say!("dice-exploded", count)),
        ];
        return enclosed(
            "[",
            Text::join([summary(kept)].into_iter().chain(events.into_iter().flatten()), "; "),
            "]",
        );
    }
    enclosed("[", Text::join(pools.iter().flat_map(|throws| each_die(throws, count)), ", "), "]")
}

fn each_die(throws: &[Throw], count: Option<Count>) -> impl Iterator<Item = Text> {
    let die = move |(at, throw): (usize, &Throw)| {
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
        Text::from(match count.map(|count| count.score(throw.value)) {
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
    own.map(die)
}

fn face(throw: &Throw) -> String {
    let sign = if throw.shape == Shape::Fate && throw.face > 0 { "+" } else { "" };
    format!("{sign}{}{}", throw.face, if throw.exploded { "!" } else { "" })
}

/// `100 dice: 1 ×17, 2 ×15, …`, or only the range where the faces are many.
fn summary(values: impl Iterator<Item = i64>) -> Text {
    let mut times_rolled = BTreeMap::new();
    values.for_each(|value| *times_rolled.entry(value).or_insert(0_usize) += 1);
    let count: usize = times_rolled.values().sum();
    match (times_rolled.first_key_value(), times_rolled.last_key_value()) {
        (Some((from, _)), Some((to, _))) if times_rolled.len() > COUNTED_VALUES => {
            say!("dice-from-to", from = from.to_string(), to = to.to_string(), count)
        }
        (Some(_), _) => {
            let each = |(value, times)| Text::from(format!("{value} ×")).then(numeral(times));
            titled(say!("count-dice", count), Text::join(times_rolled.iter().map(each), ", "))
        }
        (None, _) => say!("count-dice", count),
    }
}

/// `[hit, –, hit+boon]`.
pub fn words(dice: &WordTrace) -> Text {
    if dice.positions.len() > LISTED {
        return enclosed("[", say!("count-dice", count = dice.positions.len()), "]");
    }
    let face = |&position: &u32| match &dice.faces[position as usize - 1][..] {
        [] => Text::from("–"),
        symbols => quoted(symbols.join("+")),
    };
    enclosed("[", Text::join(dice.positions.iter().map(face), ", "), "]")
}
