//! Any readings of any dice, face by face from the highest.
//!
//! Of the dice that no higher face has taken, a binomial number show this one. So all that has to
//! be carried is the state of the [`Machine`], and how many dice of each family are left. Each such
//! cell holds a dense row of weights, by the value of the widest sum.

use super::Problem;
use super::machine::{Machine, State};
use crate::dice::odds::TooCostly;
use crate::dice::odds::evaluate::{NODE, Outcomes};
use crate::dice::odds::rule::joint::Joint;
use crate::dice::odds::rule::known::{Lists, Solver};
use crate::dice::odds::table::Table;
use crate::dice::odds::weight::{KahanSum, Weight, series};

/// The work of moving one cell's weights to another, apart from the length of its row.
const MOVE: f64 = 8.0;

/// Dice of one hand that are alike once they are known to be on a face or below: a d4 and a d6.
struct Family<'p> {
    hand: usize,
    /// The table of the die that goes highest.
    die: &'p Table<f64>,
    /// The highest face of some dice, and how many they are.
    members: Vec<(i64, usize)>,
}

/// The dice of one family that show one face.
struct Step {
    face: i64,
    hand: usize,
    /// The dice that can show no higher face.
    joining: usize,
    /// The chances that a die which is left shows this face, and that it shows a lower one.
    chances: [f64; 2],
    /// The family's number of dice left is the digit of this size and weight in [`Cell::left`].
    base: usize,
    stride: usize,
}

#[derive(Clone, Copy)]
struct Cell {
    state: usize,
    /// How many dice each family has left, as the digits of one number.
    left: usize,
}

/// All that can have happened on the faces so far.
struct Layer {
    states: Lists,
    cells: Vec<Cell>,
    /// A row for each cell, for the sums from `low` on.
    weights: Vec<f64>,
    low: i64,
    width: usize,
}

/// For each state, the state that follows and the shift of its row, for each number of dice.
struct Transitions {
    states: Lists,
    list: Vec<(usize, i64)>,
    /// By state.
    parts: Vec<Part>,
}

/// The transitions of one state: from `start` on, those for `first` to `last` dice. More dice do
/// the same as `last`.
struct Part {
    start: usize,
    first: usize,
    last: usize,
    /// Whether the dice can still change a reading.
    is_open: bool,
}

