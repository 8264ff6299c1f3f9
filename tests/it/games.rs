//! The built-in games, as a table sees them.

use crate::support::{Bot, Evening};

#[test]
fn a_convention_of_many_games() {
    let (mut evening, _) = Evening::start(4);
    let player = evening.bot.user(2);
    for typed in [
        "attack+7 adv vs 15 dmg 2d6+4",
        "attack+1 vs 22 dmg d8+1 longbow",
        "attack+5+1d4 dmg 1d8+3[slashing]+2d6[fire] crit 2",
        "attack+5",
        "2x attack+7 vs 15 dmg 1d8+4",
        "deathsave",
        "genesys 2a1p2d1b",
        "wh 10 hit 3+ wound 4+ save 5+ dmg d3 lethal hits",
        "dsa 12 13 14 skill 7",
        "ore8",
        "cortex d6 2d8 d10 dc 11",
        "mm+2 2e",
        "gurps12-2",
        "attack+7 vs 15+2",
        "wh 10 hit 3",
    ] {
        evening.roll(&player, typed);
    }
    for topic in ["dnd", "attack", "systems"] {
        evening.run(&player, "help", &[("topic", topic)]);
    }
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn autocomplete_finds_games_by_name_and_puts_this_channels_first() {
    let bot = Bot::start();
    let (alice, bob) = (bot.user(1), bot.user(2));
    let offered = |typed| -> Vec<_> {
        alice.complete("roll", "dice", typed).into_iter().map(|(_, value)| value).collect()
    };
    assert_eq!(offered("star wars")[1..], ["genesys 2a1p2d"]);
    assert_eq!(offered("warh")[1..], ["wh 10 hit 3 wound 4 save 5 dmg d3", "wfrp47", "10wh4"]);
    bob.roll("wfrp30");
    bob.run("roll", &[("dice", "3wh2"), ("visibility", "private")]);
    bob.in_channel(7).roll("3wh2");
    assert_eq!(offered("warh")[1..], ["wfrp47", "wh 10 hit 3 wound 4 save 5 dmg d3", "10wh4"]);
    assert_eq!(offered("")[..2], ["wfrp47", "d20"]);
}

#[test]
fn a_macro_may_still_be_called_attack() {
    let bot = Bot::start();
    let alice = bot.user(1);
    alice.run("macro save", &[("name", "attack"), ("dice", "atk+7 vs 15 dmg d1")]);
    assert!(alice.roll("attack").text().contains("atk+7 vs 15 dmg 1d1"));
}
