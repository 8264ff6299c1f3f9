//! The faces of a physical die, pasted or in a file.

use serde_json::json;

use super::{refuses, says};
use crate::support::{Bot, Cli, Output, Permission};

/// `ones` ones, and the other faces of a d20 in turn, `draws` in all.
fn faces(ones: usize, draws: usize) -> Vec<String> {
    let all = std::iter::repeat_n(1, ones).chain((2..=20).cycle());
    all.take(draws).map(|face| face.to_string()).collect()
}

fn test_file(bytes: impl AsRef<[u8]>, more: &[&str]) -> Output {
    let cli = Cli::new();
    cli.write("faces.csv", bytes);
    let output = cli.run(&[&["fairness", "--die", "20", "faces.csv"], more].concat());
    assert!(!cli.folder().join("oddsmith.db").exists());
    output
}

#[test]
fn thirty_ones_in_a_hundred_is_evidence_and_three_in_twenty_is_not() {
    let bot = Bot::start();
    let guest = bot.user(1).without(Permission::ReadHistory);
    for (faces, verdict, told) in [
        (faces(30, 100), "evidence", ["Evidence of bias", "1 came up 30 times in 100 draws"]),
        (faces(3, 20), "no_sign", ["No sign of bias in 20 rolls", "about 830 to go"]),
    ] {
        let reply = guest.run("fairness", &[("die", "d20"), ("faces", &faces.join(", "))]);
        says(&reply, &told);
        assert!(!reply.private && reply.file(".png").alt.is_some());
        let json = test_file(faces.join("\n"), &["--json"]).ok().json();
        assert_eq!((&json["verdict"], &json["draws"]), (&json!(verdict), &json!(faces.len())));
    }
}

#[test]
fn a_sheet_saved_on_windows_gives_the_known_evidence_and_says_what_it_passed_over() {
    let faces = (1..=20).chain([20; 10]).map(|face| format!("{face};\r\n"));
    let sheet = format!("\u{feff}My die;\r\n;\r\nWurf;\r\n{}", faces.collect::<String>());
    let utf16: Vec<u8> = sheet.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let json = test_file(&utf16, &["--json"]).ok().json();
    assert!((json["ln_evidence"].as_f64().unwrap() - 6.889091).abs() < 1e-5, "{json}");
    assert_eq!(json["skipped_lines"], json!([1, 3]));
    let text = test_file(&utf16, &[]).ok().stdout;
    assert!(text.contains("Read 30 faces from column 1 (Wurf). Passed over lines 1, 3."), "{text}");
}

#[test]
fn several_columns_of_numbers_ask_which() {
    let sheet = "No,Who,Roll\n1,a,17\n2,b,3\n";
    let asked = test_file(sheet, &["--json"]);
    let error = &asked.json()["error"];
    assert_eq!((asked.status, &error["code"]), (2, &json!("ambiguous")));
    assert_eq!(error["choices"], json!(["1", "3"]));
    assert!(test_file(sheet, &[]).stderr.contains("1 (No), 3 (Roll)"));
    let chosen = test_file(sheet, &["--json", "--column", "roll"]).ok().json();
    assert_eq!((&chosen["column"], &chosen["dice"][0]["counts"][16]), (&json!(3), &json!(1)));
}

#[test]
fn an_impossible_face_is_named_with_its_line() {
    let refused = test_file("Roll\n17\n\n21\n3\n", &[]);
    assert_eq!(refused.status, 2);
    assert_eq!(refused.stderr, "error: Line 4 has “21”, but the faces of a d20 are 1 to 20.\n");
}

#[test]
fn options_that_do_not_make_a_test_are_refused() {
    let bot = Bot::start();
    let fairness = |options: &[(&str, &str)]| bot.user(1).run("fairness", options);
    refuses(&fairness(&[("die", "d20")]), "give both options");
    refuses(&fairness(&[("faces", "1 2")]), "give both options");
    refuses(&fairness(&[("die", "6"), ("faces", "1 2"), ("player", "1")]), "and no others");
    refuses(&fairness(&[("die", "d1"), ("faces", "1")]), "2 to 100 sides");
    refuses(&fairness(&[("die", "10"), ("faces", "3 0 7")]), "Write its zero as 10");

    for (arguments, cause) in [
        (&["--die", "20"][..], "<FILE>"),
        (&["--die", "101", "x"], "2 to 100 sides"),
        (&["--die", "20", "missing.csv"], "cannot read missing.csv"),
        (&["--channel", "2000", "x"], "cannot be used with"),
        (&[], "--channel"),
    ] {
        let output = bot.cli.run(&[&["fairness"], arguments].concat());
        assert!(output.status == 2 && output.stderr.contains(cause), "{arguments:?}: {output:?}");
    }
}
