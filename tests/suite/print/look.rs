//! The publisher's own look: fonts, the accent, art behind pages, and type on the cover's art.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};

use super::reading::Pdf;
use super::{build, cover, picture, sudoku_book, thin_book};
use crate::support::Folder;

const SCRIPT: &str = "/usr/share/fonts/opentype/urw-base35/Z003-MediumItalic.otf";
const SERIF: &str = "/usr/share/fonts/opentype/urw-base35/C059-Roman.otf";
const HEBREW: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
/// Art of a tenth of print's resolution keeps the tests quick.
const COARSE: &str = "design.printer.min_dpi = 20";

pub fn drawn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y))).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Red and white squares, on which no ink reads.
fn chequered(width: u32, height: u32) -> Vec<u8> {
    drawn(width, height, |x, y| if (x / 2 + y / 2) % 2 == 0 { [120, 0, 0, 255] } else { [255; 4] })
}

/// The names of the fonts that a page selects at these sizes.
fn fonts_on(pdf: &Pdf, page: u32, is_wanted: impl Fn(f32) -> bool) -> String {
    let fonts = pdf.document.get_page_fonts(pdf.document.get_pages()[&page]).unwrap();
    let chosen = pdf
        .operations(page)
        .into_iter()
        .filter(|op| op.operator == "Tf" && is_wanted(op.operands[1].as_float().unwrap()));
    let name = |op: lopdf::content::Operation| {
        fonts[op.operands[0].as_name().unwrap()].get(b"BaseFont").unwrap().as_name().unwrap().to_vec()
    };
    String::from_utf8(chosen.flat_map(name).collect()).unwrap()
}

#[test]
fn display_grid_and_fallback_fonts_each_keep_to_their_place() {
    let keys = format!(
        "introduction = 'Plain שלום'\nparts = ['introduction', 'puzzles', 'solutions']\n[design.fonts]\n\
         display = '{SCRIPT}'\ngrid = '{SERIF}'\nfallback = ['{HEBREW}']"
    );
    let pdf = build(&sudoku_book(&keys, 1));
    let [heading, text] = [20.0, 11.0].map(|wanted| fonts_on(&pdf, 1, |size| size == wanted));
    assert!(heading.contains("Z003") && !heading.contains("Source"), "{heading}");
    assert!(
        text.contains("SourceSans3") && text.contains("DejaVu") && !text.contains("Z003") && !text.contains("C059"),
        "{text}"
    );
    let grid = fonts_on(&pdf, 2, |size| size > 25.0);
    assert!(grid.contains("C059") && !grid.contains("Source") && !grid.contains("Z003"), "{grid}");
    for key in ["display = 'no.ttf'", "grid = 'no.ttf'", "fallback = ['no.ttf']"] {
        sudoku_book(&format!("design.fonts.{key}"), 1)
            .run("check book.toml")
            .exits(2)
            .says(&["book.toml:3:", "no.ttf"]);
    }
}

#[test]
fn the_accent_colours_an_interior_only_where_that_may_have_colour() {
    let folder = thin_book("kdp-6x9", "design.colors.accent = '#c0392b'\ndesign.art.title_page = 'art.png'");
    folder.write("art.png", picture(1875, 2775, [250, 200, 200, 255]));
    folder.run("check book.toml --strict").ok().says(&["prints as black and grey", "have a bleed of 0.125 in"]);
    let pdf = build(&folder);
    assert!(pdf.is_grey() && pdf.pictures().iter().all(|(space, ..)| space == "DeviceGray"));
    folder.edit("book.toml", "seed = 1", "seed = 1\ndesign.printer.greyscale = false");
    assert!(build(&folder).operands("rg").chunks(3).any(|it| it == [0.753, 0.224, 0.169]));
}

