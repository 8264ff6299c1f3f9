//! Several sums over the same dice, die by die.
//!
//! A face is worth a number to each sum, and faces that are worth the same are merged. The sums
//! are packed into one index, so that adding a die is adding a few shifted copies of an array.

use super::Problem;
use super::dice::OneDie;
use crate::dice::odds::TooCostly;
use crate::dice::odds::evaluate::{NODE, Outcomes};
use crate::dice::odds::rule::joint::{Joint, sealed};
use crate::dice::odds::rule::known::{Lists, Solver};
use crate::dice::odds::rule::term::{Kind, Map, Term};
use crate::dice::odds::table::Table;
use crate::dice::odds::weight::{KahanSum, Weight};

/// The way from the dice of one hand into one sum.
struct Route<'t, 'a> {
    hand: usize,
    sum: usize,
    /// In the order that they apply.
    maps: Vec<&'t Term<'a>>,
}

/// What one die is worth to each sum, while that is being worked out.
struct Worth {
    lists: Lists,
    weights: Vec<KahanSum<f64>>,
    /// Of any one roll that an `each` makes.
    outcomes: Outcomes,
    lost: f64,
}

/// Where one sum lies in the packed index.
struct Axis {
    /// The sum at place 0.
    low: i128,
    len: usize,
    stride: usize,
    /// Whether its last place stands for any higher sum too. Such axes choose an array, and the
    /// others a cell in it.
    is_capped: bool,
}

