//! `odds`, `stats` and `simulate`. They start no runtime and open no database.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::roll::{self, Expression};
use super::{Context, Failure, Format, Refusal, progress};
use crate::bot::app;
use crate::bot::language::Language;
use crate::bot::reply::{Audience, Block};

use crate::bot::view::odds::range::{self, RangeView};
use crate::bot::view::{self, odds::table, roll::noted};
use crate::dice::analysis::{
    Amount, BadAmount, Cache, RangeReport, Report, Simulation, Statistics, Stats, Trials,
};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::Dialect;
use crate::dice::script::{Asked, Purpose, Script, ScriptRange};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show the exact odds of a roll, compare several, or follow a range such as 10..20
    Odds(OddsArguments),
    /// Show the mean and variance of a roll as exact fractions
    Stats(StatsArguments),
    /// Roll many times, and compare the results with the odds
    Simulate(SimulateArguments),
}

// Amounts arrive as text, so that a bad one is refused in the same words everywhere.

#[derive(clap::Args)]
pub struct OddsArguments {
    #[command(flatten)]
    expression: Expression,
    /// List every total, with the chances of exactly, at least and at most that
    #[arg(long)]
    table: bool,
    /// Also show the chance of at least one success in this many tries
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    tries: Option<String>,
    /// Save the chart as a picture
    #[arg(long, value_name = "FILE.png")]
    chart: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct StatsArguments {
    /// Dice notation, such as '2d6+3'
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    expression: Option<String>,
    /// Read it as another tool does: standard, roll20, foundry, avrae or dicemaiden
    #[arg(long, value_name = "NAME", default_value_t)]
    dialect: Dialect,
    /// Use the macros in this file, such as /macro export gives
    #[arg(long, value_name = "FILE")]
    macros: Option<PathBuf>,
    /// Sides of each die, in place of an expression
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    sides: Option<String>,
    /// How many such dice are added
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rolls: Option<String>,
}

#[derive(clap::Args)]
pub struct SimulateArguments {
    #[command(flatten)]
    expression: Expression,
    /// How many times to roll [default: 100]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    trials: Option<String>,
    /// Get the same results every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the chart as a picture (of the first roll, if there are several)
    #[arg(long, value_name = "FILE.png")]
    chart: Option<PathBuf>,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Odds(arguments) => odds(context, arguments),
            Self::Stats(arguments) => stats(context, arguments),
            Self::Simulate(arguments) => simulate(context, arguments),
        }
    }
}

fn odds(context: &Context, arguments: OddsArguments) -> Result<(), Failure> {
    let allowance = Allowance::of(Cost::READING);
    let expression = &arguments.expression;
    let asked = expression.read_with(Purpose::Odds, |it, text| it.read_asked(text, &allowance))?;
    let tries = amount("tries", arguments.tries.clone())?;
    let script = match asked {
        Asked::Script(script) => script,
        Asked::Range(range) => return odds_over(context, &arguments, range, tries),
    };
    if tries.is_some() && !Report::can_try(&script) {
        return Err(app::Error::from(view::odds::nothing_to_try()).into());
    }
    let report = report(script, &Cache::default())?;
    let chart = || view::odds::chart(&report, view::odds::default_chart_kind(&report), &[]);
    if let Some(path) = &arguments.chart {
        context.save(path, &chart().png(Language::english()))?;
    }
    context.print(&noted(report.json(tries, arguments.table), Some(&report.script)), || {
        let reply = view::odds::reply(&report, tries, Audience::Caller, Language::english());
        if arguments.table { reply } else { reply.block(paragraph(&chart().bars())) }
    })?;
    write_tables(context, &arguments, &[report])
}

