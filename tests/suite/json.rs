//! What a CI job relies on: `--json`, and `verify` of a week that has gone to print.

use serde_json::{Value, json};

use crate::print::reading::Pdf;
use crate::support::Folder;

const PAPER: &str = "seed = 7\narchive = 'archive'\nreject = []\nassets.dpi = 36\n[calendar]\nstart = 2027-01-04\ndays = 2\n\
    [[section]]\nid = 's'\nkind = 'sudoku'\nsize = 6\ndifficulty = 'kids'\n";

/// All of standard output must be one object.
#[track_caller]
fn report(folder: &Folder, line: &str, code: i32) -> Value {
    let report: Value = serde_json::from_str(&folder.run(&format!("{line} --json")).exits(code).stdout).unwrap();
    assert_eq!((&report["ok"], report["errors"].as_array().unwrap().is_empty()), (&json!(code == 0), code == 0));
    for list in ["errors", "warnings", "notes"] {
        assert!(report[list].as_array().unwrap().iter().all(|item| item["message"].is_string()), "{report}");
    }
    report
}

#[test]
fn each_command_answers_with_one_object_even_when_it_fails() {
    let folder = Folder::with_recipe(PAPER);
    for command in ["check", "build", "publish", "verify"] {
        report(&folder, &format!("{command} book.toml"), 0);
        assert!(report(&folder, &format!("{command} nowhere.toml"), 2)["errors"][0]["file"].is_null());
        assert!(report(&folder, &format!("{command} book.toml --days 0"), 2).to_string().contains("--days"));
    }
    let ahead = report(&folder, "build book.toml --start 2027-01-07 --strict --quiet", 0);
    assert!(ahead["notes"][0]["message"].as_str().unwrap().contains("2027-01-06") && ahead["warnings"] == json!([]));
    assert!(ahead["puzzles"] == 2 && ahead.get("spine_inches").is_none());
    assert_eq!(ahead["pages"], Pdf::open(folder.path("output/book/book.pdf")).pages());
    assert_eq!(report(&folder, "publish book.toml --start 2027-01-07 --strict", 1)["warnings"], ahead["notes"]);

    folder.edit("book.toml", "'kids'", "'expert'");
    folder.edit("book.toml", "size = 6", "size = 4");
    let warning = &report(&folder, "check book.toml", 0)["warnings"][0];
    assert_eq!((&warning["file"], &warning["line"]), (&json!("book.toml"), &json!(8)));
    folder.edit("book.toml", "size = 4", "'é' = 1\nsize = 4");
    let error = &report(&folder, "build book.toml", 2)["errors"][0];
    assert_eq!((&error["place"], &error["column"]), (&json!("book.toml:11:1"), &json!(1)));
    assert!(error["message"].as_str().unwrap().starts_with("unknown key `é`\nhelp: "));
}

#[test]
fn the_spine_is_the_one_on_the_cover() {
    let recipe = "template = 'kdp-6x9'\ndesign.printer.min_pages = 1\n[[section]]\nkind = 'sudoku'\ncounts.easy = 2";
    let folder = Folder::with_recipe(recipe);
    let spine = report(&folder, "build book.toml", 0)["spine_inches"].as_f64().unwrap();
    let sheet = f64::from(Pdf::open(folder.path("output/book/cover.pdf")).size()[0]) / 72.0;
    assert!(spine > 0.01 && (sheet - 12.25 - spine).abs() < 1e-4, "{spine} of {sheet}");
}

#[test]
fn verify_takes_its_dates_from_the_build_and_lists_every_difference() {
    let folder = Folder::with_recipe(PAPER);
    folder.build("--start 2027-01-11 --days 3");
    assert_eq!(report(&folder, "verify book.toml", 0)["differences"], json!([]));
    let fewer = report(&folder, "verify book.toml --start 2027-01-11", 1)["differences"].to_string();
    assert!(fewer.contains("assets/2027-01-13-panel.pdf") && !fewer.contains("2027-01-12"), "{fewer}");

    folder.write("output/book/stats.csv", "edited");
    std::fs::remove_file(folder.path("output/book/assets/2027-01-12-s.svg")).unwrap();
    assert_eq!(report(&folder, "verify book.toml", 1)["differences"], json!(["assets/2027-01-12-s.svg", "stats.csv"]));
    folder.run("verify book.toml").exits(1).says(&["2027-01-12-s.svg", "stats.csv"]);
    folder.edit("output/book/manifest.json", "\"days\": 3", "\"days\": 99999999999");
    report(&folder, "verify book.toml", 1);
}

#[test]
fn an_earlier_week_passes_after_later_edits_but_not_with_an_edited_manifest() {
    let folder = Folder::with_recipe(PAPER);
    folder.run("build book.toml --out first").ok();
    let later = folder.build("--start 2027-01-06");
    folder.edit("book.toml", "reject = []", &format!("reject = [{}]", later[0]["fingerprint"]));
    folder.edit("book.toml", "days = 2", "days = 2\nskip = ['12-25']");
    folder.write("book.toml", folder.read("book.toml") + "dates.2027-06-01 = { size = 4, difficulty = 'expert' }");
    folder.run("verify book.toml --out first --strict").ok().says(&["the recipe has changed, but not for these dates"]);
    folder.run("verify book.toml").exits(1).says(&["puzzle 3 "]);
    folder.run("publish book.toml --out first --strict").ok();
    folder.issue("--start 2027-01-06");
    folder.run("verify book.toml --out first --strict").ok();

    let manifest: Value = serde_json::from_str(&folder.read("first/manifest.json")).unwrap();
    folder.edit("first/manifest.json", manifest["recipe"].as_str().unwrap(), &"0".repeat(64));
    assert_eq!(report(&folder, "verify book.toml --out first", 1)["differences"], json!(["manifest.json"]));
}
