//! Goes through a file, and has each line read by its notation, passed as a title, or refused.

use super::choice::{self, has_only_givens};
use super::column::Column;
use super::comments::{is_comment, split_comment};
use super::cursor::{Cursor, MAX_LINE_BYTES};
use super::header::Header;
use super::naming::Naming;
use super::piece::{Flaw, Piece, Pieces};
use super::split::{is_gap, words};
use super::tally::{Account, Found, Tally};
use super::titles::{self, NOTATIONS};
use super::{address, answer, csv, fields, grid, letters, record, rows, table};
use crate::common::{Error, Problem, Source};
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::{Kind, Puzzle};

const MAX_PUZZLES: usize = 250_000;
const MAX_CELLS: usize = 25_000_000;

/// Comments are searched for puzzles this many lines at a time, which the tallest puzzle does not reach.
const COMMENT_LINES: usize = 256;

/// Reads every puzzle of a text, which may mix notations and put titles between its puzzles.
///
/// `expected` is the kind of those whose text would do for several. It is for the caller to compare it with the others.
pub fn read(source: &Source, expected: Option<Kind>) -> Result<(Vec<Found>, Account), Error> {
    scan(source, expected).map_err(|flaw| flaw.into_error(source))
}

fn scan(source: &Source, expected: Option<Kind>) -> Result<(Vec<Found>, Account), Flaw<'_>> {
    let mut scan = Scan {
        cursor: Cursor::new(&source.text, expected),
        tally: Tally::new(source),
        cells: 0,
        follows_title: false,
        comments: Vec::new(),
        column: Column::default(),
        titled: Naming::default(),
        header: None,
        last_title: None,
    };
    while let Some(start) = next_start(&mut scan.cursor) {
        for piece in scan.pieces(start)? {
            scan.enter(piece, start)?;
        }
    }
    scan.search_comments()?;
    let Scan { tally, column, titled, last_title, .. } = scan;
    if tally.found.is_empty() {
        let start = Cursor::new(&source.text, None).peek().unwrap_or(&source.text);
        titled.check_made().map_err(|problem| Flaw::new(start, problem))?;
        return Err(Flaw::new(start, "there is no puzzle in this file").hint(NOTATIONS));
    }
    // A caption under each grid would otherwise give its kind to the next one.
    let is_doubtful = |kind| tally.found.last().is_some_and(|it| it.is_kind_assumed && it.puzzle.kind() != kind);
    if let Some((title, kind)) = last_title.filter(|&(_, kind)| has_only_givens(kind) && is_doubtful(kind)) {
        let message = format!("this names a {kind}, but no puzzle follows it");
        return Err(Flaw::new(title, message).hint("put each name above its puzzle, or take this one out"));
    }
    match column.broken_row(tally.found.len()) {
        Some(flaw) => Err(flaw),
        None => Ok(tally.close()),
    }
}

struct Scan<'a> {
    cursor: Cursor<'a>,
    tally: Tally<'a>,
    cells: usize,
    follows_title: bool,
    /// The latest comments, which are yet to be searched for a puzzle.
    comments: Vec<&'a str>,
    column: Column<'a>,
    /// What the titles so far say of the kind.
    titled: Naming,
    header: Option<Header<'a>>,
    /// The latest title that names a kind beyond doubt, until a puzzle follows it.
    last_title: Option<(&'a str, Kind)>,
}

/// The next line, or only the opening brace of a record. An array may have all its records on one line, and looking for
/// the end of that line each time would be slow.
fn next_start<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    if record::seek_start(cursor) { Some(&cursor.rest()[..1]) } else { cursor.peek() }
}

