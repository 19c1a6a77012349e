//! How large a grid's parts are at a given width, and whether its type can still be read.

use crate::print::design::Design;
use crate::print::frame::{Face, Style};
use crate::puzzles::digits::puzzle::{Cage, CageType, Puzzle, Role};

/// The size of a digit, as a share of its cell: at ease, and when the least type size presses.
const DIGIT: (f32, f32) = (0.62, 0.8);
/// The most of a cell's width that a number of two digits or a symbol takes, at ease and when pressed. More would run
/// neighbours together across a thin line.
const DIGIT_WIDTH: (f32, f32) = (0.58, 0.76);
/// The room for a sign between two cells, as a share of a cell. More would leave less to write in, and less would keep
/// a 7×7 out of a narrow newspaper column.
const SIGN_ROOM: f32 = 0.43;
/// Between the borders, that room must be this many strokes wide, or a sign closes up into a blot.
const STROKES_PER_SIGN: f32 = 4.2;
/// Clues stop growing at this multiple of the body type, which leaves a large cell free for pencil marks.
const LARGEST_CLUE: f32 = 1.3;
/// However small the grid, a thick line is this much heavier than a thin one.
const CONTRAST: f32 = 0.9;
/// The same for the walls of regions and cages, in thin lines, since nothing else shows a reader where they run.
/// More would crowd the digits of a small key.
const WALL_CONTRAST: f32 = 1.5;
/// A key whose clues would be smaller than this is clearer without them.
const SMALLEST_KEY_CLUE: f32 = 6.0;
/// A clue that stands the same distance from two sides of a block and its diagonal needs this many times that
/// distance, besides its own width and height: 2 + √2.
pub(super) const CLEARANCES: f32 = 2.0 + std::f32::consts::SQRT_2;

/// All that layout needs to know of a puzzle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Footprint {
    /// The type of its cages, which decides where clues stand.
    cages: Option<CageType>,
    has_regions: bool,
    pub rows: usize,
    pub cols: usize,
    /// The width of the widest clue, in ems.
    clue: f32,
    /// The same of its widest symbol or number of two digits, or else 0.
    digit: f32,
    /// The room between two cells, as a share of one.
    gap: f32,
    has_several_squares: bool,
}

impl Footprint {
    pub fn of(design: &Design, puzzle: &Puzzle) -> Self {
        let widest = puzzle.cages.iter().max_by_key(|cage| {
            let is_signed = !cage.cage_type.sign(cage.op).is_empty();
            (cage.target.max(1).ilog10() + u32::from(is_signed), is_signed)
        });
        let (topology, width) =
            (&puzzle.topology, |text: &str, face| design.fonts.set(text, Style::new(face, 1.0)).width());
        let least = if puzzle.symbols.is_some() { 1 } else { 10 };
        let digits = (least..=puzzle.top_digit()).map(|digit| width(&puzzle.spell(digit), Face::GridBold));
        Self {
            cages: widest.map(|cage| cage.cage_type),
            has_regions: topology.has(Role::Region),
            rows: topology.rows(),
            cols: topology.cols(),
            clue: width(&widest.map(Cage::label).unwrap_or_default(), Face::Semibold),
            digit: digits.fold(0.0, f32::max),
            gap: if topology.takes_signs() { SIGN_ROOM } else { 0.0 },
            has_several_squares: topology.squares().len() > 1,
        }
    }

    /// The same for the first of a puzzle's squares alone.
    pub(super) fn of_one_square(self, puzzle: &Puzzle) -> Self {
        let side = puzzle.topology.squares().first().map(|square| square.side);
        Self { rows: side.unwrap_or(self.rows), cols: side.unwrap_or(self.cols), has_several_squares: false, ..self }
    }

    /// Whether its clues stand in blocks, which leaves each white cell wholly to the reader.
    pub fn has_clue_blocks(self) -> bool {
        self.cages == Some(CageType::Run)
    }

    /// Whether its clues stand between the cells, which does the same.
    pub fn has_gaps(self) -> bool {
        self.gap > 0.0
    }

    /// The length of so many cells, each with half a gap on either side, in cells.
    fn span(self, cells: usize) -> f32 {
        cells as f32 * (1.0 + self.gap)
    }

    pub fn cells_wide(self) -> f32 {
        self.span(self.cols)
    }

