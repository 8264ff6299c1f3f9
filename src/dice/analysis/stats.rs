//! Range, mean and variance: exact fractions wherever they have a closed form.

use std::sync::Arc;

use dashu_ratio::RBig;

use super::estimate::closed_forms;
use super::report::labelled_parts;
use super::{Amount, Analysis, Cache, Method, Value};
use crate::dice::notation::Error;
use crate::dice::odds::{Moments, Range};
use crate::dice::rules::{Die, Op, Rules, Sides};
use crate::dice::script::{Formula, Part, Script};

/// The statistics of every part of a script.
#[derive(Debug, Clone)]
pub struct Statistics {
    pub script: Script,
    /// Never empty.
    pub rolls: Vec<Stats>,
}

/// The statistics of one roll's total. It serializes as the `stats` object of the JSON interfaces.
#[derive(Debug, Clone, PartialEq)]
pub struct Stats {
    /// Canonical, without the label.
    pub expression: String,
    pub label: Option<String>,
    /// The figures are those of a single repeat.
    pub repeats: usize,
    pub range: Range,
    /// False if the range is only that of a simulation's trials.
    pub range_known: bool,
    pub mean: Value,
    pub variance: Value,
    /// `Simulated` if any figure is.
    pub method: Method,
    pub plain: Option<PlainDice>,
}

/// Like dice with no modifiers, added up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlainDice {
    pub sides: u32,
    pub rolls: u32,
}

impl PlainDice {
    fn of(formula: &Formula) -> Option<Self> {
        let Op::Dice(dice) = &formula.plan().value.op else { return None };
        match (&dice.count.op, &dice.sides) {
            (&Op::Number(rolls), &Sides::Fixed(Die::Standard(sides)))
                if dice.rules == Rules::default() =>
            {
                Some(Self { sides, rolls: rolls.try_into().ok()? })
            }
            _ => None,
        }
    }

    /// The mean of one of the dice.
    pub fn die_mean(self) -> RBig {
        RBig::from(u64::from(self.sides) + 1) / RBig::from(2)
    }

    /// The variance of one of the dice.
    pub fn die_variance(self) -> RBig {
        RBig::from(u64::from(self.sides).pow(2) - 1) / RBig::from(12)
    }
}

impl Statistics {
    /// The statistics of `script`, if they need no slow work.
    pub fn ready(script: &Script, cache: &Cache) -> Option<Self> {
        Self::gather(script, |open| cache.ready(open).ok_or(())).ok()
    }

    /// The statistics of `script`, within [`Cost::ODDS`](crate::dice::cost::Cost::ODDS).
    pub fn new(script: &Script, cache: &Cache) -> Result<Self, Error> {
        Self::gather(script, |open| cache.odds(open))
    }

    /// Asks `odds` about just those parts that lack a closed form.
    fn gather<E>(
        script: &Script,
        odds: impl FnOnce(&Script) -> Result<Vec<Arc<Analysis>>, E>,
    ) -> Result<Self, E> {
        let labelled = labelled_parts(script);
        let parts = || labelled.iter();
        let closed: Vec<Moments> =
            parts().map(|part| closed_forms(&part.formula, labelled.len())).collect();
        let is_open = |closed: &Moments| {
            closed.range.is_none() || closed.mean.is_none() || closed.variance.is_none()
        };
        let open = parts().zip(&closed).filter(|(_, closed)| is_open(closed));
        let open = Script { parts: open.map(|(part, _)| part.clone()).collect(), ..script.clone() };
        let mut found = odds(&open)?.into_iter();
        let stats = |(part, closed): (&Part, Moments)| match closed {
            Moments { range: Some(range), mean: Some(mean), variance: Some(variance) } => {
                Some(Stats::exact(part, range, Value::Fraction(mean), Value::Fraction(variance)))
            }
            closed => found.next().map(|analysis| Stats::completed(part, closed, &analysis)),
        };
        Ok(Self { script: script.clone(), rolls: parts().zip(closed).filter_map(stats).collect() })
    }
}

impl Stats {
    /// For `rolls` dice of `sides` sides. It takes about a microsecond.
    pub fn of_dice(sides: Amount, rolls: Amount) -> Self {
        let dice @ PlainDice { sides, rolls } =
            PlainDice { sides: sides.get(), rolls: rolls.get() };
        Self {
            expression: format!("{rolls}d{sides}"),
            label: None,
            repeats: 1,
            range: Range {
                min: Some(rolls.into()),
                max: Some(i64::from(rolls) * i64::from(sides)),
            },
            range_known: true,
            mean: Value::Fraction(dice.die_mean() * RBig::from(rolls)),
            variance: Value::Fraction(dice.die_variance() * RBig::from(rolls)),
            method: Method::Exact,
            plain: Some(dice),
        }
    }

    pub fn standard_deviation(&self) -> f64 {
        self.variance.float().sqrt()
    }

    fn exact(part: &Part, range: Range, mean: Value, variance: Value) -> Self {
        Self {
            expression: part.to_string(),
            label: part.label.clone(),
            repeats: part.repeats,
            range,
            range_known: true,
            mean,
            variance,
            method: Method::Exact,
            plain: PlainDice::of(&part.formula),
        }
    }

    /// Takes from `analysis` whatever is not among the `closed` forms.
    fn completed(part: &Part, closed: Moments, analysis: &Analysis) -> Self {
        let (odds, method) = (analysis.odds(), analysis.method());
        let float = if method == Method::Exact { Value::Computed } else { Value::Simulated };
        let mean = closed.mean.map_or_else(|| float(odds.mean()), Value::Fraction);
        let variance = closed.variance.map_or_else(|| float(odds.variance()), Value::Fraction);
        let range = Range { min: odds.min(), max: odds.max() };
        let range_known = analysis.known().range;
        Self { method, range_known, ..Self::exact(part, range, mean, variance) }
    }
}
