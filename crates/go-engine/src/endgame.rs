//! Which moves are still worth making. When none is, the game is over.

use go_core::{Count, Details, Point, Request, Score};

use crate::{
    board::Board,
    owners::Owners,
    shapes,
    vertex::{DIRECTIONS, Grid, Vertex},
};

/// Stones whose owner holds them by less than this are treated as dead.
const DEAD: f32 = -0.6;
/// The ownership that settles a point: when it is enclosed, and when its border is open.
const ENCLOSED: f32 = 0.6;
const UNENCLOSED: f32 = 0.85;

/// All that White is given.
pub(crate) fn komi(details: &Details) -> Score {
    details.komi().unwrap_or_default() + details.counting_rules().compensation(details.handicap())
}

/// Whether each vertex is worth a stone of the mover's: it neither fills settled ground, nor invades
/// it, nor throws stones away.
pub(crate) fn worthwhile(request: &Request, board: &Board, owners: &Owners) -> Grid<bool> {
    let stones = request.game.position().board();
    let mover = board.turn.mover;
    let dead = owners.dead(stones, DEAD);
    let count = Count::new(stones, dead, &request.details);
    let to_capture = stones.liberties(&(dead & stones.stones(mover.opponent())));
    let is_settled = |point: Point, owner: go_core::Color| {
        let vertex = Vertex::of(point);
        let rivals = count.stones(owner.opponent());
        let is_on_a_front = || {
            DIRECTIONS
                .iter()
                .filter_map(|&it| vertex.shifted(it).point())
                .any(|it| rivals.contains(it))
        };
        match owners.hold(point, owner) {
            held if count.surrounded(owner).contains(point) => held > ENCLOSED,
            held => held > UNENCLOSED && !is_on_a_front(),
        }
    };
    let mut worthwhile = Grid::filled(false);
    for (vertex, point) in board.empties().iter().filter_map(|&it| Some((it, it.point()?))) {
        worthwhile[vertex] = if request.captures_dead_stones && to_capture.contains(point) {
            board.is_legal(vertex) && !shapes::is_waste(board, vertex)
        } else {
            let is_open = !is_settled(point, mover) && !is_settled(point, mover.opponent());
            // A self-atari can be a tactic for the search to find, but it is never routine.
            is_open && shapes::is_sensible(board, vertex) && !is_plain_self_atari(board, vertex)
        };
    }
    // A neutral point that cannot be filled yet is worth the move that makes it safe.
    for vertex in count.unfilled().iter().map(Vertex::of).filter(|&it| !board.cell(it).is_stone()) {
        if let [last] = board.liberties_after::<2>(vertex, mover)[..] {
            worthwhile[last] |= !board.cell(last).is_stone()
                && shapes::is_sensible(board, last)
                && !is_plain_self_atari(board, last);
        }
    }
    worthwhile
}

fn is_plain_self_atari(board: &Board, vertex: Vertex) -> bool {
    let liberties = board.liberties_after::<2>(vertex, board.turn.mover);
    matches!(liberties[..], [last] if !board.cell(last).is_stone())
}
