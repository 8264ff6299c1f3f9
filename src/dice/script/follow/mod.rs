//! Follow-ups: a roll that is made again with some of its dice held.
//!
//! A follow-up is a [`Formula`] that knows the faces it holds, so it is rolled, logged and replayed
//! like any other, and only its fresh faces are draws.

mod addition;
mod given;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeMap;

pub use addition::{Addition, LAST, is_addition};
pub(super) use given::given;
pub(super) use text::split;

use super::{Formula, Reader, Rolled, with_stack_for};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{Error, Keep, Limit, Problem, Readings, tree};
use crate::dice::odds::{self, Budget, Chance};
use crate::dice::roll::{Draw, Held, LandedDie, Replayed, Roller};
use crate::dice::rules::{Die, Fate, Lister, Node, Op, Plan, Root, Sides, Term};

/// One roll of an interaction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RollId {
    pub interaction: u64,
    /// From 0.
    pub position: usize,
}

/// What makes a roll a follow-up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FollowUp {
    pub parent: RollId,
    /// Whether it is a push, or comes after one.
    pub is_pushed: bool,
    pub held: Held,
}

/// What a follow-up does.
#[derive(Debug, Clone)]
pub enum Change {
    /// Of the dice at these positions in [`Landed::dice`].
    Reroll(Vec<usize>),
    /// [`Keep::Highest`] is advantage, and [`Keep::Lowest`] disadvantage.
    Advantage(Keep),
    Add(Addition),
    Push,
}

/// A push that a roll allows.
#[derive(Debug, Clone, PartialEq)]
pub struct PushOffer {
    pub title: Option<String>,
    /// That of a success after it, if that is cheap to know.
    pub chance: Option<Chance>,
}

/// A die in words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DieInWords {
    /// The name that it was rolled for, which may be empty.
    pub name: String,
    /// Such as `d20`.
    pub size: String,
    pub faces: Vec<String>,
}

/// A roll that has been made, die by die.
#[derive(Debug, Clone)]
pub struct Landed {
    formula: Formula,
    pub rolled: Rolled,
    pub dice: Vec<LandedDie>,
    may_be_pushed: bool,
}

impl Landed {
    /// The roll of `formula` that took exactly these `draws`, if there is one.
    pub fn new(formula: &Formula, draws: &[Draw]) -> Option<Self> {
        with_stack_for(formula.as_str().len(), || {
            let mut faces = Replayed(draws.iter().copied());
            let mut roller = Roller::new(&mut faces, Limit::Drawn);
            let nothing = Held::new();
            let held = formula.follow_up().map_or(&nothing, |it| &it.held);
            let (played, dice) = roller.play_holding(formula.plan(), held).ok()?;
            let may_be_pushed = !formula.is_pushed()
                && formula.plan().push.as_ref().is_some_and(|it| roller.holds(&it.condition));
            let rolled = formula.rolled(played, roller.take_draws());
            (rolled.draws == draws).then(|| Self {
                formula: formula.clone(),
                rolled,
                dice,
                may_be_pushed,
            })
        })
    }

    /// Whether it is small enough to be followed up.
    pub fn can_change(&self) -> bool {
        self.dice.iter().map(|die| die.faces.len()).sum::<usize>() <= Limit::Followed.max()
    }

    /// The follow-up that makes this `change` to the roll, whose own id is `parent`.
    pub fn follow(&self, parent: RollId, change: &Change) -> Result<Formula, Error> {
        if !self.can_change() {
            return Err(Error::new(Limit::Followed, None));
        }
        let is_pushed = self.formula.is_pushed() || matches!(change, Change::Push);
        let next = self.changed(change, is_pushed)?;
        let rerolled = match change {
            Change::Reroll(positions) => positions.clone(),
            Change::Push => with_stack_for(next.as_str().len(), || self.pushed_dice(next.plan())),
            Change::Advantage(_) | Change::Add(_) => Vec::new(),
        };
        let held = self.held_for(&next, &rerolled);
        Ok(next.following(FollowUp { parent, is_pushed, held }))
    }

    /// Whether it has one d20, and no other, that can take advantage.
    pub fn takes_advantage(&self) -> bool {
        self.changed(&Change::Advantage(Keep::Highest(1)), self.formula.is_pushed()).is_ok()
    }

    /// Whether anything can be added to it.
    pub fn takes_addition(&self) -> bool {
        let add = |one| self.changed(&Change::Add(one), self.formula.is_pushed());
        Addition::of_one().and_then(add).is_ok()
    }

    /// The push that its rule allows, unless that would roll nothing.
    pub fn push_offer(&self) -> Option<PushOffer> {
        let title = self.formula.plan().push.as_ref().filter(|_| self.may_be_pushed)?.title.clone();
        let next = self.follow(RollId { interaction: 0, position: 0 }, &Change::Push).ok()?;
        let held = &next.follow_up()?.held;
        let kept = held.values().flatten().filter(|faces| !faces.is_empty()).count();
        if kept == self.dice.len() && next.effort().dice <= self.formula.effort().dice {
            return None;
        }
        let solve = || odds::solve(&given(next.plan(), held)?.of_goal()?, Budget::INSTANT).ok();
        let solved = with_stack_for(next.as_str().len(), solve);
        Some(PushOffer { title, chance: solved.and_then(|it| it.odds.chance().copied()) })
    }

    /// Whether each die that `follow_up` holds is the very die that lay here.
    pub fn bears_out(&self, follow_up: &Formula) -> bool {
        let lying = self.held_for(follow_up, &[]);
        follow_up.follow_up().iter().flat_map(|it| &it.held).all(|(key, dice)| {
            let lay = |at| lying.get(key).and_then(|dice: &Vec<_>| dice.get(at));
            dice.iter().enumerate().all(|(at, faces)| faces.is_empty() || lay(at) == Some(faces))
        })
    }

