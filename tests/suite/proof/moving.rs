//! Opening a large proof sheet, and moving through it.

use serde_json::{Value, json};

use super::{Browser, SHEET, assert_reached, go_to, open, paper};

#[test]
fn a_large_sheet_opens_only_its_first_group_and_a_months_sheet_is_whole() {
    let many = "title = 'T'\nseed = 1\n[[section]]\nkind = 'sudoku'\nsize = 6\ncounts.kids = 1001\n";
    for (recipe, cards, panels) in [(paper(365), 14, 7), (many.to_owned(), 100, 0), (paper(31), 62, 31)] {
        let (_folder, records, mut browser) = open(&recipe, 1200);
        assert_eq!(browser.eval("[all('article').length, all('.panel').length]"), json!([cards, panels]));
        let elements = browser.eval("all('*').length").as_u64().unwrap() as usize;
        assert!(elements < 500 + 3 * records.len() + 200 * cards, "{elements}");
        if panels > 0 {
            let is_laid_out = "all('.panel').at(-1).checkVisibility({ contentVisibilityAuto: true })";
            assert_eq!(browser.eval(is_laid_out), false);
        }
    }
}

#[test]
fn what_is_typed_and_ticked_while_the_sheet_loads_is_kept() {
    let (folder, records, mut browser) = open(&paper(90), 1200);
    // This runs when the browser has read no further than the first card.
    let editor = "</article><script>document.querySelector('.reject').click(); \
                  document.querySelector('#target').value = 'Mar 20'; \
                  document.querySelector('#goto').requestSubmit()</script>";
    folder.write("early.html", folder.read(SHEET).replacen("</article>", editor, 1));
    browser.open(&folder.path("early.html"));
    assert_reached(&mut browser, "d2027-03-20");
    let line = format!("reject = [\"{:.12}\"]", records[0]["fingerprint"].as_str().unwrap());
    let state = browser.eval("[one('#p1 .reject').checked, one('#rejects').textContent, one('#target').value]");
    assert_eq!(state, json!([true, line, "Mar 20"]));
}

#[test]
fn one_can_go_to_a_number_or_a_date_however_it_is_written_and_even_where_it_is_packed() {
    let (_folder, _, mut browser) = open(&paper(540), 1200);
    let shown = |browser: &mut Browser, selector: &str| {
        browser.eval(&format!("one('{selector}').textContent")).as_str().unwrap().to_owned()
    };
    let [heading, summary] = [".day h2", "#g15 summary"].map(|selector| shown(&mut browser, selector));
    assert_eq!(heading, "Monday, January 4, 2027 2027-01-04");
    assert_eq!(browser.eval("one('#p1039')"), Value::Null);
    let wanted = [
        ("No. 520", "p1039"),
        ("No. 520", "p1040"),
        ("calcudoku #17", "p34"),
        ("Nov 17", "d2027-11-17"),
        (&heading, "d2027-01-04"),
        (&summary, "d2027-01-11"),
        ("Wednesday, November 17, 2027", "d2027-11-17"),
        ("Thu 2027-11-18", "d2027-11-18"),
        ("2nd of Sept.", "d2027-09-02"),
        ("1 March", "d2027-03-01"),
        ("1 March", "d2028-03-01"),
        ("february 2028", "d2028-02-01"),
        ("17.11.27", "d2027-11-17"),
        ("3/4/2027", "d2027-03-04"),
        ("3/4/2027", "d2027-04-03"),
        ("2027/3/1", "d2027-03-01"),
        ("2028-06-20", "d2028-06-20"),
    ];
    for (text, id) in wanted {
        go_to(&mut browser, text);
        assert_reached(&mut browser, id);
        assert_eq!(browser.eval("document.activeElement.id"), id, "{text}");
    }
    assert_eq!(browser.eval("all('#d2028-06-20 use').every((glyph) => glyph.getBBox().width > 0)"), true);
    for text in ["541", "1,001", "Nov 31", "Nov 17 2028", "Kakuro 17", "Monday, November 17, 2027", ""] {
        go_to(&mut browser, text);
        assert!(shown(&mut browser, "#found").starts_with("No such"), "{text}");
    }
}

#[test]
fn the_keyboard_goes_with_a_jump_and_can_go_on_or_come_back() {
    let (_folder, _, mut browser) = open(&paper(7), 1200);
    go_to(&mut browser, "5");
    assert_reached(&mut browser, "p9");
    browser.press("Enter");
    assert_reached(&mut browser, "p10");
    browser.press("Tab");
    assert_eq!(browser.eval("document.activeElement === one('#p10 .show')"), true);
    browser.press("Escape");
    assert_eq!(browser.eval("document.activeElement.id"), "target");
}

#[test]
fn reload_back_and_forward_keep_the_place() {
    let (folder, _, mut browser) = open(&paper(90), 700);
    let is_at = |id: &str, top: f64| format!("Math.abs(one('#{id}')?.getBoundingClientRect().top - {top}) < 2");
    let top = |browser: &mut Browser, id: &str| {
        browser.eval(&format!("one('#{id}').getBoundingClientRect().top")).as_f64().unwrap()
    };
    let start = format!("scrollY === {}", browser.eval("{ one('#target').focus(); return scrollY }"));
    go_to(&mut browser, "Mar 2");
    assert_reached(&mut browser, "d2027-03-02");
    // The editor reads on, so the place is no longer the one that the address names.
    browser.eval("one('#d2027-03-04').scrollIntoView()");
    browser.settle("true");
    browser.eval("scrollBy(0, 150)");
    browser.settle("true");
    let reading = is_at("d2027-03-04", top(&mut browser, "d2027-03-04"));
    browser.reload();
    browser.settle(&reading);

    go_to(&mut browser, "Sudoku 30");
    assert_reached(&mut browser, "p59");
    let card = is_at("p59", top(&mut browser, "p59"));
    for (step, place) in [("back()", &*reading), ("back()", &start), ("go(2)", &card)] {
        browser.eval(&format!("history.{step}"));
        browser.settle(place);
    }
    folder.write("elsewhere.html", "<p>Elsewhere");
    browser.open(&folder.path("elsewhere.html"));
    browser.back();
    browser.settle(&card);

    browser.open(&folder.path("elsewhere.html"));
    browser.open(&folder.path(&format!("{SHEET}#d2027-02-17")));
    assert_reached(&mut browser, "d2027-02-17");
}
