//! Lines as a lesson draws them, and as text.

use crate::common::sketch::{Layer, Mark, Nib, Point, Sketch};
use crate::puzzles::marks::{Focus, Marks, State};

/// For each set of ways, with a bit for each from 1 for up, clockwise. A line has no branch and no loose end.
pub const BOX_DRAWING: [(u8, char); 7] =
    [(0, '.'), (0b0101, '│'), (0b1010, '─'), (0b0011, '└'), (0b0110, '┌'), (0b1100, '┐'), (0b1001, '┘')];

/// A row of points that have these ways, with the lines between them.
pub fn drawing(ways: impl IntoIterator<Item = u8>) -> String {
    let spell = |ways: u8| {
        let own = BOX_DRAWING.iter().find(|(own, _)| *own == ways).map_or('?', |&(_, character)| character);
        [own, if ways & 0b0010 != 0 { '─' } else { ' ' }]
    };
    String::from_iter(ways.into_iter().flat_map(spell)).trim_end().to_owned()
}

pub fn middle([from, to]: [Point; 2]) -> Point {
    [0, 1].map(|axis| from[axis].midpoint(to[axis]))
}

/// Draws what is known of the edges, what a chain supposes and what a step finds. `stroke` says where each edge's line
/// runs, and only the known edges among `crossed` get a cross.
pub fn draw_position<const W: usize>(
    sketch: &mut Sketch,
    [edges, crossed]: [Marks<W>; 2],
    (known, focus): (&State<W>, &Focus<W>),
    stroke: impl Fn(usize) -> [Point; 2],
) {
    let strokes = |marks: Marks<W>| Vec::from_iter((marks & edges).iter().map(&stroke));
    let crosses = |marks: Marks<W>| Vec::from_iter(strokes(marks).into_iter().map(middle));
    let (&Focus { forced, supposed, .. }, shown) = (focus, known.within(known.yes | crossed));
    let found = strokes(forced.yes).into_iter().chain(crosses(forced.no).into_iter().map(|point| [point; 2]));
    sketch.add(Layer::Highlight, Mark::Strokes(Nib::Marker, found.collect()));
    let supposed = supposed.within(supposed.known() - forced.known());
    for (layer, nib, state) in [(Layer::Highlight, Nib::Pencil, supposed), (Layer::Answer, Nib::Bold, shown | forced)] {
        sketch.add(layer, Mark::Strokes(nib, strokes(state.yes)));
        sketch.add(layer, Mark::Crosses(nib, crosses(state.no)));
    }
}
