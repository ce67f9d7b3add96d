//! Hints. Those of a problem come in steps: the idea, the area, and then the move.

use go_core::{Action, Point, PointSet, Size};
use go_session::Event;
use web_time::Instant;

use super::{Exercise, Status, idea::Idea, remark::Remark};
use crate::{Kind, lesson::Prompt};

/// The side of the square that a hint shades.
const AREA: u8 = 3;

/// How much has been given away of the awaited answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    None,
    Idea,
    Area(PointSet),
    Answer(Action),
}

impl Exercise {
    /// The points that a hint has given away.
    pub fn hinted(&self) -> PointSet {
        match self.hint {
            Hint::Answer(action) if self.is_waiting() => action.point().into_iter().collect(),
            _ => PointSet::EMPTY,
        }
    }

    /// The area that a hint says the answer is in.
    pub fn hinted_area(&self) -> PointSet {
        match self.hint {
            Hint::Area(area) if self.is_waiting() => area,
            _ => PointSet::EMPTY,
        }
    }

    pub(crate) fn hint(&mut self, now: Instant) -> Vec<Event> {
        let events = if self.status == Status::Wrong { self.retry(now) } else { Vec::new() };
        let board = self.view().position().board();
        let point = match self.step.prompt(self.node).filter(|_| self.is_waiting()) {
            None => return events,
            Some(Prompt::Unjudged) => {
                self.remarks = vec![Remark::Unjudged];
                return events;
            }
            Some(Prompt::Move) => self.right_move().and_then(Action::point),
            Some(Prompt::Try(point)) => Some(point),
            Some(Prompt::Pick(points)) => (points - self.picked).iter().next(),
            Some(Prompt::AnyMove) => board.vacant().iter().nth(board.vacant().len() as usize / 2),
        };
        let is_problem =
            self.step.kind != Kind::Lesson && self.step.prompt(self.node) == Some(Prompt::Move);
        let (hint, remark) = match (point, self.hint) {
            (Some(point), Hint::None)
                if is_problem
                    && let Some(idea) = Idea::of(&self.game(), point, self.step.target) =>
            {
                (Hint::Idea, Remark::Idea(idea))
            }
            (Some(point), Hint::None | Hint::Idea) if is_problem => {
                let seed = crc32fast::hash(self.step.name.as_bytes());
                let area = area_around(point, board.size(), seed);
                (Hint::Area(area), Remark::Area(area))
            }
            _ => {
                let answer = point.map_or(Action::Pass, Action::Place);
                (Hint::Answer(answer), Remark::Hint(answer))
            }
        };
        (self.hint, self.remarks) = (hint, vec![remark]);
        self.mispicked = None;
        self.is_flawless = false;
        events
    }
}

/// The point is anywhere in the square, since its middle would be as good as the answer.
fn area_around(point: Point, size: Size, seed: u32) -> PointSet {
    let lines = |line: u8, lines: u8, seed: u32| {
        let first = line.saturating_sub(seed as u8 % AREA).min(lines.saturating_sub(AREA));
        first..first + AREA
    };
    let columns = lines(point.column(), size.width(), seed);
    let rows = lines(point.row(), size.height(), seed >> 8);
    let is_inside = |it: &Point| columns.contains(&it.column()) && rows.contains(&it.row());
    PointSet::all(size).iter().filter(is_inside).collect()
}

#[test]
fn an_area_has_its_point_and_as_many_others_as_fit() {
    for (size, points) in [("9", 9), ("2", 4), ("2x7", 6)] {
        let size: Size = size.parse().unwrap();
        for (point, seed) in PointSet::all(size).iter().zip((0..).step_by(173)) {
            let area = area_around(point, size, seed);
            assert!(area.contains(point) && area.len() == points, "{point} on {size}");
        }
    }
}
