//! A position for each technique, where it fires and no lower rung does.
//!
//! A position is a list of `12=345` (r1c2 may be 3, 4 or 5), `5! 11 12` (5 is struck from r1c1 and r1c2),
//! `7+ 11 12` (a cage or run) and `11<12` (a sign).

use super::Technique;
use super::step::Moves;
use super::teaching::Reader;
use super::techniques::{self, Scratch};
use super::view::View;
use crate::print::design::Words;
use crate::puzzles::digits::engine::bits::{Digits, digit, members, unsettled};
use crate::puzzles::digits::engine::{Constraint, ConstraintSet, Model};
use crate::puzzles::digits::puzzle::{CageType, Cell, HouseType, Op, Role, Topology};
use crate::puzzles::{Position, Rng};
use Setting::*;

#[derive(Clone, Copy)]
enum Setting {
    Calcudoku,
    Kakuro,
    Killer,
    Sudoku,
    Diagonal,
    Jigsaw,
    Futoshiki,
    Suguru,
}

fn with_regions(topology: Topology, rows: &str) -> Topology {
    let (names, cols) = (rows.replace(' ', ""), topology.cols());
    let region = |name| names.match_indices(name).map(|(at, _)| Cell::at(at, cols));
    topology.with_houses(&HouseType::REGION, ('a'..='z').filter(|&name| names.contains(name)).map(region))
}

fn jigsaw() -> Topology {
    with_regions(Topology::latin(6), "aaaabb aacbbb ccccbd eecddd eeffdd eeffff")
}

fn with_diagonal(size: usize) -> Topology {
    const DIAGONAL: HouseType = HouseType { role: Role::Extra, nouns: ["diagonal", "diagonals"], is_compact: false };
    Topology::boxed(size).with_houses(&DIAGONAL, [(0..size).map(|at| Cell::new(at, at))])
}

