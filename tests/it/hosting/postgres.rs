//! The bot on PostgreSQL. These run only when `ODDSMITH_TEST_POSTGRES` holds the URL of a server on
//! which they may create databases. They then need `pg_dump`, `pg_restore` and `pgbouncer` too.

use std::io::Write;
use std::net::TcpListener;
use std::process::Command;
use std::time::Duration;

use reqwest::Url;

use super::{
    BIG_DIE, assert_log_matches, assert_not_rolled, assert_proof_holds, await_answers, burst,
    roll_through,
};
use crate::support::{Bot, Database, Discord, Pending, Process, Relay, Scratch, eventually};

#[test]
fn two_processes_share_a_database_and_one_outlives_the_other() {
    let Some(scratch) = Scratch::create("shards") else { return };
    let discord = Discord::start();
    // Both start at once, so they also race to create the tables.
    let launch = |shards| {
        Bot::launch(
            &discord,
            &[("DATABASE_URL", scratch.url.as_str()), ("ODDSMITH_SHARDS", shards)],
        )
    };
    let [survivor, mut victim] = ["0/2", "1/2"].map(launch).map(Bot::connected);
    assert_eq!(discord.state().registrations, 1);

    let (here, there) =
        (survivor.user(1).in_server(2 << 22, 10), survivor.user(1).in_server(3 << 22, 11));
    here.run("macro save", &[("name", "huge"), ("dice", BIG_DIE)]);
    for gm in [&here, &there] {
        gm.run("session start", &[]);
    }
    let mut responses = vec![there.roll("huge")];
    assert!(
        super::total(&responses[0]).is_some(),
        "a macro saved by one process is unknown to the other"
    );

    let (mut kept, cut) = (burst(&here, 100), burst(&there, 200));
    await_answers(&cut, 5);
    victim.process.kill();
    kept.extend(burst(&here, 20));
    responses
        .extend(kept.iter().map(Pending::wait).inspect(|roll| assert!(!roll.messages.is_empty())));
    responses.push(roll_through(&here));
    victim.restart();
    responses.push(roll_through(&there));
    responses.extend(cut.iter().map(Pending::so_far));

    let mut database = Database::open(scratch.url.as_str());
    assert_log_matches(&mut database, &responses);
    assert_proof_holds(&survivor, &here, &mut database);
    assert_proof_holds(&victim, &there, &mut database);
}

#[test]
fn a_database_that_is_down_refuses_rolls_in_private_until_it_is_back() {
    let Some(scratch) = Scratch::create("outage") else { return };
    let Relay { url, is_up, .. } = Relay::start(&scratch.url, Duration::ZERO);
    let bot =
        Bot::start_with(&[("DATABASE_URL", url.as_str()), ("ODDSMITH_HTTP_LISTEN", "127.0.0.1:0")]);
    let (alice, api) = (bot.user(1), super::api::Api::of(&bot.process));
    let mut responses = vec![roll_through(&alice)];

    is_up.send_replace(false);
    responses.extend(burst(&alice, 10).iter().map(Pending::wait).inspect(assert_not_rolled));
    let health = api.get("/healthz");
    assert_eq!((health.status, &health.json()["database"]), (503, &false.into()));

    is_up.send_replace(true);
    responses.push(roll_through(&alice));
    assert_log_matches(&mut Database::open(scratch.url.as_str()), &responses);
}

#[test]
fn a_reply_waits_for_at_most_eight_round_trips() {
    let Some(scratch) = Scratch::create("trips") else { return };
    let relay = Relay::start(&scratch.url, Duration::ZERO);
    let bot = Bot::start_with(&[("DATABASE_URL", relay.url.as_str())]);
    let gm = bot.user(1);
    gm.run("session start", &[]);
    for dice in ["d20+5", "6x4d6dl1", "100d100"] {
        let trips = |_| {
            let before = relay.trips();
            assert!(!gm.roll(dice).private);
            // The last one keeps the id of the reply.
            relay.trips() - before - 1
        };
        // A connection's first use of a statement takes one more, to prepare it.
        let mut trips: Vec<_> = (0..21).map(trips).collect();
        trips.sort_unstable();
        assert!((5..=8).contains(&trips[10]), "{dice}: {trips:?}");
    }
}

