//! The proof sheet, as an editor uses it in a browser.
#![cfg(unix)]

mod legibility;
mod moving;
mod printing;

use serde_json::{Value, json};

use crate::browser::Browser;
use crate::print::reading::{Pdf, difference, grey};
use crate::support::{Folder, Run, bookgen, column};

const SHEET: &str = "output/book/proof.html";
const PAPER: &str = "seed = 7\narchive = 'archive'\ntemplate = 'newspaper'\nassets.dpi = 36\n\
    [calendar]\nstart = 2027-01-04\n[[section]]\nkind = 'sudoku'\nsize = 6\ndifficulty = 'kids'\n\
    [[section]]\nkind = 'calcudoku'\nsize = 4\ndifficulty = 'easy'\n";

/// `count` puzzles in each of four sections, which between them use most techniques.
fn book(count: usize) -> String {
    let sections = [("calcudoku", 6, "expert"), ("kakuro", 9, "hard"), ("killer", 6, "hard"), ("sudoku", 9, "expert")];
    let section =
        |(kind, size, band)| format!("[[section]]\nkind = '{kind}'\nsize = {size}\ncounts.{band} = {count}\n");
    format!("title = 'T'\nseed = 1\n{}", sections.map(section).concat())
}

/// Two puzzles on each of so many days.
fn paper(days: usize) -> String {
    PAPER.replace("[calendar]", &format!("[calendar]\ndays = {days}"))
}

fn open(recipe: &str, width: u32) -> (Folder, Vec<Value>, Browser) {
    let (folder, mut browser) = (Folder::with_recipe(recipe), Browser::start(width, 700));
    let records = folder.build("");
    browser.open(&folder.path(SHEET));
    (folder, records, browser)
}

/// Asserts that the element has come to the top of the window, just clear of the bar.
#[track_caller]
fn assert_reached(browser: &mut Browser, id: &str) {
    browser.settle(&format!("one('#{id}.sought')"));
    let clearance = format!("one('#{id}').getBoundingClientRect().top - one('.bar').getBoundingClientRect().bottom");
    let clearance = browser.eval(&clearance).as_f64().unwrap();
    assert!((0.0..30.0).contains(&clearance), "{id} is {clearance} under the bar");
}

fn go_to(browser: &mut Browser, text: &str) {
    browser.eval(&format!("{{ one('#target').value = '{text}'; one('#target').focus() }}"));
    browser.press("Enter");
}

#[test]
fn ticks_stay_with_their_puzzles_and_make_a_whole_list() {
    let (folder, records, mut browser) = open(&book(2), 1200);
    let ticks = |browser: &mut Browser| browser.eval("all('article:has(.reject:checked)').map((card) => card.id)");
    let list = |browser: &mut Browser| browser.eval("one('#rejects').textContent").as_str().unwrap().to_owned();
    let prints = column(&records, "fingerprint");
    browser.eval("one('#p2 .reject').click()");
    let line = list(&mut browser);
    assert_eq!(line, format!("reject = [\"{:.12}\"]", prints[1]));
    browser.eval("one('#p5 .reject').click()");
    browser.reload();
    assert_eq!(ticks(&mut browser), json!(["p2", "p5"]));

    folder.write("elsewhere.html", "<p>Elsewhere");
    browser.open(&folder.path("elsewhere.html"));
    folder.write("book.toml", format!("{line}\n{}", book(2)));
    let replacement = column(&folder.build("--strict"), "fingerprint").remove(1);
    browser.back();
    // Back may bring the old sheet or the new. Either way, a tick is on a puzzle that was ticked.
    let ticked = browser.eval("all('article:has(.reject:checked) code').map((code) => code.textContent)");
    assert!(ticked == json!([prints[4]]) || ticked == json!([prints[1], prints[4]]), "{ticked}");
    browser.reload();
    assert_eq!((browser.eval("one('#p2 code').textContent"), ticks(&mut browser)), (json!(replacement), json!(["p5"])));
    assert_eq!(list(&mut browser), format!("reject = [\"{:.12}\", \"{:.12}\"]", prints[1], prints[4]));
    browser.eval("one('#p5 .reject').click()");
    browser.reload();
    assert_eq!((ticks(&mut browser), list(&mut browser)), (json!([]), line));
}

#[test]
fn a_tick_does_not_return_when_its_rejection_is_undone() {
    let (folder, records, mut browser) = open(&book(1), 1200);
    browser.eval("one('#p2 .reject').click()");
    let line = browser.eval("one('#rejects').textContent");
    for recipe in [format!("{}\n{}", line.as_str().unwrap(), book(1)), book(1)] {
        folder.write("book.toml", recipe);
        folder.build("");
        browser.reload();
    }
    assert_eq!(browser.eval("one('#p2 code').textContent"), records[1]["fingerprint"]);
    let state = browser.eval("[all('.reject:checked').length, one('#rejects').textContent]");
    assert_eq!(state, json!([0, "tick Reject on a puzzle"]));
}

#[test]
fn one_button_clears_the_ticks_of_this_sheet_even_in_packed_groups_and_can_restore_them() {
    let (_folder, _, mut browser) = open(&paper(90), 1200);
    assert_eq!(browser.eval("one('#clear').hidden"), true);
    go_to(&mut browser, "80");
    assert_reached(&mut browser, "p159");
    browser.eval(
        "{ all('#p1 .reject, #p159 .reject').forEach((box) => box.click()); history.replaceState(null, '', '#') }",
    );
    browser.eval("{ localStorage['bookgen-reject-0123456789ab'] = ''; scrollTo(0, 0) }");
    browser.reload();
    assert_eq!(browser.eval("one('#p159')"), Value::Null);
    let state = "[one('#clear').textContent, all('.reject:checked').length, localStorage.length]";
    for expected in [json!(["Restore 2 ticks", 0, 1]), json!(["Clear 2 ticks", 1, 3]), json!(["Restore 2 ticks", 0, 1])]
    {
        browser.eval("one('#clear').click()");
        assert_eq!(browser.eval(state), expected);
    }
    browser.reload();
    assert_eq!(browser.eval("one('#rejects').textContent"), "tick Reject on a puzzle");
}

