//! What an editor must be able to read on the proof sheet: labels, numbers, panels and badges.

use serde_json::json;

use super::{Browser, PAPER, SHEET, open};
use crate::support::Folder;

#[test]
fn the_chart_names_every_section_in_full_however_small_or_many_they_are() {
    let section = |title: &str, count: usize| {
        format!("[[section]]\ntitle = '{title}'\nkind = 'sudoku'\nsize = 6\ncounts.kids = {count}\n")
    };
    let few = ["Jigsaw Sudoku 9 × 9", "WARM-UP <b>& MORE", "A long name for a section of just one puzzle", "Many"];
    let many = Vec::from_iter((1..=70).map(|week| format!("Wednesday {week}")));
    for (titles, is_numbered) in [(few.map(String::from).to_vec(), false), (many, true)] {
        let sections = titles.iter().map(|title| section(title, if title == "Many" { 90 } else { 1 }));
        let (_folder, _, mut browser) = open(&format!("title = 'T'\nseed = 1\n{}", String::from_iter(sections)), 360);
        let names = if is_numbered { ".key li" } else { ".section text" };
        assert_eq!(browser.eval(&format!("all('{names}').map((name) => name.textContent)")), json!(titles));
        let fit = "{ const chart = one('.chart').getBoundingClientRect(); \
                   const labels = all('.section text:has(tspan)').map((it) => it.getBoundingClientRect()); \
                   return labels.length > 3 && labels.every((it, at) => it.height >= 10 && it.bottom <= chart.bottom \
                   && it.left >= (labels[at - 1]?.right ?? chart.left) && it.right <= chart.right) }";
        assert_eq!(browser.eval(fit), true, "{titles:?}");
    }
}

#[test]
fn a_phone_shows_a_panel_at_its_true_size_in_a_box_that_scrolls() {
    let assets = "assets = { dpi = 36, width = '20p0', panel_columns = 2 }";
    let (_folder, _, mut browser) = open(&PAPER.replace("assets.dpi = 36", assets), 360);
    let state = "{ const panel = one('.panel svg'), box = panel.parentElement; box.scrollLeft = 200; \
                 return [Math.round(100 * panel.getBoundingClientRect().width * 0.75 / panel.viewBox.baseVal.width), \
                 box.scrollLeft, box.tabIndex] }";
    assert_eq!(browser.eval(state), json!([100, 200, 0]));
}

#[test]
fn the_badge_of_every_band_has_enough_contrast() {
    let (_folder, _, mut browser) = open(PAPER, 1200);
    let faint = r"['kids', 'easy', 'medium', 'hard', 'expert', 'beyond'].filter((band) => {
        const linear = (it) => it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4;
        const light = (rgb) => [0.2126, 0.7152, 0.0722]
            .reduce((sum, share, at) => sum + share * linear(rgb.match(/\d+/g)[at] / 255), 0.05);
        one('h3 b').className = band;
        const { color, backgroundColor } = getComputedStyle(one('h3 b'));
        return !backgroundColor.startsWith('rgb(') || light(color) / light(backgroundColor) < 4.5;
    })";
    assert_eq!(browser.eval(faint), json!([]));
}

