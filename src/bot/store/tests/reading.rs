//! Pages, filters and counters, each against plain counting over the same rolls.

use std::collections::BTreeMap;

use super::*;
use crate::bot::fairness::Streaks;
use crate::dice::roll::{ChaCha, Faces};

/// The id of the game session in [`campaign`].
pub const SESSION: u64 = 40;

/// Fills `store` with a mix of everything, and returns the public rolls of [`CHANNEL`], each with
/// whether it was made in the game session.
pub async fn campaign(store: &Store) -> Vec<(Logged, bool)> {
    let mut dice = ChaCha::from_seed(1);
    let (mut log, mut session) = (Vec::new(), None);
    for id in 1..=120 {
        if id == SESSION {
            session = Some(store.start(id, 1, "finale").await);
            continue;
        }
        if let Some(open) = session.take_if(|_| id == 90) {
            store.end_session(&open, 90).await.unwrap();
        }
        let (sides, count) = [(20, 1), (6, 2), (1000, 1), (20, 2)][dice.draw(4) as usize - 1];
        let repeats = if id % 50 == 0 { 100 } else { dice.draw(3) };
        let mut roll = |_| Roll::of(sides, &Vec::from_iter((0..count).map(|_| dice.draw(sides))));
        let rolls = (0..repeats).map(&mut roll).collect();
        let mut new = Interaction::of(id, dice.draw(3).into(), CHANNEL, rolls);
        match dice.draw(9) {
            1 => (new.origin.channel, new.log) = (8, LogId::begun_in(8)),
            2 => new.visibility = Visibility::Blind,
            3 => new.visibility = Visibility::Private,
            4 => new = labelled("Attack", new),
            5 => new = labelled("attack", new),
            _ => {}
        }
        store.put(new.clone()).await;
        if new.visibility == Visibility::Public && new.origin.channel == CHANNEL {
            for roll in new.rolls {
                let (number, user, time) = (log.len() as u64 + 1, new.origin.user, new.time);
                let logged =
                    Logged { number, interaction: id, user, time, roll, ..Logged::default() };
                log.push((logged, session.is_some()));
            }
        }
    }
    log
}

pub fn filters() -> Vec<Filter> {
    let dice = [Dice::Die(20), Dice::Die(1000), Dice::Die(8), Dice::Expression("2d6".into())];
    let mut filters = Vec::new();
    for dice in dice.into_iter().map(Some).chain([None]) {
        for bits in 0..32 {
            filters.push(Filter {
                player: (bits & 1 > 0).then_some(2),
                session: (bits & 2 > 0).then_some(SESSION),
                label: (bits & 4 > 0).then(|| "ATTACK".into()),
                dice: dice.clone(),
                text: (bits & 8 > 0).then(|| "TAC".into()),
                since: (bits & 16 > 0).then_some(30),
                until: (bits & 16 > 0).then_some(100),
            });
        }
    }
    filters
}

pub fn passing<'a>(log: &'a [(Logged, bool)], filter: &Filter) -> Vec<&'a Logged> {
    let passes = |(logged, in_session): &&(Logged, bool)| {
        let dice = match &filter.dice {
            Some(Dice::Die(sides)) => logged.roll.draws[0].sides == *sides,
            Some(Dice::Expression(text)) => logged.roll.expression == *text,
            None => true,
        };
        dice && filter.player.is_none_or(|player| player == logged.user)
            && (filter.session.is_none() || *in_session)
            && (filter.label.is_none() && filter.text.is_none() || logged.roll.label.is_some())
            && (filter.since.unwrap_or(0)..=filter.until.unwrap_or(i64::MAX)).contains(&logged.time)
    };
    log.iter().filter(passes).map(|(logged, _)| logged).collect()
}

pub fn totals(rolls: &[&Logged]) -> Vec<(i64, u64)> {
    let mut totals = BTreeMap::new();
    rolls.iter().for_each(|logged| *totals.entry(logged.roll.total).or_default() += 1);
    totals.into_iter().collect()
}

