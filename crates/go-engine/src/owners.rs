//! Who is expected to end up with each point, whether playouts or a network say so.

use go_core::{Color, Ownership, Point, PointSet, Size};

use crate::vertex::{Grid, Vertex};

/// A share for each point, from -1 (surely White's) to 1 (surely Black's).
#[derive(Clone, Debug)]
pub(crate) struct Owners {
    size: Size,
    shares: Grid<f32>,
}

impl Owners {
    /// Calls `share` row by row from the top.
    pub(crate) fn from_fn(size: Size, mut share: impl FnMut(Point) -> f32) -> Owners {
        let mut shares = Grid::filled(0.0);
        size.rows().flatten().for_each(|point| shares[Vertex::of(point)] = share(point));
        Owners { size, shares }
    }

    /// How surely `color` ends up with a point, from -1 (never) to 1 (always).
    pub(crate) fn hold(&self, point: Point, color: Color) -> f32 {
        sign(color) * self.shares[Vertex::of(point)]
    }

    /// Black's area less White's.
    pub(crate) fn lead(&self) -> f32 {
        self.size.rows().flatten().map(|point| self.hold(point, Color::Black)).sum()
    }

    pub(crate) fn ownership(&self) -> Ownership {
        Ownership::from_fn(self.size, |point| self.hold(point, Color::Black))
    }

    /// The chains whose owner holds their points by less than `least`, on average.
    pub(crate) fn dead(&self, stones: &go_core::Board, least: f32) -> PointSet {
        let dead_of = |color| {
            stones.stones(color).regions().filter(move |chain| {
                let held: f32 = chain.iter().map(|it| self.hold(it, color)).sum();
                held < least * chain.len() as f32
            })
        };
        Color::BOTH.into_iter().flat_map(dead_of).fold(PointSet::EMPTY, |all, chain| all | chain)
    }
}

/// Turns a lead of Black's into one of this colour's, and back.
pub(crate) fn sign(color: Color) -> f32 {
    if color == Color::Black { 1.0 } else { -1.0 }
}
