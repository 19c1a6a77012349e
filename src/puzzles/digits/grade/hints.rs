//! Nudges that say where to look and with which technique, and name no digit.

use super::spot::Spot;
use super::step::{Deduction, Reason};
use super::story::{Passage, Reader};
use super::{Ladder, Technique};
use crate::puzzles::digits::engine::{Model, Width, at_width};
use crate::puzzles::digits::puzzle::{Puzzle, Role};
use crate::puzzles::ladder::Band;

/// The most clues that a hint names together.
const MOST_CLUES: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hints {
    /// The first step toward the first digit.
    pub first: Hint,
    /// The same way in, where a few clues give that digit between them.
    pub meeting: Option<Meeting>,
    /// The step that gets on where all easier ones have failed. Easy puzzles have none.
    pub crux: Option<Hint>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hint {
    pub spot: Spot,
    /// The key that says what to look for, in a language file.
    pub advice: &'static str,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Meeting {
    /// The cell that is left one digit, or the house that is left one place for a digit.
    pub spot: Spot,
    /// Cages or runs, in the order of the puzzle's list.
    pub clues: Vec<usize>,
}

/// `None` where the ladder places no digit at all.
pub fn hints(puzzle: &Puzzle) -> Option<Hints> {
    at_width!(&puzzle.topology, W => {
        let model = &Model::<W>::new(puzzle);
        // Beyond the ladder, the hardest step is one that it never found.
        let hardest = Ladder::default().hardest(model);
        let mut reader = Reader::new(model, hardest.unwrap_or(Technique::Chain));
        let passage = way_in(puzzle, &mut reader)?;
        let opening = passage.deductions.first().unwrap_or(&passage.single);
        let first = Hint::new(puzzle, reader.plainest_rung(opening), opening);
        let meeting = Meeting::new(puzzle, &passage);
        let crux = hardest.and_then(|hardest| crux(puzzle, reader, hardest));
        Some(Hints { first, crux: crux.filter(|&crux| crux != first || meeting.is_some()), meeting })
    })
}

fn way_in<W: Width>(puzzle: &Puzzle, reader: &mut Reader<W>) -> Option<Passage> {
    // A cage or region of one cell needs no hint.
    let is_copy = |single: &&Deduction| match single.reason {
        Reason::Cage(at) => puzzle.cages[at].cells.len() == 1,
        Reason::House(at) => puzzle.topology.houses()[at].cells.len() == 1,
        _ => false,
    };
    let opening = reader.singles();
    for copy in opening.iter().filter(is_copy) {
        if reader.is_empty(copy.effects[0].cell) {
            reader.write(copy.effects[0]);
        }
    }
    let alone = |single| Passage { deductions: Vec::new(), single };
    let found = reader.singles().into_iter().next().map(alone).or_else(|| reader.passages(1, 0).pop());
    found.or_else(|| opening.into_iter().next().map(alone))
}

/// Goes as far as the lower rungs can, and takes the step that the next digit rests on.
fn crux<W: Width>(puzzle: &Puzzle, mut reader: Reader<W>, hardest: Technique) -> Option<Hint> {
    (hardest.band(&puzzle.topology) >= Band::Medium).then_some(())?;
    while reader.ladder.next_round(reader.model, Technique::ALL[hardest as usize - 1]) {
        reader.ladder.apply(reader.model);
    }
    Some(Hint::new(puzzle, hardest, reader.passages(1, 0).pop()?.deductions.first()?))
}

impl Hint {
    /// The advice is the technique's name, unless its words speak of a box where the step has another house.
    fn new(puzzle: &Puzzle, technique: Technique, deduction: &Deduction) -> Self {
        let is_no_box = |house: usize| {
            let house_type = puzzle.topology.houses()[house].house_type;
            house_type.is_compact && house_type.role != Role::Box
        };
        let advice = match deduction.reason {
            Reason::House(house) if technique == Technique::BoxSingle && is_no_box(house) => "house-single",
            Reason::BoxLine { within, crossing, .. } if is_no_box(within) || is_no_box(crossing) => "overlap",
            _ => technique.name(),
        };
        Self { spot: Spot::of(puzzle, deduction), advice }
    }
}

impl Meeting {
    fn new(puzzle: &Puzzle, Passage { deductions, single }: &Passage) -> Option<Self> {
        let mut clues: Vec<usize> = deductions.iter().map(|it| it.reason.cage()).collect::<Option<_>>()?;
        clues.sort();
        clues.dedup();
        (2..=MOST_CLUES).contains(&clues.len()).then(|| Self { spot: Spot::of(puzzle, single), clues })
    }
}
