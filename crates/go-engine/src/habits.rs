//! How each rank plays. A person errs by not seeing a move, so a weak rank notices only a few that
//! look natural and lie near the last one. It then plays the best of those.

use fastrand::Rng;
use go_core::{Action, Game, Point};

use crate::{Rank, board::Board, casual, prior, vertex::Vertex, weights::Weights};

/// The ranks in between lie evenly between their neighbours here.
const MEASURED: [(u8, Habits); 11] = [
    (0, Habits { sense_of_shape: 0.15, noticed: 1.0, visits: 1.0 }),
    (3, Habits { sense_of_shape: 0.42, noticed: 1.0, visits: 1.0 }),
    (6, Habits { sense_of_shape: 0.72, noticed: 1.0, visits: 1.0 }),
    (9, Habits { sense_of_shape: 0.95, noticed: 1.25, visits: 1.0 }),
    (12, Habits { sense_of_shape: 1.0, noticed: 2.0, visits: 1.0 }),
    (15, Habits { sense_of_shape: 1.0, noticed: 3.7, visits: 1.0 }),
    (18, Habits { sense_of_shape: 1.0, noticed: 14.0, visits: 1.0 }),
    (21, Habits { sense_of_shape: 1.0, noticed: 100.0, visits: 9.0 }),
    (24, Habits { sense_of_shape: 1.0, noticed: 100.0, visits: 36.0 }),
    (27, Habits { sense_of_shape: 1.0, noticed: 100.0, visits: 170.0 }),
    (29, Habits { sense_of_shape: 1.0, noticed: 100.0, visits: 1600.0 }),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Habits {
    /// At 1, a move is noticed as often as a professional plays one that looks like it. Towards 0,
    /// what counts is only how near it is to the last move.
    sense_of_shape: f32,
    /// How many moves are noticed, on average.
    noticed: f32,
    visits: f32,
}

impl Habits {
    pub(crate) fn of(rank: Rank) -> Habits {
        let above = MEASURED.partition_point(|it| it.0 < rank.steps()).max(1);
        let [(low_steps, low), (high_steps, high)] = [MEASURED[above - 1], MEASURED[above]];
        let share = f32::from(rank.steps() - low_steps) / f32::from(high_steps - low_steps);
        let between = |low: f32, high: f32| low * (high / low).powf(share);
        Habits {
            sense_of_shape: between(low.sense_of_shape, high.sense_of_shape),
            noticed: between(low.noticed, high.noticed),
            visits: between(low.visits, high.visits),
        }
    }

    /// The size of its search, if it reads ahead. It then notices every move.
    pub(crate) fn visits(self) -> Option<u32> {
        Some(self.visits.round() as u32).filter(|&it| it > 2)
    }

    /// Of `moves`, each with how good it is, the best that is noticed.
    pub(crate) fn choose(
        self,
        game: &Game,
        moves: &[(Point, f32)],
        rng: &mut Rng,
    ) -> Option<Action> {
        let board = Board::of(game);
        let merit = |vertex: Vertex| moves.iter().find(|it| Some(it.0) == vertex.point());
        let mut sights = prior::rank(&board, Weights::learned());
        sights.retain(|&(vertex, _)| merit(vertex).is_some());
        let last = Some(board.turn.last).filter(|&it| it != Vertex::PASS);
        for (vertex, odds) in &mut sights {
            let distance = last.map_or(1.0, |last| f32::from(last.distance(*vertex)));
            let nearness = distance.powi(-2);
            *odds = odds.powf(self.sense_of_shape) * nearness.powf(1.0 - self.sense_of_shape);
        }
        let count = (self.noticed + rng.f32()) as usize;
        let noticed = (0..count).map_while(|_| merit(casual::draw(&mut sights, 1.0, rng)?));
        noticed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| Action::Place(it.0))
    }
}
