//! Finding a roll again: by text and date, with its link and its player's name.

use super::started;
use crate::data::{column, link, log};
use crate::fairness::{refuses, roll_hidden};
use crate::support::{Bot, Message};

/// The numbers of the rolls on a page of the history.
fn listed(page: &Message) -> Vec<u64> {
    let number = |line: &str| line.strip_prefix('#')?.split(' ').next()?.parse().ok();
    page.text().lines().filter_map(number).collect()
}

#[test]
fn text_and_dates_find_the_same_rolls_in_discord_and_on_the_command_line() {
    let bot = Bot::start();
    let (gm, alice) = (started(&bot), bot.user(2));
    alice.run("macro save", &[("name", "stealthy"), ("dice", "d20+7")]);
    alice.in_thread(1).roll("d20 # Group STEALTH");
    alice.run("character use", &[("name", "Mira")]);
    alice.in_thread(2).roll("stealthy");
    alice.roll("d20 # climb");
    gm.roll("d20 # stealth");
    roll_hidden(&alice, "d20 # stealth", "private");
    // Noon on 1 March 2021 and the next two days.
    let noon = "1614513600 + first_number * 86400";
    bot.database()
        .execute(&format!("UPDATE interactions SET rolled_at = {noon} WHERE first_number < 4"));

    for (options, numbers) in [
        (&[("text", "Stealth")][..], &[4, 2, 1][..]),
        (&[("text", "mir")], &[3, 2]),
        (&[("text", "stealth"), ("player", "2"), ("since", "2021-03-02")], &[2]),
        (&[("since", "2021-03-02"), ("until", "2021-03-03")], &[3, 2]),
        (&[("until", "2021-03-01 12:00")], &[1]),
        (&[("until", "2021-03-01 11:59")], &[]),
        (&[("since", "7d")], &[4]),
        (&[("text", "%")], &[]),
    ] {
        assert_eq!(listed(&gm.in_thread(3).run("history", options)), numbers, "{options:?}");
        let flags = Vec::from_iter(options.iter().map(|(name, value)| format!("--{name}={value}")));
        let mut arguments = vec!["history", "--json", "--channel", "2000"];
        arguments.extend(flags.iter().map(String::as_str));
        let found = bot.cli.run(&arguments).ok().json()["rolls"].take();
        assert_eq!(column(found.as_array().unwrap(), "number"), numbers, "{options:?}");
    }
    for (option, typed) in [("since", "12/11/2026"), ("until", "3m")] {
        let refusal = gm.run("history", &[(option, typed)]);
        refuses(&refusal, &format!("“{typed}” as a time for {option}"));
        let printed = bot.cli.run(&["history", "--channel", "2000", &format!("--{option}"), typed]);
        assert!(printed.status == 2 && printed.stderr.contains(typed), "{printed:?}");
    }
    refuses(&gm.run("history", &[("since", "1d"), ("until", "2d")]), "later than");
}

#[test]
fn pages_of_long_lines_fit_a_message_with_their_links_and_miss_no_roll() {
    let mut bot = Bot::start();
    let snowflake = |id: u64| (1 << 62) + id;
    let alice = bot.user(snowflake(1)).in_server(snowflake(2), snowflake(3));
    alice.run("character use", &[("name", &"*".repeat(32))]);
    for _ in 0..23 {
        alice.run(
            "roll",
            &[("dice", "d1000000*1000+d1000000*3+d1000000"), ("label", &"_".repeat(99))],
        );
    }
    let mut page = alice.run("history", &[("text", "__"), ("since", "1h")]);
    bot.restart();
    assert!(listed(&page).len() < 10);
    for (button, expected) in [("Older", 23..=23), ("Newer", 1..=1)] {
        let mut seen = listed(&page);
        assert!(seen.contains(expected.start()));
        while !page.button(button).disabled {
            page = alice.press(&page, button);
            assert_eq!(page.content.matches("](https://").count(), listed(&page).len());
            seen.extend(listed(&page));
        }
        seen.sort_unstable();
        assert_eq!(seen, Vec::from_iter(1..=23));
    }
}

#[test]
fn every_kind_of_public_roll_links_to_the_message_that_shows_it() {
    let bot = Bot::start();
    let thread = started(&bot).in_thread(1);
    let first = thread.roll("d20");
    let again = thread.press(&first, "Roll again");
    let changed = thread.pick(&thread.press(&first, "Change"), &[0]);
    let group = thread.run("group", &[("dice", "d20")]);
    thread.press(&group, "Roll");
    let odds = thread.press(&thread.run("odds", &[("dice", "2d6")]), "Roll it");
    let shown: [&Message; 5] = [&first, &again, &changed.follow_ups()[0], &group, &odds];
    let links = shown.map(|message| link(&thread, message));
    assert_eq!(column(&log(&bot.cli), "link"), links);
    let page = thread.run("history", &[]);
    assert!(page.content.contains(&format!("1]({})", links[0])), "{page}");
}

#[test]
fn a_lost_message_id_costs_only_the_link() {
    let bot = Bot::start();
    let alice = bot.user(2);
    bot.database().execute(
        "CREATE TRIGGER refuse BEFORE UPDATE OF message_id ON interactions
        BEGIN SELECT RAISE(ABORT, 'no'); END",
    );
    let roll = alice.roll("d20");
    assert!(!roll.private && roll.messages.len() == 1);
    assert!(log(&bot.cli)[0]["link"].is_null());
    assert_eq!(listed(&alice.run("history", &[])), [1]);
}

#[test]
fn an_export_has_each_players_latest_name_in_that_server() {
    let bot = Bot::start();
    let alice = bot.user(2);
    alice.called("Ali").roll("d6");
    alice.called("=Zoë 🎲").in_channel(4).roll("d6");
    alice.called("Elsewhere").in_server(5, 6).roll("d6");
    roll_hidden(&alice.called("Hidden"), "d6", "private");
    assert_eq!(column(&log(&bot.cli), "name"), ["=Zoë 🎲"]);
    let csv = bot.cli.run(&["export", "--channel", "2000"]).ok().stdout;
    assert!(csv.ends_with(",'=Zoë 🎲\r\n"), "{csv}");
}

#[test]
fn a_recap_names_the_rarest_high_and_low_with_their_links() {
    let bot = Bot::start();
    let gm = started(&bot);
    bot.start_seeded_session(&gm, 3);
    for turn in 0..30 {
        bot.user(2 + turn % 2).in_thread(1 + turn % 3).roll("d1000 # luck");
    }
    let mut rolls = log(&bot.cli);
    rolls.sort_by_key(|roll| roll["total"].as_i64());
    let recap = gm.run("session end", &[]);
    for (title, roll) in [("Rare low", &rolls[0]), ("Rare high", &rolls[29])] {
        let line = recap.content.lines().find(|line| line.contains(title)).unwrap();
        let (link, total) = (roll["link"].as_str().unwrap(), &roll["total"]);
        assert!(line.contains(link) && line.contains(&format!(" {total} on ")), "{line}");
    }
}