impl Solver<'_> {
    /// `None` if the sums lie too far apart to be packed.
    pub(super) fn sums(&mut self, problem: &Problem<'_, '_>) -> Result<Option<Joint>, TooCostly> {
        let mut routes = Vec::new();
        for (sum, reading) in problem.readings.iter().enumerate() {
            self.find_routes(
                problem,
                &reading.parts[0],
                Route { hand: 0, sum, maps: Vec::new() },
                &mut routes,
            )?;
        }
        let (mut kinds, mut held) = (Vec::new(), self.meter.hold(0.0)?);
        for (position, hand) in problem.hands.iter().enumerate() {
            let routes: Vec<_> = routes.iter().filter(|route| route.hand == position).collect();
            for (count, die) in &hand.kinds {
                let worth = self.worth(die, &routes, problem.readings.len())?;
                held.add(worth.cells())?;
                kinds.push((*count, worth));
            }
        }
        let outcomes = kinds
            .iter()
            .fold(Outcomes::ONE, |all, (count, die)| all.and(die.outcomes.times(*count)));
        if problem.readings.len() == 1 {
            let mut total = Table::point(0);
            for (count, die) in kinds {
                total = total.plus(
                    &die.into_table(self.meter)?.table.times(count, self.meter)?,
                    self.meter,
                )?;
            }
            return Ok(Some(Joint::of(sealed(total, outcomes))));
        }
        let Some(axes) = self.axes(problem.readings, &kinds) else {
            return if problem.readings.iter().any(Term::rolls_for_each) {
                Err(TooCostly)
            } else {
                Ok(None)
            };
        };
        let lost = kinds.iter().map(|(count, die)| *count as f64 * die.lost).sum();
        self.add_dice(&kinds, &axes, Joint { outcomes, lost, ..Joint::empty(axes.len()) }).map(Some)
    }

    fn find_routes<'t, 'a>(
        &mut self,
        problem: &Problem<'_, '_>,
        pool: &'t Term<'a>,
        mut route: Route<'t, 'a>,
        found: &mut Vec<Route<'t, 'a>>,
    ) -> Result<(), TooCostly> {
        self.pay(NODE / 2.0 + route.maps.len() as f64)?;
        let pool = self.chosen(pool)?;
        match pool.kind {
            Kind::Source(source) => {
                route.maps.reverse();
                found.push(Route { hand: problem.position(source)?, ..route });
                return Ok(());
            }
            Kind::Map(_) => route.maps.push(pool),
            _ => {}
        }
        let mut inner = pool.pools().iter();
        inner.try_for_each(|inner| {
            self.find_routes(problem, inner, Route { maps: route.maps.clone(), ..route }, found)
        })
    }

    /// What `die` is worth to each of the `sums`, along `routes`.
    fn worth(
        &mut self,
        die: &OneDie,
        routes: &[&Route<'_, '_>],
        sums: usize,
    ) -> Result<Joint, TooCostly> {
        let mut worth = Worth {
            lists: Lists::default(),
            weights: Vec::new(),
            outcomes: Outcomes::ONE,
            lost: die.table.lost,
        };
        let mut so_far = vec![0; sums];
        for (face, weight) in die.table.entries() {
            so_far.fill(0);
            self.follow(routes, face, (0, face), weight, &mut so_far, &mut worth)?;
        }
        let rolls =
            routes.iter().flat_map(|route| &route.maps).filter(|map| rolling_body(map).is_some());
        let outcomes = die.outcomes.and(worth.outcomes.times(rolls.count()));
        let mut joint = Joint { outcomes, lost: worth.lost, ..Joint::empty(sums) };
        for (position, weight) in worth.weights.iter().enumerate() {
            joint.push(worth.lists.get(position).iter().copied(), weight.sum());
        }
        Ok(joint)
    }

    /// Takes `face` along all of `routes`. On the first, it is `value` after `done` of the maps.
    fn follow(
        &mut self,
        routes: &[&Route<'_, '_>],
        face: i64,
        (mut done, mut value): (usize, i64),
        weight: f64,
        so_far: &mut [i64],
        worth: &mut Worth,
    ) -> Result<(), TooCostly> {
        'routes: for (position, route) in routes.iter().enumerate() {
            let (skipped, mut image) =
                (std::mem::take(&mut done), std::mem::replace(&mut value, face));
            for (at, map) in route.maps.iter().enumerate().skip(skipped) {
                if let Some((slot, body)) = rolling_body(map) {
                    let rolled = self.with(slot, image, |solver| solver.table(body))?;
                    let _held = self.meter.hold(rolled.table.cells())?;
                    worth.outcomes = worth.outcomes.or(rolled.outcomes);
                    worth.lost += weight * rolled.table.lost;
                    return rolled.table.entries().try_for_each(|(image, share)| {
                        self.follow(
                            &routes[position..],
                            face,
                            (at + 1, image),
                            weight * share,
                            &mut so_far.to_vec(),
                            worth,
                        )
                    });
                }
                let Some(next) = self.image(map, image)? else { continue 'routes };
                image = next;
            }
            so_far[route.sum] = so_far[route.sum].checked_add(image).ok_or(TooCostly)?;
        }
        self.pay(2.0 * Lists::FOUND + 4.0 * (routes.len() + so_far.len()) as f64)?;
        if weight < self.least_weight() {
            worth.lost += self.least_weight();
            return Ok(());
        }
        self.owed += worth.lists.misses();
        let position = worth.lists.position(so_far);
        if position == worth.weights.len() {
            self.owed += Lists::ADDED;
            self.meter.fit((position * (Lists::CELLS + so_far.len())) as f64)?;
            worth.weights.push(KahanSum::ZERO);
        }
        worth.weights[position].add(weight);
        Ok(())
    }

    /// `None` if the array would be too large, or nearly empty.
    fn axes(&self, readings: &[Term<'_>], kinds: &[(usize, Joint)]) -> Option<Vec<Axis>> {
        let (mut axes, mut strides) = (Vec::new(), [1_usize; 2]);
        for (sum, reading) in readings.iter().enumerate() {
            let end = |end: fn(&Joint, usize) -> i64| {
                kinds.iter().map(move |(count, die)| *count as i128 * i128::from(end(die, sum)))
            };
            let (low, high): (i128, i128) = (end(lowest).sum(), end(highest).sum());
            let cap =
                if let Kind::Read(reading) = reading.kind { i128::from(reading.cap) } else { high };
            // Separate arrays cost more than cells do, so a cap has to save a good part of them.
            let is_capped = cap < i128::from(i64::MAX) && 2 * (cap + 1) <= high - low;
            let (low, high) = if is_capped { (0, cap) } else { (low, high) };
            let (len, stride) =
                (usize::try_from(high - low + 1).ok()?, &mut strides[usize::from(is_capped)]);
            axes.push(Axis { low, len, stride: *stride, is_capped });
            *stride = stride.checked_mul(len)?;
        }
        let cells = strides[0] as f64 * strides[1] as f64;
        let hands = kinds.iter().fold(1.0, |all, (count, die)| {
            (1..die.weights.len()).fold(all, |all, face| all * (count + face) as f64 / face as f64)
        });
        (self.meter.fit(cells).is_ok() && cells <= 1e3 + 1e3 * hands).then_some(axes)
    }

    /// Adds the rows of the packed array to `joint`.
    fn add_dice(
        &mut self,
        kinds: &[(usize, Joint)],
        axes: &[Axis],
        mut joint: Joint,
    ) -> Result<Joint, TooCostly> {
        let size = |is_capped| {
            axes.iter().filter(|it| it.is_capped == is_capped).map(|it| it.len).product::<usize>()
        };
        let (arrays, cells, least) = (size(true), size(false), self.least_weight());
        let faces: f64 =
            kinds.iter().map(|(count, die)| *count as f64 * die.weights.len() as f64).sum();
        self.meter.afford(faces * cells as f64 * f64::CELL / 2.0)?;
        let _held = self.meter.hold((2 * arrays * (cells + 3)) as f64)?;
        self.pay(2.0 * Table::<f64>::claim((arrays * cells) as f64) + 10.0 * arrays as f64)?;
        let (mut now, mut next) = (vec![Vec::new(); arrays], vec![Vec::new(); arrays]);
        now[0].push(1.0);
        // No weight can be smaller than this.
        let mut rarest = 1.0;
        for (count, die) in kinds {
            self.pay((die.weights.len() * axes.len() * (arrays + 2)) as f64 * 8.0)?;
            self.meter.fit((die.weights.len() * arrays) as f64)?;
            let lows: Vec<_> = (0..axes.len()).map(|sum| lowest(die, sum)).collect();
            let moves: Vec<_> = die
                .rows()
                .map(|(worth, weight)| (moved(axes, worth, &lows, arrays), weight))
                .collect();
            let reach = moves.iter().map(|((_, shift), _)| *shift).max().unwrap_or(0);
            for _ in 0..*count {
                rarest *= die.weights.iter().copied().fold(1.0, f64::min);
                let len = now.iter().map(Vec::len).max().unwrap_or(0) + reach;
                self.pay(4.0 * (arrays + die.weights.len()) as f64)?;
                for (from, array) in now.iter().enumerate().filter(|(_, array)| !array.is_empty()) {
                    let cell = if arrays * cells > 1 << 16 { 2.5 * f64::CELL } else { f64::CELL };
                    self.pay((moves.len() + 2) as f64 * (10.0 + len as f64 * cell))?;
                    for ((targets, shift), weight) in &moves {
                        let target = &mut next[targets[from]];
                        target.resize(len, 0.0);
                        f64::add_scaled(&mut target[*shift..], array, *weight);
                    }
                }
                std::mem::swap(&mut now, &mut next);
                next.iter_mut().for_each(Vec::clear);
                if rarest < least {
                    now.iter_mut()
                        .flatten()
                        .for_each(|weight| *weight = if *weight < least { 0.0 } else { *weight });
                    joint.lost += least * (arrays * len) as f64;
                }
            }
        }
        for (array, weights) in now.iter().enumerate() {
            let filled = weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0);
            let rows = filled.clone().count();
            self.pay(weights.len() as f64 + (rows * (4 + 6 * axes.len())) as f64)?;
            self.meter.fit((joint.cells() + (rows * (axes.len() + 1)) as f64) / 1.5)?;
            for (cell, &weight) in filled {
                for axis in axes {
                    let place = (if axis.is_capped { array } else { cell }) as u32
                        / axis.stride as u32
                        % axis.len as u32;
                    joint
                        .numbers
                        .push(i64::try_from(axis.low + i128::from(place)).map_err(|_| TooCostly)?);
                }
                joint.weights.push(weight);
            }
        }
        Ok(joint)
    }
}

