//! Hints for a reader at any position, as plain data about the spots of a board.

use crate::common::board::Spot;
use crate::common::message::Message;
use crate::common::sketch::Point;

/// Some of a spot's values, a bit for each. Where a step needs all of them ruled out, it needs the spot filled.
pub type Removal = (Spot, u16);

/// All the hints of one puzzle.
#[derive(Debug, Default)]
pub struct Guide {
    /// Steps that hold wherever the reader's grid shows what they need, the easiest first.
    pub standing: Vec<Move>,
    /// A solve. The first lead whose end the reader lacks always holds, unless a standing step comes before it.
    pub leads: Vec<Lead>,
}

/// The way to the next thing written in, for a reader who has kept no notes.
#[derive(Debug, Default)]
pub struct Lead {
    /// Since the lead before, these spots have been written in, and the rules alone have ruled these values out.
    pub written: Vec<Spot>,
    pub settled: Vec<Removal>,
    /// The last writes, and each of the others is needed for a later one.
    pub moves: Vec<Move>,
}

#[derive(Debug)]
pub struct Move {
    /// Where to look, and how its technique works.
    pub pointer: Message,
    pub advice: Option<Message>,
    pub sentence: Message,
    /// Whether the sentence stays true however much more is written in.
    pub is_timeless: bool,
    pub spotlight: Spotlight,
    pub strikes: Vec<Removal>,
    /// All that it rests on. Without them, it may rest on every earlier move of its lead and on every earlier lead.
    pub needs: Option<Vec<Removal>>,
}

/// What is lit while a step is read. A place is the middle of a square of the size of a cell.
#[derive(Debug, Default)]
pub struct Spotlight {
    /// Where to look, and the places there that matter most.
    pub area: Vec<Point>,
    pub pattern: Vec<Point>,
    /// The top left and bottom right corners of the square in which its words count cells, if that is not the grid.
    pub square: Option<[Point; 2]>,
    /// What a chain would rule out, if its first link held.
    pub supposed: Vec<Removal>,
}
