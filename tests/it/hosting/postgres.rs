//! Several processes over one PostgreSQL database. These run only when `ODDSMITH_TEST_POSTGRES`
//! holds the URL of a server on which they may create databases.

use reqwest::Url;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use super::{
    BIG_DIE, assert_log_matches, assert_not_rolled, assert_proof_holds, await_answers, burst,
    roll_through,
};
use crate::support::{Bot, Database, Discord, Pending, Scratch, runtime};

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
    let (is_up, url) = relay(&scratch.url);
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

/// Another URL for the same database, whose connections are cut while the switch is off.
fn relay(database: &Url) -> (watch::Sender<bool>, Url) {
    let server = database.socket_addrs(|| Some(5432)).unwrap();
    let listener = runtime().block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let mut url = database.clone();
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    let (switch, is_up) = watch::channel(true);
    runtime().spawn(async move {
        while let Ok((mut near, _)) = listener.accept().await {
            let (mut far, mut is_up) =
                (TcpStream::connect(&server[..]).await.unwrap(), is_up.clone());
            tokio::spawn(async move {
                tokio::select! {
                    biased;
                    _ = is_up.wait_for(|is_up| !is_up) => {}
                    _ = tokio::io::copy_bidirectional(&mut near, &mut far) => {}
                }
            });
        }
    });
    (switch, url)
}
