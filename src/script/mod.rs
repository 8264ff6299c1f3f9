//! A whole input, read and checked.
