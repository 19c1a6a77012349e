//! Whole books against their printers' rules, measured from the PDF.

use super::markdown::scanned;
use super::reading::Pdf;
use super::{SECTIONS, booklet, build, sudoku_book};
use crate::support::Folder;

/// An example as `init` writes it, with every file that it needs.
fn example(name: &str) -> Folder {
    let folder = Folder::new();
    folder.run(&format!("init book.toml --from {name} --seed {name}")).ok();
    folder
}

/// Asserts KDP's rules for an interior, and returns the least distance from ink to the spine.
pub fn assert_kdp(pdf: &Pdf) -> f32 {
    let [width, height] = pdf.size();
    pdf.assert_sound();
    assert!(pdf.pages().is_multiple_of(2) && pdf.pages() >= 24);
    assert!(pdf.least("Tf") >= 7.0 && pdf.least("w") >= 0.75 && pdf.is_grey());
    assert!(pdf.operands("g").iter().all(|&grey| grey <= 0.9 || grey == 1.0));
    assert!((1..=pdf.pages()).all(|page| !pdf.page(page).has(b"Annots")));
    assert!(!pdf.document.catalog().unwrap().has(b"Outlines") && !pdf.document.trailer.has(b"Info"));
    let ink = pdf.ink();
    assert!(!ink.windows(3).any(|pages| pages.iter().all(Option::is_none)));
    let insides = ink.iter().enumerate().filter_map(|(at, ink)| {
        let [left, top, right, bottom] = (*ink)?;
        let (inside, outside) = if at % 2 == 0 { (left, width - right) } else { (width - right, left) };
        assert!(outside.min(top).min(height - bottom) >= 18.0, "page {}", at + 1);
        Some(inside)
    });
    insides.fold(f32::INFINITY, f32::min)
}

#[test]
fn the_paperback_and_its_cover_meet_kdp() {
    let folder = example("paperback");
    let pdf = build(&folder);
    assert_eq!(pdf.size(), [432.0, 648.0]);
    assert!(pdf.pages() > 150 && assert_kdp(&pdf) >= 36.0);
    assert_eq!(pdf.text(3, 3), "For everyone who has said “just one more” and meant it.");
    assert!(pdf.text(4, 4).contains("Thank you"), "the contents must close up to keep to one page");
    let closing = (pdf.pages() - 1..=pdf.pages()).find(|&page| pdf.text(page, page).starts_with("Thank you")).unwrap();
    assert_eq!(scanned(&pdf, closing), "https://example.com/more-puzzles\n");

    let cover = Pdf::open(folder.path("output/book/cover.pdf"));
    cover.assert_sound();
    let [width, height] = cover.size();
    assert!((width / 72.0 - (12.25 + pdf.pages() as f32 * 0.002252)).abs() < 1e-4 && height == 666.0);
    let (image, [right, bottom]) = (cover.render(72), [9 + 432 - 18, 666 - 9 - 18]);
    let mut barcode = (right - 144..right).flat_map(|x| (bottom - 86..bottom).map(move |y| (x, y)));
    assert!(barcode.all(|at| image[at].0 == [255]));
    assert!(image[(0, 0)].0[0] < 100, "the ground must reach into the bleed");
    assert_eq!(cover.all_text().matches("Companion").count(), 3, "front, spine and back");
}

#[test]
fn init_keeps_a_page_that_is_there() {
    let folder = Folder::new();
    folder.write("new/pages/dedication.md", "Mine");
    folder.run("init new/ --from paperback").ok().says(&["Kept your", "Wrote"]);
    folder.run("check new/paperback.toml --strict").ok();
    assert_eq!(folder.read("new/pages/dedication.md"), "Mine");
}

#[test]
fn the_inside_margin_steps_up_past_150_pages() {
    let [thin, thick] = [134, 137].map(|count| build_and_measure(&sudoku_book("template = 'kdp-6x9'", count)));
    assert!(thin.0 == 150 && thick.0 > 150, "{thin:?} and {thick:?}");
    assert!(thin.1 >= 27.0 && thick.1 >= 36.0);
    assert_eq!(thick.1 - thin.1, 9.0);
}

fn build_and_measure(folder: &Folder) -> (u32, f32) {
    let pdf = build(folder);
    (pdf.pages(), assert_kdp(&pdf))
}