impl Solver<'_> {
    pub(super) fn sweep(&mut self, problem: &Problem<'_, '_>) -> Result<Joint, TooCostly> {
        let (steps, lefts) = self.steps(problem)?;
        let mut faces: Vec<_> = steps.iter().map(|step| step.face).collect();
        faces.dedup();
        faces.extend(faces.is_empty().then_some(0));
        let machine = Machine::new(problem, &faces, self)?;
        let outcomes =
            problem.hands.iter().fold(Outcomes::ONE, |all, hand| all.and(hand.outcomes_of_dice()));
        let lost = problem.hands.iter().map(|hand| hand.lost()).sum();
        let mut joint = Joint { outcomes, lost, ..Joint::empty(problem.readings.len()) };

        let cells = vec![Cell { state: 0, left: 0 }];
        let mut layer =
            Layer { states: Lists::default(), cells, weights: vec![1.0], low: 0, width: 1 };
        layer.states.position(&machine.start);
        for (position, step) in steps.iter().enumerate() {
            let _held = self.meter.hold(layer.cells())?;
            let before = self.meter.left();
            let below = steps.get(position + 1).map(|next| next.face);
            let transitions = self.transitions(&machine, &layer, step, below)?;
            layer = self.advanced(&layer, step, transitions, lefts, &mut joint.lost)?;
            // The last steps have few dice left, but the next ones seldom cost much less.
            self.meter
                .afford((before - self.meter.left()) * ((steps.len() - position) / 5) as f64)?;
        }

        let filled = layer.weights.iter().filter(|weight| **weight > 0.0).count();
        self.meter.fit((filled * (joint.width + 1)) as f64)?;
        self.pay(layer.weights.len() as f64 + (filled * (5 + 3 * joint.width)) as f64)?;
        for (cell, row) in layer.cells.iter().zip(layer.weights.chunks(layer.width)) {
            for (place, &weight) in row.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
                let sum = layer.low.checked_add(place as i64).ok_or(TooCostly)?;
                joint.push(machine.results(layer.states.get(cell.state), sum), weight);
            }
        }
        Ok(joint)
    }

    /// The steps from the highest face, and how many values [`Cell::left`] can have.
    fn steps(&mut self, problem: &Problem<'_, '_>) -> Result<(Vec<Step>, usize), TooCostly> {
        let mut families: Vec<Family> = Vec::new();
        for (hand, kinds) in problem.hands.iter().enumerate() {
            for (count, die) in &kinds.kinds {
                let (die, member) = (&die.table, (die.table.frame().high, *count));
                self.pay(
                    NODE + (die.len() * (60 + 2 * families.len())) as f64
                        + 10.0 * families.len() as f64,
                )?;
                match families
                    .iter_mut()
                    .find(|family| family.hand == hand && are_alike(family.die, die))
                {
                    Some(family) => {
                        family.die = if die.len() > family.die.len() { die } else { family.die };
                        family.members.push(member);
                    }
                    None => families.push(Family { hand, die, members: vec![member] }),
                }
            }
        }
        self.meter.fit(families.iter().map(|family| 4.0 * family.die.len() as f64).sum())?;
        let (mut steps, mut stride) = (Vec::new(), 1_usize);
        for Family { hand, die, members } in families {
            let dice: usize = members.iter().map(|(_, count)| count).sum();
            // Dice with one face are never left over.
            let base = if die.len() == 1 { 1 } else { dice.checked_add(1).ok_or(TooCostly)? };
            let (mut below, first) = (KahanSum::ZERO, steps.len());
            for (face, weight) in die.entries() {
                let lower = below.sum();
                below.add(weight);
                steps.push(Step {
                    face,
                    hand,
                    joining: 0,
                    chances: [weight, lower].map(|it| it / below.sum()),
                    base,
                    stride,
                });
            }
            for (top, count) in members {
                let step = steps[first..]
                    .partition_point(|step| step.face <= top)
                    .checked_sub(1)
                    .ok_or(TooCostly)?;
                steps[first + step].joining += count;
            }
            stride = stride.checked_mul(base).ok_or(TooCostly)?;
        }
        steps.sort_by_key(|step| std::cmp::Reverse(step.face));
        Ok((steps, stride))
    }

    /// Runs the machine on each state of `layer`, for each number of dice that `step` can bring.
    fn transitions(
        &mut self,
        machine: &Machine<'_, '_>,
        layer: &Layer,
        step: &Step,
        below: Option<i64>,
    ) -> Result<Transitions, TooCostly> {
        self.pay(4.0 * NODE + 8.0 * layer.cells.len() as f64)?;
        let mut counts = vec![(usize::MAX, 0); layer.states.len()];
        for cell in &layer.cells {
            let ((fewest, most), dice) = (&mut counts[cell.state], step.dice(*cell));
            (*fewest, *most) = (dice.min(*fewest), dice.max(*most));
        }
        let mut found =
            Transitions { states: Lists::default(), list: Vec::new(), parts: Vec::new() };
        let (mut state, enough) = (
            State { registers: machine.start.clone(), shift: 0 },
            machine.most_that_matter(step.hand),
        );
        for (position, (fewest, most)) in counts.into_iter().enumerate() {
            let (registers, start) = (layer.states.get(position), found.list.len());
            let is_open = machine.is_open(step.hand, step.face, registers);
            let last = if is_open { most.min(enough) } else { 0 };
            // On its lowest face, a family shows all that it has left.
            let first = if step.is_last() { fewest.min(last) } else { 0 };
            for count in (first..=last).filter(|_| fewest <= most) {
                state.registers.copy_from_slice(registers);
                state.shift = 0;
                machine.feed(step.hand, step.face, count as i64, &mut state, self)?;
                if below != Some(step.face) {
                    machine.end_face(step.face, below, &mut state, self)?;
                }
                let known = found.states.len();
                self.owed += found.states.misses();
                let next = found.states.position(&state.registers);
                self.pay(
                    Lists::FOUND
                        + 3.0 * registers.len() as f64
                        + if next == known { Lists::ADDED } else { 0.0 },
                )?;
                found.list.push((next, state.shift));
            }
            self.meter.fit(
                (found.states.len() * (Lists::CELLS + registers.len()) + 2 * found.list.len())
                    as f64,
            )?;
            found.parts.push(Part { start, first, last, is_open });
        }
        Ok(found)
    }

    /// The layer after `step`. Weights that are too small to carry on are added to `lost`.
    fn advanced(
        &mut self,
        layer: &Layer,
        step: &Step,
        transitions: Transitions,
        lefts: usize,
        lost: &mut f64,
    ) -> Result<Layer, TooCostly> {
        let Transitions { states, list, parts } = transitions;
        let shifts = || list.iter().map(|&(_, shift)| shift);
        let (lowest, highest) = shifts().min().zip(shifts().max()).ok_or(TooCostly)?;
        let places = states.len() as f64 * lefts as f64;
        self.meter.fit(places / 2.0)?;
        self.meter.fit(highest.abs_diff(lowest) as f64)?;
        self.pay(places / 4.0 + Table::<f64>::claim(places / 2.0))?;
        let _held = self.meter.hold(places / 2.0)?;
        let (low, width) = (
            layer.low.checked_add(lowest).ok_or(TooCostly)?,
            layer.width + highest.abs_diff(lowest) as usize,
        );
        let mut next = Layer { states, cells: Vec::new(), weights: Vec::new(), low, width };
        // One more than the position of each cell that there is.
        let mut positions = vec![0_u32; places as usize];
        let (least, mut binomials) = (self.least_weight(), Binomials::new(step.chances));
        // Rows that miss the caches are slower.
        let per_move = if layer.weights.len() > 1 << 16 { 3.0 * MOVE } else { MOVE };

        for (&cell, row) in layer.cells.iter().zip(layer.weights.chunks(layer.width)) {
            let Some(first) = row.iter().position(|&weight| weight > 0.0) else { continue };
            let row = &row[first..=row.iter().rposition(|&weight| weight > 0.0).unwrap_or(first)];
            let (part, dice) = (&parts[cell.state], step.dice(cell));
            let others = cell.left - (dice - step.joining) * step.stride;
            let (fewest, chances) = if part.is_open && !step.is_last() {
                (0, binomials.of(dice, self)?)
            } else {
                (dice, &[1.0][..])
            };
            let made = next.weights.len();
            self.meter.fit((made + chances.len() * (width + 2)) as f64)?;
            for (count, &chance) in (fewest..).zip(chances) {
                if chance < least {
                    *lost += least;
                    continue;
                }
                let (state, shift) = list[part.start + count.min(part.last) - part.first];
                let left = others + (dice - count) * step.stride;
                let position = &mut positions[state * lefts + left];
                if *position == 0 {
                    next.cells.push(Cell { state, left });
                    next.weights.resize(next.weights.len() + width, 0.0);
                    *position = next.cells.len() as u32;
                }
                let into =
                    (*position as usize - 1) * width + first + shift.abs_diff(lowest) as usize;
                match row {
                    [weight] => next.weights[into] += chance * weight,
                    _ => f64::add_scaled(&mut next.weights[into..], row, chance),
                }
            }
            let added = (next.weights.len() - made) as f64;
            let moved = chances.len() as f64
                * (per_move
                    + if row.len() > 1 { 6.0 + row.len() as f64 * 4.0 * f64::CELL } else { 0.0 });
            self.pay(
                20.0 + layer.width as f64 + moved + added * if made > 1 << 17 { 8.0 } else { 3.0 },
            )?;
        }
        for weight in next.weights.iter_mut().filter(|weight| **weight < least && **weight > 0.0) {
            *lost += std::mem::take(weight);
        }
        Ok(next)
    }
}

