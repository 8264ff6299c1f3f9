//! Binds a name around the smallest part of a term that reads it.
//!
//! Whatever stays outside is independent of the name, and is solved once and not for each value.

use crate::dice::notation::Operator;
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::rule::term::{Kind, Term};
use crate::dice::rules::Slot;

/// The work of looking at one term, which is done a few times.
const LOOKED_AT: f64 = 25.0;

/// Makes `body` read `slots` from `value`. The terms around need a [`refresh`] afterwards.
pub fn sink<'a>(
    slots: Vec<Slot>,
    value: Term<'a>,
    body: &mut Term<'a>,
    meter: &Meter,
) -> Result<(), TooCostly> {
    let mut terms = 0.0;
    body.visit(&mut |_| terms += 1.0);
    meter.spend(terms * (LOOKED_AT + slots.len() as f64))?;
    Sinking { all: readings(body, &slots), slots, value: Some(value) }.place(body);
    Ok(())
}

/// Sets again which terms are pure.
pub fn refresh(term: &mut Term<'_>) {
    term.parts.iter_mut().for_each(refresh);
    term.is_pure = term.kind.is_pure() && term.parts.iter().all(|part| part.is_pure);
}

fn readings(term: &Term<'_>, slots: &[Slot]) -> usize {
    let mut found = 0;
    term.visit(&mut |part| {
        found += usize::from(matches!(part.kind, Kind::Name(slot) if slots.contains(&slot)))
    });
    found
}

struct Sinking<'a> {
    slots: Vec<Slot>,
    /// `None` once it has its place.
    value: Option<Term<'a>>,
    /// How many readings there are in all.
    all: usize,
}

impl<'a> Sinking<'a> {
    /// Counts the readings in `term`, and binds around the first part that has them all.
    fn place(&mut self, term: &mut Term<'a>) -> usize {
        let mut found =
            usize::from(matches!(term.kind, Kind::Name(slot) if self.slots.contains(&slot)));
        for (position, part) in term.parts.iter_mut().enumerate() {
            // Other parts are repeated, or have to stay atoms.
            let is_open = match term.kind {
                Kind::Binary(_) | Kind::Abs | Kind::Pick(_) => true,
                Kind::Let(_) => !matches!(part.kind, Kind::Summary(_)),
                Kind::Dice(_) => position == 0,
                _ => false,
            };
            found += if is_open { self.place(part) } else { readings(part, &self.slots) };
        }
        if let Some(value) = self.value.take_if(|_| found == self.all) {
            *term = self.bind(value, std::mem::replace(term, Term::number(0)));
        }
        found
    }

    #[inline(never)]
    fn bind(&self, value: Term<'a>, body: Term<'a>) -> Term<'a> {
        if matches!(body.kind, Kind::Name(_)) && !matches!(value.kind, Kind::Summary(_)) {
            return value;
        }
        let (inside, outside): (Vec<_>, Vec<_>) =
            addends(body).into_iter().partition(|(_, term)| readings(term, &self.slots) > 0);
        let bound = Term::new(Kind::Let(self.slots.clone()), vec![value, sum(inside)]);
        if outside.is_empty() { bound } else { Term::binary(Operator::Add, sum(outside), bound) }
    }
}

/// The terms that `term` adds or subtracts, from the left.
fn addends(term: Term<'_>) -> Vec<(Operator, Term<'_>)> {
    let (mut found, mut waiting) = (Vec::new(), vec![(Operator::Add, term)]);
    while let Some((sign, term)) = waiting.pop() {
        let Kind::Binary(operator @ (Operator::Add | Operator::Subtract)) = term.kind else {
            found.push((sign, term));
            continue;
        };
        let last = if sign == operator { Operator::Add } else { Operator::Subtract };
        waiting.extend([last, sign].into_iter().zip(term.parts.into_iter().rev()));
    }
    found
}

fn sum(addends: Vec<(Operator, Term<'_>)>) -> Term<'_> {
    let mut addends = addends.into_iter().peekable();
    let first = addends
        .next_if(|(sign, _)| *sign == Operator::Add)
        .map_or(Term::number(0), |(_, term)| term);
    addends.fold(first, |sum, (sign, term)| Term::binary(sign, sum, term))
}
