//! The parts that hold puzzles: one for each section, day or band, with what opens it.

use std::collections::HashMap;
use std::sync::Arc;

use super::composer::Composer;
use super::{labels, own, rules};
use crate::common::distinct;
use crate::desk::batch::{Book, Entry};
use crate::desk::recipe::{Arrangement, Plan, RecipePart};
use crate::print::document::{Backing, Block, Figure, Level, Part, Prominence, Start, Target};

/// The most characters of a text that is centred under an opening page's title. A longer one would be hard to read so.
const LONGEST_CENTERED: usize = 700;

/// For each copy, the entries of each item of the running order that has puzzles.
pub fn by_copy_and_part(plan: &Plan, book: &Book) -> Vec<HashMap<usize, Vec<usize>>> {
    let last = plan.parts.iter().rposition(|part| matches!(part, RecipePart::Puzzles(_))).unwrap_or(0);
    // A section that the recipe has dropped goes with the last puzzles.
    let mut parts = vec![last; book.chapters.len()];
    for (at, part) in plan.parts.iter().enumerate() {
        if let RecipePart::Puzzles(chapters) = part {
            chapters.iter().for_each(|&chapter| parts[chapter] = at);
        }
    }
    let mut copies = vec![HashMap::<_, Vec<_>>::new(); plan.copies.unwrap_or(1) as usize];
    for (index, entry) in book.entries.iter().enumerate() {
        copies[entry.copy.map_or(0, |copy| copy as usize - 1)].entry(parts[entry.chapter]).or_default().push(index);
    }
    copies
}

/// What the puzzles of one part have in common.
#[derive(Clone, Copy, PartialEq)]
enum Bond {
    Section,
    Day,
    Band,
    None,
}