/// The technique, the kind and size, the position, and the sentence of one of its steps there.
#[rustfmt::skip]
const POSITIONS: [(&str, Setting, usize, &str, &str); Technique::COUNT] = [
    ("last-cell", Sudoku, 4, "11=1, 12=2, 13=3",
        "Row 1 has one empty cell, so r1c4 is 4."),
    ("box-single", Sudoku, 4, "13=1, 31=1",
        "Box 1 has one place left for 1, so r2c2 is 1."),
    ("sole-set", Calcudoku, 4, "3- 11 12",
        "The 3− cage at r1c1 must be 4−1, so r1c1 and r1c2 are not 2 or 3."),
    ("line-single", Calcudoku, 4, "22=1, 33=1, 44=1",
        "Row 1 has one place left for 1, so r1c1 is 1."),
    ("naked-single", Sudoku, 9, "14=1, 15=2, 17=3, 41=4, 51=5, 71=6, 22=7, 33=8",
        "Every other digit is ruled out at r1c1, so r1c1 is 9."),
    ("sign", Futoshiki, 5, "11<12, 12=3",
        "r1c1 < r1c2 = 3, so r1c1 is not 4 or 5."),
    ("sign-chain", Futoshiki, 5, "11<12, 12<13",
        "r1c1 < r1c2 < r1c3, so r1c1 is not 4."),
    ("sum-bounds", Kakuro, 5, "8+ 22 23 24",
        "The 8 across at r2c1 takes nothing over 8 − 1 − 2 = 5, so r2c2, r2c3 and r2c4 are not 6, 7, 8 or 9."),
    ("sole-combination", Kakuro, 5, "16+ 22 32, 22=789, 32=789",
        "The 16 down at r1c2 must be 7+9, so r2c2 and r3c2 are not 8."),
    ("cage-digits", Calcudoku, 6, "12* 11 12",
        "The 12× cage at r1c1 must be 2×6 or 3×4, so r1c1 and r1c2 are not 1 or 5."),
    ("cage-fit", Calcudoku, 5, "1- 11 12, 11=14",
        "In the 1− cage at r1c1, r1c1 is 1 or 4, so r1c2 is not 1 or 4."),
    ("sign-range", Futoshiki, 5, "11<12, 12=23",
        "r1c1 < r1c2, and r1c2 is at most 3, so r1c1 is not 3 or 4."),
    ("sum-combination", Kakuro, 5, "10+ 22 23",
        "The 10 across at r2c1 must be 1+9, 2+8, 3+7 or 4+6, so r2c2 and r2c3 are not 5."),
    ("cage-sift", Calcudoku, 9, "26+ 11 12 13 14, 11=234, 1! 12 13 14",
        "The 26+ cage at r1c1 has r1c1 (2/3/4), r1c2 (2–9), r1c3 (2–9) and r1c4 (2–9) to fill, for 2+7+8+9, 3+6+8+9, 4+5+8+9 or 4+6+7+9; the other cells cannot make 22/23/24 (they make at most 4+9+8 = 21) if r1c2, r1c3 or r1c4 is 2, 3 or 4, so r1c2, r1c3 and r1c4 are not 2, 3 or 4."),
    ("box-line", Sudoku, 6, "5! 21 22 23",
        "In box 1, the 5 can only go in r1c1, r1c2 or r1c3, within row 1, so r1c4, r1c5 and r1c6 are not 5."),
    ("touch", Suguru, 5, "5! 11 12 21",
        "In the region at r1c1, the 5 can only go in r1c3 or r2c2, each in reach of r2c3, so r2c3 is not 5."),
    ("hidden-house", Jigsaw, 6, "23=4",
        "The cells of the regions at r1c1, r2c3 and r4c1 outside columns 1 and 2 form a hidden house (3 full sets less 2), which already has 4 at r2c3, so r1c4 is not 4."),
    ("cage-line", Calcudoku, 4, "3- 11 12, 11=14, 12=14",
        "The 3− cage at r1c1 must be 4−1; every way to fill it puts 1 and 4 in row 1, so r1c3 and r1c4 are not 1 or 4."),
    ("innie-outie", Killer, 9, "20+ 11 12 13 14, 20+ 15 16 17 18",
        "The total of row 1 is 45, and the cages that fill the rest leave 45 − 20 − 20 = 5 for r1c9, so r1c9 is 5."),
    ("naked-pair", Sudoku, 6, "11=12, 14=12",
        "In row 1, r1c1 (1/2) and r1c4 (1/2) take 1 and 2 between them, so r1c2, r1c3, r1c5 and r1c6 are not 1 or 2."),
    ("hidden-pair", Sudoku, 6, "12! 12 13 15 16",
        "In row 1, the 1 and 2 can only go in r1c1 and r1c4, so r1c1 and r1c4 are 1 or 2."),
    ("crossover", Diagonal, 9, "5! 22 33 44 66 77 88 99",
        "In the diagonal from r1c1, the 5 can only go in r1c1 or r5c5, each in reach of r1c5 and r5c1, so r1c5 and r5c1 are not 5."),
    ("leftovers", Jigsaw, 6, "23=12",
        "The cells that are only in rows 1 and 2 must hold the same as those only in the regions at r1c1 and r1c5: r2c3 (1/2) against r3c5 (1–6), so r3c5 is 1 or 2."),
    ("run-matching", Kakuro, 5, "15+ 22 23 24, 22=28, 23=16",
        "In the 15 across at r2c1, r2c2 (2/8), r2c3 (1/6) and r2c4 (1/2/6/7/8) can only be (2, 6, 7), (8, 1, 6) or (8, 6, 1), so r2c4 is not 2 or 8."),
    ("line-cage", Calcudoku, 6, "7+ 11 12, 6! 13 14 15 16",
        "Row 1 can only get 6 from the 7+ cage at r1c1 (1&6, 2&5 or 3&4); that allows only 1&6, so r1c1 and r1c2 are 1 or 6."),
    ("naked-triple", Sudoku, 6, "11=12, 12=23, 14=13",
        "In row 1, r1c1 (1/2), r1c2 (2/3) and r1c4 (1/3) take 1, 2 and 3 between them, so r1c3, r1c5 and r1c6 are not 1, 2 or 3."),
    ("hidden-triple", Sudoku, 9, "123! 12 13 15 16 18 19",
        "In row 1, the 1, 2 and 3 can only go in r1c1, r1c4 and r1c7, so r1c1, r1c4 and r1c7 are 1, 2 or 3."),
    ("sign-subset", Futoshiki, 5, "11<12, 13<12",
        "The signs make r1c2 greater than r1c1 (1–4) and r1c3 (1–4), which need different digits in row 1, so r1c2 is not 2."),
    ("touch-subset", Suguru, 5, "13=12, 14=12",
        "r1c3 (1/2) and r1c4 (1/2) must all differ, and take 1 and 2 between them, so r2c3 and r2c4 are not 1 or 2."),
    ("area-sum", Kakuro, 5, "11+ 22 23, 15+ 32 33 34, 10+ 22 32, 11+ 23 33, 12+ 34 44",
        "The 11 across at r2c1, the 15 across at r3c1, the 10 down at r1c2 and the 11 down at r1c3 cross each other in all their empty cells but r3c4; less the written digits, their totals across and down differ by 11 + 15 − 10 − 11 = 5 for r3c4, so r3c4 is 5."),
    ("region-sum", Killer, 9, "20+ 11 12 13 14, 18+ 15 16 17",
        "The total of row 1 is 45, and the cages that fill the rest leave 45 − 20 − 18 = 7 for r1c8 (1–9) + r1c9 (1–9), which can only be (1, 6), (2, 5), (3, 4), (4, 3), (5, 2) or (6, 1), so r1c8 and r1c9 are not 7, 8 or 9."),
    ("line-parity", Calcudoku, 6, "1- 11 12, 1- 13 14, 15=135",
        "The total of row 1 is 21, less an odd sum for the 1− cage at r1c1 (1&2, 2&3, 3&4, 4&5 or 5&6), an odd sum for the 1− cage at r1c3 (1&2, 2&3, 3&4, 4&5 or 5&6) and an odd sum for r1c5 (1/3/5), which leaves an even sum for r1c6 (1–6), so r1c6 is not 1, 3 or 5."),
    ("line-product", Calcudoku, 6, "12* 11 12, 6* 13 14, 15=5",
        "The product of row 1 is 720, divided by 5 for the written digits, 12 for the 12× cage at r1c1 and 6 for the 6× cage at r1c3, which leaves 2 for r1c6 (1–4/6), so r1c6 is 2."),
    ("line-sum", Calcudoku, 6, "7+ 11 12, 3- 13 14, 15=56",
        "The total of row 1 is 21, less 7 for the 7+ cage at r1c1, 5/7 for the 3− cage at r1c3 (1&4 or 2&5, with r1c4 (1/2/4/5)) and 5/6 for r1c5, which leaves 1–4 for r1c6 (1–6), so r1c6 is not 5 or 6."),
    ("cage-pair", Calcudoku, 9, "5+ 11 12, 13=14",
        "In row 1, the 5+ cage at r1c1 (1&4 or 2&3) must leave a way to fill r1c3 (1/4); that allows only 2&3, so r1c1 and r1c2 are not 1 or 4."),
    ("x-wing", Sudoku, 6, "5! 11 13 14 16 31 33 34 36",
        "In rows 1 and 3, the 5 can only go in r1c2, r1c5, r3c2 and r3c5, which supply it to columns 2 and 5, so r2c2, r2c5, r4c2, r4c5, r5c2, r5c5, r6c2 and r6c5 are not 5."),
    ("swordfish", Calcudoku, 6, "5! 13 14 15 16 21 24 25 26 32 34 35 36",
        "In rows 1, 2 and 3, the 5 can only go in r1c1, r1c2, r2c2, r2c3, r3c1 and r3c3, which supply it to columns 1, 2 and 3, so r4c1, r4c2, r4c3, r5c1, r5c2, r5c3, r6c1, r6c2 and r6c3 are not 5."),
    ("xy-wing", Sudoku, 9, "11=12, 15=13, 51=23",
        "r1c1 is 1 or 2, where 1 would force 3 at r1c5 (1/3) and 2 would force 3 at r5c1 (2/3); that puts 3 at r1c5 or r5c1, each in reach of r5c5, so r5c5 is not 3."),
    ("xyz-wing", Sudoku, 9, "11=123, 15=13, 22=23",
        "r1c1 is 1, 2 or 3, where 1 would force 3 at r1c5 (1/3) and 2 would force 3 at r2c2 (2/3); that puts 3 at r1c1, r1c5 or r2c2, each in reach of r1c2 and r1c3, so r1c2 and r1c3 are not 3."),
    ("naked-quad", Sudoku, 9, "11=12, 12=23, 14=34, 17=14",
        "In row 1, r1c1 (1/2), r1c2 (2/3), r1c4 (3/4) and r1c7 (1/4) take 1, 2, 3 and 4 between them, so r1c3, r1c5, r1c6, r1c8 and r1c9 are not 1, 2, 3 or 4."),
    ("hidden-quad", Sudoku, 9, "1234! 13 15 16 18 19",
        "In row 1, the 1, 2, 3 and 4 can only go in r1c1, r1c2, r1c4 and r1c7, so r1c1, r1c2, r1c4 and r1c7 are 1, 2, 3 or 4."),
    ("innie-difference", Killer, 9, "20+ 11 12 13 14, 18+ 15 16 17, 12+ 18 27 28",
        "The total of row 1 is 45, and the cages there, counting all of the 12 cage at r1c8, give 20 + 18 + 12 − 45 = 5 for r2c7 (1–9) + r2c8 (1–9) − r1c9 (1–6); the other cells cannot make 0 if r2c7 or r2c8 is 5, so r2c7 and r2c8 are not 5."),
    ("large-region", Killer, 9, "13+ 11 12, 15+ 14 15",
        "The total of row 1 is 45, and the cages that fill the rest leave 45 − 13 − 15 = 17 for r1c3 (1–9) + r1c6 (1–9) + r1c7 (1–9) + r1c8 (1–9) + r1c9 (1–9); the other cells cannot make 8/9 (they make at least 1+2+3+4 = 10) if r1c3, r1c6, r1c7, r1c8 or r1c9 is 8 or 9, so r1c3, r1c6, r1c7, r1c8 and r1c9 are not 8 or 9."),
    ("area-cut", Kakuro, 5, "14+ 22 23 24, 13+ 32 33 34, 11+ 22 32, 12+ 23 33, 12+ 24 34 44",
        "The 14 across at r2c1, the 13 across at r3c1, the 11 down at r1c2 and the 12 down at r1c3 cross each other in all their empty cells but r2c4 and r3c4; less the written digits, their totals across and down differ by 14 + 13 − 11 − 12 = 4 for r2c4 (1–9) + r3c4 (1–4/6/7/8), which can only be (1, 3) or (3, 1) (without a repeat), so r2c4 and r3c4 are 1, 2 or 3."),
    ("turbot-fish", Sudoku, 9, "5! 12 13 14 16 17 18 19 42 43 44 45 47 48 49",
        "In row 1, the 5 can only go in r1c1 or r1c5, and in row 4, the 5 can only go in r4c1 or r4c6, where 5 at r1c1 would rule out those in its reach and leave only r4c6; that puts 5 at r1c5 or r4c6, each in reach of r2c6, r3c6, r5c5 and r6c5, so r2c6, r3c6, r5c5 and r6c5 are not 5."),
    ("grouped-turbot", Sudoku, 9, "5! 12 13 14 16 17 18 19 42 43 44 47 48 49",
        "In row 1, the 5 can only go in r1c1 or r1c5, and in row 4, the 5 can only go in r4c1, r4c5 or r4c6, where 5 at r1c1 would rule out those in its reach and leave only r4c5 or r4c6; that puts 5 at r1c5, r4c5 or r4c6, each in reach of r5c5 and r6c5, so r5c5 and r6c5 are not 5."),
    ("w-wing", Sudoku, 9, "11=12, 45=12, 1! 82 83 84 86 87 88 89",
        "In row 8, the 1 can only go in r8c1 or r8c5, and each of those is in reach of one of r1c1 (1/2) and r4c5 (1/2), which cannot then both be 1; that puts 2 at r1c1 or r4c5, each in reach of r1c5 and r4c1, so r1c5 and r4c1 are not 2."),
    ("simple-colouring", Sudoku, 9, "5! 12 13 15 16 17 18 19 24 34 54 64 74 84 94 41 42 43 45 46 48 49 27 37 57 67 87 97 71 73 75 76 78 79",
        "5 has just two places in each of row 7 (r7c2, r7c7), column 7 (r7c7, r4c7), row 4 (r4c7, r4c4), column 4 (r4c4, r1c4) and row 1 (r1c4, r1c1), which puts it either in all of r7c2, r4c7 and r1c4 or else in all of r7c7, r4c4 and r1c1; either way one is in reach of r2c2, r3c2, r8c1 and r9c1, so r2c2, r3c2, r8c1 and r9c1 are not 5."),
    ("cage-triple", Calcudoku, 9, "13+ 11 12, 15+ 13 14",
        "In row 1, r1c5 (1–9) must leave a way to fill the 13+ cage at r1c1 (4&9 or 5&8, with r1c2 (4/5/8/9)) as well as the 15+ cage at r1c3 (6&9 or 7&8), so r1c5 is not 8 or 9."),
    ("cage-crossing", Calcudoku, 9, "6+ 11 12 21, 22=12",
        "r2c2 is 1 or 2; 3 at r1c1 would leave only (3, 1, 2) or (3, 2, 1) for r1c1 (1–4), r1c2 (1/2/3) and r2c1 (1/2/3) of the 6+ cage at r1c1, and that would repeat the 1 or 2 in row 2 or the 1 or 2 in column 2, however r2c2 is filled, so r1c1 is not 3."),
    ("run-crossing", Kakuro, 5, "10+ 22 23 24, 12+ 32 33 34, 11+ 22 32 42, 13+ 23 33 43, 22=12, 23=13, 32=14, 33=34",
        "Round four crossing runs, 1 at r2c2 would force 3 at r2c3 (by the 10 across at r2c1, which still needs 1+2+7, 1+3+6, 1+4+5 or 2+3+5, with r2c3 (1/3)), then 4 at r3c3 (by the 13 down at r1c3, with r3c3 (3/4)), then 1 at r3c2 (by the 12 across at r3c1, with r3c2 (1/4)), which clashes with 1 at r2c2, so r2c2 is not 1."),
    ("chain", Sudoku, 9, "11=12, 15=23, 55=34, 59=14",
        "1 at r1c9 would force 2 at r1c1 (1/2), then 3 at r1c5 (2/3), then 4 at r5c5 (3/4), then 1 at r5c9 (1/4), which clashes with 1 at r1c9, so r1c9 is not 1."),
];

