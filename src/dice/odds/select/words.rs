//! Arithmetic on whole numbers of a fixed length, lowest word first, which wraps around.

use dashu_int::Word;

/// How many words hold the count of all the rolls of these dice, or a little more.
pub fn length(dice: usize, sides: usize) -> f64 {
    let bits = dice as f64 * f64::from(sides.next_power_of_two().ilog2());
    (bits / f64::from(Word::BITS)).floor() + 1.0
}

pub fn negate(number: &mut [Word]) {
    let mut borrow = false;
    number.iter_mut().for_each(|word| (*word, borrow) = Word::borrowing_sub(0, *word, borrow));
}

pub fn multiply(number: &mut [Word], factor: Word) {
    let mut carry = 0;
    number.iter_mut().for_each(|word| (*word, carry) = word.carrying_mul(factor, carry));
}

/// Adds `long * short` to `sum`, which is as long as `long`.
#[inline(always)]
pub fn add_product(sum: &mut [Word], long: &[Word], short: &[Word]) {
    for (offset, &factor) in short.iter().enumerate().take(sum.len()) {
        let mut carry = 0;
        for (sum, word) in sum[offset..].iter_mut().zip(long) {
            (*sum, carry) = word.carrying_mul_add(factor, carry, *sum);
        }
    }
}

/// Replaces each number of `long` words with the sum up to it.
#[inline(always)]
pub fn accumulate(numbers: &mut [Word], long: usize) {
    let mut numbers = numbers.chunks_exact_mut(long);
    let Some(mut before) = numbers.next() else { return };
    for number in numbers {
        let mut carry = false;
        for (word, before) in number.iter_mut().zip(before.iter()) {
            (*word, carry) = word.carrying_add(*before, carry);
        }
        before = number;
    }
}
