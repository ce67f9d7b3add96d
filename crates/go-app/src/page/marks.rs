//! What is marked on the board.

use go_core::{
    Action, Color, IllegalMove, Judgement, Mark, Ownership, Point, PointSet, Score, Size, Symbol,
};
use go_session::{Event, Refusal, View};
use go_tutor::{Coach, Exercise, Grade, GroupStatus, Life, Reason};

use crate::{OpenReplay, Wording, study::Finding};

/// A point whose owner is less sure than this is left unmarked.
pub const LIKELY_OWNED: f32 = 0.5;
/// A file may hold any number of marks.
const MOST_WRITTEN: usize = 1000;
/// A review has looked at each position only briefly.
const MOST_IN_A_REVIEW: usize = 4;

/// A sign on a point.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardMark {
    /// Where it is.
    pub point: Point,
    /// What it means.
    pub sign: Sign,
}

/// What a [`BoardMark`] means.
#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    /// A game's file or a lesson has this mark here.
    Written(Symbol),
    /// The point is likely to be this side's, with this share from [`LIKELY_OWNED`] to 1.
    Owned(Color, f32),
    /// The last move was here, and the review gives it this grade.
    Graded(Grade),
    /// The review would have played here instead.
    Better,
    /// The coach warns of this stone or point.
    Danger,
    /// The learner has rightly pointed here, or a hint is about this stone.
    Good,
    /// The point is in the area that a reason is about.
    Shaded,
    /// The words beside the board name this point.
    Named,
    /// A hint says to play here.
    Hint,
    /// The fate of this stone is in dispute.
    Disputed,
    /// The point is to look faint.
    Dimmed,
    /// The move that has just been refused was here, or is about this stone.
    Refused,
    /// One of several variations starts here, with this side's stone. The first is number 0.
    Variation(Color, usize),
    /// A judge would consider playing here.
    Candidate(Candidate),
}

/// A move that a judge has looked into.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// Who would play it.
    pub mover: Color,
    /// What it loses against the judge's own choice, unless it is that.
    pub loss: Option<Score>,
    /// The mover's lead after it.
    pub lead: String,
    /// How often an analysis has tried it. A review does not say.
    pub visits: Option<String>,
    /// The moves that would follow, starting with itself.
    pub line: Vec<Action>,
}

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
    marks.extend(signed(view.unsettled(), Sign::Written(Symbol::Label("?".into()))));
    let (Some(coach), None) = (coach, view.count()) else { return marks };
    let board = view.position().board();
    marks.extend(signed(coach.stones_in_atari() & board.occupied(), Sign::Danger));
    if let Some(advice) = coach.advice().next() {
        let [of_stones, of_points] =
            if advice.is_hint() { [Sign::Good, Sign::Hint] } else { [Sign::Danger, Sign::Danger] };
        marks.extend(match advice.is_about_area() {
            true => signed(advice.stones(), Sign::Shaded),
            false => signed(advice.stones() & board.occupied(), of_stones),
        });
        marks.extend(signed(advice.points() & board.vacant(), of_points));
    }
    marks
}

pub(crate) fn lesson_marks(exercise: &Exercise) -> Vec<BoardMark> {
    let mut marks = written_marks(&exercise.marks(), &exercise.view());
    marks.extend(exercise.reason().into_iter().flat_map(|it| reason_marks(it, &exercise.view())));
    if exercise.view().count().is_none() {
        marks.extend(signed(exercise.hinted_area(), Sign::Shaded));
        marks.extend(
            signed(exercise.picked(), Sign::Good).chain(signed(exercise.hinted(), Sign::Hint)),
        );
    }
    marks
}

/// A point that has a mark already stands out.
pub(super) fn light_points_named_in(text: &str, size: Size, marks: &mut Vec<BoardMark>) {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric());
    for word in words.filter(|it| it.starts_with(|it: char| it.is_ascii_uppercase())) {
        if let Ok(point) = word.parse()
            && size.contains(point)
            && marks.iter().all(|it| it.point != point)
        {
            marks.push(BoardMark { point, sign: Sign::Named });
        }
    }
}

fn reason_marks(reason: Reason, view: &View<'_>) -> impl Iterator<Item = BoardMark> + use<> {
    match reason.cause.is_about_area() {
        true => signed(reason.points, Sign::Shaded),
        false => signed(reason.points & view.position().board().occupied(), Sign::Danger),
    }
}

fn status_marks(status: &GroupStatus) -> impl Iterator<Item = BoardMark> {
    let is_safe = matches!(status.life, Life::Alive | Life::Seki);
    let first_moves = Color::BOTH.into_iter().filter_map(|it| status.lines[it].first()?.point());
    let vital = first_moves.filter(|_| matches!(status.life, Life::Unsettled | Life::Ko)).collect();
    signed(status.stones, if is_safe { Sign::Good } else { Sign::Danger })
        .chain(signed(vital, Sign::Hint))
}

