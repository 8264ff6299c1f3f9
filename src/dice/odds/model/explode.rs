//! The model of a pool whose dice explode.
//!
//! A chain of rolls is some *hot* faces, which explode, and then one *cold* face. How many are
//! hot says nothing about which faces they are, so a pool splits into independent parts.

use super::selection::{horizon, ranked, select};
use super::{Explosions, FaceRuns, Model, Payoff, Select};
use crate::dice::notation::{Condition, Explosion, Keep};
use crate::dice::rules::{Rules, Timing};

/// A die with at least one face that explodes.
#[derive(Clone)]
pub struct ExplodingDie<'a> {
    faces: FaceRuns,
    hot: (FaceRuns, u64),
    cold: Option<(FaceRuns, u64)>,
    kind: Explosion,
    trigger: Condition,
    rules: &'a Rules,
}

/// The end of a sorted pool at which all the hot faces gather.
#[derive(Clone, Copy)]
enum End {
    Top,
    Bottom,
}

impl<'a> ExplodingDie<'a> {
    /// `None` if no face explodes.
    pub fn new(
        faces: &FaceRuns,
        kind: Explosion,
        trigger: Condition,
        rules: &'a Rules,
    ) -> Option<Self> {
        let [hot, cold] = faces.split(trigger);
        Some(Self { faces: faces.clone(), hot: hot?, cold, kind, trigger, rules })
    }