    /// The greatest width at which the grid lies within `width` by `height`.
    pub fn width_within(self, design: &Design, width: f32, height: f32) -> f32 {
        // The border does not shrink with the rows, so a flat grid is a little taller than its proportions say.
        let aspect = self.cols as f32 / self.rows as f32;
        let border = 2.0 * design.template.lines.border.0 * (1.0 - 1.0 / aspect).max(0.0);
        width.min((height - border) * aspect)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Metrics {
    footprint: Footprint,
    min_type: f32,
    /// The least size of a clue, which is greater where clues are white.
    min_clue: f32,
    max_clue: f32,
    /// How far clue digits stand above the baseline, in ems.
    pub(super) digit_height: f32,
    pub cell: f32,
    /// From the start of one cell to that of the next.
    pub(super) pitch: f32,
    pub height: f32,
    /// From the edge of the frame to the first cell.
    pub(super) rim: f32,
    pub(super) thin: f32,
    pub(super) thick: f32,
    pub(super) border: f32,
}

impl Metrics {
    pub fn new(design: &Design, footprint: Footprint, width: f32) -> Self {
        let clear = CONTRAST.max(WALL_CONTRAST * design.template.lines.thin.0);
        let with = |contrast| Self::with_contrast(design, footprint, width, contrast);
        // The walls of cages give way to their clues, and those of boxes to the dashes beside them.
        match footprint.cages {
            _ if footprint.has_regions => with(clear),
            Some(CageType::Arithmetic) => {
                let heavy = with(clear);
                if heavy.is_legible() { heavy } else { with(CONTRAST) }
            }
            _ => with(CONTRAST),
        }
    }

    /// With thick lines that are at least `contrast` heavier than thin ones.
    fn with_contrast(design: &Design, footprint: Footprint, width: f32, contrast: f32) -> Self {
        let (template, pitch) = (&design.template, width / footprint.cols as f32);
        let (lines, printer, thin) = (&template.lines, &template.printer, template.lines.thin.0);
        let thick = lines.thick.0.min(thin + (0.05 * pitch).max(contrast));
        let border = lines.border.0.min(thin + (0.065 * pitch).max(contrast));
        // Cells that stand apart each have a border, which is lighter so that the signs stand out.
        let border = if footprint.has_gaps() { thin + 0.3 * (thick - thin).max(0.0) } else { border };
        let has_blocks = footprint.has_clue_blocks();
        let rim = match footprint {
            _ if footprint.has_gaps() => border,
            _ if footprint.has_several_squares => border / 2.0,
            // A single border reaches into the cells no further than the lines that meet it.
            _ => (border - if has_blocks { thin } else { thick } / 2.0).max(border / 2.0),
        };
        let cell = (width - 2.0 * rim) / footprint.cells_wide();
        let white = has_blocks && super::blocks::is_dark(template.tints.block.ink());
        Self {
            footprint,
            min_type: printer.min_type.0,
            min_clue: printer.min_type.0.max(if white { printer.min_white_type.0 } else { 0.0 }),
            max_clue: LARGEST_CLUE * template.text.body.0,
            digit_height: design.fonts.digit_height(Face::Semibold),
            height: cell * footprint.span(footprint.rows) + 2.0 * rim,
            pitch: cell * (1.0 + footprint.gap),
            cell,
            rim: rim + cell * footprint.gap / 2.0,
            thin,
            thick,
            border,
        }
    }

    /// From the corner of a cell to its clue.
    pub(super) fn padding(&self) -> f32 {
        self.thick / 2.0 + 0.05 * self.cell
    }

    /// The size that suits the cell, and the greatest that a clue `ems` wide can have.
    fn clue_range(&self, ems: f32) -> (f32, f32) {
        let cell = self.cell;
        let across = (cell - 2.0 * self.padding()) / ems;
        match self.footprint.cages {
            Some(CageType::Arithmetic) => (0.28 * cell, across.min(0.42 * cell)),
            Some(CageType::Sum) => (0.26 * cell, across.min(0.36 * cell)),
            Some(CageType::Run) => {
                let free = cell - CLEARANCES * (self.thin / 2.0 + 0.035 * cell);
                (0.38 * cell, free / (self.footprint.clue.max(1.0) + self.digit_height))
            }
            None => (f32::INFINITY, f32::INFINITY),
        }
    }

    pub(super) fn clue_size(&self, ems: f32) -> f32 {
        let (natural, most) = self.clue_range(ems);
        natural.min(self.max_clue).max(self.min_clue).min(most)
    }

    /// The size of a digit, and how far below the top of its cell its middle is.
    pub(super) fn digit_size(&self, with_clues: bool) -> (f32, f32) {
        let shares_cell = with_clues && self.footprint.cages.is_some() && !self.footprint.has_clue_blocks();
        let (share, middle) = if shares_cell { (0.52, 0.6) } else { (DIGIT.0, 0.5) };
        let share = share.min(DIGIT_WIDTH.0 / self.footprint.digit);
        ((share * self.cell).max(self.min_type).min(self.largest_digit()), middle * self.cell)
    }

    fn largest_digit(&self) -> f32 {
        DIGIT.1.min(DIGIT_WIDTH.1 / self.footprint.digit) * self.cell
    }

    /// The width of a sign's stroke.
    pub(super) fn sign_stroke(&self) -> f32 {
        (0.06 * self.cell).min(self.thick).max(self.thin)
    }

    /// Whether the solved digits reach the least type size.
    pub fn key_is_legible(&self) -> bool {
        self.largest_digit() >= self.min_type
    }

    /// Whether the clues do too.
    pub fn is_legible(&self) -> bool {
        let has_room =
            !self.footprint.has_gaps() || self.pitch - self.cell - self.border >= STROKES_PER_SIGN * self.sign_stroke();
        self.key_is_legible() && has_room && self.clue_range(self.footprint.clue).1 >= self.min_clue
    }

    pub fn key_has_clues(&self) -> bool {
        self.is_legible() && self.clue_range(self.footprint.clue).0 >= self.min_clue.max(SMALLEST_KEY_CLUE)
    }
}