#[tokio::test]
async fn every_filter_gives_the_rolls_faces_and_totals_of_plain_counting() {
    let store = Store::temporary().await;
    let log = campaign(&store).await;
    for filter in filters() {
        let rolls = passing(&log, &filter);
        let numbers: Vec<_> = rolls.iter().map(|logged| logged.number).collect();
        assert_eq!(store.numbers(&filter).await, numbers, "{filter:?}");
        assert_eq!(store.totals(LOG, &filter).await.unwrap(), totals(&rolls), "{filter:?}");

        let draws = || rolls.iter().flat_map(|logged| &logged.roll.draws);
        let of = |sides| draws().filter(move |draw| draw.sides == sides);
        let most = draws().map(|draw| draw.sides).max_by_key(|&sides| (of(sides).count(), sides));
        let bins = store.faces(LOG, &filter).await.unwrap();
        assert_eq!(bins.as_ref().map(|bins| bins.sides), most, "{filter:?}");
        let Some(bins) = bins else { continue };
        assert_eq!(bins.draws(), of(bins.sides).count() as u64);
        for (faces, times) in bins.iter() {
            let counted = of(bins.sides).filter(|draw| faces.contains(&draw.face)).count();
            assert_eq!(times, counted as u64, "{filter:?} {faces:?}");
        }
    }
}

#[tokio::test]
async fn a_label_is_summed_over_its_latest_rolls_only() {
    let store = Store::temporary().await;
    store.put(labelled("attack", d20(1, 1, 1))).await;
    for id in 2..2 + MOST_ROLLS_SUMMED as u64 / 100 {
        let rolls = vec![Roll::of(20, &[7]); 100];
        store.put(labelled("attack", Interaction::of(id, 1, CHANNEL, rolls))).await;
    }
    let filter = Filter { label: Some("attack".into()), ..Filter::default() };
    assert_eq!(store.totals(LOG, &filter).await.unwrap(), [(7, MOST_ROLLS_SUMMED as u64)]);
}

#[tokio::test]
async fn a_summary_agrees_with_plain_counting() {
    let store = Store::temporary().await;
    let log = campaign(&store).await;
    for session in [None, Some(SESSION)] {
        let summary = store.log_summary(LOG, session).await.unwrap();
        assert_eq!((summary.players.len(), summary.cells.len()), (3, 6));
        for player in &summary.players {
            let filter = Filter { player: Some(player.user), session, ..Filter::default() };
            let rolls = passing(&log, &filter);
            let draws = || rolls.iter().flat_map(|logged| &logged.roll.draws);
            let mut streaks = Streaks::default();
            draws().for_each(|&draw| streaks.add(draw));
            assert_eq!((player.rolls, player.streaks), (rolls.len() as u64, streaks));

            let ranks: Vec<_> = rolls.iter().filter_map(|l| Some(l.roll.luck?.rank)).collect();
            assert_eq!(player.luck.rolls, ranks.len() as u64);
            assert!((player.luck.rank_sum - ranks.iter().sum::<f64>()).abs() < 1e-6);
            assert!((player.luck.variance_sum - 0.08 * ranks.len() as f64).abs() < 1e-6);

            for cell in summary.cells.iter().filter(|cell| cell.player == Some(player.user)) {
                let sides = cell.face_counts.sides();
                let times =
                    |face| draws().filter(|&&draw| draw == Draw { sides, face }).count() as u64;
                assert_eq!(cell.face_counts.counts(), Vec::from_iter((1..=sides).map(times)));
            }
        }
    }
}

