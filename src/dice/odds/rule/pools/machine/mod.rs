//! The small state that some readings need while their dice arrive from the highest face down.
//!
//! Each function of a pool becomes a stage, which passes values on to the next. A stage remembers
//! what it must in a few registers, and all the registers together are the state.

mod wiring;

use std::iter::repeat_n;

use crate::dice::notation::{Keep, Operator};
use crate::dice::odds::TooCostly;
use crate::dice::odds::rule::known::Solver;
use crate::dice::odds::rule::term::Term;

/// The work of passing values through one stage.
const PASSED: f64 = 6.0;
/// Each `at` is the first of the stage's registers, and each `next` the position of a stage.
#[derive(Clone, Copy)]
enum Stage<'t, 'a> {
    /// Adds nothing to its sum for any face below `quiet_below`.
    Map {
        map: &'t Term<'a>,
        quiet_below: i64,
        next: usize,
    },
    /// How many values it has yet to skip, and how many to keep.
    Keep {
        at: usize,
        next: usize,
    },
    /// How many values are on this face.
    Sets {
        at: usize,
        next: usize,
    },
    Matched {
        at: usize,
        least: i64,
        next: usize,
    },
    /// How many more are on this face in the first pool than in the second, whose `sign` is -1.
    Cancel {
        at: usize,
        sign: i64,
        next: usize,
    },
    /// The bag of values that wait for an opponent, and the `sign` of their side. Differences
    /// beyond `gap` are all alike to the next stage.
    Versus {
        at: usize,
        sign: i64,
        gap: i64,
        next: usize,
    },

    /// The one sum that is not part of the state.
    Row,
    Total {
        at: usize,
        cap: i64,
    },
    /// Whether any value is on this face, the straight down to here, and the longest.
    Run {
        at: usize,
        cap: i64,
    },
    /// Whether there has been a value, and the furthest towards this `end`. Nothing can change it
    /// once it has reached `enough`.
    Extreme {
        at: usize,
        end: Operator,
        cap: i64,
        enough: Option<i64>,
    },
    Bag {
        at: usize,
        keep: Option<Keep>,
    },
}

pub struct Machine<'t, 'a> {
    /// Each comes after the one that it passes values to.
    stages: Vec<Stage<'t, 'a>>,
    /// The stages that take the dice of each hand.
    inlets: Vec<Vec<usize>>,
    /// The last stage of each reading.
    ends: Vec<usize>,
    /// The registers before any die.
    pub start: Vec<i64>,
    /// Every face, descending.
    faces: &'t [i64],
}

/// Registers that are being changed, and what has been added to the row's sum.
pub struct State {
    pub registers: Vec<i64>,
    pub shift: i64,
}

impl Machine<'_, '_> {
    /// The most dice of `hand` on one face that the machine can tell from more.
    pub fn most_that_matter(&self, hand: usize) -> usize {
        let ignores_copies = |&stage: &usize| {
            matches!(self.stages[stage], Stage::Run { .. } | Stage::Extreme { .. })
        };
        if self.inlets[hand].iter().all(ignores_copies) { 1 } else { usize::MAX }
    }

    /// Whether dice of `hand` on `face` or below can still change a reading.
    pub fn is_open(&self, hand: usize, face: i64, registers: &[i64]) -> bool {
        self.inlets[hand].iter().any(|&stage| self.takes(stage, face, registers))
    }

    fn takes(&self, stage: usize, face: i64, registers: &[i64]) -> bool {
        match self.stages[stage] {
            Stage::Map { quiet_below, next, .. } => {
                face >= quiet_below && self.takes(next, face, registers)
            }
            Stage::Keep { at, next } => registers[at + 1] > 0 && self.takes(next, face, registers),
            Stage::Matched { next, .. } | Stage::Cancel { next, .. } => {
                self.takes(next, face, registers)
            }
            // What these pass on is no face.
            Stage::Sets { next, .. } | Stage::Versus { next, .. } => {
                self.takes(next, i64::MAX, registers)
            }
            Stage::Total { at, cap } => registers[at] < cap,
            Stage::Run { at, cap } => registers[at + 2] < cap,
            Stage::Extreme { at, enough: Some(enough), .. } => {
                registers[at] == 0 || registers[at + 1] < enough
            }
            Stage::Row | Stage::Extreme { .. } | Stage::Bag { .. } => true,
        }
    }

    /// Takes in `count` dice of `hand` that show `face`.
    pub fn feed(
        &self,
        hand: usize,
        face: i64,
        count: i64,
        state: &mut State,
        solver: &mut Solver<'_>,
    ) -> Result<(), TooCostly> {
        self.inlets[hand].iter().try_for_each(|&stage| self.pass(stage, face, count, state, solver))
    }

