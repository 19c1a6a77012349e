//! Class lists: a named sheet for each pupil, at a level that it does not show.

use std::collections::BTreeMap;

use crate::naive::number;
use crate::newspapers::panel::digits;
use crate::print::page_text;
use crate::print::reading::Pdf;
use crate::support::{Folder, column};

const LEVELS: [&str; 3] = ["kids", "easy", "medium"];

fn class(keys: &str, list: impl AsRef<[u8]>) -> Folder {
    let section = "[[section]]\nkind = 'calcudoku'\nsize = 5\ncounts = { easy = 2 }";
    let folder =
        Folder::with_recipe(&format!("seed = 1\npupils = 'class.csv'\nparts = ['puzzles']\n{keys}\n{section}"));
    folder.write("class.csv", list);
    folder
}

#[test]
fn each_of_28_pupils_has_a_named_sheet_and_key_and_no_other_file_has_a_name() {
    let name = |at: usize| format!("Zoë Quill{}{}", char::from(b'a' + at as u8 / 10), char::from(b'a' + at as u8 % 10));
    let rows = String::from_iter((0..28).map(|at| format!("{},{}\n", name(at), LEVELS[at % 3])));
    let folder =
        class("template = 'classroom'\narchive = 'archive'\n[assets]\ndpi = 36", format!("name,level\n{rows}"));
    assert!(folder.run("check book.toml").ok().stdout.contains("10 kids, 9 easy, 9 medium"));
    let records = folder.issue("");
    let [sheets, key] = ["book", "answers"].map(|file| Pdf::open(folder.path(&format!("output/book/{file}.pdf"))));
    let mut totals = BTreeMap::<_, Vec<f64>>::new();
    assert_eq!([records.len(), sheets.pages() as usize], [56, 28]);
    for (at, own) in records.chunks(2).enumerate() {
        assert_eq!(column(own, "difficulty"), [LEVELS[at % 3]; 2]);
        let page = page_text(&sheets, &own[0]["page"]);
        assert!(page.contains(&format!("Name {}", name(at))) && page.matches("Zoë").count() == 1, "{page}");
        let solved = page_text(&key, &own[0]["answer_page"]);
        let solved = solved.split(&name(at)).nth(1).unwrap().split("Zoë").next().unwrap().replace(' ', "");
        assert!(own.iter().all(|record| solved.contains(&digits(record, "solution"))));
        totals.entry(at % 3).or_default().push(own.iter().map(|record| record["score"].as_f64().unwrap()).sum());
    }
    assert!(totals.values().all(|all| all.iter().all(|a| all.iter().all(|b| a / b <= 1.05))));
    assert!(["Kids", "Easy", "Medium"].iter().all(|level| !sheets.all_text().contains(level)));
    for file in walkdir::WalkDir::new(folder.path("")).into_iter().flatten().filter(|it| it.file_type().is_file()) {
        let has_name = String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).contains("Quill");
        assert!(
            !has_name || ["class.csv", "book.pdf", "answers.pdf"].iter().any(|it| file.file_name() == *it),
            "{file:?}"
        );
    }
}

