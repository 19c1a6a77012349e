//! Addresses of puzz.link.

use serde_json::json;

use super::{all_read_as, generated, linked, read, refused_at};
use crate::support::{Folder, bookgen, pipe};

const SITE: &str = "https://puzz.link/p?";

const SPECS: [&str; 11] = [
    "sudoku --size 4 --difficulty kids",
    "sudoku --size 6 --difficulty kids",
    "sudoku",
    "sudoku --size 16 --difficulty easy",
    "kakuro --size 7x14 --difficulty easy",
    "kakuro --size 13x6 --difficulty easy",
    "slitherlink --size 5x12 --difficulty easy",
    "bridges --size 14x7 --difficulty easy",
    "star-battle --size 6 --difficulty easy",
    "calcudoku --size 4 --operations * --difficulty easy",
    "calcudoku --size 7 --operations * --difficulty medium",
];

#[test]
fn generated_puzzles_come_back_from_their_addresses() {
    let mut all = String::new();
    for spec in SPECS {
        let generate = format!("generate {spec} --count 5 --seed trip");
        let records = bookgen(&generate).ok().stdout;
        let links = bookgen(&format!("{generate} --format puzzlink")).ok().stdout;
        assert_eq!(read(&links), read(&records), "{links}");
        assert_eq!(read(&pipe("grade - --format puzzlink", &links).ok().stdout), read(&records), "{links}");
        let solved = pipe("solve - --format puzzlink", &links).ok().stdout;
        pipe("convert -", &solved).ok().says(&["5 puzzles and 5 answers"]).never_says("wrong");
        all += &records;
    }
    let links = pipe("convert - --format puzzlink", &all).ok().stdout;
    // Each address stands under a table and above another.
    let table = |link| pipe("convert - --format text", link).ok().stdout;
    let mixed = String::from_iter(links.lines().step_by(5).map(|link| format!("{}{link}\n", table(link))));
    assert_eq!(read(&mixed).len(), 2 * SPECS.len());
    assert_eq!(read(&links), read(&all));
}

/// pzprjs 0.10.1 wrote these from the records' clues, and its checker accepted their solutions.
#[test]
fn the_addresses_are_those_of_pzprjs() {
    let cases = linked("puzzlink.jsonl");
    assert!(cases.len() >= 10);
    for (link, record) in cases {
        assert_eq!(read(&link), read(&record), "{link}");
        let ours = pipe("convert - --format puzzlink", &record).ok().stdout;
        // That version has another name for Bridges, and another sign for a Kakuro's missing sum.
        let code = |link: &str| link.trim().trim_end_matches('/').splitn(5, '/').last().unwrap().replace('-', "0");
        assert_eq!(code(&ours), code(&link));
    }
}

#[test]
fn large_products_keep_their_width() {
    let cells = |row: usize| Vec::from_iter((0..6).map(|col| [row, col]));
    let products = [4096, 9216, 8192, 12240, 77776, 1_126_351].into_iter().enumerate();
    let cages = Vec::from_iter(products.map(|(row, it)| json!({ "op": "*", "target": it, "cells": cells(row) })));
    let record = json!({ "kind": "calcudoku", "size": 6, "cages": cages }).to_string();
    let link = format!("{SITE}factors/6/6/000000vvvvvv=000%400%000*0000$00000$fffff");
    assert_eq!(pipe("convert - --format puzzlink", &record).ok().stdout.trim(), link);
    all_read_as(&record, &[&link, &link.replace('%', "@"), &link.replace('%', "%25").replace('$', "%24")]);
    pipe("convert - --format puzzlink", &record.replace("1126351", "1126352")).exits(2).says(&["a product over"]);
}

