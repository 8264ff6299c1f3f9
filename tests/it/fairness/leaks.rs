//! Hunts for what must stay hidden, through everything that a player can ask for or press.

use std::collections::{BTreeSet, VecDeque};

use super::roll_hidden;
use crate::support::{Bot, Message, Response, User};

pub type Options<'a> = Vec<(&'a str, &'a str)>;

/// All the text in `response`: words, button ids, alt text, and every file but the pictures.
pub fn everything(response: &Response) -> String {
    let of = |message: &Message| {
        let files = message.files.iter().filter(|file| !file.name.ends_with(".png"));
        let files: String = files.map(|file| String::from_utf8_lossy(&file.bytes)).collect();
        format!("{message} {:?} {files}\n", message.buttons)
    };
    response.messages.iter().map(of).collect()
}

/// Whether `text` holds `number`, with or without thousands separators.
fn holds(text: &str, number: u64) -> bool {
    let has =
        |text: &str| text.split(|c: char| !c.is_ascii_digit()).any(|n| n.parse() == Ok(number));
    has(text) || has(&text.replace(',', ""))
}

/// Every reading of the log that could bring up `dice`, rolled by `player` under `label`.
pub fn readings<'a>(dice: &'a str, player: &'a str, label: &'a str) -> Vec<(&'a str, Options<'a>)> {
    let mut all = Vec::new();
    for session in [vec![], vec![("session", "1")]] {
        let with = |more: &[(&'a str, &'a str)]| [&session[..], more].concat();
        let (by, labelled) = (("player", player), ("label", label));
        for filter in [
            &[][..],
            &[by],
            &[labelled],
            &[("text", label)],
            &[("dice", dice)],
            &[("dice", "d100000"), by],
        ] {
            all.push(("history", with(filter)));
        }
        all.extend([with(&[]), with(&[by])].map(|options| ("fairness", options)));
        all.extend(["csv", "json", "html"].map(|format| ("export", with(&[("format", format)]))));
    }
    all
}

pub fn read_all(user: &User, readings: &[(&str, Options)]) -> Vec<Response> {
    readings.iter().map(|(command, options)| user.run(command, options)).collect()
}

/// What `user` is offered for every option that completes dice or game sessions.
pub fn completions(user: &User) -> String {
    let options = [("roll", "dice"), ("odds", "dice"), ("history", "dice"), ("history", "session")];
    let offered =
        options.map(|(command, option)| ["", "1"].map(|t| user.complete(command, option, t)));
    format!("{offered:?}")
}

/// Presses every button under `responses`, and every button that this brings up, two deep.
pub fn press_all(user: &User, responses: Vec<Response>) -> Vec<Response> {
    let mut waiting: VecDeque<_> = responses.into_iter().map(|response| (0, response)).collect();
    let (mut pressed, mut all) = (BTreeSet::new(), Vec::new());
    while let Some((depth, response)) = waiting.pop_front() {
        for message in response.messages.iter().filter(|_| depth < 2) {
            // A table of odds lists every total there is, and so tells nothing.
            let buttons = message.buttons.iter().filter(|button| button.label != "Table");
            let new = buttons.filter(|button| pressed.insert(button.id.clone()));
            waiting.extend(new.map(|button| (depth + 1, user.press_id(message, &button.id))));
        }
        all.push(response);
    }
    all
}

