//! The options of a section.

use super::Operations;
use crate::grade::Technique;

/// A section's options. `None` leaves the choice to the band's preset.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Options {
    pub operations: Option<Operations>,
    pub hide_operations: bool,
    pub max_cage: Option<usize>,
    pub mean_cage: Option<f64>,
    pub max_target: Option<u64>,
    pub block_density: Option<f64>,
    pub symmetry: Option<bool>,
    pub needs: Option<Technique>,
}

impl Options {
    /// The options that are set, as key and value. Seeds and archives depend on this spelling and order.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, String)> {
        fn text(value: Option<impl ToString>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        let all = [
            ("operations", text(self.operations)),
            ("hide_operations", text(self.hide_operations.then_some(true))),
            ("max_cage", text(self.max_cage)),
            ("mean_cage", text(self.mean_cage)),
            ("max_target", text(self.max_target)),
            ("block_density", text(self.block_density)),
            ("symmetry", text(self.symmetry)),
            ("needs", text(self.needs)),
        ];
        all.into_iter().filter_map(|(key, value)| Some((key, value?)))
    }
}
