//! Every filling of a small arithmetic cage, packed and cached.
//!
//! ```text
//! bit  53 … 45   …   17 … 9    8 … 0
//!      cell 5    …   cell 1    cell 0      one bit set in each: the cell's digit
//! ```
//!
//! Candidates pack the same way, so a filling is live when it has no bit outside them, and the OR of the live ones
//! says which digit fits which cell.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::arithmetic::Arithmetic;
use super::bits::{ALL_DIGITS, Digits, digit, digits_up_to};
use crate::puzzles::digits::puzzle::Op;
use crate::puzzles::vectors::quickly;

/// Fillings that a worker keeps before it starts afresh: 32 MB. Fewer would save memory, and list more cages twice.
const CACHE_LIMIT: usize = 4 << 20;

/// Fillings are sifted in blocks of this many. Most lists are one block, so the processor predicts the loop's end.
const BLOCK: usize = 8;

#[derive(Debug)]
pub struct Fillings {
    /// It is padded to whole blocks, with a filling that is never live.
    list: Vec<u64>,
    len: usize,
    /// The OR of the list.
    union: u64,
    /// The cage's digits, where all fillings are orders of the same ones.
    pub sole_set: Option<Digits>,
}

/// A byte each for the cells' clashes, their number, the top digit and the operation; then the target.
type Key = (u64, u64);

thread_local! {
    static CACHE: RefCell<(FxHashMap<Key, Rc<Fillings>>, usize)> = RefCell::default();
}

impl Fillings {
    /// Six cells have some 25,000 fillings at most; seven would have 200,000.
    pub const MOST_CELLS: usize = 6;

    /// `clashes` gives for each cell the earlier ones in its row or column.
    #[inline]
    pub fn cached(clashes: impl Iterator<Item = u128> + Clone, top: u8, op: Op, target: u64) -> Rc<Self> {
        // The first cell has no earlier cell. Its byte is 0, so nothing is lost when it is shifted out of the key.
        let (pattern, len) = clashes.clone().fold((0, 0), |(pattern, len), cell| (pattern << 8 | cell as u64, len + 1));
        let key = (pattern << 24 | len << 16 | u64::from(top) << 8 | op as u64, target);
        CACHE.with_borrow_mut(|(cache, held)| {
            if let Some(fillings) = cache.get(&key) {
                return Rc::clone(fillings);
            }
            if *held > CACHE_LIMIT {
                (*cache, *held) = Default::default();
            }
            let fillings = Rc::new(Self::new(&Arithmetic { op, target, clashes: clashes.collect() }, top));
            *held += fillings.list.len() + 16;
            cache.insert(key, Rc::clone(&fillings));
            fillings
        })
    }

    #[cold]
    fn new(cage: &Arithmetic, top: u8) -> Self {
        let (mut list, mut first_counts, mut one_set) = (Vec::new(), None, true);
        cage.each_filling(&[digits_up_to(top); Self::MOST_CELLS][..cage.clashes.len()], &mut |filling| {
            list.push(Self::pack(filling.iter().map(|&value| digit(value))));
            let counts: u64 = filling.iter().map(|value| 1 << (4 * value)).sum();
            one_set &= *first_counts.get_or_insert(counts) == counts;
        });
        if cage.op == Op::Hidden {
            list.sort_unstable();
            list.dedup();
        }
        let union = list.iter().fold(0, |union, filling| union | filling);
        let len = list.len();
        list.resize(len.next_multiple_of(BLOCK), u64::MAX);
        Self { list, len, union, sole_set: one_set.then(|| Self::digits_of(union)) }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn pack(cells: impl DoubleEndedIterator<Item = Digits>) -> u64 {
        cells.rev().fold(0, |packed, cell| packed << 9 | u64::from(cell))
    }

    /// The digits that a packed value has for one cell.
    #[inline]
    pub fn field(packed: u64, at: usize) -> Digits {
        (packed >> (9 * at)) as Digits & ALL_DIGITS
    }

    pub fn unpack(packed: u64, cells: &mut [Digits]) {
        cells.iter_mut().enumerate().for_each(|(at, cell)| *cell = Self::field(packed, at));
    }

    /// The digits in any cell of a packed value.
    pub fn digits_of(packed: u64) -> Digits {
        let halves = packed | packed >> 27;
        (halves | halves >> 9 | halves >> 18) as Digits & ALL_DIGITS
    }

    /// The fillings that these candidates allow.
    pub fn live(&self, cells: &[Digits]) -> impl Iterator<Item = u64> {
        let banned = !Self::pack(cells.iter().copied());
        self.list[..self.len].iter().copied().filter(move |filling| filling & banned == 0)
    }

    /// Keeps the candidates that are part of some filling, and counts those fillings.
    #[inline(always)]
    pub fn narrow(&self, cells: &mut [Digits]) -> u32 {
        let banned = self.union & !Self::pack(cells.iter().copied());
        let (union, fillings) = if banned == 0 { (self.union, self.len() as u64) } else { sift(&self.list, banned) };
        Self::unpack(union, cells);
        fillings as u32
    }
}

/// The OR and the count of the fillings that avoid `banned`.
#[inline(never)]
fn sift(list: &[u64], banned: u64) -> (u64, u64) {
    quickly!(sift_blocks(list, banned))
}

#[inline(always)]
fn sift_blocks(list: &[u64], banned: u64) -> (u64, u64) {
    let (mut unions, mut counts) = ([0; BLOCK], [0; BLOCK]);
    for block in list.as_chunks::<BLOCK>().0 {
        // This makes the compiler treat each block as one vector. Otherwise it spreads several blocks over the lanes,
        // and shuffling them costs more than the sifting.
        std::hint::black_box(());
        for at in 0..BLOCK {
            let is_live = block[at] & banned == 0;
            unions[at] |= if is_live { block[at] } else { 0 };
            counts[at] += u64::from(is_live);
        }
    }
    (unions.into_iter().fold(0, |all, union| all | union), counts.into_iter().sum())
}
