//! Each printer's own rules.

use serde_json::Value;

use super::books::assert_kdp;
use super::reading::Pdf;
use super::{SECTIONS, build, cover, picture, sudoku_book, thin_book};
use crate::support::Folder;

/// A book of exactly this many pages, most of them for notes.
fn book_of(pages: usize, template: &str, keys: &str) -> Folder {
    let parts = format!("parts = ['puzzles', {}]\n{keys}", "'notes', ".repeat(pages - 1));
    let folder = thin_book(template, &parts);
    folder.edit("book.toml", "easy = 2", "easy = 1");
    folder
}

#[test]
fn kdp_binds_fewer_pages_of_cream_paper() {
    for (template, white, cream) in
        [("kdp-6x9", 828, 776), ("kdp-5x8", 828, 776), ("kdp-8.5x11", 590, 550), ("kdp-hardcover-6x9", 550, 550)]
    {
        for (paper, most) in [("white", white), ("cream", cream)] {
            let run = |pages| book_of(pages, template, &format!("cover.paper = '{paper}'")).run("build book.toml");
            run(most).ok();
            run(most + 2).exits(1).says(&[&format!("`printer.max_pages` of {most}")]);
        }
    }
    book_of(800, "kdp-6x9", "cover.paper = 'cream'").run("build book.toml").exits(1).says(&["776 on cream paper"]);
    book_of(800, "kdp-6x9", "cover.paper = 'cream'\ndesign.printer.max_pages = 900").run("build book.toml").ok();
}

#[test]
fn kdp_has_no_bleed_at_the_spine() {
    let (plain, folder) = (build(&thin_book("kdp-6x9", "")), thin_book("kdp-6x9", "design.page.bleed = '0.125in'"));
    let pdf = build(&folder);
    for (page, (ink, plain)) in (1..).zip(pdf.ink().into_iter().zip(plain.ink())) {
        let left = if page % 2 == 1 { 0.0 } else { 9.0 };
        assert_eq!(pdf.page_box(page, "MediaBox"), [0.0, 0.0, 6.125 * 72.0, 9.25 * 72.0]);
        assert_eq!(pdf.page_box(page, "TrimBox"), [left, 9.0, left + 432.0, 657.0]);
        assert_eq!(ink, plain.map(|[a, b, c, d]| [a + left, b + 9.0, c + left, d + 9.0]), "page {page}");
    }
    folder.edit("book.toml", "0.125in", "5mm");
    folder.run("check book.toml --strict").exits(1).says(&["the printer takes 0.125 in"]);
}

#[test]
fn a_layer_with_its_own_bleed_and_inside_margins_has_bleed_at_the_spine_unless_it_says_not() {
    let own = "design.page.bleed = '0.125in'\ndesign.printer.inside_margins = [{ pages = 99, margin = '0.5in' }]";
    assert_eq!(build(&thin_book("kdp-6x9", own)).size(), [450.0, 666.0]);
    let three_sides = format!("{own}\ndesign.printer.inside_bleed = false");
    assert_eq!(build(&thin_book("kdp-6x9", &three_sides)).size(), [441.0, 666.0]);
    assert_eq!(build(&thin_book("lulu-6x9", "")).size(), [450.0, 666.0]);
}

#[test]
fn kdp_takes_two_blank_pages_in_a_row_and_no_more() {
    let run = |blanks| {
        thin_book("kdp-6x9", &format!("parts = ['puzzles', {}'notes']", "'blank', ".repeat(blanks)))
            .run("build book.toml")
    };
    run(2).ok();
    run(3).exits(1).says(&["page 2", "max_blank_pages"]);
}

#[test]
fn lulus_gutter_widens_with_the_page_count_and_its_tints_are_strong() {
    for (pages, inches) in [(60, 0.5), (62, 0.625), (152, 1.0), (402, 1.125), (602, 1.25)] {
        let words = build(&book_of(pages, "lulu-6x9", "")).words(3);
        let gutter = words.iter().map(|word| word.area[0] - 9.0).fold(f32::MAX, f32::min) / 72.0;
        assert!((inches..inches + 0.2).contains(&gutter), "{pages} pages: {gutter}");
    }
    let keys = "template = 'lulu-6x9'\ndesign.printer.min_pages = 1\n\
        parts = ['lesson:x-wing', 'tables', 'puzzles', 'solutions']";
    let folder = Folder::with_recipe(&format!("{keys}\n{SECTIONS}"));
    assert!(build(&folder).operands("g").iter().all(|&grey| grey <= 0.8 || grey == 1.0));
    folder.edit("book.toml", "parts", "design.tints.block = '15%'\nparts");
    folder.run("build book.toml").exits(1).says(&["min_tint"]);
}

