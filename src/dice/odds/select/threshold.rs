//! The first `k` of like dice, by the level of the last one that is kept.
//!
//! Given that level, and that `j` dice are strictly before it, the total is `k` times its worth
//! plus the lead that those `j` have over it. They are independent, so that is a plain sum.

use super::KeepProblem;
use super::outline::{Outline, band};
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::table::{Mixture, Table};
use crate::dice::odds::weight::{KahanSum, Weight, series};

/// The work of one level, apart from its tables.
fn overhead<W: Weight>(pool: &KeepProblem<W>) -> f64 {
    250.0 + 10.0 * W::STEP * pool.kept as f64
}

pub fn price<W: Weight>(pool: &KeepProblem<W>, meter: &Meter) -> f64 {
    let Some(chances) = pool.leading() else { return f64::INFINITY };
    let (mut price, mut before, mut outline) = (0.0, 0.0, Outline::default());
    let kept = pool.kept as f64;
    for (level, chance) in chances.iter().map(|chance| chance.magnitude()).enumerate() {
        let (fewest, most) = band::<W>(pool.dice, before, meter);
        if fewest >= kept || price > Meter::DOUBT * meter.left() {
            break;
        }
        let fewest = fewest.max(kept - band::<W>(pool.dice, chance, meter).1);
        let most = most.min(kept - 1.0);
        price += overhead(pool);
        if level > 0 && most >= fewest.max(1.0) {
            let (die, first) = (outline.width(1.0, meter), outline.width(fewest, meter));
            let (start, cell) = match outline.runs == 1.0 && die == level as f64 {
                true => (fewest * die, 3.0 * W::CELL),
                false => {
                    let cell = (die * W::TERM).min(outline.runs * Table::<W>::WINDOW) + 1.0;
                    (first * (first * W::TERM / 2.0).min(fewest * cell), cell)
                }
            };
            let step = 50.0 + cell * outline.width((fewest + most) / 2.0, meter);
            price += 6.0 * level as f64 + start + (most - fewest + 1.0) * step;
        }
        before += chance;
        outline.see(pool, level);
    }
    price
}

pub fn solve<W: Weight>(pool: &KeepProblem<W>, meter: &Meter) -> Result<Table<W>, TooCostly> {
    let chances = pool.leading().ok_or(TooCostly)?;
    let (dice, kept) = (pool.dice, pool.kept);
    let _held = meter.hold((5 * chances.len() * size_of::<W>() / 8) as f64)?;
    meter.spend(chances.len() as f64 * 10.0 * W::STEP)?;
    let (before, from) = (KahanSum::running(chances.iter().copied()), KahanSum::remaining(chances));
    let shares = W::reciprocals(&from[..chances.len()]);

    let mut mixed = Mixture::new(meter);
    let (mut ties, mut leads) = (Vec::new(), Vec::new());
    for (level, &worth) in pool.worth.iter().enumerate() {
        meter.spend(overhead(pool))?;
        // Of the dice that are not ahead, those on this level fill the places that are left
        // unless one more than the dropped dice turn up behind it first.
        let (on, behind) = (chances[level] * shares[level], from[level + 1] * shares[level]);
        let terms = series::negative_binomial(dice - kept + 1, behind, on);
        mixed.lost += series::capped(&mut ties, terms, kept, meter.floor);
        let mut enough = W::ZERO;
        let mut reached = 0.0;
        let ahead = series::binomial(dice, from[level], before[level] * shares[level]);
        let weights = ahead.zip(0..kept).map(|(chance, ahead)| {
            reached += chance.magnitude();
            enough = enough + ties.get(kept - ahead).copied().unwrap_or(W::ZERO);
            chance * enough
        });
        let ahead = Table::counting(weights.collect()).trimmed(meter.floor);
        if reached < meter.floor {
            // The last kept die is hardly ever this far back.
            mixed.lost += reached;
            break;
        }
        let mass = ahead.mass().magnitude();
        if mass < meter.floor {
            mixed.lost += mass + ahead.lost;
            continue;
        }

        let shift = kept as i128 * i128::from(worth);
        if ahead.frame().high == 0 {
            mixed.add(ahead.row().shifted(shift)?, W::ONE)?;
            continue;
        }
        let lead = earlier(&pool.worth[..level], chances, before[level], &mut leads, meter)?;
        lead.shifted(-i128::from(worth))?.compound_into(&mut mixed, &ahead, shift, meter)?;
    }
    mixed.finish()
}

/// The `worth` of a die that is on one of these first levels, which have this `mass` together.
fn earlier<W: Weight>(
    worth: &[i64],
    chances: &[W],
    mass: W,
    entries: &mut Vec<(i64, W)>,
    meter: &Meter,
) -> Result<Table<W>, TooCostly> {
    meter.spend(worth.len() as f64 * 4.0 * W::STEP)?;
    let mut share = [W::ONE];
    W::divide(&mut share, mass);
    entries.clear();
    entries.extend(worth.iter().zip(chances).map(|(&worth, &chance)| (worth, chance * share[0])));
    Ok(Table::from_entries(entries))
}
