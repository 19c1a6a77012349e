//! Carving the blocks, by flipping cells until the pattern looks like a publisher's.
//!
//! Each row of the interior is the bits of one integer, so each measure takes only a few operations for a row.

use arrayvec::ArrayVec;

use crate::puzzles::Rng;
use crate::puzzles::digits::generator::Context;
use crate::puzzles::vectors::quickly;

/// What to carve. `rows` and `cols` are the interior's, without the clue row and column.
#[derive(Debug, Clone, Copy)]
pub struct Aim {
    pub rows: usize,
    pub cols: usize,
    /// The share of blocks.
    pub blocks: f64,
    pub mean_run: Option<f64>,
    pub symmetric: bool,
}

/// Rows of blocks before and after the interior, so that looking up and down needs no bounds.
const ABOVE: usize = 1;
const BELOW: usize = 10;

#[derive(Debug, Clone)]
pub struct Pattern {
    pub rows: usize,
    pub cols: usize,
    /// A set bit is a white cell.
    lines: [u32; ABOVE + 32 + BELOW],
}

#[derive(Debug, Clone, Copy, Default)]
struct Measures {
    white: u32,
    runs: u32,
    /// Runs of one cell or over nine, and empty rows and columns.
    faults: u32,
    /// Large areas without a block, which are hard to make unique.
    open_areas: u32,
    /// Squares of 2×2 and of 3×3 blocks, and the blocks by which clumps are too large. All three are ugly.
    solids: u32,
    large_solids: u32,
    clumped: u32,
}

/// The most blocks that touch in a grid of the usual density. Published grids have 4 or 5.
const LARGEST_CLUMP: u32 = 5;

/// Above this share of blocks, clumps cannot be avoided.
const CROWDED: f64 = 0.34;

/// A connected pattern whose runs all have 2 to 9 cells.
pub fn carve(aim: &Aim, context: &mut Context) -> Option<Pattern> {
    let cells = aim.rows * aim.cols;
    let white = ((1.0 - aim.blocks) * cells as f64 + 0.5) as u32;
    let runs = aim.mean_run.map(|mean| (f64::from(2 * white) / mean) as u32);
    let misses = |m: &Measures| (m.white.abs_diff(white), runs.map_or(0, |runs| m.runs.abs_diff(runs)));
    let is_crowded = aim.blocks > CROWDED;
    let blemishes = |m: &Measures| m.open_areas + if is_crowded { m.large_solids } else { m.solids + m.clumped };
    // A share of blocks that was asked for outweighs the looks.
    let white_weight = if runs.is_some() { 1 } else { 3 };
    let energy = |m: &Measures| {
        let (white, runs) = misses(m);
        8 * m.faults + 4 * blemishes(m) + white_weight * white + runs
    };

    let mut pattern = Pattern { rows: aim.rows, cols: aim.cols, lines: [0; _] };
    pattern.lines[ABOVE..][..aim.rows].fill((1 << aim.cols) - 1);
    let mut now = pattern.measure();
    let patience = 15 * cells * if aim.symmetric { 1 } else { 2 };
    for step in 0..4 * patience {
        let (white_off, runs_off) = misses(&now);
        let is_fine = blemishes(&now) == 0 && white_off <= 1 + white / 100 && runs_off <= 1 + white / 50;
        let will_do = step > patience && (runs.is_some() || white_off <= 1 + white / 50);
        if now.faults == 0 && (is_fine && step > cells || will_do) {
            return Some(pattern);
        }
        context.spend(3 + aim.rows as u64 / 2);
        let stroke = Stroke::random(aim, context.rng);
        let before = pattern.clone();
        pattern.paint(stroke, aim.symmetric);
        // As the steps go on, a change for the worse is kept less and less often. A symmetric pair of strokes changes
        // twice as much as one.
        let heat = patience.saturating_sub(step * 7 / 10) * if aim.symmetric { 4 } else { 2 };
        let limit = energy(&now) + (context.rng.halvings() as usize * heat / patience) as u32;
        // Clumps are slow to measure, so a stroke that fails even without them is spared that.
        let mut next = pattern.measure();
        if energy(&next) <= limit && !is_crowded {
            let [new, old] = [&pattern, &before].map(|it| it.clumped_near(stroke, aim.symmetric));
            next.clumped = now.clumped + new - old;
        }
        if energy(&next) <= limit && pattern.is_connected() {
            now = next;
        } else {
            pattern = before;
        }
    }
    None
}

/// The cells that one change flips. It may take two neighbours, since a lone block one cell from an edge would leave a
/// run of one.
#[derive(Debug, Clone, Copy)]
struct Stroke([(usize, usize); 2]);

impl Stroke {
    fn random(aim: &Aim, rng: &mut Rng) -> Self {
        let (row, col) = (rng.below(aim.rows), rng.below(aim.cols));
        let (down, across) = rng.pick(&[(0, 0), (0, 0), (0, 1), (1, 0)]);
        Self([(row, col), ((row + down).min(aim.rows - 1), (col + across).min(aim.cols - 1))])
    }
}