pub(super) fn refusal_marks(event: Option<&Event>) -> impl Iterator<Item = BoardMark> {
    let points = match event {
        Some(Event::Refused(Refusal::Illegal(illegal))) => match *illegal {
            IllegalMove::Suicide { chain, .. } => chain,
            IllegalMove::Ko { point, target } => target | point.into(),
            IllegalMove::OffBoard { .. } => PointSet::EMPTY,
            _ => illegal.point().into(),
        },
        _ => PointSet::EMPTY,
    };
    signed(points, Sign::Refused)
}

pub(super) fn replay_marks(open: &OpenReplay, wording: Wording) -> Vec<BoardMark> {
    let view = open.replay().view();
    let reason = open
        .reviewed()
        .and_then(|(review, number)| review.mistake(number).and(review.reason(number).copied()));
    let concerned = match open.finding() {
        Some(Finding::Group(status)) => Vec::from_iter(status_marks(status)),
        _ => Vec::from_iter(reason.into_iter().flat_map(|it| reason_marks(it, &view))),
    };
    if open.demonstration.is_some() {
        let stones = view.position().board().occupied();
        return concerned
            .into_iter()
            .filter(|it| {
                it.sign == Sign::Shaded || it.sign != Sign::Hint && stones.contains(it.point)
            })
            .collect();
    }
    let mut marks = written_marks(view.marks(), &view);
    let all = PointSet::all(view.position().board().size());
    marks.extend(signed(all - open.region.unwrap_or(all), Sign::Dimmed));
    if let Some(search) = open.shown_search() {
        let mut marks = Vec::from_iter(signed(all - search.region, Sign::Dimmed));
        for (letter, continuation) in open.continuations() {
            let point = continuation
                .play
                .action
                .point()
                .filter(|&point| marks.iter().all(|it| it.point != point));
            marks.extend(point.map(|point| BoardMark {
                point,
                sign: Sign::Written(Symbol::Label(letter.into())),
            }));
        }
        return marks.into_iter().chain(refusal_marks(open.last_change.as_ref())).collect();
    }
    if !open.is_analysing() || open.is_asked_about_group() {
        marks.extend(concerned);
    }
    let mut taken = view.position().board().occupied()
        | view.marks().iter().map(|it| it.point).collect::<PointSet>();
    if view.continuations().nth(1).is_some() {
        for (index, play) in view.continuations().enumerate() {
            if let Some(point) = play.action.point().filter(|&it| !taken.contains(it)) {
                taken |= point.into();
                marks.push(BoardMark { point, sign: Sign::Variation(play.color, index) });
            }
        }
    }
    marks.extend(refusal_marks(open.last_change.as_ref()));
    if view.count().is_some() || open.is_asked_about_group() {
        return marks;
    }
    if let Some(judgement) = open.analysis() {
        let mover = view.position().to_move();
        for candidate in judgement.worthy_candidates() {
            marks.extend(candidate_mark(judgement, candidate, mover, true, wording));
        }
    }
    let Some((review, number)) = open.reviewed() else { return marks };
    if let Some(grade) = review.grade(number)
        && let Some(point) = view.last_step().and_then(|it| it.play.action.point())
    {
        marks.push(BoardMark { point, sign: Sign::Graded(grade) });
    }
    match (open.mistake(), review.judgement(number)) {
        _ if open.is_analysing() => {}
        (Some(mistake), _) => marks
            .extend(mistake.better.point().map(|point| BoardMark { point, sign: Sign::Better })),
        (None, Some(judgement)) => {
            let mover = review.mover_after(number).unwrap_or(view.position().to_move());
            // A move that looks better than the judge's choice has not been looked into enough to be believed.
            let is_believed = |it: &&go_core::Candidate| {
                it.effort >= judgement.candidates[0].effort / 10
                    && loss(judgement, it, mover) >= Score::ZERO
            };
            for candidate in judgement.candidates.iter().filter(is_believed).take(MOST_IN_A_REVIEW)
            {
                marks.extend(candidate_mark(judgement, candidate, mover, false, wording));
            }
        }
        (None, None) => {}
    }
    marks
}

fn candidate_mark(
    judgement: &Judgement,
    candidate: &go_core::Candidate,
    mover: Color,
    has_visits: bool,
    wording: Wording,
) -> Option<BoardMark> {
    let is_best = judgement.candidates.first() == Some(candidate);
    let sign = Sign::Candidate(Candidate {
        mover,
        loss: (!is_best).then(|| loss(judgement, candidate, mover)),
        lead: wording.lead_for(mover, candidate.lead),
        visits: has_visits.then(|| wording.visits(candidate.effort)),
        line: candidate.line.clone(),
    });
    Some(BoardMark { point: candidate.action().point()?, sign })
}

fn loss(judgement: &Judgement, candidate: &go_core::Candidate, mover: Color) -> Score {
    (judgement.lead - candidate.lead).for_side(mover)
}
