//! Whole charts, from series to pixels and text.

use image::{Rgb, RgbImage};
use plotters::style::RGBColor;

use super::*;
use crate::bot::text::Text;

fn two_dice() -> impl Iterator<Item = (i64, f64)> {
    (2..=12).map(|total: i64| (total, (6 - (total - 7).abs()) as f64 / 36.0))
}

fn ten_or_more(view: View, rolled: Option<i64>) -> Chart {
    let rolled = Vec::from_iter(rolled);
    let chances = two_dice().filter(|(total, _)| *total >= 10).collect();
    let passing = Some(Passing { chances, legend: "10 or more: 16.67%".into() });
    let plot = Plot::Distribution { chances: two_dice().collect(), view, passing, rolled };
    Chart::new("2d6 >= 10", plot)
}

fn decode(chart: &Chart) -> RgbImage {
    image::load_from_memory(&chart.png(Language::english())).unwrap().into_rgb8()
}

fn area(picture: &RgbImage, RGBColor(red, green, blue): RGBColor) -> f64 {
    picture.pixels().filter(|pixel| **pixel == Rgb([red, green, blue])).count() as f64
}

#[test]
fn the_highlighted_area_is_the_chance_of_passing() {
    let picture = decode(&ten_or_more(View::Exactly, None));
    assert!(picture.width() >= 800);
    let (passing, failing) = (area(&picture, style::PASSING), area(&picture, style::FAILING));
    let share = passing / (passing + failing);
    assert!((share - 1.0 / 6.0).abs() < 0.01, "{share}");
}

#[test]
fn text_bars_show_each_total_and_whether_it_passes() {
    let bars = ten_or_more(View::Exactly, None).bars();
    let lines: Vec<&str> = bars.lines().collect();
    assert_eq!(lines[1], " 2   2.78% ░░░░░░░░");
    assert_eq!(lines[10], "11   5.56% ████████████████");
    assert!(ten_or_more(View::AtLeast, None).bars().contains("10   16.67% ████████\n"));
    assert!(ten_or_more(View::AtMost, None).bars().contains(" 3    8.33% ░░░░\n"));
}

#[test]
fn alt_text_gives_the_peak_the_test_and_the_mark() {
    assert_eq!(
        ten_or_more(View::Exactly, Some(9)).alt(Language::english()),
        "Chart of 2d6 >= 10. Chance of each total. It shows 2 to 12. It peaks at 7, with 16.67%. \
         Highlighted is 10 or more: 16.67%. A roll is marked at 9."
    );
}

#[test]
fn a_chart_says_when_it_is_binned_or_cropped() {
    let chances = (0..9000).map(|n| (n.into(), 0.01 * 0.99f64.powi(n))).collect();
    let plot =
        Plot::Distribution { chances, view: View::Exactly, passing: None, rolled: Vec::new() };
    let alt = Chart::new("long", plot).alt(Language::english());
    assert!(alt.ends_with("Grouped in ranges of 10. Cropped: 0.05% is not shown."), "{alt}");
}

#[test]
fn counts_outside_their_band_are_told_apart() {
    let counts = [(1, 60.0), (2, 10.0), (3, 25.0), (4, 25.0)].into_iter().collect();
    let chances = (1..=4).map(|face| (face, 0.25)).collect();
    let chart = Chart::new("d4", Plot::Observed { counts, chances });
    assert!(chart.alt(Language::english()).contains("within their usual range: 2 of 4"));
    assert!(chart.bars().contains("1  60 (21 to 40) █"));
}

#[test]
fn runs_of_faces_merge_whole_and_a_short_run_expects_less() {
    let run = |low: i64| (low, 205.min(low + 2), if low == 205 { 1 } else { 3 });
    let ranges = (1..=205).step_by(3).map(run).collect();
    let chart = Chart::new("d205", Plot::ObservedRanges { ranges });
    let bars = chart.bars();
    assert!(bars.contains("1 to 6  6 (2 to 11)") && bars.contains("205  1 (0 to 3)"), "{bars}");
}

#[test]
fn empty_and_extreme_series_can_be_drawn() {
    let wide = (0..200).map(|n| i64::MIN / 100 * (n - 99) + n % 7).collect();
    let top = (0..200).map(|n| i64::MAX - n).collect();
    for totals in [vec![], vec![i64::MIN], vec![i64::MIN, i64::MAX], wide, top] {
        let masses = |weight: f64| totals.iter().map(|total| (*total, weight)).collect::<Masses>();
        let (chances, rolled) =
            (masses(1.0 / totals.len() as f64), Vec::from_iter(totals.last().copied()));
        let series = Series {
            name: "9".repeat(500).into(),
            chances: chances.clone(),
            rolled: rolled.clone(),
        };
        for plot in [
            Plot::Overlay { series: vec![series; 2], view: View::AtLeast },
            Plot::Observed { counts: masses(3.0), chances: chances.clone() },
            Plot::Distribution { chances, view: View::Exactly, passing: None, rolled },
        ] {
            let chart = Chart::new("9".repeat(500), plot);
            assert!(chart.png(Language::english()).starts_with(b"\x89PNG"));
            assert!(chart.alt(Language::english()).chars().count() < 1000);
            assert!(chart.bars().lines().count() <= 2 * text::ROWS + 4);
        }
    }
}

#[test]
fn a_handful_of_rolls_is_no_grey_slab() {
    let band = |times: u64| {
        let ranges = (1..=20).map(|face| (face, face, times * (face as u64 % 2))).collect();
        let picture = decode(&Chart::new("d20", Plot::ObservedRanges { ranges }));
        area(&picture, style::BAND) / f64::from(picture.width() * picture.height())
    };
    assert!(band(1) < 0.02 && band(8) < 0.02, "{} {}", band(1), band(8));
    assert!(band(100) > 0.05, "a narrow band is still filled: {}", band(100));
}

#[test]
fn an_overlay_draws_no_line_over_impossible_totals() {
    let ink = |totals: &[i64]| {
        let series = |totals: &[i64]| {
            let chances = totals.iter().map(|&total| (total, 0.05)).collect();
            Series { name: "A".into(), chances, rolled: Vec::new() }
        };
        let series = vec![series(totals), series(&[21])];
        let picture = decode(&Chart::new("", Plot::Overlay { series, view: View::Exactly }));
        area(&image::imageops::crop_imm(&picture, 300, 130, 400, 300).to_image(), style::BAR)
    };
    assert_eq!(ink(&[0, 1, 19, 20]), 0.0);
    assert!(ink(&Vec::from_iter(0..=20)) > 1000.0);
}

#[test]
fn stacked_shares_fill_their_part_of_the_picture() {
    let column = |share: f64| Column {
        name: "x".into(),
        figures: vec![(share, crate::bot::text::percent(share)); 3],
        rolled: Vec::new(),
    };
    for over in [Over::Values(vec![-1, 0, 1]), Over::Names(vec!["A".into(); 3])] {
        let (quantity, columns) = (Quantity::Share, vec![column(0.25), column(0.75)]);
        let plot = Plot::Figures { over, quantity, measure: Text::new(), columns };
        let picture = decode(&Chart::new("", plot));
        let [first, last] = [0, 1].map(|position| area(&picture, style::share(position, 2)));
        assert!((first / (first + last) - 0.25).abs() < 0.01, "{first} {last}");
    }
}

#[test]
fn ten_overlaid_rolls_all_look_different() {
    for (a, b) in (0..10).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert_ne!(style::series(a), style::series(b));
    }
}
