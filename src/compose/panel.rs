//! A newspaper's panel: a day's puzzles with their rules, then the solutions, the date and the credit.

use super::{brief, labels};
use crate::batch::{Book, Entry};
use crate::design::Design;
use crate::document::{Block, Feature, Figure, Key, Lane, Tone};

/// From this width, in ems of small type, a column has room for its rules at the side of a solution.
const WIDE_COLUMN: f32 = 21.0;

/// What one panel holds.
pub struct Day {
    pub date: String,
    pub puzzles: Vec<DayPuzzle>,
}

pub struct DayPuzzle {
    pub feature: Feature,
    pub span: usize,
    /// The solution that is due in its section.
    pub key: Option<Key>,
    /// What the solved puzzle was called. In a section with a guest of another kind, that is not this one's name.
    pub key_name: String,
}

/// Some columns of a row, and the puzzles that stand in them one under another.
type Stack<'a> = Vec<&'a DayPuzzle>;

impl Day {
    pub fn of(design: &Design, book: &Book, entries: &[Entry]) -> Self {
        let puzzle = |entry: &Entry| {
            let name = labels::name(design, book, entry);
            let (title, band) = (format!("{name} {}", entry.number), labels::shown_band(design, entry));
            let solved = book.solved_with(entry);
            let key_name = solved.map_or("", |solved| labels::name(design, book, solved)).to_owned();
            let key = solved.map(|solved| Key {
                puzzle: solved.proved.puzzle.clone(),
                solution: solved.proved.solution.clone(),
                label: labels::solution_to(design, solved.number),
            });
            let feature = Feature { puzzle: entry.proved.puzzle.clone(), title, band };
            DayPuzzle { feature, span: book.chapters[entry.chapter].span, key, key_name }
        };
        let date = entries[0].date.map(|date| design.words.date("date", date)).unwrap_or_default();
        Self { date, puzzles: entries.iter().map(puzzle).collect() }
    }

    /// The ways to arrange the panel. Which gives the largest grids depends on its depth.
    pub fn arrangements(&self, design: &Design) -> Vec<Vec<Block>> {
        let (assets, rows) = (&design.template.assets, self.rows(design));
        let is_fixed = assets.height.0 > 0.0;
        // A box gathers its solutions in one block. Under a single row of wide columns, they are in one already.
        let is_one_row = matches!(&rows[..], [row] if row.iter().all(|stack| stack.len() == 1));
        let is_wide = assets.width.0 >= WIDE_COLUMN * design.template.text.small.0;
        let mut all =
            Vec::from_iter((!is_fixed || (is_one_row && is_wide)).then(|| each_with_its_solution(design, &rows)));
        if is_fixed {
            all.extend(self.with_solutions_together(design, &rows));
        }
        if is_fixed || !assets.credit.0.is_empty() {
            let foot = [Block::Fill(1.0), Block::Rule, Block::Ends(self.date.clone(), assets.credit.0.clone())];
            all.iter_mut().for_each(|blocks| blocks.extend(foot.clone()));
        }
        all
    }

    /// In any columns that the last row leaves free, and under all the puzzles.
    fn with_solutions_together(&self, design: &Design, rows: &[Vec<Stack<'_>>]) -> Vec<Vec<Block>> {
        let named = |puzzle: &DayPuzzle| {
            let (key, name) = (puzzle.key.clone()?, if self.puzzles.len() > 1 { &puzzle.key_name[..] } else { "" });
            Some(Key { label: format!("{name}\n{}", key.label), ..key })
        };
        let keys = Vec::from_iter(self.puzzles.iter().filter_map(named));
        let keys = Vec::from_iter((!keys.is_empty()).then_some(Block::Figure(Figure::Keys(keys))));
        let with_rules =
            Vec::from_iter(rows.iter().map(|row| lanes(row, |puzzle| vec![puzzle.grid(), puzzle.rules(design)])));
        let (mut filled, mut rest) = (with_rules.clone(), keys.clone());
        let last = filled.last_mut().expect("a day has a puzzle");
        let free = design.template.assets.panel_columns.0 - last.iter().map(|lane| lane.span).sum::<usize>();
        // A lone puzzle's rules can go there too.
        if self.puzzles.len() == 1 {
            rest.splice(..0, last[0].blocks.pop());
        }
        // A solution is only known to be legible in as many columns as its puzzle has.
        let needed = self.puzzles.iter().filter(|puzzle| puzzle.key.is_some()).map(|puzzle| puzzle.span).max();
        let is_filled = free >= needed.unwrap_or(1) && !rest.is_empty();
        last.push(Lane { span: free, depth: 1.0, blocks: rest });
        let filled = is_filled.then(|| ruled(filled.into_iter().map(|row| vec![Block::Lanes(row)])));
        let rows = with_rules.into_iter().map(Block::Lanes).chain(keys);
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

impl DayPuzzle {
    fn grid(&self) -> Block {
        Block::Figure(Figure::Feature(Box::new(self.feature.clone())))
    }

    fn rules(&self, design: &Design) -> Block {
        Block::paragraph(brief(design, &self.feature.puzzle), Tone::Small)
    }
}

fn each_with_its_solution(design: &Design, rows: &[Vec<Stack<'_>>]) -> Vec<Block> {
    let under = |puzzle: &DayPuzzle| match puzzle.key.clone() {
        Some(key) => Block::Beside(Figure::Keys(vec![key]), vec![puzzle.rules(design)]),
        None => puzzle.rules(design),
    };
    // Set as a row of their own, the solutions are level whatever the depths of the grids.
    let row = |row: &Vec<Stack<'_>>| match row.iter().all(|stack| stack.len() == 1) {
        true => vec![lanes(row, |puzzle| vec![puzzle.grid()]), lanes(row, |puzzle| vec![under(puzzle)])],
        false => vec![lanes(row, |puzzle| vec![puzzle.grid(), under(puzzle)])],
    };
    ruled(rows.iter().map(|stacks| row(stacks).into_iter().map(Block::Lanes).collect()))
}

fn widest(row: &[Stack<'_>]) -> usize {
    row.iter().map(|stack| stack[0].span).max().unwrap_or(1)
}

fn lanes(row: &[Stack<'_>], blocks: impl Fn(&DayPuzzle) -> Vec<Block>) -> Vec<Lane> {
    let lane = |stack: &Stack<'_>| Lane {
        span: stack[0].span,
        depth: widest(row) as f32 / stack.len() as f32,
        blocks: stack.iter().flat_map(|puzzle| blocks(puzzle)).collect(),
    };
    row.iter().map(lane).collect()
}

/// With a rule between each two, which share any depth that is left over.
fn ruled(rows: impl Iterator<Item = Vec<Block>>) -> Vec<Block> {
    rows.flat_map(|row| [Block::Fill(1.0), Block::Rule].into_iter().chain(row)).skip(2).collect()
}
