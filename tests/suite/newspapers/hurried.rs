//! A hurried editor's slips, with default flags, at a paper with a daily Sudoku and a Killer.

use serde_json::Value;

use super::panel::{read, read_in, solution_of};
use super::{EVERY_DAY, append, head, section};
use crate::print::reading::Pdf;
use crate::support::{Folder, Run, column};

const KILLER: &str = "[[section]]\nid = 'Beta'\ntitle = 'Beta'\nkind = 'killer'\nsize = 6\ndifficulty = 'medium'\n";
const WEEK_2: &str = "--start 2027-01-11";
const SILENT: &str = "neither published nor skipped";

fn paper() -> Folder {
    Folder::with_recipe(&(head("2027-01-04") + &section("Alpha", EVERY_DAY) + KILLER))
}

/// The paper with its first week published, and that week's records.
fn after_a_week() -> (Folder, Vec<Value>) {
    let folder = paper();
    let week = folder.issue("");
    (folder, week)
}

/// Asserts that a date's panel has this number in both sections, and the solutions of this day of `records`.
#[track_caller]
fn assert_panel(folder: &Folder, date: &str, number: u32, (records, day): (&[Value], usize)) {
    assert_eq!(read(folder, date), [0, 1].map(|section| (number, solution_of(&records[2 * day + section]))));
}

/// Runs the command that a message gives with these words in it.
#[track_caller]
fn follow(folder: &Folder, run: &Run, words: &str) -> Run {
    folder.run(run.command_with(words)).ok()
}

#[test]
fn the_third_week_cannot_follow_the_first() {
    let (folder, _) = after_a_week();
    let before = folder.snapshot("");
    for command in ["check", "build", "publish"] {
        let run = folder.run(&format!("{command} book.toml --start 2027-01-18")).exits(1);
        run.says(&[
            SILENT,
            "2027-01-11",
            "2027-01-17",
            "bookgen publish",
            "`skip = [",
            "`archive` or `name`",
            "--draft",
        ]);
    }
    assert_eq!(folder.snapshot(""), before);
    let second = folder.issue(WEEK_2);
    folder.issue("--start 2027-01-18");
    assert_panel(&folder, "2027-01-18", 15, (&second, 6));
}

#[test]
fn a_week_that_was_sent_and_forgotten_is_recorded_as_it_was() {
    let folder = paper();
    let sent = folder.build("");
    append(&folder, "max_cage = 3");
    assert_ne!(folder.build("--out elsewhere")[13]["solution"], sent[13]["solution"]);
    let refusal = folder.run(&format!("build book.toml {WEEK_2}")).exits(1).says(&[SILENT]);
    follow(&folder, &refusal, "--as-built");
    folder.issue(WEEK_2);
    assert_panel(&folder, "2027-01-11", 8, (&sent, 6));
}

#[test]
fn a_later_week_is_refused_wherever_its_past_cannot_be_found() {
    let (folder, _) = after_a_week();
    let recipe = folder.read("book.toml");
    folder.write("copy/book.toml", &recipe);
    folder.write("mistyped.toml", format!("name = 'book'\n{}", recipe.replace("'archive'", "'archives'")));
    folder.write("renamed.toml", &recipe);
    let before = folder.snapshot("");
    let cases = [
        ("copy/book.toml", "does not exist"),
        ("mistyped.toml", "archives/ does not exist"),
        ("book.toml --edition late", "but has `book`"),
        ("renamed.toml", "name = \"book\""),
    ];
    for (recipe, cause) in cases {
        folder.run(&format!("build {recipe} {WEEK_2} --out new")).exits(1).says(&[cause]);
        folder.run(&format!("publish {recipe} {WEEK_2} --out output/book")).exits(1);
    }
    assert_eq!(folder.snapshot(""), before);
}

#[test]
fn a_second_month_needs_an_archive() {
    let head = head("2027-01-04").replace("archive = 'archive'\n", "").replace("seed = 7", "seed = 12");
    let folder = Folder::with_recipe(&(head + "days = 28\n" + &section("Alpha", EVERY_DAY).replace("= 6", "= 4")));
    let january = folder.build("");
    assert_eq!(read(&folder, "2027-01-31"), [(28, solution_of(&january[26]))]);
    let refusal = folder.run("build book.toml --start 2027-02-01").exits(1).says(&[SILENT, "add `archive = "]);

    folder.edit("book.toml", "seed", "archive = 'archive'\nseed");
    follow(&folder, &refusal, "--as-built");
    let february = folder.build("--start 2027-02-01");
    assert_eq!(read(&folder, "2027-02-01"), [(29, solution_of(&january[27]))]);
    assert!(column(&february, "fingerprint").iter().all(|it| !column(&january, "fingerprint").contains(it)));
}

