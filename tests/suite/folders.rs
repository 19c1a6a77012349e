//! The output folder: `verify`, and that nothing in it is half-written or lost.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::support::{Folder, Run};

const BOOK: &str = "title = \"Test\"\nseed = 7\ntemplate = \"mine.toml\"\n\
    [[section]]\nkind = \"calcudoku\"\nsize = 4\ncounts = { easy = 2 }\n";

fn built(more: &str) -> Folder {
    let folder = Folder::with_recipe(&format!("{BOOK}{more}"));
    folder.write("mine.toml", "extends = \"a4\"\n");
    folder.build("");
    folder
}

#[test]
fn verify_finds_one_changed_byte_in_any_output() {
    let folder = built("[assets]");
    let before = folder.snapshot("");
    folder.run("verify book.toml").ok();
    for name in folder.snapshot("output/book").keys() {
        let path = folder.path(&format!("output/book/{name}"));
        let original = fs::read(&path).unwrap();
        let mut changed = original.clone();
        changed[original.len() / 2] ^= 1;
        fs::write(&path, changed).unwrap();
        folder.run("verify book.toml").exits(1).says(&[name, "by hand"]);
        fs::write(&path, original).unwrap();
    }
    assert_eq!(folder.snapshot(""), before);
    fs::remove_file(folder.path("output/book/stats.csv")).unwrap();
    folder.run("verify book.toml").exits(1).says(&["stats.csv is missing"]);
    folder.run("verify book.toml --out nowhere").exits(2).says(&["nowhere"]);
}

#[test]
fn verify_names_the_likely_cause() {
    let folder = built("");
    folder.run("verify book.toml --seed 8").exits(1).says(&["puzzle 1 ", "the seed was 7 and is now 8"]);
    let edits = [
        ("book.toml", "Test", "Tests", "the recipe has changed"),
        ("mine.toml", "a4", "letter", "the template"),
        ("output/book/manifest.json", "\"generator\": ", "\"generator\": 9", "the generator version was 9"),
        ("output/book/manifest.json", "\"language en\": \"", "\"language en\": \"0", "another release made the build"),
    ];
    for (name, from, to, cause) in edits {
        let original = folder.read(name);
        folder.write(name, original.replace(from, to));
        folder.run("verify book.toml").exits(1).says(&[cause]);
        folder.write(name, original);
    }
}

#[test]
fn a_rebuild_removes_its_own_stale_files_and_no_others() {
    for foreign in [&[][..], &["notes.txt", "assets/logo.svg"], &["assets/logo.svg", "own/folder"]] {
        let (folder, fresh) = (built("[assets]"), built(""));
        for name in foreign {
            folder.write(&format!("output/book/{name}"), "mine");
            fresh.write(&format!("output/book/{name}"), "mine");
        }
        folder.write("output/book/.bookgen-staging-killed/book.pdf", "half");
        folder.write("book.toml", BOOK);
        folder.build("");
        assert_eq!(folder.snapshot(""), fresh.snapshot(""));
        assert_eq!(folder.path("output/book/assets").exists(), !foreign.is_empty());
    }
}

#[cfg(unix)]
#[test]
fn an_edited_manifest_cannot_reach_outside_the_folder() {
    let folder = built("");
    folder.write("outside/precious", "mine");
    std::os::unix::fs::symlink(folder.path("outside"), folder.path("output/book/assets")).unwrap();
    let mut manifest: Value = serde_json::from_str(&folder.read("output/book/manifest.json")).unwrap();
    for path in ["../../outside/precious", "assets/precious", folder.path("outside/precious").to_str().unwrap(), ""] {
        manifest["outputs"][path] = "0".into();
    }
    folder.write("output/book/manifest.json", manifest.to_string());
    folder.build("");
    folder.write("book.toml", format!("{BOOK}[assets]"));
    folder.run("build book.toml").exits(2).says(&["in the way"]);
    assert_eq!(folder.snapshot("outside").keys().collect::<Vec<_>>(), ["precious"]);
}

