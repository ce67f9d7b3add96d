//! Playout statistics for a position: who leads, and who ends up with each point.

use fastrand::Rng;
use go_core::{Color, Ownership, PointSet};

use crate::{
    board::Board,
    playout,
    vertex::{Grid, Vertex},
};

/// Sums over finished playouts, all from Black's side and without komi.
#[derive(Clone, Debug)]
pub(crate) struct PlayoutStats {
    pub(crate) games: u32,
    leads: i64,
    owners: Grid<i32>,
}

impl Default for PlayoutStats {
    fn default() -> PlayoutStats {
        PlayoutStats { games: 0, leads: 0, owners: Grid::filled(0) }
    }
}

impl PlayoutStats {
    /// Plays out a position, with each side moving first in half the games.
    pub(crate) fn of(board: &Board, games: u32, rng: &mut Rng) -> PlayoutStats {
        let mut stats = PlayoutStats::default();
        let mut scratch = board.clone();
        for game in 0..games {
            scratch.copy_from(board);
            if game % 2 == 1 {
                scratch.play(Vertex::PASS);
            }
            playout::run(&mut scratch, rng, |_| {});
            stats.add(&scratch);
        }
        stats
    }

    pub(crate) fn add(&mut self, finished: &Board) {
        self.games += 1;
        self.leads += i64::from(finished.lead());
        finished.vertices().for_each(|vertex| self.owners[vertex] += finished.owner(vertex));
    }

    pub(crate) fn merge(&mut self, other: &PlayoutStats, board: &Board) {
        self.games += other.games;
        self.leads += other.leads;
        board.vertices().for_each(|vertex| self.owners[vertex] += other.owners[vertex]);
    }

    pub(crate) fn lead(&self) -> f32 {
        self.leads as f32 / self.games.max(1) as f32
    }

    /// How surely `color` ends up with a vertex, from -1 (never) to 1 (always).
    pub(crate) fn hold(&self, vertex: Vertex, color: Color) -> f32 {
        sign(color) * self.owners[vertex] as f32 / self.games.max(1) as f32
    }

    pub(crate) fn ownership(&self, board: &Board) -> Ownership {
        Ownership::from_fn(board.size(), |point| self.hold(Vertex::of(point), Color::Black))
    }

    /// The chains whose owner holds their points by less than `least`, on average.
    pub(crate) fn dead(&self, stones: &go_core::Board, least: f32) -> PointSet {
        let mut dead = PointSet::EMPTY;
        let mut left = stones.occupied();
        while let Some((point, color)) =
            left.iter().next().and_then(|it| Some((it, stones.get(it)?)))
        {
            let chain = stones.chain(point);
            let held: f32 = chain.iter().map(|it| self.hold(Vertex::of(it), color)).sum();
            if held < least * chain.len() as f32 {
                dead |= chain;
            }
            left -= chain;
        }
        dead
    }
}

/// Turns a lead of Black's into one of this colour's, and back.
pub(crate) fn sign(color: Color) -> f32 {
    if color == Color::Black { 1.0 } else { -1.0 }
}
