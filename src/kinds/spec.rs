//! A kind, a size and options that are known to go together.

use super::{Operations, Order, maker, techniques};
use crate::grade::{Band, Technique};
use crate::puzzle::Kind;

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
    pub(super) fn settings(&self) -> impl Iterator<Item = (&'static str, String)> {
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

#[derive(Debug, Clone, PartialEq)]
pub struct Spec {
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    pub options: Options,
}

/// What is wrong with the recipe key or flag called `key`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SpecError {
    pub key: &'static str,
    pub message: String,
    pub hint: String,
}

impl SpecError {
    pub(super) fn unless(holds: bool, key: &'static str, message: String, hint: String) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self { key, message, hint }) }
    }
}

impl Spec {
    pub fn new(kind: Kind, rows: usize, cols: usize, options: Options) -> Result<Self, SpecError> {
        let mut spec = Self { kind, rows, cols, options };
        spec.check_size()?;
        let known = [maker(kind).options(), &["needs"]].concat();
        for (key, _) in spec.options.settings() {
            let hint = format!("the options of {kind} are: {}", known.join(", "));
            SpecError::unless(known.contains(&key), key, format!("`{key}` does not apply to {kind}"), hint)?;
        }
        maker(kind).check(&spec)?;
        spec.check_needs()?;
        // Spelling out a default must not change the puzzles.
        spec.options.operations.take_if(|operations| *operations == Operations::ALL);
        spec.options.symmetry.take_if(|symmetry| *symmetry == Self::symmetric_by_default(kind));
        Ok(spec)
    }

    fn check_size(&self) -> Result<(), SpecError> {
        let (kind, sizes) = (self.kind, maker(self.kind).sizes());
        let hint = match sizes[..] {
            [a, b, c] => format!("{kind} comes in sizes {a}, {b} and {c}"),
            _ => format!("{kind} comes in sizes {} to {}", sizes[0], sizes[sizes.len() - 1]),
        };
        let square = self.rows == self.cols;
        let message = format!("a {kind} grid is square");
        SpecError::unless(square || kind == Kind::Kakuro, "rows", message, "give one size".into())?;
        for (key, side) in [("rows", self.rows), ("cols", self.cols)] {
            let message = format!("there is no {}×{} {kind}", self.rows, self.cols);
            SpecError::unless(sizes.contains(&side), if square { "size" } else { key }, message, hint.clone())?;
        }
        Ok(())
    }

    fn check_needs(&self) -> Result<(), SpecError> {
        let Some(needs) = self.options.needs else { return Ok(()) };
        let (kind, usable) = (self.kind, techniques(self.kind));
        let names: Vec<&str> = usable.iter().map(|technique| technique.name()).collect();
        let hint = format!("the techniques of {kind} are: {}", names.join(", "));
        SpecError::unless(usable.contains(&needs), "needs", format!("{kind} never needs {needs}"), hint)?;
        let message = format!("a {}×{} {kind} is too small to need {needs}", self.rows, self.cols);
        let has_room = self.top_digit() >= needs.smallest_house() && !self.bands().is_empty();
        SpecError::unless(has_room, "needs", message, "choose a larger size".into())
    }

    fn symmetric_by_default(kind: Kind) -> bool {
        matches!(kind, Kind::Kakuro | Kind::Sudoku)
    }

    pub(super) fn is_symmetric(&self) -> bool {
        self.options.symmetry.unwrap_or(Self::symmetric_by_default(self.kind))
    }

    pub(super) fn top_digit(&self) -> u8 {
        self.kind.top_digit(self.rows)
    }

    /// The bands that can be made, easiest first.
    pub fn bands(&self) -> Vec<Band> {
        let mut bands = maker(self.kind).bands(self).0;
        bands.retain(|&band| self.options.needs.is_none_or(|needs| needs.band(self.top_digit()) <= band));
        bands
    }

    /// An order for the band nearest to `asked` that exists; of two as near, the easier.
    pub fn order(&self, asked: Band) -> Order {
        let nearest = self.bands().into_iter().min_by_key(|&band| (band as u8).abs_diff(asked as u8));
        Order { spec: self.clone(), asked, band: nearest.unwrap_or(asked) }
    }

    /// A number at least as wide as any clue that a puzzle can have.
    pub fn largest_target(&self) -> u64 {
        maker(self.kind).largest_target(self)
    }
}
