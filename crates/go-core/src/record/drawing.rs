//! What a game file draws between and over points: SGF's `AR`, `LN` and `DD`.

use crate::{NodeId, Point, PointSet, Record, Size};

/// A file may hold any number of lines, and more than this could not be told apart.
const MOST_LINES: usize = 200;
/// Dimming holds until a later node ends it, and is looked for this far back.
const LONGEST_DIMMING: usize = 1000;

/// The arrows, lines and dimmed points of one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The lines, with a head or without.
    pub lines: Vec<Stroke>,
    /// The points that are to look faint.
    pub dimmed: PointSet,
}

/// A straight line between two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// Whether it has a head at its end.
    pub is_arrow: bool,
}

impl Stroke {
    /// The straight pieces that draw it, its head included. `center` gives the middle of a point
    /// on a board whose lines are `cell` apart.
    pub fn segments(&self, center: impl Fn(Point) -> [f32; 2], cell: f32) -> Vec<[[f32; 2]; 2]> {
        let (from, to) = (center(self.from), center(self.to));
        let mut segments = vec![[from, to]];
        if self.is_arrow {
            let back = (from[1] - to[1]).atan2(from[0] - to[0]);
            for angle in [back - 0.45, back + 0.45] {
                let barb = [to[0] + 0.42 * cell * angle.cos(), to[1] + 0.42 * cell * angle.sin()];
                segments.push([to, barb]);
            }
        }
        segments
    }
}

impl Record {
    /// What is drawn on the position at a node, beside its marks.
    pub fn drawing(&self, id: NodeId) -> Drawing {
        let mut drawing = Drawing::default();
        for (name, is_arrow) in [("AR", true), ("LN", false)] {
            for value in self[id].property(name).unwrap_or_default().iter().take(MOST_LINES) {
                if let Some([from, to]) = ends(value, self.size())
                    && from != to
                {
                    drawing.lines.push(Stroke { from, to, is_arrow });
                }
            }
        }
        let dimmed = self.ancestry(id).take(LONGEST_DIMMING).find_map(|it| self[it].property("DD"));
        for [a, b] in dimmed.unwrap_or_default().iter().filter_map(|it| ends(it, self.size())) {
            drawing.dimmed |= PointSet::rectangle(a, b);
        }
        drawing
    }
}

/// Reads `ab:cd`, or `ab` for both ends.
fn ends(value: &str, size: Size) -> Option<[Point; 2]> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    Some([lettered_point(from, size)?, lettered_point(to, size)?])
}

/// Reads a point as SGF spells it.
pub(super) fn lettered_point(letters: &str, size: Size) -> Option<Point> {
    let &[column, row] = letters.trim().as_bytes() else { return None };
    let row = (size.height() - 1).checked_sub(row.checked_sub(b'a')?)?;
    size.point(column.checked_sub(b'a')?, row)
}
