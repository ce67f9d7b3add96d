//! The games of some files, ready to be searched by position. `docs/reference/search.md` says what is
//! kept of that on the disk.

use std::{
    collections::HashMap,
    fs,
    ops::ControlFlow,
    path::{self, Path, PathBuf},
};

use go_core::{MoveNumber, PointSet, Position};
use go_search::{Continuation, Index, Search};
use sha2::{Digest, Sha256};

use crate::{
    Cause, Destination, FileError, FileStamp, GameNumber, Library, disk, game_file::read_whole,
    listing::files_of, memory, walk::each_game,
};

const FOLDER: &str = "index";
/// The indexes of so many collections are kept, the latest.
const MOST_KEPT: usize = 8;

/// Stands for a file's path, its stamp and the index's version.
type Key = [u8; 12];

/// Every position of the games in some files.
#[derive(Debug, Default)]
pub struct Positions {
    files: Vec<(PathBuf, Key, Index)>,
    /// What could not be read. A game in a file that is otherwise sound is here only when that is first indexed.
    pub unreadable: Vec<(FileError, Option<GameNumber>)>,
}

/// What a search by position has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// The games, by file, each with the move after which it had the position.
    pub games: Vec<(PathBuf, Vec<(GameNumber, MoveNumber)>)>,
    /// What was played next, the commonest first.
    pub next: Vec<Continuation>,
}

impl Found {
    /// How many games there are.
    pub fn count(&self) -> usize {
        self.games.iter().map(|it| it.1.len()).sum()
    }
}

impl Positions {
    /// Finds the games that had the stones in this region of `position`.
    pub fn search(&self, position: &Position, region: PointSet) -> Found {
        let mut search = Search::new(position, region);
        let mut games = Vec::new();
        for (path, _, index) in &self.files {
            let hits = search.scan(index).into_iter();
            let hits: Vec<_> = hits
                .map(|it| (GameNumber(GameNumber::FIRST.0.saturating_add(it.game)), it.after))
                .collect();
            if !hits.is_empty() {
                games.push((path.clone(), hits));
            }
        }
        Found { games, next: search.continuations() }
    }

    fn index(&mut self, path: &Path) -> Result<Index, Cause> {
        let mut index = Index::default();
        let _ = each_game(&read_whole(path)?, |number, game| {
            match game {
                Ok(game) => index.add(game.record()),
                Err(cause) => {
                    index.add_gap();
                    self.unreadable.push((FileError::new(path, cause), Some(number)));
                }
            }
            ControlFlow::Continue(())
        })?;
        Ok(index)
    }

    fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (_, key, index) in &self.files {
            bytes.extend(key);
            bytes.extend((index.as_bytes().len() as u32).to_le_bytes());
            bytes.extend(index.as_bytes());
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

impl Library {
    /// The positions of these files and folders, or with none, of the library's own games. Only
    /// the files that have changed since the last time are read.
    pub fn positions(&self, sources: &[PathBuf]) -> Positions {
        let files = match sources {
            [] => self.recordings().into_iter().map(|it| it.0).collect(),
            _ => files_of(sources),
        };
        let name: String = digest(sources, "").iter().map(|it| format!("{it:02x}")).collect();
        let kept_at = self.home.join(FOLDER).join(name);
        let kept_bytes = read_whole(&kept_at).unwrap_or_default();
        let kept = decode(&kept_bytes).unwrap_or_default();
        let mut positions = Positions::default();
        let mut has_changed = false;
        for path in files {
            // The stamp is taken first, so that a file which changes meanwhile is read again next time.
            let key = digest(&[&path], &format!("{:?} {}", FileStamp::of(&path), Index::VERSION));
            let index = match kept.get(&key) {
                Some(bytes) => Ok(Index::from_bytes(bytes.to_vec())),
                None => positions.index(&path).inspect(|_| has_changed = true),
            };
            match index {
                Ok(index) => positions.files.push((path, key, index)),
                Err(cause) => positions.unreadable.push((FileError { path, cause }, None)),
            }
        }
        // A browser's storage is better spent on what cannot be made again.
        if has_changed && !memory::IS_IN_USE {
            self.keep_index(&kept_at, &positions.encode());
        }
        positions
    }

    /// An index only saves time, so a failure is no error.
    fn keep_index(&self, path: &Path, bytes: &[u8]) {
        let folder = self.home.join(FOLDER);
        disk::make_folder(&folder).ok();
        Destination::check(path, true).and_then(|it| it.write(bytes)).ok();
        let mut kept = disk::files_in(&folder);
        kept.sort_by_key(|it| FileStamp::of(it));
        for old in kept.iter().rev().skip(MOST_KEPT) {
            fs::remove_file(old).ok();
        }
    }
}

fn decode(bytes: &[u8]) -> Option<HashMap<Key, &[u8]>> {
    let (mut rest, &sum) = bytes.split_last_chunk()?;
    if crc32fast::hash(rest) != u32::from_le_bytes(sum) {
        return None;
    }
    let mut indexes = HashMap::new();
    while let Some((&key, after)) = rest.split_first_chunk() {
        let (&length, after) = after.split_first_chunk()?;
        let (index, after) = after.split_at_checked(u32::from_le_bytes(length) as usize)?;
        indexes.insert(key, index);
        rest = after;
    }
    Some(indexes)
}

fn digest(paths: &[impl AsRef<Path>], more: &str) -> Key {
    let mut digest = Sha256::new_with_prefix(more);
    for path in paths {
        digest.update([0]);
        digest.update(
            path::absolute(path).unwrap_or(path.as_ref().into()).as_os_str().as_encoded_bytes(),
        );
    }
    digest.finalize().first_chunk().copied().unwrap_or_default()
}
