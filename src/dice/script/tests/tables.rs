//! Random tables with one entry a line.

use super::{reads_as, refusal, script};
use crate::dice::notation::{Limit, Mistake};
use crate::dice::script::exercise::reads_back;

#[test]
fn an_entry_is_all_of_its_line() {
    let table =
        script("Table: # Loot\n\nGold, 2d6 (cursed); #1\n- A \"+1\" sword: keen\r\n3\n-\n`x`}");
    let outcomes = Vec::from_iter(table.parts[0].formula.outcomes().iter().map(|it| &**it));
    assert_eq!(outcomes, ["Gold, 2d6 (cursed); #1", "A ”+1” sword: keen", "3", "-", "`x`}"]);
    assert_eq!(table.label(), Some("Loot"));
    reads_back(&table);
}

#[test]
fn numbers_lead_to_entries_and_a_range_weighs_one() {
    reads_as(&[
        ("table\n1. rats\n2) bats\n3: cats\n4\tgnats", "1d{rats,bats,cats,gnats}"),
        ("table\n01–02 rats\n3 - 4 bats\n5 - 2 cats", "1d{rats,rats,bats,bats,2 cats}"),
        ("table\n- 10 gold\n- 20 gold", "1d{10 gold,20 gold}"),
        ("table\n2d6 rats\n3 bats\ncats", "1d{2d6 rats,3 bats,cats}"),
        ("table\nd6", "1d6"),
    ]);
    let odds = script("table\n01-95 nothing\n96-00 a dragon").odds().unwrap();
    assert!((odds[0].named_outcomes().last().unwrap().1.probability() - 0.05).abs() < 1e-12);
}

#[test]
fn a_table_that_would_have_other_odds_than_it_shows_is_refused() {
    for (text, problem, start) in [
        ("table\n1 rats\n3 bats", Mistake::TableNumber(2).into(), 13),
        ("table\n2 rats\n3 bats", Mistake::TableNumber(1).into(), 6),
        ("table\nd2 Beast\n1 rats\n2 bats", Mistake::TableNumber(1).into(), 6),
        ("table\n1-2 rats\n2-3 bats", Mistake::TableNumber(3).into(), 15),
        ("table\n1 rats\n2.", Mistake::MissingEntry.into(), 13),
        ("table\n1 rats\n2-9223372036854775807 bats", Limit::Canonical.into(), 13),
    ] {
        let error = refusal(text);
        assert_eq!((error.problem(), error.span().unwrap().start), (&problem, start), "{text}");
    }
}
