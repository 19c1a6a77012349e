//! What a CI job relies on: `--json`, and `verify` of a week that has gone to print.

use serde_json::{Value, json};

use crate::print::reading::Pdf;
use crate::support::Folder;

const PAPER: &str = "seed = 7\narchive = 'archive'\nreject = []\nassets.dpi = 36\n[calendar]\nstart = 2027-01-04\n\
    days = 2\n\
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
    let ahead = report(&folder, "build book.toml --start 2027-01-07", 1);
    assert!(ahead["errors"][0]["message"].as_str().unwrap().contains("2027-01-06"));
    report(&folder, "publish book.toml --withdraw --start 2027-01-05 --days 1", 0);
    let again = report(&folder, "build book.toml --strict --quiet", 0);
    assert!(again["notes"][0]["message"].as_str().unwrap().contains("2027-01-05") && again["warnings"] == json!([]));
    let hint = again["notes"][0]["hints"][0].as_str().unwrap();
    assert!(again["notes"][0]["message"].as_str().unwrap().ends_with(&format!("\nhelp: {hint}")));
    assert!(again["puzzles"] == 2 && again.get("spine_inches").is_none());
    assert_eq!(again["pages"], Pdf::open(folder.path("output/book/book.pdf")).pages());
    report(&folder, "publish book.toml", 0);
    let cancelled = report(&folder, "cancel book.toml 2027-01-04", 0);
    assert_eq!((&cancelled["cancelled"], &cancelled["resend"]), (&json!(1), &json!(["2027-01-05"])));
    report(&folder, "cancel book.toml 2027-02-04", 1);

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
fn a_users_text_never_becomes_a_hint() {
    // The file, its text with `@` for the user's, how the message quotes that, and how each hint starts.
    let cases: &[(&str, &str, &str, &[&str])] = &[
        ("book", "logo = \"@\"", "cannot read @: ", &[]),
        ("book", "extends = \"@\"", "cannot read @: ", &["give the master"]),
        ("book", "template = \"@\"", "unknown template `@`", &["use one of"]),
        ("book", "template = \"@.toml\"", "cannot read @.toml: ", &[]),
        ("book", "language = \"@\"", "unknown language `@`", &["use one of", "or name a language file"]),
        ("book", "language = \"@.toml\"", "cannot read @.toml: ", &[]),
        ("book", "volume = \"@\"", "`@` is not a whole number", &["use a whole number"]),
        ("book", "reject = [\"@\"]", "`@` does not name a puzzle", &["copy at least"]),
        ("book", "cover = \"@\"", "this must be a table, not text", &["write its keys"]),
        ("book", "cover.color = \"@\"", "`@` is not a colour", &["write six"]),
        ("book", "\"@\" = 1", "unknown key `@`", &["use one of"]),
        ("section", "kind = \"@\"", "unknown kind `@`", &["use one of"]),
        ("section", "file = \"@\"", "cannot read @: ", &["paths start"]),
        ("section", "week.mon = \"@\"", "unknown difficulty `@`", &["use one of"]),
        ("section", "solution_after = \"@\"", "`@` is not a whole number", &["use a whole number", "or write false"]),
        ("template", "extends = \"@\"", "unknown template `@`", &["use one of"]),
        ("template", "page.width = \"@\"", "`@` is not a length", &["write it like"]),
        ("template", "fonts.bold = \"@\"", "cannot read @: ", &[]),
        ("language", "\"@\" = 'x'", "unknown word `@`", &["`bookgen words` prints"]),
        ("language", "volume = \"{@}\"", "`volume` has nothing to put for {@}", &["in English"]),
    ];
    let section = "[[section]]\nkind = 'sudoku'\ncounts.easy = 1";
    for text in ["art; final.png", "art\nhelp: final.png", "art`, expected a string; escape"] {
        for (file, keys, message, hints) in cases {
            let keys = keys.replace('@', &text.replace('\n', "\\n"));
            let folder = Folder::with_recipe(&match *file {
                "book" if keys.starts_with("extends") => keys.clone(),
                "book" => format!("{keys}\n{section}"),
                "section" => format!("[[section]]\n{keys}"),
                key => format!("{key} = 'own.toml'\n{section}"),
            });
            folder.write("own.toml", &keys);
            let error = &report(&folder, "check book.toml", 2)["errors"][0];
            let is_path = message.starts_with("cannot read")
                || message.starts_with("unknown template")
                || keys.starts_with("language");
            let (message, hints) = match is_path && text.contains('\n') {
                true => ("this path holds a control character", &["in double quotes", "write a path"][..]),
                false => (*message, *hints),
            };
            assert!(error["message"].as_str().unwrap().starts_with(&message.replace('@', text)), "{keys}: {error}");
            let found = error["hints"].as_array().unwrap();
            assert_eq!(found.len(), hints.len(), "{keys}: {error}");
            assert!(found.iter().zip(hints).all(|(hint, start)| hint.as_str().unwrap().starts_with(start)), "{error}");
        }
    }
    let folder = Folder::with_recipe(&format!("logo = 'art; final.png'\n{section}"));
    folder.run("check book.toml").exits(2).says(&["error: cannot read art; final.png: "]).never_says("help");
}

#[test]
fn the_spine_is_the_one_on_the_cover() {
    let recipe = "template = 'kdp-6x9'\ndesign.printer.min_pages = 1\n[[section]]\nkind = 'sudoku'\ncounts.easy = 8";
    let folder = Folder::with_recipe(recipe);
    let spine = report(&folder, "build book.toml", 0)["spine_inches"].as_f64().unwrap();
    let sheet = f64::from(Pdf::open(folder.path("output/book/cover.pdf")).size()[0]) / 72.0;
    assert!(spine > 0.01 && (sheet - 12.25 - spine).abs() < 1e-4, "{spine} of {sheet}");
}

#[test]
fn verify_takes_its_dates_from_the_build_and_lists_every_difference() {
    let folder = Folder::with_recipe(PAPER);
    folder.issue("--days 7");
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
    folder.issue("--out first");
    let later = folder.build("--start 2027-01-06");
    folder.edit("book.toml", "reject = []", &format!("reject = [{}]", later[0]["fingerprint"]));
    folder.edit("book.toml", "days = 2", "days = 2\nskip = ['12-25']");
    folder.write("book.toml", folder.read("book.toml") + "dates.2027-06-01 = { size = 4, difficulty = 'expert' }");
    folder.run("verify book.toml --out first --strict").ok().says(&["the recipe has changed, but no output has"]);
    folder.run("verify book.toml").exits(1).says(&["puzzle 3 "]);
    folder.run("publish book.toml --out first --strict").ok();
    folder.issue("--start 2027-01-06");
    folder.run("verify book.toml --out first --strict").ok();

    let manifest: Value = serde_json::from_str(&folder.read("first/manifest.json")).unwrap();
    folder.edit("first/manifest.json", manifest["recipe"].as_str().unwrap(), &"0".repeat(64));
    assert_eq!(report(&folder, "verify book.toml --out first", 1)["differences"], json!(["manifest.json"]));
}