#[tokio::test]
async fn pages_hold_whole_interactions_and_turn_both_ways() {
    let store = Store::temporary().await;
    let log = campaign(&store).await;
    for filter in [Filter::default(), Filter { dice: Some(Dice::Die(20)), ..Filter::default() }] {
        let mut pages = vec![store.page(LOG, &filter, Cursor::Latest, 7).await.unwrap()];
        while let Some(older) = pages.last().unwrap().older {
            pages.push(store.page(LOG, &filter, older, 7).await.unwrap());
        }
        let rolls = passing(&log, &filter);
        let expected = rolls.chunk_by(|a, b| a.interaction == b.interaction).rev();
        let expected = expected.map(|entry| Vec::from_iter(entry.iter().map(|roll| roll.number)));
        let entries = pages.iter().flat_map(|page| &page.entries);
        let found = entries.map(|entry| Vec::from_iter(entry.iter().map(|roll| roll.number)));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));

        assert_eq!(pages[0].newer, None);
        for pair in pages.windows(2) {
            let back = store.page(LOG, &filter, pair[1].newer.unwrap(), 7).await.unwrap();
            assert_eq!((back.entries.len(), &back), (7, &pair[0]));
        }
    }
}

#[tokio::test]
async fn a_page_whose_rolls_are_gone_leads_back_to_those_that_remain() {
    let store = Store::temporary().await;
    store.put(d20(1, 1, 5)).await;
    store.put(d20(2, 2, 5)).await;
    store.erase_user(1).await.unwrap();
    let page = store.page(LOG, &Filter::default(), Cursor::Before(2), 5).await.unwrap();
    let newer = Some(Cursor::After(1));
    assert_eq!(page, Page { entries: vec![], older: None, newer, is_cut_short: false });
}

#[tokio::test]
async fn bins_cover_a_die_of_any_size_exactly() {
    let store = Store::temporary().await;
    for sides in [1, 2, 100, 101, 199, 1000, 999_999, 1_000_000] {
        store
            .put(Interaction::of(sides.into(), 1, CHANNEL, vec![Roll::of(sides, &[1, sides])]))
            .await;
        let filter = Filter { dice: Some(Dice::Die(sides)), ..Filter::default() };
        let bins = Vec::from_iter(store.faces(LOG, &filter).await.unwrap().unwrap().iter());
        assert!(bins.len() <= 100 && bins[0].1 > 0 && bins[bins.len() - 1].1 > 0);
        assert_eq!((*bins[0].0.start(), *bins[bins.len() - 1].0.end()), (1, sides));
        assert!(bins.windows(2).all(|pair| pair[0].0.end() + 1 == *pair[1].0.start()));
    }
    let cells = store.log_summary(LOG, None).await.unwrap().cells;
    assert_eq!(Vec::from_iter(cells.iter().map(|cell| cell.face_counts.sides())), [2, 100]);
}

#[tokio::test]
async fn recent_scripts_are_the_callers_own_public_ones_in_this_channel() {
    let store = Store::temporary().await;
    let roll =
        |id, user, channel, sides| Interaction::of(id, user, channel, vec![Roll::of(sides, &[1])]);
    for new in [
        roll(1, 1, CHANNEL, 4),
        roll(2, 1, CHANNEL, 6),
        roll(3, 1, CHANNEL, 4),
        roll(4, 2, CHANNEL, 8),
        roll(5, 1, 8, 10),
        hidden(Visibility::Private, roll(6, 1, CHANNEL, 12)),
    ] {
        store.put(new).await;
    }
    assert_eq!(store.recent(LOG, 1, 5).await.unwrap(), ["1d4", "1d6"]);
    assert_eq!(store.recent(LOG, 1, 1).await.unwrap(), ["1d4"]);
}

#[tokio::test]
async fn sqlite_reads_every_filter_in_order_from_an_index_that_narrows_it() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    for filter in filters() {
        let (among, all) = (filter.text.as_ref().map(|_| &[3, 4][..]), Cursor::Latest.into());
        let plan =
            store.plan(selection::select(&store, "r.*", LOG, &filter, &all, among, 10)).await;
        assert!(!plan.contains("SCAN") && !plan.contains("TEMP B-TREE"), "{filter:?}\n{plan}");
        // Dates narrow the stretch of numbers instead.
        let is_unfiltered =
            Filter { since: None, until: None, ..filter.clone() } == Filter::default();
        let whole_log = plan.contains("(channel_id=? AND number>? AND number<?)");
        assert_eq!(whole_log, is_unfiltered, "{filter:?}\n{plan}");
    }
}
