//! The trainer, and what the benchmarks measure.

mod symmetry;
mod training;

use fastrand::Rng;
use go_core::{Color, Game, Point, Size};
pub use training::{Prediction, predict, train};

use crate::{board::Board, playout, prior, vertex::Vertex, weights::Weights};

/// How natural each move looks to someone who reads nothing. The chances add up to 1.
pub fn first_impressions(game: &Game) -> Vec<(Point, f32)> {
    let moves = prior::rank(&Board::of(game), Weights::learned());
    moves.into_iter().filter_map(|(vertex, chance)| Some((vertex.point()?, chance))).collect()
}

/// Plays games of random moves that fill no eye, on the search's own board, and counts them.
/// Returns the moves that were made, and the games that Black led.
pub fn uniform_playouts(size: Size, games: usize, seed: u64) -> (usize, usize) {
    let empty = Board::new(&go_core::Board::empty(size), Color::Black);
    let mut rng = Rng::with_seed(seed);
    let mut board = empty.clone();
    let mut moves = 0;
    let mut leads = 0;
    for _ in 0..games {
        board.copy_from(&empty);
        for _ in 0..3 * size.area() {
            let is_wanted = |it| !board.ring(it).is_eye_of(board.turn.mover) && board.is_legal(it);
            let vertex = playout::any(&board, &mut rng, is_wanted);
            let last = board.turn.last;
            if vertex == Vertex::PASS && last == Vertex::PASS {
                break;
            }
            board.play(vertex);
            moves += 1;
        }
        leads += usize::from(board.lead() > 0);
    }
    (moves, leads)
}
