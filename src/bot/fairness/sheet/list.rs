//! Numbers that run along lines, such as `17, 3, 20`.

use super::Lines;
use super::count::Entry;
use super::text::{counts_up, has_digit, is_numbers, is_wording, lines, words};

/// A line with fewer numbers than this is likelier a row of a sheet than a stretch of a list.
const RUN: usize = 4;

/// The numbers of `text`, if it can only be a list. Rows of equal length may be columns.
pub fn read<'a>(text: &'a str, sides: u32, skipped: &mut Lines) -> Option<Vec<Entry<'a>>> {
    if let [(line, only)] = lines(text).take(2).collect::<Vec<_>>()[..] {
        let mut found = Vec::from_iter(pasted(only).into_iter().map(|word| (line, word)));
        skipped.extend(found.extract_if(.., |it| !has_digit(it.1)).map(|it| it.0));
        return Some(found);
    }
    let titles = lines(text).take_while(|it| run(it.1).is_none());
    let rows = lines(text).skip(titles.clone().count()).map(|it| it.1).filter(|it| has_digit(it));
    let lengths = rows.clone().map(|row| Some(words(run(row)?).count()));
    let lengths: Vec<_> = lengths.collect::<Option<_>>()?;
    let widest = *lengths.iter().max()?;
    let has_headings = titles.last().is_some_and(|title| words(title.1).count() == widest);
    // A sheet keeps the separators of its empty cells.
    let padded = rows.clone().all(|row| row.split([',', ';', '\t', '|']).count() >= widest);
    let ragged = lengths.iter().any(|&length| length != widest) && !padded;
    let numbered = counts_up(rows.clone().filter_map(|row| words(row).next()));
    let is_tally = lengths == [sides as usize; 2] && counts_up(rows.take(1).flat_map(words));
    let runs_on = ragged && widest >= RUN && !numbered;
    (!has_headings && (lengths.len() == 1 || runs_on || is_tally)).then(|| {
        skipped.extend(lines(text).filter(|it| run(it.1).is_none()).map(|it| it.0));
        let numbers = |(line, row)| words(run(row).unwrap_or("")).map(move |word| (line, word));
        lines(text).flat_map(numbers).collect()
    })
}

/// The words of a lone line, without those that lead up to its numbers.
fn pasted(line: &str) -> Vec<&str> {
    let is_label = |word: &&str| !word.starts_with(char::is_numeric) && is_wording(word);
    let found: Vec<_> = words(after_label(line).unwrap_or(line)).skip_while(is_label).collect();
    match found[..] {
        // Beside other separators, these marks would be a sign, a fraction or a time.
        [joined] if !joined.starts_with('-') => joined.split(['-', '/', ':']).collect(),
        _ => found,
    }
}

/// The numbers of a line that holds nothing else, or a run of them after a label.
fn run(line: &str) -> Option<&str> {
    let (rest, fewest) = after_label(line).map_or((line, 1), |rest| (rest, RUN));
    Some(rest).filter(|rest| is_numbers(rest) && words(rest).count() >= fewest)
}

/// What follows a label such as `Session 3:`.
fn after_label(line: &str) -> Option<&str> {
    line.split_once(':').filter(|(label, _)| label.contains(char::is_alphabetic)).map(|it| it.1)
}
