//! Reads a class list: a spreadsheet's CSV with a column `name`, and optionally one `level`.

use super::keys::MAX_COPIES;
use crate::common::settings::Text;
use crate::common::source::sheet::{self, Row, SEPARATORS};
use crate::common::{Error, MEGABYTE, Problem, Result, Source, Word, fold, read_file};
use crate::print::design::Design;
use crate::puzzles::Band;

const MAX_NAME_CHARACTERS: usize = 80;
/// Besides these, the book's own word for a name is taken.
const NAME_HEADINGS: [&str; 6] = ["name", "names", "fullname", "pupil", "student", "studentname"];
const LEVEL_HEADINGS: [&str; 6] = ["level", "levels", "difficulty", "stufe", "niveau", "nivel"];
const HEAD_HINT: &str = "put the headings `name` and `level` in a row above the pupils";

#[derive(Debug, Clone)]
pub struct Pupil {
    pub name: String,
    /// It replaces the sections' bands.
    pub level: Option<Band>,
}

/// This also gives the sheets a line for the name, and takes the difficulty off them if any pupil has a level.
pub fn read(name: &Text, design: &mut Design) -> Result<Vec<Pupil>> {
    let path = name.path()?;
    let bytes = read_file(&path, MEGABYTE)
        .map_err(|cause| name.place.error(cause.into_problem()).hint("paths start at the recipe's folder"))?;
    let pupils = ClassList { source: &Source::decode(path.display().to_string(), &bytes)?, design }.pupils()?;
    design.inputs.add_file("class list", &path, &bytes);
    design.template.layout.name_lines = true;
    design.template.layout.levels &= pupils.iter().all(|pupil| pupil.level.is_none());
    Ok(pupils)
}

struct ClassList<'a> {
    source: &'a Source,
    design: &'a Design,
}

impl ClassList<'_> {
    fn error(&self, row: &Row, cell: &str, problem: impl Into<Problem>) -> Error {
        let line = self.source.text[row.start..].lines().next().unwrap_or("");
        let start = row.start + line.rfind(cell).filter(|_| !cell.is_empty()).unwrap_or(0);
        self.source.error(start..start + cell.len(), problem)
    }

    /// A band by its own name, or by the book's word for it.
    fn level(&self, text: &str) -> std::result::Result<Band, Problem> {
        let mut printed = Band::spellings().filter(|(name, _)| fold(self.design.words.get(name)) == fold(text));
        Band::read(text).or_else(|unknown| printed.next().map(|(_, band)| band).ok_or(unknown))
    }

    /// The one column of a row that has one of these headings, if any has.
    fn column(&self, row: &Row, headings: &[&str]) -> Result<Option<usize>> {
        let mut found =
            (0..row.cells.len()).filter(|&at| headings.contains(&&*fold(row.cells[at].trim_end_matches(':'))));
        match [found.next(), found.next()] {
            [Some(first), Some(second)] => {
                let message = format!("this column and `{}` are headed alike", row.cells[first]);
                Err(self.error(row, &row.cells[second], message).hint("give the one that is not meant another heading"))
            }
            [first, _] => Ok(first),
        }
    }

    fn pupils(&self) -> Result<Vec<Pupil>> {
        let (text, own) = (&*self.source.text, fold(self.design.words.get("name")));
        let names = [&NAME_HEADINGS[..], &[&own]].concat();
        let is_head = |row: &Row| !matches!(self.column(row, &names), Ok(None));
        // The separator is the one that cuts the headings into the most. A lone column has none, and its names may
        // then hold commas without quotes.
        let width = |&separator: &u8| sheet::rows(text, separator).find(is_head).map_or(0, |head| head.cells.len());
        let separator = SEPARATORS.into_iter().chain([b'\x1f']).max_by_key(width).unwrap_or(b',');
        let mut rows = sheet::rows(text, separator);
        let Some(head) = rows.find(is_head) else {
            return Err(self.source.error(0..0, "this list has no column `name`").hint(HEAD_HINT));
        };
        let columns = (self.column(&head, &names)?.unwrap_or(0), self.column(&head, &LEVEL_HEADINGS)?);
        let mut pupils = Vec::new();
        // A list that was printed or pasted together may repeat its headings.
        for row in rows.filter(|row| row.cells != head.cells) {
            if pupils.len() == MAX_COPIES {
                return Err(self.error(&row, "", format!("a class has at most {MAX_COPIES} pupils")));
            }
            pupils.push(self.pupil(&row, &head, columns)?);
        }
        if pupils.is_empty() {
            return Err(self.error(&head, "", "no pupil stands under these headings").hint(HEAD_HINT));
        }
        Ok(pupils)
    }

    fn pupil(&self, row: &Row, head: &Row, (name_at, level_at): (usize, Option<usize>)) -> Result<Pupil> {
        let cell = |at: usize| row.cells.get(at).map_or("", String::as_str);
        let is_separator = |c: char| SEPARATORS.map(char::from).contains(&c);
        // A quotation mark that is never closed takes all the later pupils into its cell.
        let is_open = || self.source.text[row.start..].matches('"').count() % 2 == 1;
        if cell(name_at).contains('\n') || (row.cells.iter().any(|cell| cell.contains('\n')) && is_open()) {
            let hint = "close its quotation mark, or put it on one line";
            return Err(self.error(row, "", "a cell of this row runs over several lines").hint(hint));
        }
        if let Some(extra) = row.cells.iter().skip(head.cells.len()).find(|cell| !cell.is_empty()) {
            let hint = "give its column a heading, or put quotes round a name that has a comma";
            return Err(self.error(row, extra, "this cell stands under no heading").hint(hint));
        }
        // Without its heading, a level would be ignored, or printed as part of the name.
        let others = (0..row.cells.len()).filter(|&at| at != name_at).map(cell);
        let mut strays = others.chain(cell(name_at).split(is_separator).skip(1).map(str::trim));
        if let Some(stray) = strays.find(|text| level_at.is_none() && self.level(text).is_ok()) {
            return Err(self
                .error(row, stray, "this looks like a level, but no column is headed `level`")
                .hint(HEAD_HINT));
        }
        let name = Vec::from_iter(cell(name_at).trim_end_matches(is_separator).split_whitespace()).join(" ");
        let fault = match name.chars().count() {
            0 => Some(Problem::new("this row has no name").hint("fill it in, or remove the row")),
            1..=MAX_NAME_CHARACTERS => self.design.fault_in(&name),
            _ => Some(format!("a name has at most {MAX_NAME_CHARACTERS} characters").into()),
        };
        if let Some(problem) = fault {
            return Err(self.error(row, cell(name_at), problem));
        }
        let level = level_at.map(cell).filter(|text| !text.is_empty());
        let level = level.map(|text| self.level(text).map_err(|problem| self.error(row, text, problem))).transpose()?;
        Ok(Pupil { name, level })
    }
}
