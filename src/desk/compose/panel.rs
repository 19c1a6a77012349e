//! A newspaper's panel: a day's puzzles with their rules, then the solutions, the date and the credit.

use std::sync::Arc;

use jiff::civil::Date;

use super::rows::Row;
use super::{codes, labels, rules};
use crate::desk::batch::{Book, BookDay, Entry};
use crate::desk::recipe::Chapter;
use crate::print::design::Design;
use crate::print::document::{
    Align, Block, Caption, Code, CodeSize, Feature, Figure, Item, Key, Pane, Panel, Seat, Span, Tone,
};
use crate::puzzles::{Band, Grid, Puzzle};

/// From this width, in ems of small type, a column has room for its rules at the side of a solution.
const WIDE_COLUMN: f32 = 21.0;

/// What one panel holds.
pub struct DayPanel {
    puzzles: Vec<DayPuzzle>,
    rows: Vec<Row>,
    /// The solutions that have no place under a puzzle of their section.
    loose: Vec<Solution>,
}

/// A puzzle that a panel prints or solves.
pub struct PanelItem<'a> {
    pub chapter: &'a Chapter,
    pub number: u32,
    pub span: usize,
    pub band: Band,
    pub puzzle: Puzzle,
    /// `None` for a stand-in.
    pub solution: Option<Grid>,
}

struct DayPuzzle {
    feature: Arc<Feature>,
    /// Its rules, and then its section's text, with any code.
    words: Vec<Block>,
    /// The latest solution that is due in its section.
    solution: Option<Solution>,
}

struct Solution {
    key: Key,
    /// What the solved puzzle was called. In a section with a guest of another kind, that is not today's name.
    name: String,
    /// The columns that its puzzle had. It may not be legible in fewer.
    span: usize,
}

impl<'a> PanelItem<'a> {
    pub fn of(chapter: &'a Chapter, Entry { number, span, proved, .. }: &Entry) -> Self {
        let (puzzle, solution) = (proved.puzzle.clone(), Some(proved.solution.clone()));
        Self { chapter, number: *number, span: *span, band: proved.rating.band, puzzle, solution }
    }

    fn name(&self, design: &Design) -> String {
        design.words.quoted(self.chapter.title.as_deref().unwrap_or(labels::kind(design, &self.puzzle)))
    }

    fn solved(self, design: &Design) -> Solution {
        let (name, label) = (self.name(design), labels::solution_to(design, self.number));
        Solution {
            key: Key { sketch: Arc::new(self.puzzle.sketch(self.solution.as_ref())), label },
            name,
            span: self.span,
        }
    }
}

impl Solution {
    fn named(&self) -> Key {
        Key { label: format!("{}\n{}", self.name, self.key.label), ..self.key.clone() }
    }
}

impl DayPanel {
    pub fn of(design: &Design, book: &Book, day: &BookDay) -> Self {
        let item = |entry: &Entry| PanelItem::of(&book.chapters[entry.chapter], entry);
        let puzzles = book.puzzles_of(day).iter().map(item).collect();
        Self::new(design, day.date, puzzles, book.solved_on(day).map(item).collect())
    }

    pub fn new(design: &Design, date: Date, puzzles: Vec<PanelItem<'_>>, mut solved: Vec<PanelItem<'_>>) -> Self {
        let spans = Vec::from_iter(puzzles.iter().map(|item| item.span));
        let rows = Row::fill(&spans, design.template.assets.panel_columns.0);
        let address = |item: &PanelItem<'_>| codes::of_day(design, item.chapter, date);
        let size = puzzles.iter().filter_map(address).map(|address| CodeSize::holding(&address)).max();
        let puzzles = Vec::from_iter(puzzles.into_iter().map(|item| {
            let is_own = |other: &PanelItem<'_>| std::ptr::eq(other.chapter, item.chapter) && other.span <= item.span;
            let solution = solved.iter().rposition(is_own).map(|at| solved.remove(at).solved(design));
            let (name, grade) = (item.name(design), labels::grade(design, item.chapter, item.band));
            let caption = Caption { number: labels::numbered(design, &name, item.number), details: Vec::new(), grade };
            // Grids that take as many columns may be equally deep, so that they match.
            let depth = rows.iter().filter_map(|row| row.depth_for(item.span)).fold(f32::INFINITY, f32::min);
            let code = address(&item).zip(size).map(|(address, size)| Code { address, size });
            let feature = Arc::new(Feature { sketch: item.puzzle.sketch(None), caption, code: code.clone(), depth });
            let words =
                [vec![Block::paragraph(rules::brief(design, &item.puzzle).0, Tone::Small)], small(&item.chapter.text)];
            let words = code.map_or_else(|| words.concat(), |code| vec![Block::Coded(code, words.concat())]);
            DayPuzzle { feature, words, solution }
        }));
        Self { puzzles, rows, loose: solved.into_iter().map(|item| item.solved(design)).collect() }
    }

