//! From a section's keys to what will be made for it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use toml::Spanned;

use super::calendar::{Calendar, Pattern};
use super::included::Included;
use super::keys::{Key, SectionKeys, Side, value};
use super::values::Size;
use crate::common::diagnostic::{Diagnostic, Position, Problem, listed};
use crate::common::error::{Error, Result};
use crate::common::source::read_file;
use crate::print::design::TomlFile;
use crate::print::document::Block;
use crate::puzzles::digits::generator::SpecError;
use crate::puzzles::digits::puzzle::{Puzzle, Symbols};
use crate::puzzles::kinds::{Kind, Order, Spec};
use crate::puzzles::ladder::Band;
use crate::puzzles::notation::{self, Found, size_name};

#[derive(Debug, Clone)]
pub struct Section {
    /// Unique in the book and safe in a file name.
    pub id: String,
    /// The id under which it was published, if the recipe gives another.
    pub was: Option<String>,
    /// How messages name it.
    pub label: String,
    /// Where its heading stands.
    pub position: Position,
    pub title: Option<String>,
    pub text: Vec<Block>,
    /// Its own words for the bands.
    pub levels: BTreeMap<Band, String>,
    pub per_page: Option<usize>,
    /// How many of a panel's columns it takes.
    pub span: usize,
    pub symbols: Option<Spanned<Symbols>>,
    pub content: SectionContent,
    /// If the recipe gives no `id`, the default one before repeats were numbered.
    pub default_id: Option<String>,
}

impl Section {
    pub fn symbols(&self) -> Option<Symbols> {
        self.symbols.as_ref().map(|symbols| *symbols.get_ref())
    }

    pub fn warning(&self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::warning(format!("{}: {message}", self.label)).at(self.position.clone())
    }

    pub fn refusal(&self, message: impl std::fmt::Display) -> Error {
        Error::refused(format!("{}: {message}", self.label)).at(self.position.clone())
    }

    pub fn note(&self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::note(format!("{}: {message}", self.label)).at(self.position.clone())
    }
}

#[derive(Debug, Clone)]
pub enum SectionContent {
    Counts(Vec<(Order, usize)>),
    Dated(Pattern),
    File(Included),
}

impl SectionContent {
    pub fn orders(&self) -> Vec<&Order> {
        match self {
            Self::Counts(counts) => counts.iter().map(|(order, _)| order).collect(),
            Self::Dated(pattern) => pattern.orders().collect(),
            Self::File(_) => Vec::new(),
        }
    }

    pub fn files(&self) -> Vec<&Included> {
        match self {
            Self::Counts(_) => Vec::new(),
            Self::Dated(pattern) => pattern.guests().map(|(_, file)| file).chain(&pattern.previous).collect(),
            Self::File(file) => vec![file],
        }
    }

    /// The puzzles of its files, after a stand-in for each order.
    pub fn grids(&self) -> impl Iterator<Item = Cow<'_, Puzzle>> {
        let made = self.orders().into_iter().map(|order| Cow::Owned(order.spec.stand_in()));
        made.chain(self.files().into_iter().flat_map(|file| &file.puzzles).map(|found| Cow::Borrowed(&found.puzzle)))
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        match self {
            Self::Dated(pattern) => Some(pattern),
            _ => None,
        }
    }
}

/// Rows and columns from whichever of the three keys are given.
pub fn extent(
    size: Option<Size>,
    rows: Option<Side>,
    cols: Option<Side>,
) -> std::result::Result<Option<Size>, &'static str> {
    match (size, rows, cols) {
        (size, None, None) => Ok(size),
        (None, Some(rows), Some(cols)) => Ok(Some(Size(rows.0, cols.0))),
        (None, ..) => Err("`rows` and `cols` go together"),
        (Some(_), ..) => Err("`size` sets both `rows` and `cols`, so give it or them"),
    }
}

/// For options that stand in no file.
impl From<SpecError> for Error {
    fn from(fault: SpecError) -> Self {
        Self::invalid(fault.message).hint(fault.hint)
    }
}

/// The size that newspapers print most.
pub fn usual_size(kind: Kind) -> Size {
    let side = kind.definition().sizes.usual;
    Size(side, side)
}

pub(super) fn span<T>(key: &Key<T>) -> Option<Range<usize>> {
    key.as_ref().map(|typed| typed.span.clone())
}

/// The three keys that give a size, in a section or on one of its days.
#[derive(Clone, Copy)]
pub(super) struct SizeKeys<'a>(pub &'a Key<Size>, pub &'a Key<Side>, pub &'a Key<Side>);

impl SizeKeys<'_> {
    /// Where to point for a fault in the key `name`.
    pub fn span(self, name: &str) -> Option<Range<usize>> {
        span(self.2).filter(|_| name == "cols").or(span(self.1)).or(span(self.0)).or(span(self.2))
    }
}

