//! The first `k` of `n` fair dice with `s` sides, counted in whole numbers.
//!
//! Let the last kept die show `t`, from 0, and `j` dice show more, in `w(t, j)` ways apart from
//! their own faces. The counts are then the coefficients of
//!
//! ```text
//! Σ_j (1 - x)^-j  Σ_t w(t, j) x^(k t + j) (1 - x^(s - 1 - t))^j
//! ```
//!
//! Dividing by `1 - x` is a running sum, so the work is only linear in `s`. The terms alternate
//! in sign, which rules out floats. But the final counts are at most `s^n`, so integers of a
//! fixed length may wrap around on the way.

use dashu_int::{UBig, Word};

use super::KeepProblem;
use super::words::{accumulate, add_product, length, multiply, negate};
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::table::Table;
use crate::dice::odds::weight::Weight;

pub fn price<W: Weight>(pool: &KeepProblem<W>, meter: &Meter) -> f64 {
    let (dice, kept, sides) = (pool.dice as f64, pool.kept as f64, pool.worth.len() as f64);
    let words = |bits: f64| (bits / f64::from(Word::BITS)).floor() + 1.0;
    let long = length(pool.dice, pool.worth.len());
    if pool.spacing().is_none()
        || meter.hold((kept + 2.0) * sides * long).is_err()
        || meter.fit(kept * sides).is_err()
    {
        return f64::INFINITY;
    }
    // Only the two shortest lengths are compiled without their loops.
    let word = if long <= 2.0 { 1.5 } else { 3.5 };
    let product = |short: f64| 3.0 + word * long * short.min(long);
    let choose = words(dice.min(kept * f64::from(pool.dice.ilog2() + 1)));
    let start = 2.0 * product(1.0) * (long + 1.0);
    let weight = 15.0 + 3.0 * product(choose) + 6.0 * W::STEP;
    let terms = (kept + 1.0) / 2.0 * product(words(kept)) + (kept - 1.0) * product(1.0) / 2.0;
    500.0
        + Table::<f64>::claim((kept + 2.0) * sides * (long + 1.0))
        + kept * kept * 10.0
        + sides * (start + kept * (weight + terms))
}

pub fn solve<W: Weight>(pool: &KeepProblem<W>, meter: &Meter) -> Result<Table<W>, TooCostly> {
    meter.spend(price(pool, meter))?;
    let sides = pool.worth.len();
    let outcomes = UBig::from(sides).pow(pool.dice);
    // Naming the short lengths lets the compiler drop their loops over words.
    let counts = match outcomes.as_words().len() {
        1 => count(pool.dice, sides, pool.kept, 1),
        2 => count(pool.dice, sides, pool.kept, 2),
        long => count(pool.dice, sides, pool.kept, long),
    };
    let table = Table::counting(W::shares(&counts, outcomes.as_words()));
    pool.in_worth(table.trimmed(meter.floor_for(pool.kept * sides)))
}

/// The ways to roll each total from 0, in `long` words each.
#[inline(always)]
fn count(dice: usize, sides: usize, kept: usize, long: usize) -> Vec<Word> {
    let dropped = dice - kept;
    let mut counts = vec![0; (kept * (sides - 1) + 1) * long];
    let mut signed = vec![0; 2 * long];
    let (plus, minus) = signed.split_at_mut(long);

    // For each `t`, the ways in which the other dice can all show at most `t` while at most
    // `dropped` of them show less, starting with only `dropped` of them.
    let (mut others, mut excess) =
        (powers(1..sides + 1, dropped, long), powers(0..sides, dropped + 1, long));
    excess.chunks_exact_mut(long).for_each(negate);
    let (mut overflows, mut choices) = (UBig::ONE, choose(dice, kept));
    let mut binomials = Vec::with_capacity(kept + 1);
    binomials.push(UBig::ONE);
    for index in 0..kept {
        binomials.push(&binomials[index] * (kept - index) / (index + 1));
    }

    for ahead in (0..kept).rev() {
        choices = choices * (ahead + 1) / (dice - ahead);
        binomials.pop();
        for index in 1..binomials.len() {
            binomials[index] = &binomials[index] - &binomials[index - 1];
        }
        for (t, (ways, excess)) in
            others.chunks_exact_mut(long).zip(excess.chunks_exact(long)).enumerate()
        {
            multiply(ways, t as Word + 1);
            add_product(ways, excess, overflows.as_words());
            plus.fill(0);
            add_product(plus, ways, choices.as_words());
            minus.copy_from_slice(plus);
            negate(minus);
            for (index, binomial) in binomials.iter().enumerate() {
                let at = (kept * t + ahead + index * (sides - 1 - t)) * long;
                let Some(count) = counts.get_mut(at..at + long) else { break };
                add_product(count, if index % 2 == 0 { plus } else { minus }, binomial.as_words());
            }
        }
        overflows = overflows * (dice - ahead) / (kept - ahead);
        if ahead > 0 {
            accumulate(&mut counts, long);
        }
    }
    counts
}

fn choose(all: usize, some: usize) -> UBig {
    (0..some.min(all - some)).fold(UBig::ONE, |ways, index| ways * (all - index) / (index + 1))
}

/// Each of `bases` to the power of `exponent`, in `long` words.
fn powers(bases: std::ops::Range<usize>, exponent: usize, long: usize) -> Vec<Word> {
    let mut powers = vec![0; bases.len() * long];
    for (base, into) in bases.zip(powers.chunks_exact_mut(long)) {
        // As many factors at a time as fit one word.
        let (base, mut left) = (base as Word, exponent);
        let most = (Word::BITS / (base.max(1).ilog2() + 1)) as usize;
        into[0] = 1;
        while left > 0 {
            multiply(into, base.pow(left.min(most) as u32));
            left = left.saturating_sub(most);
        }
    }
    powers
}
