//! The README, the guide and the other pages' worked examples do what they say, and no link in the manual is broken.
//!
//! A page is followed from top to bottom in a scratch folder. Each code block is acted on:
//!
//! | Block | What is done |
//! |---|---|
//! | `sh` | Each line is run, and must succeed without a warning |
//! | `toml`, `markdown` | It goes into a file, as the paragraph before it says: see `Reader::edit` |
//! | `text` | The last command must have printed it |
//!
//! A command in running text is run too, and a file that is named there must exist by the next heading.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use regex_lite::{NoExpand, Regex};
use serde_json::Value;

use crate::support::{Folder, Run, bookgen, column, project};

/// Commands that would compile the project or run these tests again, each with the script that does run it.
const RUN_ELSEWHERE: [(&str, &str); 2] = [("cargo install ", "scripts/check-installs.sh"), ("make test", ".ci/run")];

/// Stands for the fingerprint that a reader copies from the proof sheet.
const SOME_FINGERPRINT: &str = "3fa9c1d2e07b";

fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    fs::read_to_string(path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
}

fn events(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap()
}

/// The files of a folder in the checkout that have this extension.
fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|own| own == extension)))
}

/// Someone who does what a page says.
struct Reader {
    folder: Folder,
    /// What the last command printed.
    printed: String,
    /// The files that the text has named since the last heading.
    named: Vec<String>,
}

impl Reader {
    fn follow(page: &str) -> Folder {
        Self::follow_text(&read(project(page)))
    }

    /// Follows one `##` section of a page.
    fn follow_section(page: &str, heading: &str) -> Folder {
        let text = read(project(page));
        let (_, rest) = text.split_once(&format!("\n## {heading}\n")).unwrap_or_else(|| panic!("no `{heading}`"));
        Self::follow_text(rest.split("\n## ").next().unwrap())
    }

    fn follow_text(text: &str) -> Folder {
        let mut reader = Self { folder: Folder::new(), printed: String::new(), named: Vec::new() };
        let command = pattern(r"^(bookgen|cargo|make) ");
        let file = pattern(r"^[\w/-]+(/|\.(csv|html|jsonl|md|pdf|png|toml|txt))$");
        let mut paragraph = String::new();
        let mut events = events(text);
        while let Some(event) = events.next() {
            match event {
                Event::Start(Tag::Heading { .. }) => reader.look_for_files(),
                Event::Start(Tag::Paragraph) => paragraph.clear(),
                Event::Text(words) => paragraph += &words,
                Event::SoftBreak => paragraph.push(' '),
                Event::Code(code) if command.is_match(&code) => reader.run(&code),
                Event::Code(code) => {
                    paragraph += &format!("`{code}`");
                    reader.named.extend(file.is_match(&code).then(|| code.to_string()));
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    let mut block = String::new();
                    while let Some(Event::Text(lines)) = events.next() {
                        block += &lines;
                    }
                    match kind {
                        CodeBlockKind::Fenced(language) => reader.act(&language, &block, &paragraph),
                        CodeBlockKind::Indented => panic!("a block without a language:\n{block}"),
                    }
                }
                _ => {}
            }
        }
        reader.look_for_files();
        reader.folder
    }

    fn act(&mut self, language: &str, block: &str, paragraph: &str) {
        match language {
            "sh" => block.lines().for_each(|line| self.run(line)),
            "toml" | "markdown" | "txt" => self.edit(paragraph, block),
            "text" => assert!(self.printed.contains(block), "no `{block}` in:\n{}", self.printed),
            _ => panic!("a block in the unknown language `{language}`:\n{block}"),
        }
    }

    fn look_for_files(&mut self) {
        for name in self.named.drain(..) {
            assert!(self.folder.path(&name).exists(), "there is no {name}");
        }
    }

