//! Reading out a chase in which every move is an atari.

use crate::{board::Board, vertex::Vertex};

/// Positions that one ladder may visit. A ladder across the largest board needs fewer.
const BUDGET: usize = 120;
/// How many of the chains that touch the hunted one are looked at for a counter-capture.
const ENEMIES: usize = 32;

/// Whether the mover's atari at `atari` ends in the capture of the chain at `prey`.
pub(crate) fn catches(board: &Board, prey: Vertex, atari: Vertex) -> bool {
    hunt(vec![(Box::new(board.clone()), atari)], prey)
}

/// Whether the mover's chain is caught, if it runs to two liberties at `escape`.
pub(crate) fn is_caught_after(board: &Board, escape: Vertex) -> bool {
    let mut board = Box::new(board.clone());
    let mut tries = Vec::new();
    board.play(escape);
    branch(board, escape, &mut tries);
    hunt(tries, escape)
}

/// Each try is a position and the hunter's move in it. The hunted has only one answer worth reading:
/// it has escaped if it can capture, and else must run.
fn hunt(mut tries: Vec<(Box<Board>, Vertex)>, prey: Vertex) -> bool {
    for _ in 0..BUDGET {
        let Some((mut board, atari)) = tries.pop() else { break };
        board.play(atari);
        let hunted = board.turn.mover;
        let run = board.chain(prey).last_liberty();
        let can_capture = |&enemy: &Vertex| {
            let capture =
                board.chain(enemy).is_in_atari().then(|| board.chain(enemy).last_liberty());
            capture.is_some_and(|it| {
                board.is_legal(it) && (it != run || !board.is_self_atari(it, hunted))
            })
        };
        if !board.chain(prey).is_in_atari()
            || board.enemies::<ENEMIES>(prey).iter().any(can_capture)
        {
            continue;
        }
        match board.liberties_after::<3>(run, hunted).len() {
            0 | 1 => return true,
            2 => {
                board.play(run);
                branch(board, prey, &mut tries);
            }
            _ => {}
        }
    }
    false
}

fn branch(board: Box<Board>, prey: Vertex, tries: &mut Vec<(Box<Board>, Vertex)>) {
    let Some([a, b]) = board.two_liberties(prey) else { return };
    let holds = |atari, run| {
        board.is_legal(atari)
            && !board.liberties_after::<4>(run, board.turn.mover.opponent()).is_full()
    };
    match (holds(a, b), holds(b, a)) {
        (true, true) => tries.extend([(board.clone(), a), (board, b)]),
        (true, false) => tries.push((board, a)),
        (false, true) => tries.push((board, b)),
        (false, false) => {}
    }
}

#[cfg(test)]
mod tests {
    use go_core::Color;

    use super::*;

    #[test]
    fn a_ladder_works_unless_a_stone_lies_in_its_way() {
        for (breaker, works) in [(None, true), (Some("q3"), false), (Some("q16"), true)] {
            let mut stones = go_core::Board::empty(go_core::Size::FULL);
            let black = ["c16", "d17", "e17"].map(|it| (it, Color::Black));
            for (name, color) in black
                .into_iter()
                .chain(["d16"].into_iter().chain(breaker).map(|it| (it, Color::White)))
            {
                stones.set(name.parse().unwrap(), Some(color));
            }
            let [prey, right, wrong] =
                ["d16", "d15", "e16"].map(|it| Vertex::of(it.parse().unwrap()));
            let mut board = Board::new(&stones, Color::Black);
            assert_eq!(
                (catches(&board, prey, right), catches(&board, prey, wrong)),
                (works, false)
            );
            board.play(right);
            assert_eq!(is_caught_after(&board, wrong), works);
        }
    }
}
