//! Reading out a chase in which every move is an atari.

use crate::{board::Board, vertex::Vertex};

/// How many positions one ladder may visit. A ladder across the largest board needs fewer.
const BUDGET: usize = 120;
/// How many of the chains that touch the target are checked for a counter-capture.
const ENEMIES: usize = 32;

/// Whether the mover's atari at `atari` ends in the capture of the chain at `target`.
pub(crate) fn catches(board: &Board, target: Vertex, atari: Vertex) -> bool {
    hunt(vec![(Box::new(board.clone()), atari)], target)
}

/// Whether the mover's chain is caught, if it runs to two liberties at `escape`.
pub(crate) fn is_caught_after(board: &Board, escape: Vertex) -> bool {
    let mut board = Box::new(board.clone());
    let mut tries = Vec::new();
    board.play(escape);
    branch(board, escape, &mut tries);
    hunt(tries, escape)
}

/// Reads each try, which is a position and the attacker's move in it. The defender has only one
/// answer worth reading: it has escaped if it can capture, and otherwise it must run.
fn hunt(mut tries: Vec<(Box<Board>, Vertex)>, target: Vertex) -> bool {
    for _ in 0..BUDGET {
        let Some((mut board, atari)) = tries.pop() else { break };
        board.play(atari);
        let defender = board.turn.mover;
        let run = board.chain(target).last_liberty();
        let can_capture = |&enemy: &Vertex| {
            let capture =
                board.chain(enemy).is_in_atari().then(|| board.chain(enemy).last_liberty());
            capture.is_some_and(|it| {
                board.is_legal(it) && (it != run || !board.is_self_atari(it, defender))
            })
        };
        if !board.chain(target).is_in_atari()
            || board.enemies::<ENEMIES>(target).iter().any(can_capture)
        {
            continue;
        }
        match board.liberties_after::<3>(run, defender).len() {
            0 | 1 => return true,
            2 => {
                board.play(run);
                branch(board, target, &mut tries);
            }
            _ => {}
        }
    }
    false
}

fn branch(board: Box<Board>, target: Vertex, tries: &mut Vec<(Box<Board>, Vertex)>) {
    let Some([a, b]) = board.two_liberties(target) else { return };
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
            let [target, right, wrong] =
                ["d16", "d15", "e16"].map(|it| Vertex::of(it.parse().unwrap()));
            let mut board = Board::new(&stones, Color::Black);
            assert_eq!(
                (catches(&board, target, right), catches(&board, target, wrong)),
                (works, false)
            );
            board.play(right);
            assert_eq!(is_caught_after(&board, wrong), works);
        }
    }
}
