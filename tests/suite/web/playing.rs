//! Puzzles are played with real events of a finger, a mouse and a keyboard.

use serde_json::Value;

use super::answers::{Mark, Point, Way, answers};
use super::{book, book_of_all_kinds, is_finished, open, open_puzzle, text};
use crate::browser::Browser;

const SMALL: [(&str, &str); 17] = [
    ("sudoku", "size = 4, counts.kids = 1"),
    ("sudoku", "size = 16, counts.kids = 1"),
    ("samurai", "counts.easy = 1"),
    ("sudoku-x", "size = 6, counts.kids = 1"),
    ("jigsaw", "size = 5, counts.kids = 1"),
    ("windoku", "counts.kids = 1"),
    ("killer", "size = 4, counts.easy = 1"),
    ("calcudoku", "size = 4, counts.easy = 1"),
    ("kakuro", "size = 5, counts.easy = 1"),
    ("futoshiki", "size = 4, counts.easy = 1"),
    ("suguru", "size = 5, counts.easy = 1"),
    ("binary", "size = 6, counts.easy = 1"),
    ("star-battle", "size = 6, counts.easy = 1"),
    ("tracks", "size = 6, counts.easy = 1"),
    ("bridges", "size = 7, counts.easy = 1"),
    ("slitherlink", "size = 5, counts.easy = 1"),
    ("word-search", "lists = 'list.txt', difficulty = 'hard'"),
];

/// Goes from one point of the grid to the next, scrolling first if a zoomed grid hides them.
fn stroke(browser: &mut Browser, points: &[Point]) {
    let script = format!(
        "{{ const place = () => {points:?}.map((it) => new \
         DOMPoint(...it).matrixTransform(one('#board').getScreenCTM())); \
         const [{{ x, y }}, box] = [place()[0], one('#stage').getBoundingClientRect()]; \
         one('#stage').scrollBy(x - box.x - box.width / 2, y - box.y - box.height / 2); \
         return place().map((it) => [it.x, it.y]) }}"
    );
    let points: Vec<Point> = serde_json::from_value(browser.eval(&script)).unwrap();
    browser.stroke(&points);
}

fn drag(browser: &mut Browser, from: Point, to: Point) {
    let along = |share: f64| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
    stroke(browser, &[0.0, 0.4, 0.8, 1.0].map(along));
}

fn with_pointer(browser: &mut Browser, Mark { way, ends, value }: &Mark) {
    match way {
        Way::Digit => {
            stroke(browser, ends);
            browser.tap(&format!("#keypad [aria-label='{value}']"));
        }
        Way::Pair => (0..=*value).for_each(|_| stroke(browser, ends)),
        Way::Star => stroke(browser, ends),
        Way::Line | Way::Word => (0..*value).for_each(|_| drag(browser, ends[0], ends[1])),
    }
}

/// Moves the cursor with the arrow keys.
fn go(browser: &mut Browser, to: Point) {
    let script = "{ const { x, y, width } = one('.cursor').getBBox(); return [x + width / 2, y + width / 2] }";
    let from: Point = serde_json::from_value(browser.eval(script)).unwrap();
    for (axis, keys) in [["ArrowLeft", "ArrowRight"], ["ArrowUp", "ArrowDown"]].into_iter().enumerate() {
        let steps = (to[axis] - from[axis]).round();
        (0..steps.abs() as usize).for_each(|_| browser.press(keys[usize::from(steps > 0.0)]));
    }
}

fn with_keys(browser: &mut Browser, Mark { way, ends, value }: &Mark) {
    go(browser, ends[0]);
    match way {
        Way::Digit | Way::Pair => value.to_string().chars().for_each(|digit| browser.press(&digit.to_string())),
        Way::Star => browser.press(" "),
        Way::Line => {
            let keys = if ends[0][0] == ends[1][0] { ["Down", "Up"] } else { ["Right", "Left"] };
            keys[..*value as usize].iter().for_each(|key| browser.press(&format!("Shift+Arrow{key}")));
        }
        Way::Word => {
            browser.press(" ");
            go(browser, ends[1]);
            browser.press(" ");
        }
    }
}

