//! Playouts: fast, roughly sensible games played to the end.
//!
//! Each move is drawn from the replies to the last one and from playing elsewhere, by their learned
//! odds. A move elsewhere is a random one, taken or passed over by the stones around it.

pub(crate) mod replies;

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use fastrand::Rng;

use self::replies::Reason;
use crate::{
    board::Board,
    shapes,
    vertex::{Cell, DIRECTIONS, Vertex},
    weights::{PLAYOUT_UNIT, PlayoutFeature, Weights},
};

const RINGS: usize = 1 << 16;
/// How many random vertices are tried by their shape, before any sensible move is accepted.
const TRIES: usize = 8;

/// Offsets to the learned weights, in their own unit. A playout must finish each fight, so it plays
/// elsewhere less than a professional does, and is less choosy about shape when it does.
const STAYING: i32 = -22;
const TOLERANCE: i32 = 18;

/// The odds for each sum of playout weights, from the smallest sum.
static ODDS: LazyLock<[f32; 512]> =
    LazyLock::new(|| std::array::from_fn(|sum| ((sum as f32 - 256.0) * PLAYOUT_UNIT).exp()));

/// The features of a playout's moves.
impl PlayoutFeature {
    /// The feature of playing elsewhere instead of replying.
    pub(crate) const ELSEWHERE: PlayoutFeature = PlayoutFeature(Reason::COUNT);
    /// The feature of a self-atari. It is slow to find, so [`replies`] leaves it out.
    pub(crate) const SELF_ATARI: PlayoutFeature = PlayoutFeature(Reason::COUNT + 1);

    fn reason(reason: Reason) -> PlayoutFeature {
        PlayoutFeature(reason.index())
    }

    /// Tables 0 to 7 are for a reply in each direction, 8 for any reply and 9 for a move elsewhere.
    pub(crate) fn ring(table: usize, board: &Board, vertex: Vertex) -> PlayoutFeature {
        PlayoutFeature(
            (1 + table) * RINGS + usize::from(board.ring(vertex).seen_by(board.turn.mover).0),
        )
    }

    pub(crate) fn far_ring(board: &Board, vertex: Vertex) -> PlayoutFeature {
        PlayoutFeature::ring(9, board, vertex)
    }
}

/// The replies to the last move, each with what `add` makes of its features.
pub(crate) fn replies<T: Default>(
    board: &Board,
    add: impl Fn(&mut T, PlayoutFeature),
) -> ArrayVec<(Vertex, T), 24> {
    let mut found = ArrayVec::<(Vertex, T), 24>::new();
    if board.turn.last == Vertex::PASS {
        return found;
    }
    let fresh = |vertex| {
        let mut features = T::default();
        add(&mut features, PlayoutFeature::ring(8, board, vertex));
        (vertex, features)
    };
    for direction in board.ring(board.turn.last).directions(Cell::Empty) {
        let mut reply = fresh(board.turn.last.shifted(DIRECTIONS[direction]));
        add(&mut reply.1, PlayoutFeature::ring(direction, board, reply.0));
        found.push(reply);
    }
    replies::suggest(board, |vertex, reason| {
        let index = found.iter().position(|reply| reply.0 == vertex).unwrap_or(found.len());
        if index < found.len() || found.try_push(fresh(vertex)).is_ok() {
            add(&mut found[index].1, PlayoutFeature::reason(reason));
        }
    });
    found
}

/// Whether a move is legal, and neither fills an eye nor throws stones away.
pub(crate) fn is_sensible(board: &Board, vertex: Vertex) -> bool {
    !board.fills_eye(vertex)
        && !is_early_connection(board, vertex)
        && board.is_legal(vertex)
        && !shapes::is_waste(board, vertex)
}

/// A false eye need not be filled until a chain beside it is short of liberties. It may yet become
/// a true one, when the stones at its corners die.
fn is_early_connection(board: &Board, vertex: Vertex) -> bool {
    board.ring(vertex).is_enclosed_by(board.turn.mover) && {
        let friends = || board.beside(vertex, Cell::of(board.turn.mover));
        let is_one_chain =
            friends().zip(friends().skip(1)).all(|(a, b)| board.head(a) == board.head(b));
        is_one_chain
            || friends()
                .all(|it| !board.chain(it).is_in_atari() && board.two_liberties(it).is_none())
    }
}

/// Plays until both sides pass, and tells `note` of each move.
pub(crate) fn run(board: &mut Board, rng: &mut Rng, mut note: impl FnMut(Vertex)) {
    let weights = Weights::learned();
    let odds = &*ODDS;
    let mut passes = 0;
    // The length is capped because a cycle of kos could go on for ever.
    for _ in 0..3 * board.size().area() {
        let odds = |sum: i32| odds[(sum + 256).clamp(0, 511) as usize];
        let vertex = reply(board, weights, odds, rng)
            .unwrap_or_else(|| elsewhere(board, weights, odds, rng));
        board.play(vertex);
        note(vertex);
        passes = if vertex == Vertex::PASS { passes + 1 } else { 0 };
        // It takes three passes to end, because after one pass a forbidden ko may be taken.
        if passes > 2 {
            break;
        }
    }
}

fn reply(
    board: &Board,
    weights: Weights<'_>,
    odds: impl Fn(i32) -> f32,
    rng: &mut Rng,
) -> Option<Vertex> {
    let mut found =
        replies(board, |sum: &mut i32, feature| *sum += weights.playout_weight(feature));
    let mut total = odds(weights.playout_weight(PlayoutFeature::ELSEWHERE) + STAYING)
        + found.iter().map(|it| odds(it.1)).sum::<f32>();
    loop {
        let mut left = rng.f32() * total;
        let index = found.iter().position(|it| {
            left -= odds(it.1);
            left < 0.0
        })?;
        let (vertex, sum) = found.swap_remove(index);
        let is_dared = rng.f32() < odds(weights.playout_weight(PlayoutFeature::SELF_ATARI))
            || !board.is_self_atari(vertex, board.turn.mover);
        if is_dared && is_sensible(board, vertex) {
            return Some(vertex);
        }
        total -= odds(sum);
    }
}

fn elsewhere(
    board: &Board,
    weights: Weights<'_>,
    odds: impl Fn(i32) -> f32,
    rng: &mut Rng,
) -> Vertex {
    let empties = board.empties();
    if empties.is_empty() {
        return Vertex::PASS;
    }
    for _ in 0..TRIES {
        let vertex = empties[rng.usize(..empties.len())];
        let is_urgent = || board.is_last_liberty(vertex);
        let is_taken = rng.f32()
            < odds(weights.playout_weight(PlayoutFeature::far_ring(board, vertex)) + TOLERANCE);
        if (is_taken || is_urgent()) && is_sensible(board, vertex) {
            return vertex;
        }
    }
    any(board, rng, |vertex| is_sensible(board, vertex))
}

/// The first empty vertex that `is_wanted`, searching from a random start, or else a pass.
pub(crate) fn any(board: &Board, rng: &mut Rng, is_wanted: impl Fn(Vertex) -> bool) -> Vertex {
    let (before, after) = board.empties().split_at(rng.usize(..board.empties().len().max(1)));
    after.iter().chain(before).copied().find(|&vertex| is_wanted(vertex)).unwrap_or_default()
}
