use go_core::{Action, Color, Score};
use go_engine::Level;
use go_gtp::OutsideError;
use go_session::PlayerFailure;
use go_tutor::Mistake;

use super::Wording;
use crate::{OpenReplay, engine_messages::EngineMessages};

impl Wording {
    /// The built-in engine's name at a level.
    pub fn level(self, level: Level) -> String {
        self.0.level_name(&level.to_string())
    }

    /// "Black leads by about 4 points", from Black's lead.
    pub fn estimate(self, lead: Score) -> String {
        let leader = if lead > Score::ZERO { Color::Black } else { Color::White };
        let margin = whole(lead);
        if margin == 0 { self.0.estimate_even() } else { self.0.estimate_lead(leader, margin) }
    }

    /// What a move lost, and what would have been better.
    pub fn mistake(self, mistake: &Mistake) -> String {
        let better = match mistake.better {
            Action::Place(point) => self.0.better_move(point),
            Action::Pass => self.0.better_pass(),
        };
        format!("{} {better}", self.0.mistake_cost(whole(mistake.cost)))
    }

    /// What a replay's review says of the position that is shown, once it has got there.
    pub fn review_of(self, open: &OpenReplay) -> Option<String> {
        let review = open.review()?;
        if let Some(failure) = open.review_failure() {
            return Some(go_words::printable(failure));
        }
        let number = review.number_at(open.replay.view().node())?;
        Some(match review.mistake(number) {
            Some(mistake) => self.mistake(&mistake),
            None => self.estimate(review.judgement(number)?.lead) + ".",
        })
    }

    /// Why a computer player made no move.
    pub fn player_failure(self, failure: &PlayerFailure) -> String {
        match failure {
            PlayerFailure::Refused(refusal) => self.refusal(refusal).to_string(),
            other => go_words::printable(&other.to_string()),
        }
    }

    pub(super) fn engine_error(self, command: &str, cause: &OutsideError) -> String {
        let words = self.0;
        let cause = match cause {
            OutsideError::NoCommand => words.engine_no_command(),
            OutsideError::CannotStart(error) => {
                words.engine_cannot_start(&self.system_error(error.kind(), &error.to_string()))
            }
            OutsideError::Died(complaint) if complaint.is_empty() => words.engine_died(),
            OutsideError::Died(complaint) => words.engine_died_saying(complaint),
            OutsideError::Silent(patience) => {
                words.engine_silent(patience.as_secs_f32().ceil() as u32)
            }
            OutsideError::Flood => words.engine_flood(),
            OutsideError::Nonsense(text) => words.engine_nonsense(text),
            OutsideError::Refused { command, reason } => words.engine_refused(command, reason),
            OutsideError::Board(size) => words.engine_board(*size),
            OutsideError::Illegal(play) => words.engine_illegal(&play.to_string()),
            OutsideError::NoAnalysis => words.engine_no_analysis(),
            other => other.to_string(),
        };
        words.engine_error(command, &cause)
    }
}

/// An estimate is no better than a whole point.
fn whole(score: Score) -> u32 {
    (score.hundredths().unsigned_abs() + 50) / 100
}
