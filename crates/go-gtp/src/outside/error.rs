use std::{io, time::Duration};

use go_core::{Move, Size};

/// Why an outside engine gave no answer that could be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OutsideError {
    /// The command is empty, or has a quote that does not end.
    #[error("the command is empty, or has an open quote")]
    NoCommand,
    /// The program could not be run.
    #[error("it cannot be started: {0}")]
    CannotStart(io::Error),
    /// It ended, with this as its last line of errors, if any.
    #[error("it has ended. {0}")]
    Died(String),
    /// It did not answer in this time.
    #[error("it gave no answer in {} seconds", .0.as_secs())]
    Silent(Duration),
    /// Its answer did not end.
    #[error("it wrote far more than any answer")]
    Flood,
    /// It wrote this, which is not what the protocol has there.
    #[error("it answered with nonsense: {0}")]
    Nonsense(String),
    /// It refused a command.
    #[error("it refused `{command}`: {reason}")]
    Refused {
        /// What it was sent.
        command: String,
        /// What it said.
        reason: String,
    },
    /// It does not play on a board of this size.
    #[error("it cannot play on {0}")]
    Board(Size),
    /// It chose this move, which the rules forbid.
    #[error("it chose {0}, which is illegal")]
    Illegal(Move),
    /// It has no `kata-analyze`.
    #[error("it cannot analyse a game")]
    NoAnalysis,
    /// The answer is no longer wanted.
    #[error("the question was withdrawn")]
    Cancelled,
}
