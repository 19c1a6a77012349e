//! The tables of a Slitherlink, a Bridges and a Train Tracks. Those of the first two look like each other and like a
//! Sudoku's, so each is read only where a title or the user names its kind.

use super::rectangle;
use crate::puzzles::digits::puzzle::DigitPuzzle;
use crate::puzzles::kinds::bridges::{Bridges, MOST_BRIDGES};
use crate::puzzles::kinds::slitherlink::Slitherlink;
use crate::puzzles::kinds::tracks::{Tracks, piece_named};
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::piece::{Flaw, Piece, Pieces};
use crate::puzzles::notation::table::{Row, Syntax, Table, margins, number};
use crate::puzzles::notation::tatham;
use crate::puzzles::notation::values::is_blank;
use crate::puzzles::{Grid, Kind, Puzzle, Solutions};

pub const KINDS: [Kind; 3] = [Kind::Tracks, Kind::Bridges, Kind::Slitherlink];

const TRACKS_HINT: &str = "write the columns' counts, then each row with its count at the end; \
    a piece is two sides, as in NE, and . is blank";

const NUMBERS: Syntax = Syntax {
    noun: "number or blank",
    is_cell: |cell| is_blank(cell) || number(cell).is_some_and(|number| number <= MOST_BRIDGES),
    fewest: 2,
    may_join: true,
    may_count_up: true,
    needs_header: true,
};

const PIECES: Syntax = Syntax {
    noun: "Train Tracks",
    is_cell: |cell| is_blank(cell) || number(cell).is_some() || piece_named(cell).is_some(),
    fewest: 2,
    may_join: false,
    may_count_up: true,
    needs_header: true,
};

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    let (table, read) = match cursor.named.sure().or(cursor.expected) {
        Some(kind) if KINDS.contains(&kind) => read_as(cursor, kind)?,
        Some(_) => return None,
        // An earlier title may still hold, or may only have mentioned the kind.
        None => only_reading(cursor, &cursor.named.kinds).map(|(table, read)| (table, Ok(read)))?,
    };
    Some(read.map(|(puzzle, end)| table.finish(cursor, end, Piece::puzzle(table.start, puzzle))))
}

/// What the other readers made of the text at `cursor`. If that is an error or a Sudoku that cannot be right, and the
/// text only lacks the name of one of these kinds, the error says so.
pub fn unless_unnamed<'a>(cursor: &Cursor<'a>, outcome: Pieces<'a>) -> Pieces<'a> {
    let is_unsound = |piece: &Piece<'_>| match piece {
        Piece::Puzzle(_, reading) => reading.puzzle.as_digits().is_some_and(DigitPuzzle::repeats_a_given),
        _ => false,
    };
    let is_doubtful = || outcome.as_ref().map_or(true, |pieces| pieces.iter().any(is_unsound));
    if cursor.named.sure().or(cursor.expected).is_some() || !is_doubtful() {
        return outcome;
    }
    let Some((table, (puzzle, _))) = only_reading(cursor, &KINDS) else { return outcome };
    let (kind, name) = (puzzle.kind(), puzzle.describe());
    let mut flaw = outcome.err().unwrap_or_else(|| Flaw::new(table.start, "nothing names the kind of this table"));
    let hint = format!("it would be a {name}; if it is one, put `{kind}` above it, or give `--kind {kind}`");
    flaw.problem.hints.insert(0, hint);
    Err(flaw)
}

/// A puzzle, and the number of the row after it.
type Read = (Puzzle, usize);

/// The table that comes next, if it has one solution as just one of these kinds.
fn only_reading<'a>(cursor: &Cursor<'a>, kinds: &[Kind]) -> Option<(Table<'a>, Read)> {
    let readings = kinds.iter().filter(|kind| KINDS.contains(kind)).filter_map(|&kind| read_as(cursor, kind));
    let readings = readings.filter_map(|(table, read)| Some((table, read.ok()?)));
    let mut sound = readings.filter(|(_, (puzzle, _))| matches!(puzzle.clues.solve(), Solutions::One(_)));
    sound.next().filter(|_| sound.next().is_none())
}

