//! One stone that comes or goes, in two bytes.

use go_core::{Color, Point, Size};

const SIDE: u16 = Size::MAX_SIDE as u16;
const PLACE: u16 = (1 << 10) - 1;
const WHITE: u16 = 1 << 10;
const TAKEN: u16 = 1 << 11;
const LASTING: u16 = 1 << 12;
const MOVE: u16 = 1 << 13;

#[derive(Clone, Copy)]
pub(crate) struct Change(pub(crate) u16);

impl Change {
    /// How many values [`Change::stone`] has.
    pub(crate) const STONES: usize = (PLACE | WHITE) as usize + 1;

    /// A stone that is put nowhere changes nothing.
    pub(crate) fn putting(color: Color, point: Option<Point>) -> Change {
        let place = point.map_or(PLACE, |it| u16::from(it.row()) * SIDE + u16::from(it.column()));
        Change(if color == Color::White { place | WHITE } else { place })
    }

    pub(crate) fn taking(color: Color, point: Point) -> Change {
        Change(Change::putting(color, Some(point)).0 | TAKEN)
    }

    pub(crate) fn by_move(self) -> Change {
        Change(self.0 | MOVE)
    }

    pub(crate) fn lasting(self) -> Change {
        Change(self.0 | LASTING)
    }

    /// Its point and colour, as a place in a table.
    pub(crate) fn stone(self) -> usize {
        usize::from(self.0 & (PLACE | WHITE))
    }

    pub(crate) fn point(self) -> Option<Point> {
        let place = self.0 & PLACE;
        Point::new((place % SIDE) as u8, (place / SIDE) as u8)
    }

    pub(crate) fn color(self) -> Color {
        if self.0 & WHITE == 0 { Color::Black } else { Color::White }
    }

    pub(crate) fn takes(self) -> bool {
        self.0 & TAKEN != 0
    }

    /// Whether its stone stays to the end of the game.
    pub(crate) fn lasts(self) -> bool {
        self.0 & LASTING != 0
    }

    pub(crate) fn is_move(self) -> bool {
        self.0 & MOVE != 0
    }
}
