//! Gathers the names and the readings of pools in one scope, and puts them in order.

use super::sink::{refresh, sink};
use super::{Builder, TERM};
use crate::dice::notation::{Comparison, Operator};
use crate::dice::odds::TooCostly;
use crate::dice::odds::rule::term::{Kind, Reading, Term};
use crate::dice::rules::{Node, Slot};

/// A whole value, or a body that is rolled many times.
pub struct Scope<'a> {
    number: usize,
    names: Vec<(Slot, Term<'a>)>,
    readings: Vec<(Slot, Term<'a>)>,
}

/// Dice that are independent of all others.
pub struct Source<'a> {
    pub dice: Term<'a>,
    /// How many scopes are around them.
    depth: usize,
    /// The value of the first name that shares them out.
    pub owner: Option<&'a Node>,
    /// The pools with these dice that an `each` rolls more dice for.
    pub rolled_for: Vec<&'a Node>,
}

/// Why building stopped.
pub enum Retry<'a> {
    /// It can go on if the very values of these pools are stored.
    Storing(Vec<&'a Node>),
    Never,
}

impl From<TooCostly> for Retry<'_> {
    fn from(_: TooCostly) -> Self {
        Self::Never
    }
}

/// A value to bind, and the pools to store if it turns out to depend on itself.
struct Binding<'a> {
    slots: Vec<Slot>,
    value: Term<'a>,
    owners: Vec<&'a Node>,
}

impl Scope<'_> {
    pub fn new(number: usize) -> Self {
        Self { number, names: Vec::new(), readings: Vec::new() }
    }
}

