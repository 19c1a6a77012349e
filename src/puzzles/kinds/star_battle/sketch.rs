//! The picture of a Star Battle.

use super::puzzle::StarBattle;
use crate::common::sketch::{self, Layer, Mark, Shade, Sketch, Weight};
use crate::puzzles::grid::Cell;
use crate::puzzles::grid::regions::apart;

impl StarBattle {
    /// The grid with no star. `shade` adds whatever goes under its lines.
    pub fn empty_sketch(&self, shade: impl Fn(&mut Sketch)) -> Sketch {
        let mut sketch = Sketch { rows: self.size(), cols: self.size(), ..Sketch::default() };
        let region = |cell: sketch::Cell| self.regions[Cell::new(cell.row as usize, cell.col as usize)];
        let coloured = apart(self.groups().iter().map(Vec::as_slice)).into_iter().map(Into::into);
        sketch.add(Layer::Ornament, Mark::Fill(Shade::Light, coloured.collect()));
        shade(&mut sketch);
        sketch.rule(Weight::Thin, |_, _| true);
        sketch.rule(Weight::Wall, |a, b| region(a) != region(b));
        sketch.add(Layer::Ground, Mark::Border);
        sketch
    }
}
