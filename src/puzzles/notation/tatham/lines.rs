//! Game IDs of Tracks, Bridges and Loopy, which is Slitherlink. Each lists its cells in reading order, and a small
//! letter stands for 1 to 26 empty ones.

use super::spelling::{Result, leading_words, number};
use crate::common::Problem;
use crate::puzzles::grid::Cell;
use crate::puzzles::kinds::bridges::{Bridges, MOST_BRIDGES};
use crate::puzzles::kinds::slitherlink::Slitherlink;
use crate::puzzles::kinds::tracks::{SOUTH, Tracks, WEST};
use crate::puzzles::notation::split::words;
use crate::puzzles::{Grid, Kind, Puzzle};

/// The cells that `z` stands for.
const LONGEST_SKIP: usize = 26;

/// The rows, the columns, and whatever parameters follow them.
fn parameters(text: &str) -> Option<([usize; 2], &str)> {
    let mut rest = text;
    let cols = usize::try_from(number(&mut rest)?).ok()?;
    rest = rest.strip_prefix(['x', 'X'])?;
    Some(([usize::try_from(number(&mut rest)?).ok()?, cols], rest))
}

/// A count of Tracks, and whether the track leaves the grid in its line.
fn count(word: &str) -> Option<(u8, bool)> {
    let figures = word.strip_prefix(['S', 's']);
    Some((figures.unwrap_or(word).parse().ok()?, figures.is_some()))
}

/// The bytes of `rest` that belong to an ID of Tracks, unless it is another game's. A spreadsheet splits an ID at its
/// commas, and may save the parts with other marks between them.
pub fn tracks_length(params: &str, rest: &str) -> Option<usize> {
    let ([rows, cols], _) = parameters(params)?;
    let counts = Vec::from_iter(words(rest).skip(1).map_while(count).take(rows.saturating_add(cols)));
    if !counts.iter().any(|&(_, is_end)| is_end) {
        return None;
    }
    leading_words(rest, 1 + counts.len(), |_| true)
}

/// `None` if the ID is another game's.
pub fn read(id: &str) -> Option<Result<Puzzle>> {
    let (params, code) = id.split_once(':')?;
    let (extent, rest) = parameters(params)?;
    let rest = rest.to_ascii_lowercase();
    match rest.chars().next() {
        Some('t') => Some(loopy(extent, &rest[1..], code)),
        Some('i' | 'e' | 'm') if rest.contains('m') => Some(bridges(extent, &rest, code)),
        _ => tracks_length(params, code).map(|_| tracks(extent, code)),
    }
}

/// The cells of a kind's grid, of which none may be over `most`.
fn cells(kind: Kind, [rows, cols]: [usize; 2], code: &str, most: u8) -> Result<Vec<Option<u8>>> {
    kind.about().check_extent(rows, cols)?;
    let mut cells = Vec::new();
    for symbol in code.chars() {
        match symbol.to_digit(16).map(|digit| digit as u8).filter(|&digit| digit <= most) {
            _ if symbol.is_ascii_lowercase() => cells.extend(('a'..=symbol).map(|_| None)),
            None => return Err(format!("`{symbol}` is no cell of a {kind}; letter case matters in its ID").into()),
            digit => cells.push(digit),
        }
    }
    match cells.len() == rows * cols {
        true => Ok(cells),
        false => Err(format!("this {kind} ID covers {} cells, not {}", cells.len(), rows * cols).into()),
    }
}

fn loopy(extent: [usize; 2], mut params: &str, code: &str) -> Result<Puzzle> {
    if number(&mut params) != Some(0) {
        return Err(Problem::new("this Loopy ID is not of a grid of squares").hint("bookgen reads only its type `t0`"));
    }
    Ok(Slitherlink::new(extent[1], cells(Kind::Slitherlink, extent, code, 3)?).into())
}

fn bridges(extent: [usize; 2], params: &str, code: &str) -> Result<Puzzle> {
    let mut rest = params.split_once('m').map_or("", |(_, rest)| rest);
    if number(&mut rest) != Some(2) {
        let problem = Problem::new("this Bridges ID does not allow exactly two bridges between two islands");
        return Err(problem.hint("bookgen reads only those with `m2`"));
    } else if rest.contains('l') {
        return Err(
            Problem::new("this Bridges ID forbids rings of bridges").hint("bookgen reads only those without `L`")
        );
    }
    let islands = cells(Kind::Bridges, extent, code, MOST_BRIDGES)?.into_iter().map(Option::unwrap_or_default);
    Ok(Bridges { islands: Grid::from_digits(extent[1], islands.collect()) }.into())
}

