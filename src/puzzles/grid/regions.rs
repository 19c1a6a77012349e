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

/// A name for each of so many cells, which is the same for those that these pairs join.
pub fn joined(cells: usize, pairs: impl IntoIterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut names = Vec::from_iter(0..cells);
    for (a, b) in pairs {
        let (kept, dropped) = (names[a].min(names[b]), names[a].max(names[b]));
        names.iter_mut().filter(|name| **name == dropped).for_each(|name| *name = kept);
    }
    names
}

/// The cells of some of the groups, no two of which touch, in reading order.
pub fn apart<'a>(groups: impl IntoIterator<Item = &'a [Cell]>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    for group in groups {
        if !group.iter().any(|&own| cells.iter().any(|&other| own.touches(other))) {
            cells.extend(group);
        }
    }
    cells.sort();
    cells
}

/// `a` to `z`, then `aa`, `ab` and on, so that no two differ only by case.
pub fn letter_name(number: usize) -> String {
    let letter = |at: usize| char::from(b'a' + at as u8);
    (number / 26).checked_sub(1).map(letter).into_iter().chain([letter(number % 26)]).collect()
}
