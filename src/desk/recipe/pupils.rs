//! Reads a class list: a spreadsheet's CSV with a column `name`, and optionally one `level`.

use super::class_columns::Columns;
use super::keys::MAX_COPIES;
use crate::common::settings::Text;
use crate::common::source::sheet::{self, Row, SEPARATORS};
use crate::common::{Diagnostic, Error, MEGABYTE, Problem, Result, Source, Word, fold, read_file};
use crate::print::design::Design;
use crate::puzzles::Band;

const MAX_NAME_CHARACTERS: usize = 80;
const HEAD_HINT: &str = "put the headings `name` and `level` in a row above the pupils";

#[derive(Debug, Clone)]
pub struct Pupil {
    pub name: String,
    /// It replaces the sections' bands.
    pub level: Option<Band>,
}

/// Reads the class list that `name` names. This also gives the sheets a line for the pupil's name, and hides their
/// difficulty if any pupil has a level.
pub fn read(name: &Text, design: &mut Design) -> Result<Vec<Pupil>> {
    let path = name.path()?;
    let bytes = read_file(&path, MEGABYTE)
        .map_err(|cause| name.place.error(cause.into_problem()).hint("paths start at the recipe's folder"))?;
    let (pupils, note) = ClassList { source: &Source::decode(path.display().to_string(), &bytes)?, design }.pupils()?;
    design.warnings.extend(note.map(|note| note.at(name.place.position())));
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

    /// The pupils, and a note if other columns stand where the levels might have been.
    fn pupils(&self) -> Result<(Vec<Pupil>, Option<Diagnostic>)> {
        let (text, own) = (&*self.source.text, self.design.words.get("name"));
        let is_head = |row: &Row| Columns::is_head(&row.cells, own);
        // The separator is the one that cuts the row of headings into the most cells. With a lone column they all tie,
        // and the last wins. No text has that one, so the names may then hold commas without quotes.
        let width = |&separator: &u8| sheet::rows(text, separator).find(is_head).map_or(0, |head| head.cells.len());
        let separator = SEPARATORS.into_iter().chain([b'\x1f']).max_by_key(width).unwrap_or(b',');
        let mut rows = sheet::rows(text, separator);
        let Some(head) = rows.find(is_head) else {
            return Err(self.source.error(0..0, "this list has no column `name`").hint(HEAD_HINT));
        };
        let columns =
            Columns::find(&head.cells, own).map_err(|(at, problem)| self.error(&head, &head.cells[at], problem))?;
        // A list that was printed or pasted together may repeat its headings.
        let rows = Vec::from_iter(rows.filter(|row| row.cells != head.cells).take(MAX_COPIES + 1));
        if let Some(extra) = rows.get(MAX_COPIES) {
            return Err(self.error(extra, "", format!("a class has at most {MAX_COPIES} pupils")));
        } else if rows.is_empty() {
            return Err(self.error(&head, "", "no pupil stands under these headings").hint(HEAD_HINT));
        }
        let pupils = rows.iter().map(|row| self.pupil(row, &head, &columns)).collect::<Result<Vec<_>>>()?;
        if let Some(at) = odd_one(&pupils) {
            let error = self.error(&rows[at], "", "this row looks like a heading or a footer, and not like a pupil");
            return Err(error.hint("remove it, or write the name without digits or a colon"));
        }
        let unread = (0..head.cells.len()).filter(|at| !columns.name.contains(at) && !head.cells[*at].is_empty());
        let note = unread.map(|at| &head.cells[at]).next_back().filter(|_| columns.level.is_none()).map(|heading| {
            Diagnostic::note("the class list has no column `level`, so every pupil gets the sections' own bands")
                .hint(format!("if `{heading}` holds the levels, head it `level`"))
        });
        Ok((pupils, note))
    }

    fn pupil(&self, row: &Row, head: &Row, columns: &Columns) -> Result<Pupil> {
        let cell = |at: usize| row.cells.get(at).map_or("", String::as_str);
        let (is_separator, typed) = (|c: char| SEPARATORS.map(char::from).contains(&c), columns.name_in(cell));
        // A quotation mark that is never closed takes all the later pupils into its cell.
        let is_open = || self.source.text[row.start..].matches('"').count() % 2 == 1;
        if typed.contains('\n') || (row.cells.iter().any(|cell| cell.contains('\n')) && is_open()) {
            let hint = "close its quotation mark, or put it on one line";
            return Err(self.error(row, "", "a cell of this row runs over several lines").hint(hint));
        }
        if let Some(extra) = row.cells.iter().skip(head.cells.len()).find(|cell| !cell.is_empty()) {
            let hint = "give its column a heading, or put quotes round a name that has a comma";
            return Err(self.error(row, extra, "this cell stands under no heading").hint(hint));
        }
        // Without its heading, a level would be ignored, or printed as part of the name.
        let others = (0..row.cells.len()).filter(|at| !columns.name.contains(at)).map(cell);
        let mut strays = others.chain(typed.split(is_separator).skip(1).map(str::trim));
        if let Some(stray) = strays.find(|text| columns.level.is_none() && self.level(text).is_ok()) {
            let error = self.error(row, stray, "this looks like a level, but no column is headed `level`");
            return Err(error.hint(HEAD_HINT));
        }
        let name = Vec::from_iter(typed.trim_end_matches(is_separator).split_whitespace()).join(" ");
        let fault = match name.chars().count() {
            _ if !name.contains(char::is_alphanumeric) => {
                Some(Problem::new("this row has no name").hint("fill it in, or remove the row"))
            }
            ..=MAX_NAME_CHARACTERS => self.design.fault_in(&name),
            _ => Some(format!("a name has at most {MAX_NAME_CHARACTERS} characters").into()),
        };
        if let Some(problem) = fault {
            return Err(self.error(row, &typed, problem));
        }
        let own_words = r#"to use your own words, give them under [words], as in `easy = "Core"`"#;
        let read = |text| self.level(text).map_err(|problem| self.error(row, text, problem).hint(own_words));
        Ok(Pupil { name, level: columns.level.map(cell).filter(|text| !text.is_empty()).map(read).transpose()? })
    }
}

/// Finds a row that is probably no pupil, such as "Class 5C": the first name with a digit or a colon, if most names
/// have neither. A number that only tells namesakes apart does not count.
fn odd_one(pupils: &[Pupil]) -> Option<usize> {
    let stems = Vec::from_iter(pupils.iter().map(|it| it.name.trim_end_matches(|c: char| !c.is_alphabetic())));
    let is_odd = |at: &usize| {
        pupils[*at].name.contains(|c: char| c.is_numeric() || c == ':')
            && stems.iter().filter(|it| **it == stems[*at]).count() == 1
    };
    let odd = Vec::from_iter((0..pupils.len()).filter(is_odd));
    odd.first().copied().filter(|_| 3 * odd.len() <= pupils.len())
}
