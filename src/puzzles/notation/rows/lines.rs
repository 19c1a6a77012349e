//! The tables of a Slitherlink, a Bridges and a Train Tracks. Those of the first two look like each other and like a
//! Sudoku's, so each is read only where a title or the user names its kind.

use crate::puzzles::kinds::bridges::{Bridges, MOST_BRIDGES};
use crate::puzzles::kinds::slitherlink::Slitherlink;
use crate::puzzles::kinds::tracks::{Tracks, piece_named};
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::line::is_blank;
use crate::puzzles::notation::piece::{Flaw, Piece, Pieces};
use crate::puzzles::notation::table::{Row, Spelling, Table, margins, number};
use crate::puzzles::notation::tatham;
use crate::puzzles::notation::titles::is_comment;
use crate::puzzles::{Grid, Kind, Puzzle};

pub const KINDS: [Kind; 3] = [Kind::Tracks, Kind::Bridges, Kind::Slitherlink];

/// More rows than the largest grid has, with its counts and some margins.
const MOST_ROWS: usize = 40;

const NUMBERS: Spelling = Spelling {
    noun: "number or blank",
    is_cell: |cell| is_blank(cell) || number(cell).is_some_and(|number| number <= MOST_BRIDGES),
    fewest: 2,
    may_join: true,
    may_count_up: true,
};

const PIECES: Spelling = Spelling {
    noun: "Train Tracks",
    is_cell: |cell| is_blank(cell) || number(cell).is_some() || piece_named(cell).is_some(),
    fewest: 2,
    may_join: false,
    may_count_up: true,
};

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    let kind = cursor.named.sure().or(cursor.expected).filter(|kind| KINDS.contains(kind))?;
    cursor.peek().filter(|line| tatham::find(line).is_none())?;
    let spelling = if kind == Kind::Tracks { PIECES } else { NUMBERS };
    let mut table = Table::at(cursor, spelling, |rows, _| rows.len() > MOST_ROWS)?;
    // No size tells where such a table ends, so it is at the first title or blank line.
    let (top, mut at) = (table.top(), 0);
    table.end_at(|row| {
        at += 1;
        at > top + 1 && row.is_apart && (row.titles.is_empty() || row.titles.iter().any(|title| !is_comment(title)))
    })?;
    let end = table.rows.iter().rposition(|row| row.cells.iter().any(|cell| !cell.is_empty()))? + 1;
    let first = table.rows.iter().position(|row| row.cells.iter().any(|cell| !cell.is_empty()))?;
    let rows = Vec::from_iter(table.rows[first..end].iter());
    if rows.len() < 2 {
        return None;
    }
    let (puzzle, hint) = match kind {
        Kind::Tracks => (
            tracks(&table, &rows),
            "write the columns' counts, then each row with its count at the end; a piece is two sides, as in NE, and . is blank",
        ),
        Kind::Bridges => (numbers(&table, &rows, kind), "write 1 to 8 for each island, and . for water"),
        _ => (numbers(&table, &rows, kind), "write 0 to 3 for each number, and . for each blank"),
    };
    Some(puzzle.map(|it| table.finish(cursor, end, Piece::puzzle(table.start, it))).map_err(|flaw| flaw.hint(hint)))
}

/// The cells of each row, without the empty columns round them.
fn trimmed<'a>(table: &Table<'a>, rows: &[&Row<'a>]) -> Result<(Vec<&'a str>, usize), Flaw<'a>> {
    let (left, right) = margins(rows);
    let cols = table.width.saturating_sub(left + right);
    Ok((table.cells(rows, cols)?, cols))
}

fn numbers<'a>(table: &Table<'a>, rows: &[&Row<'a>], kind: Kind) -> Result<Puzzle, Flaw<'a>> {
    let (cells, cols) = trimmed(table, rows)?;
    kind.about().check_extent(rows.len(), cols).map_err(|cause| Flaw::new(table.start, cause))?;
    table.check_stated(rows.len(), cols)?;
    let numbers = cells.iter().map(|cell| number(cell));
    match cells.iter().find(|cell| number(cell) > Some(3)) {
        _ if kind == Kind::Bridges => {
            Ok(Bridges { islands: Grid::from_digits(cols, numbers.map(Option::unwrap_or_default).collect()) }.into())
        }
        Some(cell) => Err(Flaw::new(cell, format!("a {kind} has no {cell}"))),
        None => Ok(Slitherlink::new(cols, numbers).into()),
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
