//! The grid and the options that a generator works from.

use std::sync::Arc;

use crate::puzzles::Options;
use crate::puzzles::digits::engine::{Model, Width};
use crate::puzzles::digits::grade::{Features, Technique};
use crate::puzzles::digits::puzzle::Topology;

#[derive(Debug)]
pub struct Setup<'a> {
    /// The name of the kind, with which its puzzles are labelled.
    pub name: &'static str,
    /// What all puzzles of this size share, so without blocks or regions.
    pub topology: Arc<Topology>,
    pub features: Features,
    pub options: &'a Options,
    /// Whether a puzzle is to look the same after a half turn.
    pub symmetric: bool,
}

impl Setup<'_> {
    /// The side of a square grid.
    pub fn size(&self) -> usize {
        self.topology.rows()
    }

    pub fn cells(&self) -> usize {
        self.topology.rows() * self.topology.cols()
    }

    /// The technique that the option `needs` names.
    pub fn needs(&self) -> Option<Technique> {
        self.options.needs.and_then(Technique::of)
    }

    /// The grid with no clues.
    pub fn blank<W: Width>(&self) -> Model<W> {
        Model::blank(self.name, self.topology.clone())
    }
}
