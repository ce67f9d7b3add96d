//! The sixteen ways in which one position can look.

use go_core::{Color, Point, Size};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Symmetry {
    mirrors: bool,
    flips: bool,
    /// Rows and columns change places, after those two.
    transposes: bool,
    swaps_colors: bool,
}

impl Symmetry {
    pub(crate) const COUNT: usize = 16;

    pub(crate) fn all() -> impl Iterator<Item = Symmetry> {
        (0..Symmetry::COUNT).map(|it| Symmetry {
            mirrors: it & 1 != 0,
            flips: it & 2 != 0,
            transposes: it & 4 != 0,
            swaps_colors: it & 8 != 0,
        })
    }

    pub(crate) fn size(self, size: Size) -> Size {
        Size::new(size.height(), size.width()).ok().filter(|_| self.transposes).unwrap_or(size)
    }

    /// Where a point of a board of `size` goes.
    pub(crate) fn point(self, point: Point, size: Size) -> Point {
        let last = size.last_point();
        let column = if self.mirrors { last.column() - point.column() } else { point.column() };
        let row = if self.flips { last.row() - point.row() } else { point.row() };
        let moved = if self.transposes { Point::new(row, column) } else { Point::new(column, row) };
        moved.unwrap_or(point)
    }

    pub(crate) fn inverse(self) -> Symmetry {
        match self.transposes {
            true => Symmetry { mirrors: self.flips, flips: self.mirrors, ..self },
            false => self,
        }
    }

    pub(crate) fn color(self, color: Color) -> Color {
        if self.swaps_colors { !color } else { color }
    }
}
