use std::{io, time::Duration};

use go_core::{Move, Size};

/// Why an outside engine gave no answer that could be used.
#[derive(Debug, thiserror::Error)]
pub enum OutsideError {
    /// The command is empty, or has a quote that does not end.
    #[error("the command is empty, or has an open quote")]
    NoCommand,
    /// The program could not be run.
    #[error("it cannot be started: {0}")]
    CannotStart(io::Error),
    /// The engine exited. This is the last line that it wrote to standard error, if any.
    #[error("it has ended. {0}")]
    Died(String),
    /// The engine did not answer within this time.
    #[error("it gave no answer in {} seconds", .0.as_secs())]
    Silent(Duration),
    /// The engine's answer exceeded the size limit.
    #[error("it wrote far more than any answer")]
    Flood,
    /// The engine wrote this text, which is not a valid answer.
    #[error("it answered with nonsense: {0}")]
    Nonsense(String),
    /// The engine refused a command.
    #[error("it refused `{command}`: {reason}")]
    Refused {
        /// The command that was sent.
        command: String,
        /// The engine's error message.
        reason: String,
    },
    /// The engine does not play on a board of this size.
    #[error("it cannot play on {0}")]
    Board(Size),
    /// The engine chose this move, which the rules forbid.
    #[error("it chose {0}, which is illegal")]
    Illegal(Move),
    /// The engine does not support `kata-analyze`.
    #[error("it cannot analyse a game")]
    NoAnalysis,
    /// The answer is no longer wanted.
    #[error("the question was withdrawn")]
    Cancelled,
}
