//! The manual's tables say what the program does.

use super::{reads_as, refusal, rolled, script};
use crate::dice::games::{SYSTEMS, System};
use crate::dice::roll::Step;
use crate::dice::script::parse_in;

const NOTATION: &str = include_str!("../../../../docs/notation.md");

const RULES: &str = include_str!("../../../../docs/rules.md");

fn cells(line: &str) -> Vec<&str> {
    line.trim_matches('|').split('|').map(|cell| cell.trim().trim_matches('`')).collect()
}

/// The rows of every table on both pages whose header starts with `header`.
fn rows(header: &str) -> Vec<Vec<&'static str>> {
    let tables = [NOTATION, RULES]
        .into_iter()
        .flat_map(|page| page.split("\n\n"))
        .filter(|block| block.starts_with(header));
    let rows: Vec<_> = tables.flat_map(|table| table.lines().skip(2)).map(cells).collect();
    assert!(!rows.is_empty(), "no table starts with {header}");
    rows
}

#[test]
fn examples_have_the_canonical_spelling_shown() {
    reads_as(&rows("| Input | Canonical").iter().map(|row| (row[0], row[1])).collect::<Vec<_>>());
    reads_as(&rows("| You know").iter().map(|row| (row[0], row[2])).collect::<Vec<_>>());
}

#[test]
fn examples_have_the_total_shown() {
    for row in rows("| Input | Faces") {
        let faces: Vec<_> = row[1].split(' ').map(|face| face.parse().unwrap()).collect();
        assert_eq!(rolled(row[0], &faces).total.to_string(), row[2], "{row:?}");
    }
}

#[test]
fn rules_have_the_figures_shown() {
    for row in ["| Rule |", "| In AnyDice", "| On the rule above"].into_iter().flat_map(rows) {
        let [.., text, figure, shown] = row[..] else { panic!("{row:?}") };
        let above = || {
            let before = RULES.split(&format!("| | {figure}` | {shown}")).next().unwrap();
            before.rsplit("```").find_map(|block| block.strip_prefix("rule")).unwrap()
        };
        let analysis = crate::parse(if text.is_empty() { above() } else { text })
            .unwrap()
            .odds()
            .unwrap()
            .remove(0);
        let (figure, name) = figure.split_once(" `").unwrap_or((figure, ""));
        let found = match figure {
            "mean" => analysis.odds().mean(),
            "shown" => analysis.shown().find(|it| it.0 == name).unwrap().1.mean(),
            "chance" => 100.0 * analysis.odds().chance().unwrap().probability(),
            _ => {
                100.0
                    * analysis
                        .named_outcomes()
                        .chain(analysis.remarks())
                        .find(|it| it.0 == name)
                        .unwrap()
                        .1
                        .probability()
            }
        };
        let (shown, places) = shown.strip_suffix('%').map_or((shown, 4), |percent| (percent, 2));
        assert_eq!(
            format!("{found:.places$}"),
            format!("{:.places$}", shown.parse::<f64>().unwrap()),
            "{row:?}"
        );
    }
}

#[test]
fn functions_give_the_values_shown() {
    for row in rows("| Function |") {
        let rolled =
            rolled(&format!("let p = 5d6, let q = 2d6, {}", row[0]), &[6, 6, 5, 4, 1, 6, 2]);
        let Step::Call(call) = rolled.played.total.step else { panic!("{row:?}") };
        let values = if call.action.gives_pool() { call.terms } else { vec![rolled.total] };
        assert_eq!(row[1].starts_with("Pool"), call.action.gives_pool(), "{row:?}");
        assert_eq!(Vec::from_iter(values.iter().map(i64::to_string)).join(", "), row[2]);
    }
}

#[test]
fn questions_and_refusals_are_as_shown() {
    for row in rows("| Input | Readings") {
        assert_eq!(refusal(row[0]).choices().join("` `"), row[1]);
    }
    for row in rows("| Typed") {
        assert_eq!(Vec::from_iter(refusal(row[0]).offers()), [row[1]]);
    }
    for row in rows("| Noted") {
        assert!(!script(row[0]).notes.is_empty(), "{row:?}");
    }
    for row in rows("| Refused") {
        assert_eq!(refusal(row[0]).code(), "invalid_input", "{row:?}");
    }
}

#[test]
fn each_dialect_reads_its_own_spellings_as_shown() {
    for row in rows("| Dialect | Input") {
        assert_eq!(parse_in(row[1], row[0].parse().unwrap()).unwrap().to_string(), row[2]);
    }
}

#[test]
fn each_dialect_reads_the_disputed_spellings_as_shown() {
    let header =
        cells(NOTATION.lines().find(|line| line.starts_with("| Input | standard")).unwrap());
    assert_eq!(header.len() - 1, crate::Dialect::ALL.len());
    for row in rows("| Input | standard") {
        for (dialect, &shown) in header.iter().zip(&row).skip(1) {
            let read = parse_in(row[0], dialect.parse().unwrap());
            let got = read
                .map_or_else(|error| error.code().replace("ambiguous", "asks"), |s| s.to_string());
            assert_eq!(got, shown, "`{}` in {dialect}", row[0]);
        }
    }
}

/// `INSTA_UPDATE=always` writes the table, as it does the snapshots.
#[test]
fn the_page_on_systems_has_the_table_that_their_files_give() {
    let row = |system: &System| {
        let System { game, spelling, example, about, .. } = system;
        let spelling = spelling.replace('|', "\\|");
        let outcomes = script(example).parts[0].formula.outcomes().join(", ");
        format!("| {game} | `{spelling}` | `{example}` | {about} | {outcomes} |\n")
    };
    let mut rows: Vec<_> = SYSTEMS.iter().map(row).collect();
    rows.sort_by_key(|row| row.trim_start_matches("| ").trim_start_matches("The ").to_lowercase());
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/systems.md");
    let page = std::fs::read_to_string(path).unwrap();
    let (prose, _) = page.rsplit_once("---|\n").unwrap();
    let wanted = format!("{prose}---|\n{}", rows.concat());
    if std::env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
        std::fs::write(path, wanted).unwrap();
    } else {
        assert!(page == wanted, "run `INSTA_UPDATE=always cargo test systems`");
    }
}
