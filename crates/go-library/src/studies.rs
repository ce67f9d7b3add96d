//! Finds again the work that has been done on a game: the study of a file, and a club's review.

use std::path::{Path, PathBuf};

use go_core::{NodeId, Record, Timeline};
use go_formats::write_sgf;
use sha2::{Digest, Sha256};

use crate::{FileStamp, Format, GameFile, GameNumber, Library, disk, library::name_of_source};

pub(crate) const LINKS: &str = "studied";

/// A game by all that its file says of it, wherever that file is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameDigest(String);

impl GameDigest {
    /// That of a game as it was read.
    pub fn of(record: &Record) -> GameDigest {
        // The text has the program's version, which says nothing of the game.
        let sgf = write_sgf(record).replacen(env!("CARGO_PKG_VERSION"), "", 1);
        GameDigest(format!("{:.32x}", Sha256::digest(sgf)))
    }
}

impl Library {
    /// Notes that `study` is the work on this game.
    pub fn link_study(&self, game: &GameDigest, study: &Path) {
        let name = study.file_name().unwrap_or_default().as_encoded_bytes();
        self.outbox().replace(&self.study_link(game), name.to_vec());
    }

    /// The study that has been made of a game from the file at `source`.
    pub fn study_of(&self, game: &GameDigest, source: &Path, record: &Record) -> Option<PathBuf> {
        match self.outbox().read(&self.study_link(game)).ok()? {
            Some(name) => {
                let name = Path::new(str::from_utf8(&name).ok()?).file_name()?;
                Some(self.studies().join(name)).filter(|study| disk::is_file(study))
            }
            None => self.unlinked_study_of(source, record),
        }
    }

    /// The studies of 0.1 have no link. Such a one is named after its file, is newer than that, and
    /// begins with its game.
    fn unlinked_study_of(&self, source: &Path, record: &Record) -> Option<PathBuf> {
        let (prefix, written) = (name_of_source(source), FileStamp::of(source)?);
        let mut studies = disk::files_in(&self.studies());
        studies.retain(|study| {
            study.file_name().is_some_and(|it| it.to_string_lossy().starts_with(&prefix))
                && FileStamp::of(study) >= Some(written)
        });
        studies.sort_by_key(|study| FileStamp::of(study));
        studies.into_iter().rfind(|study| {
            GameFile::open(study, GameNumber::FIRST)
                .is_ok_and(|it| begins_with(it.timeline.record(), record))
        })
    }

    /// Keeps a copy of a match with its review, for everyone who opens it later.
    pub fn keep_reviewed(&self, recording: &Path, reviewed: &Timeline) {
        self.outbox().replace(&self.reviewed_path(recording), Format::Recording.encode(reviewed));
    }

    /// What [`Library::keep_reviewed`] has kept of a match.
    pub fn reviewed(&self, recording: &Path) -> Option<Timeline> {
        let bytes = self.outbox().read(&self.reviewed_path(recording)).ok()??;
        let file = GameFile::read(&bytes, GameNumber::FIRST).ok()?;
        file.warnings.is_empty().then_some(file.timeline)
    }

    fn study_link(&self, game: &GameDigest) -> PathBuf {
        self.home.join(LINKS).join(&game.0)
    }

    fn reviewed_path(&self, recording: &Path) -> PathBuf {
        self.home.join("reviews").join(recording.file_name().unwrap_or_default())
    }
}

/// A study keeps the ids of its game's nodes, whatever is added or removed.
fn begins_with(study: &Record, game: &Record) -> bool {
    let has_node = |id: NodeId| {
        study
            .get(id)
            .is_some_and(|it| it.play() == game[id].play() && it.setup() == game[id].setup())
    };
    study.size() == game.size()
        && study.details() == game.details()
        && (0..=game.newest().0).map(NodeId).all(has_node)
}
