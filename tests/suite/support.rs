//! Runs the program in a scratch folder and reads what it wrote.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::Value;
use tempfile::TempDir;

/// A file of the checkout, such as `recipes/weekly.toml`.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Runs bookgen where the working folder does not matter. `line` is split at spaces.
pub fn bookgen(line: &str) -> Run {
    Folder::new().run(line)
}

/// The same, with `input` as standard input.
pub fn pipe(line: &str, input: &str) -> Run {
    Run::of(&mut Folder::new().command(line), input)
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// One text field of every record.
pub fn column(records: &[Value], field: &str) -> Vec<String> {
    records.iter().map(|record| record[field].as_str().unwrap().to_owned()).collect()
}

/// A scratch folder, removed when dropped.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds `recipe` as `book.toml`, which builds into `output/book`.
    pub fn with_recipe(recipe: &str) -> Self {
        let folder = Self::new();
        folder.write("book.toml", recipe);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Replaces the first `from` in a file, which must have one.
    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        let text = self.read(name);
        assert!(text.contains(from), "no `{from}` in:\n{text}");
        self.write(name, text.replacen(from, to, 1));
    }

    /// Copies a folder of the checkout into this one.
    pub fn copy_in(&self, path: &str) {
        let mut copy = Command::new("cp");
        Run::of(copy.arg("-R").arg(project(path).join(".")).arg(self.0.path()), "").ok();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn records(&self, name: &str) -> Vec<Value> {
        json_lines(&self.read(name))
    }

    /// The hash of every file below `name`, by its path from there. The two files of a folder's lock are left out.
    pub fn snapshot(&self, name: &str) -> BTreeMap<String, String> {
        let root = self.path(name);
        let (mut files, mut pending) = (BTreeMap::new(), vec![root.clone()]);
        while let Some(path) = pending.pop() {
            if path.is_dir() {
                pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
            } else if !path.ends_with(".bookgen.lock/lock") && !path.ends_with(".bookgen.lock/.gitignore") {
                let name = path.strip_prefix(&root).unwrap().display().to_string();
                files.insert(name, blake3::hash(&fs::read(&path).unwrap()).to_string());
            }
        }
        files
    }

    /// bookgen, to be run in this folder. `line` is split at spaces. `BOOKGEN_PROGRAM` may give the absolute path of
    /// another build to test.
    pub fn command(&self, line: &str) -> Command {
        let program = std::env::var_os("BOOKGEN_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_bookgen").into());
        let mut command = Command::new(program);
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command
    }

    /// Builds `book.toml` with these flags, of which --quiet cannot be one, and returns its records.
    #[track_caller]
    pub fn build(&self, flags: &str) -> Vec<Value> {
        let run = self.run(&format!("build book.toml {flags}")).ok();
        self.records(&format!("{}/puzzles.jsonl", run.folder()))
    }

    /// Builds and publishes `book.toml` with these flags and no warning, and returns its records.
    #[track_caller]
    pub fn issue(&self, flags: &str) -> Vec<Value> {
        let records = self.build(&format!("--strict {flags}"));
        self.run(&format!("publish book.toml --strict {flags}")).ok();
        records
    }

    /// Publishes `book.toml` under another seed than its own, so that only the archive can give the puzzles again.
    #[track_caller]
    pub fn issue_unrepeatable(&self, flags: &str) -> Vec<Value> {
        let records = self.build(&format!("--strict --seed other {flags}"));
        self.run("publish book.toml --as-built").ok();
        records
    }

    pub fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line), "")
    }
}

/// What a finished program left behind.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command, input: &str) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // A program may finish without reading its input.
            scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        self.exits(0)
    }

    /// Asserts that standard error holds each of `phrases`.
    #[track_caller]
    pub fn says(self, phrases: &[&str]) -> Self {
        for phrase in phrases {
            assert!(self.stderr.contains(phrase), "no `{phrase}` in:\n{}", self.stderr);
        }
        self
    }

    #[track_caller]
    pub fn never_says(self, phrase: &str) -> Self {
        assert!(!self.stderr.contains(phrase), "`{phrase}` in:\n{}", self.stderr);
        self
    }

    /// The folder that a build says it has written.
    #[track_caller]
    pub fn folder(&self) -> &str {
        let summary = self.stderr.lines().find(|line| line.starts_with("Built ")).expect("a build's summary");
        summary.split_once(" s: ").unwrap().1.strip_suffix("/book.pdf").unwrap()
    }

    /// The commands that its messages give in backticks, without the program's name.
    pub fn commands(&self) -> Vec<&str> {
        self.stderr.split('`').filter_map(|quoted| quoted.strip_prefix("bookgen ")).collect()
    }

    /// The first of those commands that has these words in it.
    #[track_caller]
    pub fn command_with(&self, words: &str) -> &str {
        let found = self.commands().into_iter().find(|command| command.contains(words));
        found.unwrap_or_else(|| panic!("no `{words}` in:\n{}", self.stderr))
    }

    pub fn records(&self) -> Vec<Value> {
        json_lines(&self.stdout)
    }
}

/// Seeded choices for property tests.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// Every word of a built-in language, by its key.
pub fn words(language: &str) -> std::collections::BTreeMap<String, String> {
    toml::from_str(&Folder::new().run(&format!("words {language}")).ok().stdout).unwrap()
}

/// The last row of a build's `stats.csv`, by the names of its columns.
pub fn last_statistics(folder: &Folder) -> std::collections::BTreeMap<String, String> {
    csv::Reader::from_path(folder.path("output/book/stats.csv")).unwrap().deserialize().last().unwrap().unwrap()
}
