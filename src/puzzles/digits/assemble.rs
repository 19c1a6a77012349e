//! What makes clues a well-formed puzzle, whichever notation they came in.

use std::sync::Arc;

use super::kind::DigitKind;
use super::puzzle::{Cage, CageType, Cell, DigitPuzzle, Grid, HouseType, Op, Role, Sign, Stretch, Topology};
use crate::common::{Problem, counted, in_words};
use crate::puzzles::grid::regions::cut_off;

#[derive(Debug)]
pub struct Fault {
    /// The cage or run to blame, by its place in the input.
    pub cage: Option<usize>,
    pub message: String,
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        fault.message.into()
    }
}

fn fault<T>(cage: Option<usize>, message: String) -> Result<T, Fault> {
    Err(Fault { cage, message })
}

/// Refuses a shape of box that the kind has in none of its sizes.
pub fn check_boxes(kind: &DigitKind, (tall, wide): (usize, usize)) -> Result<(), String> {
    let sizes = kind.about.sizes.read.all();
    let shapes = Vec::from_iter(sizes.into_iter().filter_map(|size| kind.topology(size, size).box_shape()));
    if shapes.contains(&(tall, wide)) {
        return Ok(());
    } else if shapes.is_empty() {
        return Err(format!("a {} has no boxes", kind.about.name));
    }
    let known = in_words(shapes.iter().map(|(tall, wide)| format!("{tall}x{wide}")), "and");
    Err(format!("boxes of {tall}x{wide} are not supported in a {}, only {known}", kind.about.name))
}

/// What a puzzle may have besides its givens.
#[derive(Debug, Clone, Default)]
pub struct Parts {
    pub cages: Vec<Cage>,
    /// They must cover the grid once, each with its cells in reading order.
    pub regions: Vec<Vec<Cell>>,
    pub signs: Vec<Sign>,
}

impl Parts {
    pub fn of_cages(cages: Vec<Cage>) -> Self {
        Self { cages, ..Self::default() }
    }
}

/// Whether regions are only the puzzle's plain boxes or its cages, which some programs write as regions too.
pub fn adds_nothing(regions: &[Vec<Cell>], puzzle: &DigitPuzzle) -> bool {
    let boxes = puzzle.topology.houses_that_are(Role::Box).map(|house| &house.cells[..]);
    let known = Vec::from_iter(boxes.chain(puzzle.cages.iter().map(|cage| &cage.cells[..])));
    regions.iter().all(|region| known.contains(&&region[..]))
}

/// Checks the clues and puts them in reading order. Every cell must lie inside `givens`.
pub fn assemble(kind: &DigitKind, parts: Parts, givens: Grid) -> Result<DigitPuzzle, Fault> {
    let Parts { mut cages, regions, signs } = parts;
    kind.about.check_extent(givens.rows(), givens.cols()).or_else(|message| fault(None, message))?;
    for (number, cage) in cages.iter_mut().enumerate() {
        cage.cells.sort();
        if let Some(pair) = cage.cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return fault(Some(number), format!("{} is listed twice", pair[0]));
        }
        match cage.cells.len() {
            0 => return fault(Some(number), "a clue has no cells".into()),
            1 if cage.cage_type == CageType::Arithmetic => cage.op = Op::Given,
            _ => {}
        }
    }
    let mut topology = kind.topology(givens.rows(), givens.cols());
    if kind.cages == Some(CageType::Run) {
        let white = cages.iter().flat_map(|run| run.cells.iter().copied());
        topology = Arc::unwrap_or_clone(topology).with_blocks_around(white).into();
    }
    if topology.has(Role::Region) {
        check_regions(&regions, &topology)?;
        topology = Arc::unwrap_or_clone(topology).with_houses(&HouseType::REGION, regions).into();
    }
    let mut puzzle = DigitPuzzle { name: kind.about.name, topology, cages, signs: checked_signs(signs)?, givens };
    check_givens(&puzzle)?;
    match kind.cages {
        Some(CageType::Arithmetic | CageType::Sum) => {
            check_cages(&puzzle)?;
            puzzle.cages.sort_by_key(|cage| cage.cells[0]);
        }
        Some(CageType::Run) => {
            let mut runs = Vec::from_iter(check_runs(&puzzle)?.into_iter().zip(puzzle.cages));
            runs.sort_by_key(|(across, run)| (!across, run.cells[0]));
            puzzle.cages = runs.into_iter().map(|(_, run)| run).collect();
        }
        None => {}
    }
    Ok(puzzle)
}

