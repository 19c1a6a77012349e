//! The proof sheet's puzzles: a card for each, and with a calendar each day's panel.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use base64::Engine;
use rayon::prelude::*;

use super::prefix;
use crate::common::diagnostic::from_to;
use crate::desk::batch::{Book, BookDay, Entry};
use crate::desk::compose::labels;
use crate::print::design::Design;
use crate::print::export::deflate;
use crate::print::export::svg::{self, Escaped, Glyphs, Number};
use crate::print::frame::Frame;
use crate::print::typeset::Folios;
use crate::puzzles::digits::generator::Proved;

/// Cards come in groups of this many, or as many more as end a day. Larger groups compress better and open slower.
const GROUP: usize = 100;
/// Groups after these are stored compressed and unpacked when they are opened, so that a huge book loads at once.
const OPEN_GROUPS: usize = 10;

/// What the cards show. Frames and paths are asked for one at a time, so that few are in memory at once.
pub struct Cards<'a> {
    pub design: &'a Design,
    pub book: &'a Book,
    pub folios: &'a [Folios],
    /// An entry's puzzle, and the digits to lay over it.
    pub grids: &'a (dyn Fn(&Entry) -> [Frame; 2] + Sync),
    /// A day's panel.
    pub panel: &'a (dyn Fn(&BookDay) -> Frame + Sync),
    /// An entry's solving path, in paragraphs.
    pub path: &'a (dyn Fn(&Entry) -> Vec<String> + Sync),
}

impl Cards<'_> {
    /// Every group, and the glyphs that their panels refer to.
    pub(super) fn groups(&self) -> (Vec<String>, Glyphs) {
        let (entries, mut ranges, mut start) = (&self.book.entries, Vec::new(), 0);
        for end in 1..=entries.len() {
            let ends_day = |next: &Entry| next.date.is_none() || next.date != entries[end - 1].date;
            if entries.get(end).is_none_or(|next| end - start >= GROUP && ends_day(next)) {
                ranges.push(std::mem::replace(&mut start, end)..end);
            }
        }
        let (groups, glyphs): (Vec<_>, Vec<_>) =
            ranges.into_par_iter().enumerate().map(|(at, range)| self.group(range, at < OPEN_GROUPS)).unzip();
        (groups, glyphs.into_iter().flatten().collect())
    }

    fn group(&self, range: Range<usize>, is_open: bool) -> (String, Glyphs) {
        let (entries, last) = (&self.book.entries[range.clone()], range.end);
        let cards = Vec::from_par_iter(range.clone().into_par_iter().map(|index| self.card(index).to_string()));
        let (mut cards, mut body, mut glyphs) = (cards.into_iter(), String::new(), Glyphs::new());
        for day in entries.chunk_by(|a, b| a.date == b.date) {
            let cards = format!("<div class=\"cards\">\n{}</div>", cards.by_ref().take(day.len()).collect::<String>());
            body += &match day[0].date.and_then(|date| self.book.day(date)) {
                Some(day @ &BookDay { date, .. }) => format!(
                    r#"<div class="day" id="d{date}"><h2>{} <small>{date}</small></h2><div class="spread">{}{cards}</div></div>"#,
                    date.strftime("%A, %B %-d, %Y"),
                    self.figure(day, &mut glyphs),
                ),
                None => cards,
            };
        }
        let summary = match entries[0].date.zip(entries[entries.len() - 1].date) {
            Some((first, last)) => from_to(first, last),
            None => format!("{} in book order", from_to(range.start + 1, last)),
        };
        let state = match is_open {
            true => "open".to_owned(),
            false => {
                let packed = deflate(std::mem::take(&mut body).as_bytes());
                format!(r#"data-cards="{}""#, base64::prelude::BASE64_STANDARD.encode(packed))
            }
        };
        let group = format!(
            r#"<details class="group" data-last="{last}" {state}><summary>{summary}</summary><div>{body}</div></details>"#
        );
        (group + "\n", glyphs)
    }

    /// The frame of the day's PDF, in outlines, so that no font of the reader's can change it.
    fn figure(&self, day: &BookDay, glyphs: &mut Glyphs) -> String {
        let (design, book) = (self.design, self.book);
        let frame = (self.panel)(day);
        glyphs.extend(svg::glyphs(&frame));
        let mut caption = String::new();
        for chapter in book.listed_chapters() {
            let puzzle = book.puzzles_of(day).iter().find(|entry| entry.chapter == chapter);
            let solved = book.solved_on(day).filter(|entry| entry.chapter == chapter);
            let Some(first) = puzzle.or(solved.clone().next()) else { continue };
            let number = puzzle.map(|entry| format!(" {}", entry.number)).unwrap_or_default();
            let solved = String::from_iter(solved.map(|it| format!(" · {}", labels::solution_to(design, it.number))));
            let _ =
                write!(caption, "{}<br>", Escaped(&format!("{}{number}{solved}", labels::name(design, book, first))));
        }
        let (width, height, drawing) = (Number(frame.width), Number(frame.height), svg::outlined(&frame));
        format!(
            r#"<figure class="panel"><svg width="{width}pt" viewBox="0 0 {width} {height}" role="img" aria-label="The panel as it will print">{drawing}</svg><figcaption>{caption}</figcaption></figure>"#
        )
    }

    fn card(&self, index: usize) -> impl Display {
        let (design, entry, folios) = (self.design, &self.book.entries[index], self.folios[index]);
        let Proved { puzzle, rating, fingerprint, .. } = &entry.proved;
        let [grid, digits] = (self.grids)(entry);
        fmt::from_fn(move |f| {
            let (name, size) = (Escaped(labels::name(design, self.book, entry)), labels::size(design, puzzle));
            let class = if puzzle.cols() > 16 { r#" class="wide""# } else { "" };
            let date = entry.date.map(|date| date.strftime("<br>%a %F").to_string()).unwrap_or_default();
            let copy = entry.copy.map(|copy| format!("<br>Copy {copy}")).unwrap_or_default();
            write!(f, r#"<article id="p{}"{class} tabindex="-1"><div class="face">"#, index + 1)?;
            write!(f, "<h3>{} <small>{name} · {}{date}{copy}</small>", entry.number, Escaped(&size))?;
            write!(f, r#"<b class="{band}">{band}</b></h3>"#, band = rating.band)?;
            write!(f, r#"<svg viewBox="0 0 {} {}" role="img">"#, Number(grid.width), Number(grid.height))?;
            write!(f, r#"{}<g class="solution">{}</g></svg>"#, svg::inline(&grid), svg::inline(&digits))?;
            let hardest = rating.needed().map(|hardest| format!(" · {hardest}")).unwrap_or_default();
            write!(f, "<p>Score {}{hardest}<br>", rating.score)?;
            write!(f, "Page {}, solution on {}</p>", folios.page, folios.answer_page)?;
            // Left to itself, a browser would put old ticks back by position, on whatever puzzle stands there now.
            let tick = r#"<label><input type="checkbox" autocomplete="off""#;
            write!(f, r#"<p>{tick} class="show"> Solution</label> "#)?;
            write!(f, r#"{tick} class="reject" value="{}"> Reject</label></p>"#, prefix(*fingerprint))?;
            write!(f, "<code>{fingerprint}</code></div><details><summary>Solving path</summary><pre>")?;
            for paragraph in (self.path)(entry) {
                write!(f, "{}\n\n", Escaped(&paragraph))?;
            }
            f.write_str("</pre></details></article>\n")
        })
    }
}
