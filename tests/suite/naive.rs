//! A plain solution counter over puzzle records. It shares no code and no idea with the engine: it tries digits in
//! the cell that has the fewest, and only checks the clues.

use serde_json::{Value, json};

pub type Cell = (usize, usize);

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

pub fn digits(grid: &Value) -> Vec<Vec<usize>> {
    serde_json::from_value(grid.clone()).unwrap_or_default()
}

/// The cages or runs of a record.
pub fn groups(record: &Value) -> &[Value] {
    record["cages"].as_array().or(record["runs"].as_array()).map_or(&[], Vec::as_slice)
}

pub fn cells(group: &Value) -> Vec<Cell> {
    serde_json::from_value(group["cells"].clone()).unwrap()
}

/// The smaller and the larger cell of each sign.
pub fn signs(record: &Value) -> Vec<[Cell; 2]> {
    serde_json::from_value(record["less"].clone()).unwrap_or_default()
}

/// A house, cage or run, two cells that touch, or a sign, which has the clue `<`.
pub struct Rule {
    pub cells: Vec<Cell>,
    pub distinct: bool,
    /// The greatest digit that it allows.
    pub top: usize,
    pub clue: Option<(char, usize)>,
}

struct Counter {
    rules: Vec<Rule>,
    /// The cells that take a digit, each with its rules.
    white: Vec<(Cell, Vec<usize>)>,
    top: usize,
    grid: Vec<Vec<usize>>,
    found: Vec<Vec<Vec<usize>>>,
}

pub fn extent(record: &Value) -> (usize, usize) {
    let side = |key: &str| number(record.get(key).unwrap_or(&record["size"]));
    (side("rows"), side("cols"))
}

pub fn top_digit(record: &Value) -> usize {
    match record["kind"].as_str().unwrap() {
        "kakuro" | "samurai" => 9,
        "suguru" => further_houses(record)[0].iter().map(Vec::len).max().unwrap(),
        _ => extent(record).0,
    }
}

/// The top left cell of each square whose rows and columns are houses.
pub fn corners(record: &Value) -> &'static [Cell] {
    match record["kind"].as_str().unwrap() {
        "kakuro" | "suguru" => &[],
        "samurai" => &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
        _ => &[(0, 0)],
    }
}

