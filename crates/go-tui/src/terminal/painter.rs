//! Wood, lines and stones. In colour a board has wood of its own, so it looks the same on any
//! terminal; without, it is in letters.

use go_app::BoardTheme;
use go_core::Color as Side;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color, Modifier, Style},
};

use super::grid::Grid;

const LINE: Color = Color::Indexed(94);

/// Draws in colour, or else in letters.
pub(super) struct Painter<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) has_color: bool,
}

/// Stones are black and white on it, so it is kept from being nearly either.
pub(super) fn wood(theme: &BoardTheme) -> Color {
    let [red, green, blue] = theme.board;
    nearest([red.clamp(95, 215), green.clamp(95, 215), blue.clamp(95, 175)])
}

/// One of the 216 colours that every terminal has.
pub(super) fn nearest(color: [u8; 3]) -> Color {
    let [red, green, blue] = color.map(|it| it.saturating_sub(35) / 40);
    Color::Indexed(16 + 36 * red + 6 * green + blue)
}

pub(super) fn ink(side: Side) -> Color {
    Color::Indexed(if side == Side::Black { 16 } else { 231 })
}

impl Painter<'_> {
    pub(super) fn put(&mut self, at: Position, letter: char, color: Color) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(letter).set_fg(color);
        }
    }

    /// `plain` is Black's letter and White's, where there is no colour.
    pub(super) fn sided(&mut self, at: Position, side: Side, colored: char, plain: [char; 2]) {
        self.put(at, if self.has_color { colored } else { plain[side as usize] }, ink(side));
    }

    pub(super) fn stone(&mut self, at: Position, side: Side) {
        self.sided(at, side, '●', ['X', 'O']);
    }

    pub(super) fn fill(&mut self, area: Rect, color: Color) {
        self.buffer.set_style(area, Style::new().bg(color));
    }

    pub(super) fn highlight(&mut self, at: Position, color: Color) {
        let style = if self.has_color {
            Style::new().bg(color)
        } else {
            Style::new().add_modifier(Modifier::REVERSED)
        };
        self.buffer.set_style(Rect::new(at.x, at.y, 1, 1), style);
    }

    pub(super) fn dim(&mut self, at: Position) {
        self.buffer
            .set_style(Rect::new(at.x, at.y, 1, 1), Style::new().add_modifier(Modifier::DIM));
    }

    pub(super) fn bracket(&mut self, at: Position, [left, right]: [char; 2], color: Color) {
        self.put(Position::new(at.x - 1, at.y), left, color);
        self.put(Position::new(at.x + 1, at.y), right, color);
    }

    /// The wood, the lines and the coordinates.
    pub(super) fn goban(&mut self, grid: Grid, wood: Color, has_coordinates: bool) {
        self.fill(grid.area(), wood);
        for point in grid.size.rows().flatten() {
            let at = grid.cell(point);
            self.put(at, grid.crossing(point), LINE);
            if grid.step > 1 && point.column() + 1 < grid.size.width() {
                for x in 1..2 * grid.step {
                    self.put(Position::new(at.x + x, at.y), '─', LINE);
                }
            }
            if grid.step > 1 && point.row() > 0 {
                self.put(Position::new(at.x, at.y + 1), '│', LINE);
            }
            if has_coordinates && point.row() == 0 {
                self.put(Position::new(at.x, at.y + 1), point.column_letter(), ink(Side::Black));
            }
            if has_coordinates && point.column() == 0 {
                let digits = (point.row() + 1).to_string();
                for (x, digit) in (grid.corner.x..).zip(digits.chars()) {
                    self.put(Position::new(x, at.y), digit, ink(Side::Black));
                }
            }
        }
    }

    pub(super) fn stones(&mut self, grid: Grid, board: &go_core::Board) {
        for side in Side::BOTH {
            for point in board.stones(side).iter() {
                self.stone(grid.cell(point), side);
            }
        }
    }
}
