//! Puzzles and solutions, with the words that go with them.

use std::collections::BTreeMap;

use super::code::Code;
use crate::common::sketch::Sketcher;

/// One of a book's puzzles.
#[derive(Debug, Clone)]
pub struct Exhibit {
    /// Its place among all the document's puzzles, which are counted from 0 with no gaps.
    pub index: usize,
    pub sketch: Sketcher,
    pub caption: Caption,
    /// Its rules in a line or two, for the head of a worksheet.
    pub brief: String,
    pub legend: Legend,
    /// `None` unless the book prints its puzzles' addresses.
    pub code: Option<Code>,
    /// The name on its worksheet, which is empty if the pupil is to write it.
    pub pupil: String,
    /// Which section it is in, and how many puzzles that section asks for on a page.
    pub section: usize,
    pub per_page: Option<usize>,
}

/// The line above a puzzle.
#[derive(Debug, Clone, Default)]
pub struct Caption {
    pub number: String,
    /// What may stand between the number and the grade, from the fullest wording to the least that the reader needs.
    pub details: Vec<String>,
    /// `None` where levels are hidden.
    pub grade: Option<Grade>,
}

/// The line under a puzzle that says what to fill it with. It may be empty.
#[derive(Debug, Clone, Default)]
pub struct Legend {
    pub full: String,
    /// A shorter wording, if the reader cannot do without one.
    pub least: Option<String>,
}

/// The solution to one of a book's puzzles.
#[derive(Debug, Clone)]
pub struct Answer {
    /// The `index` of its puzzle.
    pub index: usize,
    pub sketch: Sketcher,
    pub number: String,
    /// It stands after the number. If there is no room, it is left out, unless the number alone would be ambiguous.
    pub name: String,
    pub needs_name: bool,
}

/// What leads to one of a book's puzzles.
#[derive(Debug, Clone)]
pub struct Reference {
    /// The `index` of the puzzle.
    pub index: usize,
    pub number: String,
}

/// How hard a puzzle is.
#[derive(Debug, Clone)]
pub struct Grade {
    /// How many dots are filled. A puzzle that is beyond the scale has more than `DOTS`.
    pub dots: u8,
    pub word: String,
    /// The language's word, which stands for puzzles whose own words differ.
    pub usual_word: String,
}

impl Grade {
    pub const DOTS: u8 = 5;

    /// One grade for each number of dots, from the easiest.
    pub fn merged(grades: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut merged = BTreeMap::<u8, Self>::new();
        for grade in grades {
            let word = merged.get(&grade.dots).map_or(&grade.word, |known| &known.word);
            let word = if *word == grade.word { grade.word } else { grade.usual_word.clone() };
            merged.insert(grade.dots, Self { word, ..grade });
        }
        merged.into_values().collect()
    }

    /// The words of the easiest and the hardest as `join` puts them together, or the one word if they are the same.
    pub fn range(grades: impl IntoIterator<Item = Self>, join: impl Fn(&str, &str) -> String) -> String {
        let grades = Self::merged(grades);
        let [first, last] = [grades.first(), grades.last()].map(|grade| grade.map_or("", |grade| &grade.word));
        if first == last { first.to_owned() } else { join(first, last) }
    }
}