#[test]
fn a_build_with_another_seed_is_offered_as_built() {
    let (folder, _) = after_a_week();
    let sent = folder.build(&format!("{WEEK_2} --seed 99"));
    let refusal = folder.run(&format!("publish book.toml {WEEK_2}")).exits(1).says(&["stale", "build again"]);
    follow(&folder, &refusal, "--as-built");
    folder.issue("--start 2027-01-18");
    assert_panel(&folder, "2027-01-18", 15, (&sent, 6));
}

#[test]
fn as_built_takes_only_a_whole_build_that_still_follows_on() {
    let (folder, week) = after_a_week();
    folder.build(&format!("{WEEK_2} --out second"));
    folder.edit("second/publication.jsonl", "\"number\":8", "\"number\":9");
    folder.run("publish book.toml --as-built --out second").exits(1).says(&["edited or removed"]);

    // Each of these changes a day that the build of the first two weeks has.
    let changes: [&dyn Fn(); 2] = [
        &|| {
            folder.run("publish book.toml --withdraw --start 2027-01-04 --days 1").ok();
            folder.edit("book.toml", "reject = []", &format!("reject = [{}]", week[0]["fingerprint"]));
            folder.issue("--days 1");
        },
        &|| drop(folder.run("cancel book.toml 2027-01-04").ok()),
    ];
    for change in changes {
        folder.build("--start 2027-01-05 --days 3 --out sent");
        folder.run("publish book.toml --as-built --out sent").ok();
        change();
        let before = folder.snapshot("archive");
        folder.run("publish book.toml --as-built --out sent").exits(1).says(&["2027-01-05 otherwise"]);
        assert_eq!(folder.snapshot("archive"), before);
    }
}

#[test]
fn skipping_a_published_day_leads_to_cancel() {
    let (folder, week) = after_a_week();
    folder.edit("book.toml", "skip = []", "skip = [2027-01-06]");
    let refusal = folder.run("build book.toml").exits(1);
    let cancelled = follow(&folder, &refusal, "cancel book.toml 2027-01-06");
    let cancelled = cancelled.says(&["again: 2027-01-07, 2027-01-08, 2027-01-09, 2027-01-10\n"]);
    follow(&folder, &cancelled, "build");
    assert_panel(&folder, "2027-01-07", 3, (&week, 1));
    let kept = [&week[..4], &week[6..]].concat();
    assert_eq!(column(&folder.build(""), "fingerprint"), column(&kept, "fingerprint"));
}

#[test]
fn cancel_closes_the_gap_of_a_day_that_is_withdrawn_and_skipped() {
    let (folder, week) = after_a_week();
    folder.run("publish book.toml --withdraw --start 2027-01-06 --days 1").ok();
    folder.edit("book.toml", "skip = []", "skip = [2027-01-06]");
    let refusal = folder.run(&format!("build book.toml {WEEK_2}")).exits(1);
    follow(&folder, &refusal, "cancel");
    let first = folder.issue("");
    assert_panel(&folder, "2027-01-07", 3, (&week, 1));
    folder.issue(WEEK_2);
    assert_panel(&folder, "2027-01-11", 7, (&first, 5));
}

#[test]
fn cancel_needs_no_skip_and_takes_only_published_days_of_a_master() {
    let (folder, week) = after_a_week();
    folder.write("client.toml", "extends = 'book.toml'");
    let before = folder.snapshot("archive");
    folder.run("cancel book.toml 2027-01-10 2027-01-11").exits(1).says(&["2027-01-11"]);
    folder.run("cancel client.toml 2027-01-10").exits(2).says(&["book.toml"]);
    assert_eq!(folder.snapshot("archive"), before);
    for count in [2, 0] {
        let report = &folder.run("cancel book.toml 2027-01-10 --json").ok().records()[0];
        assert_eq!((&report["cancelled"], &report["resend"]), (&count.into(), &Value::Array(vec![])));
    }
    folder.issue(WEEK_2);
    assert_panel(&folder, "2027-01-11", 7, (&week, 5));
}

#[test]
fn a_withdrawal_must_name_its_days() {
    let (folder, _) = after_a_week();
    let before = folder.snapshot("archive");
    for flags in ["", "--days 1", "--start 2027-01-08"] {
        folder.run(&format!("publish book.toml --withdraw {flags}")).exits(1).says(&["must name its days", "--days 1"]);
    }
    assert_eq!(folder.snapshot("archive"), before);
}

#[test]
fn a_swap_changes_only_the_rejected_puzzle() {
    let (folder, week) = after_a_week();
    append(&folder, "max_cage = 3");
    folder.run("publish book.toml --withdraw --start 2027-01-08 --days 1").ok();
    folder.edit("book.toml", "reject = []", &format!("reject = [{}]", week[8]["fingerprint"]));
    let swapped = folder.issue("");
    let changed = (0..14).filter(|&at| swapped[at]["fingerprint"] != week[at]["fingerprint"]);
    assert_eq!(Vec::from_iter(changed), [8]);
    assert_panel(&folder, "2027-01-09", 6, (&swapped, 4));
}

