//! A puzzle's picture as plain data. A family of puzzles writes it, and a page or a screen draws it.
//!
//! A mark says what it is and where it stands, in cells. Whoever draws it chooses the sizes and the inks.

use std::sync::Arc;

/// Counted from 0 at the top left of the grid, so the margin above is row -1. Cells sort in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: i16,
    pub col: i16,
}

/// So many cells across and down from the top left corner of the grid.
pub type Point = [f32; 2];

/// The characters that stand for a user's pictures among the symbols. Unicode leaves them for private use.
pub const PICTURES: std::ops::RangeInclusive<char> = '\u{100000}'..='\u{10fffd}';

/// The radius of a circle round a symbol, in cells. A line that leads to one ends there.
pub const CIRCLE: f32 = 0.44;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sketch {
    pub rows: usize,
    pub cols: usize,
    /// The cells of room for clues outside the grid: on the left, above, on the right and below.
    pub margins: [usize; 4],
    /// Whether the cells stand apart, with room for signs between them.
    pub is_spaced: bool,
    /// Every text that may fill a cell. All get one size, at which the widest fits.
    pub symbols: Vec<String>,
    /// Later marks cover earlier ones, whatever their layers. An empty mark still claims its room.
    pub marks: Vec<(Layer, Mark)>,
    /// Whether a solver draws lines, and writes nothing in the cells.
    pub has_lines: bool,
    pub listing: Option<Listing>,
}

/// Words that are printed with the puzzle, outside its grid. Its solution does without them.
#[derive(Debug, Clone, PartialEq)]
pub struct Listing {
    /// It may be empty.
    pub heading: String,
    /// In the order in which they are printed.
    pub items: Vec<String>,
}

/// Decides which pictures of a puzzle show a mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// The grid itself, which every picture has.
    Ground,
    /// A solution leaves these out if it is too small for them.
    Clues,
    /// The part of the answer that the puzzle prints.
    Givens,
    Answer,
    /// What a lesson points out.
    Highlight,
    /// What a cover adds to make the grid a picture.
    Ornament,
}

/// Each list of cells is in reading order.
#[derive(Debug, Clone, PartialEq)]
pub enum Mark {
    Fill(Shade, Vec<Cell>),
    Lines(Weight, Vec<[Point; 2]>),
    /// A border round the whole grid, and round each cell if they stand apart.
    Border,
    /// Borders round rectangles, each given by its first and its last cell.
    Rectangles(Vec<[Cell; 2]>),
    /// Some of the sketch's symbols, by their indexes, each in the middle of a cell of the grid or of a margin.
    Symbols(Vec<(Cell, usize)>),
    /// Small clues in the top left corners of cells.
    Corners(Vec<(Cell, String)>),
    /// Dashed outlines just inside groups of cells, each with any small clue in a gap at its first corner.
    Outlines(Vec<(Vec<Cell>, String)>),
    /// Lines that halve blocks, from the top left to the bottom right.
    Diagonals(Vec<Cell>),
    /// Small clues on blocks, above and below the diagonal. Either may be empty.
    Halves(Vec<(Cell, [String; 2])>),
    /// Signs between neighbours, each pointing at the first of its two cells.
    Signs(Vec<[Cell; 2]>),
    /// Rounded outlines, each round a straight line of cells that is given by its two ends.
    Rings(Vec<[Cell; 2]>),
    /// Circles round the symbols of single cells.
    Circles(Vec<Cell>),
    /// A star in each of these cells.
    Stars(Vec<Cell>),
    /// Small dots, such as a solver puts in a cell that stays empty.
    Dots(Vec<Point>),
    /// Straight lines such as a solver draws, and the crosses that mark where none goes.
    Strokes(Nib, Vec<[Point; 2]>),
    Crosses(Nib, Vec<Point>),
    /// Shaded discs nearly as wide as a cell, which point out a dot or what a circle holds.
    Discs(Vec<Point>),
    /// Pieces of railway track, each joining two sides of its cell. The sides are counted clockwise from 0 for the top.
    Rails(Vec<(Cell, [u8; 2])>),
    /// Small symbols, each of which has a place of its own within a cell.
    PencilMarks(Vec<(Cell, usize, Stress)>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    /// Cells that take no answer.
    Block,
    /// Light enough to write on.
    Light,
    /// One of a lesson's shades, from 0 for the lightest.
    Step(u8),
}

/// From the lightest line to the heaviest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    BetweenBlocks,
    /// Between cells.
    Thin,
    /// Thin, but black.
    Firm,
    /// Round shapes that are the same in every puzzle, such as a Sudoku's boxes.
    Thick,
    /// Round shapes that a reader cannot guess, so it must stand out at any size.
    Wall,
}

/// What a stroke or a cross is drawn with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nib {
    Bold,
    /// Fine enough for two to run side by side.
    Fine,
    /// For what is only supposed.
    Pencil,
    /// A wide, light band to go under another stroke. One without length is a spot.
    Marker,
}

/// How a pencil mark stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stress {
    Faint,
    Plain,
    Bold,
    Struck,
    Ringed,
}

impl Sketch {
    pub fn add(&mut self, layer: Layer, mark: Mark) {
        self.marks.push((layer, mark));
    }

    /// Adds the side between each two neighbours that `is_parted` picks to the ground, in lines as long as they can be.
    pub fn rule(&mut self, weight: Weight, is_parted: impl Fn(Cell, Cell) -> bool) {
        let (rows, cols, mut found) = (self.rows as i16, self.cols as i16, Vec::new());
        for (is_upright, lines, length) in [(false, rows, cols), (true, cols, rows)] {
            let cell = |row, col| if is_upright { Cell { row: col, col: row } } else { Cell { row, col } };
            for line in 1..lines {
                let mut start = None;
                for along in 0..=length {
                    if along < length && is_parted(cell(line - 1, along), cell(line, along)) {
                        start.get_or_insert(along);
                    } else if let Some(start) = start.take() {
                        found.push([start, along].map(|end| cell(line, end).corner()));
                    }
                }
            }
        }
        self.add(Layer::Ground, Mark::Lines(weight, found));
    }
}

impl Cell {
    /// Its top left corner.
    pub fn corner(self) -> Point {
        [self.col.into(), self.row.into()]
    }

    pub fn middle(self) -> Point {
        self.corner().map(|edge| edge + 0.5)
    }
}

/// Makes a sketch whenever it is needed, since those of a whole book would fill much memory.
#[derive(Clone)]
pub struct Sketcher(Arc<dyn Fn() -> Sketch + Send + Sync>);

impl Sketcher {
    pub fn new(make: impl Fn() -> Sketch + Send + Sync + 'static) -> Self {
        Self(Arc::new(make))
    }

    pub fn sketch(&self) -> Sketch {
        self.0()
    }
}

impl std::fmt::Debug for Sketcher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Sketcher")
    }
}
