//! A paper's days, week after week.

use std::io::Read;
use std::process::Command;

use base64::Engine;
use serde_json::Value;

use super::access::{audit, auditor};
use super::answers::answers;
use super::{is_finished, open, text};
use crate::browser::Browser;
use crate::support::{Folder, Run};

const PAPER: &str = "title = 'Daily'\ntemplate = 'newspaper'\narchive = 'archive'\n\
    assets = { dpi = 36, panel_columns = 2 }\n\
    calendar = { start = 2027-01-04, days = 3 }\nweb.url = 'https://example.com/p'\n\
    [[section]]\nid = 'su'\nkind = 'sudoku'\nsize = 6\ndifficulty = 'kids'\n\
    [[section]]\nid = 'Preis-ü'\nkind = 'calcudoku'\nsize = 4\ndifficulty = 'easy'\nprize = true\nsolution_after = 2\n";

/// Copies the build's folder over what the site has.
fn upload(folder: &Folder) {
    Run::of(Command::new("cp").arg("-R").args([folder.path("output/book/web/."), folder.path("site")]), "").ok();
}

/// Opens the site's index on a date, and returns where the reader ends up.
fn visit(browser: &mut Browser, folder: &Folder, date: &str, address: &str) -> String {
    browser.prepare(&format!(
        "window.Clock ??= Date; Date = class extends Clock {{ constructor(...it) {{ super(...(it.length ? it : \
         ['{date}T23:50'])) }} }}"
    ));
    // Without a page in between, an address that differs only after # would load nothing.
    browser.open(&folder.path("site/player.css"));
    browser.open(&folder.path(&format!("site/{address}")));
    browser.wait_for(".shelf, .ready");
    browser.eval("location.pathname").as_str().unwrap().split("/site/").nth(1).unwrap().into()
}

#[test]
fn uploads_to_one_place_make_a_site_that_goes_to_today_and_reaches_the_earlier_days() {
    let (folder, mut browser) = (Folder::with_recipe(PAPER), auditor());
    // The first days ran in print alone.
    folder.issue("--days 2");
    for start in ["2027-01-06", "2027-01-09"] {
        folder.issue(&format!("--start {start}"));
        upload(&folder);
    }
    for (today, day) in [("2027-01-07", "2027-01-07"), ("2027-01-10", "2027-01-10"), ("2027-03-01", "2027-01-11")] {
        assert_eq!(visit(&mut browser, &folder, today, "index.html"), format!("{day}/index.html"));
    }
    assert!(text(&mut browser, "main").contains("Sudoku No. 8"));
    browser.tap("summary");
    audit(&mut browser);
    assert_eq!(visit(&mut browser, &folder, "2027-01-10", "index.html#days"), "index.html");
    browser.settle("all('li a').map((it) => it.href.split('/').at(-2).slice(8)).join() == '10,09,08,07,06'");
    audit(&mut browser);
    assert_eq!(visit(&mut browser, &folder, "2027-01-01", "index.html"), "index.html");
    assert_eq!(text(&mut browser, "#notice"), "There are no puzzles for today yet.");

    // An earlier week that is sent again does not hide today.
    folder.build("--start 2027-01-06");
    upload(&folder);
    assert_eq!(visit(&mut browser, &folder, "2027-01-10", "index.html"), "2027-01-10/index.html");
    visit(&mut browser, &folder, "2027-01-10", "index.html#days");
    browser.settle("all('li a').map((it) => it.href.split('/').at(-2).slice(8)).join() == '10,09,08,07,06'");

    // A cancelled day is passed over even while its folder is still there.
    let run = folder.run("cancel book.toml 2027-01-10").ok();
    assert!((run.stdout + &run.stderr).contains("Delete these folders from your site"));
    folder.build("--start 2027-01-09");
    upload(&folder);
    assert_eq!(visit(&mut browser, &folder, "2027-01-10", "index.html"), "2027-01-09/index.html");
}

#[test]
fn a_printed_address_leads_to_its_days_puzzle_after_its_section_is_renamed() {
    let (folder, mut browser) = (Folder::with_recipe(PAPER), Browser::phone());
    folder.issue("");
    upload(&folder);
    folder.edit("book.toml", "id = 'su'", "id = 'daily'\nwas = 'su'");
    folder.issue("");
    upload(&folder);
    assert_eq!(visit(&mut browser, &folder, "2027-01-05", "2027-01-05/su.html"), "2027-01-05/daily.html");
    folder.run("verify book.toml").ok();
}

