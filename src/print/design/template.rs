//! The keys of a template. `templates/letter.toml` gives every default, and each other layer changes what it names.

use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::values::{
    ColumnWidth, Condition, Count, Credit, InkLimit, Length, LineWidth, PageCount, PageSide, PagesByPaper, PanelHeight,
    PdfStandard, Shade, Space, Switch, Tint, TypeSize,
};

/// Declares each table twice: settled, and as a layer in which every key is optional.
macro_rules! tables {
    ($($(#[$about:meta])* $table:ident: $settled:ident $layer:ident {
        $($(#[$help:meta])* $key:ident: $value:ty,)*
    })*) => {
        #[derive(Debug, Clone, Default)]
        pub struct Template { $(pub $table: $settled,)* }

        /// Template keys, of which only those named are changed.
        #[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct TemplateKeys {
            /// In a template file, the built-in template or file that it starts from. The default is `letter`.
            #[schemars(skip)]
            pub(super) extends: Option<Spanned<String>>,
            /// TrueType or OpenType files, in place of Source Sans 3.
            pub(super) fonts: Option<FontKeys>,
            $($(#[$about])* $table: Option<$layer>,)*
        }

        impl Template {
            pub(super) fn apply(&mut self, keys: &TemplateKeys) {
                // Another printer's rule must not narrow the pages. The layer's own `inside_bleed` is applied below.
                self.printer.inside_bleed.0 |= keys.has_own_printer();
                $(if let Some(layer) = &keys.$table { self.$table.apply(layer); })*
            }
        }

        $(
            #[derive(Debug, Clone, Default)]
            pub struct $settled { $(pub $key: $value,)* }

            #[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
            #[serde(deny_unknown_fields)]
            pub struct $layer { $($(#[$help])* $key: Option<$value>,)* }

            impl $settled {
                pub(super) fn apply(&mut self, layer: &$layer) {
                    $(if let Some(value) = &layer.$key { self.$key.clone_from(value); })*
                }
            }
        )*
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
    /// All ink lies within the margins, heads and folios too.
    margins: Margins MarginKeys {
        top: Space,
        bottom: Space,
        /// At the spine, or the left if not mirrored. It grows with `printer.inside_margins`.
        inside: Space,
        outside: Space,
        /// Whether even pages are left-hand pages.
        mirrored: Switch,
    }
    /// Which pages a book has, and how full they are.
    layout: Layout LayoutKeys {
        /// The most puzzles on a page. A section's `per_page` replaces it.
        puzzles_per_page: Count<1, 64>,
        /// The most solutions on a page of the key.
        answers_per_page: Count<1, 100>,
        /// Fewer puzzles go on a page rather than have cells smaller than this.
        min_cell: Space,
        /// No cell grows past this.
        max_cell: Length<1200, 720>,
        /// The least space between puzzles.
        gap: Space,
        title_page: Switch,
        contents: Switch,
        /// How to play each kind in the book.
        rules: Switch,
        /// A right-hand page that opens each section, with running heads after it.
        openers: Switch,
        /// A line of rules, and lines for a pupil's name and the date, on each puzzle page.
        name_lines: Switch,
        /// Whether the rules are in children's words, and the lowest difficulty is "Kids" and not "Beginner".
        for_children: Switch,
        /// Whether each puzzle's difficulty is printed.
        levels: Switch,
        /// Whether the key starts on a fresh sheet when both sides are printed.
        separate_key: Switch,
        /// PDF bookmarks, and links between puzzles and solutions.
        links: Switch,
    }
    /// Type sizes.
    text: TypeSizes TextKeys {
        /// Rules, introduction and contents.
        body: TypeSize,
        /// Page references, running heads and folios.
        small: TypeSize,
        heading: TypeSize,
        /// The title page. A long title is set smaller.
        title: TypeSize,
    }
    /// Line weights. In a small grid, `thick` and `border` drop to 0.9 pt over `thin`.
    lines: Lines LineKeys {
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
        min_margin: Space,
        /// The least distance from ink to the spine, by page count.
        inside_margins: Vec<InsideMargin>,
        min_pages: PageCount,
        /// One count, or one for each paper.
        max_pages: PagesByPaper,
        /// The most blank pages in a row.
        max_blank_pages: PageCount,
        /// Whether the book ends with a blank page, for the printer's own marks.
        blank_last_page: Switch,
        /// Whether a page has its bleed at the spine too. It is not inherited where `page.bleed` and
        /// `inside_margins` are both set, and is then true unless it is set too.
        inside_bleed: Switch,
        /// The one `page.bleed` that the printer takes besides none. With 0, it takes any.
        bleed: Length<0, 72>,
        /// A picture that prints coarser draws a warning.
        min_dpi: Count<1, 1200>,
        /// What every PDF conforms to.
        standard: PdfStandard,
        /// With a standard, the registered name of the printing condition, such as "IFRA26".
        condition: Condition,
        /// With a standard, the most that the four inks may add up to.
        max_ink: InkLimit,
        /// Whether a page for notes is added to an odd count.
        even_pages: Switch,
        /// Whether the logo and pictures are turned to grey.
        greyscale: Switch,
        /// Whether PDFs carry the title and author as properties.
        metadata: Switch,
    }
    /// The printer's figures for cover.pdf.
    binding: Binding BindingKeys {
        /// Whether cover.pdf is made.
        cover: Switch,
        /// Whether the next three keys give the spine. If not, only `cover.spine` does.
        spine_formula: Switch,
        /// What a page of white paper adds to the spine.
        white_page: Length<0, 2>,
        /// What a page of cream paper adds to the spine.
        cream_page: Length<0, 2>,
        /// What the spine has besides.
        spine_extra: Length<0, 72>,
        /// The fewest pages for which the spine has text.
        spine_text_pages: PageCount,
        /// The clear space between spine text and each fold.
        spine_margin: Length<0, 72>,
        /// The paper round the cover, which is cut off or folded in.
        bleed: Length<0, 72>,
        /// How much wider than a page the front and the back are, as a hardcover's boards are.
        extra_width: Length<0, 144>,
        /// How much higher they are.
        extra_height: Length<0, 144>,
        /// The groove on each side of the spine, which is kept clear.
        hinge: Length<0, 72>,
        /// The least distance from type to the edges and the hinge.
        safe_margin: Length<0, 144>,
        /// Whether the printer puts the barcode on the back.
        adds_barcode: Switch,
        barcode_width: Space,
        barcode_height: Space,
        /// From the barcode to the spine, or the hinge, and to the foot.
        barcode_margin: Space,
        /// From the barcode to the foot, if that is more.
        barcode_foot: Space,
    }
    /// Single puzzles and daily panels to place in another publication.
    assets: Assets AssetKeys {
        /// The exact width of each puzzle and solution, such as "20p0" or "46.6mm".
        width: ColumnWidth,
        /// How many columns of that width a daily panel spans.
        panel_columns: Count<1, 8>,
        /// The exact depth of every daily panel. With 0, each is as deep as it needs.
        height: PanelHeight,
        /// A line at the foot of each panel, such as "© Example Press".
        credit: Credit,
        /// The space between a panel's columns.
        gutter: Length<0, 144>,
        /// Pixels to the inch in PNG files.
        dpi: Count<36, 1200>,
    }
}

/// The least inside margin of a book of up to so many pages.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InsideMargin {
    pub pages: PageCount,
    pub margin: Space,
}

/// Paths from the file that names them. A weight that is left out uses the next lighter one that is named.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FontKeys {
    /// Running text, and the solved digits of the key.
    #[schemars(with = "Option<String>")]
    pub regular: Option<Spanned<String>>,
    /// Clues and givens.
    #[schemars(with = "Option<String>")]
    pub semibold: Option<Spanned<String>>,
    /// Titles and puzzle numbers.
    #[schemars(with = "Option<String>")]
    pub bold: Option<Spanned<String>>,
    /// Emphasis in Markdown.
    #[schemars(with = "Option<String>")]
    pub italic: Option<Spanned<String>>,
    /// Emphasis within bold text and headings.
    #[schemars(with = "Option<String>")]
    pub bold_italic: Option<Spanned<String>>,
}

impl TemplateKeys {
    pub(super) fn has_puzzles_per_page(&self) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.puzzles_per_page.is_some())
    }

    /// Whether they give a bleed and inside margins of their own, as a template for another printer does.
    fn has_own_printer(&self) -> bool {
        self.page.as_ref().is_some_and(|page| page.bleed.is_some())
            && self.printer.as_ref().is_some_and(|printer| printer.inside_margins.is_some())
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

    /// The inside margin in a book of this many pages: it grows by as much as the printer's least one does.
    pub fn inside(&self, pages: usize) -> f32 {
        self.margins.inside.0 + (self.least_inside(pages) - self.least_inside(1)).max(0.0)
    }
}