#[test]
fn large_print_has_no_type_under_16_points() {
    let pdf = build(&example("large-print"));
    assert!(pdf.least("Tf") >= 16.0 && assert_kdp(&pdf) >= 27.0);
}

#[test]
fn a_classroom_pack_has_name_lines_and_its_key_on_a_fresh_sheet() {
    let folder = example("classroom");
    let (pdf, first) = (build(&folder), &folder.records("output/book/puzzles.jsonl")[0]);
    let page = first["page"].as_u64().unwrap() as u32;
    let text = pdf.text(page, page);
    assert!(text.contains("Name") && text.contains("Date") && text.contains("must add up"), "{text}");
    let key = first["answer_page"].as_u64().unwrap() as u32;
    assert_eq!(key % 2, 1);
    assert_eq!(Pdf::open(folder.path("output/book/answers.pdf")).all_text(), pdf.text(key, pdf.pages()));
}

#[test]
fn lulu_gets_bleed_and_its_own_spine() {
    let folder = sudoku_book("template = 'lulu-6x9'", 30);
    let pdf = build(&folder);
    assert_eq!((pdf.size(), pdf.page_box(1, "TrimBox")), ([450.0, 666.0], vec![9.0, 9.0, 441.0, 657.0]));
    for [left, top, right, bottom] in pdf.ink().into_iter().flatten() {
        assert!(left.min(top).min(450.0 - right).min(666.0 - bottom) >= 45.0);
    }
    let cover = Pdf::open(folder.path("output/book/cover.pdf"));
    assert!((cover.size()[0] / 72.0 - (12.31 + pdf.pages() as f32 / 444.0)).abs() < 1e-4);
    assert_eq!(cover.all_text().matches("Sudoku").count(), 2, "a thin spine has no title");
}

#[test]
fn screen_templates_link_each_puzzle_and_its_solution() {
    let folder = Folder::with_recipe(&format!("title = 'Links'\nseed = 1\ntemplate = 'a4'\n{SECTIONS}"));
    let pdf = build(&folder);
    let leads = |from: u32, to: u32| {
        let links = pdf.page(from).get(b"Annots").unwrap().as_array().unwrap();
        let mut targets = links.iter().map(|link| {
            &pdf.document
                .get_dictionary(link.as_reference().unwrap())
                .unwrap()
                .get(b"Dest")
                .unwrap()
                .as_array()
                .unwrap()[0]
        });
        targets.any(|target| target.as_reference().unwrap() == pdf.document.get_pages()[&to])
    };
    for record in folder.records("output/book/puzzles.jsonl") {
        let [page, key] = ["page", "answer_page"].map(|key| record[key].as_u64().unwrap() as u32);
        assert!(leads(page, key) && leads(key, page));
    }
    let bookmarks: Vec<String> = pdf.document.get_toc().unwrap().toc.into_iter().map(|mark| mark.title).collect();
    assert_eq!((bookmarks.len(), bookmarks[6].as_str()), (7, "Solutions"));
    assert!(pdf.text(2, 2).contains("Kakuro 8 × 8 1 puzzle · Easy 5"), "{}", pdf.text(2, 2));
    pdf.assert_sound();
    Pdf::open(folder.path("output/book/answers.pdf")).assert_sound();
}

#[test]
fn preflight_names_the_page_the_rule_and_the_remedy() {
    let cases: [(&str, &[&str]); 6] = [
        ("template = 'kdp-6x9'", &["page 14", "printer.min_pages", "add puzzles"]),
        ("design.printer.max_pages = 3", &["printer.max_pages", "volumes"]),
        ("design.text.small = '5pt'", &["page 2", "printer.min_type", "[text]"]),
        ("design.lines.thin = '0.1pt'", &["page 1", "printer.min_line", "[lines]"]),
        ("design.tints.line = '2%'", &["page 1", "printer.min_tint", "[tints]"]),
        ("design.margins.outside = '0.1in'", &["page 2", "outside edge", "margins.outside"]),
    ];
    for (keys, phrases) in cases {
        let folder = booklet(keys);
        folder.run("build book.toml").exits(1).says(&["preflight"]).says(phrases);
        assert!(!folder.path("output/book/book.pdf").exists());
    }
}