fn check_givens(DigitPuzzle { topology, givens, .. }: &DigitPuzzle) -> Result<(), Fault> {
    let Some(cell) = givens.cells().find(|&at| givens[at] > topology.tops()[at]) else { return Ok(()) };
    let cause = match topology.tops()[cell] {
        0 => "lies outside the grids".into(),
        top if topology.has(Role::Row) => format!("is too large for a grid of the digits 1 to {top}"),
        top => format!("is too large for a region of {}", counted(top.into(), "cell")),
    };
    fault(None, format!("the {} at {cell} {cause}", givens[cell]))
}

/// Sorts the signs, drops repeats and refuses impossible ones.
fn checked_signs(mut signs: Vec<Sign>) -> Result<Vec<Sign>, Fault> {
    signs.sort_by_key(|sign| (sign.place(), sign.less));
    signs.dedup();
    if let Some(Sign { less, greater }) = signs.iter().find(|sign| !sign.less.touches(sign.greater)) {
        return fault(None, format!("the sign between {less} and {greater} does not stand between neighbours"));
    }
    match signs.windows(2).find(|pair| pair[0].place() == pair[1].place()) {
        Some(pair) => fault(None, format!("the signs between {} and {} point both ways", pair[0].less, pair[1].less)),
        None => Ok(signs),
    }
}

/// The most cells in a region of a grid that is no Latin square.
const LARGEST_REGION: usize = 9;

fn check_regions(regions: &[Vec<Cell>], topology: &Topology) -> Result<(), Fault> {
    let blame = |cells: &[Cell], cause: String| fault(None, format!("the region at {} {cause}", cells[0]));
    // A mistyped cell leaves two regions the wrong size. If it also cuts one in two, that says more of where it is.
    if let Some((cells, apart)) = regions.iter().find_map(|cells| Some((cells, cut_off(cells)?))) {
        return blame(cells, format!("is in two pieces: {apart} is not connected to it"));
    }
    let (sizes, wanted) = match topology.squares() {
        [] => (1..=LARGEST_REGION, format!("and the most is {LARGEST_REGION}")),
        [square, ..] => (square.side..=square.side, format!("not {}", square.side)),
    };
    if let Some(cells) = regions.iter().find(|cells| !sizes.contains(&cells.len())) {
        return blame(cells, format!("has {}, {wanted}", counted(cells.len(), "cell")));
    }
    let most = topology.rows().div_ceil(2) * topology.cols().div_ceil(2);
    if topology.forbids_touching() && regions.len() > most {
        let cause = format!("each holds a 1, and this grid has room for {most} that do not touch");
        return fault(None, format!("there cannot be {} regions: {cause}", regions.len()));
    }
    Ok(())
}

fn check_cages(puzzle: &DigitPuzzle) -> Result<(), Fault> {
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
            _ if !cage.cage_type.allows_repeats() && count > puzzle.top_digit().into() => {
                return blame(format!("has {count} cells, so a digit would repeat in it"));
            }
            _ => {}
        }
    }
    // Dashed outlines can leave a cell bare. Thick walls cannot, so there every cell needs a cage.
    match covered.cells().find(|&cell| covered[cell] == 0).filter(|_| !puzzle.has(CageType::Sum)) {
        Some(_) if puzzle.cages.is_empty() => fault(None, format!("this {} has no cages", puzzle.name)),
        Some(cell) => fault(None, format!("{cell} is in no cage")),
        None => Ok(()),
    }
}

pub fn lacks_sum(stretch: &Stretch) -> String {
    format!("the run {} from {} has no sum", stretch.direction(), stretch.cells[0])
}

/// Returns whether each run goes across.
fn check_runs(puzzle: &DigitPuzzle) -> Result<Vec<bool>, Fault> {
    if puzzle.cages.is_empty() {
        return fault(None, format!("this {} has no runs", puzzle.name));
    }
    let pairs = puzzle.match_runs();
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
        Some((stretch, _)) => fault(None, lacks_sum(stretch)),
        None => Ok(across.into_iter().flatten().collect()),
    }
}