/// The four neighbours of a cell. One that lies before the first row or column wraps round to a huge index.
fn neighbours((row, col): (usize, usize)) -> [(usize, usize); 4] {
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
}

impl Pattern {
    pub fn is_white(&self, row: usize, col: usize) -> bool {
        self.lines[ABOVE + row] >> col & 1 != 0
    }

    fn cells_of(&self, Stroke(cells): Stroke, symmetric: bool) -> ArrayVec<(usize, usize), 4> {
        let turned = cells.map(|(row, col)| (self.rows - 1 - row, self.cols - 1 - col));
        cells.into_iter().chain(turned.into_iter().filter(|_| symmetric)).collect()
    }

    /// The blocks by which the clumps on or beside a stroke are too large.
    fn clumped_near(&self, stroke: Stroke, symmetric: bool) -> u32 {
        let mut unseen = self.clone();
        let around =
            self.cells_of(stroke, symmetric).into_iter().flat_map(|cell| neighbours(cell).into_iter().chain([cell]));
        around.map(|cell| unseen.clear_clump(cell).saturating_sub(LARGEST_CLUMP)).sum()
    }

    /// Whitens the clump at a cell, and gives its size.
    fn clear_clump(&mut self, (row, col): (usize, usize)) -> u32 {
        if row >= self.rows || col >= self.cols || self.is_white(row, col) {
            return 0;
        }
        self.lines[ABOVE + row] |= 1 << col;
        1 + neighbours((row, col)).into_iter().map(|cell| self.clear_clump(cell)).sum::<u32>()
    }

    /// Gives the stroke's cells the opposite colour of its first.
    fn paint(&mut self, Stroke(cells): Stroke, symmetric: bool) {
        let block = self.is_white(cells[0].0, cells[0].1);
        for (row, col) in self.cells_of(Stroke(cells), symmetric) {
            self.lines[ABOVE + row] = self.lines[ABOVE + row] & !(1 << col) | u32::from(!block) << col;
        }
    }

    fn measure(&self) -> Measures {
        quickly!(measure(&self.lines, self.rows, self.cols))
    }

    fn is_connected(&self) -> bool {
        let mut reached = [0u32; ABOVE + 32 + BELOW];
        let Some(start) = self.lines.iter().position(|&line| line != 0) else { return false };
        reached[start] = self.lines[start] & self.lines[start].wrapping_neg();
        loop {
            let before = reached;
            for row in (ABOVE..=self.rows).chain((ABOVE..self.rows).rev()) {
                let line = self.lines[row];
                let mut cells = (reached[row - 1] | reached[row] | reached[row + 1]) & line;
                // Adding carries each cell along its run to the left; the shifts spread it to the right.
                cells |= line & !line.wrapping_add(cells);
                let (twos, fours) = (line & line >> 1, line & line >> 1 & line >> 2 & line >> 3);
                cells |= cells >> 1 & line;
                cells |= cells >> 2 & twos;
                reached[row] = cells | cells >> 4 & fours;
            }
            if reached == self.lines || reached == before {
                return reached == self.lines;
            }
        }
    }
}

#[inline(always)]
fn measure(lines: &[u32; ABOVE + 32 + BELOW], rows: usize, cols: usize) -> Measures {
    // The cells that start `length` white cells in a row.
    let starts = |line: u32, length: usize| (1..length).fold(line, |all, shift| all & line >> shift);
    let (mut measures, mut used_columns, inside) = (Measures::default(), 0, (1u32 << cols) - 1);
    for row in ABOVE..=rows.min(32) {
        let (above, line, below) = (lines[row - 1], lines[row], lines[row + 1]);
        let tall = |length: usize| (1..length).fold(line, |all, down| all & lines[row + down]);
        let (opens_across, opens_down) = (line & !(line << 1), line & !above);
        let stubs = opens_across & !(line >> 1) | opens_down & !below;
        let open_areas =
            starts(tall(4), 4) | starts(tall(3), 5) | starts(tall(5), 3) | starts(tall(2), 8) | starts(tall(8), 2);
        let solid = if row < rows { starts(inside & !(line | below), 2) } else { 0 };
        let large_solid = if row + 2 <= rows { starts(inside & !(line | below | lines[row + 2]), 3) } else { 0 };
        measures.white += line.count_ones();
        measures.runs += opens_across.count_ones() + opens_down.count_ones();
        measures.faults += (stubs | starts(line, 10)).count_ones() + tall(10).count_ones() + u32::from(line == 0);
        measures.open_areas += open_areas.count_ones();
        measures.solids += solid.count_ones();
        measures.large_solids += large_solid.count_ones();
        used_columns |= line;
    }
    measures.faults += (inside & !used_columns).count_ones();
    measures
}
