//! What is marked on the board.

use go_core::{Mark, Ownership, PointSet};
use go_session::View;
use go_tutor::{Coach, Exercise};

use super::{BoardMark, Sign};
use crate::OpenReplay;

/// A point whose owner is less sure than this is left unmarked.
pub const LIKELY_OWNED: f32 = 0.5;
/// A file may hold any number of marks.
const MOST_WRITTEN: usize = 1000;

fn signed(points: PointSet, sign: Sign) -> impl Iterator<Item = BoardMark> {
    points.iter().map(move |point| BoardMark { point, sign: sign.clone() })
}

fn written_marks(marks: &[Mark], view: &View<'_>) -> Vec<BoardMark> {
    let written =
        |mark: &Mark| BoardMark { point: mark.point, sign: Sign::Written(mark.symbol.clone()) };
    marks
        .iter()
        .take(MOST_WRITTEN)
        .map(written)
        .chain(signed(view.drawing().dimmed, Sign::Dimmed))
        .collect()
}

/// A stone is marked only if it is likely to be lost.
pub(crate) fn ownership_marks(ownership: &Ownership, view: &View<'_>) -> Vec<BoardMark> {
    let board = view.position().board();
    let mut marks = Vec::new();
    // On an empty board it is all chance.
    if view.count().is_some() || board.occupied().is_empty() {
        return marks;
    }
    for (point, owner, share) in ownership.iter() {
        if share >= LIKELY_OWNED && board.get(point) != Some(owner) {
            marks.push(BoardMark { point, sign: Sign::Owned(owner, share) });
        }
    }
    marks
}

pub(super) fn match_marks(coach: Option<&Coach>, view: &View<'_>) -> Vec<BoardMark> {
    let mut marks: Vec<BoardMark> = signed(view.disputed_stones(), Sign::Disputed).collect();
    let (Some(coach), None) = (coach, view.count()) else { return marks };
    let board = view.position().board();
    marks.extend(signed(coach.stones_in_atari() & board.occupied(), Sign::Danger));
    if let Some(advice) = coach.advice().next() {
        let [of_stones, of_points] =
            if advice.is_hint() { [Sign::Good, Sign::Hint] } else { [Sign::Danger, Sign::Danger] };
        marks.extend(signed(advice.stones() & board.occupied(), of_stones));
        marks.extend(signed(advice.points() & board.vacant(), of_points));
    }
    marks
}

pub(crate) fn lesson_marks(exercise: &Exercise) -> Vec<BoardMark> {
    let mut marks = written_marks(&exercise.marks(), &exercise.view());
    if exercise.view().count().is_none() {
        marks.extend(
            signed(exercise.picked(), Sign::Good).chain(signed(exercise.hinted(), Sign::Hint)),
        );
    }
    marks
}

pub(crate) fn replay_marks(open: &OpenReplay) -> Vec<BoardMark> {
    let view = open.replay().view();
    let mut marks = written_marks(view.marks(), &view);
    let (Some(review), None) = (open.review(), view.count()) else { return marks };
    let Some(number) = review.number_at(view.node()) else { return marks };
    if let Some(grade) = review.grade(number)
        && let Some(point) = view.last_step().and_then(|it| it.play.action.point())
    {
        marks.push(BoardMark { point, sign: Sign::Graded(grade) });
    }
    if !open.is_analysing()
        && let Some(point) = open.mistake().and_then(|it| it.better.point())
    {
        marks.push(BoardMark { point, sign: Sign::Better });
    }
    marks
}
