//! Which cells of the terminal a board takes.

use go_core::{Point, Size};
use ratatui::layout::{Position, Rect};

/// The row numbers, and a cell beside them.
const MARGIN: u16 = 3;

/// Where each point goes.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) size: Size,
    pub(super) corner: Position,
    /// The rows from one line to the next. Across, there are twice as many cells.
    pub(super) step: u16,
}

impl Grid {
    /// The roomy one if it fits `room`.
    pub(super) fn new(size: Size, room: Rect) -> Grid {
        let roomy = Grid { size, corner: room.as_position(), step: 2 };
        if room.union(roomy.area()) == room { roomy } else { Grid { step: 1, ..roomy } }
    }

    pub(super) fn area(self) -> Rect {
        let span = |lines: u8| u16::from(lines - 1) * self.step;
        Rect::new(
            self.corner.x,
            self.corner.y,
            MARGIN + 2 * span(self.size.width()) + 2,
            span(self.size.height()) + 2,
        )
    }

    pub(super) fn cell(self, point: Point) -> Position {
        let down = u16::from(self.size.height() - 1 - point.row());
        Position::new(
            self.corner.x + MARGIN + u16::from(point.column()) * 2 * self.step,
            self.corner.y + down * self.step,
        )
    }

    pub(super) fn crossing(self, point: Point) -> char {
        let place = |line: u8, lines: u8| usize::from(line > 0) + usize::from(line + 1 == lines);
        let across = place(point.column(), self.size.width());
        let up = place(point.row(), self.size.height());
        match (self.step, self.size.star_points().contains(point)) {
            (1, true) => '+',
            (1, false) => '·',
            (_, true) => '╋',
            (_, false) => [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']][up][across],
        }
    }
}
