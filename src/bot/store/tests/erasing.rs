//! What erasure and expiry remove, and what they must leave alone.

use super::reading::{SESSION, campaign, filters, passing, totals};
use super::recording::replayed_head;
use super::*;
use crate::bot::fairness::FaceCounts;

/// The cells that a verdict is computed from, for the log and for its game session.
async fn face_counts(store: &Store) -> Vec<FaceCounts> {
    let mut cells = store.log_summary(LOG, None).await.unwrap().cells;
    cells.extend(store.log_summary(LOG, Some(SESSION)).await.unwrap().cells);
    cells.into_iter().map(|cell| cell.face_counts).collect()
}

/// Requires that every filter finds just the rolls of `log`.
async fn assert_holds(store: &Store, log: &[(Logged, bool)]) {
    for filter in filters() {
        let rolls = passing(log, &filter);
        assert_eq!(store.numbers(&filter).await, Vec::from_iter(rolls.iter().map(|r| r.number)));
        assert_eq!(store.totals(LOG, &filter).await.unwrap(), totals(&rolls), "{filter:?}");
    }
    for player in store.log_summary(LOG, None).await.unwrap().players {
        let rolls = passing(log, &Filter { player: Some(player.user), ..Filter::default() });
        let ranks = rolls.iter().filter_map(|logged| Some(logged.roll.luck?.rank));
        assert_eq!(player.rolls, rolls.len() as u64);
        assert!((player.luck.rank_sum - ranks.sum::<f64>()).abs() < 1e-6);
    }
}

/// Gives `user` something in every table that can name one.
pub async fn leave_traces(store: &Store, user: u64, first_id: u64) {
    let session = store.start(first_id, user, "secret-name").await;
    let named = Interaction { name: Some("secret-nickname".into()), ..d20(first_id + 1, user, 20) };
    store.put(labelled("secret-label", named)).await;
    let campaign = Campaign { log: LogId::begun_in(77), name: "ours".into(), starter: Some(user) };
    store.start_campaign(1, 77, &campaign).await.unwrap();
    store.put(hidden(Visibility::Private, d20(first_id + 2, user, 3))).await;
    store.put(hidden(Visibility::Blind, d20(first_id + 3, 2, 3))).await;
    store.end_session(&session, session.started + 4).await.unwrap();
    store.save_macro(&saved(Owner::User(user), "secret-macro", "1d8")).await.unwrap();
    let character = origin(first_id + 4, user);
    store.play_character(LOG, character, "secret-character").await.unwrap();
    let sheet = saved(Owner::Character(character.interaction), "secret-skill", "1d8");
    store.save_macro(&sheet).await.unwrap();
    store.stash(origin(first_id + 5, user), "\"secret-state\"").await.unwrap();
}

#[tokio::test]
async fn erasing_a_user_moves_no_verdict_and_breaks_no_chain() {
    let store = Store::temporary().await;
    let mut log = campaign(&store).await;
    let before = face_counts(&store).await;
    for user in [2, 3] {
        store.erase_user(user).await.unwrap();
        log.retain(|(logged, _)| logged.user != user);
    }
    assert_eq!(face_counts(&store).await, before);
    assert_holds(&store, &log).await;
    let summary = store.log_summary(LOG, None).await.unwrap();
    assert_eq!(summary.cells.iter().filter(|cell| cell.player.is_none()).count(), 4);

    let session = store.sessions(LOG, 1).await.unwrap().remove(0);
    assert_eq!(replayed_head(&store, &session).await, session.head);
    let links = store.links(&session, 0).await.unwrap();
    assert!(links.iter().any(|link| matches!(link, Link::Withheld(_))));
    assert!(links.iter().all(|link| !matches!(link, Link::Disclosed(record) if record.user != 1)));

    // Coming back, they do not inherit the loose counts.
    store.put(d20(500, 2, 1)).await;
    let theirs = Filter { player: Some(2), ..Filter::default() };
    assert_eq!(store.faces(LOG, &theirs).await.unwrap().unwrap().draws(), 1);
}

#[tokio::test]
async fn no_row_names_an_erased_user() {
    const USER: u64 = 123_456_789_012_345_678;
    let store = Store::temporary().await;
    leave_traces(&store, USER, 10).await;
    store.put(Interaction::of(30, USER, 8, vec![Roll::of(6, &[1]); 100])).await;
    store.save_macro(&saved(Owner::Server(1), "shared", "1d8")).await.unwrap();

    assert_eq!(store.erase_user(USER).await.unwrap(), Erased { rolls: 102, macros: 2 });
    let left = format!("{:?}", store.dump().await);
    assert!(!left.contains(&USER.to_string()) && !left.contains("secret"), "{left}");
    assert!(store.interaction(origin(0, 1), 13).await.unwrap().is_some());
    assert_eq!(store.macros(USER, Some(1)).await.unwrap().len(), 1);
}

