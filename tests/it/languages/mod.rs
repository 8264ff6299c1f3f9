//! Replies, descriptions and charts in each language.

mod choosing;
mod evenings;
mod fitting;
