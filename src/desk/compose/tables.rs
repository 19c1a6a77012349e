//! The sum combinations, and the rule of 45.

use crate::print::design::Design;
use crate::print::document::{Align, Block, Item, Level, Marker, Span, Tone};

/// The least width of a column, in ems. It holds four combinations of five digits.
const COLUMN: f32 = 12.5;

pub fn blocks(design: &Design) -> Vec<Block> {
    let each = |bits: u32| {
        let digits = (1..=9).filter(|digit| bits >> (digit - 1) & 1 != 0);
        (bits.count_ones(), digits.clone().sum(), String::from_iter(digits.map(|digit: u32| digit.to_string())))
    };
    let mut sets = Vec::from_iter((0..1 << 9).map(each).filter(|&(count, ..)| count > 1));
    sets.sort();
    let item = |same_sum: &[(u32, u32, String)]| {
        let text = Vec::from_iter(same_sum.iter().map(|set| set.2.as_str())).join(", ");
        let ways = Span { is_bold: same_sum.len() == 1, ..Span::plain(text) };
        let marker = Marker::Text(Span::bold(format!("{}:", same_sum[0].1)));
        Item { marker, blocks: vec![Block::Paragraph(vec![ways], Tone::Index, Align::Left)] }
    };
    let lists = sets.chunk_by(|a, b| a.0 == b.0).flat_map(|same_length| {
        let heading = Block::heading(Level::Minor, &design.words.fill("tables-cells", &[("count", &same_length[0].0)]));
        [heading, Block::List(same_length.chunk_by(|a, b| a.1 == b.1).map(item).collect())]
    });
    vec![
        Block::paragraph(design.words.get("tables-intro"), Tone::Small),
        Block::Paragraph(
            vec![
                Span::bold(design.words.get("rule-of-45")),
                Span::plain("\n"),
                Span::plain(design.words.get("rule-of-45-text")),
            ],
            Tone::Small,
            Align::Left,
        ),
        Block::Columns(COLUMN, lists.collect()),
    ]
}
