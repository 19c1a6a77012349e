//! `symbols`: what it changes, what it leaves alone, and what it refuses.

use crate::print::reading::Pdf;
use crate::support::{Folder, bookgen, column};

fn book(top: &str, section: &str) -> Folder {
    Folder::with_recipe(&format!("title = 'T'\n{top}\n[[section]]\n{section}\n"))
}

fn text(folder: &Folder, file: &str) -> String {
    Pdf::open(folder.path(&format!("output/book/{file}.pdf"))).all_text()
}

#[test]
fn symbols_keep_the_puzzles_and_their_records() {
    let section = "kind = 'sudoku'\nsize = 6\ncounts.medium = 3";
    assert_eq!(book("", &format!("{section}\nsymbols = 'UVWXYZ'")).build("--strict"), book("", section).build(""));
    let [plain, lettered] =
        ["", "--symbols letters"].map(|flag| format!("generate sudoku --size 4 --difficulty kids {flag}"));
    assert_eq!(bookgen(&plain).ok().stdout, bookgen(&lettered).ok().stdout);
    let table = |flag: &str| bookgen(&format!("generate suguru --format csv {flag}")).ok().stdout;
    assert_eq!(table("--symbols shapes"), table(""));
    let [plain, lettered] = [plain, lettered].map(|line| bookgen(&format!("{line} --format text")).ok().stdout);
    let cells = |text: &str| text.split_once('\n').unwrap().1.to_owned();
    assert_eq!(cells(&lettered), cells(&plain).replace('1', "A").replace('2', "B").replace('3', "C").replace('4', "D"));
}

#[test]
fn rules_hints_and_the_solving_path_speak_of_the_symbols() {
    let section = "kind = 'sudoku'\nsymbols = 'ABCDEFGHI'\ncounts = { easy = 2, expert = 2 }\n\
        [[section]]\nkind = 'suguru'\nsymbols = 'shapes'\ncounts = { medium = 2, hard = 2 }";
    for (language, digit, listed) in [
        ("en", "digit", "the symbols"),
        ("de", "ziffer", "die Symbole"),
        ("fr", "chiffre", "les symboles"),
        ("es", "cifra", "los símbolos"),
    ] {
        let folder = book(&format!("hints = true\ntemplate = 'classroom'\nlanguage = '{language}'"), section);
        folder.build("--strict");
        let text = text(&folder, "book");
        assert!(text.contains(&format!("{listed} A–I")) && text.contains(&format!("{listed} ●, ▲, ■, ♥, ◆")), "{text}");
        assert!(!text.to_lowercase().contains(digit) && !text.contains('{'), "{text}");
        let proof = folder.read("output/book/proof.html");
        assert!(proof.contains(" = A") && proof.contains(" = ●") && !proof.contains(" = 1,"));
    }
}

#[test]
fn where_only_some_puzzles_have_symbols_the_rules_say_so_and_each_grid_lists_its_own() {
    let section = "kind = 'sudoku'\ncounts.easy = 1\n[[section]]\nkind = 'sudoku'\nsize = 16\n\
        symbols = '123456789ABCDEFG'\ncounts.easy = 1";
    let folder = book("", section);
    folder.build("--strict");
    let text = text(&folder, "book");
    for phrase in ["the digits 1 to 9", "Some puzzles have letters or shapes", "Symbols 1–9, A–G"] {
        assert!(text.contains(phrase), "{phrase}: {text}");
    }
}

#[test]
fn a_panel_solves_a_published_puzzle_in_the_symbols_that_it_was_printed_with() {
    let top = "archive = 'archive'\n[calendar]\nstart = 2027-01-04\ndays = 1";
    let folder = book(top, "kind = 'sudoku'\nsize = 4\ndifficulty = 'kids'\nsymbols = 'WXYZ'");
    folder.issue("");
    folder.edit("book.toml", "WXYZ", "JKLM");
    folder.build("--start 2027-01-05");
    let panel = text(&folder, "assets/2027-01-05-panel");
    assert!(panel.contains("Put J, K, L, M once") && panel.matches('Z').count() == 4, "{panel}");
}

#[test]
fn symbols_that_spell_a_setting_open_from_the_archive() {
    let top = "archive = 'archive'\n[calendar]\nstart = 2027-01-04\ndays = 1";
    let folder = book(top, "kind = 'suguru'\nsize = 5\ndifficulty = 'kids'\nsymbols = 'S H A P E'");
    folder.issue("");
    folder.build("--start 2027-01-05");
    assert!(text(&folder, "assets/2027-01-05-panel").contains("S, H, A, P, E"));
}

#[test]
fn a_file_section_and_a_week_of_several_sizes_take_symbols() {
    let folder = book("", "file = 'in.txt'\nsymbols = 'WXYZ'");
    folder.write("in.txt", "2.43...21...42.1");
    assert_eq!(column(&folder.build("--strict"), "kind"), ["sudoku"]);
    assert_eq!(text(&folder, "answers").matches('Z').count(), 4);
    folder.write("in.txt", "3:_aba_3a,s1m3a7m3");
    folder.run("check book.toml").exits(2).says(&["book.toml:5:", "does not apply to calcudoku"]);

    let week =
        "kind = 'sudoku'\nsymbols = 'RSTUVWXYZ'\nweek = { mon = { size = 4, difficulty = 'kids' }, tue = 'easy' }";
    let folder = book("[calendar]\nstart = 2027-01-04\ndays = 2", week);
    folder.build("--strict");
    assert!(text(&folder, "assets/2027-01-04-panel").contains("Put R, S, T, U once"));
}

#[test]
fn symbols_that_do_not_suit_get_their_place_and_the_cause() {
    for (kind, symbols, code, cause) in [
        ("sudoku", "ABCD", 2, "has 4 symbols, but the grid has 9 digits"),
        ("suguru", "ABCDEF", 2, "has 6 symbols, but the grid has 5 digits"),
        ("suguru", "", 2, "has 0 symbols"),
        ("suguru", "ABCDA", 2, "`A` stands twice"),
        ("suguru", "false", 2, "leave `symbols` out"),
        ("suguru", "Shape", 2, "\"shapes\" or"),
        ("futoshiki", "ABCDE", 2, "does not apply to futoshiki"),
        ("killer", "letters", 2, "does not apply to killer"),
        ("suguru", "ABCD数", 1, "cannot show `数`"),
        ("suguru", "ABCD\u{200b}", 2, "U+200B"),
    ] {
        let folder = book("", &format!("kind = '{kind}'\nsymbols = '{symbols}'\ncounts.easy = 1"));
        folder.run("check book.toml").exits(code).says(&["book.toml:5:", cause]);
    }
    bookgen("generate sudoku --size 12 --symbols shapes").exits(2).says(&["has 9 symbols, but the grid has 12"]);
}
