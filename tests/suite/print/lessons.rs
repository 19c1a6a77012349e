//! Lessons and tables as they are printed.

use std::collections::BTreeSet;

use serde_json::json;

use super::reading::Word;
use super::{booklet, build};
use crate::grading::steps;
use crate::naive::{self, number};
use crate::support::{Folder, bookgen};

/// A 9×9 Sudoku's diagram is read from the page and solved afresh, which owes nothing to the ladder.
#[test]
fn the_digits_that_a_printed_diagram_strikes_are_wrong() {
    for technique in ["box-single", "naked-pair", "x-wing", "chain"] {
        let pdf = build(&Folder::with_recipe(&format!(
            "parts = ['lesson:{technique}', 'puzzles']\n[[section]]\nkind = 'sudoku'\ncounts.easy = 1"
        )));
        let strokes = pdf.strokes(1);
        let border = &strokes.iter().find(|stroke| stroke.closed && stroke.width > 2.0).unwrap().points;
        let ([left, top], side) = (border[0], (border[2][0] - border[0][0]) / 9.0);
        let cell = |[x, y]: [f32; 2]| (((y - top) / side) as usize, ((x - left) / side) as usize);
        let middle = |Word { area, .. }: &Word| [(area[0] + area[2]) / 2.0, (area[1] + area[3]) / 2.0];
        let words = pdf.words(1);
        let (mut givens, mut marks) = ([[0; 9]; 9], Vec::new());
        for word in
            words.iter().filter(|word| middle(word)[0] > left && (top..top + 9.0 * side).contains(&middle(word)[1]))
        {
            let ((row, col), digit) = (cell(middle(word)), word.text.parse::<usize>().unwrap());
            if word.area[2] - word.area[0] > side / 4.0 {
                givens[row][col] = digit;
            } else {
                marks.push((middle(word), digit));
            }
        }
        let [solution] = &naive::solutions(&json!({ "kind": "sudoku", "size": 9, "givens": givens }), 2)[..] else {
            panic!("{givens:?}")
        };
        let slashes = strokes.iter().filter(|it| {
            it.points.len() == 2 && it.points[0][0] < it.points[1][0] && it.points[0][1] > it.points[1][1]
        });
        let mut struck = 0;
        for slash in slashes {
            let at = [0, 1].map(|axis| slash.points[0][axis].midpoint(slash.points[1][axis]));
            let (_, digit) =
                marks.iter().find(|(mark, _)| (mark[0] - at[0]).hypot(mark[1] - at[1]) < side / 8.0).unwrap();
            assert_ne!(solution[cell(at).0][cell(at).1], *digit, "{technique}");
            assert!(
                pdf.text(1, 1).contains(&format!("r{}c{}", cell(at).0 + 1, cell(at).1 + 1)),
                "the words name each cell"
            );
            struck += 1;
        }
        assert!(struck > 0 && marks.len() > struck, "{technique}");
    }
}

#[test]
fn in_the_course_each_lessons_puzzles_need_it_and_nothing_harder() {
    let folder = Folder::new();
    folder.run("init book.toml --from lessons --seed 1").ok();
    let (records, recipe) = (folder.build("--strict"), folder.read("book.toml"));
    let taught = Vec::from_iter(recipe.split("\"lesson:").skip(1).map(|rest| rest.split('"').next().unwrap()));
    let (ladder, pdf) = (bookgen("list").ok().stdout, build(&folder));
    let rung = |technique: &str| ladder.find(&format!("\n  {technique} ")).unwrap();
    assert_eq!((taught.len(), records.len()), (10, 40));
    for (technique, puzzles) in taught.into_iter().zip(records.chunks(4)) {
        let before = number(&puzzles[0]["page"]) as u32 - 1;
        assert!(pdf.text(before, before).contains("Lesson:"));
        for record in puzzles {
            let used = BTreeSet::from_iter(steps(record).iter().map(|step| rung(step["technique"].as_str().unwrap())));
            assert_eq!(used.last(), Some(&rung(technique)), "{technique}");
        }
    }
}

#[test]
fn a_lesson_is_in_the_books_language_and_its_type_is_as_large_as_the_template_asks() {
    let recipe = |technique| {
        let keys = "language = 'de'\ntemplate = 'large-print'\ndesign.printer.min_pages = 1";
        Folder::with_recipe(&format!(
            "{keys}\nparts = ['lesson:{technique}', 'puzzles']\n[[section]]\nkind = 'killer'\ncounts.easy = 1"
        ))
    };
    let pdf = build(&recipe("innie-outie"));
    let text = pdf.text(1, 2);
    assert!(pdf.least("Tf") >= 16.0 && text.contains("Kandidat") && !text.contains(" the "), "{text}");
    let page = (1..3).find(|&page| pdf.strokes(page).iter().any(|stroke| stroke.dashed)).unwrap();
    assert!(pdf.text(page, page).contains("also gilt"), "the reasoning stays with its diagram");
    recipe("hidden-quad").run("check book.toml").exits(1).says(&["lesson:hidden-quad", "pencil marks"]);
}

#[test]
fn the_tables_have_every_combination_under_its_sum() {
    let text = build(&booklet("parts = ['tables', 'puzzles']")).text(1, 2);
    let (mut sum, mut found) = (0, BTreeSet::new());
    for word in text.split_once("2 cells").unwrap().1.split(' ').take_while(|&word| word != "Calcudoku") {
        let digits = Vec::from_iter(word.chars().filter_map(|c| c.to_digit(10)));
        if let Some(label) = word.strip_suffix(':') {
            sum = label.parse().unwrap();
        } else if digits.len() > 1 {
            assert!(digits.is_sorted_by(|a, b| a < b) && digits.iter().sum::<u32>() == sum, "{word} under {sum}");
            assert!(found.insert(digits));
        }
    }
    assert_eq!(found.len(), 512 - 1 - 9);
    assert!(text.contains("The rule of 45"));
}