/// Reads what begins at `start`, if any notation takes it.
fn read_notation<'a>(cursor: &mut Cursor<'a>, start: &'a str) -> Option<Pieces<'a>> {
    if start == "{" {
        return Some(record::read(cursor));
    } else if start.len() > MAX_LINE_BYTES {
        let message = format!("a line holds at most {MAX_LINE_BYTES} characters");
        return Some(Err(Flaw::new(&start[..0], message).hint(NOTATIONS)));
    } else if let Some(field) = csv::folded_clues(start) {
        let named = Naming::of(start).sure();
        let puzzle = unfold(field, named.or(cursor.expected)).map_err(|problem| Flaw::new(field, problem));
        // Bars also divide the boxes of a Sudoku, so only a kind with other clues is read in this way.
        if named.or(puzzle.as_ref().ok().map(Puzzle::kind)).is_some_and(|kind| !has_only_givens(kind)) {
            cursor.next();
            return Some(puzzle.map(|puzzle| vec![Piece::puzzle(start, puzzle)]));
        }
    }
    // A short address could pass for a row of a table.
    if words(split_comment(start).0).any(address::has_code) {
        return fields::read(cursor);
    }
    // Each leaves the cursor where it was unless the text is its own. The least ambiguous go first.
    let notations = [
        rows::lines::read,
        grid::read,
        rows::stars::read,
        rows::binary::read,
        rows::read_with_clues,
        letters::read,
        rows::read,
        fields::read,
    ];
    notations.iter().find_map(|read| read(cursor))
}

/// The puzzle in a field of a spreadsheet that has `|` for each line end.
fn unfold(field: &str, kind: Option<Kind>) -> Result<Puzzle, Problem> {
    let (mut found, _) = scan(&Source::new("", field.replace('|', "\n")), kind).map_err(|flaw| flaw.problem)?;
    let only = found.pop().filter(|_| found.is_empty()).ok_or("this field holds several puzzles")?;
    Ok(only.puzzle)
}

