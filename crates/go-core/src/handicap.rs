use std::fmt;

use crate::{Point, PointSet, Size, size::StarLines};

/// Black's head start. A handicap of 1 is no stones: Black only moves first, with less komi.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Handicap(pub u16);

/// Who chooses where the handicap stones stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Placement {
    /// They stand on the points that the Go Text Protocol fixes.
    #[default]
    Fixed,
    /// Black places them one by one.
    Free,
}

impl Handicap {
    /// An even game.
    pub const NONE: Handicap = Handicap(0);

    /// The largest handicap that a board takes.
    pub fn largest(size: Size, placement: Placement) -> Handicap {
        Handicap(match (placement, star_lines(size)) {
            (Placement::Free, _) => size.area() - 1,
            (Placement::Fixed, Some(StarLines { middle: Some(_), .. })) => 9,
            (Placement::Fixed, Some(_)) => 4,
            (Placement::Fixed, None) => 1,
        })
    }

    /// How many stones Black starts with.
    pub const fn stones(self) -> u16 {
        if self.0 < 2 { 0 } else { self.0 }
    }

    /// The standard points for this handicap, or `None` if the board has too few of them.
    pub fn fixed_points(self, size: Size) -> Option<PointSet> {
        let stones = usize::from(self.stones());
        if stones == 0 {
            return Some(PointSet::EMPTY);
        }
        if self > Handicap::largest(size, Placement::Fixed) {
            return None;
        }
        let StarLines { near, far, .. } = star_lines(size)?;
        let middle = size.width() / 2;
        let corners = [(near, near), (far, far), (near, far), (far, near)];
        let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
        let center = (stones > 4 && stones % 2 == 1).then_some((middle, middle));
        let points = center.into_iter().chain(corners).chain(sides).take(stones);
        Some(points.map(|(column, row)| Point::at(column, row)).collect())
    }
}

fn star_lines(size: Size) -> Option<StarLines> {
    StarLines::of(size.width()).filter(|_| size.width() == size.height())
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
