//! A build replaces only its own files.

use crate::print::reading::Pdf;
use crate::support::{Folder, bookgen};

const BOOK: &str = "title = 'T'\nseed = 1\n[[section]]\nkind = 'sudoku'\nsize = 6\ncounts.kids = 2\n";

#[test]
fn editions_volumes_templates_and_clients_have_folders_of_their_own() {
    let folder = Folder::with_recipe(BOOK);
    folder.write("clients/book.toml", "extends = '../book.toml'\ntitle = 'Ours'");
    let cases = [
        ("book.toml", "book"),
        ("book.toml --edition week-2", "book-week-2"),
        ("book.toml --template a4", "book-a4"),
        ("book.toml --volume 2 --edition week-2 --template a4", "book-volume-2-week-2-a4"),
        ("clients/book.toml", "clients-book"),
    ];
    for (line, name) in cases {
        assert_eq!(folder.run(&format!("build {line}")).ok().folder(), format!("output/{name}"));
    }
    for (line, _) in cases {
        folder.run(&format!("verify {line}")).ok();
    }
}

#[test]
fn a_class_sets_sheets_and_key_say_their_edition() {
    let folder = Folder::with_recipe(&format!("template = 'classroom'\nparts = ['puzzles']\ncopies = 3\n{BOOK}"));
    folder.build("--edition week-2");
    for name in ["book", "answers"] {
        let pdf = Pdf::open(folder.path(&format!("output/book-week-2/{name}.pdf")));
        assert!((1..=pdf.pages()).all(|page| pdf.text(page, page).contains("Edition week-2")), "{name}");
    }
}

#[test]
fn a_users_own_files_are_never_overwritten() {
    for name in ["book.pdf", "stats.csv", "manifest.json"] {
        let folder = Folder::with_recipe(BOOK);
        folder.write(name, "mine");
        let before = folder.snapshot("");
        folder.run("build book.toml --out .").exits(1).says(&[name, "--out"]);
        assert_eq!(folder.snapshot(""), before);
    }
}

#[test]
fn an_input_is_never_overwritten_even_if_a_build_wrote_it() {
    let reprint = "title = 'T'\n[[section]]\nfile = 'puzzles.jsonl'";
    let (own, built) = (Folder::with_recipe(reprint), Folder::with_recipe(BOOK));
    own.write("puzzles.jsonl", bookgen("generate sudoku --size 6").stdout);
    built.build("--out .");
    built.write("book.toml", reprint);
    for folder in [own, built] {
        let before = folder.snapshot("");
        folder.run("build book.toml --out .").exits(1).says(&["the recipe reads", "puzzles.jsonl"]);
        assert_eq!(folder.snapshot(""), before);
    }
}

#[test]
fn another_recipes_build_is_never_overwritten() {
    let folder = Folder::with_recipe(BOOK);
    folder.build("");
    folder.write("other.toml", BOOK);
    folder.write("client.toml", "extends = 'book.toml'");
    folder.write("autumn/book.toml", BOOK.replace("seed = 1", "seed = 2"));
    let before = folder.snapshot("");
    for line in ["other.toml --out output/book", "client.toml --out output/book", "autumn/book.toml"] {
        folder.run(&format!("build {line}")).exits(1).says(&["output/book holds the build of"]);
    }
    assert_eq!(folder.snapshot(""), before);
}

#[test]
fn the_archive_is_no_place_for_a_build() {
    let folder = Folder::with_recipe(&format!("archive = 'archive'\n{BOOK}"));
    folder.run("build book.toml --out archive").exits(1).says(&["is the archive"]);
}
