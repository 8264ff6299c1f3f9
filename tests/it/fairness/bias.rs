//! `/fairness` on a channel's log.

use serde_json::Value;

use super::{forget, roll_hidden, says};
use crate::support::Bot;

fn verdict(bot: &Bot) -> Value {
    bot.cli.run(&["fairness", "--channel", "2000", "--json"]).ok().json()
}

#[test]
fn a_new_channel_has_nothing_to_judge() {
    let bot = Bot::start();
    says(&bot.user(1).run("fairness", &[]), &["No dice to test yet"]);
    assert_eq!(verdict(&bot)["ln_evidence"], 0.0);
}

#[test]
fn every_raw_public_draw_counts_and_no_other() {
    let bot = Bot::start();
    let user = bot.user(1);
    bot.start_seeded_session(&user, 1);
    for dice in ["4d6dl1", "2d20kl1min10", "4dF", "2d{7,7,9,9}", "5d1", "d101"] {
        user.roll(dice);
    }
    for visibility in ["private", "gm", "blind"] {
        roll_hidden(&user, "50d20", visibility);
    }
    user.run("simulate", &[("dice", "d20")]);

    let row = |die: &Value| {
        let draws = die["counts"].as_array().unwrap().iter().filter_map(Value::as_u64).sum();
        (die["sides"].as_u64().unwrap(), draws)
    };
    let rows: Vec<(u64, u64)> = verdict(&bot)["dice"].as_array().unwrap().iter().map(row).collect();
    assert_eq!(rows, [(3, 4), (4, 2), (6, 4), (20, 2)]);
    says(
        &user.run("fairness", &[]),
        &["No sign of bias in 12 dice", "about 210 d6s", "206 to go", "10.5   848"],
    );
}

#[test]
fn luck_is_told_for_each_player_and_corrected_for_the_table() {
    let bot = Bot::start();
    bot.start_seeded_session(&bot.user(1), 2);
    (1..=5).for_each(|id| drop(bot.user(id).roll("40x1d20")));
    bot.user(6).roll("7");

    let export = bot.cli.run(&["export", "--channel", "2000", "--json"]).ok().json();
    let luck = |id: u64| {
        let rolls = export["rolls"].as_array().unwrap().iter();
        let own = rolls.filter(|roll| roll["user"] == id.to_string().as_str());
        own.map(|roll| (roll["total"].as_f64().unwrap() - 0.5) / 20.0).sum::<f64>() / 40.0
    };
    let lowest = (1..=5).min_by(|&a, &b| luck(a).total_cmp(&luck(b))).unwrap();
    let reply = bot.user(1).run("fairness", &[]);
    for id in 1..=5 {
        says(&reply, &[&format!("<@{id}> {:.0}% over 40 rolls", 100.0 * luck(id))]);
    }
    says(&reply, &[&format!("<@{lowest}> ran lowest. At a fair table of 5, someone")]);
    assert!(!reply.content.contains("<@6>"), "a constant has no luck:\n{reply}");

    let own = bot.user(1).run("fairness", &[("player", &lowest.to_string()), ("session", "1")]);
    says(&own, &["in 200 dice", "In 40 d20s", "At a fair table of 5"]);
    assert_eq!(own.content.matches("% over").count(), 1, "{own}");
}

#[test]
fn a_biased_log_is_reported_without_blaming_a_player_and_erasing_cannot_clear_it() {
    let bot = Bot::start();
    let (suspect, other) = (bot.user(1), bot.user(2));
    suspect.roll("400d20");
    bot.database().execute("UPDATE faces SET times = CASE bin WHEN 19 THEN 95 ELSE 45 END");
    other.roll("d6");

    let before = verdict(&bot);
    assert_eq!(before["verdict"], "evidence");
    let told = "the d20: 20 came up 95 times in 950 draws, with about 48 expected.";
    let reply = other.run("fairness", &[]);
    says(&reply, &["Evidence of bias in 951 dice", told, "1 table in 100"]);
    assert!(!reply.text().lines().take(2).any(|line| line.contains("<@")), "{reply}");
    says(&other.run("history", &[("player", "2")]), &[told]);

    forget(&suspect);
    assert_eq!(verdict(&bot), before);
    assert!(!other.run("fairness", &[]).content.contains("<@1>"));
}

#[test]
fn a_crowded_channel_fits_a_message_and_the_terminal_shows_everyone() {
    let bot = Bot::start();
    let id = |player: u64| (u64::MAX >> 1) - player;
    let started = bot.user(id(0)).run("session start", &[("name", &"*".repeat(100))]);
    says(&started, &["has started"]);
    for player in 0..20 {
        bot.user(id(player)).roll(&format!("12x1d20; 2000d{}", 81 + player));
    }
    bot.user(id(0)).roll("9999d20");
    bot.database().execute(
        "UPDATE faces SET times = 1000 * times;
        UPDATE players SET d20s = 5000000, longest_ones = 9, longest_twenties = 8",
    );

    let reply = bot.user(1).run("fairness", &[("session", "1")]);
    says(&reply, &["12 sizes with fewer", "12 players with fewer", "9 times running"]);
    let recap = bot.user(id(0)).run("session end", &[]);
    for message in [&reply, &recap] {
        assert!(!message.text().contains("shortened"), "{message}");
    }
    let text = bot.cli.run(&["fairness", "--channel", "2000"]).ok().stdout;
    assert_eq!(text.matches("% over").count(), 20, "{text}");
}
