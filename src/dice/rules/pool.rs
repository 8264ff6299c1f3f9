//! What happens to a pool of dice between the throw and its value.

use std::ops::Range;

use super::Die;
use crate::dice::notation::{Condition, Explosion, Keep, Persistence};

/// The modifiers of a pool, in the order they apply.
///
/// With [`Timing::AfterKeep`] the keeps move up: reroll, keep, explode, clamp, count.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Applies to every roll of a die, extra ones included.
    pub reroll: Option<Reroll>,
    pub explode: Option<Explode>,
    pub clamp: Clamp,
    pub selection: Selection,
}

impl Rules {
    /// How many keeps and conditions for a reroll there are: the modifiers that can be repeated.
    pub fn written(&self) -> usize {
        self.selection.keeps.len() + self.reroll.as_ref().map_or(0, |r| r.conditions.len())
    }
}

/// Faces that are rolled again.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Reroll {
    pub persistence: Persistence,
    pub conditions: Vec<Condition>,
}

impl Reroll {
    /// Whether `face` is rolled again.
    pub fn matches(&self, face: i64) -> bool {
        self.conditions.iter().any(|condition| condition.matches(face))
    }
}

/// Faces that earn an extra roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Explode {
    pub kind: Explosion,
    /// `None` stands for the die's top face.
    pub trigger: Option<Condition>,
    pub timing: Timing,
}

impl Explode {
    /// The faces of `die` that explode, judged after rerolls and before any penalty or clamp.
    pub fn trigger_on(self, die: &Die) -> Condition {
        self.trigger.unwrap_or_else(|| Condition::Equal(die.top()))
    }
}

/// When a pool explodes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Timing {
    /// `4d6!kh3`: extra dice compete for a place.
    BeforeKeep,
    /// `2d4kh1!`: only kept dice explode, and the extra dice all count.
    AfterKeep,
}

/// Bounds on each die as it stands after exploding. `min` is never above `max`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Clamp {
    pub min: Option<i64>,
    pub max: Option<i64>,
}

impl Clamp {
    /// `value`, moved inside the bounds.
    pub fn apply(self, value: i64) -> i64 {
        value.max(self.min.unwrap_or(i64::MIN)).min(self.max.unwrap_or(i64::MAX))
    }
}

/// Which values of a pool or group stand, and what each is worth.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Selection {
    /// Applied in written order.
    pub keeps: Vec<Keep>,
    pub count: Option<Count>,
}

impl Selection {
    /// Positions that survive every keep once `count` values are sorted ascending.
    pub fn ranks(&self, count: usize) -> Range<usize> {
        self.keeps.iter().fold(0..count, |window, keep| {
            let inner = keep.ranks(window.len());
            window.start + inner.start..window.start + inner.end
        })
    }

    /// What a kept `value` adds to the total.
    pub fn score(&self, value: i64) -> i64 {
        self.count.map_or(value, |count| count.score(value))
    }
}

/// Counts dice instead of adding them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Count {
    pub success: Condition,
    pub failure: Option<Condition>,
    pub double: Option<Condition>,
}

impl Count {
    /// Successes that `value` is worth, from -1 to 2.
    pub fn score(self, value: i64) -> i64 {
        let hit =
            |condition: Option<Condition>| i64::from(condition.is_some_and(|c| c.matches(value)));
        hit(Some(self.success)) * (1 + hit(self.double)) - hit(self.failure)
    }
}
