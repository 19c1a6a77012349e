//! The program as a citizen of the shell.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Folder, Run, bookgen, column, pipe};

#[test]
fn generate_streams_the_same_distinct_puzzles_on_any_threads() {
    let run = |flags: &str| bookgen(&format!("generate calcudoku --size 3 --difficulty kids --seed 1 {flags}")).ok();
    let serial = run("--count 300 --jobs 1");
    assert_eq!(serial.stderr, "");
    assert_eq!(run("--count 300 --jobs 6").stdout, serial.stdout);
    assert!(serial.stdout.starts_with(&run("--count 40").stdout));
    let distinct: std::collections::HashSet<_> = column(&serial.records(), "fingerprint").into_iter().collect();
    assert_eq!(distinct.len(), 300);
    assert_eq!(run("--count 3 --format csv").stdout.lines().count(), 4);
    assert!(run("--count 2 --format text").stdout.contains("\n\nPuzzle 2: 3×3 calcudoku, kids"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut command = folder.command("generate sudoku --difficulty easy --count 10000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().contains("sudoku"));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn wrong_usage_exits_2() {
    bookgen("generate sudoko").exits(2).says(&["`sudoku`"]);
    bookgen("generate sudoku --size 5").exits(2).says(&["4, 6, 8, 9, 12 and 16"]);
    bookgen("generate sudoku --count -1").exits(2).says(&["negative"]);
    bookgen("generate sudoku --format letters").exits(2).says(&["cannot hold a sudoku"]);
    bookgen("generate sudoku --jobs 0").exits(2);
    bookgen("build nowhere.toml").exits(2).says(&["nowhere.toml"]);
}

#[test]
fn needs_makes_puzzles_whose_explanation_uses_the_technique() {
    let puzzles = bookgen("generate sudoku --difficulty expert --needs X-Wing --count 2 --format line").ok().stdout;
    let steps = pipe("explain - --number 2 --format jsonl", &puzzles).ok().records();
    assert!(column(&steps, "technique").contains(&"x-wing".to_owned()));
    let placed: usize = steps.iter().map(|step| step["placed"].as_array().unwrap().len()).sum();
    assert_eq!(placed, puzzles.lines().nth(1).unwrap().matches('.').count());
    let words = pipe("explain -", &puzzles).ok().says(&["first of 2"]).stdout;
    assert!(words.contains("9×9 sudoku, expert") && words.contains("\n2. "), "{words}");
    pipe("explain - --number 3", &puzzles).exits(2).says(&["holds 2"]);
    pipe("explain -", ".....1..1.43.31.").exits(1).says(&["more than one solution"]);
}

#[test]
fn list_completions_and_manual_name_what_there_is() {
    let cases: [(&str, &[&str]); 5] = [
        ("list -q -j 1", &["calcudoku   3×3", "31×31", "sum-bounds", "kdp-6x9", "daily"]),
        ("completions bash", &["--mean-cage", "publish"]),
        ("completions zsh", &["#compdef bookgen"]),
        ("man", &[".TH bookgen", "verify"]),
        ("man publish", &["withdraw"]),
    ];
    for (line, phrases) in cases {
        let text = bookgen(line).ok().stdout;
        assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{line}\n{text}");
    }
}

#[test]
fn no_color_is_honoured() {
    let help = |no_color: &str| {
        let folder = Folder::new();
        Run::of(folder.command("--help").env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color), "").ok().stdout
    };
    assert!(help("").contains('\u{1b}') && !help("1").contains('\u{1b}'));
}

#[test]
fn the_examples_in_the_help_run() {
    let folder = Folder::new();
    folder.write("input.txt", "3\na b b\na c c\nd d c\na 1 -\nb 3 *\nc 7 +\nd 3 *\n");
    folder.write("themes.txt", "Pets\ncat\ndog\nrabbit\nparrot");
    for command in "init check build publish verify cancel archive generate solve grade explain convert".split(' ') {
        if command == "verify" {
            // The last example of `publish` has withdrawn a day.
            folder.run("publish daily.toml --as-built").ok();
        }
        let help = folder.run(&format!("{command} --help")).ok().stdout;
        let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  bookgen ")).collect();
        assert!(!examples.is_empty(), "{command}");
        examples.iter().for_each(|example| drop(folder.run(example).ok()));
    }
}

#[test]
fn generate_writes_a_sections_text_as_a_comment_where_the_format_has_them() {
    let plain = bookgen("generate sudoku --format line").ok().stdout;
    assert_eq!(bookgen("generate sudoku --format line --text Hello").ok().stdout, format!("# Hello\n{plain}"));
    assert_eq!(
        bookgen("generate sudoku --text Hello --strict").ok().says(&["--text is not written"]).records().len(),
        1
    );
}

#[test]
fn vector_instructions_change_no_puzzle_and_an_unknown_set_is_refused() {
    let (folder, line) = (Folder::new(), "generate sudoku --difficulty hard --count 3 --seed 1");
    let with = |name: &str| Run::of(folder.command(line).env("BOOKGEN_VECTORS", name), "");
    let best = with("").ok().records();
    assert_eq!((best.len(), &best), (3, &with("Plain").ok().records()));
    with("mmx").exits(2).says(&["BOOKGEN_VECTORS is `mmx`", "choose one of: plain"]);
}
