//! A grid is a table of cells, however it was saved.

use serde_json::json;

use super::{LETTERS, all_read_as, cells_of, generated, joined, read, refused_at, sample};
use crate::support::{Folder, json_lines, pipe, project};

type Rows = Vec<Vec<String>>;

/// The same with a name for each row and column, made from its number.
fn labelled(rows: &Rows, corner: &str, name: fn(usize) -> String) -> Rows {
    let header = [corner.to_owned()].into_iter().chain((0..rows[0].len()).map(name)).collect();
    let body = rows.iter().enumerate().map(|(at, row)| [vec![name(at)], row.clone()].concat());
    [header].into_iter().chain(body).collect()
}

fn letter(at: usize) -> String {
    char::from(b'A' + at as u8).into()
}

/// The ways in which programs save any table.
fn savings(rows: &Rows) -> Vec<String> {
    let (height, width) = (rows.len(), rows[0].len());
    let mut texts = Vec::new();
    for between in [",", ";", "\t", ", "] {
        let plain = joined(rows, between);
        texts.extend([
            format!("{height}{between}{width}\n{plain}"),
            joined(&labelled(rows, "", |at| at.to_string()), between),
            joined(&labelled(rows, "Row", letter), between),
            joined(&labelled(rows, "", |at| format!("R{}", at + 1))[1..], between),
            plain.replace('\n', &format!("{between}\r\n")),
            plain,
        ]);
    }
    texts.push(joined(rows, "\",\"").lines().map(|row| format!("\"{row}\"\n")).collect());
    texts
}

#[test]
fn each_sample_is_read_as_its_puzzles() {
    let folders = "kind-named new-kind-as-rows other-alphabet region-map short-link size-line table-export";
    for name in folders.split(' ') {
        let folder = Folder::new();
        for file in std::fs::read_dir(project("tests/fixtures/puzzles").join(name)).unwrap().map(Result::unwrap) {
            folder.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
        }
        let input = if folder.path("in.csv").exists() { "in.csv" } else { "in.txt" };
        let mut results = vec![folder.run(&format!("solve {input} --format jsonl")).ok().records()];
        results.extend(folder.path("book.toml").exists().then(|| folder.build("")));
        let right = folder.records("right.jsonl");
        for records in results {
            assert_eq!(records.len(), right.len(), "{name}");
            for fields in right.iter().map(|record| record.as_object().unwrap()) {
                assert!(records.iter().any(|record| fields.iter().all(|(key, value)| record[key] == *value)), "{name}");
            }
        }
    }
}

#[test]
fn tall_boxes_are_named_as_the_cause() {
    let [text, record] = ["in.txt", "right.jsonl"]
        .map(|name| std::fs::read_to_string(project("tests/fixtures/puzzles/tall-boxes").join(name)).unwrap());
    pipe("solve -", &text).exits(2).says(&["boxes of 3 rows by 2 columns"]).never_says("no solution");
    refused_at(&record, 1, "boxes of 3x2 are not supported");
    let as_jigsaw = format!("{text}\n{}{}", "aabbcc\n".repeat(3), "ddeeff\n".repeat(3));
    assert_eq!(pipe("solve - -f jsonl", &as_jigsaw).ok().records()[0]["solution"], json_lines(&record)[0]["solution"]);
}

#[test]
fn givens_are_read_however_they_were_saved() {
    for spec in ["sudoku --size 4", "sudoku --size 6", "sudoku --size 8", "sudoku", "sudoku --size 16", "samurai"] {
        let record = generated(spec, "jsonl");
        for blank in ["0", ".", ""] {
            let rows = cells_of(&record, "givens", blank);
            let decimal = |cell: &String| if cell.parse::<u8>().is_ok() { format!("{cell}.0") } else { cell.clone() };
            let mut texts = savings(&rows);
            texts.push(joined(&Rows::from_iter(rows.iter().map(|row| row.iter().map(decimal).collect())), ","));
            texts.push(joined(&rows, " | ").lines().map(|row| format!("| {row} |\n")).collect());
            for first in [0, 1] {
                let header = Vec::from_iter((first..first + rows.len()).map(|at| at.to_string()));
                texts.push(format!("{}\n{}", header.join(","), joined(&rows, ",")));
            }
            for text in texts {
                assert_eq!(read(&text), read(&record), "{text}");
                assert_eq!(read(&format!("{text}\nNext\n{text}")).len(), 2, "{text}");
            }
        }
    }
}

#[test]
fn cages_and_runs_are_read_from_the_same_tables() {
    let kakuro = sample("kakuro-underscores.txt");
    let split = |text: &str| Rows::from_iter(text.lines().map(|row| row.split(' ').map(String::from).collect()));
    for white in ["0", ""] {
        savings(&split(&kakuro.replace("____", white))).iter().for_each(|text| all_read_as(&kakuro, &[text]));
    }
    let (names, clues) = LETTERS[2..].split_at(18);
    savings(&split(names)).iter().for_each(|text| all_read_as(LETTERS, &[&format!("{text}{clues}")]));
}

