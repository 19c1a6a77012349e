//! Reads a Train Tracks' record.

use serde::Deserialize;
use serde_json::Value;

use super::puzzle::{NAME, Tracks, piece_named};
use crate::common::Problem;
use crate::puzzles::grid::Cell;
use crate::puzzles::{About, Grid, Natural, Unreadable, check_own_clues, sized_table};

#[derive(Deserialize)]
#[serde(expecting = "a Train Tracks' record")]
struct Record {
    #[serde(alias = "size")]
    rows: Option<Natural<usize>>,
    cols: Option<Natural<usize>>,
    row_counts: Option<Vec<Natural<u8>>>,
    col_counts: Option<Vec<Natural<u8>>>,
    pieces: Option<Vec<Vec<Option<String>>>>,
    #[serde(default)]
    solution: Value,
}

/// The puzzle and its `solution`.
pub fn read(about: &About, json: &str) -> Result<(Tracks, Option<Vec<u8>>), Unreadable> {
    check_own_clues(json, NAME, "pieces")?;
    let record: Record = serde_json::from_str(json).map_err(Unreadable::Json)?;
    // A name that is no piece's makes a wrong answer, and not a wrong puzzle.
    let piece = |name: Option<String>| piece_named(&name.unwrap_or_default()).unwrap_or(u8::MAX);
    let rows = Vec::<Vec<Option<String>>>::deserialize(&record.solution).unwrap_or_default();
    let answer = Some(Vec::from_iter(rows.into_iter().flatten().map(piece))).filter(|it| it.iter().any(|&it| it != 0));
    Ok((interpret(about, record).map_err(Unreadable::Clues)?, answer))
}

fn interpret(about: &About, record: Record) -> Result<Tracks, Problem> {
    let (cols, names) = sized_table(about, "pieces", record.pieces, [record.rows, record.cols])?;
    let piece = |(at, name): (usize, Option<String>)| {
        let name = name.unwrap_or_default();
        let unknown = || Problem::new(format!("the piece at {} is `{name:.20}`", Cell::at(at, cols)));
        piece_named(&name)
            .ok_or_else(|| unknown().hint("name the two sides that it joins, as in \"NE\", or write \"\""))
    };
    let pieces = Grid::from_digits(cols, names.into_iter().enumerate().map(piece).collect::<Result<_, _>>()?);
    let [rows, cols] = [("row_counts", record.row_counts), ("col_counts", record.col_counts)].map(|(field, counts)| {
        counts
            .map(|it| it.iter().map(|count| count.0).collect())
            .ok_or_else(|| format!("this {NAME} record has no `{field}`"))
    });
    Tracks::new([rows?, cols?], pieces)
}
