//! Shares numbered jobs among the cores.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

/// The result of each job, in order.
pub(crate) fn map<T: Send>(jobs: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&job| job < jobs);
    let run = || std::iter::from_fn(take).map(|job| (job, work(job))).collect::<Vec<_>>();
    let mut done: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(run)).collect();
        workers.into_iter().flat_map(|it| it.join().expect("a job does not panic")).collect()
    });
    done.sort_by_key(|(job, _)| *job);
    done.into_iter().map(|(_, result)| result).collect()
}
