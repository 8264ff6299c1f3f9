//! Checks the statements of a rule, and gathers them into a plan.

use super::Checker;
use crate::dice::notation::tree::{Expr, Rule, Statement, Visibility};
use crate::dice::notation::{Comparison, Connective, Error, Operator, Span};
use crate::dice::rules::{Look, Node, Op, Outcomes, Plan, Test, Words};

/// A rule's plan while its statements are being checked.
pub struct Draft {
    pub plan: Plan,
    has_total: bool,
    /// Whether the total would be rolled after every name, which is not so once another follows.
    is_total_last: bool,
    /// The conditions so far, each with the position of its outcome.
    cases: Vec<(Node, usize)>,
    /// In the order that they will be reported.
    outcomes: Vec<Words>,
}

impl Draft {
    /// `ranked` outcomes are reported first, in this order.
    pub fn new(look: Look, ranked: &[&'static str]) -> Self {
        let plan = Plan { look, ..Plan::of(Node::number(0)) };
        let outcomes = ranked.iter().map(|&name| name.into()).collect();
        Self { plan, has_total: false, is_total_last: false, cases: Vec::new(), outcomes }
    }

    fn position(&mut self, words: Words) -> usize {
        self.outcomes.iter().position(|known| *known == words).unwrap_or_else(|| {
            self.outcomes.push(words);
            self.outcomes.len() - 1
        })
    }
}

impl Checker<'_> {
    /// The plan of a value and its test.
    pub(super) fn bare_plan(
        self,
        value: &Expr,
        test: Option<&(Comparison, Expr)>,
    ) -> Result<Plan, Error> {
        let total = if test.is_some() { self.number(value)? } else { self.node(value)? };
        let implied =
            || Test { comparison: Comparison::Equal, target: Node::number(1), is_implied: true };
        let test = self.test(test)?.or_else(|| value.is_logic().then(implied));
        Ok(Plan { test, ..Plan::of(total) })
    }

    pub(super) fn test(self, test: Option<&(Comparison, Expr)>) -> Result<Option<Test>, Error> {
        let Some(&(comparison, ref target)) = test else { return Ok(None) };
        Ok(Some(Test { comparison, target: self.number(target)?, is_implied: false }))
    }

    pub(super) fn rule(self, rule: &Rule) -> Result<Plan, Error> {
        let (checker, mut draft) = (Self { is_in_rule: true, ..self }, Draft::new(Look::Rule, &[]));
        self.scoped(|| {
            rule.0.iter().try_for_each(|one| {
                checker.statement(one, &mut draft, |words| words.to_owned().into())
            })
        })?;
        Ok(draft.plan)
    }

    /// What a rule in brackets is worth: its total, or 1 or 0 if that is a test.
    pub(super) fn worth(self, plan: Plan, span: &Span) -> Result<Node, Error> {
        self.refuse_doubling(span)?;
        self.refuse_words(&plan.value, span)?;
        let total = match plan.test.filter(|test| !test.is_implied) {
            Some(Test { comparison, target, .. }) => Node::new(
                Op::Binary(Operator::Compare(comparison), Box::new(plan.value), Box::new(target)),
                span,
            )?,
            None => plan.value,
        };
        Node::new(Op::Rule(plan.names, Box::new(total)), span)
    }

    /// Adds `statement` to `draft`. `keep` makes its words last as long as the plan.
    pub(super) fn statement<'s>(
        self,
        statement: &'s Statement,
        draft: &mut Draft,
        keep: impl Fn(&'s str) -> Words,
    ) -> Result<(), Error> {
        match statement {
            Statement::Let { name, key, value, visibility } => {
                let is_shown = *visibility == Visibility::Shown;
                let value = if is_shown { self.number(value)? } else { self.node(value)? };
                self.roll_total_now(draft);
                let reading = self.define(&mut draft.plan.names, name, value);
                draft.plan.shown.extend(is_shown.then(|| (name.clone(), reading.clone())));
                if !draft.has_total {
                    draft.plan.value = reading.clone();
                }
                self.bind(key, reading);
            }
            Statement::Total(value, test) => {
                let Plan { value, test, .. } = self.bare_plan(value, test.as_ref())?;
                (draft.plan.value, draft.plan.test) = (value, test);
                (draft.has_total, draft.is_total_last) = (true, true);
            }
            Statement::When(condition, words) => {
                let case = (self.number(condition)?, draft.position(keep(words)));
                draft.cases.push(case);
            }
            Statement::Else(words) => {
                let last = Node::number(draft.position(keep(words)) as i64);
                let position =
                    draft.cases.drain(..).try_rfold(last, |otherwise, (test, position)| {
                        let [test, then, otherwise] =
                            [test, Node::number(position as i64), otherwise].map(Box::new);
                        Node::new(Op::If { test, then, otherwise }, &(0..0))
                    })?;
                draft.plan.outcomes =
                    Some(Outcomes { names: std::mem::take(&mut draft.outcomes), position });
            }
            Statement::Remark(condition, words) => {
                let (test, remarks) = (self.number(condition)?, &mut draft.plan.remarks);
                match remarks.iter_mut().find(|(known, _)| known == words) {
                    Some((_, first)) => {
                        let either =
                            Op::Logic(Connective::Or, Box::new(first.clone()), Box::new(test));
                        *first = Node::new(either, &condition.span)?;
                    }
                    None => remarks.push((keep(words), test)),
                }
            }
            Statement::Push(push) => draft.plan.push = Some(self.push(push, &draft.plan.names)?),
        }
        Ok(())
    }

    /// Statements are rolled in written order, so a total that a name follows joins the names.
    fn roll_total_now(self, draft: &mut Draft) {
        if !std::mem::take(&mut draft.is_total_last) {
            return;
        }
        let Plan { names, value, test, .. } = &mut draft.plan;
        for node in [value].into_iter().chain(test.as_mut().map(|test| &mut test.target)) {
            if !matches!(node.op, Op::Number(_) | Op::Name(_)) {
                *node = self.define(names, "", std::mem::replace(node, Node::number(0)));
            }
        }
    }
}
