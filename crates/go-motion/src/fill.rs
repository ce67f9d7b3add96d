use std::{collections::BTreeMap, time::Duration};

use go_core::{Color, Count, Point, Size, Tally};

use crate::ease;

const SWEEP: Duration = Duration::from_millis(1500);
const GROW: Duration = Duration::from_millis(240);

/// A count filling the board point by point, while its totals run up.
#[derive(Clone, Debug, Default)]
pub struct Fill {
    claims: BTreeMap<Point, Claim>,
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
    /// Shows `count`, or none. A new count fills the board row by row from the top, and a change to
    /// an open one shows at once.
    pub fn show(&mut self, count: Option<&Count>, size: Size, now: Duration) {
        let earlier = std::mem::take(&mut self.claims);
        let Some(count) = count else { return };
        let gap = if earlier.is_empty() { SWEEP / size.area().into() } else { Duration::ZERO };
        for (point, index) in size.rows().flatten().zip(0..) {
            for owner in Color::BOTH {
                let is_stone = count.stones(owner).contains(point);
                if is_stone || count.surrounded(owner).contains(point) {
                    let kept = earlier
                        .get(&point)
                        .filter(|claim| (claim.owner, claim.is_stone) == (owner, is_stone));
                    let since = kept.map_or(now + gap * index, |claim| claim.since);
                    self.claims.insert(point, Claim { owner, is_stone, since });
                }
            }
        }
    }

    /// Whether anything will still change.
    pub fn is_moving(&self, now: Duration) -> bool {
        self.claims.values().any(|claim| now < claim.since + GROW)
    }

    /// The points that the count has reached.
    pub fn points(&self, now: Duration) -> impl Iterator<Item = Filled> {
        self.claims.iter().filter_map(move |(&point, &Claim { owner, is_stone, since })| {
            let growth = ease::out(ease::share(now.checked_sub(since)?, GROW));
            Some(Filled { point, owner, is_stone, growth })
        })
    }

    /// One player's tally of `count`, as far as the board has been filled.
    pub fn tally(&self, count: &Count, color: Color, now: Duration) -> Tally {
        let mut tally = count.tally(color);
        tally.stones = 0;
        tally.points = 0;
        for filled in self.points(now).filter(|filled| filled.owner == color) {
            *(if filled.is_stone { &mut tally.stones } else { &mut tally.points }) += 1;
        }
        tally
    }
}
