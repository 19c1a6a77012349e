//! Class sets: sheets of distinct puzzles that are equally hard.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::naive::number;
use crate::newspapers::panel::digits;
use crate::print::page_text;
use crate::print::reading::Pdf;
use crate::support::{Folder, column};

fn class(keys: &str) -> Folder {
    let section = "[[section]]\nkind = 'calcudoku'\nsize = 5\ncounts = { easy = 4 }";
    Folder::with_recipe(&format!("template = 'classroom'\n{keys}\n{section}"))
}

/// The highest total score of a copy over the lowest.
fn spread(records: &[Value]) -> f64 {
    let copies = records.chunk_by(|a, b| a["copy"] == b["copy"]);
    let totals = Vec::from_iter(copies.map(|copy| copy.iter().map(|it| it["score"].as_f64().unwrap()).sum::<f64>()));
    totals.iter().copied().fold(0.0, f64::max) / totals.iter().copied().fold(f64::INFINITY, f64::min)
}

#[test]
fn thirty_copies_hold_120_puzzles_and_their_totals_are_within_five_percent() {
    for seed in 1..=5 {
        let records = class("copies = 30").build(&format!("--strict --seed {seed}"));
        assert_eq!(BTreeSet::from_iter(column(&records, "fingerprint")).len(), 120);
        assert!(spread(&records) <= 1.05, "{}", spread(&records));
        for (at, record) in records.iter().enumerate() {
            assert_eq!([number(&record["copy"]), number(&record["number"])], [at / 4 + 1, at % 4 + 1]);
            assert_eq!(record["difficulty"], "easy");
        }
    }
}

#[test]
fn each_sheet_is_labelled_and_has_its_own_key_and_assets_and_levels_can_be_hidden() {
    let folder = class("title = 'T'\ncopies = 7\ndesign.layout.levels = false\n[assets]\ndpi = 36");
    let (records, pdf) = (folder.build(""), Pdf::open(folder.path("output/book/book.pdf")));
    for (sheet, copy) in records.chunks(4).zip(1..) {
        let [page, key] = ["page", "answer_page"].map(|field| page_text(&pdf, &sheet[0][field]));
        assert!(page.contains(&format!("Sheet {copy} Name")) && sheet.iter().all(|it| it["page"] == sheet[0]["page"]));
        let own = key.split(&format!("Sheet {copy} ")).nth(1).unwrap().split("Sheet").next().unwrap().replace(' ', "");
        assert!(sheet.iter().all(|it| own.contains(&digits(it, "solution"))), "{key}");
        assert!(folder.path(&format!("output/book/assets/copy0{copy}-004-calcudoku-5.svg")).exists());
    }
    assert!(!pdf.all_text().contains("Easy"));
    assert!(
        folder.read("output/book/merge.csv").ends_with(",7\n")
            && crate::support::last_statistics(&folder)["copy"] == "7"
    );
}

#[test]
fn a_reject_another_copy_and_the_archive_leave_the_other_sheets_alone() {
    let folder = class("copies = 6\narchive = 'archive'");
    let before = column(&folder.build(""), "fingerprint");
    folder.edit(
        "book.toml",
        "copies = 6",
        &format!("copies = 7\nreject = ['{}', '{}']", &before[3][..12], &before[4][..12]),
    );
    let records = folder.issue("");
    let changed =
        column(&records, "fingerprint").into_iter().zip(&before).enumerate().filter(|(_, (now, was))| now != *was);
    assert_eq!(Vec::from_iter(changed.map(|(at, _)| at)), [3, 4]);
    assert!(spread(&records) <= 1.05);
    assert_eq!(folder.build("--strict"), records);
    let firsts = folder.run("archive book.toml --number 1").ok().records();
    assert_eq!(Vec::from_iter(firsts.iter().map(|record| number(&record["copy"]))), [1, 2, 3, 4, 5, 6, 7]);

    let folder = class("copies = 3\narchive = 'archive'");
    assert_eq!(folder.issue_unrepeatable(""), folder.build("--strict"));
}

#[test]
fn copies_that_cannot_be_distinct_or_equal_are_not_passed_off_as_such() {
    let dated = "copies = 2\n[calendar]\nstart = 2027-01-04\n[[section]]\nkind = 'sudoku'\ndifficulty = 'easy'";
    Folder::with_recipe(dated).run("check book.toml").exits(2).says(&["book.toml:1:10", "cannot have `copies`"]);
    let included = Folder::with_recipe("copies = 2\n[[section]]\nfile = 'in.txt'");
    included.write("in.txt", "2.43...21...42.1");
    included.run("check book.toml").exits(2).says(&["would repeat"]);
    let split = class(
        "copies = 2\nparts = ['section:a', 'solutions', 'puzzles']\n[[section]]\nid = 'a'\nkind = 'sudoku'\n\
         counts.easy = 1",
    );
    split.run("check book.toml").exits(2).says(&["inside every copy"]);
    let scarce = Folder::with_recipe(
        "copies = 200\n[[section]]\nkind = 'calcudoku'\nsize = 3\noperations = '+'\ncounts.kids = 1",
    );
    scarce.run("build book.toml --strict").exits(1).says(&["not equally hard"]);
}
