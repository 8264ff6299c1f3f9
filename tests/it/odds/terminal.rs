//! The three commands on the command line, and their JSON.

use serde_json::{Value, json};

use crate::support::{Cli, oddsmith};

#[track_caller]
fn json_of(arguments: &[&str]) -> Value {
    oddsmith(&[arguments, &["--json"]].concat()).ok().json()
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() <= expected.abs() * 1e-10, "{value}");
}

#[test]
fn odds_are_drawn_in_text() {
    insta::assert_snapshot!(oddsmith(&["odds", "2d6 >=10"]).ok().stdout, @r"
    16.67%
    2d6 >= 10 · 1 in 6 · exactly 1/6
    Mean 7 · median 7 · most likely 7
    Range 2 to 12 · standard deviation 2.42

    Chance of each total (█ passes, ░ fails)
     2   2.78% ░░░░░░░░
     3   5.56% ░░░░░░░░░░░░░░░░
     4   8.33% ░░░░░░░░░░░░░░░░░░░░░░░░
     5  11.11% ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░
     6  13.89% ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░
     7  16.67% ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░
     8  13.89% ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░
     9  11.11% ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░
    10   8.33% ████████████████████████
    11   5.56% ████████████████
    12   2.78% ████████
    ");
    insta::assert_snapshot!(oddsmith(&["odds", "-1d3", "--table"]).ok().stdout, @r"
    -1d3
    Mean -2 · median -2 · every total equally likely
    Range -3 to -1 · standard deviation 0.816

    Total  Exactly At least  At most
       -3   33.33%     100%   33.33%
       -2   33.33%   66.67%   66.67%
       -1   33.33%   33.33%     100%
    ");
}

#[test]
fn odds_of_a_test_describe_its_left_side() {
    let odds = json_of(&["odds", "2D6>=10 # leap", "--tries", "2", "--table"]);
    for (field, value) in [
        ("expression", json!("2d6 >= 10")),
        ("label", json!("leap")),
        ("method", json!("exact")),
        ("min", json!(2)),
        ("max", json!(12)),
        ("median", json!(7)),
        ("modes", json!([7])),
        ("omitted", json!(0.0)),
        ("outcomes", Value::Null),
    ] {
        assert_eq!(odds.get(field), Some(&value), "{field}");
    }
    assert_near(&odds["mean"], 7.0);
    assert_near(&odds["variance"], 35.0 / 6.0);
    assert_near(&odds["standard_deviation"], (35.0f64 / 6.0).sqrt());
    assert_eq!(odds["chance"]["fraction"], "1/6");
    assert_near(&odds["chance"]["probability"], 1.0 / 6.0);
    assert_near(&odds["chance"]["log10"], -(6f64.log10()));
    assert_near(&odds["chance"]["at_least_once"], 11.0 / 36.0);
    let ten = &odds["table"][8];
    assert_eq!(ten["total"], 10);
    for (column, ways) in [("exactly", 3.0), ("at_least", 6.0), ("at_most", 33.0)] {
        assert_near(&ten[column], ways / 36.0);
    }
}

#[test]
fn absent_figures_are_null() {
    let endless = json_of(&["odds", "1d6!"]);
    for field in ["label", "max", "chance", "table", "trials"] {
        assert_eq!(endless.get(field), Some(&Value::Null), "{field}");
    }
    let never = &json_of(&["odds", "1d6 > 6"])["chance"];
    assert_eq!((&never["probability"], &never["log10"]), (&json!(0.0), &Value::Null));
}

#[test]
fn several_rolls_come_with_who_beats_whom() {
    let odds = json_of(&["odds", "1d4; fitd3"]);
    let mut alone = json_of(&["odds", "1d4"]);
    assert_eq!(alone.as_object_mut().unwrap().remove("notes").as_ref(), Some(&odds["notes"]));
    assert_eq!(odds["rolls"][0], alone);
    assert_eq!(odds["rolls"][1]["outcomes"][0]["name"], "critical");
    assert_near(&odds["rolls"][1]["outcomes"][0]["probability"], 2.0 / 27.0);
    assert_near(&odds["beats"][0][1], (1.0 + 8.0 + 27.0) / 216.0 / 4.0);
}

#[test]
fn simulated_odds_say_so_and_never_change() {
    let run = || oddsmith(&["odds", "1d100000*1d100000", "--json"]).ok();
    let (first, second) = (run(), run());
    assert_eq!(first.stdout, second.stdout);
    let odds = first.json();
    assert_eq!((&odds["method"], &odds["trials"]), (&json!("simulated"), &json!(200_000)));
    assert_eq!(
        (&odds["max"], &odds["mean"]),
        (&json!(10_000_000_000u64), &json!(2_500_050_000.25))
    );
}

#[test]
fn the_largest_stats_keep_every_digit() {
    let stats = json_of(&["stats", "--sides", "1000000", "--rolls", "1000000"]);
    assert_eq!(stats["variance"].as_u64(), Some(83_333_333_333_250_000));
    assert_eq!((&stats["min_sum"], &stats["max_sum"]), (&json!(1_000_000), &json!(10u64.pow(12))));
    assert_eq!(stats["single_die_expected_value"], 500_000.5);
    assert_eq!(stats, json_of(&["stats", "1000000d1000000"]));
}

#[test]
fn bad_amounts_are_refused_by_name() {
    for bad in ["0", "-1", "1.5", "-0.5", "1e3", "", "six"] {
        for (name, others) in [
            ("sides", &["stats", "--rolls", "2"][..]),
            ("rolls", &["stats", "--sides", "6"]),
            ("tries", &["odds", "1d6 = 6"]),
            ("trials", &["simulate", "1d6"]),
        ] {
            let output = oddsmith(&[others, &[&format!("--{name}"), bad, "--json"]].concat());
            let error = &output.json()["error"];
            assert_eq!((output.status, &error["code"]), (2, &json!("invalid_input")), "{output:?}");
            assert!(
                error["message"].as_str().unwrap().starts_with(&format!("`{name}`")),
                "{error}"
            );
        }
    }
    let missing = oddsmith(&["stats", "--sides", "6"]);
    assert!(missing.status == 2 && missing.stderr.contains("`rolls` is missing"), "{missing:?}");
}

#[test]
fn work_past_a_limit_is_too_large() {
    for arguments in [
        &["odds", "10001d6"][..],
        &["stats", "1000001d6"],
        &["stats", "--sides", "1000001", "--rolls", "1"],
        &["simulate", "101d6", "--trials", "1000000"],
    ] {
        let output = oddsmith(&[arguments, &["--json"]].concat());
        assert_eq!((output.status, &output.json()["error"]["code"]), (2, &json!("too_large")));
    }
}

#[test]
fn a_seed_repeats_a_simulation() {
    let run = |seed| json_of(&["simulate", "2d6", "--trials", "360", "--seed", seed]);
    let simulation = run("7");
    assert!(simulation == run("7") && simulation != run("8"));
    let rows = simulation["frequencies"].as_array().unwrap();
    let sum: i64 = rows
        .iter()
        .map(|row| row["total"].as_i64().unwrap() * row["observed"].as_i64().unwrap())
        .sum();
    assert_eq!((&simulation["trials"], &simulation["grand_total"]), (&json!(360), &json!(sum)));
    assert_near(&simulation["average"], sum as f64 / 360.0);
    assert_near(&simulation["expected"], 7.0);
    assert_near(&rows[5]["expected"], 60.0);
    let roll = json_of(&["roll", "2d6", "--seed", "7"]);
    assert_eq!(simulation["first_trials"][0]["draws"], roll["rolls"][0]["draws"]);
}

#[test]
fn a_simulated_game_counts_its_outcomes() {
    let simulation = json_of(&["simulate", "fitd3", "--trials", "2700", "--seed", "1"]);
    let critical = &simulation["outcomes"][0];
    assert_eq!(critical["name"], "critical");
    assert_near(&critical["expected"], 200.0);
    assert!((150..250).contains(&critical["observed"].as_u64().unwrap()), "{critical}");
}

#[test]
fn a_chart_is_the_only_file_made_and_no_database_is_needed() {
    let cli = Cli::new().env("DATABASE_URL", "nonsense");
    cli.run(&["stats", "2d6"]).ok();
    for command in ["odds", "simulate"] {
        cli.run(&[command, "2d6", "--chart", "chart.png"]).ok();
        assert!(image::load_from_memory(&cli.read("chart.png")).unwrap().width() >= 800);
        let nowhere = cli.run(&[command, "2d6", "--chart", "missing/chart.png"]);
        assert!(nowhere.status == 1 && nowhere.stderr.contains("missing/chart.png"));
    }
    assert_eq!(std::fs::read_dir(cli.folder()).unwrap().count(), 1);
}
