//! The engine against every sequence of draws through the real roller.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::is_close;
use crate::dice::games::SYSTEMS;
use crate::dice::notation::Function;
use crate::dice::notation::testing::{expression, pool, rule, seeded};
use crate::dice::odds::{Budget, Chance, Odds, Solved, moments, solve};
use crate::dice::roll::Faces;
use crate::dice::roll::testing::{Walk, walk};
use crate::dice::script::{self, Sample};

/// What came of a roll, with the positions of its remarks and the values that it shows.
type Seen = (Sample, Vec<usize>, Vec<i64>);

/// How many rolls of each generated kind are compared.
const CASES: u32 = 300;

/// Sequences of draws that are less likely than the floor are not followed. It is lowered in
/// these steps until the walk is whole enough.
const FLOORS: [f64; 2] = [2e-4, 5e-6];

/// The most mass that a walk may leave, and so the most by which a chance can be wrong unnoticed.
const UNWALKED: f64 = 2e-3;

/// What the walk finds must be in the engine's table, and the rest of that may only hold what the
/// walk gave up on. A roll that is refused, or that no floor walks well enough, is rejected.
fn agree(text: &str, floors: &[f64]) -> Result<(), TestCaseError> {
    let Ok(script) = script::parse(text) else { return Err(TestCaseError::reject("refused")) };
    let formula = &script.parts[0].formula;
    let plan = formula.plan();
    let seen = |faces: &mut dyn Faces| {
        let (rolled, _) = formula.trial(faces).unwrap();
        (rolled.sample(), rolled.played.remarks, rolled.played.shown)
    };
    let walk = (floors.iter())
        .map(|&floor| walk(floor, seen))
        // A walk that has left this much is too far from its goal for a lower floor to help.
        .take_while(|walk| walk.remaining < 0.25 || formula.expected_draws() <= 7.0)
        .find(|walk| walk.remaining <= UNWALKED)
        .ok_or_else(|| TestCaseError::reject("too many sequences"))?;
    let Solved { odds, outcomes, remarks, shown } = solve(plan, Budget::FULL)?;
    table_agrees(&odds, &walk, |seen| seen.0.total)?;
    for (position, odds) in shown.iter().enumerate() {
        table_agrees(odds, &walk, |seen| seen.2[position])?;
    }
    if let Some(chance) = odds.chance() {
        chance_agrees(chance, &walk, |seen| seen.0.success == Some(true))?;
    }
    prop_assert_eq!(
        (outcomes.len(), remarks.len()),
        (formula.outcomes().len(), plan.remarks.len())
    );
    for (position, chance) in outcomes.iter().enumerate() {
        chance_agrees(chance, &walk, |seen| seen.0.outcome == Some(position))?;
    }
    for (position, chance) in remarks.iter().enumerate() {
        chance_agrees(chance, &walk, |seen| seen.1.contains(&position))?;
    }

    let exact = moments(plan, Budget::BRIEF);
    prop_assert!(
        exact.range.is_none_or(|range| (range.min, range.max) == (odds.min(), odds.max())),
        "{exact:?}"
    );
    for (exact, found) in [(exact.mean, odds.mean()), (exact.variance, odds.variance())] {
        let exact = exact.map_or(found, |exact| exact.to_f64().value());
        prop_assert!(
            (exact - found).abs() <= 1e-10 * exact.abs().max(1.0),
            "{exact} is not {found}"
        );
    }
    Ok(())
}

fn matches(found: f64, walked: f64, walk: &Walk<Seen>) -> bool {
    (walked - 1e-12..=walked + walk.remaining + 1e-12).contains(&found)
}

fn table_agrees(
    odds: &Odds,
    walk: &Walk<Seen>,
    value: impl Fn(&Seen) -> i64,
) -> Result<(), TestCaseError> {
    let mut totals = BTreeMap::new();
    walk.masses.iter().for_each(|(seen, mass)| *totals.entry(value(seen)).or_insert(0.0) += mass);
    for (&total, &mass) in &totals {
        prop_assert!(
            matches(odds.exactly(total), mass, walk),
            "{total}: {} is not {mass}",
            odds.exactly(total)
        );
    }
    prop_assert!(is_close(odds.entries().map(|entry| entry.1).sum(), 1.0));
    let (low, high) = (odds.min().unwrap_or(i64::MIN), odds.max().unwrap_or(i64::MAX));
    prop_assert!(odds.entries().all(|(total, _)| (low..=high).contains(&total)));
    if walk.remaining == 0.0 {
        prop_assert!(odds.entries().map(|entry| entry.0).eq(totals.keys().copied()));
        prop_assert!(totals.contains_key(&low) && totals.contains_key(&high), "{low} to {high}");
    }
    Ok(())
}

