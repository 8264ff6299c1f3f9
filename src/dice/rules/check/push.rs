//! Checks a `push` statement.

use super::Checker;
use super::dice::plain_dice;
use crate::dice::notation::tree;
use crate::dice::notation::{Error, Mistake, Operator};
use crate::dice::rules::{Action, Choice, Definition, Node, Op, Push};

/// The largest die that can be chosen by its face. The odds of a push list every face.
const SIDES: u32 = 100;

impl Checker<'_> {
    /// `names` are those of the rule so far.
    pub(super) fn push(self, written: &tree::Push, names: &[Definition]) -> Result<Push, Error> {
        let tree::Push { title, goal, condition, dice } = written;
        let choices = choices(&self.node(dice)?).filter(|choices| {
            let is_first = |at: usize| choices[..at].iter().all(|it| it.slot != choices[at].slot);
            (0..choices.len()).all(|at| is_first(at) && can_be_made(&choices[at], names))
        });
        Ok(Push {
            title: title.clone(),
            goal: self.number(goal)?,
            condition: condition.as_ref().map_or(Ok(Node::number(1)), |it| self.number(it))?,
            choices: choices.ok_or_else(|| Error::new(Mistake::PushedDice, dice.span.clone()))?,
        })
    }
}

/// The choices that `pool` stands for, if it is made of names, `+`, `only` and `lowest`.
fn choices(pool: &Node) -> Option<Vec<Choice>> {
    match &pool.op {
        Op::Name(name) => Some(vec![Choice { slot: name.slot, tests: Vec::new(), most: None }]),
        Op::Binary(Operator::Add, left, right) => Some([choices(left)?, choices(right)?].concat()),
        Op::Call(call) => {
            let bounds = call.second.as_ref()?.bounds;
            let number = Some(bounds.min).filter(|&min| min == bounds.max)?;
            let mut all =
                choices(&call.first).filter(|all| all.iter().all(|it| it.most.is_none()))?;
            match (&call.action, &mut all[..]) {
                (&Action::Only(sign), all) => {
                    all.iter_mut().for_each(|it| it.tests.push((sign, number)))
                }
                (Action::Lowest, [only]) => only.most = Some(number as usize),
                _ => return None,
            }
            Some(all)
        }
        _ => None,
    }
}

fn can_be_made(choice: &Choice, names: &[Definition]) -> bool {
    let Some(name) = names.iter().find(|name| name.slot == choice.slot) else { return false };
    if choice.is_whole() {
        return name.value.has_dice();
    }
    plain_dice(&name.value).is_some_and(|terms| {
        terms.iter().all(|(_, die)| die.sides() <= SIDES)
            && (choice.most.is_none() || terms.len() == 1)
    })
}