#[test]
fn a_phone_shows_everything_without_scrolling_sideways() {
    let kakuro = "[[section]]\nkind = 'kakuro'\nsize = 25\ncounts.easy = 1\n";
    for recipe in [book(1) + kakuro, PAPER.replace("assets.dpi = 36", "assets = { dpi = 36, panel_columns = 2 }")] {
        let (_folder, _, mut browser) = open(&recipe, 360);
        browser.eval("all('.reject').forEach((box) => box.click())");
        browser.settle("true");
        assert_eq!(browser.eval("document.documentElement.scrollWidth <= innerWidth"), true);
        let widths = "new Set(all('article').map((card) => card.offsetWidth)).size";
        assert_eq!(browser.eval(widths), 1);
        go_to(&mut browser, "3");
        assert_reached(&mut browser, if recipe.contains("calendar") { "p5" } else { "p3" });
    }
}

#[test]
fn the_chart_has_sections_and_works_from_the_keyboard_and_the_tables_hide_nothing() {
    let (_folder, _, mut browser) = open(&book(12), 1200);
    let names = browser.eval("all('.chart .section text').map((name) => name.textContent.normalize('NFKC'))");
    assert_eq!(names, json!(["Calcudoku 6 × 6", "Kakuro 9 × 9", "Killer Sudoku 6 × 6", "Sudoku 9 × 9"]));
    let fits = "all('section').every((box) => box.scrollHeight <= box.clientHeight) && all('td[title]').length > 15";
    assert_eq!(browser.eval(fits), true);
    for (key, card) in [("Tab", "1"), ("End", "48"), ("Home", "1"), ("ArrowDown", "13"), ("ArrowRight", "14")] {
        browser.press(key);
        assert_eq!(browser.eval("document.activeElement.dataset.card"), card, "{key}");
    }
    assert_eq!(browser.eval("one('#reading').textContent.startsWith('Kakuro 14: hard')"), true);
    browser.press("Tab");
    assert_eq!(browser.eval("document.activeElement.id"), "target");
    browser.eval("one('.chart [tabindex]').focus()");
    browser.press("Enter");
    assert_reached(&mut browser, "p14");
    assert_eq!(browser.eval("document.activeElement.id"), "p14");
    browser.eval("one('[data-card=\"30\"]').dispatchEvent(new MouseEvent('click', { bubbles: true }))");
    assert_reached(&mut browser, "p30");
}

#[test]
fn a_panel_looks_as_it_will_print() {
    let (folder, _, mut browser) = open(PAPER, 1200);
    browser.eval("one('#d2027-01-05').style = 'content-visibility: visible'");
    browser
        .eval("one('#d2027-01-05 svg').style = 'position: absolute; z-index: 2; top: 0; left: 0; background: white'");
    let shown = grey(&browser.picture("#d2027-01-05 svg", 1.0));
    let difference = |date| {
        let printed = Pdf::open(folder.path(&format!("output/book/assets/{date}-panel.pdf"))).render(96);
        difference(&shown, &printed, 10)
    };
    let (own, other) = (difference("2027-01-05"), difference("2027-01-06"));
    assert!(own < 40.0 && other > 60.0, "{own} and {other}");
}

#[test]
fn warnings_are_shown_but_none_that_the_archive_or_the_folder_could_change() {
    let recipe = "title = '<KenKen>'\narchive = 'archive'\nreject = ['abcdef12']\n[[section]]\nfile = 'sent.txt'\n\
                  [[section]]\nkind = 'kakuro'\nsize = 10\nblock_density = 0.1\ncounts.kids = 2\n";
    let folder = Folder::new();
    let [own, theirs] = [1, 2].map(|seed| bookgen(&format!("generate sudoku --seed {seed} --format line")).stdout);
    folder.write("in/sent.txt", format!("{own}{own}{theirs}"));
    folder.write("in/theirs.txt", theirs);
    folder.write("in/other.toml", "archive = 'archive'\n[[section]]\nfile = 'theirs.txt'");
    folder.write("in/book.toml", recipe);
    for line in ["build in/other.toml", "publish in/other.toml"] {
        folder.run(line).ok();
    }
    let said = folder.run("build in/book.toml").ok().says(&["published already"]).stderr;
    let mut browser = Browser::start(1200, 700);
    browser.open(&folder.path(SHEET));
    let shown = browser.eval("all('.warnings li').map((item) => item.textContent)");
    let phrases =
        ["\"<KenKen>\" uses", "no kids", "`block_density = 0.1` was not met", " sent.txt:2 repeats", "abcdef12"];
    assert!(
        shown.as_array().unwrap().len() == phrases.len() && said.matches("warning").count() == phrases.len() + 1,
        "{shown}"
    );
    assert!(
        phrases.iter().zip(shown.as_array().unwrap()).all(|(it, item)| item.as_str().unwrap().contains(it)),
        "{shown}"
    );
    folder.run("publish in/book.toml").ok();
    Run::of(folder.command("verify book.toml --out ../output/book").current_dir(folder.path("in")), "").ok();
}
