//! A kind, a size and options that are known to go together.

use super::{Kind, Order};
use crate::generator::{Operations, Options, Setup, SpecError};
use crate::grade::Band;

#[derive(Debug, Clone, PartialEq)]
pub struct Spec {
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    pub options: Options,
}

impl Spec {
    pub fn new(kind: Kind, rows: usize, cols: usize, options: Options) -> Result<Self, SpecError> {
        let mut spec = Self { kind, rows, cols, options };
        spec.check_size()?;
        // Any kind may say that it hides nothing.
        spec.options.hide_operations.take_if(|hides| !*hides);
        let known = kind.options();
        for (key, _) in spec.options.settings() {
            let hint = format!("the options of {kind} are: {}", known.join(", "));
            SpecError::unless(known.contains(&key), key, format!("`{key}` does not apply to {kind}"), hint)?;
        }
        kind.definition().maker.check(&spec.setup())?;
        spec.check_needs()?;
        // Spelling out a default must not change the puzzles.
        spec.options.operations.take_if(|operations| *operations == Operations::ALL);
        spec.options.symmetry.take_if(|symmetry| *symmetry == (kind.definition().is_symmetric)(rows));
        Ok(spec)
    }

    fn check_size(&self) -> Result<(), SpecError> {
        let (kind, sizes) = (self.kind, &self.kind.definition().sizes);
        let noun = if sizes.made.all().len() == 1 { "size" } else { "sizes" };
        let hint = format!("{kind} comes in {noun} {}", sizes.made.in_words(|side| side.to_string(), "and"));
        let square = self.rows == self.cols;
        let message = format!("a {kind} grid is square");
        SpecError::unless(square || !sizes.are_square, "rows", message, "give one size".into())?;
        for (key, side) in [("rows", self.rows), ("cols", self.cols)] {
            let message = format!("there is no {}×{} {kind}", self.rows, self.cols);
            SpecError::unless(sizes.made.contains(side), if square { "size" } else { key }, message, hint.clone())?;
        }
        Ok(())
    }

    fn check_needs(&self) -> Result<(), SpecError> {
        let Some(needs) = self.options.needs else { return Ok(()) };
        let (kind, usable) = (self.kind, self.kind.techniques());
        let names: Vec<&str> = usable.iter().map(|technique| technique.name()).collect();
        let hint = format!("the techniques of {kind} are: {}", names.join(", "));
        SpecError::unless(usable.contains(&needs), "needs", format!("{kind} never needs {needs}"), hint)?;
        let message = format!("a {}×{} {kind} is too small to need {needs}", self.rows, self.cols);
        SpecError::unless(
            self.top_digit() >= needs.smallest_house(),
            "needs",
            message.clone(),
            "choose a larger size".into(),
        )?;
        let (_, why) = kind.definition().maker.bands(&self.setup());
        SpecError::unless(!self.bands().is_empty(), "needs", message, format!("choose a larger size: {why}"))
    }

    pub(super) fn setup(&self) -> Setup<'_> {
        let (kind, options) = (self.kind, &self.options);
        let symmetric = options.symmetry.unwrap_or((kind.definition().is_symmetric)(self.rows));
        Setup {
            name: kind.name(),
            topology: kind.topology(self.rows, self.cols),
            features: kind.features(),
            options,
            symmetric,
        }
    }

    pub fn top_digit(&self) -> u8 {
        self.kind.topology(self.rows, self.cols).top_digit()
    }

    /// The bands that can be made, easiest first.
    pub fn bands(&self) -> Vec<Band> {
        let mut bands = self.kind.definition().maker.bands(&self.setup()).0;
        bands.retain(|&band| self.options.needs.is_none_or(|needs| needs.band(&self.setup().topology) <= band));
        bands
    }

    /// An order for the band nearest to `asked` that exists; of two as near, the easier.
    pub fn order(&self, asked: Band) -> Order {
        let nearest = self.bands().into_iter().min_by_key(|&band| (band as u8).abs_diff(asked as u8));
        Order { spec: self.clone(), asked, band: nearest.unwrap_or(asked) }
    }

    /// A number at least as wide as any clue that a puzzle can have.
    pub fn largest_target(&self) -> u64 {
        self.kind.definition().maker.largest_target(&self.setup())
    }
}
