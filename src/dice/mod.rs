//! The library: dice notation, rules, the roller and exact odds. It has no I/O and no async.

pub mod analysis;
pub mod cost;
pub mod games;
pub mod notation;
pub mod odds;
pub mod roll;
pub mod rules;
pub mod script;
pub mod sentence;
