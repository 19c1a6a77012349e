//! A grid that is being made. It takes no letters that would spell an unwanted word.
//!
//! The words of the list are unwanted too, like the rude ones, and one rule covers both: such a word may be read only
//! within the cells of a placed word.

use arrayvec::ArrayVec;

use super::way::{AXES, WAYS};
use crate::puzzles::lists::{Lexicon, MOST_LETTERS};

const EMPTY: char = '\0';
/// What stands round the grid, so that no line needs to check its bounds.
const WALL: char = '\u{1}';

/// Where some letters start, and the number of their way.
#[derive(Clone, Copy)]
pub struct Placement {
    pub start: usize,
    pub way: usize,
}

#[derive(Clone)]
pub struct Canvas<'a> {
    pub rows: usize,
    pub cols: usize,
    /// With a row of wall above and below, and a cell of wall between each two rows.
    letters: Vec<char>,
    /// For each cell and axis, the number of the word that lies along it.
    owners: Vec<[Option<u8>; AXES]>,
    pub unwanted: Vec<&'a Lexicon>,
}

impl<'a> Canvas<'a> {
    pub fn new([rows, cols]: [usize; 2], unwanted: Vec<&'a Lexicon>) -> Self {
        let length = (rows + 2) * (cols + 1) + 1;
        let mut canvas = Self { rows, cols, letters: vec![WALL; length], owners: vec![[None; AXES]; length], unwanted };
        canvas.cells().for_each(|cell| canvas.letters[cell] = EMPTY);
        canvas
    }

    /// One more than the highest index of a cell.
    pub fn length(&self) -> usize {
        self.letters.len()
    }

    pub fn index(&self, row: usize, col: usize) -> usize {
        (row + 1) * (self.cols + 1) + col + 1
    }

    pub fn row_and_col(&self, cell: usize) -> [usize; 2] {
        [(cell - 1) / (self.cols + 1) - 1, (cell - 1) % (self.cols + 1)]
    }

    /// How many cells lie between a cell and the nearest edge.
    pub fn depth(&self, cell: usize) -> usize {
        let [row, col] = self.row_and_col(cell);
        row.min(col).min(self.rows - 1 - row).min(self.cols - 1 - col)
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        let (cols, first) = (self.cols, self.index(0, 0));
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| first + row * (cols + 1) + col))
    }

    pub fn is_empty(&self, cell: usize) -> bool {
        self.letters[cell] == EMPTY
    }

    pub fn letters(&self) -> Vec<char> {
        self.cells().map(|cell| self.letters[cell]).collect()
    }

    /// The cells from a placement on. It has no end, so its user must stop at the wall.
    pub fn path(&self, Placement { start, way }: Placement) -> impl Iterator<Item = usize> + use<> {
        let step = WAYS[way][0] * (self.cols as isize + 1) + WAYS[way][1];
        (0..).map(move |count| start.wrapping_add_signed(count * step))
    }

    /// The words that pass through a cell.
    pub fn words_at(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.owners[cell].into_iter().flatten().map(usize::from)
    }

    /// Each placement in a way where these letters have room, with how many of them are there already. They may cross a
    /// word, but not run along it.
    pub fn placements(&self, letters: &[char], way: usize) -> impl Iterator<Item = (Placement, usize)> {
        self.cells().filter_map(move |start| {
            let (placement, mut shared) = (Placement { start, way }, 0);
            for (&letter, cell) in letters.iter().zip(self.path(placement)) {
                match self.letters[cell] {
                    EMPTY => {}
                    there if there == letter && self.owners[cell][way % AXES].is_none() => shared += 1,
                    _ => return None,
                }
            }
            (shared < letters.len()).then_some((placement, shared))
        })
    }

    /// Writes letters that have room at a placement, unless they would spell an unwanted word. `word` is their number,
    /// if they are a word of the list.
    pub fn write(&mut self, letters: &[char], placement: Placement, word: Option<u8>) -> bool {
        let mut fresh = ArrayVec::<usize, MOST_LETTERS>::new();
        for (&letter, cell) in letters.iter().zip(self.path(placement)) {
            if self.is_empty(cell) {
                fresh.push(cell);
            }
            self.letters[cell] = letter;
            self.owners[cell][placement.way % AXES] = word;
        }
        let is_sound = !fresh.iter().any(|&cell| (0..WAYS.len()).any(|way| self.spells_unwanted(cell, way)));
        if !is_sound {
            fresh.iter().for_each(|&cell| self.letters[cell] = EMPTY);
            self.path(placement).take(letters.len()).for_each(|cell| self.owners[cell][placement.way % AXES] = None);
        }
        is_sound
    }

    /// Whether an unwanted word runs through a cell in this way.
    fn spells_unwanted(&self, cell: usize, way: usize) -> bool {
        let is_letter = |&cell: &usize| self.letters[cell] > WALL;
        let mut starts =
            self.path(Placement { start: cell, way: (way + AXES) % WAYS.len() }).take_while(is_letter).zip(0..);
        starts.any(|(start, behind)| {
            let (path, owner) = (|| self.path(Placement { start, way }), |cell: usize| self.owners[cell][way % AXES]);
            let is_inside = |length| owner(start).is_some() && path().nth(length - 1).and_then(owner) == owner(start);
            let line = || path().take_while(is_letter).map(|cell| self.letters[cell]);
            self.unwanted.iter().any(|words| words.lengths(line()).any(|length| length > behind && !is_inside(length)))
        })
    }
}
