//! Train Tracks, Bridges and Slitherlink.

mod generation;
mod naive;
mod notations;
mod pages;
mod teaching;

use std::collections::BTreeMap;

use serde_json::Value;

use crate::naive::{digits, number};
use crate::presets::lines::KINDS;

/// A cell, or a dot of a Slitherlink. The ends of a track lie beyond the grid.
type Point = (isize, isize);

/// How many lines join two points, of which the first is above the other or on its left.
type Lines = BTreeMap<[Point; 2], usize>;

const WAYS: [(char, Point); 4] = [('N', (-1, 0)), ('E', (0, 1)), ('S', (1, 0)), ('W', (0, -1))];

fn edge(a: Point, b: Point) -> [Point; 2] {
    [a.min(b), a.max(b)]
}

fn point(pair: &Value) -> Point {
    (number(&pair[0]) as isize, number(&pair[1]) as isize)
}

/// The entries of a record's rows, each with its place.
fn entries(rows: &Value) -> impl Iterator<Item = (Point, &Value)> {
    let rows = (0..).zip(rows.as_array().unwrap());
    rows.flat_map(|(row, own)| (0..).zip(own.as_array().unwrap()).map(move |(col, entry)| ((row, col), entry)))
}

fn track(pieces: &Value) -> Lines {
    let ways = |((row, col), piece): (Point, &Value)| {
        let own = WAYS.into_iter().filter(|way| piece.as_str().unwrap().contains(way.0));
        Vec::from_iter(own.map(|(_, (down, right))| (edge((row, col), (row + down, col + right)), 1)))
    };
    entries(pieces).flat_map(ways).collect()
}

/// Clockwise from the top.
fn sides((row, col): Point) -> [[Point; 2]; 4] {
    let corners = [(row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col)];
    [0, 1, 2, 3].map(|side| edge(corners[side], corners[(side + 1) % 4]))
}

fn outline(inside: impl IntoIterator<Item = Point>) -> Lines {
    let mut lines = Lines::new();
    inside.into_iter().flat_map(sides).for_each(|side| *lines.entry(side).or_default() += 1);
    lines.retain(|_, count| *count == 1);
    lines
}

/// The lines of a record's `solution`.
fn solution(record: &Value) -> Lines {
    let stated = &record["solution"];
    match record["kind"].as_str().unwrap() {
        "tracks" => track(stated),
        "bridges" => {
            stated.as_array().unwrap().iter().map(|it| ([point(&it[0]), point(&it[1])], number(&it[2]))).collect()
        }
        _ => outline(entries(stated).map(|it| it.0).filter(|it| digits(stated)[it.0 as usize][it.1 as usize] == 1)),
    }
}
