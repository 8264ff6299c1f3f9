//! The dice of a pool as so many of each kind, all independent.

use std::rc::Rc;

use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Held;
use crate::dice::odds::evaluate::{Evaluated, NODE, Outcomes};
use crate::dice::odds::model::{FaceRuns, Model};
use crate::dice::odds::rule::joint::Joint;
use crate::dice::odds::rule::known::Solver;
use crate::dice::odds::rule::term::{Kind, Map, Term};
use crate::dice::odds::rule::values::Value;

/// The chances of one value of a pool.
pub type OneDie = Rc<Evaluated<f64>>;

/// How many dice there are of each kind.
#[derive(Clone)]
pub struct Hand {
    /// No count is 0.
    pub kinds: Vec<(usize, OneDie)>,
    /// The chance of this hand, which is a whole share of `outcomes`.
    pub weight: f64,
    pub outcomes: Outcomes,
}

/// Every hand that some dice can be.
pub struct Hands {
    /// Never empty.
    pub list: Vec<Hand>,
    pub lost: f64,
}

impl Hand {
    pub fn size(&self) -> usize {
        self.kinds.iter().map(|(count, _)| count).sum()
    }

    pub fn outcomes_of_dice(&self) -> Outcomes {
        self.kinds
            .iter()
            .fold(Outcomes::ONE, |all, (count, die)| all.and(die.outcomes.times(*count)))
    }

    /// An upper bound on the mass that its dice lack.
    pub fn lost(&self) -> f64 {
        self.kinds.iter().map(|(count, die)| *count as f64 * die.table.lost).sum()
    }
}

impl Hands {
    /// Exactly these dice.
    pub fn of(mut kinds: Vec<(usize, OneDie)>) -> Self {
        kinds.retain(|(count, _)| *count > 0);
        Self { list: vec![Hand { kinds, weight: 1.0, outcomes: Outcomes::ONE }], lost: 0.0 }
    }
}

