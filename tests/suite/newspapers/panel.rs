//! Reads a day's panel of one column as a reader would: from where the words stand in its PDF.

use serde_json::Value;

use crate::print::reading::{Pdf, Word};
use crate::support::Folder;

pub const TITLES: [&str; 4] = ["Alpha", "Beta", "Gamma", "Delta"];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Panel {
    pub features: Vec<Feature>,
    /// The solutions that are not the latest of a section with a puzzle here, each with its section's title.
    pub named: Vec<(String, (u32, String))>,
}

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
    let mut digits: Vec<&Word> = words.filter(|word| is_number(word)).collect();
    let middle = |word: &Word| (word.area[1] + word.area[3]) / 2.0;
    digits.sort_by(|a, b| middle(a).total_cmp(&middle(b)));
    let rows = digits.chunk_by_mut(|a, b| middle(b) - middle(a) < 3.0).flat_map(|row| {
        row.sort_by(|a, b| a.area[0].total_cmp(&b.area[0]));
        row.iter().map(|word| word.text.as_str())
    });
    rows.collect()
}

fn is_number(word: &Word) -> bool {
    word.text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The words of a panel, from the top.
struct Sheet(Vec<Word>);

impl Sheet {
    /// The words to the right of this one, on its line.
    fn after(&self, word: &Word) -> Vec<&Word> {
        let is_beside = |it: &&Word| (it.area[1] - word.area[1]).abs() < 1.0 && it.area[0] > word.area[0];
        let mut beside = Vec::from_iter(self.0.iter().filter(is_beside));
        beside.sort_by(|a, b| a.area[0].total_cmp(&b.area[0]));
        beside
    }

    fn under(&self, word: &Word) -> impl Iterator<Item = &Word> {
        let bottom = word.area[3];
        self.0.iter().filter(move |it| it.area[1] + it.area[3] > 2.0 * bottom)
    }

    /// The number in a puzzle's heading, if this word starts one.
    fn heading(&self, word: &Word) -> Option<u32> {
        let [mark, number, ..] = self.after(word)[..] else { return None };
        number.text.parse().ok().filter(|_| TITLES.contains(&&*word.text) && mark.text == "No.")
    }

    fn feature(&self, title: &Word, number: u32) -> Feature {
        let rules = self.under(title).find(|word| !is_number(word)).unwrap();
        let givens = grid(self.under(title).filter(|word| word.area[1] < rules.area[1] - 5.0));
        Feature { title: title.text.clone(), number, givens, solution: None }
    }

    /// The number that a label names, or 0 for none, and the digits under it.
    fn solution(&self, label: &Word) -> (u32, String) {
        let is_start = |word: &&Word| is_label(word) || is_name(word);
        let right = self.after(label).into_iter().find(is_start).map_or(f32::INFINITY, |next| next.area[0]);
        let bottom = self.under(label).find(is_start).map_or(f32::INFINITY, |next| next.area[1]);
        let is_within = |word: &&Word| (label.area[0]..right).contains(&word.area[0]) && word.area[1] < bottom;
        // The rules may stand beside it, with digits of another size.
        let size = |word: &Word| word.area[3] - word.area[1];
        let near = Vec::from_iter(self.under(label).filter(is_within).filter(|word| is_number(word)));
        let corner = near.iter().min_by(|a, b| (a.area[0] + a.area[1]).total_cmp(&(b.area[0] + b.area[1]))).unwrap();
        let number = if label.text == "Previous" { 0 } else { self.after(label)[2].text.parse().unwrap() };
        (number, grid(near.iter().copied().filter(|word| (size(word) - size(corner)).abs() < 0.05)))
    }

    /// The section that is named right above a label.
    fn name(&self, label: &Word) -> Option<&Word> {
        let is_above =
            |word: &Word| (word.area[0] - label.area[0]).abs() < 1.0 && (word.area[3] - label.area[1]).abs() < 6.0;
        self.0.iter().find(|word| is_name(word) && is_above(word))
    }
}

fn is_name(word: &Word) -> bool {
    TITLES.contains(&&*word.text) || word.text == "Sudoku"
}

fn is_label(word: &Word) -> bool {
    ["Solution", "Previous"].contains(&&*word.text)
}

impl Panel {
    /// A date's panel in the build folder `out`.
    pub fn read(folder: &Folder, out: &str, date: &str) -> Self {
        let mut words = Pdf::open(folder.path(&format!("{out}/assets/{date}-panel.pdf"))).words(1);
        words.sort_by(|a, b| a.area[1].total_cmp(&b.area[1]));
        let (sheet, mut panel) = (Sheet(words), Self::default());
        for word in &sheet.0 {
            if let Some(number) = sheet.heading(word) {
                panel.features.push(sheet.feature(word, number));
            } else if is_label(word) {
                match sheet.name(word) {
                    Some(name) => panel.named.push((name.text.clone(), sheet.solution(word))),
                    None => {
                        let own = &mut panel.features.last_mut().unwrap().solution;
                        assert_eq!(own.replace(sheet.solution(word)), None);
                    }
                }
            }
        }
        // Where the solutions stand together, the first under a section's name is that section's latest.
        for feature in panel.features.iter_mut().filter(|feature| feature.solution.is_none()) {
            let own = panel.named.iter().position(|(name, _)| *name == feature.title);
            feature.solution = own.map(|at| panel.named.remove(at).1);
        }
        panel
    }

    /// Every solution, with the title of its section.
    pub fn solutions(&self) -> Vec<(String, (u32, String))> {
        let own = self.features.iter().filter_map(|it| Some((it.title.clone(), it.solution.clone()?)));
        own.chain(self.named.clone()).collect()
    }
}

/// The features of a date's panel in the build folder `out`, from the top. It must have no other solutions.
#[track_caller]
pub fn read_in(folder: &Folder, out: &str, date: &str) -> Vec<Feature> {
    let Panel { features, named } = Panel::read(folder, out, date);
    assert_eq!(named, [], "{date}");
    features
}

/// For each feature of a date's panel, its number and the solution that it prints.
#[track_caller]
pub fn read(folder: &Folder, date: &str) -> Vec<(u32, Option<(u32, String)>)> {
    read_in(folder, "output/book", date).into_iter().map(|feature| (feature.number, feature.solution)).collect()
}

/// The solutions that a date's panel prints under their sections' names.
pub fn named(folder: &Folder, date: &str) -> Vec<(String, (u32, String))> {
    Panel::read(folder, "output/book", date).named
}

/// This record's solution as `named` gives it, where its section's title is its id.
pub fn named_solution(record: &Value) -> (String, (u32, String)) {
    (record["section"].as_str().unwrap().into(), solution_of(record).unwrap())
}
