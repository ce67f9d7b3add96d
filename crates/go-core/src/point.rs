use std::{fmt, str::FromStr};

use crate::Size;

const COLUMN_LETTERS: &[u8; Size::MAX_SIDE as usize] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// A crossing of two lines, counted from the bottom left corner.
///
/// It is written as players write it: a column letter that skips I, then a row number from 1.
///
/// ```
/// let point: go_core::Point = "j2".parse()?;
/// assert_eq!((point.column(), point.row()), (8, 1));
/// assert_eq!(point.to_string(), "J2");
/// # Ok::<(), go_core::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point at a zero-based column and row, if the largest board has it.
    pub const fn new(column: u8, row: u8) -> Option<Point> {
        if column < Size::MAX_SIDE && row < Size::MAX_SIDE {
            Some(Point { column, row })
        } else {
            None
        }
    }

    pub(crate) const fn at(column: u8, row: u8) -> Point {
        debug_assert!(column < Size::MAX_SIDE && row < Size::MAX_SIDE);
        Point { column, row }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// How many steps away another point is, if a step may be diagonal.
    pub fn distance(self, other: Point) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    /// The letter that names this point's column.
    pub const fn column_letter(self) -> char {
        COLUMN_LETTERS[self.column as usize] as char
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

unit_error! {
    /// The error for text that is not the name of a point.
    ParsePointError: "a point is a letter from A to Z except I, then a number from 1 to 25"
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        let parse = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            let column = COLUMN_LETTERS.iter().position(|it| it.eq_ignore_ascii_case(letter))?;
            digits.iter().all(u8::is_ascii_digit).then_some(())?;
            Point::new(column as u8, text[1..].parse::<u8>().ok()?.checked_sub(1)?)
        };
        parse().ok_or(ParsePointError)
    }
}
