//! Lists in a spreadsheet's CSV: a column for each list, or the two columns `theme` and `word`.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::list::error_at;
use super::typed::{Entry, TypedList, refuse_unlike_titles};
use crate::common::source::sheet::{self, SEPARATORS};
use crate::common::{Result, Source, fold};

const THEME_HEADINGS: [&str; 12] =
    ["theme", "themes", "title", "topic", "category", "list", "thema", "titel", "thème", "titre", "tema", "título"];
const WORD_HEADINGS: [&str; 8] = ["word", "words", "wort", "wörter", "mot", "mots", "palabra", "palabras"];

/// The cells of each row. Rows without a filled cell are left out.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Vec<Entry>> {
    let entry = |cell: &String, line| Entry { has_line_end: cell.contains('\n'), ..Entry::new(cell, line) };
    let all =
        sheet::rows(text, separator).map(move |row| Vec::from_iter(row.cells.iter().map(|it| entry(it, row.line))));
    all.filter(|row| filled(row) > 0)
}

fn filled(row: &[Entry]) -> usize {
    row.iter().filter(|cell| !cell.is_blank()).count()
}

pub fn read(source: &Source) -> Result<Vec<TypedList>> {
    let (file, text) = (Arc::from(&*source.name), &*source.text);
    let rows_cut = |&separator: &u8| rows(text, separator).take(100).filter(|row| row.len() > 1).count();
    let separator = SEPARATORS.into_iter().max_by_key(rows_cut).unwrap_or(b',');
    // Excel reads a first line such as `sep=;` as the name of the separator.
    let rows = Vec::from_iter(rows(text, separator).skip_while(|row| row[0].text.starts_with("sep=")));
    let first_wide = rows.iter().position(|row| filled(row) > 1);
    let is_head =
        |&at: &usize| [&THEME_HEADINGS[..], &WORD_HEADINGS].iter().all(|it| !columns(&rows[at], it).is_empty());
    match first_wide.and_then(|first| (first..rows.len().min(first + 5)).find(is_head)) {
        Some(at) => by_theme(&file, &rows[at], &rows[at + 1..]),
        None => by_column(&file, below_title(&file, &rows, first_wide)?),
    }
}

/// The columns that have one of these headings, which a number may follow, as in "Word 2".
fn columns(head: &[Entry], headings: &[&str]) -> Vec<usize> {
    let has_one = |cell: &Entry| headings.contains(&fold(&cell.text).trim_end_matches(char::is_numeric));
    (0..head.len()).filter(|&column| has_one(&head[column])).collect()
}

/// A blank theme is that of the row above, as a spreadsheet saves cells that are merged.
fn by_theme(file: &Arc<str>, head: &[Entry], rows: &[Vec<Entry>]) -> Result<Vec<TypedList>> {
    let (theme, words) = (columns(head, &THEME_HEADINGS)[0], columns(head, &WORD_HEADINGS));
    let (mut lists, mut places, mut current) = (Vec::<TypedList>::new(), HashMap::new(), None);
    for row in rows {
        let cell = |column: usize| row.get(column).filter(|cell| !cell.is_blank()).cloned();
        // A column without a heading on the left only numbers the rows. One on the right may hold more words.
        let mut unheaded = (words[0].min(theme)..row.len()).filter(|&at| head.get(at).is_none_or(Entry::is_blank));
        if let Some(Entry { text, line, .. }) = unheaded.find_map(cell) {
            let hint = "give each word a row of its own, and put a phrase that has a comma in double quotes";
            return Err(error_at(file, line, format!("`{text}` is in a column that has no heading")).hint(hint));
        }
        if let Some(title) = cell(theme) {
            current = Some(*places.entry(title.text.to_lowercase()).or_insert_with(|| {
                lists.push(TypedList { file: file.clone(), title, words: Vec::new() });
                lists.len() - 1
            }));
        }
        for word in words.iter().copied().filter_map(cell) {
            let at = current.ok_or_else(|| error_at(file, word.line, format!("`{}` has no theme", word.text)))?;
            lists[at].words.push(word);
        }
    }
    Ok(lists)
}

