//! Groups of cells.

use std::collections::BTreeMap;

use super::Cell;

/// The cells that share each name, in the order of their first cells. The names are in reading order.
pub fn group<T: Ord>(names: &[T], cols: usize) -> Vec<Vec<Cell>> {
    let mut groups = BTreeMap::<&T, Vec<Cell>>::new();
    names.iter().enumerate().for_each(|(at, name)| groups.entry(name).or_default().push(Cell::at(at, cols)));
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort();
    groups
}

/// A cell that cannot be reached from the first by steps between the cells.
pub fn cut_off(cells: &[Cell]) -> Option<Cell> {
    let (mut frontier, mut apart) = (vec![cells[0]], cells[1..].to_vec());
    while let Some(at) = frontier.pop() {
        frontier.extend(apart.extract_if(.., |cell| cell.touches(at)));
    }
    apart.first().copied()
}

/// The number of cell sides on its outline.
pub fn perimeter(cells: &[Cell]) -> usize {
    cells.iter().map(|&cell| 4 - cells.iter().filter(|other| other.touches(cell)).count()).sum()
}