#[test]
fn a_hardcover_of_120_pages_has_the_calculators_sheet() {
    let folder = book_of(120, "kdp-hardcover-6x9", "");
    let pdf = cover(&folder);
    assert_eq!(pdf.size().map(|side| format!("{:.3}", side / 72.0)), ["14.034", "10.417"]);
    // The hinge on each side of the spine.
    let fold = 72.0 * (14.034 - 0.459) / 2.0;
    let hinges = [fold - 0.394 * 72.0..fold, fold + 0.459 * 72.0..fold + (0.459 + 0.394) * 72.0];
    assert!(
        pdf.words(1)
            .iter()
            .all(|word| hinges.iter().all(|hinge| word.area[2] < hinge.start || word.area[0] > hinge.end))
    );
    // KDP's barcode area is 2 × 1.2 in. It ends 0.25 in from the hinge, and 0.965 in from the foot of the sheet.
    let (image, right, bottom) = (pdf.render(72), (hinges[0].start - 18.0) as u32, ((10.417 - 0.965) * 72.0) as u32);
    assert!((right - 142..right).all(|x| (bottom - 85..bottom).all(|y| image[(x, y)].0 == [255])));
    assert!(image[(right + 2, bottom - 9)].0[0] < 99 && image[(right - 9, bottom + 2)].0[0] < 99);
    assert!(image[(right - 146, bottom - 9)].0[0] < 99 && image[(right - 9, bottom - 88)].0[0] < 99);
    sudoku_book("template = 'kdp-hardcover-6x9'", 30).run("build book.toml").exits(1).says(&["min_pages` of 76"]);
}

#[test]
fn ingram_gets_wide_margins_and_a_blank_last_page() {
    for count in [20, 21] {
        let pdf = build(&sudoku_book("template = 'ingram-6x9'", count));
        let ink = pdf.ink();
        assert!(ink.len().is_multiple_of(2) && ink[ink.len() - 1].is_none() && ink[ink.len() - 2].is_some());
        assert!(
            ink.into_iter().flatten().all(|[left, top, right, bottom]| left
                .min(top)
                .min(432.0 - right)
                .min(648.0 - bottom)
                >= 36.0)
        );
    }
}

#[test]
fn without_its_spine_ingram_gets_the_interior_and_the_page_count_to_enter() {
    let folder = sudoku_book("template = 'ingram-6x9'\n[cover]\nbarcode = false", 20);
    let has_cover = || ["pdf", "png"].map(|extension| folder.path(&format!("output/book/cover.{extension}")).exists());
    let run = folder.run("build book.toml --strict --quiet --json").ok();
    let pages = Pdf::open(folder.path("output/book/book.pdf")).pages();
    let (report, request): (Value, _) =
        (serde_json::from_str(&run.stdout).unwrap(), format!("enter {pages} pages in the printer's calculator"));
    assert!(
        report["notes"].to_string().contains(&request)
            && report.get("spine_inches").is_none()
            && has_cover() == [false; 2]
    );
    run.says(&[&request]);

    folder.edit("book.toml", "[cover]", "[cover]\nspine = '0.48in'");
    folder.run("build book.toml --strict").exits(1).says(&["expect about", &request]);
    folder.edit("book.toml", "'0.48in'", &format!("'0.08in'\nspine_pages = {pages}"));
    folder.run("build book.toml --strict").ok().never_says("calculator");
    assert!((cover(&folder).size()[0] / 72.0 - 12.33).abs() < 1e-4 && has_cover() == [true; 2]);

    folder.edit("book.toml", "easy = 20", "easy = 30");
    let before = folder.snapshot("");
    folder.run("build book.toml").exits(1).says(&[&format!("is for {pages} pages")]);
    assert_eq!(folder.snapshot(""), before);
}

#[test]
fn a_spine_or_a_wrap_that_was_made_for_another_page_count_gives_no_cover() {
    let stale = |folder: Folder, sizes: &[&str]| {
        folder.run("build book.toml").exits(1).says(sizes);
        assert!(!folder.path("output/book/cover.pdf").exists());
    };
    let sizes = ["238 pages", "spine 0.536 in", "12.786 × 9.250 in (3836 × 2775 pixels"];
    for spine in ["0.1in", "0.5in", "0.57in"] {
        stale(book_of(238, "kdp-6x9", &format!("cover.spine = '{spine}'")), &sizes);
    }
    cover(&book_of(238, "kdp-6x9", "cover.spine = '0.54in'"));

    let wrapped = |pages, keys: &str, [width, height]: [u32; 2]| {
        let folder = book_of(pages, "kdp-6x9", &format!("cover.wrap = 'wrap.png'\n{keys}"));
        folder.write("wrap.png", picture(width, height, [9; 4]));
        folder
    };
    // It was drawn for 214 pages, at 300 dpi and at 60.
    for size in [[3820, 2775], [764, 555]] {
        stale(wrapped(238, "", size), &sizes);
        stale(wrapped(84, "cover.type_on_art = true", size), &["3732 × 2775 pixels"]);
    }
    cover(&wrapped(214, "", [764, 555]));
}

#[test]
fn the_small_and_new_templates_take_two_sudoku_to_a_page() {
    for (template, size) in [("a5", [419.53, 595.28]), ("kdp-5x8", [360.0, 576.0]), ("ingram-6x9", [432.0, 648.0])] {
        let folder = sudoku_book(&format!("template = '{template}'\nisbn = '9780306406157'"), 40);
        folder.edit("book.toml", "per_page = 1", "");
        folder.run("build book.toml --strict").ok().never_says("Fewer to a page");
        let records = folder.records("output/book/puzzles.jsonl");
        assert!(records.chunk_by(|a, b| a["page"] == b["page"]).all(|page| page.len() == 2), "{template}");
        let pdf = Pdf::open(folder.path("output/book/book.pdf"));
        assert!((0..2).all(|side| (pdf.size()[side] - size[side]).abs() < 0.01));
        assert!(template != "kdp-5x8" || assert_kdp(&pdf) >= 27.0);
    }
}