/// The rows from the titles of the lists down. A lone cell above them is the sheet's own title, unless it could be a
/// list's.
fn below_title<'a>(file: &str, rows: &'a [Vec<Entry>], first_wide: Option<usize>) -> Result<&'a [Vec<Entry>]> {
    let is_apart = |at: usize| rows[at][0].line > rows[at - 1][0].line + 1;
    match first_wide {
        Some(at @ 1..=4) if is_apart(at) || filled(&rows[at]) > 2 => Ok(&rows[at..]),
        None if rows.len() > 1 && is_apart(1) => {
            let message = "a blank row follows this cell, so it may be the title of the sheet or of the list";
            Err(error_at(file, rows[0][0].line, message)
                .hint("start with the list's title, and its words right under it"))
        }
        _ => Ok(rows),
    }
}

fn by_column(file: &Arc<str>, rows: &[Vec<Entry>]) -> Result<Vec<TypedList>> {
    let Some((titles, rows)) = rows.split_first() else { return Ok(Vec::new()) };
    let mut columns: Vec<Vec<Entry>> = vec![Vec::new(); rows.iter().map(Vec::len).fold(titles.len(), usize::max)];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()).filter(|(_, cell)| !cell.is_blank()) {
        columns[column].push(cell.clone());
    }
    let mut lists = Vec::new();
    for (column, words) in columns.into_iter().enumerate() {
        let is_number = |cell: &Entry| cell.text.trim_end_matches('.').parse::<u32>().is_ok();
        let numbers_rows = column == 0 && !words.is_empty() && words.iter().all(is_number);
        match (titles.get(column).filter(|title| !title.is_blank()), words.first()) {
            _ if numbers_rows => {}
            (Some(title), _) => lists.push(TypedList { file: file.clone(), title: title.clone(), words }),
            (None, Some(Entry { text, line, .. })) => {
                let message =
                    format!("`{text}` is in column {}, which has no title on line {}", column + 1, titles[0].line);
                return Err(error_at(file, *line, message).hint("the first row has a title for each list, and no more"));
            }
            (None, None) => {}
        }
    }
    lists.iter().try_for_each(|list| refuse_themes(list, lists.len() == 1))?;
    let hint = "each list goes down a column, under a title that starts with a capital; a list cannot go along a row";
    refuse_unlike_titles(&lists, "heads a column", hint)?;
    lists.iter().try_for_each(TypedList::refuse_wordlike_title)?;
    refuse_second_table(file, rows)?;
    Ok(lists)
}

/// Refuses what seems to be the other layout without its headings, whose themes would be hidden as words.
fn refuse_themes(list: &TypedList, is_alone: bool) -> Result<()> {
    let Entry { text: title, line, .. } = &list.title;
    let distinct = HashSet::<&str>::from_iter(list.words.iter().map(|word| &*word.text));
    let cause = match &*fold(title) {
        heading if THEME_HEADINGS[..2].contains(&heading) => "has no column `word` beside it",
        _ if is_alone => return Ok(()),
        heading if WORD_HEADINGS.contains(&heading) => "has no column `theme` beside it",
        _ if !distinct.is_empty() && 2 * distinct.len() <= list.words.len() => "mostly repeats itself, as themes do",
        _ => return Ok(()),
    };
    let hint = "head the columns `theme` and `word`, or give each column a list under its own title";
    Err(list.error(*line, format!("the column \"{title}\" {cause}")).hint(hint))
}

/// Capitals all along a row, under a blank one and between words without them, are the titles of more lists.
fn refuse_second_table(file: &str, rows: &[Vec<Entry>]) -> Result<()> {
    let are_all =
        |row: &[Entry], case: fn(char) -> bool| row.iter().all(|it| it.is_blank() || it.text.starts_with(case));
    let is_head = |rows: &&[Vec<Entry>]| {
        let is_apart = rows[1][0].line > rows[0][0].line + 1;
        is_apart
            && are_all(&rows[1], char::is_uppercase)
            && [0, 2].iter().all(|&at| are_all(&rows[at], char::is_lowercase))
    };
    let Some(rows) = rows.windows(3).find(is_head) else { return Ok(()) };
    let error = error_at(file, rows[1][0].line, "this row may hold words, or the titles of more lists");
    Err(error.hint("put all the lists side by side, or remove the blank row above this one"))
}
