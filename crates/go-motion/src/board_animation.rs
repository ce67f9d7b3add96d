use std::{sync::Arc, time::Duration};

use go_core::{Color, Point, PointSet, Position};

use crate::{
    ArcToLid, CaptureEffect, Pose, Rank, Spot, Track,
    moving_stone::{Motion, MovingStone},
};

/// A lid shows this many stones at most; more would be hidden under them.
const LID_CAPACITY: u32 = 56;
/// A jump that changes more stones than this is not animated, since it would be only a blur.
const LONGEST_LEAP: u32 = 40;

/// The stones of a board and its two lids, on their way to the latest position.
///
/// Resting stones are always read from that position, and motion only hides a stone until it
/// arrives. So however fast positions follow each other, the animation ends on the last of them.
#[derive(Debug)]
pub struct BoardAnimation {
    position: Position,
    moving_stones: Vec<MovingStone>,
    effect: Arc<dyn CaptureEffect>,
}

impl BoardAnimation {
    /// Creates an animation that is at rest in `position`.
    pub fn new(position: &Position) -> BoardAnimation {
        BoardAnimation {
            position: position.clone(),
            moving_stones: Vec::new(),
            effect: Arc::new(ArcToLid),
        }
    }

    /// Returns this animation with another effect for captures.
    pub fn with_effect(self, effect: Arc<dyn CaptureEffect>) -> BoardAnimation {
        BoardAnimation { effect, ..self }
    }

    /// Starts animating towards `position`. `cause` is the point of the one move, made or taken
    /// back, that leads there, and its captures fly to or from the lid. Without a cause, stones
    /// only appear and vanish, and do so at once if there are many, unless just those that vanish
    /// are new in the lids, as dead stones are after a count.
    pub fn show(&mut self, position: &Position, cause: Option<Point>, now: Duration) {
        let before = std::mem::replace(&mut self.position, position.clone());
        let changed = |color| {
            let had = before.board().stones(color);
            let has = position.board().stones(color);
            ((had - has) | (has - had)).len()
        };
        let is_lifting = Color::BOTH.into_iter().all(|color| {
            let lifted = before.board().stones(color) - position.board().stones(color);
            changed(color) == lifted.len()
                && before.captures(!color) + lifted.len() == position.captures(!color)
        });
        let is_leap = cause.is_none()
            && !is_lifting
            && changed(Color::Black) + changed(Color::White) > LONGEST_LEAP;
        if is_leap || before.board().size() != position.board().size() {
            self.moving_stones.clear();
            return;
        }
        // A stone keeps moving only if the new position still has it at its destination, and no new
        // stone would land under it.
        let newcomers = position.board().occupied() - before.board().occupied();
        self.moving_stones.retain(|stone| {
            let is_wanted = match stone.destination() {
                Some(Spot::Board(point)) => position.board().get(point) == Some(stone.color),
                Some(Spot::Lid { captor, slot }) => slot < position.captures(captor),
                None => true,
            };
            let is_in_the_way =
                newcomers.contains(stone.point) && stone.pose(now, &*self.effect).progress == 0.0;
            is_wanted && !is_in_the_way && now < stone.end(&*self.effect)
        });

        for color in Color::BOTH {
            let captor = color.opponent();
            let had = before.board().stones(color);
            let has = position.board().stones(color);
            let held = before.captures(captor);
            let holds = position.captures(captor);
            let lid = |slot| Spot::Lid { captor, slot };
            let mut start_moving = |point, motion| {
                self.moving_stones.push(MovingStone { color, point, motion, since: now })
            };

            for (point, rank) in outward(had - has, cause) {
                let is_captured =
                    (cause.is_some() || is_lifting) && rank.index < holds.saturating_sub(held);
                let motion = if is_captured {
                    Motion::Captured { lid: lid(held + rank.index), rank }
                } else {
                    Motion::TakenAway
                };
                start_moving(point, motion);
            }
            for (point, rank) in outward(has - had, cause) {
                let motion = if cause.is_some() && rank.index < held.saturating_sub(holds) {
                    Motion::Freed { lid: lid(held - 1 - rank.index), rank }
                } else {
                    Motion::Dropped
                };
                start_moving(point, motion);
            }
        }
    }

    /// Whether any pose will still change.
    pub fn is_moving(&self, now: Duration) -> bool {
        self.moving(now).next().is_some()
    }

    /// How long it is until the first stone of the latest capture is in its lid, if it is not yet.
    pub fn time_to_lid(&self, now: Duration) -> Option<Duration> {
        let is_first = |stone: &&MovingStone| matches!(stone.motion, Motion::Captured { rank, .. } if rank.index == 0);
        Some(self.moving(now).filter(is_first).last()?.end(&*self.effect) - now)
    }

    /// The pose of every stone at `now`, with the resting ones first.
    pub fn poses(&self, now: Duration) -> Vec<Pose> {
        let awaited: Vec<Spot> = self.moving(now).filter_map(MovingStone::destination).collect();
        let resting = Color::BOTH.into_iter().flat_map(|color| {
            let captor = color.opponent();
            let lid = (0..self.position.captures(captor).min(LID_CAPACITY))
                .map(move |slot| Spot::Lid { captor, slot });
            let spots = self.position.board().stones(color).iter().map(Spot::Board).chain(lid);
            spots.filter(|spot| !awaited.contains(spot)).map(move |spot| Pose::resting(color, spot))
        });
        resting.chain(self.moving(now).map(|stone| stone.pose(now, &*self.effect))).collect()
    }

    /// The whole motion of each stone that has been set moving.
    pub fn tracks(&self) -> impl Iterator<Item = Track> {
        self.moving_stones.iter().map(move |stone| {
            let pose = |time| Some(stone.pose(stone.since + time, &*self.effect));
            Track::sampled(stone.destination(), stone.end(&*self.effect) - stone.since, pose)
        })
    }

    fn moving(&self, now: Duration) -> impl Iterator<Item = &MovingStone> {
        self.moving_stones.iter().filter(move |stone| now < stone.end(&*self.effect))
    }
}

fn outward(stones: PointSet, center: Option<Point>) -> impl Iterator<Item = (Point, Rank)> {
    let distance = |a: Point, b: Point| {
        u32::from(a.column().abs_diff(b.column())).pow(2)
            + u32::from(a.row().abs_diff(b.row())).pow(2)
    };
    let mut points: Vec<Point> = stones.iter().collect();
    points.sort_by_key(|&point| center.map(|center| distance(point, center)));
    points.into_iter().zip(Rank::all(stones.len()))
}
