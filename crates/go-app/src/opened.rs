use std::path::Path;

use go_core::{NodeId, Timeline};
use go_library::{GameDigest, GameFile, GameNumber, Library, Original, Warning};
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
    /// The game as its file has it, if that is outside the library.
    pub(crate) digest: Option<GameDigest>,
    /// The study that has been opened in its place.
    pub(crate) study: Option<Original>,
}

impl Opened {
    pub(crate) fn of(timeline: Timeline) -> Opened {
        Opened {
            replay: Replay::new(timeline),
            games: 1,
            warnings: Vec::new(),
            original: None,
            digest: None,
            study: None,
        }
    }

    /// The same game with the notes, variations and review that its study in `library` has added, if
    /// it has been studied before.
    pub fn with_its_study(mut self, library: &Library) -> Opened {
        let source = self.original.as_ref().map(Original::path);
        let Some(source) = source.filter(|path| !library.owns(path) && self.digest.is_none())
        else {
            return self;
        };
        let record = self.replay.timeline().record();
        let digest = self.digest.insert(GameDigest::of(record));
        let Some(path) = library.study_of(digest, source, record) else { return self };
        let Ok(mut study) = Opened::read(&path, GameNumber::FIRST, Seek::Start) else {
            return self;
        };
        if self.replay.view().node() != NodeId::ROOT {
            let number = self.replay.view().number().min(study.replay.view().last_number());
            study.replay.seek(Seek::To(number));
        }
        Opened { replay: study.replay, study: study.original, ..self }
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
            _ => Ok(Opened { replay, games, warnings, original, digest: None, study: None }),
        }
    }
}
