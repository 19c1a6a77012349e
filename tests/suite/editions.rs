//! Books that share a recipe or an archive: volumes, clients' editions, and fresh seeds.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::print::reading::Pdf;
use crate::support::{Folder, column};

const BOOK: &str = "title = 'Killers'\nseed = 7\narchive = 'archive'\n\
    [[section]]\nkind = 'calcudoku'\nsize = 5\ncounts = { easy = 4, medium = 2 }\n";
const MASTER: &str = "title = 'Syndicate'\nseed = 7\narchive = 'archive'\ntemplate = 'narrow.toml'\n\
    words = { kids = 'Gentle', sudoku = 'Digits' }\nassets = { width = '100pt', panel_columns = 2 }\n\
    [calendar]\nstart = 2027-01-04\ndays = 2\n[[section]]\nkind = 'sudoku'\nsize = 6\ndifficulty = 'kids'\n\
    dates.2027-01-07.file = 'guest.txt'\n";

fn prints(records: &[Value]) -> BTreeSet<String> {
    column(records, "fingerprint").into_iter().collect()
}

#[test]
fn volumes_differ_before_either_is_published_and_the_first_is_the_plain_book() {
    let folder = Folder::with_recipe(BOOK);
    std::fs::create_dir(folder.path("archive")).unwrap();
    let plain = folder.build("");
    folder.write("book.toml", format!("volume = 1\n{BOOK}"));
    assert_eq!(folder.build("--strict"), plain);
    folder.write("book.toml", format!("volume = 2\n{BOOK}"));
    folder.run("build book.toml --strict").ok();
    let second = folder.records("output/book-volume-2/puzzles.jsonl");
    assert!(prints(&second).is_disjoint(&prints(&folder.records("output/book/puzzles.jsonl"))));

    folder.run("publish book.toml --strict").ok();
    folder.write("book.toml", format!("volume = 1\n{BOOK}"));
    folder.run("publish book.toml --strict").ok();
    assert_eq!(folder.snapshot("archive").len(), 2);
    folder.write("book.toml", BOOK);
    assert_eq!(folder.build("--strict"), plain);
}

#[test]
fn series_and_volume_are_printed_with_the_title_however_long_it_is() {
    let keys = "volume = 3\nseries = 'Pocket Books'\ntemplate = 'kdp-6x9'\n\
                design = { printer.min_pages = 1, binding.spine_text_pages = 1, binding.spine_extra = '0.4in' }\n";
    let folder = Folder::with_recipe(&format!("{keys}{}", BOOK.replace("Killers", &"Many Killers ".repeat(20))));
    folder.edit("book.toml", "archive = 'archive'", "");
    folder.run("build book.toml --strict --out out").ok();
    let (book, cover) = (Pdf::open(folder.path("out/book.pdf")), Pdf::open(folder.path("out/cover.pdf")).all_text());
    assert!([1, 2].iter().all(|&page| book.text(page, page).contains("Killers Pocket Books · Volume 3")));
    assert!(book.text(3, book.pages()).contains("… · Volume 3"));
    assert!(cover.contains("Pocket Books · Volume 3") && cover.contains("… · Volume 3"), "{cover}");
}

fn syndicate(client: &str) -> Folder {
    let folder = Folder::new();
    folder.write("desk/master.toml", MASTER);
    folder.write("desk/narrow.toml", "extends = 'newspaper'\nassets.gutter = '10pt'");
    folder.write("desk/guest.txt", "2.43...21...42.1");
    folder.write("clients/herald.toml", format!("extends = '../desk/master.toml'\n{client}"));
    folder
}

#[test]
fn a_client_prints_the_masters_puzzles_in_its_own_design() {
    let folder = syndicate("title = 'Herald'\nlanguage = 'own.toml'\nwords.beginner = 'Mild'\nassets.width = '150pt'");
    folder.write("clients/own.toml", "solution-to = 'Answer {number}'");
    // Only the master's archive can then give the first days.
    folder.run("build desk/master.toml --strict --seed 8").ok();
    folder.run("publish desk/master.toml --as-built").ok();
    let brief = |recipe: &str, out: &str| {
        folder.run(&format!("build {recipe} --days 4 --strict")).ok();
        let records = folder.records(&format!("output/{out}/puzzles.jsonl"));
        Vec::from_iter(records.iter().map(|record| format!("{} {}", record["number"], record["fingerprint"])))
    };
    assert_eq!(brief("clients/herald.toml", "herald"), brief("desk/master.toml", "master"));
    let panel = Pdf::open(folder.path("output/herald/assets/2027-01-05-panel.pdf"));
    assert_eq!(panel.size()[0], 310.0);
    assert!(
        ["Digits No. 2", "Mild", "Answer 1"].iter().all(|text| panel.all_text().contains(text)),
        "{}",
        panel.all_text()
    );
    assert!(Pdf::open(folder.path("output/herald/book.pdf")).text(1, 1).starts_with("Herald"));

    let archive = folder.snapshot("desk/archive");
    for flag in ["", "--withdraw"] {
        folder
            .run(&format!("publish clients/herald.toml --start 2027-01-04 --days 4 {flag}"))
            .exits(2)
            .says(&["master.toml"]);
    }
    assert_eq!(folder.snapshot("desk/archive"), archive);
    assert_eq!(folder.run("archive clients/herald.toml").ok().records().len(), 2);
    folder.run("verify clients/herald.toml --strict").ok();
    folder.edit("desk/master.toml", "Digits", "Figures");
    folder.run("verify clients/herald.toml").exits(1).says(&["the master recipe has changed"]);
}

#[test]
fn a_client_cannot_choose_puzzles_or_go_round_in_circles() {
    let choosing = [
        "seed = 1",
        "name = 'x'",
        "edition = 2",
        "volume = 2",
        "archive = 'a'",
        "reject = ['abcdef']",
        "calendar.start = 2027-01-04",
        "[[section]]\nkind = 'sudoku'",
    ];
    for keys in choosing {
        syndicate(keys).run("check clients/herald.toml").exits(2).says(&["herald.toml:2:", "chooses the puzzles"]);
    }
    let folder = syndicate("");
    folder.write("sunday.toml", "extends = 'clients\\herald.toml'");
    folder.run("check sunday.toml --strict").ok();
    folder.write("desk/master.toml", "extends = '../sunday.toml'");
    folder.run("check sunday.toml").exits(2).says(&["extends itself"]);
    folder.write("sunday.toml", "extends = 'newspaper'");
    folder.run("check sunday.toml").exits(2).says(&["sunday.toml:1:11", "`template`"]);
}

#[test]
fn init_writes_a_fresh_seed_or_the_one_given() {
    let folder = Folder::new();
    let seed = |flags: &str, name: &str| {
        folder.run(&format!("init {name} {flags}")).ok();
        let plan = folder.run(&format!("check {name}")).ok().stdout;
        plan.lines().find_map(|line| line.trim().strip_prefix("seed ")).unwrap().trim().to_owned()
    };
    assert_ne!(seed("--from classroom", "a.toml"), seed("--from classroom", "b.toml"));
    for (count, given) in ["007", "-3", "a\"b'#\\", "2027.10", "99999999999999999999"].into_iter().enumerate() {
        assert_eq!(seed(&format!("--seed {given}"), &format!("{count}.toml")), given);
    }
}
