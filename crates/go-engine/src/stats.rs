//! Playout statistics for a position: who leads, and who ends up with each point.

use fastrand::Rng;
use go_core::{Color, Score, Size};

use crate::{
    board::Board,
    owners::Owners,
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

    pub(crate) fn owners(&self, size: Size) -> Owners {
        Owners::from_fn(size, |it| self.owners[Vertex::of(it)] as f32 / self.games.max(1) as f32)
    }
}

/// Turns a lead of Black's into one of this colour's, and back.
pub(crate) fn sign(color: Color) -> f32 {
    if color == Color::Black { 1.0 } else { -1.0 }
}

/// An estimated lead, to a tenth of a point.
pub(crate) fn score(lead: f32) -> Score {
    Score::from_hundredths((lead * 10.0).round().clamp(-1e7, 1e7) as i32 * 10)
}
