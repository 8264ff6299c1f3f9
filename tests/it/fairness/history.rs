//! `/history` and `oddsmith history`.

use serde_json::json;

use super::{forget, refuses, says};
use crate::support::{Bot, Message, Permission};

/// The numbers that start the page's lines.
fn numbers(page: &Message) -> Vec<u64> {
    let number = |line: &str| line.strip_prefix('#')?.split(' ').next()?.parse().ok();
    page.text().lines().filter_map(number).collect()
}

fn alt(page: &Message) -> &str {
    page.file(".png").alt.as_deref().unwrap()
}

#[test]
fn an_empty_log_says_so_and_has_no_chart() {
    let page = Bot::start().user(1).run("history", &[]);
    assert_eq!(page.text(), "No public rolls in this channel yet.");
    assert!(page.files.is_empty() && page.buttons.is_empty());
}

#[test]
fn the_log_and_its_buttons_survive_a_kill() {
    let mut bot = Bot::start();
    let (roller, reader) = (bot.user(1), bot.user(2));
    for _ in 0..23 {
        roller.roll("d20");
        reader.roll("d6");
    }
    let first = reader.run("history", &[("dice", "d20"), ("player", "1")]);
    let odd = |from: u64, to: u64| Vec::from_iter((to..=from).rev().step_by(2));
    assert_eq!(numbers(&first), odd(45, 27));
    assert!(!first.private && first.button("Newer").disabled);

    bot.restart();
    assert_eq!(numbers(&reader.run("history", &[])), Vec::from_iter((37..=46).rev()));
    let second = roller.press(&first, "Older");
    assert!(second.replaced && alt(&second).contains("d20: 23 drawn"));
    assert_eq!(numbers(&second), odd(25, 7));
    let last = reader.press(&second, "Older");
    assert_eq!((numbers(&last), last.button("Older").disabled), (odd(5, 1), true));
    assert_eq!(reader.press(&last, "Newer").content, second.content);
}

#[test]
fn each_filter_narrows_the_page_and_the_chart_but_not_the_verdict() {
    let bot = Bot::start();
    let (gm, player) = (bot.user(1), bot.user(2));
    gm.roll("2d6 # Sneak Attack");
    gm.run("session start", &[("name", "The Mines")]);
    for (user, dice) in
        [(&player, "2d20kh1+5 # sneak attack"), (&player, "2d6"), (&gm, "d20; 8d6"), (&gm, "d1000")]
    {
        user.roll(dice);
    }
    for (options, expected, chart) in [
        (&[][..], &[6, 4, 3, 2, 1][..], "d6: 12 drawn"),
        (&[("dice", "d20")], &[4, 2], "d20: 3 drawn"),
        (&[("dice", "d1000")], &[6], "d1000: 1 drawn"),
        (&[("dice", "2 D6")], &[3, 1], "2d6: 2 rolls"),
        (&[("dice", "adv+5")], &[2], "2d20kh1+5: 1 roll"),
        (&[("dice", "2d6 # sneak attack")], &[1], "2d6: 1 roll"),
        (&[("player", "2"), ("dice", "d6")], &[3], "d6: 2 drawn"),
        (&[("session", "the mines")], &[6, 4, 3, 2], "d6: 10 drawn"),
        (&[("label", "SNEAK attack")], &[2, 1], "d20: 2 drawn"),
        (&[("label", "sneak attack"), ("session", "1"), ("player", "2")], &[2], "d20: 2 drawn"),
    ] {
        let page = player.run("history", options);
        assert_eq!(numbers(&page), expected, "{options:?}");
        assert!(alt(&page).contains(chart), "{options:?}: {}", alt(&page));
        let is_labelled = page.text().contains("labelled");
        assert_eq!(alt(&page).contains("latest 2,000 rolls"), is_labelled, "{page}");
        assert!(page.text().contains(" in 15 dice"), "{page}");
    }
    says(&player.run("history", &[("dice", "d12")]), &["No public rolls with a d12"]);
}

#[test]
fn whatever_can_be_rolled_can_be_looked_up_and_charted() {
    let bot = Bot::start();
    let user = bot.user(1);
    user.run("macro save", &[("name", "sword"), ("dice", "1d8[slashing]+3")]);
    for (dice, chart) in [
        ("d1", "d1: 1 drawn"),
        ("d1000000", "d1000000: 1 drawn"),
        ("7", "7: 1 roll"),
        ("-4dF", "-4dF: 1 roll"),
        ("d6!", "1d6!: 1 roll"),
        ("d20 >= 11", "1d20 >= 11: 1 roll"),
        ("dndstats", "4d6dl1: 6 rolls"),
        ("fitd3", "fitd3: 1 roll"),
        ("sword", "1d8+3: 1 roll"),
    ] {
        user.roll(dice);
        let page = user.run("history", &[("dice", dice)]);
        assert!(numbers(&page).len() == 1 && alt(&page).contains(chart), "{dice}: {page}");
    }
}