    fn pass(
        &self,
        stage: usize,
        value: i64,
        count: i64,
        state: &mut State,
        solver: &mut Solver<'_>,
    ) -> Result<(), TooCostly> {
        if count <= 0 {
            return Ok(());
        }
        solver.owed += PASSED;
        let added = |sum: i64| {
            value.checked_mul(count).and_then(|more| sum.checked_add(more)).ok_or(TooCostly)
        };
        let registers = &mut state.registers;
        match self.stages[stage] {
            Stage::Map { map, next, .. } => {
                if let Some(image) = solver.image(map, value)? {
                    self.pass(next, image, count, state, solver)?;
                }
            }
            Stage::Keep { at, next } => {
                let skipped = count.min(registers[at]);
                let kept = (count - skipped).min(registers[at + 1]);
                registers[at] -= skipped;
                registers[at + 1] -= kept;
                self.pass(next, value, kept, state, solver)?;
            }
            Stage::Sets { at, .. } => registers[at] += count,
            Stage::Matched { at, least, .. } => registers[at] = least.min(registers[at] + count),
            Stage::Cancel { at, sign, .. } => registers[at] += sign * count,
            Stage::Versus { at, sign, gap, next } => {
                let mut waiting = solver.bag(registers[at]).to_vec();
                let met =
                    if registers[at + 1] == sign { 0 } else { waiting.len().min(count as usize) };
                let opponents: Vec<_> = waiting.drain(..met).collect();
                solver.meter.fit(count as f64)?;
                waiting.extend(repeat_n(value, count as usize - met));
                registers[at] = solver.store(&mut waiting, None)?;
                registers[at + 1] = if waiting.is_empty() {
                    0
                } else if met < count as usize {
                    sign
                } else {
                    -sign
                };
                for equal in opponents.chunk_by(i64::eq) {
                    let behind = equal[0].checked_sub(value).ok_or(TooCostly)?.min(gap);
                    self.pass(next, -sign * behind, equal.len() as i64, state, solver)?;
                }
            }
            Stage::Row => state.shift = added(state.shift)?,
            Stage::Total { at, cap } => registers[at] = added(registers[at])?.min(cap),
            Stage::Run { at, .. } => registers[at] = 1,
            Stage::Extreme { at, end, cap, .. } => {
                let so_far = if registers[at] == 0 { value } else { registers[at + 1] };
                (registers[at], registers[at + 1]) =
                    (1, end.apply(so_far, value).ok_or(TooCostly)?.min(cap));
            }
            Stage::Bag { at, keep } => {
                solver.meter.fit(count as f64)?;
                let mut values = solver.bag(registers[at]).to_vec();
                values.extend(repeat_n(value, count as usize));
                registers[at] = solver.store(&mut values, keep)?;
            }
        }
        Ok(())
    }

    /// Settles `face`, on which no more dice will come. `below` is the next face, if there is one.
    pub fn end_face(
        &self,
        face: i64,
        below: Option<i64>,
        state: &mut State,
        solver: &mut Solver<'_>,
    ) -> Result<(), TooCostly> {
        solver.owed += 2.0 * self.stages.len() as f64;
        for &stage in self.stages.iter().rev() {
            let registers = &mut state.registers;
            let (next, value, count) = match stage {
                Stage::Sets { at, next } => {
                    let size = std::mem::take(&mut registers[at]);
                    (next, size, size.min(1))
                }
                Stage::Matched { at, least, next } => {
                    (next, face, (std::mem::take(&mut registers[at]) >= least).into())
                }
                // The stage of the first pool comes up once both pools are settled.
                Stage::Cancel { at, sign: 1, next } => {
                    (next, face, std::mem::take(&mut registers[at]))
                }
                Stage::Versus { at, sign: 1, gap, .. } if gap < i64::MAX && registers[at] != 0 => {
                    let is_far =
                        |value: i64| below.is_none_or(|below| value.saturating_sub(below) >= gap);
                    let far = self.faces[0].saturating_add(gap);
                    let mut waiting = solver.bag(registers[at]).to_vec();
                    waiting
                        .iter_mut()
                        .filter(|value| is_far(**value))
                        .for_each(|value| *value = far);
                    registers[at] = solver.store(&mut waiting, None)?;
                    continue;
                }
                Stage::Run { at, cap } => {
                    let straight = std::mem::take(&mut registers[at]) * (registers[at + 1] + 1);
                    registers[at + 2] = registers[at + 2].max(straight).min(cap);
                    let goes_on = below == face.checked_sub(1) && registers[at + 2] < cap;
                    registers[at + 1] = if goes_on { straight } else { 0 };
                    continue;
                }
                _ => continue,
            };
            self.pass(next, value, count, state, solver)?;
        }
        Ok(())
    }

    /// The result of each reading, once all dice are in and the row's sum is `row`.
    pub fn results(&self, registers: &[i64], row: i64) -> impl Iterator<Item = i64> {
        self.ends.iter().map(move |&end| match self.stages[end] {
            Stage::Total { at, .. } | Stage::Bag { at, .. } => registers[at],
            Stage::Extreme { at, .. } => registers[at + 1],
            Stage::Run { at, .. } => registers[at + 2],
            _ => row,
        })
    }
}
