//! In a file with a puzzle a line, finds a row whose puzzle is too damaged to look like one.

use jiff::civil::Date;

use super::piece::Flaw;
use super::split::{is_gap, offset, sheet_fields};
use super::values::is_blank;

/// More titles than this are not kept for the comparison.
const MOST_KEPT: usize = 100_000;

#[derive(Default)]
pub struct Column<'a> {
    /// What stands before the puzzle, on the first line that holds a whole one.
    lead: Option<&'a str>,
    /// The titles that have figures. One that stands right under a puzzle also has the number of puzzles so far.
    titles: Vec<(&'a str, Option<usize>)>,
}

impl<'a> Column<'a> {
    /// `puzzle` is a slice of `line`.
    pub fn row(&mut self, line: &'a str, puzzle: &str) {
        self.lead.get_or_insert(&line[..offset(line, puzzle)]);
    }

    pub fn title(&mut self, line: &'a str, puzzles_before: Option<usize>) {
        if self.titles.len() < MOST_KEPT && line.contains(|c: char| c.is_ascii_digit() || c == '#' || c == '.') {
            self.titles.push((line, puzzles_before));
        }
    }

    /// Finds a supposed title that is really a damaged row: it starts as the rows do, and has figures where they have
    /// their puzzle. If the rows hold nothing but puzzles, it counts only when it is the only such title, since several
    /// of them would be the puzzles' numbers.
    pub fn broken_row(&self, puzzles: usize) -> Option<Flaw<'a>> {
        let before = self.lead?;
        let separator = ['\t', ';', ','].into_iter().find(|&separator| before.contains(separator));
        let in_column = |&(title, puzzles_before): &(&'a str, Option<usize>)| {
            let field = match separator {
                Some(separator) => sheet_fields(title, separator).nth(sheet_fields(before, separator).count() - 1)?,
                None => title.strip_prefix(before)?,
            };
            let is_wedged = puzzles_before.is_some_and(|before| before < puzzles);
            // A numbered row with an empty field in that column has lost its puzzle.
            let is_numbered = [title, before].iter().all(|line| line.starts_with(|c: char| c.is_ascii_digit()));
            let field = field.trim_matches(is_gap);
            match separator.is_some() && is_wedged && is_numbered && is_blank(field) {
                true => Some((title, true)),
                false => Some((field, is_wedged)).filter(|_| is_remains(field)),
            }
        };
        let fields = Vec::from_iter(self.titles.iter().filter_map(in_column));
        let is_out_of_place = |&&(field, is_wedged): &&(&str, bool)| match before {
            // Above or below the puzzles, a short number is a count or a year.
            "" => fields.len() == 1 && puzzles > 1 && (is_wedged || field.len() >= 7 || field.starts_with("00")),
            _ => field.len() >= 5 || separator.is_some_and(|it| field.contains(it)) || field.starts_with('#'),
        };
        let &(field, _) = fields.iter().find(is_out_of_place)?;
        let hint = "a spreadsheet drops a number's leading zeros; if this is a title, put # before it";
        Some(Flaw::new(field, "this stands where the other lines have their puzzle, but is none").hint(hint))
    }
}

/// Whether a field is mostly figures, or the `####` of a column that is too narrow.
fn is_remains(field: &str) -> bool {
    let is_figure = |c: char| c.is_ascii_digit() || c == '.';
    // A large grid has letters for digits. A title such as `10 easy` has letters too, so a field with a space needs
    // more figures.
    let tenths = if field.contains(' ') { 9 } else { 5 };
    let is_figures = field.matches(is_figure).count() * 10 >= field.len() * tenths && !is_date(field);
    let has_other_marks = field.contains(|c: char| c.is_ascii_punctuation() && !".:_,+".contains(c));
    field.starts_with(is_figure) && is_figures && !has_other_marks || field.starts_with('#') && field.ends_with('#')
}

/// As in `2027-01-04`, `20270104` and `4.1.2027`.
fn is_date(field: &str) -> bool {
    let parts = || field.split(['.', '/', '-']);
    let is_parted = parts().count() == 3 && parts().all(|part| (1..=4).contains(&part.len()));
    is_parted || field.starts_with("20") && field.parse::<Date>().is_ok()
}
