//! The wording of `/simulate`: what came up, beside what was expected.

use super::number::{count, decimal, percent, thousands};
use super::odds::words;
use super::odds::{masses, name, outcome_bars, picture, symbols};
use super::phrases::DOT;
use super::{clean, roll};
use crate::bot::chart::{Chart, Plot};
use crate::bot::reply::{Audience, Block, File, Reply, Text};
use crate::dice::analysis::{Run, Simulation, Trial};

/// The most trials, and the most characters of them, that are listed in the message itself.
const SHOWN_TRIALS: usize = 20;
const SHOWN_CHARACTERS: usize = 500;

/// A message holds ten files, and the list of trials is one of them.
const CHARTS: usize = 9;

/// The figures of `simulation`, and its trials if these are few. Charts and any longer list of
/// trials are attached.
pub fn reply(simulation: &Simulation) -> Reply {
    let runs = &simulation.runs;
    let list = trials(simulation);
    let short = runs.iter().map(|run| run.first.len()).sum::<usize>() <= SHOWN_TRIALS
        && runs.len() == 1
        && list.len() <= SHOWN_CHARACTERS;
    let mut reply = figures(simulation);
    if short {
        let lines = runs.iter().flat_map(first_trials);
        reply = lines.fold(reply, Reply::line);
    } else {
        reply = reply.file(File { name: "trials.txt".into(), alt: None, bytes: list.into() });
    }
    for (run, number) in runs.iter().zip(1..=CHARTS) {
        let name =
            if runs.len() == 1 { "simulation".into() } else { format!("simulation-{number}") };
        reply = reply.file(picture(&chart(run), &name));
    }
    if runs.len() > CHARTS {
        reply = reply.footer(format!("Only the first {CHARTS} rolls have a chart."));
    }
    small_print(reply, simulation).footer("A simulation: these rolls are not in the log.")
}

/// `simulation` for a terminal: its trials if it has them all, its figures, and charts as text.
pub fn in_text(simulation: &Simulation) -> Reply {
    let runs = || simulation.runs.iter();
    let listed = runs().all(|run| run.first.len() == run.trials as usize);
    let charts = runs().map(|run| Block::Fixed(format!("\n{}", chart(run).bars())));
    let mut reply = charts.fold(small_print(figures(simulation), simulation), Reply::block);
    if listed {
        reply.blocks.splice(..0, [Block::Fixed(trials(simulation)), Block::Line(Text::new())]);
    }
    reply
}

/// The sum and average of each roll's trials, beside what was expected.
fn figures(Simulation { script, runs }: &Simulation) -> Reply {
    runs.iter().fold(words::opening(Audience::Everyone, script), |reply, run| {
        let name = words::part_name(&run.roll.part, runs.len());
        let name = name.plain(format!("{DOT}{}", count(run.trials, "trial")));
        let reply = if runs.len() == 1 { words::titled(reply, name) } else { reply.line(name) };
        let analysis = &run.roll.analysis;
        let expected = words::figure(analysis.odds().mean(), analysis.known().mean);
        let average = Text::from("Average ").strong(decimal(run.average()));
        let average = average.plain(format!(" (expected {expected}){DOT}grand total "));
        let average = average.strong(thousands(run.grand_total()));
        let reply =
            reply.lines(run.roll.part.formula.plan().has_telling_total().then_some(average));

        let tested = run.counts.passes.zip(analysis.odds().chance());
        let tested = tested.map(|(passes, chance)| ("success", passes, chance));
        let named = run
            .outcomes()
            .chain(run.remarks())
            .filter(|it| runs.len() <= 3 && !it.2.is_impossible());
        tested.into_iter().chain(named).fold(reply, |reply, (name, seen, chance)| {
            let share = percent(seen as f64 / f64::from(run.trials));
            let expected = words::chance(chance, analysis.method());
            let seen = Text::new().strong(thousands(seen));
            reply.line(seen.plain(format!(" × {name}: {share} (expected {expected})")))
        })
    })
}

/// Adds whatever qualifies the figures.
fn small_print(reply: Reply, Simulation { script, runs }: &Simulation) -> Reply {
    let trials = runs.iter().filter_map(|run| run.roll.analysis.method().trials()).min();
    let estimated = trials.map(|trials| {
        let trials = thousands(trials);
        format!(
            "The exact odds are too large to compute, so {trials} other trials say what to expect."
        )
    });
    let small_print = [words::games(script), estimated, words::repeats(script)];
    small_print.into_iter().flatten().fold(roll::notes(reply, script), Reply::footer)
}

/// Observed against expected frequencies: of a game's outcomes, or else of the totals.
pub fn chart(run: &Run) -> Chart {
    let analysis = &run.roll.analysis;
    let mut name = name(&run.roll);
    let observed = |counts: &[(i64, u64)], chances| {
        let counts = counts.iter().map(|&(total, count)| (total, count as f64)).collect();
        Plot::Observed { counts, chances, noun: "total" }
    };
    let plot = if let (Some((symbol, chances)), Some(counts)) =
        (symbols(&run.roll).next(), run.counts.shown.first())
    {
        name = format!("{symbol} in {name}");
        observed(counts, chances)
    } else if !analysis.has_outcomes() {
        observed(&run.counts.totals, masses(analysis))
    } else {
        let outcomes: Vec<_> = run.outcomes().collect();
        let row = |(name, positions): (String, Vec<usize>)| {
            let each = || positions.iter().map(|&position| outcomes[position]);
            (name, each().map(|it| it.1).sum(), each().map(|it| it.2.probability()).sum())
        };
        Plot::ObservedOutcomes(outcome_bars(analysis).into_iter().map(row).collect())
    };
    Chart {
        title: format!("{} of {name}", count(run.trials, "trial")),
        plot,
        note: analysis.method().trials().map(|_| "What is expected was itself simulated.".into()),
    }
}

/// The first trials of each roll as plain text, one to a line.
fn trials(simulation: &Simulation) -> String {
    let list = |run: &Run| {
        let heading = match run.first.len() {
            listed if listed == run.trials as usize => {
                format!("Trials of {}", run.roll.part.formula)
            }
            listed => format!("The first {listed} trials of {}", run.roll.part.formula),
        };
        let lines = first_trials(run).map(|trial| roll::flattened(&Block::Line(trial)));
        [heading].into_iter().chain(lines).map(|line| clean::one_line(&line) + "\n").collect()
    };
    simulation.runs.iter().map(list).collect::<Vec<String>>().join("\n")
}

/// A line for each of the first trials of `run`.
fn first_trials(run: &Run) -> impl Iterator<Item = Text> {
    let plan = run.roll.part.formula.plan();
    run.first.iter().zip(1..).map(move |(Trial { sample, rolled }, number)| {
        let outcome = sample.outcome.map(|position| &*plan.outcome_names()[position]);
        let total = plan.has_telling_total().then(|| Text::new().strong(thousands(sample.total)));
        let word =
            outcome.or(sample.success.map(roll::test_word)).map(|word| Text::new().quoted(word));
        let result =
            Some(Text::join(total.into_iter().chain(word), " ")).filter(|text| !text.is_empty());
        Text::from(format!("#{number}  "))
            .then(Text::join(result.into_iter().chain(rolled.as_ref().map(roll::dice)), DOT))
    })
}
