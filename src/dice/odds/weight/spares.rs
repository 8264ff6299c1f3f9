//! Arrays of weights that one step of a method has finished with, kept for the next.
//!
//! An allocator may give a wide array back to the operating system as soon as it is freed. A method
//! that makes and drops a few at each step would then wait for fresh pages at each step, which takes
//! up to five times as long as its arithmetic.

use std::cell::RefCell;

use super::{Residue, Weight};

/// Narrower arrays are left to the allocator, which reuses them by itself.
const FEWEST_BYTES: usize = 8 << 10;
/// What is kept of each kind of weight: several times what one step uses, at the widest dice
/// that the budget allows many steps for.
const MOST_BYTES: usize = 16 << 20;
/// This keeps the search for a fitting array short.
const MOST_ARRAYS: usize = 64;

/// The spare arrays of one question.
#[derive(Debug, Default)]
pub struct Spares {
    floats: RefCell<Vec<Vec<f64>>>,
    residues: RefCell<Vec<Vec<Residue>>>,
}

/// A weight whose arrays [`Spares`] keeps.
pub trait Reusable: Sized {
    /// The arrays of this kind among `spares`.
    fn spares(spares: &Spares) -> &RefCell<Vec<Vec<Self>>>;
}

impl Reusable for f64 {
    fn spares(spares: &Spares) -> &RefCell<Vec<Vec<Self>>> {
        &spares.floats
    }
}

impl Reusable for Residue {
    fn spares(spares: &Spares) -> &RefCell<Vec<Vec<Self>>> {
        &spares.residues
    }
}

impl Spares {
    /// An empty array with room for `len` weights, and for at most twice as many.
    #[inline]
    pub fn take<W: Weight>(&self, len: usize) -> Vec<W> {
        if !(FEWEST_BYTES..MOST_BYTES / 2).contains(&(len * size_of::<W>())) {
            return Vec::with_capacity(len);
        }
        let mut arrays = W::spares(self).borrow_mut();
        // The latest is the most likely to be in a cache.
        match arrays.iter().rposition(|array| (len..=2 * len).contains(&array.capacity())) {
            Some(index) => arrays.remove(index),
            // The next step's tables are often a little wider.
            None => Vec::with_capacity(len + len / 4),
        }
    }

    /// An array of `len` zeros.
    #[inline]
    pub fn zeros<W: Weight>(&self, len: usize) -> Vec<W> {
        if len * size_of::<W>() >= MOST_BYTES / 2 {
            // Fresh pages are zero already.
            return vec![W::ZERO; len];
        }
        let mut array = self.take(len);
        array.resize(len, W::ZERO);
        array
    }

    /// Keeps `array` for a later [`Self::take`]. The oldest ones make room for it.
    #[inline]
    pub fn give<W: Weight>(&self, mut array: Vec<W>) {
        let bytes = |array: &Vec<W>| array.capacity() * size_of::<W>();
        if !(FEWEST_BYTES..=MOST_BYTES).contains(&bytes(&array)) {
            return;
        }
        let mut arrays = W::spares(self).borrow_mut();
        array.clear();
        arrays.push(array);
        while arrays.len() > MOST_ARRAYS || arrays.iter().map(bytes).sum::<usize>() > MOST_BYTES {
            arrays.remove(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_array_is_reused_without_its_old_weights() {
        let (spares, array) = (Spares::default(), vec![1.0; 5000]);
        let address = array.as_ptr();
        spares.give(array);
        let again = spares.zeros::<f64>(4000);
        assert_eq!((again.as_ptr(), &again[..]), (address, &[0.0; 4000][..]));
    }

    #[test]
    fn what_is_kept_is_bounded() {
        let spares = Spares::default();
        (0..100).for_each(|_| spares.give(Vec::<f64>::with_capacity(100_000)));
        let kept: usize = spares.floats.borrow().iter().map(|array| 8 * array.capacity()).sum();
        assert!((MOST_BYTES / 2..=MOST_BYTES).contains(&kept), "{kept}");
    }
}
