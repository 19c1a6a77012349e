//! Titles, languages, rules and hints.

use super::{SECTIONS, booklet, build};
use crate::support::Folder;

#[test]
fn polish_greek_and_cyrillic_titles_print() {
    let pdf = build(&booklet("title = 'Łamigłówki źródłowe'\nsubtitle = 'Γρίφοι λογικής'\nauthor = 'Головоломки'"));
    assert!(pdf.text(1, 1).starts_with("Łamigłówki źródłowe Γρίφοι λογικής Головоломки"), "{}", pdf.text(1, 1));
}

#[test]
fn an_accent_typed_apart_is_composed() {
    assert!(build(&booklet("title = 'Ra\u{308}tsel'")).text(1, 1).starts_with("R\u{e4}tsel"));
}

#[test]
fn text_is_kerned() {
    let width = |title: &str| {
        let word = build(&booklet(&format!("title = '{title}'"))).words(1).remove(0);
        word.area[2] - word.area[0]
    };
    assert!(width("ATATAT") < width("AAATTT") - 5.0);
}

#[test]
fn a_character_that_the_font_lacks_is_named_with_the_setting() {
    booklet("title = 'Puzzles 数独'").run("check book.toml").exits(1).says(&[
        "`数`",
        "U+6570",
        "fonts.regular",
        "book.toml:2",
    ]);
    booklet("words.solutions = '数'").run("check book.toml").exits(1).says(&["book.toml:3", "U+6570"]);
}

#[test]
fn a_very_long_title_wraps_and_loses_nothing() {
    let title = "The Very Large Compendium of Puzzles ".repeat(12) + &"W".repeat(50);
    let pdf = build(&booklet(&format!(
        "title = '{title}'\ntemplate = 'kdp-6x9'\ndesign.printer.min_pages = 1\ndesign.binding.spine_text_pages = 1"
    )));
    assert!(pdf.text(1, 1).replace(' ', "").starts_with(&title.replace(' ', "")));
    assert!(pdf.ink().into_iter().flatten().all(|[left, _, right, _]| left >= 35.0 && right <= 397.0));
}

#[test]
fn markup_and_formulas_stay_text() {
    const TITLE: &str = r#"<b>&"=1+1"#;
    let section =
        |title| format!("[[section]]\nkind = 'sudoku'\nsize = 6\ntitle = '{title}'\ncounts = {{ kids = 1 }}\n");
    let folder = Folder::with_recipe(&format!(
        "title = '{TITLE}'\nseed = 1\n[assets]\n{}id = 'a'\n{}",
        section(TITLE),
        section("=1+1")
    ));
    assert!(build(&folder).text(1, 1).starts_with(TITLE));
    for file in ["proof.html", "assets/001-a.svg"] {
        let text = folder.read(&format!("output/book/{file}"));
        assert!(text.contains("&lt;b&gt;&amp;&quot;=1+1") && !text.contains("<b>&"), "{file}");
    }
    let mut table = csv::Reader::from_path(folder.path("output/book/merge.csv")).unwrap();
    let titles: Vec<String> = table.records().map(|row| row.unwrap()[1].to_owned()).collect();
    assert_eq!(titles, [TITLE, "'=1+1"]);
}

#[test]
fn the_trademark_draws_a_warning() {
    let folder = booklet("title = 'My Ken-Ken Book'");
    folder.run("build book.toml").ok().says(&["trademark KenKen"]);
    folder.run("build book.toml --strict").exits(1);
}

#[test]
fn no_english_is_left_in_another_language() {
    for (language, solutions) in [("de-CH", "Lösungen"), ("French", "Règles du jeu"), ("Español", "Soluciones")] {
        let keys = format!(
            "title = 'X'\nseed = 1\nhints = true\nlanguage = '{language}'\ntemplate = 'classroom'\n\
             isbn = '9780306406157'"
        );
        let text = build(&Folder::with_recipe(&format!("{keys}\n{SECTIONS}"))).all_text();
        assert!(text.contains(solutions), "{text}");
        for word in ["the", "and", "Easy", "Medium", "puzzles", "Contents", "Example", "Hints", "row", "Digits"] {
            assert!(!text.split(' ').any(|printed| printed == word), "{word} in {language}");
        }
    }
}

#[test]
fn words_come_from_the_recipe_then_its_language_file_then_what_that_extends() {
    let folder = booklet("language = 'nl.toml'\nwords.Solutions = 'Antwoorden'");
    folder.write(
        "nl.toml",
        "\u{feff}extends = 'de'\r\nsolutions = 'Oplossingen'\r\nsolution_page = 'Zie blz. {page}'\r\n",
    );
    let text = build(&folder).all_text();
    assert!(["Antwoorden", "Zie blz. 4", "Inhalt"].iter().all(|word| text.contains(word)), "{text}");
    booklet("words.solutons = 'x'").run("check book.toml").exits(2).says(&["did you mean `solutions`"]);
    booklet("words.puzzle-page = '{pgae}'").run("check book.toml").exits(2).says(&["{pgae}", "page {page}"]);
}

#[test]
fn the_rules_are_true_to_the_options() {
    let rules = |section: &str| {
        build(&Folder::with_recipe(&format!(
            "title = 'T'\nseed = 1\n[[section]]\n{section}\ncounts = {{ medium = 4 }}"
        )))
        .text(2, 2)
        .split_once("How to play 2")
        .unwrap()
        .1
        .split_once("How to play")
        .unwrap()
        .1
        .to_owned()
    };
    let sums = rules("kind = 'calcudoku'\nsize = 5\noperations = '+'");
    assert!(sums.contains("digits 1 to 5") && sums.contains("add up") && sums.contains("Example"), "{sums}");
    assert!(!sums.contains(['×', '÷', '−']) && !sums.contains("Kakuro"), "{sums}");
    let hidden = rules("kind = 'calcudoku'\nsize = 5\nhide_operations = true");
    assert!(hidden.contains("no sign") && hidden.matches(['+', '−', '×', '÷']).count() == 4, "{hidden}");
    assert!(rules("kind = 'killer'\nsize = 9").contains("No digit repeats in a cage."));
}

#[test]
fn every_puzzle_has_a_hint_before_the_key() {
    let folder = Folder::with_recipe(&format!("title = 'T'\nseed = 1\nhints = true\n{SECTIONS}"));
    let pdf = build(&folder);
    let key = folder.records("output/book/puzzles.jsonl")[0]["answer_page"].as_u64().unwrap() as u32;
    let hints = pdf.text(key - 1, key - 1);
    assert!((1..=4).all(|number| hints.contains(&format!("{number} Start "))), "{hints}");
    assert!(hints.contains("rux: "), "{hints}");
}

#[test]
fn the_proof_sheet_shows_every_puzzle_and_needs_no_other_file() {
    let folder = Folder::with_recipe(&format!("title = 'T'\nseed = 1\n{SECTIONS}"));
    build(&folder);
    let proof = folder.read("output/book/proof.html");
    let cards: Vec<&str> = proof.split("<article").skip(1).collect();
    let records = folder.records("output/book/puzzles.jsonl");
    assert_eq!(cards.len(), records.len());
    for (card, record) in cards.iter().zip(&records) {
        assert!(
            ["fingerprint", "difficulty", "hardest"].iter().all(|key| card.contains(record[key].as_str().unwrap()))
        );
        assert!(card.contains("<svg") && card.contains("Solving path"));
        assert!(card.contains("r2c3 is row 2, column 3") && card.contains("\n\n1. "));
    }
    assert!(proof.contains("Smallest type") && !proof.contains("http") && !proof.contains("src="));
}
