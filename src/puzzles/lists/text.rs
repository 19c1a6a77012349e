//! Lists in plain text: blank lines part the lists, and each one's first line is its title.

use std::sync::Arc;

use super::list::error_at;
use super::sheet;
use super::typed::{Entry, TypedList, refuse_unlike_titles, unmarked};
use crate::common::{Result, Source, soft_break};

const WORD_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
/// Parts words that were pasted from columns.
const WIDE_GAP: &str = "  ";

/// A line and its number.
pub type Line<'a> = (usize, &'a str);

pub fn is_blank(&(number, text): &Line<'_>) -> bool {
    Entry::new(&text.replace(WORD_SEPARATORS, ""), number).is_blank()
}

/// A word processor's soft break ends a line too, and its page break counts as a blank one.
pub fn lines(source: &Source) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(source.text.lines()) {
        for (page, text) in line.split('\u{c}').enumerate() {
            if page > 0 {
                lines.push((number, ""));
            }
            lines.extend(text.split(|character| soft_break(character).is_some()).map(|text| (number, text)));
        }
    }
    lines
}

pub fn read(source: &Source) -> Result<Vec<TypedList>> {
    let (file, lines) = (Arc::<str>::from(&*source.name), lines(source));
    let blocks = Vec::from_iter(lines.split(is_blank).filter(|block| !block.is_empty()));
    // A title has several cells only if it is a table's first row, and then the next row has as many.
    let cuts = |(_, line): Line<'_>, separator| line.trim().matches(separator).count();
    if let Some(&&[title, next, ..]) = blocks.iter().find(|block| block.len() > 1) {
        match WORD_SEPARATORS.into_iter().find(|&it| cuts(title, it) > 0 && cuts(title, it) == cuts(next, it)) {
            Some('\t') => return sheet::read(source),
            Some(_) => {
                let error = error_at(&file, title.0, "this line may be a title, or the first row of a table");
                return Err(error.hint(
                    "give each title and each word a line of its own, or give a table a name that ends in .csv",
                ));
            }
            None => {}
        }
    }
    let list = |block: &&[Line<'_>]| {
        Ok(TypedList { file: file.clone(), title: title(block[0]), words: words(&file, &block[1..])? })
    };
    let lists = blocks.iter().map(list).collect::<Result<Vec<_>>>()?;
    let hint = "if it is a word, remove the blank line; if it is a title, start it with a capital";
    refuse_unlike_titles(&lists, "follows a blank line", hint)?;
    let mut plain = lists.iter().zip(&blocks).filter(|(_, block)| !is_heading(block[0]));
    plain.try_for_each(|(list, _)| list.refuse_wordlike_title())?;
    Ok(lists)
}

/// Whether it has the marks of one, as in `# Animals` and `Animals:`.
fn is_heading(line @ (number, text): Line<'_>) -> bool {
    title(line).text != Entry::new(text.trim().trim_end_matches(WORD_SEPARATORS), number).text
}

/// Whether it starts with a bullet or a number.
pub fn is_marked((_, line): Line<'_>) -> bool {
    unmarked(line).len() < line.trim_start().len()
}

/// Without the marks that make it a heading.
pub fn title((number, line): Line<'_>) -> Entry {
    let line = line.trim().trim_end_matches(WORD_SEPARATORS).trim_end_matches(':');
    let after_hashes = line.trim_start_matches('#');
    Entry::new(if after_hashes.starts_with(' ') { after_hashes } else { line }, number)
}

/// The pieces of a line between its separators. Double quotes keep a separator as part of a word.
pub fn pieces((number, line): Line<'_>) -> Vec<Entry> {
    let mut is_quoted = false;
    let pieces = unmarked(line).split(|character| {
        is_quoted ^= QUOTES.contains(&character);
        !is_quoted && WORD_SEPARATORS.contains(&character)
    });
    pieces.map(|piece| Entry::new(piece.trim().trim_matches(QUOTES), number)).filter(|word| !word.is_blank()).collect()
}

/// A list has one word on each line, or several on every line but the last.
pub fn words(file: &str, lines: &[Line<'_>]) -> Result<Vec<Entry>> {
    refuse_title_among_words(file, lines)?;
    // On only some lines, such a gap is a stray space in a phrase.
    let has_gap = |&(_, line): &Line<'_>| unmarked(line).trim().contains(WIDE_GAP);
    let has_columns = lines.len() > 2 && lines.iter().rev().skip(1).all(has_gap);
    let row = |&(number, line): &Line<'_>| match has_columns {
        true => unmarked(line).split(WIDE_GAP).flat_map(|cell| pieces((number, cell))).collect(),
        false => pieces((number, line)),
    };
    let rows: Vec<Vec<Entry>> = lines.iter().map(row).collect();
    let has_single = rows.iter().rev().skip(1).any(|row| row.len() == 1);
    match rows.iter().zip(lines).find(|(row, _)| row.len() > 1 && has_single) {
        Some((_, (number, line))) => {
            let error = error_at(file, *number, format!("`{:.60}` may be one phrase or several words", line.trim()));
            Err(error.hint("put a phrase in double quotes, or give each word a line of its own"))
        }
        None => Ok(rows.concat()),
    }
}

/// A title that has lost the blank line above it would be hidden in the grid, with its words. It shows by the marks of
/// a heading, or by lacking the bullet or number of the line under it.
fn refuse_title_among_words(file: &str, lines: &[Line<'_>]) -> Result<()> {
    let is_title = |pair: &&[Line<'_>]| !is_marked(pair[0]) && (is_heading(pair[0]) || is_marked(pair[1]));
    let Some(&[(number, line), _]) = lines.windows(2).find(is_title) else { return Ok(()) };
    let error = error_at(file, number, format!("`{:.60}` may be a word, or the title of another list", line.trim()));
    Err(error
        .hint("if it is a title, put a blank line above it, or in a folder give its list a file")
        .hint("if it is a word, type it as the others are"))
}
