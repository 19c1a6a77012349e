//! What was written for release 1.0, or for a later one where a test says so, still works. Their files in the fixtures
//! must never be edited or made again.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

use bookgen::{Band, Book, Error, ErrorKind, Fingerprint, Graded, Grid, Kind, Puzzle, Recipe, Result, Solutions};
use serde_json::Value;

use crate::print::reading::Pdf;
use crate::support::{Folder, Run, column};

/// The recipes, and the templates and languages as a user would have copied them.
fn release() -> Folder {
    let folder = Folder::new();
    folder.copy_in("tests/fixtures/release-1.0");
    folder
}

/// How many puzzles there are of each kind, number of rows and band.
type Tally = BTreeMap<(String, u64, String), u64>;

fn sort(section: &Value, band: &str) -> (String, u64, String) {
    let rows = section["size"].as_u64().or(section["rows"].as_u64()).unwrap();
    (section["kind"].as_str().unwrap().into(), rows, band.into())
}

fn asked(recipe: &str) -> Tally {
    let (recipe, mut tally): (Value, _) = (toml::from_str(recipe).unwrap(), Tally::new());
    for section in recipe["section"].as_array().unwrap() {
        for (band, count) in section["counts"].as_object().into_iter().flatten() {
            *tally.entry(sort(section, band)).or_default() += count.as_u64().unwrap();
        }
        for (_, day) in section["week"].as_object().into_iter().flatten() {
            let (kind, rows, band) = sort(section, day.as_str().or(day["difficulty"].as_str()).unwrap());
            *tally.entry((kind, day["size"].as_u64().unwrap_or(rows), band)).or_default() += 1;
        }
    }
    tally
}

#[test]
fn its_five_recipes_build_what_they_ask_for_without_a_warning() {
    let folder = release();
    let examples = [
        ("weekly", 48, None),
        ("classroom", 36, None),
        ("daily", 21, Some("assets/2027-01-10-panel.pdf")),
        ("large-print", 60, Some("cover.pdf")),
        ("paperback", 200, Some("cover.pdf")),
    ];
    for (name, count, own_file) in examples {
        folder.run(&format!("build {name}.toml --strict")).ok();
        let (records, mut built) = (folder.records(&format!("output/{name}/puzzles.jsonl")), Tally::new());
        for record in &records {
            *built.entry(sort(record, record["difficulty"].as_str().unwrap())).or_default() += 1;
        }
        assert_eq!((records.len(), built), (count, asked(&folder.read(&format!("{name}.toml")))), "{name}");
        let files = folder.snapshot(&format!("output/{name}"));
        for file in ["book.pdf", "answers.pdf", "proof.html", "stats.csv", "manifest.json"].into_iter().chain(own_file)
        {
            assert!(files.contains_key(file), "{name} lacks {file}");
        }
    }
}

/// The build has the records of `<name>.jsonl`, though perhaps on other pages.
#[track_caller]
fn assert_reprinted(folder: &Folder, build: &Run, name: &str) {
    let expected = folder.records(&format!("{name}.jsonl"));
    let records = folder.records(&format!("{}/puzzles.jsonl", build.folder()));
    assert_eq!(records.len(), expected.len());
    for (record, expected) in records.iter().zip(&expected) {
        let fields = expected.as_object().unwrap().iter().filter(|(field, _)| !field.ends_with("page"));
        fields.for_each(|(field, value)| assert_eq!(&record[field], value, "{field}"));
    }
}

#[test]
fn its_archive_reprints_the_same_puzzles_numbers_and_grades() {
    // The release itself published the last two, which are its own examples.
    let books = [("", "volume"), ("", "paper"), ("-release", "daily"), ("-release", "weekly")];
    for (fixture, name) in books {
        let folder = Folder::new();
        folder.copy_in(&format!("tests/fixtures/archive-1{fixture}"));
        // Under another seed, only the archive can supply these puzzles.
        let run = folder.run(&format!("build {name}.toml --seed other --strict")).ok();
        assert_reprinted(&folder, &run, name);
    }
}