fn chance_agrees(
    chance: &Chance,
    walk: &Walk<Seen>,
    holds: impl Fn(&Seen) -> bool,
) -> Result<(), TestCaseError> {
    let mass =
        |side| walk.masses.iter().filter(|entry| holds(entry.0) == side).map(|entry| entry.1).sum();
    let (pass, fail): (f64, f64) = (mass(true), mass(false));
    prop_assert!(matches(chance.probability(), pass, walk), "{chance:?} is not {pass}");
    prop_assert!(matches(chance.complement(), fail, walk), "{chance:?} is not {pass}");
    prop_assert!(!(chance.is_impossible() && pass > 0.0 || chance.is_certain() && fail > 0.0));
    if walk.remaining == 0.0 {
        prop_assert_eq!((chance.is_impossible(), chance.is_certain()), (pass == 0.0, fail == 0.0));
        prop_assert!(chance.fraction().is_some());
    }
    Ok(())
}

#[test]
fn every_game_has_the_odds_that_the_roller_gives() {
    let small = "dndstats; fate-1; fate+1d2 >= 2; pf2e+1d4 dc 12; pbta-1d4; fitd0; fitd1; fitd3; sw4+1; \
        sw6-2 dc 6; coc40; coc60b1; coc30p2; sr4; 0cod; 2cod; 1cod8r; 3wod; 3wod9; vtm4h2 dc 4; vtm2; ex3; \
        dheart; dheart+1d4 dc 14; iron+6; 3yz; alien2s2; cpr+2 > 1d6; gurps5; gurps16; ms95; \
        pbta dis; pf2e adv; ms45 adv; dheart adv dc 13; sr2! 4e; 3wod8c; ex2t6; alien1p; coc40+10; gurps12-2; \
        attack+2 adv vs 14 dmg d4-2 crit 19; attack+d4 dmg d3; deathsave dis; genesys 1a1p1d; genesys 1b1c1s1f; \
        wh 2 hit 4 wound 4 save 4 dmg 1; wh 1 hit 3 wound 4 save 4 dmg d2 reroll hit 1s fnp 5; 3wh4; \
        wh 1 hit 4 wound 4 save 3 dmg 2 sustained 1 lethal devastating; wng dn2 3d6; wfrp47; l5r2k1 emphasis dc 9; \
        trav+1 bane; lancer+2 acc2; steel+2 e2; dsa 12 13 14 skill 7; tor1 dc 9 favoured weary; mod2 tn 12 focus 3; \
        fbl1s1g1 d10; br d10 d6 adv; dbane12 boon; dg55; ore4; ww4c1; bw2! dc 2; dd46; cs 3; cortex d4 2d6 d8 dc 7; \
        d6s1 dc 9; 2.5hsn; 2.5hsk; 3hsh; ed4e2; ed4e19 dc 15; mm 2e; mm 2t dc 9; 2dp; heart3 risky; mnm+5; \
        sotdl banes 2; rq60; pendragon15; age dc 11; dh 2d10; sp2; snm2; wit+5; cpd3; ol1a1; ol0d1; a5e ex1 adv; \
        ess1d6s dc 15; 3lf4f; gb 2d8+2; gbs 2d4; sil3; 2d6l; bnw2; tdh4b; conan2cd1 tn 12; cd3; rouse; panic7; dheartgm";
    let game = |text| script::parse(text).unwrap().parts[0].formula.system().unwrap().game;
    let tried: Vec<_> = small.split(';').map(game).collect();
    assert!(SYSTEMS.iter().all(|system| tried.contains(&system.game)));
    for text in small.split(';').chain(["sr3 > sr2", "2*(pbta+1d2)", "highest(repeat(2, fitd2))"]) {
        agree(text, &[1e-6, 1e-7]).unwrap_or_else(|failure| panic!("{text}: {failure}"));
    }
}

