//! The search for text over many blocks, against reading every roll.

use super::*;
use crate::dice::roll::{ChaCha, Faces};

const TEXTS: [&str; 8] =
    ["Stealth", "STEALTHY Straße", "100%", "a_b", "axb", "ΟΔΥΣΣΕΥΣ", "wow!", "剣 🎲"];

/// Each with those of [`TEXTS`] that it finds.
const SEARCHES: [(&str, &[usize]); 10] = [
    ("stealth", &[0, 1]),
    ("y STRASSE", &[1]),
    ("%", &[2]),
    ("a_b", &[3]),
    ("οδυσσευς", &[5]),
    ("!", &[6]),
    ("🎲", &[7]),
    ("axb\nstealth", &[]),
    ("' OR ''='", &[]),
    ("nothing", &[]),
];

/// Fills twenty blocks, and gives the user and the text of each roll that has one, by its number.
async fn filled(store: &Store) -> Vec<(u64, u64, usize)> {
    let (mut dice, mut texts) = (ChaCha::from_seed(2), Vec::new());
    for id in 0..52 {
        let (user, mut rolls) = (id % 3, vec![Roll::of(6, &[1]); 100]);
        for (number, roll) in (id * 100 + 1..).zip(&mut rolls) {
            // The first text is common and the others are rare, so some blocks lack them.
            let text = (dice.draw(400) as usize - 1).saturating_sub(20);
            let Some(&words) = TEXTS.get(text) else { continue };
            let fields = [&mut roll.label, &mut roll.call];
            *fields[dice.draw(2) as usize - 1] = Some(words.into());
            texts.push((number, user, text));
        }
        store.put(Interaction::of(id + 1, user, CHANNEL, rolls)).await;
    }
    texts
}

async fn assert_found(store: &Store, texts: &[(u64, u64, usize)]) {
    for (text, matching) in SEARCHES {
        let expected = texts.iter().filter(|it| matching.contains(&it.2)).map(|it| it.0);
        let expected = Vec::from_iter(expected);
        assert_eq!(expected.is_empty(), matching.is_empty());
        let filter = Filter { text: Some(text.into()), ..Filter::default() };
        assert_eq!(store.numbers(&filter).await, expected, "{text}");

        let (mut paged, mut cursor) = (Vec::new(), Some(Cursor::Latest));
        while let Some(from) = cursor {
            let page = store.page(LOG, &filter, from, 10).await.unwrap();
            paged.extend(page.entries.iter().flatten().map(|logged| logged.number));
            cursor = page.older;
        }
        paged.sort_unstable();
        assert_eq!(paged, expected, "{text}");
    }
}

#[tokio::test]
async fn a_text_is_found_in_any_case_whether_or_not_its_block_is_listed() {
    let store = Store::temporary().await;
    let mut texts = filled(&store).await;
    assert_found(&store, &texts).await;
    store.list_texts().await.unwrap();
    let listed = sql!("SELECT COUNT(words) FROM roll_texts").number(&mut store.read()).await;
    assert_eq!(listed.unwrap(), Some(20));
    assert_found(&store, &texts).await;

    store.erase_user(1).await.unwrap();
    texts.retain(|&(_, user, _)| user != 1);
    assert_found(&store, &texts).await;
    store.list_texts().await.unwrap();
    assert_found(&store, &texts).await;
}

#[tokio::test]
async fn a_search_that_runs_long_stops_and_goes_on_with_the_next_page() {
    let store = Store::temporary().await;
    store.put(labelled("attack", d20(1, 2, 5))).await;
    for id in 2..80 {
        let rolls = vec![Roll::of(6, &[1]); 100];
        store.put(labelled("attack", Interaction::of(id, 1, CHANNEL, rolls))).await;
        store.put(labelled("parry", d20(100 + id, 2, 5))).await;
    }
    let filter = Filter { text: Some("tack".into()), player: Some(2), ..Filter::default() };
    let first = store.page(LOG, &filter, Cursor::Latest, 10).await.unwrap();
    assert!(first.is_cut_short && first.entries.is_empty());
    let next = store.page(LOG, &filter, first.older.unwrap(), 10).await.unwrap();
    assert_eq!((next.entries.len(), next.older, next.is_cut_short), (1, None, false));

    // Where the other filters pass nothing, the search skips ahead.
    let filter = Filter { label: Some("attack".into()), ..filter };
    let page = store.page(LOG, &filter, Cursor::Latest, 10).await.unwrap();
    assert_eq!((page.entries.len(), page.older, page.is_cut_short), (1, None, false));
}
