//! The tree of a PUCT search: which line to look at next, and what has been learned of each.

use std::sync::Arc;

use go_core::{Action, Color, Size};

use super::estimate::{self, Estimate, Utility, Value};
use crate::owners::Owners;

/// The depth is capped because cycles of ko could make a line of any length.
const DEEPEST: usize = 120;
/// How much worse than its position an untried move is taken to be, once the likely ones are tried.
const UNTRIED_PENALTY: f32 = 0.2;
/// What a visit that is still under way is taken to lose, so that a batch spreads over several lines.
const VIRTUAL_LOSS: f32 = 0.3;

/// The moves from the root to a leaf, each with its place among its parent's children.
pub(super) type Path = Vec<(usize, Action)>;

#[derive(Debug)]
pub(super) struct Node {
    pub(super) action: Action,
    pub(super) prior: f32,
    pub(super) visits: u32,
    /// In the order of the estimate's moves, as far as those have been tried.
    pub(super) children: Vec<Node>,
    estimate: Option<Arc<Estimate>>,
    /// The mean of all its visits.
    value: Value,
    under_way: u16,
    /// A cached estimate may offer a move that this game's history forbids.
    is_illegal: bool,
}

impl Node {
    pub(super) fn new(action: Action, prior: f32) -> Node {
        Node {
            action,
            prior,
            visits: 0,
            children: Vec::new(),
            estimate: None,
            value: Value::default(),
            under_way: 0,
            is_illegal: false,
        }
    }

    /// Makes this a root with exactly these moves, and keeps what is known of them.
    pub(super) fn into_root(mut self, estimate: Arc<Estimate>, moves: &[(Action, f32)]) -> Node {
        let mut root = Node::new(self.action, 1.0);
        root.add_visits(estimate.value, 1);
        root.estimate = Some(estimate);
        for &(action, prior) in moves {
            let known = self.children.iter().position(|it| it.action == action && it.visits > 0);
            let child = known.map_or(Node::new(action, prior), |it| self.children.swap_remove(it));
            root.add_visits(child.value, child.visits);
            root.children.push(Node { prior, ..child });
        }
        root
    }

    pub(super) fn value(&self) -> Option<Value> {
        (self.visits > 0).then_some(self.value)
    }

    /// The most visited of `children`, or of equals the likeliest.
    pub(super) fn favorite<'a>(children: impl IntoIterator<Item = &'a Node>) -> Option<&'a Node> {
        children
            .into_iter()
            .max_by(|a, b| a.visits.cmp(&b.visits).then(a.prior.total_cmp(&b.prior)))
    }

    /// This move, and the play that is expected to follow it.
    pub(super) fn line(&self) -> Vec<Action> {
        let mut line = vec![self.action];
        let mut node = self;
        while let Some(child) = Node::favorite(&node.children).filter(|it| it.visits > 0) {
            line.push(child.action);
            node = child;
        }
        line
    }

    /// Who is expected to get each point after this move, which must have had a visit.
    pub(super) fn owners(&self, size: Size) -> Owners {
        let mut estimates = Vec::new();
        self.collect_estimates(1.0, &mut estimates);
        estimate::owners(size, &estimates)
    }

    /// Adds the estimates of the much visited nodes under this one, with weights that add up to `weight`.
    fn collect_estimates<'a>(&'a self, weight: f32, all: &mut Vec<(&'a Estimate, f32)>) {
        const LEAST_WEIGHT: f32 = 0.01;
        let mut left = weight;
        for child in &self.children {
            let share = weight * child.visits as f32 / self.visits as f32;
            if share >= LEAST_WEIGHT {
                child.collect_estimates(share, all);
                left -= share;
            }
        }
        all.extend(self.estimate.as_deref().map(|own| (own, left)));
    }

    /// Begins a visit from the root, and returns its path and whether its leaf is free: another
    /// visit may be waiting for the same estimate. Either way it must be finished or abandoned.
    pub(super) fn begin_visit(&mut self, mut mover: Color, utility: &Utility) -> (Path, bool) {
        let mut path = Path::new();
        let mut node = self;
        loop {
            node.under_way += 1;
            let next = (path.len() < DEEPEST).then(|| node.select(mover, utility, path.is_empty()));
            let Some(index) = next.flatten() else {
                return (path, node.estimate.is_some() || node.under_way == 1);
            };
            node = &mut node.children[index];
            path.push((index, node.action));
            mover = !mover;
        }
    }

    fn select(&mut self, mover: Color, utility: &Utility, is_root: bool) -> Option<usize> {
        let moves = &self.estimate.as_ref()?.moves;
        let untried = moves.get(self.children.len()).filter(|_| !is_root);
        let untried = untried.map(|&(action, prior)| Node::new(action, prior));
        let visits = (self.visits + u32::from(self.under_way)) as f32;
        let exploration = (1.0 + 0.45 * (visits / 500.0).ln_1p()) * (visits - 1.0).sqrt();
        let tried: f32 = self.children.iter().filter(|it| it.visits > 0).map(|it| it.prior).sum();
        let unknown = utility.of(self.value, mover) - UNTRIED_PENALTY * tried.sqrt();
        let appeal = |child: &Node| {
            let visits = (child.visits + u32::from(child.under_way)) as f32;
            child.value().map_or(unknown, |value| utility.of(value, mover))
                - VIRTUAL_LOSS * f32::from(child.under_way) / visits.max(1.0)
                + exploration * child.prior / (1.0 + visits)
        };
        let legal = self.children.iter().chain(&untried).enumerate().filter(|it| !it.1.is_illegal);
        let (index, _) =
            legal.map(|(index, it)| (index, appeal(it))).max_by(|a, b| a.1.total_cmp(&b.1))?;
        if index == self.children.len() {
            self.children.reserve_exact(index.max(1));
            self.children.extend(untried);
        }
        Some(index)
    }

    pub(super) fn finish_visit(&mut self, path: &Path, estimate: Arc<Estimate>) {
        let leaf = self.end_visit(path, |node| node.add_visits(estimate.value, 1));
        leaf.estimate.get_or_insert(estimate);
    }

    pub(super) fn abandon_visit(&mut self, path: &Path) {
        self.end_visit(path, |_| {});
    }

    /// Abandons a visit whose last move may not be played.
    pub(super) fn refuse_visit(&mut self, path: &Path) {
        self.end_visit(path, |_| {}).is_illegal = true;
    }

    /// Returns the leaf.
    fn end_visit(&mut self, path: &Path, update: impl Fn(&mut Node)) -> &mut Node {
        let end = |node: &mut Node| {
            node.under_way -= 1;
            update(node);
        };
        let leaf = path.iter().fold(self, |node, &(index, _)| {
            end(node);
            &mut node.children[index]
        });
        end(leaf);
        leaf
    }

    fn add_visits(&mut self, value: Value, count: u32) {
        self.visits += count;
        let weight = count as f32 / self.visits as f32;
        self.value.win_rate += weight * (value.win_rate - self.value.win_rate);
        self.value.lead += weight * (value.lead - self.value.lead);
    }
}
