//! Explanations, hints and lessons.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;
use serde_json::Value;

use super::generation::preset;
use crate::naive::{digits, number};
use crate::presets::marks::PRESETS;
use crate::print::reading::Pdf;
use crate::support::{Folder, pipe};

pub fn explain(record: &Value, flags: &str) -> String {
    pipe(&format!("explain - {flags}"), &record.to_string()).ok().stdout
}

pub fn cells(text: &str) -> Vec<(usize, usize)> {
    let name = Regex::new(r"r(\d+)c(\d+)").unwrap();
    let cell = |found: regex_lite::Captures| [1, 2].map(|at| found[at].parse::<usize>().unwrap() - 1).into();
    name.captures_iter(text).map(cell).collect()
}

#[test]
fn the_steps_decide_every_open_cell_once_as_the_solution_has_it() {
    for record in PRESETS.iter().map(|preset| &preset.records[0]) {
        let (solution, mut decided, mut techniques) = (digits(&record["solution"]), BTreeMap::new(), BTreeSet::new());
        for step in crate::support::json_lines(&explain(record, "--format jsonl")) {
            for (field, is_placed) in [("placed", true), ("removed", false)] {
                for effect in step[field].as_array().unwrap() {
                    let cell = (number(&effect["cell"][0]), number(&effect["cell"][1]));
                    assert_eq!(solution[cell.0][cell.1] == number(&effect["value"]), is_placed, "{step}");
                    assert!(cells(step["text"].as_str().unwrap()).contains(&cell), "{step}");
                    assert_eq!(decided.insert(cell, is_placed), None);
                }
            }
            techniques.insert(step["technique"].to_string());
        }
        let givens = record["givens"].to_string().matches(['0', '1']).count();
        assert!(decided.len() + givens == solution.len().pow(2) && techniques.contains(&record["hardest"].to_string()));
    }
}

/// A Star Battle as a reader keeps it who follows a story: true for a star, and false for a cell that is crossed off.
#[derive(Clone)]
struct Reader {
    regions: Vec<Vec<usize>>,
    stars: usize,
    known: BTreeMap<(usize, usize), bool>,
}

impl Reader {
    fn all(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let size = self.regions.len();
        (0..size * size).map(move |at| (at / size, at % size))
    }

    fn count(&self, cells: &[(usize, usize)]) -> usize {
        cells.iter().filter(|cell| self.known.get(cell) == Some(&true)).count()
    }

    fn put_star(&mut self, star: (usize, usize)) {
        self.known.insert(star, true);
        let units: [&dyn Fn((usize, usize)) -> usize; 3] = [&|it| it.0, &|it| it.1, &|it| self.regions[it.0][it.1]];
        let units = units.map(|unit| Vec::from_iter(self.all().filter(|&cell| unit(cell) == unit(star))));
        let full = Vec::from_iter(units.into_iter().filter(|unit| self.count(unit) == self.stars).flatten());
        for cell in self.all().filter(|&cell| touch(cell, star)).chain(full) {
            self.known.entry(cell).or_insert(false);
        }
    }

    /// Checks a sentence that covers a unit with blocks, from its words and the reader's own marks.
    fn check_blocks(&self, unit: &str, lacking: usize, groups: &str) {
        let line = || unit.rsplit(' ').next().unwrap().parse::<usize>().unwrap() - 1;
        let is_in = |cell: &(usize, usize)| match cells(unit)[..] {
            [first] => self.regions[first.0][first.1] == self.regions[cell.0][cell.1],
            _ => line() == if unit.contains("olumn") { cell.1 } else { cell.0 },
        };
        let own = Vec::from_iter(self.all().filter(is_in));
        let groups = Vec::from_iter(groups.split("one i").map(cells).filter(|group| !group.is_empty()));
        assert_eq!([self.stars - self.count(&own), groups.len()], [lacking; 2], "{unit}");
        assert!(groups[..lacking - 1].iter().all(|block| block.iter().all(|&a| block.iter().all(|&b| touch(a, b)))));
        assert!(own.iter().all(|cell| self.known.contains_key(cell) || groups.concat().contains(cell)), "{unit}");
    }
}

fn touch(a: (usize, usize), b: (usize, usize)) -> bool {
    a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1
}

