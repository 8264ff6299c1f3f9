//! The words that games share, in the reader's language.
//!
//! Game files and the log spell them in English, and that spelling is the key here. A term that is
//! one game's own has no entry, and stays as it is.

use crate::bot::text::{Text, quoted, say};

/// The units that count successes, beside which the outcome `success` would say it twice.
pub const SUCCESSES: [&str; 3] = ["successes", "net successes", "degrees of success"];

/// An outcome or a remark of the roll whose canonical text is `expression`.
///
/// That text spells out the words of a group's own rule, which are never translated.
pub fn outcome(name: &str, expression: &str) -> Text {
    term(name).filter(|_| !expression.contains(name)).unwrap_or_else(|| quoted(name))
}

/// How a test came out.
pub fn test_word(passed: bool) -> Text {
    if passed { say!("term-success") } else { say!("term-failure") }
}

/// `count` of the unit whose plural is `unit`, if games share it.
pub fn counted(count: i64, unit: &str) -> Option<Text> {
    Some(match unit {
        "successes" => say!("count-successes", count),
        "net successes" => say!("count-net-successes", count),
        "hits" => say!("count-hits", count),
        "wounds" => say!("count-wounds", count),
        "damage" => say!("count-damage", count),
        "to hit" => say!("count-to-hit", count),
        "degrees of success" => say!("count-degrees-of-success", count),
        "degrees of failure" => say!("count-degrees-of-failure", count),
        _ => return None,
    })
}

/// A unit by its plural, where no number stands with it.
pub fn unit(plural: &str) -> Text {
    match plural {
        "successes" => say!("unit-successes"),
        "net successes" => say!("unit-net-successes"),
        "hits" => say!("unit-hits"),
        own => term(own).unwrap_or_else(|| own.into()),
    }
}

/// The word that a game's file calls `key`, if games share it.
pub fn term(key: &str) -> Option<Text> {
    Some(match key {
        "success" => say!("term-success"),
        "failure" => say!("term-failure"),
        "critical" => say!("term-critical"),
        "critical success" => say!("term-critical-success"),
        "critical failure" => say!("term-critical-failure"),
        "critical hit" => say!("term-critical-hit"),
        "fumble" => say!("term-fumble"),
        "botch" => say!("term-botch"),
        "hit" => say!("term-hit"),
        "miss" => say!("term-miss"),
        "strong hit" => say!("term-strong-hit"),
        "weak hit" => say!("term-weak-hit"),
        "partial" => say!("term-partial"),
        "success at a cost" => say!("term-success-at-a-cost"),
        "exceptional success" => say!("term-exceptional-success"),
        "dramatic failure" => say!("term-dramatic-failure"),
        "complication" => say!("term-complication"),
        "disaster" => say!("term-disaster"),
        "natural 1" => say!("term-natural-1"),
        "natural 20" => say!("term-natural-20"),
        "rolled" => say!("term-rolled"),
        "regular" => say!("term-regular"),
        "hard" => say!("term-hard"),
        "extreme" => say!("term-extreme"),
        "special" => say!("term-special"),
        "raise" => say!("term-raise"),
        "clean" => say!("term-clean"),
        "glitch" => say!("term-glitch"),
        "critical glitch" => say!("term-critical-glitch"),
        "messy critical" => say!("term-messy-critical"),
        "bestial failure" => say!("term-bestial-failure"),
        "success with panic" => say!("term-success-with-panic"),
        "failure with panic" => say!("term-failure-with-panic"),
        "success with hope" => say!("term-success-with-hope"),
        "success with fear" => say!("term-success-with-fear"),
        "failure with hope" => say!("term-failure-with-hope"),
        "failure with fear" => say!("term-failure-with-fear"),
        "with hope" => say!("term-with-hope"),
        "with fear" => say!("term-with-fear"),
        "to hit" => say!("term-to-hit"),
        "damage" => say!("term-damage"),
        _ => return None,
    })
}
