//! Finds the rows and the columns of a sheet that hold the rolls.

use std::collections::{BTreeMap, BTreeSet};

use super::count::{Counted, Entry, count, names_faces};
use super::grid::{self, Table};
use super::text::{counts_up, is_numbers, is_same, number, words};
use super::{Error, Options, Sheet};

/// Counts the columns that `options` name, or the only one with numbers.
pub fn read(text: &str, options: Options<'_>, sheet: &mut Sheet) -> Counted {
    let mut cells = csv::StringRecord::new();
    let mut table = Table::new(grid::rows(text, &mut cells)?, &mut sheet.skipped)?;
    let sizes = choose_rows(&mut table, options)?;
    let columns = numeric_columns(&table, sizes);
    let key = columns.iter().find(|it| columns.len() > 1 && names_faces(it.1, options));
    let read = |chosen: &[usize]| {
        let entries = Vec::from_iter(chosen.iter().flat_map(|index| columns[index].clone()));
        count(&entries, key.map(|key| &key.1[..]), options)
    };
    let others = Vec::from_iter(columns.keys().copied().filter(|at| key.unzip().0 != Some(at)));
    let fits = |&&at: &&usize| matches!(read(&[at]), Ok(_) | Err(Error::MayBeTally(_)));
    let offers = || Vec::from_iter(others.iter().filter(fits).map(|&index| table.column(index)));
    let find = |name| table.find(name).filter(|index| columns.contains_key(index));
    let is_wide = table.body.iter().all(|row| row.filled().count() > 1);
    let is_index = |at| columns[at].len() > 2 && counts_up(columns[at].iter().map(|it| it.1));
    let chosen = Vec::from_iter(match (options.columns, &others[..]) {
        (Some(name), _) if let Some(index) = find(name) => BTreeSet::from([index]),
        (Some(name), _) if is_same("all", name) => columns.keys().copied().collect(),
        (Some(names), _) if let Some(all) = names.split(',').map(find).collect() => all,
        (Some(_), _) => return Err(Error::NoSuchColumn(offers())),
        (None, [only]) if key.is_some() || !is_wide || !is_index(only) => [*only].into(),
        _ if let fit @ [_, ..] = &offers()[..] => return Err(Error::WhichColumn(fit.into())),
        (None, all) => all.iter().copied().collect(),
    });
    let lacking = table.body.iter().filter(|row| !chosen.iter().all(|&at| table.is_entry(row, at)));
    sheet.skipped.extend(lacking.map(|row| row.line));
    sheet.sizes = sizes.map(|index| table.column(index));
    let is_named = is_wide || columns.len() > 1 || !table.top.is_empty();
    sheet.columns = chosen.iter().filter(|_| is_named).map(|&index| table.column(index)).collect();
    read(&chosen)
}

/// Leaves the rows that were asked for. Gives the column of die sizes, if one had a say in that.
fn choose_rows(table: &mut Table<'_>, options: Options<'_>) -> Result<Option<usize>, Error> {
    let size = |cell: &str| cell.trim_start_matches('1').strip_prefix(['d', 'D'])?.parse().ok();
    let named = table.body[0].filled().find(|it| size(it.1).is_some()).map(|(index, _)| index);
    let mut sizes = named.or(table.find("sides"));
    if let Some(wanted) = options.rows {
        let (name, value) = wanted.split_once('=').ok_or(Error::NoSuchRows)?;
        let index = table.find(name).ok_or(Error::NoSuchRows)?;
        table.body.retain(|row| is_same(row.cell(index), value));
        sizes = sizes.filter(|&sizes| sizes != index);
    }
    let is_die = |cell: &str| size(cell).or(cell.parse().ok()) == Some(options.sides);
    table.body.retain(|row| sizes.is_none_or(|index| is_die(row.cell(index))));
    if table.body.is_empty() { Err(Error::NoSuchRows) } else { Ok(sizes) }
}

/// The entries of each column but `not`, if at least a fifth of them are numbers.
fn numeric_columns<'a>(table: &Table<'a>, not: Option<usize>) -> BTreeMap<usize, Vec<Entry<'a>>> {
    let mut columns = BTreeMap::<_, Vec<Entry<'_>>>::new();
    for row in &table.body {
        for (index, cell) in
            row.filled().filter(|it| Some(it.0) != not && table.is_entry(row, it.0))
        {
            let found = if is_numbers(cell) { words(cell).collect() } else { vec![cell] };
            columns.entry(index).or_default().extend(found.into_iter().map(|it| (row.line, it)));
        }
    }
    columns.retain(|_, all| 5 * all.iter().filter_map(|it| number(it.1)).count() >= all.len());
    columns
}