fn read_as<'a>(cursor: &Cursor<'a>, kind: Kind) -> Option<(Table<'a>, Result<Read, Flaw<'a>>)> {
    if tatham::find(cursor.peek()?).is_some() {
        return None;
    }
    let table = rectangle::table(cursor, if kind == Kind::Tracks { PIECES } else { NUMBERS }, kind == Kind::Tracks)?;
    let (rows, end) = rectangle::filled(&table);
    let (read, hint) = match kind {
        _ if rows.len() < 2 && table.width < 4 => return None,
        _ if rows.len() < 2 => {
            (Err(Flaw::new(table.start, "this table has only one row")), "put no blank line between its rows")
        }
        Kind::Tracks => (tracks(&table, &rows).map(|puzzle| (puzzle, end)), TRACKS_HINT),
        Kind::Bridges => (numbers(&table, kind), "write 1 to 8 for each island, and . for water"),
        _ => (numbers(&table, kind), "write 0 to 3 for each number, and . for each blank"),
    };
    Some((table, read.map_err(|flaw| flaw.hint(hint))))
}

fn numbers<'a>(table: &Table<'a>, kind: Kind) -> Result<Read, Flaw<'a>> {
    let (cells, cols, end) = rectangle::cells(table, kind == Kind::Slitherlink)?;
    kind.about().check_extent(cells.len() / cols.max(1), cols).map_err(|cause| Flaw::new(table.start, cause))?;
    let numbers = cells.iter().map(|cell| number(cell));
    if kind == Kind::Bridges {
        let islands = Grid::from_digits(cols, numbers.map(Option::unwrap_or_default).collect());
        return Ok((Bridges { islands }.into(), end));
    }
    match cells.iter().find(|cell| number(cell) > Some(3)) {
        Some(cell) => Err(Flaw::new(cell, format!("a {kind} has no {cell}"))),
        None => Ok((Slitherlink::new(cols, numbers).into(), end)),
    }
}

fn tracks<'a>(table: &Table<'a>, rows: &[&Row<'a>]) -> Result<Puzzle, Flaw<'a>> {
    let count = |cell: &&'a str| number(cell).ok_or_else(|| Flaw::new(cell, "a count is missing here"));
    let piece = |cell: &&'a str| {
        let named = if is_blank(cell) { Some(0) } else { piece_named(cell) };
        named.ok_or_else(|| Flaw::new(cell, format!("`{cell}` is not a piece")))
    };
    let down = rows[0].cells.iter().filter(|cell| number(cell).is_some() || !is_blank(cell));
    let (down, table) = (down.map(count).collect::<Result<Vec<_>, _>>()?, table.with_width(rows[1].cells.len()));
    let (cells, cols) = (table.cells(&rows[1..], table.width)?, down.len());
    // The empty columns on the left may be the grid's own, so each row is read from its count backwards.
    let used = table.width - margins(&rows[1..]).1;
    let from = used.checked_sub(cols + 1).filter(|&from| from <= margins(&rows[1..]).0);
    let misfit = || {
        Flaw::new(
            rows[0].line,
            format!("this line has {cols} counts, but the rows under it have {} cells", used.max(1) - 1),
        )
    };
    let (from, lines) = (from.ok_or_else(misfit)?, cells.chunks(table.width));
    Kind::Tracks.about().check_extent(lines.len(), cols).map_err(|cause| Flaw::new(table.start, cause))?;
    let across = lines.clone().map(|line| count(&line[used - 1])).collect::<Result<_, _>>()?;
    let pieces = lines.flat_map(|line| &line[from..used - 1]).map(piece).collect::<Result<_, _>>()?;
    Tracks::new([across, down], Grid::from_digits(cols, pieces))
        .map(Puzzle::from)
        .map_err(|it| Flaw::new(table.start, it))
}
