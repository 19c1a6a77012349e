//! Calcudoku: thick cage borders, and a clue in each cage's first cell.

use super::Board;

pub(super) fn draw(board: &mut Board) {
    let (owners, puzzle) = (board.owners(), board.puzzle);
    board.lines(|a, b| owners[puzzle.givens.index(a)] != owners[puzzle.givens.index(b)]);
    if !board.has_clues {
        return;
    }
    let padding = board.metrics.padding();
    for cage in &puzzle.cages {
        let (clue, cell) = (board.clue(&format!("{}{}", cage.target, cage.op.sign())), board.square(cage.cells[0]));
        let baseline = cell.top + 1.2 * padding + board.metrics.digit_height * clue.style.size;
        board.frame.write(clue.starting(cell.left + padding, baseline));
    }
}
