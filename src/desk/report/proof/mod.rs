//! proof.html: the editor's proof sheet, in one file that needs no network.

mod cards;
mod charts;

pub use cards::Cards;

use crate::common::diagnostic::counted;
use crate::desk::batch::Book;
use crate::print::export::svg::{self, Escaped};
use crate::print::typeset::Report;
use crate::puzzles::digits::puzzle::Fingerprint;

/// The start of a fingerprint, long enough to name one puzzle among all that a recipe will ever make.
fn prefix(fingerprint: Fingerprint) -> String {
    format!("{fingerprint:.12}")
}

pub fn proof(cards: &Cards<'_>, preflight: &Report) -> String {
    let Cards { design, book, .. } = *cards;
    let (groups, glyphs) = cards.groups();
    let is_dated = book.has_calendar();
    let head = format!(
        r#"<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}: proof</title><link rel="icon" href="data:,">
<style>{style}</style></head>
<body><header><h1>{title}{draft}</h1><p>{puzzles} on {pages} · template {template}</p></header>
<main>{warnings}<section><h2>Score through the book</h2>{scores}</section>
<div class="pair"><section><h2>Preflight: passed</h2><table><tr><th>Rule<th>Measured<th>Required{rules}</table></section>
<section><h2>Technique use</h2>{techniques}</section></div>
<div class="bar"><h2>Puzzles</h2>
<form id="goto"><label>Go to <input id="target" type="search" autocomplete="off" placeholder="{example}"></label> <output id="found"></output></form>
<label><input type="checkbox" id="all" autocomplete="off"> All solutions</label>
<p id="list">For the top of the recipe{others}: <output id="rejects" data-rejected="{rejected}">tick Reject on a puzzle</output></p></div>
<svg class="glyphs" aria-hidden="true">{glyphs}</svg>
"#,
        title = Escaped(&design.full_title()),
        draft = if design.is_draft { " (DRAFT)" } else { "" },
        style = include_str!("proof.css"),
        puzzles = counted(book.entries.len(), "puzzle"),
        pages = counted(preflight.pages, "page"),
        template = Escaped(&design.template_name),
        warnings = warnings(book),
        scores = charts::scores(design, book),
        rules = String::from_iter(
            preflight.rows(design).iter().map(|[rule, found, asked]| format!("<tr><td>{rule}<td>{found}<td>{asked}"))
        ),
        techniques = charts::techniques(book),
        example = if is_dated { "number or date" } else { "number" },
        others = if is_dated { ", with any entries that it has for other dates" } else { "" },
        rejected = Vec::from_iter(book.rejected.iter().copied().map(prefix)).join(" "),
        glyphs = svg::definitions(&glyphs, &design.fonts),
    );
    let tail = format!("</main><script>{}</script></body></html>\n", include_str!("proof.js"));
    [vec![head], groups, vec![tail]].into_iter().flatten().collect()
}

fn warnings(book: &Book) -> String {
    let items: String = book.warnings.iter().map(|warning| format!("<li>{}", Escaped(warning))).collect();
    if items.is_empty() {
        items
    } else {
        format!(r#"<section class="warnings"><h2>Warnings</h2><ul>{items}</ul></section>"#)
    }
}
