//! `/export` and `oddsmith export`.

use std::io::Read;

use flate2::read::GzDecoder;
use serde_json::{Value, json};

use super::{assert_told, column, link, log, rolls};
use crate::support::{Bot, CHANNEL, Cli, Message, Permission};

const ALICE: u64 = 300_000_000_000_000_007;

#[test]
fn csv_holds_no_formula_keeps_ids_whole_and_is_that_of_the_command_line() {
    let bot = Bot::start();
    let alice = bot.user(ALICE);
    let first = alice.run("roll", &[("dice", "-2d1"), ("label", "=SUM(A1, \"é\")")]);
    alice.roll("2x1d1+4 >=5");

    let export = alice.run("export", &[]);
    assert!(export.private && export.text().starts_with("3 rolls, numbers 1 to 3"), "{export}");
    let file = &export.file("rolls-1-3.csv").bytes;
    let printed = bot.cli.run(&["export", "--channel", &CHANNEL.to_string()]).ok().stdout;
    assert_eq!(printed.as_bytes(), file);
    assert!(printed.starts_with('\u{feff}'));

    let rows = csv::Reader::from_reader(file.as_slice()).into_deserialize();
    let rows: Vec<std::collections::HashMap<String, String>> = rows.map(Result::unwrap).collect();
    let cells = |row: usize, names: &[&str]| -> Vec<&str> {
        names.iter().map(|&name| rows[row][name].as_str()).collect()
    };
    assert_eq!(cells(0, &["id", "user"]), [format!("'{}", first.id), format!("'{ALICE}")]);
    assert_eq!(
        cells(0, &["expression", "label", "total", "draws"]),
        ["'-2d1", "'=SUM(A1, \"é\")", "-2", "d1: 1 1"]
    );
    assert_eq!(cells(2, &["number", "total", "success"]), ["3", "5", "true"]);
}

#[test]
fn json_holds_each_roll_exactly() {
    let bot = Bot::start();
    let alice = bot.user(ALICE);
    let rolled = alice.run("roll", &[("dice", "2d1+3"), ("label", "=to hit")]);
    let mut exported = rolls(&alice.run("export", &[("format", "json")]).file(".json").bytes);
    assert_eq!(exported, log(&bot.cli));

    let time = exported[0].as_object_mut().unwrap().remove("time").unwrap();
    let shape = time.as_str().unwrap().replace(char::is_numeric, "0");
    assert_eq!(shape, "0000-00-00T00:00:00Z");
    let expected = json!({
        "number": 1, "id": rolled.id.to_string(), "user": ALICE.to_string(), "expression": "2d1+3",
        "label": "=to hit", "total": 5, "success": null, "outcome": null, "draws": [[1, 1], [1, 1]],
        "call": null, "parent": null, "character": null, "channel": CHANNEL.to_string(),
        "link": link(&alice, &rolled), "name": format!("user{ALICE}"),
    });
    assert_eq!(exported, [expected]);
}

#[test]
fn only_the_public_rolls_of_the_chosen_channel_and_session_are_exported() {
    let bot = Bot::start();
    let alice = bot.user(ALICE);
    alice.roll("1d4");
    alice.run("session start", &[("name", "The Heist")]);
    alice.roll("1d6");
    for visibility in ["private", "gm", "blind"] {
        alice.run("roll", &[("dice", "1d8"), ("visibility", visibility)]);
    }
    alice.in_channel(CHANNEL + 1).roll("1d10");
    alice.run("session end", &[]);
    alice.roll("1d12");
    assert_eq!(column(&log(&bot.cli), "expression"), ["1d4", "1d6", "1d12"]);

    let heist = alice.run("export", &[("format", "json"), ("session", "the heist")]);
    assert_eq!(column(&rolls(&heist.file(".json").bytes), "expression"), ["1d6"]);
    let elsewhere = alice.in_channel(CHANNEL + 1).run("export", &[("session", "the heist")]);
    assert_told(&elsewhere, "no game session called “the heist”");
}

#[test]
fn a_long_log_comes_compressed_in_files_that_fit_and_a_button_gets_the_rest() {
    let mut bot = Bot::start();
    let alice = bot.user(ALICE).with_file_limit(1500);
    for _ in 0..6 {
        alice.roll("100x3d1000");
    }
    let mut answer = alice.run("export", &[("format", "json")]);
    assert_eq!(answer.messages.len(), 5);
    bot.restart();

    let mut received: Vec<Value> = Vec::new();
    loop {
        received.extend(answer.messages.iter().flat_map(unpacked));
        let last = answer.messages.last().unwrap();
        if last.buttons.is_empty() {
            break;
        }
        let outsider = alice.without(Permission::ReadHistory);
        assert_told(&outsider.press(last, "Get the rest"), "Read Message History");
        answer = alice.press(last, "Get the rest");
    }
    assert_eq!((received.len(), received), (600, log(&bot.cli)));
}

/// The rolls in a message's one file. The stand-in has checked its size.
fn unpacked(message: &Message) -> Vec<Value> {
    assert!(message.private && !message.replaced, "{message}");
    let [file] = &message.files[..] else { panic!("{message}") };
    if !file.name.ends_with(".gz") {
        return rolls(&file.bytes);
    }
    let mut text = Vec::new();
    GzDecoder::new(file.bytes.as_slice()).read_to_end(&mut text).unwrap();
    rolls(&text)
}

#[test]
fn an_export_needs_rolls_and_the_permission_to_read_history() {
    let bot = Bot::start();
    let alice = bot.user(ALICE);
    assert_told(&alice.run("export", &[]), "no public rolls");
    assert!(log(&bot.cli).is_empty());
    alice.roll("d6");
    let outsider = alice.without(Permission::ReadHistory);
    assert_told(&outsider.run("export", &[]), "Read Message History");
    alice.in_dm().roll("d6");
    assert_eq!(outsider.in_dm().run("export", &[]).files.len(), 1);
}

#[test]
fn the_command_line_names_its_trouble_and_creates_no_database() {
    let cli = Cli::new();
    for (arguments, status, words) in [
        (&["--channel", "1"][..], 1, "no database at oddsmith.db"),
        (&["--channel", "general"], 2, "--channel"),
        (&["--channel", "1", "--format", "xml"], 2, "csv, json"),
    ] {
        let output = cli.run(&[&["export"], arguments].concat());
        assert!(output.status == status && output.stderr.contains(words), "{output:?}");
        assert_eq!(output.stdout, "");
    }
    assert_eq!(cli.folder().read_dir().unwrap().count(), 0);
}
