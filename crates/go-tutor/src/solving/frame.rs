//! Fills the empty rest of a problem's board with settled groups, so that only its fight is left.

use std::cmp::Reverse;

use go_core::{Board, Color, Point, PointSet, Position};

/// The thickness of the wall that takes its colour from the stones that face it.
const WALL: u8 = 3;
/// Less than this outside a fight is too little for groups with two eyes.
const LEAST_OUTSIDE: u32 = 30;

/// The points within `margin` steps of the stones, and any small pocket between those and the edge.
pub(super) fn room_around(board: &Board, margin: u8) -> PointSet {
    let all = PointSet::all(board.size());
    let stones = board.occupied();
    let last = board.size().last_point();
    let mut room: PointSet =
        all.iter().filter(|&point| stones.iter().any(|it| it.distance(point) <= margin)).collect();
    // A fight near the edge reaches down to it.
    for point in room.iter() {
        let snapped = |line: u8, last: u8| {
            if line <= 2 {
                0
            } else if line + 2 >= last {
                last
            } else {
                line
            }
        };
        let edge =
            Point::new(snapped(point.column(), last.column()), snapped(point.row(), last.row()));
        room |= PointSet::rectangle(point, edge.unwrap_or(point));
    }
    (all - room).regions().filter(|it| it.len() < LEAST_OUTSIDE).fold(room, |room, it| room | it)
}

/// The position with all but `inside` settled, in such a way that neither side is far ahead.
pub(super) fn framed(position: &Position, inside: PointSet) -> Position {
    let knob = |name: &str, usual: f32| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let problem = position.board();
    let all = PointSet::all(problem.size());
    let outside = all - inside;
    let squared = |a: Point, b: Point| {
        u32::from(a.column().abs_diff(b.column())).pow(2)
            + u32::from(a.row().abs_diff(b.row())).pow(2)
    };
    let nearest = |point: Point| problem.occupied().iter().min_by_key(|&it| squared(it, point));
    let facing = |points: PointSet, side| -> PointSet {
        points
            .iter()
            .filter(|&it| nearest(it).and_then(|it| problem.get(it)) == Some(side))
            .collect()
    };
    let rim = inside.touching(&outside);
    let outer =
        if 2 * facing(rim, Color::Black).len() >= rim.len() { Color::Black } else { Color::White };
    let wall = inside.spread(WALL + 1, &outside) - inside;
    // The other side gets the wall only where it has a wide way out, and as much of the far board as it lacks.
    let mut others = PointSet::EMPTY;
    if knob("FRAME", 1.0) > 1.0 {
        let ways_out = facing(wall, !outer)
            .regions()
            .filter(|it| (*it & rim).len() >= knob("WIDE", 5.0) as u32);
        others = ways_out.fold(others, |all, it| all | it);
    }
    let mut far: Vec<Point> = (outside - wall).iter().collect();
    far.sort_by_key(|&it| Reverse(nearest(it).map(|stone| squared(stone, it))));
    let lacking = (all.len() / 2).saturating_sub(others.len() + inside.len() / 4);
    others.extend(far.into_iter().take(lacking as usize));

    let mut board = problem.clone();
    for (side, ground) in [(outer, outside - others), (!outer, others)] {
        let is_eye = |point: Point| {
            (point.column() + 2 * point.row()).is_multiple_of(5)
                && (all - ground).iter().all(|it| it.distance(point) > 1)
        };
        for part in ground.regions() {
            let eyes: PointSet = part.iter().filter(|&it| is_eye(it)).collect();
            if eyes.len() >= 2 {
                (part - eyes).iter().for_each(|it| board.set(it, Some(side)));
            }
        }
    }
    Position::new(board, position.to_move())
}
