//! Faces that run along lines, such as `17, 3, 20`.

use super::text::{is_wording, lines, number};
use super::{Error, Sheet};

/// A line with fewer numbers than this is likelier a row of a sheet than a stretch of a list.
const RUN: usize = 4;

/// Whether `text` can only be a list. Rows of equal length may be columns, so they are not.
pub fn is_list(text: &str) -> bool {
    if lines(text).nth(1).is_none() {
        return true;
    }
    let all = lines(text).map(|(_, line)| line);
    let titles = all.clone().take_while(|line| faces(line).is_none());
    let rows = all.skip(titles.clone().count());
    let lengths: Option<Vec<_>> = rows.clone().map(|row| Some(faces(row)?.len())).collect();
    let Some((lengths, &widest)) = lengths.as_ref().and_then(|all| Some((all, all.iter().max()?)))
    else {
        return false;
    };
    let has_headings = titles.last().is_some_and(|title| words(title).count() == widest);
    // A sheet keeps the separators of its empty cells.
    let padded = rows.clone().all(|row| row.split([',', ';', '\t', '|']).count() >= widest);
    let ragged = lengths.iter().any(|&length| length != widest) && !padded;
    let numbered = (1..).zip(rows).all(|(n, row)| words(row).next() == Some(&n.to_string()));
    !has_headings && (lengths.len() == 1 || (ragged && widest >= RUN && !numbered))
}

/// Counts every number below the titles.
pub fn read(text: &str, sheet: &mut Sheet) -> Result<(), Error> {
    if let [(line, only)] = lines(text).take(2).collect::<Vec<_>>()[..] {
        return pasted(only).into_iter().try_for_each(|word| sheet.count(line, word));
    }
    for (line, content) in lines(text) {
        match faces(content) {
            None if sheet.face_counts.draws() == 0 && is_title(content) => sheet.skipped.push(line),
            faces => {
                let words = faces.unwrap_or_else(|| words(content).collect());
                words.into_iter().try_for_each(|word| sheet.count(line, word))?;
            }
        }
    }
    Ok(())
}

/// What should be faces in a lone line, which may open with a label and may use any separator.
fn pasted(line: &str) -> Vec<&str> {
    let line = after_label(line).unwrap_or(line).trim().trim_end_matches('.');
    let is_label = |word: &&str| number(word).is_none() && is_wording(word);
    let words: Vec<_> = words(line).skip_while(is_label).collect();
    match words[..] {
        // Beside other separators, these marks would be a sign, a fraction or a time.
        [joined] if joined.starts_with(|c: char| c.is_ascii_digit()) => {
            joined.split(['-', '/', ':', '+']).collect()
        }
        _ => words,
    }
}

/// The numbers of a line that holds nothing else, or a run of them after a label.
fn faces(line: &str) -> Option<Vec<&str>> {
    let (rest, fewest) = after_label(line).map_or((line, 1), |rest| (rest, RUN));
    let words: Vec<_> = words(rest).collect();
    (words.len() >= fewest && words.iter().all(|word| number(word).is_some())).then_some(words)
}

/// What follows a label such as `Session 3:`.
fn after_label(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(':')?;
    label.contains(char::is_alphabetic).then_some(rest)
}

/// Whether a line that is not all faces is a title, rather than faces with a slip among them.
fn is_title(line: &str) -> bool {
    let numbers = words(line).filter(|word| number(word).is_some()).count();
    line.contains(char::is_alphabetic) && is_wording(line) && numbers < RUN
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| c.is_whitespace() || ",;|[](){}\"`".contains(c));
    words.filter(|word| word.contains(char::is_alphanumeric))
}
