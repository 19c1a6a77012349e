//! Pictures as symbols, the tracker and display pages.

use super::look::drawn;
use super::reading::Pdf;
use super::{build, page_text, picture};
use crate::naive::number;
use crate::support::Folder;

const PICTURES: &str = "symbols = ['a.png', 'b.png', 'c.png', 'd.png']";

/// The picture for the digit n is a disc of n × 100 + 200 pixels, with a darkness of its own.
fn farm(keys: &str, section: &str) -> Folder {
    let folder = Folder::with_recipe(&format!("seed = 1\n{keys}\n[[section]]\nkind = 'sudoku'\nsize = 4\n{section}"));
    for (name, digit) in ["a", "b", "c", "d"].into_iter().zip(1..) {
        let (radius, grey) = (100 + 50 * digit, 50 * (digit as u8 - 1));
        let is_inside = |x: u32, y: u32| x.abs_diff(radius).pow(2) + y.abs_diff(radius).pow(2) < radius * radius;
        folder.write(
            &format!("{name}.png"),
            drawn(2 * radius, 2 * radius, |x, y| [grey, grey, grey, 255 * u8::from(is_inside(x, y))]),
        );
    }
    folder
}

/// The digit and the side of each picture on a page, in the order in which they are drawn, with its top left corner.
fn shown(pdf: &Pdf, page: u32) -> Vec<(usize, f32, [f32; 2])> {
    let resources = pdf.page(page).get_deref(b"Resources", &pdf.document).unwrap().as_dict().unwrap();
    let (mut found, mut matrix) = (Vec::new(), Vec::new());
    for op in pdf.operations(page) {
        let numbers = Vec::from_iter(op.operands.iter().filter_map(|it| it.as_float().ok()));
        if op.operator == "cm" && numbers[0] != 1.0 {
            matrix = numbers;
        } else if op.operator == "Do" {
            let pictures = resources.get_deref(b"XObject", &pdf.document).unwrap().as_dict().unwrap();
            let stream =
                pictures.get_deref(op.operands[0].as_name().unwrap(), &pdf.document).unwrap().as_stream().unwrap();
            let digit = stream.dict.get(b"Width").unwrap().as_i64().unwrap() as usize / 100 - 2;
            found.push((digit, matrix[0], [-matrix[5], matrix[4]]));
        }
    }
    found
}

/// The digits that a page's large pictures stand for, in reading order.
fn in_grid(pdf: &Pdf, page: usize) -> Vec<usize> {
    let mut large = Vec::from_iter(shown(pdf, page as u32).into_iter().filter(|it| it.1 > 15.0));
    large.sort_by_key(|(_, _, place)| place.map(|at| at.round() as i32));
    large.into_iter().map(|it| it.0).collect()
}

#[test]
fn pictures_stand_in_the_puzzle_the_key_the_rules_and_the_hints() {
    let folder =
        farm("parts = ['rules', 'puzzles', 'hints', 'solutions']\n[assets]", &format!("{PICTURES}\ncounts.kids = 1"));
    let (record, pdf) = (&folder.build("--strict")[0], Pdf::open(folder.path("output/book/book.pdf")));
    let digits = |field: &str| {
        Vec::from_iter(
            record[field]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|row| row.as_array().unwrap())
                .map(number)
                .filter(|&it| it > 0),
        )
    };
    assert_eq!(in_grid(&pdf, number(&record["page"])), digits("givens"));
    assert_eq!(in_grid(&pdf, number(&record["answer_page"])), digits("solution"));
    let among_words = |page| Vec::from_iter(shown(&pdf, page).into_iter().filter(|it| it.1 < 15.0).map(|it| it.0));
    assert!(among_words(1).starts_with(&[1, 2, 3, 4]) && among_words(2) == [1, 2, 3, 4]);
    let hints = build(&farm("parts = ['hints', 'puzzles']", &format!("{PICTURES}\ncounts.kids = 12")));
    let naming = hints.text(1, 1).matches("Start with the in").count();
    assert!(naming > 0 && shown(&hints, 1).len() == naming);
    assert_eq!(pdf.pictures().len(), 4);
    pdf.assert_sound();

    let svg = folder.read("output/book/assets/001-sudoku-4-solution.svg");
    assert_eq!([svg.matches("<image").count(), svg.matches("<use").count()], [4, 16]);
    for text in [
        pdf.all_text(),
        folder.read("output/book/proof.html"),
        folder.read("output/book/merge.csv"),
        folder.read("output/book/puzzles.jsonl"),
    ] {
        assert!(text.chars().all(|c| c < '\u{100000}'));
    }
}

