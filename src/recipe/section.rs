//! From a section's keys to what will be made for it.

use std::ops::Range;
use std::path::Path;

use toml::Spanned;

use super::calendar::Week;
use super::keys::{Day, Key, SectionKeys, Side, value};
use super::values::Size;
use crate::error::{Error, Result};
use crate::grade::Band;
use crate::kinds::{Options, Order, Spec, SpecError};
use crate::notation::{self, Found, size_name};
use crate::puzzle::Kind;
use crate::source::{Source, read_file, resolve};

#[derive(Debug, Clone)]
pub struct Section {
    /// Unique in the book and safe in a file name.
    pub id: String,
    /// How messages name it.
    pub label: String,
    pub title: Option<String>,
    pub per_page: Option<usize>,
    pub content: Content,
}

#[derive(Debug, Clone)]
pub enum Content {
    Counts(Vec<(Order, usize)>),
    Week(Week),
    File(Included),
}

/// Puzzles made elsewhere.
#[derive(Debug, Clone)]
pub struct Included {
    /// The path, for messages.
    pub name: String,
    pub hash: String,
    pub puzzles: Vec<Found>,
    pub allow_beyond: bool,
}

impl Content {
    pub fn orders(&self) -> Vec<&Order> {
        match self {
            Self::Counts(counts) => counts.iter().map(|(order, _)| order).collect(),
            Self::Week(week) => week.0.iter().flatten().collect(),
            Self::File(_) => Vec::new(),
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
        Self::invalid(format!("{}\nhelp: {}", fault.message, fault.hint))
    }
}

/// The size that newspapers print most.
pub fn usual_size(kind: Kind) -> Size {
    match kind {
        Kind::Calcudoku => Size(6, 6),
        Kind::Kakuro => Size(10, 10),
        Kind::Killer | Kind::Sudoku => Size(9, 9),
    }
}

fn span<T>(key: &Key<T>) -> Option<Range<usize>> {
    key.as_ref().map(|typed| typed.span.clone())
}

/// The three keys that give a size, in a section or on one of its days.
#[derive(Clone, Copy)]
struct SizeKeys<'a>(&'a Key<Size>, &'a Key<Side>, &'a Key<Side>);

impl SizeKeys<'_> {
    /// Where to point for a fault in the key `name`.
    fn span(self, name: &str) -> Option<Range<usize>> {
        span(self.2).filter(|_| name == "cols").or(span(self.1)).or(span(self.0)).or(span(self.2))
    }
}

/// One section of a recipe's text.
pub struct Written<'a> {
    pub source: &'a Source,
    pub keys: &'a SectionKeys,
    pub heading: Range<usize>,
}

