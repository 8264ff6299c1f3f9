//! A group's own rules: parameters, the form, random tables and the file of macros.

mod file;
mod form;

use crate::support::{Bot, Evening, Response, User};

const MOVE: &str =
    "let roll = 2d6+m\nwhen roll >= 10: strong hit\nwhen roll >= 7: weak hit\nelse: miss";

fn save(user: &User, name: &str, dice: &str) -> Response {
    user.run("macro save", &[("name", name), ("dice", dice)])
}

/// Ends the game session, has `oddsmith verify` check its proof, and says how many commands are in it.
fn verified(evening: &mut Evening, gm: &User) -> usize {
    let proof = evening.run(gm, "session end", &[]).file(".json").bytes.clone();
    evening.bot.cli.write("proof.json", &proof);
    evening.bot.cli.run(&["verify", "proof.json"]).ok();
    serde_json::from_slice::<serde_json::Value>(&proof).unwrap()["rolls"].as_array().unwrap().len()
}

#[test]
fn a_house_rule_from_the_form() {
    let (mut evening, gm) = Evening::start(5);
    let alice = evening.bot.user(2);
    let opened = evening.run(&gm, "macro save", &[("name", "move(m=0)"), ("scope", "server")]);
    let refused = evening.submit(&gm, &opened, &MOVE.replace("roll >= 7", "rol >= 7"));
    let reopened = evening.press(&gm, &refused, "Edit");
    evening.submit(&gm, &reopened, MOVE);
    let rolled = evening.roll(&alice, "move(2) defy danger");
    evening.press(&alice, &rolled, "Odds");
    evening.roll(&alice, "move");
    evening.roll(&alice, "move(1, 2)");
    evening.roll(&gm, "2x move(d4)");
    evening.run(&alice, "macro list", &[]);
    evening.run(&gm, "macro delete", &[("name", "move"), ("scope", "server")]);
    evening.press(&alice, &rolled, "Roll again");
    evening.run(&alice, "history", &[]);
    assert_eq!(verified(&mut evening, &gm), 4);
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn a_random_table_of_a_hundred_lines() {
    let (mut evening, gm) = Evening::start(6);
    let who = "A goblin|2d4 wolves|A pedlar|An owlbear|A ghost|Three monks|A witch|A lost boy|Bandits|A troll";
    let how = "asleep|hungry (very)|singing|badly hurt|in disguise|on the run|digging: for what?|lost|at prayer|selling maps";
    let entries = who.split('|').flat_map(|who| how.split('|').map(move |how| (who, how)));
    let lines = (1..).zip(entries).map(|(number, (who, how))| format!("{number}. {who}, {how}"));
    let opened = evening.run(&gm, "macro save", &[("name", "road")]);
    let asked = evening.submit(&gm, &opened, &Vec::from_iter(lines).join("\n"));
    evening.press(&gm, &asked, "Save as a table");
    let rolled = evening.roll(&gm, "road");
    evening.press(&gm, &rolled, "Roll again");
    evening.roll(&gm, "3x road # The journey");
    evening.run(&gm, "macro list", &[]);
    evening.run(&gm, "history", &[]);
    assert_eq!(verified(&mut evening, &gm), 3);
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn the_longest_table_that_the_form_takes_is_rolled_and_verified() {
    let (mut evening, gm) = Evening::start(7);
    let lines: String = (0..100).map(|n| format!("\n{}, {n:02}", "竜".repeat(35))).collect();
    let text: String = format!("table{lines}").chars().take(4000).collect();
    let opened = gm.run("macro save", &[("name", "hoard")]);
    assert!(gm.submit(opened.form(), &[None, Some(&text)]).text().contains("100 results"));
    assert_eq!(gm.run("macro save", &[("name", "hoard")]).form().values(), ["hoard", &text]);
    assert!(gm.roll("hoard").text().starts_with('竜'));
    assert!(!gm.run("odds", &[("dice", "hoard")]).private);
    assert_eq!(verified(&mut evening, &gm), 1);
}

#[test]
fn the_log_keeps_the_call_beside_what_it_stood_for() {
    let bot = Bot::start();
    let (gm, alice) = (bot.user(1), bot.user(2));
    save(&alice, "Hit (n, bonus = 1)", "(n)d1+bonus");
    assert!(alice.roll("hit(3)").text().starts_with("4\nhit(3): 3d1+1"));
    alice.roll("hit(3)+1");
    let log = bot.cli.run(&["export", "--channel", "2000", "--format", "json"]).ok().json();
    let logged =
        [0, 1].map(|at| ["call", "expression"].map(|field| log["rolls"][at][field].as_str()));
    assert_eq!(logged, [[Some("hit(3)"), Some("3d1+1")], [Some("hit…"), Some("3d1+1+1")]]);

    gm.run("session start", &[]);
    let blind = alice.run("roll", &[("dice", "hit(2)"), ("visibility", "blind")]);
    assert!(!blind.to_string().contains("hit(2)"), "{blind}");
    assert!(gm.press(&blind.follow_ups()[0], "View").text().contains("hit(2)"));
}

#[test]
fn no_button_saves_a_reading_that_has_lost_its_parameters() {
    let bot = Bot::start();
    let asked = save(&bot.user(1), "maul(n)", "(n)d6r1");
    assert!(asked.text().contains("1d6ro1") && asked.buttons.is_empty(), "{asked}");
}
