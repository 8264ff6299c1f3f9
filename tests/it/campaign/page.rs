//! `/export format:html`.

use super::started;
use crate::fairness::{refuses, roll_hidden};
use crate::support::{Bot, Pending, User};

fn page(user: &User, options: &[(&str, &str)]) -> String {
    let answer = user.run("export", &[&[("format", "html")], options].concat());
    assert!(answer.private);
    String::from_utf8(answer.file(".html").bytes.clone()).unwrap()
}

#[test]
fn the_page_has_the_whole_campaign_keeps_users_text_as_text_and_loads_nothing() {
    const MARKUP: &str = r#"<script>alert("x")</script>"#;
    let bot = Bot::start();
    let gm = started(&bot).called("Morgan");
    refuses(&gm.run("export", &[("format", "html")]), "no public rolls");
    let (mira, nour) =
        (bot.user(2).called(MARKUP).in_thread(1), bot.user(3).called("نور").in_thread(2));
    gm.roll("2d6 # weather");
    gm.run("session start", &[("name", "<img src=x onerror=alert(1)>")]);
    mira.run("character use", &[("name", "Mira & <b>co")]);
    mira.run("roll", &[("dice", "2d20kh1+5 vs 15"), ("label", "</bdi><a href='//x'>stealth")]);
    mira.roll("last+1d4");
    nour.run("roll", &[("dice", "4d6dl1"), ("label", "ضربة السيف ⚔️🐉 \u{202e}abc")]);
    roll_hidden(&nour, "d20 # ambush", "gm");
    gm.run("session end", &[]);
    gm.run("session start", &[("name", "The Deep")]);
    for dice in ["fitd3", "attack+7 adv vs 15 dmg 2d6+4", "6x4d6dl1", "60d20", "alien5"] {
        nour.roll(dice);
    }

    let html = page(&gm.in_thread(1), &[]);
    for words in [
        "The Mines",
        "&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt;",
        "Mira &amp; &lt;b&gt;co",
        "<bdi>نور</bdi>",
        "ضربة السيف ⚔️🐉",
        "Session 2",
        "GM <bdi>Morgan",
        "No sign of bias",
        "data:image/png",
    ] {
        assert!(html.contains(words), "{words}");
    }
    assert!(!html.contains("ambush") && !html.contains('\u{202e}') && !html.contains("url("));
    for tag in html.split('<').skip(1).map(|rest| rest.split_once('>').unwrap().0) {
        assert!(!tag.starts_with("script") && !tag.contains("onerror"), "{tag}");
        let address = tag.split_once("src=").or(tag.split_once("href=")).map(|it| it.1);
        let allowed = ["\"data:", "\"#", "\"https://discord.com/channels/"];
        assert!(address.is_none_or(|it| allowed.iter().any(|ok| it.starts_with(ok))), "{tag}");
    }
    assert_eq!(bot.cli.run(&["export", "--channel", "2000", "--format", "html"]).ok().stdout, html);
    let one = page(&gm, &[("session", "the deep")]);
    assert!(one.contains("Session 2") && !one.contains("Session 1") && !one.contains("weather"));
}

#[test]
fn a_long_log_gives_a_page_of_its_latest_rolls_and_says_so() {
    let bot = Bot::start();
    let alice = bot.user(2);
    let sent: Vec<_> = (0..25).map(|_| alice.send("roll", &[("dice", "100xd20+5")])).collect();
    assert!(sent.iter().map(Pending::wait).all(|roll| !roll.private));
    let html = page(&alice, &[]);
    assert!(html.contains("2,500 public rolls") && html.contains("the latest 2,000"));
    assert!(html.contains(">#501<") && !html.contains(">#500<"));
    assert!(html.len() < 1 << 20, "{}", html.len());
}
