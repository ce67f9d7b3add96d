//! Finds the groups that live only because neither side dares fill the liberties that they share.
//!
//! A neutral point beside a group does not make it a seki, since people pass with those unfilled.
//! What does is that the group cannot have two eyes, even with every connection that it could make,
//! and that the group across the neutral point cannot either. An open ko is shared as a neutral
//! point is, since either side can take it.

use crate::{Board, ByColor, Color, PointSet};

/// No stones can fill an eye of this many points in a shape that kills it.
const UNKILLABLE_EYE: u32 = 7;

/// The groups in seki, with their eyes and the liberties that they share.
/// `living` lacks the stones in `dead`.
pub(crate) fn groups(
    living: &Board,
    surrounded: &ByColor<PointSet>,
    dead: PointSet,
) -> Vec<PointSet> {
    let neutral = (living.vacant() - surrounded.black - surrounded.white) | kos(living);
    let weak = ByColor::from_fn(|color| {
        let reach = living.stones(color) | surrounded[color] | neutral;
        let lacks_two_eyes = |group: &PointSet| {
            let spaces = (*group & surrounded[color]).regions();
            !(*group & living.stones(color)).is_empty()
                && spaces.map(|space| eyes_in(space, dead, living, color)).sum::<u32>() < 2
        };
        reach.regions().filter(lacks_two_eyes).fold(PointSet::EMPTY, |all, group| all | group)
    });
    let shared = weak.black & weak.white;
    let in_seki = |color| weak[color].regions().filter(|group| !(*group & shared).is_empty());
    Color::BOTH.into_iter().flat_map(in_seki).collect()
}

/// The two points of each ko: a lone stone in atari, and the false eye from which it can be taken.
fn kos(living: &Board) -> PointSet {
    let mut points = PointSet::EMPTY;
    for owner in Color::BOTH {
        let own = living.stones(owner);
        for stone in own.regions().filter(|chain| chain.len() == 1) {
            let mouth = living.liberties(&stone);
            let mut sides = mouth.iter().flat_map(|point| living.size().neighbors(point));
            if mouth.len() == 1 && sides.all(|side| own.contains(side)) {
                points |= stone | mouth;
            }
        }
    }
    points
}

/// How many eyes one enclosed space is worth to its owner, up to two.
fn eyes_in(space: PointSet, dead: PointSet, living: &Board, owner: Color) -> u32 {
    let can_be_divided = || {
        let mut free = (space - dead).iter();
        free.any(|point| (space - point.into()).regions().nth(1).is_some())
    };
    match space.len() {
        UNKILLABLE_EYE.. => 2,
        3.. if can_be_divided() || space.len() > 4 && (space & dead).is_empty() => 2,
        1 if is_false_eye(space, living, owner) => 0,
        _ => 1,
    }
}

/// The opponent holds two of a false eye's corners, or one on the edge.
fn is_false_eye(eye: PointSet, living: &Board, owner: Color) -> bool {
    eye.iter().any(|point| {
        let corner = |(right, up): (i8, i8)| {
            let column = point.column().checked_add_signed(right)?;
            living.size().point(column, point.row().checked_add_signed(up)?)
        };
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(corner);
        let taken = corners.iter().flatten().filter(|&&it| living.get(it) == Some(!owner)).count();
        taken + usize::from(corners.contains(&None)) >= 2
    })
}
