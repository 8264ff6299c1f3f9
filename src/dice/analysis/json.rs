//! Odds, statistics and simulations as JSON. Field names are a promise; an absent value is null.
//!
//! Long lists are written as they are walked, so a table of millions of totals takes no memory.

use dashu_ratio::RBig;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::simulation::Trial;
use super::{
    Amount, Method, PlainDice, RangeReport, Report, RollOdds, Run, Simulation, Statistics, Stats,
    Value,
};
use crate::dice::odds::{Chance, Odds, Row};
use crate::dice::rules::Words;
use crate::dice::script::Script;

const FORMULA: &str =
    "expected_value = rolls * (sides + 1) / 2; variance = rolls * (sides^2 - 1) / 12";

/// Writes an object with these fields, in this order.
macro_rules! object {
    ($serializer:expr, { $($name:literal: $value:expr),* $(,)? }) => {{
        let mut object = $serializer.serialize_map(None)?;
        $(object.serialize_entry($name, &$value)?;)*
        object.end()
    }};
}

/// A list whose items are made as it is written.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

impl Method {
    fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Simulated { .. } => "simulated",
        }
    }
}

impl Report {
    /// The object of `odds`, with or without its `table`.
    pub fn json(&self, tries: Option<Amount>, table: bool) -> impl Serialize {
        ReportJson { report: self, tries, table }
    }
}

struct ReportJson<'a> {
    report: &'a Report,
    tries: Option<Amount>,
    table: bool,
}

impl Serialize for ReportJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { report, tries, table } = self;
        let one = |roll| RollJson { roll, tries, table };
        match &report.rolls[..] {
            [roll] => one(roll).serialize(serializer),
            rolls => object!(serializer, {
                "expression": report.script.to_string(),
                "label": report.script.label(),
                "rolls": List(|| rolls.iter().map(one)),
                "beats": report.beats(),
            }),
        }
    }
}

impl RangeReport {
    /// As [`Report::json`], with a `range` in place of each roll's figures.
    pub fn json(&self, tries: Option<Amount>, table: bool) -> impl Serialize {
        RangeJson { report: self, tries, table }
    }
}

struct RangeJson<'a> {
    report: &'a RangeReport,
    tries: Option<Amount>,
    table: bool,
}

impl Serialize for RangeJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { report: RangeReport { range, reports }, tries, table } = self;
        let expressions = range.expressions();
        let roll = |position: usize| RangedRollJson {
            expression: &expressions[position],
            label: reports[0].rolls[position].part.label.as_deref(),
            range: Vec::from_iter(range.values.clone().zip(reports).map(|(value, report)| {
                ValueJson { value, odds: RollJson { roll: &report.rolls[position], tries, table } }
            })),
        };
        match expressions.len() {
            1 => roll(0).serialize(serializer),
            rolls => object!(serializer, {
                "expression": expressions.join(";"),
                "label": range.scripts[0].label(),
                "rolls": List(|| (0..rolls).map(roll)),
            }),
        }
    }
}

#[derive(serde::Serialize)]
struct RangedRollJson<'a> {
    expression: &'a str,
    label: Option<&'a str>,
    range: Vec<ValueJson<'a>>,
}

#[derive(serde::Serialize)]
struct ValueJson<'a> {
    value: i64,
    #[serde(flatten)]
    odds: RollJson<'a>,
}

struct RollJson<'a> {
    roll: &'a RollOdds,
    tries: Option<Amount>,
    table: bool,
}

impl Serialize for RollJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let RollOdds { part, analysis } = self.roll;
        let (odds, method, known) = (analysis.odds(), analysis.method(), analysis.known());
        let once = |chance: Chance| {
            self.tries.map(|tries| chance.at_least_once(tries.get().into()).probability())
        };
        let fraction =
            |chance: &Chance| chance.fraction().map(|(passes, all)| format!("{passes}/{all}"));
        let chance = |chance: &Chance| ChanceJson {
            probability: chance.probability(),
            log10: chance.log10(),
            fraction: fraction(chance),
            upper_bound: chance.is_upper_bound(),
            at_least_once: once(*chance),
        };
        let named = |(name, chance): (_, &Chance)| NamedChanceJson {
            name,
            probability: chance.probability(),
            fraction: fraction(chance),
            upper_bound: chance.is_upper_bound(),
            at_least_once: once(*chance),
        };
        let shown = |(name, odds)| ShownJson { name, odds, table: self.table };
        let figures = [("range", known.range), ("mean", known.mean), ("variance", known.variance)];
        let exact = List(|| figures.iter().filter_map(|&(name, exact)| exact.then_some(name)));
        object!(serializer, {
            "expression": part.to_string(),
            "label": part.label,
            "repeats": part.repeats,
            "method": method.name(),
            "trials": method.trials(),
            "margin_of_error": method.margin_of_error(),
            "exact": exact,
            "min": odds.min(),
            "max": odds.max(),
            "mean": odds.mean(),
            "variance": odds.variance(),
            "standard_deviation": odds.standard_deviation(),
            "median": odds.median(),
            "modes": odds.modes(),
            "omitted": odds.omitted(),
            "chance": odds.chance().map(chance),
            "outcomes": unless_empty(analysis.named_outcomes().map(named)),
            "remarks": List(|| analysis.remarks().map(named)),
            "shown": List(|| analysis.shown().map(shown)),
            "table": self.table.then_some(List(|| odds.rows().map(RowJson))),
        })
    }
}