fn all_cells(record: &Value) -> impl Iterator<Item = Cell> + use<> {
    let (rows, cols) = extent(record);
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

/// The houses besides rows and columns, as the manual words them: those with walls, and those that are shaded.
pub fn further_houses(record: &Value) -> [Vec<Vec<Cell>>; 2] {
    let (size, regions) = (extent(record).0, digits(&record["regions"]));
    let house = |holds: &dyn Fn(Cell) -> bool| all_cells(record).filter(|&cell| holds(cell)).collect::<Vec<_>>();
    let (tall, wide) = match size {
        9 | 21 => (3, 3),
        12 | 16 => (size / 4, 4),
        _ => (2, size / 2),
    };
    let boxes = || (0..size).map(|at| house(&|(row, col)| row / tall * tall + col / wide == at)).collect();
    match record["kind"].as_str().unwrap() {
        "calcudoku" | "kakuro" | "futoshiki" => [Vec::new(), Vec::new()],
        "killer" | "sudoku" => [boxes(), Vec::new()],
        "sudoku-x" => [boxes(), vec![house(&|(row, col)| row == col), house(&|(row, col)| row + col + 1 == size)]],
        "windoku" => {
            let window =
                |(top, left)| house(&|(row, col)| (top..top + 3).contains(&row) && (left..left + 3).contains(&col));
            [boxes(), [(1, 1), (1, 5), (5, 1), (5, 5)].map(window).into()]
        }
        "jigsaw" | "suguru" => {
            let last = regions.iter().flatten().copied().max().unwrap();
            [(0..=last).map(|at| house(&|(row, col)| regions[row][col] == at)).collect(), Vec::new()]
        }
        "samurai" => {
            let grids = |&(row, col): &Cell| {
                corners(record)
                    .iter()
                    .filter(|&&(top, left)| (top..top + 9).contains(&row) && (left..left + 9).contains(&col))
                    .count()
            };
            let boxes = (0..49).map(|at| house(&|(row, col)| row / 3 * 7 + col / 3 == at));
            [1, 2].map(|least| boxes.clone().filter(|cells| grids(&cells[0]) >= least).collect())
        }
        other => panic!("no rules for {other}"),
    }
}

/// Every rule of a record.
pub fn rules(record: &Value) -> Vec<Rule> {
    let top = top_digit(record);
    let clue = |group: &Value| {
        let op = group["op"].as_str().map_or('+', |op| op.chars().next().unwrap());
        let target = number(group.get("target").unwrap_or(&group["sum"]));
        Rule { cells: cells(group), distinct: record["kind"] != "calcudoku", top, clue: Some((op, target)) }
    };
    let lines = corners(record).iter().flat_map(|&(row, col)| {
        (0..top).flat_map(move |line| {
            [(0..top).map(|at| (row + line, col + at)).collect(), (0..top).map(|at| (row + at, col + line)).collect()]
        })
    });
    let house = |cells: Vec<Cell>| Rule { top: cells.len(), cells, distinct: true, clue: None };
    let mut rules =
        Vec::from_iter(groups(record).iter().map(clue).chain(lines.chain(further_houses(record).concat()).map(house)));
    rules.extend(signs(record).iter().map(|pair| Rule {
        cells: pair.into(),
        distinct: true,
        top,
        clue: Some(('<', 0)),
    }));
    for a in all_cells(record).filter(|_| record["kind"] == "suguru") {
        let touching = all_cells(record).filter(|&b| a < b && a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1);
        rules.extend(touching.map(|b| Rule { cells: vec![a, b], distinct: true, top, clue: None }));
    }
    rules
}

/// Up to `limit` solutions.
pub fn solutions(record: &Value, limit: usize) -> Vec<Vec<Vec<usize>>> {
    let (rules, (rows, cols)) = (rules(record), extent(record));
    let rules_of = |cell| (0..rules.len()).filter(|&at| rules[at].cells.contains(&cell)).collect::<Vec<_>>();
    let white = all_cells(record).map(|cell| (cell, rules_of(cell))).filter(|(_, rules)| !rules.is_empty()).collect();
    let grid = Some(digits(&record["givens"])).filter(|grid| !grid.is_empty()).unwrap_or(vec![vec![0; cols]; rows]);
    let mut counter = Counter { rules, white, top: top_digit(record), grid, found: Vec::new() };
    counter.search(limit);
    counter.found
}

impl Counter {
    fn search(&mut self, limit: usize) {
        let empty = self.white.iter().filter(|((row, col), _)| self.grid[*row][*col] == 0);
        let choices = empty.map(|(cell, rules)| {
            let fits = |&digit: &usize| rules.iter().all(|&at| self.allows(&self.rules[at], *cell, digit));
            (*cell, (1..=self.top).filter(fits).collect::<Vec<_>>())
        });
        let Some(((row, col), digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
            return self.found.push(self.grid.clone());
        };
        for digit in digits {
            if self.found.len() < limit {
                self.grid[row][col] = digit;
                self.search(limit);
            }
        }
        self.grid[row][col] = 0;
    }

    fn allows(&self, rule: &Rule, cell: Cell, digit: usize) -> bool {
        let others = rule.cells.iter().filter(|&&other| other != cell).map(|&(row, col)| self.grid[row][col]);
        if digit > rule.top || rule.distinct && others.clone().any(|other| other == digit) {
            return false;
        }
        let Some((op, target)) = rule.clue else { return true };
        if op == '<' {
            return others.clone().all(|other| other == 0 || (digit < other) == (cell == rule.cells[0]));
        }
        let empty = others.clone().filter(|&other| other == 0).count();
        let filled = others.filter(|&other| other != 0).chain([digit]);
        let (sum, product) = (filled.clone().sum::<usize>(), filled.clone().product::<usize>());
        let (low, high) = (filled.clone().min().unwrap(), filled.max().unwrap());
        let pair = rule.cells.len() == 2;
        "+=?".contains(op) && (sum + empty..=sum + empty * self.top).contains(&target)
            || "*?".contains(op) && target % product == 0 && target <= product * self.top.pow(empty as u32)
            || "-?".contains(op) && pair && (empty == 1 || high - low == target)
            || "/?".contains(op) && pair && (empty == 1 || high == low * target)
    }
}

#[test]
fn the_naive_counter_counts_latin_squares() {
    for (size, squares) in [(3, 12), (4, 576), (5, 161_280)] {
        assert_eq!(solutions(&json!({"kind": "calcudoku", "size": size}), usize::MAX).len(), squares);
    }
}
