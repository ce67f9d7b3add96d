//! The weakest ranks, which need no network.

use fastrand::Rng;
use go_core::{Action, Color, Request};

use crate::{
    board::Board,
    endgame,
    habits::{self, Odds, cues::Scene},
    manner::Habit,
    owners::sign,
    playout,
    vertex::{Cell, Vertex},
};

/// The playouts that show which parts of the board are settled, and those that try one move.
const SETTLING_PLAYOUTS: u16 = 128;
const TRIAL_PLAYOUTS: u16 = 16;
/// Even when trying to lose, it avoids moves that are this much less likely than the likeliest.
const UNTHINKABLE: f32 = 0.0005;

pub(crate) fn choose(request: &Request, habit: Habit, is_merciful: bool, rng: &mut Rng) -> Action {
    let board = Board::of(&request.game);
    let owners = playout::owners(&board, SETTLING_PLAYOUTS, rng);
    let worthwhile = endgame::worthwhile(request, &board, &owners);
    let mut moves = habit.chances(&Scene::new(&board, None));
    moves.retain(|&(vertex, _)| worthwhile[vertex] && request.game.is_new(vertex.action()));
    let chosen = if is_merciful {
        let komi = f64::from(endgame::komi(&request.details)) as f32;
        choose_to_lose(&board, moves, owners.lead(), komi, rng)
    } else {
        habits::draw(&mut moves, 1.0, rng)
    };
    chosen.map_or(Action::Pass, Vertex::action)
}

/// Of a few plausible moves, the one that comes closest to giving the opponent a target lead. The
/// further Black's `lead` is from that target, the more moves count as plausible.
fn choose_to_lose(
    board: &Board,
    mut moves: Odds,
    lead: f32,
    komi: f32,
    rng: &mut Rng,
) -> Option<Vertex> {
    let area = f32::from(board.size().area());
    // Playouts overrate a beginner, so the lead that is given away early is larger.
    let aim = -area / 6.0 - board.empties().len() as f32 / 2.0;
    let excess = |lead: f32| sign(board.turn.mover) * (lead - komi) - aim;
    let urge = (excess(lead) / (area / 3.0)).clamp(0.0, 1.0);
    let least = moves.first()?.1 * UNTHINKABLE;
    let is_plausible =
        |&(vertex, chance): &(Vertex, f32)| chance >= least && !is_alone_on_the_edge(board, vertex);
    if moves.iter().any(is_plausible) {
        moves.retain(is_plausible);
    }
    let mut closest = None;
    let mut least_miss = f32::MAX;
    for _ in 0..1 + (urge * 13.0) as usize {
        let Some(vertex) = habits::draw(&mut moves, 0.8 - urge * 0.5, rng) else { break };
        let mut after = board.boxed();
        after.play(vertex);
        let miss = excess(playout::owners(&after, TRIAL_PLAYOUTS, rng).lead()).abs();
        if miss < least_miss {
            (closest, least_miss) = (Some(vertex), miss);
        }
    }
    closest
}

fn is_alone_on_the_edge(board: &Board, vertex: Vertex) -> bool {
    let ring = board.ring(vertex);
    ring.touches(Cell::Border)
        && Color::BOTH.into_iter().all(|it| ring.directions(Cell::of(it)).next().is_none())
}
