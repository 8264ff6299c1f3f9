//! How a value came about: its dice, and the arithmetic around them.

use super::throws::{self, LISTED, enclosed, pool, score_mark};
use crate::bot::text::{Text, quoted, say};
use crate::dice::notation::{Comparison, Operator};
use crate::dice::roll::{CallTrace, DieStatus, Step, Trace};
use crate::dice::rules::Action;

/// How tightly a step holds together: a test, a sum, a product, or anything else.
fn binding(trace: &Trace) -> u8 {
    match &trace.step {
        Step::Binary(Operator::Compare(_), _) | Step::Logic(..) | Step::Not(_) => 0,
        Step::If(pair) if is_settled(&pair[0]) => binding(&pair[1]),
        Step::Pick(pair) if !pair[0].has_dice() => binding(&pair[1]),
        Step::Binary(Operator::Add | Operator::Subtract, _) => 1,
        Step::Binary(Operator::Multiply | Operator::Divide(_) | Operator::Remainder, _) => 2,
        Step::Tagged(_, inner) => binding(inner),
        _ => 3,
    }
}

fn within(trace: &Trace, needed: u8) -> Text {
    if binding(trace) < needed { enclosed("(", value(trace), ")") } else { value(trace) }
}

pub fn value(trace: &Trace) -> Text {
    match &trace.step {
        Step::Number | Step::Name(..) => trace.value.to_string().into(),
        Step::Pool { setup, throws, count } => after(setup, pool(&[throws], *count)),
        Step::Words(dice) => after(&dice.setup, throws::words(dice)),
        Step::Call(_) | Step::Rule(_) if !trace.has_dice() => trace.value.to_string().into(),
        Step::Call(inner) => call(inner),
        Step::Rule(parts) => match parts.split_last() {
            Some((total, names)) if total.has_dice() => after(names, value(total)),
            _ => {
                let names = parts.iter().filter(|part| throws::has_any(part)).map(value);
                enclosed("(", Text::join(names, ", ").then(format!(" → {}", trace.value)), ")")
            }
        },
        Step::Pick(pair) => after(&pair[..1], value(&pair[1])),
        Step::Not(inner) => Text::from("not ").then(within(inner, 1)),
        Step::Logic(connective, pair) => {
            let side = |side: &Trace| match side.step {
                Step::Logic(inner, _) if inner != *connective => enclosed("(", value(side), ")"),
                _ => value(side),
            };
            Text::join(pair.iter().map(side), format!(" {connective} "))
        }
        Step::Negate(inner) => Text::from("-").then(within(inner, 3)),
        Step::Abs(inner) => enclosed("abs(", value(inner), ")"),
        Step::Binary(operator @ (Operator::Min | Operator::Max), pair) => {
            enclosed(&format!("{operator}("), Text::join(pair.iter().map(value), ", "), ")")
        }
        Step::Binary(operator, pair) => {
            let sign = if *operator == Operator::Multiply {
                " × ".to_owned()
            } else {
                format!(" {operator} ")
            };
            let own = binding(trace);
            within(&pair[0], own.max(1)).then(sign).then(within(&pair[1], own + 1))
        }
        Step::If(pair) if is_settled(&pair[0]) => value(&pair[1]),
        Step::If(pair) => {
            let (test, then) = (value(&pair[0]), value(&pair[1]));
            let answered = if pair[0].value == 0 {
                say!("dice-if-no", test, then)
            } else {
                say!("dice-if-yes", test, then)
            };
            enclosed("(", answered, ")")
        }
        Step::Group(items, count) => {
            let item = |(item, status): &(Trace, DieStatus)| match status {
                DieStatus::Kept => {
                    value(item).then(count.map_or("", |count| score_mark(count.score(item.value))))
                }
                DieStatus::Dropped | DieStatus::Rerolled => value(item).struck(),
            };
            enclosed("{", Text::join(items.iter().map(item), ", "), "}")
        }
        Step::Tagged(_, inner) => value(inner),
    }
}

/// Whether a test only reads names, whose own lines show why it came out as it did.
fn is_settled(test: &Trace) -> bool {
    fn reads_names(trace: &Trace) -> bool {
        matches!(trace.step, Step::Name(..)) || trace.parts().any(reads_names)
    }
    !test.has_dice() && reads_names(test)
}

/// The rolls that came first, and then the dice that they led to.
fn after<'a>(earlier: impl IntoIterator<Item = &'a Trace>, last: Text) -> Text {
    let earlier: Vec<_> =
        earlier.into_iter().filter(|trace| throws::has_any(trace)).map(value).collect();
    if earlier.is_empty() {
        last
    } else {
        enclosed("(", say!("dice-then", earlier = Text::join(earlier, ", "), last), ")")
    }
}

/// As [`value`], where a name stands for its pool.
fn argument(trace: &Trace) -> Text {
    match &trace.step {
        Step::Name(_, Some(pool)) => quoted(&**pool),
        Step::Binary(Operator::Add, pair) => Text::join(pair.iter().map(argument), " + "),
        Step::Call(inner) => call(inner),
        _ => value(trace),
    }
}

fn call(CallTrace { action, inputs, items, terms }: &CallTrace) -> Text {
    let (name, sign) = match *action {
        Action::Each(_) | Action::Repeat | Action::Again(_) => {
            return after(inputs, list(items, terms));
        }
        Action::Score(_) => return argument(&inputs[0]),
        Action::Sum => ("sum", None),
        Action::Run => ("run", None),
        Action::Count(sign) => ("count", sign),
        Action::Highest => ("highest", None),
        Action::Lowest => ("lowest", None),
        Action::Only(sign) => ("only", Some(sign)),
        Action::Sets => ("sets", None),
        Action::Matched => ("matched", None),
        Action::Cancel => ("cancel", None),
        Action::Versus => ("versus", None),
    };
    let sign = sign
        .filter(|&sign| sign != Comparison::Equal)
        .map(|sign| sign.to_string())
        .unwrap_or_default();
    let second = inputs.get(1).and_then(|second| match (action, &second.step) {
        (Action::Cancel | Action::Versus, _) => Some(argument(second)),
        (Action::Highest | Action::Lowest, Step::Number) if second.value == 1 => None,
        _ => Some(Text::from(sign).then(value(second))),
    });
    enclosed(
        &format!("{name}("),
        Text::join([argument(&inputs[0])].into_iter().chain(second), ", "),
        ")",
    )
}

/// The rolls of a value that is repeated, which came to these `totals`.
fn list(items: &[Trace], totals: &[i64]) -> Text {
    if items.len() > LISTED {
        let (lowest, highest) =
            (totals.iter().min().unwrap_or(&0), totals.iter().max().unwrap_or(&0));
        let [from, to] = [lowest, highest].map(i64::to_string);
        return enclosed("{", say!("dice-values", count = items.len(), from, to), "}");
    }
    let item =
        |item: &Trace| if item.has_dice() { value(item) } else { item.value.to_string().into() };
    enclosed("{", Text::join(items.iter().map(item), ", "), "}")
}
