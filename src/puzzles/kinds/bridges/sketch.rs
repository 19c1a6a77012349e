//! The picture of a Bridges: numbers in circles, with no grid.

use super::puzzle::{Bridges, Link, MOST_BRIDGES};
use crate::common::board::{Board, Line, Spot};
use crate::common::sketch::{self, CIRCLE, Layer, Mark, Nib, Point, Shade, Sketch};
use crate::puzzles::Grid;

/// How far each of two bridges lies from the middle of its cells, in cells.
const APART: f32 = 0.14;

/// The line of a link's only bridge, or of one of its two. It runs from circle to circle, so that an answer can be laid
/// over its puzzle.
pub fn stroke(link: Link, of_two: Option<usize>) -> [Point; 2] {
    let aside = of_two.map_or(0.0, |which| [-APART, APART][which]);
    let (along, [from, to]) =
        ((CIRCLE * CIRCLE - aside * aside).sqrt(), link.0.map(|it| sketch::Cell::from(it).middle()));
    let moved =
        |[x, y]: Point, along: f32| if link.is_upright() { [x + aside, y + along] } else { [x + along, y + aside] };
    [moved(from, along), moved(to, -along)]
}

pub fn spot(link: Link) -> Spot {
    Spot::Edge(Line::Bridge, link.0.map(Into::into))
}

impl Bridges {
    /// The islands, over what `under` adds. Those of `shaded` stand out.
    pub fn drawn(&self, shaded: Vec<Point>, under: impl FnOnce(&mut Sketch)) -> Sketch {
        let (symbols, cells) = ((1..=MOST_BRIDGES).map(|it| it.to_string()).collect(), || self.cells().map(Into::into));
        let mut sketch = Sketch {
            rows: self.islands.rows(),
            cols: self.islands.cols(),
            symbols,
            has_lines: true,
            ..Sketch::default()
        };
        let sea = self.islands.cells().map(Into::into).collect();
        sketch.add(Layer::Ornament, Mark::Fill(Shade::Light, sea));
        under(&mut sketch);
        sketch.add(Layer::Ground, Mark::Circles(cells().collect()));
        sketch.add(Layer::Highlight, Mark::Discs(shaded));
        let numbers = self.cells().map(|cell| usize::from(self.islands[cell]) - 1);
        sketch.add(Layer::Clues, Mark::Symbols(cells().zip(numbers).collect()));
        sketch
    }

    pub fn spots(&self, solution: &Grid) -> Board {
        Board::of(self.links().into_iter().map(|link| (spot(link), link.bridges_in(solution).into())))
    }

    pub fn with_answer(&self, answer: Option<&Grid>) -> Sketch {
        let strokes =
            |(link, count): (Link, u8)| (0..count.into()).map(move |which| stroke(link, (count > 1).then_some(which)));
        let bridges = answer.into_iter().flat_map(|answer| self.built(answer)).flat_map(strokes).collect();
        self.drawn(Vec::new(), |sketch| sketch.add(Layer::Answer, Mark::Strokes(Nib::Fine, bridges)))
    }
}
