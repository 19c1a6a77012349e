//! Every kind goes through every format and back as the same puzzle, or the conversion is refused.

use super::read;
use crate::support::{Folder, bookgen, pipe};

const FORMATS: [&str; 9] = ["jsonl", "csv", "text", "letters", "line", "tatham", "grid", "jsudoku", "ipuz"];

/// Puzzles of every kind, each with the formats that hold it besides the first three, which hold all.
const CASES: [(&str, &str); 18] = [
    ("killer --size 4 --difficulty kids", "letters tatham ipuz"),
    ("calcudoku --size 4 --operations + --difficulty easy", "letters tatham ipuz"),
    ("killer --size 9", "letters tatham jsudoku ipuz"),
    ("calcudoku --size 5 --hide-operations", "letters ipuz"),
    ("calcudoku --size 3 --difficulty kids", "letters tatham ipuz"),
    ("kakuro --size 7x10 --difficulty easy", "grid"),
    ("sudoku-x --size 6 --difficulty easy", "line tatham ipuz"),
    ("sudoku --size 6 --difficulty kids", "line tatham ipuz"),
    ("sudoku --size 4 --difficulty kids", "line tatham ipuz"),
    ("windoku --difficulty easy", "line ipuz"),
    ("sudoku", "line tatham ipuz"),
    ("sudoku --size 16 --difficulty easy", "line tatham ipuz"),
    ("jigsaw --size 5 --difficulty easy", "tatham ipuz"),
    ("suguru --size 5 --difficulty easy", ""),
    ("suguru --size 12x9 --difficulty easy", ""),
    ("futoshiki --size 4 --difficulty easy", "tatham ipuz"),
    ("futoshiki --size 7", "tatham ipuz"),
    ("samurai --difficulty easy", "line"),
];

#[test]
fn every_kind_comes_back_from_every_format_alone_and_among_others() {
    let records = CASES.map(|(spec, _)| bookgen(&format!("generate {spec} --count 4 --seed trip")).ok().stdout);
    for (at, format) in FORMATS.into_iter().enumerate() {
        let (convert, mut held) = (format!("convert - --format {format}"), Vec::new());
        for (records, (spec, formats)) in records.iter().zip(CASES) {
            let run = pipe(&convert, records);
            if at < 3 || formats.split(' ').any(|own| own == format) {
                assert_eq!(read(&run.ok().stdout), read(records), "{spec} as {format}");
                held.push(records);
            } else {
                assert_eq!(run.exits(2).says(&["cannot hold"]).stdout, "", "{spec} as {format}");
            }
        }
        // The kinds take turns, forwards and backwards, so that each stands under another's title.
        let turns = |turn| held.iter().map(move |records| format!("{}\n", records.lines().nth(turn).unwrap()));
        let mixed = String::from_iter(turns(0).chain(turns(1).rev()));
        assert_eq!(read(&pipe(&convert, &mixed).ok().stdout), read(&mixed), "{format}");
    }
}

#[test]
fn a_csv_comes_back_with_any_separator_and_without_its_kinds() {
    for (spec, _) in CASES {
        let records = bookgen(&format!("generate {spec} --count 2 --seed trip")).ok().stdout;
        let table = pipe("convert - --format csv", &records).ok().stdout;
        // Givens alone do not show a variant, and this Suguru could be a Jigsaw with a slip in it.
        let needs_kind = ["sudoku-x", "windoku", "suguru --size 5"].iter().any(|kind| spec.starts_with(kind));
        for (separator, has_kinds) in [(b';', true), (b'\t', true), (b',', needs_kind), (b';', needs_kind)] {
            let mut saved = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
            for row in csv::ReaderBuilder::new().has_headers(false).from_reader(table.as_bytes()).records() {
                let row = row.unwrap();
                saved.write_record(row.iter().enumerate().filter(|it| has_kinds || it.0 != 1).map(|it| it.1)).unwrap();
            }
            let saved = String::from_utf8(saved.into_inner().unwrap()).unwrap();
            assert_eq!(read(&saved), read(&records), "{saved}");
        }
    }
}

#[test]
fn an_ipuz_file_holds_one_puzzle() {
    let folder = Folder::new();
    folder.write("one.txt", super::KEEN);
    folder.run("convert one.txt one.txt -f ipuz -o two.ipuz").exits(2).says(&["holds one puzzle", ".jsonl"]);
    assert!(!folder.path("two.ipuz").exists());
    folder.run("convert one.txt one.txt -f ipuz -o two.jsonl").ok();
    folder.run("convert one.txt -f ipuz -o one.ipuz").ok();
    assert_eq!((folder.records("one.ipuz").len(), folder.records("two.jsonl").len()), (1, 2));
}
