use std::{
    io,
    path::{Path, PathBuf},
};

use go_core::MoveNumber;
use go_replay::ReadError;

use crate::{GameFile, Library};

/// A file that could not be used. Nothing in it has been changed.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
#[non_exhaustive]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with the file.
    pub cause: Cause,
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// The operating system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The path is a folder.
    #[error("this is a folder")]
    Folder,
    /// The file is empty.
    #[error("the file is empty")]
    Empty,
    /// The file is larger than [`GameFile::MAX_MEGABYTES`].
    #[error("the file is larger than {} MB", GameFile::MAX_MEGABYTES)]
    TooLarge,
    /// The file is an archive that unpacks to more than [`GameFile::MAX_MEGABYTES`].
    #[error("it unpacks to more than {} MB", GameFile::MAX_MEGABYTES)]
    UnpacksTooLarge,
    /// The file is an archive with no game file in it.
    #[error("the archive has no game file")]
    NoGames,
    /// Something is wrong with the file of this name in an archive.
    #[error("{0}: {1}")]
    InArchive(String, Box<Cause>),
    /// The file was to be created, but exists already.
    #[error("the file exists")]
    Exists,
    /// Another program is recording to the file.
    #[error("another program is recording to this file")]
    InUse,
    /// The file cannot be read as a recording.
    #[error(transparent)]
    Recording(#[from] ReadError),
    /// The file cannot be read as a game file.
    #[error(transparent)]
    Format(#[from] go_formats::ReadError),
    /// The file has fewer games than the number that was asked for.
    #[error("the file has {games} games")]
    NoSuchGame {
        /// How many games the file has.
        games: usize,
    },
    /// The game is shorter than the move that was asked for.
    #[error("the moves run from 0 to {last}")]
    NoSuchMove {
        /// The last move.
        last: MoveNumber,
    },
    /// The file is a collection, and one game is needed.
    #[error("the file has {games} games, and one must be chosen")]
    SeveralGames {
        /// How many games the file has.
        games: usize,
    },
    /// The output's name has no extension of a format that can be written.
    #[error("the name's ending gives no format that can be written")]
    UnknownExtension,
    /// The file was to be saved over, but something else has written to it since it was read.
    #[error("the file has changed since it was opened")]
    Changed,
    /// A file of the library's own is damaged. The text says how and where, in English.
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// A learner would be one more than [`Library::MOST_LEARNERS`].
    #[error("the library has {} learners, which is the limit", Library::MOST_LEARNERS)]
    TooManyLearners,
    /// Another server has the club's folder.
    #[error("another server is using this folder")]
    AlreadyServed,
    /// The file is no export of Weiqi's.
    #[error("this is no export of Weiqi's")]
    NotABundle,
    /// A learner's progress file is in a later version's format.
    #[error("the progress has a newer format")]
    NewerProgress,
}

impl FileError {
    /// Creates the error for the file at `path`.
    pub fn new(path: &Path, cause: Cause) -> FileError {
        FileError { path: path.to_owned(), cause }
    }
}