#[test]
fn art_on_300_pages_is_stored_once_and_keeps_to_pdf_x() {
    let keys =
        format!("template = 'ingram-6x9'\n{COARSE}\ndesign.printer.greyscale = false\ndesign.page.bleed = '0.125in'");
    let size = |folder: &Folder| std::fs::metadata(folder.path("output/book/book.pdf")).unwrap().len();
    let art = "design.art = { puzzle_pages = 'art.png', title_page = 'art.png', ornament = 'leaf.png' }";
    let [plain, framed] = [keys.clone(), format!("{keys}\n{art}")].map(|keys| sudoku_book(&keys, 300));
    let noise = |x: u32, y: u32| blake3::hash(&[x, y].map(u32::to_le_bytes).concat()).as_bytes()[0];
    framed.write("art.png", drawn(375, 555, |x, y| [noise(x, y), noise(y, x), 200, 255]));
    framed.write("leaf.png", drawn(90, 90, |x, y| [0, 90, 0, if x > y { 255 } else { 0 }]));
    let (_, pdf) = (build(&plain), build(&framed));
    assert_eq!(pdf.pictures().len(), 2);
    // The art has 833 kB of ink, which hardly packs.
    assert!(size(&framed) - size(&plain) < 950_000, "{} {}", size(&framed), size(&plain));
    framed.run("build book.toml").ok().says(&["PDF/X-1a:2001"]);
    pdf.assert_sound();
}

#[test]
fn art_reaches_the_bleed_and_grids_and_their_words_stay_on_white() {
    let keys =
        format!("template = 'kdp-6x9'\n{COARSE}\ndesign.printer.min_pages = 1\nparts = ['puzzles', 'solutions']");
    let folder = sudoku_book(&format!("{keys}\ndesign.art.puzzle_pages = 'art.png'"), 2);
    folder.write("art.png", chequered(125, 185));
    let (pdf, plain) = (build(&folder), build(&sudoku_book(&format!("{keys}\ndesign.page.bleed = '0.125in'"), 2)));
    assert_eq!(pdf.size(), [441.0, 666.0]);
    for page in [1, 2] {
        let [own, bare] = [&pdf, &plain].map(|pdf| pdf.render_page(page, 72));
        for [x, y] in [[0, 0], [429, 0], [0, 654], [429, 654]] {
            assert!((0..144).any(|at| own[(x + at % 12, y + at / 12)].0[0] < 120), "{page}: {x} {y}");
        }
        let digits = Vec::from_iter(plain.words(page).into_iter().map(|word| word.area));
        let grid = plain.strokes(page).into_iter().find(|it| it.closed).unwrap().points;
        for [left, top, right, bottom] in digits.into_iter().chain([[grid[0][0], grid[0][1], grid[2][0], grid[2][1]]]) {
            let mut pixels =
                (left as u32..right as u32).flat_map(|x| (top as u32 + 3..bottom as u32 - 3).map(move |y| (x, y)));
            assert!(pixels.all(|at| own[at].0[0].abs_diff(bare[at].0[0]) < 8), "{page}: {left} {top}");
        }
    }
}

#[test]
fn a_page_is_set_within_a_frame_and_in_white_on_dark_art() {
    let folder = sudoku_book(
        &format!(
            "{COARSE}\nparts = ['title', 'puzzles']\n[design.art]\npuzzle_pages = 'frame.png'\n\
             title_page = 'dark.png'\nornament = false"
        ),
        1,
    );
    // The frame is 1.2 in wide, and the margins about half of that.
    let is_inside = |x, y| (24..146).contains(&x) && (24..196).contains(&y);
    folder.write("frame.png", drawn(170, 220, |x, y| if is_inside(x, y) { [255; 4] } else { [200, 230, 250, 255] }));
    folder.write("dark.png", picture(170, 220, [10, 20, 60, 255]));
    let pdf = build(&folder);
    for [left, top, right, bottom] in pdf.words(2).into_iter().map(|word| word.area) {
        assert!(left > 86.4 && right < 525.6 && top > 86.4 && bottom < 705.6, "{left} {top} {right} {bottom}");
    }
    let greys = pdf.operations(1).into_iter().filter(|op| op.operator == "g");
    assert_eq!(Vec::from_iter(greys.map(|op| op.operands[0].as_float().unwrap())), [1.0]);
    assert!(pdf.strokes(1).is_empty());
    folder.edit("book.toml", COARSE, "");
    folder.run("check book.toml --strict").exits(1).says(&["book.toml:6:", "prints at 20 dpi", "2550 × 3300 pixels"]);
}

#[test]
fn the_ornament_is_of_the_books_own_kind_and_none_of_its_puzzles() {
    let title_page = |section: &str| {
        let folder = Folder::with_recipe(&format!("title = 'T'\nseed = 1\n[[section]]\n{section}"));
        (folder.build(""), Pdf::open(folder.path("output/book/book.pdf")).text(1, 1).replace(' ', ""))
    };
    let (_, text) = title_page("kind = 'sudoku'\nsize = 4\nsymbols = 'WXYZ'\ncounts.kids = 2");
    assert_eq!(text.matches(['W', 'X', 'Y', 'Z']).count(), 16, "{text}");
    let (records, text) = title_page("kind = 'binary'\nsize = 6\ncounts.easy = 3");
    assert_eq!(text.matches(['0', '1']).count(), 36, "{text}");
    assert!(records.iter().all(|record| !text.contains(&crate::newspapers::panel::digits(record, "solution"))));
}

