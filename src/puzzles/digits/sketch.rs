//! The pictures of digit puzzles.

use std::collections::BTreeSet;

use super::grade::{Diagram, Fate, PencilMark};
use super::puzzle::{CageType, Cell, DigitPuzzle, Grid, Role};
use crate::common::sketch::{self, Layer, Mark, Shade, Sketch, Stress, Weight};
use crate::puzzles::grid::regions::apart;

/// A puzzle, with the digits of `written` that are not given as its answer.
pub fn sketch(puzzle: &DigitPuzzle, written: Option<&Grid>) -> Sketch {
    let extra = extra_cells(puzzle);
    let ornament = if extra.is_empty() && !puzzle.topology.has_blocks() { ornament_cells(puzzle) } else { Vec::new() };
    shaded(puzzle, written, [(Layer::Ornament, Shade::Light, &ornament), (Layer::Ground, Shade::Light, &extra)])
}

/// A lesson's position, with its pencil marks.
pub fn diagram(Diagram { puzzle, written, marks, area, pattern }: &Diagram) -> Sketch {
    let extra = extra_cells(puzzle);
    let darkest = if extra.is_empty() && !area.is_empty() { 1 } else { 2 };
    let shades = [
        (Layer::Highlight, Shade::Step(0), &area[..]),
        (Layer::Ground, Shade::Step(1), &extra),
        (Layer::Highlight, Shade::Step(darkest), pattern),
    ];
    let pencilled = |&PencilMark { cell, digit, fate }: &PencilMark| {
        let stress = match fate {
            // A faint mark could not be read on the darker shades.
            Fate::Idle if extra.contains(&cell) || pattern.contains(&cell) => Stress::Plain,
            Fate::Idle => Stress::Faint,
            Fate::Stressed => Stress::Bold,
            Fate::Struck => Stress::Struck,
            Fate::Chosen => Stress::Ringed,
        };
        (cell.into(), usize::from(digit) - 1, stress)
    };
    let mut sketch = shaded(puzzle, Some(written), shades);
    sketch.add(Layer::Highlight, Mark::PencilMarks(marks.iter().map(pencilled).collect()));
    sketch
}

fn shaded<const N: usize>(
    puzzle: &DigitPuzzle,
    written: Option<&Grid>,
    shades: [(Layer, Shade, &[Cell]); N],
) -> Sketch {
    let (topology, givens) = (&puzzle.topology, &puzzle.givens);
    let open = || givens.cells().filter(|&cell| topology.is_white(cell) && givens[cell] == 0);
    let mut sketch = Sketch {
        rows: puzzle.rows(),
        cols: puzzle.cols(),
        is_spaced: topology.takes_signs(),
        symbols: (1..=puzzle.top_digit()).map(|digit| digit.to_string()).collect(),
        ..Sketch::default()
    };
    // A stand-in for a Kakuro has a run but no blocks.
    let has_blocks = topology.has_blocks() || puzzle.has(CageType::Run);
    let sums = if has_blocks { add_blocks(puzzle, &mut sketch) } else { Vec::new() };
    for (layer, shade, cells) in shades {
        sketch.add(layer, Mark::Fill(shade, sketch_cells(cells)));
    }
    if has_blocks {
        sketch.rule(Weight::Firm, |a, b| topology.is_white(grid_cell(a)) || topology.is_white(grid_cell(b)));
    } else if !sketch.is_spaced {
        add_walls(puzzle, &mut sketch);
    }

    let cages = |wanted| puzzle.cages.iter().filter(move |cage| cage.cage_type == wanted);
    let signs = puzzle.signs.iter().map(|sign| [sign.less.into(), sign.greater.into()]);
    let corners = cages(CageType::Arithmetic).map(|cage| (cage.cells[0].into(), cage.label()));
    let outlines = cages(CageType::Sum).map(|cage| (sketch_cells(&cage.cells), cage.label()));
    let clues = [
        Mark::Signs(signs.collect()),
        Mark::Corners(corners.collect()),
        Mark::Halves(sums),
        Mark::Outlines(outlines.collect()),
    ];
    sketch.marks.extend(clues.map(|mark| (Layer::Clues, mark)));

    let squares = topology.squares().iter().filter_map(|it| Some([it.corner.into(), it.cells().last()?.into()]));
    sketch.add(
        Layer::Ground,
        if topology.squares().len() > 1 { Mark::Rectangles(squares.collect()) } else { Mark::Border },
    );
    let symbol = |grid: &Grid, cell: Cell| Some((cell.into(), usize::from(grid[cell]).checked_sub(1)?));
    sketch.add(Layer::Givens, Mark::Symbols(givens.cells().filter_map(|cell| symbol(givens, cell)).collect()));
    if let Some(written) = written {
        sketch.add(Layer::Answer, Mark::Symbols(open().filter_map(|cell| symbol(written, cell)).collect()));
    }
    sketch
}

