//! PDF/X-1a, read back by qpdf and Ghostscript.

use serde_json::{Value, json};

use super::reading::Pdf;
use super::{booklet, build, cover, picture, thin_book};
use crate::support::Folder;

/// Asserts the standard's rules, and returns the document's properties.
#[track_caller]
pub fn assert_pdf_x(pdf: &Pdf) -> Value {
    pdf.assert_sound();
    let [header, objects] = pdf.objects();
    let follow = |reference: &Value| objects[format!("obj:{}", reference.as_str().unwrap())]["value"].clone();
    let trailer = &objects["trailer"]["value"];
    let (info, catalog) = (follow(&trailer["/Info"]), follow(&trailer["/Root"]));
    assert_eq!(header["pdfversion"], "1.3");
    assert_eq!(trailer["/ID"].as_array().unwrap().len(), 2);
    assert_eq!(
        (&info["/GTS_PDFXVersion"], &info["/GTS_PDFXConformance"]),
        (&json!("u:PDF/X-1:2001"), &json!("u:PDF/X-1a:2001"))
    );
    assert!(info["/Trapped"] == "/False" && info["/ModDate"] == info["/CreationDate"], "{info}");
    let intent = &catalog["/OutputIntents"][0];
    assert!(intent["/S"] == "/GTS_PDFX" && intent["/OutputConditionIdentifier"] == "u:CGATS TR 001", "{intent}");
    assert!(intent["/RegistryName"] == "u:http://www.color.org" && intent["/Info"].is_string(), "{intent}");
    let all = objects.to_string();
    for name in
        ["RGB", "/ICCBased", "/SMask", "/Annots", "/ArtBox", "/ObjStm", "/XRef", "/OpenType", "/TwoPage", "/OCG"]
    {
        assert!(!all.contains(name), "{name}");
    }
    for page in 1..=pdf.pages() {
        assert_eq!(pdf.page_box(page, "TrimBox").len(), 4);
        assert!(pdf.operations(page).iter().all(|op| !["rg", "RG", "cs", "CS", "gs"].contains(&&*op.operator)));
    }
    info
}

#[track_caller]
fn assert_black_alone(pdf: &Pdf) {
    let pages = pdf.coverage();
    assert!(pages.len() == pdf.pages() as usize && pages[0][3] > 0.0);
    assert!(pages.iter().all(|inks| inks[..3] == [0.0; 3]), "{pages:?}");
}

/// In percent, as the press would get it.
pub fn most_ink(pdf: &Pdf) -> f32 {
    pdf.plates(50).iter().map(|inks| inks.iter().copied().map(f32::from).sum::<f32>() / 2.55).fold(0.0, f32::max)
}

#[test]
fn an_ingram_book_conforms_and_its_interior_is_black_alone() {
    let folder = thin_book(
        "ingram-6x9",
        "date = 2027-03-01\nlogo = 'logo.png'\ncover.barcode = false\ncover.spine = '0.1in'\ncover.spine_pages = 6",
    );
    folder.write("logo.png", picture(600, 300, [255, 0, 0, 255]));
    folder.run("build book.toml --strict").ok().says(&["PDF/X-1a:2001 with at most"]);
    for file in ["book", "answers", "cover"] {
        let pdf = Pdf::open(folder.path(&format!("output/book/{file}.pdf")));
        let info = assert_pdf_x(&pdf);
        assert!(info["/Title"] == "u:Test" && info["/CreationDate"] == "u:D:20270301000000+00'00'", "{info}");
        if file != "cover" {
            assert_black_alone(&pdf);
        }
    }
    assert!(folder.read("output/book/proof.html").contains("Most ink"));
}

#[test]
fn a_newspapers_files_conform_with_nothing_new_in_the_recipe() {
    let section = "[[section]]\nid = 'k'\nkind = 'kakuro'\nsize = 6\ndifficulty = 'easy'";
    let folder =
        Folder::with_recipe(&format!("template = 'newspaper'\n[calendar]\nstart = 2027-01-04\ndays = 2\n{section}"));
    folder.build("--strict");
    let files = folder.snapshot("output/book");
    let pdfs = Vec::from_iter(files.keys().filter(|name| name.ends_with(".pdf")));
    assert_eq!(pdfs.len(), 2 + 2 * 3);
    for name in pdfs {
        let (pdf, day) =
            (Pdf::open(folder.path(&format!("output/book/{name}"))), if name.contains("01-05") { 5 } else { 4 });
        let info = assert_pdf_x(&pdf);
        assert!(
            info["/Title"] == "u:book" && info["/CreationDate"] == format!("u:D:2027010{day}000000+00'00'"),
            "{name}: {info}"
        );
        assert_black_alone(&pdf);
    }
    folder.edit("book.toml", "[calendar]", "archive = 'archive'\n[calendar]");
    folder.issue("--days 1");
    folder.build("--start 2027-01-05 --days 1");
    assert_eq!(folder.snapshot("output/book")["assets/2027-01-05-panel.pdf"], files["assets/2027-01-05-panel.pdf"]);

    folder.edit("book.toml", "[calendar]", "design.printer.standard = 'None'\n[calendar]");
    let plain = build(&folder);
    assert!(!plain.objects()[1].to_string().contains("PDFX") && plain.page(2).has(b"Annots"));
}

#[test]
fn any_template_can_conform_with_a_colour_logo_and_an_opentype_font() {
    let font = "design.fonts.regular = '/usr/share/fonts/opentype/urw-base35/C059-Roman.otf'";
    let folder = booklet(&format!("design.printer.standard = 'PDF/X-1a:2001'\nlogo = 'logo.png'\n{font}"));
    folder.write("logo.png", picture(600, 300, [255, 0, 0, 255]));
    let pdf = build(&folder);
    assert_eq!(assert_pdf_x(&pdf)["/CreationDate"], "u:D:20000101000000+00'00'");
    let (space, _, pixels) = &pdf.pictures()[0];
    assert!(space == "DeviceCMYK" && pixels[0] < 20 && pixels[1] > 200 && pixels[2] > 200, "{:?}", &pixels[..4]);
}

#[test]
fn dark_grounds_keep_to_the_ink_limit_and_black_stays_black_alone() {
    for limit in [240.0, 180.0] {
        let keys = format!(
            "design.printer.max_ink = '{limit}%'\n[cover]\nspine = '0.1in'\nspine_pages = 6\ncolor = '#000018'\n\
             accent = '#000000'\nimage = 'art.png'"
        );
        let folder = thin_book("ingram-6x9", &keys);
        folder.write("art.png", picture(61, 92, [0, 0, 0, 255]));
        let pdf = cover(&folder);
        assert!((limit - 15.0..=limit).contains(&most_ink(&pdf)), "{}", most_ink(&pdf));
        folder.edit("book.toml", "image = 'art.png'", "");
        assert!(cover(&folder).plates(50).iter().filter(|&&inks| inks == [0, 0, 0, 255]).count() > 5000, "the band");
    }
}

#[test]
fn the_printing_condition_may_be_any_registered_one() {
    let folder = booklet("design.printer = { standard = 'pdf-x-1a', condition = 'ifra 26' }");
    let objects = build(&folder).objects()[1].to_string();
    assert!(objects.contains(r#""/OutputConditionIdentifier":"u:IFRA26""#) && !objects.contains("SWOP"));
    folder.edit("book.toml", "ifra 26", "IFRA62");
    folder.run("check book.toml").exits(2).says(&["printing condition", "IFRA26"]);
}