#[test]
fn an_address_is_read_however_it_is_pasted() {
    for (kind, names) in
        [("bridges", "hashi hashikake bridges hashi_edit"), ("slitherlink", "slitherlink slither_play")]
    {
        let link = generated(kind, "puzzlink");
        let query = link.trim().strip_prefix(SITE).unwrap();
        let code = query.split_once('/').unwrap().1;
        for name in names.split(' ') {
            all_read_as(&link, &[&format!("{SITE}{name}/{code}")]);
        }
        all_read_as(
            &link,
            &[
                &format!("http://pzv.jp/p.html?{query}/"),
                &format!("pzplus.tck.mn/p.html?{query}"),
                &format!("https://example.org/pzpr/p?{query}&from=feed#top"),
                &format!("{SITE}{}=", query.replace('/', "%2F")),
                &format!("https://example.org/out?to=https%3A%2F%2Fpuzz.link%2Fp%3F{}", query.replace('/', "%2f")),
                &format!("Try [this one]({SITE}{query}), or not."),
                &format!("Monday: <{SITE}{query}>."),
                &format!("id,kind,link\n7,{kind},\"{SITE}{query}\""),
            ],
        );
    }
}

#[test]
fn a_code_names_no_kind_but_a_title_does() {
    // Between its figures, this code spells the name of a variant.
    assert_eq!(read(&format!("{SITE}hashi/6/6/1xv1"))[0].kind().to_string(), "bridges");
    let diagonal = generated("sudoku-x", "line");
    let link = pipe("convert - --format puzzlink", &diagonal[..81]).ok().stdout;
    all_read_as(&diagonal, &[&format!("Sudoku X\n{link}")]);
    refused_at(&format!("Bridges\n{SITE}slither/2/2/2222"), 2, "named as a bridges, but is written as a slitherlink");
}

#[test]
fn what_cannot_be_held_is_refused_with_its_cause() {
    for (query, cause) in [
        ("nurikabe/2/2/1i", "holds a `nurikabe`"),
        ("pzprv3/slither/2/2/2_2_/2_2_/", "a saved file"),
        ("slither/v:/2/2/2222", "the flag `v:`"),
        ("slither/f/2/2/2222", "the flag `f`"),
        ("slither/2/2/2.22", "a `?` for a clue"),
        ("slither/2/2/e2", "has a 4"),
        ("slither/2/2/222", "cut short"),
        ("slither/2/2/22222", "more in it"),
        ("slither/2/2/22z", "more in it"),
        ("slither/2/2/22é2", "`é` has no meaning"),
        ("slither/2/99999999999999999999/2", "lacks the size"),
        ("slither/31/2/2", "not 2×31"),
        ("sudoku/4/4/312p34.", "a `?` for a clue"),
        ("sudoku/4/4/312p340", "the 0 at r4c4"),
        ("sudoku/4/4/312p34-1", "cut short"),
        ("sudoku/8/8/zzzj", "no boxes for a Sudoku of 8×8"),
        ("hashi/3/3/9g1l", "the island at r1c1 is 9"),
        ("kakuro/2/2/n43-4", "the run across from r2c2 has no sum"),
        ("kakuro/2/2/m11431-", "has no"),
        ("kakuro/0/0/", "not 1×1"),
        ("minarism/3/3/g2r", "a circled difference"),
        ("factors/2/2/o02g", "the room at r1c2 has no product"),
        ("starbattle/4/4/aq0d1o", "lacks the stars"),
    ] {
        refused_at(&format!("Week 3\n{SITE}{query}"), 2, cause);
    }
}

#[test]
fn a_puzzle_without_a_genre_is_not_written() {
    for (spec, cause) in [
        ("killer", "a killer puzzle"),
        ("sudoku-x", "a sudoku-x puzzle"),
        ("binary", "a binary puzzle"),
        ("sudoku --size 8", "a sudoku of 8×8 or 12×12"),
        ("calcudoku", "a calcudoku with other operations"),
    ] {
        let run = pipe("convert - --format puzzlink", &generated(spec, "jsonl")).exits(2);
        assert_eq!(run.says(&[&format!("cannot hold {cause}"), "`jsonl`"]).stdout, "");
    }
    pipe("convert - --format puzzlink", "3:0,0L,0L,0D,0,2,0,0,0,").exits(2).says(&["a futoshiki with givens"]);
    bookgen("generate suguru --format puzzlink").exits(2).says(&["cannot hold a suguru"]);
}

#[test]
fn a_section_takes_its_puzzles_from_addresses() {
    let folder = Folder::with_recipe("[[section]]\nfile = 'in.txt'");
    folder.write("in.txt", generated("kakuro --size 6", "puzzlink"));
    assert_eq!(read(&folder.build("")[0].to_string()), read(&folder.read("in.txt")));
}
