//! The grids of one page, drawn as print draws them, and their inks on a dark screen.

use std::collections::BTreeSet;

use maud::{Markup, PreEscaped, html};

use super::shell::{Page, Site, picture_file};
use crate::print::export::svg::{self, Definitions, Number, hex};
use crate::print::frame::{Frame, FrameItem, Ink};

/// What white and black become. They are the style sheet's `--paper` and `--ink`.
const NIGHT: [Ink; 2] = [Ink::Rgb([0x1c, 0x20, 0x26]), Ink::Rgb([0xe4, 0xe7, 0xec])];

#[derive(Default)]
pub struct Grids {
    definitions: Definitions,
    inks: BTreeSet<[u8; 3]>,
}

impl Grids {
    pub fn draw(&mut self, frame: &Frame) -> Markup {
        self.definitions.add(frame);
        self.inks.extend(frame.items.iter().filter_map(FrameItem::ink).map(Ink::rgb));
        PreEscaped(svg::outlined(frame).to_string())
    }

    /// A grid that is only looked at. Without a label, it is an ornament.
    pub fn still(&mut self, frame: &Frame, label: Option<&str>) -> Markup {
        html! {
            svg.grid viewBox={ "0 0 " (Number(frame.width)) " " (Number(frame.height)) }
                role=[label.map(|_| "img")] aria-label=[label] aria-hidden=[label.is_none().then_some("true")]
            { g.printed { (self.draw(frame)) } }
        }
    }

    /// The page that has these grids in its body.
    pub fn page(self, site: &Site<'_>, title: &str, class: &str, body: Markup) -> Page {
        let pictures = Vec::from_iter(self.definitions.pictures().cloned());
        let rules = self.inks.iter().map(|&rgb| {
            let (ink, darkness) = (hex(Ink::Rgb(rgb)), 1.0 - f32::from(Ink::Rgb(rgb).lightness()) / 255.0);
            let night = hex(NIGHT[0].towards(NIGHT[1], darkness));
            format!(r#".printed [fill="{ink}"]{{fill:{night}}}.printed [stroke="{ink}"]{{stroke:{night}}}"#)
        });
        // Pictures are drawn for white paper, so their grids stay light.
        let (class, style) = match pictures.is_empty() {
            true => {
                (class.into(), format!("@media screen and (prefers-color-scheme:dark){{{}}}", String::from_iter(rules)))
            }
            false => (format!("{class} pictured"), String::new()),
        };
        let definitions = PreEscaped(self.definitions.linked(site.design, picture_file).to_string());
        let body = html! { svg.unseen aria-hidden="true" { (definitions) } (body) };
        Page { html: site.html(title, &class, &style, body), pictures }
    }
}
