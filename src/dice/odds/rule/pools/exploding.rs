//! The hands of dice that may explode or be rolled again.
//!
//! Their number is not settled. But how many faces explode says nothing about which they are, so
//! each such number gives a hand of independent dice.

use super::dice::{Hand, Hands};
use crate::dice::notation::{Comparison, Explosion};
use crate::dice::odds::TooCostly;
use crate::dice::odds::evaluate::{Evaluated, NODE, Outcomes};
use crate::dice::odds::model::{self, FaceRuns, Model, counted};
use crate::dice::odds::rule::known::Solver;
use crate::dice::odds::rule::term::Explosions;
use crate::dice::odds::rule::values::Value;
use crate::dice::odds::table::Table;
use crate::dice::odds::weight::KahanSum;
use crate::dice::rules::{Clamp, Die, Explode, Rules, Timing};
use std::rc::Rc;

/// A die that explodes, with its faces as they stand after any reroll.
struct Exploding<'r> {
    faces: FaceRuns,
    hot: (FaceRuns, u64),
    cold: Option<(FaceRuns, u64)>,
    explode: Explode,
    rules: &'r Rules,
}

impl<'r> Exploding<'r> {
    /// `None` if no face explodes.
    fn new(die: &Die, rules: &'r Rules) -> Option<Self> {
        let explode = rules.explode?;
        let faces = match &rules.reroll {
            Some(reroll) => FaceRuns::of(die).rerolled(reroll)?,
            None => FaceRuns::of(die),
        };
        let [hot, cold] = faces.split(explode.trigger_on(die));
        Some(Self { faces, hot: hot?, cold, explode, rules })
    }
}

