//! Each puzzle's QR code, scanned from pages that are rendered at 200 dpi.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::reading::Pdf;
use super::{booklet, build, every_kind, picture};
use crate::naive::number;
use crate::support::{Folder, Run};

const URL: &str = "https://example.com/puzzles/";
const WEB: &str = "web = { url = 'https://example.com/puzzles/', qr = true }";

fn scanned_file(path: &Path) -> Vec<String> {
    let flags = ["-q", "--nodbus", "--raw", "-Sdisable", "-Sqrcode.enable"];
    let run = Run::of(Command::new("zbarimg").args(flags).arg(path), "");
    let mut codes = Vec::from_iter(run.stdout.lines().map(String::from));
    codes.sort();
    codes
}

fn scanned(pdf: &Pdf, page: u32) -> Vec<String> {
    let folder = Folder::new();
    folder.write("page.pgm", pdf.page_to_scan(page));
    scanned_file(&folder.path("page.pgm"))
}

/// The addresses that each page of a book should have.
fn expected(records: &[Value], url: &str) -> BTreeMap<u32, Vec<String>> {
    let mut pages = BTreeMap::<u32, Vec<String>>::new();
    for record in records {
        let copy = record["copy"].as_u64().map(|copy| format!("{copy}-")).unwrap_or_default();
        let page = pages.entry(number(&record["page"]) as u32).or_default();
        page.push(format!("{url}{copy}{}.html", record["number"]));
        page.sort();
    }
    pages
}

/// Builds the book, scans each page of puzzles, and returns the book and those pages' addresses.
#[track_caller]
fn assert_scans(folder: &Folder, flags: &str, url: &str) -> (Pdf, BTreeMap<u32, Vec<String>>) {
    let run = folder.run(&format!("build book.toml {flags}")).ok();
    let pages = expected(&folder.records(&format!("{}/puzzles.jsonl", run.folder())), url);
    let pdf = Pdf::open(folder.path(&format!("{}/book.pdf", run.folder())));
    assert!(!pages.is_empty());
    for (&page, addresses) in &pages {
        assert_eq!(&scanned(&pdf, page), addresses, "page {page} with `{flags}`");
        let is_built = |it: &String| folder.path(&it.replace(url, &format!("{}/web/", run.folder()))).is_file();
        assert!(addresses.iter().all(|address| is_built(address) != flags.contains("--draft")));
    }
    (pdf, pages)
}

fn long_url(length: usize) -> String {
    format!("{URL}{}/", "a".repeat(length - URL.len() - 1))
}

fn paper(keys: &str) -> Folder {
    let section =
        |id: &str, kind: &str| format!("[[section]]\nid = '{id}'\nkind = '{kind}'\nsize = 6\ndifficulty = 'easy'");
    let sections = [section("a", "sudoku"), section("a-longer-name-than-most", "suguru")].join("\n");
    let calendar = "[calendar]\nstart = 2027-01-04\ndays = 2";
    Folder::with_recipe(&format!("seed = 1\ntemplate = 'newspaper'\n{keys}\n{calendar}\n{sections}"))
}

#[test]
fn every_kind_has_its_code_which_is_also_a_link() {
    let (pdf, pages) = assert_scans(&every_kind(&format!("arrange = 'rising'\n{WEB}")), "", URL);
    assert_eq!(pages.values().flatten().count(), 16);
    for page in 1..=pdf.pages() {
        let links = Vec::from_iter(pdf.links(page).into_iter().filter(|link| link.address.is_some()));
        let mut addresses = Vec::from_iter(links.iter().filter_map(|link| link.address.clone()));
        addresses.sort();
        assert_eq!(addresses, pages.get(&page).cloned().unwrap_or_default());
        assert!(links.iter().all(|link| (link.area[2] - link.area[0] - 37.0 * 1.44).abs() < 0.01));
    }
    assert_eq!(scanned(&pdf, pdf.pages()), [""; 0]);
    pdf.assert_sound();
}

#[test]
fn codes_scan_in_every_template() {
    let folder = booklet(&format!("{WEB}\ndesign.printer.min_pages = 1\ndesign.binding.cover = false"));
    folder.edit("book.toml", "easy = 2", "easy = 4");
    let names =
        "a4 a5 kdp-5x8 kdp-6x9 kdp-8.5x11 kdp-hardcover-6x9 ingram-6x9 lulu-6x9 large-print classroom newspaper tablet";
    for template in names.split(' ') {
        let (pdf, pages) = assert_scans(&folder, &format!("--template {template}"), URL);
        let has_links = pages.keys().any(|&page| !pdf.links(page).is_empty());
        assert_eq!(has_links, ["a4", "a5", "classroom", "tablet"].contains(&template), "{template}");
    }
}

