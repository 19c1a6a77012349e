//! Turns Pandoc's tables into HTML. Their columns are marked out by dashes, or boxed by `+`, `-` and `|`.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::super::fault::{Fault, MAX_COLUMNS, fault, too_many_columns};
use super::super::pattern::pattern;
use super::super::translation::Edits;
use super::line::TypedLine;
use super::regions::Region;

/// A table as it was found. `lines` and `rows` are ranges of lines.
struct Table {
    lines: Range<usize>,
    /// The line that shows the columns.
    ruler: usize,
    /// Counted from a line's start, in widths of a letter.
    columns: Vec<Range<usize>>,
    aligns: Vec<&'static str>,
    rows: Vec<Range<usize>>,
    has_head: bool,
    /// Whether its cells are boxed. Those can hold lists and paragraphs, and the others only a line of text.
    is_boxed: bool,
}

pub fn translate(text: &str) -> Result<Edits, Fault> {
    let (lines, mut edits) = (TypedLine::all(text), Edits::default());
    let (mut at, mut free) = (0, 0);
    while let Some(line) = lines.get(at) {
        let table = match line.region {
            Region::Code | Region::Indented => None,
            _ if is_border(line) => boxed(&lines, at),
            _ if pattern!(r"^--+( +--+)+$").is_match(line.body) => ruled(&lines, at, free),
            _ => None,
        };
        at += 1;
        if let Some(table) = table {
            table.write(&lines, &mut edits)?;
            (at, free) = (table.lines.end, table.lines.end);
        }
    }
    Ok(edits)
}

fn is_border(line: &TypedLine<'_>) -> bool {
    pattern!(r"^\+(:?[-=]+:?\+)+$").is_match(line.body)
}

fn is_dashes(line: &TypedLine<'_>) -> bool {
    line.body.starts_with("--") && line.body.bytes().all(|byte| matches!(byte, b'-' | b' '))
}

/// Splits `all` at the lines for which `parts` is true, and returns the ranges that are left.
fn between(lines: &[TypedLine<'_>], all: Range<usize>, parts: impl Fn(&TypedLine<'_>) -> bool) -> Vec<Range<usize>> {
    let kept = Vec::from_iter(all.filter(|&at| !parts(&lines[at])));
    kept.chunk_by(|a, b| a + 1 == *b).map(|row| row[0]..row[0] + row.len()).collect()
}

fn alignment(is_flush_left: bool, is_flush_right: bool) -> &'static str {
    match (is_flush_left, is_flush_right) {
        (true, _) => "left",
        (false, true) => "right",
        (false, false) => "center",
    }
}

