//! The designs, their words and the user's art.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};

use super::reading::{Pdf, difference};
use super::standard::{assert_pdf_x, most_ink};
use super::{SECTIONS, cover, picture, thin_book};
use crate::support::Folder;

const DESIGNS: [&str; 4] = ["classic", "bold", "mosaic", "elegant"];
const NAMES: &str = "series = 'Pocket Books'\nvolume = 3\nauthor = 'The Editors'\npublisher = 'Example Press'";
/// A spine with room for type on a book of few pages.
const THICK: &str = "design.binding = { spine_text_pages = 1, spine_formula = true, white_page = 0, spine_extra = \
    '0.5in' }\n[cover]\nbarcode = false";

/// The words on the back, the spine and the front of a 6×9 paperback's cover.
fn sides(pdf: &Pdf) -> [String; 3] {
    let (words, folds) = (pdf.words(1), [441.0, pdf.size()[0] - 441.0]);
    [0, 1, 2].map(|side| {
        let own = words.iter().filter(|word| folds.iter().filter(|&&fold| word.area[0] > fold).count() == side);
        Vec::from_iter(own.map(|word| word.text.as_str())).join(" ")
    })
}

fn front(folder: &Folder) -> RgbImage {
    image::open(folder.path("output/book/cover.png")).unwrap().into_rgb8()
}

