//! Rolls a whole plan: its names, its total and its test, and then what follows from them.

use super::held::Tray;
use super::roller::{Value, overflow};
use super::{Held, LandedDie, Roller, Trace};
use crate::dice::notation::Error;
use crate::dice::rules::{Definition, Node, Op, Plan};

/// What came of a plan. Each list is in the order of the plan's own.
#[derive(Debug, Clone)]
pub struct Played {
    pub names: Vec<Trace>,
    pub total: Trace,
    /// The test's right side.
    pub target: Option<Trace>,
    /// A position among the plan's outcomes.
    pub outcome: Option<usize>,
    /// The positions of the remarks that hold.
    pub remarks: Vec<usize>,
    pub shown: Vec<i64>,
}

impl Roller<'_> {
    pub fn play(&mut self, plan: &Plan) -> Result<Played, Error> {
        let names = self.define(&plan.names)?;
        let total = self.value(&plan.value)?;
        let target = plan.test.as_ref().map(|test| self.value(&test.target)).transpose()?;
        let outcome = plan.outcomes.as_ref().map(|it| self.untraced(&it.position)).transpose()?;
        let mut remarks = Vec::new();
        for (position, (_, test)) in plan.remarks.iter().enumerate() {
            remarks.extend((self.untraced(test)? != 0).then_some(position));
        }
        let shown =
            plan.shown.iter().map(|(_, value)| self.untraced(value)).collect::<Result<_, _>>()?;
        Ok(Played {
            names,
            total,
            target,
            outcome: outcome.map(|position| position as usize),
            remarks,
            shown,
        })
    }

    /// As [`Self::play`], with some dice `held`. Only the fresh faces are left as its draws.
    pub fn play_holding(
        &mut self,
        plan: &Plan,
        held: &Held,
    ) -> Result<(Played, Vec<LandedDie>), Error> {
        self.tray = Some(Tray::new(plan, held));
        let played = self.play(plan);
        let (dice, fresh) =
            self.tray.take().map(|tray| (tray.dice, tray.fresh)).unwrap_or_default();
        self.draws = fresh;
        Ok((played?, dice))
    }

    /// Whether a `condition` on the names of the plan that was just played holds.
    pub fn holds(&mut self, condition: &Node) -> bool {
        self.untraced(condition).is_ok_and(|value| value != 0)
    }

    /// Rolls each of `names`, and remembers what it came to.
    pub(super) fn define(&mut self, names: &[Definition]) -> Result<Vec<Trace>, Error> {
        let mut traces = Vec::with_capacity(names.len());
        for Definition { slot, value, .. } in names {
            let trace = self.value(value)?;
            let members =
                if value.members().is_some() { self.members(&trace)? } else { Vec::new() };
            self.remember(*slot, Value { total: trace.value, members });
            traces.push(trace);
        }
        Ok(traces)
    }

    /// The value of a node that holds no dice, and so has nothing to show.
    fn untraced(&mut self, node: &Node) -> Result<i64, Error> {
        let value = match &node.op {
            Op::Number(value) => *value,
            Op::Name(name) => self.values[name.slot].total,
            Op::Binary(operator, left, right) => {
                operator.apply(self.untraced(left)?, self.untraced(right)?).ok_or_else(overflow)?
            }
            Op::Logic(connective, left, right) => {
                connective.apply(self.untraced(left)?, self.untraced(right)?)
            }
            Op::If { test, then, otherwise } => {
                let branch = if self.untraced(test)? == 0 { otherwise } else { then };
                self.untraced(branch)?
            }
            Op::Negate(inner) => self.untraced(inner)?.checked_neg().ok_or_else(overflow)?,
            _ => return Ok(self.value(node)?.value),
        };
        self.step(1).map(|()| value)
    }
}
