//! Ladders, nets and snapbacks. Each of the attacker's moves is an atari or threatens a ladder, and
//! the defender may answer anywhere that could upset the capture.

use go_core::PointSet;

use super::{Fate, Reader, best_of};
use crate::{
    board::Board,
    vertex::{Cell, DIRECTIONS, Vertex},
};

/// How many of the chains that touch the target are looked at.
const ENEMIES: usize = 32;
/// The [`Vertex::distance`] of a one-point jump.
const REACH: u8 = 4;

/// Reads the fight. `quiet` is how many moves other than ataris the attacker has left.
pub(super) fn read(reader: &mut Reader, board: &Board, quiet: u8, depth: u16) -> Fate {
    match reader.evident(board, depth) {
        Some(fate) => fate,
        None if board.turn.mover == reader.defender => defend(reader, board, quiet, depth),
        // The shallower readings find most captures, and at far less cost.
        None => (0..=quiet).fold(Fate::Safe, |fate, quiet| match fate {
            Fate::Caught(_) => fate,
            _ => attack(reader, board, quiet, depth),
        }),
    }
}

fn attack(reader: &mut Reader, board: &Board, quiet: u8, depth: u16) -> Fate {
    let liberties = board.liberties::<4>(reader.target);
    let others = match liberties.len() {
        2 if quiet > 0 => moves_near(board, reader.target),
        1 | 2 => Vec::new(),
        3 if quiet > 0 => Vec::new(),
        _ => return Fate::Safe,
    };
    let others = others.into_iter().filter(|it| !liberties.contains(it));
    let trace = reader.trace;
    let fates = liberties.iter().copied().chain(others).filter_map(|vertex| {
        reader.trace = trace;
        reader.after(board, vertex, |reader, next| {
            if reader.evident(next, depth).is_some() || next.chain(reader.target).is_in_atari() {
                return read(reader, next, quiet, depth + 1);
            }
            let ladder =
                |reader: &mut Reader, unanswered: &Board| read(reader, unanswered, 0, depth + 2);
            match (quiet > 0).then(|| reader.after(next, Vertex::PASS, ladder)).flatten() {
                Some(Fate::Caught(_)) => read(reader, next, quiet - 1, depth + 1),
                no_threat => no_threat.unwrap_or(Fate::Safe),
            }
        })
    });
    best_of(fates, true)
}

fn defend(reader: &mut Reader, board: &Board, quiet: u8, depth: u16) -> Fate {
    let try_all = |reader: &mut Reader, moves: &[Vertex]| {
        let fates = moves.iter().filter_map(|&vertex| {
            reader.after(board, vertex, |reader, next| read(reader, next, quiet, depth + 1))
        });
        best_of(fates, false)
    };
    let direct = direct_defences(board, reader.target);
    let fate = try_all(reader, &direct);
    if !matches!(fate, Fate::Caught(_)) || board.chain(reader.target).is_in_atari() {
        return fate;
    }
    // A move that touches no part of the capture after a pass is no better than a pass.
    let trace = std::mem::take(&mut reader.trace);
    let fate = fate.max(try_all(reader, &[Vertex::PASS]));
    let mut others = upsetting(board, reader.trace);
    others.retain(|it| !direct.contains(it));
    reader.trace |= trace;
    if matches!(fate, Fate::Caught(_)) { fate.max(try_all(reader, &others)) } else { fate }
}

/// The points on and around a line of play, and the liberties of the attacker's weak chains.
fn upsetting(board: &Board, line: PointSet) -> Vec<Vertex> {
    let attacker = Cell::of(board.turn.mover.opponent());
    let upsets = |&vertex: &Vertex| {
        let mut around =
            DIRECTIONS.into_iter().chain([0]).filter_map(|it| vertex.shifted(it).point());
        around.any(|it| line.contains(it))
            || board.beside(vertex, attacker).any(|it| !board.liberties::<4>(it).is_full())
    };
    board.empties().iter().copied().filter(upsets).collect()
}

/// The moves that capture a chain touching the target, and those that run.
fn direct_defences(board: &Board, target: Vertex) -> Vec<Vertex> {
    let enemies = board.enemies::<ENEMIES>(target).into_iter().map(|it| board.chain(it));
    let mut moves: Vec<_> =
        enemies.filter(|it| it.is_in_atari()).map(|it| it.last_liberty()).collect();
    moves.extend(board.liberties::<8>(target));
    moves.dedup();
    moves
}

pub(super) fn is_direct_defence(board: &Board, target: Vertex, vertex: Vertex) -> bool {
    direct_defences(board, target).contains(&vertex)
}

/// The points around the target's liberties, its weak neighbours' liberties, and all captures.
pub(super) fn moves_near(board: &Board, target: Vertex) -> Vec<Vertex> {
    let liberties = board.liberties::<4>(target);
    let weak =
        board.enemies::<ENEMIES>(target).into_iter().filter_map(|it| board.two_liberties(it));
    let of_weak: Vec<Vertex> = weak.flatten().collect();
    let is_near = |&it: &Vertex| {
        liberties.iter().any(|liberty| liberty.distance(it) <= REACH)
            || of_weak.contains(&it)
            || board.is_last_liberty(it)
    };
    let mut moves: Vec<_> = board.empties().iter().copied().filter(is_near).collect();
    moves.sort_by_key(|&it| {
        (liberties.iter().map(|liberty| liberty.distance(it)).sum::<u8>(), it.number())
    });
    moves
}
