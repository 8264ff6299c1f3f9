//! Rolls one formula many times, at a price that is known beforehand.
//!
//! The prices come from timing the roller. A count or a size that is itself rolled can make a
//! price far too low, so the dice that are really drawn and the steps that are taken are counted too.

use crate::dice::cost::Cost;
use crate::dice::notation::Error;
use crate::dice::roll::Faces;
use crate::dice::rules::{Action, Effort, Node, Op, Role, Rules, Sides};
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
/// Each value that a function of pools goes through, which may be sorted.
const MEMBER: Cost = Cost::nanos(20.0);
/// Each number or operator of an outcome or a remark, which leaves no trace.
const UNTRACED: Cost = Cost::nanos(15.0);
/// Keeping and counting one value that is shown. Its memory matters more than its time.
const SHOWN: Cost = Cost::nanos(250.0);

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
    expected: Effort,
    trials: f64,
    draws: f64,
    steps: f64,
}

impl<'a> Sampler<'a> {
    pub fn new(formula: &'a Formula) -> Self {
        let (price, expected) = (Price::of(formula), formula.effort());
        Self { formula, price, expected, trials: 0.0, draws: 0.0, steps: 0.0 }
    }

    pub fn trial(&mut self, faces: &mut dyn Faces) -> Result<Rolled, Error> {
        let (rolled, steps) = self.formula.trial(faces)?;
        self.steps += steps as f64;
        self.trials += 1.0;
        self.draws += rolled.draws.len() as f64;
        Ok(rolled)
    }

    pub fn spent(&self) -> Cost {
        let surplus = |counted: f64, expected: f64| (counted - self.trials * expected).max(0.0);
        self.price.cost * self.trials
            + self.price.surplus_die * surplus(self.draws, self.expected.draws)
            + (NODE + BRANCH) * surplus(self.steps, self.expected.steps)
    }
}

impl Price {
    pub fn of(formula: &Formula) -> Self {
        let mut price = Self { cost: TRIAL, is_firm: true, surplus_die: DIE + RULED };
        let plan = formula.plan();
        let rolled: Cost = plan.rolled().map(|node| price.node(node)).sum();
        let names: Cost = plan.names.iter().map(|name| BRANCH + members(&name.value)).sum();
        let read: Cost = plan.readings().map(|node| price.reading(node)).sum();
        Self { cost: TRIAL + rolled + names + read + SHOWN * plan.shown.len() as f64, ..price }
    }

    /// The cost of a `value` that holds no dice, and whose arithmetic leaves no trace.
    fn reading(&mut self, value: &Node) -> Cost {
        let mut cost = UNTRACED;
        match value.op {
            Op::Number(_)
            | Op::Name(_)
            | Op::Negate(_)
            | Op::Binary(..)
            | Op::Logic(..)
            | Op::If { .. } => {
                value.for_each_part(&mut |part, _| cost = cost + self.reading(part));
            }
            _ => cost = self.node(value),
        }
        cost
    }

    /// The cost of `value`. Whatever else it shows about the price is noted on the way.
    fn node(&mut self, value: &Node) -> Cost {
        NODE + match &value.op {
            Op::Number(_) | Op::Name(_) => Cost::FREE,
            Op::Negate(inner) | Op::Abs(inner) | Op::Not(inner) => BRANCH + self.node(inner),
            Op::Tagged(_, inner) => BRANCH * 2.0 + self.node(inner),
            Op::Binary(_, left, right) | Op::Logic(_, left, right) => {
                BRANCH + self.node(left) + self.node(right)
            }
            Op::If { test, then, otherwise } => {
                BRANCH + self.node(test) + self.node(then).max(self.node(otherwise))
            }
            Op::Pick(pick) => {
                let choice =
                    pick.choices.iter().map(|choice| self.node(choice)).fold(Cost::FREE, Cost::max);
                BRANCH + self.node(&pick.index) + choice
            }
            Op::Rule(names, total) => {
                let names =
                    names.iter().map(|name| BRANCH + members(&name.value) + self.node(&name.value));
                BRANCH + names.sum() + self.node(total)
            }
            Op::Words(dice) => {
                self.is_firm &= is_settled(&dice.count);
                POOL * 2.0 + self.node(&dice.count) + DIE * value.effort().draws
            }
            Op::Call(call) => {
                self.is_firm &= match call.action {
                    Action::Repeat => is_settled(&call.first),
                    Action::Again(_) => false,
                    _ => true,
                };
                let part = |(part, role)| match role {
                    Role::Number => self.node(part),
                    Role::Pool => self.node(part) + members(part),
                    Role::Repeated => {
                        (self.node(part) + MEMBER * 2.0) * call.terms.typical_size as f64
                    }
                };
                POOL * 2.0 + call.parts().map(part).sum()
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
                self.is_firm &= is_settled(&dice.count) && matches!(dice.sides, Sides::Fixed(_));
                let setup = POOL + WRITTEN * (written + dice.rules.written()) as f64;
                setup + self.node(&dice.count) + sides + die * value.effort().draws
            }
        }
    }
}

/// Whether `count` is a number, or at most 1, and so never far above what is expected.
fn is_settled(count: &Node) -> bool {
    matches!(count.op, Op::Number(_)) || count.bounds.max <= 1
}

/// The cost of going through the values of `node`, if it is a pool.
fn members(node: &Node) -> Cost {
    node.members().map_or(Cost::FREE, |members| BRANCH + MEMBER * members.typical_size as f64)
}

fn die(rules: &Rules) -> Cost {
    let Rules { reroll, explode, clamp: _, selection } = rules;
    let is_ruled = reroll.is_some() || explode.is_some() || selection.count.is_some();
    let conditions = reroll.as_ref().map_or(0, |reroll| reroll.conditions.len());
    DIE + SELECTED * f64::from(!selection.keeps.is_empty())
        + RULED * f64::from(is_ruled)
        + WRITTEN * conditions as f64
}
