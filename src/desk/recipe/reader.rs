//! Reads the keys that every section may have: its kind, size and options, and its counts or its file.

use super::included::Included;
use super::keys::{SectionKeys, SizeKeys, extent, place, value};
use super::section::SectionContent;
use crate::common::settings::{Place, Text};
use crate::common::{Error, Result, listed, read_file};
use crate::print::design::Design;
use crate::puzzles::lists::Lists;
use crate::puzzles::notation::{self, Found, size_name};
use crate::puzzles::{Band, Kind, Order, Spec, SpecError, Symbols};

pub struct SectionReader<'a> {
    pub keys: &'a SectionKeys,
    pub heading: &'a Place,
}

impl SectionReader<'_> {
    /// An error at `place`, or else at the section's heading.
    pub fn error(&self, place: Option<&Place>, message: &str, hint: &str) -> Error {
        place.unwrap_or(self.heading).error(message).hint(hint)
    }

    pub fn size(&self, keys: &SizeKeys) -> Result<Option<[usize; 2]>> {
        extent(value(&keys.size), value(&keys.rows), value(&keys.cols))
            .map_err(|cause| self.error(keys.place("rows"), cause, "write `size = 10`, or `rows = 12` and `cols = 10`"))
    }

    pub(super) fn spec(&self, sized: &SizeKeys) -> Result<Spec> {
        let keys = self.keys;
        let kind = value(&keys.kind).ok_or_else(|| {
            let [first, others @ ..] = Kind::ALL;
            let hint = &format!("add `kind = \"{first}\"` (or {}), or a `file` of puzzles", listed(others));
            self.error(None, "this section has no `kind`", hint)
        })?;
        Spec::sized(kind, self.size(sized)?, keys.options.values()).map_err(|fault| self.spec_error(sized, &fault))
    }

    fn spec_error(&self, sized: &SizeKeys, fault: &SpecError) -> Error {
        let option = self.keys.options.places().find(|(name, _)| *name == fault.key);
        self.error(option.map(|(_, place)| place).or(sized.place(fault.key)), &fault.message, &fault.hint)
    }

    /// An order in the size that `own` gives, or in the section's if it gives none.
    pub fn order(&self, own: &SizeKeys, band: Band) -> Result<Order> {
        let sized = if self.size(own)?.is_some() { own } else { &self.keys.size };
        self.spec(sized)?.order(band).map_err(|fault| self.spec_error(sized, &fault))
    }

    /// With `lists`, each list has an order of its own, and a section that gives no count takes them all. A pupil's
    /// `level` replaces every band.
    pub fn counts(&self, lists: Option<&Lists>, level: Option<Band>) -> Result<Vec<(Order, usize)>> {
        let (keys, spec) = (self.keys, self.spec(&self.keys.size)?);
        let hint = "write `counts = { easy = 4, hard = 2 }`, or `difficulty` and `count`";
        let asked: Vec<(Band, usize)> = match (&keys.counts, value(&keys.difficulty), value(&keys.count)) {
            (Some(counts), None, None) => counts.distinct()?.into_iter().map(|(band, count)| (band, count.0)).collect(),
            (None, band, Some(count)) if let Some(band) = band.or(level) => vec![(band, count.0)],
            (None, band, None) if let Some(lists) = lists => vec![(band.unwrap_or(Band::Medium), lists.all.len())],
            (None, None, None) => Vec::new(),
            (counts, ..) => {
                let message = match counts {
                    Some(_) => "`counts` gives the difficulties and their counts already",
                    None => "`difficulty` and `count` go together",
                };
                return Err(self.error(place(&keys.difficulty).or(place(&keys.count)), message, hint));
            }
        };
        let wanted = asked.into_iter().filter(|&(_, count)| count > 0);
        let order = |band| spec.order(band).map_err(|fault| self.spec_error(&keys.size, &fault));
        let orders: Vec<_> =
            wanted.map(|(band, count)| Ok((order(level.unwrap_or(band))?, count))).collect::<Result<_>>()?;
        if orders.is_empty() {
            return Err(self.error(None, "this section asks for no puzzles", hint));
        }
        let Some(lists) = lists else { return Ok(orders) };
        let taken = lists.first(orders.iter().map(|(_, count)| count).sum());
        let taken =
            taken.map_err(|problem| place(&keys.count).unwrap_or(self.heading).error(problem).into_refusal())?;
        let each = orders.iter().flat_map(|(order, count)| std::iter::repeat_n(order, *count));
        Ok(Order::for_lists(each.zip(taken))?.into_iter().map(|order| (order, 1)).collect())
    }

    pub fn read_puzzles(&self, file: &Text, limit: u64, kind: Option<Kind>) -> Result<Included> {
        let path = file.path()?;
        let bytes = read_file(&path, limit)
            .map_err(|cause| file.place.error(cause.into_problem()).hint("paths start at the recipe's folder"))?;
        let source = notation::decode(path.display().to_string(), &bytes)?;
        let (puzzles, account) = notation::read(&source, kind)?;
        Ok(Included {
            puzzles,
            account,
            path,
            name: source.name,
            written: file.value.trim().to_owned(),
            hash: blake3::hash(&bytes).to_string(),
            allow_beyond: value(&self.keys.allow_beyond).unwrap_or(false),
            reprint: value(&self.keys.reprint).unwrap_or(false),
        })
    }

    pub fn included(&self, file: &Text) -> Result<Included> {
        let keys = self.keys;
        let option = keys.options.places().find(|(name, _)| *name != "symbols").map(|(_, place)| place);
        let generating = option.or(place(&keys.difficulty)).or(place(&keys.count));
        if generating.is_some() || keys.counts.is_some() {
            let hint = "remove the counts and options, or give them a section of their own";
            return Err(self.error(generating, "a section with a `file` generates nothing", hint));
        }
        let included = self.read_puzzles(file, notation::MAX_FILE_BYTES, value(&keys.kind))?;
        let (kind, size) = (value(&keys.kind), self.size(&keys.size)?);
        for Found { puzzle, line, .. } in &included.puzzles {
            let wrong = match size {
                _ if kind.is_some_and(|kind| kind != puzzle.kind()) => place(&keys.kind),
                Some(size) if size != [puzzle.rows(), puzzle.cols()] => keys.size.place("size"),
                _ => continue,
            };
            let message = format!("{}:{line} holds a {}", included.name, puzzle.describe());
            return Err(self.error(wrong, &message, "a section with a `file` needs no kind or size"));
        }
        Ok(included)
    }

    /// Reads the section's symbols, and checks that they suit its largest grid.
    pub fn symbols(&self, content: &SectionContent, design: &mut Design) -> Result<Option<Symbols>> {
        let Some(symbols) = &self.keys.options.symbols else { return Ok(None) };
        let (suited, others): (Vec<_>, Vec<_>) =
            content.grids().partition(|grid| grid.kind().options().contains(&"symbols"));
        // In a paper, a guest of another kind just keeps its digits.
        if let (Some(other), SectionContent::File(_)) = (others.first(), content) {
            let message = format!("`symbols` does not apply to {}", other.kind());
            return Err(symbols.place.error(message).hint("its clues need numbers"));
        }
        super::symbols::load(symbols, suited.iter().map(|grid| grid.clues.symbol_count()).max(), design).map(Some)
    }

    /// The id of a section that does not give one, before equal ids are told apart by a number.
    pub fn default_id(&self, content: &SectionContent) -> Result<String> {
        let grid = content.grids().next().expect("a section has a puzzle");
        let (kind, size) = (grid.kind(), self.size(&self.keys.size)?);
        // A size that follows from a list's words would rename the section whenever they change.
        let size = size.or((!kind.takes_lists()).then(|| [grid.rows(), grid.cols()]));
        Ok(size.map_or(kind.to_string(), |[rows, cols]| format!("{kind}-{}", size_name(rows, cols))))
    }
}