impl Step {
    /// How many dice of the family can show this face in `cell`.
    fn dice(&self, cell: Cell) -> usize {
        cell.left / self.stride % self.base + self.joining
    }

    fn is_last(&self) -> bool {
        self.chances[1] == 0.0
    }
}

impl Layer {
    /// Its memory, in cells of eight bytes.
    fn cells(&self) -> f64 {
        (self.weights.len() + 2 * self.cells.len() + self.states.len() * 2 * Lists::CELLS) as f64
    }
}

/// The chances of each number of hits among some dice, worked out when they are first wanted.
struct Binomials {
    hit: f64,
    miss: f64,
    /// By the number of dice.
    known: Vec<Vec<f64>>,
    cells: usize,
}

impl Binomials {
    fn new([hit, miss]: [f64; 2]) -> Self {
        Self { hit, miss, known: Vec::new(), cells: 0 }
    }

    fn of(&mut self, dice: usize, solver: &mut Solver<'_>) -> Result<&[f64], TooCostly> {
        if self.known.get(dice).is_none_or(Vec::is_empty) {
            self.cells += dice + 4;
            solver.meter.fit((self.cells + 3 * dice) as f64)?;
            solver.pay(60.0 + 8.0 * dice as f64)?;
            self.known.resize(self.known.len().max(dice + 1), Vec::new());
            self.known[dice] = series::binomial(dice, self.miss, self.hit / self.miss).collect();
        }
        Ok(&self.known[dice])
    }
}

/// Whether the dice are the same, or fair dice that start alike and differ only in how far they go.
fn are_alike(ours: &Table<f64>, theirs: &Table<f64>) -> bool {
    let start = |die: &Table<f64>| (die.frame().low, die.frame().step);
    start(ours) == start(theirs)
        && (ours.is_flat() && theirs.is_flat() || ours.entries().eq(theirs.entries()))
}
