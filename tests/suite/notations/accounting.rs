//! Every line of a file is a puzzle, an answer, a title or an error, and the summary says which.

use super::{KEEN, LETTERS, read, refused_at, sample};
use crate::support::{Folder, bookgen, pipe, project};

/// Two sound Sudoku, each with its answer.
fn solved_pairs() -> [String; 4] {
    Vec::from_iter(sample("sudoku-then-solution.txt").lines().map(str::to_owned)).try_into().unwrap()
}

fn file_section(puzzles: &str, keys: &str) -> Folder {
    let folder = Folder::with_recipe(&format!("[[section]]\nfile = \"in.txt\"\n{keys}"));
    folder.write("in.txt", puzzles);
    folder
}

#[test]
fn each_editors_file_gives_its_result() {
    let mut names =
        Vec::from_iter(std::fs::read_dir(project("tests/fixtures/editors")).unwrap().map(|f| f.unwrap().path()));
    names.retain(|path| path.extension().unwrap() != "expected");
    assert_eq!(names.len(), 18);
    for path in names {
        let name = path.file_name().unwrap().to_str().unwrap();
        let solve = |flags: &str| pipe(&format!("solve - {flags}"), &sample(name));
        let expected = || std::fs::read_to_string(path.with_extension("expected")).unwrap().replace('0', ".");
        match name {
            "killer-letters.txt" => {
                assert_eq!(solve("--kind killer").ok().stdout, expected());
                solve("").exits(1).says(&["more than one solution", "read as a calcudoku", "unique as a killer"]);
            }
            "killer-two-solutions.jsonl" => assert_eq!(solve("-f jsonl").exits(1).records()[0]["solutions"], 2),
            "unknown-line.txt" => drop(solve("").exits(2).says(&["input:2:"])),
            "spreadsheet-damage.csv" => drop(solve("").exits(2).says(&["input:3:", "spreadsheet", "into a number"])),
            _ => assert_eq!(solve("").ok().stdout, expected(), "{name}"),
        }
    }
}

#[test]
fn the_summary_counts_puzzles_answers_and_titles() {
    let [first, answer, second, _] = solved_pairs();
    let commented = LETTERS.lines().map(|line| format!("# {line}\n")).collect::<String>();
    let text = format!(
        "Monday\n{first}\n{answer}\n\n# {second}\n{second} # not {first}\n{commented}{}",
        LETTERS.replace("c 7", "Sums:\nc 7")
    );
    let summary =
        "Read 3 puzzles and 1 answer from standard input; 11 lines taken as titles or comments (lines 1, 5, 7,";
    for command in ["solve", "grade", "convert", "explain"] {
        let run = pipe(&format!("{command} -"), &text).ok().says(&[summary]);
        let noted = run.stderr.lines().filter(|line| line.contains("comment holds a whole puzzle"));
        assert_eq!(Vec::from_iter(noted.map(|note| note.split(':').nth(2).unwrap())), ["5", "6", "7"]);
        assert_eq!(pipe(&format!("{command} - --quiet"), &text).ok().stderr, "");
    }
    let folder = file_section(&text, "");
    for command in ["check", "build"] {
        folder.run(&format!("{command} book.toml --strict")).ok().says(&["Read 3 puzzles", "in.txt:5: this comment"]);
    }
}