fn assert_languages_print(release: &Folder) {
    for (language, word) in [("de", "Leicht"), ("en", "Easy")] {
        let keys = format!("language = 'templates/languages/{language}.toml'\nhints = true\nassets.dpi = 36");
        release.write("book.toml", format!("{keys}\n{}", release.read("classroom.toml")));
        release.build("--strict");
        assert!(release.read("output/book/merge.csv").contains(word), "{language}");
    }
}

#[test]
fn copies_of_its_templates_and_languages_still_print() {
    let folder = release();
    folder.write("book.toml", folder.read("classroom.toml"));
    let puzzles = column(&folder.build(""), "fingerprint");
    let letter = [612.0, 792.0];
    let sizes = [
        ("a4", [595.0, 842.0]),
        ("classroom", letter),
        ("kdp-6x9", [432.0, 648.0]),
        ("kdp-8.5x11", letter),
        ("large-print", letter),
        ("letter", letter),
        ("lulu-6x9", [450.0, 666.0]),
        ("newspaper", letter),
    ];
    for (name, size) in sizes {
        let records = folder.build(&format!("--strict --template templates/{name}.toml"));
        assert_eq!(column(&records, "fingerprint"), puzzles, "{name}");
        assert_eq!(
            Pdf::open(folder.path(&format!("output/book-{name}/book.pdf"))).size().map(f32::round),
            size,
            "{name}"
        );
    }
    assert_languages_print(&folder);
}

#[test]
fn its_columns_and_fields_keep_their_names() {
    let folder = Folder::new();
    folder.copy_in("tests/fixtures/archive-1");
    folder.run("build paper.toml --out .").ok();
    let stats = "number,kind,size,difficulty,hardest,score,fingerprint,page,cells,givens,cages,mean_cage,largest_cage,\
        one_cell_cages,white_share,last-cell,box-single,sole-set,line-single,naked-single,sum-bounds,sole-combination,\
        cage-digits,cage-fit,sum-combination,cage-sift,box-line,cage-line,innie-outie,naked-pair,hidden-pair,\
        run-matching,line-cage,naked-triple,hidden-triple,area-sum,region-sum,line-parity,line-product,line-sum,\
        cage-pair,x-wing,swordfish,xy-wing,xyz-wing,chain,attempts,estimated_minutes,section,date";
    let merge = "date,long-date,@panel,calcudoku-4-number,calcudoku-4-title,calcudoku-4-size,calcudoku-4-difficulty,\
        @calcudoku-4-puzzle,@calcudoku-4-solution";
    let grades = "id,kind,size,solutions,difficulty,hardest,score,fingerprint,puzzle,solution";
    let graded = folder.run("grade puzzles.jsonl --format csv").ok().stdout;
    for (table, columns) in [(folder.read("stats.csv"), stats), (folder.read("merge.csv"), merge), (graded, grades)] {
        let header = table.lines().next().unwrap();
        assert!(columns.split(',').all(|name| header.split(',').any(|own| own == name)), "{header}");
    }

    let has = |object: &Value, fields: &str| {
        fields.split(' ').for_each(|field| assert!(object.get(field).is_some(), "no {field} in {object}"));
    };
    let manifest = serde_json::from_str(&folder.read("manifest.json")).unwrap();
    has(&manifest, "format program generator name seed edition start days recipe inputs outputs checksum");
    has(&folder.records("puzzles.jsonl")[0], "number date section page answer_page");
    let steps = folder.run("explain puzzles.jsonl --format jsonl").ok().records();
    has(&steps[0], "step round technique difficulty placed removed text");
}

