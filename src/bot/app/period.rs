//! Reads the `since` and `until` of `/history`. Discord does not tell a user's time zone, so days are UTC.

use time::format_description::parse_borrowed;
use time::format_description::well_known::Iso8601;
use time::{Date, OffsetDateTime, PrimitiveDateTime, Weekday};

use crate::bot::language::Language;
use crate::bot::store::DAY;

/// The first and the last second that `text` can stand for, at the time `now`.
pub fn read(text: &str, now: i64) -> Option<(i64, i64)> {
    let text = text.trim().to_lowercase();
    let today = OffsetDateTime::from_unix_timestamp(now).ok()?.date();
    let whole = |day: Date| {
        let start = day.midnight().assume_utc().unix_timestamp();
        (start, start + DAY - 1)
    };
    let by_name =
        position_of(text.strip_prefix("last ").unwrap_or(&text)).and_then(|it| match it {
            0 => Some(today),
            1 => today.previous_day(),
            _ => Some(today.prev_occurrence(Weekday::Monday.nth_next(it - 2))),
        });
    let by_date = || Date::parse(&text, &parse_borrowed::<2>("[year]-[month]-[day]").ok()?).ok();
    let day = by_name.or_else(by_date).map(whole);
    day.or_else(|| minute(&text)).or_else(|| ago(&text).map(|it| (now - it, now - it)))
}

/// Where `name` stands among the days of any language: today, yesterday, and then Monday to Sunday.
fn position_of(name: &str) -> Option<u8> {
    let position = |language: Language| {
        let days = language.format("history-days", &Default::default());
        days.split(", ")
            .zip(0..)
            .find(|(day, _)| day.split('/').any(|it| it == name))
            .map(|it| it.1)
    };
    Language::all().find_map(position)
}

/// `2026-12-22 18:30`, or an export's `2026-12-22T18:30:05Z`. It may have an offset from UTC.
fn minute(text: &str) -> Option<(i64, i64)> {
    let text = text.replacen(' ', "t", 1).to_uppercase();
    let time = OffsetDateTime::parse(&text, &Iso8601::DEFAULT)
        .or_else(|_| PrimitiveDateTime::parse(&text, &Iso8601::DEFAULT).map(|it| it.assume_utc()));
    let time = time.ok()?;
    Some((time.unix_timestamp(), time.unix_timestamp() + if time.second() == 0 { 59 } else { 0 }))
}

/// The seconds in `7d` or `2 weeks ago`. A lone `m` could be minutes or months, and so is neither.
fn ago(text: &str) -> Option<i64> {
    let text = text.strip_suffix(" ago").unwrap_or(text);
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let seconds = match unit.trim() {
        "min" | "mins" | "minute" | "minutes" => 60,
        "h" | "hour" | "hours" => 3600,
        "d" | "day" | "days" => DAY,
        "w" | "week" | "weeks" => 7 * DAY,
        _ => return None,
    };
    Some(i64::from(number.parse::<u16>().ok()?) * seconds)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tuesday 29 December 2026, at its start and at noon.
    const TODAY: i64 = 1_798_502_400;
    const NOW: i64 = TODAY + DAY / 2;

    #[test]
    fn a_day_is_whole_and_a_span_counts_back_from_now() {
        let day = |back: i64| (TODAY - back * DAY, TODAY - back * DAY + DAY - 1);
        let evening = TODAY + 18 * 3600 + 1800;
        for (text, period) in [
            ("2026-12-29", day(0)),
            (" Today ", day(0)),
            ("yesterday", day(1)),
            ("sunday", day(2)),
            ("Last Tuesday", day(7)),
            ("2026-12-29 18:30", (evening, evening + 59)),
            ("2026-12-29T18:30:05Z", (evening + 5, evening + 5)),
            ("2026-12-29 19:30+01:00", (evening, evening + 59)),
            ("7d", (NOW - 7 * DAY, NOW - 7 * DAY)),
            ("2 weeks ago", (NOW - 14 * DAY, NOW - 14 * DAY)),
            ("90min", (NOW - 5400, NOW - 5400)),
        ] {
            assert_eq!(read(text, NOW), Some(period), "{text}");
        }
    }

    #[test]
    fn what_could_mean_two_things_or_none_is_not_read() {
        for text in [
            "",
            "7",
            "3m",
            "-7d",
            "1.5d",
            "12/11/2026",
            "2026-02-30",
            "2026-12",
            "99999999999d",
            "٧d",
            "2026-12-29 25:00",
        ] {
            assert_eq!(read(text, NOW), None, "{text}");
        }
    }
}