fn model(setting: Setting, size: usize, position: &str) -> Model {
    let index = |cell: &str| usize::from(cell.as_bytes()[0] - b'1') * size + usize::from(cell.as_bytes()[1] - b'1');
    let digits = |text: &str| text.bytes().fold(0, |all, value| all | digit(value - b'0'));
    let (signs, others): (Vec<_>, Vec<_>) = position.split(", ").partition(|item| item.contains('<'));
    let (cages, limits): (Vec<_>, Vec<_>) = others.into_iter().partition(|item| !item.contains(['=', '!']));
    let caged = cages.iter().flat_map(|cage| cage.split(' ').skip(1)).map(|cell| Cell::at(index(cell), size));
    let (topology, cage_type) = match setting {
        Calcudoku => (Topology::latin(size), CageType::Arithmetic),
        Kakuro => (Topology::open(size, size, 9).with_blocks_around(caged), CageType::Run),
        Diagonal => (with_diagonal(size), CageType::Sum),
        Jigsaw => (jigsaw(), CageType::Sum),
        Futoshiki => (Topology::latin(size).with_room_for_signs(), CageType::Sum),
        Suguru => {
            (with_regions(Topology::open(5, 5, 5).without_touching(), "aaabb aabbb cccdd ccddd eeeee"), CageType::Sum)
        }
        Killer | Sudoku => (Topology::boxed(size), CageType::Sum),
    };
    let mut model = Model::blank("test", topology.into());
    for (clue, cells) in cages.iter().filter_map(|cage| cage.split_once(' ')) {
        let (target, sign) = clue.split_at(clue.len() - 1);
        let (cells, op) = (cells.split(' ').map(index), Op::from_sign(sign.chars().next().unwrap()).unwrap());
        model.add(Constraint::new(cage_type, cells, op, target.parse().unwrap(), &model.houses));
    }
    model.signs.extend(signs.iter().map(|sign| [&sign[..2], &sign[3..]].map(|cell| index(cell) as u16)));
    for limit in limits {
        match limit.split_once(['=', '!']).unwrap() {
            (cell, kept) if limit.contains('=') => model.start[index(cell)] = digits(kept),
            (struck, cells) => cells.split_whitespace().for_each(|cell| model.start[index(cell)] &= !digits(struck)),
        }
    }
    model
}

