//! Eye shapes: the small areas that one move makes into one eye or two.

use arrayvec::ArrayVec;

use crate::{
    board::Board,
    vertex::{Cell, Vertex},
};

/// An eye space larger than this cannot be reduced to one eye.
const LARGEST: usize = 6;

type Shape = ArrayVec<Vertex, LARGEST>;

/// The point that decides an eye space of this shape, if it has one or is dead as it stands.
fn vital_point(shape: &[Vertex]) -> Option<Vertex> {
    let degree = |it: &&Vertex| it.neighbors().iter().filter(|next| shape.contains(next)).count();
    let middle = shape.iter().max_by_key(degree)?;
    let has_square = shape.iter().map(|it| degree(&it)).sum::<usize>() == 2 * shape.len();
    let is_killable = match shape.len() {
        4 => degree(&middle) == 3 || has_square,
        5 => degree(&middle) == 4 || has_square,
        6 => degree(&middle) == 4 && has_square,
        _ => true,
    };
    is_killable.then_some(*middle)
}

/// Whether a move is legal, and neither fills an eye nor throws stones away.
pub(crate) fn is_sensible(board: &Board, vertex: Vertex) -> bool {
    !board.fills_eye(vertex)
        && !is_early_connection(board, vertex)
        && board.is_legal(vertex)
        && !is_waste(board, vertex)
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

/// Whether a legal move only throws stones away. It does not if it leaves them two liberties, or
/// gives them up to spoil an eye. Refusing such moves is also what keeps a seki alive.
pub(crate) fn is_waste(board: &Board, vertex: Vertex) -> bool {
    let mover = board.turn.mover;
    let own = Cell::of(board.turn.mover);
    if board.ring(vertex).sides(Cell::Empty) >= 2 {
        return false;
    }
    let liberties = board.liberties_after::<2>(vertex, mover);
    let &[liberty] = liberties.as_slice() else { return false };
    if board.cell(liberty) != Cell::Empty {
        // The move captures, and its one liberty is the captured point: a ko or a snapback.
        return false;
    }
    let mut shape = Shape::from_iter([vertex]);
    for friend in vertex.neighbors().into_iter().filter(|&it| board.cell(it) == own) {
        if !shape.contains(&friend) && !board.stones(friend).all(|it| shape.try_push(it).is_ok()) {
            return true;
        }
    }
    // Stones that could get out by their other liberty, or connect there, are no sacrifice.
    let other_way =
        || board.liberties_after::<2>(liberty, mover).is_full() && board.ring(liberty).touches(own);
    // If the surrounding stones have liberties to spare, the sacrifice spoils no eye.
    let is_in_an_eye = || {
        let is_needy = |captor| {
            board.liberties::<4>(captor).iter().filter(|&&it| it != vertex && it != liberty).count()
                < 2
        };
        let mut captors = shape.iter().flat_map(|&it| board.beside(it, own.opposite()));
        if shape.len() > 2 {
            captors.all(is_needy)
        } else {
            captors.any(|it| !board.liberties::<6>(it).is_full())
        }
    };
    shape.len() > 1 && (vital_point(&shape).is_none() || other_way() || !is_in_an_eye())
}

#[cfg(test)]
mod tests {
    use go_core::Color;

    use super::*;

    fn vertex(name: &str) -> Vertex {
        Vertex::of(name.parse().unwrap())
    }

    #[test]
    fn the_dead_shapes_have_a_vital_point_and_the_living_ones_none() {
        for (shape, vital) in [
            ("a1 b1 c1", Some("b1")),
            ("a1 b1 c1 b2", Some("b1")),
            ("a1 b1 c1 a2 b2", Some("b1")),
            ("b1 a2 b2 c2 b3 c3", Some("b2")),
            ("a1 b1 c1 d1", None),
            ("a1 b1 b2 c2", None),
            ("a1 b1 c1 d1 b2", None),
            ("a1 b1 c1 a2 b2 c2", None),
        ] {
            assert_eq!(
                vital_point(&shape.split(' ').map(vertex).collect::<Vec<_>>()),
                vital.map(vertex)
            );
        }
    }

    #[test]
    fn neither_side_fills_a_seki_but_a_dead_shape_may_be_given_up() {
        let is_waste = |rows: &str, color, name| {
            is_waste(&Board::new(&rows.parse().unwrap(), color), vertex(name))
        };
        let seki = ".......\nXXXXXXX\nOOOOOOX\n.XXX.OX";
        let dead = ".......\nXXXXXX.\nOOOOOX.\n.XX.OX.";
        assert!(
            Color::BOTH.into_iter().all(|it| is_waste(seki, it, "a1") && is_waste(seki, it, "e1"))
        );
        assert!(!is_waste(dead, Color::Black, "a1") && is_waste(dead, Color::White, "a1"));
    }
}