/// Turns one section's keys into its content, with errors that point into the recipe.
pub struct SectionReader<'a> {
    pub origin: &'a TomlFile,
    pub keys: &'a SectionKeys,
    pub heading: Range<usize>,
}

impl SectionReader<'_> {
    pub(super) fn error(&self, span: Option<Range<usize>>, message: &str, hint: &str) -> Error {
        self.origin.source.error(span.unwrap_or(self.heading.clone()), message).hint(hint)
    }

    pub(super) fn size_keys(&self) -> SizeKeys<'_> {
        SizeKeys(&self.keys.size, &self.keys.rows, &self.keys.cols)
    }

    pub(super) fn size(&self, keys: SizeKeys<'_>) -> Result<Option<Size>> {
        extent(value(keys.0), value(keys.1), value(keys.2))
            .map_err(|cause| self.error(keys.span("rows"), cause, "write `size = 10`, or `rows = 12` and `cols = 10`"))
    }

    pub(super) fn spec(&self, sized: SizeKeys<'_>) -> Result<Spec> {
        let keys = self.keys;
        let kind = value(&keys.kind).ok_or_else(|| {
            let [first, others @ ..] = Kind::ALL;
            let hint = &format!("add `kind = \"{first}\"` (or {}), or a `file` of puzzles", listed(others));
            self.error(None, "this section has no `kind`", hint)
        })?;
        let Size(rows, cols) = self.size(sized)?.unwrap_or(usual_size(kind));
        Spec::new(kind, rows, cols, keys.options()).map_err(|fault| self.spec_error(sized, &fault))
    }

    pub(super) fn spec_error(&self, sized: SizeKeys<'_>, fault: &SpecError) -> Error {
        let option = self.keys.option_spans().find(|(name, _)| *name == fault.key);
        self.error(option.map(|(_, span)| span).or(sized.span(fault.key)), &fault.message, &fault.hint)
    }

    pub fn content(&self, calendar: Option<&Calendar>) -> Result<SectionContent> {
        let content = match (calendar, &self.keys.file) {
            (Some(calendar), _) => {
                self.check_uncounted().and_then(|()| self.pattern(calendar)).map(SectionContent::Dated)
            }
            (None, Some(file)) => self.check_undated().and_then(|()| self.included(file)).map(SectionContent::File),
            (None, None) => self.check_undated().and_then(|()| self.counts()).map(SectionContent::Counts),
        }?;
        // A paper's section may keep these keys between one guest and the next.
        let idle = [("allow_beyond", span(&self.keys.allow_beyond)), ("reprint", span(&self.keys.reprint))];
        match idle.into_iter().find(|(_, span)| span.is_some()) {
            Some((key, span)) if matches!(content, SectionContent::Counts(_)) => {
                let hint = "remove it: a generated puzzle is always new, and never beyond the ladder";
                Err(self.error(span, &format!("`{key}` goes with `file`"), hint))
            }
            _ => Ok(content),
        }
    }

    fn check_uncounted(&self) -> Result<()> {
        let hint = match self.keys {
            SectionKeys { file: Some(_), .. } => "write `2027-12-31 = { file = \"guest.txt\" }` under [section.dates]",
            SectionKeys { counts: None, count: None, .. } => return Ok(()),
            _ => "write `week = { mon = \"easy\", sat = \"hard\" }`, or remove the calendar",
        };
        Err(self.error(None, "with a [calendar], a section has a `week`, and no counts or file", hint))
    }

    fn check_undated(&self) -> Result<()> {
        let keys = self.keys;
        let dated = [
            ("a `week`", keys.week.is_some()),
            ("`dates`", keys.dates.is_some()),
            ("a `start`", keys.start.is_some()),
            ("a `first_number`", keys.first_number.is_some()),
            ("`solution_after`", keys.solution_after.is_some()),
            ("a `span`", keys.span.is_some()),
            ("`previous`", keys.previous.is_some()),
            ("`was`", keys.was.is_some()),
        ];
        dated.iter().find(|(_, is_set)| *is_set).map_or(Ok(()), |(key, _)| {
            let message = format!("this section has {key}, but the recipe has no calendar");
            Err(self.error(None, &message, "add [calendar] with `start = 2027-01-04`, or use `counts` alone"))
        })
    }

    fn counts(&self) -> Result<Vec<(Order, usize)>> {
        let (keys, spec) = (self.keys, self.spec(self.size_keys())?);
        let hint = "write `counts = { easy = 4, hard = 2 }`, or `difficulty` and `count`";
        let asked: Vec<(Band, usize)> = match (&keys.counts, value(&keys.difficulty), value(&keys.count)) {
            (Some(counts), None, None) => {
                if let (Some(_), Some(_)) = (&counts.kids, &counts.beginner) {
                    return Err(self.error(
                        span(&counts.beginner),
                        "`beginner` is another name for `kids`",
                        "keep one",
                    ));
                }
                let counts = counts.all().map(|count| value(count).map_or(0, |count| count.0));
                Band::ALL.into_iter().zip(counts).collect()
            }
            (None, Some(band), Some(count)) => vec![(band, count.0)],
            (None, None, None) => Vec::new(),
            (counts, ..) => {
                let message = match counts {
                    Some(_) => "`counts` gives the difficulties and their counts already",
                    None => "`difficulty` and `count` go together",
                };
                return Err(self.error(span(&keys.difficulty).or(span(&keys.count)), message, hint));
            }
        };
        let wanted = asked.into_iter().filter(|&(_, count)| count > 0);
        let order = |band| spec.order(band).map_err(|fault| self.spec_error(self.size_keys(), &fault));
        let orders: Vec<_> = wanted.map(|(band, count)| Ok((order(band)?, count))).collect::<Result<_>>()?;
        if orders.is_empty() {
            return Err(self.error(None, "this section asks for no puzzles", hint));
        }
        Ok(orders)
    }

    pub(super) fn read_puzzles(&self, file: &Spanned<String>, limit: u64, kind: Option<Kind>) -> Result<Included> {
        let path = self.origin.path(file)?;
        let bytes = read_file(&path, limit).map_err(|cause| {
            self.origin.blame(file, cause.into_problem()).hint("paths start at the recipe's folder")
        })?;
        let source = notation::decode(path.display().to_string(), &bytes)?;
        let (puzzles, account) = notation::read(&source, kind)?;
        Ok(Included {
            puzzles,
            account,
            path,
            name: source.name,
            written: file.get_ref().trim().to_owned(),
            hash: blake3::hash(&bytes).to_string(),
            allow_beyond: value(&self.keys.allow_beyond).unwrap_or(false),
            reprint: value(&self.keys.reprint).unwrap_or(false),
        })
    }

    fn included(&self, file: &Spanned<String>) -> Result<Included> {
        let keys = self.keys;
        let option = keys.option_spans().find(|(name, _)| *name != "symbols").map(|(_, span)| span);
        let steering = option.or(span(&keys.difficulty)).or(span(&keys.count));
        if steering.is_some() || keys.counts.is_some() {
            let hint = "remove the counts and options, or give them a section of their own";
            return Err(self.error(steering, "a section with a `file` generates nothing", hint));
        }
        let included = self.read_puzzles(file, notation::MAX_FILE_BYTES, value(&keys.kind))?;
        let (kind, size) = (value(&keys.kind), self.size(self.size_keys())?);
        for Found { puzzle, line, .. } in &included.puzzles {
            let place = match size {
                _ if kind.is_some_and(|kind| kind != puzzle.kind()) => span(&keys.kind),
                Some(Size(rows, cols)) if (rows, cols) != (puzzle.rows(), puzzle.cols()) => {
                    self.size_keys().span("size")
                }
                _ => continue,
            };
            let message = format!("{}:{line} holds a {}", included.name, notation::describe(puzzle));
            return Err(self.error(place, &message, "a section with a `file` needs no kind or size"));
        }
        Ok(included)
    }

    /// The section's symbols and where they stand, once they are known to suit its largest grid.
    pub fn symbols(&self, content: &SectionContent) -> Result<Option<Spanned<Symbols>>> {
        let span = self.keys.option_spans().find(|(name, _)| *name == "symbols").map(|(_, span)| span);
        let Some((symbols, span)) = self.keys.options().symbols.zip(span) else { return Ok(None) };
        let grids = Vec::from_iter(content.grids().map(|grid| (grid.kind(), grid.top_digit())));
        // A paper's guest of another kind just keeps its digits.
        let takes_symbols = |(kind, _): &&(Kind, u8)| kind.options().contains(&"symbols");
        let problem = match (grids.iter().find(|grid| !takes_symbols(grid)), content) {
            (Some((kind, _)), SectionContent::File(_)) => {
                Some(Problem::new(format!("`symbols` does not apply to {kind}")).hint("its clues need numbers"))
            }
            _ => grids
                .iter()
                .filter(takes_symbols)
                .map(|&(_, top)| top)
                .max()
                .and_then(|top| symbols.check_count(top).err()),
        };
        problem.map_or(Ok(Some(Spanned::new(span.clone(), symbols))), |problem| {
            Err(self.origin.source.error(span, problem))
        })
    }

    /// The id of a section that does not give one, before repeats are numbered.
    pub fn default_id(&self, content: &SectionContent) -> Result<String> {
        let grid = content.grids().next().expect("a section has a puzzle");
        let (kind, Size(rows, cols)) =
            (grid.kind(), self.size(self.size_keys())?.unwrap_or(Size(grid.rows(), grid.cols())));
        Ok(format!("{kind}-{}", size_name(rows, cols)))
    }

    pub fn own_id(&self) -> Option<&str> {
        self.keys.id.as_ref().map(|id| &*id.value.0)
    }
}
