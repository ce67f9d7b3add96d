//! Places on a board that has a border, so that every point has eight neighbours.

use std::ops::{Index, IndexMut};

use go_core::{Action, Color, Point, Size};

pub(crate) const STRIDE: i16 = 32;
/// The cell count is a power of two, so that masking an index replaces a bounds check.
const CELLS: usize = 1024;
/// Spare cells at each end of a grid, so that the neighbours of a masked index need no mask.
const MARGIN: usize = STRIDE as usize + 1;

/// North, east, south and west, and then north-east and on round. Opposites differ in bit 1.
pub(crate) const DIRECTIONS: [i16; 8] =
    [STRIDE, 1, -STRIDE, -1, STRIDE + 1, 1 - STRIDE, -STRIDE - 1, STRIDE - 1];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vertex(u16);

impl Vertex {
    /// A pass, or no vertex at all. It is stored as a corner of the border.
    pub(crate) const PASS: Vertex = Vertex(0);

    pub(crate) fn of(point: Point) -> Vertex {
        Vertex((u16::from(point.row()) + 1) * STRIDE as u16 + u16::from(point.column()) + 1)
    }

    pub(crate) fn point(self) -> Option<Point> {
        Point::new(self.column().checked_sub(1)?, self.row().checked_sub(1)?)
    }

    pub(crate) fn action(self) -> Action {
        self.point().map_or(Action::Pass, Action::Place)
    }

    pub(crate) fn number(self) -> u32 {
        self.0.into()
    }

    fn index(self) -> usize {
        MARGIN + usize::from(self.0) % CELLS
    }

    pub(crate) fn numbered(number: u32) -> Vertex {
        Vertex(number as u16)
    }

    /// The column, counted from 1.
    pub(crate) fn column(self) -> u8 {
        (self.0 % STRIDE as u16) as u8
    }

    /// The row, counted from 1.
    pub(crate) fn row(self) -> u8 {
        (self.0 / STRIDE as u16) as u8
    }

    pub(crate) fn shifted(self, by: i16) -> Vertex {
        Vertex(self.0.wrapping_add_signed(by))
    }

    pub(crate) fn neighbors(self) -> [Vertex; 4] {
        [self.shifted(STRIDE), self.shifted(1), self.shifted(-STRIDE), self.shifted(-1)]
    }

    /// The square of five lines around it, less the corners. Those off the board are the border.
    pub(crate) fn surroundings(self) -> impl Iterator<Item = Vertex> {
        let offsets = (-2..=2).flat_map(|up| (-2..=2).map(move |across: i16| (across, up)));
        offsets
            .filter(|(across, up)| (across * up).abs() < 4)
            .map(move |(across, up)| self.shifted(up * STRIDE + across))
    }

    /// A nearly circular distance, in which 2 is a contact, 3 a diagonal and 4 a one-point jump.
    pub(crate) fn distance(self, other: Vertex) -> u8 {
        let across = self.column().abs_diff(other.column());
        let up = self.row().abs_diff(other.row());
        across + up + across.max(up)
    }
}

/// What is at a vertex. Two bits, in which swapping the colours swaps the bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Empty = 0,
    Black = 1,
    White = 2,
    Border = 3,
}

impl Cell {
    pub(crate) fn of(color: Color) -> Cell {
        if color == Color::Black { Cell::Black } else { Cell::White }
    }

    /// The stone of the other colour. It is only meaningful for a stone.
    pub(crate) fn opposite(self) -> Cell {
        if self == Cell::Black { Cell::White } else { Cell::Black }
    }

    pub(crate) fn is_stone(self) -> bool {
        matches!(self, Cell::Black | Cell::White)
    }
}

/// A value for each vertex.
#[derive(Clone, Debug)]
pub(crate) struct Grid<T>([T; CELLS + 2 * MARGIN]);

impl<T: Copy> Grid<T> {
    pub(crate) fn filled(value: T) -> Grid<T> {
        Grid([value; _])
    }

    /// The value next to `vertex`, in one of the `DIRECTIONS`.
    pub(crate) fn near(&self, vertex: Vertex, direction: i16) -> T {
        self.0[vertex.index().wrapping_add_signed(direction.into())]
    }

    pub(crate) fn near_mut(&mut self, vertex: Vertex, direction: i16) -> &mut T {
        &mut self.0[vertex.index().wrapping_add_signed(direction.into())]
    }

    /// Copies the part that a board of this size uses.
    pub(crate) fn copy_from(&mut self, other: &Grid<T>, size: Size) {
        let used = MARGIN + (usize::from(size.height()) + 2) * STRIDE as usize;
        self.0[..used].copy_from_slice(&other.0[..used]);
    }
}

impl<T> Index<Vertex> for Grid<T> {
    type Output = T;

    fn index(&self, vertex: Vertex) -> &T {
        &self.0[vertex.index()]
    }
}

impl<T> IndexMut<Vertex> for Grid<T> {
    fn index_mut(&mut self, vertex: Vertex) -> &mut T {
        &mut self.0[vertex.index()]
    }
}
