//! Reads a Bridges' record.

use serde::Deserialize;
use serde_json::Value;

use super::puzzle::{Bridges, Link, MOST_BRIDGES, NAME};
use crate::common::Problem;
use crate::puzzles::grid::Cell;
use crate::puzzles::{About, Grid, Natural, Unreadable, check_own_clues, sized_table};

#[derive(Deserialize)]
#[serde(expecting = "a Bridges' record")]
struct Record {
    #[serde(alias = "size")]
    rows: Option<Natural<usize>>,
    cols: Option<Natural<usize>>,
    islands: Option<Vec<Vec<Option<Natural<u8>>>>>,
    #[serde(default)]
    solution: Value,
}

/// Two islands and the number of bridges between them.
type Built = ([Natural<u8>; 2], [Natural<u8>; 2], Natural<u8>);

/// The puzzle and its `solution`.
pub fn read(about: &About, json: &str) -> Result<(Bridges, Option<Vec<u8>>), Unreadable> {
    check_own_clues(json, NAME, "islands")?;
    let record: Record = serde_json::from_str(json).map_err(Unreadable::Json)?;
    let built = Vec::<Built>::deserialize(&record.solution).ok().filter(|built| !built.is_empty());
    let puzzle = interpret(about, record).map_err(Unreadable::Clues)?;
    let answer = built.map(|built| answer(&puzzle, &built).digits().to_vec());
    Ok((puzzle, answer))
}

fn interpret(about: &About, record: Record) -> Result<Bridges, Problem> {
    let (cols, numbers) = sized_table(about, "islands", record.islands, [record.rows, record.cols])?;
    let islands = Grid::from_digits(cols, numbers.into_iter().map(|number| number.unwrap_or_default().0).collect());
    match islands.cells().find(|&cell| islands[cell] > MOST_BRIDGES) {
        Some(cell) => Err(Problem::new(format!("the island at {cell} is {}", islands[cell]))
            .hint("an island is 1 to 8, and water is 0")),
        None => Ok(Bridges { islands }),
    }
}

/// A bridge that no link could have spoils the cell where it starts, or the nearest, so that the answer is wrong.
fn answer(puzzle: &Bridges, built: &[Built]) -> Grid {
    let (links, mut answer) = (puzzle.links(), Grid::blank(puzzle.islands.rows(), puzzle.islands.cols()));
    for &(from, to, Natural(count)) in built {
        let [from, to] = [from, to].map(|[row, col]| Cell { row: row.0, col: col.0 });
        let link = Link([from.min(to), from.max(to)]);
        if count <= 2 && links.binary_search_by_key(&link.0, |link| link.0).is_ok() {
            link.build(count, &mut answer);
        } else {
            let nearest = Cell::new((answer.rows() - 1).min(from.row.into()), (answer.cols() - 1).min(from.col.into()));
            answer[nearest] = u8::MAX;
        }
    }
    answer
}