/// Exhausts the lower rungs, then words every step of the next round.
fn sentences(model: Model, technique: Technique) -> Vec<String> {
    let (puzzle, english, mut sentences) =
        (model.to_puzzle(), Words::named("en", crate::Kind::words()).unwrap(), Vec::new());
    let mut reader = Reader::new(&puzzle, model.into());
    while sentences.is_empty()
        && let round @ [_, ..] = &reader.next_round()[..]
        && round[0].technique() <= technique
    {
        for step in round {
            sentences.extend(
                (step.technique() == technique).then(|| english.sentences([&reader.tell(step)]).replace('\u{a0}', " ")),
            );
            reader.take(step);
        }
    }
    sentences
}

#[test]
fn each_technique_fires_where_no_lower_rung_does() {
    let mut faults = Vec::new();
    for (technique, (name, kind, size, position, sentence)) in Technique::ALL.into_iter().zip(POSITIONS) {
        assert_eq!(technique.name(), name);
        let found = sentences(model(kind, size, position), technique);
        if !found.iter().any(|found| found == sentence) {
            faults.push(format!("{name}: {found:#?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_manual_shows_each_technique_with_its_tested_step() {
    let manual = include_str!("../../../../docs/techniques.md");
    for (name, _, _, _, sentence) in POSITIONS {
        let row = manual.lines().find(|line| line.starts_with(&format!("| `{name}`")));
        assert!(row.is_some_and(|row| row.contains(sentence)), "{name}");
    }
}

/// Small crossings take a shorter way than others, so the grids here have both.
#[test]
fn box_line_strikes_what_its_definition_says() {
    let (mut rng, mut struck) = (Rng::derive(&["crossings"]), 0);
    for topology in [Topology::boxed(6), Topology::boxed(8), Topology::boxed(9), with_diagonal(9), jigsaw()] {
        let model: Model = Model::blank("test", topology.into());
        for _ in 0..100 {
            let some_digits = |_| (0..3).fold(0, |all, _| all | 1 << rng.below(model.houses.size()));
            let candidates: Vec<Digits> = model.start.iter().map(some_digits).map(unsettled).collect();
            let view = View { model: &model, candidates: &candidates, placed: &[], changed: ConstraintSet::NONE };
            let mut expected = vec![0; candidates.len()];
            for (a, b) in model.houses.list.iter().flat_map(|a| model.houses.list.iter().map(move |b| (a.mask, b.mask)))
            {
                let confined = view.digits_in(a) & !view.digits_in(a & !b);
                for cell in members(b & !a).filter(|_| (a & b).count_ones() > 1) {
                    expected[cell] |= candidates[cell] & confined;
                }
            }
            let (mut moves, mut found) = (Moves::default(), vec![0; candidates.len()]);
            moves.begin(Technique::BoxLine, candidates.len());
            techniques::find(&view, &mut Scratch::default(), &mut moves);
            moves.effects().iter().for_each(|effect| found[usize::from(effect.at)] |= effect.candidates);
            assert_eq!(found, expected);
            struck += moves.effects().len();
        }
    }
    assert!(struck > 1000);
}

#[test]
fn rungs_rise_through_the_bands() {
    for topology in [6, 9].map(Topology::latin) {
        assert!(Technique::ALL.is_sorted_by_key(|technique| technique.band(&topology)));
    }
}
