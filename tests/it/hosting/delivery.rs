//! What Discord really does that could leave a user without an answer.

use serde_json::{Value, json};

use super::{BIG_DIE, total};
use crate::support::{Bar, Bot, Fault, Response, SERVER, User};

/// A reply's words, without the small print that differs from one roll to the next.
fn gist(response: &Response) -> (bool, String) {
    let text = response.text();
    let line = text.lines().nth(usize::from(!response.private)).unwrap();
    (response.private, line.split(" → [").next().unwrap().to_owned())
}

#[test]
fn every_name_of_a_dice_choice_means_its_value() {
    let bot = Bot::start();
    let alice = bot.user(1);
    alice.run("macro save", &[("name", "sword"), ("dice", "1d8+3")]);
    alice.run("macro save", &[("name", "swarm"), ("dice", &format!("d4 # {}", "🐝".repeat(60)))]);
    alice.roll("1d20+5");
    let long = format!("d6{}", "+1".repeat(46));
    let typed = ["", "sw", "2*sw", "1d20", "fitd", "adv+5 sneak", "d20 # a → b", "d20+", "4d6r1"];
    let mut tried = 0;
    for typed in typed.into_iter().chain([long.as_str(), &format!("{long}+1+1+1")]) {
        for (name, value) in alice.complete("roll", "dice", typed) {
            let [by_name, by_value] =
                [&name, &value].map(|dice| alice.run("stats", &[("dice", dice)]));
            assert_eq!(by_name.text(), by_value.text(), "{name}");
            assert_eq!(gist(&alice.roll(&name)).0, by_value.private, "{name}");
            tried += usize::from(name != value);
        }
    }
    assert!(tried >= 20, "{tried}");
    assert_eq!(gist(&alice.roll("sword → 1d8+3")), (false, "sword: 1d8+3".into()));
    assert_eq!(gist(&alice.roll("1d20+5 → rolled lately")), (false, "1d20+5".into()));
    assert_eq!(gist(&alice.roll("d20 # north → south")), (false, "north → south: 1d20".into()));
}

#[test]
fn the_names_of_topics_macros_and_game_sessions_mean_their_values() {
    let bot = Bot::start();
    let gm = bot.user(1);
    let name = |command, option, typed| gm.complete(command, option, typed).remove(0).0;
    for (shown, topic) in gm.complete("help", "topic", "") {
        let [by_name, by_value] = [shown, topic].map(|topic| gm.run("help", &[("topic", &topic)]));
        assert_eq!(by_name.text(), by_value.text());
    }

    gm.run("session start", &[("name", "The Mines → below")]);
    gm.roll("d20");
    for session in [name("history", "session", "mines"), "The Mines → below".into()] {
        assert!(gm.run("history", &[("session", &session)]).text().contains("in session #1"));
    }

    gm.run("macro save", &[("name", "sword"), ("dice", &name("macro save", "dice", "d8+3"))]);
    let listed = name("macro delete", "name", "sw");
    assert_eq!(listed, "sword → d8+3");
    gm.run("macro delete", &[("name", &listed)]);
    assert!(gm.roll("sword").private);
}

#[test]
fn a_reply_whose_file_is_refused_goes_without_it() {
    let bot = Bot::start();
    let odds = bot.user(1).under(Bar::Uploads).run("odds", &[("dice", "2d6 >= 10")]);
    assert!(!odds.private && odds.files.is_empty() && odds.follow_ups().is_empty(), "{odds}");
    assert!(
        odds.text().contains("16.67%") && odds.text().contains("would not take the attachment")
    );
}

#[test]
fn a_reply_that_automod_blocks_goes_without_the_users_words() {
    let bot = Bot::start();
    let alice = bot.user(1).under(Bar::Word("heck"));
    let roll = alice.roll("2d6[heckfire]+3 # oh heck");
    assert!(total(&roll).is_some() && roll.text().contains("2d6+3"), "{roll}");
    assert!(roll.text().contains("labels and names are left out"), "{roll}");
    assert_eq!(roll.labels(), ["Roll again", "Odds", "Change"]);
    let page = alice.under(Bar::Uploads).run("history", &[]);
    assert!(!page.private && page.text().contains("#1"), "{page}");
}

