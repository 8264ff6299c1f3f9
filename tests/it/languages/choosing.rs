//! Who gets which language, and what stays English.

use serde_json::Value;

use crate::support::{Bot, Discord, Permission, Response, SERVER, User};

/// Told by a word of the reply to a test that passes, or to a bracket that is never closed.
fn language_of(response: &Response) -> &'static str {
    let words = [
        ("en", ["success", "never closed"]),
        ("de", ["Erfolg", "Klammer"]),
        ("fr", ["réussite", "parenthèse"]),
        ("es", ["éxito", "paréntesis"]),
    ];
    let text = response.text();
    let found = words.iter().find(|(_, words)| words.iter().any(|word| text.contains(word)));
    found.unwrap_or_else(|| panic!("no known language: {text}")).0
}

/// The languages of a public roll, a private roll and a refusal.
fn languages(user: &User) -> [&'static str; 3] {
    let private = user.run("roll", &[("dice", "d2 >= 1"), ("visibility", "private")]);
    [user.roll("d2 >= 1"), private, user.roll("(d2")].each_ref().map(language_of)
}

#[test]
fn public_replies_follow_the_server_and_private_ones_the_user() {
    let bot = Bot::start();
    let user = bot.user(1).with_locales("fr", "de");
    assert_eq!(languages(&user), ["de", "fr", "fr"]);
    assert_eq!(languages(&user.in_dm()), ["fr"; 3]);
    assert_eq!(languages(&user.with_locales("es-419", "ja")), ["en", "es", "es"]);
    let hidden = user.user_installed().without(Permission::UseExternalApps);
    assert_eq!(languages(&hidden), ["fr"; 3]);
}

#[test]
fn the_setting_decides_for_its_server_until_it_is_cleared() {
    let mut bot = Bot::start();
    let manager = bot.user(1).manager().with_locales("fr", "en-US");
    assert!(manager.run("settings", &[("language", "de")]).text().contains("Einstellungen"));
    assert_eq!(languages(&manager), ["de"; 3]);
    manager.run("settings", &[("keep_days", "30")]);
    bot.restart();
    assert_eq!(languages(&manager), ["de"; 3]);
    assert_eq!(languages(&manager.in_server(SERVER + 1, 1)), ["en", "fr", "fr"]);
    assert_eq!(languages(&manager.in_dm()), ["fr"; 3]);
    manager.run("settings", &[("language", "auto")]);
    assert_eq!(languages(&manager), ["en", "fr", "fr"]);
}

#[test]
fn a_hidden_roll_is_viewed_in_the_viewers_language_and_revealed_in_the_servers() {
    let bot = Bot::start();
    let gm = bot.user(1).with_locales("es-ES", "de");
    gm.run("session start", &[]);
    let roller = bot.user(2).with_locales("fr", "de");
    let roll = roller.run("roll", &[("dice", "d2 >= 1"), ("visibility", "gm")]);
    let stub = &roll.follow_ups()[0];
    let viewed = gm.press(stub, stub.labels()[0]);
    let revealed = gm.press(&viewed, viewed.labels().last().unwrap());
    assert_eq!([roll, viewed, revealed].each_ref().map(language_of), ["fr", "es", "de"]);
}

#[test]
fn the_log_and_a_groups_own_words_stay_as_they_are() {
    let bot = Bot::start();
    let user = bot.user(1).with_locales("de", "de");
    assert!(user.roll("pbta+20").text().contains("Treffer"));
    assert!(
        user.roll("let r = d1, when r = 1: strong hit, else: miss")
            .text()
            .starts_with("strong hit")
    );
    let history = user.run("history", &[]).text();
    assert!(history.contains("1 strong hit") && history.contains("Treffer"), "{history}");
    let export = user.run("export", &[]);
    let csv = String::from_utf8_lossy(&export.file(".csv").bytes).into_owned();
    assert_eq!(csv.matches(",strong hit,").count(), 2, "{csv}");
    let page = user.run("export", &[("format", "html")]);
    assert!(
        String::from_utf8_lossy(&page.file(".html").bytes).contains("2 public rolls by 1 player.")
    );
}

#[test]
fn a_chart_is_translated_unless_its_font_lacks_the_script() {
    let bot = Bot::start();
    let manager = bot.user(1).manager();
    let [english, german, arabic] = ["en", "de", "ar"].map(|language| {
        manager.run("settings", &[("language", language)]);
        manager.run("odds", &[("dice", "2d6 >=10")]).file(".png").clone()
    });
    assert!(german.bytes != english.bytes && arabic.bytes == english.bytes);
    assert!(german.alt != english.alt && arabic.alt != english.alt);
}

#[test]
fn a_translated_choice_that_is_sent_back_by_its_name_means_its_value() {
    let bot = Bot::start_with(&[("ODDSMITH_RATE_LIMIT", "0")]);
    let manager = bot.user(1).manager();
    for language in ["de", "ar"] {
        manager.run("settings", &[("language", language)]);
        let choices = manager.complete("roll", "dice", "");
        let (name, _) = choices.iter().find(|(_, value)| value == "adv").unwrap();
        assert!(!name.contains("advantage"), "{name}");
        let roll = manager.roll(name).text();
        assert!(roll.contains("2d20kh1") && roll.matches('→').count() == 1, "{roll}");
    }
}

#[test]
fn a_day_can_be_named_in_any_language() {
    let bot = Bot::start();
    let user = bot.user(1);
    user.roll("d20");
    for day in ["Gestern", "hier", "terça-feira", "miércoles", "أمس"] {
        assert!(user.run("history", &[("since", day)]).text().contains("#1"), "{day}");
        assert!(!user.run("history", &[("until", day)]).text().contains("#1"), "{day}");
    }
}

/// Every command, subcommand and option in `list`.
fn described(list: &[Value]) -> Vec<&Value> {
    let within = |item| described(Value::as_array(item).map_or(&[], Vec::as_slice));
    list.iter().flat_map(|item| [vec![item], within(&item["options"])].concat()).collect()
}

#[test]
fn every_description_is_translated_and_no_name_is() {
    let commands = Bot::start().discord.commands();
    let all = described(commands.all());
    for item in &all {
        for locale in ["de", "fr", "es-ES", "es-419", "pt-BR", "ar"] {
            assert!(item["description_localizations"][locale].is_string(), "{locale}: {item}");
        }
        assert!(item["name_localizations"].as_object().is_none_or(|names| names.is_empty()));
    }
    let messages = include_str!("../../../locales/en/commands.ftl").lines();
    assert_eq!(all.len(), messages.filter(|line| line.contains(" = ")).count());
}

#[test]
fn commands_are_registered_in_english_if_discord_refuses_a_translation() {
    let discord = Discord::start();
    discord.state().refuses_translations = true;
    let bot = Bot::launch(&discord, &[]).connected();
    assert_eq!(language_of(&bot.user(1).with_locales("de", "de").roll("d2 >= 1")), "de");
}
