//! The binomial and negative binomial distributions, term by term from 0.

use super::Weight;

/// The chances of 0, 1, 2… hits among `dice` dice that each `miss` with a chance above 0.
/// `odds` is the chance of a hit divided by that.
pub fn binomial<W: Weight>(dice: usize, miss: W, odds: W) -> impl Iterator<Item = W> {
    let ratios = (0..dice as u64).map(move |hits| odds * W::ratio(dice as u64 - hits, hits + 1));
    W::products(miss, dice, ratios)
}

/// The chances of 0, 1, 2… hits before the given number of `misses`. It never ends.
pub fn negative_binomial<W: Weight>(misses: usize, miss: W, hit: W) -> impl Iterator<Item = W> {
    let ratios = (0..).map(move |hits| hit * W::ratio(misses as u64 + hits, hits + 1));
    W::products(miss, misses, ratios)
}

/// Replaces `chances` with the first `cap` of `terms`, followed by the sum of all the others.
///
/// It stops early where all that is left is below `floor`, and gives a bound on that. The ratio
/// of one term to the one before must never rise.
pub fn capped<W: Weight>(
    chances: &mut Vec<W>,
    mut terms: impl Iterator<Item = W>,
    cap: usize,
    floor: f64,
) -> f64 {
    chances.clear();
    let (mut before, mut rest) = (0.0, W::ONE);
    while chances.len() < cap {
        let Some(term) = terms.next() else { return 0.0 };
        let size = term.magnitude();
        if size < floor && size < before {
            let tail = size / (1.0 - size / before);
            if tail < floor {
                return tail;
            }
        }
        (before, rest) = (size, rest - term);
        chances.push(term);
    }
    // Subtraction is accurate while much is left. Otherwise the peak is behind, and the
    // remaining terms die away.
    if !W::EXACT && rest.magnitude() < 0.125 {
        rest = W::ZERO;
        for term in terms {
            if rest + term == rest {
                break;
            }
            rest = rest + term;
        }
    }
    chances.push(rest);
    0.0
}
