//! `/roll` and `oddsmith roll`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Bot, Permission, oddsmith};

/// The number in a roll's headline.
fn total(text: &str) -> i64 {
    text.split([' ', '\n']).next().unwrap().replace(',', "").parse().unwrap()
}

#[test]
fn a_roll_shows_the_dice_that_the_log_holds() {
    let bot = Bot::start();
    let roll = bot.user(1).run("r", &[("dice", "2d20kh1+5"), ("label", "to hit")]);
    assert!(!roll.private);
    assert_eq!(roll.labels(), ["Roll again", "Odds", "Change"]);

    let log = bot.cli.run(&["export", "--channel", "2000", "--format", "json"]).ok().json();
    let stored = &log["rolls"][0];
    let faces = [0, 1].map(|die| stored["draws"][die][1].as_i64().unwrap());
    let (low, high) = (faces[0].min(faces[1]), faces[0].max(faces[1]));
    assert_eq!((total(&roll.text()), &stored["total"]), (high + 5, &json!(high + 5)));
    assert!(roll.text().contains("to hit: 2d20kh1+5 → ["), "{roll}");
    assert!(roll.text().contains(&format!("~~{low}~~")), "{roll}");
    assert!(roll.text().lines().last().unwrap().starts_with("#1"), "{roll}");
}

#[test]
fn anyone_can_roll_again_as_themselves_after_a_restart() {
    let mut bot = Bot::start();
    let first = bot.user(1).roll("d1+7 attack; 2x d1 damage");
    bot.restart();
    let again = bot.user(2).press(&first, "Roll again");
    assert!(!again.private && !again.replaced);
    for part in ["<@2>", "8 · attack: 1d1+7", "damage: 2x1d1 · sum 2", "#4 to #6"] {
        assert!(again.text().contains(part), "{part}: {again}");
    }
    let elsewhere = bot.user(2).in_channel(7).press(&first, "Roll again");
    assert!(elsewhere.private && elsewhere.text().contains("no longer"), "{elsewhere}");
}

#[test]
fn ten_thousand_dice_are_summarised() {
    let bot = Bot::start();
    let roll = bot.user(1).roll("10000d6");
    assert!(roll.text().contains("[10,000 dice: 1 ×1,") && roll.content.len() < 300, "{roll}");
}

#[test]
fn a_label_stays_text() {
    let bot = Bot::start();
    let roll = bot.user(1).run("roll", &[("dice", "d1 # @everyone"), ("label", "<@2>\n## 20")]);
    assert_eq!(roll.content, "## 1\n<@2> ## 20: \\@everyone: `1d1` → [1]\n-# \\#1");
}

#[test]
fn an_error_is_private_and_nothing_is_rolled() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let error = alice.roll("1d20+5+STR");
    assert!(error.private && error.buttons.is_empty());
    assert!(error.text().contains("1d20+5+STR\n       ^^^"), "{error}");
    let long = alice.run("roll", &[("dice", "d6"), ("label", &"x".repeat(101))]);
    assert!(long.private && long.text().contains("100 characters"), "{long}");
    assert!(alice.roll("d1").text().ends_with("#1"));
}

#[test]
fn a_question_rolls_the_chosen_reading_with_the_options_it_came_with() {
    let mut bot = Bot::start();
    let alice = bot.user(1);
    let question = alice.run("roll", &[("dice", "4d6r1"), ("label", "Strength")]);
    assert!(question.private);
    assert_eq!(question.labels(), ["4d6ro1", "4d6rr1"]);
    bot.restart();

    assert!(bot.user(2).press(&question, "4d6rr1").text().contains("expired"));
    let roll = alice.press(&question, "4d6rr1");
    assert!(
        !roll.private && roll.text().contains("Strength: 4d6rr1") && roll.text().contains("#1"),
        "{roll}"
    );

    let secret = alice.run("roll", &[("dice", "4d6 drop lowest"), ("visibility", "private")]);
    let roll = alice.press(&secret, "4d6dl1");
    assert!(roll.private && roll.follow_ups().is_empty(), "{roll}");
}

