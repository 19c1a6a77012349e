//! Running text: even spaces, hyphens, quotes and lines to write on.

use std::process::Command;

use super::reading::Pdf;
use super::{build, thin_book};
use crate::support::{Folder, project};

/// Source Sans's space is a fifth of an em, and `kdp-6x9` sets text in 10.5 pt.
const SPACE: f32 = 2.1;

fn page_of(template: &str, keys: &str, markdown: &str) -> (Folder, Pdf) {
    let folder = thin_book(template, &format!("parts = ['page.md', 'puzzles', 'solutions']\n{keys}"));
    folder.write("page.md", markdown);
    let pdf = build(&folder);
    (folder, pdf)
}

/// The words as they are seen: Ghostscript's copy of the file has lost what they are copied as.
fn seen(folder: &Folder) -> Pdf {
    let flags = ["-q", "-sDEVICE=pdfwrite", "-dPreserveMarkedContent=false", "-o"];
    let (from, to) = (folder.path("output/book/book.pdf"), folder.path("seen.pdf"));
    super::reading::tool(Command::new("gs").args(flags).arg(&to).arg(from));
    Pdf::open(to)
}

/// Each line's words, with where they start and end.
fn lines(pdf: &Pdf, page: u32) -> Vec<Vec<(String, f32, f32)>> {
    let words = pdf.words(page);
    let lines = words.chunk_by(|a, b| (a.area[1] - b.area[1]).abs() < 2.0);
    lines.map(|line| line.iter().map(|word| (word.text.clone(), word.area[0], word.area[2])).collect()).collect()
}

#[test]
fn a_german_page_has_a_straight_edge_and_even_spaces_and_is_copied_in_whole_words() {
    let text = std::fs::read_to_string(project("tests/fixtures/pages/german.md")).unwrap();
    let (folder, pdf) = page_of("kdp-6x9", "language = 'de'", &text);
    let lines = lines(&seen(&folder), 1);
    let full = Vec::from_iter(lines.iter().filter(|line| line.len() > 3 && !line.last().unwrap().0.ends_with('.')));
    assert!(full.len() >= 17 && full.iter().any(|line| line.last().unwrap().0.ends_with('-')), "{lines:?}");
    for line in full {
        // The quotation is narrower than the rest.
        let edge = if line[0].0 == "Geduld" { 396.0 - 15.75 } else { 396.0 };
        assert!((line.last().unwrap().2 - edge).abs() < 0.5, "{line:?}");
        assert!(line.windows(2).all(|pair| (0.7..2.0).contains(&((pair[1].1 - pair[0].2) / SPACE))), "{line:?}");
    }
    let copied = pdf.text(1, 1);
    let letters = |text: &str| {
        Vec::from_iter(text.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).map(String::from))
    };
    assert_eq!(letters(&copied), letters(&text));
    assert!(
        copied.contains("„Mein Großvater sagte immer ‚Erst denken, dann schreiben‘, und so geht’s bis heute.“"),
        "{copied}"
    );
    pdf.assert_sound();
}

#[test]
fn large_print_and_translations_without_patterns_are_not_hyphenated() {
    let text =
        format!("# T\n\n{}", "Extraordinarily incomprehensible considerations notwithstanding, we go on. ".repeat(12));
    let hyphens = |folder: &Folder| seen(folder).text(1, 1).matches('-').count();
    assert!(hyphens(&page_of("kdp-6x9", "", &text).0) > 0);
    assert_eq!(hyphens(&page_of("large-print", "", &text).0), 0);

    let english = crate::support::words("en")
        .into_iter()
        .filter(|(key, _)| key.starts_with("name-") || key.starts_with("lesson-"));
    let words = String::from_iter(english.map(|(key, text)| format!("{key} = {}\n", toml::Value::from(text + "!"))));
    let with = |keys: &str| page_of("kdp-6x9", &format!("[words]\n{words}{keys}"), &text).0;
    assert_eq!(hyphens(&with("")), 0);
    assert!(hyphens(&with("hyphenation = 'nl'")) > 0);
    thin_book("a5", "words.hyphenation = 'xx'").run("check book.toml").exits(2).says(&["no hyphenation for `xx`"]);
}

