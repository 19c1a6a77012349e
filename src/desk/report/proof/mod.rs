//! proof.html: the editor's proof sheet, in one file that needs no network.

mod axis;
mod cards;
mod chart;
mod tables;

pub use cards::Cards;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::common::{counted, script};
use crate::desk::batch::Book;
use crate::print::typeset::Report;
use cards::{Drawing, prefix};

/// The script's modules, each after those that it imports.
const MODULES: [&str; 8] = [
    include_str!("sheet.js"),
    include_str!("groups.js"),
    include_str!("ticks.js"),
    include_str!("place.js"),
    include_str!("query.js"),
    include_str!("goto.js"),
    include_str!("chart.js"),
    include_str!("proof.js"),
];

pub fn proof(cards: &Cards<'_>, preflight: &Report) -> String {
    let Cards { design, book, .. } = *cards;
    let (groups, mut definitions) = cards.groups();
    definitions.add_pictures(design.fonts.pictures());
    let (puzzles, pages) = (counted(book.entries.len(), "puzzle"), counted(preflight.pages, "page"));
    let sheet = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (design.full_title()) ": proof" }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("proof.css"))) }
                // The script comes first so that each control works as soon as it is seen, while the rest is
                // still loading.
                script { (PreEscaped(script::joined(&MODULES))) }
            }
            body {
                header {
                    h1 { (design.full_title()) @if design.is_draft { " (DRAFT)" } }
                    p { (puzzles) " on " (pages) " · template " (design.template_name) }
                    p #partial {
                        "This print leaves out the puzzles of the groups that are marked “Not printed”. "
                        "To print them too, first press “Open all groups”."
                    }
                }
                main {
                    @if !book.warnings.is_empty() {
                        section.warnings {
                            h2 { "Warnings" }
                            ul { @for warning in &book.warnings { li { (warning) } } }
                        }
                    }
                    section { h2 { "Score through the book" } (chart::scores(design, book)) (chart::legend(book)) }
                    .pair {
                        section { h2 { "Preflight: passed" } (tables::preflight(design, preflight)) }
                        @if book.entries.iter().any(|entry| entry.proved.rating.hardest.is_some()) {
                            section { h2 { "Technique use" } (tables::techniques(book)) }
                        }
                    }
                    (bar(book, groups.len() > 1))
                    svg.glyphs aria-hidden="true" { (Drawing(definitions.markup(design))) }
                    @for group in groups { (group) "\n" }
                }
            }
        }
    };
    sheet.into_string()
}

/// The controls that stay at the top of the window.
fn bar(book: &Book, has_groups: bool) -> Markup {
    let example = if book.has_calendar() { "number or date" } else { "number" };
    let rejected = book.entries.iter().flat_map(|entry| &entry.record.replaces);
    let rejected = Vec::from_iter(rejected.copied().map(prefix)).join(" ");
    html! {
        .bar {
            h2 { "Puzzles" }
            form #goto {
                label { "Go to " input #target type="search" autocomplete="off" placeholder=(example); }
                " " button { "Go" } " " output #found {}
            }
            label { input #all type="checkbox" autocomplete="off"; " All solutions" }
            @if has_groups { button #unpack type="button" { "Open all groups" } }
            button #clear type="button" hidden {}
            p #list tabindex="0" {
                "For the top of the recipe"
                @if book.has_calendar() { ", with any entries that it has for other dates" }
                ": " output #rejects data-rejected=(rejected) { "tick Reject on a puzzle" }
            }
        }
    }
}
