//! The rules language, through every command that takes dice.

use serde_json::json;

use crate::support::{Bot, oddsmith};

const MOVE: &str =
    "let r = 2d1+8, show half = r/2, when r >= 10: strong hit, else: miss, remark r = 10: just";

#[test]
fn json_has_a_rules_outcome_remarks_and_shown_values() {
    let roll = &oddsmith(&["roll", "--json", &format!("{MOVE}, r")]).ok().json()["rolls"][0];
    assert_eq!((&roll["total"], &roll["outcome"]), (&json!(10), &json!("strong hit")));
    assert_eq!(
        (&roll["shown"], &roll["remarks"]),
        (&json!([{"name": "half", "value": 5}]), &json!(["just"]))
    );

    let rule = "let p = 2d6, show sixes = count(p, 6), when p < 7: miss, else: hit, remark sixes = 2: boxcars, p";
    let odds = oddsmith(&["odds", "--json", "--table", rule]).ok().json();
    let outcomes =
        odds["outcomes"].as_array().unwrap().iter().map(|it| json!([it["name"], it["fraction"]]));
    assert_eq!(Vec::from_iter(outcomes), [json!(["miss", "5/12"]), json!(["hit", "7/12"])]);
    assert_eq!(odds["remarks"][0]["name"], "boxcars");
    assert!((odds["remarks"][0]["probability"].as_f64().unwrap() - 1.0 / 36.0).abs() < 1e-15);
    assert!((odds["shown"][0]["mean"].as_f64().unwrap() - 1.0 / 3.0).abs() < 1e-15);
    assert_eq!(odds["shown"][0]["table"].as_array().unwrap().len(), 3);

    let trials = oddsmith(&["simulate", "--json", "--trials", "9", MOVE]).ok().json();
    assert_eq!(
        (&trials["outcomes"][0]["observed"], &trials["remarks"][0]["observed"]),
        (&json!(9), &json!(9))
    );
    assert_eq!(trials["first_trials"][0]["outcome"], "strong hit");

    let attack = "let a = d20, if(a = 20, crit(2d6+4), if(a+7 >= 15, 2d6+4, 0))";
    assert_eq!(
        oddsmith(&["stats", "--json", attack]).ok().json()["expected_value_fraction"],
        "15/2"
    );
}

#[test]
fn a_rule_from_a_macro_is_logged_whole_and_verifies_without_it() {
    let bot = Bot::start();
    let gm = bot.user(1);
    gm.run("session start", &[]);
    let saved =
        "let p = 4d6, let w = 2d{-, hit}, when run(p) >= 3: “Yes, and”, else: no, count(w, hit)";
    gm.run("macro save", &[("name", "luck"), ("dice", saved)]);
    let rolled = gm.roll("luck");
    gm.run("macro delete", &[("name", "luck")]);
    assert!(!gm.press(&rolled, "Roll again").private);
    assert_eq!(gm.press(&rolled, "Odds").files.len(), 1);
    gm.roll("2x d{goblins, a cave troll}; sr3 > sr2");

    let recap = gm.run("session end", &[]);
    let proof = recap
        .messages
        .iter()
        .flat_map(|message| &message.files)
        .find(|file| file.name.ends_with(".json"));
    bot.cli.write("proof.json", &proof.unwrap().bytes);
    assert_eq!(bot.cli.run(&["verify", "--json", "proof.json"]).ok().json()["disclosed"], 3);
    let log = bot.cli.run(&["export", "--channel", "2000", "--format", "json"]).ok().json();
    assert!(
        log["rolls"][0]["expression"].as_str().unwrap().contains("when run(p) >= 3: \"Yes, and\"")
    );
    assert!(["Yes, and", "no"].contains(&log["rolls"][0]["outcome"].as_str().unwrap()));
}

#[test]
fn a_rules_words_stay_text() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let words = "\"=@everyone <@7> **x** https://a.example\"";
    let rule =
        format!("let _a = d1, when 1: {words}, else: no, remark 1: {words}").replace("_a", "a_b_");
    for command in ["roll", "odds", "simulate"] {
        let content = alice.run(command, &[("dice", &rule)]).content.clone();
        let outside_code: String = content.split('`').step_by(2).collect();
        for escaped in [r"=\@everyone ", r" \*\*x\*\* https:\/"] {
            assert!(outside_code.contains(escaped), "{content}");
        }
    }
    let csv = bot.cli.run(&["export", "--channel", "2000", "--format", "csv"]).ok().stdout;
    assert!(csv.contains(",'=@everyone"), "{csv}");
}

#[test]
fn the_longest_inputs_are_answered_by_every_command() {
    let bot = Bot::start_with(&[("ODDSMITH_RATE_LIMIT", "0")]);
    let table = format!(
        "d{{{}}}",
        Vec::from_iter((0..100).map(|n| format!("{n} {}", "long room ".repeat(3)))).join(",")
    );
    for (user, dice) in (1..).zip([format!("{}d6", "1+".repeat(1999)), table]) {
        for command in ["roll", "odds", "stats", "simulate"] {
            let reply = bot.user(user).run(command, &[("dice", &dice)]);
            assert!(!reply.private, "/{command}: {}", reply.text());
        }
    }
    assert!(bot.user(3).roll(&"1".repeat(4001)).text().contains("at most 4,000 characters"));
}
