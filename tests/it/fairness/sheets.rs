//! The faces of a physical die, pasted or in a file.

use serde_json::json;

use super::{refuses, says};
use crate::support::{Bot, Cli, Discord, Output, Permission};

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
    refuses(&fairness(&[("die", "d20")]), "one of");
    refuses(&fairness(&[("faces", "1 2")]), "one of");
    refuses(&fairness(&[("die", "6"), ("faces", "1 2"), ("player", "1")]), "no player or session");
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

#[test]
fn each_sample_file_is_read_or_asked_about_as_listed() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/faces");
    for row in include_str!("../../cases/faces/expected.tsv").lines().skip(1) {
        let [file, options, rolls, verdict @ ..] = &row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let path = folder.join(file);
        let arguments = ["fairness", "--json", path.to_str().unwrap()].into_iter();
        let json = Cli::new().run(&arguments.chain(options.split(' ')).collect::<Vec<_>>()).json();
        if json["error"]["code"] == "ambiguous" {
            assert!(rolls.starts_with("asks"), "{row}: {json}");
        } else {
            assert_eq!(
                json["draws"].to_string(),
                rolls.trim_start_matches("asks or "),
                "{row}: {json}"
            );
            assert_eq!(json["verdict"], verdict[0], "{row}");
        }
    }
}

#[test]
fn a_tally_reads_the_same_however_it_is_laid_out() {
    let counts = [4, 6, 5, 3, 7, 5, 4, 6, 5, 5, 6, 4, 3, 7, 5, 5, 4, 6, 5, 9];
    let joined = |numbers: &mut dyn Iterator<Item = u32>, mark: &str| {
        numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(mark)
    };
    let line = |mark| joined(&mut counts.into_iter(), mark);
    let rows = |mark: &str| {
        (1..).zip(counts).map(|(face, n)| format!("{face}{mark}{n}\r\n")).collect::<Vec<_>>()
    };
    for text in [
        line(", "),
        format!("Count\n{}", line("\n")),
        format!("{}\n{}", joined(&mut (1..=20), ";"), line(";")),
        format!("\u{feff}My die;\r\n;\r\nFace;Times\r\n{}Total;104", rows(";").concat()),
        rows(": ").concat(),
        rows("\t").into_iter().rev().collect(),
    ] {
        let asked = test_file(&text, &["--json"]).json();
        assert_eq!(asked["error"]["choices"][0], "--counts", "{text}: {asked}");
        let read = test_file(&text, &["--json", "--counts"]).json();
        assert_eq!(read["dice"][0]["counts"], json!(counts), "{text}: {read}");
    }
    let calm = test_file(joined(&mut (1..=20), " "), &["--json"]).ok().json();
    assert!(calm["notes"][0].as_str().unwrap().contains("--counts"), "{calm}");
    for unclear in ["4 6 5", "1;1 200\n2;900", "1,\"1,200\"\n2,900"] {
        let refused = test_file(unclear, &["--counts"]);
        assert!(refused.stderr.contains("has 20 whole numbers"), "{refused:?}");
    }
}

#[test]
fn only_columns_that_can_be_read_are_offered_and_a_refused_file_is_named() {
    let asked = test_file("Year,A,Sum,B\n2024,17,25,3\n2024,2,9,20\n", &["--json"]).json();
    assert_eq!(asked["error"]["choices"], json!(["2", "4"]));
    for (file, cause) in [
        (&b"PK\x03\x04 17"[..], "a workbook"),
        (b"0\n19\n7\n", "count from 0"),
        (&vec![b'1'; (16 << 20) + 1], "at most 16 MiB"),
        (b"12\n31\n7\n", "may be totals"),
    ] {
        assert!(test_file(file, &[]).stderr.contains(cause), "{cause}");
    }
}

#[test]
fn an_attached_file_is_read_with_its_options() {
    let bot = Bot::start();
    let fairness = |file: &str, more: &[(&str, &str)]| {
        let file = bot.discord.attach(file).to_string();
        bot.user(1).run("fairness", &[&[("die", "d6"), ("file", &*file)], more].concat())
    };
    let tally = "1,20\n2,20\n3,20\n4,20\n5,20\n6,80\n";
    refuses(&fairness(tally, &[]), "counts:True");
    says(&fairness(tally, &[("counts", "true")]), &["Evidence of bias", "180 faces"]);
    let sheet = "Who,A,B\nAl,1,2\nBo,3,4\nAl,5,6\n";
    says(&fairness(sheet, &[("column", "A,B"), ("where", "who=al")]), &["4 faces from columns"]);
}

#[test]
fn an_attachment_is_fetched_only_from_discord_and_only_at_the_size_it_claims() {
    let (bot, elsewhere) = (Bot::start(), Discord::start());
    let fairness = |file: serde_json::Value| {
        bot.user(1).run("fairness", &[("die", "d6"), ("file", &file.to_string())])
    };
    refuses(&fairness(bot.discord.attach(vec![b'1'; (1 << 20) + 1])), "up to 1 MiB");
    refuses(&fairness(elsewhere.attach("1 2 3")), "could not fetch");
    assert_eq!((bot.discord.state().downloads, elsewhere.state().downloads), (0, 0));
    let mut understated = bot.discord.attach("1 2 3 4 5");
    understated["size"] = 3.into();
    refuses(&fairness(understated), "could not fetch");
}
