//! Monte Carlo tree search.

mod node;

use std::{
    sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed},
    thread,
    time::Instant,
};

use fastrand::Rng;
use go_core::Color;

pub(crate) use self::node::Node;
use self::node::Tally;
use crate::{
    board::Board,
    limits::Limits,
    playout,
    stats::PlayoutStats,
    vertex::{Grid, Vertex},
};

/// The tree stops growing at this size, and the search goes on in the tree that there is.
const MOST_NODES: usize = (320 << 20) / size_of::<Node>();
/// A node gets its children after this many visits.
const VISITS_TO_EXPAND: u32 = 2;
/// The depth is capped because cycles of ko could make a line of any length.
const DEEPEST: usize = 200;

/// What a finished playout is worth to Black: mostly the win, and partly the margin. The margin
/// counts for more when the win is not in doubt, so that play stays natural to the end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    komi: f32,
    expected: f32,
    spread: f32,
    margin_weight: f32,
}

impl Goal {
    /// `expected` is Black's likely lead on the board.
    pub(crate) fn new(board: &Board, komi: f32, expected: f32) -> Goal {
        let spread = 2.0 + (board.empties().len() as f32).sqrt() * 1.5;
        let certainty = ((expected - komi).abs() / spread).min(1.0);
        Goal { komi, expected, spread, margin_weight: 0.1 + 0.5 * certainty.powi(2) }
    }

    /// Weights the margin heavily, since playing only to win gives a poor estimate of the score.
    pub(crate) fn for_points(self) -> Goal {
        Goal { margin_weight: 0.7, ..self }
    }

    fn win(&self, lead: i32) -> f32 {
        let margin = lead as f32 - self.komi;
        if margin == 0.0 { 0.5 } else { f32::from(margin > 0.0) }
    }

    fn reward(&self, lead: i32) -> f32 {
        let surprise = (lead as f32 - self.expected) / self.spread;
        let margin = 0.5 + 0.5 * surprise / (1.0 + surprise * surprise).sqrt();
        (1.0 - self.margin_weight) * self.win(lead) + self.margin_weight * margin
    }
}

/// The totals of one search's playouts, which are kept apart from the tree.
pub(crate) struct SearchTotals {
    pub(crate) stats: PlayoutStats,
    /// For each first move: its playouts, Black's wins, and the sum of Black's leads.
    by_move: Grid<(f32, f32, f64)>,
}

impl SearchTotals {
    /// Black's chance and Black's lead on the board after a move, if it was tried.
    pub(crate) fn after(&self, vertex: Vertex) -> Option<(f32, f32)> {
        let (playouts, wins, leads) = self.by_move[vertex];
        (playouts > 0.0).then(|| (wins / playouts, leads as f32 / playouts))
    }
}

pub(crate) struct Search<'a> {
    root: &'a Node,
    board: &'a Board,
    goal: Goal,
    limits: Limits,
    start: Instant,
    nodes: AtomicUsize,
    playouts: AtomicU32,
}

