//! What follow-ups add to the bias test, the history, luck and a proof.

use serde_json::Value;

use super::push_id;
use crate::data::{evidence, forget, log};
use crate::fairness::says;
use crate::support::Bot;

#[test]
fn a_held_face_is_never_counted_twice() {
    let bot = Bot::start();
    let alice = bot.user(1);
    alice.roll("3d20");
    let d20s = || alice.run("history", &[("dice", "d20")]);
    let luck =
        || bot.database().numbers("SELECT COALESCE(luck_variance, 0) FROM rolls ORDER BY number");
    let before = (evidence(&bot.cli), d20s());

    alice.roll("last+5");
    let again = alice.roll("last+5");
    assert_eq!((evidence(&bot.cli), before.0.1), (before.0, 3));
    assert_eq!((&d20s().content, &d20s().files), (&before.1.content, &before.1.files));
    assert!(luck()[0] > 0 && luck()[1..] == [0, 0], "{:?}", luck());

    // Its luck is that of the one fresh die, as if that had been rolled alone.
    alice.pick(&alice.press(&again, "Change"), &[2]);
    assert_eq!(evidence(&bot.cli).1, 4);
    assert!(d20s().files[0].alt.as_ref().unwrap().contains("4 drawn"), "{}", d20s());
    alice.roll("d20");
    assert_eq!(luck()[3], luck()[4]);
    let ranks = bot.database().numbers("SELECT COALESCE(luck_rank, 0) FROM rolls ORDER BY number");
    let faces = [3, 4].map(|at| log(&bot.cli)[at]["draws"][0][1].as_i64());
    assert_eq!(ranks[3].cmp(&ranks[4]), faces[0].cmp(&faces[1]));
}

#[test]
fn a_proof_with_follow_ups_verifies_and_fails_on_a_changed_held_face() {
    let bot = Bot::start();
    let (gm, alice, leaver) = (bot.user(1), bot.user(2), bot.user(3));
    alice.roll("d8");
    bot.start_seeded_session(&gm, 1);
    says(&alice.roll("last+d4"), &["proof"]);
    alice.roll("d6; 2d1000");
    alice.roll("last+d4");
    let pool = alice.roll("30yz");
    alice.press_id(&pool, push_id(&pool));
    leaver.roll("d20");
    leaver.roll("last+1");
    forget(&leaver, "me");
    let ended = gm.run("session end", &[]);
    let mut proof: Value = serde_json::from_slice(&ended.file(".json").bytes).unwrap();
    let verify = |proof: &Value| {
        bot.cli.write("proof.json", proof.to_string());
        bot.cli.run(&["verify", "proof.json"])
    };
    assert!(verify(&proof).ok().stdout.contains("5 records verified"));

    // The total moves with the face, so that the record still replays by itself.
    let face = proof["rolls"][1]["draws"][1][1].as_i64().unwrap();
    let (text, total) = proof["rolls"][2]["text"].as_str().unwrap().rsplit_once('=').unwrap();
    let other = face % 1000 + 1;
    let forged = text.replacen(&format!("d1000 {face} "), &format!("d1000 {other} "), 1);
    let total = total.parse::<i64>().unwrap() + other - face;
    proof["rolls"][2]["text"] = format!("{forged}={total}").into();
    let failed = verify(&proof);
    assert!(failed.status == 1 && failed.stdout.contains("Roll 3 (id"), "{failed:?}");
    assert!(failed.stdout.contains("holds") && failed.stdout.contains("roll 2"), "{failed:?}");
}
