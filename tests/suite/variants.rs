//! The kinds with further houses or regions: their shapes, their records, and their way through a book.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::naive::{digits, further_houses};
use crate::presets::digits::PRESETS;
use crate::presets::generate;
use crate::print::reading::Pdf;
use crate::support::{Folder, bookgen, column, pipe};

/// The kinds that are a Sudoku with shaded houses.
const SHADED: &[&str] = &["sudoku-x", "windoku"];

pub fn mean(records: &[Value], figure: impl Fn(&Value) -> usize) -> f64 {
    records.iter().map(figure).sum::<usize>() as f64 / records.len() as f64
}

pub fn given_count(record: &Value) -> usize {
    given(record).into_iter().filter(|&given| given).count()
}

fn given(record: &Value) -> Vec<bool> {
    digits(&record["givens"]).concat().into_iter().map(|digit| digit != 0).collect()
}

#[test]
fn hard_puzzles_have_about_as_many_givens_as_published_ones() {
    for (kind, size, published, symmetric) in [
        ("sudoku", 8, 22.0, true),
        ("sudoku", 12, 60.0, true),
        ("sudoku", 16, 113.0, true),
        ("samurai", 21, 130.0, true),
        ("sudoku-x", 9, 24.0, true),
        ("jigsaw", 9, 25.0, true),
        ("jigsaw", 6, 7.0, true),
        ("windoku", 9, 16.0, false),
    ] {
        let records = &PRESETS[&(kind, size, 3)];
        let givens = mean(records, given_count);
        assert!((givens - published).abs() <= f64::max(2.0, 0.05 * published), "{kind} {size}: {givens}");
        assert_eq!(records.iter().map(given).all(|cells| cells.iter().eq(cells.iter().rev())), symmetric, "{kind}");
    }
}

/// How many neighbours share a region, across and down.
fn joins(record: &Value) -> [usize; 2] {
    let regions = further_houses(record)[0].clone();
    [(0, 1), (1, 0)].map(|(down, across)| {
        let joined =
            |cells: &Vec<_>| cells.iter().filter(|(row, col)| cells.contains(&(row + down, col + across))).count();
        regions.iter().map(joined).sum()
    })
}

#[test]
fn jigsaw_regions_wind_as_published_ones_do_and_lean_neither_way() {
    let is_symmetric = |record: &Value| {
        let regions = digits(&record["regions"]).concat();
        let pairs: BTreeSet<_> = regions.iter().zip(regions.iter().rev()).collect();
        pairs.len().pow(2) == regions.len()
    };
    for (size, published, symmetric) in [(9, 17.0, true), (9, 17.0, false), (6, 13.2, true)] {
        let records = generate("jigsaw", size, "kids", 150, &format!("--symmetry {symmetric}"));
        let [across, down] = [0, 1].map(|way| mean(&records, |record| joins(record)[way]));
        let perimeter = 4.0 * size as f64 - 2.0 * (across + down) / size as f64;
        assert!(
            (perimeter - published).abs() < 0.6 && (across / down - 1.0).abs() < 0.1,
            "{perimeter} {across} {down}"
        );
        assert!(records.iter().all(|record| is_symmetric(record) == symmetric));
    }
}

