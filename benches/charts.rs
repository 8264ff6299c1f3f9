//! What drawing and encoding a chart costs: each command is timed with and without `--chart`.
//!
//! Every run is a new process, so the figure includes loading the font and writing the file.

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

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("chart.png");
    println!("{:>9} {:>6}  command", "chart, ms", "kB");
    for arguments in CHARTS {
        let difference =
            |_| Ok(milliseconds(arguments, Some(&file))? - milliseconds(arguments, None)?);
        let mut costs = (0..RUNS).map(difference).collect::<io::Result<Vec<f64>>>()?;
        costs.sort_by(f64::total_cmp);
        let size = file.metadata()?.len() / 1000;
        println!("{:>9.1} {size:>6}  {}", costs[RUNS / 2], arguments.join(" "));
    }
    Ok(())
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
