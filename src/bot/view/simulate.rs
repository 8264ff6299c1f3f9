//! The wording of `/simulate`: what came up, beside what was expected.

use super::game_terms::test_word;
use super::odds::words;
use super::odds::{masses, name, outcome_bars, picture, symbols};
use super::phrases::DOT;
use super::roll;
use crate::bot::chart::{Chart, Plot};
use crate::bot::language::Language;
use crate::bot::reply::{Audience, Block, File, Reply};
use crate::bot::text::{Text, decimal, numeral, percent, say, strong};
use crate::dice::analysis::{Run, Simulation, Trial};

/// The most trials, and the most characters of them, that are listed in the message itself.
const SHOWN_TRIALS: usize = 20;
const SHOWN_CHARACTERS: usize = 500;

/// A message holds ten files, and the list of trials is one of them.
const CHARTS: usize = 9;

/// The figures of `simulation`, and its trials if these are few. Charts and any longer list of
/// trials are attached.
pub fn reply(simulation: &Simulation, language: Language) -> Reply {
    let runs = &simulation.runs;
    let list = trials(simulation, language);
    let short = runs.iter().map(|run| run.first.len()).sum::<usize>() <= SHOWN_TRIALS
        && runs.len() == 1
        && list.chars().count() <= SHOWN_CHARACTERS;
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
        reply = reply.file(picture(&chart(run), &name, language));
    }
    if runs.len() > CHARTS {
        reply = reply.footer(say!("simulation-few-charts", count = CHARTS));
    }
    small_print(reply, simulation).footer(say!("simulation-not-logged"))
}

/// `simulation` for a terminal: its trials if it has them all, its figures, and charts as text.
pub fn in_text(simulation: &Simulation) -> Reply {
    let runs = || simulation.runs.iter();
    let listed = runs().all(|run| run.first.len() == run.trials as usize);
    let charts = runs().map(|run| Block::Fixed(format!("\n{}", chart(run).bars())));
    let mut reply = charts.fold(small_print(figures(simulation), simulation), Reply::block);
    if listed {
        reply.blocks.splice(
            ..0,
            [Block::Fixed(trials(simulation, Language::english())), Block::Line(Text::new())],
        );
    }
    reply
}

/// The sum and average of each roll's trials, beside what was expected.
fn figures(Simulation { script, runs }: &Simulation) -> Reply {
    runs.iter().fold(words::opening(Audience::Everyone, script), |reply, run| {
        let name = words::part_name(&run.roll.part, runs.len());
        let name = name.then(DOT).then(say!("simulation-trials", count = run.trials));
        let reply = if runs.len() == 1 { words::titled(reply, name) } else { reply.line(name) };
        let analysis = &run.roll.analysis;
        let expected = words::figure(analysis.odds().mean(), analysis.known().mean);
        let average = say!(
            "simulation-average",
            average = decimal(run.average()),
            sum = numeral(run.grand_total()),
            expected
        );
        let reply =
            reply.lines(run.roll.part.formula.plan().has_telling_total().then_some(average));

        let tested = run.counts.passes.zip(analysis.odds().chance());
        let tested = tested.map(|(passes, chance)| (test_word(true), passes, chance));
        let named = run
            .outcomes()
            .chain(run.remarks())
            .filter(|it| runs.len() <= 3 && !it.2.is_impossible());
        let named =
            named.map(|(name, seen, chance)| (words::outcome(name, &run.roll.part), seen, chance));
        tested.into_iter().chain(named).fold(reply, |reply, (name, seen, chance)| {
            let share = percent(seen as f64 / f64::from(run.trials));
            let expected = words::chance(chance, analysis.method());
            reply.line(say!("simulation-outcome", seen, name, share, expected))
        })
    })
}

/// Adds whatever qualifies the figures.
fn small_print(reply: Reply, Simulation { script, runs }: &Simulation) -> Reply {
    let trials = runs.iter().filter_map(|run| run.roll.analysis.method().trials()).min();
    let estimated = trials.map(|trials| say!("simulation-estimated", trials));
    let small_print = [words::games(script), estimated, words::repeats(script)];
    small_print.into_iter().flatten().fold(roll::notes(reply, script), Reply::footer)
}

/// Observed against expected frequencies: of a game's outcomes, or else of the totals.
pub fn chart(run: &Run) -> Chart {
    let analysis = &run.roll.analysis;
    let mut name = name(&run.roll);
    let observed = |counts: &[(i64, u64)], chances| {
        let counts = counts.iter().map(|&(total, count)| (total, count as f64)).collect();
        Plot::Observed { counts, chances }
    };
    let plot = if let (Some((symbol, chances)), Some(counts)) =
        (symbols(&run.roll).next(), run.counts.shown.first())
    {
        name = say!("simulation-symbol", symbol, name);
        observed(counts, chances)
    } else if !analysis.has_outcomes() {
        observed(&run.counts.totals, masses(analysis))
    } else {
        let outcomes: Vec<_> = run.outcomes().collect();
        let row = |(name, positions): (Text, Vec<usize>)| {
            let each = || positions.iter().map(|&position| outcomes[position]);
            (name, each().map(|it| it.1).sum(), each().map(|it| it.2.probability()).sum())
        };
        Plot::ObservedOutcomes(outcome_bars(&run.roll).into_iter().map(row).collect())
    };
    Chart {
        title: say!("simulation-title", count = run.trials, name),
        plot,
        notes: analysis.method().trials().iter().map(|_| say!("simulation-twice")).collect(),
    }
}

/// The first trials of each roll as plain text, one to a line.
fn trials(simulation: &Simulation, language: Language) -> String {
    let list = |run: &Run| {
        let dice = run.roll.part.formula.to_string();
        let heading = match run.first.len() {
            count if count == run.trials as usize => say!("simulation-all", dice),
            count => say!("simulation-first", count, dice),
        };
        let lines = [heading].into_iter().chain(first_trials(run));
        lines.map(|line| Block::Line(line).flattened(language) + "\n").collect()
    };
    simulation.runs.iter().map(list).collect::<Vec<String>>().join("\n")
}

/// A line for each of the first trials of `run`.
fn first_trials(run: &Run) -> impl Iterator<Item = Text> {
    let plan = run.roll.part.formula.plan();
    run.first.iter().zip(1..).map(move |(Trial { sample, rolled }, number)| {
        let outcome =
            sample.outcome.map(|at| words::outcome(&plan.outcome_names()[at], &run.roll.part));
        let total = plan.has_telling_total().then(|| strong(numeral(sample.total)));
        let word = outcome.or(sample.success.map(test_word));
        let result = Text::join(total.into_iter().chain(word), " ").if_any();
        Text::from(format!("#{number}"))
            .then("  ")
            .then(Text::join(result.into_iter().chain(rolled.as_ref().map(roll::dice)), DOT))
    })
}