#[test]
fn every_design_is_fit_to_print_with_a_short_title_and_a_long_one() {
    let long = "The Very Big Book of Number Puzzles for Long Winter Evenings'\n\
        subtitle = 'Something for every mood, from five quiet minutes to a whole weekend";
    for (title, least_height) in [("Sums", 60.0), (long, 33.0)] {
        let mut thumbnails = Vec::new();
        for design in DESIGNS {
            let keys =
                format!("title = '{title}'\n{NAMES}\ntemplate = 'ingram-6x9'\ndesign.printer.min_pages = 1\n{THICK}");
            let folder = Folder::with_recipe(&format!("{keys}\ndesign = '{design}'\n{SECTIONS}"));
            let pdf = cover(&folder);
            assert_pdf_x(&pdf);
            assert!((110.0..=240.0).contains(&most_ink(&pdf)), "{design}");
            assert!(pdf.operands("Tf").into_iter().any(|size| size >= least_height), "{design}");
            let [width, height] = pdf.size();
            let is_safe = |[left, top, right, bottom]: [f32; 4]| {
                left.min(top).min(width - right).min(height - bottom) >= 9.0 + 18.0
            };
            assert!(pdf.words(1).iter().all(|word| is_safe(word.area)), "{design}");
            let [_, spine, face] = sides(&pdf);
            for phrase in ["Pocket Books", "Volume 3", "The Editors"] {
                assert!(spine.contains(phrase) && face.contains(phrase), "{design}: {spine} | {face}");
            }
            thumbnails.push(image::imageops::thumbnail(&front(&folder), 20, 30));
        }
        for (at, one) in thumbnails.iter().enumerate() {
            let apart = |other: &RgbImage| {
                one.iter().zip(other.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>() / 1800
            };
            assert!(thumbnails[..at].iter().all(|other| apart(other) > 40), "{}", DESIGNS[at]);
        }
    }
}

#[test]
fn the_longest_texts_fit_every_design() {
    let text = "Many Words ".repeat(45);
    for (design, template) in DESIGNS.into_iter().flat_map(|design| [(design, "kdp-5x8"), (design, "lulu-6x9")]) {
        let keys = format!(
            "title = '{text}'\nsubtitle = '{0}'\nauthor = '{0}'\npublisher = '{0}'\n{THICK}\ndesign = '{design}'",
            &text[..150]
        );
        thin_book(template, &keys).run("build book.toml --strict").ok().says(&["spine's text is cut short"]);
    }
}

#[test]
fn a_full_front_fits_a_page_of_any_shape_with_no_word_broken() {
    let titles = "title = 'Das große Konzentrationstrainingsbuch für lange Abende'\n\
        subtitle = 'Something for every mood, from five quiet minutes to a whole weekend'";
    let pages = [
        ("large-print", ""),
        ("kdp-8.5x11", "height = '8.5in'"),
        ("kdp-6x9", "width = '8.25in', height = '6in'"),
        ("kdp-5x8", ""),
    ];
    for (design, (template, size)) in DESIGNS.into_iter().flat_map(|design| pages.map(|page| (design, page))) {
        let keys = format!(
            "{titles}\n{NAMES}\ntemplate = '{template}'\ndesign.printer.min_pages = 1\ndesign.page = {{ {size} }}"
        );
        let words = cover(&Folder::with_recipe(&format!("{keys}\ncover.design = '{design}'\n{SECTIONS}"))).words(1);
        assert_eq!(
            words.iter().filter(|word| word.text == "Konzentrationstrainingsbuch").count(),
            2,
            "{design} {template}"
        );
        let phrases =
            Vec::from_iter(words.iter().filter(|word| word.text.contains(char::is_alphabetic)).map(|word| word.area));
        for (at, &[left, top, right, bottom]) in phrases.iter().enumerate() {
            let middle = (top + bottom) / 2.0;
            let is_over = |other: &[f32; 4]| {
                other[0] < right && left < other[2] && (other[1]..other[3]).contains(&middle) && other[1] != top
            };
            assert!(!phrases[..at].iter().any(is_over), "{design} {template} {size}");
        }
    }
}

#[test]
fn a_cover_png_of_the_users_is_never_replaced() {
    let (folder, art) = (thin_book("kdp-6x9", "cover.image = 'cover.png'"), picture(61, 92, [9; 4]));
    folder.write("cover.png", &art);
    folder.write("mine/cover.png", &art);
    for (out, reason) in [(".", "the recipe reads"), ("mine", "would replace cover.png")] {
        folder.run(&format!("build book.toml --out {out}")).exits(1).says(&[reason]);
        assert_eq!(std::fs::read(folder.path(&format!("{out}/cover.png"))).unwrap(), art);
    }
}

#[test]
fn a_client_can_shed_its_masters_art_and_barcode() {
    let folder = thin_book("lulu-6x9", "isbn = '9780306406157'\n[cover]\nimage = 'art.png'\nprice = '51299'");
    folder.write("art.png", picture(400, 300, [9; 4]));
    for (keys, pictures) in [("image = ''", 0), ("wrap = 'art.png'", 1), ("back_image = 'art.png'", 2)] {
        folder.write("client.toml", format!("extends = 'book.toml'\n[cover]\nbarcode = false\n{keys}"));
        folder.run("build client.toml").ok().never_says("price");
        assert_eq!(Pdf::open(folder.path("output/client/cover.pdf")).pictures().len(), pictures);
    }
}

#[test]
fn words_that_are_not_printed_get_a_note() {
    let folder = thin_book("kdp-6x9", "[cover]\nback_image = 'art.png'\ntext = 'Buy it'\nlines.spine = 'Mine'");
    folder.write("art.png", picture(61, 92, [9; 4]));
    folder.run("build book.toml").ok().says(&["`cover.text` is not printed", "too thin for text"]);
}

#[test]
fn the_png_is_the_front_of_the_pdf() {
    for keys in ["design = 'bold'", "wrap = 'art.png'\ntype_on_art = true"] {
        let folder = thin_book("kdp-6x9", &format!("{THICK}\n{keys}"));
        folder.write("art.png", stripes());
        let (sheet, png) = (cover(&folder).render_in_color(300), front(&folder));
        assert_eq!(png.dimensions(), (1800, 2700));
        let printed = image::imageops::crop_imm(&sheet, 1987, 37, 1800, 2700).to_image();
        for channel in 0..3 {
            let plane =
                |image: &RgbImage| image::GrayImage::from_fn(1800, 2700, |x, y| [image[(x, y)][channel]].into());
            assert!(difference(&plane(&printed), &plane(&png), 100) < 15.0, "{keys}");
        }
    }
}

#[test]
fn the_summary_gives_the_spine_and_the_sheet() {
    let run = thin_book("kdp-6x9", "cover.spine = '0.48in'\ncover.spine_pages = 6").run("build book.toml --json").ok();
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((&report["sheet_inches"], &report["sheet_pixels"]), (&json!([12.73, 9.25]), &json!([3819, 2775])));
    run.says(&["spine 0.480 in (144 pixels)", "sheet 12.730 × 9.250 in (3819 × 2775 pixels at 300 dpi)"]);
}

#[test]
fn no_generated_line_repeats_what_is_said() {
    let said = |keys: &str| sides(&cover(&thin_book("kdp-6x9", keys)));
    let [back, _, front] = said("title = 'Test'");
    assert!(front.contains("2 puzzles · Easy") && front.contains("Calcudoku"), "{front}");
    assert!(back.contains("With all solutions") && !back.contains("puzzles") && !back.contains("Easy"), "{back}");
    let [_, spine, front] = said(&format!("subtitle = 'Pocket Books, Volume 3'\n{NAMES}\n{THICK}"));
    assert!(
        [spine, front]
            .iter()
            .all(|side| side.matches("Pocket Books").count() == 1 && side.matches("Volume 3").count() == 1)
    );
    let all = said(
        "title = 'Pocket Books: 2 easy CALCUDOKU, volume 3'\nseries = 'Pocket Books'\nvolume = 3\n\
        cover.text = 'With all solutions!'",
    )
    .concat();
    assert!(["puzzles", "Easy", "Calcudoku", "Volume"].iter().all(|word| !all.contains(word)), "{all}");
    assert_eq!((all.matches("Pocket").count(), all.matches("solutions").count()), (2, 1), "{all}");
}

#[test]
fn every_line_can_be_replaced_or_removed() {
    let lines =
        ["title", "series", "subtitle", "author", "count", "levels", "kinds", "spine", "heading", "facts", "publisher"];
    for design in DESIGNS {
        let words = |value: fn(&str) -> String| {
            let own = lines.map(|line| format!("{line} = {}\n", value(line))).concat();
            let keys = format!("subtitle = 'Sub'\n{NAMES}\n{THICK}\ndesign = '{design}'\n[cover.lines]\n{own}");
            let words = cover(&thin_book("kdp-6x9", &keys)).words(1).into_iter().map(|word| word.text);
            let mut words = Vec::from_iter(words.filter(|word| word.contains(char::is_alphabetic)));
            words.sort();
            words
        };
        let mut expected = lines.map(str::to_uppercase);
        expected.sort();
        assert_eq!(words(|line| format!("'{}'", line.to_uppercase())), expected, "{design}");
        assert!(words(|_| "false".into()).is_empty(), "{design}");
    }
    let [back, ..] = sides(&cover(&thin_book("kdp-6x9", "cover.lines.facts = ['One thing', 'Another']")));
    assert!(back.contains("One thing Another"), "{back}");
    thin_book("kdp-6x9", "cover.lines.count = '数'").run("check book.toml").exits(1).says(&["book.toml:5", "U+6570"]);
    thin_book("kdp-6x9", "cover.design = 'mosiac'").run("check book.toml").exits(2).says(&["did you mean `mosaic`"]);
}

/// Art on which no type can be read.
fn stripes() -> Vec<u8> {
    let (art, mut bytes) = (
        RgbImage::from_fn(1275, 925, |x, _| Rgb(if x / 25 % 2 == 0 { [250, 250, 0] } else { [90, 0, 0] })),
        Cursor::new(Vec::new()),
    );
    art.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn art_fills_its_side_and_has_type_only_where_asked() {
    let cases = [
        ("image = 'art.png'", [false, false, true], [true, true, false]),
        ("back_image = 'art.png'", [true, false, false], [false, true, true]),
        ("wrap = 'art.png'", [true; 3], [false; 3]),
        ("wrap = 'art.png'\ntype_on_art = true", [true; 3], [true; 3]),
        ("wrap = 'art.png'\ntype_on_art = ['Spine', 'back']", [true; 3], [true, true, false]),
    ];
    for (keys, has_art, has_type) in cases {
        let folder = thin_book("kdp-6x9", &format!("{THICK}\n{keys}"));
        folder.write("art.png", picture(102, 74, [0, 255, 0, 255]));
        let pdf = cover(&folder);
        let image = pdf.render_in_color(72);
        assert_eq!([(1, 1), (459, 1), (916, 664)].map(|at| image[at].0 == [0, 255, 0]), has_art, "{keys}");
        assert_eq!(sides(&pdf).map(|words| words.contains("Test")), has_type, "{keys}");
        assert_eq!(image[(400, 620)].0 == [255; 3], !has_art[0], "the barcode's area must not hide the art");
    }
}

#[test]
fn type_on_art_is_white_or_black_or_outlined() {
    let folder = thin_book("kdp-6x9", &format!("{THICK}\nwrap = 'art.png'\ntype_on_art = true"));
    let counts = |art: Vec<u8>| {
        folder.write("art.png", art);
        folder.build("");
        let front = front(&folder);
        [[255; 3], [0; 3], [0x14, 0x3a, 0x5c]]
            .map(|color| front.pixels().filter(|pixel| pixel.0 == color).count() > 20_000)
    };
    assert_eq!(counts(picture(127, 92, [40, 0, 60, 255])), [true, false, false]);
    assert_eq!(counts(picture(127, 92, [250, 230, 200, 255])), [false, true, false]);
    assert_eq!(counts(stripes()), [true, true, false]);
}
