//! The order of a book's pages, and what is on each.

use std::ops::Range;

use super::answers::{AnswerRow, Shelves};
use super::draw::Footprint;
use super::flow::{self, Span, Strip};
use super::puzzles::{Field, PuzzlePage};
use super::styles::Zones;
use super::{front, hints, prose, rules};
use crate::batch::{Book, Entry};
use crate::compose::{Guide, labels};
use crate::design::Design;
use crate::frame::{Frame, Pen};

#[derive(Debug, Clone)]
pub enum PageContent {
    Blank,
    Title,
    Imprint(Vec<Strip>),
    /// The columns that have text, and how many the page has.
    Columns(Vec<Vec<Strip>>, usize),
    Opener(Range<usize>),
    Puzzles(PuzzlePage),
    Answers(Vec<AnswerRow>),
    Notes,
}

/// A run of pages under one title.
#[derive(Debug, Clone, Default)]
pub struct BookPart {
    /// Empty for the pages before the contents.
    pub title: String,
    /// What the contents say after the title.
    note: String,
    listed: bool,
    /// Whether it starts on a right-hand page.
    recto: bool,
    pub pages: Vec<PageContent>,
    /// The number of its first page.
    pub folio: usize,
}

/// All that stays the same, whatever the margins turn out to be.
pub struct Planner<'a> {
    pub design: &'a Design,
    pub book: &'a Book,
    pub guide: &'a Guide,
    pub footprints: &'a [Footprint],
}

impl Planner<'_> {
    /// The book's parts in order, with blank pages as parts of their own.
    pub fn parts(&self, zones: &Zones) -> Vec<BookPart> {
        let (design, layout) = (self.design, &self.design.template.layout);
        let (width, height) = zones.room();
        let untitled = |pages| BookPart { pages, ..BookPart::default() };
        let titled = |key, pages| BookPart {
            title: design.words.get(key).to_owned(),
            listed: true,
            pages,
            ..BookPart::default()
        };
        let pour = |strips: &[Strip], count: usize| -> Vec<PageContent> {
            flow::pour(strips, height)
                .chunks(count)
                .map(|columns| PageContent::Columns(columns.to_vec(), count))
                .collect()
        };

        let mut front = Vec::new();
        if layout.title_page.0 {
            front.push(untitled(vec![PageContent::Title]));
        }
        if (layout.title_page.0 && layout.openers.0) || !design.copyright.is_empty() || !design.isbn.is_empty() {
            front.push(untitled(
                flow::pour(&front::imprint(design, width), height).into_iter().map(PageContent::Imprint).collect(),
            ));
        }

        let body = design.body();
        let paragraphs = prose::paragraphs(&design.introduction);
        let measure = (0.0, width.min(40.0 * body.size));
        let mut introduction: Vec<Strip> =
            paragraphs.iter().flat_map(|text| flow::paragraph(design, text, body, measure, 0.6 * body.size)).collect();
        // A booklet does not spend a page each on a few lines of introduction and a short list.
        let shares_page = layout.contents.0 && !layout.openers.0 && !introduction.is_empty();
        let mut main = Vec::new();
        if !shares_page {
            main.push(titled("introduction", pour(&std::mem::take(&mut introduction), 1)));
        }
        let lessons = &self.guide.lessons;
        let rules: Vec<Strip> =
            lessons.iter().flat_map(|lesson| rules::strips(design, lesson, zones.room(), lessons.len() == 1)).collect();
        main.push(titled("how-to-play", pour(&rules, 1)));
        main.extend(self.sections(zones));
        let apart = layout.separate_key.0;
        if let Some(texts) = &self.guide.hints {
            let count = hints::columns(design, width);
            let strips = hints::strips(design, self.book, texts, column_width(design, width, count));
            main.push(BookPart { recto: apart, ..titled("hints", pour(&strips, count)) });
        }
        let key = Shelves::new(design, zones).paginate(self.footprints).into_iter().map(PageContent::Answers);
        main.push(BookPart { recto: apart, ..titled("solutions", key.collect()) });
        main.retain(|part| !part.pages.is_empty());

        if shares_page {
            let mut heading = flow::paragraph(
                design,
                design.words.get("contents"),
                design.subheading(),
                (0.0, width),
                2.0 * body.size,
            );
            heading.iter_mut().for_each(|line| line.keep = true);
            introduction.extend(heading);
        }
        let contents = |parts: &[BookPart]| {
            let lines = parts.iter().filter(|part| part.listed).flat_map(|part| contents_entry(design, part, width));
            pour(&introduction.iter().cloned().chain(lines).collect::<Vec<_>>(), 1)
        };
        let at = front.len();
        if layout.contents.0 {
            front.push(BookPart {
                listed: false,
                ..titled(if shares_page { "introduction" } else { "contents" }, contents(&main))
            });
        }
        let mut parts = number_pages(front.into_iter().chain(main));
        // The list's length does not depend on the numbers in it, which are only now known.
        if layout.contents.0 {
            parts[at].pages = contents(&parts);
        }
        let next = page_count(&parts) + 1;
        if design.template.printer.even_pages.0 && next.is_multiple_of(2) {
            parts.push(BookPart { listed: false, folio: next, ..titled("notes", vec![PageContent::Notes]) });
        }
        parts
    }

    /// A part for each section, or for each day where a calendar has several sections.
    fn sections(&self, zones: &Zones) -> Vec<BookPart> {
        let (design, book) = (self.design, self.book);
        let daily = |entry: &Entry| entry.date.filter(|_| book.chapters.len() > 1);

        let mut start = 0;
        let runs = book.entries.chunk_by(|a, b| daily(a) == daily(b) && (daily(a).is_some() || a.chapter == b.chapter));
        let parts = runs.map(|entries| {
            let range = start..start + entries.len();
            start = range.end;
            let asked = entries.iter().filter_map(|entry| book.chapters[entry.chapter].per_page).min();
            let puzzles = Field::new(design, zones, asked).paginate(&book.entries, self.footprints, range.clone());
            let opens = design.template.layout.openers.0 && entries[0].date.is_none();
            BookPart {
                title: match daily(&entries[0]) {
                    Some(date) => design.words.date("date", date),
                    None => labels::section_title(design, book, entries.iter()),
                },
                note: front::summary(design, entries),
                listed: true,
                recto: opens,
                pages: opens
                    .then_some(PageContent::Opener(range))
                    .into_iter()
                    .chain(puzzles.into_iter().map(PageContent::Puzzles))
                    .collect(),
                folio: 0,
            }
        });
        parts.collect()
    }
}

