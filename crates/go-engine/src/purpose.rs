//! Which moves are still worth making. When none is, the game is over.

use go_core::{Count, Point, Request};

use crate::{
    board::Board,
    outlook::Outlook,
    playout, shapes,
    vertex::{DIRECTIONS, Grid, Vertex},
};

/// Stones that are lost this surely count as gone.
const DEAD: f32 = -0.6;
/// How surely a point must be somebody's to be settled: inside their walls, and where these are open.
const ENCLOSED: f32 = 0.6;
const UNENCLOSED: f32 = 0.85;

/// Whether each vertex is worth a stone of the mover's: it neither fills settled ground, nor invades
/// it, nor throws stones away.
pub(crate) fn worthwhile(request: &Request, board: &Board, outlook: &Outlook) -> Grid<bool> {
    let stones = request.game.position().board();
    let mover = board.turn.mover;
    let dead = outlook.dead(stones, DEAD);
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
        match outlook.hold(vertex, owner) {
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
            // A lone stone put into atari is a tactic, which a search may find. It is no chore.
            is_open && playout::is_sensible(board, vertex) && !is_gift(board, vertex)
        };
    }
    // A neutral point that cannot be filled yet is worth the move that makes it safe.
    for vertex in count.unfilled().iter().map(Vertex::of).filter(|&it| !board.cell(it).is_stone()) {
        if let [last] = board.liberties_after::<2>(vertex, mover)[..] {
            worthwhile[last] |= !board.cell(last).is_stone()
                && playout::is_sensible(board, last)
                && !is_gift(board, last);
        }
    }
    worthwhile
}

fn is_gift(board: &Board, vertex: Vertex) -> bool {
    let liberties = board.liberties_after::<2>(vertex, board.turn.mover);
    matches!(liberties[..], [last] if !board.cell(last).is_stone())
}
