//! The table of contents.

use super::buttons::{self, GAP, SIDE};
use super::deferred::{Deferred, Folios, Leader};
use super::prose::Phrase;
use super::setter::Setter;
use super::strip::{self, Art, Strip};
use crate::print::design::Design;
use crate::print::document::{Block, Document, Level, Reference, Signpost, Target};
use crate::print::frame::{Frame, Pen, Rect};

/// The list may be squeezed to this share of its height, if that keeps it to one page.
const CLOSEST: f32 = 0.84;

pub fn strips(setter: &Setter<'_>, document: &Document) -> Vec<Strip> {
    let is_itself = |signpost: &Signpost| match signpost.target {
        Target::Part(part) => document.parts[part].has_contents(),
        _ => false,
    };
    let has_buttons = setter.design.has_buttons();
    let listed = document.outline.iter().enumerate().filter(|(_, signpost)| !is_itself(signpost));
    let entries = listed.flat_map(|(at, signpost)| {
        let mut lines = entry(setter, signpost, at, has_buttons);
        let heads_others = !signpost.is_minor && document.outline.get(at + 1).is_some_and(|next| next.is_minor);
        lines.iter_mut().for_each(|line| line.keep |= heads_others);
        lines
    });
    let mut strips: Vec<Strip> = entries.collect();
    strip::set_lead(&mut strips, 0.0);
    if has_buttons {
        strips.extend(index(setter, &document.index));
        return strips;
    }
    let share = 0.999 * setter.height / strip::height(&strips);
    if (CLOSEST..1.0).contains(&share) {
        for strip in &mut strips {
            (strip.lead, strip.height) = (share * strip.lead, share * strip.height);
        }
    }
    strips
}

/// A button for each puzzle, under its section's title. All the rows have the same columns.
fn index(setter: &Setter<'_>, sections: &[(String, Vec<Reference>)]) -> Vec<Strip> {
    let numbers = sections.iter().flat_map(|(_, puzzles)| puzzles).map(|puzzle| puzzle.number.as_str());
    let widest = buttons::width(setter.design, numbers.max_by_key(|number| number.len()).unwrap_or(""));
    let columns = (((setter.width + GAP) / (widest + GAP)) as usize).max(1);
    let pitch = (setter.width + GAP) / columns as f32;
    let row = |row: &[Reference]| Strip { lead: GAP, ..Strip::deferred(Deferred::Buttons(row.to_vec(), pitch), SIDE) };
    let section = |(title, puzzles): &(String, Vec<Reference>)| {
        [setter.strips(&Block::heading(Level::Minor, title)), puzzles.chunks(columns).map(row).collect()].concat()
    };
    sections.iter().flat_map(section).collect()
}

pub fn index_row(design: &Design, row: &[Reference], pitch: f32, folios: &[Folios]) -> Frame {
    let mut frame = Frame::default();
    for (at, Reference { index, number }) in row.iter().enumerate() {
        frame.place(buttons::draw(design, number, pitch - GAP, folios[*index].page), at as f32 * pitch, 0.0);
    }
    frame
}

/// A page's button says "p. 12", so that it is not taken for that of puzzle 12.
fn folio_label(design: &Design, folio: usize) -> String {
    design.words.fill("short-page", &[("page", &folio)])
}

/// What a page's button takes of a line of the contents.
fn folio_width(design: &Design) -> f32 {
    buttons::width(design, &folio_label(design, 9999))
}

/// A title, its note beside or under it, and a line that leads to its page number.
fn entry(setter: &Setter<'_>, signpost: &Signpost, at: usize, has_button: bool) -> Vec<Strip> {
    let Signpost { title, note, is_minor, .. } = signpost;
    let (design, em) = (setter.design, setter.em());
    let (style, indent, lead) =
        if *is_minor { (design.body(), 1.2 * em, 0.0) } else { (design.strong(), 0.0, 0.5 * em) };
    let (lead, folio) = if has_button { (0.0, folio_width(design) + em) } else { (lead, 3.5 * em) };
    let (quiet, right) = (design.quiet().sized((em + design.small().size) / 2.0), setter.width - indent - folio);
    let mut lines = strip::paragraph(design, title, style, right, lead);
    let mut below = strip::paragraph(design, note, quiet, right, 0.0);
    // A title that reads leftwards starts at the left like the others, since the page numbers are on the right.
    lines.iter_mut().chain(&mut below).for_each(|line| line.indent = 0.0);
    if let Some(last) = lines.last_mut() {
        let mut from = last.phrases.last().map_or(0.0, |phrase| phrase.end(design)) + 0.7 * em;
        let beside = Phrase::new(note, quiet, from);
        if !below.is_empty() && beside.end(design) <= right {
            from = beside.end(design) + 0.7 * em;
            last.phrases.push(beside);
            below.clear();
        }
        last.art.push(Art::Deferred(Deferred::Leader(Leader { from, signpost: at, style, has_button })));
    }
    // A button reaches above and below its line.
    let padding = lines.last().map_or(0.0, |last| (SIDE + GAP - last.height).max(0.0) / 2.0);
    let padding = Vec::from_iter(has_button.then(|| Strip { height: padding, ..Strip::default() }));
    strip::indented(strip::together([padding.clone(), lines, below, padding].concat()), indent)
}

/// The dots and the page number. The whole line is a link.
pub fn leader(design: &Design, &Leader { from, style, has_button, .. }: &Leader, folio: usize, area: Rect) -> Frame {
    let (em, pen, mut frame) = (style.size, design.hairline(), Frame::new(area.width(), area.height()));
    let dots = Pen { dash: Some([pen.width.max(0.08 * em), 0.3 * em]), ..pen };
    if has_button {
        let (width, top) = (folio_width(design), (area.height() - SIDE) / 2.0);
        let left = area.width() - width;
        if from < left - 0.5 * em {
            frame.rule(left - 0.5 * em, from, em - pen.width, dots);
        }
        frame.place(buttons::draw(design, &folio_label(design, folio), width, folio), left, top);
        frame.links = vec![(Rect::new(0.0, top, area.width(), SIDE), folio)];
        return frame;
    }
    let number = design.fonts.set(&folio.to_string(), style);
    // The dots are drawn from the right, so that they stand in columns.
    let stop = area.width() - (number.width() + 0.5 * em).max(2.2 * em);
    if from < stop {
        frame.rule(stop, from, em - pen.width, dots);
    }
    frame.write(number.ending(area.width(), em));
    frame.links.push((frame.area(), folio));
    frame
}
