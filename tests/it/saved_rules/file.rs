//! `/macro export`, `/macro import` and `--macros`.

use super::{MOVE, save};
use crate::support::{Bot, Cli, Response, User};

fn import(bot: &Bot, user: &User, file: impl Into<Vec<u8>>, scope: &str) -> Response {
    user.run("macro import", &[("file", &bot.discord.attach(file).to_string()), ("scope", scope)])
}

fn exported(user: &User) -> Vec<u8> {
    user.run("macro export", &[]).file(".txt").bytes.clone()
}

#[test]
fn macros_keep_their_meaning_in_another_server_and_on_the_command_line() {
    let bot = Bot::start();
    let alice = bot.user(1).manager();
    alice.run("settings", &[("dialect", "foundry")]);
    save(&alice, "maul", "2d6r1");
    save(&alice, "thrice", "d4");
    bot.database()
        .execute("UPDATE macros SET script = 'd20+7 x3', edition = 1 WHERE name = 'thrice'");
    alice.submit(alice.run("macro save", &[("name", "move(m=maul)")]).form(), &[None, Some(MOVE)]);
    let file = exported(&alice);

    let bob = bot.user(2).in_server(77, 78);
    let imported = import(&bot, &bob, file.clone(), "me");
    assert_eq!(imported.text(), "Imported into your macros.\nAdded: maul, move, thrice.");
    assert_eq!(exported(&bob), file);
    assert!(bob.roll("maul; thrice").text().contains("2d6ro1"));
    assert!(import(&bot, &bob, file.clone(), "me").text().ends_with("The same already: 3 macros."));

    bot.cli.write("macros.txt", file);
    let run = |command, dice| {
        bot.cli.run(&[command, dice, "--macros", "macros.txt", "--json"]).ok().json()
    };
    assert_eq!(run("roll", "maul; thrice")["expression"], "2d6ro1;1d20+7*3");
    assert_eq!(run("roll", "move(1)")["rolls"][0]["call"], "move(1)");
    assert_eq!(run("stats", "thrice")["expression"], "1d20+7*3");
    assert_eq!(run("odds", "move(0)")["outcomes"][0]["fraction"], "1/6");
}

#[test]
fn an_import_asks_before_it_replaces_and_again_if_that_has_changed() {
    let mut bot = Bot::start();
    let alice = bot.user(1);
    save(&alice, "axe", "d8");
    save(&alice, "chop", "axe+1");
    let (before, file) = (exported(&alice), "[macro axe(n)]\n(n)d12\n[macro bow]\nd6");
    let asked = import(&bot, &alice, file, "me");
    let changes =
        "It would replace: axe.\nIt would add: bow.\nThese could then not be rolled: chop.";
    assert!(asked.private && asked.text().contains(changes), "{asked}");
    assert_eq!(alice.press(&asked, "Cancel").text(), "Nothing was imported.");
    assert!(bot.user(2).press(&asked, "Import and replace").text().contains("expired"));
    assert_eq!(exported(&alice), before);

    save(&alice, "bow", "d4");
    bot.restart();
    let again = alice.press(&asked, "Import and replace");
    assert!(again.replaced && again.text().contains("It would replace: axe, bow."), "{again}");
    assert!(alice.press(&again, "Import and replace").text().contains("Replaced: axe, bow."));
    assert!(alice.roll("axe(2)+bow").text().contains("2d12+1d6"));
}

#[test]
fn a_servers_macros_are_imported_only_by_those_who_may_save_them() {
    let bot = Bot::start();
    let (demoted, gm) = (bot.user(1), bot.user(1).manager());
    assert!(
        import(&bot, &demoted, "[macro init]\nd20", "server").text().starts_with("Only members")
    );
    assert_eq!(bot.discord.state().downloads, 0);
    import(&bot, &gm, "[macro init]\nd20", "server");
    let asked = import(&bot, &gm, "[macro init]\nd10", "server");
    assert!(demoted.press(&asked, "Import and replace").text().starts_with("Only members"));
    assert!(bot.user(2).roll("init").text().contains("1d20"));
}

#[test]
fn a_bad_file_changes_nothing() {
    let bot = Bot::start();
    let alice = bot.user(1);
    save(&alice, "axe", "d8");
    let before = exported(&alice);
    assert!(import(&bot, &alice, vec![b' '; (256 << 10) + 1], "me").text().contains("256 KiB"));
    assert_eq!(bot.discord.state().downloads, 0);
    let full: String = (0..200).map(|n| format!("[macro spell{n}]\n8d6\n")).collect();
    for (file, words) in [
        ("[macro bow]\nd6\n\n[macro axe]\nlet a = d20\n\nb+1", "Line 7: No name like this"),
        ("[macro bow]\nd6\n[macro two words]\nd6", "Line 3: A macro's name"),
        ("[macro bow]\naxe\n[macro axe]\nbow", "Line 2: The macro bow uses itself"),
        ("// nothing", "no macros"),
        (&full, "past the limit of 200"),
    ] {
        let refused = import(&bot, &alice, file, "me");
        assert!(refused.text().contains(words) && refused.buttons.is_empty(), "{refused}");
    }
    assert_eq!(exported(&alice), before);
}

#[test]
fn the_largest_file_can_be_confirmed_within_the_rate_limit() {
    let bot = Bot::start();
    let alice = bot.user(1);
    save(&alice, "list0", "d6");
    let table: String = (0..50).map(|n| format!("Something number {n:07}\n")).collect();
    let file: String = (0..200).map(|n| format!("[macro list{n}]\ntable\n{table}")).collect();
    assert!(file.len() > 245 << 10);
    let done = alice.press(&import(&bot, &alice, file, "me"), "Import and replace");
    assert!(done.text().contains("and 184 more"), "{done}");
}

#[test]
fn the_command_line_refuses_a_bad_file_with_its_line() {
    let cli = Cli::new();
    cli.write("bad.txt", "[macro axe]\nlet a = d6\na+");
    for (file, words) in [("bad.txt", "Line 3: "), ("missing.txt", "cannot read missing.txt")] {
        let refused = cli.run(&["roll", "d6", "--macros", file]);
        assert!(refused.status == 2 && refused.stderr.contains(words), "{refused:?}");
    }
}