fn tab_to_board(browser: &mut Browser) {
    let has_come = (0..8).any(|_| {
        browser.press("Tab");
        browser.eval("document.activeElement.id") == "board"
    });
    assert!(has_come);
}

/// A mark that is not in the solution. A wrong ring is refused as it is drawn.
fn slip(browser: &mut Browser, marks: &[Mark]) -> Mark {
    let last = marks.last().unwrap().clone();
    match last.way {
        Way::Digit => Mark { value: if last.value == 1 { 2 } else { 1 }, ..last },
        Way::Pair => Mark { value: 1 - last.value, ..last },
        Way::Word => Mark { ends: vec![[0.5, 0.5], [1.5, 0.5]], ..last },
        Way::Star | Way::Line => {
            let all = browser.eval("JSON.parse(one('#setup').textContent).spots.map((spot) => spot.ends)");
            let mut all = serde_json::from_value::<Vec<Vec<Point>>>(all).unwrap().into_iter();
            let ends = all.find(|ends| ends.len() == last.ends.len() && marks.iter().all(|it| it.ends != *ends));
            Mark { ends: ends.unwrap(), value: 1, ..last }
        }
    }
}

fn drawn(browser: &mut Browser) -> Value {
    browser.eval("one('#marks').innerHTML")
}

/// On a desktop, half of the marks are made with the keys alone.
fn play(browser: &mut Browser, record: &Value, has_keys: bool) {
    let (marks, kind) = (answers(record), &record["kind"]);
    let (slip, (last, others)) = (slip(browser, &marks), marks.split_last().unwrap());
    let (first, second) = others.split_at(others.len() / 2);
    first.iter().for_each(|mark| with_pointer(browser, mark));
    let before = drawn(browser);
    browser.reload();
    browser.settle("one('.ready')");
    assert!(drawn(browser) == before && before != "", "{kind}");
    let mark = if has_keys { with_keys } else { with_pointer };
    if has_keys {
        tab_to_board(browser);
    }
    second.iter().for_each(|one| mark(browser, one));

    // The slip comes on top of all the right marks, or in place of the last.
    let (before, is_extra) = (drawn(browser), [Way::Star, Way::Line].contains(&slip.way));
    mark(browser, &slip);
    if is_extra {
        mark(browser, last);
    }
    assert!(!is_finished(browser), "{kind}");
    if slip.way == Way::Word {
        assert_eq!(text(browser, "#status"), "No word of the list lies there.");
    } else {
        browser.tap("#check");
        assert!(text(browser, "#status").starts_with("There is a mistake at r"), "{kind}");
        let has_undone = (0..3).any(|_| {
            if has_keys {
                browser.press("Control+z")
            } else {
                browser.tap("#undo")
            }
            drawn(browser) == before
        });
        assert!(has_undone, "{kind}");
    }
    assert!(!is_finished(browser), "{kind}");
    mark(browser, last);
    assert!(is_finished(browser) && text(browser, "#verdict").starts_with("Solved in "), "{kind}");
}

fn play_all(browser: Browser, has_keys: bool) {
    let ((folder, records), mut browser) = (book_of_all_kinds(&SMALL), browser.watched());
    for record in &records {
        open_puzzle(&mut browser, &folder, record);
        assert_eq!(browser.eval("document.documentElement.scrollWidth <= innerWidth"), true);
        play(&mut browser, record, has_keys);
    }
    browser.open(&folder.path("output/book/web/index.html"));
    browser.settle("one('#progress').innerText == '17 of 17 solved' && all('a.done').length == 17");
    let home = format!("file://{}", folder.path("output/book/web").display());
    assert!(browser.requests.len() > 17 && browser.requests.iter().all(|it| it.starts_with(&home)));
    assert_eq!(browser.errors, [""; 0]);
}

#[test]
fn each_kind_is_played_to_its_finish_on_a_phone() {
    play_all(Browser::phone(), false);
}

#[test]
fn each_kind_is_played_to_its_finish_on_a_desktop() {
    play_all(Browser::start(1280, 800), true);
}

