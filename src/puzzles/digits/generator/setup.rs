//! The grid and the options that a generator works from.

use std::sync::Arc;

use super::Options;
use crate::puzzles::digits::engine::{Model, Width};
use crate::puzzles::digits::grade::Features;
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

    /// The grid with no clues.
    pub fn blank<W: Width>(&self) -> Model<W> {
        Model::blank(self.name, self.topology.clone())
    }
}

/// What is wrong with the recipe key or flag called `key`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SpecError {
    pub key: &'static str,
    pub message: String,
    pub hint: String,
}

impl SpecError {
    pub fn unless(holds: bool, key: &'static str, message: String, hint: String) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self { key, message, hint }) }
    }
}
