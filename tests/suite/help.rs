//! Help for a reader: the text of `explain`, the hints, and the name of the lowest band.

use serde_json::Value;

use crate::naive::{Cell, cells, digits, groups, number};
use crate::presets::digits::PRESETS;
use crate::presets::generate;
use crate::print::reading::Pdf;
use crate::support::{Folder, column, pipe};

const GRIDS: [(&str, Cell); 5] = [
    ("top left", (0, 0)),
    ("top right", (0, 12)),
    ("middle", (6, 6)),
    ("bottom left", (12, 0)),
    ("bottom right", (12, 12)),
];

/// Reads a name such as r2c3.
fn cell(word: &str) -> Option<Cell> {
    let (row, col) = word.trim_end_matches([',', '.']).strip_prefix('r')?.split_once('c')?;
    Some((row.parse::<usize>().ok()? - 1, col.parse::<usize>().ok()? - 1))
}

fn paragraphs(record: &Value) -> Vec<String> {
    let text = pipe("explain -", &record.to_string()).ok().stdout;
    text.split("\n\n").nth(1).unwrap().lines().map(String::from).collect()
}

#[test]
fn the_text_writes_each_digit_in_once_and_in_short_paragraphs() {
    for record in PRESETS.values().map(|records| &records[0]) {
        let solution = digits(&record["solution"]);
        let mut grid = digits(&record["givens"]);
        grid.resize(solution.len(), vec![0; solution[0].len()]);
        for paragraph in paragraphs(record) {
            let sentences = Vec::from_iter(paragraph.split(". ").skip(1));
            assert!(paragraph.split(' ').count() <= 90 || sentences.len() == 1, "{paragraph}");
            for sentence in sentences {
                let square =
                    GRIDS.iter().find(|(name, _)| sentence.to_lowercase().contains(&format!("in the {name} grid")));
                assert_eq!(square.is_some(), record["kind"] == "samurai", "{sentence}");
                let ((top, left), words) = (square.map_or((0, 0), |it| it.1), Vec::from_iter(sentence.split(' ')));
                // A sign's reason also says what a cell holds, as in "r1c1 < r1c2 = 3".
                for words in words.windows(4).filter(|words| words[2] == "=" && !"<>".contains(words[0])) {
                    let Some((row, col)) = cell(words[1]) else { continue };
                    let digit = words[3].trim_end_matches([',', '.']).parse().unwrap();
                    assert_eq!(std::mem::replace(&mut grid[top + row][left + col], digit), 0, "{paragraph}");
                }
            }
        }
        assert_eq!(grid, solution, "{record}");
    }
}

#[test]
fn an_explanation_is_short_and_comes_to_a_digit_at_once() {
    for (kind, size, band, most) in
        [("kakuro", 10, "easy", 800), ("killer", 9, "medium", 1000), ("calcudoku", 6, "hard", 600)]
    {
        let texts =
            Vec::from_iter(generate(kind, size, band, 21, "").iter().map(|record| paragraphs(record).join(" ")));
        let median = |words: &dyn Fn(&str) -> usize| {
            let mut counts = Vec::from_iter(texts.iter().map(|text| words(text)));
            counts.sort();
            counts[counts.len() / 2]
        };
        assert!(median(&|text| text.split(' ').count()) <= most, "{kind}");
        assert!(
            median(&|text| Vec::from_iter(text.split(' '))
                .windows(2)
                .position(|it| cell(it[0]).is_some() && it[1] == "=")
                .unwrap())
                <= 80,
            "{kind}"
        );
        assert!(!texts.iter().any(|text| text.contains("ways left") || text.contains("from its empty cells")));
    }
}