#[test]
fn a_draft_looks_ahead_says_so_on_everything_and_is_never_published() {
    let (folder, _) = after_a_week();
    let before = (folder.snapshot("archive"), folder.snapshot("output/book"));
    let draft = folder.build("--start 2027-01-18 --days 2 --draft");
    assert_eq!(column(&draft, "date"), ["2027-01-18", "2027-01-18", "2027-01-19", "2027-01-19"]);
    assert_eq!(read_in(&folder, "output/book-draft", "2027-01-19")[0].number, 16);
    for name in folder.snapshot("output/book-draft").into_keys() {
        let path = format!("output/book-draft/{name}");
        if name.ends_with(".pdf") {
            let pdf = Pdf::open(folder.path(&path));
            assert!((1..=pdf.pages()).all(|page| pdf.text(page, page).contains("DRAFT")), "{name}");
        }
    }
    for flags in ["--draft", "--out output/book-draft --as-built", "--out output/book-draft"] {
        folder.run(&format!("publish book.toml --start 2027-01-18 --days 2 {flags}")).exits(1);
    }
    assert_eq!((folder.snapshot("archive"), folder.snapshot("output/book")), before);

    // The same days, with the same puzzles, so that only the mark can tell the pictures apart.
    folder.build("--draft");
    let (plain, marked) = (folder.snapshot("output/book/assets"), folder.snapshot("output/book-draft/assets"));
    assert!(plain.keys().eq(marked.keys()) && plain.iter().all(|(name, hash)| marked[name] != *hash));
}

#[test]
fn next_years_section_is_only_a_note_to_verify() {
    let (folder, _) = after_a_week();
    append(&folder, &section("Gamma", &format!("{EVERY_DAY}\nstart = 2028-01-03")));
    folder.run("verify book.toml").ok().says(&["note: ", "no output"]);
    folder.run("publish book.toml").ok();
}

#[test]
fn catching_up_never_makes_days_again_that_may_have_gone_out() {
    let (folder, _) = after_a_week();
    let catch_up = "build book.toml --start 2027-01-18 --catch-up";
    let sent = folder.build(WEEK_2);
    append(&folder, "max_cage = 3");
    follow(&folder, &folder.run(catch_up).exits(1).says(&[SILENT]), "--as-built");
    folder.run(catch_up).ok();
    assert_panel(&folder, "2027-01-18", 15, (&sent, 6));
    folder.edit("book.toml", "'archive'", "'archives'");
    folder.run(&format!("{catch_up} --out elsewhere")).exits(1).says(&["archives/ does not exist"]);
}

#[test]
fn as_built_leaves_no_gap_for_a_withdrawn_day_that_is_now_skipped() {
    let (folder, _) = after_a_week();
    folder.build("--start 2027-01-10 --days 3");
    folder.run("publish book.toml --withdraw --start 2027-01-09 --days 2").ok();
    folder.edit("book.toml", "skip = []", "skip = [2027-01-09]");
    folder.run("publish book.toml --as-built").exits(1).says(&["does not run on"]);
}

#[test]
fn a_forgotten_week_can_be_recorded_after_a_build_of_other_days_has_taken_its_folder() {
    let (folder, _) = after_a_week();
    let sent = folder.build(WEEK_2);
    folder.run("build book.toml").ok().says(&["2027-01-11 to 2027-01-17, is not published"]);
    folder.build("--days 1");
    append(&folder, "max_cage = 3");
    let refusal = folder.run("build book.toml --start 2027-01-18 --catch-up").exits(1).says(&[SILENT]);
    follow(&folder, &refusal, "--as-built");
    folder.run("build book.toml --start 2027-01-18").ok().never_says("not published");
    assert_panel(&folder, "2027-01-18", 15, (&sent, 6));
    assert!(folder.snapshot("output").keys().all(|name| name.starts_with("book/")));
}

#[test]
fn a_cancellation_can_be_undone_even_for_a_section_that_has_been_dropped() {
    let (folder, week) = after_a_week();
    folder.run("cancel book.toml 2027-01-08").ok();
    folder.edit("book.toml", KILLER, "");
    folder.run("publish book.toml --withdraw --start 2027-01-08 --days 3").ok();
    assert_eq!(column(&folder.issue(""), "fingerprint"), column(&week, "fingerprint"));
    assert_panel(&folder, "2027-01-09", 6, (&week, 4));
}

#[test]
fn a_restored_day_keeps_its_puzzles_while_the_days_before_it_are_published() {
    let (folder, week) = after_a_week();
    folder.run("cancel book.toml 2027-01-08").ok();
    folder.run("publish book.toml --withdraw --start 2027-01-07 --days 4").ok();
    folder.issue("--start 2027-01-07 --days 1");
    append(&folder, "max_cage = 3");
    assert_eq!(column(&folder.issue(""), "fingerprint"), column(&week, "fingerprint"));
}
