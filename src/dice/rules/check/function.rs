//! Checks the functions of the rules language.

use super::Checker;
use crate::dice::notation::tree::{Expr, Pattern};
use crate::dice::notation::{Comparison, Error, Function, Limit, Mistake, Problem, Span};
use crate::dice::rules::{Action, Bounds, Call, Node, Op, Pick};

impl Node {
    pub(in crate::dice::rules) fn call(
        action: Action,
        first: Self,
        second: Option<Self>,
        span: &Span,
    ) -> Result<Self, Error> {
        let call = Call::new(action, first, second)
            .ok_or_else(|| Error::new(Limit::Value, span.clone()))?;
        Self::new(Op::Call(Box::new(call)), span)
    }
}

impl Checker<'_> {
    pub(super) fn rule_call(
        self,
        function: Function,
        arguments: &[Expr],
        span: &Span,
    ) -> Result<Node, Error> {
        let count_or = |default, count: &[Expr]| {
            count.first().map_or(Ok(Node::number(default)), |it| self.count(it))
        };
        let (action, first, second) = match (function, arguments) {
            (Function::Crit, [value]) => {
                return Self { doublings: self.doublings + 1, ..self }.node(value);
            }
            (Function::Pick, [index, choices @ ..]) if !choices.is_empty() => {
                return self.pick(index, choices, span);
            }
            (Function::Count, [pool]) => (Action::Count(None), self.any_pool(pool)?, None),
            (Function::Sum, [pool]) => (Action::Sum, self.pool(pool)?, None),
            (Function::Run, [pool]) => (Action::Run, self.pool(pool)?, None),
            (Function::Sets, [pool]) => (Action::Sets, self.pool(pool)?, None),
            (Function::Highest | Function::Lowest, [pool, count @ ..]) if count.len() < 2 => {
                self.refuse_doubling(span)?;
                let action =
                    if function == Function::Highest { Action::Highest } else { Action::Lowest };
                (action, self.pool(pool)?, Some(count_or(1, count)?))
            }
            (Function::Matched, [pool, count @ ..]) if count.len() < 2 => {
                (Action::Matched, self.pool(pool)?, Some(count_or(2, count)?))
            }
            (Function::Cancel, [ours, theirs]) => {
                (Action::Cancel, self.pool(ours)?, Some(self.pool(theirs)?))
            }
            (Function::Versus, [ours, theirs]) => {
                (Action::Versus, self.pool(ours)?, Some(self.pool(theirs)?))
            }
            (Function::Repeat, [count, value]) => {
                if count.has_dice() || count.has_names() {
                    self.refuse_doubling(&count.span)?;
                }
                (Action::Repeat, self.count(count)?, Some(self.number(value)?))
            }
            _ => return Err(Error::new(Mistake::Arguments(function), span.clone())),
        };
        Node::call(action, first, second, span)
    }

    pub(super) fn matching(
        self,
        function: Function,
        pool: &Expr,
        pattern: &Pattern,
        span: &Span,
    ) -> Result<Node, Error> {
        let (action, number) = match (function, pattern) {
            (Function::Count, Pattern::Symbol(symbol, place)) => {
                return self.symbol_count(self.any_pool(pool)?, symbol, place);
            }
            (_, Pattern::Symbol(..)) => {
                return Err(Error::new(Mistake::WordsAsNumber, pool.span.clone()));
            }
            (Function::Count, Pattern::Number(sign, number)) => {
                (Action::Count(Some(*sign)), number)
            }
            (_, Pattern::Number(sign, number)) => (Action::Only(*sign), number),
        };
        Node::call(action, self.pool(pool)?, Some(self.number(number)?), span)
    }

    pub(super) fn each(
        self,
        pool: &Expr,
        key: &str,
        value: &Expr,
        span: &Span,
    ) -> Result<Node, Error> {
        let pool = self.pool(pool)?;
        let bounds = pool.members().map_or(pool.bounds, |members| members.each);
        let (slot, die) = self.slot(key.into(), bounds, pool.typical_member(), None);
        let value = self.scoped(|| {
            self.bind(key, die);
            self.number(value)
        })?;
        Node::call(Action::Each(slot), pool, Some(value), span)
    }

    pub(super) fn again(
        self,
        value: &Expr,
        sign: Comparison,
        bound: &Expr,
        span: &Span,
    ) -> Result<Node, Error> {
        let (first, second) = (self.number(value)?, self.amount(bound)?);
        let listed = |node: &Node| match self.lister.values(node) {
            Some(values) => values.to_vec(),
            None => vec![node.bounds.min, node.bounds.max],
        };
        let (values, bounds) = (listed(&first), listed(&second));
        let ends = [values.first(), values.last()];
        // Whatever lies between two values that match matches too, unless the test is `<>`.
        let never_stops = |bound: &i64| match sign {
            Comparison::Unequal => match self.lister.values(&first) {
                Some(values) => values.binary_search(bound).is_err(),
                None => !first.bounds.contains(*bound),
            },
            _ => ends.iter().flatten().all(|&&value| sign.holds(value, *bound)),
        };
        if bounds.iter().any(never_stops) || !value.has_dice() {
            return Err(Error::new(Problem::EndlessExplosion, span.clone()));
        }
        Node::call(Action::Again(sign), first, Some(second), span)
    }

    fn pick(self, index: &Expr, choices: &[Expr], span: &Span) -> Result<Node, Error> {
        let checked = self.amount(index)?;
        let Bounds { min, max } = checked.bounds;
        if min < 1 || max > choices.len() as i64 {
            return Err(Error::new(Mistake::PickOutside, index.span.clone()));
        }
        if let Some(position) = self.settled(&checked, index) {
            return self.number(&choices[position as usize - 1]);
        }
        let choices = choices.iter().map(|choice| self.number(choice)).collect::<Result<_, _>>()?;
        Node::new(
            Op::Pick(Box::new(Pick { index: checked, first: 1, choices, is_one_term: false })),
            span,
        )
    }

    /// A pool of numbers.
    fn pool(self, expr: &Expr) -> Result<Node, Error> {
        let pool = self.any_pool(expr)?;
        self.refuse_words(&pool, &expr.span).map(|()| pool)
    }

    /// A pool of numbers or of word dice.
    fn any_pool(self, expr: &Expr) -> Result<Node, Error> {
        let pool = self.node(expr)?;
        pool.members().map(|_| pool).ok_or_else(|| Error::new(Mistake::NotAPool, expr.span.clone()))
    }
}