#[test]
fn every_puzzle_of_a_line_is_read() {
    let [first, first_answer, second, second_answer] = solved_pairs();
    let (keen, killer, small) = (KEEN.trim(), sample("killer-jsudoku.txt"), "2.43...21...42.1");
    let solo = pipe("convert - -f tatham", &first).ok().stdout;
    let all = [&*first, keen, killer.trim(), solo.trim(), small, keen, &second, small];
    for between in [" ", ",", ";", "\t", "\",\""] {
        assert_eq!(read(&all.join(between)), read(&all.join("\n")), "{between}");
    }
    assert_eq!(read(&[small; 4].join(" ")).len(), 4);
    for line in [
        format!("{first}:{first_answer}:{second}:{second_answer}"),
        format!("{first_answer},{first},0000000000000012,{second_answer},{second},0.123456789012345"),
        format!("[one](https://example.org/s/{first}) <www.example.org?p={}&x=1>", second.replace('.', "0")),
        format!("{first},6.43275E+80,{second}"),
    ] {
        pipe("solve -", &line).ok().says(&["Read 2 puzzles"]).never_says("note");
    }
    refused_at(&format!("{first},{}", &second[1..]), 1, "80 cells");
    refused_at(&format!("{first},{}", &second[..9]), 1, "may be a puzzle");
    refused_at(&format!("{first};4,30209E+78"), 1, "spreadsheet");
    refused_at(&sample("unknown-line.txt").replacen('\n', " ", 1), 1, "may be a puzzle");
}

#[test]
fn what_could_be_a_puzzle_is_no_title() {
    let [first, _, second, _] = solved_pairs();
    let spaced = String::from_iter(second.chars().flat_map(|cell| [' ', cell]));
    for (line, cause) in [
        (format!("https://example.org/s?bd={}", &second[2..]), "79 cells"),
        ("https://example.org/kakuro?code=Dclh4t9fl3-p-gJFlEHp3zQ".into(), "this link may hold a puzzle"),
        (format!("Tuesday{spaced}"), "not part of a puzzle"),
        ("Cage 1: r1c1 r1c2 = 10".into(), "not part of a puzzle"),
        ("aabccddeeaabffghiejjklgghiimjklnopqqmjnnnoprrmssttuvww".into(), "not part of a puzzle"),
        ("Tuesday 2x2a1_2c3b4a2b".into(), "not part of a puzzle"),
        ("Tuesday ..16..2.5".into(), "not part of a puzzle"),
        ("Ann,030420;140033040,hard".into(), "not part of a puzzle"),
        ("https://example.org/s0304200140033040".into(), "this link may hold a puzzle"),
        ("0016002".into(), "where the other lines have their puzzle"),
    ] {
        refused_at(&format!("{first}\n{line}\n{second}"), 2, cause);
    }
    for (ruined, cause) in [
        ("1001043031", "where the other lines"),
        ("#######", "where the other lines"),
        ("#VALUE!", "spreadsheet's error"),
    ] {
        refused_at(&format!("name,puzzle\nAnn,{ruined}\nBob,{second}"), 2, cause);
    }
    for title in [
        "# Source: https://example.org/2027/01/04/the-best-puzzles-of-the-year-so-far-by-our-readers.html",
        "From www.example.org and https://example.com/",
        "Easy/medium, and/or 4.5/5",
        "ISBN 9780306406157, or 9.78031E+12",
        "Puzzles 1..10, exported 2027-01-04T10:00:00+01:00",
        "Set 3f9a2c1b7d4e",
        "Export 20240103101122, order 00000001234",
        "Wait for it...",
        "第二章数独第二章数独第二章数独第二章数独第二章数独",
        "20270104",
        "9x9",
        "v1.0.0",
        "10:30",
        "A4 edition, 2027",
    ] {
        assert_eq!(read(&format!("{title}\n{first}\n{title}\n{second}\n{title}")).len(), 2, "{title}");
    }
}

