//! Writes a record.

use jiff::civil::Date;
use serde_json::Value;

use crate::puzzles::{Fields, Fingerprint, Grid, Proved, Puzzle, Rating};

/// A record to write. A field that is `None` is left out, apart from `solution`.
#[derive(Debug, Clone, Copy)]
pub struct Record<'a> {
    pub puzzle: &'a Puzzle,
    pub id: Option<&'a Value>,
    pub number: Option<u32>,
    pub copy: Option<u32>,
    pub date: Option<Date>,
    pub section: Option<&'a str>,
    pub solution: Option<&'a Grid>,
    pub second_solution: Option<&'a Grid>,
    /// `Some(None)` where the search gave up.
    pub solutions: Option<Option<u8>>,
    pub rating: Option<&'a Rating>,
    pub fingerprint: Option<Fingerprint>,
    pub page: Option<usize>,
    pub answer_page: Option<usize>,
}

impl<'a> Record<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            id: None,
            number: None,
            copy: None,
            date: None,
            section: None,
            solution: None,
            second_solution: None,
            solutions: None,
            rating: None,
            fingerprint: None,
            page: None,
            answer_page: None,
        }
    }

    /// The record as JSON, with its line end.
    pub fn line(&self) -> String {
        let (mut fields, puzzle, about) = (Fields::new(), self.puzzle, self.puzzle.kind().about());
        fields.put_some("id", self.id);
        fields.put_some("number", self.number);
        fields.put_some("copy", self.copy);
        fields.put_some("date", self.date);
        fields.put_some("section", self.section);
        fields.put("kind", about.name);
        if about.sizes.are_square {
            fields.put("size", puzzle.rows());
        } else {
            fields.put("rows", puzzle.rows());
            fields.put("cols", puzzle.cols());
        }
        puzzle.clues.write(&mut fields);
        puzzle.clues.write_answer("solution", self.solution, &mut fields);
        fields.put_some("solutions", self.solutions);
        if let (Some(first), Some(second)) = (self.solution, self.second_solution) {
            puzzle.clues.write_answer("second_solution", Some(second), &mut fields);
            fields.put("differences", first.differences(second));
        }
        if let Some(rating) = self.rating {
            fields.put("difficulty", rating.band.name());
            fields.put_some("hardest", rating.hardest.map(|rung| rung.name));
            fields.put("score", rating.score);
        }
        fields.put_some("fingerprint", self.fingerprint);
        fields.put_some("page", self.page);
        fields.put_some("answer_page", self.answer_page);
        fields.finish() + "\n"
    }
}

impl Proved {
    pub fn record(&self) -> Record<'_> {
        let (solution, rating) = (Some(&self.solution), Some(&self.rating));
        Record { solution, rating, fingerprint: Some(self.fingerprint), ..Record::new(&self.puzzle) }
    }
}
