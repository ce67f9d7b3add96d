//! The two levels that do not search.

use fastrand::Rng;

use crate::{
    board::Board,
    playout,
    stats::{PlayoutStats, sign},
    vertex::{Cell, Vertex},
};

/// Takes a move out of `moves`, by its probability raised to `sharpness`.
pub(crate) fn draw(
    moves: &mut Vec<(Vertex, f32)>,
    sharpness: f32,
    rng: &mut Rng,
) -> Option<Vertex> {
    let mut left = rng.f32() * moves.iter().map(|it| it.1.powf(sharpness)).sum::<f32>();
    let last = moves.len().checked_sub(1)?;
    let index = moves.iter().position(|it| {
        left -= it.1.powf(sharpness);
        left < 0.0
    });
    Some(moves.remove(index.unwrap_or(last)).0)
}

/// Draws a move at random, with the probability that a strong player would choose it.
pub(crate) fn sample_by_prior(mut moves: Vec<(Vertex, f32)>, rng: &mut Rng) -> Vertex {
    draw(&mut moves, 1.0, rng).unwrap_or_default()
}

/// Of a few plausible moves, chooses the one that comes closest to giving the opponent a target
/// lead. The further the mover is from that target, the more moves count as plausible.
pub(crate) fn choose_to_lose(
    board: &Board,
    mut moves: Vec<(Vertex, f32)>,
    (stats, komi): (&PlayoutStats, f32),
    rng: &mut Rng,
) -> Vertex {
    const PLAYOUTS: u32 = 16;
    const UNTHINKABLE: f32 = 0.0005;
    let area = f32::from(board.size().area());
    let side = sign(board.turn.mover);
    // Playouts overrate a beginner, so the lead that is given away early is larger.
    let aim = -area / 6.0 - board.empties().len() as f32 / 2.0;
    let excess = ((side * (stats.lead() - komi) - aim) / (area / 3.0)).clamp(0.0, 1.0);
    let choices = 1 + (excess * 13.0) as usize;
    let sharpness = 0.8 - excess * 0.5;
    // Even when trying to lose, the engine avoids moves that no player would think of.
    let least = moves.first().map_or(0.0, |best| best.1 * UNTHINKABLE);
    let is_alone_on_the_edge = |it: Vertex| {
        board.ring(it).touches(Cell::Border)
            && board.ring(it).around(Cell::Black) + board.ring(it).around(Cell::White) == 0
    };
    if moves.iter().any(|it| !is_alone_on_the_edge(it.0) && it.1 >= least) {
        moves.retain(|it| !is_alone_on_the_edge(it.0) && it.1 >= least);
    }
    let mut scratch = board.clone();
    let mut miss = |vertex: Vertex, rng: &mut Rng| {
        let lead = |_| {
            scratch.copy_from(board);
            scratch.play(vertex);
            playout::run(&mut scratch, rng, |_| {});
            scratch.lead() as f32
        };
        (side * ((0..PLAYOUTS).map(lead).sum::<f32>() / PLAYOUTS as f32 - komi) - aim).abs()
    };
    let rated =
        (0..choices).map_while(|_| draw(&mut moves, sharpness, rng).map(|it| (it, miss(it, rng))));
    rated.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vertex::PASS, |it| it.0)
}
