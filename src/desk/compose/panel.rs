//! A newspaper's panel: a day's puzzles with their rules, then the solutions, the date and the credit.

use std::sync::Arc;

use jiff::civil::Date;

use super::{labels, rules};
use crate::desk::batch::{Book, BookDay, Entry};
use crate::desk::recipe::Chapter;
use crate::print::design::Design;
use crate::print::document::{Align, Block, Caption, Feature, Figure, Item, Key, Pane, Panel, Span, Tone};
use crate::puzzles::{Band, Grid, Puzzle};

/// From this width, in ems of small type, a column has room for its rules at the side of a solution.
const WIDE_COLUMN: f32 = 21.0;

/// What one panel holds.
pub struct Day {
    puzzles: Vec<DayPuzzle>,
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
    grid: Block,
    span: usize,
    /// Its rules, and then its section's text.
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

/// Some columns of a row, and the puzzles that stand in them one under another.
type Stack<'a> = Vec<&'a DayPuzzle>;

impl<'a> PanelItem<'a> {
    pub fn of(chapter: &'a Chapter, Entry { number, span, proved, .. }: &Entry) -> Self {
        let (puzzle, solution) = (proved.puzzle.clone(), Some(proved.solution.clone()));
        Self { chapter, number: *number, span: *span, band: proved.rating.band, puzzle, solution }
    }

