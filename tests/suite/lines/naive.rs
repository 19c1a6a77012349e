//! Solvers that try everything, and share nothing with bookgen. Each finds up to two solutions.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{Lines, Point, WAYS, edge, entries, outline, sides, track};
use crate::naive::{extent, number};

pub fn solutions(record: &Value) -> Vec<Lines> {
    let mut found = Vec::new();
    match record["kind"].as_str().unwrap() {
        "tracks" => tracks(record, &mut found),
        "bridges" => bridges(record, &mut found),
        _ => slitherlink(record, &mut Vec::new(), &mut found),
    }
    found.truncate(2);
    found
}

fn is_one_piece(lines: &Lines) -> bool {
    let mut reached = BTreeSet::from_iter(lines.keys().take(1).flatten());
    while let Some(ends) = lines.keys().find(|[a, b]| reached.contains(a) != reached.contains(b)) {
        reached.extend(ends);
    }
    !lines.is_empty() && lines.keys().all(|[a, _]| reached.contains(a))
}

/// Makes each cell in turn inside or outside.
fn slitherlink(record: &Value, inside: &mut Vec<bool>, found: &mut Vec<Lines>) {
    let ((rows, cols), done) = (extent(record), inside.len());
    let is_inside = |row: usize, col: usize| row < rows && col < cols && inside[row * cols + col];
    let fits = |at: usize| {
        let (row, col) = (at / cols, at % cols);
        let beside = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        let lines = beside.into_iter().filter(|&(row, col)| is_inside(row, col) != inside[at]).count();
        record["clues"][row][col].as_u64().is_none_or(|clue| clue == lines as u64)
    };
    // A cell's sides are known once the cell under it is.
    if found.len() > 1 || done > cols && !fits(done - cols - 1) {
    } else if done < rows * cols {
        for value in [false, true] {
            inside.push(value);
            slitherlink(record, inside, found);
            inside.pop();
        }
    } else if (done - cols..done).all(fits) {
        let lines = outline((0..done).filter(|&at| inside[at]).map(|at| ((at / cols) as isize, (at % cols) as isize)));
        let dots = BTreeSet::from_iter(lines.keys().flatten());
        let is_loop = dots.len() == lines.len() && is_one_piece(&lines);
        found.extend(is_loop.then_some(lines));
    }
}

/// Walks from one end in every way that the counts allow.
fn tracks(record: &Value, found: &mut Vec<Lines>) {
    type Counts = [Vec<usize>; 2];
    fn walk(path: &mut Vec<Point>, left: &mut Counts, arrive: &mut dyn FnMut(&[Point], &Counts)) {
        let (row, col) = path[path.len() - 1];
        for next in WAYS.map(|(_, (down, right))| (row + down, col + right)) {
            let lines = [next.0 as usize, next.1 as usize];
            let rooms = [0, 1].map(|axis| left[axis].get(lines[axis]).copied());
            if path.contains(&next) || rooms.contains(&Some(0)) && !rooms.contains(&None) {
                continue;
            }
            path.push(next);
            if rooms.contains(&None) {
                arrive(path, left);
            } else {
                (0..2).for_each(|axis| left[axis][lines[axis]] -= 1);
                walk(path, left, arrive);
                (0..2).for_each(|axis| left[axis][lines[axis]] += 1);
            }
            path.pop();
        }
    }
    let (given, counts) = (track(&record["pieces"]), ["row_counts", "col_counts"].map(|field| &record[field]));
    let mut left = counts.map(|counts| Vec::from_iter(counts.as_array().unwrap().iter().map(number)));
    let start = *given.keys().flatten().find(|point| point.1 < 0).unwrap();
    walk(&mut vec![start], &mut left, &mut |path, left| {
        if left.iter().flatten().all(|&count| count == 0) {
            let lines = Lines::from_iter(path.windows(2).map(|pair| (edge(pair[0], pair[1]), 1)));
            found.extend(given.keys().all(|edge| lines.contains_key(edge)).then_some(lines));
        }
    });
}

/// Gives each two islands that face each other none, one or two bridges.
fn bridges(record: &Value, found: &mut Vec<Lines>) {
    fn build(links: &[[Point; 2]], left: &mut BTreeMap<Point, usize>, built: &mut Lines, found: &mut Vec<Lines>) {
        let Some((&link @ [from, to], rest)) = links.split_first() else {
            return found.extend((left.values().all(|&it| it == 0) && is_one_piece(built)).then(|| built.clone()));
        };
        let crosses = |[a, b]: [Point; 2], [c, d]: [Point; 2]| c.0 < a.0 && b.0 < d.0 && a.1 < c.1 && d.1 < b.1;
        let is_crossed = built.keys().any(|&other| crosses(link, other) || crosses(other, link));
        for count in 0..=left[&from].min(left[&to]).min(if is_crossed { 0 } else { 2 }) {
            link.iter().for_each(|end| *left.get_mut(end).unwrap() -= count);
            built.extend((count > 0).then_some((link, count)));
            if found.len() < 2 && (left[&from] == 0 || rest.iter().any(|later| later.contains(&from))) {
                build(rest, left, built, found);
            }
            built.remove(&link);
            link.iter().for_each(|end| *left.get_mut(end).unwrap() += count);
        }
    }
    let mut left =
        BTreeMap::from_iter(entries(&record["islands"]).map(|(at, it)| (at, number(it))).filter(|it| it.1 > 0));
    let next = |&from: &Point| {
        let later = || left.keys().copied().filter(move |&to| to > from);
        [later().find(|to| to.0 == from.0), later().find(|to| to.1 == from.1)]
            .into_iter()
            .flatten()
            .map(move |to| [from, to])
    };
    let links = Vec::from_iter(left.keys().flat_map(next));
    build(&links, &mut left, &mut Lines::new(), found);
}

/// The number of lines round a cell.
pub fn lines_round(lines: &Lines, cell: Point) -> usize {
    sides(cell).iter().filter(|side| lines.contains_key(*side)).count()
}
