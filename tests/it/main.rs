//! Tests of the real binary and the public library.
