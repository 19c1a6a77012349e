//! Accounts for every line of a file: its puzzles, their answers, and what was passed over.

use std::cmp::Reverse;
use std::fmt;

use serde_json::Value;

use super::answer;
use super::piece::Reading;
use super::rows::lines;
use crate::common::{Diagnostic, Location, Source, counted, in_words};
use crate::puzzles::Puzzle;
use crate::puzzles::digits::puzzle::{CageType, DigitPuzzle, Grid};

/// The most lines that the summary names, and the most notes about one file.
const MOST_NAMED: usize = 8;

/// A puzzle from a file. It is well formed, but nothing is known of its solutions.
#[derive(Debug, Clone)]
pub struct Found {
    pub puzzle: Puzzle,
    pub id: Option<Value>,
    /// Where it starts, counted from 1.
    pub line: usize,
    /// Whether the text would also do for another kind, and nothing said which is meant.
    pub is_kind_assumed: bool,
    /// What is wrong with the solved grid that follows it, as in "the answer on line 4 is wrong: …".
    pub wrong_answer: Option<String>,
}

impl Found {
    /// Whether it has no blank left to fill.
    pub fn is_filled_in(&self) -> bool {
        self.puzzle.as_digits().is_some_and(DigitPuzzle::is_filled_in)
    }
}

/// What became of a file's lines. It displays as a sentence for the summary.
#[derive(Debug, Clone, Default)]
pub struct Account {
    name: String,
    puzzles: usize,
    answers: usize,
    titles: usize,
    first_titles: Vec<usize>,
    pub notes: Vec<Diagnostic>,
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answers =
            if self.answers > 0 { format!(" and {}", counted(self.answers, "answer")) } else { String::new() };
        write!(f, "Read {}{answers} from {}; ", counted(self.puzzles, "puzzle"), self.name)?;
        let more = (self.titles > MOST_NAMED).then(|| "more".to_owned());
        let lines = in_words(self.first_titles.iter().map(usize::to_string).chain(more), "and");
        match self.titles {
            0 => write!(f, "0 lines taken as titles or comments"),
            1 => write!(f, "1 line taken as a title or comment (line {lines})"),
            count => write!(f, "{count} lines taken as titles or comments (lines {lines})"),
        }
    }
}

pub struct Tally<'a> {
    source: &'a Source,
    /// The last byte whose line was asked for, and that line. Counting goes on from there, so it stays linear.
    counted: (usize, usize),
    pub found: Vec<Found>,
    /// Whether each puzzle has its answer.
    is_answered: Vec<bool>,
    /// Every puzzle before this one has its answer.
    first_open: usize,
    account: Account,
    notes: usize,
}

impl<'a> Tally<'a> {
    pub fn new(source: &'a Source) -> Self {
        let account = Account { name: source.name.clone(), ..Account::default() };
        Self { source, counted: (0, 1), found: Vec::new(), is_answered: Vec::new(), first_open: 0, account, notes: 0 }
    }

    /// The number of the line that holds `part`, which is a slice of the text.
    fn line_of(&mut self, part: &str) -> usize {
        let ((from, line), to) = (self.counted, self.source.offset(part));
        let between = self.source.text[from.min(to)..from.max(to)].matches('\n').count();
        self.counted = (to, if to < from { line - between } else { line + between });
        self.counted.1
    }

    pub fn note(&mut self, part: &str, message: impl fmt::Display) {
        self.notes += 1;
        if self.notes <= MOST_NAMED {
            let (file, line) = (self.source.name.clone(), self.line_of(part));
            let note = Diagnostic::note(format!("{file}:{line}: {message}"));
            self.account.notes.push(note.at(Location { file, line, column: 1, excerpt: None }));
        }
    }

    pub fn title(&mut self, line: &str) {
        self.account.titles += 1;
        if self.account.titles <= MOST_NAMED {
            let number = self.line_of(line);
            self.account.first_titles.push(number);
        }
    }