#[tokio::test]
async fn an_erased_user_is_gone_from_the_sqlite_files() {
    const USER: u64 = 0x1234_5678_9abc_def1;
    let folder = TempDir::new().unwrap();
    let store = Store::open(&format!("sqlite://{}/a.db", folder.path().display())).await.unwrap();
    leave_traces(&store, USER, 10).await;
    // Enough to split and merge pages, with other people's rows in between.
    for id in 100..400 {
        let (user, label) = if id % 3 == 0 { (USER, "secret-label") } else { (id % 5, "other") };
        let rolls = vec![Roll::of(20, &[1 + id as u32 % 20]); 10];
        store.put(labelled(label, Interaction::of(id, user, CHANNEL + id % 2, rolls))).await;
    }
    store.list_texts().await.unwrap();
    let found = || {
        let files = folder.path().read_dir().unwrap();
        let bytes: Vec<u8> =
            files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
        let count =
            |trace: &[u8]| bytes.windows(trace.len()).filter(|&bytes| bytes == trace).count();
        (count(&USER.to_be_bytes()), count(b"secret-"))
    };
    assert!(matches!(found(), (1.., 1..)));
    store.erase_user(USER).await.unwrap();
    assert_eq!(found(), (0, 0));
}

#[tokio::test]
async fn erasing_a_channel_leaves_nothing_of_it_and_all_of_the_others() {
    let store = Store::temporary().await;
    store.put(Interaction::of(1000, 1, 99, vec![Roll::of(6, &[1])])).await;
    let before = store.dump().await;
    let log = campaign(&store).await;
    store.stash(origin(200, 1), "1").await.unwrap();

    let open = store.start(201, 1, "last").await;
    assert_eq!(store.erase_channel(CHANNEL).await.unwrap(), Err(SessionOpen));
    assert_eq!(store.numbers(&Filter::default()).await.len(), log.len());
    store.end_session(&open, 202).await.unwrap();

    assert_eq!(store.erase_channel(CHANNEL).await.unwrap(), Ok(log.len() as u64));
    store.erase_channel(8).await.unwrap().unwrap();
    assert_eq!(store.dump().await, before);
    assert_eq!(store.put(d20(300, 1, 1)).await.first_number, Some(1));
}

#[tokio::test]
async fn rolls_expire_by_their_servers_setting_and_move_no_verdict() {
    let store = Store::temporary().await;
    let mut log = campaign(&store).await;
    let mut elsewhere = Interaction::of(200, 1, 99, vec![Roll::of(6, &[1])]);
    elsewhere.origin.server = Some(2);
    store.put(elsewhere).await;
    let before = face_counts(&store).await;
    assert_eq!(store.expire_rolls(1000 * DAY).await.unwrap(), 0);

    store.configure(1, |settings| settings.keep_days = Some(3)).await.unwrap();
    for cutoff in [60, 95, 1000] {
        assert!(store.expire_rolls(3 * DAY + cutoff).await.unwrap() > 0);
        log.retain(|(logged, _)| logged.time >= cutoff);
        assert_holds(&store, &log).await;
        assert_eq!(face_counts(&store).await, before);

        let session = store.sessions(LOG, 1).await.unwrap().remove(0);
        assert_eq!(replayed_head(&store, &session).await, session.head);
        let named = store.log_summary(LOG, Some(SESSION)).await.unwrap().cells[0].player;
        assert_eq!(
            [session.gm.is_some(), session.name.is_some(), named.is_some()],
            [cutoff < 90; 3]
        );
    }
    let summary = store.log_summary(LOG, None).await.unwrap();
    assert!(summary.players.is_empty() && summary.cells.iter().all(|cell| cell.player.is_none()));
    assert!(
        store.interaction(Origin { channel: 99, ..origin(0, 1) }, 200).await.unwrap().is_some()
    );
}

#[tokio::test]
async fn a_server_is_erased_once_the_bot_has_been_gone_long_enough() {
    let store = Store::temporary().await;
    store.save_macro(&saved(Owner::User(1), "mine", "1d8")).await.unwrap();
    let before = store.dump().await;
    campaign(&store).await;
    leave_traces(&store, 5, 150).await;
    store.erase_user(5).await.unwrap();
    store.put(Interaction { name: Some("Zoë".into()), ..d20(160, 2, 1) }).await;
    store.leave_campaign(1, 78).await.unwrap();
    store.start(200, 1, "never ended").await;
    store.stash(origin(201, 1), "1").await.unwrap();
    store.save_macro(&saved(Owner::Server(1), "ours", "1d8")).await.unwrap();

    store.leave_server(1, 500).await.unwrap();
    store.join_servers(&[1]).await.unwrap();
    assert!(!store.erase_server(1, 5000).await.unwrap());

    store.leave_server(1, 600).await.unwrap();
    store.leave_server(1, 700).await.unwrap();
    assert!(store.servers_left_before(600).await.unwrap().is_empty());
    assert_eq!(store.servers_left_before(601).await.unwrap(), [1]);
    assert!(store.erase_server(1, 601).await.unwrap());
    assert_eq!(store.dump().await, before);
}
