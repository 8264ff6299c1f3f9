//! `oddsmith-peers TOOL ROLL [--warm]` solves one roll with Oddsmith or xdy, from its text, and
//! prints the seconds that took and the chance of its test, or else its mean. With `--warm` the time is the
//! median of repeated calls, since neither tool remembers anything from one to the next.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// How long a warm run goes on calling.
const PATIENCE: Duration = Duration::from_millis(50);

fn main() -> Outcome<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (tool, roll, patience) = match &arguments[..] {
        [tool, roll] => (tool, roll, Duration::ZERO),
        [tool, roll, flag] if flag == "--warm" => (tool, roll, PATIENCE),
        _ => return Err("usage: oddsmith-peers oddsmith|xdy ROLL [--warm]".into()),
    };
    let (time, mean) = match tool.as_str() {
        "oddsmith" => {
            let (time, odds) = time(|| oddsmith(roll), patience)?;
            (time, odds.odds().chance().map_or(odds.odds().mean(), |chance| chance.probability()))
        }
        "xdy" => {
            let (time, odds) = time(|| xdy(roll), patience)?;
            (time, odds.to_f64().iter().map(|(&total, chance)| f64::from(total) * chance).sum())
        }
        _ => return Err(format!("{tool} is neither oddsmith nor xdy").into()),
    };
    println!("{} {mean}", time.as_secs_f64());
    Ok(())
}

fn oddsmith(roll: &str) -> Outcome<oddsmith::Analysis> {
    let odds = oddsmith::parse(roll)?.odds()?.pop();
    Ok(odds.filter(|odds| odds.method() == oddsmith::Method::Exact).ok_or("not exact")?)
}

fn xdy(roll: &str) -> Outcome<xdy::Distribution> {
    let function = xdy::compile(roll).map_err(|error| error.to_string())?;
    let evaluator = xdy::Evaluator::new(function);
    let plan = evaluator.plan_distribution([]).map_err(|error| error.to_string())?;
    Ok(plan.build(xdy::Budget::UNLIMITED, &xdy::Unobserved).map_err(|error| error.to_string())?)
}

/// The median time of as many calls as `patience` allows, at least one, and the last result.
fn time<T>(solve: impl Fn() -> Outcome<T>, patience: Duration) -> Outcome<(Duration, T)> {
    let (mut times, first) = (Vec::new(), Instant::now());
    loop {
        let start = Instant::now();
        let odds = black_box(solve())?;
        times.push(start.elapsed());
        if first.elapsed() >= patience {
            times.sort_unstable();
            return Ok((times[(times.len() - 1) / 2], odds));
        }
    }
}