    fn name(&self, design: &Design) -> String {
        self.chapter.title.clone().unwrap_or_else(|| labels::kind(design, &self.puzzle).to_owned())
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

impl Day {
    pub fn of(design: &Design, book: &Book, day: &BookDay) -> Self {
        let item = |entry: &Entry| PanelItem::of(&book.chapters[entry.chapter], entry);
        let puzzles = book.puzzles_of(day).iter().map(item).collect();
        Self::new(design, puzzles, book.solved_on(day).map(item).collect())
    }

    pub fn new(design: &Design, puzzles: Vec<PanelItem<'_>>, mut solved: Vec<PanelItem<'_>>) -> Self {
        let puzzles = Vec::from_iter(puzzles.into_iter().map(|item| {
            let is_own = |other: &PanelItem<'_>| std::ptr::eq(other.chapter, item.chapter) && other.span <= item.span;
            let solution = solved.iter().rposition(is_own).map(|at| solved.remove(at).solved(design));
            let (number, grade) =
                (format!("{} {}", item.name(design), item.number), labels::grade(design, item.chapter, item.band));
            let (sketch, caption) = (item.puzzle.sketch(None), Caption { number, details: Vec::new(), grade });
            let words =
                [vec![Block::paragraph(rules::brief(design, &item.puzzle).0, Tone::Small)], small(&item.chapter.text)];
            let grid = Block::Figure(Figure::Feature(Arc::new(Feature { sketch, caption })));
            DayPuzzle { grid, span: item.span, words: words.concat(), solution }
        }));
        Self { puzzles, loose: solved.into_iter().map(|item| item.solved(design)).collect() }
    }

    /// `height` is in points, or 0 for as deep as the day needs.
    pub fn panel(&self, design: &Design, date: Date, height: f32) -> Panel {
        let (assets, rows) = (&design.template.assets, self.rows(design));
        let mut arrangements = self.with_solutions_together(design, &rows);
        if let [row] = &rows[..]
            && row.iter().all(|stack| stack.len() == 1)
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
    fn with_solutions_beside_rules(&self, row: &[Stack<'_>]) -> Vec<Block> {
        let under = |puzzle: &DayPuzzle| match &puzzle.solution {
            Some(solution) => vec![Block::Beside(Figure::Keys(vec![solution.key.clone()]), puzzle.words.clone())],
            None => puzzle.words.clone(),
        };
        let both = [panes(row, |puzzle| vec![puzzle.grid.clone()]), panes(row, under)].map(Block::Panes);
        let loose = keys(self.loose.iter().map(Solution::named).collect()).map(|keys| vec![keys]);
        ruled([both.into()].into_iter().chain(loose))
    }

    /// The solutions in one block: in the columns that the last row leaves free, if they fit, or under all the puzzles.
    fn with_solutions_together(&self, design: &Design, rows: &[Vec<Stack<'_>>]) -> Vec<Vec<Block>> {
        let solutions = || self.puzzles.iter().flat_map(|puzzle| &puzzle.solution).chain(&self.loose);
        let is_plain = self.puzzles.len() == 1 && self.loose.is_empty();
        let keys = keys(solutions().map(|it| if is_plain { it.key.clone() } else { it.named() }).collect());
        let with_rules =
            |row: &Vec<Stack<'_>>| panes(row, |puzzle| [vec![puzzle.grid.clone()], puzzle.words.clone()].concat());
        let with_rules = Vec::from_iter(rows.iter().map(with_rules));
        let (mut filled, mut rest) = (with_rules.clone(), Vec::from_iter(keys.clone()));
        let last = filled.last_mut().expect("a day has a puzzle");
        let free = design.template.assets.panel_columns.0.saturating_sub(last.iter().map(|pane| pane.columns).sum());
        // A lone puzzle's rules can go there too.
        if self.puzzles.len() == 1 {
            rest.splice(..0, last[0].blocks.split_off(1));
        }
        let is_filled = free >= solutions().map(|solution| solution.span).max().unwrap_or(1) && !rest.is_empty();
        last.push(Pane { columns: free, depth: 1.0, blocks: rest });
        let filled = is_filled.then(|| ruled(filled.into_iter().map(|row| vec![Block::Panes(row)])));
        let rows = with_rules.into_iter().map(Block::Panes).chain(keys);
        filled.into_iter().chain([ruled(rows.map(|row| vec![row]))]).collect()
    }

    /// Fills rows of columns in the recipe's order. Narrow puzzles stack up at the side of a wide one.
    fn rows(&self, design: &Design) -> Vec<Vec<Stack<'_>>> {
        let mut rows: Vec<Vec<Stack<'_>>> = Vec::new();
        for puzzle in &self.puzzles {
            let Some(row) = rows.last_mut() else {
                rows.push(vec![vec![puzzle]]);
                continue;
            };
            let (used, widest) = (row.iter().map(|stack| stack[0].span).sum::<usize>(), widest(row));
            let has_room =
                |stack: &&mut Stack<'_>| stack[0].span == puzzle.span && (stack.len() + 1) * puzzle.span <= widest;
            if used + puzzle.span <= design.template.assets.panel_columns.0 {
                row.push(vec![puzzle]);
            } else if let Some(stack) = row.iter_mut().find(has_room) {
                stack.push(puzzle);
            } else {
                rows.push(vec![vec![puzzle]]);
            }
        }
        rows
    }
}

fn keys(keys: Vec<Key>) -> Option<Block> {
    (!keys.is_empty()).then_some(Block::Figure(Figure::Keys(keys)))
}

/// A section's text in the type of a panel's rules.
fn small(blocks: &[Block]) -> Vec<Block> {
    let block = |block: &Block| match block {
        Block::Paragraph(spans, _, align) => Block::Paragraph(spans.clone(), Tone::Small, *align),
        Block::Heading(_, spans) => {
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

fn widest(row: &[Stack<'_>]) -> usize {
    row.iter().map(|stack| stack[0].span).max().unwrap_or(1)
}

fn panes(row: &[Stack<'_>], blocks: impl Fn(&DayPuzzle) -> Vec<Block>) -> Vec<Pane> {
    let pane = |stack: &Stack<'_>| Pane {
        columns: stack[0].span,
        depth: widest(row) as f32 / stack.len() as f32,
        blocks: stack.iter().flat_map(|puzzle| blocks(puzzle)).collect(),
    };
    row.iter().map(pane).collect()
}

/// Puts a rule between each two rows. Any depth that is left over is shared among the spaces above the rules.
fn ruled(rows: impl Iterator<Item = Vec<Block>>) -> Vec<Block> {
    rows.flat_map(|row| [Block::Fill(1.0), Block::Rule].into_iter().chain(row)).skip(2).collect()
}