    fn run(&mut self, line: &str) {
        let line = line.split(" #").next().unwrap().trim();
        println!("$ {line}");
        if let Some((_, script)) = RUN_ELSEWHERE.iter().find(|(start, _)| line.starts_with(start)) {
            let runs_it = |own: &str| !own.trim_start().starts_with('#') && own.contains(line);
            assert!(read(project(script)).lines().any(runs_it), "{script} does not run `{line}`");
            if let Some(target) = line.strip_prefix("make ") {
                Run::of(Command::new("make").args(["--dry-run", target]).current_dir(project("")), "").ok();
            }
        } else if let Some(arguments) = line.strip_prefix("cargo run --release --locked -- ") {
            // This is typed in the checkout, of which it reads only the recipes.
            fs::create_dir_all(self.folder.path("recipes")).unwrap();
            Run::of(Command::new("cp").arg("-R").arg(project("recipes")).arg(self.folder.path("")), "").ok();
            self.shell(&format!("bookgen {arguments}"));
        } else {
            assert!(["bookgen ", "mkdir ", "cp "].iter().any(|it| line.starts_with(it)), "no test runs `{line}`");
            self.shell(line);
            // `init` chooses a seed at random, and a failure should repeat.
            if let Some(found) = pattern(r"^bookgen init (\S+)").captures(line) {
                self.set(&found[1], "seed = \"manual\"");
            }
        }
    }

    fn shell(&mut self, line: &str) {
        let program = Path::new(env!("CARGO_BIN_EXE_bookgen")).parent().unwrap().to_owned();
        let others = env::var_os("PATH").unwrap();
        let path = env::join_paths([program].into_iter().chain(env::split_paths(&others))).unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).env("PATH", path).current_dir(self.folder.path(""));
        let run = Run::of(&mut shell, "").ok().never_says("warning");
        self.printed = run.stdout + &run.stderr;
    }

    /// Takes the file, and what to do with it, from the words that the reader sees.
    fn edit(&self, paragraph: &str, block: &str) {
        let instruction = pattern(r"(this as|to the top of|at the end of|lines? in) `([^`]+)`");
        let found = instruction.captures(paragraph).unwrap_or_else(|| panic!("no file is named for:\n{block}"));
        let (folder, name) = (&self.folder, &found[2]);
        let mut block = block.to_owned();
        if block.contains(SOME_FINGERPRINT) {
            let records = folder.records(&format!("output/{}/puzzles.jsonl", name.trim_end_matches(".toml")));
            // In a paper, the reader rejects a puzzle of the day that the last command named.
            let is_at_hand = |record: &Value| record["date"].as_str().is_none_or(|date| self.printed.contains(date));
            let records = Vec::from_iter(records.into_iter().filter(is_at_hand));
            block = block.replace(SOME_FINGERPRINT, &column(&records, "fingerprint")[1][..SOME_FINGERPRINT.len()]);
        }
        match &found[1] {
            "this as" => folder.write(name, block),
            "to the top of" => folder.write(name, block + &folder.read(name)),
            "at the end of" => folder.write(name, folder.read(name) + &block),
            _ => block.lines().for_each(|line| self.set(name, line)),
        }
    }

    /// Replaces the line that has the same key, even if it is a comment. A reader must find only one.
    fn set(&self, name: &str, line: &str) {
        let (key, _) = line.split_once(" = ").unwrap();
        let (old, text) = (pattern(&format!("(?m)^(# )?{key} = .*$")), self.folder.read(name));
        assert_eq!(old.find_iter(&text).count(), 1, "lines of {name} that set `{key}`");
        self.folder.write(name, &*old.replace(&text, NoExpand(line)));
    }
}

#[test]
fn every_command_of_the_readme_works() {
    let folder = Reader::follow("README.md");
    for name in ["weekly/book.pdf", "book/book.pdf", "book/answers.pdf", "book/proof.html", "variety/cover.pdf"] {
        assert!(folder.path("output").join(name).exists(), "{name}");
    }
}

#[test]
fn the_guide_leads_to_two_volumes_two_weeks_and_a_class_set() {
    let folder = Reader::follow("docs/guide.md");
    let records = |book: &str| folder.records(&format!("output/{book}/puzzles.jsonl"));

    let volumes = [records("book"), records("book-volume-2")].concat();
    assert_eq!(BTreeSet::from_iter(column(&volumes, "fingerprint")).len(), 400);

    let sudokus = records("daily").into_iter().filter(|record| record["section"] == "sudoku");
    let days = Vec::from_iter(sudokus.map(|it| format!("{} {}", &it["date"].as_str().unwrap()[8..], it["number"])));
    assert_eq!(days, ["20 8", "21 9", "22 10", "23 11", "24 12", "26 13"]);

    assert!(["index.html", "2027-12-20/sudoku.html"].iter().all(|page| folder.path(&format!("site/{page}")).is_file()));

    let sheets = records("class");
    assert_eq!((sheets.len(), &sheets[95]["copy"]), (96, &24.into()));
}

