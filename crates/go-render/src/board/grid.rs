//! Where a board's lines and lids lie.
//!
//! Inside this crate that is worked out in physical pixels from the top left, so that every line
//! falls on whole ones. It becomes world units only when a sprite is placed.

use bevy::{prelude::*, window::PrimaryWindow};
use go_core::{ByColor, Color as Side, Point, Size};
use go_motion::{Disc, Pose, Spot};

use super::{BoardStyle, Goban};

/// Where the points and the lids of a [`Goban`] are. Places are relative to the board's entity,
/// which suits the `Transform` of a child.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Grid {
    pub(crate) size: Size,
    pub(crate) area: BoardArea,
    pub(crate) wood: Rect,
    /// A whole number, so that every line looks alike.
    pub(crate) cell: f32,
    /// The thickness of a line, which is whole too.
    pub(crate) line: f32,
    top_left: Vec2,
    /// The pixel at which the board's entity is.
    origin: Vec2,
    pub(crate) scale_factor: f32,
}

/// The pixels that a board may use. On an entity, it takes the place of [`BoardStyle::size`].
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct BoardArea {
    pub(crate) room: Rect,
    /// Pixels to a unit of the lettering around the board.
    pub(crate) unit: f32,
    pub(crate) lids: ByColor<Rect>,
    pub(crate) shows_lid: ByColor<bool>,
}

impl BoardArea {
    fn around(center: Vec2, size: Vec2, unit: f32) -> BoardArea {
        let room = Rect::from_center_size(center.round(), size.max(Vec2::ONE));
        let side = size.min_element() * 0.18;
        let lid = |captor| {
            let offset = Vec2::new(0.7, if captor == Side::Black { 0.7 } else { -0.7 });
            super::square(center.with_x(room.max.x) + offset * side, side)
        };
        BoardArea { room, unit, lids: ByColor::from_fn(lid), shows_lid: ByColor::from_fn(|_| true) }
    }
}

impl Default for Grid {
    fn default() -> Grid {
        Grid::new(BoardArea::around(Vec2::ZERO, Vec2::ONE, 1.0), Size::SMALL, Vec2::ZERO, 1.0)
    }
}

impl Grid {
    /// Where the lines cross at `point`.
    pub fn translation(&self, point: Point) -> Vec2 {
        self.to_local(self.center(point))
    }

    /// The middle of the lid that holds the stones that `captor` has captured.
    pub fn lid_translation(&self, captor: Side) -> Vec2 {
        self.to_local(self.area.lids[captor].center())
    }

    /// The distance between two lines, which is about a stone's diameter.
    pub fn spacing(&self) -> f32 {
        self.cell / self.scale_factor
    }

    /// The point nearest to `translation`, if that is on the board.
    pub fn point_at(&self, translation: Vec2) -> Option<Point> {
        let pixel = self.origin + translation * Vec2::new(1.0, -1.0) * self.scale_factor;
        let cell = ((pixel - self.top_left) / self.cell).round().as_ivec2();
        let row = i32::from(self.size.height()) - 1 - cell.y;
        self.size.point(cell.x.try_into().ok()?, row.try_into().ok()?)
    }

    pub(crate) fn new(area: BoardArea, size: Size, origin: Vec2, scale_factor: f32) -> Grid {
        let lines = Vec2::new(size.width().into(), size.height().into());
        let room = area.room.size();
        let band = (22.0 * area.unit).round();
        let cell = ((room - 2.0 * band) / lines).min_element().min(room.min_element() / 6.0);
        let cell = cell.floor().max(1.0);
        let line = (cell / 56.0).round().max(area.unit.floor()).max(1.0);
        // Pixels that whole cells leave over widen the rim, evenly on all four sides.
        let rim = ((room - lines * cell).min_element() / 2.0).clamp(band, 2.0 * band);
        let wood_size = (lines * cell + 2.0 * rim).round();
        let corner = (area.room.center() - wood_size / 2.0).round();
        let top_left = (corner + rim + (cell - line) / 2.0).round() + line / 2.0;
        let wood = Rect::from_corners(corner, corner + wood_size);
        Grid { size, area, wood, cell, line, top_left, origin, scale_factor }
    }

    pub(crate) fn center(&self, point: Point) -> Vec2 {
        let down = f32::from(self.size.height()) - 1.0 - f32::from(point.row());
        self.top_left + Vec2::new(point.column().into(), down) * self.cell
    }

    /// The circle that a stone covers.
    pub(crate) fn disc(&self, pose: &Pose) -> Disc {
        pose.disc(|spot| match spot {
            Spot::Board(point) => Disc { center: self.center(point).into(), diameter: self.cell },
            Spot::Lid { captor, .. } => {
                let lid = self.area.lids[captor];
                Disc { center: lid.center().into(), diameter: lid.width() }
            }
        })
    }

    /// The width of a mark's line: this share of a cell, but never too thin to see.
    pub(crate) fn stroke(&self, share: f32) -> f32 {
        (self.cell * share).max(2.0)
    }

    pub(crate) fn to_local(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) * Vec2::new(1.0, -1.0) / self.scale_factor
    }
}

pub(super) fn fit_grids(
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    boards: Query<(&Goban, &BoardStyle, Option<&BoardArea>, &mut Grid)>,
) {
    let scale_factor = window.as_ref().map_or(1.0, |window| window.scale_factor());
    let origin = window.map_or(Vec2::ZERO, |window| window.physical_size().as_vec2() / 2.0);
    for (goban, style, area, mut grid) in boards {
        let centred = || BoardArea::around(origin, style.size * scale_factor, scale_factor);
        let area = area.cloned().unwrap_or_else(centred);
        grid.set_if_neq(Grid::new(area, goban.position().board().size(), origin, scale_factor));
    }
}
