//! The costliest known inputs, timed beside the budgets of `src/dice/cost.rs`.
//!
//! `cargo bench --bench cost` runs every part, and a name such as `-- reading` runs one. A time
//! over its promise fails the run: the price of some step is then too low.

mod parts;

use std::process::{Command, Output};
use std::time::{Duration, Instant};

const COSTLY: &str = include_str!("../tests/cases/costly.tsv");
const HARD: &str = include_str!("hard.txt");

/// Each input with its time.
type Times = Vec<(String, Duration)>;

fn main() {
    let parts =
        [("reading", reading as fn() -> Times, 20), ("odds", odds, 1500), ("trials", trials, 3000)];
    let mut overruns = 0;
    for (name, part, promise) in parts {
        if parts::is_chosen(name) {
            println!("{name}, promised within {promise} ms:");
            for (input, time) in part() {
                overruns += usize::from(time > Duration::from_millis(promise));
                println!("  {:8.1} ms  {input:.90}", time.as_secs_f64() * 1e3);
            }
        }
    }
    assert_eq!(overruns, 0, "inputs overran their promise");
}

/// The library's `parse`, on inputs that each strain one step of it.
fn reading() -> Times {
    let questions = ";4d6r1;3d6e6;2d6>=5;1d10x10;4d6 d1;1d6 1d8";
    let nested = |inner: String| format!("{}{inner}{}", "{".repeat(28), ",0}>1".repeat(28));
    let built = [
        format!("(d4096{})d2", "+0".repeat(245)),
        format!("(d4096{})d2", "*37%4099".repeat(61)),
        format!("(d4096{})d2", "*-1".repeat(162)),
        format!("{}1", "1/(d64*d64%9-4)+".repeat(31)),
        format!("{}1", "(16d256)d2+".repeat(45)),
        format!("(d4096{})d2", (1..90).map(|face| format!("rr{face}")).collect::<String>()),
        nested(format!("{}1", "d2+".repeat(90))) + questions,
        format!("{}1{questions}+1/0", "1+".repeat(1970)),
        format!("{}1", "d6+".repeat(1333)),
        format!("{}1", "coc60b1+".repeat(499)),
        format!("let n = d30, {}1", "9d6ro(n)kh(n)+".repeat(280)),
        format!("let a = d6, {}1", "highest({a,d6},a)+".repeat(220)),
        format!("{}a0", (0..330).map(|n| format!("let a{n}=d6,")).collect::<String>()),
        format!(
            "9d{{{}-}}",
            (0..480).map(|n| format!("s{}+s{},", n % 100, n * 7 % 100)).collect::<String>()
        ),
        format!("d20{}", " or d6".repeat(660)),
        format!("d6>1 and {}", "(".repeat(3900)),
        format!("{}1{questions}+1/0", "d2+".repeat(145)),
        format!("d{{{}2}}{}!{questions}+1/0", "1,".repeat(110), "ro1".repeat(70)),
    ];
    let inputs = costly("roll").map(|row| row[1].to_owned()).chain(built);
    inputs.map(|input| median(&input, || drop(oddsmith::parse(&input)))).collect()
}

/// The whole `odds` command, with its chart.
fn odds() -> Times {
    let inputs = costly("odds").map(|row| row[1]).chain(HARD.lines());
    inputs
        .map(|input| median(input, || assert!(charted(&["odds", input]).status.success())))
        .collect()
}

/// The whole `simulate` command, with as many trials as it allows.
fn trials() -> Times {
    let built = [
        "100d6".into(),
        "100d6t5".into(),
        "100d6ro1!kh50".into(),
        "10000d1000kh5000".into(),
        "{50d6+50d8}km50".into(),
        "sr100".into(),
        "vtm30h5".into(),
        "fate+1".into(),
        "30cod8r".into(),
        "let p = 100d100, highest(sets(p)) + run(p) + versus(p, p)".into(),
        "repeat(60, (let h = d6, if(h >= 3, (h)d3, 0)))".into(),
        "each(100d6, x: x*x+x)".into(),
        format!(
            "let a = d1000, {}a",
            (0..100).map(|n| format!("show s{n} = a+{n},")).collect::<String>()
        ),
        "100d{-,a,b,c,a+b}".into(),
        ["1d1000000"; 10].join(";"),
        format!("{}1", "d2+".repeat(160)),
        format!("{}1", "d2[a]+".repeat(80)),
        format!("{{{}1}}kh2", "1,d2,".repeat(98)),
        format!("pbta{}", "+1".repeat(240)),
        format!("100d1000{}", (1..90).map(|face| format!("ro{face}")).collect::<String>()),
    ];
    let time = |input: String| {
        let run = |trials: &str| charted(&["simulate", &input, "--trials", trials]);
        let refusal = String::from_utf8(run("1000000").stderr).unwrap();
        let most = refusal.split_once("at most ").and_then(|(_, rest)| rest.split(' ').next());
        let most = most.unwrap_or("1000000");
        median(&format!("{most} of {input}"), || assert!(run(most).status.success(), "{input}"))
    };
    costly("simulate").map(|row| row[1].to_owned()).chain(built).map(time).collect()
}

fn costly(command: &str) -> impl Iterator<Item = Vec<&'static str>> {
    let rows = COSTLY.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    rows.filter(move |row| row[0] == command)
}

fn charted(arguments: &[&str]) -> Output {
    let chart = tempfile::Builder::new().suffix(".png").tempfile().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    command.args(arguments).arg("--chart").arg(chart.path()).output().unwrap()
}

fn median(name: &str, work: impl Fn()) -> (String, Duration) {
    let mut times = [(); 3].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort_unstable();
    (name.to_owned(), times[1])
}
