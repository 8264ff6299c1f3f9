//! `oddsmith backup` and `oddsmith copy`, and databases that must be refused.

use std::fs;

use super::{column, end_and_verify, evidence, log};
use crate::support::{Bot, Cli, Pending, Scratch};

#[test]
fn a_backup_taken_during_a_burst_restores_to_a_whole_log_whose_seed_is_retired() {
    let mut bot = Bot::start();
    let gm = bot.user(1);
    gm.run("session start", &[]);
    gm.roll("d20");
    let burst: Vec<_> = (0..200).map(|_| gm.send("roll", &[("dice", "d20")])).collect();
    let done = bot.cli.run(&["backup", "--json", "copy.db"]).ok().json();
    assert_eq!(done["bytes"], bot.cli.read("copy.db").len());
    burst.iter().map(Pending::wait).for_each(drop);
    gm.roll("d20");
    // A link is stored after its reply, so the backup may have a roll without it.
    let without_links = |cli: &Cli| {
        let mut rolls = log(cli);
        rolls.iter_mut().for_each(|roll| drop(roll["link"].take()));
        rolls
    };
    let whole = without_links(&bot.cli);

    // The steps of the manual.
    bot.process.kill();
    for name in ["oddsmith.db", "oddsmith.db-wal", "oddsmith.db-shm"] {
        let _ = fs::remove_file(bot.cli.folder().join(name));
    }
    bot.cli.write("oddsmith.db", bot.cli.read("copy.db"));
    bot.restart();

    let restored = without_links(&bot.cli);
    assert!((1..whole.len()).contains(&restored.len()) && whole.starts_with(&restored));
    assert_eq!(evidence(&bot.cli).1, restored.len() as u64);
    assert!(gm.roll("d20").text().contains("Not in the proof"));
    assert_eq!(column(&log(&bot.cli), "number"), Vec::from_iter(1..=restored.len() + 1));
    assert_eq!(end_and_verify(&bot.cli, &gm).len(), restored.len());
    gm.run("session start", &[]);
    gm.roll("d20");
    assert_eq!(end_and_verify(&bot.cli, &gm).len(), 1);
}

#[test]
fn a_restored_backup_does_not_repeat_the_rolls_of_a_published_seed() {
    let live = Bot::start();
    live.user(1).run("session start", &[]);
    live.cli.run(&["backup", "copy.db"]).ok();
    let copy = format!("sqlite://{}", live.cli.folder().join("copy.db").display());
    let restored = Bot::start_with(&[("DATABASE_URL", &copy)]);
    // From one seed, the same interaction would draw the same faces.
    let [first, second] = [&live, &restored].map(|bot| {
        bot.user(1).with_interaction(1 << 62).roll("5d1000000");
        log(&bot.cli).remove(0)["draws"].take()
    });
    assert!(first.is_array() && first != second);
}

#[test]
fn backup_and_copy_name_their_trouble_and_leave_no_file() {
    let refused = |url: &str, arguments: &[&str], status: i32, words: &str| {
        let cli = Cli::new().env("DATABASE_URL", url);
        cli.write("notes.txt", "These are my notes, and not a database.");
        let output = cli.run(arguments);
        assert!(output.status == status && output.stderr.contains(words), "{output:?}");
        assert!(!output.stderr.contains("hunter2"));
        assert_eq!(cli.folder().read_dir().unwrap().count(), 1);
        assert!(cli.read("notes.txt").starts_with(b"These are"));
    };
    let (file, postgres) = ("sqlite://oddsmith.db", "postgres://me:hunter2@127.0.0.1:0/dice");
    refused(file, &["backup", "copy.db"], 1, "no database at oddsmith.db");
    refused(file, &["backup", "notes.txt"], 2, "already exists");
    refused(file, &["backup", "nowhere/copy.db"], 1, "nowhere");
    refused("sqlite://notes.txt", &["backup", "copy.db"], 1, "not a database");
    refused(postgres, &["backup", "copy.db"], 2, "pg_dump");
    refused(file, &["copy", "notes.txt"], 2, "set DATABASE_URL");
    refused(postgres, &["copy", "missing.db"], 1, "no database at missing.db");
}

#[test]
fn the_bot_refuses_a_database_from_a_newer_version_and_leaves_it_untouched() {
    let mut old = Bot::start();
    old.user(1).roll("d20");
    old.process.kill();
    old.database().execute("UPDATE _sqlx_migrations SET version = version + 1000");
    let before = old.cli.read("oddsmith.db");

    let url = format!("sqlite://{}", old.database_path().display());
    let output = Bot::launch(&old.discord, &[("DATABASE_URL", &url)]).process.exit();
    assert!(output.status == 1 && output.stderr.contains("from a newer Oddsmith"), "{output:?}");
    assert!(old.cli.read("oddsmith.db") == before);
}

#[test]
fn a_game_session_goes_on_after_a_copy_into_postgres() {
    let Some(target) = Scratch::create("copy") else { return };
    let mut old = Bot::start();
    let gm = old.user(1);
    gm.run("macro save", &[("name", "sword"), ("dice", "1d8+3")]);
    gm.run("session start", &[]);
    gm.roll("3x4d6dl1 # stats");
    old.process.kill();

    let variables = [("DATABASE_URL", target.url.as_str())];
    let file = old.database_path();
    let copy = || {
        Cli::new().env("DATABASE_URL", target.url.as_str()).run(&["copy", file.to_str().unwrap()])
    };
    assert!(copy().ok().stdout.starts_with("Copied "));
    let again = copy();
    assert!(again.status == 2 && again.stderr.contains("already holds data"), "{again:?}");

    let new = Bot::launch(&old.discord, &variables).connected();
    assert_eq!((log(&new.cli), evidence(&new.cli)), (log(&old.cli), evidence(&old.cli)));
    gm.roll("sword");
    assert_eq!(column(&log(&new.cli), "number"), [1, 2, 3, 4]);
    assert_eq!(end_and_verify(&new.cli, &gm).len(), 2);
}