impl Composer<'_> {
    /// `entries` are those of `chapters` in one copy. A lesson before them takes the place of an opening page.
    pub(super) fn puzzles(&mut self, chapters: &[usize], entries: &[usize], follows_lesson: bool) {
        let (book, layout) = (self.book, &self.design.template.layout);
        let active = chapters.iter().copied().filter(|chapter| book.active_chapters.contains(chapter));
        let chapters = distinct(active.chain(entries.iter().map(|&index| book.entries[index].chapter)));
        let has_openers = layout.openers && !book.has_calendar() && self.plan.copies.is_none();
        let bond = match self.plan.arrangement {
            _ if chapters.len() == 1 => Bond::Section,
            _ if book.has_calendar() => Bond::Day,
            Arrangement::Sections => Bond::Section,
            Arrangement::Rising if has_openers && layout.levels => Bond::Band,
            Arrangement::Rising => Bond::None,
        };
        let is_joined = |a: &Entry, b: &Entry| match bond {
            Bond::Section => a.chapter == b.chapter,
            Bond::Day => a.date == b.date,
            Bond::Band => a.proved.rating.band == b.proved.rating.band,
            Bond::None => true,
        };
        let (mut unopened, backing) = (chapters, Some(Backing::Puzzles));
        for (number, indexes) in entries.chunk_by(|&a, &b| is_joined(&book.entries[a], &book.entries[b])).enumerate() {
            let own = Vec::from_iter(indexes.iter().map(|&index| &book.entries[index]));
            let opening = unopened.extract_if(.., |chapter| own.iter().any(|entry| entry.chapter == *chapter));
            let text =
                Vec::from_iter(opening.flat_map(|chapter| self.section_text(chapter, &own, bond != Bond::Section)));
            let exhibits = indexes.iter().map(|&index| Arc::new(self.captions.exhibit(index, bond != Bond::Section)));
            let (title, puzzles) = (self.title(&own, bond), Block::Puzzles(exhibits.collect()));
            self.signpost_puzzles(&title, indexes, &own);
            if has_openers && indexes.len() < book.entries.len() && !(follows_lesson && number == 0) {
                let opener = self.opener(&title, &own, text);
                self.document.parts.extend([opener, Part { title, backing, blocks: vec![puzzles], ..Part::default() }]);
            } else {
                let part = Part::titled(&title, Start::Page, text.into_iter().chain([puzzles]));
                self.document.parts.push(Part { backing, ..part });
            }
        }
    }

    fn title(&self, entries: &[&Entry], bond: Bond) -> String {
        let (design, first) = (self.design, entries[0]);
        let title = match (bond, first.date) {
            (Bond::Day, Some(date)) => design.words.date("date", date),
            (Bond::Band, _) => labels::bands(design, self.book, entries.iter().copied()),
            (Bond::None, _) => design.words.get("puzzles").to_owned(),
            _ => labels::section_title(design, self.book, entries.iter().copied()),
        };
        design.words.joined(&[&title, &labels::copy(design, first)])
    }

    /// Among other sections' puzzles, a text needs its section's title.
    fn section_text(&self, chapter: usize, entries: &[&Entry], is_titled: bool) -> Vec<Block> {
        let text = &self.book.chapters[chapter].text;
        let below_title = |block: &Block| match block {
            Block::Heading(Level::Part, spans, align) => Block::Heading(Level::Major, spans.clone(), *align),
            block => block.clone(),
        };
        let heading = (is_titled && !text.is_empty()).then(|| {
            let own = entries.iter().copied().filter(|entry| entry.chapter == chapter);
            Block::heading(Level::Major, &labels::section_title(self.design, self.book, own))
        });
        heading.into_iter().chain(text.iter().map(below_title)).collect()
    }

    /// Lists the part that comes next, and where each band starts in it. A copy is listed once.
    fn signpost_puzzles(&mut self, title: &str, indexes: &[usize], entries: &[&Entry]) {
        let (design, layout, first) = (self.design, &self.design.template.layout, entries[0]);
        let target = Target::Part(self.document.parts.len());
        if first.copy.is_some() {
            if first.number == 1 {
                self.signpost(&labels::owner(design, self.book, first), String::new(), false, target);
            }
            return;
        }
        let bands = Vec::from_iter(entries.chunk_by(|a, b| a.proved.rating.band == b.proved.rating.band));
        let has_bands =
            layout.levels && first.date.is_none() && bands.len() > 1 && indexes.len() > layout.puzzles_per_page.0;
        let levels = Some(labels::bands(design, self.book, entries.iter().copied()))
            .filter(|levels| !has_bands && levels != title);
        self.signpost(
            title,
            design.words.joined(&[&labels::count(design, entries), &levels.unwrap_or_default()]),
            false,
            target,
        );
        let mut start = 0;
        for band in bands.into_iter().filter(|_| has_bands) {
            let name = labels::bands(design, self.book, band.iter().copied());
            self.signpost(&name, labels::numbers(design, band), true, Target::Puzzle(indexes[start]));
            start += band.len();
        }
    }

    /// The page before a part's puzzles. Without a text of its own, it reminds the reader of the rules.
    fn opener(&mut self, title: &str, entries: &[&Entry], text: Vec<Block>) -> Part {
        let (design, ornament) = (self.design, self.ornament(entries));
        let has_levels =
            design.template.layout.levels && labels::bands(design, self.book, entries.iter().copied()) != title;
        let bands = entries.chunk_by(|a, b| a.proved.rating.band == b.proved.rating.band).filter(|_| has_levels);
        let grade = |band: &[&Entry]| labels::grades(design, self.book, band.iter().copied()).pop();
        let levels = bands.filter_map(|band| Some((grade(band)?, labels::count(design, band))));
        let reminder = match &distinct(entries.iter().map(|entry| rules::brief(design, &entry.proved.puzzle).0))[..] {
            [rules] => rules.clone(),
            _ => design.words.joined(&labels::kinds(design, entries.iter().copied())),
        };
        let head = [
            Block::Fill(1.0),
            Block::Display(title.to_owned(), Prominence::Opener),
            Block::Display(labels::numbers(design, entries), Prominence::Subtitle),
            Block::Space(1.0),
            ornament.unwrap_or(Block::Space(0.0)),
            Block::Space(1.0),
            Block::Figure(Figure::Levels(levels.collect())),
            Block::Space(1.6),
        ];
        let text = if text.is_empty() {
            vec![Block::Display(reminder, Prominence::Detail)]
        } else {
            own::centered(&text, LONGEST_CENTERED).unwrap_or(text)
        };
        let part = Part::bare(head.into_iter().chain(text).chain([Block::Fill(1.7)]).collect());
        Part { start: Start::RightHandPage, backing: Some(Backing::Opener), ..part }
    }
}
