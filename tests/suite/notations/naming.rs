//! A puzzle is read as the kind that its title, link or column names, or it is refused.

use super::{KEEN, LETTERS, cells_of, generated, joined, read, refused_at, sample};
use crate::support::{Folder, pipe};

/// The givens of an easy puzzle on one line, without the name of its kind.
fn bare(kind: &str) -> String {
    generated(kind, "line")[..81].to_owned()
}

fn kinds(text: &str) -> Vec<&'static str> {
    read(text).iter().map(|puzzle| puzzle.kind().name()).collect()
}

#[test]
fn a_name_decides_the_kind_wherever_it_stands() {
    let names = [
        ("sudoku-x", "Sudoku X|SUDOKU-X|X-Sudoku|SudokuX|Diagonal Sudoku|Diagonalsudoku|Sudoku diagonale|Diagonal"),
        ("windoku", "Windoku|Hyper Sudoku|HyperSudoku|NRC-Sudoku|Sudoku (hyper)|Our Windokus for May"),
    ];
    // A plain Sudoku has no solution by other rules, so only the name can be the reason for its kind.
    let (line, rows) = (bare("sudoku"), joined(&cells_of(&generated("sudoku", "jsonl"), "givens", "."), " "));
    for (kind, name) in names.into_iter().flat_map(|(kind, names)| names.split('|').map(move |name| (kind, name))) {
        for text in [
            format!("{name}\n{line}"),
            format!("{name} No. 12\nEasy\n\n{rows}"),
            format!("# {name}\n{line}"),
            format!("{line} # {name}"),
            format!("{name}: {line}"),
            format!("id;type;puzzle\n7;\"{name}\";{line}"),
            format!("https://example.org/{}.aspx?bd={line}", name.replace(' ', "_")),
        ] {
            assert_eq!(kinds(&text), [kind], "{text}");
        }
    }
    let ipuz = generated("sudoku", "ipuz").replacen('{', r#"{"title":"Sudoku X","#, 1);
    let record = generated("sudoku", "jsonl").replacen('{', r#"{"variant":"hyper","#, 1);
    assert_eq!(kinds(&(ipuz + &record)), ["sudoku-x", "windoku"]);
    assert_eq!(kinds(&format!("Sudoku X\nNormal Sudoku rules apply\n{line},normal")), ["sudoku-x"]);
    assert_eq!(kinds(&format!("variant,puzzle\nX,{line}\n,{line}\nclassic,{line}")), ["sudoku-x", "sudoku", "sudoku"]);
}

#[test]
fn each_language_has_its_printed_names_read() {
    let line = bare("sudoku");
    for language in ["en", "de", "fr", "es"] {
        let words = crate::support::words(language);
        let titled = |kind: &str| format!("{}\n{line}", words[kind]);
        for kind in ["sudoku", "sudoku-x", "windoku"] {
            assert_eq!(kinds(&titled(kind)), [kind]);
        }
        for kind in ["calcudoku", "kakuro", "killer", "jigsaw", "futoshiki", "suguru"] {
            refused_at(&titled(kind), 2, &format!("givens alone cannot hold a {kind}"));
        }
        refused_at(&titled("samurai"), 2, "a samurai grid is 21×21");
    }
}

#[test]
fn a_word_in_its_everyday_sense_names_no_kind() {
    let line = bare("sudoku");
    let titles = "Puzzle X|Sudoku 9 x 9|Sudoku x 10|10 x Sudoku|Mr X's favourite|A killer of a puzzle|Level 5|\
        Arrow Books presents|Needs an X-Wing|Sudoku, Kakuro and Killer|Xmas Sudoku|Vol. V|<b>Monday</b>";
    for title in titles.split('|') {
        assert_eq!(kinds(&format!("{title}\n{line}")), ["sudoku"], "{title}");
    }
    assert_eq!(kinds(&format!("X\n{}", bare("sudoku-x"))), ["sudoku-x"]);
}

#[test]
fn a_kind_that_is_not_made_is_refused() {
    let (line, record, ipuz) = (bare("sudoku"), generated("sudoku", "jsonl"), generated("sudoku", "ipuz"));
    let names = "Anti-knight Sudoku|AntiKnight|Thermo|Thermosudoku|Arrow Sudoku|Sudoku with arrows|Kropki 3|\
        Skyscrapers|Hitori|Non-consecutive|Killer Sudoku X|Jigsaw Killer|Wolkenkratzer";
    for name in names.split('|') {
        let with = |json: &str, key: &str| json.replacen('{', &format!("{{\"{key}\":\"{name}\","), 1);
        for (text, at) in [
            (format!("{name}\nClassic Sudoku rules apply\n{line}"), 3),
            (format!("// {name}\n{KEEN}"), 2),
            (format!("{name}\n1 1 2\n3 2 1\n2 3 3"), 2),
            (format!("{line},{name}"), 1),
            (with(&record, "variant"), 1),
            (with(&ipuz, "title"), 1),
        ] {
            refused_at(&text, at, "which bookgen does not make");
        }
    }
    refused_at(&format!("puzzle,Variant\n{line},Moonlight"), 2, "named as `Moonlight`");
    refused_at(&record.replacen('{', r#"{"antiknight":true,"#, 1), 1, "named as `anti-knight`");
    assert_eq!(kinds(&record.replacen('{', r#"{"antiknight":false,"variant":null,"#, 1)), ["sudoku"]);
}

#[test]
fn a_title_holds_for_the_puzzles_under_it() {
    let (x, plain, killer) = (bare("sudoku-x"), bare("sudoku"), sample("killer-letters.txt"));
    let numbered = format!("Sudoku X\nSudoku 1\n{x}\nSudoku 2\n{x}\n{x}\nTuesday\n{plain}");
    assert_eq!(kinds(&numbered), ["sudoku-x", "sudoku-x", "sudoku-x", "sudoku"]);
    assert_eq!(kinds(&format!("Killer\n{killer}\n{LETTERS}{plain}")), ["killer", "calcudoku", "sudoku"]);
    let signed = regex_lite::Regex::new(r"(?m)^(\w \d+)$").unwrap().replace_all(&killer, "$1 +");
    assert_eq!(kinds(&format!("Killer-Sudoku\n{signed}\nNo. 2\n{signed}")), ["killer", "killer"]);
}

#[test]
fn a_name_that_disagrees_with_the_puzzle_or_the_flag_is_refused() {
    refused_at(&format!("Sudoku X\n{}", generated("sudoku", "tatham")), 2, "named as a sudoku-x, but is written as");
    refused_at(&format!("Killer Sudoku\n{LETTERS}"), 2, "named as a killer, but is written as a calcudoku");
    let text = format!("Sudoku X\n{}", bare("sudoku-x"));
    pipe("solve - --kind windoku", &text).exits(2).says(&["holds a 9×9 sudoku-x, not a windoku"]);
    let folder = Folder::with_recipe("[[section]]\nfile = 'in.txt'\nkind = 'sudoku'");
    folder.write("in.txt", &text);
    folder.run("build book.toml").exits(2).says(&["in.txt:2 holds a 9×9 sudoku-x"]);
}

#[test]
fn a_line_that_could_hold_a_puzzle_is_never_passed_over() {
    let line = bare("sudoku");
    for (other, cause) in [
        ("https://sudokupad.app/abc123", "this link may hold a puzzle"),
        ("Tuesday: tinyurl.com/y2k", "this link may hold a puzzle"),
        ("https://puzz.link/p?sudoku/4/4/312p34", "this address is cut short"),
        ("B1<C1", "a Futoshiki's sign"),
        ("Signs: r1c2 > r1c3", "a Futoshiki's sign"),
        ("#N/A,#N/A", "a spreadsheet's error"),
        (&format!("#12 {line}"), "numbers the puzzle or starts a comment"),
    ] {
        refused_at(&format!("{line}\n{other}\n{line}"), 2, cause);
        assert_eq!(read(&format!("{line}\n# {other}\n{line}")).len(), 2);
    }
    assert_eq!(read(&format!("name,puzzle\n#N/A,{line}\n#REF!,{line}")).len(), 2);
}

#[test]
fn a_symmetry_a_technique_or_a_switch_that_is_off_names_no_kind() {
    let line = bare("sudoku");
    for text in [
        format!("Symmetry: diagonal\n{line}"),
        format!("Sudoku with anti-diagonal symmetry\n{line}"),
        format!("Sudoku X-Wing practice\n{line}"),
        format!("kind,symétrie,puzzle\nsudoku,diagonale,{line}"),
        format!("id;diagonal;antiknight;variant;puzzle\n1;FALSE;0;n/a;{line}"),
        format!("https://example.org/?p={line}&diagonal=0"),
    ] {
        assert_eq!(kinds(&text), ["sudoku"], "{text}");
    }
    assert_eq!(kinds(&format!("id,diagonal,puzzle\n1,TRUE,{line}\n2,no,{line}")), ["sudoku-x", "sudoku"]);
    assert_eq!(kinds(&format!("id,Sudoku X\n0,{line}")), ["sudoku-x"]);
    pipe("solve -", &format!("Sudoku X\n{line}")).exits(1).says(&["is named as a sudoku-x, but is unique as a plain"]);
}

#[test]
fn a_name_in_another_language_in_a_description_or_under_its_puzzle_is_not_passed_over() {
    let line = bare("sudoku");
    for name in ["Sudoku non consécutif", "Sudoku termómetro", "Gerade-Ungerade-Sudoku", "Even/Odd Sudoku"] {
        refused_at(&format!("{name}\n{line}"), 2, "does not make");
    }
    refused_at(&format!("{line}\nPS: this is a Sudoku X."), 2, "no puzzle follows");
    refused_at(
        &generated("sudoku", "ipuz").replacen('{', r#"{"intro":"Anti-knight rules apply","#, 1),
        1,
        "does not make",
    );
}

#[test]
fn a_grid_with_unusual_blanks_is_read_or_refused_and_never_a_title() {
    let (line, record) = (bare("sudoku"), generated("sudoku", "jsonl"));
    let rows = |blank, gap| joined(&cells_of(&record, "givens", blank), gap);
    let givens = |text: &str| pipe("convert - --format line", text).ok().stdout;
    let twice = givens(&format!("{line}\n{line}"));
    for second in [
        rows("None", ","),
        rows("null", ", ").replace('\n', ", "),
        rows("□", ""),
        rows("", ";").replace('5', "5,0"),
        format!("See https://example.org/{}.", line.replace('.', "0")),
    ] {
        assert_eq!(givens(&format!("{line}\n\n{second}")), twice, "{second}");
    }
    assert_eq!(givens(&format!("{}\n\n{}", rows("0", ","), rows("NaN", ","))), twice);
    for second in [&rows("blank", " "), "oo32\n321o\no123\n23oo", "  32\n321 \n 123\n23  ", "oo32321oo12323oo"] {
        pipe("solve -", &format!("{line}\n\n{second}")).exits(2);
    }
    for cell in ["Err:502", "NaN", ""] {
        refused_at(&format!("id;puzzle\n1;{line}\n2;{cell}\n3;{line}"), 3, "puzzle");
    }
}
