//! The committed sample of each database format, which every later release must open and go on with.
//!
//! `tests/samples/format-N.db` was written by the real binary through [`write_a_sample`], and
//! `format-N.json` holds what that binary said of it. Neither is ever changed.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{assert_told, column, end_and_verify, evidence, forget, log, log_of};
use crate::support::{
    Bot, CHANNEL, Cli, Database, Message, Response, SERVER, Scratch, User, eventually,
};

/// The first channel of a sample's campaign.
const FORUM: u64 = CHANNEL + 10;

/// What the release that wrote a sample said of it.
#[derive(Serialize, Deserialize)]
struct Expected {
    rolls: Vec<Value>,
    evidence: (f64, u64),
    /// The ids of buttons that it posted.
    roll_again: String,
    view_blind: String,
    odds_table: String,
    older_page: String,
    first_reading: String,
    /// From format 5.
    push: Option<String>,
    group_roll: Option<String>,
    /// From format 6: the rolls of a campaign.
    #[serde(default)]
    campaign: Vec<Value>,
    /// From format 7: a server that chose German.
    german_server: Option<u64>,
    /// The interaction id of the last thing in it.
    last_interaction: u64,
}

fn sample(format: usize, extension: &str) -> PathBuf {
    let name = format!("tests/samples/format-{format}.{extension}");
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Each migration makes a format.
fn latest_format(bot: &Bot) -> usize {
    bot.database().numbers("SELECT version FROM _sqlx_migrations").len()
}

#[test]
fn the_sample_of_every_format_opens_and_its_game_goes_on() {
    for format in 1..=latest_format(&Bot::start()) {
        let folder = tempfile::TempDir::new().unwrap();
        check(format, &format!("sqlite://{}", in_use(format, folder.path()).display()));
    }
}

#[test]
fn the_sample_of_every_format_is_copied_whole_into_postgres() {
    for format in 1..=latest_format(&Bot::start()) {
        let Some(target) = Scratch::create(&format!("sample{format}")) else { return };
        let cli = Cli::new().env("DATABASE_URL", target.url.as_str());
        cli.run(&["copy", in_use(format, cli.folder()).to_str().unwrap()]).ok();
        check(format, target.url.as_str());
    }
}

/// Puts a sample into `folder`, as the database in use that an upgrade would meet.
fn in_use(format: usize, folder: &Path) -> PathBuf {
    let file = folder.join("sample.db");
    fs::copy(sample(format, "db"), &file).expect("a new format needs a sample");
    let mut database = Database::open(&format!("sqlite://{}", file.display()));
    // Or it would have expired by now.
    database.execute("UPDATE button_state SET saved_at = unixepoch()");
    // Without this it counts as a backup.
    database.execute("PRAGMA journal_mode = WAL");
    file
}

fn check(format: usize, url: &str) {
    let expected: Expected =
        serde_json::from_slice(&fs::read(sample(format, "json")).unwrap()).unwrap();
    let bot = Bot::start_with(&[("DATABASE_URL", url)]);
    while bot.discord.state().next_id() < expected.last_interaction {}
    check_reading(&bot, &expected);
    if !expected.campaign.is_empty() {
        check_campaign(&bot, &expected.campaign);
    }
    if let Some(server) = expected.german_server {
        assert_told(&bot.user(1).manager().in_server(server, 1).run("settings", &[]), "Deutsch");
    }
    check_playing_on(&bot, &expected);
}

/// Later releases may add fields.
fn assert_same(found: &[Value], expected: &[Value]) {
    for field in expected[0].as_object().unwrap().keys() {
        assert_eq!(column(found, field), column(expected, field), "{field}");
    }
}

fn check_campaign(bot: &Bot, expected: &[Value]) {
    assert_same(&log_of(&bot.cli, FORUM), expected);
    let forum = bot.user(2).in_channel(FORUM);
    let (post, left) = (forum.in_thread(FORUM + 3), forum.in_thread(FORUM + 2));
    assert!(post.run("history", &[("text", "KRAKEN")]).text().contains("#1 <@2>"));
    assert!(post.roll("d6").text().ends_with(&format!("#{}", expected.len() + 1)));
    assert!(left.roll("d6").text().ends_with("#1"));
}

fn check_reading(bot: &Bot, expected: &Expected) {
    let found = log(&bot.cli);
    assert_same(&found, &expected.rolls);
    assert_eq!(column(&found, "channel"), vec![CHANNEL.to_string(); found.len()]);
    let (ln_evidence, draws) = evidence(&bot.cli);
    assert!((ln_evidence - expected.evidence.0).abs() < 1e-9 && draws == expected.evidence.1);

    let (gm, alice) = table(bot);
    assert_eq!(log_of(&bot.cli, alice.in_dm().channel).len(), 1);
    for words in ["<@&77>", "foundry", "36,500 days"] {
        assert_told(&gm.run("settings", &[]), words);
    }
    let sessions = alice.run("session list", &[]).text();
    assert!(sessions.contains("The Heist") && sessions.contains("Épilogue"), "{sessions}");
    for (option, value) in
        [("dice", "2d6"), ("label", "ATTACK"), ("session", "the heist"), ("text", "力")]
    {
        assert_eq!(alice.run("history", &[(option, value)]).files.len(), 1, "{option}");
    }
    assert!(press(&alice, &expected.odds_table).text().contains("16.67%"));
    assert_eq!(press(&alice, &expected.older_page).files.len(), 1);
    let view = |user| press(user, &expected.view_blind).text();
    assert!(view(&gm).contains("ambush") && !view(&alice).contains("ambush"));
}

fn check_playing_on(bot: &Bot, expected: &Expected) {
    let (gm, alice) = table(bot);
    press(&alice, &expected.roll_again);
    press(&alice, &expected.first_reading);
    alice.roll("maul");
    let last = alice.roll("fireball");
    let new = log(&bot.cli).split_off(expected.rolls.len());
    assert_eq!(column(&new, "expression"), ["2d20kh1+5", "1d6+1d20", "2d6ro1", "8d6"]);
    assert_eq!(new[0]["number"], expected.rolls.last().unwrap()["number"].as_u64().unwrap() + 1);

    check_following_up(bot, expected);
    let proof = end_and_verify(&bot.cli, &gm);
    assert_eq!(proof.iter().filter(|roll| roll.get("leaf").is_some()).count(), 1);
    assert!(column(&proof, "id").contains(&last.id.to_string().into()));
    forget(&gm, "channel");
    assert!(log(&bot.cli).is_empty());
}

/// Every public roll in it can be changed, whether or not it was posted with that button.
fn check_following_up(bot: &Bot, expected: &Expected) {
    let (gm, alice) = table(bot);
    let recent = alice.roll("d20");
    let change = |id: &str| recent.button("Change").id.replace(&recent.id.to_string(), id);
    for roll in &expected.rolls {
        let roller = bot.user(roll["user"].as_str().unwrap().parse().unwrap());
        let mut panel = press(&roller, &change(roll["id"].as_str().unwrap()));
        let number = format!("#{}", roll["number"]);
        if panel.text().starts_with("Which") {
            let at = panel.options().iter().position(|it| it.starts_with(&format!("{number} ")));
            panel = roller.pick(&panel, &[at.unwrap()]);
        }
        let shown = roller.pick(&panel, &[0]).follow_ups()[0].text();
        assert!(shown.replace('\n', " ").contains(&format!("Reroll of {number} ")), "{shown}");
    }
    if let (Some(push), Some(group_roll)) = (&expected.push, &expected.group_roll) {
        assert_told(&press(&alice, push), "its one push");
        assert!(press(&gm, group_roll).text().contains("<@2> as Mira"));
        assert!(alice.roll("d1+init").text().starts_with("4\nMira"));
    }
}

#[track_caller]
fn press(user: &User, button: &str) -> Response {
    user.press_id(&Message { id: 1, ..Message::default() }, button)
}

/// The GM, who is also a manager, and a player.
fn table(bot: &Bot) -> (User, User) {
    (bot.user(1).manager().with_role(77), bot.user(2))
}

#[test]
#[ignore = "run once after adding a migration; it writes into tests/samples"]
fn write_a_sample() {
    let bot = Bot::start();
    let ((gm, alice), leaver) = (table(&bot), bot.user(3));
    bot.discord.add_to(SERVER + 1);
    alice.in_server(SERVER + 1, CHANNEL + 1).roll("d12");
    bot.discord.remove_from(SERVER + 1);
    alice.in_dm().roll("d4");
    gm.in_server(SERVER + 2, 1).run("settings", &[("language", "de")]);
    gm.run("settings", &[("gm_role", "77"), ("dialect", "foundry"), ("keep_days", "36500")]);
    gm.run("macro save", &[("name", "fireball"), ("dice", "8d6"), ("scope", "server")]);
    alice.run("macro save", &[("name", "maul"), ("dice", "2d6r1")]);
    alice.run("macro save", &[("name", "move(m=0)"), ("dice", "let r = 2d6+m, r >= 7")]);
    let attack = alice.roll("2d20kh1+5 # attack");

    gm.run("session start", &[("name", "The Heist")]);
    alice.roll("6x4d6dl1 # 能力値");
    gm.roll("2d6; d20+3 >=12");
    gm.run("session end", &[]);

    // A proof replays its rolls, so this session pins the meaning of each kind of rule.
    gm.run("session start", &[("name", "Épilogue")]);
    for dice in [
        "20d6!",
        "20d4!!kh3",
        "20d6rr1min3",
        "12d10t8",
        "4dF+2d{1,1,2,3}",
        "(1d4)d1000/2",
        "{2d6,1d12}kh1",
        "fitd 3",
        "10d6!p",
        "10d6!o",
        "5d20km3",
    ] {
        assert!(!alice.roll(dice).private, "{dice}");
    }
    leaver.roll("3d20");
    alice.roll("maul");
    alice.roll("move(d4)");
    alice.run("character use", &[("name", "Mira")]);
    alice.run("macro save", &[("name", "init"), ("dice", "3")]);
    let group = gm.run("group", &[("dice", "d20+init"), ("label", "Initiative")]);
    alice.press(&group, "Roll");
    alice.roll("last+1d4!");
    let pool = alice.roll("alien12");
    let push = pool.buttons.last().unwrap().id.clone();
    press(&alice, &push);
    gm.run("macro save", &[("name", "init"), ("dice", "0")]);
    let hide = |visibility| {
        alice.run("roll", &[("dice", "d100"), ("label", "ambush"), ("visibility", visibility)])
    };
    let [_, revealed, blind] = ["private", "gm", "blind"].map(hide);
    gm.press(&gm.press(&revealed.follow_ups()[0], "View"), "Reveal");
    let odds = alice.run("odds", &[("dice", "2d6 >=10")]);
    let history = alice.run("history", &[("session", "#2")]);
    let question = alice.roll("1d6 1d20");
    let [post, left] = [1, 2].map(|post| gm.in_channel(FORUM).in_thread(FORUM + post));
    post.run("campaign start", &[("name", "The Deep")]);
    left.run("campaign leave", &[]);
    let diver = alice.called("Zoë").in_channel(FORUM).in_thread(post.channel);
    for dice in ["d20 # the kraken", "100xd1", "100xd1", "60xd1"] {
        diver.roll(dice);
    }
    let listed = || bot.database().numbers("SELECT block FROM roll_texts WHERE words <> ''").pop();
    eventually("a block of texts to be listed", listed);
    let last_interaction = forget(&leaver, "me").id;

    let mut database = bot.database();
    assert_eq!(database.numbers("SELECT SUM(revealed) FROM interactions"), [1]);
    let tables = "servers channels sessions interactions rolls roll_dice links players faces \
                  totals macros button_state characters playing campaigns campaign_channels names";
    for table in tables.split_whitespace() {
        assert_ne!(database.numbers(&format!("SELECT COUNT(*) FROM {table}")), [0], "{table}");
    }
    let expected = Expected {
        rolls: log(&bot.cli),
        evidence: evidence(&bot.cli),
        roll_again: attack.button("Roll again").id.clone(),
        view_blind: blind.follow_ups()[0].button("View").id.clone(),
        odds_table: odds.button("Table").id.clone(),
        older_page: history.button("Older").id.clone(),
        first_reading: question.buttons[0].id.clone(),
        push: Some(push),
        group_roll: Some(group.button("Roll").id.clone()),
        campaign: log_of(&bot.cli, FORUM),
        german_server: Some(SERVER + 2),
        last_interaction,
    };
    let format = latest_format(&bot);
    // A backup overwrites nothing.
    bot.cli.run(&["backup", sample(format, "db").to_str().unwrap()]).ok();
    fs::write(sample(format, "json"), serde_json::to_string(&expected).unwrap() + "\n").unwrap();
}
