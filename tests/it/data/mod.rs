//! Stored data through the real binary: exporting, erasing, settings, backups and old databases.

mod export;
mod files;
mod forget;
mod sample;
mod settings;

use serde_json::Value;

use crate::support::{CHANNEL, Cli, Message, Response, SERVER, User};

/// The rolls of the usual channel, as `oddsmith export` gives them.
#[track_caller]
pub fn log(cli: &Cli) -> Vec<Value> {
    log_of(cli, CHANNEL)
}

#[track_caller]
pub fn log_of(cli: &Cli, channel: u64) -> Vec<Value> {
    rolls(cli.run(&["export", "--json", "--channel", &channel.to_string()]).ok().stdout.as_bytes())
}

/// The rolls of a JSON export or of a proof.
#[track_caller]
pub fn rolls(file: &[u8]) -> Vec<Value> {
    serde_json::from_slice::<Value>(file).unwrap()["rolls"].as_array().unwrap().clone()
}

/// The address of a message that answered `user` in the usual server.
pub fn link(user: &User, message: &Message) -> String {
    format!("https://discord.com/channels/{SERVER}/{}/{}", user.channel, message.id)
}

/// One field of every roll.
pub fn column(rolls: &[Value], field: &str) -> Vec<Value> {
    rolls.iter().map(|roll| roll[field].clone()).collect()
}

/// The evidence behind the usual channel's verdict, and how many draws it rests on.
#[track_caller]
pub fn evidence(cli: &Cli) -> (f64, u64) {
    let verdict = cli.run(&["fairness", "--json", "--channel", &CHANNEL.to_string()]).ok().json();
    (verdict["ln_evidence"].as_f64().unwrap(), verdict["draws"].as_u64().unwrap())
}

/// Ends the game session, has `oddsmith verify` check its proof, and gives the proof's rolls.
#[track_caller]
pub fn end_and_verify(cli: &Cli, gm: &User) -> Vec<Value> {
    let ended = gm.run("session end", &[]);
    let proof = &ended.file(".json").bytes;
    cli.write("proof.json", proof);
    cli.run(&["verify", "proof.json"]).ok();
    rolls(proof)
}

/// Runs `/forget` and confirms it.
#[track_caller]
pub fn forget(user: &User, scope: &str) -> Response {
    user.press(&user.run("forget", &[("scope", scope)]), "Confirm")
}

/// Requires a private answer that has these words, and neither files nor buttons.
#[track_caller]
pub fn assert_told(response: &Response, words: &str) {
    assert!(response.private && response.text().contains(words), "{response}");
    assert!(response.files.is_empty() && response.buttons.is_empty(), "{response}");
}
