//! The keys of a template. `templates/letter.toml` gives every default, and each other layer changes what it names.

use super::length::{ColumnWidth, Distance, Length, LineWidth, PageSide, PanelHeight, TypeSize};
use super::values::{Condition, Credit, InkLimit, PageCount, PagesByPaper, PdfStandard, PictureName, Shade, Tint};
use crate::common::Whole;
use crate::common::settings::{Placed, Text, table};
use crate::print::frame::Ink;

/// Declares each table twice: once with every value, and once as a file writes it, with every key optional.
macro_rules! tables {
    ($($(#[doc = $about:expr])* $table:ident: $settled:ident $written:ident {
        $($(#[doc = $help:expr])* $key:ident: $value:ty $(=> $advice:literal)?,)*
    })*) => {
        #[derive(Debug, Clone)]
        pub struct Template { $(pub $table: $settled,)* }

        $(
            #[derive(Debug, Clone)]
            pub struct $settled { $(pub $key: $value,)* }
        )*

        table! {
            #[derive(Default)]
            pub struct TemplateKeys {
                /// TrueType or OpenType files, in place of Source Sans 3.
                fonts: FontKeys,
                /// Pictures behind pages, and the ornament.
                art: ArtKeys,
                /// Colours for the inside pages.
                colors | colours: ColorKeys,
                $($(#[doc = $about])* $table: $written,)*
            }

            $(#[derive(Default)] pub struct $written {
                $($(#[doc = $help])* $key: Option<$value> $(=> $advice)?,)*
            })*
        }

        impl Template {
            /// `keys` must have been laid over those of `letter`.
            pub(super) fn new(keys: TemplateKeys) -> Self {
                Self { $($table: $settled { $($key: keys.$table.$key.expect("letter sets every key"),)* },)* }
            }
        }
    };
}

tables! {
    /// The size of the paper.
    page: PageSize PageKeys {
        /// The trimmed width.
        width: PageSide,
        /// The trimmed height.
        height: PageSide,
        /// Extra paper, which is cut off. See `printer.inside_bleed`.
        bleed: Length<0, 72>,
    }
    /// All ink lies within the margins, including running heads and page numbers.
    margins: Margins MarginKeys {
        top: Distance,
        bottom: Distance,
        /// The margin at the spine, or at the left if pages are not mirrored. It grows with `printer.inside_margins`.
        inside: Distance,
        outside: Distance,
        /// Whether even pages are left-hand pages.
        mirrored: bool,
    }
    /// Which pages a book has, and how full they are.
    layout: LayoutChoices LayoutKeys {
        /// The most puzzles on a page. A section's `per_page` replaces it.
        puzzles_per_page: Whole<1, 64>,
        /// The most solutions on a page of the key.
        answers_per_page: Whole<1, 100>,
        /// Fewer puzzles go on a page rather than have cells smaller than this.
        min_cell: Distance,
        /// No cell grows past this.
        max_cell: Length<1200, 720>,
        /// The least space between puzzles.
        gap: Distance,
        title_page: bool,
        contents: bool,
        /// How to play each kind in the book.
        rules: bool,
        /// Whether a book has hints, unless its recipe's `hints` or `parts` says.
        hints: bool,
        /// A right-hand page that opens each section, with running heads after it.
        openers: bool,
        /// A line of rules, and lines for a pupil's name and the date, on each puzzle page.
        name_lines: bool,
        /// Whether the rules are in children's words, and the lowest difficulty is "Kids" and not "Beginner".
        for_children: bool,
        /// Whether each puzzle's difficulty is printed.
        levels: bool,
        /// Whether the key starts on a fresh sheet when both sides are printed.
        separate_key: bool,
        /// PDF bookmarks, and links between puzzles and solutions.
        links: bool,
        /// Links that are drawn large enough for a finger. Each puzzle then has a page to itself.
        buttons: bool,
        /// Whether a page is left blank where `parts` asks for it, or so that the next is a right-hand page.
        blank_pages: bool,
    }
    /// Type sizes, and how running text is set.
    text: TextChoices TextKeys {
        /// Rules, introduction and contents.
        body: TypeSize,
        /// Page references, running heads and page numbers.
        small: TypeSize,
        heading: TypeSize,
        /// The title page. A long title is set smaller.
        title: TypeSize,
        /// Whether running text has a straight right edge.
        justify: bool,
        /// Whether words of running text may be parted at the end of a line.
        hyphenate: bool,
    }
    /// Line weights. In a small grid, `thick` and `border` are only 0.9 pt heavier than `thin`.
    lines: LineWeights LineKeys {
        /// Between cells.
        thin: LineWidth,
        /// Round cages and boxes.
        thick: LineWidth,
        /// Round the grid.
        border: LineWidth,
        /// Killer cages.
        dashed: LineWidth,
    }
    /// Shares of black.
    tints: Tints TintKeys {
        /// Kakuro blocks. From 55% their clues are white.
        block: Tint,
        /// Diagonals, windows and other houses that have no walls.
        shade: Shade,
        /// Lines between cells.
        line: Tint,
        /// Page references and running heads.
        quiet: Tint,
    }
    /// What preflight demands.
    printer: Printer PrinterKeys {
        min_type: TypeSize,
        /// The smallest white type on a dark ground.
        min_white_type: TypeSize,
        min_line: Length<0, 12>,
        /// The lightest grey.
        min_tint: Tint,
        /// The least distance from ink to the trimmed edge.
        min_margin: Distance,
        /// The least distance from ink to the spine, by page count.
        inside_margins: Vec<InsideMargin>,
        min_pages: PageCount,
        /// One count, or one for each paper.
        max_pages: PagesByPaper => "write it like 828, or { white = 828, cream = 776 }",
        /// The most blank pages in a row.
        max_blank_pages: PageCount,
        /// Whether the book ends with a blank page, for the printer's own marks.
        blank_last_page: bool,
        /// Whether a page has its bleed at the spine too.
        inside_bleed: bool,
        /// The only `page.bleed` that the printer accepts, other than no bleed. 0 means that it accepts any.
        bleed: Length<0, 72>,
        /// A picture that prints coarser draws a warning.
        min_dpi: Whole<1, 1200>,
        /// What every PDF conforms to.
        standard: PdfStandard,
        /// With a standard, the registered name of the printing condition, such as "IFRA26".
        condition: Condition,
        /// With a standard, the most that the four inks may add up to.
        max_ink: InkLimit,
        /// Whether a page for notes is added to an odd count.
        even_pages: bool,
        /// Whether the logo and pictures are turned to grey.
        greyscale: bool,
        /// Whether PDFs carry the title and author as properties.
        metadata: bool,
    }
    /// The printer's figures for cover.pdf.
    binding: Binding BindingKeys {
        /// Whether cover.pdf is made.
        cover: bool,
        /// Whether `white_page`, `cream_page` and `spine_extra` give the spine's width. If not, `cover.spine` must.
        spine_formula: bool,
        /// What a page of white paper adds to the spine.
        white_page: Length<0, 2>,
        /// What a page of cream paper adds to the spine.
        cream_page: Length<0, 2>,
        /// What the spine adds to the thickness of the pages.
        spine_extra: Length<0, 72>,
        /// The fewest pages for which the spine has text.
        spine_text_pages: PageCount,
        /// The clear space between spine text and each fold.
        spine_margin: Length<0, 72>,
        /// The paper round the cover, which is cut off or folded in.
        bleed: Length<0, 72>,
        /// How much wider than a page the front and the back are, as a hardcover's boards are.
        extra_width: Length<0, 144>,
        /// How much higher than a page the front and the back are.
        extra_height: Length<0, 144>,
        /// The groove on each side of the spine, which is kept clear.
        hinge: Length<0, 72>,
        /// The least distance from type to the edges and the hinge.
        safe_margin: Length<0, 144>,
        /// Whether the printer puts the barcode on the back.
        adds_barcode: bool,
        barcode_width: Distance,
        barcode_height: Distance,
        /// The distance from the barcode to the spine or the hinge, and to the foot.
        barcode_margin: Distance,
        /// The distance from the barcode to the foot, if it is more than `barcode_margin`.
        barcode_foot: Distance,
    }
    /// Single puzzles and daily panels to place in another publication.
    assets: Assets AssetKeys {
        /// The exact width of each puzzle and solution, such as "20p0" or "46.6mm".
        width: ColumnWidth,
        /// How many columns of that width a daily panel spans.
        panel_columns: Whole<1, 8>,
        /// The exact depth of every daily panel. With 0, each is as deep as it needs.
        height: PanelHeight,
        /// A line at the foot of each panel, such as "© Example Press".
        credit: Credit,
        /// The space between a panel's columns.
        gutter: Length<0, 144>,
        /// Pixels to the inch in PNG files.
        dpi: Whole<36, 1200>,
    }
}

table! {
    /// The least inside margin of a book of up to so many pages.
    pub struct InsideMargin {
        pages: PageCount,
        margin: Distance,
    }

    /// Paths start at the file that names them. A weight that is left out uses the next lighter one that is named.
    #[derive(Default)]
    pub struct FontKeys {
        /// Running text, and the solved digits of the key.
        regular: Option<Text>,
        /// Clues and givens.
        semibold: Option<Text>,
        /// Titles and puzzle numbers.
        bold: Option<Text>,
        /// Emphasis in Markdown.
        italic: Option<Text>,
        /// Emphasis within bold text and headings.
        bold_italic: Option<Text>,
        /// The title, the headings and the cover. It is never used for running text or in a grid.
        display: Option<Text>,
        /// All that stands in a grid.
        grid: Option<Text>,
        /// Tried in turn for a character that a font lacks.
        fallback: Option<Vec<Text>>,
    }

    /// Each is a PNG or JPEG, or false for none. Paths start at the file that names them.
    #[derive(Default)]
    pub struct ArtKeys {
        /// Behind each page of puzzles, out to the bleed.
        puzzle_pages: Option<PictureName>,
        /// Behind each page that opens a section, and each display page of your own.
        openers: Option<PictureName>,
        /// Behind the title page.
        title_page: Option<PictureName>,
        /// In place of the built-in ornaments.
        ornament: Option<PictureName>,
    }

    #[derive(Default)]
    pub struct ColorKeys {
        /// For headings, captions and shading, such as "#c0392b". It needs an interior that may have colour.
        accent: Option<Placed<Ink>>,
    }
}

impl Assets {
    /// The width of so many columns, with the gutters between them.
    pub fn width_of(&self, columns: usize) -> f32 {
        columns as f32 * self.width.0 + (columns - 1) as f32 * self.gutter.0
    }
}

impl Template {
    /// The width and height within the margins of a thin book.
    pub fn room(&self) -> [f32; 2] {
        let Self { page, margins, .. } = self;
        [page.width.0 - margins.inside.0 - margins.outside.0, page.height.0 - margins.top.0 - margins.bottom.0]
    }

    /// The width and height of the cover's front or back, without its bleed.
    pub fn cover_side(&self) -> [f32; 2] {
        [self.page.width.0 + self.binding.extra_width.0, self.page.height.0 + self.binding.extra_height.0]
    }

    /// The printer's least distance from ink to the spine in a book of this many pages.
    pub fn least_inside(&self, pages: usize) -> f32 {
        let steps = &self.printer.inside_margins;
        let step = steps.iter().filter(|step| pages <= step.pages.0).min_by_key(|step| step.pages.0);
        let step = step.or(steps.iter().max_by_key(|step| step.pages.0));
        step.map_or(self.printer.min_margin.0, |step| step.margin.0)
    }

    /// The inside margin in a book of this many pages. It grows with the book by as much as the printer's minimum does.
    pub fn inside(&self, pages: usize) -> f32 {
        self.margins.inside.0 + (self.least_inside(pages) - self.least_inside(1)).max(0.0)
    }
}
