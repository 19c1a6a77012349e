//! The page on which one puzzle is played.

use maud::{Markup, html};

use super::grids::Grids;
use super::setup::{self, Setup};
use super::shell::{Page, Site, data, progress_key};
use super::{controls, key, text};
use crate::desk::batch::Entry;
use crate::desk::compose::{self, labels};
use crate::print::design::Design;
use crate::print::export::svg::Number;
use crate::print::frame::Frame;
use crate::print::typeset::screen::{self, Screen};
use crate::puzzles::{Proved, Puzzle, Teacher};

/// `entries` are the puzzles that a reader goes through in turn.
pub fn page(site: &Site<'_>, entries: &[Entry], at: usize) -> Page {
    let (design, entry, mut grids) = (site.design, &entries[at], Grids::default());
    let (Proved { puzzle, solution, .. }, chapter) = (&entry.proved, &site.book.chapters[entry.chapter]);
    let (sketch, board) = (puzzle.sketch(None), puzzle.clues.board(solution));
    let (names, stamps): (Vec<_>, Vec<_>) = setup::stamps(&sketch, &board).into_iter().unzip();
    let screen = screen::screen(design, &sketch, stamps);
    let setup = Setup::new(design, progress_key(entry), &sketch, &board, &screen);
    let teacher = puzzle.teacher().filter(|_| !chapter.may_be_prize());
    let key = (!chapter.may_be_prize()).then(|| {
        let guide = teacher.as_ref().map(|teacher| teacher.guide(solution));
        key::packed(design, &board, sketch.symbols.len(), guide.unwrap_or_default())
    });
    let (name, (brief, _)) = (site.name(entry), compose::brief(design, puzzle));
    let when = entry.date.map_or_else(|| labels::copy(design, entry), |date| design.words.date("date", date));
    let home = design.words.joined(&[&site.title, &when]);
    let link = |other: Option<&Entry>, key| {
        html! { @if let Some(other) = other { a href=(site.link(other)) { (site.word(key)) } } }
    };
    let onward = html! {
        (link(entries.get(at + 1), "web-next")) a href="index.html" { (site.word("contents")) }
    };
    let body = html! {
        main {
            #game style={ "--shape:" (Number(screen.puzzle.width / screen.puzzle.height))
                ";--cells:" (Number(screen.puzzle.width / screen.pitch)) } {
                header {
                    a #home href="index.html" aria-label=(home) { (controls::icon(controls::BACK)) }
                    hgroup {
                        h1 dir="auto" { (name) }
                        p { (site.prize(entry)) (site.level(entry)) span.source dir="auto" { (home) } }
                    }
                    (controls::clock(site))
                }
                p #brief dir="auto" {
                    (design.fonts.spelt_out(brief))
                    @if chapter.is_prize == Some(true) { " " a href="#about" { (site.word("web-about-prize")) } }
                }
                #stage {
                    (drawing(&mut grids, &screen, &names, &name))
                    button.chief #resume hidden { (site.word("web-resume")) }
                }
                (controls::side(site, &setup, sketch.listing.as_ref(), key.is_some(), onward.clone()))
            }
            #about {
                noscript { p { (site.word("web-no-script")) } }
                p #unkept hidden { (site.word("web-no-storage")) }
                @if chapter.is_prize == Some(true) { p.prize #unchecked { (site.word("web-prize")) } }
                (text::blocks(&chapter.text))
                h2 #rules tabindex="-1" { (site.word("how-to-play")) }
                (rules(design, puzzle))
                .screen {
                    h2 { (site.word("web-controls")) }
                    p #usage {
                        (site.word(controls::how_to_tap(&setup))) " " (site.word(controls::how_to_type(&setup)))
                    }
                    p { (site.word("web-keys")) @if key.is_some() { " " (site.word("web-key-hint")) } }
                    @if let Some(teacher) = &teacher {
                        h2 { (site.word("web-reading")) }
                        (legend(design, teacher.as_ref()))
                    }
                    nav { (link(at.checked_sub(1).map(|before| &entries[before]), "web-previous")) (onward) }
                }
            }
            (controls::menu(site, key.is_some()))
            p.unseen #voice aria-live="polite" {}
        }
        (data("setup", &setup))
        (data("key", &key))
    };
    grids.page(site, &design.words.joined(&[&name, &home]), "play", body)
}

/// The printed grid, under a layer whose unit is a cell.
fn drawing(grids: &mut Grids, screen: &Screen, stamps: &[String], name: &str) -> Markup {
    let (Frame { width, height, .. }, [left, top], pitch) = (&screen.puzzle, screen.origin, screen.pitch);
    let view = [-left, -top, *width, *height].map(|length| format!("{:.4}", length / pitch)).join(" ");
    let scale = format!("scale({:.6})", 1.0 / pitch);
    html! {
        svg.grid #board viewBox=(view) role="application" tabindex="0" aria-label=(name) aria-describedby="usage" {
            defs {
                clipPath #half { rect x="-.5" y="-.5" width="1" height=".6" {} }
                @for (id, frame) in stamps.iter().zip(&screen.stamps) {
                    g.stamp id=(id) transform=(scale) { (grids.draw(frame)) }
                }
            }
            g.printed aria-hidden="true" transform={ (scale) " translate(" (Number(-left)) " " (Number(-top)) ")" } {
                (grids.draw(&screen.puzzle))
            }
            g #lights aria-hidden="true" {}
            g #marks aria-hidden="true" {}
            g #rulers aria-hidden="true" {}
        }
    }
}

/// Explains how hints name places, and then what their steps take for granted. The player quotes the second part in
/// some hints, so it has an element of its own.
fn legend(design: &Design, teacher: &dyn Teacher) -> Markup {
    let (names, mut habits) = (teacher.legend(false), teacher.legend(true));
    habits.retain(|sentence| !names.contains(sentence));
    let [names, habits] = [names, habits].map(|all| design.fonts.spelt_out(design.words.sentences(&all)));
    html! { p { (names) " " span #habits { (habits) } } }
}

fn rules(design: &Design, puzzle: &Puzzle) -> Markup {
    let say = |sentence| design.fonts.spelt_out(design.words.say(sentence));
    let rules = puzzle.rules();
    html! {
        @for (sign, sentences) in &rules.paragraphs {
            p dir="auto" {
                @if let Some(sign) = sign { b { (sign) } " " }
                (Vec::from_iter(sentences.iter().map(say)).join(" "))
            }
        }
        @if let Some(legend) = &rules.legend { p { (say(legend)) } }
    }
}
