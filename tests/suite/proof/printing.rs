//! The proof sheet on paper.

use super::{Browser, PAPER, book, open, paper};
use crate::support::{Folder, Run};

/// The text of the sheet on paper, with a form feed after each page.
fn printed(folder: &Folder, browser: &mut Browser) -> String {
    browser.print(&folder.path("printed.pdf"));
    Run::of(std::process::Command::new("pdftotext").arg("-raw").arg(folder.path("printed.pdf")).arg("-"), "").stdout
}

#[test]
fn printing_keeps_grids_with_their_headings_and_cuts_nothing_short() {
    let (folder, records, mut browser) = open(&book(50), 1200);
    let path = browser.eval("{ const path = one('#p100 details'); path.open = true; return path.textContent }");
    let rows = browser.eval("all('td[title]').map((cell) => cell.textContent)");
    // A word of its own on each part of a card shows which page the part is on.
    browser.eval(
        "all('article').forEach((card) => { card.querySelector('small').textContent = `head-${card.id}`; \
         const [grid, { height }] = [card.querySelector('svg'), card.querySelector('svg').viewBox.baseVal]; \
         grid.insertAdjacentHTML('beforeend', `<text x='99' y='20'>top-${card.id}</text>\
         <text x='99' y='${height - 9}'>foot-${card.id}</text>`) })",
    );
    let text = printed(&folder, &mut browser);
    let pages: Vec<Vec<&str>> = text.split('\u{c}').map(|page| page.split_whitespace().collect()).collect();
    assert!(pages.len() > 20);
    for card in 1..=records.len() {
        let page = |part| pages.iter().position(|words| words.contains(&&*format!("{part}-p{card}")));
        assert!(page("head").is_some() && page("head") == page("top") && page("head") == page("foot"), "card {card}");
    }
    let rows = rows.as_array().unwrap();
    assert!(rows.len() > 20 && rows.iter().all(|row| pages[..3].concat().contains(&row.as_str().unwrap())));
    let (printed, path) = (pages.concat().concat(), path.as_str().unwrap());
    assert!(path.lines().count() > 20);
    assert!(
        path.lines().skip(1).filter(|line| !printed.contains(&line.replace(' ', ""))).count() <= 2,
        "only a page break parts a step"
    );
    assert!(printed.contains(&path.trim().lines().last().unwrap().replace(' ', "")));
}

#[test]
fn a_table_repeats_its_headings_on_each_page() {
    let (folder, _, mut browser) = open(&book(3), 1200);
    browser.eval("all('td').forEach((cell) => cell.style.height = '150px')");
    browser
        .eval("all('tbody').forEach((it, at) => [...it.rows].forEach((row) => row.cells[0].append(` row-of-${at}`)))");
    let text = printed(&folder, &mut browser).replace('\n', " ");
    for (row, heading) in [("row-of-0", "Measured"), ("row-of-1", "Steps")] {
        let pages = Vec::from_iter(text.split('\u{c}').filter(|page| page.contains(row)));
        assert!(pages.len() > 1 && pages.iter().all(|page| page.contains(heading)), "{heading}: {pages:?}");
    }
}

#[test]
fn a_print_names_the_groups_that_it_leaves_out_and_one_button_brings_them_in() {
    let (folder, records, mut browser) = open(&paper(84), 1200);
    let text = printed(&folder, &mut browser);
    assert!(text.split('\u{c}').next().unwrap().contains("This print leaves out"), "{text}");
    assert_eq!((text.matches("Not printed:").count(), text.matches("Score ").count()), (11, 1 + 14));
    assert!(text.contains("Not printed: 2027-01-11"), "{text}");

    browser.eval("one('#unpack').click()");
    browser.settle("!one('[data-cards]')");
    // So many panels would take long to print.
    assert_eq!(browser.eval("all('.panel').map((panel) => panel.remove()).length"), 84);
    let text = printed(&folder, &mut browser);
    assert!(!text.contains("Not printed") && !text.contains("leaves out"));
    let text = String::from_iter(text.split_whitespace());
    assert!(records.iter().all(|record| text.contains(record["fingerprint"].as_str().unwrap())));

    browser.eval("one('.group').open = false");
    assert_eq!(printed(&folder, &mut browser).matches("Not printed: 2027-01-04").count(), 1);
}

#[test]
fn a_panel_of_any_shape_prints_at_two_thirds_of_its_size_or_more() {
    let more = "[[section]]\nkind = 'sudoku'\nid = 'more'\ndifficulty = 'easy'\n\
                [[section]]\nkind = 'kakuro'\ndifficulty = 'easy'\n";
    for columns in [1, 3] {
        let assets = format!("assets = {{ dpi = 36, width = '20p0', panel_columns = {columns} }}");
        let (folder, _, mut browser) = open(&(PAPER.replace("assets.dpi = 36", &assets) + more), 1200);
        // Two words that are 100 points apart in the panel show its scale.
        browser.eval(
            "one('#d2027-01-05 svg').insertAdjacentHTML('beforeend', \
             `<text x='20' y='40'>from-here</text><text x='120' y='60'>to-there</text>`)",
        );
        browser.print(&folder.path("printed.pdf"));
        let mut command = std::process::Command::new("pdftotext");
        let words = Run::of(command.arg("-bbox").arg(folder.path("printed.pdf")).arg("-"), "").stdout;
        let left = |word: &str| {
            let line = words.lines().find(|line| line.contains(word)).unwrap();
            line.split('"').nth(1).unwrap().parse::<f32>().unwrap()
        };
        let percent = left("to-there") - left("from-here");
        assert!((66.0..101.0).contains(&percent), "{percent}% with {columns} columns");
    }
}
