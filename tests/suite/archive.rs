//! `publish`: no repeats between books, and the same book for ever.

use std::collections::BTreeSet;
use std::process::Command;

use crate::support::{Folder, Run, column};

const VOLUME: &str = "title = \"Test\"\nseed = 7\narchive = \"archive\"\n\
    [[section]]\nkind = \"calcudoku\"\nsize = 5\ncounts = { easy = 4, medium = 2 }\n\
    [[section]]\nkind = \"sudoku\"\nsize = 4\ncounts = { kids = 12 }\n";

fn published() -> Folder {
    let folder = Folder::with_recipe(VOLUME);
    folder.build("");
    assert!(!folder.path("archive").exists());
    folder.run("publish book.toml").ok().says(&["Published 18"]);
    folder
}

fn prints(folder: &Folder, name: &str) -> BTreeSet<String> {
    column(&folder.records(&format!("output/{name}/puzzles.jsonl")), "fingerprint").into_iter().collect()
}

#[test]
fn volume_two_shares_nothing_and_volume_one_rebuilds_byte_for_byte() {
    let folder = published();
    let (first, archive) = (folder.snapshot("output/book"), folder.snapshot("archive"));
    folder.run("publish book.toml").ok().says(&["already"]);
    folder.write("two.toml", VOLUME);
    folder.run("build two.toml").ok();
    assert_eq!(folder.snapshot("archive"), archive);
    assert!(prints(&folder, "book").is_disjoint(&prints(&folder, "two")));
    folder.run("publish two.toml").ok();
    folder.run("build book.toml --strict --out again").ok();
    assert_eq!(folder.snapshot("again"), first);
    folder.run("publish two.toml --withdraw").ok();
    assert_eq!(folder.snapshot("archive"), archive);
    folder.run("publish book.toml --withdraw").ok();
    folder.run("verify two.toml").exits(1).says(&["the archive has changed"]);
    assert!(folder.snapshot("archive").is_empty());
}

#[test]
fn another_books_build_withdraws_nothing() {
    let folder = published();
    let archive = folder.snapshot("archive");
    folder.write("two.toml", VOLUME);
    folder.run("build two.toml").ok();
    folder.run("publish book.toml --withdraw --out output/two").exits(1).says(&["is of the book `two`"]);
    assert_eq!(folder.snapshot("archive"), archive);
}

#[test]
fn a_recipe_that_has_lost_its_calendar_withdraws_nothing() {
    let calendar = "calendar = { start = 2027-01-04, days = 2 }\n";
    let section = "[[section]]\nkind = 'sudoku'\nsize = 6\ndifficulty = 'kids'\n";
    let keys = "title = 'T'\nseed = 1\narchive = 'archive'\nassets.dpi = 36\n";
    let folder = Folder::with_recipe(&format!("{keys}{calendar}{section}"));
    folder.issue("");
    let archive = folder.snapshot("archive");
    folder.write("book.toml", format!("{keys}{section}count = 2"));
    folder.run("publish book.toml --withdraw").exits(1).says(&["was published with a calendar"]);
    assert_eq!(folder.snapshot("archive"), archive);
}

#[test]
fn published_slots_survive_edits_and_the_editor_hears_what_does_not() {
    let folder = Folder::with_recipe(VOLUME);
    folder.issue_unrepeatable("");
    let before = prints(&folder, "book");
    folder.write("book.toml", VOLUME.replace("Test", "Corrected"));
    folder.build("--template a4 --strict");
    assert_eq!(prints(&folder, "book-a4"), before);
    folder.write("book.toml", VOLUME.replace("easy = 4", "easy = 3"));
    folder.run("build book.toml").ok().says(&["no longer has a place for 1 "]);
    folder.run("publish book.toml").exits(1).says(&["no longer prints", "edition"]);
    folder.write("book.toml", VOLUME.replace("easy = 4", "easy = 6"));
    folder.run("build book.toml").ok().says(&["its number changes"]);
    assert!(prints(&folder, "book").is_superset(&before));
    folder.run("publish book.toml").ok().says(&["Published 2 "]);
    folder.run("verify book.toml --strict").ok();
}

#[test]
fn a_stale_or_overtaken_build_is_not_published() {
    let folder = Folder::with_recipe(VOLUME);
    folder.run("publish book.toml").exits(2).says(&["bookgen build"]);
    folder.build("");
    folder.run("publish book.toml --seed 8").exits(1).says(&["stale", "seed"]);
    folder.run("publish book.toml --withdraw").ok();
    assert!(!folder.path("archive").exists(), "an empty folder would pass for an archive");
    folder.write("two.toml", VOLUME);
    folder.run("build two.toml").ok();
    folder.run("publish two.toml").ok();
    folder.run("publish book.toml").exits(1).says(&["published elsewhere", "two-"]);
    assert_eq!(folder.snapshot("archive").len(), 1);
    folder.write("book.toml", VOLUME.replace("archive = \"archive\"", ""));
    folder.run("publish book.toml").exits(2).says(&["no archive"]);
}

#[test]
fn publishing_at_once_loses_nothing_and_repeats_nothing() {
    let folder = Folder::with_recipe(&VOLUME.replace("size = 4", "size = 6"));
    folder.write("twin.toml", folder.read("book.toml"));
    let mut runs: Vec<String> = (0..4).map(|at| format!("book.toml --edition {at}")).collect();
    runs.push("twin.toml --edition 0".into());
    runs.iter().for_each(|flags| drop(folder.run(&format!("build {flags}")).ok()));
    let spawn = |flags| folder.command(&format!("publish -q {flags}")).stderr(std::process::Stdio::null()).spawn();
    let children: Vec<_> = runs.iter().map(spawn).collect();
    let done =
        children.into_iter().map(|child| child.unwrap().wait().unwrap()).filter(|status| status.success()).count();
    let files = folder.snapshot("archive");
    let lines: Vec<_> = files.keys().flat_map(|name| folder.records(&format!("archive/{name}")).split_off(1)).collect();
    // The twin has the first edition's puzzles, so one of the two is refused.
    assert_eq!((done, lines.len()), (4, 4 * 18));
    assert_eq!(column(&lines, "fingerprint").into_iter().collect::<BTreeSet<_>>().len(), lines.len());
}

