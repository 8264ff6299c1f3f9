//! `/session`: who may start and end one, and whether its proof holds whatever happens on the way.

use serde_json::{Value, json};

use super::{forget, refuses, roll_hidden, says};
use crate::support::{Bot, Message, Permission, Response};

/// The whole hashes that `message` shows, in order.
fn hashes(message: &Message) -> Vec<String> {
    let text = message.text();
    let words = text.split(|c: char| !c.is_ascii_hexdigit());
    words.filter(|word| word.len() == 64).map(str::to_owned).collect()
}

/// Saves every file of `recap`, and requires that they verify.
#[track_caller]
fn verify(bot: &Bot, recap: &Response, more: &[&str]) -> Value {
    let mut arguments = [&["verify", "--json"], more].concat();
    for file in recap.messages.iter().flat_map(|message| &message.files) {
        bot.cli.write(&file.name, &file.bytes);
        arguments.push(&file.name);
    }
    bot.cli.run(&arguments).ok().json()
}

fn counts(verified: &Value) -> [u64; 2] {
    ["disclosed", "withheld"].map(|field| verified[field].as_u64().unwrap())
}

#[test]
fn a_session_survives_a_restart_and_still_verifies_after_a_player_is_erased() {
    let mut bot = Bot::start();
    let (gm, player) = (bot.user(1), bot.user(2));
    gm.roll("d20");
    let started = gm.run("session start", &[("name", "The Mines")]);
    says(&started, &["Session #1 “The Mines” has started", "<@1> is the GM"]);
    let early = player.roll("2d20kh1+5 >= 15 # a secret plan");
    roll_hidden(&player, "d20", "blind");
    roll_hidden(&player, "d20", "private");
    bot.restart();
    let again = gm.press(&early, "Roll again");
    for dice in ["6x4d6dl1", "8d6!ro1kh3[fire]; 4dF", "fitd3", "if(d20>10,(1d4)d6,-3)"] {
        gm.roll(dice);
    }

    let recap = gm.run("session end", &[]);
    says(&recap, &["has ended", "12 public rolls and 1 hidden", "oddsmith verify"]);
    let (commit, [seed, head]) = (&hashes(&started)[0], &hashes(&recap)[..]) else { panic!() };
    let posted = ["--commit", commit, "--head", head];
    assert_eq!(counts(&verify(&bot, &recap, &posted)), [6, 0]);
    let proof: Value = serde_json::from_slice(&recap.file(".json").bytes).unwrap();
    assert_eq!(
        (&proof["seed"], &proof["rolls"][1]["id"]),
        (&json!(seed), &json!(again.id.to_string()))
    );
    assert!(!proof.to_string().contains("secret plan"));
    says(&early, &[&proof["heads"][0].as_str().unwrap()[..8]]);

    forget(&player);
    gm.roll("d20");
    let later = gm.run("session list", &[("name", "the mines")]);
    assert_eq!(counts(&verify(&bot, &later, &posted)), [5, 1]);
    assert!(!String::from_utf8_lossy(&later.file(".json").bytes).contains(r#""user":"2""#));
    assert!(!later.content.contains("<@2>"), "{later}");
}

#[test]
fn the_seed_stays_secret_until_the_end() {
    let bot = Bot::start();
    let gm = bot.user(1);
    let mut seen = vec![gm.run("session start", &[]), gm.roll("d20")];
    seen.push(gm.run("session list", &[("name", "1")]));
    seen.extend(["session list", "history", "fairness", "export"].map(|name| gm.run(name, &[])));
    let printed = bot.cli.run(&["proof", "--channel", "2000", "--session", "1"]);
    assert!(printed.status == 2 && printed.stdout.is_empty(), "{printed:?}");
    says(&seen[2], &["Session #1 is open", &hashes(&seen[0])[0]]);

    let seed = hashes(&gm.run("session end", &[])).remove(0);
    for response in &seen {
        assert!(!super::leaks::everything(response).contains(&seed), "{response}");
    }
    assert!(!bot.process.log().contains(&seed));
    gm.run("session start", &[]);
    assert_ne!(hashes(&gm.run("session end", &[]))[0], seed);
}

#[test]
fn a_roll_with_an_id_from_before_the_commitment_is_not_covered() {
    let bot = Bot::start();
    let gm = bot.user(1);
    let started = gm.run("session start", &[]);
    gm.with_interaction(started.id - 1).roll("d20");
    refuses(
        &gm.with_interaction(started.id - 2).run("session end", &[]),
        "No game session is open",
    );
    assert_eq!(counts(&verify(&bot, &gm.run("session end", &[]), &[])), [0, 0]);
}

#[test]
fn only_the_gm_or_a_manager_ends_a_session_and_a_channel_has_one_at_a_time() {
    let bot = Bot::start();
    let (gm, player) = (bot.user(1), bot.user(2));
    refuses(&gm.run("session end", &[]), "No game session is open");
    gm.run("session start", &[]);
    refuses(&player.run("session start", &[]), "Session #1 is still open");
    refuses(&player.run("session end", &[]), "Only <@1> or a manager");
    says(&player.in_channel(7).run("session start", &[]), &["Session #1 has started"]);
    says(&player.manager().run("session end", &[]), &["Session #1 has ended"]);

    gm.run("session start", &[]);
    forget(&gm);
    says(&player.run("session end", &[]), &["Session #2 has ended"]);
}

#[test]
fn the_gm_role_limits_who_starts_a_session() {
    let bot = Bot::start();
    let member = bot.user(1);
    member.manager().run("settings", &[("gm_role", "77")]);
    refuses(&member.run("session start", &[]), "only <@&77> and managers");
    for allowed in [member.with_role(77), member.manager().in_channel(7), member.in_dm()] {
        says(&allowed.run("session start", &[]), &["has started"]);
    }
}

#[test]
fn a_session_that_nobody_else_would_see_is_not_started() {
    let bot = Bot::start();
    let muted = bot.user(1).user_installed().without(Permission::UseExternalApps);
    refuses(&muted.run("session start", &[]), "Use External Apps");
    says(&muted.run("session list", &[]), &["no game sessions"]);
}

#[test]
fn a_gm_who_may_not_read_the_log_ends_the_session_without_its_rolls() {
    let bot = Bot::start();
    let gm = bot.user(1).without(Permission::ReadHistory);
    gm.run("session start", &[]);
    bot.user(2).roll("d20");
    let ended = gm.run("session end", &[]);
    says(&ended, &["has ended", "Seed: ", "/session list name:#1"]);
    assert!(ended.files.is_empty() && !ended.content.contains("<@2>"));
}

#[test]
fn sessions_are_listed_and_offered_newest_first() {
    let bot = Bot::start();
    let gm = bot.user(1);
    for name in ["The Mines", "@everyone *out*"] {
        gm.run("session start", &[("name", name)]);
        gm.roll("d20");
        gm.run("session end", &[]);
    }
    gm.run("session start", &[]);
    let list = gm.run("session list", &[]).text();
    let lines: Vec<_> = list.lines().collect();
    assert!(lines[0].starts_with("#3 · ") && lines[0].ends_with("0 rolls · GM <@1> · open"));
    assert!(lines[1].starts_with("#2 “@everyone *out*”") && lines[2].starts_with("#1 “The Mines”"));
    assert_eq!(gm.complete("fairness", "session", "").len(), 3);
    let offered = gm.complete("session list", "name", "MINE");
    assert_eq!(offered, [("#1 → The Mines (1 roll)".into(), "#1".into())]);
}

#[test]
fn a_proof_is_compressed_then_cut_up_then_left_to_the_host_as_the_limit_shrinks() {
    let bot = Bot::start();
    let gm = bot.user(1);
    gm.run("session start", &[]);
    // More than the store reads at once.
    let rolls: Vec<_> = (0..150).map(|_| gm.send("roll", &[("dice", "10d20")])).collect();
    let made = rolls.iter().filter(|roll| !roll.wait().private).count() as u64;
    let plain = gm.run("session end", &[]);
    let fetch = |limit| gm.with_file_limit(limit).run("session list", &[("name", "1")]);

    let packed = fetch(plain.file(".json").bytes.len() - 1);
    let size = packed.file(".json.gz").bytes.len();
    let pieces = fetch(size / 3 + 10);
    assert_eq!(pieces.messages.len(), 3);
    says(&pieces, &["all 3 pieces", "oddsmith verify session-1-proof.json.gz.*"]);
    for recap in [&plain, &packed, &pieces] {
        assert_eq!(counts(&verify(&bot, recap, &[])), [made, 0]);
    }
    let partial = bot.cli.run(&["verify", &pieces.files[0].name]);
    assert!(partial.status == 2 && partial.stderr.contains("name them all"), "{partial:?}");

    let none = fetch(size / 6);
    says(&none, &["Seed: ", "oddsmith proof --channel 2000 --session \"#1\""]);
    assert!(none.files.is_empty());
    let printed = bot.cli.run(&["proof", "--channel", "2000", "--session", "#1"]).ok();
    assert_eq!(printed.stdout.as_bytes(), plain.file(".json").bytes);
}
