//! Numbering, duplicates, game sessions and their chains.

use futures_util::future::join_all;

use super::*;
use crate::bot::fairness::proof::{self, Hash};

/// The head that the stored links of `session` lead to.
pub async fn replayed_head(store: &Store, session: &Session) -> Hash {
    let (mut head, mut position) = (session.commit(), 0);
    loop {
        let links = store.links(session, position).await.unwrap();
        if links.is_empty() {
            return head;
        }
        for link in links {
            position += 1;
            let leaf = match link {
                Link::Disclosed(record) => record.leaf(),
                Link::Withheld(leaf) => leaf,
            };
            head = proof::link(&head, position, &leaf);
        }
    }
}

#[tokio::test]
async fn an_interaction_comes_back_as_it_went_in() {
    let store = Store::temporary().await;
    let rich = Roll {
        label: Some("Robert'); DROP TABLE rolls;-- $1 ? 剣".into()),
        call: Some("move(2)".into()),
        total: i64::MIN,
        success: Some(false),
        outcome: Some("glitch".into()),
        luck: Some(Score { rank: 0.125, variance: 0.0625 }),
        ..Roll::of(1_000_000, &[1, 1_000_000])
    };
    let new = Interaction::of(u64::MAX, u64::MAX - 1, 1 << 63, vec![rich, Roll::of(6, &[])]);
    store.put(new.clone()).await;
    let expected = Stored { interaction: new, first_number: Some(1), gm: None, revealed: false };
    assert_eq!(
        store.interaction(Origin { channel: 1 << 63, ..origin(0, 1) }, u64::MAX).await.unwrap(),
        Some(expected)
    );
    assert_eq!(store.interaction(origin(0, 1), u64::MAX).await.unwrap(), None);
}

#[tokio::test]
async fn a_nul_in_a_label_does_not_lose_the_roll() {
    let store = Store::temporary().await;
    store.put(labelled("a\0b", d20(1, 1, 5))).await;
    assert_eq!(
        store.passing(&Filter::default()).await[0].roll.label.as_deref(),
        Some("a\u{fffd}b")
    );
}

#[tokio::test]
async fn only_public_rolls_are_numbered_and_each_channel_counts_from_one() {
    let store = Store::temporary().await;
    let three = Interaction::of(1, 1, CHANNEL, vec![Roll::of(6, &[2]); 3]);
    assert_eq!(store.put(three).await.first_number, Some(1));
    assert_eq!(store.put(hidden(Visibility::Private, d20(2, 1, 5))).await.first_number, None);
    let elsewhere = Interaction::of(3, 1, 8, vec![Roll::of(6, &[2])]);
    assert_eq!(store.put(elsewhere).await.first_number, Some(1));
    assert_eq!(store.put(d20(4, 2, 5)).await.first_number, Some(4));
}

