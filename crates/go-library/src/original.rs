use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

use go_core::Timeline;
use go_formats::{Collection, write_sgf};
use go_replay::Recording;

use crate::{
    Cause, Destination, FileError, FileStamp, Format, GameNumber, disk::back_up,
    game_file::read_path,
};

/// The file that a game was opened from, with its size and modification time back then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Original {
    path: PathBuf,
    game: GameNumber,
    stamp: Option<FileStamp>,
}

impl Original {
    /// Notes a file's size and modification time. Call this before the file is read.
    pub fn at(path: &Path, game: GameNumber) -> Original {
        Original { path: path.to_owned(), game, stamp: FileStamp::of(path) }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The game's place in the file.
    pub fn game(&self) -> GameNumber {
        self.game
    }

    /// Whether the file is of a format that can be written.
    pub fn can_be_replaced(&self) -> bool {
        Format::of(&self.path).is_some()
    }

    /// Saves `timeline` over the game. The other games of a collection stay, written anew. If any
    /// of the file was damaged or had to be guessed at, it is first copied whole, and the copy's
    /// path is returned.
    ///
    /// # Errors
    ///
    /// If the file has changed, has a game that cannot be read, or cannot be written. It is then as
    /// it was.
    pub fn replace(&mut self, timeline: &Timeline) -> Result<Option<PathBuf>, FileError> {
        let old = read_path(&self.path)?;
        let prepare = || {
            let format = Format::of(&self.path).ok_or(Cause::UnknownExtension)?;
            if *self != Original::at(&self.path, self.game) {
                return Err(Cause::Changed);
            }
            if self.path.metadata().is_ok_and(|it| it.permissions().readonly()) {
                return Err(Cause::Io(ErrorKind::PermissionDenied.into()));
            }
            let (new, is_sound) = self.with_neighbors(&old, format.encode(timeline), format)?;
            Ok((new, (!is_sound).then(|| back_up(&self.path, &old)).transpose()?))
        };
        let (new, copy) = prepare().map_err(|cause| FileError::new(&self.path, cause))?;
        Destination::check(&self.path, true)?.write(&new)?;
        *self = Original::at(&self.path, self.game);
        Ok(copy)
    }

    /// The new file with `ours` among the other games, and whether all of `old` was understood.
    fn with_neighbors(
        &self,
        old: &[u8],
        ours: Vec<u8>,
        format: Format,
    ) -> Result<(Vec<u8>, bool), Cause> {
        if Recording::is_recording(old) {
            let old = Recording::read(old)?;
            return Ok((ours, old.damage.is_none() && !old.has_skipped_frames));
        }
        let collection = Collection::read(old)?;
        let mut new = Vec::new();
        let mut is_sound = true;
        for (number, game) in GameNumber::all().zip(collection.games()) {
            let game = game?;
            is_sound &= game.warnings.is_empty();
            match format {
                _ if number == self.game => new.extend(&ours),
                Format::Sgf => new.extend(write_sgf(&game.record).bytes()),
                _ => return Err(Cause::SeveralGames { games: collection.games().count() }),
            }
        }
        Ok((new, is_sound))
    }
}
