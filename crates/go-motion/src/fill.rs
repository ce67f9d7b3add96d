use std::{collections::BTreeMap, time::Duration};

use go_core::{Color, Count, Point, Position, Scoring, Tally};

use crate::{
    Pose, Track, ease,
    prisoners::{self, Prisoner},
};

const SWEEP: Duration = Duration::from_millis(1500);
const GROW: Duration = Duration::from_millis(240);

/// A count filling the board point by point, while its totals run up.
#[derive(Clone, Debug, Default)]
pub struct Fill {
    claims: BTreeMap<Point, Claim>,
    prisoners: Vec<Prisoner>,
}

#[derive(Clone, Copy, Debug)]
struct Claim {
    owner: Color,
    is_stone: bool,
    since: Duration,
}

/// One counted point at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Filled {
    /// The point.
    pub point: Point,
    /// The player that the point counts for.
    pub owner: Color,
    /// Whether it counts as a stone, rather than as a surrounded point.
    pub is_stone: bool,
    /// How far its marker has grown, from 0 when the count reaches it to 1 when it has settled.
    pub growth: f32,
}

impl Fill {
    /// Shows the count of `position`, or none. A new count fills the board row by row from the top,
    /// and a change to an open one shows at once. In a count by territory the prisoners then leave
    /// the lids, and fill their own side's territory: see [`Fill::move_prisoners`].
    /// `position` may have the dead stones on the board, or in the lids.
    pub fn show(&mut self, count: Option<&Count>, position: &Position, now: Duration) {
        let size = position.board().size();
        let earlier = std::mem::take(&mut self.claims);
        let earlier_prisoners = std::mem::take(&mut self.prisoners);
        let Some(count) = count else { return };
        let counts_stones = count.rules().scoring() == Scoring::Area;
        let gap = if earlier.is_empty() { SWEEP / size.area().into() } else { Duration::ZERO };
        for (point, index) in size.rows().flatten().zip(0..) {
            for owner in Color::BOTH {
                let is_stone = counts_stones && count.stones(owner).contains(point);
                if is_stone || count.surrounded(owner).contains(point) {
                    let kept = earlier
                        .get(&point)
                        .filter(|claim| (claim.owner, claim.is_stone) == (owner, is_stone));
                    let since = kept.map_or(now + gap * index, |claim| claim.since);
                    self.claims.insert(point, Claim { owner, is_stone, since });
                }
            }
        }
        let swept = self.claims.values().map(|claim| claim.since + GROW).fold(now, Duration::max);
        self.prisoners = prisoners::fill_in(count, position, swept, &earlier_prisoners);
    }

    /// Whether the count moves any prisoner.
    pub fn has_prisoners(&self) -> bool {
        !self.prisoners.is_empty()
    }

    /// Takes the prisoners that have left a lid out of `poses`, and adds them where they are now.
    pub fn move_prisoners(&self, poses: &mut Vec<Pose>, now: Duration) {
        for (prisoner, pose) in self.prisoners.iter().filter_map(|it| Some((it, it.pose(now)?))) {
            poses.retain(|it| !prisoner.is_in_lid_as(it));
            poses.push(pose);
        }
    }

    /// Whether anything will still change.
    pub fn is_moving(&self, now: Duration) -> bool {
        self.claims.values().any(|claim| now < claim.since + GROW)
            || self.prisoners.iter().any(|it| now < it.lands)
    }

    /// The points that the count has reached, less those that a prisoner has filled since.
    pub fn points(&self, now: Duration) -> impl Iterator<Item = Filled> {
        let is_filled =
            move |point| self.prisoners.iter().any(|it| it.to == point && it.lands <= now);
        self.reached(now).filter(move |it| !is_filled(it.point))
    }

    /// Each surrounded point with its owner, and when the count reaches it.
    pub fn onsets(&self) -> impl Iterator<Item = (Point, Color, Duration)> {
        let surrounded = self.claims.iter().filter(|(_, claim)| !claim.is_stone);
        surrounded.map(|(&point, claim)| (point, claim.owner, claim.since))
    }

    /// When each prisoner leaves, and its way to the point that it fills. The poses run backwards.
    pub fn prisoner_tracks(&self) -> impl Iterator<Item = (Duration, Track)> {
        self.prisoners.iter().map(Prisoner::track)
    }

    fn reached(&self, now: Duration) -> impl Iterator<Item = Filled> {
        self.claims.iter().filter_map(move |(&point, &Claim { owner, is_stone, since })| {
            let growth = ease::out(ease::share(now.checked_sub(since)?, GROW));
            Some(Filled { point, owner, is_stone, growth })
        })
    }

    /// One player's tally of `count`, as far as the board has been filled.
    pub fn tally(&self, count: &Count, color: Color, now: Duration) -> Tally {
        let mut tally = count.tally(color);
        let on_the_way = self.prisoners.iter().filter(|it| it.color != color && now < it.lands);
        tally.prisoners = tally.prisoners.saturating_sub(on_the_way.count() as u32);
        if tally.scoring == Scoring::Area {
            tally.stones = 0;
        }
        tally.points = 0;
        for filled in self.reached(now).filter(|filled| filled.owner == color) {
            *(if filled.is_stone { &mut tally.stones } else { &mut tally.points }) += 1;
        }
        tally
    }
}
