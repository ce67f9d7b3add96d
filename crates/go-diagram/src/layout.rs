//! Where everything goes in a picture, in the units of its SVG.

use go_core::{Color, Point};
use go_motion::{Disc, Spot};

use crate::{Diagram, crop::VisibleArea};

pub(crate) const MARGIN: f32 = 16.0;
pub(crate) const CAPTION_HEIGHT: f32 = 40.0;
/// The width of the part of the caption's band that gives the moves and the result.
pub(crate) const CAPTION_WIDTH: f32 = 240.0;
pub(crate) const FOOTNOTE: [f32; 2] = [108.0, 36.0];
const HEADER_HEIGHT: f32 = 76.0;
const NARROWEST: f32 = 480.0;

pub(crate) struct Layout {
    pub(crate) visible: VisibleArea,
    pub(crate) cell: f32,
    pub(crate) width: f32,
    /// The board's rectangle: left, top, width and height.
    pub(crate) wood: [f32; 4],
    pub(crate) has_header: bool,
    /// The wood around the outermost stones, which holds the coordinates.
    pub(crate) rim: f32,
    pub(crate) coordinate_size: f32,
}

impl Layout {
    pub(crate) fn new(diagram: &Diagram<'_>, has_header: bool) -> Layout {
        let visible = diagram.visible.clone();
        let lines = [visible.columns.len(), visible.rows.len()].map(|lines| lines as f32);
        // A multiple of four leaves whole pixels at each scale that is used.
        let cell = (760.0 / lines[0].max(lines[1]) / 4.0).floor().clamp(9.0, 16.0) * 4.0;
        // A problem is printed small, so its coordinates are drawn large.
        let (rim, coordinate_size) = if diagram.is_problem { (36.0, 22.0) } else { (24.0, 14.0) };
        let [width, height] = lines.map(|lines| lines * cell + 2.0 * rim);
        let whole_width = (width + 2.0 * MARGIN).max(NARROWEST);
        let top = if has_header { HEADER_HEIGHT } else { MARGIN };
        let wood = [((whole_width - width) / 8.0).floor() * 4.0, top, width, height];
        Layout { rim, coordinate_size, visible, cell, width: whole_width, wood, has_header }
    }

    /// Where the caption's band starts.
    pub(crate) fn foot(&self) -> f32 {
        self.wood[1] + self.wood[3]
    }

    pub(crate) fn footnotes_per_row(&self) -> usize {
        ((self.width - 2.0 * MARGIN) / FOOTNOTE[0]) as usize
    }

    pub(crate) fn x(&self, column: u8) -> f32 {
        let lines = f32::from(column) - f32::from(*self.visible.columns.start());
        self.wood[0] + self.rim + (lines + 0.5) * self.cell
    }

    pub(crate) fn y(&self, row: u8) -> f32 {
        let lines = f32::from(*self.visible.rows.end()) - f32::from(row);
        self.wood[1] + self.rim + (lines + 0.5) * self.cell
    }

    pub(crate) fn cell_of(&self, point: Point) -> Disc {
        Disc { center: [self.x(point.column()), self.y(point.row())], diameter: self.cell }
    }

    /// The middle of the left end of a player's half of the header.
    pub(crate) fn player(&self, color: Color) -> [f32; 2] {
        let left = if color == Color::Black { 0.0 } else { self.width / 2.0 };
        [left + MARGIN, HEADER_HEIGHT / 2.0]
    }

    pub(crate) fn lid(&self, captor: Color) -> Disc {
        let [left, middle] = self.player(captor);
        let diameter = HEADER_HEIGHT - 12.0;
        Disc { center: [left + self.width / 2.0 - 2.0 * MARGIN - diameter / 2.0, middle], diameter }
    }

    pub(crate) fn locate(&self, spot: Spot) -> Disc {
        match spot {
            Spot::Board(point) => self.cell_of(point),
            Spot::Lid { captor, .. } => self.lid(captor),
        }
    }
}
