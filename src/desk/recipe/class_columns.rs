//! Which columns of a class list hold the names and the levels.

use crate::common::{Problem, fold};

// The headings are spelt as `fold` gives them. Where a list has both `GIVEN` and `NAME`, as German and French ones
// do, the second holds the family name.
const GIVEN: &str = "firstname forename givenname vorname prénom prenom";
const NAME: &str = "name names fullname pupil pupilname student studentname nom nombre";
const FAMILY: &str = "lastname surname familyname nachname apellido apellidos";
const LEVEL: &str = "level levels difficulty stufe niveau nivel";

pub struct Columns {
    /// The parts of the name, in the order in which they are printed. There is at least one.
    pub name: Vec<usize>,
    pub level: Option<usize>,
}

fn is_among(headings: &str, cell: &str) -> bool {
    let cell = fold(cell);
    !cell.is_empty() && headings.split(' ').any(|heading| heading == cell)
}

impl Columns {
    /// `own` is the book's word for a name.
    pub fn is_head(cells: &[String], own: &str) -> bool {
        cells.iter().any(|cell| [GIVEN, NAME, FAMILY, &fold(own)].iter().any(|headings| is_among(headings, cell)))
    }

    /// The columns under these headings. An error comes with the column at fault.
    pub fn find(head: &[String], own: &str) -> Result<Self, (usize, Problem)> {
        let one = |headings: &str| {
            let found = Vec::from_iter((0..head.len()).filter(|&at| is_among(headings, &head[at])));
            if let [first, second, ..] = found[..] {
                let problem = Problem::new(format!("this column and `{}` are headed alike", head[first]));
                return Err((second, problem.hint("give the one that is not meant another heading")));
            }
            Ok(found.first().copied())
        };
        let mut name =
            Vec::from_iter([one(GIVEN)?, one(&format!("{NAME} {}", fold(own)))?, one(FAMILY)?].into_iter().flatten());
        name.dedup();
        let level = one(LEVEL)?;
        let may_be_level = |cell: &String| cell.split(|c: char| !c.is_alphabetic()).any(|word| is_among(LEVEL, word));
        match head.iter().position(may_be_level).filter(|_| level.is_none()) {
            Some(at) => {
                let hint = "head it `level` if it does, and otherwise without that word";
                Err((at, Problem::new("this column may hold the pupils' levels").hint(hint)))
            }
            None => Ok(Self { name, level }),
        }
    }

    /// A row's name, joined from its columns. A part is left out if another column, such as a full name, contains it.
    pub fn name_in<'a>(&self, cell: impl Fn(usize) -> &'a str) -> String {
        let parts = Vec::from_iter(self.name.iter().map(|&at| cell(at)));
        let padded = |part: &str| format!(" {} ", part.replace(',', " "));
        let is_repeated =
            |part: &str| parts.iter().any(|other| *other != part && padded(other).contains(&padded(part)));
        Vec::from_iter(parts.iter().copied().filter(|part| !is_repeated(part))).join(" ")
    }
}
