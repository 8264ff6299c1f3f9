//! Rolls one formula many times, at a price that is known beforehand.
//!
//! The prices come from timing the roller. A count or a size that is itself rolled can make a
//! price far too low, so the dice that are really drawn are counted too.

use crate::dice::cost::Cost;
use crate::dice::notation::Error;
use crate::dice::roll::Faces;
use crate::dice::rules::{Node, Op, Rules, Sides};
use crate::dice::script::{Formula, Rolled};

/// Starting a trial, and counting its result.
const TRIAL: Cost = Cost::nanos(80.0);
/// Each number or operator.
const NODE: Cost = Cost::nanos(30.0);
/// What an operator or tag costs besides, for keeping the values that went into it.
const BRANCH: Cost = Cost::nanos(110.0);
/// Setting up a pool, however few its dice.
const POOL: Cost = Cost::nanos(110.0);
/// Each die that is drawn.
const DIE: Cost = Cost::nanos(12.0);
/// What a die costs besides if some are kept and some dropped.
const SELECTED: Cost = Cost::nanos(24.0);
/// What a die costs besides under any other rule.
const RULED: Cost = Cost::nanos(18.0);
/// Looking at one written face or modifier.
const WRITTEN: Cost = Cost::nanos(2.0);

/// What one trial is expected to cost.
#[derive(Debug, Clone, Copy)]
pub struct Price {
    pub cost: Cost,
    /// False if the number of dice can be far from what is expected.
    pub is_firm: bool,
    /// The cost of its costliest die.
    surplus_die: Cost,
}

/// Makes trials, and knows what they have cost so far.
pub struct Sampler<'a> {
    formula: &'a Formula,
    price: Price,
    expected_draws: f64,
    trials: f64,
    draws: f64,
}

impl<'a> Sampler<'a> {
    pub fn new(formula: &'a Formula) -> Self {
        let (price, expected_draws) = (Price::of(formula), formula.expected_draws());
        Self { formula, price, expected_draws, trials: 0.0, draws: 0.0 }
    }

    pub fn trial(&mut self, faces: &mut dyn Faces) -> Result<Rolled, Error> {
        let rolled = self.formula.trial(faces)?;
        self.trials += 1.0;
        self.draws += rolled.draws.len() as f64;
        Ok(rolled)
    }

    pub fn spent(&self) -> Cost {
        let surplus = (self.draws - self.trials * self.expected_draws).max(0.0);
        self.price.cost * self.trials + self.price.surplus_die * surplus
    }
}

impl Price {
    pub fn of(formula: &Formula) -> Self {
        let mut price = Self { cost: TRIAL, is_firm: true, surplus_die: DIE + RULED };
        let nodes: Cost = formula.nodes().map(|node| price.node(node)).sum();
        price.cost = price.cost + nodes;
        if formula.plan().is_none() {
            let in_nodes: f64 = formula.nodes().map(|node| node.effort().draws).sum();
            let game = POOL * 5.0 + (DIE + RULED) * (formula.expected_draws() - in_nodes);
            price.cost = price.cost + game;
        }
        price
    }

    /// The cost of `value`. Whatever else it shows about the price is noted on the way.
    fn node(&mut self, value: &Node) -> Cost {
        NODE + match &value.op {
            Op::Number(_) => Cost::FREE,
            Op::Negate(inner) | Op::Abs(inner) => BRANCH + self.node(inner),
            Op::Tagged(_, inner) => BRANCH * 2.0 + self.node(inner),
            Op::Binary(_, left, right) => BRANCH + self.node(left) + self.node(right),
            Op::If { test, then, otherwise } => {
                BRANCH + self.node(test) + self.node(then).max(self.node(otherwise))
            }
            Op::Group(items, selection) => {
                let items: Cost = items.iter().map(|item| self.node(item) + DIE + SELECTED).sum();
                BRANCH + POOL + WRITTEN * selection.keeps.len() as f64 + items
            }
            Op::Mixed(dice, selection) => {
                POOL * dice.len() as f64
                    + WRITTEN * selection.keeps.len() as f64
                    + (DIE + SELECTED) * value.effort().draws
            }
            Op::Dice(dice) => {
                let (sides, written) = match &dice.sides {
                    Sides::Fixed(die) => (Cost::FREE, die.written()),
                    Sides::Computed(sides) => (self.node(sides), 1),
                };
                let die = die(&dice.rules);
                self.surplus_die = self.surplus_die.max(die);
                self.is_firm &=
                    matches!((&dice.count.op, &dice.sides), (Op::Number(_), Sides::Fixed(_)));
                let setup = POOL + WRITTEN * (written + dice.rules.written()) as f64;
                setup + self.node(&dice.count) + sides + die * value.effort().draws
            }
        }
    }
}

fn die(rules: &Rules) -> Cost {
    let Rules { reroll, explode, clamp: _, selection } = rules;
    let is_ruled = reroll.is_some() || explode.is_some() || selection.count.is_some();
    let conditions = reroll.as_ref().map_or(0, |reroll| reroll.conditions.len());
    DIE + SELECTED * f64::from(!selection.keeps.is_empty())
        + RULED * f64::from(is_ruled)
        + WRITTEN * conditions as f64
}
