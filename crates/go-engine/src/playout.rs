//! Random games, by which the gentlest opponents tell how a game stands before any network is at hand.

use fastrand::Rng;

use crate::{
    board::Board,
    owners::Owners,
    shapes,
    vertex::{Cell, Grid, Vertex},
};

/// Who ends up with each point in so many random games, with each side moving first in half of them.
pub(crate) fn owners(board: &Board, games: u16, rng: &mut Rng) -> Owners {
    let mut sums = Grid::filled(0);
    let mut scratch = board.clone();
    for game in 0..games {
        scratch.copy_from(board);
        if game % 2 == 1 {
            scratch.play(Vertex::PASS);
        }
        finish(&mut scratch, rng);
        for vertex in board.vertices() {
            sums[vertex] += scratch.owner(vertex);
        }
    }
    Owners::from_fn(board.size(), |point| sums[Vertex::of(point)] as f32 / f32::from(games))
}

fn finish(board: &mut Board, rng: &mut Rng) {
    let mut passes = 0;
    // The length is capped because a cycle of kos could go on for ever.
    for _ in 0..3 * board.size().area() {
        let vertex = answer(board, rng).or_else(|| anywhere(board, rng)).unwrap_or(Vertex::PASS);
        board.play(vertex);
        passes = if vertex == Vertex::PASS { passes + 1 } else { 0 };
        // It takes three passes to end, because after one pass a forbidden ko may be taken.
        if passes > 2 {
            break;
        }
    }
}

/// Captures the last stone, runs from its atari, or now and then takes one of its liberties.
fn answer(board: &Board, rng: &mut Rng) -> Option<Vertex> {
    let last = Some(board.turn.last).filter(|&it| it != Vertex::PASS)?;
    let own = Cell::of(board.turn.mover);
    for stone in [last].into_iter().chain(board.beside(last, own)) {
        let chain = board.chain(stone);
        if chain.is_in_atari() && shapes::is_sensible(board, chain.last_liberty()) {
            return Some(chain.last_liberty());
        }
    }
    let beside = last.neighbors()[rng.usize(..4)];
    let presses =
        board.cell(beside) == Cell::Empty && !board.is_self_atari(beside, board.turn.mover);
    (presses && shapes::is_sensible(board, beside)).then_some(beside)
}

fn anywhere(board: &Board, rng: &mut Rng) -> Option<Vertex> {
    let (before, after) = board.empties().split_at(rng.usize(..board.empties().len().max(1)));
    after.iter().chain(before).copied().find(|&vertex| shapes::is_sensible(board, vertex))
}
