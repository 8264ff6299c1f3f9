//! The wording of `/simulate`: what came up, beside what was expected.

use super::number::{count, decimal, percent, thousands};
use super::odds::words;
use super::odds::{masses, picture};
use super::phrases::DOT;
use super::{clean, roll};
use crate::bot::chart::{Chart, Plot};
use crate::bot::reply::{Audience, Block, File, Reply, Text};
use crate::dice::analysis::{Run, Simulation, Trial};
use crate::dice::games::Outcome;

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
        let lines = runs.iter().flat_map(|run| run.first.iter().zip(1..).map(trial));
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
        let reply = if runs.len() == 1 { reply.headline(name) } else { reply.line(name) };
        let analysis = &run.roll.analysis;
        let expected = words::figure(analysis.odds().mean(), analysis.known().mean);
        let average = Text::from("Average ").strong(decimal(run.average()));
        let average = average.plain(format!(" (expected {expected}){DOT}grand total "));
        let reply = reply.line(average.strong(thousands(run.grand_total())));

        let tested = run.counts.passes.zip(analysis.odds().chance());
        let tested = tested.map(|(passes, chance)| ("success", passes, chance));
        let named =
            analysis.outcomes().iter().filter(|it| runs.len() <= 3 && !it.chance.is_impossible());
        let named = named.map(|Outcome { name, chance }| (*name, run.counts.outcome(name), chance));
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
    let plot = if analysis.outcomes().is_empty() {
        let counts =
            run.counts.totals.iter().map(|&(total, count)| (total, count as f64)).collect();
        Plot::Observed { counts, chances: masses(analysis), noun: "total" }
    } else {
        let row = |&Outcome { name, chance }: &Outcome| {
            (name.to_owned(), run.counts.outcome(name), chance.probability())
        };
        Plot::ObservedOutcomes(analysis.outcomes().iter().map(row).collect())
    };
    let name = clean::without_tags(run.roll.part.formula.as_str());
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
        let lines = run
            .first
            .iter()
            .zip(1..)
            .map(|numbered| roll::flattened(&Block::Line(trial(numbered))));
        [heading].into_iter().chain(lines).map(|line| clean::one_line(&line) + "\n").collect()
    };
    simulation.runs.iter().map(list).collect::<Vec<String>>().join("\n")
}

fn trial((Trial { sample, rolled }, number): (&Trial, usize)) -> Text {
    let tested = sample.success.map(roll::test_word);
    let result = sample.outcome.or(tested).map_or(String::new(), |word| format!(" {word}"));
    let line = Text::from(format!("#{number}  ")).strong(thousands(sample.total)).plain(result);
    match rolled {
        Some(rolled) => line.plain(DOT).then(roll::dice(rolled)),
        None => line,
    }
}
