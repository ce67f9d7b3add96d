use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use go_core::{MainLine, MoveNumber, Timeline};
use go_replay::Recording;

use crate::{Cause, FileError};

/// A game that has been read from a file.
#[derive(Debug)]
#[non_exhaustive]
pub struct GameFile {
    /// The game.
    pub timeline: Timeline,
    /// What was amiss, though the game opened.
    pub warnings: Vec<Warning>,
}

/// Something amiss in a file that opened all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A recording is sound only up to a point.
    Damaged {
        /// Where and how it stops.
        damage: go_replay::Damage,
        /// The last move before that.
        last_move: MoveNumber,
    },
    /// A damaged recording was copied here, whole, before it was continued.
    BackedUp(PathBuf),
}

impl GameFile {
    /// Larger files are refused unread.
    pub const MAX_MEGABYTES: u32 = 256;

    /// Reads a recording, even one that is being written. The file is never changed.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or holds no game.
    pub fn open(path: &Path) -> Result<GameFile, FileError> {
        let open = || Ok(GameFile::split(Recording::read(&read_whole(&File::open(path)?)?)?).0);
        open().map_err(|cause| FileError::new(path, cause))
    }

    pub(crate) fn split(recording: Recording) -> (GameFile, go_replay::Journal) {
        let Recording { timeline, journal, damage, .. } = recording;
        let warning = damage.map(|damage| Warning::Damaged {
            damage,
            last_move: MainLine::of(timeline.record()).last_move(),
        });
        (GameFile { timeline, warnings: warning.into_iter().collect() }, journal)
    }
}

pub(crate) fn read_whole(file: &File) -> Result<Vec<u8>, Cause> {
    let (metadata, limit) = (file.metadata()?, u64::from(GameFile::MAX_MEGABYTES) << 20);
    if metadata.is_dir() {
        return Err(Cause::Folder);
    }
    if metadata.len() > limit {
        return Err(Cause::TooLarge);
    }
    // A pipe or a device gives no length beforehand.
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    match file.take(limit + 1).read_to_end(&mut bytes)? as u64 {
        0 => Err(Cause::Empty),
        length if length > limit => Err(Cause::TooLarge),
        _ => Ok(bytes),
    }
}
