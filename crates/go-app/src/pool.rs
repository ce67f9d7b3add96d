//! Makes engines take turns, so that any number of games use only so many cores.

use std::{
    collections::VecDeque,
    num::NonZeroUsize,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use go_core::Cancellation;

/// Nothing tells the pool of a cancellation, so those who wait look for one this often.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub(crate) struct Pool {
    size: NonZeroUsize,
    queue: Mutex<Queue>,
    has_moved: Condvar,
}

/// Those at the front are thinking.
#[derive(Debug, Default)]
struct Queue {
    tickets: VecDeque<u64>,
    issued: u64,
}

/// Where a request joins the queue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Haste {
    WaitsInLine,
    /// People can do nothing until it is answered.
    GoesNext,
}

/// A place in the queue, which is given up when this is dropped.
pub(crate) struct Turn<'a> {
    pool: &'a Pool,
    ticket: u64,
}

impl Pool {
    pub(crate) fn new(size: NonZeroUsize) -> Pool {
        Pool { size, queue: Mutex::default(), has_moved: Condvar::new() }
    }

    /// There is no turn for a request that is cancelled meanwhile.
    pub(crate) fn await_turn(&self, haste: Haste, cancellation: &Cancellation) -> Option<Turn<'_>> {
        let mut queue = self.queue();
        queue.issued += 1;
        let ticket = queue.issued;
        let waiting = queue.tickets.len();
        let place = if haste == Haste::GoesNext { waiting.min(self.size.get()) } else { waiting };
        queue.tickets.insert(place, ticket);
        let is_due =
            |queue: &Queue| queue.tickets.iter().take(self.size.get()).any(|&it| it == ticket);
        while !is_due(&queue) && !cancellation.is_cancelled() {
            let waited = self.has_moved.wait_timeout(queue, PATIENCE);
            queue = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        drop(queue);
        // A turn that is dropped gives up its place in the queue.
        let turn = Turn { pool: self, ticket };
        if cancellation.is_cancelled() { None } else { Some(turn) }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.pool.queue().tickets.retain(|&it| it != self.ticket);
        self.pool.has_moved.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::{
        sync::atomic::{AtomicUsize, Ordering::SeqCst},
        thread,
    };

    use super::*;

    #[test]
    fn no_more_think_at_once_than_the_pool_has_room_for() {
        let pool = Pool::new(NonZeroUsize::new(2).unwrap());
        let thinking = AtomicUsize::new(0);
        let think = || {
            let _turn = pool.await_turn(Haste::WaitsInLine, &Cancellation::default()).unwrap();
            assert!(thinking.fetch_add(1, SeqCst) < 2);
            thread::sleep(Duration::from_millis(2));
            thinking.fetch_sub(1, SeqCst);
        };
        thread::scope(|scope| (0..12).for_each(|_| _ = scope.spawn(think)));
    }

    #[test]
    fn a_count_goes_before_those_who_wait() {
        let pool = Pool::new(NonZeroUsize::MIN);
        let first = pool.await_turn(Haste::WaitsInLine, &Cancellation::default());
        let served = Mutex::new(Vec::new());
        thread::scope(|scope| {
            for (haste, queued) in [(Haste::WaitsInLine, 2), (Haste::GoesNext, 3)] {
                let (pool, served) = (&pool, &served);
                scope.spawn(move || {
                    let _turn = pool.await_turn(haste, &Cancellation::default());
                    served.lock().unwrap().push(haste);
                });
                while pool.queue().tickets.len() < queued {
                    thread::yield_now();
                }
            }
            drop(first);
        });
        assert_eq!(served.into_inner().unwrap(), [Haste::GoesNext, Haste::WaitsInLine]);
    }

    #[test]
    fn a_cancelled_request_leaves_the_queue() {
        let pool = Pool::new(NonZeroUsize::MIN);
        let _first = pool.await_turn(Haste::WaitsInLine, &Cancellation::default());
        let cancellation = Cancellation::default();
        cancellation.cancel();
        assert!(pool.await_turn(Haste::GoesNext, &cancellation).is_none());
        assert_eq!(pool.queue().tickets.len(), 1);
    }
}