/// Most of this is checked by the compiler.
#[test]
fn a_program_for_its_library_still_compiles_and_runs() -> Result<()> {
    fn shared<T: Clone + Debug + Send + Sync + 'static>(value: T) -> T {
        value
    }
    fn plain<T: Clone + Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static>(value: T) -> T {
        value
    }
    fn named<T: Copy + Ord + std::hash::Hash + Display + std::str::FromStr>(value: T) {
        assert!(plain(value.to_string()).parse().ok() == Some(value));
    }
    let made: Vec<Graded> = bookgen::generate(Kind::Killer, 4, Band::Easy, 1, "seed")?;
    let (graded, record): (Graded, String) = (plain(made[0].clone()), made[0].record());
    let (puzzle, solution): (&Puzzle, &Grid) = (graded.puzzle(), graded.solution());
    let (hardest, score): (&'static str, f64) = (graded.hardest(), graded.score());
    assert_eq!(bookgen::read_puzzles(&record)?, std::slice::from_ref(puzzle));
    let again = bookgen::grade(puzzle)?;
    assert_eq!((again.band(), again.hardest(), again.score()), (Band::Easy, hardest, score));
    match plain(bookgen::solve(puzzle)) {
        Solutions::One(grid) => assert!(puzzle.is_solved_by(&grid)),
        Solutions::None | Solutions::Several(_, _) | Solutions::Undecided => panic!("{record}"),
    }
    assert_eq!([puzzle.rows(), puzzle.cols(), solution.rows(), solution.cols(), solution.lines().count()], [4; 5]);
    assert_eq!(solution.digits().iter().sum::<u8>(), 40);
    named::<Fingerprint>(puzzle.fingerprint());
    [Kind::Calcudoku, Kind::Kakuro, puzzle.kind(), Kind::Sudoku].into_iter().for_each(named);
    [Band::Kids, Band::Easy, Band::Medium, Band::Hard, Band::Expert].into_iter().for_each(named);
    assert_eq!((Kind::Killer.name(), Band::Beyond.name()), ("killer", "beyond"));

    let folder = release();
    let recipe = shared(Recipe::load(folder.path("classroom.toml"))?);
    let (book, built): (Book, Book) = (plain(recipe.generate()?), recipe.build(folder.path("out"))?);
    let warnings: &[String] = built.warnings();
    assert!(book.puzzles() == built.puzzles() && warnings.is_empty());
    let error: Error = plain(Recipe::load(folder.path("missing.toml")).unwrap_err());
    assert_eq!(error.kind(), ErrorKind::Invalid);
    Ok(())
}

#[test]
fn the_recipes_of_release_1_1_give_the_same_puzzles_without_a_warning() {
    let folder = Folder::new();
    folder.copy_in("tests/fixtures/release-1.1");
    let mut found = Vec::new();
    for name in ["weekly", "classroom", "class-set", "daily", "large-print", "lessons", "paperback", "variety"] {
        folder.run(&format!("build {name}.toml --strict")).ok();
        for record in folder.records(&format!("output/{name}/puzzles.jsonl")) {
            let [band, fingerprint] = ["difficulty", "fingerprint"].map(|field| record[field].as_str().unwrap());
            found.push(format!("{name} {} {band} {fingerprint:.16}", record["number"]));
        }
    }
    let expected = folder.read("puzzles.txt");
    assert_eq!(found.len(), expected.lines().count());
    found.iter().zip(expected.lines()).for_each(|(found, expected)| assert_eq!(found, expected));
}

#[test]
fn copies_of_the_templates_and_languages_of_release_1_1_still_print() {
    let folder = Folder::new();
    folder.copy_in("tests/fixtures/release-1.1");
    let (letter, trade) = ([612.0, 792.0], [432.0, 648.0]);
    let sizes = [
        ("a4", [595.0, 842.0]),
        ("a5", [420.0, 595.0]),
        ("classroom", letter),
        ("ingram-6x9", trade),
        ("kdp-5x8", [360.0, 576.0]),
        ("kdp-6x9", trade),
        ("kdp-8.5x11", letter),
        ("kdp-hardcover-6x9", trade),
        ("large-print", letter),
        ("letter", letter),
        ("lulu-6x9", [450.0, 666.0]),
        ("newspaper", letter),
    ];
    for (name, size) in sizes {
        // The worksheets are too few for a hardcover.
        let recipe = if name.contains("hardcover") { "paperback" } else { "classroom" };
        let run = folder.run(&format!("build {recipe}.toml --template templates/{name}.toml")).ok();
        assert_eq!(Pdf::open(folder.path(run.folder()).join("book.pdf")).size().map(f32::round), size, "{name}");
    }
    assert_languages_print(&folder);
}

/// The book was published under another seed than its recipe has, so only the archive can supply these puzzles.
#[test]
fn an_archive_of_release_2_0_reprints_a_puzzle_of_every_kind() {
    let folder = Folder::new();
    folder.copy_in("tests/fixtures/archive-3-release");
    assert_reprinted(&folder, &folder.run("build book.toml --strict").ok(), "book");
}
