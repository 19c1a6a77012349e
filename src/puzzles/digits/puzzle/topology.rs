//! The empty grid of a puzzle: its cells, their digits, its houses and its symmetries.

use super::{Cell, Grid, House, HouseType, Role, Square};
use crate::puzzles::Turn;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Topology {
    /// The greatest digit that each cell takes, which is 0 for a block or outside the squares.
    tops: Grid,
    top_digit: u8,
    house_types: Vec<&'static HouseType>,
    /// By type, in the order of `house_types`.
    houses: Vec<House>,
    squares: Vec<Square>,
    box_shape: Option<(usize, usize)>,
    forbids_touching: bool,
    takes_signs: bool,
    symmetries: Vec<Turn>,
}

/// Building. Start with `open`, `latin`, `boxed` or `of_squares`, and add to that.
impl Topology {
    /// A grid with no houses, in which every cell takes the digits up to `top_digit`.
    pub fn open(rows: usize, cols: usize, top_digit: u8) -> Self {
        Self {
            tops: Grid::from_digits(cols, vec![top_digit; rows * cols]),
            top_digit,
            house_types: Vec::new(),
            houses: Vec::new(),
            squares: Vec::new(),
            box_shape: None,
            forbids_touching: false,
            takes_signs: false,
            symmetries: Turn::all().collect(),
        }
    }

    /// A square whose rows and columns are houses.
    pub fn latin(size: usize) -> Self {
        Self::of_squares(size, &[Square { corner: Cell::new(0, 0), side: size, name: "" }])
    }

    pub fn boxed(size: usize) -> Self {
        Self::latin(size).with_boxes()
    }

    /// Latin squares of one size, which may overlap, on a field of this side. The cells around them take no digit.
    pub fn of_squares(field: usize, squares: &[Square]) -> Self {
        let side = squares[0].side;
        let rectangles = |shape| squares.iter().flat_map(move |square| square.rectangles(shape));
        Self { squares: squares.to_vec(), ..Self::open(field, field, 0) }
            .with_houses(&HouseType::ROW, rectangles((1, side)))
            .with_houses(&HouseType::COLUMN, rectangles((side, 1)))
    }

    /// Gives each square boxes, which are as near to square as they can be, and otherwise wider than tall.
    pub fn with_boxes(self) -> Self {
        let (side, squares) = (self.squares[0].side, self.squares.clone());
        let tall = (1..=side.isqrt()).rfind(|&tall| side.is_multiple_of(tall)).unwrap_or(1);
        let shape = (tall, side / tall);
        let boxes = squares.iter().flat_map(|square| square.rectangles(shape));
        Self { box_shape: Some(shape), ..self }.with_houses(&HouseType::BOX, boxes)
    }

    /// Adds the rule that equal digits never touch, even at a corner.
    pub fn without_touching(self) -> Self {
        Self { forbids_touching: true, ..self }
    }

    /// Sets the cells apart, so that signs can stand between them.
    pub fn with_room_for_signs(self) -> Self {
        Self { takes_signs: true, ..self }
    }

    /// Adds the houses of one type. Regions may be declared with none, for each puzzle to add its own.
    pub fn with_houses(
        mut self,
        house_type: &'static HouseType,
        houses: impl IntoIterator<Item = impl IntoIterator<Item = Cell>>,
    ) -> Self {
        let mut added: Vec<House> = houses
            .into_iter()
            .map(|cells| House { house_type, number: 0, cells: cells.into_iter().collect() })
            .collect();
        added.iter_mut().for_each(|house| house.cells.sort());
        added.sort_by_key(|house| house.cells[0]);
        // Squares that overlap share a box.
        added.dedup();
        for (number, house) in added.iter_mut().enumerate() {
            house.number = number as u8;
            house.cells.iter().for_each(|&cell| self.tops[cell] = house.cells.len() as u8);
        }
        self.top_digit = self.tops.digits().iter().copied().max().unwrap_or(0);
        // Regions turn with their puzzle. Rows and columns turn into each other.
        if matches!(house_type.role, Role::Box | Role::Extra) {
            let last = self.rows() as u8 - 1;
            self.symmetries.retain(|&turn| added.iter().all(|house| is_among(&added, house, turn, last)));
        }
        if !self.house_types.contains(&house_type) {
            self.house_types.push(house_type);
        }
        self.houses.append(&mut added);
        self
    }

