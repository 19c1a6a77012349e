//! What the folder holds, and what `[web]` refuses.

use std::fs;

use super::{book, open, text};
use crate::browser::Browser;
use crate::support::{Folder, project};

const SECTION: &str = "[[section]]\nkind = 'sudoku'\nsize = 4\ncounts.kids = 2\n";

#[test]
fn the_folder_is_in_the_manifest_and_has_the_same_bytes_on_any_number_of_threads() {
    let (folder, _) = book(&[("killer", "counts.expert = 1"), ("tracks", "counts.hard = 1")]);
    let (files, manifest) = (folder.snapshot("output/book/web"), folder.read("output/book/manifest.json"));
    assert!(files.keys().eq(["1.html", "2.html", "feed.json", "index.html", "player.css", "player.js"]));
    assert!(files.iter().all(|(name, hash)| manifest.contains(&format!("\"web/{name}\": \"{hash}\""))));
    folder.build("--jobs 1 --out again");
    assert_eq!(folder.snapshot("again/web"), files);
    folder.edit("book.toml", "[web]", "");
    folder.build("");
    assert!(!folder.path("output/book/web").exists());
}

#[test]
fn a_page_of_nine_by_nine_is_under_300_kilobytes_with_all_that_it_loads() {
    let (folder, _) = book(&[("killer", "counts.expert = 3"), ("calcudoku", "size = 9, counts.expert = 2")]);
    let pictures = ["cat", "cow", "dog", "frog", "hen", "moon", "pig", "sun", "rosette"];
    let pictures = pictures.map(|name| project(&format!("recipes/art/{name}.png")));
    let sudoku = format!("[[section]]\nkind = 'sudoku'\ncounts.expert = 1\nsymbols = {pictures:?}\n[[section]]");
    folder.edit("book.toml", "[[section]]", &sudoku);
    let (records, mut browser) = (folder.build(""), Browser::phone().watched());
    for record in &records {
        browser.requests.clear();
        open(&mut browser, &folder, &format!("{}.html", record["number"]));
        let paths = browser.requests.iter().map(|it| it.strip_prefix("file://").unwrap().split('?').next().unwrap());
        let paths = std::collections::BTreeSet::from_iter(paths);
        let bytes: u64 = paths.iter().map(|path| fs::metadata(path).unwrap().len()).sum();
        assert!(paths.len() == if record["number"] == 1 { 12 } else { 3 } && bytes < 300_000, "{paths:?}: {bytes}");
    }
}

#[test]
fn titles_lists_and_words_that_hold_markup_stay_text() {
    let markup = "</script></title><img src=x onerror=alert(1)>&amp;<!--";
    let folder = Folder::with_recipe(&format!(
        "title = 'A {markup}'\nwords.web-why = 'B {markup}'\n[web]\n[[section]]\nkind = 'word-search'\n\
         lists = 'list.txt'\n\
         difficulty = 'easy'\ntitle = 'C {markup}'\nlevels.easy = '<b>D'\ntext = '[Go](javascript:alert(1)) \\<i>E'"
    ));
    folder.write("list.txt", format!("F {markup}\nrock's\napple\nbanana\ncherry\nplum\n"));
    folder.build("");
    let mut browser = Browser::phone().watched();
    open(&mut browser, &folder, "1.html");
    let before = text(&mut browser, "body");
    browser.tap("#hint");
    let shown = before + &text(&mut browser, "#onward") + browser.eval("document.title").as_str().unwrap();
    for start in ["A", "B", "C", "F"] {
        assert!(shown.contains(&format!("{start} {markup}")), "{start}: {shown}");
    }
    assert!(["<b>D", "<i>E", "rock"].iter().all(|it| shown.contains(it)), "{shown}");
    let strays = "all('img, [onerror], [href^=javascript]').length";
    assert_eq!(browser.eval(strays), 0);
    browser.open(&folder.path("output/book/web/index.html"));
    assert!(
        browser.eval(strays) == 0 && text(&mut browser, "h2") == format!("C {markup}") && browser.errors.is_empty()
    );
    let feed: serde_json::Value = serde_json::from_str(&folder.read("output/book/web/feed.json")).unwrap();
    assert_eq!(feed["title"], format!("A {markup}"));
}

