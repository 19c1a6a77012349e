//! Links to SudokuPad and f-puzzles.

use serde_json::{Value, json};

use super::{all_read_as, generated, linked, read, refused_at};
use crate::naive::digits;
use crate::support::{Dice, Folder, json_lines, pipe};

fn packed(prefix: &str, puzzle: impl ToString) -> String {
    format!("https://sudokupad.app/{prefix}{}", lz_str::compress_to_base64(&puzzle.to_string()))
}

fn record(spec: &str) -> Value {
    json_lines(&generated(spec, "jsonl")).remove(0)
}

/// The object with these fields added or replaced.
fn with(object: &Value, fields: Value) -> Value {
    let mut object = object.clone();
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

/// A 9×9's givens, boxes and cages in SudokuPad's own format.
fn scl(record: &Value) -> Value {
    let cell = |at: usize| match record["givens"][at / 9][at % 9].as_u64() {
        Some(digit @ 1..) => json!({ "value": digit }),
        _ => json!({}),
    };
    let nine = |item: &dyn Fn(usize) -> Value| Value::from_iter((0..9).map(item));
    let cages = record["cages"].as_array().into_iter().flatten();
    json!({
        "cells": nine(&|row| nine(&|col| cell(row * 9 + col))),
        "regions": nine(&|house| nine(&|at| json!([house / 3 * 3 + at / 3, house % 3 * 3 + at % 3]))),
        "cages": Value::from_iter(cages.map(|cage| json!({ "cells": cage["cells"], "value": cage["target"] }))),
    })
}

fn fpuzzles(record: &Value) -> Value {
    let cell = |digit: usize| if digit == 0 { json!({}) } else { json!({ "value": digit, "given": true }) };
    let rows = digits(&record["givens"]).into_iter().map(|row| Value::from_iter(row.into_iter().map(cell)));
    json!({ "size": record["size"], "grid": Value::from_iter(rows) })
}

/// These were packed by the JavaScript `lz-string`, and shortened as SudokuPad does it.
#[test]
fn each_format_gives_the_puzzle_that_it_was_made_from() {
    let cases = linked("sudokupad.jsonl");
    assert!(cases.len() >= 13);
    for (link, record) in &cases {
        assert_eq!(read(link), read(record), "{link}");
        pipe("grade -", link).ok().never_says("wrong");
    }
    let folder = Folder::with_recipe("[[section]]\nfile = 'in.txt'");
    folder.write("in.txt", &cases[0].0);
    assert_eq!(read(&folder.build("")[0].to_string()), read(&cases[0].1));
}

#[test]
fn a_link_is_read_however_it_is_pasted() {
    let record = record("sudoku");
    let [own, other] = [scl(&record), fpuzzles(&record)].map(|it| lz_str::compress_to_base64(&it.to_string()));
    let escaped = |code: &str| code.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    all_read_as(
        &record.to_string(),
        &[
            &format!("sudokupad.app/ctc{own}?setting-nogrid=1"),
            &format!("https://beta.sudokupad.app/scl{}", escaped(&own)),
            &format!("https://app.crackingthecryptic.com/sudoku/scl{}", own.replace('+', "%20")),
            &format!("https://sudokupad.app/scf?puzzleid=scl{own}&x=1"),
            &format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{}", escaped(&other)),
            &format!("See [Monday](https://sudokupad.app/fpuz{}).", other.trim_end_matches('=')),
            &format!("id,link\n1,https://www.f-puzzles.com/?load={other}"),
        ],
    );
}

#[test]
fn a_short_link_is_refused_with_the_remedy() {
    for link in
        ["sudokupad.app/scl0a1b2c3", "https://sudokupad.app/ann/a-long-name-for-a-puzzle", "f-puzzles.com/?id=y2k"]
    {
        refused_at(link, 1, "paste the long link");
    }
    assert_eq!(read(&format!("{},https://sudokupad.app/abc123", super::LINE)), read(super::LINE));
}

#[test]
fn whatever_may_change_the_puzzle_is_refused_by_name() {
    let record = record("sudoku");
    let cage = |fields| json!({ "cages": [with(&json!({ "cells": [[0, 0], [0, 1]], "value": "9" }), fields)] });
    let shape =
        |fields| json!({ "overlays": [with(&json!({ "center": [0.5, 1.5], "width": 1, "height": 1 }), fields)] });
    for (fields, cause) in [
        (json!({ "lines": [{ "wayPoints": [[0.5, 0.5], [8.5, 8.5]] }] }), "a line at r1c1"),
        (json!({ "lines": [{ "wayPoints": [[9, 0], [0, 9]] }] }), "one diagonal without the other"),
        (json!({ "arrows": [{ "wayPoints": [[0.5, 0.5], [1.5, 1.5]] }] }), "`arrows`"),
        (json!({ "foglight": [[0, 0]] }), "`foglight`"),
        (json!({ "global": ["antiking"] }), "`antiking`"),
        (json!({ "metadata": { "antiknight": true } }), "`antiknight`"),
        (json!({ "metadata": { "title": "Thermo Sudoku" } }), "named as `thermo`"),
        (json!({ "regions": [] }), "without boxes or regions"),
        (json!({ "regions": [[[0, 0]]] }), "do not cover its grid"),
        (json!({ "cells": [[{}, {}]] }), "a grid of 1×2"),
        (json!({ "cells": [[{ "value": "A" }]] }), "the given `A` at r1c1"),
        (json!({ "cells": [[{ "centremarks": [1, 2] }]] }), "`centremarks` at r1c1"),
        (shape(json!({})), "shaded cells, such as r1c2"),
        (shape(json!({ "rounded": true })), "a circle at r1c2"),
        (shape(json!({ "width": 0.7 })), "a shape at r1c2"),
        (shape(json!({ "text": 12, "center": [-0.5, 1.5] })), "the text `12` outside the grid"),
        (cage(json!({ "value": "" })), "a cage without a sum at r1c1"),
        (cage(json!({ "value": "<9" })), "the clue `<9`"),
        (cage(json!({ "value": "FOGLIGHT" })), "has fog"),
        (cage(json!({ "value": "antiknight: true" })), "`antiknight`"),
        (cage(json!({ "unique": false })), "digits may repeat"),
        (cage(json!({ "hidden": true })), "that is hidden"),
        (cage(json!({ "style": "fpRowIndexer" })), "`fpRowIndexer`"),
        (cage(json!({ "cells": [[0, 9]] })), "`[0,9]` in this link is no cell"),
        (cage(json!({ "cells": [[2, 2], [2, 3], [3, 3]] })), "nothing says that no digit repeats"),
    ] {
        refused_at(&packed("scl", with(&scl(&record), fields)), 1, cause);
    }
    let killer = json!([{ "cells": ["R1C1", "R1C2"], "value": "9" }]);
    let row = Vec::from_iter((0..9).map(|at| format!("R{}C{}", at / 3 + 2, at % 3 + 2)));
    for (fields, cause) in [
        (json!({ "thermometer": [{ "lines": [["R1C1", "R1C2"]] }] }), "`thermometer`"),
        (json!({ "antiknight": true }), "`antiknight`"),
        (json!({ "negative": ["xv"] }), "`negative`"),
        (json!({ "extraregion": [{ "cells": row }] }), "extra regions that are not"),
        (json!({ "diagonal+": true, "diagonal-": true, "killercage": killer }), "both killer and sudoku-x"),
        (json!({ "size": 6 }), "the field `size`"),
    ] {
        refused_at(&packed("fpuzzles", with(&fpuzzles(&record), fields)), 1, cause);
    }
    let off = json!({ "antiknight": false, "arrow": [], "ruleset": "" });
    all_read_as(&record.to_string(), &[&packed("fpuzzles", with(&fpuzzles(&record), off))]);
    refused_at("https://sudokupad.app/scfoooooooooooooKxw", 1, "the rules `xw`");
    refused_at("https://sudokupad.app/scfoooooooooooooA", 1, "80 cells, not 81");
}

#[test]
fn rules_are_read_only_if_they_say_no_more_than_the_kinds_own() {
    let link =
        |record: &Value, rules: &str| packed("scl", with(&scl(record), json!({ "metadata": { "rules": rules } })));
    let (sudoku, killer) = (record("sudoku"), record("killer"));
    for (record, rules) in [
        (&sudoku, "Normal sudoku rules apply. Have fun!"),
        (&sudoku, "Classic Sudoku: Place the digits 1-9 once each in every row, column, and 3x3 box."),
        (&sudoku, "Fill the grid so that every row, every column and every heavily outlined box holds 1 to 9."),
        (&sudoku, "Place a digit from 1 to 9 into each empty cell so that no digit repeats in any row, column or box."),
        (&killer, "Standard Killer Sudoku rules apply."),
        (&killer, "Digits can't repeat in cages, which show their sums."),
        (&killer, "The digits in each dashed cage add up to the number in its corner. No digit repeats in a cage."),
        (
            &killer,
            "Cages:\nIn cages, digits must sum to the small clue in the top left corner of the cage (if given).\n\
             Digits may not repeat within a cage.",
        ),
    ] {
        assert_eq!(read(&link(record, rules)), read(&record.to_string()), "{rules}");
    }
    for (record, rules) in [
        (&sudoku, "Cells a knight's move apart cannot hold the same digit"),
        (&sudoku, "Normal sudoku rules do not apply"),
        (&sudoku, "Digits cannot repeat on the main diagonals"),
        (&sudoku, "Place the digits 0-8 in every row, column and box"),
        (&sudoku, "Digits cannot repeat in a cage"),
        (&sudoku, "Ziffern im Springerabstand sind verschieden"),
        (&killer, "Digits may repeat in a cage"),
        (&killer, "Digits in a cage do not sum to the clue"),
        (&killer, "Digits in a cage sum to the clue ± 1"),
    ] {
        refused_at(&link(record, &format!("Normal sudoku rules apply. {rules}.")), 1, &format!("say `{rules}`"));
    }
}

#[test]
fn a_links_solution_is_checked() {
    let record = record("sudoku");
    let mut solution = digits(&record["solution"]).concat();
    let link = |solution: &[usize]| packed("fpuzzles", with(&fpuzzles(&record), json!({ "solution": solution })));
    pipe("solve -", &link(&solution)).ok().says(&["1 puzzle and 1 answer"]).never_says("wrong");
    solution.swap(0, 1);
    pipe("solve -", &link(&solution)).says(&["the answer beside this puzzle is wrong"]);
}

#[test]
fn a_damaged_link_is_refused_and_never_panics() {
    let cases = linked("sudokupad.jsonl");
    let link = &cases[0].0;
    for damaged in
        [link[..link.len() - 20].to_owned(), link.replacen("scl", "scl*", 1), packed("scl", "[".repeat(9999))]
    {
        refused_at(&damaged, 1, "damaged or cut short");
    }
    refused_at(&packed("scl", " ".repeat(300_000)), 1, "unpacks to more than");
    // Damage to a packed code seldom gets past the unpacking, so the texts inside are damaged.
    let (mut dice, mut refused) = (Dice::new(7), 0);
    let pieces = ["", "0", "9", "-1", "300", "1e99", "[", "]", "{}", ",", "'", "\\", "null", "é"];
    for (link, _) in cases.iter().filter(|(link, _)| !link.contains("app/scf")) {
        let prefix = if link.contains("app/scl") { "scl" } else { "fpuzzles" };
        let text =
            String::from_utf16(&lz_str::decompress_from_base64(link.split_once(prefix).unwrap().1).unwrap()).unwrap();
        for _ in 0..300 {
            let (mut text, at) = (text.clone(), text.floor_char_boundary(dice.below(text.len())));
            text.replace_range(at..text.ceil_char_boundary(at + 1), dice.pick(&pieces));
            match bookgen::read_puzzles(&packed(prefix, text)) {
                Ok(puzzles) => assert_eq!(puzzles.len(), 1),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 1000, "only {refused} were refused");
}