fn jigsaw(regions: Value) -> Value {
    json!({"kind": "jigsaw", "size": 4, "givens": [[1, 2, 3, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], "regions": regions})
}

#[test]
fn a_malformed_region_gets_its_line_and_the_cause() {
    let sound = jigsaw(json!([[0, 0, 0, 1], [0, 2, 1, 1], [2, 2, 1, 3], [2, 3, 3, 3]]));
    for (regions, cause) in [
        (json!([[0, 0, 1, 0], [0, 2, 1, 1], [2, 2, 1, 3], [2, 3, 3, 3]]), "region at r1c1 is in two pieces: r1c4"),
        (json!([[0, 0, 0, 0], [0, 2, 1, 1], [2, 2, 1, 3], [2, 3, 3, 3]]), "region at r1c1 has 5 cells, not 4"),
        (json!([[0, 0, 0, 1], [0, 2, 1, 1], [2, 2, 1, 3], [2, 3, 3]]), "row 4 of `regions` has 3 cells, not 4"),
        (json!([[0, 0, 0, 1], [0, 2, 1, 1], [2, 2, 1, 3], [2, 3, 3, null]]), "r4c4 is in no region"),
        (json!([[0, 0, 0, 1]]), "`regions` has 1 rows, not 4"),
        (json!("aaab"), "`regions` is not rows of region numbers"),
        (json!(null), "this jigsaw record has no `regions`"),
    ] {
        pipe("solve -", &format!("{sound}\n{}\n", jigsaw(regions))).exits(2).says(&["standard input:2:", cause]);
    }
    pipe("solve -", "4j:p,aaa__baa__a__a__").exits(2).says(&["standard input:1:", "the region at r1c1 has"]);
}

#[test]
fn the_fingerprint_covers_the_regions_but_not_their_names() {
    let fingerprint = |regions| bookgen::read_puzzles(&jigsaw(regions).to_string()).unwrap()[0].fingerprint();
    let first = fingerprint(json!([[0, 0, 0, 1], [0, 2, 1, 1], [2, 2, 1, 3], [2, 3, 3, 3]]));
    assert_eq!(first, fingerprint(json!([[7, 7, 7, 300], [7, "a", 300, 300], ["a", "a", 300, 1], ["a", 1, 1, 1]])));
    assert_ne!(first, fingerprint(json!([[0, 0, 0, 1], [0, 1, 1, 1], [2, 2, 2, 3], [2, 3, 3, 3]])));
}

#[test]
fn a_record_with_the_rules_of_another_kind_is_refused_with_that_kind() {
    let with = |kind, field: &str, value: Value| {
        let mut record = PRESETS[&(kind, 9, 1)][0].clone();
        record[field] = value;
        pipe("solve -", &record.to_string())
    };
    let regions = &PRESETS[&("jigsaw", 9, 1)][0]["regions"];
    for kind in ["sudoku", "killer", "calcudoku"] {
        with(kind, "diagonal", json!(true)).exits(2).says(&["no diagonals", "`sudoku-x`"]);
        with(kind, "regions", regions.clone()).exits(2).says(&["no regions", "`jigsaw`"]);
    }
    with("jigsaw", "diagonal", json!(true)).exits(2).says(&["no diagonals"]);
    // These say nothing that the kind does not.
    let boxes: Vec<Vec<usize>> = (0..9).map(|row| (0..9).map(|col| row / 3 * 3 + col / 3).collect()).collect();
    with("sudoku", "regions", json!(boxes)).ok();
    with("sudoku", "regions", json!(boxes.concat())).ok();
    with("sudoku", "diagonal", json!(false)).ok();
    with("sudoku-x", "diagonal", json!(true)).ok();
}

#[test]
fn a_windoku_is_explained_by_its_windows_and_all_five_hidden_houses() {
    let paths = generate("windoku", 9, "medium", 30, "--needs hidden-house").into_iter();
    let text: String = paths.map(|record| pipe("explain -", &record.to_string()).ok().stdout).collect();
    for house in [
        "Only place in its window: ",
        "rows 2, 3 and 4 outside the windows at r2c2 and r2c6 form a hidden house",
        "rows 6, 7 and 8 outside the windows at r6c2 and r6c6 form a hidden house",
        "columns 2, 3 and 4 outside the windows at r2c2 and r6c2 form a hidden house",
        "columns 6, 7 and 8 outside the windows at r2c6 and r6c6 form a hidden house",
        "r1c1, r1c5, r1c9, r5c1, r5c5, r5c9, r9c1, r9c5 and r9c9 form a hidden house",
    ] {
        assert!(text.contains(house), "{house}");
    }
}

#[test]
fn a_line_of_givens_is_of_the_kind_that_the_flag_or_the_section_says() {
    for kind in SHADED {
        let record = &PRESETS[&(*kind, 9, 4)][0];
        let line = pipe("convert - --format line", &record.to_string()).ok().stdout.replace(kind, "");
        pipe("solve -", &line).exits(1).says(&["more than one solution"]);
        let graded = pipe(&format!("grade - --format jsonl --kind {kind}"), &line).ok().records();
        assert_eq!([&graded[0]["fingerprint"], &graded[0]["score"]], [&record["fingerprint"], &record["score"]]);
        pipe(&format!("explain - --kind {kind}"), &line).ok();
        pipe("solve - --kind sudoku", &record.to_string())
            .exits(2)
            .says(&[&format!("holds a 9×9 {kind}, not a sudoku")]);
        pipe(&format!("solve - --kind {kind}"), "2.43...21...42.1").exits(2).says(&["9×9, not 4×4"]);

        let folder = Folder::with_recipe(&format!("title = 'T'\n[[section]]\nkind = '{kind}'\nfile = 'in.txt'"));
        folder.write("in.txt", &line);
        assert_eq!(folder.build("")[0]["solution"], record["solution"]);
    }
    bookgen("generate jigsaw --format line").exits(2).says(&["cannot hold a jigsaw", "`tatham`"]);
    pipe("solve - --kind jigsaw", "2.43...21...42.1").exits(2).says(&["cannot hold a jigsaw", "`tatham`"]);
}

#[test]
fn a_row_or_a_title_that_names_the_kind_is_believed() {
    let kinds =
        |text: &str| Vec::from_iter(bookgen::read_puzzles(text).unwrap().iter().map(|puzzle| puzzle.kind().name()));
    let mixed = ["windoku", "sudoku", "sudoku-x", "sudoku"];
    let records: String = mixed.iter().map(|&kind| format!("{}\n", PRESETS[&(kind, 9, 0)][0])).collect();
    for format in ["csv", "text"] {
        assert_eq!(kinds(&pipe(&format!("convert - --format {format}"), &records).ok().stdout), mixed, "{format}");
    }
    let line = pipe("convert - --format line", &PRESETS[&("sudoku", 9, 0)][0].to_string()).ok().stdout;
    assert_eq!(kinds(&format!("Windoku\nEasy\n{line}{line}Classic\n{line}")), ["windoku", "windoku", "sudoku"]);
    for title in ["Sudoku and Windoku", "Jigsaw Weekly", "20270104\n20270105"] {
        assert_eq!(kinds(&format!("{title}\n{line}")), ["sudoku"], "{title}");
    }
}

#[test]
fn shading_that_would_vanish_or_hide_the_digits_is_refused() {
    for (shade, cause) in [("0%", "too light"), ("60%", "too dark")] {
        let folder = Folder::with_recipe(&format!(
            "title = 'T'\ndesign.tints.shade = '{shade}'\n{}",
            sections("counts.easy = 1")
        ));
        folder.run("check book.toml").exits(2).says(&["book.toml:2:", cause]);
    }
}

#[test]
fn a_hidden_house_is_told_by_its_own_cells_and_from_the_side_with_fewer_lines() {
    let mut told = 0;
    for record in generate("jigsaw", 9, "medium", 25, "--needs hidden-house") {
        let regions = digits(&record["regions"]);
        // The cells of "rows 1 and 2" or of "the regions at r1c1 and r1c5".
        let cells_of = |houses: &str| -> BTreeSet<(usize, usize)> {
            let numbers: Vec<usize> = houses.chars().filter_map(|c| Some(c.to_digit(10)? as usize - 1)).collect();
            let holds = |&(row, col): &(usize, usize)| match houses {
                _ if houses.starts_with("row") => numbers.contains(&row),
                _ if houses.starts_with("column") => numbers.contains(&col),
                _ => numbers.chunks(2).any(|first| regions[first[0]][first[1]] == regions[row][col]),
            };
            (0..81).map(|at| (at / 9, at % 9)).filter(holds).collect()
        };
        for text in column(&pipe("explain - --format jsonl", &record.to_string()).ok().records(), "text") {
            let phrase = text.strip_prefix("The cells of ").and_then(|rest| rest.split_once(" form a hidden house"));
            let Some((whole, less)) = phrase.and_then(|(phrase, _)| phrase.split_once(" outside ")) else { continue };
            let ([whole, less], solution) = ([whole, less].map(cells_of), digits(&record["solution"]));
            let mut held: Vec<usize> = whole.difference(&less).map(|&(row, col)| solution[row][col]).collect();
            held.sort();
            assert!(held == Vec::from_iter(1..=9) && whole.len() <= 45, "{text}");
            told += 1;
        }
    }
    assert!(told >= 25);
}

fn sections(keys: &str) -> String {
    SHADED.iter().chain(&["jigsaw"]).map(|kind| format!("[[section]]\nkind = '{kind}'\n{keys}\n")).collect()
}

#[test]
fn published_puzzles_come_back_whole_from_the_archive() {
    let recipe = "title = 'T'\narchive = 'archive'\ntemplate = 'newspaper'\n[calendar]\nstart = 2027-01-04\ndays = 2\n";
    let folder = Folder::with_recipe(&format!("{recipe}{}", sections("difficulty = 'hard'")));
    let published = folder.issue_unrepeatable("");
    let before = folder.snapshot("output/book");
    assert!(before.contains_key("assets/2027-01-05-jigsaw-9-solution.svg"));
    assert_eq!(folder.build(""), published);
    assert_eq!(folder.snapshot("output/book")["stats.csv"], before["stats.csv"]);
    let archived = folder.run("archive book.toml --section jigsaw-9").ok().records();
    assert_eq!(archived[0]["regions"], published.iter().find(|record| record["kind"] == "jigsaw").unwrap()["regions"]);
}

#[test]
fn shading_and_regions_survive_a_narrow_newspaper_column() {
    let front = "title = 'T'\ntemplate = 'newspaper'\nassets.width = '12p0'\n";
    let folder = Folder::with_recipe(&format!("{front}{}", sections("counts.easy = 1")));
    for (number, record) in (1..).zip(folder.build("--strict")) {
        let kind = record["kind"].as_str().unwrap();
        let pdf = Pdf::open(folder.path(&format!("output/book/assets/00{number}-{kind}-9.pdf")));
        if SHADED.contains(&kind) {
            // Grey levels count from black, so this is a flat tint of 20%.
            assert!(pdf.is_grey() && pdf.operands("g").contains(&0.8), "{kind}");
        } else {
            let widths: BTreeSet<u32> = pdf.strokes(1).iter().map(|stroke| (10.0 * stroke.width) as u32).collect();
            assert_eq!(widths, BTreeSet::from([10, 25]));
        }
    }
}

#[test]
fn the_statistics_describe_the_regions_and_count_the_techniques() {
    let folder = Folder::with_recipe("title = 'T'\n[[section]]\nkind = 'jigsaw'\nneeds = 'leftovers'\ncounts.hard = 1");
    let (record, row) = (folder.build("").remove(0), crate::support::last_statistics(&folder));
    assert_eq!(["signs", "regions", "largest_region", "section"].map(|name| &row[name]), ["", "9", "9", "jigsaw-9"]);
    let perimeter = 36.0 - 2.0 * joins(&record).iter().sum::<usize>() as f64 / 9.0;
    assert_eq!(row["region_perimeter"], format!("{perimeter:.2}"));
    assert!(row["leftovers"] != "0" && row["sign"] == "0", "{row:?}");
}

#[test]
fn rules_and_hints_speak_of_each_kinds_own_houses_in_every_language() {
    for language in ["en", "de", "fr", "es"] {
        let front = format!("title = 'T'\nhints = true\nlanguage = '{language}'\n");
        let folder = Folder::with_recipe(&(front + &sections("counts = { easy = 3, medium = 3 }")));
        let kinds = column(&folder.build(""), "kind");
        let pdf = Pdf::open(folder.path("output/book/book.pdf"));
        let (text, words) = (pdf.all_text(), crate::support::words(language));
        let opening = |key: &str| words[key].split('{').next().unwrap().replace('\u{a0}', " ");
        for key in kinds.iter().map(String::as_str).chain([
            "rules-regions",
            "rules-diagonals",
            "rules-windows",
            "place-region",
        ]) {
            assert!(text.contains(&opening(key)), "{language}: {key} in {text}");
        }
        assert_eq!(text.matches(&opening("example-digits")).count(), SHADED.len() + 1, "{text}");
        assert!(!text.contains("place-") && !text.contains("rules-"), "{text}");
    }
}
