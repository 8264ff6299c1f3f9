//! Starting the bot, and the ways in which that is refused.

use serde_json::json;

use crate::support::{Bot, Cli, Discord, SERVER, TOKEN, oddsmith};

#[test]
fn a_first_start_creates_the_database_registers_commands_and_prints_the_invite_link() {
    let mut bot = Bot::start();
    assert!(bot.database_path().exists());
    assert_eq!(bot.discord.state().registrations, 1);
    bot.process.terminate();
    let output = bot.process.exit().ok();
    assert!(
        output.stdout.contains("https://discord.com/oauth2/authorize?client_id=4242&scope=bot")
    );
    assert!(output.stdout.contains("integration_type=1"));
}

#[test]
fn only_the_ticked_ways_of_installing_are_registered_and_linked() {
    for (ticked, link, other) in
        [(0, "scope=bot", "integration_type=1"), (1, "integration_type=1", "scope=bot")]
    {
        let discord = Discord::start();
        let installs = json!({ ticked.to_string(): {} });
        discord.state().portal.insert("integration_types_config".into(), installs);
        let mut bot = Bot::launch(&discord, &[]).connected();
        assert!(
            discord.commands().all().iter().all(|it| it["integration_types"] == json!([ticked]))
        );
        bot.process.terminate();
        let links = bot.process.exit().ok().stdout;
        assert!(links.contains(link) && !links.contains(other), "{links}");
    }
}

#[test]
fn an_activitys_entry_point_is_kept() {
    let discord = Discord::start();
    discord.state().entry_point =
        Some(json!({ "id": "7", "type": 4, "name": "launch", "handler": 2 }));
    let mut bot = Bot::launch(&discord, &[]).connected();
    bot.restart();
    assert_eq!((discord.commands().all().len(), { discord.state().registrations }), (17, 2));
}

#[test]
fn portal_settings_that_would_leave_the_bot_mute_are_named() {
    let settings = [
        ("interactions_endpoint_url", json!("https://bot.example/"), "Interactions Endpoint URL"),
        ("bot_require_code_grant", json!(true), "Requires OAuth2 Code Grant"),
    ];
    let usual = Bot::start().process.log();
    for (field, value, named) in settings {
        let discord = Discord::start();
        discord.state().portal.insert(field.into(), value);
        let log = Bot::launch(&discord, &[]).connected().process.log();
        assert!(log.contains(named) && !usual.contains(named), "{log}");
    }
}

#[test]
fn without_a_token_it_says_how_to_get_one_and_what_to_try() {
    let cli = Cli::new();
    let output = cli.run(&[]);
    assert_eq!(output.status, 1);
    assert!(
        output.stderr.contains("discord.com/developers") && output.stderr.contains("oddsmith odds")
    );
    assert_eq!(cli.folder().read_dir().unwrap().count(), 0);
}

#[test]
fn a_bad_token_ends_the_process_with_advice_and_is_not_shown() {
    let discord = Discord::start();
    let output = Bot::launch(&discord, &[("DISCORD_TOKEN", "wrong-token")]).process.exit();
    assert_eq!(output.status, 1);
    assert!(output.stderr.contains("Discord refused the token"), "{output:?}");
    assert!(!output.stderr.contains("wrong-token"));
    assert!(discord.state().gateway.identified.is_empty());
}

#[test]
fn fatal_close_codes_end_the_process_after_one_attempt() {
    for (code, advice) in
        [(4004, "token"), (4010, "same total"), (4011, "Raise the total"), (4014, "intent")]
    {
        let discord = Discord::start();
        discord.state().gateway.refusal = Some(code);
        // The bot must notice even when nothing is logged.
        let output = Bot::launch(&discord, &[("RUST_LOG", "off")]).process.exit();
        assert_eq!(output.status, 1);
        assert!(output.stderr.contains(advice), "{code}: {output:?}");
        assert_eq!(discord.state().gateway.identified.len(), 1);
    }
}

#[test]
fn a_crash_loop_stops_short_of_the_days_last_logins() {
    let discord = Discord::start();
    discord.state().logins_used = 960;
    let mut bot = Bot::launch(&discord, &[]);
    bot.process.wait_for("logins are nearly used up");
    bot.process.terminate();
    bot.process.exit().ok();
    assert!(discord.state().gateway.identified.is_empty());
}

#[test]
fn only_the_process_with_shard_0_registers_commands() {
    let discord = Discord::start();
    let _bot = Bot::launch(&discord, &[("ODDSMITH_SHARDS", "3/4")]).connected();
    assert_eq!(discord.state().gateway.identified, [(3, 4)]);
    assert_eq!(discord.state().registrations, 0);
}

#[test]
fn the_configuration_file_is_read_and_an_unknown_key_is_named() {
    let cli = Cli::new();
    cli.write("config.toml", "discord_tokn = 'x'");
    let output = cli.run(&[]);
    assert_eq!(output.status, 2);
    assert!(output.stderr.contains("`discord_tokn`"));
    assert!(cli.run(&["--config", "absent.toml"]).stderr.contains("absent.toml"));
}

#[test]
fn a_wrong_flag_is_an_error_object_under_json() {
    let output = oddsmith(&["--json", "--bogus"]);
    assert_eq!((output.status, output.stderr.as_str()), (2, ""));
    let message = "unexpected argument '--bogus' found";
    let error =
        json!({ "code": "invalid_input", "message": message, "span": null, "choices": null });
    assert_eq!(output.json(), json!({ "error": error }));
}

#[test]
fn commands_and_buttons_of_other_versions_get_a_private_answer_and_no_token_is_logged() {
    let mut bot = Bot::start_with(&[("RUST_LOG", "trace")]);
    bot.discord.add_to(SERVER);
    let alice = bot.user(1);
    let command = alice.send_data(json!({ "id": "1", "type": 1, "name": "retired" })).wait();
    let button = alice.press_id(&command, "{\"retired\":1}");
    for response in [command, button] {
        assert!(response.private && response.text().contains("another version"), "{response}");
    }
    let unreadable = json!({ "token": "interaction-token-1" });
    bot.discord.state().gateway.dispatch(None, "INTERACTION_CREATE", unreadable);
    bot.discord.remove_from(SERVER);
    bot.process.terminate();
    let log = bot.process.exit().ok().stderr;
    assert!(!log.contains(TOKEN) && !log.contains("interaction-token"), "{log}");
}
