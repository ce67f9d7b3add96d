//! Grows one tree in several lanes. Each takes a batch of leaves under a lock, and has the network
//! evaluate them outside it, which is where nearly all of the time goes.

use std::{
    slice,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use event_listener::Event;
use futures_lite::future::block_on;
use futures_util::future::try_join_all;
use go_core::{BoxError, Focus, Game, Score};
use go_network::{Evaluator, Inputs};
use web_time::Instant;

use super::{
    cache::{Cache, Key},
    estimate::{Estimate, Utility, inputs_of},
    node::{Node, Path},
    source::Source,
};
use crate::limits::Limits;

/// A visit adds about a kilobyte to the tree.
const MOST_VISITS: u32 = 100_000;
/// Below the root, a search never gets to moves that are less likely than this many others.
const MOST_MOVES: usize = 48;
/// A young tree gets small batches: one leaf, and one more for every so many visits.
const VISITS_A_LEAF: usize = 12;

pub(super) struct Search<'a> {
    pub(super) source: &'a Source,
    pub(super) game: &'a Game,
    pub(super) komi: Score,
    pub(super) focus: Option<Focus>,
    pub(super) seed: u64,
    pub(super) largest_batch: usize,
    pub(super) utility: Utility,
    pub(super) limits: Limits,
}

struct Progress<'a> {
    root: &'a mut Node,
    cache: &'a mut Cache,
    start: Instant,
    begun: u32,
    has_ended: bool,
}

struct Shared<'a> {
    progress: Mutex<Progress<'a>>,
    has_changed: Event,
}

/// Ends the search when a lane stops, even by a panic, so that no other waits for its leaves.
struct Ending<'a, 'b>(&'a Shared<'b>);

impl Drop for Ending<'_, '_> {
    fn drop(&mut self) {
        self.0.lock().has_ended = true;
        self.0.has_changed.notify(usize::MAX);
    }
}

impl<'a> Shared<'a> {
    fn lock(&self) -> MutexGuard<'_, Progress<'a>> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Search<'_> {
    /// Searches in a lane for each evaluator, and returns how many visits were made.
    pub(super) async fn run(
        &self,
        root: &mut Node,
        cache: &mut Cache,
        evaluators: &mut [Evaluator],
    ) -> Result<u32, BoxError> {
        let progress = Progress { root, cache, start: Instant::now(), begun: 0, has_ended: false };
        let shared = &Shared { progress: Mutex::new(progress), has_changed: Event::new() };
        match (self.source, evaluators) {
            (Source::Own | Source::Chosen(_), [own, others @ ..]) => thread::scope(|scope| {
                for evaluator in others {
                    let work = || block_on(self.work(shared, evaluator));
                    // A thread that cannot be started only slows the search.
                    thread::Builder::new().spawn_scoped(scope, work).ok();
                }
                block_on(self.work(shared, own))
            })?,
            (_, lanes) => {
                _ = try_join_all(lanes.iter_mut().map(|it| self.work(shared, it))).await?
            }
        }
        Ok(shared.lock().begun)
    }

    async fn work(&self, shared: &Shared<'_>, evaluator: &mut Evaluator) -> Result<(), BoxError> {
        let _ending = Ending(shared);
        let mut game = self.game.clone();
        let mut batch_time = Duration::ZERO;
        while let Some(paths) = self.next_batch(shared, batch_time).await {
            let start = Instant::now();
            let (leaves, inputs): (Vec<Leaf>, Vec<Inputs>) =
                paths.into_iter().filter_map(|path| self.reach(path, &mut game, shared)).unzip();
            let evaluations = self.source.evaluate(evaluator, inputs).await?;
            for (leaf, evaluation) in leaves.into_iter().zip(&evaluations) {
                let estimate =
                    Arc::new(Estimate::mean(slice::from_ref(evaluation), leaf.moves, self.focus));
                let mut progress = shared.lock();
                progress.cache.put(leaf.key, Arc::clone(&estimate));
                progress.root.finish_visit(&leaf.path, estimate);
            }
            shared.has_changed.notify(usize::MAX);
            batch_time = start.elapsed();
        }
        Ok(())
    }

    /// Waits while every leaf worth a visit is another lane's. There is none once the search is over.
    async fn next_batch(&self, shared: &Shared<'_>, batch_time: Duration) -> Option<Vec<Path>> {
        loop {
            let change = shared.has_changed.listen();
            let paths = self.free_leaves(&mut shared.lock(), batch_time)?;
            if !paths.is_empty() {
                return Some(paths);
            }
            change.await;
        }
    }

    fn free_leaves(&self, progress: &mut Progress<'_>, batch_time: Duration) -> Option<Vec<Path>> {
        if self.is_over(progress, batch_time) {
            return None;
        }
        let allowed = self.limits.playouts.map_or(u32::MAX, |most| most - progress.begun);
        let size = self.largest_batch.min(1 + progress.root.visits as usize / VISITS_A_LEAF);
        let paths = self.gather(progress.root, size.min(allowed as usize));
        progress.begun += paths.len() as u32;
        Some(paths)
    }

    fn gather(&self, root: &mut Node, size: usize) -> Vec<Path> {
        let mut free = Vec::new();
        // These stay under way for the moment, and so steer the next tries elsewhere.
        let mut taken = Vec::new();
        while free.len() < size && taken.len() <= size {
            let (path, is_free) = root.begin_visit(self.game.position().to_move(), &self.utility);
            if is_free { &mut free } else { &mut taken }.push(path);
        }
        taken.iter().for_each(|path| root.abandon_visit(path));
        free
    }

    fn is_over(&self, progress: &Progress<'_>, batch_time: Duration) -> bool {
        let visits = progress.root.children.iter().map(|child| child.visits);
        progress.has_ended
            || progress.root.visits >= MOST_VISITS
            || self.limits.playouts.is_some_and(|most| progress.begun >= most)
            || self.limits.deadline.is_some_and(|it| it <= Instant::now() + batch_time)
            || self.limits.is_over(progress.start, progress.begun, visits)
    }

    /// Ends the visit, unless the network must be asked. `game` is left as it was.
    fn reach(&self, path: Path, game: &mut Game, shared: &Shared<'_>) -> Option<(Leaf, Inputs)> {
        let played = path.iter().take_while(|&&(_, action)| game.play(action).is_ok()).count();
        let key = Key::of(game, self.komi, self.focus, self.seed);
        let cached = shared.lock().cache.get(key);
        let mut unknown = None;
        if played < path.len() {
            shared.lock().root.refuse_visit(&path);
        } else if let Some(estimate) = cached {
            shared.lock().root.finish_visit(&path, estimate);
        } else {
            let has_ended = game.trailing_passes() >= 2;
            let inputs = inputs_of(game, self.komi);
            let leaf = Leaf { path, key, moves: if has_ended { 0 } else { MOST_MOVES } };
            unknown = Some((leaf, inputs.seen_through(key.symmetry())));
        }
        (0..played).for_each(|_| _ = game.undo());
        unknown
    }
}

/// A visit that waits for the network.
struct Leaf {
    path: Path,
    key: Key,
    /// How many moves may follow it.
    moves: usize,
}
