//! The text of an export, a roll at a time, so that no log is ever held whole.
//!
//! JSON is exact. CSV is for spreadsheets, and yields to them where they would run a cell as a
//! formula, round a number or break a row.

use std::borrow::Cow;
use std::io;

use serde::Serialize;
use time::OffsetDateTime;

use crate::bot::reply::ExportFormat;
use crate::bot::store::Logged;
use crate::bot::text::clean;
use crate::bot::view::phrases::link;
use crate::dice::roll::Draw;

/// Excel holds 32,767 characters in a cell, and spills any more into the rows below.
const CELL_LIMIT: usize = 32_000;

/// Spreadsheets keep 15 digits of a number.
const EXACT_BELOW: u64 = 10u64.pow(15);

/// The fixed text of one format. A file is the opening, rolls with a separator between them, and
/// the closing.
pub struct Frame {
    pub extension: &'static str,
    pub opening: &'static str,
    pub separator: &'static str,
    pub closing: &'static str,
}

/// The fixed text of `format`.
pub fn frame(format: ExportFormat) -> Frame {
    match format {
        ExportFormat::Csv => Frame {
            extension: "csv",
            // Without the byte order mark, Excel reads UTF-8 as the local code page.
            opening: "\u{feff}number,id,user,time,expression,label,total,success,outcome,draws,parent,character,channel,link,name\r\n",
            separator: "",
            closing: "",
        },
        ExportFormat::Json => Frame {
            extension: "json",
            opening: "{\"rolls\":[\n",
            separator: ",\n",
            closing: "\n]}\n",
        },
    }
}

/// One roll in `format`.
pub fn roll(format: ExportFormat, logged: &Logged) -> io::Result<Vec<u8>> {
    let time = OffsetDateTime::from_unix_timestamp(logged.time).map_err(io::Error::other)?;
    let (hour, minute, second) = time.to_hms();
    let (date, clock) = (time.date(), format!("{hour:02}:{minute:02}:{second:02}"));
    match format {
        ExportFormat::Csv => csv_row(logged, &format!("{date} {clock}")),
        ExportFormat::Json => json_object(logged, &format!("{date}T{clock}Z")),
    }
}

fn json_object(logged: &Logged, time: &str) -> io::Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Object<'a> {
        number: u64,
        id: String,
        user: String,
        time: &'a str,
        expression: &'a str,
        label: Option<&'a str>,
        total: i64,
        success: Option<bool>,
        outcome: Option<&'a str>,
        draws: &'a [Draw],
        call: Option<&'a str>,
        parent: Option<u64>,
        character: Option<&'a str>,
        channel: String,
        link: Option<String>,
        name: Option<&'a str>,
    }
    let roll = &logged.roll;
    Ok(serde_json::to_vec(&Object {
        number: logged.number,
        id: logged.interaction.to_string(),
        user: logged.user.to_string(),
        time,
        expression: &roll.expression,
        label: roll.label.as_deref(),
        total: roll.total,
        success: roll.success,
        outcome: roll.outcome.as_deref(),
        draws: &roll.draws,
        call: roll.call.as_deref(),
        parent: roll.parent,
        character: roll.character.as_deref(),
        channel: logged.channel.to_string(),
        link: link(logged),
        name: logged.name.as_deref(),
    })?)
}

fn csv_row(logged: &Logged, time: &str) -> io::Result<Vec<u8>> {
    let roll = &logged.roll;
    let guard = if roll.total.unsigned_abs() < EXACT_BELOW { "" } else { "'" };
    let cells: [Cow<str>; 15] = [
        logged.number.to_string().into(),
        format!("'{}", logged.interaction).into(),
        format!("'{}", logged.user).into(),
        time.into(),
        as_text_cell(&roll.expression).into(),
        as_text_cell(roll.label.as_deref().unwrap_or_default()).into(),
        format!("{guard}{}", roll.total).into(),
        roll.success.map_or("", |passed| if passed { "true" } else { "false" }).into(),
        as_text_cell(roll.outcome.as_deref().unwrap_or_default()).into(),
        draws(&roll.draws).into(),
        roll.parent.map(|number| number.to_string()).unwrap_or_default().into(),
        as_text_cell(roll.character.as_deref().unwrap_or_default()).into(),
        format!("'{}", logged.channel).into(),
        link(logged).unwrap_or_default().into(),
        as_text_cell(logged.name.as_deref().unwrap_or_default()).into(),
    ];
    let mut settings = csv::WriterBuilder::new();
    settings.terminator(csv::Terminator::CRLF).buffer_capacity(256);
    let mut row = settings.from_writer(Vec::new());
    row.write_record(cells.iter().map(|cell| cell.as_bytes()))?;
    row.into_inner().map_err(|failure| failure.into_error())
}

