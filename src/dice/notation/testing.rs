//! Notation for tests: generated, or from the case tables. Generated text may break a rule.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

const SIGNS: &[&str] = &[">=", "<=", ">", "<", "=", "<>"];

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
    let comparison = || select(SIGNS);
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

/// A pool over `dice`, under any functions. Its `number`s stand for counts and bounds.
fn pool_of(dice: BoxedStrategy<String>, number: BoxedStrategy<String>) -> BoxedStrategy<String> {
    let pools = dice.prop_recursive(2, 3, 2, move |inner| {
        let (one, two) = (|| inner.clone(), || (inner.clone(), inner.clone()));
        let body = select(&["x/2", "4-x", "x*x", "(x > 1)", "x+d2", "if(x = 2, d2, 0)", "abs(x-2)"][..]);
        prop_oneof![
            2 => two().prop_map(|(p, q)| format!("{p}+{q}")),
            3 => (select(&["highest", "lowest", "matched"][..]), one(), number.clone())
                .prop_map(|(f, p, n)| format!("{f}({p}, {n})")),
            2 => (one(), select(SIGNS), number.clone()).prop_map(|(p, sign, n)| format!("only({p}, {sign}{n})")),
            2 => one().prop_map(|p| format!("sets({p})")),
            2 => (one(), body).prop_map(|(p, body)| format!("each({p}, x: {body})")),
            3 => (select(&["cancel", "versus"][..]), two()).prop_map(|(f, (p, q))| format!("{f}({p}, {q})")),
        ]
    });
    pools.boxed()
}

/// A number that reads `pools` and `numbers`.
fn reading(pools: BoxedStrategy<String>, numbers: BoxedStrategy<String>) -> BoxedStrategy<String> {
    let functions = select(&["sum", "run", "count", "highest", "lowest", ""][..]);
    let leaf = prop_oneof![
        4 => (functions, pools.clone()).prop_map(|(f, p)| format!("{f}({p})")),
        3 => (pools, select(SIGNS), numbers.clone()).prop_map(|(p, sign, n)| format!("count({p}, {sign}{n})")),
        2 => numbers,
    ];
    let values = leaf.prop_recursive(2, 4, 2, |inner| {
        let operator = select(&["+", "+", "-", "*", " and ", " or not ", " >= ", " = ", " < "][..]);
        prop_oneof![
            6 => (inner.clone(), operator, inner.clone()).prop_map(|(a, sign, b)| format!("(({a}){sign}({b}))")),
            2 => (inner.clone(), select(SIGNS), 0..4).prop_map(|(a, sign, n)| format!("({a} {sign} {n})")),
            1 => [inner.clone(), inner.clone(), inner.clone()].prop_map(|[a, b, c]| format!("if({a} > 1, {b}, {c})")),
            1 => [inner.clone(), inner.clone()].prop_map(|[a, b]| format!("pick(1+({a} > 1), {b}, 7)")),
            1 => inner.prop_map(|a| format!("(let z = {a}, z*z - z)")),
        ]
    });
    values.boxed()
}

/// A rule that uses any part of the rules language, with dice few enough to try every draw.
pub fn rule() -> impl Strategy<Value = String> {
    let among = |texts: &'static [&'static str]| select(texts).prop_map(String::from).boxed();
    let first = among(&[
        "2d3",
        "3d3",
        "4d2",
        "2d4",
        "d2+d3+d4",
        "3d3dl1",
        "2d{1,1,3}",
        "2dF",
        "(a)d3",
        "2d(a+1)",
        "3d3kh(a)",
        "2d3ro1",
        "2d3!o",
        "1d4!",
        "2d4!!kh1",
        "2d4kl1!p",
        "{d2, d3+1, a}",
        "repeat(2, d2+d2)",
        "repeat(a, (let y = d2, y+y*a))",
        "(d4+1)!>=5",
        "crit(1d3)",
    ]);
    let dice = among(&["p", "p", "p", "p", "q", "q", "q", "d2", "2d2", "{a, 2}"]);
    let counts = || among(&["1", "2", "2", "0", "a", "a", "3", "d2", "count(q, 1)"]);
    let value = reading(pool_of(dice, counts()), counts());
    let settled = || among(&["1", "2", "a", "b"]);
    let condition = || reading(among(&["p", "q", "sets(p)", "p+q"]), settled());
    let second =
        prop_oneof![pool_of(among(&["p", "2d2", "d3"]), among(&["1", "2", "a"])), among(&["2d2"])];
    let ending = prop_oneof![
        3 => value.clone(),
        2 => (value.clone(), select(SIGNS), condition()).prop_map(|(a, sign, b)| format!("{a} {sign} {b}")),
        2 => [condition(), condition(), condition()].prop_map(|[a, b, c]| {
            format!("when {a} > 2: high, when {b}: \"odd, that\", else: high, remark {c} = 1: one")
        }),
        1 => Just("let w = (a)d{-, hit, hit+boon}+d{boon, miss}, count(w, hit) > count(w, boon) - b".to_owned()),
    ];
    (among(&["d2", "d2", "d3", "2"]), first, second, value, ending).prop_map(
        |(a, p, q, b, ending)| {
            format!("let a = {a}, let p = {p}, let q = {q}, show b = {b}, {ending}")
        },
    )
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