fn sketch_cells(cells: &[Cell]) -> Vec<sketch::Cell> {
    cells.iter().map(|&cell| cell.into()).collect()
}

fn grid_cell(cell: sketch::Cell) -> Cell {
    Cell::new(cell.row as usize, cell.col as usize)
}

/// Adds the blocks, with a diagonal in each that carries a sum. Returns those sums, across and down.
fn add_blocks(puzzle: &DigitPuzzle, sketch: &mut Sketch) -> Vec<(sketch::Cell, [String; 2])> {
    let is_block = |cell| !puzzle.topology.is_white(cell);
    let mut sums = puzzle.run_sums();
    if !puzzle.topology.has_blocks() {
        sums.extend(puzzle.cages.iter().map(|run| (run.cells[0], [Some(run.target), None])));
    }
    let blocks = puzzle.givens.cells().filter(|&cell| is_block(cell)).map(Into::into);
    sketch.add(Layer::Ground, Mark::Fill(Shade::Block, blocks.collect()));
    sketch.rule(Weight::BetweenBlocks, |a, b| is_block(grid_cell(a)) && is_block(grid_cell(b)));
    sketch.add(Layer::Clues, Mark::Diagonals(sums.keys().map(|&block| block.into()).collect()));
    let spelt = |sum: Option<u64>| sum.map(|sum| sum.to_string()).unwrap_or_default();
    sums.into_iter().map(|(block, sums)| (block.into(), sums.map(spelt))).collect()
}

/// Adds the thin lines between cells, and the heavy ones round boxes, regions and arithmetic cages.
fn add_walls(puzzle: &DigitPuzzle, sketch: &mut Sketch) {
    let (topology, cages) = (&puzzle.topology, puzzle.cage_numbers());
    let are_white = |a, b| topology.is_white(grid_cell(a)) && topology.is_white(grid_cell(b));
    let houses = [Role::Box, Role::Region].map(|role| topology.numbers_of(role));
    let walled_cage = |cell| {
        cages[puzzle.givens.index(grid_cell(cell))].filter(|&at| puzzle.cages[at].cage_type == CageType::Arithmetic)
    };
    let is_irregular = topology.has(Role::Region) || puzzle.has(CageType::Arithmetic);
    sketch.rule(Weight::Thin, are_white);
    sketch.rule(if is_irregular { Weight::Wall } else { Weight::Thick }, |a, b| {
        let in_two_houses = houses.iter().flatten().any(|numbers| numbers[grid_cell(a)] != numbers[grid_cell(b)]);
        are_white(a, b) && (walled_cage(a) != walled_cage(b) || in_two_houses)
    });
}

/// The cells that are shaded, in reading order: those of extra houses, and those that two squares share.
fn extra_cells(puzzle: &DigitPuzzle) -> Vec<Cell> {
    let cells = puzzle.topology.houses_that_are(Role::Extra).flat_map(|house| house.cells.iter().copied());
    let squares = puzzle.topology.squares();
    let shared =
        |at: usize| squares[at].cells().filter(move |&cell| squares[..at].iter().any(|other| other.holds(&[cell])));
    BTreeSet::from_iter(cells.chain((1..squares.len()).flat_map(shared))).into_iter().collect()
}

/// The cells that a cover colours: cages or regions of which no two touch, or else the givens.
fn ornament_cells(puzzle: &DigitPuzzle) -> Vec<Cell> {
    let regions = puzzle.topology.houses_that_are(Role::Region).map(|region| &region.cells[..]);
    let groups = Vec::from_iter(puzzle.cages.iter().map(|cage| &cage.cells[..]).chain(regions));
    if groups.is_empty() {
        return puzzle.givens.cells().filter(|&cell| puzzle.givens[cell] != 0).collect();
    }
    apart(groups)
}
