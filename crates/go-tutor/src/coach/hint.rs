//! Hints. A reason is given only if points plainly change hands between the move and a pass.

use std::time::Duration;

use go_core::{
    Action, BoxError, Color, Game, Judge, Judgement, Point, PointSet, Request, Rules, Score,
    Scoring,
};
use go_engine::Fight;

use super::{
    Advice,
    advice::{Reason, Topic},
    count_of,
};

/// How long the judge may think about the position, and about what a pass would lead to.
const MOVE_TIME: Duration = Duration::from_millis(450);
const PASS_TIME: Duration = Duration::from_millis(315);
/// Points change hands if they are held by this much after the move, and lost by this much without.
const HELD: f32 = 0.85;
const LOST: f32 = 0.85;
/// This much is enough for stones whose fate has also been read out, within so many positions.
const LEANING: f32 = 0.6;
const READING_BUDGET: u32 = 5_000;
/// Captured stones are named unless their points are likely to be lost again, as in a snapback.
const KEPT: f32 = 0.4;
/// A neutral point is worth two against a pass, since the opponent would have it instead.
const MOST_FOR_NEUTRAL: Score = Score::from_hundredths(260);

/// The game with the hinted move, and without it.
struct Futures {
    pupil: Color,
    played: Judgement,
    passed: Judgement,
}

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
        let (reason, stones) = match point {
            None => (Reason::Pass, PointSet::EMPTY),
            // Nothing is counted in Capture Go, so nothing has a worth in points.
            Some(_) if request.game.rules() == Rules::Capture => (Reason::DidBest, PointSet::EMPTY),
            Some(point) => {
                let mut passing = request.clone();
                passing.game.play(Action::Pass)?;
                passing.time_limit = Some(PASS_TIME);
                Futures { pupil, played, passed: judge.judge_later(&passing).await? }
                    .explain(&request, point)?
            }
        };
        Ok(Advice {
            topic: Topic::Hint(reason),
            pupil,
            stones,
            points: point.into_iter().collect(),
        })
    }
}

impl Futures {
    /// The reason to play on `point`, and the stones or points that the reason is about.
    fn explain(&self, request: &Request, point: Point) -> Result<(Reason, PointSet), BoxError> {
        let board = request.game.position().board();
        let captured = request.game.clone().play(Action::Place(point))?;
        let near =
            board.occupied().iter().filter(|&it| distance(it, point) <= 2).collect::<PointSet>();
        let is_turned = |chain: PointSet| {
            self.changes_hands(chain)
                || self.leans_both_ways(chain) && is_read_out(&request.game, point, chain)
        };
        let turned = |color| {
            let chains = board.stones(color).regions();
            let chains = chains.filter(|it| !(*it & near).is_empty() && is_turned(*it));
            chains.fold(PointSet::EMPTY, |all, chain| all | chain)
        };
        let [saved, caught] = [self.pupil, self.pupil.opponent()].map(turned);
        let vacant =
            board.vacant().iter().filter(|&it| self.changes_hands(it.into())).collect::<PointSet>();
        let kept = PointSet::from(point).grown_within(&(vacant | point.into())) - point.into();
        let worth = match self.pupil {
            Color::Black => self.played.lead - self.passed.lead,
            Color::White => self.passed.lead - self.played.lead,
        };
        let is_neutral = request.details.counting_rules().scoring() == Scoring::Area
            && worth <= MOST_FOR_NEUTRAL
            && count_of(request, &self.played).unfilled().contains(point);
        let keeps_captured = !captured.is_empty() && self.hold(&self.played, captured) > KEPT;
        Ok(if keeps_captured && captured.len() >= saved.len() {
            (Reason::Captures, captured)
        } else if caught.len() > saved.len() {
            (Reason::Traps, caught)
        } else if !saved.is_empty() {
            (Reason::Saves, saved)
        } else if kept.len() >= 2 {
            (Reason::Keeps, kept)
        } else if is_neutral {
            (Reason::FillsNeutral, PointSet::EMPTY)
        } else {
            (Reason::IsWorth((worth.hundredths().max(0) as u32 + 50) / 100), PointSet::EMPTY)
        })
    }

    fn changes_hands(&self, points: PointSet) -> bool {
        self.hold(&self.played, points) > HELD && self.hold(&self.passed, points) < -LOST
    }

    fn leans_both_ways(&self, points: PointSet) -> bool {
        self.hold(&self.played, points) > LEANING && self.hold(&self.passed, points) < -LEANING
    }

    /// How surely the pupil gets these points, from -1 to 1.
    fn hold(&self, judgement: &Judgement, points: PointSet) -> f32 {
        let shares = judgement.ownership.iter().filter(|it| points.contains(it.0));
        let held = shares.map(|(_, owner, share)| if owner == self.pupil { share } else { -share });
        held.sum::<f32>() / points.len() as f32
    }
}

/// Whether the side to move wins the fight over a chain by playing on `point`, and loses it by passing.
fn is_read_out(game: &Game, point: Point, chain: PointSet) -> bool {
    let fight = chain.iter().next().and_then(|it| Fight::over(game.position().board(), it));
    let Some(mut fight) = fight.map(|it| it.within(READING_BUDGET)) else { return false };
    let pupil = game.position().to_move();
    let mut is_won_by = |winner, action| {
        let mut next = game.clone();
        next.play(action).is_ok() && fight.winner(&next) == Some(winner)
    };
    is_won_by(pupil, Action::Place(point)) && is_won_by(pupil.opponent(), Action::Pass)
}

pub(super) fn distance(a: Point, b: Point) -> u8 {
    a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row()))
}
