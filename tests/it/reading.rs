//! Labels, rule words and other tools' habits, as a player meets them.

use serde_json::json;

use crate::support::{Bot, Cli};

#[test]
fn a_plain_label_rolls_quietly_and_a_rule_in_words_waits_for_a_press() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let quiet = alice.roll("d1+5 stealth").text();
    assert!(quiet.starts_with("6\nstealth: 1d1+5") && quiet.lines().count() == 3, "{quiet}");

    let offer = alice.roll("2d20+5 take highest stealth");
    assert!(offer.private && offer.buttons.len() == 1, "{offer}");
    let rolled = alice.press_id(&offer, &offer.buttons[0].id);
    assert!(!rolled.private && rolled.text().contains("stealth: 2d20kh1+5"), "{rolled}");
}

#[test]
fn a_sorted_roll_is_shown_from_the_highest_and_logged_and_proved_as_drawn() {
    let bot = Bot::start();
    let gm = bot.user(1);
    gm.run("session start", &[]);
    let pool = gm.roll("40d100 sorted");
    let order = gm.roll("d1 Mira, d1+4 Thorin, d1+2 Goblin sorted").text();
    let place = |name| order.find(name).unwrap();
    assert!(place("Thorin") < place("Goblin") && place("Goblin") < place("Mira"), "{order}");

    let log = bot.cli.run(&["export", "--channel", "2000", "--format", "json"]).ok().json();
    assert_eq!(log["rolls"][1]["label"], "Mira");
    let draws = log["rolls"][0]["draws"].as_array().unwrap();
    let mut faces: Vec<_> = draws.iter().map(|draw| draw[1].as_u64().unwrap()).collect();
    assert!(!faces.iter().rev().is_sorted());
    faces.sort_unstable();
    let shown = Vec::from_iter(faces.iter().rev().map(u64::to_string)).join(", ");
    assert!(pool.text().contains(&shown), "{pool}");

    let again = gm.press(&pool, "Roll again").text();
    let listed = again.split(['[', ']']).nth(1).unwrap().split(", ");
    assert!(listed.map(|face| -face.parse::<i64>().unwrap()).is_sorted(), "{again}");
    bot.cli.write("proof.json", &gm.run("session end", &[]).file(".json").bytes);
    bot.cli.run(&["verify", "proof.json"]).ok();
}

#[test]
fn a_tag_on_a_number_takes_the_dice_before_it() {
    let text = Bot::start().user(1).roll("6d1+4[slashing]+3d1[fire]+d1").text();
    assert!(text.contains("10 slashing · 3 fire · 1 untagged"), "{text}");
}

#[test]
fn dice_maidens_flags_hide_the_roll_or_its_dice() {
    let bot = Bot::start();
    let alice = bot.user(1).manager();
    alice.run("settings", &[("dialect", "dicemaiden")]);
    assert!(alice.roll("p 2d6").private);
    let asked = alice.roll("p 2d6>=5");
    assert!(alice.press_id(&asked, &asked.buttons[0].id).private);
    let brief = alice.roll("s 4d6 k3");
    assert!(!brief.private && !brief.text().contains('['), "{brief}");
    let log = bot.cli.run(&["export", "--channel", "2000", "--format", "json"]).ok().json();
    assert_eq!(log["rolls"].as_array().unwrap().len(), 1);
}

#[test]
fn json_has_the_notes_and_the_suggestions() {
    let cli = Cli::new();
    for command in ["roll", "odds", "stats", "simulate"] {
        let json = |dice| cli.run(&[command, "--json", dice]).json();
        assert_eq!(json("d20+5 stealth")["notes"], json!([]), "{command}");
        assert!(json("1d8+4 crit")["notes"][0].as_str().unwrap().contains("crit(1d8+4)"));
        let error = &json("4d6 drop lowest")["error"];
        assert_eq!(error["code"], "invalid_input");
        assert_eq!(error["choices"], json!(["4d6dl1"]));
    }
}