    /// Each of [`Self::dice`].
    pub fn in_words(&self) -> Vec<DieInWords> {
        let terms = self.terms();
        let in_words = |die: &LandedDie| {
            let term = terms.get(&die.term);
            let name = match term.map(|term| term.place.0) {
                Some(Root::Name(name)) => name.to_owned(),
                _ => String::new(),
            };
            let shape = term.map_or(Die::Standard(die.sides), |term| shape(term.node, die.sides));
            let face = |&position: &u32| match term.map(|term| &term.node.op) {
                Some(Op::Words(dice)) => dice.faces[position as usize - 1].join("+"),
                _ => shape.face(position).to_string(),
            };
            let size = if shape == Die::Fate { "dF".to_owned() } else { format!("d{}", die.sides) };
            DieInWords { name, size, faces: die.faces.iter().map(face).collect() }
        };
        self.dice.iter().map(in_words).collect()
    }

    /// The roll after `change`, with no dice held yet.
    fn changed(&self, change: &Change, is_pushed: bool) -> Result<Formula, Error> {
        let allowance = Allowance::of(Cost::READING);
        let (lister, text) = (&Lister::new(&allowance), self.formula.as_str());
        let refuse = |problem: Problem| Error::new(problem, None);
        let added = if let Change::Add(addition) = change { addition.text() } else { "" };
        let read = || {
            let mut part = lone_tree(text, lister)?;
            let d20s = self.dice.iter().filter(|die| die.sides == 20).count();
            match change {
                Change::Reroll(dice) if dice.iter().any(|&at| at < self.dice.len()) => {}
                Change::Reroll(_) => return Err(refuse(Problem::Empty)),
                Change::Push if self.may_be_pushed => {}
                Change::Push => return Err(refuse(Problem::NoPush)),
                Change::Advantage(keep) => {
                    part.give_advantage(*keep)
                        .filter(|()| d20s == 1)
                        .ok_or(refuse(Problem::NoD20))?;
                }
                Change::Add(_) => part.add(lone_tree(added, lister)?).map_err(refuse)?,
            }
            // Reading it back holds it to the limits of any roll, and shows that the log can.
            Reader::lone_formula(&part.to_string(), is_pushed, lister)
        };
        // The places in a canonical text mean nothing to the player.
        with_stack_for(text.len() + added.len(), read).map_err(|it| refuse(it.problem().clone()))
    }

    /// The positions of the dice that a push rolls again. `pushed` is the plan after it.
    fn pushed_dice(&self, pushed: &Plan) -> Vec<usize> {
        let (terms, fates) = (self.terms(), self.formula.plan().fates(pushed));
        let mut by_root = BTreeMap::<_, Vec<_>>::new();
        for (at, die) in self.dice.iter().enumerate() {
            let Some(term) = terms.get(&die.term) else { continue };
            let face = shape(term.node, die.sides).face(die.faces[0]);
            by_root.entry(term.place.0).or_default().push((face, at));
        }
        let chosen = |(root, mut dice): (_, Vec<(i64, usize)>)| {
            match fates.get(&root) {
                Some(Fate::Held) => dice.clear(),
                Some(Fate::Rerolled) | None => {}
                Some(Fate::Partly(choice)) => {
                    dice.retain(|&(face, _)| choice.takes(face));
                    dice.sort_unstable();
                    dice.truncate(choice.most.unwrap_or(usize::MAX));
                }
            }
            dice.into_iter().map(|(_, at)| at)
        };
        by_root.into_iter().flat_map(chosen).collect()
    }

    /// Its dice under the numbers that their terms have in `next`, less those that are `rerolled`.
    fn held_for(&self, next: &Formula, rerolled: &[usize]) -> Held {
        let next = with_stack_for(next.as_str().len(), || next.plan().terms());
        let numbers: BTreeMap<_, _> = next.iter().map(|term| (term.place, term.number)).collect();
        let (terms, mut held) = (self.terms(), Held::new());
        for (at, die) in self.dice.iter().enumerate() {
            if let Some(&number) = terms.get(&die.term).and_then(|term| numbers.get(&term.place)) {
                let faces = if rerolled.contains(&at) { Vec::new() } else { die.faces.clone() };
                held.entry((number, die.sides)).or_default().push(faces);
            }
        }
        held.retain(|_, dice| dice.iter().any(|faces| !faces.is_empty()));
        held
    }

    fn terms(&self) -> BTreeMap<usize, Term<'_>> {
        let terms = with_stack_for(self.formula.as_str().len(), || self.formula.plan().terms());
        terms.into_iter().map(|term| (term.number, term)).collect()
    }
}

/// The die of `term` that has this many `sides`.
fn shape(term: &Node, sides: u32) -> Die {
    let written = match &term.op {
        Op::Dice(dice) => match &dice.sides {
            Sides::Fixed(die) => Some(die),
            Sides::Computed(_) => None,
        },
        Op::Mixed(dice, _) => dice.iter().map(|(_, die)| die).find(|die| die.sides() == sides),
        _ => None,
    };
    written.cloned().unwrap_or(Die::Standard(sides))
}

/// The tree of canonical `text` that is one roll.
pub(super) fn lone_tree(text: &str, lister: &Lister<'_>) -> Result<tree::Part, Error> {
    let input = Reader::default().tree(text, Readings::default(), lister)?;
    match <[tree::Part; 1]>::try_from(input.parts) {
        Ok([part @ tree::Part { repeats: 1, .. }]) => input.doubt.map_or(Ok(part), Err),
        _ => Err(Error::new(Problem::Stray, None)),
    }
}
