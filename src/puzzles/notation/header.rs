//! The header of a spreadsheet with a puzzle in each row, which says what the row's other fields mean.

use super::naming::Naming;
use super::split::{is_gap, sheet_fields};
use crate::common::fold;

/// No puzzle is written in fewer characters.
const SHORTEST_PUZZLE: usize = 16;
/// The values by which a field says no to its column, as under `Diagonal`.
const DENIALS: [&str; 9] = ["", "0", "false", "falsch", "faux", "no", "nein", "non", "na"];

pub struct Header<'a> {
    separator: char,
    names: Vec<&'a str>,
}

impl<'a> Header<'a> {
    /// A title is a header if it has several fields, and the line under it is a row of as many.
    pub fn of(title: &'a str, under: &str) -> Option<Self> {
        let headers =
            [',', ';', '\t'].map(|separator| Self { separator, names: sheet_fields(title, separator).collect() });
        let has_several = |header: &Self| header.names.iter().filter(|name| !name.chars().all(is_gap)).count() > 1;
        headers.into_iter().find(|header| has_several(header) && header.fields(under).is_some())
    }

    fn fields<'b>(&self, line: &'b str) -> Option<Vec<&'b str>> {
        let fields = Vec::from_iter(sheet_fields(line, self.separator));
        (fields.len() >= self.names.len() && fields.iter().any(|field| field.len() >= SHORTEST_PUZZLE))
            .then_some(fields)
    }

    /// What a row says of its puzzle's kind. `None` if the line is no row. A column's name, such as `Diagonal`, counts
    /// only for the rows whose field in it does not say no.
    pub fn naming(&self, line: &str) -> Option<Naming> {
        let names = self.names.iter().chain(std::iter::repeat(&""));
        let each = names.zip(self.fields(line)?).enumerate().map(|(at, (name, field))| match &*fold(name) {
            _ if at > 0 && DENIALS.contains(&&*fold(&field.replace('/', ""))) => Naming::default(),
            "kind" | "variant" => Naming::declared(field),
            _ => Naming::of(&format!("{name}: {field}")),
        });
        Some(each.fold(Naming::default(), Naming::then))
    }
}
