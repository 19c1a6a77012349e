//! A finished grid with its list, and the plain search that finds where each word lies.

use unicode_bidi::{BidiClass, bidi_class};

use super::way::{AXES, Span, WAYS, Way};
use crate::common::board::Spot;
use crate::puzzles::Grid;
use crate::puzzles::grid::Cell;
use crate::puzzles::lists::{Lexicon, List};

pub const NAME: &str = "word-search";

#[derive(Debug, Clone)]
pub struct WordSearch {
    pub title: String,
    pub cols: usize,
    /// In reading order.
    pub letters: Vec<char>,
    pub words: Vec<Word>,
}

#[derive(Debug, Clone)]
pub struct Word {
    /// As the list prints it.
    pub text: String,
    pub letters: Vec<char>,
    /// Where it can be read, apart from inside a longer word of the list. A sound puzzle has just one such place, and
    /// the search stops at the second.
    pub places: Vec<Span>,
}

impl Word {
    pub fn new(text: &str, letters: &[char]) -> Self {
        Self { text: text.to_owned(), letters: letters.to_vec(), places: Vec::new() }
    }

    pub fn spot(&self) -> Spot {
        Spot::Word(String::from_iter(&self.letters))
    }

    pub fn is_reverse_of(&self, other: &Self) -> bool {
        self.letters.iter().eq(other.letters.iter().rev())
    }
}

/// Whether most of these letters are of a script that is read from right to left.
pub fn reads_leftwards(letters: impl Iterator<Item = char>) -> bool {
    let vote = |letter| if matches!(bidi_class(letter), BidiClass::R | BidiClass::AL) { 1 } else { -1 };
    letters.map(vote).sum::<isize>() > 0
}

impl WordSearch {
    /// Finds the places of the words.
    pub fn new(title: &str, cols: usize, letters: Vec<char>, words: Vec<Word>) -> Self {
        let mut puzzle = Self { title: title.to_owned(), cols, letters, words };
        let mut longest_first = Vec::from_iter(0..puzzle.words.len());
        longest_first.sort_by_key(|&at| std::cmp::Reverse(puzzle.words[at].letters.len()));
        for at in longest_first {
            let (word, mut places) = (&puzzle.words[at].letters, Vec::<Span>::new());
            let longer = puzzle.words.iter().filter(|other| other.letters.len() > word.len());
            for seen in puzzle.sightings(word) {
                let is_inside = longer.clone().flat_map(|other| &other.places).any(|place| place.holds(seen));
                // A palindrome is seen twice in the same cells.
                if !is_inside && !places.contains(&seen.reversed()) {
                    places.push(seen);
                }
                if places.len() == 2 {
                    break;
                }
            }
            puzzle.words[at].places = places;
        }
        puzzle
    }

    pub fn of(list: &List, cols: usize, letters: Vec<char>) -> Self {
        Self::new(&list.title, cols, letters, words_of(list))
    }

    /// A grid that has every letter which the list's grids may have, and in which no word has a place.
    pub fn stand_in(list: Option<&List>, [rows, cols]: [usize; 2]) -> Self {
        let filler = list.map(|list| list.lettering.filler(list.words.iter().flat_map(|word| word.letters.clone())));
        let letters = filler.iter().flat_map(|weights| weights.keys().copied()).chain(std::iter::repeat('A'));
        let (title, words) = list.map(|list| (list.title.clone(), words_of(list))).unwrap_or_default();
        Self { title, cols, letters: letters.take(rows * cols).collect(), words }
    }

    pub fn rows(&self) -> usize {
        self.letters.len() / self.cols
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::rectangle((0, 0), (self.rows(), self.cols))
    }

    pub fn letter(&self, cell: Cell) -> char {
        self.letters[usize::from(cell.row) * self.cols + usize::from(cell.col)]
    }

    /// The eight ways, in the order of `WAYS` for a reader of its script.
    pub fn ways(&self) -> [Way; 8] {
        let is_mirrored = reads_leftwards(self.words.iter().flat_map(|word| word.letters.iter().copied()));
        WAYS.map(|[down, across]| [down, if is_mirrored { -across } else { across }])
    }

    /// The letters from a cell to the edge of the grid.
    fn line(&self, start: Cell, [down, across]: Way) -> impl Iterator<Item = char> {
        (0..).map_while(move |step: isize| {
            let row = usize::from(start.row).checked_add_signed(step * down)?;
            let col = usize::from(start.col).checked_add_signed(step * across).filter(|&col| col < self.cols)?;
            self.letters.get(row * self.cols + col).copied()
        })
    }

    /// Wherever these letters can be read. Forward ways come first.
    fn sightings(&self, word: &[char]) -> Vec<Span> {
        let starts = Vec::from_iter(self.cells().filter(|&cell| self.letter(cell) == word[0]));
        let ways = if word.iter().eq(word.iter().rev()) { self.ways() } else { WAYS };
        let tries = ways.into_iter().flat_map(|way| starts.iter().map(move |&start| (start, way)));
        let seen = tries.filter(|&(start, way)| self.line(start, way).take(word.len()).eq(word.iter().copied()));
        seen.map(|(start, way)| Span::new(start, way, word.len())).collect()
    }

    /// Each word that has a place, with the first.
    pub fn placed(&self) -> impl Iterator<Item = (&Word, Span)> + Clone {
        self.words.iter().filter_map(|word| Some((word, *word.places.first()?)))
    }

    /// Wherever a word of this lexicon can be read, apart from inside a word of the list.
    pub fn strays(&self, lexicon: &Lexicon) -> impl Iterator<Item = Span> {
        let covered = self.answer();
        let lines = self.cells().flat_map(|start| WAYS.map(|way| (start, way)));
        let seen = lines.flat_map(|(start, way)| {
            lexicon.lengths(self.line(start, way)).map(move |length| Span::new(start, way, length))
        });
        seen.filter(move |&seen| covered[seen.start] == 0 || !self.placed().any(|(_, place)| place.holds(seen)))
    }

    /// Says what the first of those is, and where.
    pub fn stray(&self, lexicon: &Lexicon) -> Option<String> {
        let seen = self.strays(lexicon).next()?;
        Some(format!("{} from {seen}", String::from_iter(seen.cells().map(|cell| self.letter(cell)))))
    }

    /// Each ring of the key, with the number of its way. A word and its reverse share a ring, which runs forwards.
    pub fn rings(&self) -> Vec<(&Word, Span, usize)> {
        let (ways, mut rings) = (self.ways(), Vec::new());
        for (word, place) in self.placed() {
            let way = ways.iter().position(|&way| way == place.way()).expect("a place is straight");
            if way < AXES || !self.placed().any(|(_, other)| other == place.reversed()) {
                rings.push((word, place, way));
            }
        }
        rings
    }

    /// How many of these places pass through each cell.
    pub fn coverage(&self, places: impl Iterator<Item = Span>) -> Grid {
        let mut grid = Grid::blank(self.rows(), self.cols);
        places.flat_map(Span::cells).for_each(|cell| grid[cell] += 1);
        grid
    }

    pub fn answer(&self) -> Grid {
        self.coverage(self.placed().map(|(_, place)| place))
    }
}

fn words_of(list: &List) -> Vec<Word> {
    list.words.iter().map(|word| Word::new(&word.text, &word.letters)).collect()
}
