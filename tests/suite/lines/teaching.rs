//! Explanations, hints and lessons.

use std::collections::BTreeSet;

use regex_lite::Regex;
use serde_json::Value;

use super::generation::records;
use super::{KINDS, Lines, Point, WAYS, edge, point, sides, solution, track};
use crate::marks::{assert_has_every_word, cells, explain};
use crate::naive::number;
use crate::presets::lines::PRESETS;
use crate::print::reading::Pdf;
use crate::support::{Folder, bookgen, json_lines, pipe};

fn points(text: &str) -> Vec<Point> {
    cells(text).into_iter().map(|(row, col)| (row as isize, col as isize)).collect()
}

#[test]
fn the_steps_decide_each_mark_once_as_the_solution_has_it() {
    for record in PRESETS.values().map(|records| &records[0]) {
        let (lines, mut decided, mut drawn) = (solution(record), BTreeSet::new(), given(record));
        for step in json_lines(&explain(record, "--format jsonl")) {
            for (field, is_placed) in [("placed", true), ("removed", false)] {
                for effect in step[field].as_array().unwrap() {
                    let ends = ["edge", "islands"]
                        .iter()
                        .find(|it| effect[it].is_array())
                        .map(|it| [0, 1].map(|end| point(&effect[it][end])));
                    let count = effect.get("bridge").map_or(1, number);
                    let is_yes = match ends {
                        Some(ends) => lines.get(&ends) >= Some(&count),
                        None => lines.keys().flatten().any(|&end| end == point(&effect["cell"])),
                    };
                    assert!(
                        effect["value"] == 1 && is_yes == is_placed && decided.insert(effect.to_string()),
                        "{step}"
                    );
                    ends.filter(|_| is_yes).into_iter().for_each(|ends| draw(&mut drawn, ends, count));
                }
            }
        }
        assert_eq!(drawn, lines);
    }
}

fn given(record: &Value) -> Lines {
    record.get("pieces").map(track).unwrap_or_default()
}

fn draw(lines: &mut Lines, ends: [Point; 2], count: usize) {
    lines.insert(ends, count.max(lines.get(&ends).copied().unwrap_or(0)));
}

/// The lines that a sentence tells a reader to draw, from its words alone.
struct Reader([Regex; 7]);

impl Reader {
    fn new() -> Self {
        let patterns = [
            r"[Ss]o the loop runs along (.*)$",
            r"the ((?:top|right|bottom|left)[a-z, ]*) of (r\d+c\d+)",
            r"[Ff]rom the (top|bottom) (left|right) of (\w+) the line can only go (\w+)$",
            r"[Ff]rom \w+ the track can only go on to \w+$|\w+ has track and just two ways out.*|[Ss]o the track joins .*",
            r"(?:[Tt]he|if the) \d at (\w+) .*, so it has (.*)$",
            r"(two bridges|at most one bridge|one bridge) to (\w+)",
            r"^So (\w+ and \w+) have (two|at least one) bridge",
        ];
        Self(patterns.map(|pattern| Regex::new(pattern).unwrap()))
    }

    fn follow(&self, sentence: &str, lines: &mut Lines) {
        let [runs, of_cell, goes, joins, has, to, between] = &self.0;
        for found in
            runs.captures(sentence).iter().flat_map(|found| of_cell.captures_iter(found.get(1).unwrap().as_str()))
        {
            let named = ["top", "right", "bottom", "left"].into_iter().zip(sides(points(&found[2])[0]));
            named.filter(|(name, _)| found[1].contains(name)).for_each(|(_, side)| draw(lines, side, 1));
        }
        if let Some(found) = goes.captures(sentence) {
            let (row, col) = points(&found[3])[0];
            let dot = (row + isize::from(&found[1] == "bottom"), col + isize::from(&found[2] == "right"));
            let (_, (down, right)) =
                WAYS[["up", "right", "down", "left"].iter().position(|&way| *way == found[4]).unwrap()];
            draw(lines, edge(dot, (dot.0 + down, dot.1 + right)), 1);
        }
        if let Some(cells) = joins.find(sentence).map(|found| points(found.as_str())) {
            cells[1..].iter().for_each(|&other| draw(lines, edge(cells[0], other), 1));
        }
        if let Some(found) = has.captures(sentence) {
            for way in to.captures_iter(&found[2]).filter(|way| !way[1].contains("most")) {
                draw(lines, edge(points(&found[1])[0], points(&way[2])[0]), 1 + usize::from(way[1].starts_with("two")));
            }
        }
        if let Some(found) = between.captures(sentence) {
            draw(lines, points(&found[1]).try_into().unwrap(), 1 + usize::from(&found[2] == "two"));
        }
    }
}

#[test]
fn a_reader_who_draws_what_a_story_says_ends_with_the_solution() {
    let reader = Reader::new();
    for record in ["8x8", "6x11", "13x13", "16x8", "10x10", "6x14"].map(records).concat() {
        let (text, mut lines, mut is_supposing) = (explain(&record, ""), given(&record), false);
        let paragraphs = text.lines().filter_map(|line| line.split_once(". ").filter(|it| it.0.parse::<u32>().is_ok()));
        for sentence in paragraphs.flat_map(|(_, sentences)| sentences.trim_end_matches('.').split(". ")) {
            is_supposing = sentence.contains("uppose that") || is_supposing && !sentence.starts_with("So ");
            if !is_supposing {
                reader.follow(sentence, &mut lines);
            }
        }
        assert_eq!(lines, solution(&record), "{text}");
        let has_crux = !["kids", "easy"].contains(&record["difficulty"].as_str().unwrap());
        assert!(text.matches("Crux").count() == usize::from(has_crux) && !text.contains("No technique"), "{text}");
    }
}

#[test]
fn every_language_has_every_word_of_a_story() {
    for size in ["8x8", "13x13", "10x10"] {
        ["hard", "expert"].iter().for_each(|band| assert_has_every_word(&records(&format!("{size} {band}"))));
    }
}

#[test]
fn every_technique_has_a_lesson_and_a_hint_starts_with_more_than_a_habit() {
    let list = bookgen("list").ok().stdout;
    for kind in KINDS {
        let own = list.lines().filter(|line| line.ends_with(&format!("({kind})")));
        let lessons = Vec::from_iter(own.map(|line| format!("'lesson:{}', ", line.split_whitespace().next().unwrap())));
        let parts = format!("parts = [{}'lesson:short-chain', 'puzzles', 'hints']", lessons.concat());
        let folder = Folder::with_recipe(&format!("seed = 1\n{parts}\n[[section]]\nkind = '{kind}'\ncounts.hard = 3"));
        folder.build("--strict");
        let text = Pdf::open(folder.path("output/book/book.pdf")).all_text();
        assert!(lessons.len() >= 8 && text.matches("broad marker").count() == lessons.len() + 1, "{text}");
        assert!(text.contains("Dashed lines") && text.matches("Crux:").count() == 3, "{text}");
        assert!(["(A piece leads on)", "(A full island)", "(A number is met)"].iter().all(|it| !text.contains(it)));
    }
}

#[test]
fn a_track_that_is_all_given_is_not_said_to_stall() {
    let record = r#"{"kind":"tracks","row_counts":[2,0],"col_counts":[1,1],"pieces":[["WE","WE"],["",""]]}"#;
    let story = pipe("explain -", record).ok().stdout;
    assert!(!story.contains("goes further"), "{story}");
}