#[test]
fn check_refuses_what_cannot_fit_and_its_advice_is_the_largest_that_does() {
    let kakuro = |size: usize| {
        let section = format!("[[section]]\nkind = 'kakuro'\nsize = {size}\ncounts = {{ easy = 1 }}");
        Folder::with_recipe(&format!(
            "title = 'T'\nseed = 1\ntemplate = 'large-print'\ndesign.printer.min_pages = 1\n{section}"
        ))
    };
    let advice = kakuro(31).run("check book.toml").exits(1).stderr;
    let size: usize = advice.split("`size = ").nth(1).unwrap().split('`').next().unwrap().parse().unwrap();
    assert!(build(&kakuro(size)).least("Tf") >= 16.0);
    kakuro(size + 1).run("check book.toml").exits(1);

    let column = |option: &str| {
        let section = format!("[[section]]\nkind = 'calcudoku'\nsize = 9\n{option}\ncounts = {{ hard = 2 }}");
        Folder::with_recipe(&format!("title = 'T'\nseed = 1\ntemplate = 'newspaper'\nassets.width = '13p0'\n{section}"))
    };
    column("").run("check book.toml").exits(1).says(&["max_target = 999", "assets.width"]);
    build(&column("max_target = 999"));
}

#[test]
fn fewer_go_on_a_page_where_clues_would_be_too_small() {
    let pages = |template: &str| {
        let section = "[[section]]\nkind = 'killer'\nsize = 9\nper_page = 4\ncounts = { easy = 4 }";
        let folder = Folder::with_recipe(&format!(
            "title = 'T'\nseed = 1\ntemplate = '{template}'\ndesign.printer.min_pages = 1\n{section}"
        ));
        build(&folder);
        let records = folder.records("output/book/puzzles.jsonl");
        records[3]["page"].as_u64().unwrap() - records[0]["page"].as_u64().unwrap() + 1
    };
    assert_eq!([pages("letter"), pages("large-print")], [1, 4]);
}

#[test]
fn the_largest_kakuro_fits_the_default_page() {
    let section = "[[section]]\nkind = 'kakuro'\nsize = 31\ncounts = { medium = 1 }";
    Folder::with_recipe(&format!("title = 'T'\nseed = 1\n{section}")).run("check book.toml").ok();
}

#[test]
fn a_very_wide_kakuro_from_elsewhere_lies_along_the_page() {
    // Fifteen small puzzles side by side, which makes 46 columns.
    let rows = [" 4, 3, -", " 0 0 ,3", " 0 0 ,4"].map(|row| row.repeat(15));
    let grid = format!(
        "-{}\n,3{} -\n,4{} -\n",
        rows[0],
        rows[1].strip_suffix(" ,3").unwrap(),
        rows[2].strip_suffix(" ,4").unwrap()
    );
    let folder = Folder::with_recipe("title = 'T'\nseed = 1\n[[section]]\nfile = 'wide.txt'");
    folder.write("wide.txt", grid);
    let pdf = build(&folder);
    let [left, top, right, bottom]: [f32; 4] = pdf
        .strokes(folder.records("output/book/puzzles.jsonl")[0]["page"].as_u64().unwrap() as u32)
        .iter()
        .find(|stroke| stroke.closed)
        .map(|border| [border.points[0], border.points[2]].concat().try_into().unwrap())
        .unwrap();
    assert!((bottom - top).abs() > 10.0 * (right - left).abs() && pdf.least("Tf") >= 6.0);
}

#[test]
fn every_pdf_of_every_example_passes_strict_validation() {
    let recipes = std::fs::read_dir(crate::support::project("recipes")).unwrap().map(|entry| entry.unwrap().path());
    let (folder, mut count) = (Folder::new(), 0);
    folder.copy_in("recipes");
    for recipe in recipes.filter(|path| path.is_file()) {
        let run = folder.run(&format!("build {}", recipe.file_name().unwrap().display())).ok();
        for name in folder.snapshot(run.folder()).into_keys().filter(|name| name.ends_with(".pdf")) {
            Pdf::open(folder.path(run.folder()).join(name)).assert_sound();
            count += 1;
        }
    }
    assert!(count > 50);
}
