//! Hints, from positions that no story goes through.

use regex_lite::Regex;
use serde::Deserialize;
use serde_json::{Value, json};

use super::answers::{Point, Way, answers};
use super::{book, book_of_all_kinds, is_finished, open_puzzle};
use crate::browser::Browser;
use crate::building::BEYOND;
use crate::support::{Dice, Folder};

const BLANK: i64 = -1;

#[derive(Debug, Deserialize)]
struct Hint {
    before: Vec<i64>,
    slides: Vec<String>,
    after: Vec<i64>,
    /// How many marks its slides fade, and how many slides light nothing.
    faded: usize,
    unlit: usize,
}

#[derive(Deserialize)]
struct Spot {
    look: String,
    ends: Vec<Point>,
}

/// The page's spots, each with its entry in the solution that the record gives.
fn solution(browser: &mut Browser, record: &Value) -> Vec<(Spot, i64)> {
    let spots: Vec<Spot> = serde_json::from_value(browser.eval("JSON.parse(one('#setup').textContent).spots")).unwrap();
    let marks = answers(record);
    let entry = |(at, spot): (usize, Spot)| {
        let entry = match (&*spot.look, marks.iter().find(|mark| mark.ends == spot.ends)) {
            ("ring", _) => {
                let mut cells = [0, 1].map(|end| marks[at].ends[end]).map(|[x, y]| y as i64 * 256 + x as i64);
                cells.sort();
                cells[0] * 65536 + cells[1]
            }
            ("dot", _) => (record["solution"][spot.ends[0][1] as usize][spot.ends[0][0] as usize] != "").into(),
            (_, Some(mark)) => mark.value as i64 - i64::from(mark.way == Way::Digit),
            (_, None) => 0,
        };
        (spot, entry)
    };
    spots.into_iter().enumerate().map(entry).collect()
}

fn follow(browser: &mut Browser, marks: &[(usize, i64)]) -> Vec<Hint> {
    let hints = serde_json::from_value(browser.eval(&format!("follow({})", json!(marks)))).unwrap();
    assert!(is_finished(browser));
    hints
}

fn browser() -> Browser {
    let mut browser = Browser::start(1000, 700).watched();
    browser.prepare(include_str!("follow.js"));
    browser
}

/// So many in a hundred of the right marks. A double bridge may be half built.
fn some_marks(dice: &mut Dice, solution: &[(Spot, i64)], share: usize) -> Vec<(usize, i64)> {
    let mark = |(at, (spot, entry)): (usize, &(Spot, i64))| {
        let is_half = spot.look == "bridge" && *entry == 2 && dice.below(2) == 0;
        (dice.below(100) < share).then_some((at, entry - i64::from(is_half)))
    };
    solution.iter().enumerate().filter_map(mark).collect()
}

#[test]
fn hints_alone_finish_each_kind_from_any_position_and_each_move_is_right_and_new() {
    let (folder, records) = book_of_all_kinds(&[
        ("sudoku", "counts = { easy = 1,expert = 1 }"),
        ("sudoku", "size = 16, counts.medium = 1"),
        ("samurai", "counts.hard = 1"),
        ("sudoku-x", "counts.hard = 1"),
        ("jigsaw", "counts.hard = 1"),
        ("windoku", "counts.hard = 1"),
        ("killer", "counts.hard = 1"),
        ("calcudoku", "size = 6, counts = { easy = 1,expert = 1 }"),
        ("kakuro", "size = 8, counts = { easy = 1,expert = 1 }"),
        ("futoshiki", "size = 6, counts.expert = 1"),
        ("suguru", "size = 7, counts.hard = 1"),
        ("binary", "size = 8, counts = { easy = 1,expert = 1 }"),
        ("star-battle", "size = 10, counts = { medium = 1,expert = 1 }"),
        ("tracks", "size = 7, counts = { easy = 1,expert = 1 }"),
        ("bridges", "size = 9, counts = { easy = 1,expert = 1 }"),
        ("slitherlink", "size = 6, counts = { easy = 1,expert = 1 }"),
        ("word-search", "lists = 'list.txt', difficulty = 'hard'"),
    ]);
    let (mut browser, mut dice) = (browser(), Dice::new(35));
    for record in &records {
        open_puzzle(&mut browser, &folder, record);
        let (solution, kind) = (solution(&mut browser, record), &record["kind"]);
        for share in [0, 8, 25, 60] {
            for hint in follow(&mut browser, &some_marks(&mut dice, &solution, share)) {
                let Hint { before, slides, after, faded, unlit } = &hint;
                assert!(slides.len() >= 2 && *unlit == 0 && !slides.concat().contains(['{', '}']), "{kind}: {hint:?}");
                // A reader who has only followed the hints is never ahead of one.
                assert!(share > 0 || *faded == 0, "{kind}: {hint:?}");
                let changes = Vec::from_iter((0..after.len()).filter(|&at| before[at] != after[at]));
                for &at in &changes {
                    let (spot, right) = &solution[at];
                    let is_first_of_two = spot.look == "bridge" && [after[at], *right] == [1, 2];
                    let is_new = before[at] == BLANK || spot.look == "bridge" && [before[at], after[at]] == [1, 2];
                    assert!(is_new && (after[at] == *right || is_first_of_two), "{kind}: {hint:?}");
                }
                assert!(changes.iter().any(|&at| after[at] > 0 || solution[at].0.look == "symbol"), "{kind}: {hint:?}");
            }
        }
    }
    assert_eq!(browser.errors, [""; 0]);
}