#[test]
fn pencil_marks_redo_reveal_and_restart_work_where_storage_is_blocked() {
    let ((folder, records), mut browser) =
        (book(&[("sudoku", "counts.hard = 1")]), Browser::start(1280, 800).watched());
    browser.prepare("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })");
    open(&mut browser, &folder, "1.html");
    assert!(text(&mut browser, "#unkept").contains("will not keep") && browser.eval("one('#unkept').hidden") == false);
    let marks = answers(&records[0]);
    let [first, second] = marks.array_windows().find(|[a, b]| a.ends[0][1] == b.ends[0][1]).unwrap();
    let count = |browser: &mut Browser| ["pencil", "entry"].map(|it| browser.eval(&format!("all('.{it} use').length")));
    browser.tap("#pencil");
    [first.value, second.value]
        .into_iter()
        .for_each(|value| with_pointer(&mut browser, &Mark { value, ..first.clone() }));
    assert_eq!(count(&mut browser), [2, 0]);
    // A digit takes itself out of the marks in its row.
    browser.tap("#pencil");
    with_pointer(&mut browser, second);
    assert_eq!(count(&mut browser), [1, 1]);
    browser.tap("#undo");
    assert_eq!(count(&mut browser), [2, 0]);
    browser.tap("#redo");
    stroke(&mut browser, &first.ends);
    for (choice, counts) in [("reveal-one", [0, 2]), ("reveal-all", [0, marks.len()]), ("restart", [0, 0])] {
        browser.tap("#more");
        browser.tap(&format!("[value={choice}]"));
        assert_eq!(count(&mut browser), counts);
        assert_eq!(
            is_finished(&mut browser) && text(&mut browser, "#verdict") == "This is the solution.",
            counts[1] > 2
        );
    }
    assert_eq!(browser.errors, [""; 0]);
}

#[test]
fn the_timer_pauses_and_hides_and_progress_follows_a_puzzle_to_another_number() {
    let ((folder, records), mut browser) = (book(&[("sudoku", "counts.easy = 1")]), Browser::phone());
    // The test moves the page's clock, so that it waits for nothing.
    browser.prepare(
        "{ let now = 0, tick; performance.now = () => now; window.setInterval = (it) => { tick = it }; \
         window.wait = (seconds) => { while (seconds--) { now += 1000; tick() } } }",
    );
    open(&mut browser, &folder, "1.html");
    with_pointer(&mut browser, &answers(&records[0])[0]);
    browser.eval("wait(65)");
    browser.tap("#pause");
    assert_eq!(browser.eval("(wait(30), one('#board').checkVisibility({ visibilityProperty: true }))"), false);
    browser.tap("#resume");
    browser.eval("wait(2)");
    assert_eq!(text(&mut browser, "#time"), "1:07");
    ["#more", "#timed", "[value=close]"].into_iter().for_each(|it| browser.tap(it));

    folder.edit("book.toml", "[[section]]", "[[section]]\nkind = 'kakuro'\ncounts.easy = 1\n[[section]]");
    assert_eq!(folder.build("")[1]["fingerprint"], records[0]["fingerprint"]);
    let state = "[all('.entry').length, one('#time').textContent, one('#time').checkVisibility()]";
    for (page, expected) in [("1.html", (0, "0:00", false)), ("2.html", (1, "1:07", false))] {
        open(&mut browser, &folder, page);
        assert_eq!(browser.eval(state), serde_json::json!(expected));
    }
}

#[test]
fn a_large_grid_zooms_in_where_a_finger_first_touches_it() {
    let ((folder, records), mut browser) = (book(&SMALL[1..3]), Browser::phone());
    for record in &records {
        open_puzzle(&mut browser, &folder, record);
        stroke(&mut browser, &answers(record).last().unwrap().ends);
        browser.settle(
            "one('#board').getScreenCTM().a >= 40 && ['right', 'bottom'].every((side) => \
             one('.cursor').getBoundingClientRect()[side] <= one('#stage').getBoundingClientRect()[side])",
        );
        assert_eq!(
            browser.eval("all('#keypad button').every((it) => Math.min(it.offsetWidth, it.offsetHeight) >= 40)"),
            true
        );
    }
}
