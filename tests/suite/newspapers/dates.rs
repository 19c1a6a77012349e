//! `[section.dates]`: special puzzles, guests and a section's own days off.

use super::panel::{TITLES, named, named_solution, read, read_in, solution_of};
use super::{EVERY_DAY, append, paper, section};
use crate::print::reading::Pdf;
use crate::support::{Folder, bookgen, column};

fn guest(seed: u32) -> String {
    bookgen(&format!("generate sudoku --size 6 --seed guest-{seed} --format line")).ok().stdout
}

fn with_guest() -> Folder {
    let folder = paper(&format!("{EVERY_DAY}\n[section.dates]\n2027-01-06 = {{ file = 'in/guest.txt' }}"));
    folder.write("in/guest.txt", guest(1));
    folder
}

#[test]
fn single_dates_change_those_dates_alone() {
    let plain = paper(EVERY_DAY);
    append(&plain, &section("Beta", "difficulty = 'expert'"));
    let before = plain.build("");
    let dates = "[section.dates]\n2027-01-05 = 'Expert'\n'01-06' = 'skip'\n2027-01-07 = { size = 9 }\n\
                 '2027/1/8' = { size = 4, difficulty = 'kids' }\n";
    plain.edit("book.toml", "[[section]]\nid = 'Beta'", &format!("{dates}[[section]]\nid = 'Beta'"));
    let (alpha, beta): (Vec<_>, Vec<_>) = plain.issue("").into_iter().partition(|it| it["section"] == "Alpha");
    let brief =
        |record: &serde_json::Value| format!("{} {} {}", record["number"], record["size"], record["difficulty"]);
    let expected = ["1 6 \"kids\"", "2 6 \"expert\"", "3 9 \"kids\"", "4 4 \"kids\"", "5 6 \"kids\"", "6 6 \"kids\""];
    assert_eq!(Vec::from_iter(alpha.iter().map(brief)), expected);
    let prints = column(&before, "fingerprint");
    assert!(column(&beta, "fingerprint").iter().eq(prints.iter().skip(1).step_by(2)));
    assert_eq!(column(&alpha, "fingerprint")[4..], [&*prints[10], &prints[12]]);
    assert_eq!(read(&plain, "2027-01-06").len(), 1);
}

#[test]
fn a_guest_is_printed_solved_the_next_day_and_kept_by_the_archive() {
    let folder = with_guest();
    let first = folder.issue("--days 3");
    let givens: String = guest(1).matches(|c: char| c.is_ascii_digit() && c != '0').collect();
    assert_eq!(read_in(&folder, "output/book", "2027-01-06")[0].givens, givens);
    assert!(folder.read("output/book/manifest.json").contains(&folder.snapshot("in")["guest.txt"]));

    folder.write("in/guest.txt", guest(2));
    folder.run("build book.toml").exits(1).says(&["2027-01-06 is published", "another puzzle", "--withdraw"]);
    folder.edit("book.toml", "2027-01-06 =", "2027-01-09 =");
    folder.run("verify book.toml --strict").ok();
    folder.issue("--start 2027-01-07");
    assert_eq!(read(&folder, "2027-01-07"), [(4, solution_of(&first[2]))]);
}

#[test]
fn a_guest_runs_twice_only_as_a_reprint() {
    let folder = with_guest();
    append(&folder, "2027-01-13 = { file = 'in/guest.txt' }");
    for flags in ["--days 14", "--start 2027-01-11 --draft"] {
        let run = folder.run(&format!("build book.toml {flags}")).exits(1);
        run.says(&["2027-01-13", "also runs on 2027-01-06", "reprint"]);
    }
    let first = folder.issue("");
    folder.run("check book.toml --start 2027-01-11").exits(1).says(&["2027-01-13", "published already"]);
    folder.edit("book.toml", EVERY_DAY, &format!("{EVERY_DAY}\nreprint = true"));
    let second = folder.issue("--start 2027-01-11");
    assert_eq!(first[2]["fingerprint"], second[2]["fingerprint"]);
    folder.run("publish book.toml --withdraw --start 2027-01-11 --days 7").ok().says(&["Withdrew 7 "]);
    assert_eq!(column(&folder.run("archive book.toml").ok().records(), "fingerprint"), column(&first, "fingerprint"));
}

#[test]
fn a_generated_puzzle_gives_way_to_a_later_guest() {
    let folder = paper(EVERY_DAY);
    let own = folder.build("").remove(0);
    folder.write("guest.jsonl", own.to_string());
    append(&folder, "dates.2027-01-12.file = 'guest.jsonl'");
    assert_ne!(folder.issue("")[0]["fingerprint"], own["fingerprint"]);
    assert_eq!(folder.issue("--start 2027-01-11")[1]["fingerprint"], own["fingerprint"]);
}