    /// `height` is in points, or 0 for as deep as the day needs.
    pub fn panel(&self, design: &Design, date: Date, height: f32) -> Panel {
        let (assets, mut arrangements) = (&design.template.assets, self.with_solutions_together(design));
        if let [row] = &self.rows[..]
            && row.is_flat()
            && assets.width.0 >= WIDE_COLUMN * design.template.text.small.0
        {
            arrangements.insert(0, self.with_solutions_beside_rules(row));
        }
        // The template decides, so a day with a `height` of its own has the same foot as the paper's other days.
        if assets.height.0 > 0.0 || !assets.credit.0.is_empty() {
            let ends = Block::Ends(design.words.date("date", date), assets.credit.0.clone());
            arrangements.iter_mut().for_each(|blocks| blocks.extend([Block::Fill(1.0), Block::Rule, ends.clone()]));
        }
        Panel { height, arrangements }
    }

    /// The rules and solutions make a row of their own, so that they are level whatever the depths of the grids.
    fn with_solutions_beside_rules(&self, row: &Row) -> Vec<Block> {
        let under = |puzzle: &DayPuzzle| match &puzzle.solution {
            Some(solution) => vec![Block::Beside(Figure::Keys(vec![solution.key.clone()]), puzzle.words.clone())],
            None => puzzle.words.clone(),
        };
        let grids = self.panes(row, |_| Vec::new());
        let words = self.panes(row, under).into_iter().map(|pane| Pane { feature: None, ..pane });
        let loose = keys(self.loose.iter().map(Solution::named).collect()).map(|keys| vec![keys]);
        ruled([vec![Block::Panes(grids), Block::Panes(words.collect())]].into_iter().chain(loose))
    }

    /// The solutions in one block: in a hole that the last row leaves, if they fit, or under all the puzzles.
    fn with_solutions_together(&self, design: &Design) -> Vec<Vec<Block>> {
        let solutions = || self.puzzles.iter().flat_map(|puzzle| &puzzle.solution).chain(&self.loose);
        let is_plain = self.puzzles.len() == 1 && self.loose.is_empty();
        let keys = keys(solutions().map(|it| if is_plain { it.key.clone() } else { it.named() }).collect());
        let with_rules = Vec::from_iter(self.rows.iter().map(|row| self.panes(row, |puzzle| puzzle.words.clone())));
        let holes = self.rows.last().expect("a day has a puzzle").holes(design.template.assets.panel_columns.0);
        let widest = solutions().map(|solution| solution.span).max().unwrap_or(1);
        let filled = holes.into_iter().filter(|hole| hole.span[0] >= widest).filter_map(|seat| {
            let (mut rows, mut blocks): (Vec<Vec<Pane>>, _) = (with_rules.clone(), Vec::from_iter(keys.clone()));
            // A lone puzzle's rules can go there too.
            if self.puzzles.len() == 1 {
                blocks.splice(..0, rows[0][0].blocks.drain(..));
            }
            if blocks.is_empty() {
                return None;
            }
            rows.last_mut()?.push(Pane { seat, feature: None, blocks });
            Some(ruled(rows.into_iter().map(|row| vec![Block::Panes(row)])))
        });
        let rows = with_rules.iter().cloned().map(Block::Panes).chain(keys.clone());
        filled.chain([ruled(rows.map(|row| vec![row]))]).collect()
    }

    fn panes(&self, row: &Row, blocks: impl Fn(&DayPuzzle) -> Vec<Block>) -> Vec<Pane> {
        let pane = |(index, seat): (usize, Seat)| {
            let puzzle = &self.puzzles[index];
            Pane { seat, feature: Some(puzzle.feature.clone()), blocks: blocks(puzzle) }
        };
        row.seats().into_iter().map(pane).collect()
    }
}

fn keys(keys: Vec<Key>) -> Option<Block> {
    (!keys.is_empty()).then_some(Block::Figure(Figure::Keys(keys)))
}

/// A section's text in the type of a panel's rules.
fn small(blocks: &[Block]) -> Vec<Block> {
    let block = |block: &Block| match block {
        Block::Paragraph(spans, _, align) => Block::Paragraph(spans.clone(), Tone::Small, *align),
        Block::Heading(_, spans, _) => {
            let bold = spans.iter().map(|span| Span { is_bold: true, ..span.clone() });
            Block::Paragraph(bold.collect(), Tone::Small, Align::Left)
        }
        Block::List(items) => Block::List(
            items.iter().map(|item| Item { marker: item.marker.clone(), blocks: small(&item.blocks) }).collect(),
        ),
        Block::Table(rows) => {
            Block::Table(rows.iter().map(|row| row.iter().map(|cell| small(cell)).collect()).collect())
        }
        Block::Quote(blocks) => Block::Quote(small(blocks)),
        Block::Together(blocks) => Block::Together(small(blocks)),
        other => other.clone(),
    };
    blocks.iter().map(block).collect()
}

/// Puts a rule between each two rows. Any depth that is left over is shared among the spaces above the rules.
fn ruled(rows: impl Iterator<Item = Vec<Block>>) -> Vec<Block> {
    rows.flat_map(|row| [Block::Fill(1.0), Block::Rule].into_iter().chain(row)).skip(2).collect()
}
