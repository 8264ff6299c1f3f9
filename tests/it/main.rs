//! Tests of the real binary and the public library.

mod campaign;
mod data;
mod evenings;
mod fairness;
mod games;
mod hosting;
mod languages;
mod macros;
mod odds;
mod reading;
mod roll;
mod rules;
mod saved_rules;
mod support;
mod table;