#[test]
fn a_guest_that_cannot_be_printed_is_refused_by_check() {
    let folder = with_guest();
    let kakuro = bookgen("generate kakuro --size 6").ok().stdout;
    let cases = [
        (guest(1) + &guest(2), 2, "holds 2 puzzles"),
        (kakuro, 2, "not a sudoku"),
        (".....1..1.43.31.".into(), 1, "more than one"),
    ];
    for (text, code, cause) in cases.into_iter().rev() {
        folder.write("in/guest.txt", text);
        folder.run("check book.toml").exits(code).says(&["guest.txt", cause]);
    }
    folder.write("in/guest.txt", bookgen("generate kakuro --size 25").ok().stdout);
    folder.edit("book.toml", "file =", "kind = 'kakuro', file =");
    folder.run("check book.toml").exits(1).says(&["25×25 kakuro does not fit"]);
}

#[test]
fn a_section_may_have_dates_alone() {
    let folder = paper(EVERY_DAY);
    append(&folder, &section("Beta", "dates = { '01-05' = 'expert', 2027-01-07 = 'medium', 2027-01-08 = 'medium' }"));
    folder.edit("book.toml", "skip = []", "skip = [2027-01-08]");
    folder.run("check book.toml --strict").ok().says(&["2027-01-08 does not run"]);
    let week = folder.issue("");
    assert_eq!(named(&folder, "2027-01-06"), [named_solution(&week[2])]);
    assert_eq!(read(&folder, "2027-01-07")[1], (2, None));
    assert_eq!(named(&folder, "2027-01-09"), [named_solution(&week[5])]);
    assert_eq!(folder.build("--start 2028-01-05 --days 1 --draft")[1]["number"], 3);
}

#[test]
fn slips_in_dates_name_their_place_and_cause() {
    let cases = [
        ("dates.2027-02-30 = 'hard'", "no day of the calendar"),
        ("dates.'25-12' = 'hard'", "month-day"),
        ("dates.'5/3' = 'skip'", "month-day"),
        ("dates = { 2027-01-05 = 'kids', 2027-1-5 = 'skip' }", "stands twice"),
        ("dates.2027-01-05 = 'skp'", "`skip`"),
        ("dates.2027-01-05 = { size = 5 }", "4, 6, 8, 9, 12 and 16"),
        ("dates.2027-01-05 = { file = 'x', size = 6 }", "generates nothing"),
        ("dates.2027-01-05 = { file = 'nowhere.txt' }", "nowhere.txt"),
        ("dates.2027-01-05 = { kind = 'killer' }", "goes with `file`"),
        ("dates.12-25 = { file = 'x' }", "every year"),
        ("skip = [2027-01-05]", "under [calendar]"),
        ("solution_after = -1", "false for no solution"),
    ];
    for (keys, cause) in cases {
        paper(&format!("{EVERY_DAY}\n{keys}")).run("check book.toml").exits(2).says(&["book.toml:16:", cause]);
    }
    let far = paper(EVERY_DAY);
    assert_eq!(far.build("--start 2427-01-04 --draft")[0]["number"], 146_098);
    TITLES[1..].iter().for_each(|name| append(&far, &section(name, EVERY_DAY)));
    far.run("build book.toml --start 9000-01-01").exits(2).says(&["over the limit"]);
    let book = Folder::with_recipe("[[section]]\nkind = 'sudoku'\ncounts.easy = 1\nsolution_after = 2");
    book.run("check book.toml").exits(2).says(&["`solution_after`", "no calendar"]);
}

#[test]
fn a_solution_is_named_for_its_own_kind_on_a_guests_day_and_the_next() {
    let folder = Folder::with_recipe(
        "template = 'newspaper'\n\
         assets = { width = '46.6mm', panel_columns = 2, height = '150mm', dpi = 36 }\n\
         calendar = { start = 2027-01-04, days = 3 }\n\
         [[section]]\nkind = 'sudoku'\nsize = 6\ndifficulty = 'kids'\n\
         dates.2027-01-05 = { file = 'guest.txt', kind = 'kakuro' }\n\
         [[section]]\nkind = 'calcudoku'\nsize = 4\ndifficulty = 'easy'",
    );
    folder.write("guest.txt", bookgen("generate kakuro --size 6 --difficulty easy --format grid").ok().stdout);
    folder.build("");
    for (date, from_the_top) in [("2027-01-05", ["Kakuro", "Sudoku"]), ("2027-01-06", ["Sudoku", "Kakuro"])] {
        let mut words = Pdf::open(folder.path(&format!("output/book/assets/{date}-panel.pdf"))).words(1);
        words.retain(|word| from_the_top.contains(&&*word.text));
        words.sort_by(|a, b| a.area[1].total_cmp(&b.area[1]));
        assert_eq!(Vec::from_iter(words.iter().map(|word| &*word.text)), from_the_top, "{date}");
    }
}