#[test]
fn pictures_that_are_too_few_or_cannot_be_told_apart_are_refused_at_their_place() {
    let refusal = |keys: &str, symbols: &str, words: &[&str]| {
        let folder = farm(keys, &format!("symbols = {symbols}\ncounts.kids = 1"));
        folder.write("red.png", picture(400, 400, [255, 0, 0, 255]));
        folder.write("green.png", picture(400, 400, [0, 130, 0, 255]));
        folder.write("pale.png", picture(400, 400, [255, 255, 240, 255]));
        folder.write("small.png", picture(20, 20, [0, 0, 255, 255]));
        let run = folder.run("check book.toml --strict");
        if words.is_empty() {
            run.ok()
        } else {
            run.says(words).says(&["book.toml:6:", "error"])
        };
    };
    refusal("", "['a.png', 'b.png', 'c.png']", &["has 3 symbols", "one picture for each digit"]);
    refusal("", "['a.png', 'b.png', 'c.png', 'a.png']", &["cannot be told from a.png"]);
    refusal("", "['a.png', 'b.png', 'c.png', 'pale.png']", &["empty cell"]);
    refusal("", "['a.png', 'b.png', 'c.png', 'small.png']", &["small.png prints at"]);
    refusal("", "['a.png', 'b.png', 'c.png', 'no.png']", &["no.png"]);
    refusal("", "['a.png', 'b.png', 'c.png', 'X']", &["either single characters or pictures"]);
    refusal("", "'a.png, b.png, c.png, d.png'", &["square brackets"]);
    refusal("", "['W', 'X', 'Y', 'Z']", &[]);
    refusal("", "['a.png', 'b.png', 'red.png', 'green.png']", &[]);
    refusal(
        "template = 'kdp-6x9'",
        "['a.png', 'b.png', 'red.png', 'green.png']",
        &["cannot be told from red.png in grey"],
    );
}

#[test]
fn a_published_puzzle_keeps_its_pictures_and_is_never_solved_in_others() {
    let folder = farm(
        "archive = 'archive'\n[calendar]\nstart = 2027-01-04\ndays = 1",
        &format!("{PICTURES}\ndifficulty = 'kids'"),
    );
    let first = folder.issue("");
    folder.edit("book.toml", "'a.png', 'b.png'", "'b.png', 'a.png'");
    folder.build("--start 2027-01-05");
    let mut key = shown(&Pdf::open(folder.path("output/book/assets/2027-01-04-sudoku-4-solution.pdf")), 1);
    key.sort_by_key(|(_, _, place)| place.map(|at| at.round() as i32));
    assert_eq!(
        String::from_iter(key.iter().map(|it| it.0.to_string())),
        crate::newspapers::panel::digits(&first[0], "solution")
    );
    folder.edit("book.toml", "symbols = [", "# [");
    folder.run("build book.toml --start 2027-01-05").exits(1).says(&["a published puzzle has a picture"]);
}

#[test]
fn the_tracker_has_a_box_for_each_puzzle_and_for_each_copy() {
    let sections = "title = 'Small'\ncounts.kids = 3\n[[section]]\nkind = 'kakuro'\nsize = 6\ncounts.easy = 2";
    let pdf = build(&farm("parts = ['tracker', 'puzzles']", sections));
    assert_eq!(pdf.text(1, 1), "Puzzles I have solved Small 1 2 3 Kakuro 4 5 1");
    assert_eq!(pdf.strokes(1).iter().filter(|it| it.closed && it.width == 1.0).count(), 5);
    let copies = build(&farm("copies = 3\nparts = ['puzzles', 'tracker']", sections));
    assert_eq!(copies.all_text().matches("solved Small 1 2 3 Kakuro 4 5").count(), 3);
}

#[test]
fn the_childrens_example_has_its_art_and_ends_with_a_certificate() {
    let folder = Folder::new();
    folder.run("init book.toml --from children --seed 1").ok();
    let (records, pdf) = (folder.build("--strict"), Pdf::open(folder.path("output/book/book.pdf")));
    assert!(page_text(&pdf, &records[0]["page"]).contains("Draw"));
    assert!(pdf.text(pdf.pages(), pdf.pages()).starts_with("Puzzle Champion This certificate goes to"));
    // The last page has the openers' art, out to its corner.
    assert!(pdf.render_page(pdf.pages(), 20)[(2, 2)].0[0] < 250);
}

#[test]
fn a_picture_as_dark_as_the_shading_still_shows_on_it() {
    let folder = farm("parts = ['puzzles']\n[assets]\nwidth = '4in'", &format!("{PICTURES}\ncounts.kids = 1"));
    folder.edit("book.toml", "kind = 'sudoku'\nsize = 4", "kind = 'sudoku-x'\nsize = 6");
    folder.edit("book.toml", "'d.png']\ncounts.kids", "'d.png', 'e.png', 'f.png']\ndifficulty = 'easy'\ncount");
    folder.write("e.png", drawn(400, 400, |x, _| [204, 204, 204, 255 * u8::from((150..250).contains(&x))]));
    folder.write("f.png", picture(400, 400, [0, 0, 0, 255]));
    let record = &folder.build("")[0];
    let at = (0..6).find(|&at| record["solution"][at][at] == 5).unwrap() as u32;
    let image =
        super::reading::grey(&std::fs::read(folder.path("output/book/assets/001-sudoku-x-6-solution.png")).unwrap());
    // The cell's corner, the picture, and the ground at its side.
    assert_eq!(
        [(20, 20), (100, 100), (150, 100)].map(|(x, y)| image[(200 * at + x, 200 * at + y)].0[0]),
        [204, 204, 255]
    );
}
