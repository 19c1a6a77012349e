//! The web edition, in headless Chromium and as files.
#![cfg(unix)]

mod access;
mod answers;
mod files;
mod hints;
mod papers;
mod playing;

use serde_json::Value;

use crate::browser::Browser;
use crate::support::{Folder, bookgen, column};

const LIST: &str = "Fruit\napple\nbanana\ncherry\nlemon\nmelon\npeach\npear\nplum\nstop\npots\ntangerine\n";

/// A book with `[web]` and these sections, each a kind with any more keys. Returns its records too.
fn book(sections: &[(&str, &str)]) -> (Folder, Vec<Value>) {
    let sections =
        sections.iter().map(|(kind, keys)| format!("[[section]]\nkind = '{kind}'\n{}\n", keys.replace(", ", "\n")));
    let folder = Folder::with_recipe(&format!("title = 'Play'\nseed = 3\n[web]\n{}", String::from_iter(sections)));
    folder.write("list.txt", LIST);
    let records = folder.build("");
    (folder, records)
}

/// A book that has a puzzle of each kind that the program lists.
fn book_of_all_kinds(sections: &[(&str, &str)]) -> (Folder, Vec<Value>) {
    let ((folder, records), listed) = (book(sections), bookgen("list").ok().stdout);
    let kinds =
        listed.lines().skip(1).take_while(|line| line.contains('×')).filter_map(|it| it.split_whitespace().next());
    let (made, kinds) = (column(&records, "kind"), Vec::from_iter(kinds));
    assert!(kinds.len() >= 16 && kinds.iter().all(|&kind| made.iter().any(|it| it == kind)), "{kinds:?}");
    (folder, records)
}

/// Opens a page on which a puzzle is played.
fn open(browser: &mut Browser, folder: &Folder, page: &str) {
    browser.open(&folder.path(&format!("output/book/web/{page}")));
    browser.settle("one('.ready')");
}

fn open_puzzle(browser: &mut Browser, folder: &Folder, record: &Value) {
    open(browser, folder, &format!("{}.html", record["number"]));
}

fn text(browser: &mut Browser, selector: &str) -> String {
    browser.eval(&format!("one('{selector}').innerText")).as_str().unwrap().replace('\u{a0}', " ")
}

fn is_finished(browser: &mut Browser) -> bool {
    browser.eval("one('#finish').checkVisibility()") == true
}
