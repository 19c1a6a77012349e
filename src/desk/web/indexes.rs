//! The pages that lead to puzzles: a book's, a paper's, and that of one day.

use jiff::civil::Date;
use maud::{Markup, html};

use super::grids::Grids;
use super::shell::{Page, Site, progress_key};
use crate::desk::batch::{BookDay, Entry};
use crate::desk::compose::labels;
use crate::print::typeset::screen;

fn masthead(site: &Site<'_>, below: Markup) -> Markup {
    html! { header.masthead { h1 dir="auto" { (site.title) } (below) } }
}

/// A book's index. A class's sheets go by their numbers, since the pupils' names must stay off the web.
pub fn book(site: &Site<'_>) -> Page {
    let Site { design, book, .. } = *site;
    let mut entries = Vec::from_iter(&book.entries);
    let group = |entry: &Entry| (entry.copy, if entry.copy.is_some() { 0 } else { entry.chapter });
    entries.sort_by_key(|entry| group(entry));
    let lead = design.words.joined(&[&design.subtitle, &design.author]);
    let body = html! {
        (masthead(site, html! { @if !lead.is_empty() { p dir="auto" { (lead) } } p #progress {} }))
        main {
            @for entries in entries.chunk_by(|a, b| group(a) == group(b)) {
                section {
                    h2 dir="auto" {
                        @if entries[0].copy.is_some() { (labels::copy(design, entries[0])) }
                        @else { (labels::section_title(design, book, entries.iter().copied())) }
                    }
                    @for entries in entries.chunk_by(|a, b| site.level(a).0 == site.level(b).0) {
                        @if site.grade(entries[0]).is_some() { h3 { (site.level(entries[0])) } }
                        ul.tiles {
                            @for entry in entries {
                                li { a href=(site.link(entry)) data-key=(progress_key(entry)) { (entry.number) } }
                            }
                        }
                    }
                }
            }
        }
    };
    Grids::default().page(site, &site.title, "shelf", body)
}

/// A paper's index. It lists the earlier days too, since it replaces the index that was uploaded with them.
pub fn paper(site: &Site<'_>) -> Page {
    let (book, words) = (site.book, &site.design.words);
    let dates = Vec::from_iter(book.earlier_dates.iter().copied().chain(book.days.iter().map(|day| day.date)).rev());
    let month = |date: Date| format!("{} {}", words.month(date), date.year());
    let body = html! {
        (masthead(site, html! { p #notice role="status" {} }))
        main {
            ul.days #later {}
            @for dates in dates.chunk_by(|a, b| a.first_of_month() == b.first_of_month()) {
                details.month {
                    summary { (month(dates[0])) }
                    ul.days {
                        @for &date in dates {
                            li data-date=(date) { a href={ (date) "/index.html" } { (words.date("date", date)) } }
                        }
                    }
                }
            }
        }
    };
    Grids::default().page(site, &site.title, "paper", body)
}

/// A page that forwards from a puzzle's former address, which may be in print, to its present one.
pub fn forward(site: &Site<'_>, entry: &Entry) -> Page {
    let (name, link) = (site.name(entry), site.link(entry));
    Grids::default().page(site, &name, "forward", html! { main { h1 { a #onward href=(link) { (name) } } } })
}

/// The day's puzzles, and the solutions that its panel prints.
pub fn day(site: &Site<'_>, day: &BookDay, with_prizes: bool) -> Page {
    let (Site { design, book, .. }, mut grids) = (site, Grids::default());
    let date = design.words.date("date", day.date);
    let solved =
        Vec::from_iter(book.solved_on(day).filter(|it| with_prizes || !book.chapters[it.chapter].may_be_prize()));
    let body = html! {
        (masthead(site, html! { p { (date) " · " a href="../index.html#days" { (site.word("web-days")) } } }))
        main {
            ul.cards {
                @for entry in book.puzzles_of(day) {
                    li {
                        a href=(site.link(entry)) data-key=(progress_key(entry)) {
                            (grids.still(&screen::puzzle(design, &entry.proved.puzzle.sketch(None)), None))
                            b dir="auto" { (site.name(entry)) } " " (site.prize(entry)) (site.level(entry))
                        }
                    }
                }
            }
            @if !solved.is_empty() {
                details {
                    summary { (site.word("solutions")) }
                    ul.cards.keys {
                        @for entry in solved {
                            @let name = design.words.quoted(labels::name(design, book, entry));
                            @let label = design.words.joined(&[&name, &labels::solution_to(design, entry.number)]);
                            @let sketch = entry.proved.puzzle.sketch(Some(&entry.proved.solution));
                            li {
                                (grids.still(&screen::solution(design, &sketch), Some(&label)))
                                p dir="auto" { (label) }
                            }
                        }
                    }
                }
            }
        }
    };
    grids.page(site, &design.words.joined(&[&site.title, &date]), "shelf", body)
}