#[test]
fn a_private_roll_and_its_buttons_stay_private() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let roll = alice.run("roll", &[("dice", "d1"), ("visibility", "private")]);
    let again = alice.press(&roll, "Roll again");
    assert!(roll.private && again.private && again.follow_ups().is_empty());
    assert!(bot.user(2).press(&roll, "Roll again").text().contains("hidden from you"));

    let muted = alice.user_installed().without(Permission::UseExternalApps);
    assert!(!muted.roll("d1").text().contains('#'));
    let blind = muted.run("roll", &[("dice", "d1"), ("visibility", "blind")]);
    assert!(blind.text().starts_with("Nothing was rolled"), "{blind}");
    assert!(alice.roll("d1").text().ends_with("#1"));
}

#[test]
fn a_server_reads_dice_in_its_dialect() {
    let bot = Bot::start();
    let alice = bot.user(1);
    alice.manager().run("settings", &[("dialect", "roll20")]);
    assert!(alice.roll("4d6r1").text().contains("4d6rr1"));
    assert_eq!(alice.in_dm().roll("4d6r1").labels(), ["4d6ro1", "4d6rr1"]);
}

#[test]
fn help_is_private_and_names_only_real_commands() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let page = alice.run("help", &[("topic", "commands")]);
    let listed: BTreeSet<_> =
        page.content.split("`/").skip(1).filter_map(|rest| rest.split([' ', '`']).next()).collect();
    let commands = bot.discord.commands();
    assert!(page.private);
    assert_eq!(
        listed,
        commands.all().iter().map(|command| command["name"].as_str().unwrap()).collect()
    );
    assert!(alice.run("help", &[]).text().contains("/roll"));
    assert!(alice.run("help", &[("topic", "flumph")]).text().contains("no page"));
    assert_eq!(alice.complete("help", "topic", "blades")[0].1, "fitd");
}

#[test]
fn a_seed_gives_the_same_json_every_time() {
    let run = || oddsmith(&["roll", "-d4 >= -2; fitd2 # try", "--seed", "7", "--json"]).ok();
    let (first, second) = (run(), run());
    assert_eq!(first.stdout, second.stdout);
    let report = first.json();
    assert_eq!(
        (&report["expression"], &report["label"]),
        (&json!("-1d4 >= -2;fitd2"), &json!("try"))
    );
    let [test, game] = [0, 1].map(|at| &report["rolls"][at]);
    let face = test["draws"][0][1].as_i64().unwrap();
    assert_eq!(
        (&test["total"], &test["success"], &test["outcome"]),
        (&json!(-face), &json!(face <= 2), &json!(null))
    );
    assert!(game["success"].is_null() && game["outcome"].is_string());
}

#[test]
fn refused_input_exits_with_2_and_says_why() {
    let asked = oddsmith(&["--json", "roll", "2d6>=5"]);
    assert_eq!(asked.status, 2);
    let error = &asked.json()["error"];
    assert_eq!(
        (&error["code"], &error["choices"]),
        (&json!("ambiguous"), &json!(["2d6 >= 5", "2d6cs>=5"]))
    );
    assert_eq!(error["span"], json!({ "start": 0, "end": 6 }));

    let refused = oddsmith(&["roll", "d0"]);
    assert!(
        refused.status == 2 && refused.stdout.is_empty() && refused.stderr.contains("d0\n ^"),
        "{refused:?}"
    );
    assert!(
        oddsmith(&["roll", "2d6>=5", "--dialect", "foundry"])
            .ok()
            .stdout
            .contains("needs 5 or more")
    );
    assert!(oddsmith(&["roll", "d6", "--dialect", "klingon"]).stderr.contains("roll20"));
}

#[test]
fn the_deepest_inputs_are_answered() {
    let bot = Bot::start();
    let alice = bot.user(1);
    alice.run("macro save", &[("name", "long"), ("dice", &["1"; 240].join("*"))]);
    let nested = format!("{}d2{}", "(1+".repeat(32), ")d1".repeat(32));
    for dice in [&["d2"; 166].join("-"), "long*long*long", &nested] {
        let roll = alice.roll(dice);
        assert!(!roll.private, "{roll}");
        assert!(!alice.press(&roll, "Odds").private);
    }
}
