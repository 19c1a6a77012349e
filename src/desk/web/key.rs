//! A puzzle's solution and its hints, in words, as the player reads them. `player/types.d.ts` describes each field.

use base64::Engine;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::common::board::{Board, Line, Spot};
use crate::common::message::Message;
use crate::common::sketch::Point;
use crate::print::design::Design;
use crate::print::export::deflate;
use crate::puzzles::{Guide, Lead, Move, Removal};

/// Each is the number of a spot, and some of its values.
type Removals = Vec<(usize, u16)>;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct WordedMove {
    pointer: String,
    advice: usize,
    sentence: String,
    is_timeless: bool,
    area: usize,
    pattern: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<[Point; 2]>,
    supposed: Removals,
    strikes: Removals,
    needs: Option<Removals>,
}

#[derive(Serialize)]
struct WordedLead {
    written: Vec<usize>,
    settled: Removals,
    moves: Vec<WordedMove>,
}

#[derive(Serialize)]
struct Key {
    answers: Vec<u32>,
    standing: Vec<WordedMove>,
    leads: Vec<WordedLead>,
    advice: Vec<String>,
    areas: Vec<Vec<Point>>,
}

struct Writer<'a> {
    design: &'a Design,
    /// Each spot's number, and all of its values.
    spots: FxHashMap<&'a Spot, (usize, u16)>,
    /// Many moves share these.
    advice: Vec<Option<Message>>,
    areas: Vec<Vec<Point>>,
}

fn number_in<T: PartialEq>(known: &mut Vec<T>, item: T) -> usize {
    known.iter().position(|other| *other == item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}

impl Writer<'_> {
    fn say(&self, message: &Message) -> String {
        self.design.fonts.spelt_out(self.design.words.sentences([message]))
    }

    /// Gives each removal its spot's number. A printed cell takes no mark and has no spot, so its removals are dropped.
    fn removals(&self, all: Vec<Removal>) -> Removals {
        let numbered = all.iter().filter_map(|(spot, values)| {
            let &(number, own) = self.spots.get(spot)?;
            Some((number, if *values == u16::MAX { *values } else { values & own }))
        });
        numbered.filter(|&(_, values)| values != 0).collect()
    }

    fn worded(
        &mut self,
        Move { pointer, advice, sentence, is_timeless, spotlight, strikes, needs }: Move,
    ) -> WordedMove {
        WordedMove {
            pointer: self.say(&pointer),
            advice: number_in(&mut self.advice, advice),
            sentence: self.say(&sentence),
            is_timeless,
            area: number_in(&mut self.areas, spotlight.area),
            pattern: spotlight.pattern,
            square: spotlight.square,
            supposed: self.removals(spotlight.supposed),
            strikes: self.removals(strikes),
            needs: needs.map(|needs| self.removals(needs)),
        }
    }

    fn lead(&mut self, Lead { written, settled, moves }: Lead) -> WordedLead {
        WordedLead {
            written: written.iter().filter_map(|spot| Some(self.spots.get(spot)?.0)).collect(),
            settled: self.removals(settled),
            moves: moves.into_iter().map(|one| self.worded(one)).collect(),
        }
    }
}

/// The key as compressed JSON in base 64. Hints repeat themselves, so they shrink well, and a glance at the page's
/// source then gives nothing away.
pub fn packed(design: &Design, board: &Board, symbols: usize, guide: Guide) -> String {
    let values = |spot: &Spot| match spot {
        Spot::Symbol(_) => ((1u32 << symbols) - 1) as u16,
        Spot::Edge(Line::Bridge, _) => 0b111,
        _ => 0b11,
    };
    let spots = board.spots.iter().enumerate().map(|(number, (spot, _))| (spot, (number, values(spot)))).collect();
    let mut writer = Writer { design, spots, advice: Vec::new(), areas: Vec::new() };
    let key = Key {
        answers: board.spots.iter().map(|&(_, answer)| answer).collect(),
        standing: guide.standing.into_iter().map(|one| writer.worded(one)).collect(),
        leads: guide.leads.into_iter().map(|lead| writer.lead(lead)).collect(),
        advice: writer.advice.iter().map(|it| it.as_ref().map(|it| writer.say(it)).unwrap_or_default()).collect(),
        areas: writer.areas,
    };
    base64::prelude::BASE64_STANDARD.encode(deflate(&serde_json::to_vec(&key).expect("the keys are text")))
}
