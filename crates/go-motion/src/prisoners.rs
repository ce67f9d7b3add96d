//! The end of a count by territory, as it is done on a real board: each prisoner goes back into its
//! own side's territory, where it cancels a point.

use std::time::Duration;

use go_core::{Color, Count, Point, PointSet, Position, Scoring};

use crate::{Pose, Rank, Spot, Track, ease};

const FLIGHT: Duration = Duration::from_millis(620);
/// Dead stones that have left the board are given this long to reach their lid first.
const LIFTING: Duration = Duration::from_millis(1800);
/// A prisoner lies smaller than a stone that was played, so that the two cannot be confused.
const SCALE: f32 = 0.62;

/// One prisoner, and the point that it fills.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prisoner {
    pub(crate) color: Color,
    /// Its place in the lid, or its point if it is a dead stone.
    from: Spot,
    pub(crate) to: Point,
    pub(crate) lands: Duration,
}

/// The prisoners that there is room for, the first of which leaves at `start`. Those that `earlier`
/// already had on the same way keep their time.
pub(crate) fn fill_in(
    count: &Count,
    position: &Position,
    start: Duration,
    earlier: &[Prisoner],
) -> Vec<Prisoner> {
    let mut prisoners = Vec::new();
    for color in Color::BOTH.into_iter().filter(|_| count.rules().scoring() == Scoring::Territory) {
        let captor = !color;
        let dead = count.dead() & position.board().stones(color);
        let lifted = count.dead_of(color).len() - dead.len();
        let captured = position.captures(captor).saturating_sub(lifted);
        let slots = (0..captured).rev().chain(captured..position.captures(captor));
        let in_lid = slots.map(|slot| Spot::Lid { captor, slot });
        let dead = dead.iter().map(Spot::Board);
        let start = if lifted > 0 { start + LIFTING } else { start };
        // The smallest areas are filled first, which leaves the fewest to count.
        let mut areas: Vec<PointSet> = count.surrounded(color).regions().collect();
        areas.sort_by_key(PointSet::len);
        let points = areas.into_iter().flat_map(|area| (area - count.dead()).iter());
        let ways: Vec<_> = in_lid.chain(dead).zip(points).collect();
        for (&(from, to), rank) in ways.iter().zip(Rank::all(ways.len() as u32)) {
            let delay = rank.delay(Duration::from_millis(140), Duration::from_millis(1400));
            let known = earlier.iter().find(|it| (it.from, it.to) == (from, to));
            let lands = known.map_or(start + delay + FLIGHT, |it| it.lands);
            prisoners.push(Prisoner { color, from, to, lands });
        }
    }
    prisoners
}

impl Prisoner {
    /// `None` until it leaves.
    pub(crate) fn pose(&self, now: Duration) -> Option<Pose> {
        let t = ease::share((now + FLIGHT).checked_sub(self.lands)?, FLIGHT);
        // A pose starts on the board, so this one runs backwards.
        let way = 1.0 - ease::in_and_out(t);
        let rest = Pose::resting(self.color, Spot::Board(self.to));
        let scale = SCALE + (1.0 - SCALE) * way;
        Some(match t < 1.0 {
            true => Pose { to: self.from, progress: way, lift: ease::hump(t), scale, ..rest },
            false => Pose { scale, ..rest },
        })
    }

    /// When it leaves, and its way from then on.
    pub(crate) fn track(&self) -> (Duration, Track) {
        let leaves = self.lands - FLIGHT;
        (
            leaves,
            Track::sampled(Some(Spot::Board(self.to)), FLIGHT, |time| self.pose(leaves + time)),
        )
    }

    /// Whether `pose` is this prisoner, lying in the lid.
    pub(crate) fn is_in_lid_as(&self, pose: &Pose) -> bool {
        matches!(self.from, Spot::Lid { .. }) && pose.from == self.from
    }
}
