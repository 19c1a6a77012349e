//! Grids as frames, with a file for each kind's lines and clues.

mod calcudoku;
mod kakuro;
mod killer;
mod metrics;

pub use metrics::{Footprint, Metrics};

use crate::design::Design;
use crate::frame::{Frame, Glyph, Ink, Path, Pen, Point, Rect, Style, Text, Weight};
use crate::puzzle::{Cell, Grid, Kind, Puzzle};

/// The puzzle to be solved. Its ink is exactly `width` wide.
pub fn puzzle(design: &Design, puzzle: &Puzzle, width: f32) -> Frame {
    let mut board = Board::new(design, puzzle, width);
    board.draw(true);
    board.digits(&puzzle.givens, Weight::Semibold, |_| true);
    board.frame
}

/// The solved grid, with its clues if they can be read at this size.
pub fn solution(design: &Design, puzzle: &Puzzle, solution: &Grid, width: f32) -> Frame {
    let mut board = Board::new(design, puzzle, width);
    board.draw(board.metrics.key_has_clues());
    board.solve(solution);
    board.frame
}

/// The digits that complete `puzzle`, as a layer to put over it.
pub fn overlay(design: &Design, puzzle: &Puzzle, solution: &Grid, width: f32) -> Frame {
    let mut board = Board::new(design, puzzle, width);
    board.has_clues = true;
    board.digits(solution, Weight::Regular, |cell| puzzle.givens[cell] == 0);
    board.frame
}

/// An ornament: the puzzle with some cages or givens in `shade`, and with its clues if `clues`.
pub fn motif(design: &Design, puzzle: &Puzzle, width: f32, shade: Ink, clues: bool) -> Frame {
    let mut board = Board::new(design, puzzle, width);
    board.block = shade;
    let shaded: Vec<Cell> = match puzzle.kind {
        Kind::Kakuro => Vec::new(),
        Kind::Sudoku => puzzle.givens.cells().filter(|&cell| puzzle.givens[cell] != 0).collect(),
        Kind::Calcudoku | Kind::Killer => board.scattered_cages(),
    };
    board.shade(shaded, shade);
    board.draw(clues);
    if clues {
        board.digits(&puzzle.givens, Weight::Semibold, |_| true);
    }
    board.frame
}

/// A grid being drawn.
struct Board<'a> {
    design: &'a Design,
    puzzle: &'a Puzzle,
    metrics: Metrics,
    /// The ground of a Kakuro's blocks.
    block: Ink,
    has_clues: bool,
    frame: Frame,
}

impl<'a> Board<'a> {
    fn new(design: &'a Design, puzzle: &'a Puzzle, width: f32) -> Self {
        let metrics = Metrics::new(design, Footprint::of(design, puzzle), width);
        let (block, frame) = (design.template.tints.block.ink(), Frame::new(width, metrics.height));
        Self { design, puzzle, metrics, block, has_clues: false, frame }
    }

    fn draw(&mut self, clues: bool) {
        self.has_clues = clues;
        match self.puzzle.kind {
            Kind::Calcudoku => calcudoku::draw(self),
            Kind::Kakuro => kakuro::draw(self),
            Kind::Killer => killer::draw(self),
            Kind::Sudoku => self.boxes(),
        }
        let border = self.metrics.border;
        let outline = Rect::new(0.0, 0.0, self.frame.width, self.frame.height).inset(border / 2.0);
        self.frame.stroke(outline, Pen::new(border, Ink::BLACK));
    }

    /// Where the lines before this row and column cross.
    fn corner(&self, row: usize, col: usize) -> Point {
        [col, row].map(|count| self.metrics.rim + count as f32 * self.metrics.cell)
    }

    fn square(&self, cell: Cell) -> Rect {
        let [left, top] = self.corner(cell.row.into(), cell.col.into());
        Rect::new(left, top, self.metrics.cell, self.metrics.cell)
    }

    /// Fills cells, given in reading order.
    fn shade(&mut self, cells: Vec<Cell>, ink: Ink) {
        let mut path = Path::default();
        for run in cells.chunk_by(|a, b| a.row == b.row && a.col + 1 == b.col) {
            path.rect(self.square(run[0]).union(self.square(run[run.len() - 1])));
        }
        self.frame.fill(path, ink);
    }