#[test]
fn pools_that_need_each_method_have_the_odds_that_the_roller_gives() {
    for text in [
        "let p = 4d4, count(p, highest(p))",
        "let p = 3d4, each(p, x: count(p, >x))",
        "let p = 3d3, let q = 2d4, each(p, x: highest(q) + x) + count(q, 1)",
        "let p = 2d3, highest(each(p, x: d(x))) + p",
        "let p = 2d3, let q = each(p, x: x + d2), highest(q) - lowest(q) + p",
        "let p = 3d3, each(highest(p, 2), x: (x)d2) + lowest(p)",
        "let p = 2d4, each(p, x: d2 * x) - each(p, x: d2) + count(p, 1)",
        "sets(sets(5d3)) + run(sets(3d2))",
        "let p = 4d4, lowest(only(p, >1), 2) * count(p, 1)",
        "let p = versus(3d4, 3d4), count(p, >0) - count(p, <-1) * highest(p)",
        "count(versus(3d6, 2d6 + d4), >=2)",
        "let n = d3, let p = 4d4kh(n), highest(p, n) + count(p, >=n)",
        "let t = d2+4, count(2d6!>=(t)kh2, 5)",
        "let p = 2d3!p, highest(p, 2) + count(p)",
        "let p = 3d3kh2!, highest(sets(p)) + count(p)",
        "let p = 3d3kh2!!max7, highest(p) - lowest(p)",
        "let p = 3d3ro1!o, run(p) + count(p)",
        "let p = {3d2+2d3}kh3, lowest(p) + sum(matched(p))",
        "let a = d4, let b = d4, highest(cancel({a, b, 2} + d4, {a}), 2)",
        "let a = d3, a + d4, show b = a * d2, when b > 2: high, else: low",
    ] {
        agree(text, &[1e-6, 1e-7]).unwrap_or_else(|failure| panic!("{text}: {failure}"));
    }
}

#[test]
fn generated_rules_use_every_function() {
    let mut runner = TestRunner::new(seeded(1));
    let rules = (0..CASES).map(|_| rule().new_tree(&mut runner).unwrap().current());
    let texts: Vec<_> = rules.filter(|text| agree(text, &FLOORS[..1]).is_ok()).collect();
    let functions = Function::OF_RULES.map(|(name, _)| format!("{name}("));
    for form in
        functions.iter().map(String::as_str).chain([")!", "not ", " and ", " or ", "(let ", "d{-"])
    {
        assert!(
            texts.iter().any(|text| text.contains(form)),
            "no rule that is walked has `{form}`"
        );
    }
}

#[test]
fn long_chains_have_the_odds_that_the_roller_gives() {
    for kind in ["!", "!!", "!p", "!1", "!p2"] {
        for rest in ["kh2", "kl1", "km2", "dl1", "dh1t3f1", "min2kh3dh1"] {
            let text = format!("2d3{kind}{rest}");
            agree(&text, &[1e-12]).unwrap_or_else(|failure| panic!("{text}: {failure}"));
        }
        let text = format!("3d3kh2{kind}max4");
        agree(&text, &[1e-9]).unwrap_or_else(|failure| panic!("{text}: {failure}"));
    }
}

#[test]
fn a_walk_is_deepened_until_it_compares_something_or_else_does_not_count() {
    assert!(matches!(agree("4d4+3d4", &FLOORS[..1]), Err(TestCaseError::Reject(_))));
    agree("4d4+3d4", &FLOORS).unwrap();
}

proptest! {
    // A rejected roll is not one of the cases, and too many of them fail the test.
    #![proptest_config(ProptestConfig { max_global_rejects: 400, ..seeded(CASES) })]

    #[test]
    fn any_expression_has_the_odds_that_the_roller_gives(text in expression()) {
        agree(&text, &FLOORS)?;
    }

    #[test]
    fn any_rule_has_the_odds_that_the_roller_gives(text in rule()) {
        agree(&text, &FLOORS)?;
    }

    #[test]
    fn any_mix_of_modifiers_has_the_odds_that_the_roller_gives(
        text in pool(&["1", "2", "3", "3", "4", "(1d3)"], &["3", "4", "4", "{1,2,2,5}", "(1d2+2)"]),
    ) {
        agree(&text, &FLOORS)?;
    }
}
