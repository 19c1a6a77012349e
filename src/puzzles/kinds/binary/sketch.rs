//! The picture of a Binary.

use super::puzzle::{Binary, symbol};
use crate::common::sketch::{self, Layer, Mark, Shade, Sketch, Weight};
use crate::puzzles::Symbols;
use crate::puzzles::grid::Cell;

impl Binary {
    /// The grid with the values that are `written` in its open cells. `shade` adds whatever goes under its lines.
    pub fn drawn(
        &self,
        symbols: Option<Symbols>,
        written: impl Fn(usize) -> Option<bool>,
        shade: impl Fn(&mut Sketch),
    ) -> Sketch {
        let cell = |at: usize| sketch::Cell::from(Cell::at(at, self.size));
        let open = || (0..self.givens.len()).filter(|&at| self.givens[at].is_none());
        let givens = Vec::from_iter((0..self.givens.len()).filter_map(|at| Some((cell(at), self.givens[at]?.into()))));
        let mut sketch = Sketch {
            rows: self.size,
            cols: self.size,
            symbols: [false, true].map(|value| symbol(symbols, value)).into(),
            ..Sketch::default()
        };
        sketch.add(Layer::Ornament, Mark::Fill(Shade::Light, givens.iter().map(|&(cell, _)| cell).collect()));
        shade(&mut sketch);
        sketch.rule(Weight::Thin, |_, _| true);
        sketch.add(Layer::Ground, Mark::Border);
        sketch.add(Layer::Givens, Mark::Symbols(givens));
        sketch
            .add(Layer::Answer, Mark::Symbols(open().filter_map(|at| Some((cell(at), written(at)?.into()))).collect()));
        sketch
    }
}