#[test]
fn a_solved_grid_is_the_answer_to_its_puzzle() {
    let specs = [
        "calcudoku --size 5",
        "calcudoku --size 4",
        "kakuro --size 6x8",
        "killer",
        "sudoku --size 12",
        "samurai",
        "suguru",
    ];
    for spec in specs {
        let records = bookgen(&format!("generate {spec} --difficulty easy --count 3")).ok().stdout;
        let answers = Vec::from_iter(records.lines().map(|record| pipe("solve -", record).ok().stdout));
        let paired =
            String::from_iter(records.lines().zip(&answers).map(|(record, rows)| format!("{record}\nAnswer\n{rows}")));
        let bare = |text: &str| text.replace("\"solution\"", "\"unread\"");
        for text in [paired, format!("{records}Answers\n{}", answers.join("\n"))] {
            pipe("solve -", &bare(&text)).ok().says(&["Read 3 puzzles and 3 answers"]);
        }
        let mistyped = answers[0].replacen('2', "3", 1);
        let text = format!("{}\n{mistyped}", bare(records.lines().next().unwrap()));
        assert_eq!(pipe("solve -", &text).exits(1).says(&["the answer on line 2 is wrong"]).stdout, answers[0]);
    }
    for (spec, notation) in [("kakuro", "grid"), ("calcudoku", "letters"), ("sudoku", "line")] {
        let puzzle = bookgen(&format!("generate {spec} -f {notation}")).ok().stdout;
        let answer = pipe(&format!("solve - -f {notation}"), &puzzle).ok().stdout;
        pipe("solve -", &format!("{puzzle}{answer}").repeat(2)).ok().says(&["Read 2 puzzles and 2 answers"]);
    }
    let [first, answer, second, other] = solved_pairs();
    let repeated = format!("{first}\n{second}\n{first}\n{answer}\n{other}\n{answer}");
    pipe("solve -", &repeated).ok().says(&["Read 3 puzzles and 3 answers"]);
}

#[test]
fn a_wrong_answer_is_reported_with_its_cause() {
    let [first, answer, _, other] = solved_pairs();
    let swapped = answer.replacen("64", "46", 1);
    pipe("grade -", &format!("{first}\n{swapped}")).exits(1).says(&["input:1:", "line 2", "4 at both r1c1 and r5c1"]);
    pipe("solve -", &format!("{first}\n.{}", &answer[1..])).exits(1).says(&["has no digit at r1c1"]);
    pipe("convert -", &format!("{first}\n{other}")).exits(1).says(&["has 6 at r1c4, where 2 is given"]);
    pipe("solve -", &format!("{LETTERS}1 2 3\n2 3 1\n3 1 2")).exits(1).says(&["misses the clue at r1c2"]);
    pipe("solve -", &format!("{first},{swapped}"))
        .ok()
        .says(&["note:", "input:1: the answer beside this puzzle is wrong"]);
    pipe("solve -", &format!("{first},{}", &answer[1..])).ok().says(&["has 80 cells, not 81"]);
    file_section(&format!("{first}\n{swapped}"), "")
        .run("build book.toml")
        .exits(1)
        .says(&["in.txt:1", "line 2 is wrong"]);
}

#[test]
fn a_book_takes_no_solved_grid_for_a_puzzle() {
    let [first, answer, _, other] = solved_pairs();
    assert_eq!(file_section(&format!("{first}\n{answer}"), "").build("").len(), 1);
    let record = pipe("convert - -f jsonl", &other).ok().says(&["input:1: this is a solved grid"]).stdout;
    for text in [format!("{first}\n{answer}\n{other}"), format!("{first}\n\n{record}")] {
        for command in ["check", "build"] {
            file_section(&text, "").run(&format!("{command} book.toml")).exits(1).says(&["in.txt:3 is a solved grid"]);
        }
    }
}

#[test]
fn a_verdict_names_the_kind_that_was_assumed() {
    for kind in ["windoku", "sudoku-x"] {
        let line = bookgen(&format!("generate {kind} --difficulty hard -f line")).ok().stdout.replace(kind, "");
        pipe("grade -", &line)
            .exits(1)
            .says(&["read as a sudoku", &format!("unique as a {kind}, which --kind {kind}")]);
        pipe("grade - --kind sudoku", &line).exits(1).never_says("read as");
    }
    let killer = sample("killer-letters.txt");
    file_section(&killer, "").run("check book.toml").exits(1).says(&["unique as a killer", "kind = \"killer\""]);
    assert_eq!(file_section(&killer, "kind = \"killer\"").build("")[0]["kind"], "killer");
    pipe("solve - --kind killer", LETTERS).exits(2).says(&["holds a 3×3 calcudoku, not a killer"]);
}
