//! Solves a term under names, by going through the values that those can have.
//!
//! After each name, cases are merged if the rest of the term cannot tell them apart. The rest sees
//! the names only through its largest pure parts: in `if(a = 20, 4d6, 2d6)` that is `a = 20`, so
//! twenty cases become two, and a name that is not read again drops out.

use super::joint::Joint;
use super::known::{Lists, Solver};
use super::term::{Kind, Map, Term};
use super::values::Value;
use crate::dice::odds::TooCostly;
use crate::dice::odds::evaluate::{NODE, Outcomes};
use crate::dice::odds::weight::KahanSum;
use crate::dice::rules::Slot;

/// The work of looking at one term to see whether it is settled.
const LOOKED_AT: f64 = 8.0;

impl Solver<'_> {
    /// The value of a [`Kind::Let`], together with those that are its body.
    pub fn bound<'a>(&mut self, term: &Term<'a>) -> Result<Value<'a>, TooCostly> {
        let mut slots = Vec::new();
        let value = self.bind_all(term, &mut slots);
        slots.into_iter().for_each(|slot| self.is_bound[slot] = false);
        value
    }

    /// `slots` gathers the names that are bound, one for each number of a case.
    fn bind_all<'a>(
        &mut self,
        mut rest: &Term<'a>,
        slots: &mut Vec<Slot>,
    ) -> Result<Value<'a>, TooCostly> {
        let mut cases = Joint::empty(0);
        cases.push([], 1.0);
        while let (Kind::Let(new), [value, body], false) =
            (&rest.kind, &rest.parts[..], rest.is_pure)
        {
            if slots.is_empty() && matches!(body.kind, Kind::Name(slot) if *new == [slot]) {
                return self.joint(value)?.into_table(self.meter).map(Value::Table);
            }
            cases = self.extended(&cases, slots, (new, value), body)?;
            rest = body;
        }
        let _held = self.meter.hold(cases.cells())?;
        if rest.is_pure {
            let mut totals =
                Joint { outcomes: cases.outcomes, lost: cases.lost, ..Joint::empty(1) };
            for (case, weight) in cases.rows() {
                self.assume(slots, case)?;
                totals.push([self.number(rest)?], weight);
            }
            return totals.into_table(self.meter).map(Value::Table);
        }
        if let (&[_], Some(1)) = (&cases.weights[..], cases.outcomes.0) {
            self.assume(slots, &cases.numbers)?;
            return self.value(rest);
        }
        let branch =
            |solver: &mut Self, case| solver.assume(slots, case).and_then(|()| solver.value(rest));
        self.mixed(cases.rows(), (cases.outcomes, cases.lost), branch).map(Value::Table)
    }

    /// The `cases` with a `value` for some `new` slots too, as far as `body` can tell them apart.
    fn extended(
        &mut self,
        cases: &Joint,
        slots: &mut Vec<Slot>,
        (new, value): (&[Slot], &Term<'_>),
        body: &Term<'_>,
    ) -> Result<Joint, TooCostly> {
        let mut held = self.meter.hold(cases.cells())?;
        let (mut inputs, mut solved, mut key) = (Lists::default(), Vec::new(), Vec::new());
        let (reads, mut rolls, mut pairs) = (self.settled_parts(value)?, Vec::new(), 0.0);
        for (case, _) in cases.rows() {
            self.assume(slots, case)?;
            self.owed += inputs.misses();
            let position = inputs.position(self.key(&reads, &mut key)?);
            if position == solved.len() {
                let joint = self.joint(value)?;
                self.pay(Lists::ADDED)?;
                held.add(joint.cells() + (key.len() + 3 * Lists::CELLS) as f64)?;
                solved.push(joint);
            }
            pairs += solved[position].weights.len() as f64;
            rolls.push(position);
        }
        self.meter.afford(pairs * Lists::FOUND)?;

        new.iter().for_each(|&slot| self.is_bound[slot] = true);
        slots.extend(new);
        let (reads, least) = (self.settled_parts(body)?, self.least_weight());
        let within = solved.iter().fold(Outcomes::ONE, |all, joint| all.or(joint.outcomes));
        let mut next = Joint {
            outcomes: cases.outcomes.and(within),
            lost: cases.lost,
            ..Joint::empty(slots.len())
        };
        let (mut seen, mut weights) = (Lists::default(), Vec::new());
        for ((case, weight), roll) in cases.rows().zip(rolls) {
            self.assume(slots, case)?;
            next.lost += weight * solved[roll].lost;
            for (numbers, share) in solved[roll].rows() {
                if weight * share < least {
                    next.lost += least;
                    continue;
                }
                self.assume(new, numbers)?;
                self.owed += seen.misses();
                let position = seen.position(self.key(&reads, &mut key)?);
                if position == weights.len() {
                    self.owed += Lists::ADDED + 2.0 * slots.len() as f64;
                    held.add((Lists::CELLS + key.len() + slots.len() + 3) as f64)?;
                    next.numbers.extend(case.iter().chain(numbers));
                    weights.push(KahanSum::ZERO);
                }
                weights[position].add(weight * share);
            }
        }
        next.weights = weights.into_iter().map(KahanSum::sum).collect();
        Ok(next)
    }

    fn joint(&mut self, value: &Term<'_>) -> Result<Joint, TooCostly> {
        if let Kind::Summary(sources) = &value.kind {
            return self.summarised(sources, &value.parts);
        }
        let solved = self.table(value)?;
        self.pay(NODE + 4.0 * solved.table.len() as f64)?;
        Ok(Joint::of(solved))
    }

    /// Gives `slots` these `numbers`.
    #[inline]
    fn assume(&mut self, slots: &[Slot], numbers: &[i64]) -> Result<(), TooCostly> {
        slots.iter().zip(numbers).for_each(|(&slot, &number)| self.values[slot] = number);
        self.pay(Lists::FOUND + numbers.len() as f64)
    }

    /// The values of `terms`, in `buffer`.
    #[inline]
    fn key<'k>(
        &mut self,
        terms: &[&Term<'_>],
        buffer: &'k mut Vec<i64>,
    ) -> Result<&'k [i64], TooCostly> {
        buffer.clear();
        self.owed += 3.0 * terms.len() as f64;
        for term in terms {
            buffer.push(self.number(term)?);
        }
        Ok(buffer)
    }

    /// The largest parts of `term` that the bound names settle, apart from plain numbers.
    fn settled_parts<'t, 'a>(
        &mut self,
        term: &'t Term<'a>,
    ) -> Result<Vec<&'t Term<'a>>, TooCostly> {
        let mut found = Vec::new();
        self.gather_settled(term, &mut found);
        self.pay(3.0 * NODE).map(|()| found)
    }

    /// Adds to `found`, and says whether all of `term` is settled.
    fn gather_settled<'t, 'a>(
        &mut self,
        term: &'t Term<'a>,
        found: &mut Vec<&'t Term<'a>>,
    ) -> bool {
        self.owed += LOOKED_AT;
        let start = found.len();
        let mut gather_parts = |solver: &mut Self| {
            term.parts.iter().fold(true, |all, part| solver.gather_settled(part, found) & all)
        };
        let is_settled = match term.kind {
            Kind::Number(_) => return true,
            Kind::Name(slot) => self.is_bound[slot],
            Kind::Binary(_) | Kind::Abs | Kind::Pick(_) => gather_parts(self),
            Kind::Read(_) | Kind::Let(_) if term.is_pure && self.is_settled(term) => true,
            _ => {
                gather_parts(self);
                false
            }
        };
        if is_settled {
            found.truncate(start);
            found.push(term);
        }
        is_settled
    }

    /// Whether every name in the pure `term` is bound, around it or inside it.
    fn is_settled(&mut self, term: &Term<'_>) -> bool {
        self.owed += LOOKED_AT;
        let own = match &term.kind {
            Kind::Name(slot) => return self.is_bound[*slot],
            Kind::Let(slots) => slots[0],
            Kind::Map(Map::Each(slot)) => *slot,
            _ => return term.parts.iter().all(|part| self.is_settled(part)),
        };
        self.is_settled(&term.parts[0])
            && self.with(own, 0, |solver| solver.is_settled(&term.parts[1]))
    }
}
