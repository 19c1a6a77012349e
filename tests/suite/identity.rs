//! Which book a recipe is: it says so itself, and is refused where it could be taken for another.

use std::collections::BTreeSet;

use crate::print::reading::Pdf;
use crate::support::{Folder, column};

const ISBN: &str = "978-0-306-40615-7";

fn book(keys: &str) -> String {
    format!("{keys}\n[[section]]\nkind = 'sudoku'\ncounts.easy = 4\n")
}

#[test]
fn autumn_is_not_taken_for_spring() {
    let folder = Folder::new();
    folder.write("spring/book.toml", book("title = 'Spring'\nseed = 1\narchive = '../archive'"));
    folder.write("autumn/book.toml", book("title = 'Autumn'\nseed = 2\narchive = '../archive'"));
    for command in ["build", "publish"] {
        folder.run(&format!("{command} spring/book.toml")).ok();
    }
    for command in ["check", "build --out elsewhere"] {
        folder.run(&format!("{command} autumn/book.toml")).exits(1).says(&["\"Spring\"", "`name`"]);
    }
    folder.edit("autumn/book.toml", "seed", "name = 'autumn'\nseed");
    folder.run("build autumn/book.toml").ok();
    let [spring, autumn] = ["book", "autumn"].map(|name| folder.records(&format!("output/{name}/puzzles.jsonl")));
    assert_eq!(BTreeSet::from_iter(column(&[spring, autumn].concat(), "fingerprint")).len(), 8);
}

#[test]
fn a_published_book_with_another_seed_is_refused_until_it_is_another_book() {
    let folder = Folder::with_recipe(&book("title = 'T'\nseed = 1\narchive = 'archive'"));
    let mut all = folder.issue("");
    folder.edit("book.toml", "seed = 1", "seed = 2");
    folder.run("build book.toml").exits(1).says(&["`volume`", "`edition`", "use the seed 1"]);
    all.extend(["--volume 2", "--edition second"].into_iter().flat_map(|flags| folder.issue(flags)));
    assert_eq!(BTreeSet::from_iter(column(&all, "fingerprint")).len(), 12);
    assert_eq!(folder.run("archive book.toml --volume 2").ok().records()[0]["fingerprint"], all[4]["fingerprint"]);
}

#[test]
fn a_later_volume_needs_the_archives_folder() {
    let section = "[[section]]\nkind = 'calcudoku'\nsize = 3\ncounts.kids = 60";
    let folder = Folder::with_recipe(&format!("title = 'T'\nseed = 1\narchive = 'archive'\n{section}"));
    let first = folder.issue("");
    folder.edit("book.toml", "'archive'", "'archives'\nvolume = 2");
    folder.run("build book.toml").exits(1).says(&["archives/ does not exist", "mend `archive`"]);
    folder.edit("book.toml", "'archives'", "'archive'");
    assert_eq!(BTreeSet::from_iter(column(&[first, folder.build("")].concat(), "fingerprint")).len(), 120);
}

#[test]
fn editions_of_small_grids_need_an_archive_and_then_never_repeat() {
    let class = "title = 'T'\nseed = 1\ntemplate = 'classroom'\ncopies = 28\n[[section]]\nkind = 'sudoku'\nsize = 4\n\
                 counts.kids = 4";
    let folder = Folder::with_recipe(class);
    for flags in ["--edition week-1", "--volume 2"] {
        folder.run(&format!("build book.toml {flags}")).exits(1).says(&["likely to repeat", "`archive = "]);
    }
    folder.write("book.toml", class.replace("size = 4", "size = 6"));
    folder.run("build book.toml --edition large").ok();

    folder.write("book.toml", format!("archive = 'archive'\n{}", class.replace("28", "14")));
    let first = folder.build("--edition week-1");
    // The first week was handed out, and nobody thought of publishing it.
    let refusal =
        folder.run("build book.toml --edition week-2").exits(1).says(&["not published", "printed, run `bookgen"]);
    folder.run(refusal.commands()[0]).ok();
    let both = [first, folder.build("--edition week-2")].concat();
    assert_eq!(BTreeSet::from_iter(column(&both, "fingerprint")).len(), 112);
}

