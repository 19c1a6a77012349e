//! The other ways in which people and programs write each notation.

use serde_json::{Value, json};

use super::{GRID, KEEN, SOLO_KILLER, all_read_as, read, refused_at, sample};
use crate::support::{Folder, bookgen, pipe};

#[test]
fn letters_need_no_size_and_may_list_their_cells() {
    let (clean, lists) = (format!("4\n{}", sample("calcudoku-no-size.txt")), sample("calcudoku-cell-lists.txt"));
    let (unsized_grid, givens) = (&clean[2..], sample("calcudoku-digit-givens.txt"));
    let forms = [
        unsized_grid,
        &format!("Easy\n{unsized_grid}"),
        &givens[2..],
        &givens.replace("abbc\na4dc\nefdd\nef34", "a,b,b,c\na,4,d,c\ne,f,d,d\ne,f,3,4"),
        &lists[2..],
        &lists.to_lowercase().replace(' ', ";"),
        &lists
            .replace("8 + C2 C3 D3", "r2c3, r3c3, r3c4 = 8+")
            .replace("2 / B1 C1", "÷2: B1 C1")
            .replace("4 = B2", "4 B2"),
    ];
    all_read_as(&clean, &forms);
    for between in ["", "\n", "Puzzle 2\n"] {
        let text = forms.map(|form| form.replace("Easy\n", "")).join(between);
        assert_eq!(read(&text).len(), forms.len(), "{text}");
    }
    refused_at(&unsized_grid.replace("adec", "ade"), 2, "too short");
    refused_at(&unsized_grid.replace("abbc", "abb"), 1, "too short");
    refused_at(&unsized_grid.replace("fgee\n", ""), 5, "3 rows");
    refused_at(&clean.replacen('4', "5", 1), 1, "the rows have 4 cells");
    refused_at(&givens.replace("ef34", "ef37"), 5, "cannot have 7 at r4c4");
    refused_at(&lists.replace("D3", "DD"), 6, "not a clue");
    refused_at(&lists.replace("= C4", "= E4"), 9, "outside the 4×4 grid");
    refused_at(&lists.replace("3 = C4\n", ""), 1, "r4c3 is in no cage");
    refused_at(&lists.replace("= C4", "= C3"), 9, "shares r3c3");
}

#[test]
fn a_game_id_survives_a_spreadsheet() {
    for id in [KEEN, SOLO_KILLER, "3:0,0L,0L,0D,0,0,0,0,0,\n"].map(str::trim) {
        for between in [";", "\t", ", ", "\",\""] {
            let split = format!("\"{}\"", id.replace(',', between));
            all_read_as(id, &[&split, &format!("Ann;{split};12;hard")]);
            all_read_as(&format!("{id}\n{id}"), &[&format!("{split};{split}")]);
        }
    }
    refused_at(&format!("{KEEN}3:0;0L;0L;0D;0;0;0;0"), 2, "not part of a puzzle");
}

#[test]
fn kakuro_cells_have_many_spellings() {
    let sheet = sample("kakuro-empty-fields.csv");
    let padded = String::from_iter(sheet.lines().map(|row| format!(",{row},,\r\n")));
    let forms = [
        &sample("kakuro-colons.txt"),
        &sample("kakuro-colons.txt").replace(' ', ",").replace('_', ""),
        &sheet.replace(',', ";"),
        &sheet.replace(',', "\t"),
        &format!("Monday,,,,,,,,\n,6,6,,,,,,\n{padded},,,,,,,,\nThe end,,,,,,,,"),
    ];
    all_read_as(&sample("kakuro-underscores.txt"), &forms.map(String::as_str));
    all_read_as(
        GRID,
        &[": 4: 3:\n:3 _ _\n:4 _ _", "XXX 4\\ 3\\\n\\3 ___ ___\n\\4 ___ ___", "-,\"4,\",\"3,\"\n\",3\",,\n\",4\",,"],
    );
    all_read_as("2 3\n- 1, -\n,3 0 0", &["3x2\n- 1, -\n,3 0 0"]);
    refused_at(&GRID.replace('0', "?"), 3, "`?` is not a Kakuro cell");
    refused_at(&GRID[4..].replace('0', "[]"), 2, "`[]` is not a Kakuro cell");
    refused_at("3 3\n- 4/ 3/\n/3 0 0\n/4 0 0", 2, "down,across for a clue");
    refused_at(&GRID[4..].replace("4, 3,", "4,"), 1, "too short");
    refused_at(&GRID.replace("3 3", "3 4"), 1, "3 rows of 3 cells, but this line says 3 of 4");
}

