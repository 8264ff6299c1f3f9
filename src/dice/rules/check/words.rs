//! Checks word dice, and turns their faces into outcomes and counts of symbols.

use super::Checker;
use crate::dice::cost::Cost;
use crate::dice::notation::tree::{Expr, WordFace};
use crate::dice::notation::{Error, Limit, Mistake, Operator, Span, folded, nearest};
use crate::dice::rules::{Action, Bounds, Look, Node, Op, Outcomes, Plan, WordDice};

/// Comparing a symbol with one on a face.
const SYMBOL: Cost = Cost::nanos(8.0);
/// Copying a face, and folding its symbols.
const FACE: Cost = Cost::nanos(150.0);

impl Checker<'_> {
    pub(super) fn word_dice(self, count: &Expr, faces: &[WordFace]) -> Result<Op, Error> {
        self.allowance().spend(FACE, faces.len())?;
        let count = self.dice_count(count)?;
        let mut all = self.scope.faces.borrow_mut();
        let first = all.len() as i64;
        all.extend(faces.iter().map(|face| face.iter().map(|symbol| folded(symbol)).collect()));
        Ok(Op::Words(Box::new(WordDice { count, faces: faces.into(), first })))
    }

    /// Whether `node` is a pool of word dice. A sum is so on both sides or on neither.
    pub(super) fn holds_words(self, node: &Node) -> bool {
        match &node.op {
            Op::Words(_) => true,
            Op::Binary(Operator::Add, _, last) | Op::Tagged(_, last) => self.holds_words(last),
            Op::Name(name) => self.scope.word_slots.borrow().contains(&name.slot),
            _ => false,
        }
    }

    pub(super) fn refuse_words(self, node: &Node, span: &Span) -> Result<(), Error> {
        if self.holds_words(node) {
            Err(Error::new(Mistake::WordsAsNumber, span.clone()))
        } else {
            Ok(())
        }
    }

    /// How often `symbol` comes up in `pool`.
    pub(super) fn symbol_count(self, pool: Node, symbol: &str, span: &Span) -> Result<Node, Error> {
        let (faces, symbol) = (self.scope.faces.borrow(), folded(symbol));
        let symbols = || faces.iter().flatten().map(String::as_str);
        self.allowance().spend(SYMBOL, faces.len() + symbols().count())?;
        if symbols().all(|known| known != symbol) {
            let meant = nearest(&symbol, symbols()).filter(|meant| !meant.contains('`'));
            return Err(Error::new(Mistake::UnknownSymbol(meant.map(str::to_owned)), span.clone()));
        }
        let worth = faces.iter().map(|face| face.iter().filter(|it| **it == symbol).count() as i64);
        Node::call(Action::Score(worth.collect()), pool, None, span)
    }

    /// If the total of `plan` is word dice and it reports nothing else: one die becomes a table
    /// whose outcome is its face, and several show how often each symbol came up.
    pub(super) fn with_words_reported(self, mut plan: Plan, span: &Span) -> Result<Plan, Error> {
        if !self.holds_words(&plan.value) {
            return Ok(plan);
        }
        plan.look = Look::Words;
        if plan.outcomes.is_some() || !plan.shown.is_empty() {
            return Ok(plan);
        }
        if !matches!(plan.value.op, Op::Name(_)) {
            plan.value = self.define(&mut plan.names, "", plan.value);
        }
        let faces = faces_of(&plan);
        // Each different text as it was first written, and in the form that is compared.
        let mut known: Vec<(String, String)> = Vec::new();
        let mut position = |text: String| {
            let key = folded(&text);
            let position = known.iter().position(|it| it.1 == key).unwrap_or(known.len());
            known.extend((position == known.len()).then_some((text, key)));
            self.allowance().spend(FACE + SYMBOL * position as f64, 1)?;
            Limit::Outcomes.check(known.len(), span.clone()).map(|()| position as i64)
        };
        if plan.value.members().is_some_and(|members| members.size == Bounds::exactly(1)) {
            let mut positions = vec![0; self.scope.faces.borrow().len()];
            for (number, face) in faces {
                positions[number] =
                    position(if face.is_empty() { "-".into() } else { face.join("+") })?;
            }
            let position =
                Node::call(Action::Score(positions.into()), plan.value.clone(), None, span)?;
            let names = known.into_iter().map(|(text, _)| text.into()).collect();
            plan.outcomes = Some(Outcomes { names, position });
        } else {
            faces
                .into_iter()
                .flat_map(|(_, face)| face)
                .try_for_each(|symbol| position(symbol).map(drop))?;
            for (symbol, _) in known {
                let count = self.symbol_count(plan.value.clone(), &symbol, span)?;
                plan.shown.push((symbol, count));
            }
        }
        Ok(plan)
    }
}

/// The faces that the total of `plan` can show, each with its number, in written order.
fn faces_of(plan: &Plan) -> Vec<(usize, WordFace)> {
    let (mut faces, mut waiting, mut seen) = (Vec::new(), vec![&plan.value], Vec::new());
    while let Some(node) = waiting.pop() {
        match &node.op {
            Op::Words(dice) => {
                faces.extend((dice.first as usize..).zip(dice.faces.iter().cloned()))
            }
            Op::Name(name) if seen.contains(&name.slot) => {}
            Op::Name(name) => {
                seen.push(name.slot);
                waiting.extend(
                    plan.names.iter().filter(|it| it.slot == name.slot).map(|it| &it.value),
                );
            }
            _ => node.for_each_part(&mut |part, _| waiting.push(part)),
        }
    }
    faces.sort_by_key(|&(number, _)| number);
    faces
}
