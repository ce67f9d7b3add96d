//! The tree that all threads share. Its counters are atomic, and it has no lock.

use std::sync::{
    OnceLock,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::{board::Board, prior, shapes, vertex::Vertex, weights::Weights};

/// Below the root, only this many of the likeliest moves are kept.
const MOST_CHILDREN: usize = 48;

/// The weight of the bonus for a likely move that has had few visits.
const EXPLORATION: f32 = 0.5;
/// The visits at which a move's own results count as much as its RAVE results.
const EQUIVALENCE: f32 = 1500.0;
/// The weight of the prior beside the results, and the visits over which that weight fades.
const TRUST: f32 = 0.012;
const FADING: f32 = 600.0;

/// A number of results from 0 to 1, and their sum, in one word.
#[derive(Debug, Default)]
pub(crate) struct Tally(AtomicU64);

impl Tally {
    const SUM_BITS: u32 = 37;
    const UNIT: f32 = 1024.0;
    pub(crate) const MOST: u32 = 1 << 24;

    pub(super) fn units(reward: f32) -> u64 {
        (reward * Tally::UNIT + 0.5) as u64
    }

    /// Counts a playout before its result is known, so that other threads look elsewhere meanwhile.
    pub(super) fn begin(&self) {
        self.0.fetch_add(1 << Tally::SUM_BITS, Relaxed);
    }

    pub(super) fn finish(&self, units: u64) {
        self.0.fetch_add(units, Relaxed);
    }

    /// Adds a result without locking, which is cheaper but loses one of two that collide.
    pub(super) fn add_roughly(&self, units: u64) {
        self.0.store(self.0.load(Relaxed) + (1 << Tally::SUM_BITS) + units, Relaxed);
    }

    /// The number of results, and their sum.
    pub(crate) fn get(&self) -> (f32, f32) {
        let word = self.0.load(Relaxed) as i64;
        (
            (word >> Tally::SUM_BITS) as f32,
            (word & ((1 << Tally::SUM_BITS) - 1)) as f32 / Tally::UNIT,
        )
    }
}

/// A move, with its results for the player who makes it.
#[derive(Debug, Default)]
pub(crate) struct Node {
    pub(crate) vertex: Vertex,
    pub(crate) prior: f32,
    /// The logarithm of the prior.
    pub(super) bias: f32,
    pub(super) played: Tally,
    /// The RAVE results: playouts in which the player took this point at any later turn.
    pub(super) taken: Tally,
    /// The moves that follow, the likeliest first.
    pub(super) children: OnceLock<Box<[Node]>>,
}

impl Node {
    pub(crate) fn new(vertex: Vertex, prior: f32) -> Node {
        let mut node = Node { vertex, ..Node::default() };
        node.set_prior(prior);
        node
    }

    pub(crate) fn set_prior(&mut self, prior: f32) {
        self.prior = prior;
        self.bias = prior.max(1e-6).ln();
    }

    pub(crate) fn visits(&self) -> u32 {
        self.played.get().0 as u32
    }

    pub(crate) fn value(&self) -> f32 {
        let (visits, sum) = self.played.get();
        sum / visits.max(1.0)
    }

    pub(crate) fn children(&self) -> &[Node] {
        self.children.get().map_or(&[], |children| children)
    }

    pub(crate) fn take_children(&mut self) -> Vec<Node> {
        self.children.take().unwrap_or_default().into_vec()
    }

    pub(crate) fn set_children(&mut self, children: Vec<Node>) {
        self.children = OnceLock::from(children.into_boxed_slice());
    }

    pub(crate) fn favorite(&self) -> Option<&Node> {
        self.children().iter().rev().max_by_key(|child| child.visits())
    }

    /// How many nodes are under this one.
    pub(crate) fn descendants(&self) -> usize {
        let mut waiting = vec![self];
        let mut count = 0;
        while let Some(node) = waiting.pop() {
            count += node.children().len();
            waiting.extend(node.children().iter().filter(|child| child.children.get().is_some()));
        }
        count
    }

    /// Creates the children for `board`. The more its best moves waste stones, the likelier a pass.
    pub(super) fn moves_in(board: &Board) -> Box<[Node]> {
        let mut moves = prior::rank(board, Weights::learned());
        moves.truncate(MOST_CHILDREN);
        let wasted: f32 =
            moves.iter().take(8).filter(|it| shapes::is_waste(board, it.0)).map(|it| it.1).sum();
        let pass = if moves.is_empty() { 1.0 } else { 0.001 + wasted.powi(2) };
        moves.insert(moves.partition_point(|it| it.1 > pass), (Vertex::PASS, pass));
        moves.into_iter().map(|(vertex, prior)| Node::new(vertex, prior)).collect()
    }

    /// The children that may be selected. More are admitted as the node gets more visits.
    pub(super) fn considered(&self) -> &[Node] {
        let width = 4.0 + 2.5 * (self.visits() + 1).ilog2() as f32;
        &self.children()[..self.children().len().min(width as usize)]
    }

    /// The child to try next: by its results, those of its point, its prior, and how little it has
    /// been tried.
    pub(super) fn select(&self) -> Option<&Node> {
        let (visits, sum) = self.played.get();
        let expected = 1.0 - (sum + 0.5) / (visits + 1.0);
        let exploration = EXPLORATION * visits.sqrt();
        let urgency = |child: &Node| {
            let (played, won) = child.played.get();
            let (taken, taken_won) = child.taken.get();
            let taken = taken + 10.0;
            let taken_won = taken_won + 10.0 * expected;
            let share = taken / (taken + played + taken * played * (1.0 / EQUIVALENCE));
            let value = share * taken_won / taken + (1.0 - share) * won / played.max(1.0);
            value
                + TRUST * child.bias / (1.0 + played * (1.0 / FADING)).sqrt()
                + exploration * child.prior / (1.0 + played)
        };
        let rated = self.considered().iter().map(|child| (child, urgency(child)));
        rated.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|it| it.0)
    }
}
