//! The user's own pages, read back from the PDF.

use std::process::Command;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::reading::{Pdf, tool};
use super::{booklet, build, picture};
use crate::support::{Dice, Folder};

fn with_page(keys: &str, markdown: impl AsRef<[u8]>) -> Folder {
    let folder = booklet(&format!("parts = ['contents', 'pages/own.md', 'puzzles', 'solutions']\n{keys}"));
    folder.write("pages/own.md", markdown);
    folder.write("pages/my art.png", picture(600, 300, [200, 0, 0, 255]));
    folder
}

/// What `zbarimg` reads on a page.
pub fn scanned(pdf: &Pdf, page: u32) -> String {
    let file = tempfile::Builder::new().suffix(".png").tempfile().unwrap();
    pdf.render_page(page, 150).save(file.path()).unwrap();
    String::from_utf8(tool(Command::new("zbarimg").args(["-q", "--raw"]).arg(file.path()))).unwrap()
}

const PAGE: &str = "# Also by us\n\nIt's \"plain\", *slanted* and **bold** -- see [our \
    shop](https://example.com/shop).\n\n\
                    ## In print\n\n3. third\n4. fourth\n   - inner\n\n| Title | Price |\n|---|--:|\n| One | 9.99 |\n\n\
                    ![art](my%20art.png) ![](<qr:Hello, solver>)\n\n# Second\n\n> Quoted.\n";

#[test]
fn markdown_is_set_and_its_headings_reach_the_contents() {
    let pdf = build(&with_page("", PAGE));
    pdf.assert_sound();
    assert!(pdf.text(1, 1).starts_with("Contents Also by us 2 In print 2 Second 3 Calcudoku"), "{}", pdf.text(1, 1));
    let expected = "Also by us It’s “plain”, slanted and bold – see our shop (https://example.com/shop). In print 3. \
        third 4. fourth \
                    inner Title Price One 9.99";
    assert!(pdf.text(2, 2).starts_with(expected), "{}", pdf.text(2, 2));
    let edge = |text: &str| pdf.words(2).into_iter().find(|word| word.text == text).unwrap().area[2];
    assert!((edge("Price") - edge("9.99")).abs() < 0.5, "the column is set flush right");
    let fonts =
        pdf.document.objects.values().filter_map(|object| object.as_dict().ok()?.get(b"BaseFont").ok()?.as_name().ok());
    assert!(fonts.into_iter().any(|name| name.ends_with(b"SourceSans3-It")));
    let red = pdf.render_page(2, 72).pixels().filter(|pixel| pixel.0 == [60]).count();
    assert!(red.abs_diff(144 * 72) < 400, "600 × 300 pixels are 2 × 1 in, not {red} points");
    assert_eq!(scanned(&pdf, 2), "Hello, solver\n");
}

#[test]
fn a_page_gives_the_same_however_it_was_saved_and_quotes_follow_the_language() {
    let text = |keys, bytes: Vec<u8>| build(&with_page(keys, bytes)).all_text();
    let plain = text("", PAGE.into());
    assert_eq!(text("", format!("\u{feff}{}", PAGE.replace('\n', "\r\n")).into()), plain);
    assert_eq!(text("", format!("\u{feff}{PAGE}").encode_utf16().flat_map(u16::to_le_bytes).collect()), plain);
    assert!(text("language = 'de'", PAGE.into()).contains("„plain“"));
}

#[test]
fn addresses_products_and_notes_print_as_they_were_meant() {
    let typed = "https://a.example/my--book/x...y/__init__ a--b@x.example 2*3*4";
    let page = format!("---\ntitle: Hidden\n---\n# Shown\n\n{typed} 10\" [us](mailto:a@x.example)[^1]\n\n[^1]: Really");
    let folder = with_page("", page);
    folder.run("check book.toml --strict").ok().says(&["own.md:1:1", "not printed"]);
    let text = build(&folder).text(2, 2);
    assert!(text.starts_with(&format!("Shown {typed} 10” us (a@x.example)1 1 Really")), "{text}");
}

#[test]
fn a_table_breaks_no_number_and_repeats_its_head() {
    let table = |columns: usize| {
        format!(
            "{}|\n{}|\n{}",
            "|Head".repeat(columns),
            "|-".repeat(columns),
            format!("{}|\n", "|12345678".repeat(columns)).repeat(50)
        )
    };
    let pdf = build(&with_page("", table(12)));
    assert_eq!(pdf.all_text().matches("12345678").count(), 600);
    assert!([2, 3].iter().all(|&page| pdf.text(page, page).matches("Head").count() == 12));
    with_page("", table(16)).run("build book.toml").exits(1).says(&["preflight", "page 2"]);
}

#[test]
fn a_long_page_runs_on_and_loses_no_word() {
    let words = Vec::from_iter((0..4000).map(|at| format!("w{at}")));
    let paragraphs = words
        .chunks(90)
        .zip(["", "- ", "> ", "1. "].iter().cycle())
        .map(|(words, mark)| format!("{mark}{}\n\n", words.join(" ")));
    let text = build(&with_page("", String::from_iter(paragraphs))).all_text();
    assert_eq!(Vec::from_iter(text.split(' ').filter(|word| word.starts_with('w') && word.len() < 6)), words);
}