/// The slot and the body of `map`, if it is an `each` that rolls dice.
fn rolling_body<'t, 'a>(map: &'t Term<'a>) -> Option<(usize, &'t Term<'a>)> {
    let Kind::Map(Map::Each(slot)) = map.kind else { return None };
    map.parts.get(1).filter(|body| !body.is_pure).map(|body| (slot, body))
}

fn lowest(die: &Joint, sum: usize) -> i64 {
    die.rows().map(|(worth, _)| worth[sum]).min().unwrap_or(0)
}

fn highest(die: &Joint, sum: usize) -> i64 {
    die.rows().map(|(worth, _)| worth[sum]).max().unwrap_or(0)
}

/// Where a face of this `worth` takes each of the `arrays`, and how far it shifts their cells.
fn moved(axes: &[Axis], worth: &[i64], lows: &[i64], arrays: usize) -> (Vec<usize>, usize) {
    let all = || axes.iter().zip(worth).zip(lows);
    let shift = all()
        .filter(|((axis, _), _)| !axis.is_capped)
        .map(|((axis, worth), low)| worth.abs_diff(*low) as usize * axis.stride);
    let target = |array: usize| {
        let place = |axis: &Axis, worth: i64| {
            (array / axis.stride % axis.len).saturating_add(worth as usize).min(axis.len - 1)
        };
        all()
            .filter(|((axis, _), _)| axis.is_capped)
            .map(|((axis, &worth), _)| place(axis, worth) * axis.stride)
            .sum()
    };
    ((0..arrays).map(target).collect(), shift.sum())
}
