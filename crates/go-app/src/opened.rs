use std::path::Path;

use go_core::Timeline;
use go_library::{GameFile, GameNumber, Original, Warning};
use go_session::{Event, Replay, Seek};

use crate::Error;

/// A game from a file, ready to be looked at.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The game, at the move that was asked for.
    pub replay: Replay,
    /// How many games the file has.
    pub games: usize,
    /// What was amiss in the file.
    pub warnings: Vec<Warning>,
    pub(crate) original: Option<Original>,
}

impl Opened {
    pub(crate) fn of(timeline: Timeline) -> Opened {
        Opened { replay: Replay::new(timeline), games: 1, warnings: Vec::new(), original: None }
    }

    /// Reads one game of the file at `path`, and goes to `at`.
    ///
    /// # Errors
    ///
    /// If the file has no such game, or the game has no such move.
    pub fn read(path: &Path, game: GameNumber, at: Seek) -> Result<Opened, Error> {
        let original = Some(Original::at(path, game));
        let GameFile { timeline, games, warnings, .. } = GameFile::open(path, game)?;
        let mut replay = Replay::new(timeline);
        match replay.seek(at) {
            Event::Refused(refusal) => {
                Err(Error::Refused { path: path.to_owned(), refusal: Box::new(refusal) })
            }
            _ => Ok(Opened { replay, games, warnings, original }),
        }
    }
}
