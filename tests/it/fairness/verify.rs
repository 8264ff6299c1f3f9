//! `oddsmith verify`, with its words, its JSON and its exit status, and `/verify`.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::{refuses, says};
use crate::support::{Bot, Cli, Output, Response};

const VECTOR: &str = include_str!("../../cases/verify-vector.json");

fn verify(file: impl AsRef<[u8]>, more: &[&str]) -> Output {
    let cli = Cli::new();
    cli.write("proof.json", file);
    cli.run(&[&["verify", "proof.json"], more].concat())
}

#[test]
fn the_vector_verifies_and_its_withheld_roll_is_not_called_verified() {
    let text = verify(VECTOR, &[]).ok().stdout;
    assert!(
        text.contains("3 records verified") && text.contains("not verified: 1 record"),
        "{text}"
    );
    let json = verify(VECTOR, &["--json"]).ok().json();
    let fields = ["verified", "disclosed", "withheld", "fault"].map(|name| json[name].clone());
    assert_eq!(fields, [json!(true), json!(3), json!(1), json!(null)]);
}

#[test]
fn each_tampering_with_a_real_proof_fails_and_names_the_roll() {
    let bot = Bot::start();
    bot.start_seeded_session(&bot.user(1), 1);
    let ids = [1, 2, 3].map(|user| bot.user(user).roll("2d20kh1+5").id);
    let recap = bot.user(1).run("session end", &[]);
    let proof: Value = serde_json::from_slice(&recap.file(".json").bytes).unwrap();

    let second = format!("Roll 2 (id {}, ", ids[1]);
    let fails = |roll: Option<usize>, words: &[&str], tamper: fn(&mut Vec<Value>, &mut Value)| {
        let mut file = proof.clone();
        let mut rolls = proof["rolls"].as_array().unwrap().clone();
        tamper(&mut rolls, &mut file);
        file["rolls"] = rolls.into();
        let (text, json) = (verify(file.to_string(), &[]), verify(file.to_string(), &["--json"]));
        assert!(words.iter().all(|words| text.stdout.contains(words)), "{words:?}: {text:?}");
        assert_eq!((text.status, json.status), (1, 1));
        assert_eq!(
            (&json.json()["verified"], &json.json()["fault"]["roll"]),
            (&json!(false), &json!(roll))
        );
    };
    fails(Some(2), &[&second, "21 on a d20 as draw 1"], |rolls, _| {
        rolls[1]["draws"][0][1] = 21.into()
    });
    fails(Some(2), &[&second, "wrong total"], |rolls, _| rolls[1]["text"] = "2d20kh1+5=99".into());
    fails(Some(2), &[&second, "its user"], |rolls, _| rolls[1]["user"] = "9".into());
    fails(Some(2), &["Roll 2 is missing", &ids[2].to_string()], |rolls, _| drop(rolls.remove(1)));
    fails(Some(3), &["Roll 3 is missing from the end"], |rolls, _| drop(rolls.pop()));
    fails(Some(1), &["Roll 1 (id", "where roll 3 (id"], |rolls, _| rolls.swap(0, 2));
    fails(Some(4), &["Roll 4 (id", "repeats roll 2"], |rolls, _| rolls.push(rolls[1].clone()));
    fails(None, &["seed", "no roll is verified"], |_, file| file["seed"] = "00".repeat(32).into());
}

#[test]
fn a_proof_is_held_to_what_was_posted() {
    verify(VECTOR, &["--commit", "016662A96f5a", "--head", "4e5918ac…"]).ok();
    for flag in ["--commit", "--head"] {
        assert_eq!(verify(VECTOR, &[flag, "0123456789ab"]).status, 1);
        assert_eq!(verify(VECTOR, &[flag, "4e"]).status, 2);
    }
}

#[test]
fn what_is_not_a_proof_is_refused_with_the_cause() {
    for (file, cause) in [
        ("", "not a proof file"),
        ("number,id\n1,2", "not a proof file"),
        (&VECTOR[..200], "EOF"),
        (r#"{"rolls": []}"#, "missing field `version`"),
        (r#"{"version": 2}"#, "version 2"),
    ] {
        let output = verify(file, &[]);
        assert!(output.status == 2 && output.stderr.contains(cause), "{file}: {output:?}");
    }
}

fn attached(bot: &Bot, file: impl Into<Vec<u8>>, more: &[(&str, &str)]) -> Response {
    let file = bot.discord.attach(file).to_string();
    bot.user(2).run("verify", &[&[("file", file.as_str())], more].concat())
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn the_bot_checks_an_attached_proof_and_owns_up_that_another_host_is_the_stronger_check() {
    let bot = Bot::start();
    for file in [VECTOR.into(), gzipped(VECTOR.as_bytes())] {
        let holds = attached(&bot, file, &[("commit", "016662A96f5a"), ("head", "4e5918ac")]);
        says(&holds, &["3 records verified", "another host"]);
    }
    says(&attached(&bot, VECTOR, &[("head", "0123456789ab")]), &["fails", "another host"]);
    let mut forged: Value = serde_json::from_str(VECTOR).unwrap();
    forged["rolls"][0]["user"] = "9".into();
    says(&attached(&bot, forged.to_string(), &[]), &["fails", "Roll 1"]);
}

#[test]
fn the_bot_names_what_is_wrong_with_a_file_and_fetches_none_that_is_too_large() {
    let bot = Bot::start();
    refuses(&attached(&bot, vec![b' '; (4 << 20) + 1], &[]), "4 MiB");
    refuses(&attached(&bot, VECTOR, &[("commit", "4e")]), "“4e” is not a commitment");
    assert_eq!(bot.discord.state().downloads, 0);
    refuses(&attached(&bot, "number,id\n1,2", &[]), "not a proof file");
    refuses(&attached(&bot, r#"{"version": 2}"#, &[]), "version 2");
    refuses(&attached(&bot, gzipped(&vec![b' '; 5 << 20]), &[]), "more than I can check");
}
