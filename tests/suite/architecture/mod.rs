//! What docs/architecture.md says of the source is true.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use regex_lite::Regex;
use walkdir::WalkDir;

use crate::support::project;
use imports::imports;

fn read(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

fn is_within(module: &str, folder: &str) -> bool {
    module.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Each import, as the module that has it and the module that it is from.
fn edges() -> Vec<(String, String)> {
    imports().into_iter().flat_map(|(from, all)| all.into_iter().map(move |to| (from.clone(), to))).collect()
}

#[test]
fn an_import_is_traced_through_re_exports_and_macros() {
    let all = imports();
    assert!(all["api"].contains("puzzles/ladder/band") && !all["api"].contains("puzzles/ladder"));
    assert!(all["puzzles/kinds"].contains("puzzles/kinds/windoku"));
    assert!(all["puzzles/grid"].is_empty() && !all.contains_key("puzzles/kinds/tests"));
}

/// The modules that lie on a circle or between two. The others can be taken off one end or the other.
fn tangle(mut edges: Vec<(String, String)>) -> Vec<(String, String)> {
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        let before = edges.len();
        edges.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if edges.len() == before {
            return edges;
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut edges = edges();
    assert_eq!(tangle(edges.clone()), []);
    edges.push(("puzzles/ladder/band".into(), "api".into()));
    assert!(!tangle(edges).is_empty());
}

#[test]
fn a_module_imports_only_from_those_that_the_manual_lists_before_it() {
    let manual = read("docs/architecture.md");
    let rows = manual.lines().skip_while(|line| !line.starts_with("| Wing")).take_while(|line| line.starts_with('|'));
    let (mut wing, mut order) = (String::new(), Vec::new());
    for row in rows {
        let names = |column| row.split('|').nth(column).unwrap().split('`').skip(1).step_by(2);
        wing = names(1).next().map_or(wing, String::from);
        order.extend(names(2).map(|name| format!("{wing}/{name}")));
        order.extend(names(1).filter(|_| names(2).next().is_none()).map(String::from));
    }
    let rank = |module: &str| {
        let rank = order.iter().position(|listed| is_within(module, listed));
        rank.unwrap_or_else(|| panic!("the manual does not list {module}"))
    };
    for (from, to) in edges().into_iter().filter(|(from, _)| !["", "main", "internals"].contains(&from.as_str())) {
        assert!(rank(&to) <= rank(&from), "{from} imports from {to}");
    }
}

#[test]
fn print_knows_no_puzzle_and_only_puzzles_knows_a_family() {
    let shared = ["puzzles/kinds", "puzzles/kinds/kind", "puzzles/kinds/order", "puzzles/kinds/spec"];
    for (from, to) in edges().into_iter().filter(|(from, _)| !is_within(from, "puzzles") && from != "internals") {
        assert!(!is_within(&from, "print") || !is_within(&to, "puzzles"), "{from} imports from {to}");
        let is_one_kind = is_within(&to, "puzzles/kinds") && !shared.contains(&to.as_str());
        assert!(!is_within(&to, "puzzles/digits") && !is_one_kind, "{from} imports from {to}");
    }
}

#[test]
fn only_the_kinds_and_the_notations_name_a_kind() {
    let table = read("src/puzzles/kinds/mod.rs");
    let row = Regex::new(r"(\w+) => (\w+)::KIND").unwrap();
    let kinds = BTreeMap::from_iter(row.captures_iter(&table).map(|row| (row[1].to_owned(), row[2].replace('_', "-"))));
    assert_eq!(kinds["SudokuX"], "sudoku-x");
    let files = WalkDir::new(project("src")).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    let may_name = ["src/puzzles/kinds", "src/puzzles/notation"].map(project);
    for file in files.filter(|file| !may_name.iter().any(|folder| file.path().starts_with(folder))) {
        let text = fs::read_to_string(file.path()).unwrap();
        let code = String::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//")));
        let code = code.split("#[cfg(test)]mod tests {").next().unwrap();
        for (variant, name) in kinds.iter().filter(|_| !file.path().ends_with("tests.rs")) {
            let asks = [format!("Kind::{variant}"), format!("= \"{name}\""), format!("\"{name}\" =>")];
            assert!(!asks.iter().any(|ask| code.contains(ask)), "{} names {name}", file.path().display());
        }
    }
}

#[test]
fn the_manuals_example_of_a_kind_is_the_real_code() {
    let code = read("src/puzzles/kinds/mod.rs") + &read("src/puzzles/kinds/windoku/mod.rs");
    let manual = read("docs/architecture.md");
    let blocks = manual.split("```rust").skip(1).map(|block| block.split("```").next().unwrap());
    let lines: Vec<&str> = blocks.flat_map(str::lines).map(str::trim).collect();
    assert!(lines.len() > 10);
    lines.iter().for_each(|line| assert!(code.contains(line), "{line}"));
}
