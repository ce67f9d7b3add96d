use std::{
    fmt,
    num::NonZeroUsize,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use go_core::{Edit, Irregularity, Line, MoveNumber, Timeline};
use go_formats::{Collection, Game, Guess};
use go_replay::Recording;

use crate::{Cause, FileError, FileStamp, archive, disk, walk::each_game};

/// Warnings beyond this many are only counted.
const MOST_WARNINGS: usize = 100;

/// A game that has been read from a file.
#[derive(Debug)]
#[non_exhaustive]
pub struct GameFile {
    /// The game.
    pub timeline: Timeline,
    /// How many games the file has.
    pub games: usize,
    /// The problems that were found, though the game opened.
    pub warnings: Vec<Warning>,
}

/// A game's place in a collection, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameNumber(pub NonZeroUsize);

impl GameNumber {
    /// The first game, which is all that most files have.
    pub const FIRST: GameNumber = GameNumber(NonZeroUsize::MIN);

    pub(crate) fn all() -> impl Iterator<Item = GameNumber> {
        (1..).filter_map(NonZeroUsize::new).map(GameNumber)
    }
}

impl fmt::Display for GameNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A problem in a file that could still be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A recording is damaged, and was read only up to the damage.
    #[non_exhaustive]
    Damaged {
        /// Where and how the recording is damaged.
        damage: go_replay::Damage,
        /// The last move before the damage.
        last_move: MoveNumber,
    },
    /// A damaged recording was copied here, whole, before it was continued.
    BackedUp(PathBuf),
    /// The reader of a game file had to guess.
    Guessed(go_formats::Warning),
    /// A game file has a move that the rules would refuse. It is played as recorded.
    Irregular(Irregularity),
    /// The game has this many more irregular moves than are listed.
    MoreIrregular(usize),
}

impl Warning {
    /// How many warnings this one stands for, if it only says that there were more.
    pub fn left_out(&self) -> Option<usize> {
        match self {
            Warning::MoreIrregular(more)
            | Warning::Guessed(go_formats::Warning { guess: Guess::More(more), .. }) => Some(*more),
            _ => None,
        }
    }
}

impl GameFile {
    /// Larger files are refused unread.
    pub const MAX_MEGABYTES: u32 = 256;

    /// Reads one game of a recording, a game file or an archive, whatever its name. A recording may be in
    /// the middle of being written. The file is never changed.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or has no such game.
    pub fn open(path: &Path, game: GameNumber) -> Result<GameFile, FileError> {
        GameFile::read(&read_path(path)?, game).map_err(|cause| FileError::new(path, cause))
    }

    /// Reads every game of a file. A game that cannot be read does not stop the rest.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or has no game.
    pub fn open_all(path: &Path) -> Result<Vec<Result<GameFile, Cause>>, FileError> {
        let mut games = Vec::new();
        let walked = each_game(&read_path(path)?, |_, game| {
            games.push(game);
            ControlFlow::Continue(())
        });
        let _ = walked.map_err(|cause| FileError::new(path, cause))?;
        let count = games.len();
        Ok(games.into_iter().map(|game| Ok(game?.checked(count))).collect())
    }

    pub(crate) fn read(bytes: &[u8], game: GameNumber) -> Result<GameFile, Cause> {
        if Recording::is_recording(bytes) || archive::is_archive(bytes) {
            let (mut found, mut games) = (None, 0);
            let _ = each_game(bytes, |number, read| {
                games += 1;
                if number == game {
                    found = Some(read);
                }
                ControlFlow::Continue(())
            })?;
            return Ok(found.ok_or(Cause::NoSuchGame { games })??.checked(games));
        }
        // The other games of a collection need only be counted.
        let collection = Collection::read(bytes)?;
        let mut games = collection.games();
        let found = games
            .nth(game.0.get() - 1)
            .ok_or_else(|| Cause::NoSuchGame { games: collection.games().count() })??;
        Ok(GameFile::of(found, game.0.get() + games.count()))
    }

    pub(crate) fn of(game: Game, games: usize) -> GameFile {
        GameFile { warnings: warnings_of(&game), timeline: Timeline::new(game.record), games }
    }

    pub(crate) fn split(recording: Recording) -> (GameFile, go_replay::Journal) {
        let Recording { mut timeline, journal, damage, .. } = recording;
        for detail in go_formats::unread_rules(timeline.record()).into_iter().flatten() {
            timeline.apply(Edit::Describe(detail)).ok();
        }
        let warning = damage.map(|damage| Warning::Damaged {
            damage,
            last_move: Line::main(timeline.record()).last_move(),
        });
        (GameFile { timeline, games: 1, warnings: warning.into_iter().collect() }, journal)
    }
}

pub(crate) fn warnings_of(game: &Game) -> Vec<Warning> {
    let mut irregularities = game.record.irregularities();
    let mut warnings: Vec<Warning> = game.warnings.iter().cloned().map(Warning::Guessed).collect();
    let room = MOST_WARNINGS.saturating_sub(warnings.len());
    warnings.extend(irregularities.by_ref().take(room).map(Warning::Irregular));
    warnings
        .extend(Some(irregularities.count()).filter(|&more| more > 0).map(Warning::MoreIrregular));
    warnings
}

pub(crate) const MAX_BYTES: u64 = (GameFile::MAX_MEGABYTES as u64) << 20;

pub(crate) fn read_path(path: &Path) -> Result<Vec<u8>, FileError> {
    read_whole(path).map_err(|cause| FileError::new(path, cause))
}

pub(crate) fn read_whole(path: &Path) -> Result<Vec<u8>, Cause> {
    // Windows cannot open a folder, and would only say that access is denied.
    if path.is_dir() {
        return Err(Cause::Folder);
    }
    if FileStamp::of(path).is_some_and(|it| it.length() > MAX_BYTES) {
        return Err(Cause::TooLarge);
    }
    let bytes = disk::read(path, MAX_BYTES)?;
    match bytes.len() as u64 {
        0 => Err(Cause::Empty),
        length if length > MAX_BYTES => Err(Cause::TooLarge),
        _ => Ok(bytes),
    }
}
