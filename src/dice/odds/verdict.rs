//! The chance that a test passes: as a fraction where one fits, and far into the tails.

use super::budget::Meter;
use super::evaluate::evaluate;
use super::model::Model;
use super::table::uniform;
use super::weight::{Residue, Weight, Wide};
use super::{Chance, Side, TooCostly};
use crate::dice::notation::{Comparison, Operator};

/// A mass is accurate once it is this many times what the tables lack.
const MARGIN: f64 = 1e11;
/// Smaller chances are only computed for plain dice.
const SMALLEST: f64 = 1e-280;
/// Counts below this are the nearest whole number to their estimate in floats.
const ROUNDABLE: f64 = 1e9;

pub fn chance<'a>(
    value: &Side<'a>,
    comparison: Comparison,
    target: &Side<'a>,
    meter: &Meter,
) -> Result<Chance, TooCostly> {
    let verdicts = value.extent.apply(Operator::Compare(comparison), target.extent).interval;
    if verdicts.is_point() {
        return Ok(Chance::from_counts(verdicts.low.unsigned_abs(), 1));
    }
    let (left, right) = (&value.solved, &target.solved);
    let (pass, fail) = left.table.compare(comparison, &right.table, meter)?;
    let mut masses = Masses { pass, fail, lost: left.table.lost + right.table.lost };
    let test = Test { value: &value.model, comparison, target: &target.model };

    if left.outcomes.0.is_some() && right.outcomes.0.is_some() {
        if pass == 0.0 || fail == 0.0 {
            return Ok(Chance::from_counts((fail == 0.0).into(), 1));
        }
        let outcomes = left.outcomes.and(right.outcomes).0;
        let counted = outcomes.and_then(|outcomes| test.fraction(masses, outcomes, meter));
        return Ok(counted.unwrap_or_else(|| Chance::from_masses(pass, fail)));
    }
    if !masses.are_accurate() {
        if let Some(chance) = test.of_plain_dice(masses, meter) {
            return Ok(chance);
        }
        masses = test.deeper(masses, meter).unwrap_or(masses);
    }
    Ok(masses.chance())
}

/// The chances of passing and of failing.
#[derive(Debug, Clone, Copy)]
pub struct Masses {
    pub pass: f64,
    pub fail: f64,
    /// Either may be too small by this much.
    pub lost: f64,
}

impl Masses {
    pub fn smaller(self) -> f64 {
        self.pass.min(self.fail)
    }

    pub fn are_accurate(self) -> bool {
        self.smaller() >= SMALLEST.max(MARGIN * self.lost)
    }

    /// A floor far below the smaller mass.
    pub fn deeper_floor(self) -> f64 {
        (self.smaller() * 1e-20).clamp(Meter::DEEPEST, Meter::FLOOR * 1e-10)
    }

    /// The chance of passing, or only a bound on it if that is too small to be accurate.
    pub fn chance(self) -> Chance {
        match self.pass < self.fail && !self.are_accurate() {
            true => Chance::below((self.pass + self.lost).max(SMALLEST)),
            false => Chance::from_masses(self.pass, self.fail),
        }
    }
}

struct Test<'t, 'a> {
    value: &'t Model<'a>,
    comparison: Comparison,
    target: &'t Model<'a>,
}

impl Test<'_, '_> {
    /// The chances of passing and failing, and a bound on what they lack.
    fn solve<W: Weight>(&self, meter: &Meter) -> Result<(W, W, f64), TooCostly> {
        let value = evaluate::<W>(self.value, meter)?.table;
        let _held = meter.hold(value.cells())?;
        let target = evaluate(self.target, meter)?.table;
        let (pass, fail) = value.compare(self.comparison, &target, meter)?;
        Ok((pass, fail, value.lost + target.lost))
    }

    fn fraction(&self, masses: Masses, outcomes: u128, meter: &Meter) -> Option<Chance> {
        let estimate = masses.smaller() * outcomes as f64;
        let rarer = if estimate < ROUNDABLE {
            estimate.round() as u128
        } else {
            let (pass, fail, _) =
                meter.attempt(meter.left(), meter.floor, |meter| self.solve::<Residue>(meter))?;
            let rest = if masses.pass < masses.fail { pass } else { fail }.count(outcomes);
            // At most half of 2^128 outcomes are the rarer ones, which is about the modulus.
            let candidates = [rest, rest + Residue::MODULUS];
            candidates.into_iter().find(|&count| (count as f64 / estimate - 1.0).abs() < 1e-6)?
        };
        let passes = if masses.pass < masses.fail { rarer } else { outcomes - rarer };
        Some(Chance::from_counts(passes, outcomes))
    }

    /// Solves the test again with a floor far below the smaller mass.
    fn deeper(&self, masses: Masses, meter: &Meter) -> Option<Masses> {
        let floor = masses.deeper_floor();
        let (pass, fail, lost) = meter.attempt(meter.left(), floor, |meter| self.solve(meter))?;
        Some(Masses { pass, fail, lost })
    }

    /// For fair dice of one size against a number, however small the rarer side's chance.
    fn of_plain_dice(&self, masses: Masses, meter: &Meter) -> Option<Chance> {
        let (dice, number, sign) = match (self.value, self.target) {
            (dice, Model::Constant(number)) => (dice, *number, 1),
            (Model::Constant(number), dice) => (dice, *number, -1),
            _ => return None,
        };
        let (dice, offset) = match dice {
            Model::Sum(terms, offset) if terms.len() == 1 => (&terms[0], *offset),
            dice => (dice, 0),
        };
        let Model::Uniform(dice) = *dice else { return None };
        meter
            .attempt(meter.left(), meter.floor, |meter| meter.spend(uniform::price(dice, meter)))?;
        let passing_is_rare = masses.pass < masses.fail;
        let is_rare = |order| self.comparison.holds(sign * order as i64, 0) == passing_is_rare;
        let rare: Wide =
            uniform::tail(dice, usize::try_from(i128::from(number) - offset).ok()?, is_rare)?;
        Some(match passing_is_rare {
            true => Chance::tiny(rare),
            false => Chance::from_masses(1.0, rare.to_f64()),
        })
    }
}
