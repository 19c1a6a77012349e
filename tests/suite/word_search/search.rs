//! Looks for words in a record's grid, in the plainest way.

use std::collections::BTreeSet;

use serde_json::Value;

pub type Cell = [i64; 2];
pub type Cells = BTreeSet<Cell>;

pub fn grid(record: &Value) -> Vec<Vec<char>> {
    serde_json::from_value(record["grid"].clone()).unwrap()
}

pub fn ends(word: &Value) -> [Cell; 2] {
    ["start", "end"].map(|field| serde_json::from_value(word[field].clone()).unwrap())
}

pub fn direction(word: &Value) -> Cell {
    let [start, end] = ends(word);
    [0, 1].map(|at| (end[at] - start[at]).signum())
}

/// The cells of each word, as the record gives them.
pub fn places(record: &Value) -> Vec<Vec<Cell>> {
    let place = |word: &Value| {
        let ([[row, col], end], [down, across]) = (ends(word), direction(word));
        let length = word["letters"].as_str().unwrap().chars().count() as i64;
        let cells = Vec::from_iter((0..length).map(|step| [row + step * down, col + step * across]));
        assert_eq!(cells.last(), Some(&end), "{word}");
        cells
    };
    record["words"].as_array().unwrap().iter().map(place).collect()
}

/// Every line of the grid from edge to edge, in all eight directions, with its cells.
pub struct Lines(Vec<(String, Vec<Cell>)>);

impl Lines {
    pub fn of(record: &Value) -> Self {
        let (grid, mut lines) = (grid(record), Vec::new());
        let letter = |[row, col]: Cell| grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied();
        for [down, across] in [[0, 1], [1, 0], [1, 1], [1, -1], [0, -1], [-1, 0], [-1, -1], [-1, 1]] {
            let cells = (0..grid.len() as i64).flat_map(|row| (0..grid[0].len() as i64).map(move |col| [row, col]));
            for [row, col] in cells.filter(|[row, col]| letter([row - down, col - across]).is_none()) {
                let path = (0..).map(|step| [row + step * down, col + step * across]);
                lines.push(path.map_while(|cell| Some((letter(cell)?, cell))).unzip());
            }
        }
        Self(lines)
    }

    /// All the lines, for a quick look at whether a word is in any.
    pub fn text(&self) -> String {
        self.0.iter().map(|(text, _)| format!("{text} ")).collect()
    }

    pub fn sightings(&self, word: &str) -> BTreeSet<Cells> {
        let mut found = BTreeSet::new();
        for (text, cells) in self.0.iter().filter(|(text, _)| text.contains(word)) {
            let starts = text.char_indices().enumerate().filter(|(_, (byte, _))| text[*byte..].starts_with(word));
            found.extend(starts.map(|(at, _)| Cells::from_iter(cells[at..at + word.chars().count()].iter().copied())));
        }
        found
    }
}

/// Asserts that each word is where the record says, and nowhere else but inside a longer word.
#[track_caller]
pub fn assert_sound(record: &Value) {
    let (grid, lines, places) = (grid(record), Lines::of(record), places(record));
    let sets = Vec::from_iter(places.iter().map(|place| Cells::from_iter(place.iter().copied())));
    for ((word, place), own) in super::words(record, "letters").iter().zip(&places).zip(&sets) {
        assert_eq!(*word, String::from_iter(place.iter().map(|&[row, col]| grid[row as usize][col as usize])));
        let is_inside = |seen: &Cells| sets.iter().any(|set| set.len() > seen.len() && set.is_superset(seen));
        let loose = Vec::from_iter(lines.sightings(word).into_iter().filter(|seen| !is_inside(seen)));
        assert_eq!(loose, std::slice::from_ref(own), "{word} in {record}");
    }
}

/// Those of some words that can be read in the grid, apart from within a listed word.
pub fn strays<'a>(record: &Value, unwanted: &'a [String]) -> Vec<&'a String> {
    let (lines, places) = (Lines::of(record), places(record));
    let is_loose = |seen: &Cells| !places.iter().any(|place| seen.iter().all(|cell| place.contains(cell)));
    let text = lines.text();
    unwanted.iter().filter(|word| text.contains(*word) && lines.sightings(word).iter().any(is_loose)).collect()
}
