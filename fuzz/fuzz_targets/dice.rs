//! Parses, plans, rolls and solves any text. The checks are in `src/dice/script/exercise.rs`.
//!
//! A step that overruns its budget is a finding too.
#![no_main]

use std::time::{Duration, Instant};

/// How much slower a step runs with coverage counters and debug assertions than in a release. The
/// engine's loops also lose their vector instructions.
fn slowdown(step: &str) -> u32 {
    if matches!(step, "reading" | "rolling") { 5 } else { 20 }
}

/// The machine may be busy, so an overrun counts only if it happens this many times in a row.
const TRIES: usize = 5;

fn hold_to(name: &str, budget: Duration, step: &dyn Fn()) {
    let is_in_time = || {
        let start = Instant::now();
        step();
        start.elapsed() <= budget * slowdown(name)
    };
    assert!((0..TRIES).any(|_| is_in_time()), "{name} overran its {budget:?}");
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    oddsmith::exercise(text, &hold_to);
});
