//! The tables for a data merge, and the label of a panel's solution.

use super::panel::digits;
use super::{EVERY_DAY, append, paper, section};
use crate::print::reading::Pdf;
use crate::support::Folder;

fn rows(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

fn unicode_text(folder: &Folder) -> String {
    let bytes = std::fs::read(folder.path("output/book/merge.txt")).unwrap();
    let units = bytes.strip_prefix(&[0xfe, 0xff]).unwrap().chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]]));
    String::from_utf16(&Vec::from_iter(units)).unwrap()
}

#[test]
fn both_tables_have_each_sections_previous_solution_whose_file_is_there() {
    let folder = paper(EVERY_DAY);
    append(&folder, &section("Beta", "week.tue = 'expert'\nstart = 2027-01-12"));
    let first = folder.issue("");
    folder.build("--start 2027-01-11 --days 2");
    let table = rows(&folder.read("output/book/merge.csv"), b',');
    assert_eq!(rows(&unicode_text(&folder), b'\t'), table);
    assert_eq!(table[0][10..13], ["Alpha-previous-number", "@Alpha-previous-solution", "Beta-number"]);
    assert_eq!(table[0][19..], ["Beta-previous-number", "@Beta-previous-solution"]);
    assert_eq!(table[1][10..12], ["7", "assets/2027-01-10-Alpha-solution.pdf"]);
    assert_eq!([&table[2][10..12], &table[2][19..]], [["8", "assets/2027-01-11-Alpha-solution.pdf"], ["", ""]]);
    assert_eq!(table[1][5], "6 × 6");

    let mut words = Pdf::open(folder.path(&format!("output/book/{}", table[1][11]))).words(1);
    words.sort_by_key(|word| ((word.area[3] / 40.0) as u32, word.area[0] as u32));
    assert_eq!(String::from_iter(words.into_iter().map(|word| word.text)), digits(&first[6], "solution"));
    assert!(!folder.path("output/book/assets/2027-01-10-Alpha.pdf").exists());
}

#[test]
fn an_id_that_takes_the_heading_of_a_previous_solution_draws_a_note() {
    let folder = paper(EVERY_DAY);
    append(&folder, &section("Alpha-previous", EVERY_DAY));
    folder.run("check book.toml --strict").ok().says(&["`Alpha-previous-number` twice"]);
}

#[test]
fn merge_txt_has_text_as_it_should_print() {
    for (typed, printed) in [("'=1+1, \"à\"'", "=1+1, \"à\""), ("\"\\\"Big\\\"\\tone\"", "\"Big\" one")] {
        let folder = paper(EVERY_DAY);
        folder.edit("book.toml", "title = 'Alpha'", &format!("title = {typed}"));
        folder.build("--days 1");
        assert_eq!(rows(&unicode_text(&folder), b'\t')[1][4], printed);
    }
}

#[test]
fn a_users_own_label_keeps_printing_and_a_long_one_keeps_its_number() {
    let long =
        "words.solution-to = 'Here at last is the answer that you have waited a whole day for, to puzzle {number}'";
    let cases = [
        ("language = 'de'", "Lösung zu Nr. 1"),
        ("language = 'nl.toml'\nwords.solution-to = 'Oplossing {number}'", "Oplossing 1"),
        ("language = 'nl.toml'", "Vorige oplossing"),
        ("words = { solution-to = 'Key {number}', previous-solution = 'Old' }", "Key 1"),
        (long, "to puzzle 1"),
    ];
    for (keys, label) in cases {
        let folder = paper(EVERY_DAY);
        folder.write("nl.toml", "previous-solution = 'Vorige oplossing'");
        folder.edit("book.toml", "seed = 7", &format!("seed = 7\n{keys}"));
        folder.build("--days 2");
        let text = Pdf::open(folder.path("output/book/assets/2027-01-05-panel.pdf")).all_text();
        assert!(text.contains(label) && !text.contains("Solution"), "{text}");
    }
}
