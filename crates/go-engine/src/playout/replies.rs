//! The moves that answer the last one, and why.

use crate::{
    board::Board,
    shapes,
    vertex::{Cell, Vertex},
};

/// How many of the chains that touch a weak one are looked at.
const ENEMIES: usize = 12;

/// A reason to play somewhere. The numbers are classes, from 0 to 3.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// Takes the stone that was just played.
    Capture { size: u8 },
    /// Takes a chain that touches one of ours in atari.
    Rescue { size: u8, is_ko: bool },
    /// Runs from atari.
    Run { size: u8, liberties: u8 },
    /// Puts the last stone in atari. `escape` is its liberty class after running, and `denied` the
    /// class that it would have had by playing here.
    Atari { size: u8, escape: u8, denied: u8 },
    /// Adds to a chain of ours that has two liberties.
    Strengthen { size: u8, liberties: u8 },
    /// Captures a chain that touches one of ours with two liberties.
    Relieve { size: u8 },
    /// Gives atari to a chain that touches one of ours with two liberties.
    CounterAtari { size: u8, escape: u8 },
    /// Takes the vital point of an eye space.
    Placement,
}

impl Reason {
    pub(crate) const COUNT: usize = 8 * 64;

    pub(crate) fn index(self) -> usize {
        let (kind, a, b, c) = match self {
            Reason::Capture { size } => (0, size, 0, 0),
            Reason::Rescue { size, is_ko } => (1, size, is_ko.into(), 0),
            Reason::Run { size, liberties } => (2, size, liberties, 0),
            Reason::Atari { size, escape, denied } => (3, size, escape, denied),
            Reason::Strengthen { size, liberties } => (4, size, liberties, 0),
            Reason::Relieve { size } => (5, size, 0, 0),
            Reason::CounterAtari { size, escape } => (6, size, escape, 0),
            Reason::Placement => (7, 0, 0, 0),
        };
        kind * 64 + usize::from(a * 16 + b * 4 + c)
    }
}

pub(crate) fn size_class(stones: u16) -> u8 {
    match stones {
        ..=1 => 0,
        2 => 1,
        3..=5 => 2,
        _ => 3,
    }
}

/// The liberty class after a move: 0 for one liberty or none, 1 for two, 2 for three, else 3.
pub(crate) fn liberty_class(board: &Board, vertex: Vertex, color: go_core::Color) -> u8 {
    board.liberties_after::<4>(vertex, color).len().saturating_sub(1) as u8
}

/// Suggests empty vertices, which may be illegal and may come more than once.
pub(crate) fn suggest(board: &Board, mut suggest: impl FnMut(Vertex, Reason)) {
    let mover = board.turn.mover;
    let last = board.turn.last;
    if last == Vertex::PASS {
        return;
    }
    let size_of = |stone| size_class(board.chain(stone).stones);
    let ataris = |[a, b]: [Vertex; 2]| {
        let [at_a, at_b] = [a, b].map(|it| liberty_class(board, it, mover.opponent()));
        [(a, at_b, at_a), (b, at_a, at_b)]
    };
    if board.chain(last).is_in_atari() {
        suggest(board.chain(last).last_liberty(), Reason::Capture { size: size_of(last) });
    } else if let Some(liberties) = board.two_liberties(last) {
        for (vertex, escape, denied) in ataris(liberties) {
            suggest(vertex, Reason::Atari { size: size_of(last), escape, denied });
        }
    }

    for vital in board.beside(last, Cell::Empty).filter_map(|it| shapes::placement(board, it)) {
        suggest(vital, Reason::Placement);
    }

    let mut seen = [Vertex::PASS; 4];
    for (index, neighbor) in board.beside(last, Cell::of(mover)).enumerate() {
        if seen.contains(&board.head(neighbor)) {
            continue;
        }
        seen[index] = board.head(neighbor);
        let size = size_of(neighbor);
        if board.chain(neighbor).is_in_atari() {
            let run = board.chain(neighbor).last_liberty();
            suggest(run, Reason::Run { size, liberties: liberty_class(board, run, mover) });
            for enemy in board.enemies::<ENEMIES>(neighbor).into_iter().map(|it| board.chain(it)) {
                if enemy.is_in_atari() {
                    let is_ko = enemy.stones == 1
                        && board.ring(enemy.last_liberty()).is_enclosed_by(mover.opponent());
                    suggest(enemy.last_liberty(), Reason::Rescue { size, is_ko });
                }
            }
        } else if let Some(liberties) = board.two_liberties(neighbor) {
            for vertex in liberties {
                suggest(
                    vertex,
                    Reason::Strengthen { size, liberties: liberty_class(board, vertex, mover) },
                );
            }
            for enemy in board.enemies::<ENEMIES>(neighbor) {
                if board.chain(enemy).is_in_atari() {
                    suggest(board.chain(enemy).last_liberty(), Reason::Relieve { size });
                } else if let Some(liberties) =
                    board.two_liberties(enemy).filter(|_| enemy != board.head(last))
                {
                    for (vertex, escape, _) in ataris(liberties) {
                        suggest(vertex, Reason::CounterAtari { size, escape });
                    }
                }
            }
        }
    }
}
