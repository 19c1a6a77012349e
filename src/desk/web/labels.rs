//! What a screen reader says of each cell, read from the marks that a sighted solver sees.

use std::collections::BTreeMap;

use crate::common::message::{Joint, Message, Value};
use crate::common::sketch::{Cell, Layer, Mark, Point, Shade, Sketch, Weight};
use crate::print::design::Design;

/// Clockwise from the top.
const SIDES: [&str; 4] = ["web-top", "web-right", "web-bottom", "web-left"];

fn named(cell: Cell) -> Value {
    Value::Cell(cell.row as u8, cell.col as u8)
}

fn with_sides(key: &'static str, sides: impl IntoIterator<Item = usize>) -> Message {
    Message::new(key).with("sides", Joint::And.join(sides.into_iter().map(|side| Message::new(SIDES[side]))))
}

/// Each cell that a line between cells runs along, and on which of its sides.
fn beside([[left, top], [right, bottom]]: [Point; 2]) -> impl Iterator<Item = (Cell, usize)> {
    let [left, top, right, bottom] = [left, top, right, bottom].map(|at| at as i16);
    let level = (left..right).flat_map(move |col| [(Cell { row: top, col }, 0), (Cell { row: top - 1, col }, 2)]);
    level.chain((top..bottom).flat_map(move |row| [(Cell { row, col: left }, 3), (Cell { row, col: left - 1 }, 1)]))
}

/// Each cell's label, under its column and row with a comma between them. `sketch` must not have the solution.
pub fn labels(design: &Design, sketch: &Sketch) -> BTreeMap<String, String> {
    let (mut facts, mut walls) = (Vec::new(), BTreeMap::<Cell, Vec<usize>>::new());
    let clue = |key, text: &str| Message::new(key).with("clue", Value::Text(text.into()));
    let plain = |key: &'static str| move |&cell: &Cell| (cell, Message::new(key));
    for (_, mark) in sketch.marks.iter().filter(|(layer, _)| *layer != Layer::Ornament) {
        match mark {
            Mark::Symbols(all) => facts.extend(all.iter().map(|&(cell, symbol)| {
                (cell, Message::new("web-given").with("symbol", Value::Text(sketch.symbols[symbol].clone())))
            })),
            Mark::Fill(Shade::Block, cells) => facts.extend(cells.iter().map(plain("web-block"))),
            Mark::Fill(_, cells) => facts.extend(cells.iter().map(plain("web-shaded"))),
            Mark::Corners(all) => facts.extend(all.iter().map(|(cell, text)| (*cell, clue("web-clue", text)))),
            Mark::Outlines(all) => facts.extend(all.iter().flat_map(|(cells, text)| {
                cells.iter().map(|&cell| (cell, clue("place-cage", text).with("at", named(cells[0]))))
            })),
            Mark::Halves(all) => facts.extend(all.iter().flat_map(|(cell, texts)| {
                let halves = ["web-across", "web-down"].into_iter().zip(texts).filter(|(_, text)| !text.is_empty());
                halves.map(|(key, text)| (*cell, clue(key, text)))
            })),
            Mark::Signs(all) => facts.extend(all.iter().flat_map(|&[less, greater]| {
                [(less, "web-less", greater), (greater, "web-greater", less)]
                    .map(|(cell, key, other)| (cell, Message::new(key).with("cell", named(other))))
            })),
            Mark::Rails(all) => {
                facts.extend(all.iter().map(|&(cell, sides)| (cell, with_sides("web-rails", sides.map(usize::from)))))
            }
            Mark::Lines(Weight::Thick | Weight::Wall, lines) => lines
                .iter()
                .flat_map(|&line| beside(line))
                .for_each(|(cell, side)| walls.entry(cell).or_default().push(side)),
            _ => {}
        }
    }
    facts.extend(walls.into_iter().map(|(cell, sides)| (cell, with_sides("web-walls", sides))));
    let mut labels = BTreeMap::<_, Vec<_>>::new();
    for (Cell { row, col }, fact) in facts {
        labels.entry(format!("{col},{row}")).or_default().push(design.words.say(&fact));
    }
    labels.into_iter().map(|(cell, facts)| (cell, design.fonts.spelt_out(facts.join("; ")))).collect()
}
