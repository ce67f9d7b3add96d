use std::path::PathBuf;

use go_core::{MoveNumber, TermsError};
use go_library::FileError;

/// Why a game could not be started, opened or saved. [`Wording::error`](crate::Wording::error)
/// puts it in the user's language.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The terms are out of range.
    #[error(transparent)]
    Terms(#[from] TermsError),
    /// A file could not be used.
    #[error(transparent)]
    File(#[from] FileError),
    /// The library has no unfinished game.
    #[error("there is no unfinished game")]
    NothingToResume,
    /// No match is open.
    #[error("no game is open")]
    NoGame,
    /// A game is shorter than the move that was asked for.
    #[error("{}: the moves run from 0 to {last}", path.display())]
    NoSuchMove {
        /// The file.
        path: PathBuf,
        /// Its last move.
        last: MoveNumber,
    },
}
