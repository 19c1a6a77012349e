//! The ISBN's barcode, scanned from the rendered cover.

use std::process::Command;

use super::reading::Pdf;
use super::{cover, thin_book};
use crate::support::{Dice, Folder, Run};

/// What zbar reads from the lower half of the back.
fn scanned(pdf: &Pdf) -> Vec<String> {
    let (folder, page) = (Folder::new(), pdf.render(250));
    let back = image::imageops::crop_imm(&page, 0, page.height() / 2, page.width() / 2, page.height() / 2);
    back.to_image().save(folder.path("back.png")).unwrap();
    let run =
        Run::of(Command::new("zbarimg").args(["-q", "--nodbus", "-Sean5.enable"]).arg(folder.path("back.png")), "");
    let mut codes = Vec::from_iter(run.stdout.lines().map(String::from));
    codes.sort();
    codes
}

#[test]
fn any_isbn_and_price_scan() {
    let mut dice = Dice::new(1);
    // A price's last digit steps through all ten patterns of the add-on.
    for (last, template) in
        (0..10).zip(["ingram-6x9", "lulu-6x9", "large-print", "kdp-hardcover-6x9"].into_iter().cycle())
    {
        let digits = Vec::from_iter([9, 7, 8 + last % 2].into_iter().chain((0..9).map(|_| dice.below(10))));
        let sum: usize = digits.iter().enumerate().map(|(at, digit)| digit * [1, 3][at % 2]).sum();
        let isbn = String::from_iter(digits.iter().chain(&[(1000 - sum) % 10]).map(usize::to_string));
        let pdf = cover(&thin_book(
            template,
            &format!(
                "isbn = '{isbn}'\ndesign.binding.spine_formula = true\n[cover]\nbarcode = true\nprice = 5129{last}"
            ),
        ));
        assert_eq!(scanned(&pdf), [format!("EAN-13:{isbn}"), format!("EAN-5:5129{last}")], "{template}");
        let text = pdf.all_text().replace(' ', "");
        assert!(text.matches(&isbn).count() == 2 && text.contains(&format!("5129{last}")), "{text}");
    }
}

#[test]
fn it_is_drawn_where_the_printer_adds_none() {
    let cases = [("lulu-6x9", "", 1), ("lulu-6x9", "barcode = false", 0), ("ingram-6x9", "", 1), ("kdp-6x9", "", 0)];
    for (template, key, count) in cases {
        let folder =
            thin_book(template, &format!("isbn = '0-8044-2957-X'\n[cover]\nspine = '0.1in'\nspine_pages = 6\n{key}"));
        assert_eq!(scanned(&cover(&folder)), vec!["EAN-13:9780804429573"; count], "{template}");
    }
}

#[test]
fn its_bars_are_black_ink_alone_on_bare_paper() {
    let pdf = cover(&thin_book("ingram-6x9", "isbn = '9780306406157'\ncover.spine = '0.5in'\ncover.spine_pages = 6"));
    let plates = pdf.plates(144);
    let rows = plates.chunks(2 * 918).take(2 * (657 - 18) - 1).skip(2 * (657 - 18 - 86) + 1);
    let area = Vec::from_iter(rows.flat_map(|row| &row[2 * (441 - 18 - 144) + 1..2 * (441 - 18) - 1]));
    assert!(area.iter().all(|inks| [[0; 4], [0, 0, 0, 255]].contains(inks)));
    assert!(area.iter().filter(|inks| inks[3] == 255).count() > area.len() / 5);
}

#[test]
fn a_barcode_that_cannot_be_printed_is_explained() {
    let run = |template, keys: &str| thin_book(template, keys).run("build book.toml --strict");
    run("lulu-6x9", "").exits(1).says(&["warning: the cover has no barcode", "`isbn`"]);
    run("lulu-6x9", "isbn = '4006381333931'").exits(1).says(&["978 or 979"]);
    run("kdp-6x9", "cover.barcode = true").exits(1).says(&["no ISBN"]);
    run("kdp-6x9", "isbn = '9780306406157'\ncover.price = '51299'").exits(1).says(&["barcode = true"]);
    run("lulu-6x9", "cover.price = '$12.99'").exits(2).says(&["book.toml:5", "\"51299\" is US$12.99"]);
    run("lulu-6x9", "isbn = '9780306406157'\ndesign.binding.barcode_width = '1in'")
        .exits(1)
        .says(&["the barcode needs"]);
}

#[test]
fn an_old_isbn_that_starts_like_a_new_one_is_shown_as_its_thirteen_digits() {
    let folder = thin_book("lulu-6x9", "isbn = '978-100-005-8'\n[cover]\nspine = '0.1in'\nspine_pages = 6");
    assert!(cover(&folder).all_text().contains("ISBN 9789781000058"));
}
