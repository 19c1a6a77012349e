//! What word processors and Windows do to a recipe gets a message that names the cause.

use crate::support::Folder;

const SECTION: &str = "[[section]]\nkind = \"sudoku\"\nsize = 4\ncounts = { kids = 1 }\n";

#[test]
fn a_slip_is_named_at_its_place() {
    let cases: &[(&str, &[&str])] = &[
        ("title = \"Spring”", &[":1:16", "curly quote"]),
        ("title = 'Spring’ # new", &[":1:16", "curly quote"]),
        ("title = ”Spring”", &[":1:9", "curly quote"]),
        ("title = \"It’s spring”", &[":1:21", "curly quote"]),
        ("reject = [\"abcdef”, \"fedcba\"]", &[":1:18", "curly quote"]),
        ("introduction = \"\"\"\nHello.”””", &[":2:9", "curly quote"]),
        ("title =\u{a0}\"Spring\"", &[":1:8", "no-break space"]),
        (r#"logo = "C:\Users\me\logo.png""#, &[":1:11", "backslash", "single quotes"]),
        (r#"logo = "art\logo.png""#, &[":1:12", "backslash", "single quotes"]),
        (r#"logo = "art\xmas.png""#, &[":1:12", "backslash", "single quotes"]),
        (r#"archive = "shared\""#, &[":1:18", "backslash"]),
        (r#"archive = "shared\books""#, &[":1:11", "control character (U+0008)", "single quotes"]),
        (r#"archive = "\top""#, &["control character (U+0009)"]),
        (r#"logo = "art\new.png""#, &["control character (U+000A)"]),
        (r#"template = "my\template""#, &["control character"]),
        (r#"language = "my\french""#, &["control character"]),
        (r#"design.fonts.bold = "fonts\bold.ttf""#, &["control character"]),
        ("title = \"Spring\u{b}Puzzles\"", &[":1:16", "soft line break (U+000B)"]),
        ("calendar.start = 1850-01-01", &["the year 1850 is out of range", "1900 to 9000"]),
        ("calendar.start = \"20277-01-04\"", &["the year 20277 is out of range"]),
        ("calendar.start = \"04/01/27\"", &["lacks the year first"]),
    ];
    for (keys, phrases) in cases {
        let folder = Folder::with_recipe(&format!("{keys}\n{SECTION}"));
        folder.run("build book.toml").exits(2).says(phrases);
        assert_eq!(folder.snapshot("").len(), 1);
    }
    for (keys, phrase) in [("id = \"-a\"", "starts with `-`"), ("id = \"a.b\"", "holds `.`")] {
        Folder::with_recipe(&format!("{SECTION}{keys}")).run("check book.toml").exits(2).says(&[":5:6", phrase]);
    }
    for (text, phrase) in
        [("\\u000b", "soft line break"), ("\u{2028}", "soft line break (U+2028)"), ("\u{1680}", "(U+1680)")]
    {
        let folder = Folder::with_recipe(&format!("title = \"A{text}B\"\n{SECTION}"));
        folder.run("check book.toml").exits(1).says(&[":1:9", phrase]);
    }
    Folder::with_recipe(&format!("title = \"It’s spring\n{SECTION}"))
        .run("check book.toml")
        .exits(2)
        .never_says("curly");
}

#[cfg(unix)]
#[test]
fn a_path_with_a_control_character_is_refused_even_if_it_exists() {
    let folder = Folder::with_recipe(&format!("archive = \"shared\\books\"\n{SECTION}"));
    std::fs::create_dir(folder.path("shared\u{8}ooks")).unwrap();
    folder.run("build book.toml").exits(2).says(&["control character (U+0008)"]);
}
