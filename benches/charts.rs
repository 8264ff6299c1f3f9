//! What drawing and encoding a chart costs: each command is timed with and without `--chart`.
//!
//! Every run is a new process, so the figure includes loading the font and writing the file.
//! A range is also timed whole, from starting the process to its table and chart.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const RUNS: usize = 41;

const CHARTS: [&[&str]; 12] = [
    &["odds", "1d20"],
    &["odds", "2d6 >=10"],
    &["odds", "4d6dl1; 3d6"],
    &["odds", "10d6!"],
    &["odds", "1000d100"],
    &["odds", "1d100*1d100"],
    &["odds", "1d6-5"],
    &["odds", "0d6"],
    &["odds", "fitd3"],
    &["odds", "1d20;2d10;3d6;4d6dl1;5d4;2d20kh1;2d20kl1;1d6!;1d12+4;2d8"],
    &["odds", "1000d1000"],
    &["simulate", "3d6", "--seed", "1"],
];

/// Each has 20 values.
const RANGES: [&str; 8] = [
    "d20+7 vs 6..25",
    "(1..20)d6t5 >= 3",
    "fitd1..20",
    "vtm1..20h1 dc 4",
    "attack+7 vs 6..25 dmg 2d6+4; attack+2 vs 6..25 dmg 2d6+14",
    "repeat(4, attack+7 vs 6..25 dmg 2d6+4) >= 45",
    "genesys 1..20a2p3d",
    "wh 1..20 hit 3 wound 4 save 5 dmg d3",
];

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("chart.png");
    println!("{:>9} {:>6}  command", "chart, ms", "kB");
    for arguments in CHARTS {
        let difference =
            |_| Ok(milliseconds(arguments, Some(&file))? - milliseconds(arguments, None)?);
        let cost = median(difference)?;
        let size = file.metadata()?.len() / 1000;
        println!("{cost:>9.1} {size:>6}  {}", arguments.join(" "));
    }
    println!("\n{:>9}  range", "whole, ms");
    for range in RANGES {
        println!("{:>9.1}  {range}", median(|_| milliseconds(&["odds", range], Some(&file)))?);
    }
    Ok(())
}

fn median(run: impl Fn(usize) -> io::Result<f64>) -> io::Result<f64> {
    let mut times = (0..RUNS).map(run).collect::<io::Result<Vec<f64>>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[RUNS / 2])
}

fn milliseconds(arguments: &[&str], chart: Option<&Path>) -> io::Result<f64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    command.args(arguments).arg("--json").stdout(Stdio::null());
    if let Some(file) = chart {
        command.arg("--chart").arg(file);
    }
    let start = Instant::now();
    match command.status()? {
        status if status.success() => Ok(start.elapsed().as_secs_f64() * 1e3),
        status => Err(io::Error::other(format!("{arguments:?} ended with {status}"))),
    }
}
