//! `/macro`, and autocomplete.

use crate::support::{Bot, Permission, Response, User};

fn save(user: &User, name: &str, dice: &str) -> Response {
    user.run("macro save", &[("name", name), ("dice", dice)])
}

fn share(user: &User, name: &str, dice: &str) -> Response {
    user.run("macro save", &[("name", name), ("dice", dice), ("scope", "server")])
}

fn values(user: &User, typed: &str) -> Vec<String> {
    user.complete("roll", "dice", typed).into_iter().map(|(_, value)| value).collect()
}

#[test]
fn the_log_holds_a_macros_expansion() {
    let bot = Bot::start();
    let alice = bot.user(1);
    assert!(save(&alice, "Sword", "d1+3 # Longsword").private);
    assert!(alice.in_dm().roll("sword").text().starts_with("4\n"));
    assert!(alice.roll("sword*2").text().starts_with("8\nsword · Longsword: (1d1+3)*2"));
    let log = bot.cli.run(&["export", "--channel", "2000", "--format", "json"]).ok().json();
    assert_eq!(log["rolls"][0]["expression"], "(1d1+3)*2");
    assert!(bot.user(2).roll("sword").private);
}

#[test]
fn a_personal_macro_wins_over_the_servers() {
    let bot = Bot::start();
    let (gm, alice) = (bot.user(9).with_role(5), bot.user(1));
    assert!(share(&gm, "init", "1").text().starts_with("Only members"));
    bot.user(8).manager().run("settings", &[("gm_role", "5")]);
    share(&gm, "init", "1");
    assert!(alice.roll("init").text().starts_with("1\n"));
    save(&alice, "init", "2");
    assert!(alice.roll("init").text().starts_with("2\n"));
    assert!(alice.run("macro list", &[]).text().ends_with("init: 1 (yours is used instead)"));

    assert!(
        alice
            .run("macro delete", &[("name", "init"), ("scope", "server")])
            .text()
            .starts_with("Only members")
    );
    alice.run("macro delete", &[("name", "INIT")]);
    assert!(alice.roll("init").text().starts_with("1\n"));
    assert!(alice.in_server(77, 78).roll("init").private);

    save(&gm, "mine", "3");
    assert!(share(&gm, "ours", "d20+mine").text().contains("not dice"));
}

#[test]
fn cycles_and_names_that_read_as_notation_are_refused() {
    let bot = Bot::start();
    let alice = bot.user(1);
    save(&alice, "ping", "d6");
    save(&alice, "pong", "ping+1");
    assert_eq!(
        save(&alice, "ping", "pong").text().lines().next(),
        Some("The macro ping uses itself.")
    );
    assert!(alice.roll("pong").text().contains("1d6+1"));
    for name in ["d20", "adv", "kh3", "max", "vs", "fitd3", "coc", "dF", "x"] {
        assert!(save(&alice, name, "1").text().contains("reads as dice notation"), "{name}");
    }
    for name in ["two words", "2h", "a-b", &"n".repeat(33)] {
        assert!(save(&alice, name, "1").text().contains("one word"), "{name}");
    }
    for name in ["dagger", "dex", "fireball", "str", "épée", "maxhp"] {
        assert!(save(&alice, name, &format!("5 {name}s")).text().starts_with("Saved"), "{name}");
        assert!(alice.roll(&format!("d1+{name}")).text().starts_with("6\n"), "{name}");
    }
    let deleted = alice.run("macro delete", &[("name", "ping")]);
    assert!(deleted.text().ends_with("these cannot be rolled: pong."), "{deleted}");
}

#[test]
fn saving_asks_what_rolling_would() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let saved = alice.press(&save(&alice, "stat", "4d6r1k3"), "4d6rr1kh3");
    assert!(
        saved.private && saved.text().starts_with("Saved your macro stat: 4d6rr1kh3"),
        "{saved}"
    );
}

#[test]
fn an_owner_has_at_most_two_hundred() {
    let bot = Bot::start_with(&[("ODDSMITH_RATE_LIMIT", "0")]);
    let alice = bot.user(1);
    (0..200).for_each(|n| drop(save(&alice, &format!("spell{n}"), "8d6")));
    assert!(save(&alice, "wish", "1").text().contains("200 macros"));
    assert!(save(&alice, "spell7", "1").text().starts_with("Replaced"));
    let list = alice.run("macro list", &[]);
    assert_eq!(String::from_utf8_lossy(&list.file(".txt").bytes).lines().count(), 201);
}

#[test]
fn autocomplete_reads_what_is_typed_first() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let first = |typed| alice.complete("roll", "dice", typed).remove(0);
    assert_eq!(
        first("adv+5 sneak"),
        ("adv+5 sneak → 2d20kh1+5 # sneak".into(), "adv+5 sneak".into())
    );
    assert_eq!(
        first("d20+"),
        ("d20+ → ⚠ A number or dice should stand here.".into(), "d20+".into())
    );
    assert_eq!(values(&alice, "4d6r1"), ["4d6r1", "4d6ro1", "4d6rr1"]);
    assert_eq!(values(&alice, "blad"), ["blad", "fitd3", "br d10 d8"]);
    assert_eq!(
        values(&alice, ""),
        ["d20", "d4", "d6", "d8", "d10", "d12", "d100", "adv", "dis", "dndstats"]
    );
    assert!(values(&alice, &"1+".repeat(60)).is_empty());
    assert_eq!(alice.complete("macro save", "dice", "d%")[0].0, "d% → 1d100");
}

#[test]
fn autocomplete_offers_nothing_hidden_or_someone_elses() {
    let bot = Bot::start();
    let (alice, bob) = (bot.user(1), bot.user(2));
    save(&alice, "sword", "d8");
    save(&bob, "sling", "d4");
    alice.roll("3d7");
    alice.in_channel(7).roll("4d7");
    alice.run("roll", &[("dice", "5d7"), ("visibility", "private")]);
    bob.roll("6d7");
    assert_eq!(values(&alice, "")[10..], ["3d7", "sword"]);
    assert_eq!(values(&alice.without(Permission::ReadHistory), "")[10..], ["sword"]);
    assert_eq!(values(&alice, "2*s"), ["2*s", "2*sword"]);
    assert_eq!(bob.complete("macro delete", "name", "s").len(), 1);
}

#[test]
fn a_macro_saved_before_rule_words_rolls_as_it_did_until_it_is_saved_again() {
    let bot = Bot::start();
    let alice = bot.user(1);
    for (name, text) in [("dex", "+3 dex"), ("thrice", "d20+7 x3")] {
        save(&alice, name, "d4");
        let as_released = format!("script = '{text}', edition = 1 WHERE name = '{name}'");
        bot.database().execute(&format!("UPDATE macros SET {as_released}"));
        alice.roll(name);
    }
    alice.roll("d20+dex");
    assert_eq!(save(&alice, "thrice", "d20+7 x3").labels(), ["3x1d20+7", "(1d20+7)*3"]);
    save(&alice, "dex", "d20+3 disadv");
    alice.roll("dex");
    let log = bot.cli.run(&["export", "--channel", "2000", "--format", "json"]).ok().json();
    let rolled = [0, 1, 2, 3].map(|at| log["rolls"][at]["expression"].clone());
    assert_eq!(rolled, ["3", "1d20+7*3", "1d20+3", "2d20kl1+3"]);
}
