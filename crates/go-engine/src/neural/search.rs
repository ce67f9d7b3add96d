//! Grows one tree on several threads. Each takes a batch of leaves under a lock, and has the network
//! evaluate them outside it, which is where nearly all of the time goes.

use std::{
    slice,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use go_core::{Game, Score};
use go_network::{Evaluator, Inputs, Network};

use super::{
    cache::{Cache, Key},
    estimate::{Estimate, Utility, inputs_of},
    node::{Node, Path},
};
use crate::limits::Limits;

/// A visit adds about a kilobyte to the tree.
const MOST_VISITS: u32 = 100_000;
/// Below the root, a search never gets to moves that are less likely than this many others.
const MOST_MOVES: usize = 48;
/// A young tree gets small batches: one leaf, and one more for every so many visits.
const VISITS_A_LEAF: usize = 12;

pub(super) struct Search<'a> {
    pub(super) network: &'a Network,
    pub(super) game: &'a Game,
    pub(super) komi: Score,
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
}

struct Shared<'a> {
    progress: Mutex<Progress<'a>>,
    has_grown: Condvar,
}

impl<'a> Shared<'a> {
    fn lock(&self) -> MutexGuard<'_, Progress<'a>> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Search<'_> {
    /// Searches on a thread for each evaluator, and returns how many visits were made.
    pub(super) fn run(
        &self,
        root: &mut Node,
        cache: &mut Cache,
        evaluators: &mut [Evaluator],
    ) -> u32 {
        let progress = Mutex::new(Progress { root, cache, start: Instant::now(), begun: 0 });
        let shared = &Shared { progress, has_grown: Condvar::new() };
        thread::scope(|scope| {
            let Some((own, others)) = evaluators.split_first_mut() else { return };
            for evaluator in others {
                // A thread that cannot be started only slows the search.
                thread::Builder::new().spawn_scoped(scope, || self.work(shared, evaluator)).ok();
            }
            self.work(shared, own);
        });
        shared.lock().begun
    }

    fn work(&self, shared: &Shared<'_>, evaluator: &mut Evaluator) {
        let mut game = self.game.clone();
        let mut batch_time = Duration::ZERO;
        while let Some(paths) = self.next_batch(shared, batch_time) {
            let start = Instant::now();
            let (leaves, inputs): (Vec<Leaf>, Vec<Inputs>) =
                paths.into_iter().filter_map(|path| self.reach(path, &mut game, shared)).unzip();
            let evaluations = evaluator.evaluate(self.network, &inputs);
            for (leaf, evaluation) in leaves.into_iter().zip(&evaluations) {
                let estimate = Arc::new(Estimate::mean(slice::from_ref(evaluation), leaf.moves));
                let mut progress = shared.lock();
                progress.cache.put(leaf.key, Arc::clone(&estimate));
                progress.root.finish_visit(&leaf.path, estimate);
            }
            shared.has_grown.notify_all();
            batch_time = start.elapsed();
        }
    }

    /// Waits while every leaf worth a visit is another thread's. There is none once the search is over.
    fn next_batch(&self, shared: &Shared<'_>, batch_time: Duration) -> Option<Vec<Path>> {
        let mut progress = shared.lock();
        while !self.is_over(&progress, batch_time) {
            let allowed = self.limits.playouts.map_or(u32::MAX, |most| most - progress.begun);
            let size = self.largest_batch.min(1 + progress.root.visits as usize / VISITS_A_LEAF);
            let paths = self.gather(progress.root, size.min(allowed as usize));
            if !paths.is_empty() {
                progress.begun += paths.len() as u32;
                return Some(paths);
            }
            // The limits are looked at again even if the other thread has panicked.
            let waited = shared.has_grown.wait_timeout(progress, Duration::from_millis(20));
            progress = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        None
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
        progress.root.visits >= MOST_VISITS
            || self.limits.playouts.is_some_and(|most| progress.begun >= most)
            || self.limits.deadline.is_some_and(|it| it <= Instant::now() + batch_time)
            || self.limits.is_over(progress.start, progress.begun, visits)
    }

    /// Ends the visit, unless the network must be asked. `game` is left as it was.
    fn reach(&self, path: Path, game: &mut Game, shared: &Shared<'_>) -> Option<(Leaf, Inputs)> {
        let played = path.iter().take_while(|&&(_, action)| game.play(action).is_ok()).count();
        let key = Key::of(game, self.komi, self.seed);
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