#[test]
fn a_reply_does_not_wait_for_its_id_to_be_kept() {
    let Some(scratch) = Scratch::create("link") else { return };
    let bot = Bot::start_with(&[("DATABASE_URL", scratch.url.as_str())]);
    let mut database = Database::open(scratch.url.as_str());
    database.execute(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NEW; END';
        CREATE TRIGGER stall BEFORE UPDATE OF message_id ON interactions
            FOR EACH ROW EXECUTE FUNCTION stall();
        SELECT pg_advisory_lock(7)",
    );
    let pending = bot.user(1).send("roll", &[("dice", "d20")]);
    let stalled = "SELECT objid::bigint FROM pg_locks WHERE objid = 7 AND NOT granted";
    eventually("the id's write to stall", || database.numbers(stalled).pop());
    assert!(pending.so_far().text().contains("#1"));

    database.execute("SELECT pg_advisory_unlock(7)");
    pending.wait();
    assert_eq!(database.numbers("SELECT COUNT(message_id) FROM interactions"), [1]);
}

#[test]
fn a_restored_dump_no_longer_rolls_from_its_open_seeds() {
    let Some((live, restored)) = Scratch::create("live").zip(Scratch::create("restored")) else {
        return;
    };
    let mut bot = Bot::start_with(&[("DATABASE_URL", live.url.as_str())]);
    let gm = bot.user(1);
    gm.run("session start", &[]);
    bot.restart();
    assert!(gm.roll("d20").text().contains("proof "));
    let pipe = r#"pg_dump --format custom "$0" | pg_restore --exit-on-error --dbname "$1""#;
    let copy =
        Command::new("sh").args(["-c", pipe, live.url.as_str(), restored.url.as_str()]).status();
    assert!(copy.unwrap().success());
    bot.process.kill();

    let bot = Bot::launch(&bot.discord, &[("DATABASE_URL", restored.url.as_str())]).connected();
    assert!(gm.roll("d20").text().contains("Not in the proof"));
    assert!(bot.process.log().contains("restored backup"));
}

#[test]
fn a_pooler_that_cannot_work_is_named_at_the_start_and_one_that_can_works() {
    let Some(scratch) = Scratch::create("pooler") else { return };
    let tolerant = "ignore_startup_parameters = extra_float_digits";
    for (settings, advice) in [
        ("pool_mode = session".to_owned(), Some("ignore_startup_parameters")),
        (format!("pool_mode = transaction\n{tolerant}"), Some("set its pool_mode to session")),
        (format!("pool_mode = session\n{tolerant}"), None),
    ] {
        let (_pooler, url) = pgbouncer(&scratch.url, &settings);
        let mut bot = Bot::launch(&Discord::start(), &[("DATABASE_URL", url.as_str())]);
        let Some(advice) = advice else {
            let bot = bot.connected();
            assert!((0..20).all(|_| !bot.user(1).roll("d20").private));
            continue;
        };
        let output = bot.process.exit();
        assert!(output.status == 1 && output.stderr.contains("PgBouncer"), "{output:?}");
        assert!(output.stderr.contains(advice), "{output:?}");
    }
}

/// Starts PgBouncer before `database`, and gives the URL that goes through it.
fn pgbouncer(database: &Url, settings: &str) -> (Process, Url) {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let (host, user) = (database.host_str().unwrap(), database.username());
    let (name, far_port) = (&database.path()[1..], database.port().unwrap_or(5432));
    let password = database.password().map(|it| format!("password={it}")).unwrap_or_default();
    let mut file = tempfile::NamedTempFile::new().unwrap();
    // It refuses to run as root.
    let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
    let owner = if is_root { "user = nobody" } else { "" };
    let ini = format!(
        "[databases]\n{name} = host={host} port={far_port} user={user} {password}\n\
        [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
        auth_type = any\n{owner}\n{settings}\n"
    );
    file.write_all(ini.as_bytes()).unwrap();
    let mut command = Command::new("pgbouncer");
    command.arg(file.path());
    let pooler = Process::spawn(command);
    pooler.wait_for("process up");
    let mut url = database.clone();
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(port)).unwrap();
    (pooler, url)
}