#[test]
fn a_killer_may_have_cells_in_no_cage() {
    let record = sample("killer-uncaged-cells.jsonl");
    for notation in ["jsudoku", "letters", "ipuz", "jsonl"] {
        let text = pipe(&format!("convert - -f {notation}"), &record).ok().says(&["2 cells in no cage"]).stdout;
        assert_eq!(read(&text), read(&record), "{notation}");
    }
    pipe("convert - -f tatham", &record).exits(2).says(&["cannot hold a cell in no cage"]);
    assert_eq!(read(&pipe("grade - -f csv", &record).ok().stdout), read(&record));
    let folder = Folder::with_recipe("hints = true\n[[section]]\nfile = \"in.jsonl\"");
    folder.write("in.jsonl", &record);
    let built = folder.build("--strict");
    assert_eq!(json!(crate::sat::solutions(&built[0], 2)), json!([built[0]["solution"]]));
    refused_at(r#"{"kind":"killer","size":4,"cages":[]}"#, 1, "has no cages");
}

#[test]
fn jsudoku_as_forums_paste_it() {
    let code = sample("killer-jsudoku.txt");
    let wrapped =
        Vec::from_iter(code.trim().as_bytes().chunks(70).map(|part| str::from_utf8(part).unwrap())).join("\r\n");
    let answer = sample("killer-jsudoku.expected").replace([' ', '\n'], "");
    let forms = [
        &wrapped,
        &format!("Code: \"{}\" hard", code.trim()),
        &code.to_uppercase(),
        &format!("{}{answer}", code.trim()),
    ];
    all_read_as(&format!("Killer Sudoku\n{}", sample("killer-letters.txt")), &forms.map(String::as_str));
    all_read_as(&code.replace(":1537:", ":0:"), &[&code.replacen(":1537:", ":40:", 1).replace(":1537:", ":41:")]);
    refused_at(&code.replace("::k", ":d:k"), 1, "diagonals");
    refused_at(&code.replace(":1537:", ":40:"), 1, "the cage at r1c3 has no sum");
    refused_at(&code.replacen(":1537:", ":", 1), 1, "80 cells, not 81");
    refused_at(&code.replace("3x3", "4x4"), 1, "boxes of 4x4");
    pipe("generate killer --difficulty kids -f jsudoku", "").exits(2).says(&["cannot hold given digits"]);
}

fn ipuz(spec: &str) -> Value {
    bookgen(&format!("generate {spec} --difficulty easy -f ipuz")).ok().records().remove(0)
}

#[test]
fn ipuz_is_written_with_columns_first_and_from_one() {
    let written = pipe("convert - -f ipuz", super::LETTERS).ok().records().remove(0);
    let cage = |cells: Value, operator, value| json!({ "cells": cells, "operator": operator, "value": value });
    let expected = json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1", "http://ipuz.org/sudoku/calcudoku#1"],
        "charset": "123", "boxes": false, "showoperators": true, "cageborder": "thick",
        "puzzle": [[0, 0, 0], [0, 0, 0], [0, 0, 0]], "solution": [[2, 3, 1], [1, 2, 3], [3, 1, 2]],
        "cages": [
            cage(json!([[1, 1], [1, 2]]), "-", 1), cage(json!([[2, 1], [3, 1]]), "*", 3),
            cage(json!([[2, 2], [3, 2], [3, 3]]), "+", 7), cage(json!([[1, 3], [2, 3]]), "*", 3),
        ],
    });
    assert_eq!(written, expected);
    bookgen("generate kakuro -f ipuz").exits(2).says(&["cannot hold a kakuro"]);
}