pub fn page_count(parts: &[BookPart]) -> usize {
    parts.last().map_or(0, |part| part.folio + part.pages.len() - 1)
}

pub fn column_width(design: &Design, width: f32, count: usize) -> f32 {
    (width - 2.0 * design.body().size * (count - 1) as f32) / count as f32
}

fn number_pages(unnumbered: impl Iterator<Item = BookPart>) -> Vec<BookPart> {
    let mut parts = Vec::new();
    for part in unnumbered {
        let next = page_count(&parts) + 1;
        if part.recto && next.is_multiple_of(2) {
            parts.push(BookPart { pages: vec![PageContent::Blank], folio: next, ..BookPart::default() });
        }
        parts.push(BookPart { folio: page_count(&parts) + 1, ..part });
    }
    parts
}

/// A title, its note beside or under it, and a line that leads to its page number.
fn contents_entry(design: &Design, part: &BookPart, width: f32) -> Vec<Strip> {
    let (style, em) = (design.strong(), design.body().size);
    let quiet = design.quiet().sized((em + design.small().size) / 2.0);
    let right = width - 3.5 * em;
    let mut lines = flow::paragraph(design, &part.title, style, (0.0, right), em);
    let mut note = flow::paragraph(design, &part.note, quiet, (0.0, right), 0.0);
    if let Some(last) = lines.last_mut() {
        let mut end = design.fonts.set(&last.spans[0].text, style).width() + 0.7 * em;
        let wide = design.fonts.set(&part.note, quiet).width();
        if !note.is_empty() && end + wide <= right {
            last.spans.push(Span { text: part.note.clone(), style: quiet, x: end, align: 0.0 });
            end += wide + 0.7 * em;
            note.clear();
        }
        let number = part.folio.to_string();
        let stop = width - design.fonts.set(&number, style).width() - 0.7 * em;
        let (pen, mut leader) = (design.hairline(), Frame::default());
        if end < stop {
            leader.rule(stop, end, em - pen.width, Pen { dash: Some([pen.width.max(0.08 * em), 0.3 * em]), ..pen });
        }
        last.art = Some(leader);
        last.spans.push(Span { text: number, style, x: width, align: 1.0 });
    }
    lines.append(&mut note);
    lines.iter_mut().for_each(|line| line.link = Some(part.folio));
    flow::keep_together(&mut lines);
    lines
}