#[test]
fn a_fault_in_a_page_is_found_by_check_at_its_line() {
    let cases: [(&str, i32, &[&str]); 10] = [
        ("Fine.\n\n![](gone.png)", 2, &["own.md:3:1", "gone.png"]),
        ("![](own.md)", 2, &["own.md:1:1", "not a PNG or JPEG"]),
        ("![](https://example.com/a.png)", 2, &["nothing is fetched"]),
        ("See ![](my art.png)", 2, &["own.md:1:5", "angle brackets"]),
        (&format!("![](qr:{})", "x".repeat(501)), 2, &["QR code holds"]),
        (&">".repeat(100_000), 2, &["nested"]),
        ("![Art][undefined]", 2, &["not read as a picture"]),
        ("|a|\n|-|\n|b|lost|", 2, &["own.md:3:1", "more cells"]),
        (" \n", 2, &["own.md is empty"]),
        ("One\n\ntwo 漢", 1, &["own.md:3:5", "U+6F22"]),
    ];
    for (markdown, code, phrases) in cases {
        with_page("", markdown).run("check book.toml").exits(code).says(phrases);
    }
}

#[test]
fn own_pages_go_through_preflight_the_manifest_and_verify() {
    let folder = with_page("", PAGE);
    folder.build("");
    folder.run("verify book.toml").ok();
    folder.write("pages/my art.png", picture(600, 300, [0, 0, 200, 255]));
    folder.run("verify book.toml").exits(1).says(&["the image my art.png has changed"]);
    folder.build("");
    folder.edit("pages/own.md", "third", "first");
    folder.run("verify book.toml").exits(1).says(&["the page own.md has changed"]);
    folder.write("pages/own.md", format!("| Tall |\n|---|\n| {} |", "word ".repeat(3000)));
    folder.run("build book.toml").exits(1).says(&["preflight", "bottom margin"]);
}

#[test]
fn emphasis_in_a_font_without_an_italic_draws_a_warning() {
    let folder = with_page("design.fonts.regular = 'own.ttf'", "*Slanted*");
    folder.write("own.ttf", std::fs::read(crate::support::project("fonts/SourceSans3-Semibold.ttf")).unwrap());
    folder.run("check book.toml --strict").exits(1).says(&["`fonts.italic`"]);
}

#[test]
fn any_markdown_gives_a_book_or_a_message() {
    let pieces = [
        "# ",
        "## ",
        "\n",
        "\n\n",
        "- ",
        "1. ",
        "> ",
        "*",
        "**",
        "`",
        "```\n",
        "|a|b|\n|-|:-:|\n|",
        "|",
        "word ",
        "    ",
        "---\n",
        "![](qr:x)",
        "![](<my art.png> 'Art')",
        "[a](b)",
        "[",
        "<b>a</b>",
        "<br>",
        "==",
        "^",
        "]",
        "{#a}",
        "\\newpage",
        "é",
        "-- --\n",
        "+--+\n|é |\n",
        "<div>\n",
        "\\\n",
        "\"",
        "&nbsp;",
        "===\n",
    ];
    let (folder, mut dice, mut built) = (with_page("", ""), Dice::new(1), 0);
    for _ in 0..150 {
        let markdown = String::from_iter((0..dice.below(20)).map(|_| dice.pick(&pieces)));
        folder.write("pages/own.md", &markdown);
        let run = folder.run("build book.toml");
        assert!(matches!(run.code, Some(0..=2)), "{markdown}\n{}", run.stderr);
        built += usize::from(run.code == Some(0));
    }
    assert!(built > 40, "only {built} were built");
}

#[test]
fn a_qr_code_says_that_it_is_in_utf_8() {
    let pdf = build(&with_page("", "![](qr:https://example.com/rätsel)"));
    assert_eq!(scanned(&pdf, 2), "https://example.com/rätsel\n");
}

#[test]
fn too_much_markdown_is_refused_before_any_is_read_and_embedded_pictures_do_not_count() {
    let folder = booklet("parts = ['a.md', 'b.md', 'b.md', 'b.md', 'b.md', 'b.md', 'puzzles']");
    folder.write("a.md", "<unread>");
    folder.write("b.md", "word ".repeat(180_000));
    folder.run("check book.toml").exits(2).says(&["the book's Markdown is over the limit of 4 MB"]);
    // What follows a PNG's end is no part of it.
    let large = [picture(9, 9, [0; 4]), vec![0; 1 << 20]].concat();
    let page = format!("![](data:image/png;base64,{})", BASE64_STANDARD.encode(large));
    assert_eq!(build(&with_page("", page)).pictures().len(), 1);
}

#[test]
fn a_sections_text_may_be_a_file() {
    let folder = booklet("");
    folder.edit("book.toml", "size = 4", "size = 4\ntext = 'prize.md'");
    folder.run("check book.toml").exits(2).says(&["prize.md"]);
    folder.write("prize.md", "Win a **pen**.");
    assert!(build(&folder).all_text().contains("Win a pen."));
}

#[test]
fn a_heading_of_soft_hyphens_is_no_heading() {
    let pdf = build(&with_page("", "## &shy;\n\n- word"));
    assert!(pdf.text(2, 2).contains("word"));
}

#[test]
fn a_row_that_would_print_over_the_page_number_is_refused() {
    let table = |breaks| with_page("", format!("# A\n\n|h|\n|-|\n|a|\n|{}y|\n", "x<br>".repeat(breaks)));
    table(41).run("build book.toml").ok();
    table(42).run("build book.toml").exits(1).says(&["the page number"]);
}
