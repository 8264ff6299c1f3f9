//! Exact odds from text: the rolls in `rolls.txt`, every game, large rules, and other sizes.

use divan::black_box;

fn main() {
    divan::main();
}

fn solve(roll: &str) -> Vec<oddsmith::Analysis> {
    let odds = oddsmith::parse(black_box(roll)).and_then(|script| script.odds());
    let odds = odds.unwrap_or_else(|error| panic!("{roll}: {error}"));
    assert_eq!(odds[0].method(), oddsmith::Method::Exact, "{roll}");
    odds
}

#[divan::bench(args = include_str!("rolls.txt").lines(), max_time = 1)]
fn table(roll: &str) -> Vec<oddsmith::Analysis> {
    solve(roll)
}

/// Every game, at the largest pool that a table uses.
#[divan::bench(args = include_str!("games.txt").lines(), max_time = 0.2)]
fn games(roll: &str) -> Vec<oddsmith::Analysis> {
    solve(roll)
}

fn hard_rules() -> impl Iterator<Item = &'static str> {
    let rows =
        include_str!("../tests/cases/hard.tsv").lines().filter(|line| !line.starts_with('#'));
    rows.filter_map(|row| row.split('\t').next())
}

#[divan::bench(args = hard_rules(), max_time = 1)]
fn rules(roll: &str) -> Vec<oddsmith::Analysis> {
    solve(roll)
}

/// Each roll is followed by the same with ten times the dice, and with ten times the sides.
const SIZES: [[&str; 3]; 7] = [
    ["100d100", "1000d100", "100d1000"],
    ["100d20kh50", "1000d20kh500", "100d200kh50"],
    ["100d100dl1", "1000d100dl1", "100d1000dl1"],
    ["20d6km10", "200d6km100", "20d60km10"],
    ["10d6!", "100d6!", "10d60!"],
    ["10d10!!kh5", "100d10!!kh50", "10d100!!kh5"],
    ["1d100*1d100", "10d100*10d100", "1d1000*1d1000"],
];

#[divan::bench(args = SIZES.into_iter().flatten(), max_time = 1)]
fn growth(roll: &str) -> Vec<oddsmith::Analysis> {
    solve(roll)
}
