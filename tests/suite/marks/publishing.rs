//! These puzzles in papers, class sets and the archive.

use super::generation::preset;
use super::{clues, lines};
use crate::print::reading::Pdf;
use crate::support::{Folder, bookgen, column, last_statistics};

const SECTIONS: &str = "[[section]]\nkind = 'binary'\nsize = 6\nsymbols = 'circles'\ncounts.medium = 2\n\
                        [[section]]\nkind = 'star-battle'\nsize = 7\ncounts.medium = 2\n";

#[test]
fn a_paper_prints_each_days_rule_takes_a_guest_and_goes_on_from_its_archive() {
    let recipe = "title = 'Daily'\nseed = 1\ntemplate = 'newspaper'\narchive = 'archive'\n\
                  [calendar]\nstart = 2027-01-04\ndays = 2\n\
                  [[section]]\nid = 'stars'\nkind = 'star-battle'\ndifficulty = 'medium'\n\
                  [section.dates]\n2027-01-05 = { file = 'guest.jsonl' }\n\
                  [[section]]\nid = 'bits'\nkind = 'binary'\nsize = 8\nsymbols = 'XO'\ndifficulty = 'hard'";
    let (folder, guest) = (Folder::with_recipe(recipe), &preset("star-battle 8 easy")[..1]);
    folder.write("guest.jsonl", lines(guest));
    let published = folder.issue_unrepeatable("");
    assert_eq!((&folder.build("--strict"), clues(&published[2])), (&published, clues(&guest[0])));
    let merge = folder.read("output/book/merge.csv");
    for (row, (day, stars)) in merge.lines().skip(1).zip([("04", "holds 2 stars"), ("05", "holds 1 star.")]) {
        let text = Pdf::open(folder.path(&format!("output/book/assets/2027-01-{day}-panel.pdf"))).all_text();
        for text in [text, row.replace('\u{a0}', " ")] {
            assert!(text.contains(stars) && text.contains("half X, half O"), "{text}");
        }
    }
    let next = folder.build("--strict --start 2027-01-06");
    assert!(next.iter().map(|record| &record["number"]).eq(&[3, 3, 4, 4]));
    folder.run("verify book.toml --start 2027-01-06").ok();
}

#[test]
fn a_class_set_has_other_puzzles_on_each_sheet_and_the_tables_have_the_kinds_columns() {
    let folder = Folder::with_recipe(&format!("title = 'T'\nseed = 1\ntemplate = 'classroom'\ncopies = 6\n{SECTIONS}"));
    let records = folder.build("--strict");
    assert_eq!(std::collections::BTreeSet::from_iter(column(&records, "fingerprint")).len(), 24);
    let row = last_statistics(&folder);
    let figures = ["kind", "stars", "regions", "givens", "no-three"].map(|name| &*row[name]);
    assert!(figures == ["star-battle", "1", "7", "", "0"] && row["regions-in-lines"] != "0", "{row:?}");
    let proof = folder.read("output/book/proof.html");
    assert!(proof.contains("1\u{a0}star<br>") && proof.contains("are both ●"));
}

#[test]
fn a_translation_from_before_these_kinds_is_refused_for_them() {
    let is_old = |line: &&str| !line.contains("star") && !line.contains("binary");
    let text = |line: &str| line.strip_suffix('"').map_or(line.to_owned(), |open| format!("{open}.\""));
    let words = Vec::from_iter(bookgen("words en").ok().stdout.lines().filter(is_old).map(text)).join("\n");
    let folder = Folder::with_recipe(&format!("title = 'T'\nseed = 1\nlanguage = 'own.toml'\n{SECTIONS}"));
    folder.write("own.toml", words);
    folder.run("check book.toml").exits(1).says(&["has no `binary`", "partly in English"]);
}