#[test]
fn codes_scan_on_crowded_pages_over_art_in_drafts_and_in_copies() {
    let folder = booklet(&format!("{WEB}\ndesign.layout.gap = 0"));
    folder.edit("book.toml", "easy = 2 }", "easy = 12 }\nper_page = 12");
    assert_eq!(assert_scans(&folder, "", URL).1.len(), 1);
    assert_scans(&folder, "--draft", URL);

    let folder = booklet(&format!("{WEB}\ndesign.art.puzzle_pages = 'dark.png'"));
    folder.write("dark.png", picture(85, 110, [10, 10, 40, 255]));
    assert_scans(&folder, "", URL);

    assert_eq!(assert_scans(&booklet(&format!("{WEB}\ntemplate = 'classroom'\ncopies = 2")), "", URL).1.len(), 2);
}

#[test]
fn a_code_stands_where_it_costs_the_grid_nothing() {
    let border = |folder: &Folder| {
        let (page, pdf) = (number(&folder.build("")[0]["page"]), Pdf::open(folder.path("output/book/book.pdf")));
        let strokes = pdf.strokes(page as u32).into_iter().filter(|stroke| stroke.closed);
        strokes.map(|stroke| (stroke.points[0][0] - stroke.points[2][0]).abs()).fold(0.0, f32::max)
    };
    // One grid leaves room under it, and two leave room at their sides.
    for per_page in [1, 2] {
        let section = format!("[[section]]\nkind = 'sudoku'\nper_page = {per_page}\ncounts = {{ easy = 2 }}");
        let [plain, coded] = ["", WEB].map(|web| border(&Folder::with_recipe(&format!("seed = 1\n{web}\n{section}"))));
        assert!(plain > 200.0 && (plain - coded).abs() < 0.1, "{plain} and {coded}");
    }
}

#[test]
fn panels_and_assets_have_the_codes_and_the_merge_table_names_them() {
    let layouts = ["width = '46.6mm'", "panel_columns = 2", "width = '30p0', height = '170mm', dpi = 36"];
    for (assets, flags) in layouts.into_iter().zip(["", "--draft", ""]) {
        let folder = paper(&format!("{WEB}\nassets = {{ {assets} }}"));
        let run = folder.run(&format!("build book.toml {flags}")).ok();
        let path = |name: &str| folder.path(&format!("{}/{name}", run.folder()));
        let mut table = csv::Reader::from_path(path("merge.csv")).unwrap();
        let rows: Vec<BTreeMap<String, String>> = table.deserialize().map(Result::unwrap).collect();
        assert_eq!(rows.len(), 2);
        for row in rows {
            let ids = ["a-longer-name-than-most", "a"];
            let addresses = ids.map(|id| format!("{URL}{}/{id}.html", row["date"]));
            let panel = Pdf::open(path(&row["@panel"]));
            assert_eq!(scanned(&panel, 1), addresses, "{assets}");
            assert!(panel.links(1).is_empty());
            for (id, address) in ids.into_iter().zip(addresses) {
                let file = &row[&format!("@{id}-qr")];
                assert_eq!(row[&format!("{id}-address")], address);
                assert_eq!(path(&address.replace(URL, "web/")).is_file(), flags.is_empty());
                assert_eq!(scanned(&Pdf::open(path(file)), 1), [&*address]);
                assert_eq!(scanned_file(&path(file).with_extension("png")), [address]);
            }
        }
    }
}

#[test]
fn without_qr_nothing_printed_changes() {
    let printed = |keys| {
        let folder = paper(keys);
        folder.build("");
        let mut files = folder.snapshot("output/book");
        files.retain(|name, _| name.ends_with(".pdf") || name.starts_with("merge") || name.starts_with("assets"));
        files
    };
    assert_eq!(printed(""), printed(&WEB.replace("true", "false")));
}

#[test]
fn a_long_address_gets_a_larger_code_or_is_refused() {
    let web = |length| WEB.replace(URL, &long_url(length));
    let folder = booklet(&web(490));
    assert_scans(&folder, "", &long_url(490));
    assert!(build(&folder).all_text().contains("Solution on page"));

    let small_page = "design.page = { width = '2.9in', height = '3.4in' }\nparts = ['puzzles']";
    booklet(small_page).run("check book.toml").ok();
    let cases = [
        (booklet(&web(495)), "has 501 characters"),
        (booklet(&format!("{}\n{small_page}", web(490))), "beside its QR code"),
        (paper(&format!("{}\nassets.width = '40mm'", web(400))), "use `width = \"46mm\"`"),
    ];
    for (folder, words) in cases {
        for command in ["check", "build"] {
            folder.run(&format!("{command} book.toml")).exits(1).says(&[words, "shorten `url`"]);
        }
    }
}

#[test]
fn check_counts_the_codes_in_a_panels_depth() {
    let assets = "assets = { width = '46.6mm', height = '20mm' }";
    let needed = |web: &str| {
        let run = paper(&format!("{web}\n{assets}")).run("check book.toml").exits(1);
        run.stderr.split_once("a depth of ").unwrap().1.split_once("mm").unwrap().0.parse::<u32>().unwrap()
    };
    let depth = needed(WEB);
    assert!(depth > needed("") + 10);
    let folder = paper(&format!("{WEB}\n{}", assets.replace("20mm", &format!("{depth}mm"))));
    folder.build("");
    assert_eq!(scanned(&Pdf::open(folder.path("output/book/assets/2027-01-05-panel.pdf")), 1).len(), 2);
}
