//! How a total divides among its tags.

use super::{DieStatus, Step, Trace};
use crate::dice::notation::Operator;

/// One term's part in a value. The shares of a value add up to it.
#[derive(Clone, Copy)]
struct Share<'a> {
    tag: Option<&'a str>,
    amount: i128,
    is_rolled: bool,
}

impl Trace {
    /// What each tag adds to the value, in order of first appearance, and then any untagged rest.
    /// It is empty if no tag counts.
    ///
    /// A tag on a number reaches back to the nearest untagged dice, so `1d8+4[slashing]` is all
    /// slashing. A factor or a divisor applies to each tag.
    pub fn subtotals(&self) -> Vec<(Option<&str>, i128)> {
        let (mut totals, mut rest) = (Vec::new(), 0);
        for Share { tag, amount, .. } in self.shares() {
            match totals.iter_mut().find(|(seen, _)| *seen == tag) {
                Some((_, total)) => *total = amount.wrapping_add(*total),
                None if tag.is_some() => totals.push((tag, amount)),
                None => rest = amount.wrapping_add(rest),
            }
        }
        if rest != 0 && !totals.is_empty() {
            totals.push((None, rest));
        }
        totals
    }

    fn shares(&self) -> Vec<Share<'_>> {
        let whole =
            |tag| vec![Share { tag, amount: self.value.into(), is_rolled: self.is_rolled() }];
        let terms: Vec<&Self> = match &self.step {
            Step::Tagged(tag, _) => return whole(Some(tag)),
            Step::Negate(inner) => return scaled(inner.shares(), -1),
            Step::Abs(inner) => return scaled(inner.shares(), inner.value.signum()),
            Step::Binary(operator @ (Operator::Add | Operator::Subtract), pair) => {
                let sign = if *operator == Operator::Add { 1 } else { -1 };
                let right = scaled(pair[1].shares(), sign);
                return right.into_iter().fold(pair[0].shares(), followed_by);
            }
            Step::Binary(
                operator @ (Operator::Multiply | Operator::Divide(_) | Operator::Remainder),
                pair,
            ) => {
                let [left, right] = pair.each_ref().map(Self::shares);
                let tag_of = |shares: &[Share<'_>]| shares.iter().any(|share| share.tag.is_some());
                return match (operator, tag_of(&left), tag_of(&right)) {
                    // In `2d6*2[fire]`, the tag reaches back.
                    (_, false, true) if !pair[1].is_rolled() && right.len() == 1 => {
                        whole(right[0].tag)
                    }
                    (Operator::Multiply, false, true) => scaled(right, pair[0].value),
                    (Operator::Multiply, true, _) => scaled(left, pair[1].value),
                    (Operator::Divide(_), true, _) => divided(left, pair[1].value, self.value),
                    (_, true, _) if left.len() == 1 => whole(left[0].tag),
                    _ => whole(None),
                };
            }
            Step::Binary(Operator::Min | Operator::Max, pair) => {
                pair.iter().find(|side| side.value == self.value).into_iter().collect()
            }
            Step::If(pair) | Step::Pick(pair) => vec![&pair[1]],
            Step::Rule(parts) => parts.last().into_iter().collect(),
            Step::Call(call) => call.items.iter().collect(),
            Step::Group(items, None) => {
                let kept = items.iter().filter(|(_, status)| *status == DieStatus::Kept);
                kept.map(|(item, _)| item).collect()
            }
            _ => Vec::new(),
        };
        let sum: i128 = terms.iter().map(|term| i128::from(term.value)).sum();
        if terms.is_empty() || sum != self.value.into() {
            return whole(None);
        }
        terms.into_iter().flat_map(Self::shares).collect()
    }

    /// Whether it holds dice, or a name that may stand for some.
    fn is_rolled(&self) -> bool {
        matches!(self.step, Step::Pool { .. } | Step::Words(_) | Step::Name(..))
            || self.parts().any(Self::is_rolled)
    }
}

/// The terms of a sum with one more, whose tag reaches back if it is only a number.
fn followed_by<'a>(mut terms: Vec<Share<'a>>, last: Share<'a>) -> Vec<Share<'a>> {
    if last.tag.is_some()
        && !last.is_rolled
        && let Some(dice) = terms.iter().rposition(|term| term.tag.is_none() && term.is_rolled)
    {
        terms[dice..].iter_mut().for_each(|term| term.tag = term.tag.or(last.tag));
    }
    terms.push(last);
    terms
}

fn scaled(mut shares: Vec<Share<'_>>, factor: i64) -> Vec<Share<'_>> {
    // Terms that cancel can be far larger than their sum, which still comes out right.
    shares.iter_mut().for_each(|share| share.amount = share.amount.wrapping_mul(factor.into()));
    shares
}

/// `shares` over `divisor`. What each loses to rounding is carried on, so they make `quotient`.
fn divided(mut shares: Vec<Share<'_>>, divisor: i64, quotient: i64) -> Vec<Share<'_>> {
    let (mut sum, mut given, last) = (0_i128, 0, shares.len() - 1);
    for (position, share) in shares.iter_mut().enumerate() {
        sum = sum.wrapping_add(share.amount);
        let so_far = if position == last {
            quotient.into()
        } else {
            sum.wrapping_div_euclid(divisor.into())
        };
        (share.amount, given) = (so_far.wrapping_sub(given), so_far);
    }
    shares
}
