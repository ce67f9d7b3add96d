//! Hints. A move's reason is what would be wrong with a pass.

use std::time::Duration;

use go_core::{
    Action, BoxError, Judge, Judgement, Point, PointSet, Request, Rules, Score, Scoring,
};

use super::{
    Advice,
    advice::{Merit, Topic},
    count_of,
};
use crate::{Reason, reason::Future};

/// How long the judge may think about the position, and about what a pass would lead to.
const MOVE_TIME: Duration = Duration::from_millis(450);
const PASS_TIME: Duration = Duration::from_millis(315);
/// Captured stones are named unless their points are likely to be lost again, as in a snapback.
const KEPT: f32 = 0.4;
/// A neutral point is worth two against a pass, since the opponent would have it instead.
const MOST_FOR_NEUTRAL: Score = Score::from_hundredths(260);

impl Advice {
    /// A hint for the side to move.
    ///
    /// # Errors
    ///
    /// If the judge fails.
    pub async fn hint(judge: &mut dyn Judge, request: &Request) -> Result<Advice, BoxError> {
        let mut request = request.clone();
        request.time_limit = Some(MOVE_TIME);
        let pupil = request.game.position().to_move();
        let played = judge.judge_later(&request).await?;
        let point = played.candidates.first().and_then(|it| it.action().point());
        let (merit, stones) = match point {
            None => (Merit::Pass, PointSet::EMPTY),
            // Nothing is counted in Capture Go, so nothing has a worth in points.
            Some(_) if request.game.rules() == Rules::Capture => (Merit::DidBest, PointSet::EMPTY),
            Some(point) => {
                let mut passing = request.clone();
                passing.game.play(Action::Pass)?;
                passing.time_limit = Some(PASS_TIME);
                merit_of(point, &request, &played, &judge.judge_later(&passing).await?)?
            }
        };
        Ok(Advice { topic: Topic::Hint(merit), pupil, stones, points: point.into_iter().collect() })
    }
}

/// Why to play on `point`, and the stones or the area that this is about.
fn merit_of(
    point: Point,
    request: &Request,
    played: &Judgement,
    passed: &Judgement,
) -> Result<(Merit, PointSet), BoxError> {
    let (game, action) = (&request.game, Action::Place(point));
    let pupil = game.position().to_move();
    let captured = game.clone().play(action)?;
    let reason = Reason::between(game, Future(action, played), Future(Action::Pass, passed));
    let has_more_stones =
        reason.is_some_and(|it| !it.cause.is_about_area() && it.points.len() > captured.len());
    let worth = (played.lead - passed.lead).for_side(pupil);
    let is_neutral = request.details.counting_rules().scoring() == Scoring::Area
        && worth <= MOST_FOR_NEUTRAL
        && count_of(request, played).unfilled().contains(point);
    Ok(match reason {
        _ if played.ownership.hold(captured, pupil) > KEPT && !has_more_stones => {
            (Merit::Captures, captured)
        }
        _ if is_neutral && reason.is_none_or(|it| it.cause.is_about_area()) => {
            (Merit::FillsNeutral, PointSet::EMPTY)
        }
        Some(Reason { cause, points }) => (Merit::Avoids(cause), points),
        None => (Merit::IsWorth((worth.hundredths().max(0) as u32 + 50) / 100), PointSet::EMPTY),
    })
}
