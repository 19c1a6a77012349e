//! A section's own text as HTML. Pictures, horizontal rules and page breaks are left out.

use maud::{Markup, html};

use crate::print::document::{Block, Marker, Span};
use crate::print::frame::Rise;

pub fn blocks(all: &[Block]) -> Markup {
    html! { @for one in all { (block(one)) } }
}

fn block(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Heading(_, all, _) => h2 dir="auto" { (spans(all)) },
            Block::Paragraph(all, ..) => p dir="auto" { (spans(all)) },
            Block::List(items) => @for item in items {
                .item {
                    span { @match &item.marker { Marker::Text(marker) => (marker.text), Marker::Bullet => "•" } }
                    div { (blocks(&item.blocks)) }
                }
            },
            Block::Quote(all) => blockquote { (blocks(all)) },
            Block::Table(rows) => table { @for row in rows { tr { @for cell in row { td { (blocks(cell)) } } } } },
            Block::Together(all) | Block::Beside(_, all) => (blocks(all)),
            _ => {}
        }
    }
}

fn spans(all: &[Span]) -> Markup {
    // Any other scheme could run a script.
    let is_safe = |link: &&str| ["https://", "http://", "mailto:"].iter().any(|scheme| link.starts_with(scheme));
    let flags = |span: &Span| {
        let all = [(span.is_bold, "bold"), (span.is_italic, "italic"), (span.finish.is_struck, "struck")];
        Vec::from_iter(all.into_iter().filter_map(|(is_set, name)| is_set.then_some(name))).join(" ")
    };
    html! {
        @for span in all {
            @match span.link.as_deref().filter(is_safe) {
                Some(link) => a href=(link) class=(flags(span)) target="_top" { (decorated(span)) },
                None => span class=(flags(span)) { (decorated(span)) },
            }
        }
    }
}

/// A span's text with the decorations that HTML has elements for. Without them, 10² would read as 102.
fn decorated(Span { text, finish, .. }: &Span) -> Markup {
    let mut markup = match finish.rise {
        Rise::Level => html! { (text) },
        Rise::Raised => html! { sup { (text) } },
        Rise::Lowered => html! { sub { (text) } },
    };
    if finish.is_underlined {
        markup = html! { u { (markup) } };
    }
    if finish.is_highlighted {
        markup = html! { mark { (markup) } };
    }
    markup
}
