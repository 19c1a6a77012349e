//! How large a grid's parts are at a given width, and whether its type can still be read.

use crate::common::sketch::{Mark, Sketch, Weight};
use crate::print::design::Design;
use crate::print::frame::{Face, Ink, Style};

/// A symbol's type size as a share of its cell: the usual one, and the most where the printer's least type needs it.
const SYMBOL: (f32, f32) = (0.62, 0.8);
/// The same limits on its width. With more, two neighbours would read as one number across a thin line.
const SYMBOL_WIDTH: (f32, f32) = (0.58, 0.76);
/// The most where a ring goes round the symbols, which must not touch them.
const RINGED_SYMBOL: f32 = 0.75;
/// The room for a sign between two cells, as a share of a cell. More would leave less to write in, and less would keep
/// a 7×7 out of a narrow newspaper column.
const SIGN_ROOM: f32 = 0.43;
/// A sign needs this many widths of its stroke between the borders of its cells, or it closes up into a blot.
const STROKES_PER_SIGN: f32 = 4.2;
/// Clues stop growing at this multiple of the body type, which leaves a large cell free for pencil marks.
const LARGEST_CLUE: f32 = 1.3;
/// However small the grid, a thick line is this much heavier than a thin one.
const CONTRAST: f32 = 0.9;
/// A wall is at least this many thin lines heavier than a thin one. More would crowd the digits of a small key.
const WALL_CONTRAST: f32 = 1.5;
/// A key whose clues would be smaller than this is clearer without them.
const SMALLEST_KEY_CLUE: f32 = 6.0;
/// A clue that stands the same distance from two sides of a block and its diagonal needs this many times that
/// distance, besides its own width and height: 2 + √2.
pub const CLEARANCES: f32 = 2.0 + std::f32::consts::SQRT_2;

pub fn is_dark(ground: Ink) -> bool {
    ground.lightness() <= Ink::Tint(0.55).lightness()
}

/// Where small clues stand.
#[derive(Debug, Clone, Copy, PartialEq)]
enum CluePlace {
    Corner,
    Outline,
    Block,
}

/// A sketch's measurements, which are all that layout needs to know of it.
#[derive(Debug, Clone, Copy)]
pub struct Footprint {
    /// The rows and columns of the grid, with those of its margins.
    pub rows: usize,
    pub cols: usize,
    /// The room between two cells, as a share of one.
    gap: f32,
    has_border: bool,
    /// Whether a solver rings symbols, and so needs no room to write in the cells.
    pub has_rings: bool,
    /// Whether a solver draws lines, which takes less room than writing and no pencil marks.
    pub(super) has_lines: bool,
    pub has_listing: bool,
    heaviest: Weight,
    /// Where the widest small clue stands, and its width in ems.
    clue_place: Option<CluePlace>,
    clue: f32,
    /// The width in ems of the widest symbol that is not a single digit.
    symbol: f32,
}

impl Footprint {
    pub fn of(design: &Design, sketch: &Sketch) -> Self {
        let (mut clues, mut heaviest, mut has_border, mut has_rings) = (Vec::new(), Weight::Thin, false, false);
        for (_, mark) in &sketch.marks {
            match mark {
                Mark::Lines(weight, _) => heaviest = heaviest.max(*weight),
                Mark::Border => has_border = true,
                Mark::Rings(_) => has_rings = true,
                Mark::Corners(all) => clues.extend(all.iter().map(|(_, text)| (CluePlace::Corner, text))),
                Mark::Outlines(all) => {
                    clues.extend(all.iter().filter(|it| !it.1.is_empty()).map(|(_, text)| (CluePlace::Outline, text)))
                }
                Mark::Halves(all) => clues.extend(all.iter().flat_map(|it| &it.1).map(|text| (CluePlace::Block, text))),
                _ => {}
            }
        }
        // Shaping every clue would be slow, so the longest is measured. A sign is wider than a digit.
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let widest = clues.into_iter().max_by_key(|(_, text)| (text.chars().count(), !is_number(text)));
        let width = |text: &str, face| design.fonts.set(text, Style::new(face, 1.0)).width();
        let symbols = sketch.symbols.iter().filter(|text| text.len() > 1 || !is_number(text));
        let [left, top, right, bottom] = sketch.margins;
        Self {
            rows: top + sketch.rows + bottom,
            cols: left + sketch.cols + right,
            gap: if sketch.is_spaced { SIGN_ROOM } else { 0.0 },
            has_border,
            has_rings,
            has_lines: sketch.has_lines,
            has_listing: sketch.listing.is_some(),
            heaviest,
            clue_place: widest.map(|(place, _)| place),
            clue: widest.map_or(0.0, |(_, text)| width(text, Face::GridSemibold)),
            symbol: symbols.map(|text| width(text, Face::GridBold)).fold(0.0, f32::max),
        }
    }

    /// Its fields in a form that can be hashed.
    pub fn key(self) -> impl std::hash::Hash + Eq + Copy {
        let Self { rows, cols, gap, has_border, has_rings, has_lines, has_listing, heaviest, clue_place, clue, symbol } =
            self;
        let flags = [has_border, has_rings, has_lines, has_listing];
        (rows, cols, flags, heaviest as u8, clue_place.map(|place| place as u8), [gap, clue, symbol].map(f32::to_bits))
    }

    pub fn at(self, design: &Design, width: f32) -> Metrics {
        let with = |contrast| Metrics::new(design, self, width, contrast);
        if self.heaviest < Weight::Wall {
            return with(CONTRAST);
        }
        // Walls are lighter if that is the only way to make room for the clues.
        let heavy = with(CONTRAST.max(WALL_CONTRAST * design.template.lines.thin.0));
        if self.clue_place.is_none() || heavy.is_legible() { heavy } else { with(CONTRAST) }
    }