/// Tracks has 1 for east and 2 for north, 4 for west and 8 for south, so each pair of bits changes places.
fn exchanged(piece: u8) -> u8 {
    (piece & 0b0101) << 1 | (piece & 0b1010) >> 1
}

fn tracks(extent @ [rows, cols]: [usize; 2], code: &str) -> Result<Puzzle> {
    let cells = cells(Kind::Tracks, extent, words(code).next().unwrap_or_default(), 15)?;
    let pieces = Grid::from_digits(cols, cells.into_iter().map(|piece| exchanged(piece.unwrap_or(0))).collect());
    let (mut across, ends): (Vec<_>, Vec<_>) = words(code).skip(1).filter_map(count).unzip();
    if let Some(cell) = pieces.cells().find(|&cell| ![0, 2].contains(&pieces[cell].count_ones())) {
        return Err(format!("the piece at {cell} does not join two sides").into());
    } else if across.len() != rows + cols {
        return Err(format!("this Tracks ID has {} counts, not {}", across.len(), rows + cols).into());
    }
    let puzzle = Tracks::new([across.split_off(cols), across], pieces)?;
    match end_lines(&puzzle).is_some_and(|lines| (0..ends.len()).filter(|&line| ends[line]).eq(lines)) {
        true => Ok(puzzle.into()),
        false => Err("the counts that are marked with S are not those of the track's two end pieces".into()),
    }
}

/// The places of B's column and A's row among the counts, if A is on the left and B at the foot.
fn end_lines(Tracks { pieces, ends, .. }: &Tracks) -> Option<[usize; 2]> {
    let [(Cell { row, .. }, WEST), (Cell { col, .. }, SOUTH)] = *ends else { return None };
    Some([col.into(), pieces.cols() + usize::from(row)])
}

fn code(grid: &Grid, params: &str, cell: impl Fn(Cell) -> Option<u8>) -> String {
    let (mut id, cells) = (format!("{}x{}{params}:", grid.cols(), grid.rows()), Vec::from_iter(grid.cells().map(cell)));
    for alike in cells.chunk_by(|a, b| a.is_none() && b.is_none()).flat_map(|alike| alike.chunks(LONGEST_SKIP)) {
        id += &alike[0].map_or_else(|| char::from(b'a' + alike.len() as u8 - 1).into(), |digit| format!("{digit:X}"));
    }
    id
}

/// `None` if the puzzle is of another kind.
pub fn write(puzzle: &Puzzle) -> Option<Result<String>> {
    let least = |game: &str, side: usize| match puzzle.rows().min(puzzle.cols()) < side {
        true => Err(Problem::new(format!("{game} has no grid under {side}×{side}"))),
        false => Ok(()),
    };
    if let Some(own) = puzzle.clues_as::<Slitherlink>() {
        return Some(least("Loopy", 3).map(|()| code(&own.numbers, "t0", |cell| own.number(cell))));
    } else if let Some(own @ Bridges { islands }) = puzzle.clues_as() {
        let id = code(islands, "m2", |cell| Some(islands[cell]).filter(|&number| number != 0));
        let touching = own.links().into_iter().find(|link| link.water().next().is_none());
        let refusal = touching.map(|link| format!("Tatham's Bridges has no islands side by side, as at {}", link.0[0]));
        return Some(least("Tatham's Bridges", 3).and(refusal.map_or(Ok(id), |cause| Err(cause.into()))));
    }
    let own @ Tracks { counts: [across, down], pieces, .. } = puzzle.clues_as()?;
    let lines =
        end_lines(own).ok_or_else(|| "Tatham's Tracks needs one end on the left and the other at the foot".into());
    Some(least("Tatham's Tracks", 4).and(lines).map(|lines| {
        let count = |(line, count)| format!(",{}{count}", if lines.contains(&line) { "S" } else { "" });
        let id = code(pieces, "", |cell| Some(exchanged(pieces[cell])).filter(|&piece| piece != 0));
        id + &String::from_iter(down.iter().chain(across).enumerate().map(count))
    }))
}
