//! proof.html: the editor's proof sheet, in one file that needs no network.

mod charts;

use std::fmt::{self, Display};

use base64::Engine;
use rayon::prelude::*;

use super::deflate;
use super::svg::{self, Escaped, Number};
use crate::batch::{Book, Entry};
use crate::design::Design;
use crate::grade;
use crate::kinds::Proved;
use crate::typeset::draw::{self, Footprint, Metrics};
use crate::typeset::{Folios, Report, labels};

/// Cards come in groups of this many.
const GROUP: usize = 100;
/// Groups after these are stored compressed and unpacked when they are opened, so that a huge book loads at once.
const OPEN_GROUPS: usize = 10;

pub fn proof(design: &Design, book: &Book, folios: &[Folios], preflight: &Report) -> String {
    let groups: Vec<String> = (book.entries.par_chunks(GROUP).zip(folios.par_chunks(GROUP)).enumerate())
        .map(|(number, (entries, folios))| group(design, book, number, entries, folios))
        .collect();
    let head = format!(
        r#"<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}: proof</title><link rel="icon" href="data:,">
<style>{style}</style></head>
<body><header><h1>{title}</h1><p>{count} puzzles on {pages} pages · template {template}</p></header>
<main><section><h2>Score through the book</h2>{scores}</section>
<div class="pair"><section><h2>Preflight: passed</h2><table><tr><th>Rule<th>Measured<th>Required{rules}</table></section>
<section><h2>Technique use</h2>{techniques}</section></div>
<div class="bar"><h2>Puzzles</h2><label><input type="checkbox" id="all"> All solutions</label>
<span>To add to the recipe’s <i>reject</i> list: <output id="rejects">tick Reject on a puzzle</output></span></div>
"#,
        title = Escaped(&design.title),
        style = include_str!("proof.css"),
        count = book.entries.len(),
        pages = preflight.pages,
        template = Escaped(&design.template_name),
        scores = charts::scores(design, book),
        rules =
            preflight.rows(design).map(|[rule, found, asked]| format!("<tr><td>{rule}<td>{found}<td>{asked}")).concat(),
        techniques = charts::techniques(book),
    );
    let tail = format!("</main><script>{}</script></body></html>\n", include_str!("proof.js"));
    [vec![head], groups, vec![tail]].into_iter().flatten().collect()
}

fn group(design: &Design, book: &Book, number: usize, entries: &[Entry], folios: &[Folios]) -> String {
    let first = number * GROUP;
    let cards = entries.par_iter().zip(folios).enumerate();
    let cards: String =
        cards.map(|(at, (entry, folios))| card(design, book, first + at, entry, *folios).to_string()).collect();
    let (open, packed, cards) = if number < OPEN_GROUPS {
        (" open", String::new(), cards)
    } else {
        (
            "",
            format!(r#" data-cards="{}""#, base64::prelude::BASE64_STANDARD.encode(deflate(cards.as_bytes()))),
            String::new(),
        )
    };
    let (first, last) = (first + 1, first + entries.len());
    format!(
        "<details class=\"group\" data-last=\"{last}\"{open}{packed}><summary>{first} to {last} in book order</summary><div class=\"cards\">\n{cards}</div></details>\n"
    )
}

fn card(design: &Design, book: &Book, index: usize, entry: &Entry, folios: Folios) -> impl Display {
    let Proved { puzzle, solution, rating, fingerprint, .. } = &entry.proved;
    let footprint = Footprint::of(design, puzzle);
    let mut widths = (0..40).map(|step| 280.0 * (1.0 + 0.25 * step as f32));
    let width = widths.find(|&width| Metrics::new(design, footprint, width).is_legible()).unwrap_or(280.0);
    let (grid, digits) = (draw::puzzle(design, puzzle, width), draw::overlay(design, puzzle, solution, width));
    fmt::from_fn(move |f| {
        let (name, size) = (Escaped(labels::name(design, book, entry)), labels::size(design, puzzle));
        let class = if puzzle.cols() > 16 { r#" class="wide""# } else { "" };
        write!(
            f,
            r#"<article id="p{}"{class}><h3>{} <small>{name} · {}</small>"#,
            index + 1,
            entry.number,
            Escaped(&size)
        )?;
        write!(f, r#"<b class="{band}">{band}</b></h3>"#, band = rating.band)?;
        write!(f, r#"<svg viewBox="0 0 {} {}" role="img">"#, Number(grid.width), Number(grid.height))?;
        write!(f, r#"{}<g class="solution">{}</g></svg><p>"#, svg::inline(&grid), svg::inline(&digits))?;
        if let Some(date) = entry.date {
            write!(f, "{} · ", date.strftime("%a %F"))?;
        }
        write!(
            f,
            "Score {} · {}<br>Page {}, solution on {}</p>",
            rating.score, rating.hardest, folios.page, folios.answer_page
        )?;
        f.write_str(r#"<p><label><input type="checkbox" class="show"> Solution</label> <label><input type="checkbox" class="reject"> Reject</label></p>"#)?;
        write!(f, "<code>{fingerprint}</code><details><summary>Solving path</summary><pre>")?;
        for paragraph in grade::explain(puzzle, solution).paragraphs() {
            write!(f, "{}\n\n", Escaped(&paragraph))?;
        }
        f.write_str("</pre></details></article>\n")
    })
}
