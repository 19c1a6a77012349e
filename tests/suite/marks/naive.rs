//! A solver that fills whole rows, and knows nothing of bookgen's constraints.

use serde_json::Value;

use crate::naive::{digits, number};

type Rows = Vec<Vec<usize>>;

/// Up to two solutions of a Star Battle's or a Binary's record.
pub fn solutions(record: &Value) -> Vec<Rows> {
    let (size, stars) = (number(&record["size"]), record["stars"].as_u64());
    let all = (0..1u32 << size).filter(|bits| u64::from(bits.count_ones()) == stars.unwrap_or(size as u64 / 2));
    let rows = all.map(|bits| Vec::from_iter((0..size).map(|at| (bits >> at & 1) as usize)));
    let rows = Vec::from_iter(rows.filter(|row| is_sound_line(row, stars.is_some())));
    let regions = stars.map(|_| digits(&record["regions"]));
    let choices = Vec::from_iter((0..size).map(|at| {
        let keeps =
            |(col, &value): (usize, &usize)| record["givens"][at][col].as_u64().is_none_or(|it| it == value as u64);
        Vec::from_iter(rows.iter().filter(|row| row.iter().enumerate().all(keeps)).cloned())
    }));
    let each = stars.map_or(size / 2, |stars| stars as usize);
    let mut filler =
        Filler { choices, regions, each, must_differ: record["distinct_lines"] == true, found: Vec::new() };
    filler.fill(&mut Vec::new());
    filler.found
}

fn is_sound_line(line: &[usize], has_stars: bool) -> bool {
    match has_stars {
        true => !line.windows(2).any(|two| two == [1, 1]),
        false => !line.windows(3).any(|three| three == [0; 3] || three == [1; 3]),
    }
}

struct Filler {
    choices: Vec<Rows>,
    regions: Option<Rows>,
    /// The 1s in each line and region.
    each: usize,
    must_differ: bool,
    found: Vec<Rows>,
}

impl Filler {
    fn fill(&mut self, rows: &mut Rows) {
        if rows.len() == self.choices.len() {
            return self.found.push(rows.clone());
        }
        for row in self.choices[rows.len()].clone() {
            rows.push(row);
            if self.found.len() < 2 && self.may_go_on(rows) {
                self.fill(rows);
            }
            rows.pop();
        }
    }

    fn may_go_on(&self, rows: &Rows) -> bool {
        let (size, done) = (self.choices.len(), rows.len());
        let columns = Vec::from_iter((0..size).map(|col| Vec::from_iter(rows.iter().map(|row| row[col]))));
        let fits = |ones: usize, left: usize| ones <= self.each && ones + left >= self.each;
        let has_twins = |lines: &Rows| lines.iter().enumerate().any(|(at, line)| lines[..at].contains(line));
        if !columns.iter().all(|it| is_sound_line(it, self.regions.is_some()) && fits(it.iter().sum(), size - done))
            || self.must_differ && (has_twins(rows) || done == size && has_twins(&columns))
        {
            return false;
        }
        let Some(regions) = &self.regions else { return true };
        let (mut stars, mut left) = (vec![0; size], vec![0; size]);
        for (row, col) in (0..size * size).map(|cell| (cell / size, cell % size)) {
            match rows.get(row) {
                Some(own) => stars[regions[row][col]] += own[col],
                None => left[regions[row][col]] += 1,
            }
        }
        let touches =
            |two: &[Vec<usize>]| (1..size).any(|at| two[0][at] + two[1][at - 1] > 1 || two[0][at - 1] + two[1][at] > 1);
        !rows.windows(2).any(touches) && stars.into_iter().zip(left).all(|(stars, left)| fits(stars, left))
    }
}
