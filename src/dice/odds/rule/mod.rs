//! The exact odds of a plan that uses the rules language.
//!
//! Each thing that a plan reports is solved by itself: its total, its outcome, each remark and each
//! value that it shows. So no table ever has to hold them all together.
//!
//! `build` turns such a value into a `term`, and `known` holds the values of its names. `values`
//! solves the term with the methods for plain dice, `names` goes through the values of its names,
//! and `pools` finds all that it reads from a pool at once. `found` makes the table into chances.

mod build;
mod found;
mod joint;
mod known;
mod names;
mod pools;
mod reach;
mod term;
mod values;

pub use found::{closed_forms, solve};
