//! Patterns of one digit. Each rests on houses that have just two places for it, so that one of the two must hold it.

use smallvec::SmallVec;

use crate::puzzles::digits::engine::bits::digit;
use crate::puzzles::digits::engine::{BitSet, Width};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

/// The cells that are peers of all of `cells`.
fn seeing<W: Width>(view: &View<W>, cells: W::Cells, among: W::Cells) -> W::Cells {
    cells.members().fold(among, |seeing, cell| seeing & view.model.houses.peers[cell])
}

/// Each house that has two of `places`, with those two.
fn pairs<W: Width>(view: &View<W>, places: W::Cells) -> SmallVec<[(usize, [usize; 2]); 32]> {
    let pair = |(number, cells): (usize, W::Cells)| {
        let mut cells = cells.members();
        Some((number, [cells.next()?, cells.next()?])).filter(|_| cells.next().is_none())
    };
    view.model.houses.list.iter().map(|house| places & house.mask).enumerate().filter_map(pair).collect()
}

/// If one place of a pair lacks the digit, the other has it, and takes it from some places of a second house. So a cell
/// that sees the first place and all that the second house has left cannot hold it.
///
/// With two places in the second house too, this is a skyscraper, a two-string kite or a turbot fish. Where it
/// `is_grouped`, the second house has more, as in an empty rectangle or a finned X-wing.
pub fn turbot<W: Width>(view: &View<W>, moves: &mut Moves, is_grouped: bool) {
    let houses = &*view.model.houses;
    for (value, &places) in (1..=houses.top_digit).zip(view.places().as_ref()) {
        for (first, [a, b]) in pairs(view, places) {
            for [end, base] in [[a, b], [b, a]] {
                let (taken, in_reach) = (places & houses.peers[base], places & houses.peers[end]);
                let touched = taken.members().fold(W::HouseSet::NONE, |all, cell| all | houses.of_cell[cell]);
                for second in (touched & !houses.of_cell[base] & !houses.of_cell[end]).members() {
                    let held = places & houses.list[second].mask;
                    let left = held & !taken;
                    if !left.is_empty() && held.at_most(2) != is_grouped {
                        moves.strike(seeing(view, left, in_reach), digit(value), view.candidates);
                        let left = houses.list[second].positions(left);
                        moves.conclude(|| Reason::Turbot { digit: value, houses: [first, second], end, base, left });
                    }
                }
            }
        }
    }
}

/// Pairs that share cells form a cluster whose cells take turns to hold the digit, so all of one colour have it and
/// none of the other. If two cells of a colour see each other, that colour lacks the digit. So does any cell that
/// sees both colours.
pub fn colouring<W: Width>(view: &View<W>, moves: &mut Moves) {
    let peers = &view.model.houses.peers;
    let reach = |cells: W::Cells| cells.members().fold(W::Cells::NONE, |all, cell| all | peers[cell]);
    for (value, &places) in (1..=view.model.top_digit).zip(view.places().as_ref()) {
        let mut pairs = pairs(view, places);
        while let Some((_, ends)) = pairs.pop() {
            let mut colours = ends.map(W::Cells::only);
            let coloured = |colours: &[W::Cells; 2], cell: usize| colours.iter().position(|cells| cells.has(cell));
            let joined = |colours: &[W::Cells; 2], [a, b]: [usize; 2]| {
                coloured(colours, a).map(|colour| (colour, b)).or(coloured(colours, b).map(|colour| (colour, a)))
            };
            while let Some((at, (colour, next))) =
                pairs.iter().enumerate().find_map(|(at, &(_, ends))| Some((at, joined(&colours, ends)?)))
            {
                colours[1 - colour] |= W::Cells::only(next);
                pairs.remove(at);
            }
            let seen = colours.map(reach);
            let clashing = (0..2).find(|&colour| !(seen[colour] & colours[colour]).is_empty());
            let both = seen[0] & seen[1] & !colours[0] & !colours[1];
            moves.strike(clashing.map_or(both & places, |colour| colours[colour]), digit(value), view.candidates);
            moves.conclude(|| Reason::Colours {
                digit: value,
                colours: Box::new(colours.map(|cells| cells.members().map(|cell| cell as u16).collect())),
            });
        }
    }
}
