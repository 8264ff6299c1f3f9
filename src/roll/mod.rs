//! A plan and a source of faces become a trace of every die.

mod source;

pub use source::{ChaCha, Draw, Faces, NoEntropy, entropy};