impl Solver<'_> {
    /// A roll of `one`, and another for as long as the latest stands in this relation to `bound`.
    pub(super) fn rolled_again(
        &mut self,
        one: Evaluated<f64>,
        sign: Comparison,
        bound: i64,
    ) -> Result<Hands, TooCostly> {
        self.pay(30.0 * one.table.len() as f64)?;
        let (hot, cold): (Vec<_>, Vec<_>) =
            one.table.entries().partition(|it| sign.holds(it.0, bound));
        if hot.is_empty() {
            return Ok(Hands::of(vec![(1, Rc::new(one))]));
        }
        let [(hot, again), (cold, stop)] = [hot, cold].map(|mut entries| {
            let mass = KahanSum::over(entries.iter().map(|entry| entry.1));
            entries.iter_mut().for_each(|entry| entry.1 /= mass);
            (
                Rc::new(Evaluated {
                    table: Table::from_entries(&mut entries),
                    outcomes: Outcomes(None),
                }),
                mass,
            )
        });
        self.meter.fit(20.0 * self.meter.depth() / stop)?;
        let (mut list, mut reached) = (Vec::new(), 1.0);
        while reached >= self.meter.floor {
            self.pay(NODE)?;
            let kinds =
                [(1, cold.clone()), (list.len(), hot.clone())].into_iter().filter(|it| it.0 > 0);
            list.push(Hand {
                kinds: kinds.collect(),
                weight: reached * stop,
                outcomes: Outcomes(None),
            });
            reached *= again;
        }
        Ok(Hands { list, lost: reached.max(self.least_weight()) + one.table.lost / stop })
    }

    /// `count` of `die`, before any keep.
    pub(super) fn thrown(
        &mut self,
        count: usize,
        die: &Die,
        rules: &Rules,
        explosions: Explosions,
    ) -> Result<Hands, TooCostly> {
        self.pay(NODE / 2.0 * (die.written() + rules.written()) as f64)?;
        let exploding =
            Exploding::new(die, rules).filter(|it| it.explode.kind != Explosion::Compound);
        let Some(it) = exploding.filter(|_| count > 0 && explosions == Explosions::Included) else {
            let rules = match explosions {
                Explosions::Included => Rules { selection: Default::default(), ..rules.clone() },
                Explosions::Postponed => Rules { reroll: rules.reroll.clone(), ..Rules::default() },
            };
            let one = counted(Model::Constant(1), die.clone(), &rules).ok_or(TooCostly)?;
            return Ok(Hands::of(vec![(count, self.one_die(one)?)]));
        };
        if it.explode.kind == Explosion::Chain {
            return self.extra_dice(&it, count);
        }
        let hot = self.one_die(Model::die(it.hot.0.clone()).clamped(rules.clamp))?;
        let cold = it
            .cold
            .as_ref()
            .map(|(faces, _)| self.one_die(Model::die(faces.clone()).clamped(rules.clamp)));
        let cold = cold.transpose()?.unwrap_or_else(|| hot.clone());
        let coin = FaceRuns::coin(it.hot.1, it.cold.as_ref().map_or(0, |(_, ways)| *ways));
        self.for_each_count(Model::die(coin).times(count), |solver, lit| {
            let extra = solver.extra_dice(&it, lit)?;
            solver
                .together(Hands::of(vec![(lit, hot.clone()), (count - lit, cold.clone())]), &extra)
        })
    }

    /// The `kept` faces of `die`, and what they set off.
    pub(super) fn exploded(
        &mut self,
        kept: Vec<i64>,
        die: &Die,
        rules: &Rules,
    ) -> Result<Hands, TooCostly> {
        self.pay(NODE / 2.0 * (die.written() + rules.written()) as f64)?;
        let Some(it) = Exploding::new(die, rules) else {
            return self.known_dice(kept, |solver, face| {
                solver.one_die(Model::Constant(rules.clamp.apply(face)))
            });
        };
        let (trigger, compounds) =
            (it.explode.trigger_on(die), it.explode.kind == Explosion::Compound);
        let lit = kept.iter().filter(|&&face| trigger.matches(face) && !compounds).count();
        let explode = Some(Explode { timing: Timing::BeforeKeep, ..it.explode });
        let unclamped = Rules {
            reroll: rules.reroll.clone(),
            explode,
            clamp: Clamp::default(),
            selection: Default::default(),
        };
        let first = self.known_dice(kept, |solver, face| {
            let added = Model::Constant((compounds && trigger.matches(face)).into());
            let added = counted(added, die.clone(), &unclamped).ok_or(TooCostly)?;
            solver.one_die(Model::sum([Model::Constant(face), added]).clamped(rules.clamp))
        })?;
        let extra = self.extra_dice(&it, lit)?;
        self.together(first, &extra)
    }

    /// The dice that join a pool when `lit` of its dice explode.
    fn extra_dice(&mut self, it: &Exploding<'_>, lit: usize) -> Result<Hands, TooCostly> {
        let mut extra = |faces: &FaceRuns| {
            let faces = faces.map([], |face| it.explode.kind.extra_value(face));
            self.one_die(Model::die(faces).clamped(it.rules.clamp))
        };
        if lit == 0 || !it.explode.kind.chains() {
            return Ok(Hands::of(vec![(lit, extra(&it.faces)?)]));
        }
        let (cold_faces, cold_ways) = it.cold.as_ref().ok_or(TooCostly)?;
        let (hot, cold) = (extra(&it.hot.0)?, extra(cold_faces)?);
        let explosions =
            model::Explosions { chains: lit, hot: it.hot.1, cold: *cold_ways, cap: None };
        self.for_each_count(Model::Explosions(explosions), |_, more| {
            Ok(Hands::of(vec![(lit, cold.clone()), (more, hot.clone())]))
        })
    }

    /// The `hands` for each value of `counts`.
    fn for_each_count(
        &mut self,
        counts: Model<'_>,
        mut hands: impl FnMut(&mut Self, usize) -> Result<Hands, TooCostly>,
    ) -> Result<Hands, TooCostly> {
        let Evaluated { table, outcomes } = self.evaluated(Value::Model(counts))?;
        let mut all = Hands { list: Vec::new(), lost: table.lost };
        for (count, weight) in table.entries() {
            let some = hands(self, count as usize)?;
            self.pay(NODE * some.list.len() as f64)?;
            all.lost += weight * some.lost;
            let weighed = |hand: Hand| Hand {
                weight: weight * hand.weight,
                outcomes: outcomes.and(hand.outcomes),
                ..hand
            };
            all.list.extend(some.list.into_iter().map(weighed));
            self.meter.fit(20.0 * all.list.len() as f64)?;
        }
        if all.list.is_empty() { Err(TooCostly) } else { Ok(all) }
    }
}