    /// Makes a block of every cell that is not among `white`.
    pub fn with_blocks_around(self, white: impl IntoIterator<Item = Cell>) -> Self {
        let mut tops = Grid::blank(self.rows(), self.cols());
        white.into_iter().for_each(|cell| tops[cell] = self.tops[cell]);
        Self { tops, ..self }
    }
}

/// Whether `house`, once turned in a square whose last row is `last`, is one of `houses`.
fn is_among(houses: &[House], house: &House, turn: Turn, last: u8) -> bool {
    let turned = |&Cell { row, col }: &Cell| {
        let (row, col) =
            (if turn.flips_rows { last - row } else { row }, if turn.flips_cols { last - col } else { col });
        if turn.transposes { Cell { row: col, col: row } } else { Cell { row, col } }
    };
    houses.iter().any(|other| house.cells.iter().all(|cell| other.cells.contains(&turned(cell))))
}

impl Topology {
    pub fn rows(&self) -> usize {
        self.tops.rows()
    }

    pub fn cols(&self) -> usize {
        self.tops.cols()
    }

    /// The greatest digit of each cell, which is 0 where it takes none.
    pub fn tops(&self) -> &Grid {
        &self.tops
    }

    /// The greatest digit of any cell.
    pub fn top_digit(&self) -> u8 {
        self.top_digit
    }

    /// Whether a cell takes a digit.
    pub fn is_white(&self, cell: Cell) -> bool {
        self.tops[cell] != 0
    }

    /// Whether some cells take no digit and are still part of the grid, which those around squares are not.
    pub fn has_blocks(&self) -> bool {
        self.squares.is_empty() && self.tops.digits().contains(&0)
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn takes_signs(&self) -> bool {
        self.takes_signs
    }

    pub fn forbids_touching(&self) -> bool {
        self.forbids_touching
    }

    /// The pairs of cells that must differ because they touch, each once.
    pub fn touching(&self) -> impl Iterator<Item = [Cell; 2]> {
        let (rows, cols) = (if self.forbids_touching { self.rows() } else { 0 }, self.cols());
        Cell::rectangle((0, 0), (rows, cols)).flat_map(move |cell| {
            let (row, col) = (usize::from(cell.row), usize::from(cell.col));
            let later = [(row, col + 1), (row + 1, col.wrapping_sub(1)), (row + 1, col), (row + 1, col + 1)];
            let inside = later.into_iter().filter(move |&(row, col)| row < rows && col < cols);
            inside.map(move |(row, col)| [cell, Cell::new(row, col)])
        })
    }

    pub fn house_types(&self) -> &[&'static HouseType] {
        &self.house_types
    }

    pub fn has(&self, role: Role) -> bool {
        self.house_types.iter().any(|house_type| house_type.role == role)
    }

    /// Rows come first, then columns.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    pub fn houses_that_are(&self, role: Role) -> impl Iterator<Item = &House> + Clone {
        self.houses.iter().filter(move |house| house.role() == role)
    }

    /// For each cell, the number of its box or region. `None` for any role that the grid does not have.
    pub fn numbers_of(&self, role: Role) -> Option<Grid> {
        self.has(role).then(|| {
            let mut numbers = Grid::blank(self.rows(), self.cols());
            for house in self.houses_that_are(role) {
                house.cells.iter().for_each(|&cell| numbers[cell] = house.number);
            }
            numbers
        })
    }

    /// The rows and columns of a box, where there are boxes.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        self.box_shape
    }

    /// The turns and mirrors after which a puzzle still obeys the same rules.
    pub fn symmetries(&self) -> &[Turn] {
        &self.symmetries
    }
}