    /// For each cell in reading order, the index of its cage.
    fn owners(&self) -> Vec<usize> {
        let mut owners = vec![usize::MAX; self.puzzle.rows() * self.puzzle.cols()];
        for (number, cage) in self.puzzle.cages.iter().enumerate() {
            for &cell in &cage.cells {
                owners[self.puzzle.givens.index(cell)] = number;
            }
        }
        owners
    }

    /// The cells of cages of which no two share a side.
    fn scattered_cages(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = Vec::new();
        let touch = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
        for cage in &self.puzzle.cages {
            if !cage.cells.iter().any(|a| cells.iter().any(|b| touch(a, b))) {
                cells.extend(&cage.cells);
            }
        }
        cells.sort();
        cells
    }

    /// Strokes the side between each two neighbours that `parts` picks, in lines as long as they can be.
    fn walls(&mut self, pen: Pen, parts: impl Fn(Cell, Cell) -> bool) {
        let (rows, cols) = (self.puzzle.rows(), self.puzzle.cols());
        let mut path = Path::default();
        for (upright, lines, length) in [(false, rows, cols), (true, cols, rows)] {
            let place = |line, along| if upright { (along, line) } else { (line, along) };
            let cell = |(row, col)| Cell::new(row, col);
            let corner = |(row, col)| self.corner(row, col);
            for line in 1..lines {
                let mut start = None;
                for along in 0..=length {
                    if along < length && parts(cell(place(line - 1, along)), cell(place(line, along))) {
                        start.get_or_insert(along);
                    } else if let Some(start) = start.take() {
                        path.line(corner(place(line, start)), corner(place(line, along)));
                    }
                }
            }
        }
        self.frame.stroke(path, pen);
    }

    /// Thin lines between all cells, and thick ones where `parts` says.
    fn lines(&mut self, parts: impl Fn(Cell, Cell) -> bool) {
        self.walls(Pen::new(self.metrics.thin, self.design.template.tints.line.ink()), |_, _| true);
        self.walls(Pen { square: true, ..Pen::new(self.metrics.thick, Ink::BLACK) }, parts);
    }

    fn boxes(&mut self) {
        let (tall, wide) = self.puzzle.box_shape().unwrap_or((usize::MAX, usize::MAX));
        let place = |cell: Cell| (usize::from(cell.row) / tall, usize::from(cell.col) / wide);
        self.lines(|a, b| place(a) != place(b));
    }

    /// A clue at the grid's clue size, or smaller if it is too wide for its cell.
    fn clue(&self, text: &str) -> Text {
        let mut clue = self.design.fonts.set(text, Style::new(Weight::Semibold, 1.0));
        clue.style.size = self.metrics.clue_size(clue.width());
        clue
    }

    fn solve(&mut self, solution: &Grid) {
        let givens = &self.puzzle.givens;
        self.digits(givens, Weight::Bold, |_| true);
        self.digits(solution, Weight::Regular, |cell| givens[cell] == 0);
    }

    /// Writes the digits that `shown` picks, with one text a row.
    fn digits(&mut self, grid: &Grid, weight: Weight, shown: impl Fn(Cell) -> bool) {
        let (font, cell) = (self.design.fonts.get(weight), self.metrics.cell);
        let (size, middle) = self.metrics.digit_size(self.has_clues);
        for (row, digits) in grid.lines().enumerate() {
            let wanted = digits.iter().enumerate().filter(|&(col, &digit)| digit != 0 && shown(Cell::new(row, col)));
            let glyphs = wanted.map(|(col, &digit)| {
                let glyph = font.digit(digit);
                Glyph { offset: [(col as f32 + 0.5) * cell / size - glyph.advance / 2.0, 0.0], ..glyph }
            });
            let [left, top] = self.corner(row, 0);
            let origin = [left, top + middle + font.digit_height() * size / 2.0];
            self.frame.write(Text { origin, ..Text::new(Style::new(weight, size), glyphs.collect()) });
        }
    }
}