fn boxed(lines: &[TypedLine<'_>], start: usize) -> Option<Table> {
    lines.get(start + 1).filter(|next| next.body.starts_with('|'))?;
    let end = start + lines[start..].iter().take_while(|line| line.body.starts_with(['+', '|'])).count();
    let rows = between(lines, start..end, is_border);
    let head = (start..end).find(|&at| is_border(&lines[at]) && lines[at].body.contains('='));
    let TypedLine { margin, body, .. } = lines[head.unwrap_or(start)];
    let corners = Vec::from_iter(body.match_indices('+').map(|(at, _)| margin.len() + at));
    let rules = body.trim_matches('+').split('+');
    Some(Table {
        lines: start..end,
        ruler: start,
        columns: corners.windows(2).map(|pair| pair[0] + 1..pair[1]).collect(),
        aligns: rules.map(|rule| alignment(!rule.ends_with(':'), !rule.starts_with(':'))).collect(),
        has_head: head.is_some(),
        is_boxed: true,
        rows,
    })
}

/// Finds the table whose columns the dashes in the line `ruler` show. Lines before `free` belong to another table.
fn ruled(lines: &[TypedLine<'_>], ruler: usize, free: usize) -> Option<Table> {
    let TypedLine { margin, body: dashes, .. } = lines[ruler];
    // An empty row is padded with spaces up to its last column, and so differs from the blank line between two rows.
    let last_column = margin.len() + dashes.trim_end_matches('-').len();
    let is_gap = |line: &TypedLine<'_>| line.is_blank() && line.margin.len() < last_column;
    let below = ruler + 1..ruler + 1 + lines[ruler + 1..].iter().take_while(|line| !is_gap(line)).count();
    let above = ruler - lines[free..ruler].iter().rev().take_while(|line| !is_gap(line)).count()..ruler;
    let top = above.clone().rfind(|&at| is_dashes(&lines[at]));
    if below.is_empty() && above.is_empty() {
        return None;
    }
    let head = top.map_or(above.start.max(ruler.saturating_sub(1)), |top| top + 1)..ruler;
    // A table with a line of dashes on top goes on through blank lines, up to the next line of dashes.
    let reach = if top.is_some() || head.is_empty() { lines.len() } else { below.end };
    let foot = (below.start..reach).find(|&at| is_dashes(&lines[at]));
    let body = below.start..foot.unwrap_or(below.end);
    let mut rows = between(lines, body.clone(), is_gap);
    if top.is_none() && rows.first() == Some(&body) {
        rows = body.clone().map(|at| at..at + 1).collect();
    }
    rows.splice(..0, Some(head.clone()).filter(|head| !head.is_empty()));

    let strokes = Vec::from_iter(
        pattern!("-+").find_iter(dashes).map(|stroke| margin.len() + stroke.start()..margin.len() + stroke.end()),
    );
    let ends = strokes.iter().skip(1).map(|next| next.start).chain([usize::MAX]);
    let columns = Vec::from_iter(strokes.iter().zip(ends).map(|(stroke, end)| stroke.start..end));
    // A column's alignment follows from where its first text stands, compared with its dashes.
    let first = lines[rows.first()?.start];
    let aligns = columns.iter().zip(&strokes).map(|(column, stroke)| {
        let text = cut(&first, column);
        alignment(text.trim().is_empty() || !text.starts_with(' '), text.trim_end().width() >= stroke.len())
    });
    Some(Table {
        lines: top.unwrap_or(head.start)..foot.map_or(body.end, |foot| foot + 1),
        aligns: aligns.collect(),
        has_head: !head.is_empty(),
        is_boxed: false,
        ruler,
        columns,
        rows,
    })
}

/// The characters of a line that stand in these columns. A wide character, as in Chinese, takes two.
fn cut(line: &TypedLine<'_>, columns: &Range<usize>) -> String {
    let placed = line.margin.chars().chain(line.body.chars()).scan(0, |next, character| {
        let width = character.width().unwrap_or(1);
        *next += width;
        Some((*next - width.max(1).min(*next), character))
    });
    let within = placed.take_while(|(at, _)| *at < columns.end).filter(|(at, _)| *at >= columns.start);
    within.map(|(_, character)| character).collect()
}

impl Table {
    /// One edit for each row, so that a later fault in a cell is still found at its row.
    fn write(&self, lines: &[TypedLine<'_>], edits: &mut Edits) -> Result<(), Fault> {
        let (margin, mut from) = (lines[self.ruler].margin, lines[self.lines.start].start);
        if self.columns.len() > MAX_COLUMNS {
            return Err(Fault(from, too_many_columns()));
        }
        let mut html = format!("{margin}\n{margin}<table>");
        for (number, row) in self.rows.iter().enumerate() {
            edits.replace(from..lines[row.start].start, html);
            lines[row.clone()].iter().try_for_each(|line| self.check(line, margin))?;
            let tag = if number == 0 && self.has_head { "th" } else { "td" };
            let cells = self.columns.iter().zip(&self.aligns).map(|(column, align)| {
                let texts = Vec::from_iter(lines[row.clone()].iter().map(|line| cut(line, column)));
                format!("<{tag} align=\"{align}\">{}</{tag}>", self.cell(&texts, margin))
            });
            from = lines[row.end - 1].end();
            edits.replace(lines[row.start].start..from, format!("<tr>{}</tr>", String::from_iter(cells)));
            html = String::new();
        }
        edits.replace(from..lines[self.lines.end - 1].end(), format!("</table>\n{margin}"));
        Ok(())
    }

    /// Refuses a line that the columns would cut in the wrong places.
    fn check(&self, line: &TypedLine<'_>, margin: &str) -> Result<(), Fault> {
        let splits_word = |at: usize| cut(line, &(at - 1..at + 1)).split_whitespace().any(|it| it.chars().count() > 1);
        let is_cut_well = |column: &Range<usize>| match self.is_boxed {
            true => [column.start - 1, column.end].iter().all(|&at| cut(line, &(at..at + 1)) == "|"),
            false => column.start == margin.len() || !splits_word(column.start),
        };
        let outside = if self.is_boxed { self.columns[self.columns.len() - 1].end + 1..usize::MAX } else { 0..0 };
        if line.margin.len() >= margin.len() && self.columns.iter().all(is_cut_well) && cut(line, &outside).is_empty() {
            return Ok(());
        }
        let hint = "line its cells up with the table's dashes, and split any that are merged";
        fault(line.body_start(), "this row does not keep to its table's columns", hint)
    }

    fn cell(&self, texts: &[String], margin: &str) -> String {
        if !self.is_boxed {
            let line = |text: &String| {
                text.trim().strip_suffix('\\').map_or(format!("{} ", text.trim()), |text| format!("{text}<br>"))
            };
            return texts.iter().map(line).collect();
        }
        let indent = |text: &&String| text.len() - text.trim_start_matches(' ').len();
        let common = texts.iter().filter(|text| !text.trim().is_empty()).map(|text| indent(&text)).min().unwrap_or(0);
        let lines = texts.iter().map(|text| format!("{margin}{}\n", text[common.min(indent(&text))..].trim_end()));
        format!("\n{margin}\n{}{margin}\n{margin}", String::from_iter(lines))
    }
}
