//! `bookgen archive`, and a book of what it finds.

use crate::support::{Folder, column, pipe};

const PAPER: &str = "seed = 7\narchive = 'archive'\nassets.dpi = 36\n[calendar]\nstart = 2027-01-04\n\
    first_number = 120\n\
    [[section]]\nid = 'su'\nkind = 'sudoku'\nsize = 6\ndifficulty = 'kids'\n\
    [[section]]\nid = 'ca'\nkind = 'calcudoku'\nsize = 4\nweek = { mon = 'medium', thu = 'hard' }\n";

#[test]
fn a_readers_letter_is_one_pipe_into_explain() {
    let folder = Folder::with_recipe(PAPER);
    folder.run("archive book.toml").exits(1).says(&["published nothing"]);
    let built = folder.issue("");
    let find = |flags: &str| folder.run(&format!("archive book.toml {flags}"));
    let all = find("").ok().records();
    assert_eq!(all.len(), 9);
    for (found, built) in all.iter().zip(&built) {
        found.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(value, &built[field], "{field}"));
        assert!(
            ["number", "date", "section", "difficulty", "score", "solution"]
                .iter()
                .all(|field| !found[field].is_null())
        );
    }
    assert_eq!(column(&find("--number 121").ok().records(), "date"), ["2027-01-05", "2027-01-07"]);
    assert_eq!(column(&find("--from 2027-01-07 --to 2027-01-08").ok().records(), "section"), ["su", "ca", "su"]);
    let letter = find("--section SU --number 123").ok();
    assert_eq!(column(&letter.records(), "date"), ["2027-01-07"]);
    assert!(pipe("explain -", &letter.stdout).ok().stdout.contains("6×6 sudoku, kids"));

    for flags in ["--number 127", "--section none", "--from 2027-01-11", "--edition 2"] {
        assert_eq!(find(flags).exits(1).says(&["no published puzzle matches"]).stdout, "");
    }
    assert_eq!(find("--format line").exits(2).says(&["--section"]).stdout, "");
    assert_eq!(find("--format line --section su").ok().stdout.lines().count(), 7);
    assert!(find("--format text --number 126").ok().stdout.starts_with("Puzzle 126: 6×6 sudoku, kids"));
    let table = find("--format csv --number 126").ok().stdout;
    assert!(table.contains(",solution,number,date,section\n") && table.ends_with(",126,2027-01-10,su\n"), "{table}");

    folder.edit("book.toml", "'su'", "'renamed'\nwas = 'su'");
    assert_eq!([find("--section renamed"), find("--section su")].map(|run| run.ok().records().len()), [7, 7]);
    folder.edit("book.toml", "archive = 'archive'", "");
    find("").exits(2).says(&["no archive"]);
}

#[test]
fn with_reprint_what_it_finds_makes_a_book() {
    let folder = Folder::with_recipe(PAPER);
    folder.issue("");
    let found = folder.run("archive book.toml --section ca").ok();
    folder.write("best.jsonl", &found.stdout);
    folder.write("best.toml", "archive = 'archive'\n[[section]]\nfile = 'best.jsonl'\n");
    folder.run("build best.toml").exits(1).says(&["published already", "reprint = true"]);
    folder.edit("best.toml", "file =", "reprint = true\nfile =");
    for line in ["build best.toml", "publish best.toml", "verify best.toml", "publish book.toml", "verify book.toml"] {
        folder.run(&format!("{line} --strict")).ok();
    }
    assert_eq!(
        column(&folder.records("output/best/puzzles.jsonl"), "fingerprint"),
        column(&found.records(), "fingerprint")
    );
    assert_eq!(folder.run("archive best.toml --number 2").ok().records()[0]["difficulty"], "hard");
    folder.edit("best.toml", "file = 'best.jsonl'", "kind = 'sudoku'\ncounts.easy = 1");
    folder.run("check best.toml").exits(2).says(&["`reprint` goes with `file`"]);
}
