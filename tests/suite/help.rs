//! Help for a reader: the text of `explain`, the hints, and the name of the lowest band.

use serde_json::Value;

use crate::generation::{PRESETS, generate};
use crate::naive::{cells, digits, groups, number};
use crate::print::reading::Pdf;
use crate::support::{Folder, pipe, project};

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
            let words = Vec::from_iter(paragraph.split(' '));
            assert!(words.len() <= 90, "{paragraph}");
            // A sign's reason also says what a cell holds, as in "r1c1 < r1c2 = 3".
            for words in words.windows(4).filter(|words| words[2] == "=" && !"<>".contains(words[0])) {
                let (row, col) = words[1][1..].split_once('c').unwrap();
                let [row, col, digit] =
                    [row, col, words[3].trim_end_matches([',', '.'])].map(|it| it.parse::<usize>().unwrap());
                assert_eq!(std::mem::replace(&mut grid[row - 1][col - 1], digit), 0, "{paragraph}");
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
        assert!(median(&|text| text.split(' ').position(|word| word == "=").unwrap()) <= 80, "{kind}");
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
    let words: toml::Table = std::fs::read_to_string(project("templates/languages/en.toml")).unwrap().parse().unwrap();
    words[key].as_str().unwrap().to_owned()
}

#[test]
fn the_hints_of_500_killers_fit_20_pages_and_each_names_its_own_clues_and_crux() {
    let section = "kind = 'killer'\ncounts = { easy = 10, medium = 400, hard = 80, expert = 10 }";
    let (records, pdf, hints) = hints("template = 'kdp-6x9'", section);
    let key = records[0]["answer_page"].as_u64().unwrap() as u32;
    assert!((key - 30..key).filter(|&page| pdf.text(page, page).contains("Start with")).count() <= 20);
    for (record, hint) in records.iter().zip(&hints) {
        let words = Vec::from_iter(hint.split([' ', ',', ':', '.']).filter(|word| !word.is_empty()));
        for at in (1..words.len()).filter(|&at| words[at] == "cage" && words[at - 1].parse::<u8>().is_ok()) {
            let is_there = |cage: &Value| match words[at + 1..] {
                ["at", "row", row, "column", col, ..] => {
                    cells(cage)[0] == (row.parse::<usize>().unwrap() - 1, col.parse::<usize>().unwrap() - 1)
                }
                _ => true,
            };
            let target: u64 = words[at - 1].parse().unwrap();
            assert!(groups(record).iter().any(|cage| cage["target"] == target && is_there(cage)), "{hint}: {record}");
        }
        match record["difficulty"] == "easy" {
            true => assert!(!hint.contains("crux"), "{hint}"),
            false => assert!(hint.contains(&english(record["hardest"].as_str().unwrap())), "{hint}: {record}"),
        }
    }
}

#[test]
fn a_kakuros_hint_names_the_runs_that_meet() {
    let (records, _, hints) = hints("", "kind = 'kakuro'\ncounts.easy = 5");
    for (record, hint) in records.iter().zip(hints) {
        let numbers = hint.split([' ', ',', '.']).filter_map(|word| word.parse::<usize>().ok());
        let [_, across, down, row, col, ..] = Vec::from_iter(numbers)[..] else { panic!("{hint}") };
        assert!(hint.contains(&format!("Start where the {across} across meets the {down} down")), "{hint}");
        for (sum, is_across) in [(across, true), (down, false)] {
            let suits = |run: &Value| run["sum"] == sum && (cells(run)[0].0 == cells(run)[1].0) == is_across;
            assert!(groups(record).iter().any(|run| suits(run) && cells(run).contains(&(row - 1, col - 1))), "{hint}");
        }
    }
}

#[test]
fn the_crux_of_a_lesson_is_its_technique() {
    let (_, _, hints) = hints("", "kind = 'sudoku'\nneeds = 'swordfish'\ncounts.expert = 3");
    assert!(hints.iter().all(|hint| hint.contains("(a swordfish)")), "{hints:?}");
}

#[test]
fn a_users_own_hints_keep_their_wording() {
    let words = "[words]\nhint-first = 'Start off at {place} ({technique}).'\nhint-hardest = 'Tough: {place}.'\n\
        place-across = 'line {row}/{column}'\nplace-down = 'line {row}/{column}'";
    let (_, _, hints) = hints(words, "kind = 'kakuro'\ncounts.hard = 4");
    assert!(hints.iter().all(|hint| hint.contains("Start off at line ") && hint.contains("Tough: ")), "{hints:?}");
}

#[test]
fn the_lowest_band_prints_as_beginner_unless_the_book_is_for_children_or_has_its_own_word() {
    for (keys, count, printed) in [
        ("", "kids", "Beginner"),
        ("", "Beginner", "Beginner"),
        ("template = 'classroom'", "beginner", "Kids"),
        ("words.kids = 'Juniors'", "kids", "Juniors"),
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