#[derive(serde::Serialize)]
struct ChanceJson {
    probability: f64,
    log10: f64,
    fraction: Option<String>,
    upper_bound: bool,
    at_least_once: Option<f64>,
}

#[derive(serde::Serialize)]
struct NamedChanceJson<'a> {
    name: &'a str,
    probability: f64,
    fraction: Option<String>,
    upper_bound: bool,
    at_least_once: Option<f64>,
}

struct ShownJson<'a> {
    name: &'a str,
    odds: &'a Odds,
    table: bool,
}

impl Serialize for ShownJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer, {
            "name": self.name,
            "mean": self.odds.mean(),
            "table": self.table.then_some(List(|| self.odds.rows().map(RowJson))),
        })
    }
}

struct RowJson(Row);

impl Serialize for RowJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer, {
            "total": self.0.total,
            "exactly": self.0.exactly,
            "at_least": self.0.at_least,
            "at_most": self.0.at_most,
        })
    }
}

impl Serialize for Statistics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        one_or_several(&self.script, &self.rolls, serializer)
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fraction = |value: &Value| value.fraction().map(RBig::to_string);
        let one_die = |figure: fn(PlainDice) -> RBig| self.plain.map(figure).map(Value::Fraction);
        object!(serializer, {
            "expression": self.expression,
            "label": self.label,
            "repeats": self.repeats,
            "method": self.method.name(),
            "trials": self.method.trials(),
            "expected_value": self.mean,
            "expected_value_fraction": fraction(&self.mean),
            "variance": self.variance,
            "variance_fraction": fraction(&self.variance),
            "standard_deviation": self.standard_deviation(),
            "min_sum": self.range.min,
            "max_sum": self.range.max,
            "sides": self.plain.map(|dice| dice.sides),
            "rolls": self.plain.map(|dice| dice.rolls),
            "single_die_expected_value": one_die(PlainDice::die_mean),
            "single_die_variance": one_die(PlainDice::die_variance),
            "formula": self.plain.map(|_| FORMULA),
        })
    }
}

impl Serialize for Simulation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        one_or_several(&self.script, &self.runs, serializer)
    }
}

impl Serialize for Run {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let RollOdds { part, analysis } = &self.roll;
        let frequency = |(total, observed, expected)| Frequency { total, observed, expected };
        let named = |(name, observed, chance): (_, _, &Chance)| NamedFrequency {
            name,
            observed,
            expected: self.expected(chance.probability()),
        };
        let trial = |trial| TrialJson { trial, outcomes: part.formula.outcomes() };
        let chance = analysis.odds().chance().map(Chance::probability);
        object!(serializer, {
            "expression": part.to_string(),
            "label": part.label,
            "repeats": part.repeats,
            "trials": self.trials,
            "grand_total": self.grand_total(),
            "average": self.average(),
            "expected": analysis.odds().mean(),
            "expected_method": analysis.method().name(),
            "successes": self.counts.passes,
            "expected_successes": chance.map(|chance| self.expected(chance)),
            "frequencies": List(|| self.frequencies().map(frequency)),
            "outcomes": unless_empty(self.outcomes().map(named)),
            "remarks": List(|| self.remarks().map(named)),
            "first_trials": List(|| self.first.iter().map(trial)),
        })
    }
}

#[derive(serde::Serialize)]
struct Frequency {
    total: i64,
    observed: u64,
    expected: f64,
}

#[derive(serde::Serialize)]
struct NamedFrequency<'a> {
    name: &'a str,
    observed: u64,
    expected: f64,
}

struct TrialJson<'a> {
    trial: &'a Trial,
    outcomes: &'a [Words],
}

impl Serialize for TrialJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Trial { sample, rolled } = self.trial;
        object!(serializer, {
            "total": sample.total,
            "success": sample.success,
            "outcome": sample.outcome.map(|position| &self.outcomes[position]),
            "draws": rolled.as_ref().map(|rolled| &rolled.draws),
        })
    }
}

fn one_or_several<S: Serializer>(
    script: &Script,
    rolls: &[impl Serialize],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match rolls {
        [one] => one.serialize(serializer),
        several => object!(serializer, {
            "expression": script.to_string(),
            "label": script.label(),
            "rolls": several,
        }),
    }
}

fn unless_empty<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(items.collect::<Vec<_>>()).filter(|items| !items.is_empty())
}
