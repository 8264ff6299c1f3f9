use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{Addition, Change, Landed, RollId};
use crate::dice::cost::Allowance;
use crate::dice::games::SYSTEMS;
use crate::dice::notation::testing::{expression, pool, rows, rule, seeded};
use crate::dice::notation::{Error, Keep, Limit, Macro, Problem};
use crate::dice::odds::Budget;
use crate::dice::roll::testing::{Scripted, Walk, walk};
use crate::dice::roll::{ChaCha, Faces, Roller};
use crate::dice::script::{self, Formula, Purpose, Reader, Script};

const PARENT: RollId = RollId { interaction: 77, position: 2 };

/// Small rolls of every game that has a push, and of a group's own rules.
const PUSHED: [&str; 13] = [
    "3yz",
    "alien2s1",
    "alien2",
    "fbl1s1g1",
    "fbl1 d8",
    "br d8 d6",
    "coc40",
    "coc30b1",
    "dbane8 boon",
    "vtm3h1 dc 2",
    "let p = 3d4, let hits = count(p, 4), hits >= 2, push for hits >= 2: only(p, <4)",
    "let p = 3d4, let sum_of = p + 0, sum_of >= 9, push as Grit for sum_of >= 9: lowest(p, 2)",
    "let pushed = 0, let a = d4, let b = (1+pushed)d3, a+b >= 6, push for a+b >= 6 when a > 1: b",
];

#[track_caller]
fn formula(text: &str) -> Formula {
    let read = Reader { purpose: Purpose::Roll, ..Reader::default() }.read(text);
    read.unwrap_or_else(|error| panic!("`{text}`: {error}")).parts.remove(0).formula
}

fn land(formula: &Formula, faces: &mut dyn Faces) -> Landed {
    let rolled = Script::lone(formula.clone(), None, None).roll(faces).unwrap().remove(0);
    Landed::new(formula, &rolled.draws).unwrap_or_else(|| panic!("`{formula}` did not replay"))
}

/// Rolls `formula` on exactly these `faces`.
#[track_caller]
fn land_on(formula: &Formula, faces: &[u32]) -> Landed {
    let mut faces = Scripted(faces);
    let landed = land(formula, &mut faces);
    assert!(faces.0.is_empty(), "`{formula}` left {:?} undrawn", faces.0);
    landed
}