#[test]
fn no_cell_of_a_two_cell_run_is_said_to_hold_a_digit_that_its_sum_forbids() {
    let mut checked = 0;
    for record in ["easy", "medium", "hard"].into_iter().flat_map(|band| generate("kakuro", 10, band, 10, "")) {
        let text = paragraphs(&record).join(" ");
        for run in groups(&record).iter().filter(|run| cells(run).len() == 2) {
            let sum = number(&run["sum"]);
            for rest in cells(run)
                .iter()
                .flat_map(|(row, col)| Vec::from_iter(text.split(&format!("so r{}c{} is ", row + 1, col + 1)).skip(1)))
            {
                let words = rest.split(['.', ';']).next().unwrap().split([' ', ',']);
                let listed = words.take_while(|&word| word != "not").filter_map(|word| word.parse::<usize>().ok());
                for digit in listed {
                    assert!(digit < sum && sum - digit <= 9 && 2 * digit != sum, "{digit} in {run}: {text}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 10, "{checked}");
}

#[test]
fn every_kind_is_explained_in_each_language_and_no_english_is_left() {
    for (language, name) in [("de", "Z"), ("French", "L"), ("es-MX", "F")] {
        for record in PRESETS.values().map(|records| &records[0]) {
            let text = pipe(&format!("explain - --language {language}"), &record.to_string()).ok().stdout;
            let steps = pipe(&format!("explain - --format jsonl --language {language}"), &record.to_string());
            let text = text.split_once(": ").unwrap().1.to_owned() + &column(&steps.ok().records(), "text").join(" ");
            assert!(text.contains(&format!("{name}2")) && !text.contains(['{', '}']), "{text}");
            for word in text.split([' ', '-', '(']) {
                let english =
                    ["the", "and", "is", "row", "score", "step", "singles", "its", "story", "legend", "within"];
                assert!(!english.contains(&word.to_lowercase().as_str()) && cell(word).is_none(), "{word} in {text}");
            }
        }
    }
    pipe("explain - --language klingon", "2.43...21...42.1").exits(2).says(&["unknown language"]);
    let folder = Folder::with_recipe("title = 'T'\nlanguage = 'de'\n[[section]]\nkind = 'killer'\ncounts.medium = 1");
    folder.build("");
    let (proof, told) = (folder.read("output/book/proof.html"), folder.run("explain output/book/puzzles.jsonl -l de"));
    assert!(
        proof.replace('\u{a0}', " ").contains(told.ok().stdout.lines().nth(3).unwrap().strip_prefix("1. ").unwrap()),
        "{proof}"
    );
}

/// The records, the book, and each puzzle's hint.
fn hints(keys: &str, section: &str) -> (Vec<Value>, Pdf, Vec<String>) {
    let folder = Folder::with_recipe(&format!("title = 'T'\nseed = 1\nhints = true\n{keys}\n[[section]]\n{section}"));
    let records = folder.build("");
    let pdf = Pdf::open(folder.path("output/book/book.pdf"));
    let [last_puzzle, key] = [(records.len() - 1, "page"), (0, "answer_page")]
        .map(|(at, field)| records[at][field].as_u64().unwrap() as u32);
    let text = pdf.text(last_puzzle + 1, key - 1);
    let starts = (1..=records.len()).map(|number| text.find(&format!(" {number} Start ")).expect(&text));
    let starts = Vec::from_iter(starts.chain([text.len()]));
    (records, pdf, starts.windows(2).map(|span| text[span[0]..span[1]].to_owned()).collect())
}

fn english(key: &str) -> String {
    crate::support::words("en")[key].clone()
}

#[test]
fn the_hints_of_500_killers_fit_20_pages_and_each_names_its_own_clues_and_crux() {
    let section = "kind = 'killer'\ncounts = { easy = 10, medium = 400, hard = 80, expert = 10 }";
    let (records, pdf, hints) = hints("template = 'kdp-6x9'", section);
    let key = records[0]["answer_page"].as_u64().unwrap() as u32;
    assert!((key - 30..key).filter(|&page| pdf.text(page, page).contains("Start with")).count() <= 20);
    for (record, hint) in records.iter().zip(&hints) {
        let words = Vec::from_iter(hint.split([' ', ',', ':', '.']).filter(|word| !word.is_empty()));
        for words in words.windows(4).filter(|words| words[1] == "cage" && words[0].parse::<u8>().is_ok()) {
            let is_it = |cage: &Value| {
                words[0].parse() == Ok(number(&cage["target"])) && Some(cells(cage)[0]) == cell(words[3])
            };
            assert!(groups(record).iter().any(is_it), "{hint}: {record}");
        }
        let technique = english(&format!("name-{}", record["hardest"].as_str().unwrap()));
        let crux = hint.split_once("rux: ").map(|(_, crux)| crux.contains(&technique));
        assert_eq!(crux, (record["difficulty"] != "easy").then_some(true), "{hint}: {record}");
    }
    assert_eq!(pdf.all_text().matches(&english("innie-outie")).count(), 1, "what hints share is said once");
}

#[test]
fn a_kakuros_hint_names_a_cell_and_the_clues_of_its_runs() {
    let (records, _, hints) = hints("", "kind = 'kakuro'\ncounts.easy = 5");
    for (record, hint) in records.iter().zip(hints) {
        let words = Vec::from_iter(hint.split(' '));
        let target = words.iter().find_map(|word| cell(word)).unwrap();
        for (direction, (down, across)) in [("across", (0, 1)), ("down", (1, 0))] {
            let name = words.windows(4).find(|words| words[1] == direction).expect(&hint);
            let (row, col) = cell(name[3]).unwrap();
            let is_it =
                |run: &Value| name[0].parse() == Ok(number(&run["sum"])) && cells(run)[0] == (row + down, col + across);
            assert!(groups(record).iter().any(|run| is_it(run) && cells(run).contains(&target)), "{hint}");
        }
    }
}

#[test]
fn a_hint_gives_the_digit_and_the_lines_of_the_crux_that_explain_tells() {
    let (records, _, hints) = hints("", "kind = 'sudoku'\nneeds = 'swordfish'\ncounts.expert = 3");
    for (record, hint) in records.iter().zip(hints) {
        let crux =
            hint.split_once("Crux: the ").and_then(|(_, rest)| rest.split_once(" (The swordfish)")).expect(&hint);
        let (digit, lines) = crux.0.split_once(' ').unwrap();
        assert!(
            paragraphs(record).concat().contains(&format!("Crux (The swordfish): {lines}, the {digit} can only")),
            "{hint}"
        );
    }
}

#[test]
fn words_from_an_earlier_release_are_printed_whole_or_not_at_all() {
    let words = "[words]\nhint-hardest = 'Tough: {place}, {technique}.'\nplace-across = 'line {row}/{column}'\n\
        hint-crossing = 'Begin {across} {down} {place}'\nwhy-wing = '{cell}'\nhints-intro = 'No digit is named.'";
    let (_, pdf, hints) = hints(words, "kind = 'kakuro'\ncounts.hard = 4");
    assert!(hints.iter().all(|hint| hint.contains("Tough: r") && hint.contains(" across at r")), "{hints:?}");
    assert!(["{", "line ", "Begin"].iter().all(|stale| !hints.concat().contains(stale)));
    assert!(!pdf.all_text().contains("No digit is named"));
    let folder =
        Folder::with_recipe(&format!("title = 'T'\nseed = 1\n{words}\n[[section]]\nkind = 'sudoku'\ncounts.easy = 1"));
    folder.run("check book.toml").ok().says(&["are not printed: hint-crossing, hints-intro, place-across, why-wing"]);
}

#[test]
fn a_stored_copy_of_a_language_gets_its_new_words_from_that_language() {
    let parts = "parts = ['lesson:innie-outie', 'puzzles', 'hints']\n[[section]]\nkind = 'killer'\ncounts.medium = 2";
    let folder = Folder::with_recipe(&format!("title = 'T'\nlanguage = 'templates/languages/de.toml'\n{parts}"));
    folder.copy_in("tests/fixtures/release-1.0");
    folder.build("");
    let text = Pdf::open(folder.path("output/book/book.pdf")).all_text();
    assert!(text.contains("Summe in") && !text.contains(" the ") && !text.contains('{'), "{text}");
}

#[test]
fn the_lowest_band_prints_as_beginner_unless_the_book_is_for_children_or_has_its_own_word() {
    for (keys, count, printed) in [
        ("", "kids", "Beginner"),
        ("", "Beginner", "Beginner"),
        ("template = 'classroom'", "beginner", "Kids"),
        ("words.kids = 'Juniors'", "kids", "Beginner"),
        ("words.kids = 'Juniors'\ntemplate = 'classroom'", "kids", "Juniors"),
        ("words.kids = 'Juniors'\nwords.beginner = 'Starter'", "kids", "Starter"),
    ] {
        let folder =
            Folder::with_recipe(&format!("title = 'T'\n{keys}\n[[section]]\nkind = 'sudoku'\ncounts.{count} = 1"));
        assert_eq!(folder.build("")[0]["difficulty"], "kids");
        assert!(folder.read("output/book/stats.csv").contains(",kids,"));
        let text = Pdf::open(folder.path("output/book/book.pdf")).all_text().to_lowercase();
        for word in ["Beginner", "Kids", "Juniors", "Starter"] {
            assert_eq!(text.contains(&word.to_lowercase()), word == printed, "{word} with {keys}");
        }
    }
    assert_eq!(generate("sudoku", 9, "beginner", 2, ""), generate("sudoku", 9, "kids", 2, ""));
}

#[test]
fn a_hard_killer_has_a_crux_even_where_a_lower_rungs_working_gets_past_the_stall() {
    let folder = Folder::new();
    folder.write("killer.jsonl", include_str!("../fixtures/puzzles/killer-with-hidden-crux.jsonl"));
    assert!(folder.run("grade killer.jsonl").ok().stdout.contains("hard (run-matching)"));
    assert_eq!(folder.run("explain killer.jsonl").ok().stdout.matches("Crux (").count(), 1);
}

#[test]
fn explain_speaks_in_the_symbols_that_a_puzzle_is_printed_with() {
    let folder = Folder::new();
    folder.write("small.txt", "2.43...21...42.1");
    let text = folder.run("explain small.txt --symbols letters").ok().stdout;
    assert!(text.contains("r1c2 = A") && text.contains("B A D C"), "{text}");
    folder.run("explain small.txt --symbols ABC").exits(2).says(&["3 symbols"]);
}

#[test]
fn a_page_of_hints_has_each_note_once_for_digits_and_symbols_together() {
    let section = "[[section]]\nkind = 'sudoku'\nneeds = 'naked-pair'\ncounts.hard = 1\n";
    let folder = Folder::with_recipe(&format!("title = 'T'\nhints = true\n{section}{section}symbols = 'letters'"));
    folder.build("");
    let text = Pdf::open(folder.path("output/book/book.pdf")).all_text();
    assert_eq!(["names no technique", "The naked pair:"].map(|note| text.matches(note).count()), [1, 1], "{text}");
}
