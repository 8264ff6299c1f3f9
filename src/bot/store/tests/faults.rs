//! A database that is locked, full, cut off or handed a bad record.

use futures_util::future::join_all;

use super::*;

#[tokio::test]
async fn rolls_refused_by_a_locked_database_never_turn_up_later() {
    let (url, _folder) = shared().await;
    let (store, other) = (Store::open(&url).await.unwrap(), Store::open(&url).await.unwrap());
    store.put(d20(1, 1, 5)).await;

    let mut lock = other.write().await.unwrap();
    sql!("UPDATE channels SET last_seat = last_seat").run(&mut lock).await.unwrap();
    for result in join_all((2..50).map(|id| store.record(d20(id, 1, 5), None))).await {
        assert!(matches!(result, Err(Error::TimedOut | Error::Database(_))), "{result:?}");
    }
    assert_eq!(store.numbers(&Filter::default()).await, [1]);
    lock.commit().await.unwrap();

    assert_eq!(store.put(d20(50, 1, 5)).await.first_number, Some(2));
    assert_eq!(store.numbers(&Filter::default()).await, [1, 2]);
}

#[tokio::test]
async fn a_full_database_refuses_whole_rolls_and_recovers() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    store.put(d20(1, 1, 5)).await;
    let before = store.dump().await;
    let big = |id| Interaction::of(id, 1, CHANNEL, vec![Roll::of(6, &[3; 100]); 100]);

    store.change(sql!("PRAGMA max_page_count = 1")).await.unwrap();
    let refusal = store.record(big(2), None).await.unwrap_err();
    assert!(refusal.to_string().contains("full"), "{refusal}");
    assert_eq!(store.dump().await, before);

    store.change(sql!("PRAGMA max_page_count = 1000000")).await.unwrap();
    assert_eq!(store.put(big(3)).await.first_number, Some(2));
}

#[tokio::test]
async fn one_bad_record_does_not_fail_its_group() {
    let store = Store::temporary().await;
    store.change(sql!("CREATE UNIQUE INDEX trap ON rolls (label)")).await.unwrap();
    store.put(labelled("taken", d20(1, 1, 5))).await;

    let new =
        |id: u64| labelled(&if id == 6 { "taken".into() } else { id.to_string() }, d20(id, 1, 5));
    let results = join_all((2..12).map(|id| store.record(new(id), None))).await;
    let failed = (2..).zip(&results).filter(|(_, result)| result.is_err()).map(|(id, _)| id);
    assert_eq!(Vec::from_iter(failed), [6]);
    assert_eq!(store.numbers(&Filter::default()).await, Vec::from_iter(1..=10));
    assert_eq!(store.log_summary(LOG, None).await.unwrap().cells[0].face_counts.draws(), 10);
}

#[tokio::test]
async fn connections_that_postgres_drops_are_replaced() {
    let Some(url) = postgres().await else { return };
    let store = Store::open(&url).await.unwrap();
    store.put(d20(1, 1, 5)).await;
    let drop_others = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()";
    AnyConnection::connect(&url).await.unwrap().execute(drop_others).await.unwrap();
    assert_eq!(store.put(d20(2, 1, 5)).await.first_number, Some(2));
}

#[tokio::test]
async fn the_health_check_fails_when_a_roll_would_and_leaves_nothing_behind() {
    let store = Store::temporary().await;
    store.put(d20(1, 1, 5)).await;
    let before = store.dump().await;
    store.check_health().await.unwrap();
    assert_eq!(store.dump().await, before);

    store.change(sql!("ALTER TABLE totals RENAME TO lost")).await.unwrap();
    assert!(store.record(d20(2, 1, 5), None).await.is_err() && store.check_health().await.is_err());
    store.change(sql!("ALTER TABLE lost RENAME TO totals")).await.unwrap();
    store.check_health().await.unwrap();
}