/// A page's solution and hints, unpacked.
fn key(page: &str) -> Option<Value> {
    let json = page.split(r#"id="key" type="application/json">"#).nth(1)?.split('<').next()?;
    let bytes =
        base64::prelude::BASE64_STANDARD.decode(serde_json::from_str::<Option<String>>(json).unwrap()?).unwrap();
    let mut text = String::new();
    flate2::read::ZlibDecoder::new(&bytes[..]).read_to_string(&mut text).unwrap();
    serde_json::from_str(&text).ok()
}

#[test]
fn a_days_folder_has_the_same_bytes_whatever_comes_after_it_and_works_alone_in_a_frame() {
    let folder = Folder::with_recipe(PAPER);
    let records = folder.build("--days 9");
    let day = folder.snapshot("output/book/web/2027-01-05");
    assert!(day.keys().eq(["Preis-ü.html", "index.html", "player.css", "player.js", "su.html"]));
    let all = String::from_iter(day.keys().map(|name| folder.read(&format!("output/book/web/2027-01-05/{name}"))));
    for record in &records {
        assert_eq!(all.contains(record["fingerprint"].as_str().unwrap()), record["date"] == "2027-01-05");
    }
    folder.build("--days 2");
    assert_eq!(folder.snapshot("output/book/web/2027-01-05"), day);

    std::fs::rename(folder.path("output/book/web/2027-01-05"), folder.path("day")).unwrap();
    folder.write("host.html", "<iframe src='day/su.html' width=360 height=640></iframe>");
    let mut browser = Browser::phone().watched();
    browser.open(&folder.path("host.html"));
    let home = format!("file://{}/", folder.path("day").display());
    assert!(browser.requests.len() == 4 && browser.requests[1..].iter().all(|it| it.starts_with(&home)));
    assert_eq!(browser.errors, [""; 0]);
}

#[test]
fn a_prize_puzzles_solution_is_held_outside_the_folder_under_the_day_that_prints_it() {
    let folder = Folder::with_recipe(PAPER);
    folder.run("build book.toml --strict").ok().says(&["but in web-held/2027-01-06", "once the day has come"]);
    let records = folder.records("output/book/puzzles.jsonl");
    let read = |path: &str| folder.read(&format!("output/book/web/{path}"));
    let digits = Vec::from_iter(answers(&records[0]).iter().map(|mark| mark.value - 1));
    assert_eq!(key(&read("2027-01-04/su.html")).unwrap()["answers"], serde_json::json!(digits));
    assert_eq!(key(&read("2027-01-04/Preis-ü.html")), None);
    let has_solution = |name: &String| folder.read(&format!("output/book/{name}")).contains("Calcudoku · Solution to");
    let pages = folder.snapshot("output/book").into_keys().filter(|name| name.starts_with("web"));
    assert_eq!(Vec::from_iter(pages.filter(has_solution)), ["web-held/2027-01-06/index.html"]);
    let grids = |path: &str| {
        folder.read(&format!("output/book/{path}/2027-01-06/index.html")).matches("class=\"printed").count()
    };
    assert_eq!([grids("web"), grids("web-held")], [3, 4]);

    // Its page cannot tell a right grid from a wrong one.
    let mut browser = Browser::start(1000, 700).watched();
    open(&mut browser, &folder, "2027-01-04/Preis-ü.html");
    assert_eq!(browser.eval("all('#hint, #check, [value^=reveal]').length"), 0);
    ["Tab", "Tab", "Tab", "Tab", "?"].into_iter().for_each(|key| browser.press(key));
    for (at, mark) in answers(&records[1]).iter().enumerate() {
        browser.press(&mark.value.to_string());
        let onward =
            if at % 4 == 3 { &["ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft"][..] } else { &["ArrowRight"] };
        onward.iter().for_each(|key| browser.press(key));
    }
    assert!(browser.eval("all('.entry').length") == 16 && !is_finished(&mut browser) && browser.errors.is_empty());
    assert!(text(&mut browser, "#status").contains("prize puzzle"));
}

#[test]
fn a_prize_stays_secret_after_its_section_is_dropped() {
    let folder = Folder::with_recipe(PAPER);
    folder.issue("");
    folder.write("book.toml", &PAPER[..PAPER.rfind("[[section]]").unwrap()]);
    folder.build("");
    assert_eq!(key(&folder.read("output/book/web/2027-01-06/Preis-ü.html")), None);
    folder.build("--start 2027-01-07");
    let has_it =
        |path| folder.read(&format!("output/book/{path}/2027-01-07/index.html")).contains("Calcudoku · Solution");
    assert_eq!(["web", "web-held"].map(has_it), [false, true]);
}

#[test]
fn the_feed_has_each_puzzle_and_a_client_has_its_own_but_a_draft_has_none() {
    let folder = Folder::with_recipe(PAPER);
    folder.issue("");
    let feed = |build: &str| serde_json::from_str::<Value>(&folder.read(&format!("{build}/web/feed.json"))).unwrap();
    let own = feed("output/book");
    assert_eq!(own["version"], "https://jsonfeed.org/version/1.1");
    assert!(own["items"].as_array().unwrap().len() == 6 && own["feed_url"] == "https://example.com/p/feed.json");
    let item = &own["items"][1];
    assert_eq!(item["url"], "https://example.com/p/2027-01-06/Preis-%C3%BC.html");
    assert!(item["title"] == "Calcudoku No.\u{a0}3 · Easy" && item["date_published"] == "2027-01-06T12:00:00Z");

    let client = "extends = 'book.toml'\ntitle = 'Echo'\nweb.url = 'https://example.org'\n";
    folder.write("echo.toml", format!("{client}take = {{ sections = ['su'], weekdays = ['tue'] }}"));
    folder.run("build echo.toml --out echo").ok();
    assert_eq!(feed("echo")["items"][0]["url"], "https://example.org/2027-01-05/su.html");
    let pages = folder.snapshot("echo/web").into_keys().filter(|name| name.ends_with(".html"));
    assert!(pages.eq(["2027-01-05/index.html", "2027-01-05/su.html", "index.html"]));

    // Its master's address would have its pages replace the master's, and its codes lead to another paper.
    folder.edit("book.toml", "web.url", "web.qr = true\nweb.url");
    folder.edit("echo.toml", "web.url", "# ");
    folder.run("build echo.toml --out echo").ok().says(&["no QR codes", "`url`"]);
    assert!(
        feed("echo")["items"][0]["url"] == "2027-01-05/su.html" && !folder.read("echo/merge.csv").contains("https")
    );

    folder.build("--draft --start 2027-02-01 --out draft");
    assert!(!folder.path("draft/web").exists());
    folder.edit("book.toml", "'su'", "'Index'");
    folder.run("check book.toml").exits(1).says(&["index.html", "another `id`"]);
}