fn on_art(keys: &str) -> Folder {
    let folder = thin_book("kdp-6x9", &format!("author = 'Writer'\n{COARSE}\n[cover]\nimage = 'art.png'\n{keys}"));
    folder.write("art.png", chequered(184, 278));
    folder
}

#[test]
fn a_line_of_the_cover_is_placed_sized_and_coloured() {
    let folder =
        on_art("[cover.lines]\ntitle = { text = 'HEAT', top = '50%', left = '1in', size = '50pt', color = '#00ff00' }");
    let pdf = cover(&folder);
    assert!(pdf.operands("Tf").contains(&50.0));
    let front = image::open(folder.path("output/book/cover.png")).unwrap().into_rgb8();
    let green = || front.enumerate_pixels().filter(|(.., pixel)| pixel.0 == [0, 255, 0]);
    let [left, top] = [green().map(|it| it.0).min().unwrap(), green().map(|it| it.1).min().unwrap()];
    // The H has a little space at its side.
    assert!((300..325).contains(&left) && top.abs_diff(1350) <= 2, "{left} {top}");

    let refused = |keys: &str, code, words: &[&str]| {
        drop(on_art(&format!("[cover.lines]\n{keys}")).run("check book.toml --strict").exits(code).says(words))
    };
    refused("title = { top = '99%' }", 1, &["from an edge or a fold"]);
    refused("title = { top = '50%' }\nauthor = { top = '52%' }", 1, &["runs into"]);
    refused("heading = { top = '85%', left = '65%' }", 1, &["barcode"]);
    refused("title = { left = '1in' }", 2, &["needs `top`"]);
    refused("title = { top = 12 }", 2, &["no unit"]);
    refused("title = { color = '#ffffff' }", 1, &["hard to read"]);
}

#[test]
fn type_on_art_has_a_label_only_if_asked() {
    let blue = |keys: &str| {
        let folder = on_art(&format!("color = '#0000ff'\n{keys}"));
        assert!(cover(&folder).all_text().contains("Writer"));
        let front = image::open(folder.path("output/book/cover.png")).unwrap().into_rgb8();
        front.pixels().filter(|pixel| pixel.0 == [0, 0, 255]).count()
    };
    assert_eq!(blue("type_on_art = true"), 0);
    assert!(blue("lines.author.label = true") > 10_000);
}

#[test]
fn the_spine_reads_down_or_up() {
    for (keys, matrix) in [("", [0.0, -1.0, 1.0, 0.0]), ("spine_reads = 'up'", [0.0, 1.0, -1.0, 0.0])] {
        let pdf = cover(&thin_book(
            "kdp-6x9",
            &format!("design.binding = {{ spine_extra = '0.5in', spine_text_pages = 1 }}\n[cover]\n{keys}"),
        ));
        let turned = Vec::from_iter(pdf.operands("Tm").chunks(6).filter(|it| it[0] == 0.0).map(<[f32]>::to_vec));
        assert!(
            !turned.is_empty() && turned.iter().all(|it| it[..4] == matrix && (441.0..480.0).contains(&it[4])),
            "{turned:?}"
        );
    }
}

#[test]
fn a_placed_line_keeps_clear_of_a_designs_grid_bands_and_words() {
    let placed = |keys: &str| thin_book("kdp-6x9", &format!("author = 'Writer'\n[cover.lines]\n{keys}"));
    placed("title = { top = '45%' }").run("build book.toml").exits(1).says(&["runs into the design's grid"]);
    let outcomes =
        Vec::from_iter((80..95).map(|top| placed(&format!("author = {{ top = '{top}%' }}")).run("build book.toml")));
    assert!(outcomes.iter().any(|run| run.stderr.contains("the edge of a band")));
    assert!(outcomes.iter().any(|run| run.stderr.contains("runs into \"2 puzzles")));
    placed("author = { top = '95%', color = '#143a5c' }").run("build book.toml").ok().says(&["hard to read"]);
}
