//! Sorting and parallel work for code that is not hot.
//!
//! The standard sorts and rayon's iterators are compiled anew at each use, which would be a tenth of a release build.
//! These work on indexes, so all uses share one copy.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// Stable sorts.
pub trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    /// For a key that is costly, which is worked out once for each item.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        (0..self.len()).for_each(|at| self.swap(at, swaps[at]));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let swaps = swaps(self.len(), &|a, b| keys[a].cmp(&keys[b]));
        (0..self.len()).for_each(|at| self.swap(at, swaps[at]));
    }
}

/// For each place in turn, the place with which it must swap for the items to end up sorted.
#[inline(never)]
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..len);
    sources.sort_by(|&a, &b| compare(a, b));
    // An item that an earlier swap has moved is where that swap put it.
    for at in 0..len {
        while sources[at] < at {
            sources[at] = sources[sources[at]];
        }
    }
    sources
}

/// Runs `make` for each index on all threads of the pool, and gives the results in order.
pub fn in_parallel<T: Send>(indexes: Range<usize>, make: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let results = Vec::from_iter(indexes.clone().map(|_| Mutex::new(None)));
    for_each(results.len(), &|at| {
        let result = make(indexes.start + at);
        *results[at].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
    });
    let taken = |result: Mutex<Option<T>>| result.into_inner().ok().flatten().expect("every index has been run");
    results.into_iter().map(taken).collect()
}

#[inline(never)]
fn for_each(count: usize, run: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().for_each(run);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::rng::Rng;

    #[test]
    fn the_sorts_agree_with_the_standard_ones() {
        let mut rng = Rng::derive(&["sorts"]);
        for len in 0..200 {
            let items = Vec::from_iter((0..len).map(|at| (rng.below(20), at)));
            let [mut expected, mut plain, mut cached] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            plain.order_by_key(|item| item.0);
            cached.order_by_cached_key(|item| item.0);
            assert_eq!([&plain, &cached], [&expected; 2]);
        }
    }

    #[test]
    fn parallel_results_keep_their_order() {
        assert_eq!(in_parallel(5..500, |index| 2 * index), Vec::from_iter((5..500).map(|index| 2 * index)));
    }
}