#[test]
fn another_alphabet_gives_the_same_puzzle() {
    for (size, alphabet) in [
        (16, ".0123456789ABCDEF"),
        (16, "-0123456789abcdef"),
        (16, ".ABCDEFGHIJKLMNOP"),
        (12, ".0123456789AB"),
        (9, ".ABCDEFGHI"),
    ] {
        let record = generated(&format!("sudoku --size {size}"), "jsonl");
        let spell = |cell: &String| alphabet[cell.parse::<usize>().unwrap()..][..1].to_owned();
        let rows = Rows::from_iter(cells_of(&record, "givens", "0").iter().map(|row| row.iter().map(spell).collect()));
        let sized = format!("{size} {size}\n{}", joined(&rows, " "));
        let sheet = joined(&rows, ";").replace(&alphabet[..1], "");
        all_read_as(&record, &[&joined(&rows, ""), &rows.concat().concat(), &sized, &sheet]);
    }
    refused_at("1.0.\n.2..\n..3.\n0...", 1, "0 may be a digit");
}

#[test]
fn regions_are_a_second_table() {
    for spec in ["jigsaw --size 6", "jigsaw", "suguru", "suguru --size 5x7", "suguru --size 9x6"] {
        let record = generated(spec, "jsonl");
        let (numbers, kind) = (cells_of(&record, "regions", "0"), spec.split(' ').next().unwrap());
        let name = |number: &String| letter(number.parse().unwrap()).to_lowercase();
        let letters = Rows::from_iter(numbers.iter().map(|row| row.iter().map(name).collect()));
        for (blank, between) in [(".", " "), ("0", " "), ("-", " "), ("", ",")] {
            for map in [&numbers, &letters] {
                let (givens, map) = (joined(&cells_of(&record, "givens", blank), between), joined(map, between));
                let beside =
                    givens.lines().zip(map.lines()).map(|(left, right)| format!("{left}{between}{between}{right}\n"));
                for text in [
                    format!("{givens}\n{map}"),
                    format!("{kind}\nGivens:\n{givens}Regions\n{map}"),
                    format!("{} {}\n{givens}{map}", numbers.len(), numbers[0].len()),
                    format!("{map}\n{givens}"),
                    beside.collect(),
                ] {
                    assert_eq!(read(&format!("{text}\n{text}")), read(&record.repeat(2)), "{text}");
                }
            }
        }
    }
    let record = generated("jigsaw", "jsonl");
    let [givens, map] = ["givens", "regions"].map(|field| cells_of(&record, field, "0").concat().concat());
    all_read_as(
        &record,
        &[&format!("{givens},{map}"), &format!("{map} {givens}"), &format!("Jigsaw\n{givens}\n{map}")],
    );
}

#[test]
fn signs_stand_between_the_cells() {
    let (id, text) = ("3:0,0L,0LD,0,0,2,0U,0,0,", ". < . < .\n        v\n.   .   2\n^\n.   .   .\n");
    let forms =
        [text, &text.replace('.', "0"), "3 3\n_<_<_\n    V\n_ _ 2\n∧\n_ _ _", ",<,,<,\n,,,,v\n,,,,2\n^,,,,\n,,,,"];
    all_read_as(id, &forms);
    refused_at(&text.replace("  v", "v"), 2, "between which two cells this `v` stands");
    refused_at(&text.replace("2", "2 >"), 3, "between which two cells this `>` stands");
    refused_at(&text.replace("   2", ""), 2, "between which two cells");
}

#[test]
fn an_unclear_table_is_refused_with_its_true_cause() {
    refused_at(",,1,2,,\n,,3,,4,\n,,,1,,\n,,2,,,", 1, "which of the empty columns");
    refused_at(&format!("{}B1<C1", ". . 1 . .\n".repeat(5)), 1, "a Futoshiki has its signs drawn");
    refused_at("6 6\n1 . 2 .\n. . . .\n. 3 . 4\n. 1 . .", 1, "4 rows of 4 cells, but this line says 6 of 6");
    refused_at("1,0,2,0\n0,0,n/a,0\n0,3,0,4\n0,1,0,0", 2, "`n/a` is not a Sudoku cell");
    let folder = Folder::with_recipe("[[section]]\nfile = 'in.xlsx'");
    folder.write("in.xlsx", b"PK\x03\x04\x14\x00\xff");
    folder.write("in.xls", b"\xd0\xcf\x11\xe0\xa1\xb1");
    for command in ["solve in.xlsx", "solve in.xls", "check book.toml"] {
        folder.run(command).exits(2).says(&["save the sheet as CSV"]).never_says("UTF-8");
    }
}

#[test]
fn json_may_write_a_whole_number_with_a_point() {
    for (spec, format) in [("sudoku", "jsonl"), ("killer", "jsonl"), ("killer", "ipuz"), ("futoshiki", "jsonl")] {
        let text = generated(spec, format);
        all_read_as(
            &text,
            &[&regex_lite::Regex::new(r"([\[,:]\d+)\b").unwrap().replace_all(&text, "$1.0").replace(".0.", ".")],
        );
    }
    refused_at(r#"{"kind":"sudoku","size":4.05,"givens":[]}"#, 1, "expected a whole number");
}

#[test]
fn a_zero_in_an_ipuz_charset_is_a_digit() {
    let record = generated("sudoku --size 16", "jsonl");
    let spell = |digit: &String| json!(digit.parse::<usize>().ok().map(|digit| format!("{:X}", digit - 1)));
    let [puzzle, solution] = ["givens", "solution"].map(|field| {
        Vec::from_iter(cells_of(&record, field, "").iter().map(|row| Vec::from_iter(row.iter().map(spell))))
    });
    let object = json!({
        "kind": ["http://ipuz.org/sudoku#1"], "charset": "0123456789ABCDEF", "puzzle": puzzle, "solution": solution,
    });
    all_read_as(&record, &[&object.to_string(), &object.to_string().replace("null", "0")]);
    pipe("solve -", &object.to_string()).ok().says(&["1 puzzle and 1 answer"]);
}
