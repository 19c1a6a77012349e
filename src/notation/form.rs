//! What makes clues a well-formed puzzle, whichever notation they came in.

use crate::puzzle::{Cage, Cell, Grid, Kind, Op, Puzzle};

const MAX_KAKURO_SIDE: usize = 100;

#[derive(Debug)]
pub struct Fault {
    /// The cage or run to blame, by its place in the input.
    pub cage: Option<usize>,
    pub message: String,
}

fn fault<T>(cage: Option<usize>, message: String) -> Result<T, Fault> {
    Err(Fault { cage, message })
}

/// Refuses a grid that the solver cannot hold, before anything is allocated for it.
pub fn check_extent(kind: Kind, rows: usize, cols: usize) -> Result<(), String> {
    let sides = 2..=MAX_KAKURO_SIDE;
    let (fits, limit) = match kind {
        Kind::Calcudoku => (rows == cols && (1..=9).contains(&rows), "square, from 1×1 to 9×9"),
        Kind::Kakuro => (sides.contains(&rows) && sides.contains(&cols), "from 2×2 to 100×100"),
        _ => (rows == cols && kind.box_shape(rows).is_some(), "4×4, 6×6 or 9×9"),
    };
    if fits { Ok(()) } else { Err(format!("a {kind} grid is {limit}, not {rows}×{cols}")) }
}

/// Checks the clues and puts them in reading order. Every cell must lie inside `givens`.
pub fn assemble(kind: Kind, mut cages: Vec<Cage>, givens: Grid) -> Result<Puzzle, Fault> {
    for (number, cage) in cages.iter_mut().enumerate() {
        cage.cells.sort();
        if let Some(pair) = cage.cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return fault(Some(number), format!("{} is listed twice", pair[0]));
        }
        match cage.cells.len() {
            0 => return fault(Some(number), "a clue has no cells".into()),
            1 if kind == Kind::Calcudoku => cage.op = Op::Given,
            _ => {}
        }
    }
    let mut puzzle = Puzzle { kind, cages, givens };
    if let Some(cell) = puzzle.givens.cells().find(|&at| puzzle.givens[at] > puzzle.top_digit()) {
        let (digit, size) = (puzzle.givens[cell], puzzle.rows());
        return fault(None, format!("the {digit} at {cell} is too large for a {size}×{size} grid"));
    }
    match kind {
        Kind::Calcudoku | Kind::Killer => {
            check_cages(&puzzle)?;
            puzzle.cages.sort_by_key(|cage| cage.cells[0]);
        }
        Kind::Kakuro => {
            let across = check_runs(&puzzle)?;
            let mut runs: Vec<_> = across.into_iter().zip(puzzle.cages).collect();
            runs.sort_by_key(|(across, run)| (!across, run.cells[0]));
            puzzle.cages = runs.into_iter().map(|(_, run)| run).collect();
        }
        Kind::Sudoku => {}
    }
    Ok(puzzle)
}

fn check_cages(puzzle: &Puzzle) -> Result<(), Fault> {
    let mut covered = Grid::blank(puzzle.rows(), puzzle.cols());
    for (number, cage) in puzzle.cages.iter().enumerate() {
        let blame = |cause: String| fault(Some(number), format!("the cage at {} {cause}", cage.cells[0]));
        for &cell in &cage.cells {
            if std::mem::replace(&mut covered[cell], 1) == 1 {
                return blame(format!("shares {cell} with another cage"));
            }
        }
        let count = cage.cells.len();
        if let Some(cell) = cut_off(&cage.cells) {
            return blame(format!("is in two pieces: {cell} is not connected to it"));
        }
        match cage.op {
            Op::Subtract | Op::Divide if count != 2 => {
                return blame(format!("has {count} cells, but {} takes exactly two", cage.op.sign()));
            }
            Op::Given if count != 1 => return blame(format!("has {count} cells, but = takes one")),
            _ if puzzle.kind == Kind::Killer && count > puzzle.rows() => {
                return blame(format!("has {count} cells, so a digit would repeat in it"));
            }
            _ => {}
        }
    }
    match covered.cells().find(|&cell| covered[cell] == 0) {
        Some(cell) => fault(None, format!("{cell} is in no cage")),
        None => Ok(()),
    }
}

