//! The player's buttons and panels. The script finds each by its id.

use maud::{Markup, html};

use super::setup::{Setup, Way};
use super::shell::Site;
use crate::common::sketch::Listing;

// The icons, as SVG paths in a square of 24 units.
const UNDO: &str = "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3";
const REDO: &str = "m16 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3";
const PENCIL: &str = "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4";
const CROSS: &str = "M6 6l12 12M18 6 6 18";
const BULB: &str = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4";
const TICK: &str = "m4 13 5 5L20 7";
const LINES: &str = "M4 7h16M4 12h16M4 17h16";
const ERASE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
const LENS: &str = "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0M15 15l6 6M7 10h6M10 7v6";
const PAUSE: &str = "M9 6v12M15 6v12";
pub const BACK: &str = "M15 5 8 12l7 7";

pub fn icon(strokes: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(strokes) {} } }
}

/// The key of the sentence that says how to mark with a finger or a mouse.
pub fn how_to_tap(setup: &Setup) -> &'static str {
    match setup.way {
        Way::Digit if setup.symbols.len() == 2 => "web-tap-pair",
        Way::Digit => "web-tap-digit",
        Way::Cell => "web-tap-cell",
        Way::Edge => "web-tap-edge",
        Way::Word => "web-tap-word",
    }
}

/// The same for the keyboard.
pub fn how_to_type(setup: &Setup) -> &'static str {
    match setup.way {
        Way::Digit => "web-keys-digit",
        Way::Cell => "web-keys-cell",
        Way::Edge => "web-keys-edge",
        Way::Word => "web-keys-word",
    }
}

/// The buttons at the end of the page's header: the zoom and the timer.
pub fn clock(site: &Site<'_>) -> Markup {
    html! {
        button #zoom aria-pressed="false" aria-label=(site.word("web-zoom")) hidden { (icon(LENS)) }
        button #pause { span.unseen { (site.word("web-pause")) " " } span #time { "0:00" } (icon(PAUSE)) }
    }
}

/// The panel beside or under the grid, and the row of tools. `next` leads on from a finished puzzle.
pub fn side(site: &Site<'_>, setup: &Setup, listing: Option<&Listing>, has_key: bool, next: Markup) -> Markup {
    let tool = |id, strokes, key| html! { button id=(id) { (icon(strokes)) span { (site.word(key)) } } };
    html! {
        #panel {
            p #status role="status" {}
            #pad {
                @if let Some(Listing { heading, items }) = listing {
                    @if !heading.is_empty() { h2 dir="auto" { (heading) } }
                    ul #list tabindex="0" { @for item in items { li dir="auto" { (item) } } }
                } @else if setup.way != Way::Digit || setup.symbols.len() == 2 {
                    p.tip { (site.word(how_to_tap(setup))) }
                }
                @if setup.way == Way::Digit { (keypad(site, &setup.symbols)) }
            }
            #lesson hidden {
                #teaching tabindex="0" aria-live="polite" { p #count {} p #sentence {} p #aside {} }
                .choices {
                    button #dismiss { (site.word("web-close")) }
                    button #back { (site.word("web-back")) }
                    button.chief #onward {}
                }
            }
            .onward #finish hidden { p #verdict {} (next) }
        }
        #tools {
            (tool("undo", UNDO, "web-undo"))
            (tool("redo", REDO, "web-redo"))
            @match setup.way {
                Way::Digit => (tool("pencil", PENCIL, "web-pencil")),
                Way::Cell | Way::Edge => (tool("pencil", CROSS, "web-cross")),
                Way::Word => {}
            }
            @if has_key { (tool("hint", BULB, "hint")) (tool("check", TICK, "web-check")) }
            (tool("more", LINES, "web-more"))
        }
    }
}

fn keypad(site: &Site<'_>, symbols: &[String]) -> Markup {
    // The keypad has one more key than there are symbols, to erase with.
    let columns = if symbols.len() < 7 { symbols.len() + 1 } else { (symbols.len() + 1).div_ceil(2).min(6) };
    html! {
        #keypad style={ "--columns:" (columns) } {
            @for (at, symbol) in symbols.iter().enumerate() {
                button value=(at) aria-label=(symbol) {
                    svg viewBox="-.5 -.5 1 1" aria-hidden="true" { use href={ "#symbol-" (at) } {} }
                }
            }
            button value="-1" aria-label=(site.word("web-erase")) { (icon(ERASE)) }
        }
    }
}

pub fn menu(site: &Site<'_>, has_key: bool) -> Markup {
    let choice = |value, key| html! { button value=(value) { (site.word(key)) } };
    html! {
        dialog #menu aria-label=(site.word("web-more")) {
            (choice("rules", "how-to-play"))
            @if has_key { (choice("reveal-one", "web-reveal-one")) (choice("reveal-all", "web-reveal-all")) }
            (choice("restart", "web-restart"))
            (choice("print", "web-print"))
            label { input #timed type="checkbox" checked; (site.word("web-show-timer")) }
            button.chief value="close" { (site.word("web-close")) }
        }
    }
}