#[tokio::test]
async fn a_second_delivery_changes_nothing() {
    let store = Store::temporary().await;
    let session = store.start(1, 9, "one").await;
    let both = join_all([5, 6].map(|face| store.record(d20(2, 1, face), Some(&session)))).await;
    assert!(matches!(both[..], [Ok(RecordOutcome::Stored(_)), Ok(RecordOutcome::Duplicate)]));
    let before = store.dump().await;
    assert_eq!(store.record(d20(2, 1, 7), Some(&session)).await.unwrap(), RecordOutcome::Duplicate);
    assert_eq!(store.dump().await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_leave_no_gap_in_the_numbers_or_the_chain() {
    let (url, _folder) = shared().await;
    let stores = [Store::open(&url).await.unwrap(), Store::open(&url).await.unwrap()];
    let session = stores[0].start(1, 9, "busy").await;
    for wave in 1..=10 {
        let ids = wave * 30..(wave + 1) * 30;
        let record = |id: u64| stores[id as usize % 2].put(d20(id, id % 3, 1 + id as u32 % 20));
        join_all(ids.map(record)).await;
    }
    let ended = stores[1].end_session(&session, 0).await.unwrap().unwrap();
    assert_eq!(stores[0].numbers(&Filter::default()).await, Vec::from_iter(1..=300));
    assert_eq!((ended.covered, ended.rolls), (300, 300));
    assert_eq!(replayed_head(&stores[0], &ended).await, ended.head);
    let summary = stores[0].log_summary(LOG, None).await.unwrap();
    assert_eq!(Vec::from_iter(summary.cells.iter().map(|cell| cell.face_counts.draws())), [100; 3]);
}

#[tokio::test]
async fn a_group_over_many_channels_is_stored_as_its_rolls_would_be_one_by_one() {
    let roll =
        |id: u64| Interaction::of(id, id % 3, id % 41, vec![Roll::of(20, &[1 + id as u32 % 2])]);
    let (together, apart) = (Store::temporary().await, Store::temporary().await);
    for ids in [1..150, 140..300] {
        let grouped = join_all(ids.clone().map(|id| together.record(roll(id), None))).await;
        for (id, recorded) in ids.zip(grouped) {
            assert_eq!(recorded.unwrap(), apart.record(roll(id), None).await.unwrap());
        }
    }
    assert_eq!(together.dump().await, apart.dump().await);
}

#[tokio::test]
async fn sqlite_finds_what_a_group_needs_by_its_keys() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    for (template, columns, search) in [
        (pending_writes::select_existing(), 5, "INDEX sessions_open (channel_id=?)"),
        (pending_writes::select_existing(), 5, "(id=?)"),
        (pending_writes::select_existing(), 5, "(channel_id=? AND session_id=? AND user_id=?)"),
        (pending_writes::select_existing(), 5, "(claim_id=? AND claim_place=?)"),
        (logs::UPDATE_SESSIONS.into(), 5, "(id=?)"),
        (counters::select_seats(), 3, "(channel_id=? AND session_id=? AND user_id=?)"),
        (counters::DELETE_SEATS.into(), 3, "(channel_id=? AND session_id=? AND user_id=?)"),
        (erase::DELETE_DICE.into(), 3, "(channel_id=? AND sides=? AND number=?)"),
    ] {
        for rows in [1, 32] {
            let rows = vec![vec![Value::from(1_u64); columns]; rows];
            let plan = store.plan(sql!("").listing(&template, rows)).await;
            assert!(plan.contains(search), "{template}\n{plan}");
        }
    }
}

#[tokio::test]
async fn a_roll_made_under_another_game_session_is_turned_away() {
    let store = Store::temporary().await;
    let first = store.start(1, 9, "one").await;
    assert_eq!(store.record(d20(2, 1, 5), None).await.unwrap(), RecordOutcome::SessionChanged);
    store.end_session(&first, 3).await.unwrap();
    assert_eq!(
        store.record(d20(2, 1, 5), Some(&first)).await.unwrap(),
        RecordOutcome::SessionChanged
    );
    store.start(4, 9, "two").await;
    assert_eq!(
        store.record(d20(5, 1, 5), Some(&first)).await.unwrap(),
        RecordOutcome::SessionChanged
    );
    assert!(store.passing(&Filter::default()).await.is_empty());
}

#[tokio::test]
async fn a_chain_holds_only_public_rolls_with_later_ids() {
    let store = Store::temporary().await;
    let session = store.start(10, 9, "one").await;
    assert!(session.faces(9).is_none() && session.faces(11).is_some());
    assert_eq!(
        store.put(d20(9, 1, 5)).await,
        Receipt { first_number: Some(1), ..Receipt::default() }
    );
    for (id, visibility) in
        [(11, Visibility::Private), (12, Visibility::Gm), (13, Visibility::Blind)]
    {
        assert_eq!(store.put(hidden(visibility, d20(id, 1, 5))).await.head, None);
    }
    let two = Interaction::of(14, 1, CHANNEL, vec![Roll::of(6, &[2, 3]), Roll::of(4, &[1])]);
    let head = store.put(two).await.head;

    let ended = store.end_session(&session, 15).await.unwrap().unwrap();
    assert_eq!((ended.covered, ended.rolls, ended.hidden, Some(ended.head)), (1, 2, 2, head));
    let links = store.links(&ended, 0).await.unwrap();
    let [Link::Disclosed(record)] = &links[..] else { panic!("{links:?}") };
    assert_eq!((record.id, record.text.as_str(), record.draws.len()), (14, "2d6; 1d4=5,1", 3));
    assert_eq!(replayed_head(&store, &ended).await, ended.head);
}

#[tokio::test]
async fn a_seed_is_out_of_reach_until_its_session_ends() {
    let store = Store::temporary().await;
    let session = store.start(1, 9, "one").await;
    assert!(store.sessions(LOG, 5).await.unwrap()[0].seed().is_none());
    let ended = store.end_session(&session, 2).await.unwrap().unwrap();
    assert_eq!(ended.seed().unwrap().commit(CHANNEL), session.commit());
    assert!(store.end_session(&session, 3).await.unwrap().is_none());
}

#[tokio::test]
async fn a_channel_has_one_open_session_and_an_interaction_starts_only_one() {
    let store = Store::temporary().await;
    let seed = Seed::fresh().unwrap();
    let start = |id| store.start_session(LOG, origin(id, 9), None, &seed, 0);
    let Started::New(first) = start(1).await.unwrap() else { panic!() };
    assert!(matches!(start(1).await.unwrap(), Started::Duplicate));
    assert!(matches!(start(2).await.unwrap(), Started::AlreadyOpen(open) if open.id == 1));
    store.end_session(&first, 3).await.unwrap();
    assert!(matches!(start(1).await.unwrap(), Started::Duplicate));
    assert!(matches!(start(4).await.unwrap(), Started::New(second) if second.number == 2));
}

#[tokio::test]
async fn a_session_is_found_by_name_in_any_case_or_by_number() {
    let store = Store::temporary().await;
    for (id, name) in [(1, "Été"), (2, "1"), (3, "été")] {
        store.end_session(&store.start(id, 9, name).await, 5).await.unwrap();
    }
    for (text, number) in [
        (" ÉTÉ ", Some(3)),
        ("1", Some(2)),
        ("#1", Some(1)),
        ("3", Some(3)),
        ("4", None),
        ("x", None),
    ] {
        let found = store.find_session(LOG, text).await.unwrap();
        assert_eq!(found.map(|session| session.number), number, "{text}");
    }
    assert!(store.find_session(LogId::begun_in(8), "été").await.unwrap().is_none());
}

#[tokio::test]
async fn a_hidden_roll_keeps_its_gm_and_is_revealed_once() {
    let store = Store::temporary().await;
    let session = store.start(1, 9, "one").await;
    store.put(hidden(Visibility::Blind, d20(2, 1, 5))).await;
    store.end_session(&session, 3).await.unwrap();
    store.start(4, 8, "two").await;
    assert!(store.reveal(2).await.unwrap());
    assert!(!store.reveal(2).await.unwrap());
    let stored = store.interaction(origin(0, 1), 2).await.unwrap().unwrap();
    assert_eq!((stored.gm, stored.revealed, stored.first_number), (Some(9), true, None));
    assert!(store.passing(&Filter::default()).await.is_empty());
}
