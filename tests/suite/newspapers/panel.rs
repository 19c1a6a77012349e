//! Reads a day's panel of 6×6 Sudokus as a reader would: from where the words stand in its PDF.

use serde_json::Value;

use crate::print::reading::{Pdf, Word};
use crate::support::Folder;

pub const TITLES: [&str; 4] = ["Alpha", "Beta", "Gamma", "Delta"];

/// One section's part of a panel.
#[derive(Debug, Clone, PartialEq)]
pub struct Feature {
    pub title: String,
    pub number: u32,
    /// The puzzle's printed digits, in reading order.
    pub givens: String,
    /// The number that the solution's label names, and its digits.
    pub solution: Option<(u32, String)>,
}

/// A record's `givens` or `solution`, without the blanks.
pub fn digits(record: &Value, field: &str) -> String {
    record[field].to_string().matches(|c| ('1'..='9').contains(&c)).collect()
}

/// What the panel after this record's should print.
pub fn solution_of(record: &Value) -> Option<(u32, String)> {
    Some((record["number"].as_u64().unwrap() as u32, digits(record, "solution")))
}

/// The digits among these words, in reading order.
pub fn grid<'a>(words: impl Iterator<Item = &'a Word>) -> String {
    let mut digits: Vec<&Word> = words.filter(|word| word.text.bytes().all(|byte| byte.is_ascii_digit())).collect();
    let middle = |word: &Word| (word.area[1] + word.area[3]) / 2.0;
    digits.sort_by(|a, b| middle(a).total_cmp(&middle(b)));
    let rows = digits.chunk_by_mut(|a, b| middle(b) - middle(a) < 3.0).flat_map(|row| {
        row.sort_by(|a, b| a.area[0].total_cmp(&b.area[0]));
        row.iter().map(|word| word.text.as_str())
    });
    rows.collect()
}

fn feature(title: &Word, words: &[&Word]) -> Feature {
    let find = |text: &str| words.iter().copied().find(|word| word.text == text);
    let number_after = |word: &Word| {
        let beside = words.iter().filter(|it| (it.area[1] - word.area[1]).abs() < 1.0 && it.area[0] > word.area[0]);
        beside.min_by(|a, b| a.area[0].total_cmp(&b.area[0])).unwrap().text.parse().unwrap()
    };
    let rules = find("Put").unwrap();
    let under = |top: f32| words.iter().copied().filter(move |word| word.area[1] + word.area[3] > 2.0 * top);
    let solution = find("Solution").map(|label| {
        (number_after(find("No.").unwrap()), grid(under(label.area[3]).filter(|word| word.area[0] >= label.area[0])))
    });
    let givens = grid(under(title.area[3]).filter(|word| word.area[1] < rules.area[1] - 5.0));
    assert!(find("Previous").is_none() && solution.as_ref().is_none_or(|(_, digits)| digits.len() == 36), "{words:?}");
    Feature { title: title.text.clone(), number: number_after(title), givens, solution }
}

/// The features of a date's panel in the build folder `out`, from the top.
pub fn read_in(folder: &Folder, out: &str, date: &str) -> Vec<Feature> {
    let words = Pdf::open(folder.path(&format!("{out}/assets/{date}-panel.pdf"))).words(1);
    let mut titles: Vec<&Word> = words.iter().filter(|word| TITLES.contains(&&*word.text)).collect();
    titles.sort_by(|a, b| a.area[1].total_cmp(&b.area[1]));
    let features = titles.iter().enumerate().map(|(at, title)| {
        let span = title.area[1] - 1.0..titles.get(at + 1).map_or(f32::INFINITY, |next| next.area[1] - 1.0);
        feature(title, &Vec::from_iter(words.iter().filter(|word| span.contains(&word.area[1]))))
    });
    features.collect()
}

/// For each feature of a date's panel, its number and the solution that it prints.
pub fn read(folder: &Folder, date: &str) -> Vec<(u32, Option<(u32, String)>)> {
    read_in(folder, "output/book", date).into_iter().map(|feature| (feature.number, feature.solution)).collect()
}
