//! Everything that must hold for any text at all. The fuzz target and the tests both run it.

use std::time::Duration;

use super::{
    Addition, Change, Formula, Landed, Purpose, Reader, RollId, Rolled, Script, parse_in, replay,
};
use crate::dice::cost::Cost;
use crate::dice::notation::{Dialect, Error, Keep, Limit, Macro};
use crate::dice::odds::{self, Budget};
use crate::dice::roll::ChaCha;

/// Is shown each step that has a budget: its name, the time that it may take, and the step itself,
/// which can be run any number of times.
pub type Clock<'a> = &'a dyn Fn(&str, Duration, &dyn Fn());

/// What each promise leaves for a slow machine: 20 ms for a reading that is budgeted at 10.
const MARGIN: f64 = 2.0;

/// Reads, rolls and solves the first line of `text`, and says whether it could be read. The next
/// two lines are the macros `aa` and `bb`.
///
/// # Panics
///
/// If a promise of the language is broken.
pub fn exercise(text: &str, clock: Clock<'_>) -> bool {
    let timed = |name, cost: Cost, step: &dyn Fn()| {
        clock(name, Duration::from_nanos((cost * MARGIN).as_nanos() as u64), step);
    };
    let mut lines = text.split('\n');
    let typed = lines.next().unwrap_or_default();
    let dialect = Dialect::ALL[text.len() % Dialect::ALL.len()];
    let saved = |(name, text): (&str, &str)| Macro::new(name, text, dialect);
    let macros: Vec<_> = ["aa", "bb"].into_iter().zip(lines).map(saved).collect();
    let reader = Reader { dialect, purpose: Purpose::Odds, macros: &macros };
    timed("reading", Cost::READING, &|| drop(reader.read(typed)));
    let script = match reader.read(typed) {
        Ok(script) => script,
        Err(error) => {
            explains_itself(&error, typed, &reader);
            return false;
        }
    };
    reads_back(&script);

    let roll = || script.roll(&mut ChaCha::from_seed(text.len() as u64));
    timed("rolling", Cost::ROLLING, &|| drop(roll()));
    let rolls = roll();
    assert!(rolls.as_ref().err().is_none_or(|error| error.code() == "too_large"));
    let mut rolls = rolls.iter().flatten();
    for part in &script.parts {
        let formula = &part.formula;
        timed("instant odds", Cost::INSTANT_ODDS, &|| drop(formula.solve(Budget::INSTANT)));
        let budget = Budget::BRIEF.split(Limit::Parts.max());
        let moments = || odds::moments(formula.plan(), budget);
        timed("closed forms", budget.cost() * 2.0, &|| drop(moments()));
        assert!(moments().variance.is_none_or(|variance| variance >= 0.into()), "`{formula}`");
        let roll = rolls.nth(part.repeats - 1);
        agrees(formula, roll);
        if let Some(roll) = roll.filter(|_| formula.before_pushing().plan() == formula.plan()) {
            let landed = Landed::new(formula, &roll.draws).expect("a roll replays");
            timed("a push offer", Cost::READING + Cost::INSTANT_ODDS, &|| {
                drop(landed.push_offer())
            });
            can_be_followed(&landed);
        }
    }
    true
}

/// Each follow-up that is not refused holds only dice that lay there, and replays from its text.
fn can_be_followed(landed: &Landed) {
    let one = Addition::of_one().expect("1 can be added");
    let changes = [
        Change::Reroll(vec![0]),
        Change::Advantage(Keep::Highest(1)),
        Change::Add(one),
        Change::Push,
    ];
    let parent = RollId { interaction: 1, position: 0 };
    for next in changes.iter().filter_map(|change| landed.follow(parent, change).ok()) {
        let text = next.to_string();
        let again = replay(&text).unwrap_or_else(|error| panic!("`{text}` was refused: {error}"));
        let formula = &again.parts[0].formula;
        assert!(formula.plan() == next.plan() && landed.bears_out(formula), "`{text}`");
        let rolls = again.roll(&mut ChaCha::from_seed(text.len() as u64));
        let (Ok(rolls), Ok(solved)) = (rolls, formula.solve(Budget::INSTANT)) else { continue };
        assert!(solved.odds.exactly(rolls[0].total) > 0.0, "`{text}` gave {}", rolls[0].total);
    }
}

fn explains_itself(error: &Error, typed: &str, reader: &Reader<'_>) {
    let length = typed.chars().count();
    assert!(
        error.span().is_none_or(|span| span.start <= span.end && span.end <= length),
        "{error}"
    );
    assert_eq!(error.choices().len() > 1, error.code() == "ambiguous", "{error}");
    for offer in error.offers() {
        assert!(reader.read(offer).is_ok(), "`{offer}` was offered");
    }
}

/// The canonical spelling means the same in every dialect, and asks nothing.
pub fn reads_back(script: &Script) {
    let canonical = script.to_string();
    let typable = canonical.chars().count() <= Limit::Input.max();
    let typed =
        Dialect::ALL.iter().filter(|_| typable).map(|&dialect| parse_in(&canonical, dialect));
    for again in typed.chain([replay(&canonical)]) {
        let again = again.unwrap_or_else(|error| panic!("`{canonical}` was refused: {error}"));
        assert_eq!(again.to_string(), canonical);
        assert!(again.labels().iter().all(Option::is_none), "`{canonical}` has a label");
        assert_eq!(again.parts.len(), script.parts.len(), "`{canonical}`");
        for (first, second) in script.parts.iter().zip(&again.parts) {
            assert_eq!(first.formula.plan(), second.formula.plan(), "`{canonical}`");
        }
    }
}

/// The odds are a distribution, and allow the roll that was made.
fn agrees(formula: &Formula, roll: Option<&Rolled>) {
    if let Some(roll) = roll {
        assert!(
            formula.plan().value.bounds.contains(roll.total),
            "`{formula}` gave {}",
            roll.total
        );
    }
    let Ok(solved) = formula.solve(Budget::INSTANT) else { return };
    let odds = solved.odds;
    let mass: f64 = odds.entries().map(|(_, p)| p).sum();
    assert!(
        (mass - 1.0).abs() < 1e-9 && odds.omitted() <= 1e-30,
        "`{formula}` has the mass {mass}"
    );
    assert!(odds.mean().is_finite() && odds.variance() >= 0.0, "`{formula}`");
    let Some(roll) = roll else { return };
    assert!(odds.exactly(roll.total) > 0.0, "`{formula}` gave {}", roll.total);
    assert!(
        odds.min().is_none_or(|min| min <= roll.total)
            && odds.max().is_none_or(|max| roll.total <= max)
    );
    assert_eq!(odds.chance().is_some(), roll.success.is_some(), "`{formula}`");
    if let (Some(chance), Some(passed)) = (odds.chance(), roll.success) {
        assert!(if passed { !chance.is_impossible() } else { !chance.is_certain() }, "`{formula}`");
    }
    assert_eq!(roll.played.outcome.is_some(), !solved.outcomes.is_empty(), "`{formula}`");
    let outcome = roll.played.outcome.iter().map(|&position| solved.outcomes[position]);
    let remarks = roll.played.remarks.iter().map(|&position| solved.remarks[position]);
    assert!(outcome.chain(remarks).all(|chance| !chance.is_impossible()), "`{formula}`");
    let mut shown = solved.shown.iter().zip(&roll.played.shown);
    assert!(shown.all(|(odds, &value)| odds.exactly(value) > 0.0), "`{formula}`");
}
