//! The library's interface. It is a promise to later releases, so it hands out as little as it can.

use std::path::Path;

use crate::common::{Diagnostic, Error, Result, Severity, Source, messages};
use crate::desk::archive::Archive;
use crate::desk::batch::{self, Batch};
use crate::desk::build;
use crate::desk::output::Destination;
use crate::desk::recipe::{Overrides, Plan};
use crate::puzzles::{Band, Grid, Kind, Options, Proved, Puzzle, Solutions, Spec, notation};

/// A puzzle that has exactly one solution, with its grade.
#[derive(Debug, Clone, PartialEq)]
pub struct Graded(Proved);

impl Graded {
    /// The clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.0.puzzle
    }

    /// The only solution. A star is 1. For a word search, each cell has the number of words that pass through it.
    pub fn solution(&self) -> &Grid {
        &self.0.solution
    }

    /// The band of the hardest technique that the solve needs.
    pub fn band(&self) -> Band {
        self.0.rating.band
    }

    /// That technique's name, such as `sum-bounds`. For [`Band::Beyond`], the hardest one that helped. For a word
    /// search it is empty.
    pub fn hardest(&self) -> &'static str {
        self.0.rating.hardest_name()
    }

    /// The effort, which rises with the time that a person needs.
    pub fn score(&self) -> f64 {
        self.0.rating.score
    }

    /// The puzzle's record, as one line of JSON with its line end.
    pub fn record(&self) -> String {
        self.0.record().line()
    }
}

/// Reads every puzzle of a text, in any of the notations. A solved grid after its puzzle is passed over.
///
/// ```
/// let puzzles = bookgen::read_puzzles("3:_aba_3a,s1m3a7m3\n2.43...21...42.1")?;
/// assert_eq!(puzzles[0].kind(), bookgen::Kind::Calcudoku);
/// assert_eq!(puzzles[1].kind(), bookgen::Kind::Sudoku);
/// # Ok::<(), bookgen::Error>(())
/// ```
pub fn read_puzzles(text: &str) -> Result<Vec<Puzzle>> {
    read_as(text, None)
}

/// The puzzles of a text, as `--kind` reads them. Only `internals` hands this out.
pub fn read_as(text: &str, kind: Option<Kind>) -> Result<Vec<Puzzle>> {
    let (found, _) = notation::read(&Source::new("text", text), kind)?;
    Ok(found.into_iter().map(|found| found.puzzle).collect())
}

/// Finds out whether a puzzle has no solution, one, or more.
///
/// ```
/// use bookgen::{Solutions, read_puzzles, solve};
///
/// let puzzles = read_puzzles("3:_aba_3a,s1m3a7m3")?;
/// let Solutions::One(grid) = solve(&puzzles[0]) else { panic!("a misprint") };
/// assert_eq!(grid.digits(), [2, 3, 1, 1, 2, 3, 3, 1, 2]);
/// # Ok::<(), bookgen::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Solutions {
    puzzle.clues.solve()
}

/// Grades a puzzle, and refuses one that does not have exactly one solution.
///
/// ```
/// use bookgen::{Band, ErrorKind, grade, read_puzzles};
///
/// let puzzles = read_puzzles("3:_aba_3a,s1m3a7m3\n.....1..1.43.31.")?;
/// assert!(grade(&puzzles[0])?.band() <= Band::Easy);
/// assert_eq!(grade(&puzzles[1]).unwrap_err().kind(), ErrorKind::Refused);
/// # Ok::<(), bookgen::Error>(())
/// ```
pub fn grade(puzzle: &Puzzle) -> Result<Graded> {
    puzzle.prove().map(Graded).map_err(|fault| Error::refused(format!("the puzzle {fault}")))
}

/// Makes distinct puzzles with the presets of a band: the same ones as `bookgen generate`.
///
/// A band that does not exist at this size is refused. For other options, and for a word search, use a [`Recipe`].
///
/// ```
/// use bookgen::{Band, Kind, generate};
///
/// let puzzles = generate(Kind::Calcudoku, 6, Band::Hard, 3, "spring")?;
/// assert_eq!(puzzles.len(), 3);
/// assert!(puzzles.iter().all(|one| one.band() == Band::Hard));
/// # Ok::<(), bookgen::Error>(())
/// ```
pub fn generate(kind: Kind, size: usize, band: Band, count: usize, seed: &str) -> Result<Vec<Graded>> {
    let order = Spec::new(kind, size, size, Options::default())?.order(band)?;
    if kind.takes_lists() {
        return Err(Error::refused(format!("a {kind} is made from lists of words, which only a recipe can name")));
    } else if order.band != band {
        return Err(Error::refused(format!("there is no {band} {size}×{size} {kind}")));
    }
    let mut puzzles = Vec::new();
    let keep = |proved| {
        puzzles.push(Graded(proved));
        Ok::<_, Error>(())
    };
    batch::stream(&[order], seed, count, |_, proved| proved, keep)?;
    Ok(puzzles)
}

/// A recipe that has been read and checked, with its template, fonts and included files.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let (path, out) = (folder.path().join("book.toml"), folder.path().join("book"));
/// std::fs::write(&path, r#"
///     title = "A First Book"
///     seed = 1
///
///     [[section]]
///     kind = "calcudoku"
///     size = 4
///     counts = { easy = 2, medium = 2 }
/// "#)?;
/// let book = bookgen::Recipe::load(&path)?.build(&out)?;
/// assert_eq!(book.puzzles().len(), 4);
/// assert!(book.warnings().is_empty() && out.join("book.pdf").exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Recipe(Plan);

impl Recipe {
    /// Reads a recipe. An error shows the file, line and column.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        build::plan(path.as_ref(), &Overrides::default()).map(Self)
    }

    /// Makes the book's puzzles, and writes nothing.
    pub fn generate(&self) -> Result<Book> {
        build::batch(&self.0, &Archive::open(&self.0)?, &|| ()).map(|batch| self.book(batch))
    }

    /// Makes the book and writes it to the folder `out`, as `bookgen build` does.
    pub fn build(&self, out: impl AsRef<Path>) -> Result<Book> {
        let (plan, to) = (&self.0, Destination { folder: out.as_ref(), is_default: false });
        let archive = Archive::open(plan)?;
        let mut batch = build::batch(plan, &archive, &|| ())?;
        let (stage, printed) = build::stage(plan, &archive, &batch, to)?;
        stage.commit(plan, to)?;
        batch.diagnostics.extend(printed.remarks.into_iter().chain(printed.cover.request.map(Diagnostic::note)));
        Ok(self.book(batch))
    }

    fn book(&self, batch: Batch) -> Book {
        let puzzles = batch.book.entries.into_iter().map(|entry| Graded(entry.proved)).collect();
        let mut said = [self.0.diagnostics.clone(), batch.diagnostics].concat();
        said.extend(self.0.accounts().flat_map(|account| account.notes.clone()));
        Book { puzzles, warnings: messages(&said, Severity::Warning), notes: messages(&said, Severity::Note) }
    }
}

/// What a [`Recipe`] gave.
#[derive(Debug, Clone)]
pub struct Book {
    puzzles: Vec<Graded>,
    warnings: Vec<String>,
    notes: Vec<String>,
}

impl Book {
    /// The puzzles, in the book's order.
    pub fn puzzles(&self) -> &[Graded] {
        &self.puzzles
    }

    /// Each way in which the book is not quite what the recipe asked for.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What is worth knowing and no fault, such as that the recipe has no seed.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