#[test]
fn a_filter_that_cannot_be_read_is_refused_in_private() {
    let bot = Bot::start();
    let history = |name, value| bot.user(1).run("history", &[(name, value)]);
    refuses(&history("dice", "2d6; d20"), "one kind of roll at a time");
    refuses(&history("dice", "2d"), "number of sides");
    refuses(&history("session", "Moria"), "no game session called “Moria”");
}

#[test]
fn an_ambiguous_filter_asks_and_keeps_the_other_filters() {
    let bot = Bot::start();
    (1..=2).for_each(|id| drop(bot.user(id).roll("2d6ro1")));
    let asked = bot.user(1).run("history", &[("dice", "2d6r1"), ("player", "2")]);
    let once = asked.labels().into_iter().find(|label| label.contains("ro1")).unwrap();
    assert!(asked.private);
    assert_eq!(numbers(&bot.user(1).press(&asked, once)), [2]);
}

#[test]
fn reading_needs_the_history_permission_even_at_a_button() {
    let bot = Bot::start();
    let member = bot.user(1);
    let guest = bot.user(2).without(Permission::ReadHistory);
    member.run("session start", &[]);
    (0..11).for_each(|_| drop(member.roll("d20")));
    let page = member.run("history", &[]);
    for command in ["history", "fairness", "session list"] {
        refuses(&guest.run(command, &[]), "Read Message History");
    }
    let pressed = guest.press(&page, "Older");
    refuses(&pressed, "Read Message History");
    assert!(!pressed.replaced);
    assert_eq!(guest.complete("history", "session", ""), []);
}

#[test]
fn a_page_whose_rolls_or_filter_are_gone_says_so() {
    let bot = Bot::start();
    let (leaver, stayer) = (bot.user(1), bot.user(2));
    leaver.roll("d20");
    (0..10).for_each(|_| drop(stayer.roll("d20")));
    let (plain, filtered) = (stayer.run("history", &[]), leaver.run("history", &[("dice", "d20")]));
    forget(&leaver);
    let emptied = stayer.press(&plain, "Older");
    says(&emptied, &["no rolls this far"]);
    assert_eq!(numbers(&stayer.press(&emptied, "Newer")), numbers(&plain));
    refuses(&stayer.press(&filtered, "Older"), "too old to turn");
}

#[test]
fn a_page_of_the_longest_lines_is_sent_whole() {
    let bot = Bot::start();
    let (user, label) = (bot.user(u64::MAX >> 1), "*🎲".repeat(50));
    let started = user.run("session start", &[("name", &label)]);
    says(&started, &["has started"]);
    bot.database().execute("UPDATE channels SET last_number = 99999999");
    for _ in 0..11 {
        user.roll(&format!("9x4d100+1000+1000+1000+1000+1000+1000+1000 # {label}"));
    }
    // Hours apart, each roll stands under its own time.
    bot.database()
        .execute("UPDATE interactions SET rolled_at = rolled_at + 999 * (first_number % 1000)");
    let player = user.id.to_string();
    let page = user.run(
        "history",
        &[("dice", "d100"), ("player", &player), ("session", "#1"), ("label", &label)],
    );
    // Their links leave room for seven.
    assert_eq!((numbers(&page).len(), page.content.matches("<t:").count()), (7, 7), "{page}");
    assert!(!page.text().contains("shortened") && page.text().contains("396 dice"), "{page}");
    let rest = [100_000_027, 100_000_018, 100_000_009, 100_000_000];
    assert_eq!(numbers(&user.press(&page, "Older")), rest);
}

#[test]
fn the_command_line_pages_filters_and_charts_the_same_log() {
    let bot = Bot::start();
    bot.start_seeded_session(&bot.user(1), 1);
    (0..12).for_each(|_| drop(bot.user(1).roll("2d6 # hit")));
    let history = |more: &[&str]| bot.cli.run(&[&["history", "--channel", "2000"], more].concat());

    let first = history(&["--json", "--chart", "out.png"]).ok().json();
    assert_eq!((&first["older"], &first["draws"]), (&json!(3), &json!(24)));
    assert_eq!(bot.cli.read("out.png"), bot.user(1).run("history", &[]).file(".png").bytes);
    let rest = history(&["--json", "--before", "3", "--dice", "2d6"]).ok().json();
    let export = bot.cli.run(&["export", "--channel", "2000", "--json"]).ok().json();
    assert_eq!(rest["rolls"], json!([export["rolls"][1], export["rolls"][0]]));
    assert_eq!(rest["older"], json!(null));

    let text = history(&["--label", "hit"]).ok().stdout;
    assert!(text.contains("#12 user 1: ") && text.contains("--before 3"), "{text}");
    assert!(text.ends_with("No sign of bias in 24 dice.\n"), "{text}");
    assert_eq!(history(&["--dice", "2d"]).status, 2);
    assert_eq!(history(&["--player", "9", "--chart", "none.png"]).status, 2);
}
