//! A loop or a path must not be closed while anything is left out of it.

use crate::puzzles::marks::network::PerPoint;
use crate::puzzles::marks::{Marks, Model, Plain, State, with_unit};

/// Shows `visit` each edge that would close the line too early, which is therefore no. Once the line is closed it shows
/// `None`, with all the edges that are still open. A path has `ends`, and is closed when it joins them.
pub fn early_rings<const W: usize>(
    model: &Model<W>,
    ends: Option<[usize; 2]>,
    state: &State<W>,
    mut visit: impl FnMut(Option<usize>, State<W>),
) {
    let (Some(connected), points) = (&model.connected, &model.degrees[0]) else { return };
    let (graph, open, drawn) = (&*connected.graph, points.edges - state.known(), points.at_least(state.yes));
    let loose = (points.totals[1] - drawn[1]) | ((points.totals[2] & drawn[1]) - drawn[2]);
    if loose.is_empty() && state.yes.meets(points.edges) && !open.is_empty() {
        return visit(None, State::all(open, false));
    }
    // The edges that have a loose end at both their points.
    let [up, right, down, left] = points.offsets;
    let joins = open
        & with_unit!(W, unit => {
            let loose = loose.on(unit);
            ((loose.moved(up) & loose.moved(down)) | (loose.moved(left) & loose.moved(right))).on(Plain)
        });
    if joins.is_empty() {
        return;
    }
    // For each end of a piece of line, its other end. The ends of a path count as joined by one more piece.
    let (mut mates, pieces) = (PerPoint::from_iter(0..connected.degrees.len() as u16), loose.len() / 2);
    let mates = &mut mates[..];
    for ends in ends.into_iter().chain((state.yes & points.edges).iter().map(|edge| graph.ends(edge))) {
        let (a, b) = (mates[ends[0]], mates[ends[1]]);
        (mates[usize::from(a)], mates[usize::from(b)]) = (b, a);
    }
    for edge in joins.iter().filter(|&edge| matches!(graph.ends(edge), [a, b] if usize::from(mates[a]) == b)) {
        let yes = state.yes | Marks::only(edge);
        if pieces > 1 || !model.is_solution(yes | points.switches(yes)) {
            visit(Some(edge), State::all(Marks::only(edge), false));
        }
    }
}
