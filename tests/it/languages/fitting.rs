//! The fullest replies, whose lengths were chosen with English in mind, in every language.

use std::fs;
use std::path::Path;

use crate::support::{Bot, Response};

/// Each folder of `locales`, and the words with which it ends a message that was cut.
fn languages() -> Vec<(String, String)> {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")).unwrap();
    let read = |folder: fs::DirEntry| {
        let messages = fs::read_to_string(folder.path().join("common.ftl")).unwrap();
        let words = messages.lines().find_map(|line| line.strip_prefix("shortened = ")).unwrap();
        (folder.file_name().into_string().unwrap(), words.to_owned())
    };
    folders.map(Result::unwrap).map(read).collect()
}

#[test]
fn the_fullest_replies_are_sent_whole_in_every_language() {
    let bot = Bot::start_with(&[("ODDSMITH_RATE_LIMIT", "0")]);
    let players = Vec::from_iter((0..12).map(|id| bot.user(1_200_000_000_000_000_000 + id)));
    let (gm, name) = (players[0].manager(), "_a".repeat(50));
    for _ in 0..10 {
        gm.run("session start", &[("name", &name)]);
        gm.run("session end", &[]);
    }
    bot.start_seeded_session(&gm, 1);
    for player in &players {
        player.run("character use", &[("name", &name[..32])]);
        player.roll("200d20+d2+d3+d4+d6+d8+d10+d12+d30+d100");
        player.roll(&format!("10x attack+100 vs 15 dmg 100d1000 # {name}"));
        player.roll(&format!("d20 # {name}"));
    }
    let group = gm.run("group", &[("dice", "d20 vs 10"), ("label", "Initiative")]);
    for player in &players {
        player.press(&group, "Roll");
    }
    gm.submit(gm.press(&group, "Add…").form(), &[Some("48x d20 hobgoblin captain")]);
    let macros = |count, text| {
        String::from_iter((0..count).map(|n| format!("[macro {}_{n}]\n{text}\n", "x".repeat(28))))
    };
    gm.run("macro import", &[("file", &bot.discord.attach(macros(20, "d4")).to_string())]);
    gm.run("session end", &[]);

    for (language, cut) in languages() {
        gm.run("settings", &[("language", &language)]);
        let replies: [Response; 7] = [
            gm.press(&group, "Close"),
            gm.run("history", &[("text", "a_a"), ("since", "7d"), ("player", &gm.id.to_string())]),
            gm.run("fairness", &[("session", "#11")]),
            gm.run("session list", &[]),
            gm.run("session list", &[("name", "#11")]),
            gm.run("macro import", &[("file", &bot.discord.attach(macros(40, "d6")).to_string())]),
            gm.run("odds", &[("dice", &["pf2e+7 dc 18"; 4].join(";")), ("tries", "1000")]),
        ];
        for reply in replies {
            assert!(!reply.text().contains(&cut), "{language}:\n{reply}");
            assert!(reply.content.len() > 700, "{language} is not full:\n{reply}");
        }
    }
}