/// Gives the flaw of a line that no notation took the hint of the notation that it resembles, if there is one.
fn with_likeliest_hint(mut flaw: Flaw<'_>) -> Flaw<'_> {
    if grid::resembles(flaw.part) {
        flaw.problem.hints = vec![grid::CELL_HINT.into()];
    } else if letters::resembles(flaw.part) {
        flaw.problem.hints = vec![letters::LAYOUT_HINT.into()];
    }
    flaw
}

impl<'a> Scan<'a> {
    fn pieces(&mut self, start: &'a str) -> Pieces<'a> {
        let mut unanswered = self.tally.unanswered().filter(|_| start != "{");
        if let Some(grid) = unanswered.find_map(|(_, puzzle)| answer::read(&mut self.cursor, puzzle)) {
            self.cursor.named = self.titled.clone();
            return Ok(vec![Piece::Solved(start, grid)]);
        }
        drop(unanswered);
        let own = self.naming(start);
        self.cursor.named = self.titled.clone().then(own.clone());
        let before = self.cursor.clone();
        let outcome = read_notation(&mut self.cursor, start).unwrap_or_else(|| {
            titles::check(start).map_err(with_likeliest_hint)?;
            table::check_no_grid(&self.cursor)?;
            self.cursor.next();
            Ok(vec![Piece::Title(start)])
        });
        let outcome = if start == "{" { outcome } else { rows::lines::unless_unnamed(&before, outcome) };
        // A title must suit the first puzzle under it. Later ones may say for themselves that they are of another kind.
        let named = if self.follows_title { &self.cursor.named } else { &own };
        if outcome.is_err() {
            // If the title names rules that bookgen lacks, that is the likelier cause of the error.
            named.check_made().map_err(|cause| Flaw::new(start, cause))?;
            if let Some(kind) = named.sure().or(self.cursor.expected).filter(|it| it.takes_lists() && start != "{") {
                let flaw = Flaw::new(&start[..0], format!("a {kind} is read only as a record"));
                return Err(flaw.hint("write it with `--format jsonl`; a list of words goes in `lists`"));
            }
        }
        for piece in outcome.iter().flatten() {
            if let Piece::Puzzle(place, reading) = piece {
                named.check(reading.puzzle.kind()).map_err(|cause| Flaw::new(place, cause))?;
            }
        }
        outcome
    }

    /// What a line says of the kind of the puzzles on it.
    fn naming(&self, line: &str) -> Naming {
        let line = if line.len() > MAX_LINE_BYTES { "" } else { line };
        self.header.as_ref().and_then(|header| header.naming(line)).unwrap_or_else(|| Naming::of(line))
    }

    fn enter(&mut self, piece: Piece<'a>, start: &'a str) -> Result<(), Flaw<'a>> {
        if !matches!(piece, Piece::Title(line) if is_comment(line)) || self.comments.len() == COMMENT_LINES {
            self.search_comments()?;
        }
        match piece {
            Piece::Puzzle(place, reading) => {
                if let Some(answer) = self.tally.slipped_answer(&reading.puzzle) {
                    self.tally.answer(place, answer);
                    return Ok(());
                }
                self.cells += reading.puzzle.rows() * reading.puzzle.cols();
                if self.tally.found.len() == MAX_PUZZLES || self.cells > MAX_CELLS {
                    let message = format!("a file holds at most {MAX_PUZZLES} puzzles and {MAX_CELLS} cells");
                    return Err(Flaw::new(place, message).hint("split the file"));
                }
                if self.tally.found.is_empty() && start != "{" && self.cursor.has_read_only(start) {
                    self.column.row(start, place);
                }
                // Once a puzzle with cages, signs or regions has followed a title, the title no longer decides the kind
                // of bare givens.
                self.titled.is_sure &= has_only_givens(reading.puzzle.kind());
                self.tally.puzzle(place, *reading);
                (self.follows_title, self.last_title) = (false, None);
            }
            Piece::Solved(place, grid) => {
                if let Some(alone) = self.tally.answer(place, grid) {
                    let reading = choice::settle(&self.cursor, alone, Parts::default());
                    let reading = reading.map_err(|cause| Flaw::new(place, cause));
                    return self.enter(Piece::puzzle(place, reading?), start);
                }
            }
            Piece::Title(line) => self.title(line),
            Piece::Remark(comment) => self.comments.push(comment),
        }
        Ok(())
    }

    fn title(&mut self, line: &'a str) {
        self.tally.title(line);
        let under = self.cursor.peek().filter(|under| under.len() <= MAX_LINE_BYTES && !titles::is_title(under));
        let header = under.and_then(|under| Header::of(line, under));
        let naming = if header.is_some() { Naming::default() } else { Naming::of(line) };
        self.header = header.or(self.header.take());
        self.last_title = naming.sure().map(|kind| (line, kind)).or(self.last_title);
        let so_far = std::mem::take(&mut self.titled);
        self.titled = if self.follows_title { so_far.then(naming) } else { so_far.then_title(naming) };
        let follows_puzzle = !std::mem::replace(&mut self.follows_title, true) && !self.cursor.is_after_blank(line);
        if is_comment(line) {
            self.comments.push(line);
        } else {
            self.column.title(line, Some(self.tally.found.len()).filter(|&before| before > 0 && follows_puzzle));
        }
    }

    /// Notes each puzzle that the latest comments hold between them.
    fn search_comments(&mut self) -> Result<(), Flaw<'a>> {
        let comments = std::mem::take(&mut self.comments);
        if !comments.iter().any(|comment| comment.contains(|c: char| c.is_ascii_digit())) {
            return Ok(());
        }
        let bare = comments.iter().map(|comment| {
            let text = comment.trim_start_matches(is_gap);
            text.trim_start_matches(&text[..1])
        });
        let source = Source::new("", Vec::from_iter(bare).join("\n"));
        let mut cursor = Cursor::new(&source.text, self.cursor.expected);
        while let Some(start) = next_start(&mut cursor) {
            let mut ahead = cursor.clone();
            let pieces = read_notation(&mut ahead, start).and_then(Result::ok).unwrap_or_default();
            if pieces.iter().any(|piece| matches!(piece, Piece::Puzzle(..))) {
                let comment = comments[source.position(source.offset(start)).line - 1];
                let number =
                    words(comment).next().filter(|first| first.len() <= 6 && first[1..].parse::<u32>().is_ok());
                if let Some(number) = number.filter(|_| words(start).any(|word| word.len() >= 16)) {
                    let message = "it is not clear whether this # numbers the puzzle or starts a comment";
                    return Err(Flaw::new(number, message).hint("take the # away, or put a space after it"));
                }
                self.tally.note(comment, "this comment holds a whole puzzle, which was left out");
                cursor = ahead;
            } else {
                cursor.next();
            }
        }
        Ok(())
    }
}
