use std::path::Path;

use go_library::{GameFile, Warning};
use go_session::{Event, Refusal, Replay, Seek};

use crate::Error;

/// A game from a file, ready to be looked at.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The game, at the move that was asked for.
    pub replay: Replay,
    /// What was amiss in the file.
    pub warnings: Vec<Warning>,
}

impl Opened {
    /// Reads the file at `path`, and goes to `at`.
    ///
    /// # Errors
    ///
    /// If the file holds no game, or the game has no such move.
    pub fn read(path: &Path, at: Seek) -> Result<Opened, Error> {
        let GameFile { timeline, warnings, .. } = GameFile::open(path)?;
        let mut replay = Replay::new(timeline);
        match replay.seek(at) {
            Event::Refused(Refusal::NoSuchMove { last }) => {
                Err(Error::NoSuchMove { path: path.to_owned(), last })
            }
            _ => Ok(Opened { replay, warnings }),
        }
    }
}