#[test]
fn a_sections_text_keeps_what_is_raised_lowered_underlined_or_highlighted() {
    let text = r#"text = "10^2^ and H~2~O for 5[^a], <u>under</u> and ==bright==\n\n[^a]: A note.""#;
    let folder = Folder::with_recipe(&format!("title = 'T'\n[web]\n{SECTION}{text}"));
    folder.build("");
    let page = folder.read("output/book/web/1.html");
    for element in ["<sup>2</sup>", "<sub>2</sub>", "<sup>1</sup>", "<u>under</u>", "<mark>bright</mark>"] {
        assert!(page.contains(element), "{element}");
    }
}

#[test]
fn a_class_has_a_page_for_each_sheets_puzzles_and_no_pupils_name() {
    let folder =
        Folder::with_recipe(&format!("title = 'T'\ntemplate = 'classroom'\npupils = 'class.csv'\n[web]\n{SECTION}"));
    folder.write("class.csv", "name\nZebedee\nQuintana\n");
    folder.build("");
    let files = folder.snapshot("output/book/web");
    assert!(files.keys().take(4).eq(["1-1.html", "1-2.html", "2-1.html", "2-2.html"]), "{files:?}");
    let all = String::from_iter(files.keys().map(|name| folder.read(&format!("output/book/web/{name}"))));
    assert!(all.contains("Sheet 2") && !all.contains("Zebedee") && !all.contains("Quintana"));
}

#[test]
fn an_address_that_would_lead_astray_is_refused() {
    for (keys, cause) in [
        ("qr = true", "needs the `url`"),
        ("url = 'example.com/puzzles'", "does not start with https://"),
        ("url = 'https://example.com/my puzzles'", "holds a space"),
        ("url = 'https://example.com/?page=3'", "holds `?`"),
        ("url = 'https://example.com/{year}/'", "holds `{`"),
        ("url = 'https://me:secret@example.com/'", "name or password"),
        ("url = 'https://example.com/puzzles/index.html'", "names a page"),
    ] {
        let folder = Folder::with_recipe(&format!("title = 'T'\n[web]\n{keys}\n{SECTION}"));
        folder.run("check book.toml").exits(2).says(&["book.toml:3:", cause]);
    }
    let folder = Folder::with_recipe(&format!("title = 'T'\n[web]\nurl = 'https://example.com/p'\n{SECTION}"));
    folder.run("build book.toml --volume 2").exits(1).says(&["another volume", "{volume}"]);
    for (line, blank) in [("volume = 2", "lacks {volume}"), ("edition = 'spring'", "lacks {edition}")] {
        folder.write("next.toml", format!("{line}\n{}", folder.read("book.toml")));
        folder.run("build next.toml").exits(1).says(&["next.toml:4:", blank]);
    }
    folder.edit("book.toml", "/p'", "/{edition}'");
    folder.build("--edition mär --out out");
    assert!(folder.read("out/web/feed.json").contains("\"https://example.com/m%C3%A4r/2.html\""));
}

#[test]
fn a_translation_without_the_players_words_is_refused() {
    let folder = Folder::with_recipe(&format!("title = 'T'\nlanguage = 'own.toml'\n[web]\n{SECTION}"));
    let words = folder
        .run("words en")
        .ok()
        .stdout
        .replace(" = \"", " = \"o ")
        .replace("hyphenation = \"o ", "hyphenation = \"nl");
    folder.write("own.toml", words.replace("web-undo", "# web-undo"));
    folder.run("check book.toml").exits(1).says(&["book.toml:3:", "`web-undo`"]);
    folder.write("own.toml", words);
    folder.build("");
    assert!(folder.read("output/book/web/1.html").contains("<html lang=\"nl\">"));
}
