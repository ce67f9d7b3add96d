//! When a search stops.

use std::time::Duration;

use go_core::{Cancellation, Request};
use web_time::Instant;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Only the best move is wanted, so the search may stop once that cannot change.
    Playing,
    Judging,
}

pub(crate) struct Limits {
    pub(crate) playouts: Option<u32>,
    pub(crate) deadline: Option<Instant>,
    purpose: Purpose,
    cancellation: Cancellation,
}

impl Limits {
    pub(crate) fn new(
        playouts: Option<u32>,
        time: Option<Duration>,
        request: &Request,
        purpose: Purpose,
    ) -> Limits {
        let time = time.into_iter().chain(request.time_limit).min();
        Limits {
            playouts: playouts.map(|most| most.max(1)),
            deadline: time.and_then(|time| Instant::now().checked_add(time)),
            purpose,
            cancellation: request.cancellation.clone(),
        }
    }

    /// Whether to stop after `done` playouts since `start`, which have left the moves these visits.
    pub(crate) fn is_over(
        &self,
        start: Instant,
        done: u32,
        visits: impl Iterator<Item = u32>,
    ) -> bool {
        let now = Instant::now();
        let is_decided = |left: Duration| {
            let to_come = done as f32 * left.div_duration_f32(now - start);
            let [most, next] =
                visits.fold([0, 0], |[most, next], it| [most.max(it), next.max(it.min(most))]);
            done > 200 && (most - next) as f32 > to_come
        };
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(now));
        self.cancellation.is_cancelled()
            || left.is_some_and(|it| {
                it.is_zero() || self.purpose == Purpose::Playing && is_decided(it)
            })
    }
}