#[test]
fn a_soft_hyphen_shows_only_at_the_end_of_a_line() {
    let folder = thin_book("a5", r#"title = "Donaudampfschiff\u00adfahrtsgesellschaft und Rät\u00adsel""#);
    assert!(build(&folder).text(1, 1).starts_with("Donaudampfschifffahrtsgesellschaft und Rätsel"));
    assert!(seen(&folder).text(1, 1).starts_with("Donaudampfschiff- fahrtsgesellschaft und Rätsel"));
}

#[test]
fn front_matter_gets_the_quotes_of_its_language() {
    let keys = r#"introduction = '''He said "the 'odd' times", and it's 6" wide.'''"#;
    for (language, wanted) in
        [("en", "“the ‘odd’ times”, and it’s 6” wide"), ("de", "„the ‚odd‘ times“, and it’s 6” wide")]
    {
        let text = build(&thin_book("a4", &format!("language = '{language}'\n{keys}"))).all_text();
        assert!(text.contains(wanted), "{text}");
    }
}

#[test]
fn no_page_parts_a_word_or_leaves_a_line_or_a_heading_alone() {
    let paragraph = |number: usize| {
        format!("## Head{number}\n\nFirst {} last.\n\n", "considerable misunderstandings ".repeat(3 + number % 7))
    };
    let (folder, _) = page_of("kdp-5x8", "", &format!("# T\n\n{}", String::from_iter((0..90).map(paragraph))));
    let pdf = seen(&folder);
    let pages = Vec::from_iter((2..pdf.pages()).filter(|&page| pdf.text(page, page).contains("Head")));
    assert!(pages.len() > 12);
    for page in pages {
        // The first line is the running head, and the last the folio.
        let all = lines(&pdf, page);
        let mut body = Vec::from_iter(all.iter().filter(|line| line.iter().any(|word| word.0.len() > 4)));
        body.retain(|line| line[0].0 != "Test");
        let (first, last) = (body[0], body[body.len() - 1]);
        assert!(first.last().unwrap().0 != "last." && last[0].0 != "First", "{page}: {first:?} {last:?}");
        assert!(!last[0].0.starts_with("Head") && !last.last().unwrap().0.ends_with('-'), "{page}: {last:?}");
    }
}

#[test]
fn underscores_after_words_are_lines_to_write_on() {
    let long = "_".repeat(200);
    let (_, pdf) =
        page_of("letter", "", &format!("# T\n\nName: {long}\n\nAdd 3 + ______ = 7.\n\nFrom ____ to ____\n\na__b"));
    assert!(pdf.text(1, 1).contains("Name: Add 3 + = 7. From to a__b"), "{}", pdf.text(1, 1));
    let blanks = Vec::from_iter(
        pdf.strokes(1).into_iter().filter(|it| it.width == 0.5).map(|it| [it.points[0][0], it.points[1][0]]),
    );
    let ([name, sum, from, to], edge) = (<[_; 4]>::try_from(blanks).unwrap(), 46.8 + 42.0 * 11.0);
    assert!((name[1] - edge).abs() < 0.1 && (to[1] - edge).abs() < 0.1, "{name:?} {to:?}");
    assert!((sum[1] - sum[0] - 33.0).abs() < 1.0 && (from[1] - from[0]) > 150.0, "{sum:?} {from:?}");
}

#[test]
fn the_lines_of_a_form_have_room_to_write_on() {
    let (_, pdf) = page_of("letter", "", "# T\n\nName ____\nAge ____\n\n________\n________\n\nA ____\nand more.");
    let heights = Vec::from_iter(pdf.strokes(1).into_iter().filter(|it| it.width == 0.5).map(|it| it.points[0][1]));
    assert!(heights.len() == 5 && heights.windows(2).all(|pair| pair[1] - pair[0] > 25.0), "{heights:?}");
    assert!(pdf.words(1).iter().filter(|word| (word.area[3] - heights[4]).abs() < 5.0).count() == 3);
}