impl<'a> Search<'a> {
    /// `root` must have its children.
    pub(crate) fn new(root: &'a Node, board: &'a Board, goal: Goal, limits: Limits) -> Search<'a> {
        let nodes = AtomicUsize::new(root.descendants());
        Search {
            root,
            board,
            goal,
            limits,
            start: Instant::now(),
            nodes,
            playouts: AtomicU32::new(0),
        }
    }

    pub(crate) fn playouts(&self) -> u32 {
        self.playouts.load(Relaxed)
    }

    pub(crate) fn run(&self, threads: usize, rng: &mut Rng) -> SearchTotals {
        thread::scope(|scope| {
            let start = |mut rng: Rng| {
                thread::Builder::new().spawn_scoped(scope, move || self.work(&mut rng)).ok()
            };
            let helpers: Vec<_> = (1..threads).filter_map(|_| start(rng.fork())).collect();
            let mut totals = self.work(rng);
            for theirs in helpers.into_iter().filter_map(|helper| helper.join().ok()) {
                totals.stats.merge(&theirs.stats, self.board);
                for vertex in self.board.vertices().chain([Vertex::PASS]) {
                    let ours = &mut totals.by_move[vertex];
                    let theirs = theirs.by_move[vertex];
                    *ours = (ours.0 + theirs.0, ours.1 + theirs.1, ours.2 + theirs.2);
                }
            }
            totals
        })
    }

    fn work(&self, rng: &mut Rng) -> SearchTotals {
        let mut totals =
            SearchTotals { stats: PlayoutStats::default(), by_move: Grid::filled((0.0, 0.0, 0.0)) };
        let mut board = self.board.clone();
        let mut path = Vec::new();
        let mut moves = Vec::new();
        let mut takers = Grid::filled(0);
        for count in 0u32.. {
            let done = self.playouts.fetch_add(1, Relaxed);
            if self.limits.playouts.is_some_and(|most| done >= most)
                || count % 16 == 15 && self.is_over(done)
            {
                break;
            }
            board.copy_from(self.board);
            self.descend(&mut board, &mut path);
            moves.clear();
            moves.extend(path[1..].iter().map(|node| node.vertex));
            playout::run(&mut board, rng, |vertex| moves.push(vertex));

            let lead = board.lead();
            self.back_up(&path, &moves, self.goal.reward(lead), (&mut takers, 2 * count + 2));
            let first = &mut totals.by_move[moves[0]];
            *first = (first.0 + 1.0, first.1 + self.goal.win(lead), first.2 + f64::from(lead));
            if count % 4 == 0 {
                totals.stats.add(&board);
            }
        }
        totals
    }

    fn is_over(&self, done: u32) -> bool {
        let visits = self.root.considered().iter().map(Node::visits);
        self.root.visits() >= Tally::MOST || self.limits.is_over(self.start, done, visits)
    }

    fn descend(&self, board: &mut Board, path: &mut Vec<&'a Node>) {
        let mut node = self.root;
        path.clear();
        loop {
            let has_ended = node.vertex == Vertex::PASS
                && path.last().is_some_and(|it| it.vertex == Vertex::PASS)
                && path.len() > 1;
            let can_expand =
                node.visits() >= VISITS_TO_EXPAND && !has_ended && path.len() < DEEPEST;
            if can_expand && node.children.get().is_none() && self.nodes.load(Relaxed) < MOST_NODES
            {
                // Two threads may both expand this node, which is cheaper than making one wait.
                let children = Node::moves_in(board);
                self.nodes.fetch_add(children.len(), Relaxed);
                node.children.set(children).ok();
            }
            let next = node.select();
            node.played.begin();
            path.push(node);
            let Some(child) = next else { return };
            board.play(child.vertex);
            node = child;
        }
    }

    /// `takers` tells who first took each vertex from some turn on: `stamp` for the player at the
    /// root, and one more for the other. Older stamps are lower, so it need never be cleared.
    fn back_up(
        &self,
        path: &[&Node],
        moves: &[Vertex],
        for_black: f32,
        (takers, stamp): (&mut Grid<u32>, u32),
    ) {
        let for_root =
            if self.board.turn.mover == Color::Black { for_black } else { 1.0 - for_black };
        let units = [for_root, 1.0 - for_root].map(Tally::units);
        let mut turn = moves.len();
        for (depth, node) in path.iter().enumerate().rev() {
            while turn > depth {
                turn -= 1;
                takers[moves[turn]] = stamp + turn as u32 % 2;
            }
            takers[Vertex::PASS] = 0;
            node.played.finish(units[(depth + 1) % 2]);
            for child in
                node.children().iter().filter(|it| takers[it.vertex] == stamp + depth as u32 % 2)
            {
                child.taken.add_roughly(units[depth % 2]);
            }
        }
    }
}