/// A cell that cannot be reached from the first.
fn cut_off(cells: &[Cell]) -> Option<Cell> {
    let (mut frontier, mut apart) = (vec![cells[0]], cells[1..].to_vec());
    while let Some(at) = frontier.pop() {
        frontier.extend(apart.extract_if(.., |cell| cell.touches(at)));
    }
    apart.first().copied()
}

/// An unbroken line of white cells.
pub struct Stretch {
    pub across: bool,
    pub cells: Vec<Cell>,
}

impl Stretch {
    pub fn direction(&self) -> &'static str {
        if self.across { "across" } else { "down" }
    }

    /// The block that carries its sum, unless it starts at the edge.
    pub fn clue_cell(&self) -> Option<Cell> {
        let Cell { row, col } = self.cells[0];
        Some(if self.across { Cell { row, col: col.checked_sub(1)? } } else { Cell { row: row.checked_sub(1)?, col } })
    }

    pub fn lacks_sum(&self) -> String {
        format!("the run {} from {} has no sum", self.direction(), self.cells[0])
    }
}

/// The stretches of a grid `cols` wide: those across, then those down.
pub fn stretches(white: &[bool], cols: usize) -> Vec<Stretch> {
    let rows = white.len() / cols;
    let mut found = Vec::new();
    for (across, lines, length) in [(true, rows, cols), (false, cols, rows)] {
        for line in 0..lines {
            let cell = |step| if across { Cell::new(line, step) } else { Cell::new(step, line) };
            let cells: Vec<Cell> = (0..length).map(cell).collect();
            let parts = cells.split(|at| !white[usize::from(at.row) * cols + usize::from(at.col)]);
            let parts = parts.filter(|part| !part.is_empty());
            found.extend(parts.map(|part| Stretch { across, cells: part.to_vec() }));
        }
    }
    found
}

/// Pairs each stretch with the run that gives its sum. A run of one cell takes whichever way is free.
pub fn match_runs(puzzle: &Puzzle) -> Vec<(Stretch, Option<usize>)> {
    let mut starting = vec![Vec::new(); puzzle.rows() * puzzle.cols()];
    for (number, run) in puzzle.cages.iter().enumerate() {
        starting[puzzle.givens.index(run.cells[0])].push(number);
    }
    let pair = |stretch: Stretch| {
        let waiting = &mut starting[puzzle.givens.index(stretch.cells[0])];
        let place = waiting.iter().position(|&run| puzzle.cages[run].cells == stretch.cells);
        (stretch, place.map(|place| waiting.remove(place)))
    };
    stretches(&puzzle.white_cells(), puzzle.cols()).into_iter().map(pair).collect()
}

/// Returns whether each run goes across.
fn check_runs(puzzle: &Puzzle) -> Result<Vec<bool>, Fault> {
    if puzzle.cages.is_empty() {
        return fault(None, "this kakuro has no runs".into());
    }
    let pairs = match_runs(puzzle);
    let mut across = vec![None; puzzle.cages.len()];
    for (stretch, run) in &pairs {
        let Some(run) = *run else { continue };
        let name = || format!("the run {} from {}", stretch.direction(), stretch.cells[0]);
        if stretch.cells.len() > 9 {
            return fault(Some(run), format!("{} has more than nine cells", name()));
        } else if stretch.clue_cell().is_none() {
            let cause = "starts at the edge, but the grid must include the clue row and column";
            return fault(Some(run), format!("{} {cause}", name()));
        }
        across[run] = Some(stretch.across);
    }
    if let Some(run) = across.iter().position(Option::is_none) {
        let start = puzzle.cages[run].cells[0];
        let cause = "stands twice, or is not a straight line from one block to the next";
        return fault(Some(run), format!("the run from {start} {cause}"));
    }
    match pairs.iter().find(|(stretch, run)| run.is_none() && stretch.cells.len() > 1) {
        Some((stretch, _)) => fault(None, stretch.lacks_sum()),
        None => Ok(across.into_iter().flatten().collect()),
    }
}
