//! Turns one value of a plan into a [`Term`].
//!
//! A name that is read once is replaced by its value. A pool is replaced by the few numbers that
//! the rule reads from it, which [`Scope`] gathers so that they can be solved together.

mod numbers;
mod pools;
mod scope;
mod sink;
mod uses;

use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::rule::term::Term;
use crate::dice::rules::{Definition, Node, Slot};
use scope::{Retry, Scope, Source};
pub use uses::Uses;

/// The work of building, copying or moving one term.
const TERM: f64 = 60.0;

/// The term for `node`, which reads `names` as `uses` says, and the number of slots in it. Any
/// other name is left for the caller to give a value.
pub fn build<'a>(
    names: &'a [Definition],
    node: &'a Node,
    uses: &Uses,
    meter: &Meter,
) -> Result<(Term<'a>, Slot), TooCostly> {
    let mut stored = Vec::new();
    loop {
        meter.spend(TERM * (uses.nodes + uses.of.len() / 8) as f64)?;
        let mut builder = Builder {
            uses,
            meter,
            stored: &stored,
            meanings: vec![Meaning::Given; uses.of.len()],
            homes: vec![0; uses.of.len()],
            scopes: vec![Scope::new(0)],
            scopes_opened: 1,
            sources: Vec::new(),
            is_in_shared_pool: false,
        };
        let term = builder.define(names).and_then(|()| builder.number(node));
        match term.and_then(|term| builder.close_scope(term)) {
            Ok(term) => return Ok((term, builder.homes.len())),
            Err(Retry::Storing(more)) if !more.is_empty() => stored.extend(more),
            Err(_) => return Err(TooCostly),
        }
    }
}

/// What a name stands for.
#[derive(Clone)]
enum Meaning<'a> {
    /// Its slot, which something else fills.
    Given,
    /// The value itself, where that is read once.
    Inline(&'a Node),
    Atom(Term<'a>),
    Pool(Term<'a>),
}

struct Builder<'a, 'b> {
    uses: &'b Uses,
    meter: &'b Meter,
    /// Pools whose readings cannot be solved ahead, so that their very values are stored.
    stored: &'b [&'a Node],
    meanings: Vec<Meaning<'a>>,
    /// The number of the scope that each slot belongs to.
    homes: Vec<usize>,
    /// The whole value, and the repeated bodies that are open inside it.
    scopes: Vec<Scope<'a>>,
    scopes_opened: usize,
    sources: Vec<Source<'a>>,
    /// Whether the pool being built will be copied to each place that reads it.
    is_in_shared_pool: bool,
}

impl<'a> Builder<'a, '_> {
    fn define(&mut self, names: &'a [Definition]) -> Result<(), Retry<'a>> {
        for Definition { slot, value, .. } in names {
            let used = self.uses.of[*slot];
            self.meanings[*slot] = if used.times == 0 || used.is_single {
                Meaning::Inline(value)
            } else if used.is_pool {
                let outer = std::mem::replace(&mut self.is_in_shared_pool, true);
                let pool = self.pool(value)?;
                self.is_in_shared_pool = outer;
                for source in pool.sources() {
                    self.sources[source].owner.get_or_insert(value);
                }
                Meaning::Pool(pool)
            } else {
                Meaning::Atom(self.atom(value)?)
            };
        }
        Ok(())
    }

    fn meaning(&self, slot: Slot) -> Result<Meaning<'a>, TooCostly> {
        if let Meaning::Pool(pool) = &self.meanings[slot] {
            let mut terms = 0.0;
            pool.visit(&mut |_| terms += 1.0);
            // Each copy may be copied again, so it is priced for its memory.
            self.meter.spend(40.0 * TERM * (terms - 8.0_f64).max(0.0))?;
        }
        Ok(self.meanings[slot].clone())
    }
}