fn numbers<T: std::str::FromStr>(text: &str) -> Vec<T> {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

fn addition(text: &str, macros: &[Macro]) -> Result<Addition, Error> {
    let reader = Reader { purpose: Purpose::Roll, macros, ..Reader::default() };
    reader.read_addition(text, &Allowance::unlimited())
}

fn change(text: &str) -> Change {
    match text {
        "push" => Change::Push,
        "adv" => Change::Advantage(Keep::Highest(1)),
        "dis" => Change::Advantage(Keep::Lowest(1)),
        _ if text.starts_with("reroll") => Change::Reroll(numbers(text)),
        _ => Change::Add(addition(text, &[]).unwrap()),
    }
}

/// The total and what else came of a roll, as the table of cases spells it.
fn result(landed: &Landed) -> String {
    let roll = &landed.rolled;
    let test = roll.success.map(|passed| if passed { "pass" } else { "fail" });
    let words = [roll.total.to_string()].into_iter();
    Vec::from_iter(words.chain(roll.outcome_name().or(test).map(str::to_owned))).join(" ")
}

/// Logs and proofs hold these texts, so a row can be added to the table and never changed.
#[test]
fn each_follow_up_has_its_text_and_replays_alone() {
    let mut wrong = Vec::new();
    for row in rows(include_str!("../../../../tests/cases/follow-ups.tsv")) {
        let [typed, faces, step, text, fresh, expected] = &row[..] else { panic!("{row:?}") };
        let first = script::replay(typed).unwrap().parts.remove(0).formula;
        let first = land_on(&first, &numbers(faces));
        let next = first.follow(PARENT, &change(step)).unwrap_or_else(|it| panic!("{row:?}: {it}"));
        let replayed = script::replay(&next.to_string()).unwrap().parts.remove(0).formula;
        let found = (next.to_string(), result(&land_on(&replayed, &numbers(fresh))));
        assert!(first.bears_out(&replayed) && replayed.parent() == Some(PARENT), "{row:?}");
        if (&found.0, &found.1) != (text, expected) {
            wrong.push(found);
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_change_that_does_not_suit_a_roll_is_refused_with_its_cause() {
    let outcomes = "let a = d6, let b = d6, when a > b: ahead, else: behind, a+b";
    for (typed, faces, step, problem) in [
        ("2d6", "1 2", "adv", Problem::NoD20),
        ("2d20kh1", "1 2", "dis", Problem::NoD20),
        ("d20+d20", "1 2", "adv", Problem::NoD20),
        ("2d6", "1 2", "push", Problem::NoPush),
        ("2d6", "1 2", "reroll 2", Problem::Empty),
        ("alien1s1", "3 1", "push", Problem::NoPush),
        ("coc40", "32", "push", Problem::NoPush),
        ("dbane8", "20", "push", Problem::NoPush),
        ("held(5/0, pushed, 1:d6 6 _) 2yz", "3", "push", Problem::NoPush),
        ("2yz", "1 2", "last+1", Problem::NoModifier),
        ("pbta", "1 2", "last*2", Problem::NoAddition),
        (outcomes, "1 2", "last+1", Problem::NothingToAddTo),
    ] {
        let first = script::replay(typed).unwrap().parts.remove(0).formula;
        let refused = land_on(&first, &numbers(faces)).follow(PARENT, &change(step));
        assert_eq!(refused.err().map(|it| it.problem().clone()), Some(problem), "{typed} {step}");
    }
    let large = land(&formula("501d6"), &mut ChaCha::from_seed(1));
    assert!(!large.can_change() && large.follow(PARENT, &change("reroll 0")).is_err());
}

#[test]
fn an_addition_is_one_sum_that_starts_with_last() {
    let bless = [Macro::new("bless", "1d4", Default::default())];
    assert_eq!(addition("LAST + bless guidance", &bless).unwrap().terms(), "+1d4");
    for typed in ["last", "last+last", "last+1; d6", "last+1 x3"] {
        assert!(addition(typed, &[]).is_err(), "{typed}");
    }
    let last = [Macro::new("last", "1d4", Default::default())];
    assert!(script::is_addition("last-1", &bless) && !script::is_addition("last-1", &last));
    assert!(!script::is_addition("last stand d20", &[]));
}

#[test]
fn nobody_can_type_held_faces() {
    let text = "held(77/2, 1:d20 20) 1d20";
    assert_eq!(land_on(&script::replay(text).unwrap().parts[0].formula, &[]).rolled.total, 20);
    let macros = [Macro::new("cheat", text, Default::default())];
    for purpose in [Purpose::Roll, Purpose::Odds] {
        for typed in [text, "cheat", &format!("d6; {text}"), &format!("({text})")] {
            let read = Reader { purpose, macros: &macros, ..Reader::default() }.read(typed);
            assert!(read.is_err(), "{typed}");
        }
    }
}

#[test]
fn held_faces_replay_in_one_spelling_only() {
    let too_many = format!("held(7/0, 1:d6{}) 501d6", " 1".repeat(501));
    for text in [
        "held(7/0, 1:d6 7) 1d6",
        "held(7/0, 1:d6 0) 1d6",
        "held(7/0, 1:d6 01) 1d6",
        "held(7/0,1:d6 1) 1d6",
        "held(7/0, 1:d6 1, 1:d6 2) 1d6",
        "held(7/0, 1:d6 1) 1d6;1d6",
        "held(7/0, 1:d6 1) 2x1d6",
        "held(7/0, 1:d6 1) held(7/0, 1:d6 1) 1d6",
        &too_many,
    ] {
        assert!(script::replay(text).is_err(), "{text}");
    }
}

#[test]
fn a_roll_bears_out_only_its_own_faces_in_their_places() {
    let first = land_on(&formula("2d6+1d6"), &[6, 2, 3]);
    let bears_out = |held: &str| {
        let text = format!("held(77/2, {held}) 2d6+1d6");
        first.bears_out(&script::replay(&text).unwrap().parts[0].formula)
    };
    assert!(bears_out("1:d6 6 _, 2:d6 3") && bears_out("1:d6 _ 2"));
    for forged in ["1:d6 6 6", "1:d6 2 6", "2:d6 6", "1:d6 6 2 3", "1:d6 6+6", "3:d6 6"] {
        assert!(!bears_out(forged), "{forged}");
    }
}

fn mass<T>(walk: &Walk<T>, counts: impl Fn(&T) -> bool) -> f64 {
    walk.masses.iter().filter(|(seen, _)| counts(seen)).map(|(_, mass)| mass).sum()
}

/// Whether the goal of its push holds, which is a success for each of [`PUSHED`].
fn succeeds(landed: &Landed) -> bool {
    let roll = &landed.rolled;
    let fails = |name: &str| ["failure", "fumble", "demon"].iter().any(|it| name.contains(it));
    roll.success.unwrap_or_else(|| !roll.outcome_name().is_some_and(fails))
}

#[test]
fn the_chance_of_a_push_is_that_of_the_remaining_draws() {
    let games = Vec::from_iter(PUSHED.iter().filter_map(|text| formula(text).system()));
    for system in SYSTEMS.iter().filter(|it| formula(it.example).plan().push.is_some()) {
        assert!(games.iter().any(|tried| tried.game == system.game), "{}", system.game);
    }
    for text in PUSHED {
        let hands = (0..40).map(|seed| land(&formula(text), &mut ChaCha::from_seed(seed)));
        let offers = Vec::from_iter(hands.filter_map(|it| Some((it.push_offer()?, it))).take(8));
        assert_eq!(offers.len(), 8, "{text}");
        for (offer, first) in offers {
            let next = first.follow(PARENT, &Change::Push).unwrap();
            let walked = mass(&walk(1e-9, |faces| succeeds(&land(&next, faces))), |&it| it);
            let chance = offer.chance.unwrap().probability();
            assert!((chance - walked).abs() < 1e-12, "{next}: {chance} is not {walked}");
        }
    }
}

#[test]
fn the_odds_of_pushing_are_those_of_a_roll_and_then_its_push() {
    for text in PUSHED.into_iter().filter(|text| !text.starts_with("coc")) {
        let (first, mut walked) = (formula(text), BTreeMap::new());
        let hands = walk(1e-9, |faces| {
            let draws = land(&first, faces).rolled.draws;
            Vec::from_iter(draws.iter().map(|draw| draw.face))
        });
        for (faces, chance) in hands.masses {
            let landed = land_on(&first, &faces);
            let next = landed.follow(PARENT, &Change::Push).ok().filter(|_| !succeeds(&landed));
            let ends = walk(1e-9, |faces| match &next {
                Some(next) => next.roll(&mut Roller::new(faces, Limit::Drawn)).unwrap().sample(),
                None => landed.rolled.sample(),
            });
            for (sample, mass) in ends.masses {
                *walked.entry(sample).or_insert(0.0) += chance * mass;
            }
        }
        let walked = Walk { masses: walked, remaining: 0.0 };
        let joint = if first.system().is_some() { " " } else { ", " };
        let pushing = script::parse(&format!("{text}{joint}push")).unwrap();
        let solved = pushing.parts[0].formula.solve(Budget::FULL).unwrap();
        let agrees = |found: f64, walked: f64| assert!((found - walked).abs() < 1e-12, "{text}");
        for (total, chance) in solved.odds.entries() {
            agrees(chance, mass(&walked, |it| it.total == total));
        }
        for (at, chance) in solved.outcomes.iter().enumerate() {
            agrees(chance.probability(), mass(&walked, |it| it.outcome == Some(at)));
        }
        if let Some(chance) = solved.odds.chance() {
            agrees(chance.probability(), mass(&walked, |it| it.success == Some(true)));
        }
    }
}

#[test]
fn pushing_a_failure_gives_every_die_a_second_chance() {
    let outcome = |text: &str, name: &str| {
        let formula = script::parse(text).unwrap().parts.remove(0).formula;
        let at = formula.outcomes().iter().position(|it| it == name).unwrap();
        formula.solve(Budget::FULL).unwrap().outcomes[at].probability()
    };
    assert!((outcome("5yz push", "success") - (1.0 - (5.0_f64 / 6.0).powi(10))).abs() < 1e-15);
    // 55 of the 100 rolls can be pushed, and 5 are fumbles.
    assert!((outcome("coc40 push", "fumble") - (0.05 + 0.55 * 0.05)).abs() < 1e-15);
}

/// Follows up a roll of `text`, and requires that only fresh faces are draws, that the text replays,
/// and that any odds are those of the remaining draws.
fn follows(text: &str, seed: u64) -> Result<(), TestCaseError> {
    let Ok(mut script) = script::parse(text) else { return Err(TestCaseError::reject("refused")) };
    let first = land(&script.parts.remove(0).formula, &mut ChaCha::from_seed(seed));
    let chosen = Vec::from_iter((0..first.dice.len()).filter(|at| seed >> (at % 64) & 1 == 1));
    let steps = [Change::Reroll(chosen.clone()), change("last+1d3"), change("adv")];
    for (step, next) in steps.iter().filter_map(|it| Some((it, first.follow(PARENT, it).ok()?))) {
        let replayed = script::replay(&next.to_string()).unwrap().parts.remove(0).formula;
        let second = land(&replayed, &mut ChaCha::from_seed(!seed));
        prop_assert!(first.bears_out(&replayed), "{next}");
        prop_assert_eq!(result(&land(&next, &mut ChaCha::from_seed(!seed))), result(&second));
        let faces = |landed: &Landed| landed.dice.iter().map(|it| it.faces.len()).sum::<usize>();
        let held = second.dice.iter().filter(|die| die.is_held).count();
        prop_assert!(second.rolled.draws.len() <= faces(&second) - held, "{next}");
        if matches!(step, Change::Add(_)) {
            prop_assert!(held == first.dice.len(), "{next} holds {held}");
        }
        let Ok(solved) = next.solve(Budget::BRIEF) else { continue };
        let walk = walk(1e-3, |faces| land(&next, faces).rolled.total);
        for (&total, &mass) in &walk.masses {
            let found = solved.odds.exactly(total);
            let allowed = mass - 1e-12..=mass + walk.remaining + 1e-12;
            prop_assert!(allowed.contains(&found), "{next} = {total}: {found} is not {mass}");
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 400, ..seeded(150) })]

    #[test]
    fn any_expression_can_be_followed_up(text in expression(), seed: u64) {
        follows(&text, seed)?;
    }

    #[test]
    fn any_rule_can_be_followed_up(text in rule(), seed: u64) {
        follows(&text, seed)?;
    }

    #[test]
    fn any_mix_of_modifiers_can_be_followed_up(
        text in pool(&["2", "3", "3", "4", "(1d3)"], &["3", "4", "{1,2,2,5}", "(1d2+2)"]),
        seed: u64,
    ) {
        follows(&text, seed)?;
    }
}

#[test]
fn every_game_can_be_followed_up() {
    for (seed, system) in (1..).zip(SYSTEMS.iter()) {
        follows(system.example, seed).unwrap_or_else(|it| panic!("{}: {it}", system.example));
    }
}
