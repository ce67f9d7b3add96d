use std::{fmt, str::FromStr};

use crate::{Point, PointSet};

/// How many lines a board has each way: 2 to 25.
///
/// ```
/// let size: go_core::Size = "9x13".parse()?;
/// assert_eq!((size.width(), size.height()), (9, 13));
/// # Ok::<(), go_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

unit_error! {
    /// The error for a board size that is malformed or out of range.
    SizeError: "a board has {} to {} lines each way", Size::MIN_SIDE, Size::MAX_SIDE
}

impl Size {
    /// The fewest lines along a side.
    pub const MIN_SIDE: u8 = 2;
    /// The most lines along a side.
    pub const MAX_SIDE: u8 = 25;
    /// The 9×9 board.
    pub const SMALL: Size = Size { width: 9, height: 9 };
    /// The 13×13 board.
    pub const MEDIUM: Size = Size { width: 13, height: 13 };
    /// The 19×19 board.
    pub const FULL: Size = Size { width: 19, height: 19 };

    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// If either is outside 2 to 25.
    pub fn new(width: u8, height: u8) -> Result<Size, SizeError> {
        let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Size { width, height })
        } else {
            Err(SizeError)
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of points.
    pub const fn area(self) -> u16 {
        self.width as u16 * self.height as u16
    }

    /// Whether the board has this point.
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width && point.row() < self.height
    }

    /// The point at a zero-based column and row, if the board has it.
    pub fn point(self, column: u8, row: u8) -> Option<Point> {
        Point::new(column, row).filter(|&point| self.contains(point))
    }

    /// The top right corner.
    pub const fn last_point(self) -> Point {
        Point::at(self.width - 1, self.height - 1)
    }

    /// The rows from the top, each from the left: the order in which a board is read.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Point>> {
        let row = move |row| (0..self.width).map(move |column| Point::at(column, row));
        (0..self.height).rev().map(row)
    }

    /// The points next to `point` along a line.
    pub fn neighbors(self, point: Point) -> impl Iterator<Item = Point> {
        let column = point.column();
        let row = point.row();
        [
            (column.wrapping_sub(1), row),
            (column + 1, row),
            (column, row.wrapping_sub(1)),
            (column, row + 1),
        ]
        .into_iter()
        .filter(move |&(column, row)| column < self.width && row < self.height)
        .map(|(column, row)| Point::at(column, row))
    }

    /// The points marked with a dot: nine on 19×19, five on 13×13 and 9×9.
    pub fn star_points(self) -> PointSet {
        let mut stars = PointSet::EMPTY;
        let columns = StarLines::of(self.width);
        let rows = StarLines::of(self.height);
        if let (Some(columns), Some(rows)) = (columns, rows) {
            let with_sides = self.width.min(self.height) >= 15;
            let lines = |side: StarLines| {
                [Some(side.near), side.middle.filter(|_| with_sides), Some(side.far)]
                    .into_iter()
                    .flatten()
            };
            for column in lines(columns) {
                stars.extend(lines(rows).map(|row| Point::at(column, row)));
            }
        }
        if self.width % 2 == 1 && self.height % 2 == 1 && self.width.min(self.height) >= 5 {
            stars.insert(Point::at(self.width / 2, self.height / 2));
        }
        stars
    }
}

/// The lines of one side on which star points and fixed handicap stones stand.
#[derive(Clone, Copy)]
pub(crate) struct StarLines {
    pub(crate) near: u8,
    pub(crate) middle: Option<u8>,
    pub(crate) far: u8,
}

impl StarLines {
    pub(crate) fn of(side: u8) -> Option<StarLines> {
        let near = match side {
            ..7 => return None,
            7..13 => 2,
            13.. => 3,
        };
        let middle = (side % 2 == 1 && side >= 9).then_some(side / 2);
        Some(StarLines { near, middle, far: side - 1 - near })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `9`, `9x13` or `9×13`; the `x` may be Cyrillic.
    fn from_str(text: &str) -> Result<Size, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×', 'х', 'Х']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Size::new(side(width)?, side(height)?)
    }
}