/// `text` as a cell that every spreadsheet takes for text.
fn as_text_cell(text: &str) -> String {
    let text = clean::one_line(text);
    let formula = |cell: &str| {
        let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    // Where the decimal mark is a comma, a semicolon starts a new cell.
    let cells =
        text.split(';').map(|cell| if formula(cell) { format!("'{cell}") } else { cell.into() });
    let guarded = cells.collect::<Vec<_>>().join(";");
    // It could pass for a date or a number, as 1/2, 007 and 1e5 do.
    let word = text.contains(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'e'));
    let numeric = !word && text.contains(char::is_numeric);
    if numeric && !guarded.starts_with('\'') { format!("'{guarded}") } else { guarded }
}

/// The draws in order, as in `d20: 15 3 | d4: 2`.
fn draws(draws: &[Draw]) -> String {
    let run = |run: &[Draw]| {
        let faces: Vec<_> = run.iter().map(|draw| draw.face.to_string()).collect();
        format!("d{}: {}", run[0].sides, faces.join(" "))
    };
    let runs: Vec<_> = draws.chunk_by(|a, b| a.sides == b.sides).map(run).collect();
    let mut text = runs.join(" | ");
    if text.len() > CELL_LIMIT {
        text.truncate(text[..CELL_LIMIT].rfind(' ').unwrap_or_default());
        text.push_str(" … (too many for a cell; the JSON export has them all)");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::store::Roll;

    fn written(format: ExportFormat, roll: Roll) -> String {
        let (interaction, user) = (1_400_000_000_000_000_001, 300_000_000_000_000_007);
        let logged = Logged {
            number: 3,
            interaction,
            user,
            time: 1_767_323_045,
            roll,
            channel: 7,
            message: Some(8),
            name: Some("@Zoë".into()),
            ..Logged::default()
        };
        String::from_utf8(super::roll(format, &logged).unwrap()).unwrap()
    }

    fn attack() -> Roll {
        let mut roll = Roll::of(20, &[15, 3]);
        roll.draws.push(Draw { sides: 4, face: 2 });
        Roll { label: Some("say \"hi\", 剣".into()), total: -4, success: Some(false), ..roll }
    }

    #[test]
    fn a_csv_row_keeps_the_digits_of_ids_and_leaves_totals_as_numbers() {
        assert_eq!(
            written(ExportFormat::Csv, attack()),
            "3,'1400000000000000001,'300000000000000007,2026-01-02 03:04:05,2d20,\
             \"say \"\"hi\"\", 剣\",-4,false,,d20: 15 3 | d4: 2,,,'7,https://discord.com/channels/@me/7/8,'@Zoë\r\n"
        );
        let huge = written(ExportFormat::Csv, Roll { total: -1_000_000_000_000_001, ..attack() });
        assert!(huge.contains(",'-1000000000000001,"));
    }

    #[test]
    fn a_json_roll_is_exact() {
        let roll = Roll { label: Some("=1\n".into()), call: Some("axe(2)".into()), ..attack() };
        let roll = Roll { parent: Some(2), character: Some("Mira".into()), ..roll };
        assert_eq!(
            written(ExportFormat::Json, roll),
            r#"{"number":3,"id":"1400000000000000001","user":"300000000000000007","time":"2026-01-02T03:04:05Z","expression":"2d20","label":"=1\n","total":-4,"success":false,"outcome":null,"draws":[[20,15],[20,3],[4,2]],"call":"axe(2)","parent":2,"character":"Mira","channel":"7","link":"https://discord.com/channels/@me/7/8","name":"@Zoë"}"#
        );
    }

    #[test]
    fn no_text_becomes_a_formula_and_no_figures_become_a_date_or_a_number() {
        for (text, cell) in [
            ("=SUM(A1)", "'=SUM(A1)"),
            ("-1d6+2", "'-1d6+2"),
            ("+2 sword", "'+2 sword"),
            ("@everyone", "'@everyone"),
            ("\t\r =1+A1", "'  =1+A1"),
            ("\u{202e}＝A1", "'＝A1"),
            ("hit;=A1", "hit;'=A1"),
            ("hit;\"=A1", "hit;'\"=A1"),
            ("hit\n=A1", "hit =A1"),
            ("1/2", "'1/2"),
            ("-3", "'-3"),
            ("1E5", "'1E5"),
            ("⚔ !", "⚔ !"),
            ("2d6+3", "2d6+3"),
            ("", ""),
        ] {
            assert_eq!(as_text_cell(text), cell);
        }
    }

    #[test]
    fn draws_that_overflow_a_cell_are_cut_at_a_whole_face_and_say_so() {
        assert!(draws(&Roll::of(6, &[6; 10_000]).draws).ends_with(" 6 6"));
        let cut = draws(&Roll::of(1000, &[777; 10_000]).draws);
        assert!(cut.chars().count() < 32_767);
        assert!(cut.contains(" 777 … (too many"));
    }
}