#[test]
fn ipuz_as_programs_write_it() {
    for spec in ["calcudoku", "killer", "sudoku", "sudoku-x", "windoku", "jigsaw", "futoshiki"] {
        let (clean, mut bare) = (ipuz(spec), ipuz(spec));
        for field in ["solution", "charset", "showoperators"] {
            bare.as_object_mut().unwrap().remove(field);
        }
        bare["kind"] = json!(["http://ipuz.org/sudoku#1"]);
        let mut from_zero = if spec == "futoshiki" { clean.clone() } else { bare.clone() };
        for field in ["zones", "cages"] {
            let groups = from_zero.get_mut(field).and_then(Value::as_array_mut).into_iter().flatten();
            let cells = groups.flat_map(|group| group["cells"].as_array_mut().unwrap());
            cells.flat_map(|cell| cell.as_array_mut().unwrap()).for_each(|at| *at = json!(at.as_u64().unwrap() - 1));
        }
        let forms = [format!("ipuz({clean:#})"), bare.to_string(), from_zero.to_string()];
        all_read_as(&clean.to_string(), &forms.each_ref().map(String::as_str));
    }
    let object =
        |fields: &str| format!(r#"{{"version":"http://ipuz.org/v1","kind":["http://ipuz.org/sudoku"],{fields}}}"#);
    let words =
        r#""charset":"WORD","puzzle":[["O",null,"D","R"],[0,"0","","O"],[{"given":"W"},0,0,0],["D","O",0,"W"]]"#;
    all_read_as("2.43...21...42.1", &[&object(words)]);
    let signs = r#""styles":{"up":{"greaterthan":"T"}},"boxes":false,
        "puzzle":[[{"style":{"lessthan":"R"}},0,{"style":{"greaterthan":"L"}}],[{"style":"up"},0,0],[0,0,0]]"#;
    all_read_as("3:0,0L,0L,0U,0,0,0,0,0,", &[&object(signs)]);
    let changed = |spec: &str, field: &str, value: Value| {
        let mut object = ipuz(spec);
        object[field] = value;
        object.to_string()
    };
    let windows =
        json!([{"rect": [2, 2, 4, 4]}, {"rect": [6, 2, 8, 4]}, {"rect": [2, 6, 4, 8]}, {"rect": [6, 6, 8, 8]}]);
    all_read_as(&ipuz("windoku").to_string(), &[&changed("windoku", "zones", windows.clone())]);
    refused_at(&changed("killer", "zones", windows), 1, "killer and windoku rules together");
    refused_at(&changed("sudoku", "zones", json!([{"rect": [2, 2, 4, 4]}])), 1, "these `zones` are not");
    refused_at(&changed("sudoku", "zones", json!([{"rect": [4, 4, 2, 2]}])), 1, "these `zones` are not");
    refused_at(&changed("calcudoku", "boxes", json!(true)), 1, "a calcudoku with boxes");
    refused_at(&changed("sudoku", "kind", json!(["http://ipuz.org/crossword#1"])), 1, "is no Sudoku");
    let wrong = changed("sudoku", "solution", ipuz("killer")["solution"].clone());
    pipe("solve -", &wrong).exits(1).says(&["the answer on line 1 is wrong"]);
}

#[test]
fn an_id_may_have_200_characters() {
    let record =
        |id: String| json!({ "id": id, "kind": "calcudoku", "size": 1, "cages": [{ "target": 1, "cells": [[0, 0]] }] });
    for letter in ["a", "é", "\""] {
        let solved = pipe("solve - -f jsonl", &record(letter.repeat(200)).to_string()).ok().records();
        assert_eq!(solved[0]["id"], letter.repeat(200));
        refused_at(&record(letter.repeat(201)).to_string(), 1, "at most 200");
    }
}

#[test]
fn a_record_with_the_clues_of_another_kind_is_refused() {
    let clue = json!([{ "sum": 3, "cells": [[1, 1], [1, 2]] }]);
    for (kind, field, value, message) in [
        ("sudoku", "runs", &clue, "a sudoku has no runs"),
        ("killer", "runs", &clue, "a killer has no runs"),
        ("kakuro", "cages", &clue, "a kakuro has no cages"),
        ("sudoku", "islands", &json!([[1, 1]]), "a sudoku has no islands"),
        ("calcudoku", "box", &json!([2, 3]), "a calcudoku has no boxes"),
    ] {
        let line = format!("generate {kind} --size 6 --difficulty medium --count 1 --seed 1 --format jsonl");
        let mut record = bookgen(&line).ok().records().remove(0);
        record[field] = value.clone();
        pipe("solve -", &record.to_string()).exits(2).says(&[message]);
    }
}
