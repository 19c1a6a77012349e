//! A Futoshiki read back from the page: its cells, its digits, and which way each sign points.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::reading::Pdf;
use crate::naive::{Cell, digits, number, signs};
use crate::support::Folder;

/// The digit in each cell, and the smaller and the larger cell of each sign, on a page that holds one grid.
fn read(pdf: &Pdf, size: usize) -> (Vec<Vec<usize>>, BTreeSet<[Cell; 2]>) {
    let (mut boxes, open): (Vec<_>, Vec<_>) = pdf.strokes(1).into_iter().partition(|stroke| stroke.closed);
    boxes.sort_by(|a, b| [a.points[0][1], a.points[0][0]].partial_cmp(&[b.points[0][1], b.points[0][0]]).unwrap());
    let frame = boxes.remove(0).points;
    let is_framed = |point: &[f32; 2]| (0..2).all(|axis| frame[0][axis] < point[axis] && point[axis] < frame[2][axis]);
    assert!(boxes.iter().all(|outline| outline.points.iter().all(is_framed)));
    assert_eq!(boxes.len(), size * size);
    let cells = BTreeMap::from_iter((0..).map(|at| (at / size, at % size)).zip(&boxes));
    let cell_at = |[x, y]: [f32; 2]| {
        let holds = |corners: &[[f32; 2]]| {
            (corners[0][0]..corners[2][0]).contains(&x) && (corners[0][1]..corners[2][1]).contains(&y)
        };
        cells.iter().find(|(_, outline)| holds(&outline.points)).map(|(&cell, _)| cell)
    };
    let mut grid = vec![vec![0; size]; size];
    for word in pdf.words(1) {
        let (row, col) = cell_at([0, 1].map(|axis| (word.area[axis] + word.area[axis + 2]) / 2.0)).unwrap();
        grid[row][col] = word.text.parse().unwrap();
    }
    let signs = open.iter().map(|stroke| {
        let [end, point, other_end] = stroke.points[..] else { panic!("{stroke:?}") };
        assert!(stroke.points.iter().all(|&point| cell_at(point).is_none()), "a sign runs into a cell");
        let middle = [0, 1].map(|axis| (end[axis] + other_end[axis]) / 2.0);
        // The first cell that lies ahead of the point, and the first behind it.
        [1.0, -1.0].map(|way: f32| {
            let along =
                |steps: u8| [0, 1].map(|axis| point[axis] + way * f32::from(steps) * (point[axis] - middle[axis]));
            (1..8).find_map(|steps| cell_at(along(steps))).unwrap()
        })
    });
    (grid, signs.collect())
}

#[test]
fn each_sign_is_printed_between_its_cells_and_points_at_the_smaller() {
    let sections =
        ["size = 4\ncounts.kids = 1", "size = 5\ngivens = 0\ncounts.hard = 2", "size = 9\ncounts.expert = 2"];
    let sections = sections.map(|keys| format!("[[section]]\nid = 'f{}'\nkind = 'futoshiki'\n{keys}\n", &keys[7..8]));
    let folder = Folder::with_recipe(&format!(
        "title = 'T'\ntemplate = 'newspaper'\nassets.width = '20p0'\n{}",
        sections.concat()
    ));
    let mut ways = BTreeSet::new();
    for record in folder.build("--strict") {
        let size = number(&record["size"]);
        let open =
            |suffix| Pdf::open(folder.path(&format!("output/book/assets/00{}-f{size}{suffix}.pdf", record["number"])));
        let expected = |field: &Value| (digits(field), BTreeSet::from_iter(signs(&record)));
        assert_eq!(read(&open(""), size), expected(&record["givens"]));
        assert_eq!(read(&open("-solution"), size), expected(&record["solution"]));
        ways.extend(signs(&record).iter().map(|[less, greater]| (less.0.cmp(&greater.0), less.1.cmp(&greater.1))));
    }
    assert_eq!(ways.len(), 4);
}
