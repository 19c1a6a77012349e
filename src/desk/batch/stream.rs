//! Makes distinct puzzles without a recipe, and hands each on as soon as its turn has come.

use std::borrow::Cow;
use std::sync::Arc;

use super::pick::{ANY_SCORE, Picked, Picker, describe};
use super::slots::Slot;
use crate::common::Error;
use crate::desk::archive::{Known, SlotId};
use crate::puzzles::{Order, Proved};

/// The most puzzles that `stream` makes. At this count, the set that keeps them distinct takes about 200 MB.
pub const MAX_STREAMED: usize = 10_000_000;

/// Makes the puzzles of a book with one section and no archive, in the order of their slots. Each of
/// `orders` gives `count` of them.
pub fn stream<T: Send, E: Send + From<Error>>(
    orders: &[Order],
    seed: &str,
    count: usize,
    prepare: impl Fn(usize, Proved) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let keys = Vec::from_iter(orders.iter().map(|order| Arc::<str>::from(order.key())));
    let picker = Picker { seed, edition: "", volume: 1, archived: &Known::new() };
    let slot = |at: usize| {
        let id = SlotId { key: keys[at / count].clone(), index: at % count };
        (Slot::undated(id, 0, Cow::Borrowed(&orders[at / count])), ANY_SCORE)
    };
    let prepare = |at, picked: Picked| prepare(at, picked.proved);
    picker.fill(orders.len() * count, slot, &mut Known::new(), prepare, |at, item| {
        let order = &orders[at / count];
        let wanted = || format!("{count} {} puzzles", describe(order));
        take(item.map_err(|shortfall| Error::refused(shortfall.explain(order, &wanted(), at % count)))?)
    })
}
