//! What `check` passes, `build` sets: any picture, any glyph that a font has, any caption and each pupil's pages.

use super::reading::Pdf;
use super::{booklet, build, cover, page_text, picture, thin_book};
use crate::support::Folder;

const SCRIPT: &str = "/usr/share/fonts/opentype/urw-base35/Z003-MediumItalic.otf";
const NOTO: &str = "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf";
const HEBREW: &str = "/usr/share/fonts/truetype/noto/NotoSansHebrew-Regular.ttf";

/// How many glyphs a page has in the font of this name.
fn glyphs_in(pdf: &Pdf, page: u32, name: &str) -> usize {
    let fonts = pdf.document.get_page_fonts(pdf.document.get_pages()[&page]).unwrap();
    let (mut is_chosen, mut count) = (false, 0);
    for op in pdf.operations(page) {
        match &*op.operator {
            "Tf" => {
                let font = fonts[op.operands[0].as_name().unwrap()].get(b"BaseFont").unwrap().as_name().unwrap();
                is_chosen = String::from_utf8_lossy(font).contains(name);
            }
            "TJ" if is_chosen => {
                let strings = op.operands[0].as_array().unwrap().iter().filter_map(|item| item.as_str().ok());
                count += strings.map(|bytes| bytes.len() / 2).sum::<usize>();
            }
            _ => {}
        }
    }
    count
}

#[test]
fn a_picture_of_any_shape_is_fitted_to_one_page() {
    for template in ["letter", "a5", "classroom"] {
        for (width, height) in [(180, 270), (90, 160), (9, 900), (900, 9)] {
            let folder = booklet(&format!("template = '{template}'\nparts = ['a.png', 'a.md', 'b.md', 'puzzles']"));
            folder.write("a.png", picture(width, height, [0, 0, 0, 255]));
            folder.write("a.md", "# Art\n\n![](a.png \"Caption\"){width=100%}");
            folder.write("b.md", "![](a.png){height=20in}");
            let (page, pdf) = (folder.build("")[0]["page"].clone(), Pdf::open(folder.path("output/book/book.pdf")));
            assert_eq!(page, 4, "{template}, {width} × {height}");
            for matrix in pdf.operands("cm").chunks(6).filter(|matrix| matrix[0] != 1.0) {
                assert!((matrix[0] / matrix[3] * height as f32 / width as f32 - 1.0).abs() < 0.01);
            }
        }
    }
}

#[test]
fn the_built_in_fonts_supply_what_the_users_lacks() {
    let folder = booklet(&format!("parts = ['a.md', 'puzzles']\ndesign.fonts.regular = '{HEBREW}'"));
    folder.write("a.md", "Five − ★ ☒ é");
    folder.run("check book.toml").ok();
    assert_eq!(build(&folder).text(1, 1), "Five − ★ ☒ é");

    let folder = booklet(&format!("design.fonts.regular = '{NOTO}'"));
    folder.edit("book.toml", "easy = 2 }", "easy = 6 }\noperations = '+-'\n[assets]");
    let pdf = build(&folder);
    let page = folder.records("output/book/puzzles.jsonl")[0]["page"].as_u64().unwrap() as u32;
    let signs = pdf.text(page, page).matches('−').count();
    assert!(signs > 0 && glyphs_in(&pdf, page, "SourceSans3") == signs);
    pdf.assert_sound();
}

#[test]
fn grids_keep_one_family_whatever_the_bold_is() {
    let glyphs = |fonts: &str, name| {
        let section = "[[section]]\nkind = 'sudoku'\ncounts = { easy = 1 }";
        let folder = Folder::with_recipe(&format!("seed = 1\n{section}\n[design.fonts]\n{fonts}"));
        folder.build("");
        glyphs_in(&Pdf::open(folder.path("output/book/answers.pdf")), 1, name)
    };
    // The heading and the puzzle's number are all that is bold outside the grid.
    let outside = "Solutions1".len();
    assert_eq!(glyphs(&format!("bold = '{SCRIPT}'"), "Z003"), outside);
    assert_eq!(glyphs(&format!("bold = '{SCRIPT}'\nregular = '{NOTO}'"), "Z003"), outside);
    assert!(
        glyphs(&format!("bold = '{}'\nregular = '{NOTO}'", NOTO.replace("Regular", "Bold")), "Sans-Bold")
            > outside + 17
    );
}

#[test]
fn check_refuses_the_users_words_where_build_would() {
    let words = "word ".repeat(3000);
    for (keys, page, cause) in [
        ("words.solutions = '漢'", String::new(), "U+6F22"),
        ("template = 'kdp-6x9'\nparts = ['blank', 'blank', 'blank', 'puzzles']", String::new(), "in a row"),
        ("copies = 2\nedition = '漢'", String::new(), "U+6F22"),
        ("parts = ['a.md', 'puzzles']", format!("| Tall |\n|---|\n| {words} |"), "preflight failed on a.md"),
        (&format!("template = 'kdp-6x9'\ncover.text = '{words}'"), String::new(), "barcode area"),
    ] {
        let folder = booklet(keys);
        folder.write("a.md", page);
        folder.run("check book.toml").exits(1).says(&[cause]);
    }
}

