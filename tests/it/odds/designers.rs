//! The questions that players and designers ask, kept as the replies that they would see.

use crate::support::Evening;

#[test]
fn whether_a_power_attack_pays() {
    let (mut evening, player) = Evening::start(1);
    let dice = "normal: attack+7 vs 10..22 dmg 2d6+4; power: attack+2 vs 10..22 dmg 2d6+14";
    evening.run(&player, "odds", &[("dice", dice)]);
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn the_chance_that_four_attacks_deal_45() {
    let (mut evening, player) = Evening::start(1);
    evening.run(&player, "odds", &[("dice", "attack+7 vs 15 dmg 2d6+4")]);
    let dice = "repeat(4, attack+7 vs 15 dmg 2d6+4) >= 45";
    let reply = evening.run(&player, "odds", &[("dice", dice)]);
    evening.press(&player, &reply, "At least");
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn success_by_pool_size() {
    let (mut evening, designer) = Evening::start(1);
    let reply = evening.run(&designer, "odds", &[("dice", "(1..10)d6t5 >= 2")]);
    evening.press(&designer, &reply, "Mean");
    evening.run(&designer, "odds", &[("dice", "fitd1..10")]);
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn a_pool_of_symbols() {
    let (mut evening, player) = Evening::start(1);
    evening.run(&player, "odds", &[("dice", "genesys 2a1p2d")]);
    insta::assert_snapshot!(evening.transcript);
}