impl Solver<'_> {
    /// The hands of `dice`. `held` takes their memory.
    pub(super) fn hands(
        &mut self,
        dice: &Term<'_>,
        held: &mut Held<'_>,
    ) -> Result<Hands, TooCostly> {
        self.pay(3.0 * NODE)?;
        let hands = match (&dice.kind, &dice.parts[..]) {
            _ if dice.is_pure => {
                let values = self.members(dice)?;
                self.known_dice(values, |solver, value| solver.one_die(Model::Constant(value)))?
            }
            (Kind::Join, parts) => parts.iter().try_fold(Hands::of(Vec::new()), |all, part| {
                let more = self.hands(part, held)?;
                self.together(all, &more)
            })?,
            (Kind::Values, items) => {
                let kinds = items.iter().map(|item| Ok((1, Rc::new(self.table(item)?))));
                Hands::of(kinds.collect::<Result<_, _>>()?)
            }
            (Kind::Copies, [count, value]) => {
                Hands::of(vec![(self.count(count)?, Rc::new(self.table(value)?))])
            }
            (Kind::Like(die, shift), [count]) => {
                self.pay(NODE / 2.0 * die.written() as f64)?;
                let die = Model::sum([Model::die(FaceRuns::of(die)), Model::Constant(*shift)]);
                Hands::of(vec![(self.count(count)?, self.one_die(die)?)])
            }
            (Kind::Again(sign), [value, bound]) => {
                let (one, bound) = (self.table(value)?, self.number(bound)?);
                self.rolled_again(one, *sign, bound)?
            }
            (Kind::Thrown(dice, explosions), [count, sides @ ..]) => {
                let (count, die) = (self.count(count)?, self.die(dice, sides)?);
                self.thrown(count, &die, &dice.rules, *explosions)?
            }
            (Kind::Exploding(dice), [kept, sides @ ..]) => {
                let (kept, die) = (self.members(kept)?, self.die(dice, sides)?);
                self.exploded(kept, &die, &dice.rules)?
            }
            (Kind::Map(_), [inner, ..]) => {
                let hands = self.hands(inner, held)?;
                self.with_other_faces(hands, dice)?
            }
            _ => return Err(TooCostly),
        };
        let tables =
            hands.list[hands.list.len() - 1].kinds.iter().map(|(_, die)| die.table.cells());
        held.add(
            tables.sum::<f64>()
                + hands.list.iter().map(|hand| 12.0 + 2.0 * hand.kinds.len() as f64).sum::<f64>(),
        )?;
        Ok(hands)
    }

    fn count(&mut self, atom: &Term<'_>) -> Result<usize, TooCostly> {
        usize::try_from(self.number(atom)?).map_err(|_| TooCostly)
    }

    pub(super) fn one_die(&mut self, model: Model<'_>) -> Result<OneDie, TooCostly> {
        self.evaluated(Value::Model(model)).map(Rc::new)
    }

    /// A `die` for each of `values`.
    pub(super) fn known_dice(
        &mut self,
        mut values: Vec<i64>,
        mut die: impl FnMut(&mut Self, i64) -> Result<OneDie, TooCostly>,
    ) -> Result<Hands, TooCostly> {
        values.sort_unstable();
        let kinds = values.chunk_by(i64::eq).map(|equal| Ok((equal.len(), die(self, equal[0])?)));
        Ok(Hands::of(kinds.collect::<Result<_, _>>()?))
    }

    /// Each hand of `first` beside each of `second`.
    pub(super) fn together(&mut self, first: Hands, second: &Hands) -> Result<Hands, TooCostly> {
        let (mut list, mut lost) = (Vec::new(), first.lost + second.lost);
        for (ours, theirs) in
            first.list.iter().flat_map(|ours| second.list.iter().map(move |it| (ours, it)))
        {
            let (weight, size) =
                (ours.weight * theirs.weight, ours.kinds.len() + theirs.kinds.len());
            self.pay(NODE + 10.0 * size as f64)?;
            self.meter.fit((list.len() * (12 + 2 * size)) as f64)?;
            if weight < self.meter.floor {
                lost += weight.max(self.least_weight());
                continue;
            }
            let kinds = [&ours.kinds[..], &theirs.kinds].concat();
            list.push(Hand { kinds, weight, outcomes: ours.outcomes.and(theirs.outcomes) });
        }
        if list.is_empty() { Err(TooCostly) } else { Ok(Hands { list, lost }) }
    }

    /// `hands` with each die under the [`Kind::Map`] in `map`, which leaves no value out.
    fn with_other_faces(&mut self, mut hands: Hands, map: &Term<'_>) -> Result<Hands, TooCostly> {
        let mut done: Vec<(OneDie, OneDie)> = Vec::new();
        for (_, die) in hands.list.iter_mut().flat_map(|hand| &mut hand.kinds) {
            self.pay(done.len() as f64)?;
            if let Some((_, changed)) = done.iter().find(|(old, _)| Rc::ptr_eq(old, die)) {
                *die = changed.clone();
                continue;
            }
            let changed = Rc::new(match (&map.kind, map.parts.get(1)) {
                (&Kind::Map(Map::Each(slot)), Some(body)) if !body.is_pure => {
                    let branch = |solver: &mut Self, face| {
                        solver.with(slot, face, |solver| solver.value(body))
                    };
                    self.mixed(die.table.entries(), (die.outcomes, die.table.lost), branch)?
                }
                _ => {
                    let mut images =
                        Joint { outcomes: die.outcomes, lost: die.table.lost, ..Joint::empty(1) };
                    for (face, weight) in die.table.entries() {
                        images.push(self.image(map, face)?, weight);
                        self.pay(0.0)?;
                    }
                    images.into_table(self.meter)?
                }
            });
            done.push((std::mem::replace(die, changed.clone()), changed));
        }
        Ok(hands)
    }
}