#[test]
fn a_caption_keeps_its_kind_and_its_title_and_grids_stay_level() {
    let section = |kind, size, more| {
        format!("[[section]]\nkind = '{kind}'\nsize = {size}\nper_page = 6\ncounts = {{ easy = 6 }}\n{more}\n")
    };
    for template in ["a5", "letter", "large-print"] {
        let sections = section("jigsaw", 6, "")
            + &section("suguru", 6, "")
            + &section("calcudoku", 4, "title = 'From our readers all over the world'");
        let head = format!("seed = 1\ntemplate = '{template}'\narrange = 'rising'\ndesign.printer.min_pages = 1");
        let folder = Folder::with_recipe(&format!("{head}\n{sections}"));
        let (records, pdf) = (folder.build(""), Pdf::open(folder.path("output/book/book.pdf")));
        for page in records.chunk_by(|a, b| a["page"] == b["page"]) {
            let text = page_text(&pdf, &page[0]["page"]);
            for (kind, words) in [
                ("jigsaw", "Jigsaw"),
                ("suguru", "Suguru"),
                ("calcudoku", "From our readers all over the world · Calcudoku"),
            ] {
                let count = page.iter().filter(|record| record["kind"] == kind).count();
                assert_eq!(text.matches(words).count(), count, "{template}: {text}");
            }
        }
    }
}

#[test]
fn a_long_word_for_a_band_fits_an_opening_page() {
    for template in ["kdp-5x8", "large-print"] {
        let folder = thin_book(
            template,
            "[[section]]\nkind = 'sudoku'\ncounts = { easy = 1 }\nlevels.easy = 'Wonderfully warm and most welcoming'",
        );
        assert!(build(&folder).all_text().matches("welcoming").count() >= 2);
    }
}

#[test]
fn no_pupils_page_backs_anothers() {
    // The last is for copies of one page, which are printed on one side and get no blank pages.
    for (count, sheets) in [(2, true), (3, true), (1, false)] {
        let section = format!("[[section]]\nkind = 'sudoku'\nsize = 6\nper_page = 1\ncounts = {{ easy = {count} }}");
        let folder =
            Folder::with_recipe(&format!("seed = 1\ncopies = 3\nparts = ['rules', 'puzzles', 'solutions']\n{section}"));
        let records = folder.build("");
        let sheet = |page: &serde_json::Value| page.as_u64().unwrap().div_ceil(if sheets { 2 } else { 1 });
        assert_eq!(sheet(&records[0]["page"]), 2);
        for pair in records.windows(2).filter(|pair| pair[0]["copy"] != pair[1]["copy"]) {
            assert_eq!(sheet(&pair[0]["page"]) + 1, sheet(&pair[1]["page"]), "{count} pages");
        }
        assert_eq!(sheet(&records[records.len() - 1]["page"]) + 1, sheet(&records[0]["answer_page"]));
    }
}

#[test]
fn a_hebrew_title_is_set_in_the_contents() {
    let folder = booklet(&format!("parts = ['contents', 'puzzles']\ndesign.fonts.regular = '{HEBREW}'"));
    folder.edit("book.toml", "size = 4", "size = 4\ntitle = 'חידות קלות'");
    let (pdf, page) = (build(&folder), folder.records("output/book/puzzles.jsonl")[0]["page"].to_string());
    let words = pdf.words(1);
    let title = words.iter().rfind(|word| word.text.contains('ח')).unwrap();
    assert!(
        words.iter().any(|it| it.text == page
            && it.area[0] > title.area[2] + 200.0
            && (it.area[3] - title.area[3]).abs() < 4.0)
    );
}

#[test]
fn grids_of_shapes_make_a_cover() {
    let section =
        |size| format!("[[section]]\nkind = 'sudoku'\nsize = {size}\nsymbols = 'shapes'\ncounts = {{ kids = 8 }}\n");
    for look in ["classic", "bold", "mosaic", "elegant"] {
        let head = format!(
            "title = 'Shapes'\nseed = 1\ntemplate = 'kdp-8.5x11'\ndesign.printer.min_pages = 1\ncover.design = '{look}'"
        );
        let text = cover(&Folder::with_recipe(&format!("{head}\n{}{}", section(4), section(6)))).all_text();
        assert!(text.contains('◆') && text.contains('●'), "{text}");
    }
}

#[test]
fn an_option_that_is_missed_draws_a_warning() {
    let run = |flags: &str| Folder::new().run(&format!("generate {flags} --size 5 --difficulty hard --count 8"));
    run("calcudoku --mean-cage 3 --min-cage 3 --seed 441").ok().says(&["warning: `mean_cage = 3` was not met"]);
    run("kakuro --block-density 0.5 --symmetry=false --seed 604")
        .ok()
        .says(&["warning: `block_density = 0.5` was not met"]);
    run("calcudoku --mean-cage 3 --seed 441 --strict").ok();
    run("kakuro --block-density 0.38 --seed 604 --strict").ok();
}
