//! Range, mean and variance: exact fractions wherever they have a closed form.

use dashu_ratio::RBig;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Amount, Method, Value};
use crate::odds::Range;

const FORMULA: &str =
    "expected_value = rolls * (sides + 1) / 2; variance = rolls * (sides^2 - 1) / 12";

/// The statistics of one roll's total. It serializes as the `stats` object of the JSON interfaces.
#[derive(Debug, Clone, PartialEq)]
pub struct Stats {
    /// Canonical, without the label.
    pub expression: String,
    pub label: Option<String>,
    pub range: Range,
    pub mean: Value,
    pub variance: Value,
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
    /// The mean of one of the dice.
    pub fn die_mean(self) -> RBig {
        RBig::from(u64::from(self.sides) + 1) / RBig::from(2)
    }

    /// The variance of one of the dice.
    pub fn die_variance(self) -> RBig {
        RBig::from(u64::from(self.sides).pow(2) - 1) / RBig::from(12)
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
            range: Range {
                min: Some(rolls.into()),
                max: Some(i64::from(rolls) * i64::from(sides)),
            },
            mean: Value::Fraction(dice.die_mean() * RBig::from(rolls)),
            variance: Value::Fraction(dice.die_variance() * RBig::from(rolls)),
            method: Method::Exact,
            plain: Some(dice),
        }
    }

    pub fn standard_deviation(&self) -> f64 {
        self.variance.float().sqrt()
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fraction = |value: &Value| value.fraction().map(RBig::to_string);
        let one_die = |figure: fn(PlainDice) -> RBig| self.plain.map(figure).map(Value::Fraction);
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("expression", &self.expression)?;
        object.serialize_entry("label", &self.label)?;
        object.serialize_entry("method", self.method.name())?;
        object.serialize_entry("trials", &self.method.trials())?;
        object.serialize_entry("expected_value", &self.mean)?;
        object.serialize_entry("expected_value_fraction", &fraction(&self.mean))?;
        object.serialize_entry("variance", &self.variance)?;
        object.serialize_entry("variance_fraction", &fraction(&self.variance))?;
        object.serialize_entry("standard_deviation", &self.standard_deviation())?;
        object.serialize_entry("min_sum", &self.range.min)?;
        object.serialize_entry("max_sum", &self.range.max)?;
        object.serialize_entry("sides", &self.plain.map(|dice| dice.sides))?;
        object.serialize_entry("rolls", &self.plain.map(|dice| dice.rolls))?;
        object.serialize_entry("single_die_expected_value", &one_die(PlainDice::die_mean))?;
        object.serialize_entry("single_die_variance", &one_die(PlainDice::die_variance))?;
        object.serialize_entry("formula", &self.plain.map(|_| FORMULA))?;
        object.end()
    }
}
