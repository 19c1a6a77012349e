//! Does work in parallel, and hands on the results in order.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, PoisonError};

/// How far the workers may get ahead of the oldest unfinished item. It bounds the memory, and is wide enough that one
/// slow item seldom keeps the others waiting.
const WINDOW: usize = 1024;

struct Queue<T, F, E> {
    /// The first index that `take` has not had. `claimed` has a place for it and each later item that a worker has
    /// begun.
    oldest: usize,
    claimed: VecDeque<Option<T>>,
    take: F,
    waiting: usize,
    stopped: bool,
    outcome: Result<(), E>,
}

/// Runs `make` for `0..count` on every thread of the pool and hands the results to `take` in order,
/// up to its first error. Whichever worker completes the oldest item calls `take`, so no thread only waits.
pub fn in_order<T: Send, E: Send>(
    count: usize,
    make: impl Fn(usize) -> T + Sync,
    take: impl FnMut(usize, T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let queue = Queue { oldest: 0, claimed: VecDeque::new(), take, waiting: 0, stopped: false, outcome: Ok(()) };
    let (shared, moved) = (Mutex::new(queue), Condvar::new());
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let work = || {
        // Without this, a panic would leave the others waiting for its item.
        let _release = OnPanic(|| {
            lock().stopped = true;
            moved.notify_all();
        });
        let mut queue = lock();
        while !queue.stopped && queue.oldest + queue.claimed.len() < count {
            if queue.claimed.len() == WINDOW {
                queue.waiting += 1;
                queue = moved.wait(queue).unwrap_or_else(PoisonError::into_inner);
                queue.waiting -= 1;
                continue;
            }
            let index = queue.oldest + queue.claimed.len();
            queue.claimed.push_back(None);
            drop(queue);
            let item = make(index);
            queue = lock();
            let place = index - queue.oldest;
            queue.claimed[place] = Some(item);
            while !queue.stopped
                && let Some(Some(item)) = queue.claimed.pop_front_if(|item| item.is_some())
            {
                let index = queue.oldest;
                queue.oldest += 1;
                queue.outcome = (queue.take)(index, item);
                queue.stopped = queue.outcome.is_err();
            }
            if queue.waiting > 0 {
                moved.notify_all();
            }
        }
    };
    rayon::in_place_scope(|scope| {
        for _ in 1..rayon::current_num_threads().min(count) {
            scope.spawn(|_| work());
        }
        work();
    });
    shared.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}

/// Like `in_order`, for a search: it ends as soon as `is_done` returns true.
pub fn search_in_order<T: Send>(
    count: usize,
    make: impl Fn(usize) -> T + Sync,
    mut is_done: impl FnMut(usize, T) -> bool + Send,
) {
    let _ = in_order(count, make, |index, item| if is_done(index, item) { Err(()) } else { Ok(()) });
}

struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.0)();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::time::Duration;

    use super::*;

    fn on_four_threads<T: Send>(work: impl FnOnce() -> T + Send) -> T {
        rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap().install(work)
    }

    #[test]
    fn a_slow_item_keeps_order_and_bounds_the_run_ahead() {
        let made = AtomicUsize::new(0);
        let mut taken = Vec::new();
        let make = |index| {
            if index == 3 {
                std::thread::sleep(Duration::from_millis(50));
            }
            made.fetch_add(1, SeqCst);
            index * 2
        };
        let take = |index, item| {
            assert!(made.load(SeqCst) <= index + WINDOW);
            taken.push(item);
            if index == 4999 { Err("enough") } else { Ok(()) }
        };
        assert_eq!(on_four_threads(|| in_order(1_000_000, make, take)), Err("enough"));
        assert_eq!(taken, (0..5000).map(|index| index * 2).collect::<Vec<_>>());
    }

    #[test]
    #[should_panic = "a fault"]
    fn a_panic_is_passed_on_and_nobody_hangs() {
        let make = |index| assert!(index != 7, "a fault");
        on_four_threads(|| in_order(100_000, make, |_, ()| Ok::<_, ()>(()))).unwrap();
    }
}
