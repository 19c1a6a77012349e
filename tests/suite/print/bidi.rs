//! Text that reads leftwards, against FriBidi.

use std::collections::HashMap;
use std::process::Command;

use lopdf::Object;

use super::reading::Pdf;
use super::{booklet, build, cover, thin_book};
use crate::support::Run;

const FONT: &str = "design.fonts.regular = '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf'";

/// A line's characters from the left, without spaces.
fn fribidi(text: &str, flags: &[&str]) -> String {
    // With shaping left on, it would give Arabic's joined forms in place of the letters.
    let run =
        Run::of(Command::new("fribidi").args(["--nopad", "--nobreak", "--novisual", "--vtol"]).args(flags), text).ok();
    let letters = Vec::from_iter(text.chars());
    let visual = String::from_iter(run.stdout.split_whitespace().map(|at| letters[at.parse::<usize>().unwrap()]));
    visual.replace(|c: char| c.is_whitespace() || c == '\u{200f}', "")
}

/// A glyph's number, and the character that it reads as.
type Drawn = (u16, char);

/// The glyphs on each baseline of a page, from the left. Poppler would put them back into reading order.
fn lines(pdf: &Pdf, page: u32) -> Vec<Vec<Drawn>> {
    let fonts = pdf.document.get_page_fonts(pdf.document.get_pages()[&page]).unwrap();
    let encodings: HashMap<_, _> =
        fonts.iter().map(|(name, font)| (name, font.get_font_encoding(&pdf.document).unwrap())).collect();
    let (mut runs, mut font) = (Vec::<([i32; 2], Vec<Drawn>)>::new(), Vec::new());
    for op in pdf.operations(page) {
        match (op.operator.as_str(), &op.operands[..]) {
            ("Tf", [Object::Name(name), _]) => font.clone_from(name),
            ("Tm", [.., x, y]) => {
                runs.push(([-y.as_float().unwrap(), x.as_float().unwrap()].map(|at| at as i32), Vec::new()))
            }
            ("TJ", [Object::Array(pieces)]) => {
                for code in pieces.iter().filter_map(|piece| piece.as_str().ok()).flat_map(|codes| codes.chunks(2)) {
                    let character = encodings[&font].bytes_to_string(code).unwrap().chars().next().unwrap();
                    runs.last_mut()
                        .unwrap()
                        .1
                        .extend((character != ' ').then_some((u16::from_be_bytes([code[0], code[1]]), character)));
                }
            }
            _ => {}
        }
    }
    runs.sort_by_key(|(place, _)| *place);
    runs.chunk_by(|a, b| a.0[0] == b.0[0])
        .map(|line| line.iter().flat_map(|(_, glyphs)| glyphs.clone()).collect())
        .collect()
}

fn texts(pdf: &Pdf, page: u32) -> Vec<String> {
    lines(pdf, page).iter().map(|line| line.iter().map(|(_, character)| character).collect()).collect()
}

#[test]
fn a_title_is_in_the_unicode_order_wherever_it_is_printed() {
    for title in [
        "חידות 2027",
        "سودوكو 2027",
        "סודוקו Pro Max קל",
        "Go חידות 12 קלות",
        "كتب ٢٠٢٧ Go",
        "\u{200f}Go חידות!",
        "חידות كتب 9",
    ] {
        let (folder, expected) = (
            thin_book(
                "kdp-6x9",
                &format!("title = '{title}'\n{FONT}\ndesign.text.title = '20pt'\ndesign.layout.openers = false"),
            ),
            fribidi(title, &[]),
        );
        let pdf = build(&folder);
        let pages = (1..=pdf.pages()).filter(|&page| texts(&pdf, page).iter().any(|line| line.contains(&expected)));
        assert!(
            pages.count() >= 3,
            "the title page, the copyright page and a foot: {expected} in {:?}",
            texts(&pdf, 1)
        );
        assert!(texts(&cover(&folder), 1).contains(&expected), "{expected}");
    }
    assert_eq!(fribidi("חידות 2027", &[]), "2027תודיח");
}

#[test]
fn each_line_of_a_paragraph_keeps_its_direction_through_emphasis() {
    let folder = booklet(&format!(
        "parts = ['page.md', 'puzzles']\n{FONT}\n\
         design.fonts.bold = '/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf'"
    ));
    let source = ["שלום **רב לכם, Go** On בשנת 2027", "Pro Max הוא **ספר 12** טוב."];
    folder.write("page.md", format!("# T\n\n{}", source.join("\\\n")));
    let pdf = build(&folder);
    assert_eq!(texts(&pdf, 1)[1..3], source.map(|line| fribidi(&line.replace('*', ""), &["--rtl"])));
    let words = pdf.words(1);
    let right = |text: &str| words.iter().find(|word| word.text == text).unwrap().area[2];
    assert!((right("Max") - right("םולש")).abs() < 1.0 && right("Max") > 450.0, "both lines are flush right");
}

#[test]
fn a_list_is_numbered_on_the_right_and_a_name_does_not_turn_its_sentence() {
    let folder = booklet(&format!("author = 'עורכים'\nparts = ['page.md', 'copyright', 'puzzles']\n{FONT}"));
    folder.write("page.md", "# T\n\n1. אב\n2. Go");
    let pdf = build(&folder);
    assert_eq!(texts(&pdf, 1)[1..3], ["בא.1", "2.Go"]);
    assert_eq!(texts(&pdf, 2)[1], "©םיכרוע.Allrightsreserved.");
}

#[test]
fn a_volume_stays_apart_from_the_latin_end_of_a_title() {
    let folder = booklet(&format!("title = 'אב Go 2027'\nvolume = 2\n{FONT}"));
    folder.run("build book.toml --out out").ok();
    let foot = texts(&Pdf::open(folder.path("out/book.pdf")), 2).pop().unwrap();
    assert!(foot.starts_with("Volume2·Go2027בא"), "{foot}");
}

#[test]
fn brackets_are_mirrored_and_arabic_joins_beside_hebrew() {
    let line = |title: &str| lines(&build(&booklet(&format!("title = '{title}'\n{FONT}"))), 1).remove(0);
    let glyphs = line("(a) א (ב) ג");
    assert_eq!(String::from_iter(glyphs.iter().map(|glyph| glyph.1)), "(a)ג(ב)א");
    assert!(glyphs[0] == glyphs[4] && glyphs[2] == glyphs[6] && glyphs[0].0 != glyphs[2].0);
    let forms = line("א ببب");
    assert!(forms[0].0 != forms[1].0 && forms[1].0 != forms[2].0, "{forms:?}");
    // A sign that is no bracket is mirrored too, and must read back as the sign that is drawn.
    let (signs, plain) = (line("א ≤ ב"), line("a ≥ b"));
    assert_eq!(signs[1].1, plain[1].1);
}
