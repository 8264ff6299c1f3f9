//! Parses, plans, rolls and solves any text. The checks are in `src/script/exercise.rs`.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| oddsmith::exercise(text));
