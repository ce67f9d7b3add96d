use std::{array, fmt, iter, ops};

use crate::{Point, Size};

const COLUMNS: usize = Size::MAX_SIDE as usize;

/// A set of points, one bit each. `|`, `&` and `-` are union, intersection and difference.
///
/// It iterates, and is written, column by column: `A3, A4, J2`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet([u32; COLUMNS]);

impl PointSet {
    /// No points.
    pub const EMPTY: PointSet = PointSet([0; COLUMNS]);

    /// Every point of a board.
    pub fn all(size: Size) -> PointSet {
        PointSet::rectangle(Point::at(0, 0), size.last_point())
    }

    /// Every point of the rectangle that has these two as opposite corners.
    pub fn rectangle(a: Point, b: Point) -> PointSet {
        let rows = (2 << a.row().max(b.row())) - (1 << a.row().min(b.row()));
        let columns =
            usize::from(a.column().min(b.column()))..=usize::from(a.column().max(b.column()));
        PointSet(array::from_fn(|column| if columns.contains(&column) { rows } else { 0 }))
    }

    /// Whether the set has this point.
    pub fn contains(&self, point: Point) -> bool {
        self.0[usize::from(point.column())] >> point.row() & 1 == 1
    }

    /// Adds a point.
    pub fn insert(&mut self, point: Point) {
        self.0[usize::from(point.column())] |= 1 << point.row();
    }

    /// Takes a point out.
    pub fn remove(&mut self, point: Point) {
        self.0[usize::from(point.column())] &= !(1 << point.row());
    }

    /// The number of points.
    pub fn len(&self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    /// Whether there are no points.
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, column| any | column) == 0
    }

    /// The points, column by column from A1.
    pub fn iter(&self) -> impl Iterator<Item = Point> + use<> {
        self.0.into_iter().zip(0..).flat_map(|(mut rows, column)| {
            iter::from_fn(move || {
                let row = (rows != 0).then(|| rows.trailing_zeros() as u8)?;
                rows &= rows - 1;
                Some(Point::at(column, row))
            })
        })
    }

    /// The points of `among` that are in this set or next to a point of it.
    pub fn touching(&self, among: &PointSet) -> PointSet {
        let mut padded = [0; COLUMNS + 2];
        padded[1..=COLUMNS].copy_from_slice(&self.0);
        PointSet(array::from_fn(|column| {
            let own = padded[column + 1];
            (own | own << 1 | own >> 1 | padded[column] | padded[column + 2]) & among.0[column]
        }))
    }

    /// The points of this set that `start` reaches along lines without leaving it.
    pub(crate) fn region(&self, start: Point) -> PointSet {
        PointSet::from(start).grown_within(self)
    }

    /// The points of `among` that this set reaches along lines without leaving `among`.
    pub fn grown_within(&self, among: &PointSet) -> PointSet {
        let mut region = *self & *among;
        loop {
            let grown = region.touching(among);
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// This set, and the points of `among` that it reaches in so many steps along lines.
    pub fn spread(&self, steps: u8, among: &PointSet) -> PointSet {
        (0..steps).fold(*self, |set, _| set | set.touching(among))
    }

    /// The points of a board that are within so many lines of this set, diagonals included.
    pub fn around(&self, lines: u8, size: Size) -> PointSet {
        let mut near = PointSet::EMPTY;
        for point in self.iter() {
            let first =
                Point::new(point.column().saturating_sub(lines), point.row().saturating_sub(lines));
            let last = Point::new(
                point.column().saturating_add(lines).min(size.width() - 1),
                point.row().saturating_add(lines).min(size.height() - 1),
            );
            near |= PointSet::rectangle(first.unwrap_or(point), last.unwrap_or(point));
        }
        near
    }

    /// The point of this set that is nearest to all the others.
    pub fn middle(&self) -> Option<Point> {
        let remoteness =
            |point: &Point| self.iter().map(|it| u32::from(it.distance(*point))).sum::<u32>();
        self.iter().min_by_key(remoteness)
    }

    /// The connected parts of this set.
    pub fn regions(mut self) -> impl Iterator<Item = PointSet> {
        iter::from_fn(move || {
            let region = self.region(self.iter().next()?);
            self -= region;
            Some(region)
        })
    }
}

macro_rules! set_operator {
    ($Operator:ident $method:ident, $Assign:ident $assign:ident, $combine:expr) => {
        impl ops::$Operator for PointSet {
            type Output = PointSet;

            fn $method(self, other: PointSet) -> PointSet {
                PointSet(array::from_fn(|column| $combine(self.0[column], other.0[column])))
            }
        }

        impl ops::$Assign for PointSet {
            fn $assign(&mut self, other: PointSet) {
                *self = ops::$Operator::$method(*self, other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a: u32, b: u32| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a: u32, b: u32| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a: u32, b: u32| a & !b);

impl From<Point> for PointSet {
    fn from(point: Point) -> PointSet {
        PointSet::from_iter([point])
    }
}

impl Extend<Point> for PointSet {
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        points.into_iter().for_each(|point| self.insert(point));
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        let mut set = PointSet::EMPTY;
        set.extend(points);
        set
    }
}

impl fmt::Display for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separators = iter::once("").chain(iter::repeat(", "));
        separators.zip(self.iter()).try_for_each(|(before, point)| write!(f, "{before}{point}"))
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