fn odds_over(
    context: &Context,
    arguments: &OddsArguments,
    range: ScriptRange,
    tries: Option<Amount>,
) -> Result<(), Failure> {
    if tries.is_some() && !range::can_try(&range) {
        return Err(app::Error::from(range::nothing_to_try()).into());
    }
    let report = with_spinner(|| RangeReport::new(range, &Cache::default()))?;
    let view = RangeView::new(&report, None, tries);
    if let Some(path) = &arguments.chart {
        context.save(path, &view.chart().png(Language::english()))?;
    }
    let json = noted(report.json(tries, arguments.table), Some(&report.range.common()));
    context.print(&json, || view.reply(Audience::Caller, Language::english()))?;
    write_tables(context, arguments, &report.reports)
}

/// Lists every total of `reports`, if that was asked for.
fn write_tables(
    context: &Context,
    arguments: &OddsArguments,
    reports: &[Report],
) -> Result<(), Failure> {
    if arguments.table && context.format == Format::Text {
        let mut output = BufWriter::new(io::stdout().lock());
        table::write_all(&mut output, reports)?;
        output.flush()?;
    }
    Ok(())
}

fn stats(context: &Context, arguments: StatsArguments) -> Result<(), Failure> {
    let StatsArguments { expression, dialect, macros, sides, rolls } = arguments;
    match (expression, sides.is_some() || rolls.is_some()) {
        (Some(_), true) => Err(Failure::invalid(
            "Give either an expression, or `--sides` and `--rolls`, but not both.",
        )),
        (None, false) => Err(Failure::invalid(
            "Give an expression, such as `2d6+3`, or else both `--sides` and `--rolls`.",
        )),
        (None, true) => {
            let amount =
                |name, text: Option<String>| Amount::parse(name, &text.unwrap_or_default());
            let stats = Stats::of_dice(amount("sides", sides)?, amount("rolls", rolls)?);
            context.print(&noted(&stats, None), || view::stats::single(&stats))
        }
        (Some(text), false) => {
            let script = Expression { text, dialect, macros }.read(Purpose::Stats)?;
            let cache = Cache::default();
            let ready = Statistics::ready(&script, &cache);
            let statistics =
                ready.map_or_else(|| with_spinner(|| Statistics::new(&script, &cache)), Ok)?;
            context.print(&noted(&statistics, Some(&script)), || {
                view::stats::reply(&statistics, Language::english())
            })
        }
    }
}

fn simulate(context: &Context, arguments: SimulateArguments) -> Result<(), Failure> {
    let script = arguments.expression.read(Purpose::Simulate)?;
    let cache = Cache::default();
    let trials = Trials::new(amount("trials", arguments.trials)?, &script, &cache)?;
    let mut faces = roll::faces(arguments.seed)?;
    let report = report(script, &cache)?;
    let simulation = {
        let bar = progress::bar(trials.rolls(&report.script), "rolls");
        Simulation::run(report, trials, &mut faces, |rolls| bar.inc(rolls))?
    };
    if let (Some(path), Some(run)) = (&arguments.chart, simulation.runs.first()) {
        context.save(path, &view::simulate::chart(run).png(Language::english()))?;
    }
    context.print(&noted(&simulation, Some(&simulation.script)), || {
        view::simulate::in_text(&simulation)
    })
}

fn report(script: Script, cache: &Cache) -> Result<Report, Failure> {
    let ready = Report::ready(script.clone(), cache);
    Ok(ready.map_or_else(|| with_spinner(|| Report::new(script, cache)), Ok)?)
}

fn with_spinner<T>(work: impl FnOnce() -> T) -> T {
    let _progress = progress::spinner("{spinner} working out the odds");
    work()
}

fn paragraph(text: &str) -> Block {
    Block::Fixed(format!("\n{text}"))
}

fn amount(name: &'static str, text: Option<String>) -> Result<Option<Amount>, BadAmount> {
    text.map(|text| Amount::parse(name, &text)).transpose()
}

impl From<BadAmount> for Failure {
    fn from(error: BadAmount) -> Self {
        Refusal::new(error.code(), error).into()
    }
}