#[test]
fn a_reply_that_cannot_be_posted_is_given_to_its_caller_in_private() {
    let bot = Bot::start();
    let alice = bot.user(1).under(Bar::Posting);
    let roll = alice.roll(BIG_DIE);
    let rolled = bot.database().numbers("SELECT total FROM rolls")[0];
    assert!(roll.private && roll.text().contains("Missing Permissions"), "{roll}");
    assert!(roll.text().contains(&format!("[{rolled}]")), "{roll}");

    // This one has a large file, so it is deferred in public first.
    let table = bot.user(2).run("odds", &[("dice", "1d50000")]);
    let refused = alice.press(&table, "Table");
    assert!(refused.deferred && refused.messages.len() == 1 && refused.private, "{refused}");
}

fn blind_roll(gm: &User) -> Response {
    gm.run("roll", &[("dice", "d20"), ("visibility", "blind")])
}

#[test]
fn a_follow_up_is_never_posted_twice_and_its_caller_hears_of_any_doubt() {
    let bot = Bot::start();
    let gm = bot.user(1);
    gm.run("session start", &[]);
    let limited = Fault::RateLimit(std::time::Duration::from_millis(10));
    for (fault, stubs, is_in_doubt) in
        [(Fault::LostAnswer, 1, true), (Fault::ServerError, 0, true), (limited, 1, false)]
    {
        bot.discord.state().faults.extend([Fault::None, fault]);
        let roll = blind_roll(&gm);
        assert_eq!(roll.messages.iter().filter(|it| !it.private).count(), stubs, "{roll}");
        assert_eq!(roll.to_string().contains("may have lost"), is_in_doubt, "{roll}");
    }
    let barred = blind_roll(&gm.under(Bar::Posting));
    assert!(barred.follow_ups()[0].text().contains("would not post"), "{barred}");
}

#[test]
fn an_interaction_that_serenity_cannot_read_is_answered() {
    let bot = Bot::start();
    let oddities: [fn(&mut Value); 3] = [
        |event| {
            let decoration = json!({ "asset": "a".repeat(32), "sku_id": null });
            event["member"]["user"]["avatar_decoration_data"] = decoration;
        },
        |event| {
            let plate = json!({ "sku_id": null, "asset": "a", "label": "b", "palette": "sky" });
            event["member"]["user"]["collectibles"] = json!({ "nameplate": plate });
        },
        |event| {
            let channel = event.as_object_mut().unwrap().remove("channel_id");
            event["channel"] = json!({ "id": channel, "type": 0 });
        },
    ];
    for oddity in oddities {
        let alice = bot.user(1).with_oddity(oddity);
        let roll = alice.roll(BIG_DIE);
        assert!(total(&roll).is_some() && total(&alice.press(&roll, "Roll again")).is_some());
        assert!(!alice.complete("roll", "dice", "").is_empty());
    }
    assert_eq!(bot.database().numbers("SELECT last_number FROM channels"), [6]);
    assert!(!bot.process.log().contains("could not read"));
}

#[test]
fn an_event_that_cannot_be_read_is_logged_and_its_sender_is_told() {
    let bot = Bot::start();
    let reply = bot.user(1).with_oddity(|event| event["member"]["roles"] = 7.into()).roll("d20");
    assert!(reply.private && reply.text().contains("a form I cannot read"), "{reply}");
    assert!(bot.process.wait_for("could not read an event").contains("INTERACTION_CREATE"));

    let server = json!({ "id": SERVER.to_string() });
    bot.discord.state().gateway.dispatch(Some(SERVER), "GUILD_CREATE", server);
    bot.process.wait_for("noted server=");
    assert_eq!(bot.database().numbers("SELECT member FROM servers"), [1]);
    assert!(!bot.process.log().contains("interaction-token"));
}
