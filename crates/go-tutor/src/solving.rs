//! Solves the fight of a problem, leaving the empty rest of its board aside.

mod frame;

use std::time::Duration;

use go_core::{
    Action, BoxError, Candidate, Color, Detail, Details, Focus, Game, Judge, Point, PointSet,
    Request, Rules, Score,
};

/// Another first move is as good as the best if it is within so many points, and the search has
/// given it this share of the best one's visits.
const AS_GOOD: Score = Score::points(1);
const WELL_TRIED: u32 = 6;
const LONGEST_LINE: usize = 15;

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
    /// How long a solution takes, unless there is a reason to hurry.
    pub const TIME: Duration = Duration::from_millis(4500);

    /// Solves the position of `request` for the side to move, within its limit of time.
    ///
    /// # Errors
    ///
    /// If the judge fails.
    pub async fn of(judge: &mut dyn Judge, request: &Request) -> Result<Solution, BoxError> {
        let knob =
            |name: &str, usual: f32| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
        let board = request.game.position().board();
        let all = PointSet::all(board.size());
        let inside = frame::room_around(board, knob("MARGIN", 2.0) as u8);
        let mut game = request.game.clone();
        if knob("FRAME", 1.0) > 0.0 {
            // The last move is played again, which keeps any ko.
            let last = game.undo();
            game = Game::new(frame::framed(game.position(), inside), Rules::Chinese);
            last.map(|play| game.force(play));
            game.set_to_move(request.game.position().to_move());
        }
        let mut details = Details::default();
        details.set(Detail::Rules(Some(Rules::Chinese)));
        let mut asked = Request::new(game, details);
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
        let stakes = match knob("STAKES", 0.0) as u8 {
            0 => inside,
            1 => board.occupied(),
            2 => board.occupied().spread(1, &all),
            _ => all,
        };
        asked.focus = Some(Focus::Fight { area: inside, stakes });
        asked.time_limit = request.time_limit.or(Some(Solution::TIME));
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