#[test]
fn a_reader_who_follows_a_story_can_check_its_blocks_and_ends_with_the_solution() {
    let blocks = Regex::new(r"^(?:Crux \(.*?\): )?((?:[Tt]he region at|[Rr]ow|[Cc]olumn) \w+) still needs (\d) stars?, (?:with at most|which must be)(.*?)(?:, and that star.*)?$").unwrap();
    let puts = Regex::new(r"(?:puts a star in|puts stars in|so one is in|must be in) ([rc\d, and]+)$").unwrap();
    let strikes = Regex::new(r"(?:would touch|leaves none for|rules out) (.*)$|^So (\w+) is empty$").unwrap();
    let mut checked = 0;
    for record in ["8 hard", "10 medium", "10 hard", "10 expert", "14 hard"]
        .iter()
        .flat_map(|it| preset(&format!("star-battle {it}")))
    {
        let mut reader =
            Reader { regions: digits(&record["regions"]), stars: number(&record["stars"]), known: BTreeMap::new() };
        let (text, mut is_supposing) = (explain(record, ""), false);
        let paragraphs = text.lines().filter_map(|line| line.split_once(". ").filter(|it| it.0.parse::<u32>().is_ok()));
        for sentence in paragraphs.flat_map(|(_, sentences)| sentences.trim_end_matches('.').split(". ")) {
            is_supposing = sentence.contains("uppose that") || is_supposing && !sentence.ends_with("is empty");
            if is_supposing {
                continue;
            } else if let Some(found) = blocks.captures(sentence) {
                reader.check_blocks(&found[1], found[2].parse().unwrap(), &found[3]);
                checked += 1;
            }
            if let Some(found) = strikes.captures(sentence) {
                reader.known.extend(cells(&found[0]).into_iter().map(|cell| (cell, false)));
            } else if let Some(found) = puts.captures(sentence) {
                cells(&found[1]).into_iter().for_each(|star| reader.put_star(star));
            }
        }
        let solution = digits(&record["solution"]);
        assert!(reader.all().all(|cell| reader.known.get(&cell) == Some(&(solution[cell.0][cell.1] == 1))), "{text}");
        assert_eq!(text.matches("Crux").count(), 1, "{text}");
    }
    assert!(checked > 300, "{checked}");
}

/// Explains each record in one of the languages, and finds no key or blank in the text.
pub fn assert_has_every_word(records: &[Value]) {
    let key = Regex::new(r"[{}]|(step|place|name|legend|hint)-[a-z]").unwrap();
    for (record, language) in records.iter().zip(["en", "de", "fr", "es"].into_iter().cycle()) {
        for format in ["text", "jsonl"] {
            let text = explain(record, &format!("--language {language} --format {format}"));
            let mut lines = text.lines().map(|line| line.trim_matches(['{', '}']).rsplit("\"text\":").next().unwrap());
            assert_eq!(lines.find(|line| key.is_match(line)), None);
        }
    }
}

#[test]
fn every_language_has_every_word_of_a_story() {
    for name in
        ["star-battle 7 expert", "star-battle 10 hard", "star-battle 10 expert", "binary 10 hard", "binary 8 expert"]
    {
        assert_has_every_word(preset(name));
    }
}

#[test]
fn a_lesson_has_the_rules_and_the_symbols_of_its_section() {
    let recipe = "seed = 1\nparts = ['lesson:crowding', 'lesson:last-symbol', 'puzzles', 'hints']\n\
                  [[section]]\nkind = 'star-battle'\nsize = 9\nstars = 1\ncounts.hard = 1\n\
                  [[section]]\nkind = 'binary'\nsymbols = 'AB'\ndistinct_lines = false\ncounts.medium = 1";
    let folder = Folder::with_recipe(recipe);
    folder.build("--strict");
    let text = Pdf::open(folder.path("output/book/book.pdf")).all_text();
    for pattern in [
        "region holds 1 star",
        r"needs one more [AB], and must have it in r",
        r"Crux: r\dc\d \(Crowding\)",
        r"\(The last of a symbol\)",
    ] {
        assert!(Regex::new(pattern).unwrap().is_match(&text), "{pattern}: {text}");
    }
    folder.edit("book.toml", "last-symbol", "twin-line");
    folder.run("check book.toml").exits(2).says(&["no puzzle of this book can need twin-line"]);
}