#[test]
fn the_page_on_word_search_leads_to_a_book() {
    let records = Reader::follow("docs/word-search.md").records("output/pets/puzzles.jsonl");
    assert_eq!(column(&records, "title"), ["Pets", "Fruit"]);
}

#[test]
fn the_page_on_newspapers_leads_to_a_page_of_mixed_kinds() {
    let folder = Reader::follow_section("docs/newspapers.md", "A page of mixed kinds");
    assert_eq!(folder.records("output/page/puzzles.jsonl").len(), 42);
}

#[test]
fn the_tables_of_the_page_on_notations_are_read() {
    for heading in ["Star Battle and Binary", "Train Tracks, Bridges and Slitherlink"] {
        Reader::follow_section("docs/notations.md", heading);
    }
}

#[test]
fn the_readme_and_the_guide_ask_for_the_crates_version_of_rust() {
    for page in ["README.md", "docs/guide.md"] {
        assert!(read(project(page)).contains(concat!(env!("CARGO_PKG_RUST_VERSION"), " or later")), "{page}");
    }
}

#[test]
fn every_command_that_a_page_shows_has_the_flags_shown() {
    let (command, flag) = (pattern(r"(?m)(?:^ *|`|\| )bookgen ([a-z]+) ([^`|#\n]*)"), pattern("--[a-z-]+"));
    for page in files("docs", "md") {
        let text = read(&page);
        for found in command.captures_iter(&text).filter(|found| flag.is_match(&found[2])) {
            let help = bookgen(&format!("{} --help", &found[1])).ok().stdout;
            for name in flag.find_iter(&found[2]) {
                assert!(help.contains(name.as_str()), "{}: {}", page.display(), &found[0]);
            }
        }
    }
}

#[test]
fn all_that_the_program_lists_is_in_the_manual() {
    let list = bookgen("list").ok().stdout;
    let pages = ["kinds", "techniques", "templates", "languages", "recipes"];
    let (lists, names) = (Vec::from_iter(list.split("\n\n")), pattern(r"(?m)^  ([a-z][\w.-]*(?:, [\w-]+)*)"));
    assert_eq!(lists.len(), pages.len());
    for (list, page) in lists.into_iter().zip(pages) {
        let text = read(project(&format!("docs/{page}.md")));
        for found in names.captures_iter(list) {
            for name in found[1].split(", ") {
                assert!(text.contains(&format!("`{name}`")), "{page}.md lacks {name}");
            }
        }
    }
}

/// The anchors that GitHub gives a page's headings.
fn anchors(page: &str) -> BTreeSet<String> {
    let (mut anchors, mut words) = (BTreeSet::new(), String::new());
    for event in events(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words += &text,
            Event::End(TagEnd::Heading(_)) => {
                let kept = words.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
                let plain = kept.replace(' ', "-");
                let mut choices = [plain.clone()].into_iter().chain((1..).map(|repeat| format!("{plain}-{repeat}")));
                let anchor = choices.find(|choice| !anchors.contains(choice)).unwrap();
                anchors.insert(anchor);
            }
            _ => {}
        }
    }
    anchors
}

#[test]
fn every_link_resolves_and_every_page_and_picture_is_linked() {
    let (mut faults, mut linked) = (Vec::new(), BTreeSet::new());
    for page in [vec![project("README.md"), project("CHANGELOG.md")], files("docs", "md")].concat() {
        for event in events(&read(&page)) {
            let Event::Start(Tag::Link { dest_url: link, .. } | Tag::Image { dest_url: link, .. }) = event else {
                continue;
            };
            if link.contains("://") {
                continue;
            }
            let (path, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if path.is_empty() { page.clone() } else { page.parent().unwrap().join(path) };
            if !target.exists() || !(anchor.is_empty() || anchors(&read(&target)).contains(anchor)) {
                faults.push(format!("{}: {link} leads nowhere", page.display()));
            } else if !path.is_empty() {
                linked.insert(target);
            }
        }
    }
    let unlinked = [files("docs", "md"), files("docs/pictures", "png")].concat();
    let unlinked = unlinked.iter().filter(|path| !linked.contains(*path));
    faults.extend(unlinked.map(|path| format!("nothing links to {}", path.display())));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_manual_names_the_lock_file() {
    let code = read(project("src/common/disk.rs"));
    let folder = &pattern(r#"LOCK_FOLDER: &str = "(.+)""#).captures(&code).unwrap()[1];
    assert!(read(project("docs/output.md")).contains(&format!("`{folder}/lock`")));
}
