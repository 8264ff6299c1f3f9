//! Derives the stages of a machine from the readings that it is for.

use super::{Machine, Stage};
use crate::dice::notation::Operator;
use crate::dice::odds::TooCostly;
use crate::dice::odds::evaluate::NODE;
use crate::dice::odds::rule::known::Solver;
use crate::dice::odds::rule::pools::Problem;
use crate::dice::odds::rule::term::{Kind, Map, Reading, Summarised, Term};
use crate::dice::rules::Action;

/// A sum with more results than this is not carried as a dense row.
const WIDEST_ROW: u64 = 200_000;
/// `versus` looks for differences that are all alike only among faces this close together.
const WIDEST_GAP: i64 = 2_000;

impl<'t, 'a> Machine<'t, 'a> {
    pub fn new(
        problem: &Problem<'t, 'a>,
        faces: &'t [i64],
        solver: &mut Solver<'_>,
    ) -> Result<Self, TooCostly> {
        let inlets = vec![Vec::new(); problem.hands.len()];
        let mut machine =
            Self { stages: Vec::new(), inlets, ends: Vec::new(), start: Vec::new(), faces };
        let reading = |term: &Term<'_>| {
            if let Kind::Read(reading) = term.kind { Ok(reading) } else { Err(TooCostly) }
        };
        let readings = problem.readings.iter().map(reading).collect::<Result<Vec<_>, _>>()?;
        let results = |reading: &Reading| reading.span.min(reading.cap as u64);
        let row = (readings.iter().enumerate())
            .filter(|(_, it)| {
                it.what == Summarised::Sum && it.span <= WIDEST_ROW && results(it) > 2
            })
            .max_by_key(|(_, it)| results(it));
        for (position, (&Reading { what, cap, .. }, term)) in
            readings.iter().zip(problem.readings).enumerate()
        {
            let end = match what {
                _ if row.is_some_and(|(row, _)| row == position) => Stage::Row,
                Summarised::Sum => Stage::Total { at: machine.registers(&[0]), cap },
                Summarised::Run => Stage::Run { at: machine.registers(&[0; 3]), cap },
                Summarised::Extreme(end) => {
                    let enough = if term.parts[0].is_face_by_face() { i64::MIN } else { cap };
                    Stage::Extreme {
                        at: machine.registers(&[0; 2]),
                        end,
                        cap,
                        enough: (end == Operator::Max).then_some(enough),
                    }
                }
                Summarised::Bag(keep) => Stage::Bag { at: machine.registers(&[0]), keep },
            };
            let end = machine.add(end);
            machine.ends.push(end);
            machine.connect(problem, &term.parts[0], end, solver)?;
        }
        Ok(machine)
    }

    fn registers(&mut self, start: &[i64]) -> usize {
        self.start.extend(start);
        self.start.len() - start.len()
    }

    fn add(&mut self, stage: Stage<'t, 'a>) -> usize {
        self.stages.push(stage);
        self.stages.len() - 1
    }

    /// Adds the stages that bring the values of `pool` to the stage at `next`.
    fn connect(
        &mut self,
        problem: &Problem<'_, '_>,
        pool: &'t Term<'a>,
        next: usize,
        solver: &mut Solver<'_>,
    ) -> Result<(), TooCostly> {
        solver.pay(NODE)?;
        let pool = solver.chosen(pool)?;
        let stages = match pool.kind {
            Kind::Source(source) => {
                self.inlets[problem.position(source)?].push(next);
                return Ok(());
            }
            Kind::Join => {
                return pool
                    .parts
                    .iter()
                    .try_for_each(|part| self.connect(problem, part, next, solver));
            }
            Kind::Map(_) => vec![Stage::Map {
                map: pool,
                quiet_below: self.quiet_below(pool, next, solver)?,
                next,
            }],
            Kind::Ranked(Action::Sets) => vec![Stage::Sets { at: self.registers(&[0]), next }],
            Kind::Ranked(Action::Matched) => {
                vec![Stage::Matched {
                    at: self.registers(&[0]),
                    least: solver.number(&pool.parts[1])?.max(1),
                    next,
                }]
            }
            Kind::Ranked(Action::Cancel) => {
                let at = self.registers(&[0]);
                [1, -1].map(|sign| Stage::Cancel { at, sign, next }).into()
            }
            Kind::Ranked(Action::Versus) => {
                let (at, gap) = (self.registers(&[0; 2]), self.gap(next, solver)?);
                [1, -1].map(|sign| Stage::Versus { at, sign, gap, next }).into()
            }
            _ => {
                // Only `highest` can have a pool of unknown size, and that skips nothing.
                let size = size(problem, &pool.parts[0], solver)?.unwrap_or(i64::MAX as usize);
                let ranks = solver.kept_ranks(pool, size)?;
                vec![Stage::Keep {
                    at: self.registers(&[(size - ranks.end) as i64, ranks.len() as i64]),
                    next,
                }]
            }
        };
        let stages: Vec<_> = stages.into_iter().map(|stage| self.add(stage)).collect();
        stages
            .into_iter()
            .zip(pool.pools())
            .try_for_each(|(stage, inner)| self.connect(problem, inner, stage, solver))
    }

    /// The lowest face for which `map` adds anything to the stage at `next`, if that is a sum.
    fn quiet_below(
        &self,
        map: &Term<'_>,
        next: usize,
        solver: &mut Solver<'_>,
    ) -> Result<i64, TooCostly> {
        let is_sum = matches!(self.stages[next], Stage::Row | Stage::Total { .. });
        // A map that computes may fail on a face that only another pool has.
        if !is_sum || !map.parts[0].is_face_by_face() || !is_comparison(map) {
            return Ok(i64::MIN);
        }
        for &face in self.faces.iter().rev() {
            if solver.image(map, face)?.is_some_and(|image| image != 0) {
                return Ok(face);
            }
        }
        Ok(i64::MAX)
    }

    /// The smallest difference between faces from which the stage at `next` treats all alike.
    fn gap(&self, next: usize, solver: &mut Solver<'_>) -> Result<i64, TooCostly> {
        let widest = self.faces[0].saturating_sub(self.faces[self.faces.len() - 1]);
        let Stage::Map { map, .. } = self.stages[next] else { return Ok(i64::MAX) };
        if widest > WIDEST_GAP {
            return Ok(i64::MAX);
        }
        let mut gap = widest;
        while gap > 1
            && [1, -1].iter().all(|sign| {
                solver
                    .image(map, sign * (gap - 1))
                    .is_ok_and(|it| Ok(it) == solver.image(map, sign * widest))
            })
        {
            solver.pay(0.0)?;
            gap -= 1;
        }
        Ok(gap)
    }
}

fn is_comparison(map: &Term<'_>) -> bool {
    matches!(map.kind, Kind::Map(Map::Count(_) | Map::Only(_) | Map::Successes(_)))
}

/// How many values `pool` has, if its faces have no say in that.
fn size(
    problem: &Problem<'_, '_>,
    pool: &Term<'_>,
    solver: &mut Solver<'_>,
) -> Result<Option<usize>, TooCostly> {
    let pool = solver.chosen(pool)?;
    if let Kind::Source(source) = pool.kind {
        return Ok(Some(problem.hands[problem.position(source)?].size()));
    }
    let mut all = 0;
    for inner in pool.pools() {
        let Some(size) = size(problem, inner, solver)? else { return Ok(None) };
        all += size;
    }
    solver.owed += NODE / 4.0;
    Ok(match pool.kind {
        Kind::Join => Some(all),
        Kind::Keep(_) | Kind::Ranked(Action::Highest | Action::Lowest) => {
            Some(solver.kept_ranks(pool, all)?.len())
        }
        _ => None,
    })
}