/// For each card: how many cells its path says something of, and those at which the grid's numbers lead elsewhere.
const FOLLOW_PATHS: &str = r"all('article').map((card) => {
    const glyphs = (text) => [...text.textContent].map((letter, at) => ({
        letter, size: Number(text.getAttribute('font-size')),
        x: text.x.baseVal[at].value, y: text.y.baseVal[at].value - 0.33 * text.getAttribute('font-size'),
    }));
    const numbers = glyphs(card.querySelector(`text[fill='#9a4510']`));
    const others = [...card.querySelectorAll(`text:not([fill='#9a4510'])`)].map(glyphs);
    // Digits that touch are one number, and numbers that count up are one side of a grid.
    const labels = [], sides = [];
    for (const it of numbers) {
        const last = labels.at(-1);
        if (last?.y === it.y && Math.abs(it.x - last.x) < 0.8 * it.size) {
            Object.assign(last, { n: 10 * last.n + Number(it.letter), x: (last.x + it.x) / 2 });
        } else labels.push({ ...it, n: Number(it.letter) });
    }
    labels.forEach((it, at) => labels[at - 1]?.n === it.n - 1 ? sides.at(-1).push(it) : sides.push([it]));
    const pitch = (sides[0].at(-1).x - sides[0][0].x) / (sides[0].length - 1);
    const along = (side, axis, n) => side.find((it) => it.n === n)?.[axis] ?? side[0][axis] + (n - side[0].n) * pitch;
    const isNear = (a, b) => Math.abs(a - b) < 0.2 * pitch;
    const grids = ['top left', 'top right', 'middle', 'bottom left', 'bottom right'];
    const claims = [
        /[:,] (?:so )?r(?<r>\d+)c(?<c>\d+) (?:=|is) (?<letter>\d)[.,](?! \d+(?:,| or))/g,
        /The (?<letter>\d) at r(?<r>\d+)c(?<c>\d+)/g,
        /“(?<letter>.)[^”]*” runs from r(?<r>\d+)c(?<c>\d+)/g,
        /puts a star in r(?<r>\d+)c(?<c>\d+)/g,
    ];
    const checks = card.querySelector('pre').textContent.normalize('NFKC').split(/\n|(?=In the )/).flatMap((step) => {
        const grid = Math.max(0, grids.indexOf(step.match(/In the ([a-z ]+) grid/)?.[1]));
        return claims.flatMap((claim) => [...step.matchAll(claim)]).map(({ 0: said, groups: { r, c, letter } }) => {
            const [x, y] = [along(sides[2 * grid], 'x', Number(c)), along(sides[2 * grid + 1], 'y', Number(r))];
            const isThere = (it) => it.letter === letter.toUpperCase() && isNear(it.x, x) && isNear(it.y, y);
            const isStar = (path) => path.isPointInFill(new DOMPoint(x, y));
            const stars = [...card.querySelectorAll('.solution path')];
            return (letter ? others.flat().some(isThere) : stars.some(isStar)) || said;
        });
    });
    // A path of Train Tracks names no symbol, but each row and column has a count in line with its number.
    if (card.textContent.includes('Train Tracks')) {
        const counts = others.flat().filter((it) => /\d/.test(it.letter));
        const hasCount = (axis) => (label) => counts.some((it) => isNear(it[axis], label[axis])) || label.n;
        checks.push(...sides[0].map(hasCount('x')), ...sides[1].map(hasCount('y')));
    }
    return [checks.length, checks.filter((it) => it !== true), sides.map((side) => side.length)];
})";

#[test]
fn the_numbers_of_rows_and_columns_lead_to_the_cells_that_the_solving_path_names() {
    let kinds = "calcudoku kakuro killer sudoku sudoku-x jigsaw windoku futoshiki suguru samurai word-search \
                 star-battle binary tracks bridges slitherlink";
    let section = |kind| {
        let lists = if kind == "word-search" { "lists = 'words.txt'\n" } else { "" };
        format!("[[section]]\nkind = '{kind}'\ncounts.easy = 1\n{lists}")
    };
    let folder =
        Folder::with_recipe(&format!("title = 'T'\nseed = 1\n{}", String::from_iter(kinds.split(' ').map(section))));
    folder.write("words.txt", "Fruit\napple\nbanana\ncherry\nlemon\nmango\npeach\nquince\nmelon\n");
    let (records, mut browser) = (folder.build(""), Browser::start(1200, 700));
    browser.open(&folder.path(SHEET));
    browser.eval("one('#all').click()");
    let found = browser.eval(FOLLOW_PATHS);
    assert_eq!(found.as_array().unwrap().len(), 16);
    for (kind, (record, found)) in kinds.split(' ').zip(records.iter().zip(found.as_array().unwrap())) {
        assert!(found[0].as_u64().unwrap() >= 3 && found[1] == json!([]), "{kind}: {found}");
        let side = |key: &str| record.get(key).unwrap_or(&record["size"]).clone();
        let sides =
            if kind == "samurai" { json!([9, 9, 9, 9, 3, 3, 9, 9, 9, 9]) } else { json!([side("cols"), side("rows")]) };
        assert_eq!(found[2], sides, "{kind}");
    }
}
