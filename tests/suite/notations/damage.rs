//! One puzzle of a file is damaged at random. It must be read or refused, and never passed over.

use bookgen::read_puzzles;

use super::sample;
use crate::support::{Dice, bookgen, pipe};

/// A name for each form, and four puzzles in it.
fn forms() -> Vec<(String, Vec<String>)> {
    let written = [
        ("calcudoku --size 4", "letters tatham ipuz jsonl"),
        ("calcudoku --size 7", "letters tatham"),
        ("killer", "letters tatham jsudoku ipuz"),
        ("killer --size 4", "tatham jsudoku"),
        ("kakuro --size 6", "grid jsonl puzzlink"),
        ("sudoku --size 4", "line tatham"),
        ("sudoku", "line tatham ipuz puzzlink"),
        ("sudoku --size 12", "line"),
        ("samurai", "line"),
        ("jigsaw --size 6", "tatham text"),
        ("futoshiki --size 4", "tatham"),
        ("suguru --size 5x6", "text"),
    ];
    let mut forms = Vec::new();
    for (spec, notations) in written {
        let records = bookgen(&format!("generate {spec} --difficulty easy --count 4 --seed damage")).ok().stdout;
        for notation in notations.split(' ') {
            let text = pipe(&format!("convert - -f {notation}"), &records).ok().stdout;
            let text = String::from_iter(text.split_inclusive('\n').filter(|line| !line.starts_with("Puzzle")));
            let puzzles = Vec::from_iter(text.trim().split(if text.contains("\n\n") { "\n\n" } else { "\n" }));
            let mut add = |name: &str, change: &dyn Fn(&str) -> String| {
                forms.push((format!("{spec} as {notation}{name}"), puzzles.iter().map(|text| change(text)).collect()));
            };
            let rows = |line: &str| {
                Vec::from_iter(line.as_bytes().chunks(line.len().isqrt()).map(String::from_utf8_lossy)).join("\n")
            };
            add("", &str::to_owned);
            if notation == "line" {
                add(" with zeros", &|line| line.replace('.', "0"));
                add(" in a sheet", &|line| format!("Ann,{},hard", line.replace('.', "0")));
                add(" in a link", &|line| format!("https://example.org/s?bd={}", line.replace('.', "0")));
                add(" in rows", &rows);
                add(" in rows with X", &|line| rows(line).replace('.', "X"));
            }
        }
    }
    let typed = "calcudoku-no-size.txt calcudoku-cell-lists.txt calcudoku-digit-givens.txt kakuro-colons.txt \
        kakuro-empty-fields.csv kakuro-underscores.txt sudoku-colon-fields.txt";
    forms.extend(typed.split_whitespace().map(|name| (name.to_owned(), vec![sample(name).trim().to_owned(); 4])));
    forms
}

/// A mark that starts a comment is left out, since a comment may hold a puzzle on purpose.
fn damaged(puzzle: &str, dice: &mut Dice) -> String {
    let mut lines = Vec::from_iter(puzzle.lines().map(str::to_owned));
    let filled = Vec::from_iter((0..lines.len()).filter(|&row| !lines[row].is_empty()));
    let (row, is_tall) = (dice.pick(&filled), lines.len() > 1);
    let (line, mark) = (&mut lines[row], dice.pick(b"0159.aqxkZ?-+/\\,:;_\" ").into());
    let at = dice.below(line.len());
    match dice.below(if is_tall { 8 } else { 5 }) {
        0 => line.replace_range(at..=at, &String::from(mark)),
        1 => line.insert(at, mark),
        2 => drop(line.remove(at)),
        // Less than this is no more a puzzle than a number or a name is.
        3 => line.truncate(
            at.max(if is_tall {
                0
            } else {
                line.find(['=', ',']).or(line.find('?')).filter(|&at| at < 30).unwrap_or(0) + 9
            })
            .min(line.len()),
        ),
        4 => drop(line.drain(at..(at + 2 + dice.below(5)).min(line.len()))),
        5 => drop(lines.remove(row)),
        6 => lines.insert(row, lines[row].clone()),
        _ => lines.swap(row, row.saturating_sub(1)),
    }
    lines.join("\n").replacen("//", "/", usize::from(lines[0].starts_with("//")))
}

#[test]
fn a_damaged_puzzle_is_read_or_refused_at_its_place() {
    let (mut dice, mut refused, mut failures) = (Dice::new(15), 0, Vec::new());
    let rounds = std::env::var("BOOKGEN_DAMAGES").map_or(120, |rounds| rounds.parse().unwrap());
    for (form, puzzles) in forms() {
        let gap = if puzzles[0].contains('\n') { "\n\n" } else { "\n" };
        assert_eq!(read_puzzles(&puzzles.join(gap)).map(|read| read.len()).ok(), Some(4), "{form}");
        for _ in 0..rounds {
            let (mut puzzles, victim, between) = (puzzles.clone(), dice.below(4), dice.pick(&[gap, "\n\nNext one\n"]));
            puzzles[victim] = damaged(&puzzles[victim], &mut dice);
            let first =
                puzzles[..victim].iter().map(|text| format!("{text}{between}").matches('\n').count()).sum::<usize>()
                    + 1;
            // A missing last line is noticed at the line after it.
            let lines = first..=first + format!("{}{between}", puzzles[victim]).matches('\n').count();
            let outcome =
                read_puzzles(&puzzles.join(between)).map(|read| read.len()).map_err(|error| error.to_string());
            refused += usize::from(outcome.is_err());
            match &outcome {
                Ok(4) => {}
                Err(message) if lines.clone().any(|line| message.contains(&format!("text:{line}:"))) => {}
                _ => failures.push(format!(
                    "{form}, lines {lines:?}:\n{}\n{}",
                    puzzles[victim],
                    outcome.map_or_else(|e| e, |n| n.to_string())
                )),
            }
        }
    }
    assert!(failures.is_empty(), "{}\n{} in all", failures.join("\n\n"), failures.len());
    assert!(refused > 20 * rounds, "only {refused} were refused");
}
