use go_engine::{Level, NetworkError};
use go_gtp::OutsideError;
use go_session::PlayerFailure;

use super::Wording;

impl Wording {
    /// The built-in engine's name at a level.
    pub fn level(self, level: Level) -> String {
        self.0.level_name(&level.to_string())
    }

    /// Why a computer player made no move.
    pub fn player_failure(self, failure: &PlayerFailure) -> String {
        match failure {
            PlayerFailure::Refused(refusal) => self.refusal(refusal).to_string(),
            other => go_words::printable(&other.to_string()),
        }
    }

    pub(super) fn network_error(self, cause: &NetworkError) -> String {
        let words = self.0;
        let fault = match cause {
            NetworkError::NotANetwork => words.network_unknown(),
            NetworkError::CutShort => words.network_cut_short(),
            NetworkError::Version(version) => words.network_version(*version),
            NetworkError::TooLarge => words.network_too_large(),
            NetworkError::Unsupported(part) => words.network_unsupported(part),
            NetworkError::Damaged(fault) => words.network_damaged(fault),
            NetworkError::Io(error) => return self.system_error(error.kind(), &error.to_string()),
        };
        go_words::sentences(&fault, &words.network_that_works())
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
