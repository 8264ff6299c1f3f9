//! Notation for tests: generated, or from the case tables. Generated text may break a rule.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// Settings under which a property test runs the same `cases` every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() }
}

/// One of `options`, or more often nothing.
fn perhaps(options: &'static [&'static str]) -> impl Strategy<Value = &'static str> {
    prop_oneof![3 => Just(""), 2 => select(options)]
}

fn selection() -> impl Strategy<Value = String> {
    let keep =
        perhaps(&["kh1", "kh2", "kl1", "kl2", "km1", "km2", "dl1", "dh1", "dl1dh1", "kh2kl1"]);
    let count = perhaps(&["t2", "t3", "tl1", "cs=2", "t3f1", "t2ds3", "t2f<=2ds4"]);
    (keep, count).prop_map(|(keep, count)| format!("{keep}{count}"))
}

/// A pool with any mix of modifiers, of the given counts and sides.
pub fn pool(
    counts: &'static [&'static str],
    sides: &'static [&'static str],
) -> BoxedStrategy<String> {
    let reroll = perhaps(&["ro1", "ro<=2", "ro>=3", "rr1", "rr2", "rr1rr3"]);
    let explode = perhaps(&["!", "!!", "!p", "!o", "!>=3", "!!2", "!p1", "!o>=2", "!!<=1", "!2"]);
    let clamp = perhaps(&["min2", "max2", "min2max3", "min0", "max5"]);
    (select(counts), select(sides), reroll, explode, clamp, selection(), 0..5)
        .prop_map(|(count, sides, reroll, explode, clamp, selection, order)| match order {
            0 => format!("{count}d{sides}{reroll}{selection}{clamp}{explode}"),
            _ => format!("{count}d{sides}{reroll}{explode}{clamp}{selection}"),
        })
        .boxed()
}

/// Arithmetic, functions and groups over `pools`, perhaps with a test.
pub fn over(pools: BoxedStrategy<String>) -> impl Strategy<Value = String> {
    let mixed = (select(&["2d2+1d3", "1d4+2d3", "1dF+1d2+1d{0,2}", "3d3"][..]), selection())
        .prop_map(|(dice, selection)| format!("{{{dice}}}{selection}"));
    let leaf = prop_oneof![6 => pools, 2 => (-2..6_i64).prop_map(|n| n.to_string()), 1 => mixed];
    let comparison = || select(&[">=", "<=", ">", "<", "=", "<>"][..]);
    let value = leaf.prop_recursive(2, 4, 2, move |inner| {
        let two = || (inner.clone(), inner.clone());
        let operator = select(&["+", "+", "-", "*", "/", "%"][..]);
        let function = select(&["abs(", "-(", "ceil(", "round(", "floor(", "1.5*("][..]);
        prop_oneof![
            4 => (two(), operator).prop_map(|((a, b), operator)| format!("({a}){operator}({b})")),
            1 => (two(), comparison()).prop_map(|((a, b), sign)| format!("({a} {sign} {b})")),
            1 => (two(), select(&["min", "max"][..])).prop_map(|((a, b), f)| format!("{f}({a},{b})")),
            2 => (inner.clone(), function, perhaps(&["/2", "/-3"]))
                .prop_map(|(a, function, divisor)| format!("{function}({a}){divisor})")),
            1 => (two(), inner.clone()).prop_map(|((a, b), test)| format!("if({test} > 1,{a},{b})")),
            2 => (two(), perhaps(&[",2", ",1d2"]), selection())
                .prop_map(|((a, b), more, selection)| format!("{{{a},{b}{more}}}{selection}")),
            1 => inner.clone().prop_map(|a| format!("({a})[fire]")),
        ]
    });
    let test = (comparison(), select(&["0", "2", "3", "5", "-1", "1d3", "1d2+1"][..]));
    (value, proptest::option::weighted(0.3, test)).prop_map(|(value, test)| match test {
        Some((sign, target)) => format!("{value} {sign} {target}"),
        None => value,
    })
}

/// One roll that uses any part of the language, with dice few enough to try every draw.
pub fn expression() -> impl Strategy<Value = String> {
    let counts = &["", "1", "2", "2", "3", "3", "4", "0", "(1d2)", "(1d3-1)"];
    let sides = &["2", "3", "3", "4", "4", "1", "F", "{1,1,3}", "{-2,0,5}", "(1d2+1)"];
    over(pool(counts, sides))
}

/// The cells of each row of a table in `tests/cases`, with `\uXXXX` decoded.
pub fn rows(table: &str) -> Vec<Vec<String>> {
    let decode = |cell: &str| {
        let mut pieces = cell.split("\\u");
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |text, piece| {
            let code = u32::from_str_radix(&piece[..4], 16).unwrap();
            format!("{text}{}{}", char::from_u32(code).unwrap(), &piece[4..])
        })
    };
    let lines = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rows: Vec<Vec<_>> = lines.map(|line| line.split('\t').map(decode).collect()).collect();
    assert!(!rows.is_empty());
    rows
}