#[test]
fn the_working_folder_can_be_the_output_but_not_another_programs() {
    let folder = built("");
    folder.run("build book.toml --out .").ok();
    folder.run("verify book.toml --out .").ok();
    folder.write("site/manifest.json", r#"{"short_name":"An app"}"#);
    folder.run("build book.toml --out site").exits(2).says(&["not bookgen's"]);
    folder.run("build book.toml --out mine.toml").exits(2).says(&["not a folder"]);
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_previous_build_whole() {
    let folder = built("");
    let before = folder.snapshot("");
    // A limit on the size of files fails a write as a full disk does.
    let script =
        format!("trap '' XFSZ; ulimit -f 8; exec '{}' build book.toml --seed 8", env!("CARGO_BIN_EXE_bookgen"));
    Run::of(Command::new("sh").args(["-c", &script]).current_dir(folder.path("")), "").exits(2).says(&["cannot write"]);
    assert_eq!(folder.snapshot(""), before);

    fs::remove_file(folder.path("output/book/stats.csv")).unwrap();
    folder.write("output/book/stats.csv/mine", "mine");
    let before = folder.snapshot("");
    folder.run("build book.toml --seed 8").exits(2).says(&["stats.csv"]);
    assert_eq!(folder.snapshot(""), before);
}

#[cfg(target_os = "linux")]
impl Folder {
    /// Runs bookgen under strace, which makes the system calls that `flags` pick go wrong.
    pub fn run_with_fault(&self, line: &str, flags: &[&str]) -> Run {
        let mut strace = Command::new("strace");
        strace.args(["-f", "-qq", "-o", "/dev/null"]).args(flags).arg(env!("CARGO_BIN_EXE_bookgen"));
        Run::of(strace.args(line.split(' ')).current_dir(self.path("")), "")
    }
}

#[cfg(target_os = "linux")]
fn build_with_fault(folder: &Folder, flags: &[&str]) -> Run {
    folder.run_with_fault("build book.toml --seed 8", flags)
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_system_without_locks_still_takes_a_build() {
    let (folder, plain) = (built(""), built(""));
    build_with_fault(&folder, &["--inject=flock:error=ENOLCK"]).ok();
    plain.build("--seed 8");
    assert_eq!(folder.snapshot(""), plain.snapshot(""));
}

#[test]
fn builds_at_the_same_time_each_leave_a_whole_one_and_nothing_else() {
    let folder = built("[assets]");
    let names = Vec::from_iter(folder.snapshot("output/book").into_keys());
    let spawn = |seed| folder.command(&format!("build book.toml -q --seed {seed} --out output/{}", seed % 2)).spawn();
    for child in Vec::from_iter((0..8).map(spawn)) {
        assert!(child.unwrap().wait().unwrap().success());
    }
    for out in ["output/0", "output/1"] {
        let manifest: Value = serde_json::from_str(&folder.read(&format!("{out}/manifest.json"))).unwrap();
        folder.run(&format!("verify book.toml --out {out} --seed {}", manifest["seed"].as_str().unwrap())).ok();
        assert!(folder.snapshot(out).keys().eq(&names));
    }
    assert_eq!(fs::read_dir(folder.path("output")).unwrap().count(), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_cannot_be_replaced_is_named_and_the_previous_build_stays_whole() {
    let folder = built("[assets]");
    folder.write("output/book/own/notes.txt", "mine");
    let before = folder.snapshot("");
    for name in ["book.pdf", "stats.csv", "manifest.json", "assets/002-calcudoku-4.svg"] {
        let path = folder.path(&format!("output/book/{name}")).canonicalize().unwrap();
        let run = build_with_fault(&folder, &["-P", path.to_str().unwrap(), "--inject=/^rename:error=EACCES"]);
        run.exits(2).says(&[&format!("cannot replace output/book/{name}"), "nothing was changed"]);
        assert_eq!(folder.snapshot(""), before);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_killed_build_leaves_the_previous_one_or_the_next_puts_that_back() {
    let folder = built("[assets]");
    let (all, old) = (folder.snapshot(""), folder.snapshot("output/book"));
    let kill = |call: &str, count: usize| {
        let run = build_with_fault(&folder, &[&format!("--inject={call}:signal=KILL:when={count}")]);
        assert_eq!(run.code, None, "{}", run.stderr);
    };
    for count in [1, 4, old.len()] {
        kill("write", count);
        let mut left = folder.snapshot("output/book");
        left.retain(|name, _| !name.starts_with(".bookgen-staging-"));
        assert_eq!(left, old);
    }
    // Each old file leaves, and then each new one comes.
    for count in [2, old.len() - 1, old.len() + 2, 2 * old.len()] {
        kill("/^rename", count);
        folder.run("verify book.toml").exits(1).says(&["manifest.json"]);
        folder.run("build book.toml --out output/other").ok();
        fs::remove_dir_all(folder.path("output/other")).unwrap();
        build_with_fault(&folder, &["--inject=write:error=ENOSPC:when=1"]).exits(2);
        assert_eq!(folder.snapshot(""), all);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_first_build_that_fails_or_is_killed_counts_as_none() {
    let folder = built("[assets]");
    let whole = folder.snapshot("");
    fs::remove_dir_all(folder.path("output")).unwrap();
    build_with_fault(&folder, &["--inject=/^rename:error=EACCES:when=3"]).exits(2);
    folder.run("verify book.toml").exits(2).says(&["`bookgen build` first"]);
    assert_eq!(build_with_fault(&folder, &["--inject=/^rename:signal=KILL:when=3"]).code, None);
    folder.build("");
    assert_eq!(folder.snapshot(""), whole);
}

#[test]
fn a_name_that_windows_refuses_is_a_note_elsewhere() {
    let cases = [
        ("con", "CON is a device"),
        ("a?b", "`?`"),
        ("Lpt1.v2", "LPT1"),
        ("nul .x", "NUL"),
        ("etc.", "full stop"),
        ("a*", "`*`"),
    ];
    let check = |name: &str| {
        Folder::with_recipe(&format!("name = '{name}'\n{}", BOOK.replace("mine.toml", "a4")))
            .run("check book.toml --strict")
    };
    for (name, cause) in cases {
        check(name).exits(if cfg!(windows) { 2 } else { 0 }).says(&[name, "on Windows", cause]);
    }
    ["console", "com10", "a.con", "Rätsel 1.5"]
        .into_iter()
        .for_each(|name| drop(check(name).ok().never_says("Windows")));
}