    pub fn puzzle(&mut self, place: &str, Reading { puzzle, id, is_kind_assumed, answers }: Reading) {
        let found = Found { puzzle, id, line: self.line_of(place), is_kind_assumed, wrong_answer: None };
        self.is_answered.push(!answers.is_empty() || !answer::may_follow(&found.puzzle));
        self.account.answers += answers.len();
        // A field beside a puzzle may only look like its answer, so a wrong one is no more than a note.
        for cause in answers.into_iter().filter_map(|answer| found.puzzle.fault(answer)) {
            self.note(place, format_args!("the answer beside this puzzle is wrong: it {cause}"));
        }
        if found.is_filled_in() {
            self.note(place, "this is a solved grid, and no puzzle stands before it");
        } else if let Some(killer) = found.puzzle.as_digits().filter(|puzzle| puzzle.has(CageType::Sum)) {
            let bare = killer.cage_numbers().into_iter().filter(Option::is_none).count();
            if bare > 0 {
                self.note(place, format_args!("this {} has {} in no cage", killer.name, counted(bare, "cell")));
            }
        }
        self.found.push(found);
    }

    /// The givens of a new puzzle, if they are really the last puzzle's answer with one digit left out.
    pub fn slipped_answer(&self, new: &Puzzle) -> Option<Grid> {
        let last = self.found.last().filter(|_| self.is_answered.last() == Some(&false))?.puzzle.as_digits()?;
        let (new, givens) = (new.as_digits()?, last.givens.filled());
        let lacks_one = new.cages.is_empty() && new.givens.filled() + 1 == new.topology.tops().filled();
        let is_alike = || {
            last.topology == new.topology
                && givens < new.givens.filled()
                && answer::likeness(last, &new.givens) + 1 >= givens
        };
        (lacks_one && is_alike()).then(|| new.givens.clone())
    }

    /// The puzzles that a solved grid may answer next. One is the last puzzle. The other is the first without an
    /// answer, since a file may have all its answers at the end.
    pub fn unanswered(&mut self) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.first_open += self.is_answered[self.first_open..].iter().take_while(|&&is_answered| is_answered).count();
        let last = self.found.len().checked_sub(1).filter(|&last| !self.is_answered[last]);
        let first = Some(self.first_open).filter(|&first| first + 1 < self.found.len());
        first.into_iter().chain(last).map(|at| (at, &self.found[at].puzzle))
    }

    /// Gives a solved grid to the puzzle that it suits best, or hands it back if none of its size lacks an answer.
    pub fn answer(&mut self, place: &str, grid: Grid) -> Option<Grid> {
        let has_digits = grid.digits().iter().any(|&digit| digit > 1);
        let alike = self.unanswered().filter(|(_, puzzle)| {
            (puzzle.rows(), puzzle.cols()) == (grid.rows(), grid.cols())
                && (puzzle.as_digits().is_some() || !has_digits || lines::KINDS.contains(&puzzle.kind()))
        });
        // Of two that it solves it takes the first, so that answers at the end stay in step with a repeated puzzle.
        let suits = |&(at, puzzle): &(usize, &Puzzle)| {
            let likeness = puzzle.as_digits().map(|puzzle| answer::likeness(puzzle, &grid));
            (puzzle.is_solved_by(&grid).then_some(Reverse(at)), likeness)
        };
        let Some((at, _)) = alike.max_by_key(suits) else { return Some(grid) };
        let (line, cause) = (self.line_of(place), self.found[at].puzzle.clues.check(&grid));
        self.found[at].wrong_answer = cause.map(|cause| format!("the answer on line {line} is wrong: it {cause}"));
        self.is_answered[at] = true;
        self.account.answers += 1;
        None
    }

    pub fn close(mut self) -> (Vec<Found>, Account) {
        self.account.puzzles = self.found.len();
        if self.notes > MOST_NAMED {
            let more = counted(self.notes - MOST_NAMED, "more note");
            self.account.notes.push(Diagnostic::note(format!("{}: {more} left out", self.source.name)));
        }
        (self.found, self.account)
    }
}