#[test]
fn an_isbn_is_never_inherited() {
    let keys = format!("title = 'T'\nseed = 1\narchive = 'archive'\ntemplate = 'kdp-6x9'\nisbn = '{ISBN}'");
    let folder = Folder::with_recipe(&book(&keys).replace("= 4", "= 100"));
    let has_isbn = |line: &str| {
        let out = folder.run(&format!("build {line}")).ok().folder().to_owned();
        let [book, cover] = ["book", "cover"].map(|name| Pdf::open(folder.path(&format!("{out}/{name}.pdf"))));
        (book.all_text() + &cover.all_text()).replace(['-', ' '], "").contains(&ISBN.replace('-', ""))
    };
    assert!(has_isbn("book.toml"));
    folder.run("publish book.toml").ok();
    folder.write("client.toml", "extends = 'book.toml'\ntitle = 'Ours'\npublisher = 'Us'");
    assert!(!has_isbn("client.toml") && !has_isbn("book.toml --volume 2") && !has_isbn("book.toml --edition big"));

    folder.edit("book.toml", "seed", "volume = 2\nseed");
    folder.run("build book.toml").exits(1).says(&["is that of the published book", "its own `isbn`"]);
}

#[test]
fn a_recipe_without_a_seed_is_offered_a_fresh_one() {
    let folder = Folder::with_recipe(&book("title = 'T'"));
    let offer = || {
        let run = folder.run("build book.toml --strict").ok().says(&["note: the recipe has no `seed`"]);
        run.stderr.split('`').find(|quoted| quoted.starts_with("seed = ")).unwrap().to_owned()
    };
    let (first, second) = (offer(), offer());
    assert_ne!(first, second);
    folder.write("book.toml", book(&format!("title = 'T'\n{first}")));
    folder.run("build book.toml").ok().never_says("note");
}

#[test]
fn a_comment_in_a_books_recipe_is_only_a_note_to_verify() {
    let folder = Folder::with_recipe(&book("title = 'T'\nseed = 1"));
    folder.build("");
    folder.edit("book.toml", "seed", "# Proofed twice.\nseed");
    folder.run("verify book.toml --strict").ok().says(&["note: ", "no output"]);
    folder.edit("book.toml", "'T'", "'U'");
    folder.run("verify book.toml").exits(1).says(&["book.pdf"]);
    folder.run("verify book.toml --puzzles").ok();
    folder.run("verify book.toml --puzzles --seed 2").exits(1).says(&["puzzle 1"]);
}

#[test]
fn a_books_section_may_have_its_own_words_for_the_bands() {
    let folder = Folder::with_recipe(&(book("title = 'T'\nseed = 1") + "levels.easy = 'Gentle'\n" + &book("")));
    let records = folder.build("--strict");
    let pdf = Pdf::open(folder.path("output/book/book.pdf"));
    let page = |at: usize| records[at]["page"].as_u64().map(|page| pdf.text(page as u32, page as u32)).unwrap();
    assert!(page(0).contains("Gentle") && !page(0).contains("Easy"), "{}", page(0));
    assert!(page(7).contains("Easy") && !page(7).contains("Gentle"), "{}", page(7));
}

#[test]
fn as_built_records_the_builds_own_volume_unless_a_flag_names_another() {
    let folder = Folder::with_recipe(&book("title = 'T'\nseed = 1\narchive = 'archive'"));
    folder.issue("");
    folder.build("--volume 3 --out print");
    folder.run("publish book.toml --as-built --out print --volume 2").exits(1).says(&["volume 3", "volume 2"]);
    folder.run("publish book.toml --as-built --out print").ok();
    assert_eq!(folder.run("archive book.toml --volume 3").ok().records().len(), 4);
}