impl Written<'_> {
    fn error(&self, span: Option<Range<usize>>, message: &str, hint: &str) -> Error {
        self.source.error(span.unwrap_or(self.heading.clone()), message, Some(hint))
    }

    fn size_keys(&self) -> SizeKeys<'_> {
        SizeKeys(&self.keys.size, &self.keys.rows, &self.keys.cols)
    }

    /// The keys that steer a generator.
    fn option_spans(&self) -> [(&'static str, Option<Range<usize>>); 8] {
        let keys = self.keys;
        [
            ("needs", span(&keys.needs)),
            ("operations", span(&keys.operations)),
            ("hide_operations", span(&keys.hide_operations)),
            ("max_cage", span(&keys.max_cage)),
            ("mean_cage", span(&keys.mean_cage)),
            ("max_target", span(&keys.max_target)),
            ("block_density", span(&keys.block_density)),
            ("symmetry", span(&keys.symmetry)),
        ]
    }

    fn size(&self, keys: SizeKeys<'_>) -> Result<Option<Size>> {
        extent(value(keys.0), value(keys.1), value(keys.2))
            .map_err(|cause| self.error(keys.span("rows"), cause, "write `size = 10`, or `rows = 12` and `cols = 10`"))
    }

    fn spec(&self, sized: SizeKeys<'_>) -> Result<Spec> {
        let keys = self.keys;
        let kind = value(&keys.kind).ok_or_else(|| {
            let hint = "add `kind = \"calcudoku\"` (or kakuro, killer, sudoku), or a `file` of puzzles";
            self.error(None, "this section has no `kind`", hint)
        })?;
        let Size(rows, cols) = self.size(sized)?.unwrap_or(usual_size(kind));
        let options = Options {
            operations: value(&keys.operations),
            hide_operations: value(&keys.hide_operations).unwrap_or(false),
            max_cage: value(&keys.max_cage).map(|most| most.0),
            mean_cage: value(&keys.mean_cage),
            max_target: value(&keys.max_target).map(|most| most.0 as u64),
            block_density: value(&keys.block_density),
            symmetry: value(&keys.symmetry),
            needs: value(&keys.needs),
        };
        Spec::new(kind, rows, cols, options).map_err(|fault| {
            let option = self.option_spans().into_iter().find(|(name, _)| *name == fault.key);
            let place = option.and_then(|(_, span)| span).or(sized.span(fault.key));
            self.error(place, &fault.message, &fault.hint)
        })
    }

    pub fn content(&self, folder: &Path, has_calendar: bool) -> Result<Content> {
        let keys = self.keys;
        if keys.file.is_none() && keys.allow_beyond.is_some() {
            let hint = "remove it: a generated puzzle is never beyond the ladder";
            return Err(self.error(span(&keys.allow_beyond), "`allow_beyond` goes with `file`", hint));
        }
        let is_counted = keys.counts.is_some() || keys.count.is_some() || keys.file.is_some();
        match &keys.file {
            _ if has_calendar && is_counted => Err(self.error(
                None,
                "with a [calendar], a section has a `week`, and no counts or file",
                "write `week = { mon = \"easy\", sat = \"hard\" }`, or remove the calendar",
            )),
            _ if !has_calendar && keys.week.is_some() => Err(self.error(
                None,
                "this section has a `week`, but the recipe has no calendar",
                "add [calendar] with `start = 2027-01-04`, or use `counts`",
            )),
            Some(file) => self.included(file, folder).map(Content::File),
            None if has_calendar => self.week().map(Content::Week),
            None => self.counts().map(Content::Counts),
        }
    }

    fn counts(&self) -> Result<Vec<(Order, usize)>> {
        let (keys, spec) = (self.keys, self.spec(self.size_keys())?);
        let hint = "write `counts = { easy = 4, hard = 2 }`, or `difficulty` and `count`";
        let asked: Vec<(Band, usize)> = match (&keys.counts, value(&keys.difficulty), value(&keys.count)) {
            (Some(counts), None, None) => {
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
        let orders: Vec<_> = wanted.map(|(band, count)| (spec.order(band), count)).collect();
        if orders.is_empty() {
            return Err(self.error(None, "this section asks for no puzzles", hint));
        }
        Ok(orders)
    }

    fn week(&self) -> Result<Week> {
        let hint = "write `week = { mon = \"easy\", sat = \"hard\" }`, or one `difficulty` for every day";
        let order = |day: &Day| match day {
            Day::Plain(band) => Ok(self.spec(self.size_keys())?.order(*band)),
            Day::Sized(day) => {
                let own = SizeKeys(&day.size, &day.rows, &day.cols);
                let sized = if self.size(own)?.is_some() { own } else { self.size_keys() };
                Ok(self.spec(sized)?.order(day.difficulty.value))
            }
        };
        let days: Vec<Option<Order>> = match (&self.keys.week, &self.keys.difficulty) {
            (Some(_), Some(band)) => {
                return Err(self.error(Some(band.span.clone()), "`week` gives the difficulties already", hint));
            }
            (Some(week), None) => {
                week.all().map(|day| day.as_ref().map(order).transpose()).into_iter().collect::<Result<_>>()?
            }
            (None, Some(band)) => vec![Some(order(&Day::Plain(band.value))?); 7],
            (None, None) => Vec::new(),
        };
        if days.iter().all(Option::is_none) {
            return Err(self.error(None, "this section has a puzzle on no day", hint));
        }
        Ok(Week(days))
    }

    fn included(&self, file: &Spanned<String>, folder: &Path) -> Result<Included> {
        let keys = self.keys;
        let option = self.option_spans().into_iter().find_map(|(_, span)| span);
        let steering = option.or(span(&keys.difficulty)).or(span(&keys.count));
        if steering.is_some() || keys.counts.is_some() {
            let hint = "remove the counts and options, or give them a section of their own";
            return Err(self.error(steering, "a section with a `file` generates nothing", hint));
        }
        let path = resolve(folder, file.get_ref());
        let bytes = read_file(&path, notation::MAX_FILE_BYTES)
            .map_err(|cause| self.error(Some(file.span()), &cause.to_string(), "paths start at the recipe's folder"))?;
        let source = Source::decode(path.display().to_string(), &bytes)?;
        let puzzles = notation::read(&source)?;
        let (kind, size) = (value(&keys.kind), self.size(self.size_keys())?);
        for Found { puzzle, line, .. } in &puzzles {
            let place = match size {
                _ if kind.is_some_and(|kind| kind != puzzle.kind) => span(&keys.kind),
                Some(Size(rows, cols)) if (rows, cols) != (puzzle.rows(), puzzle.cols()) => {
                    self.size_keys().span("size")
                }
                _ => continue,
            };
            let message = format!("{}:{line} holds a {}", source.name, notation::describe(puzzle));
            return Err(self.error(place, &message, "a section with a `file` needs no kind or size"));
        }
        let allow_beyond = value(&keys.allow_beyond).unwrap_or(false);
        Ok(Included { name: source.name, hash: blake3::hash(&bytes).to_string(), puzzles, allow_beyond })
    }

    /// The id of a section that does not give one, before repeats are numbered.
    pub fn default_id(&self, content: &Content) -> Result<String> {
        let (kind, rows, cols) = match content {
            Content::File(included) => {
                let puzzle = &included.puzzles[0].puzzle;
                (puzzle.kind, puzzle.rows(), puzzle.cols())
            }
            _ => {
                let spec = &content.orders()[0].spec;
                (spec.kind, spec.rows, spec.cols)
            }
        };
        let Size(rows, cols) = self.size(self.size_keys())?.unwrap_or(Size(rows, cols));
        Ok(format!("{kind}-{}", size_name(rows, cols)))
    }

    /// The id that the section gives, once it is known to be safe in a file name and a column's.
    pub fn own_id(&self) -> Result<Option<&str>> {
        let Some(id) = &self.keys.id else { return Ok(None) };
        let lower = id.value.to_lowercase();
        let is_plain = lower.starts_with(char::is_alphanumeric)
            && id.value.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
        let (message, hint) = if !is_plain || id.value.len() > 100 {
            ("this id cannot be part of a file name", "use up to 100 letters, digits, - and _")
        } else if lower == "panel" || lower.ends_with("-solution") {
            ("this id would name another asset", "avoid `panel`, and `-solution` at the end")
        } else {
            return Ok(Some(&id.value));
        };
        Err(self.error(Some(id.span.clone()), message, hint))
    }
}
