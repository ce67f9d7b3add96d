//! Solves the fight of a problem, leaving the empty rest of its board aside.

use std::time::Duration;

use go_core::{
    Action, Board, BoxError, Candidate, Color, Detail, Details, Focus, Judge, Point, PointSet,
    Request, Rules, Score,
};

/// Another first move is as good as the best if it is within so many points, and the search has
/// given it this share of the best one's visits.
const AS_GOOD: Score = Score::points(1);
const WELL_TRIED: u32 = 6;
const LONGEST_LINE: usize = 15;
const MARGIN: u8 = 2;
/// A part of the board with fewer points than this is no way out of a fight, but belongs to it.
const LEAST_OUTSIDE: u32 = 30;

/// The answer to a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The best play, starting with the answer.
    pub line: Vec<Action>,
    /// The other first moves that seem as good.
    pub also: Vec<Point>,
}

impl Solution {
    /// A good limit of time, for both the request and the judge.
    pub const TIME: Duration = Duration::from_millis(4500);

    /// Solves the position of `request` for the side to move, within its limit of time.
    ///
    /// # Errors
    ///
    /// If the judge fails.
    pub async fn of(judge: &mut dyn Judge, request: &Request) -> Result<Solution, BoxError> {
        let board = request.game.position().board();
        let mut details = Details::default();
        details.set(Detail::Rules(Some(Rules::Chinese)));
        let mut asked = Request::new(request.game.clone(), details);
        asked.cancellation = request.cancellation.clone();
        // A player who is far ahead or behind stops trying, so the komi makes the game even.
        for _ in 0..2 {
            asked.time_limit = Some(Duration::ZERO);
            let lead =
                judge.judge_later(&asked).await?.lead + asked.details.komi().unwrap_or_default();
            asked.details.set(Detail::Komi(Some(Score::from_hundredths(
                lead.hundredths() / 100 * 100 + 50,
            ))));
        }
        asked.focus = Some(Focus::Fight { area: room_around(board), stakes: board.occupied() });
        asked.time_limit = request.time_limit;
        let judgement = judge.judge_later(&asked).await?;
        Ok(Solution::among(&judgement.candidates, request.game.position().to_move()))
    }

    fn among(candidates: &[Candidate], mover: Color) -> Solution {
        let Some((best, others)) = candidates.split_first() else {
            return Solution { line: vec![Action::Pass], also: Vec::new() };
        };
        let is_as_good = |it: &&Candidate| {
            it.effort * WELL_TRIED >= best.effort
                && (best.lead - it.lead).for_side(mover) <= AS_GOOD
        };
        let rest = best.line.iter().skip(1).take_while(|&&it| it != Action::Pass);
        Solution {
            line: [best.action()].into_iter().chain(rest.copied()).take(LONGEST_LINE).collect(),
            also: others.iter().filter(is_as_good).filter_map(|it| it.action().point()).collect(),
        }
    }

    /// The first move.
    pub fn action(&self) -> Action {
        self.line.first().copied().unwrap_or(Action::Pass)
    }
}

/// The points within [`MARGIN`] steps of the stones, and any small pocket between those and the edge.
fn room_around(board: &Board) -> PointSet {
    let all = PointSet::all(board.size());

    let last = board.size().last_point();
    let mut room = board.occupied().around(MARGIN, board.size());
    // A fight near the edge reaches down to it.
    for point in room.iter() {
        let snapped = |line: u8, last: u8| {
            if line <= 2 {
                0
            } else if line + 2 >= last {
                last
            } else {
                line
            }
        };
        let edge =
            Point::new(snapped(point.column(), last.column()), snapped(point.row(), last.row()));
        room |= PointSet::rectangle(point, edge.unwrap_or(point));
    }
    (all - room).regions().filter(|it| it.len() < LEAST_OUTSIDE).fold(room, |room, it| room | it)
}