    /// `count` such dice, or `None` if they would never stop.
    pub fn pool(self, count: usize, timing: Timing) -> Option<Model<'a>> {
        let selection = &self.rules.selection;
        let window = selection.ranks(count);
        match (timing, self.kind) {
            _ if selection.keeps.is_empty() => self.sum(count),
            (Timing::AfterKeep, _) if window.is_empty() => Some(Model::Constant(0)),
            (Timing::AfterKeep, _) if window.len() == count => self.sum(count),
            (Timing::AfterKeep, _) => {
                let pools = vec![(count, Model::die(self.faces.clone()))];
                let of_die = Box::new(self.sum(1)?);
                let of_face = Box::new(move |face| self.after(face));
                let payoff = Payoff::Rolled { of_face, of_die };
                Some(Model::Select(Select { pools, window, payoff }))
            }
            (Timing::BeforeKeep, Explosion::Compound) => {
                let die = self.chains(1, Model::die)?.clamped(self.rules.clamp);
                Some(select(vec![(count, die)], window, selection.count))
            }
            (Timing::BeforeKeep, Explosion::Chain) => self.keep_among_chains(count),
            (Timing::BeforeKeep, Explosion::Penetrate) => self.keep_among_penetrating(count),
            (Timing::BeforeKeep, Explosion::Once) => self.keep_among_pairs(count),
        }
    }

    /// The total of `count` dice and of all that they set off.
    fn sum(&self, count: usize) -> Option<Model<'a>> {
        let unaltered =
            self.rules.clamp == Default::default() && self.rules.selection.count.is_none();
        match self.kind {
            Explosion::Chain => self.chains(count, |faces| self.worth(Model::die(faces))),
            Explosion::Compound if unaltered => self.chains(count, Model::die),
            Explosion::Compound => Some(self.worth(self.chains(1, Model::die)?).times(count)),
            // Each hot face costs the roll after it one, so it may as well bear that itself.
            Explosion::Penetrate if unaltered => {
                let hot =
                    Model::die(self.extra(&self.hot.0)).repeated(self.explosions(count, None)?);
                Some(Model::sum([Model::die(self.cold()?).times(count), hot]))
            }
            Explosion::Penetrate | Explosion::Once => {
                let die = self.clone();
                let one = self.hot_among(1).then(1, move |hot| match hot {
                    0 => Some(die.worth(Model::die(die.cold()?))),
                    _ => die.set_off(Model::die(die.hot.0.clone())),
                });
                Some(one?.times(count))
            }
        }
    }

    /// The total that comes of a die showing `face`.
    fn after(&self, face: i64) -> Option<Model<'a>> {
        let die = Model::Constant(face);
        if self.trigger.matches(face) { self.set_off(die) } else { Some(self.worth(die)) }
    }

    /// The total that comes of a `die` that is hot.
    fn set_off(&self, die: Model<'a>) -> Option<Model<'a>> {
        let extra = |faces| self.worth(Model::die(self.extra(&faces)));
        Some(match self.kind {
            Explosion::Compound => self.worth(Model::sum([die, self.chains(1, Model::die)?])),
            Explosion::Once => Model::sum([self.worth(die), extra(self.faces.clone())]),
            Explosion::Chain | Explosion::Penetrate => {
                Model::sum([self.worth(die), self.chains(1, extra)?])
            }
        })
    }

    /// The total of `count` chains, where a roll among some faces is worth `roll` of them.
    fn chains(&self, count: usize, roll: impl Fn(FaceRuns) -> Model<'a>) -> Option<Model<'a>> {
        let hot = roll(self.hot.0.clone()).repeated(self.explosions(count, None)?);
        Some(Model::sum([roll(self.cold()?).times(count), hot]))
    }

    fn keep_among_chains(self, count: usize) -> Option<Model<'a>> {
        let (hot, cold, rules) = (self.hot.0.clone(), self.cold()?, self.rules);
        let end = end_of(&hot, &[&cold]);
        let drops_cold = |keep: &Keep| {
            matches!(
                (end, keep),
                (Some(End::Top), Keep::DropLowest(_)) | (Some(End::Bottom), Keep::DropHighest(_))
            )
        };
        let selection = &rules.selection;
        if selection.keeps.iter().all(drops_cold) && !selection.ranks(count).is_empty() {
            let hot = self.worth(Model::die(hot)).repeated(self.explosions(count, None)?);
            return Some(Model::sum([ranked(vec![(count, cold)], selection, rules.clamp), hot]));
        }
        self.explosions(count, self.cap(&hot, end, count))?.then(
            horizon(selection, count),
            move |explosions| {
                let kinds = vec![(count, cold.clone()), (explosions as usize, hot.clone())];
                Some(ranked(kinds, selection, rules.clamp))
            },
        )
    }

    fn keep_among_penetrating(self, count: usize) -> Option<Model<'a>> {
        let (cold, rules) = (self.cold()?, self.rules);
        let (extra_hot, extra_cold) = (self.extra(&self.hot.0), self.extra(&cold));
        let cap = self.cap(&extra_hot, end_of(&extra_hot, &[&cold, &extra_cold]), 0);
        self.hot_among(count).then(horizon(&rules.selection, 2 * count), move |hot| {
            let hot = hot as usize;
            let settled =
                [(count - hot, cold.clone()), (hot, self.hot.0.clone()), (hot, extra_cold.clone())];
            let extra_hot = extra_hot.clone();
            self.explosions(hot, cap)?.then(
                horizon(&rules.selection, count + hot),
                move |explosions| {
                    let kinds =
                        settled.iter().cloned().chain([(explosions as usize, extra_hot.clone())]);
                    Some(ranked(kinds.collect(), &rules.selection, rules.clamp))
                },
            )
        })
    }

    fn keep_among_pairs(self, count: usize) -> Option<Model<'a>> {
        let rules = self.rules;
        let horizon = horizon(&rules.selection, 2 * count);
        self.hot_among(count).then(horizon, move |first| {
            let (hot, cold, all) = (self.hot.0.clone(), self.cold(), count + first as usize);
            self.hot_among(first as usize).then(horizon, move |second| {
                let hot = ((first + second) as usize, hot.clone());
                let cold = cold.clone().map(|cold| (all - hot.0, cold));
                Some(ranked(cold.into_iter().chain([hot]).collect(), &rules.selection, rules.clamp))
            })
        })
    }

    /// The number of `hot` dice beyond which more of them change nothing that is kept, if they
    /// gather at an `end` of a pool that also has `others`.
    fn cap(&self, hot: &FaceRuns, end: Option<End>, others: usize) -> Option<usize> {
        match (end?, *self.rules.selection.keeps.first()?) {
            (End::Top, Keep::Lowest(kept)) | (End::Bottom, Keep::Highest(kept))
                if kept <= others =>
            {
                Some(0)
            }
            (_, Keep::Highest(kept) | Keep::Lowest(kept)) => {
                (hot.low() == hot.high()).then_some(kept)
            }
            (_, Keep::Middle(_) | Keep::DropHighest(_) | Keep::DropLowest(_)) => None,
        }
    }

    /// How many hot faces come up in this many `chains`.
    fn explosions(&self, chains: usize, cap: Option<usize>) -> Option<Model<'a>> {
        let explosions = Explosions { chains, hot: self.hot.1, cold: self.cold.as_ref()?.1, cap };
        Some(if chains == 0 || cap == Some(0) {
            Model::Constant(0)
        } else {
            Model::Explosions(explosions)
        })
    }

    /// How many hot faces come up in this many `rolls`.
    fn hot_among(&self, rolls: usize) -> Model<'a> {
        let cold = self.cold.as_ref().map_or(0, |(_, ways)| *ways);
        Model::die(FaceRuns::coin(self.hot.1, cold)).times(rolls)
    }

    fn cold(&self) -> Option<FaceRuns> {
        self.cold.as_ref().map(|(faces, _)| faces.clone())
    }

    /// What `faces` count as on an extra roll.
    fn extra(&self, faces: &FaceRuns) -> FaceRuns {
        faces.map([], |face| self.kind.extra_value(face))
    }

    /// What a die adds to the total once it has stopped exploding.
    fn worth(&self, die: Model<'a>) -> Model<'a> {
        die.clamped(self.rules.clamp).scored(self.rules.selection.count)
    }
}

fn end_of(hot: &FaceRuns, others: &[&FaceRuns]) -> Option<End> {
    if others.iter().all(|other| other.high() <= hot.low()) {
        Some(End::Top)
    } else {
        others.iter().all(|other| hot.high() <= other.low()).then_some(End::Bottom)
    }
}