#[test]
fn a_blind_result_is_nowhere_that_a_player_can_reach() {
    const DICE: &str = "1d100000*100003+7";
    let bot = Bot::start();
    let (gm, roller, manager) = (bot.user(1), bot.user(2), bot.user(3).manager());
    bot.start_seeded_session(&gm, 1);
    // Public rolls just like it, so that each filter has a page and a chart for it to turn up in.
    let public = roller.roll(&format!("{DICE} # trap"));
    (0..10).for_each(|_| drop(roller.roll("d20")));
    let readings = readings(DICE, "2", "trap");
    let before = (read_all(&roller, &readings), completions(&roller));

    roll_hidden(&roller, "30d20 # trap", "blind");
    let (blind, viewed, face) = loop {
        let blind = roll_hidden(&roller, &format!("{DICE} # trap"), "blind");
        let viewed = gm.press(&blind.follow_ups()[0], "View");
        let select = format!("SELECT total FROM rolls WHERE interaction_id = {}", blind.id);
        let face = bot.database().numbers(&select)[0].cast_unsigned() / 100_003;
        // The odds themselves name the lowest totals, and those at the edges of their bars.
        if face > 1000 && face % 10 > 1 {
            break (blind, viewed, face);
        }
    };
    let signs = |text: &str| {
        [holds(text, face * 100_003 + 7), text.replace(',', "").contains(&format!("{face}]"))]
    };
    assert_eq!(signs(&everything(&viewed)), [true; 2], "{viewed}");

    // No word, figure or pixel of a reading has moved.
    let after = read_all(&roller, &readings);
    for ((before, after), reading) in before.0.iter().zip(&after).zip(&readings) {
        assert_eq!((&before.content, &before.files), (&after.content, &after.files), "{reading:?}");
    }
    assert!(
        after.iter().filter(|page| page.files.iter().any(|file| file.alt.is_some())).count() >= 10
    );
    assert_eq!(completions(&roller), before.1);

    let mut seen = vec![blind.clone()];
    for player in [&roller, &manager] {
        // The GM's own buttons, and those of a public roll turned on the blind one.
        let ids = viewed.buttons.iter().chain(&public.buttons).map(|button| &button.id);
        for id in ids.map(|id| id.replace(&public.id.to_string(), &blind.id.to_string())) {
            let forged = player.press_id(&public, &id);
            assert!(forged.private, "{id}:\n{forged}");
            seen.push(forged);
        }
        let mut reached = read_all(player, &readings);
        reached.extend([
            blind.clone(),
            public.clone(),
            player.run("session list", &[("name", "1")]),
        ]);
        seen.extend(press_all(player, reached));
    }
    seen.extend([manager.run("session end", &[]), roller.run("session list", &[])]);
    seen.push(roller.press(&blind.follow_ups()[0], "View"));
    for text in seen.iter().map(everything).chain([completions(&manager), bot.process.log()]) {
        assert_eq!(signs(&text), [false; 2], "{face} in {text}");
    }
}

#[test]
fn a_channels_rolls_never_appear_in_another() {
    const DICE: &str = "1d100+424242000";
    let bot = Bot::start();
    let home = bot.user(1).manager();
    let elsewhere = [home.in_channel(2001), home.in_server(5, 2002), home.in_dm()];
    let readings = readings(DICE, "1", "vault");
    let look = |user: &User| {
        let mut responses = read_all(user, &readings);
        responses.push(user.run("session list", &[]));
        let shown = |response: Response| (response.content.clone(), response.files.clone());
        (responses.into_iter().map(shown).collect::<Vec<_>>(), completions(user))
    };
    for user in &elsewhere {
        user.run("session start", &[]);
        user.roll("d6");
    }
    let before = elsewhere.each_ref().map(look);

    home.run("session start", &[("name", "Heist")]);
    let mut messages: Vec<_> = (0..11).map(|_| home.roll(&format!("{DICE} # vault"))).collect();
    let hidden = roll_hidden(&home, DICE, "gm");
    messages.drain(1..);
    messages.extend([home.press(&hidden.follow_ups()[0], "View"), hidden]);
    messages.extend([&[][..], &[("label", "vault")]].map(|options| home.run("history", options)));
    assert!(messages.iter().all(|message| holds(&everything(message), 424_242_000)));

    for (user, before) in elsewhere.iter().zip(&before) {
        assert_eq!(&look(user), before, "channel {}", user.channel);
        // Even the buttons of the first channel, pressed from here by the one who rolled.
        let mut seen = press_all(user, messages.clone()).split_off(messages.len());
        assert!(seen.len() >= 8);
        seen.push(user.run("session end", &[]));
        for text in seen.iter().map(everything) {
            assert!(
                !holds(&text, 424_242_000) && !text.contains("vault") && !text.contains("Heist"),
                "{text}"
            );
        }
    }
}
