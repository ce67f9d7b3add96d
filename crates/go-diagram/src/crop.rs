use std::ops::RangeInclusive;

use go_core::{Board, Point, PointSet, Size};

use crate::{Diagram, DiagramError};

/// Empty lines that are kept around the stones.
const BREATHING_ROOM: u8 = 2;

/// The part of the board that a [`Diagram`] shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Crop {
    /// The whole board.
    #[default]
    Whole,
    /// The numbered moves, or else all the stones, and the marks, with any edge that is near them.
    Fit,
    /// A quarter, with the middle lines.
    Corner(Corner),
    /// The rectangle that has these opposite corners.
    Between(Point, Point),
}

/// A corner of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    /// The corner at the top of column A.
    TopLeft,
    /// The corner opposite A1.
    TopRight,
    /// The corner at A1.
    BottomLeft,
    /// The corner at the right end of row 1.
    BottomRight,
}

impl Crop {
    /// The points of a board that it leaves.
    ///
    /// # Errors
    ///
    /// If it names a point that the board lacks.
    pub fn points_of(self, board: &Board) -> Result<PointSet, DiagramError> {
        let area = VisibleArea::under(self, board.size(), board.occupied())?;
        Ok(PointSet::all(board.size()).iter().filter(|&it| area.contains(it)).collect())
    }
}

/// The columns and rows that a crop leaves visible on one board.
#[derive(Clone, Debug)]
pub(crate) struct VisibleArea {
    pub(crate) size: Size,
    pub(crate) columns: RangeInclusive<u8>,
    pub(crate) rows: RangeInclusive<u8>,
}

impl VisibleArea {
    pub(crate) fn whole(size: Size) -> VisibleArea {
        VisibleArea { size, columns: 0..=size.width() - 1, rows: 0..=size.height() - 1 }
    }

    pub(crate) fn of(diagram: &Diagram<'_>) -> Result<VisibleArea, DiagramError> {
        VisibleArea::under(diagram.style.crop, diagram.timeline.record().size(), subject(diagram))
    }

    fn under(crop: Crop, size: Size, points: PointSet) -> Result<VisibleArea, DiagramError> {
        let (columns, rows) = match crop {
            Crop::Whole => return Ok(VisibleArea::whole(size)),
            Crop::Fit => {
                let columns = points.iter().map(Point::column);
                let rows = points.iter().map(Point::row);
                (around(columns.collect(), size.width()), around(rows.collect(), size.height()))
            }
            Crop::Corner(corner) => {
                let half = |lines: u8, is_low| {
                    if is_low { 0..=lines / 2 } else { (lines - 1) / 2..=lines - 1 }
                };
                (
                    half(size.width(), matches!(corner, Corner::TopLeft | Corner::BottomLeft)),
                    half(size.height(), matches!(corner, Corner::BottomLeft | Corner::BottomRight)),
                )
            }
            Crop::Between(a, b) => {
                if let Some(point) = [a, b].into_iter().find(|&point| !size.contains(point)) {
                    return Err(DiagramError::OffBoard { point, size });
                }
                let span = |a: u8, b: u8| a.min(b)..=a.max(b);
                (span(a.column(), b.column()), span(a.row(), b.row()))
            }
        };
        Ok(VisibleArea { size, columns, rows })
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        self.columns.contains(&point.column()) && self.rows.contains(&point.row())
    }
}

fn subject(diagram: &Diagram<'_>) -> PointSet {
    let record = diagram.timeline.record();
    let mut points = match diagram.style.first {
        Some(first) => {
            let nodes = diagram.nodes_from(first).1.iter();
            nodes.filter_map(|&id| record[id].play()?.action.point()).collect()
        }
        None => diagram.timeline.position(diagram.last).board().occupied(),
    };
    if diagram.is_problem {
        points |= record.start().board().occupied();
    }
    points.extend(record[diagram.last].marks().iter().map(|mark| mark.point));
    points
}

fn around(used: Vec<u8>, lines: u8) -> RangeInclusive<u8> {
    let (Some(&low), Some(&high)) = (used.iter().min(), used.iter().max()) else {
        return 0..=lines - 1;
    };
    let low = low.saturating_sub(BREATHING_ROOM);
    let high = high + BREATHING_ROOM;
    // Include an edge that is only a little further, since it shows where on the board this is.
    let low = if low <= BREATHING_ROOM { 0 } else { low };
    let high = if high + BREATHING_ROOM + 1 >= lines { lines - 1 } else { high };
    low..=high
}