impl<'a> Builder<'a, '_> {
    /// The pool of some new `dice`.
    pub fn source(&mut self, dice: Term<'a>) -> Term<'a> {
        self.sources.push(Source {
            dice,
            depth: self.scopes.len() - 1,
            owner: None,
            rolled_for: Vec::new(),
        });
        Term::leaf(Kind::Source(self.sources.len() - 1))
    }

    /// A name for `value` in the innermost scope.
    pub fn name_for(&mut self, value: Term<'a>) -> Term<'a> {
        let depth = self.scopes.len() - 1;
        let slot = self.new_slot(depth);
        self.scopes[depth].names.push((slot, value));
        Term::leaf(Kind::Name(slot))
    }

    /// The `reading` of `pool`. If that has dice, it is a name in the scope where they are rolled.
    pub fn read(&mut self, reading: Reading, pool: Term<'a>) -> Result<Term<'a>, Retry<'a>> {
        let term = Term::new(Kind::Read(reading), vec![pool]);
        if term.is_pure {
            return Ok(term);
        }
        let sources = term.sources();
        let mut depth = sources.iter().map(|&source| self.sources[source].depth).max().unwrap_or(0);
        term.visit(&mut |part| {
            if let Kind::Name(slot) = part.kind {
                let home = self.scopes.iter().position(|scope| scope.number == self.homes[slot]);
                depth = depth.max(home.unwrap_or(0));
            }
        });
        // Dice that are rolled once cannot be summarised anew for each repeat of a body.
        let outer =
            sources.iter().map(|&source| &self.sources[source]).filter(|it| it.depth < depth);
        if outer.clone().next().is_some() {
            return Err(Retry::Storing(outer.filter_map(|source| source.owner).collect()));
        }
        self.meter.spend(TERM / 4.0 * self.scopes[depth].readings.len() as f64)?;
        let slot = match self.scopes[depth].readings.iter().find(|(_, known)| *known == term) {
            Some(&(slot, _)) => slot,
            None => {
                let slot = self.new_slot(depth);
                self.scopes[depth].readings.push((slot, term));
                slot
            }
        };
        Ok(Term::leaf(Kind::Name(slot)))
    }

    fn new_slot(&mut self, depth: usize) -> Slot {
        self.homes.push(self.scopes[depth].number);
        self.homes.len() - 1
    }

    /// `body` with the names of the innermost scope bound, each as near to its readers as it can be.
    pub fn close_scope(&mut self, mut body: Term<'a>) -> Result<Term<'a>, Retry<'a>> {
        let Scope { names, readings, .. } = self.scopes.pop().ok_or(TooCostly)?;
        if names.is_empty() && readings.is_empty() {
            return Ok(body);
        }
        let binding = |(slot, value)| Binding { slots: vec![slot], value, owners: Vec::new() };
        let mut bindings: Vec<_> = names.into_iter().map(binding).collect();
        for group in sharing_dice(readings, self.sources.len()) {
            bindings.push(self.summary(group)?);
        }
        self.meter.spend(self.homes.len() as f64)?;
        cap_readings(&mut bindings, &body, self.homes.len());
        let order = Order::of(&bindings, &body, self.homes.len())?;
        let mut bindings: Vec<_> = bindings.into_iter().map(Some).collect();
        for Binding { slots, value, .. } in
            order.into_iter().rev().filter_map(|at| bindings[at].take())
        {
            sink(slots, value, &mut body, self.meter)?;
        }
        refresh(&mut body);
        Ok(body)
    }

    /// Binds all of `readings` at once.
    fn summary(&mut self, readings: Vec<(Slot, Term<'a>)>) -> Result<Binding<'a>, Retry<'a>> {
        let (slots, readings): (Vec<_>, Vec<_>) = readings.into_iter().unzip();
        let mut numbers: Vec<_> = readings.iter().flat_map(Term::sources).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let sources = || numbers.iter().map(|&source| &self.sources[source]);
        // Only the method for sums can roll more dice for each die.
        if readings.iter().any(Term::rolls_for_each) && !readings.iter().all(Term::is_sum_of_dice) {
            return Err(Retry::Storing(
                sources().flat_map(|it| it.rolled_for.iter().copied()).collect(),
            ));
        }
        let owners = sources().filter_map(|source| source.owner).collect();
        let dice = numbers
            .iter()
            .map(|&at| std::mem::replace(&mut self.sources[at].dice, Term::number(0)));
        let parts = dice.chain(readings).collect();
        Ok(Binding { slots, value: Term::new(Kind::Summary(numbers), parts), owners })
    }
}

/// The `readings` in groups that have none of the `sources` in common.
fn sharing_dice(readings: Vec<(Slot, Term<'_>)>, sources: usize) -> Vec<Vec<(Slot, Term<'_>)>> {
    // Each source points to one that it shares a reading with, up to the first of its group.
    let mut links = Vec::from_iter(0..sources);
    let first = |links: &[usize], mut source: usize| {
        while links[source] != source {
            source = links[source];
        }
        source
    };
    let mut anchors = Vec::with_capacity(readings.len());
    for (_, reading) in &readings {
        let firsts: Vec<_> =
            reading.sources().into_iter().map(|source| first(&links, source)).collect();
        let anchor = firsts.iter().copied().min().unwrap_or(0);
        firsts.into_iter().for_each(|source| links[source] = anchor);
        anchors.push(anchor);
    }
    let mut groups = vec![Vec::new(); sources];
    anchors
        .into_iter()
        .zip(readings)
        .for_each(|(anchor, reading)| groups[first(&links, anchor)].push(reading));
    groups.retain(|group| !group.is_empty());
    groups
}

/// Gives a cap to each reading that is only ever compared with numbers.
fn cap_readings(bindings: &mut [Binding<'_>], body: &Term<'_>, slots: usize) {
    fn note(term: &Term<'_>, caps: &mut [i64]) {
        match (&term.kind, &term.parts[..]) {
            (
                Kind::Binary(Operator::Compare(sign)),
                [Term { kind: Kind::Name(slot), .. }, Term { kind: Kind::Number(number), .. }],
            ) => {
                let is_enough = matches!(sign, Comparison::AtLeast | Comparison::Below);
                caps[*slot] = caps[*slot].max(number.saturating_add((!is_enough).into()));
            }
            (Kind::Name(slot), _) => caps[*slot] = i64::MAX,
            (_, parts) => parts.iter().for_each(|part| note(part, caps)),
        }
    }
    let mut caps = vec![0; slots];
    bindings
        .iter()
        .map(|binding| &binding.value)
        .chain([body])
        .for_each(|term| note(term, &mut caps));
    for Binding { slots, value, .. } in
        bindings.iter_mut().filter(|it| matches!(it.value.kind, Kind::Summary(_)))
    {
        for (slot, term) in slots.iter().rev().zip(value.parts.iter_mut().rev()) {
            if let Kind::Read(reading @ Reading { is_rising: true, .. }) = &mut term.kind {
                reading.cap = caps[*slot];
            }
        }
    }
}

/// Finds the bindings that a term needs, each after those that it needs itself.
struct Order<'b, 'a> {
    bindings: &'b [Binding<'a>],
    /// The binding of each slot, if this scope has it.
    by_slot: Vec<Option<usize>>,
    /// The bindings that wait for the one being placed.
    waiting: Vec<usize>,
    is_placed: Vec<bool>,
    placed: Vec<usize>,
}

impl<'b, 'a> Order<'b, 'a> {
    fn of(
        bindings: &'b [Binding<'a>],
        body: &Term<'a>,
        slots: usize,
    ) -> Result<Vec<usize>, Retry<'a>> {
        let mut by_slot = vec![None; slots];
        for (at, binding) in bindings.iter().enumerate() {
            binding.slots.iter().for_each(|&slot| by_slot[slot] = Some(at));
        }
        let is_placed = vec![false; bindings.len()];
        let mut order =
            Self { bindings, by_slot, waiting: Vec::new(), is_placed, placed: Vec::new() };
        order.place_needs(body).map(|()| order.placed)
    }

    fn place_needs(&mut self, term: &Term<'a>) -> Result<(), Retry<'a>> {
        let mut needs = Vec::new();
        term.visit(&mut |part| {
            if let Kind::Name(slot) = part.kind {
                needs.extend(self.by_slot[slot]);
            }
        });
        for need in needs {
            // As in `count(p, highest(p))`, one reading of a pool can wait for another.
            if let Some(first) = self.waiting.iter().position(|&other| other == need) {
                let circle = self.waiting[first..].iter().flat_map(|&at| &self.bindings[at].owners);
                return Err(Retry::Storing(circle.copied().collect()));
            }
            if !self.is_placed[need] {
                self.waiting.push(need);
                self.place_needs(&self.bindings[need].value)?;
                self.waiting.pop();
                self.is_placed[need] = true;
                self.placed.push(need);
            }
        }
        Ok(())
    }
}