    /// The least that its cells should be on a page. It is less where the clues stand in blocks or between the cells,
    /// which leaves each open cell wholly to the reader, and where the reader draws lines.
    pub fn roomy_cell(self, design: &Design) -> f32 {
        let has_clues_apart = self.clue_place == Some(CluePlace::Block) || self.gap > 0.0 || self.has_lines;
        design.template.layout.min_cell.0 * if has_clues_apart { 0.75 } else { self.cell_share() }
    }

    /// The width at which its cells are as large as the template allows.
    pub fn capped_width(self, design: &Design) -> f32 {
        design.template.layout.max_cell.0 * self.cell_share() * self.cells_wide()
    }

    /// The share of the template's limits on a cell that applies. They are meant for cells that are written in, so
    /// those whose letters are only ringed may be smaller.
    fn cell_share(self) -> f32 {
        if self.has_rings { 0.6 } else { 1.0 }
    }

    /// The length of so many cells, each with half a gap on either side, in cells.
    fn length(self, cells: usize) -> f32 {
        cells as f32 * (1.0 + self.gap)
    }

    pub fn cells_wide(self) -> f32 {
        self.length(self.cols)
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
    pub(super) footprint: Footprint,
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
    /// The sizes at this width, with thick lines that are at least `contrast` heavier than thin ones.
    fn new(design: &Design, footprint: Footprint, width: f32, contrast: f32) -> Self {
        let (template, pitch) = (&design.template, width / footprint.cols as f32);
        let (lines, printer, thin) = (&template.lines, &template.printer, template.lines.thin.0);
        let thick = lines.thick.0.min(thin + (0.05 * pitch).max(contrast));
        let border = lines.border.0.min(thin + (0.065 * pitch).max(contrast));
        // Cells that stand apart each have a border, which is lighter so that the signs stand out.
        let border = if footprint.gap > 0.0 { thin + 0.3 * (thick - thin).max(0.0) } else { border };
        let rim = match footprint.heaviest {
            _ if footprint.gap > 0.0 => border,
            // With no border, only white space keeps its dots or islands from seeming to belong to the next grid.
            _ if !footprint.has_border && footprint.has_lines => 0.4 * pitch,
            _ if !footprint.has_border => border / 2.0,
            // A ring at the edge stays clear of the border.
            _ if footprint.has_rings => border + 0.1 * pitch,
            // The border reaches into the cells no further than the lines that meet it.
            weight => (border - if weight < Weight::Thick { thin } else { thick } / 2.0).max(border / 2.0),
        };
        let cell = (width - 2.0 * rim) / footprint.cells_wide();
        let white = footprint.clue_place == Some(CluePlace::Block) && is_dark(template.tints.block.ink());
        Self {
            footprint,
            min_type: printer.min_type.0,
            min_clue: printer.min_type.0.max(if white { printer.min_white_type.0 } else { 0.0 }),
            max_clue: LARGEST_CLUE * template.text.body.0,
            digit_height: design.fonts.digit_height(Face::GridSemibold),
            height: cell * footprint.length(footprint.rows) + 2.0 * rim,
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
        match self.footprint.clue_place {
            Some(CluePlace::Corner) => (0.28 * cell, across.min(0.42 * cell)),
            Some(CluePlace::Outline) => (0.26 * cell, across.min(0.36 * cell)),
            Some(CluePlace::Block) => {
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

    pub(super) fn clues_share_cells(&self) -> bool {
        matches!(self.footprint.clue_place, Some(CluePlace::Corner | CluePlace::Outline))
    }

    /// The type size of a symbol, and how far below the top of its cell its middle is.
    pub(super) fn symbol_size(&self, with_clues: bool) -> (f32, f32) {
        let (share, middle) = if with_clues && self.clues_share_cells() { (0.52, 0.6) } else { (SYMBOL.0, 0.5) };
        let share = share.min(SYMBOL_WIDTH.0 / self.footprint.symbol);
        ((share * self.cell).max(self.min_type).min(self.largest_symbol()), middle * self.cell)
    }

    fn largest_symbol(&self) -> f32 {
        SYMBOL.1.min(SYMBOL_WIDTH.1 / self.footprint.symbol) * self.cell
    }

    /// The width of a sign's stroke.
    pub(super) fn sign_stroke(&self) -> f32 {
        (0.06 * self.cell).min(self.thick).max(self.thin)
    }

    /// Whether the symbols reach the printer's least type size.
    fn shows_symbols(&self) -> bool {
        self.largest_symbol() >= self.min_type
    }

    /// Whether a solution's symbols reach that size, with room for any rings round them.
    pub fn key_is_legible(&self) -> bool {
        self.shows_symbols() && (!self.footprint.has_rings || RINGED_SYMBOL * self.cell >= self.min_type)
    }

    /// Whether the symbols and the clues can be read.
    pub fn is_legible(&self) -> bool {
        let has_room =
            self.footprint.gap == 0.0 || self.pitch - self.cell - self.border >= STROKES_PER_SIGN * self.sign_stroke();
        self.shows_symbols() && has_room && self.clue_range(self.footprint.clue).1 >= self.min_clue
    }

    /// Whether a solution is large enough to show its small clues too.
    pub fn key_has_clues(&self) -> bool {
        self.is_legible() && self.clue_range(self.footprint.clue).0 >= self.min_clue.max(SMALLEST_KEY_CLUE)
    }
}
