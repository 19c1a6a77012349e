//! What docs/architecture.md says of the source is true.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::support::project;

/// Each source file's path from `src`, and its code without comments.
fn sources() -> Vec<(String, String)> {
    let (mut found, mut pending) = (Vec::new(), vec![project("src")]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
            found.push((path.strip_prefix(project("src")).unwrap().display().to_string(), code));
        }
    }
    found
}

fn module(path: &str) -> &str {
    path.split(['/', '\\', '.']).next().unwrap()
}

/// The word after each `prefix`.
fn words_after<'a>(code: &'a str, prefix: &str) -> BTreeSet<&'a str> {
    let starts = code.match_indices(prefix).filter(|&(at, _)| !code[..at].ends_with(char::is_alphanumeric));
    starts
        .filter_map(|(at, _)| code[at + prefix.len()..].split(|c: char| !c.is_alphanumeric() && c != '_').next())
        .collect()
}

#[test]
fn a_module_imports_only_from_those_that_the_manual_lists_before_it() {
    let manual = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let rows = manual.lines().skip_while(|line| !line.starts_with("| Module")).take_while(|line| line.starts_with('|'));
    let names = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
    let ranks: BTreeMap<&str, usize> = names.zip(0..).collect();
    for (path, code) in sources().iter().filter(|(path, _)| !["lib", "main", "internals"].contains(&module(path))) {
        let own = ranks.get(module(path)).unwrap_or_else(|| panic!("the manual does not list {path}"));
        for used in words_after(&code.replace("crate::{", "crate::"), "crate::") {
            assert!(ranks.get(used).is_some_and(|rank| rank <= own), "{path} imports `{used}`");
        }
    }
}

#[test]
fn only_the_kinds_and_the_notations_name_a_kind() {
    let sources = sources();
    let table =
        &sources.iter().find(|(path, _)| module(path) == "kinds" && path.len() == "kinds/mod.rs".len()).unwrap().1;
    let variants: Vec<&str> = table.lines().filter_map(|line| line.trim().strip_suffix(" => Definition {")).collect();
    let names = table.lines().filter_map(|line| line.trim().strip_prefix("name: ")?.strip_suffix(','));
    let names: Vec<&str> = names.collect();
    assert!(variants.contains(&"Kakuro") && names.contains(&"\"kakuro\""));
    for (path, code) in sources.iter().filter(|(path, _)| !["kinds", "notation"].contains(&module(path))) {
        let named = words_after(code, "Kind::");
        assert!(!variants.iter().any(|variant| named.contains(variant)), "{path}");
        let asks = |name: &&str| {
            [format!("= {name}"), format!("{name} =>"), format!("{name} |")].iter().any(|ask| code.contains(ask))
        };
        assert!(!names.iter().any(asks), "{path}");
    }
}

#[test]
fn the_manuals_example_of_a_kind_is_the_real_code() {
    let read = |path| fs::read_to_string(project(path)).unwrap();
    let (manual, code) = (read("docs/architecture.md"), read("src/kinds/mod.rs") + &read("src/kinds/windoku/mod.rs"));
    let blocks = manual.split("```rust").skip(1).map(|block| block.split("```").next().unwrap());
    let lines: Vec<&str> = blocks.flat_map(str::lines).map(str::trim).collect();
    assert!(lines.len() > 15);
    lines.iter().for_each(|line| assert!(code.contains(line), "{line}"));
}