/// The pencil marks of a 9×9 Sudoku, from its digits alone.
fn plain_marks(digits: &[u64]) -> Vec<Vec<u64>> {
    let sees = |a: usize, b: usize| a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
    let fits = |cell: usize, digit| digits[cell] == 0 && (0..81).all(|it| !sees(cell, it) || digits[it] != digit);
    (0..81).map(|cell| (1..=9).filter(|&digit| fits(cell, digit)).collect()).collect()
}

/// The reader keeps no pencil marks from one hint to the next, so each must show every removal that it rests on.
#[test]
fn a_sudokus_hint_follows_from_the_grid_on_the_screen_and_its_own_sentences() {
    let (folder, records) = book(&[("sudoku", "counts = { medium = 2,hard = 3,expert = 3 }")]);
    let (mut browser, mut dice, mut removals) = (browser(), Dice::new(9), 0);
    let [cells, numbers, claim, house] =
        [r"r(\d)c(\d)", r"\d", r"^(.*) (?:is|are) (not )?(.*)$", r"^(Row|Column|Box) (\d) has one (place|empty)"]
            .map(|pattern| Regex::new(pattern).unwrap());
    let number = |text: &str| text.parse::<usize>().unwrap();
    for (record, share) in records.iter().flat_map(|record| [0, 2, 2, 4, 4, 10].map(|share| (record, share))) {
        open_puzzle(&mut browser, &folder, record);
        let solution = solution(&mut browser, record);
        for Hint { before, slides, .. } in follow(&mut browser, &some_marks(&mut dice, &solution, share)) {
            let mut digits = Vec::from_iter((0..81).map(|it| record["givens"][it / 9][it % 9].as_u64().unwrap()));
            for ((Spot { ends, .. }, _), entry) in solution.iter().zip(before) {
                digits[ends[0][1] as usize * 9 + ends[0][0] as usize] = (entry + 1) as u64;
            }
            let mut marks = plain_marks(&digits);
            let outcomes = |slide: &str| {
                let claims = slide.rsplit(", so ").next().unwrap().split("; ").map(|it| claim.captures(it).unwrap());
                Vec::from_iter(claims.flat_map(|it| {
                    let named = Vec::from_iter(numbers.find_iter(&it[3]).map(|it| number(it.as_str()) as u64));
                    let places = cells.captures_iter(&it[1]).map(|it| number(&it[1]) * 9 + number(&it[2]) - 10);
                    Vec::from_iter(places.map(|cell| (cell, it.get(2).is_none(), named.clone())))
                }))
            };
            let (last, steps) = slides[1..].split_last().unwrap();
            for (cell, stays, named) in steps.iter().flat_map(|slide| outcomes(slide)) {
                marks[cell].retain(|digit| named.contains(digit) == stays);
                removals += 1;
            }
            let (cell, _, named) = outcomes(last).remove(0);
            let Some(found) = house.captures(last) else {
                assert_eq!(marks[cell], named, "{slides:?}");
                continue;
            };
            let line = |it: usize| match &found[1] {
                "Row" => it / 9,
                "Column" => it % 9,
                _ => it / 27 * 3 + it % 9 / 3,
            };
            let has_room =
                |it: usize| if &found[3] == "empty" { digits[it] == 0 } else { marks[it].contains(&named[0]) };
            let places = (0..81).filter(|&it| line(it) + 1 == number(&found[2]) && has_room(it));
            assert_eq!(Vec::from_iter(places), [cell], "{slides:?}");
        }
    }
    assert!(removals > 50, "{removals}");
}

#[test]
fn a_mistake_is_named_before_anything_is_taught() {
    let (folder, records) = book(&[("sudoku", "counts.easy = 1"), ("slitherlink", "size = 5, counts.easy = 1")]);
    let mut browser = browser();
    for record in &records {
        open_puzzle(&mut browser, &folder, record);
        let (spot, right) = solution(&mut browser, record).remove(0);
        let hints = follow(&mut browser, &[(0, i64::from(right == 0))]);
        let [x, y] = spot.ends[0].map(|at| at as usize + 1);
        assert!(hints[0].slides.concat().starts_with(&format!("There is a mistake at r{y}c{x}")), "{:?}", hints[0]);
        assert!(hints[0].after.iter().all(|&entry| entry == BLANK));
    }
}

#[test]
fn beyond_the_ladder_a_hint_says_that_it_only_reveals() {
    let folder = Folder::with_recipe("title = 'T'\n[web]\n[[section]]\nfile = 'hard.txt'\nallow_beyond = true");
    folder.write("hard.txt", BEYOND);
    let (records, mut browser) = (folder.build(""), browser());
    assert_eq!(records[0]["difficulty"], "beyond");
    open_puzzle(&mut browser, &folder, &records[0]);
    let reveals =
        Vec::from_iter(follow(&mut browser, &[]).iter().map(|hint| hint.slides[0].starts_with("No technique")));
    assert!(reveals.contains(&true) && !reveals.last().unwrap());
}