#[test]
fn a_damaged_or_newer_file_is_an_error_that_names_it() {
    let folder = published();
    folder.write("two.toml", VOLUME);
    let name = format!("archive/{}", folder.snapshot("archive").keys().next().unwrap());
    let text = folder.read(&name);
    let last_line = text.trim_end().rfind('\n').unwrap();
    let cases = [
        (text[..last_line].to_owned(), "17 puzzles of 18"),
        (text[..text.len() - 9].to_owned(), "damaged"),
        (text.replacen("\"size\":5", "\"size\":6", 1), "checksum"),
        (text.replacen("\"book\"", "\"boot\"", 1), "checksum"),
        (format!("<<<<<<< HEAD\n{text}"), "damaged"),
        (String::new(), "damaged"),
        (text.replacen("\"format\":3", "\"format\":4,\"more\":0", 1), "newer"),
        (text.replacen("\"format\":3", "\"format\":1", 1), "checksum"),
        (text.replacen("\"seed\":\"7\"", "\"seed\":\"8\"", 1), "checksum"),
    ];
    for (changed, cause) in cases {
        folder.write(&name, changed);
        folder.run("build book.toml").exits(2).says(&[&name, cause]);
        folder.run("check two.toml").exits(2).says(&[&name, cause]);
    }
    folder.write(&name, text.replace('\n', "\r\n"));
    folder.write("archive/README.md", "Ours.");
    folder.run("verify book.toml").ok();
    folder.write("archive/copy.jsonl", text);
    folder.run("build book.toml").exits(2).says(&["copy.jsonl", "same book"]);
}

#[test]
fn a_replacement_is_published_and_then_cannot_be_rejected() {
    let folder = Folder::with_recipe(VOLUME);
    let original = folder.build("")[1]["fingerprint"].clone();
    folder.write("book.toml", format!("reject = [{original}]\n{VOLUME}"));
    let replacement = folder.build("")[1]["fingerprint"].clone();
    folder.run("publish book.toml --strict").ok();
    folder.run("verify book.toml --strict").ok();
    folder.write("book.toml", format!("reject = [{original}, {replacement}]\n{VOLUME}"));
    folder.run("build book.toml").exits(1).says(&["puzzle 2", "published"]);
}

#[test]
fn an_edition_cannot_lead_a_write_out_of_the_archive() {
    let folder = Folder::with_recipe(&format!("edition = \"../../é/x\"\n{VOLUME}"));
    folder.build("");
    folder.run("publish book.toml").ok();
    let files: Vec<String> = folder.snapshot("").into_keys().filter(|name| !name.starts_with("output/book-")).collect();
    assert!(files.len() == 2 && files[0].starts_with("archive/book-x-"), "{files:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_killed_publish_leaves_nothing_once_the_next_has_run() {
    let folder = Folder::with_recipe(VOLUME);
    folder.build("");
    assert_eq!(folder.run_with_fault("publish book.toml", &["--inject=/^rename:signal=KILL"]).code, None);
    assert_eq!(folder.snapshot("archive").len(), 1, "its unfinished file");
    folder.run("publish book.toml").ok().says(&["Published 18"]);
    assert_eq!(folder.snapshot("archive"), published().snapshot("archive"));
}

#[cfg(target_os = "linux")]
#[test]
fn an_archive_that_cannot_be_locked_is_never_changed() {
    let folder = published();
    let before = folder.snapshot("archive");
    // As where the folder is only for reading, which does not stop root.
    let refused = ["--inject=flock:error=EACCES"];
    folder.run_with_fault("publish book.toml", &refused).ok().says(&["already"]);
    folder.run_with_fault("publish book.toml --withdraw", &refused).exits(2).says(&["cannot write"]);
    folder.run_with_fault("publish book.toml", &["--inject=flock:error=ENOLCK"]).exits(2).says(&["cannot lock"]);
    assert_eq!(folder.snapshot("archive"), before);
}

#[test]
fn an_archive_is_found_with_either_slash_and_never_under_a_tilde() {
    let folder = Folder::with_recipe(&VOLUME.replace("\"archive\"", "'kept/archive'"));
    folder.build("");
    folder.run("publish book.toml").ok();
    folder.write("two.toml", VOLUME.replace("\"archive\"", r"'kept\archive'"));
    folder.run("build two.toml").ok();
    assert!(prints(&folder, "book").is_disjoint(&prints(&folder, "two")));
    for path in ["'~/archive'", "''"] {
        folder.write("two.toml", VOLUME.replace("\"archive\"", path));
        folder.run("build two.toml").exits(2).says(&["does not name a folder"]);
    }
}

#[test]
fn git_sees_no_lock_in_the_archive_or_the_output() {
    let folder = published();
    let git =
        |line: &str| Run::of(Command::new("git").args(line.split(' ')).current_dir(folder.path("")), "").ok().stdout;
    git("init -q");
    let seen = git("ls-files --others --exclude-standard");
    assert!(["archive", "output/book"].iter().all(|name| folder.path(name).join(".bookgen.lock/lock").exists()));
    assert!(seen.contains("archive/book-") && !seen.contains(".bookgen"), "{seen}");
}
