use std::{
    io,
    path::{Path, PathBuf},
};

use go_core::MoveNumber;
use go_replay::ReadError;

use crate::GameFile;

/// A file that could not be used. Nothing in it has been changed.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
#[non_exhaustive]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The operating system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is a folder.
    #[error("this is a folder")]
    Folder,
    /// It has no bytes.
    #[error("the file is empty")]
    Empty,
    /// It is larger than [`GameFile::MAX_MEGABYTES`].
    #[error("the file is larger than {} MB", GameFile::MAX_MEGABYTES)]
    TooLarge,
    /// It was to be created, and is there already.
    #[error("the file exists")]
    Exists,
    /// Another program is recording to it.
    #[error("another program is recording to this file")]
    InUse,
    /// It is no recording that can be read.
    #[error(transparent)]
    Recording(#[from] ReadError),
    /// It is no game file that can be read.
    #[error(transparent)]
    Format(#[from] go_formats::ReadError),
    /// It has fewer games than the number that was asked for.
    #[error("the file has {games} games")]
    NoSuchGame {
        /// How many it has.
        games: usize,
    },
    /// Its game is shorter than the move that was asked for.
    #[error("the moves run from 0 to {last}")]
    NoSuchMove {
        /// The last move.
        last: MoveNumber,
    },
    /// It is a collection, and one game is needed.
    #[error("the file has {games} games, and one must be chosen")]
    SeveralGames {
        /// How many it has.
        games: usize,
    },
    /// It is to be written, and its name gives no format.
    #[error("the name's ending gives no format that can be written")]
    UnknownExtension,
    /// It is to be saved over, and something else has written to it since it was read.
    #[error("the file has changed since it was opened")]
    Changed,
    /// It held a learner's progress and is damaged, so it has been given this name.
    #[error("the file is damaged, and has been set aside as {}", .0.display())]
    SetAside(PathBuf),
    /// It holds a learner's progress, in a later version's format.
    #[error("the progress has a newer format")]
    NewerProgress,
}

impl FileError {
    /// What is wrong with the file at `path`.
    pub fn new(path: &Path, cause: Cause) -> FileError {
        FileError { path: path.to_owned(), cause }
    }
}
