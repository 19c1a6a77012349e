//! The proof sheet's tables: what preflight measured, and which techniques the puzzles use.

use maud::{Markup, html};

use crate::desk::batch::Book;
use crate::print::design::Design;
use crate::print::typeset::Report;
use crate::puzzles::Kind;

pub fn preflight(design: &Design, report: &Report) -> Markup {
    html! {
        table {
            thead { tr { th { "Rule" } th { "Measured" } th { "Required" } } }
            tbody { @for row in report.rows(design) { tr { @for cell in row { td { (cell) } } } } }
        }
    }
}

pub fn techniques(book: &Book) -> Markup {
    let ratings = || book.entries.iter().map(|entry| &entry.proved.rating);
    let ladders = Kind::ladders(book.entries.iter().map(|entry| entry.proved.puzzle.kind()));
    html! {
        table {
            thead { tr { th { "Technique" } th { "Steps" } th { "Hardest in" } th { "Puzzles that use it" } } }
            tbody {
                @for technique in ladders {
                    @let users = ratings().filter(|rating| rating.steps(technique) > 0).count();
                    @if users > 0 {
                        tr {
                            td title=(technique.summary) { (technique) }
                            td { (ratings().map(|rating| u64::from(rating.steps(technique))).sum::<u64>()) }
                            td { (ratings().filter(|rating| rating.hardest_name() == technique.name).count()) }
                            td { progress max=(book.entries.len()) value=(users) aria-hidden="true" {} " " (users) }
                        }
                    }
                }
            }
        }
    }
}
