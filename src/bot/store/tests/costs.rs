//! Large rolls: what they are charged, and that every walk over them goes in small steps.

use super::*;
use crate::dice::cost::Cost;
use crate::dice::roll::ChaCha;

/// `text` as the application would record it.
fn rolled(id: u64, channel: u64, text: &str) -> Interaction {
    let script = crate::dice::script::parse(text).unwrap();
    let rolls = script.roll(&mut ChaCha::from_seed(id)).unwrap().into_iter().map(|rolled| Roll {
        expression: rolled.expression,
        label: script.label().map(str::to_owned),
        total: rolled.total,
        draws: rolled.draws,
        ..Roll::of(1, &[1])
    });
    let (user, rolls) = (SNOWFLAKE + 1, rolls.collect());
    Interaction {
        script: script.to_string(),
        name: Some("🎲".repeat(32)),
        ..Interaction::of(SNOWFLAKE + id, user, channel, rolls)
    }
}

/// Ids of this size take the most room.
const SNOWFLAKE: u64 = 1 << 60;

async fn count(store: &Store, query: &'static str) -> u64 {
    sql!(query).number(&mut store.read()).await.unwrap().unwrap()
}

#[tokio::test]
async fn no_kind_of_roll_grows_sqlite_by_more_than_its_price() {
    let long =
        format!("30x{}1 # {}", format!("d2[{}]+", "🎲".repeat(90)).repeat(5), "🎲".repeat(9));
    for (text, times) in [
        ("d20+5 # attack", 150),
        ("6x4d6dl1", 40),
        ("130d1000000", 30),
        ("30x1d1000000", 10),
        ("10x99d(d100)", 3),
        ("20x99d(d999999)", 3),
        (&format!("20x{}1", "d(d9999)+".repeat(50)), 3),
        (&long, 3),
    ] {
        let store = Store::open("sqlite::memory:").await.unwrap();
        let (before, mut price) = (count(&store, "PRAGMA page_count").await, Cost::FREE);
        for id in 1..=times {
            // Each is the first of its channel and game session, so that every counter is new.
            let new = rolled(2 * id + 1, SNOWFLAKE + id, text);
            let start = Origin { interaction: new.origin.interaction - 1, ..new.origin };
            store.start_session(new.log, start, None, &Seed::fresh().unwrap(), 0).await.unwrap();
            price = price + kept(0) + new.cost(true);
            store.put(new).await;
        }
        let grown =
            Cost::stored(4096 * (count(&store, "PRAGMA page_count").await - before) as usize);
        assert!((0.25..=1.0).contains(&(grown / price)), "{text}: {}", grown / price);
    }
}

#[tokio::test]
async fn a_rare_size_of_die_gets_no_counters_but_is_still_found_and_charted() {
    let store = Store::temporary().await;
    let new = rolled(1, CHANNEL, "10x99d(d999999)");
    let sides = new.rolls[3].draws[1].sides;
    store.put(new).await;
    assert_eq!(count(&store, "SELECT COUNT(*) FROM faces").await, 0);
    let filter = Filter { dice: Some(Dice::Die(sides)), ..Filter::default() };
    assert_eq!(store.numbers(&filter).await, [4]);
    assert_eq!(store.counted_faces(LOG, &filter).await.unwrap(), None);
    assert_eq!(store.latest_faces(LOG, &filter).await.unwrap().unwrap().draws(), 99);
}

#[tokio::test]
async fn large_rolls_are_read_a_few_at_a_time_and_none_is_missed() {
    let store = Store::temporary().await;
    let session = store.start(1, 9, "large").await;
    for id in 1..=12 {
        store.put(rolled(id, CHANNEL, "5000d999999")).await;
    }
    let first = store.rolls(LOG, None, Cursor::After(0)).await.unwrap();
    assert_eq!((first.len(), store.links(&session, 0).await.unwrap().len()), (4, 2));
    assert_eq!(store.numbers(&Filter::default()).await, Vec::from_iter(1..=12));
    let ended = store.end_session(&session, 2).await.unwrap().unwrap();
    assert_eq!(recording::replayed_head(&store, &ended).await, ended.head);
}

#[tokio::test]
async fn a_page_reads_no_roll_that_it_does_not_show() {
    let store = Store::temporary().await;
    for id in 1..=5 {
        store.put(d20(id, 1, 5)).await;
    }
    store.change(sql!("UPDATE rolls SET draws = 'unreadable' WHERE number <= 2")).await.unwrap();
    let page = store.page(LOG, &Filter::default(), Cursor::Latest, 3).await.unwrap();
    assert_eq!((page.entries.len(), page.older), (3, Some(Cursor::Before(3))));
    assert!(store.page(LOG, &Filter::default(), Cursor::Latest, 4).await.is_err());
}

#[tokio::test]
async fn erasing_a_channel_takes_small_steps_and_splits_no_seats_counts() {
    let store = Store::temporary().await;
    for id in 1..=3 {
        store.put(rolled(id, CHANNEL, "5000d999999")).await;
    }
    // What format 1 kept for rare sizes: 60 counters for each of 75 dice.
    let rows = (0..4500_u64)
        .map(|row| sql::values![CHANNEL, 0_u64, 500 + row / 60, 1_u64, row % 60, 1_u64]);
    let mut db = store.write().await.unwrap();
    let table = "faces (channel_id, session_id, sides, seat, bin, times)";
    sql::insert(&mut db, table, rows.collect(), "").await.unwrap();
    db.commit().await.unwrap();

    let mut left = Vec::new();
    loop {
        let mut db = store.write().await.unwrap();
        let is_done = erase::clear_some(&mut db, LOG).await.unwrap();
        db.commit().await.unwrap();
        let rolls = count(&store, "SELECT COUNT(*) FROM rolls").await;
        left.push((rolls, count(&store, "SELECT COUNT(*) FROM faces").await));
        if is_done {
            break;
        }
    }
    let faces = [4500, 4500, 3480, 2460, 1440, 420, 0];
    assert_eq!(left, Vec::from_iter([2, 1, 0, 0, 0, 0, 0].into_iter().zip(faces)));
}

#[tokio::test]
async fn a_roll_waits_for_one_other_write_however_many_are_queued() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    let under_way = store.write().await.unwrap();
    let rolls_seen = async || {
        let mut db = store.write().await.unwrap();
        sql!("SELECT COUNT(*) FROM rolls").number(&mut db).await.unwrap()
    };
    let (queued, recorded, ()) = tokio::join!(
        biased;
        futures_util::future::join_all((0..5).map(|_| rolls_seen())),
        store.record(d20(1, 1, 5), None),
        async {
            // Lets the recorder's tasks reach the writer's queue.
            for _ in 0..20 {
                tokio::task::yield_now().await;
            }
            drop(under_way);
        },
    );
    assert!(recorded.is_ok());
    assert_eq!(queued, [Some(1); 5]);
}
