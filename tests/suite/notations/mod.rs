//! Reading and writing puzzles: every notation, as people save it and as they get it wrong.

mod accounting;
mod damage;
mod forms;
mod naming;
mod puzzlink;
mod sudokupad;
mod tables;
mod trips;

use bookgen::{Puzzle, read_puzzles};

use crate::support::{Dice, Folder, bookgen, pipe, project};

const LETTERS: &str = "3\na b b\na c c\nd d c\na 1 -\nb 3 *\nc 7 +\nd 3 *\n";
const KEEN: &str = "3:_aba_3a,s1m3a7m3\n";
const SOLO_KILLER: &str = "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a\n";
const GRID: &str = "3 3\n-  4, 3,\n,3 0  0\n,4 0  0\n";
const SMALL: &str = ".....1..1.43.31.";
const LINE: &str = "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5..";

fn read(text: &str) -> Vec<Puzzle> {
    read_puzzles(text).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// A file in a form that editors send.
fn sample(name: &str) -> String {
    std::fs::read_to_string(project("tests/fixtures/editors").join(name)).unwrap()
}

/// Links to generated puzzles, each with the record that it was made from.
fn linked(name: &str) -> Vec<(String, String)> {
    let cases =
        crate::support::json_lines(&std::fs::read_to_string(project("tests/fixtures/links").join(name)).unwrap());
    cases.iter().map(|case| (case["link"].as_str().unwrap().to_owned(), case["record"].to_string())).collect()
}

/// One easy puzzle, in a format.
fn generated(spec: &str, format: &str) -> String {
    bookgen(&format!("generate {spec} --difficulty easy -f {format}")).ok().stdout
}

/// The rows of a record's field, with `blank` for each 0.
fn cells_of(record: &str, field: &str, blank: &str) -> Vec<Vec<String>> {
    let spell = |digit: usize| if digit == 0 { blank.to_owned() } else { digit.to_string() };
    let rows = crate::naive::digits(&crate::support::json_lines(record)[0][field]);
    rows.into_iter().map(|row| row.into_iter().map(spell).collect()).collect()
}

fn joined(rows: &[Vec<String>], between: &str) -> String {
    rows.iter().map(|row| row.join(between) + "\n").collect()
}

#[track_caller]
fn refused_at(text: &str, line: usize, cause: &str) {
    let message = read_puzzles(text).map(drop).expect_err(text).to_string();
    assert!(message.contains(&format!("text:{line}:")) && message.contains(cause), "{text}\n{message}");
}

/// `LINE` as nine rows, with `between` between its cells.
fn rows(between: &str) -> Vec<String> {
    let row = |at: usize| LINE[at * 9..][..9].split_inclusive(|_| true).collect::<Vec<_>>().join(between);
    (0..9).map(row).collect()
}

#[track_caller]
fn all_read_as(clean: &str, variants: &[&str]) {
    for variant in variants {
        assert_eq!(read(variant), read(clean), "{variant}");
    }
}

#[test]
fn solve_writes_exactly_the_rows_of_digits() {
    let folder = Folder::new();
    folder.write("input.txt", LETTERS);
    assert_eq!(folder.run("solve input.txt -o solution.txt").ok().stdout, "");
    assert_eq!(folder.read("solution.txt"), "2 3 1\n1 2 3\n3 1 2\n");
    folder.run("solve input.txt -o ./input.txt").exits(2).says(&["input files"]);
    assert_eq!(pipe("solve -", "1\r\na\r\na 1 =").ok().stdout, "1\n");
}

#[test]
fn the_examples_are_written_as_they_are_read() {
    assert_eq!(pipe("convert - --format tatham", LETTERS).ok().stdout, KEEN);
    assert_eq!(pipe("convert - --format letters", KEEN).ok().stdout, LETTERS);
    assert_eq!(pipe("convert - --format tatham", SOLO_KILLER).ok().stdout, SOLO_KILLER);
    assert_eq!(pipe("convert - --format grid", GRID).ok().stdout, GRID);
    assert_eq!(pipe("solve - --format grid", GRID).ok().stdout, "3 3\n-  4, 3,\n,3 1  2\n,4 3  1\n");
    let mixed = pipe("convert - --format tatham", &format!("{KEEN}{GRID}")).exits(2);
    assert_eq!(mixed.says(&["standard input:2", "cannot hold a kakuro"]).stdout, "");
}

#[test]
fn every_notation_round_trips() {
    let cases = [
        ("calcudoku --size 3 --difficulty kids", "letters tatham ipuz"),
        ("calcudoku --size 9 --difficulty medium", "letters tatham ipuz"),
        ("calcudoku --size 5 --hide-operations", "letters ipuz"),
        ("kakuro --size 7x10 --difficulty easy", "grid"),
        ("killer --size 4 --difficulty kids", "tatham letters ipuz"),
        ("killer --size 6 --difficulty easy", "tatham letters ipuz jsudoku"),
        ("killer --size 9", "tatham letters ipuz jsudoku"),
        ("sudoku --size 4 --difficulty kids", "line tatham ipuz"),
        ("sudoku --size 6 --difficulty kids", "line tatham ipuz"),
        ("sudoku --size 9", "line tatham ipuz"),
        ("sudoku --size 12 --difficulty easy", "line tatham ipuz"),
        ("sudoku-x --size 6", "tatham ipuz"),
        ("windoku", "ipuz"),
        ("jigsaw --size 6", "tatham ipuz"),
        ("futoshiki --size 5", "tatham ipuz"),
    ];
    for (spec, notations) in cases {
        let generate = format!("generate {spec} --count 12 --seed trip");
        let records = bookgen(&generate).ok();
        assert_eq!(read(&records.stdout).len(), 12);
        for notation in notations.split(' ') {
            let text = bookgen(&format!("{generate} --format {notation}")).ok().stdout;
            assert_eq!(read(&text), read(&records.stdout), "{spec} as {notation}");
            let annotated = pipe(&format!("grade - --format {notation}"), &text).ok().stdout;
            let graded = pipe("grade - --format jsonl", &annotated).ok().records();
            for (again, first) in graded.iter().zip(records.records()) {
                for field in ["solution", "difficulty", "hardest", "score", "fingerprint"] {
                    assert_eq!(again[field], first[field], "{spec} as {notation}");
                }
            }
        }
    }
}

#[test]
fn letters_as_people_type_it() {
    all_read_as(
        LETTERS,
        &[
            KEEN,
            "Monday's puzzle\n\n3\n\nABB\nACC\nDDC\n\nA - 1\nB x 3\nC + 7\nD × 3",
            "Size: 3\nGrid:\n# top\na\tb\tb\na\tc\tc\nd\td\tc\nCages:\nA 1−\nB 3X\nC 7+ # the corner\nD: *3\nThe end\n",
            "3,,\na,b,b\na,c,c\nd,d,c\n,,\nname,target,op\na,1,-\nb,3,*\nc,7,+\nd,3,*\n",
            "\"3\"\n\"a\";\"b\";\"b\"\n\"a\";\"c\";\"c\"\n\"d\";\"d\";\"c\"\nd;3;*\nc;7;+\nb;3;*\na;1;-\n",
            "Puzzle 7\n3x3\n1 2 2\n1 3 3\n4 4 3\n1 1 -\n2 3 *\n3 7 +\n4 3 *\n",
            "1\n3\na A A\na x x\nlong long x\na 1 -\nA 3 *\nx 7 +\nlong 3 x\n",
        ],
    );
    all_read_as(
        "2\na b\nc b\na 1 =\nb 3 +\nc 2 =\n",
        &["2\nab\ncb\na 1\nb 3+\nc = 2\n", "2\nxb\nXb\nx 1 =\nX 2\nb 3 +"],
    );
    all_read_as("2\na a\nb c\na 3 ?\nb 2 =\nc 1 =\n", &["2\na a\nb c\na 3\nb 2\nc 1\n"]);
}

#[test]
fn an_8x8_sudoku_is_read_as_a_line_and_as_rows() {
    let lines = bookgen("generate sudoku --size 8 --count 3 --format line").ok().stdout;
    let rows: String =
        lines.replace('\n', "").as_bytes().chunks(8).map(|row| format!("{}\n", str::from_utf8(row).unwrap())).collect();
    let puzzles = bookgen::read_puzzles(&lines).unwrap();
    assert!(puzzles.len() == 3 && puzzles[0].rows() == 8);
    assert_eq!(bookgen::read_puzzles(&rows).unwrap(), puzzles);
}

#[test]
fn sudoku_as_people_paste_it() {
    let solved = "123456789".repeat(9);
    let boxed = rows("").into_iter().enumerate().map(|(at, row)| {
        let rule = if at % 3 == 0 { "+-----+-----+-----+\n" } else { "" };
        format!("{rule}| {} | {} | {} |\n", &row[..3], &row[3..6], &row[6..])
    });
    all_read_as(
        LINE,
        &[
            &LINE.replace('.', "0"),
            &LINE.replace("...", "…"),
            &format!("1\n{LINE}"),
            &format!("id,solution,puzzle,rating\n0000000000000017,{solved},\"{LINE}\",4.5\n"),
            &format!("Exported 2027-01-04T10:00:00\n2027-01-04\n{LINE} 7.2 # hard\n"),
            &format!("Grid 01\n{}", rows("").join("\n").replace('.', "0")),
            &format!("9\n{}", rows(" ").join("\n\n")),
            &rows("").join("\n").replace('.', "-"),
            &rows("").join(" "),
            &rows(", ").join("\n").replace('.', "0"),
            &rows(",").join("\r\n").replace('.', ""),
            &rows("\t").join("\n").replace('.', ""),
            &boxed.collect::<String>(),
        ],
    );
    all_read_as("1.2......3.4.1..", &["1,,2,\n,,,\n,3,,4\n,1,,\n", "4\n1 . 2 .\n. . . .\n. 3 . 4\n. 1 . .\n"]);
}

#[test]
fn kakuro_as_people_type_it() {
    all_read_as(
        GRID,
        &[
            "# 4\\ 3\\\n\\3 . .\n\\4 . .",
            "A small one\n3x3\n\n-\t4,\t3,\n\n,3\t0\t0\n\n,4\t0\t0\n",
            "3,3,\r\n-,\"4,\",\"3,\"\r\n\",3\",0,0\r\n\",4\",0,0\r\n",
            "-;4,0;3,0\n0,3;0;0\n0,4;0;0\n",
            "X,4\\-,3\\-\n-\\3,0,0\n-\\4,0,0\n",
        ],
    );
    // Runs of one cell, with and without a sum of their own.
    let narrow = "2 3\n-  1, -\n,3 0  0\n";
    assert_eq!(pipe("solve -", narrow).ok().stdout, ". . .\n. 1 2\n");
    assert_eq!(pipe("convert - -f grid", &pipe("convert - -f jsonl", narrow).ok().stdout).ok().stdout, narrow);
}

#[test]
fn records_as_programs_write_them() {
    let record = pipe("convert - --format jsonl", LETTERS).ok().records().remove(0);
    all_read_as(
        LETTERS,
        &[
            &format!("{record:#}"),
            &format!("[{record}]"),
            &format!("[\n{record:#}\n]\n"),
            &record.to_string().replace("calcudoku", "KenKen").replace('*', "×"),
        ],
    );
    let misleading = record.to_string().replacen('{', r#"{"id":17,"label":[],"#, 1).replace("[2,3,1]", "[9]");
    let solved = pipe("solve - --format jsonl", &misleading).ok().records().remove(0);
    assert_eq!((&solved["id"], &solved["solution"]), (&17.into(), &record["solution"]));
}

#[test]
fn a_file_may_hold_many_in_any_encoding() {
    let parts = [LETTERS, LETTERS, GRID, GRID, KEEN, LINE, SOLO_KILLER, &rows("").join("\n"), &GRID[4..], &GRID[4..]];
    let expected: Vec<Puzzle> = parts.iter().flat_map(|part| read(part)).collect();
    assert_eq!(expected.len(), parts.len());
    for between in ["\n", "\n\nPuzzle 2\n", "\nPuzzle - 2\n", "\n-----\n# next\n"] {
        assert_eq!(read(&parts.join(between)), expected, "{between}");
    }
    let folder = Folder::new();
    let windows = format!("\u{feff}{}", LETTERS.replace('\n', "\r\n").replace('*', "×"));
    folder.write("bom.txt", &windows);
    folder.write("utf16.txt", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    folder.write("mac.txt", LETTERS.replace('\n', "\r"));
    assert_eq!(folder.run("convert bom.txt utf16.txt mac.txt -f tatham").ok().stdout, KEEN.repeat(3));
    folder.write("ansi.txt", b"1\na\na 1 \xd7\n");
    folder.run("solve ansi.txt").exits(2).says(&["ansi.txt:3", "UTF-8"]);
}

#[test]
fn a_malformed_file_gets_its_line_and_cause() {
    let letters = |from, to| LETTERS.replace(from, to);
    let kakuro = |runs: &str| format!(r#"{{"kind":"kakuro","rows":3,"cols":3,"runs":[{runs}]}}"#);
    let across = r#"{"sum":3,"cells":[[1,1],[1,2]]},{"sum":4,"cells":[[2,1],[2,2]]}"#;
    let cases = [
        (letters("c 7 +\n", ""), 3, "cage `c` has no clue"),
        (format!("{LETTERS}e 2 +"), 9, "this clue has no cage"),
        (format!("{LETTERS}extra 2 -"), 9, "this clue has no cage"),
        (format!("{LETTERS}a 2 +"), 9, "has a clue already"),
        (letters("d d c", "d d b"), 6, "two pieces"),
        (letters("7 +", "7 −"), 7, "takes exactly two"),
        (letters("7 +", "7"), 7, "no operation"),
        (letters("7 +", "seven +"), 7, "not a clue"),
        (letters("a c c", "a c"), 3, "too short"),
        (letters("a b b", "a b b b"), 2, "too long"),
        (letters("d d c\n", ""), 4, "has 2 rows"),
        ("a b b\na c c\n".to_owned(), 1, "as many rows as columns"),
        (format!("10\n{}", "a b c d e f g h i j\n".repeat(10)), 1, "9×9"),
        (GRID.replace(",4", "- "), 4, "run across from r3c2 has no sum"),
        (GRID.replace("3,\n", "3,5\n"), 2, "clue at r1c3 has no run"),
        (GRID.replace(",4 0  0", ",4 0"), 4, "too short"),
        (GRID.replace(",4 0", ",4 o"), 4, "not a Kakuro cell"),
        ("- 4/ 3/\n/3 0 0\n/4 0 0\n".to_owned(), 1, "down,across for a clue"),
        (GRID.replace("3 3", "4 3"), 1, "has 3 rows"),
        (GRID.replace("3 3", "101 3"), 1, "100×100"),
        (GRID.replace("3 3", "50000 50000"), 1, "100×100"),
        (format!("{LINE}\n{},{}", &LINE[1..], "123456789".repeat(9)), 2, "80 cells"),
        (format!("{LINE}\n3.02E+78\n"), 2, "a spreadsheet has turned"),
        (LINE.replacen('5', "S", 1), 1, "`S` is not a Sudoku cell"),
        (SMALL.replace('4', "7"), 1, "too large"),
        (rows("").join("\n").replace(".46.3....", ".46.3..."), 7, "too short"),
        ("12345678\n".repeat(9), 1, "9 rows of 8 cells"),
        (rows("")[..8].join("\n"), 1, "8 rows"),
        (",,,\n1,,2,\n,3,,4\n,1,,\n,,,\n".to_owned(), 2, "empty rows"),
        (KEEN.replace("m3\n", ""), 1, "r3c1 has no clue"),
        (KEEN.replace("_3a", "_99999999999a"), 1, "walls do not fit"),
        (format!("{KEEN}3x3xk:zzzc"), 2, "diagonal and killer rules together"),
        ("2x2x:p".to_owned(), 1, "in a sudoku-x, only 2x3 and 3x3"),
        ("9jx:zzzc,aaa".to_owned(), 1, "jigsaw and diagonal rules together"),
        ("9j:zzzc,aaa".to_owned(), 1, "the walls do not fit"),
        ("2x5:a".to_owned(), 1, "boxes of 2x5"),
        ("6dh#12345".to_owned(), 1, "random seed"),
        (format!("\n{}", kakuro(across)), 2, "run down from r2c2 has no sum"),
        (kakuro(r#"{"sum":3,"cells":[[1,1],[2,2]]}"#), 1, "not a straight line"),
        (kakuro(r#"{"sum":3,"cells":[[1,300]]}"#), 1, "outside the grid"),
        (format!("{0}\n{0}", &kakuro(across)[..57]), 1, "closing brace"),
        (r#"{"kind":"sudoku","size":4000000000,"givens":[]}"#.to_owned(), 1, "4×4, 6×6, 8×8, 9×9, 12×12 or 16×16"),
        ("Just a title\n".to_owned(), 1, "no puzzle"),
    ];
    for (text, line, cause) in cases {
        refused_at(&text, line, cause);
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("huge.txt")).unwrap().set_len(33 << 20).unwrap();
    folder.run("solve huge.txt").exits(2).says(&["limit of 32 MB"]);
    folder.run("solve missing.txt").exits(2).says(&["missing.txt"]);
    let vast = r#"{"kind":"kakuro","size":100,"runs":[{"sum":1,"cells":[[1,1]]}]}"#;
    pipe("solve -", &format!("{vast}\n").repeat(2501)).exits(2).says(&["at most", ":2501:"]);
    pipe("solve -", &"a ".repeat(6000)).exits(2).says(&["a line holds at most"]);
}

#[test]
fn misprints_are_reported_among_the_sound_puzzles() {
    let input = format!("{SMALL}\n{LINE}\n{}{LETTERS}", KEEN.replace("a7", "a4"));
    for command in ["solve", "grade"] {
        let run = pipe(&format!("{command} - --format jsonl"), &input).exits(1).says(&["3 of 4"]);
        let counts: Vec<_> = run.records().iter().map(|record| record["solutions"].as_u64().unwrap()).collect();
        assert_eq!(counts, [2, 2, 0, 1]);
    }
    let record = pipe("solve - --format jsonl", LINE).exits(1).records().remove(0);
    let differs = |&(row, col): &(usize, usize)| record["solution"][row][col] != record["second_solution"][row][col];
    let cells: Vec<_> = (0..81).map(|at| (at / 9, at % 9)).filter(differs).collect();
    assert!(cells.len() >= 4);
    assert_eq!(record["differences"], serde_json::json!(cells));
    let text = pipe("solve -", &input).exits(1).stdout;
    for phrase in ["input:1: more than one solution", "differ at r", "Another:", "input:3: no solution", "3 1 2"] {
        assert!(text.contains(phrase), "{text}");
    }
}

#[test]
fn an_id_stays_text_in_a_spreadsheet() {
    let record = pipe("convert - -f jsonl", KEEN).ok().stdout.replacen('{', r#"{"id":"=1+1,\"x\"","#, 1);
    let sheet = pipe("grade - --format csv", &record).ok().stdout;
    let row = csv::Reader::from_reader(sheet.as_bytes()).records().next().unwrap().unwrap();
    assert_eq!((&row[0], &row[1], &row[3], &row[9]), ("'=1+1,\"x\"", "calcudoku", "1", "231/123/312"));
}

#[test]
fn no_text_makes_a_reader_or_the_solver_panic() {
    let records = pipe("convert - -f jsonl", &format!("{KEEN}{GRID}{SOLO_KILLER}{SMALL}")).ok().stdout;
    let pasted = rows(",").join("\n").replace('.', "");
    let typed = ["calcudoku-cell-lists.txt", "calcudoku-digit-givens.txt", "kakuro-empty-fields.csv"].map(sample);
    let others =
        ["ipuz", "jsudoku", "letters"].map(|form| pipe(&format!("convert - -f {form}"), SOLO_KILLER).ok().stdout);
    let mut samples = vec![LETTERS, KEEN, SOLO_KILLER, GRID, SMALL, LINE, &pasted];
    samples.extend(typed.iter().chain(&others).map(String::as_str));
    samples.extend(records.lines());
    let tables = [
        generated("futoshiki --size 4", "text"),
        generated("suguru --size 5", "text"),
        generated("kakuro --size 5", "csv"),
    ];
    samples.extend(tables.iter().map(String::as_str));
    samples.extend([
        ",A,B,C,D\n1,1,,2,\n2,,,,\n3,,3,,4\n4,,1,,",
        ",<,,<,\n,,,,v\n,,,,2\n^,,,,\n,,,,",
        "1,,\n,,\n\na,a,b\na,b,b",
    ]);
    samples.push("https://puzz.link/p?sudoku/4/4/312p341");
    let links = linked("puzzlink.jsonl");
    samples.extend(links.iter().map(|(link, _)| link.as_str()).filter(|link| link.len() < 80));
    let pieces: Vec<&str> =
        "\n|\r| |\t|,|;|\"|\\|:|#|-|.|_|0|1|2|9|255|99999999999999999999|a|z|x|k|×|…|é|\u{feff}|{|}|[|]|=|?|<|v|,,,\n"
            .split('|')
            .collect();
    let (mut dice, mut accepted) = (Dice::new(3), 0);
    for _ in 0..20_000 {
        let mut text = dice.pick(&samples).to_owned();
        for _ in 0..=dice.below(3) {
            let start = text.floor_char_boundary(dice.below(text.len() + 1));
            let end = text.floor_char_boundary(start + dice.below(3));
            let piece = if dice.below(12) == 0 { dice.pick(&samples) } else { dice.pick(&pieces) };
            text.replace_range(start..end, if dice.below(4) == 0 { "" } else { piece });
        }
        for puzzle in read_puzzles(&text).unwrap_or_default() {
            accepted += 1;
            let _ = bookgen::grade(&puzzle);
        }
    }
    assert!(accepted > 1000, "only {accepted} were still puzzles");
}

#[test]
fn a_damaged_puzzle_beside_a_good_one_is_not_taken_for_a_title() {
    let good = "2.43...21...42.1\n";
    for damaged in ["xx3x\n4xx1\nx1xx", "??3?\n4??1\n?1??\n2??3", "xxxx1xx1x43x31x", "3_aba_3a,s1m3a7m3"] {
        pipe("solve -", &format!("{damaged}\n\n{good}")).exits(2).says(&[":1:"]);
    }
    pipe("solve -", &format!("Sudoku 10x12 of 2027\n{good}")).ok();
}