#[test]
fn a_list_reads_the_same_however_a_spreadsheet_saved_it() {
    let read = |list: &[u8]| {
        let folder = class("language = 'de'", list);
        (column(&folder.build(""), "fingerprint"), Pdf::open(folder.path("output/book/book.pdf")).all_text())
    };
    let clean = read("name,level\n\"Ruiz, Ana\",medium\nBjörn,\n".as_bytes());
    assert!(clean.1.contains("Name Ruiz, Ana") && clean.1.contains("Name Björn") && !clean.1.contains("Leicht"));
    let utf_16 = Vec::from_iter(
        "\u{feff}Name\tLevel\r\nRuiz, Ana\tMedium\r\nBjörn\t\r\n".encode_utf16().flat_map(u16::to_le_bytes),
    );
    assert_eq!(read(&utf_16), clean);
    for list in [
        "\u{feff}sep=;\r\nKlasse 4b, Herbst;;\r\n;;\r\nNr;Stufe;NAME\r\n1;Mittel;Ruiz, Ana\r\n;;\r\n2;;Björn\r\n",
        "Name , Level\r\"Ruiz,  Ana\", MEDIUM\r\rName , Level\rBjörn",
    ] {
        assert_eq!(read(list.as_bytes()), clean, "{list}");
    }
    for head in ["Surname,Forename", "Name,Vorname", "Nom,Prénom", "Last Name,Name"] {
        assert!(read(format!("{head}\nRuiz,Ana\n").as_bytes()).1.contains("Name Ana Ruiz Datum"), "{head}");
    }
    assert!(read(b"First name,Name\nAna,Ana Ruiz\n").1.contains("Name Ana Ruiz Datum"));
    class("", "name\nEmma 1\nEmma 2\nA\nB\nC\nD\n").run("check book.toml").ok();
    class("", "name,group\nAna,Core\n").run("check book.toml").ok().says(&["if `group` holds the levels"]);
    assert_eq!(class("words.medium = 'Core'", "name,level\nAna,core\n").build("")[0]["difficulty"], "medium");
    assert!(read(b"name\nRuiz, Ana\nBen\n").1.contains("Name Ruiz, Ana"));
}

#[test]
fn a_list_that_could_be_misread_is_refused_at_its_line() {
    for (list, words) in [
        ("name,level\nAna,easy\nBen,tricky\n", ["class.csv:3:5", "unknown difficulty `tricky`"]),
        ("name,group\nAna,easy\n", ["class.csv:2:5", "no column is headed `level`"]),
        ("name\nAna;easy\n", ["class.csv:2:5", "no column is headed `level`"]),
        ("name,level\nRuiz, Ana,easy\n", ["class.csv:2:11", "under no heading"]),
        ("name,level\n,easy\n", ["class.csv:2:", "no name"]),
        ("name\nAna\n---\n", ["class.csv:3:1", "no name"]),
        ("name,notes\nAna,\"tall\nBen,\n", ["class.csv:2:", "several lines"]),
        ("name,Maths Level\nAna,2\n", ["class.csv:1:6", "may hold the pupils' levels"]),
        ("name\nAna\nBen\nPrinted on 03/09/2026\n", ["class.csv:4:1", "footer"]),
        ("name,name\nAna,Ruiz\n", ["class.csv:1:6", "headed alike"]),
        ("Ana,easy\nBen,hard\n", ["class.csv:1:", "no column `name`"]),
        ("name,level\n", ["class.csv:1:", "no pupil"]),
        ("name\n数\n", ["class.csv:2:1", "cannot show"]),
        ("name,level\n\"Ana,easy\nBen,hard\n", ["class.csv:2:", "several lines"]),
    ] {
        class("", list).run("check book.toml").exits(2).says(&words);
    }
    class("copies = 2", "name\nAna\n").run("check book.toml").exits(2).says(&["remove `copies`"]);
    class("", format!("name\n{}", "Ana\n".repeat(1001))).run("check book.toml").exits(2).says(&["at most 1000"]);
}

#[test]
fn namesakes_are_told_apart_and_a_new_pupil_changes_no_other_sheet() {
    let folder = class("", "name,level\nEmma,kids\nEmma,medium\n");
    let before = folder.build("");
    let key = Pdf::open(folder.path("output/book/answers.pdf")).all_text();
    assert!(key.contains("Emma · Sheet 1") && key.contains("Emma · Sheet 2"), "{key}");
    folder.write("class.csv", "name,level\nEmma,kids\nEmma,medium\nBen,easy\n");
    let after = folder.build("");
    assert_eq!(column(&after[..4], "fingerprint"), column(&before, "fingerprint"));
    assert_eq!(number(&after[5]["copy"]), 3);
}
