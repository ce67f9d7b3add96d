use std::{
    fs,
    num::NonZeroUsize,
    ops::ControlFlow,
    panic,
    path::{Path, PathBuf},
    thread,
};

use go_core::{Board, Color, Details, Field, Line, MoveNumber, Outcome, Timeline};

use go_replay::Recording;
use sha2::{Digest, Sha256};

use crate::{
    Cause, FileError, GameFile, GameNumber,
    game_file::{read_path, read_whole},
    walk::{Unchecked, each_game},
};

/// In a folder, only files with these endings are read.
const EXTENSIONS: [&str; 7] = ["weiqi", "sgf", "sgfs", "gib", "ngf", "ugf", "ugi"];
const BATCH: usize = 500;
/// No problem has a longer main line.
const LONGEST_ANSWER: MoveNumber = MoveNumber(60);

/// One game in a list, or the reason why a file gave none.
#[derive(Debug)]
#[non_exhaustive]
pub struct Listing {
    /// The file that holds the game.
    pub path: PathBuf,
    /// The game's place in its file.
    pub game: GameNumber,
    /// Whether the file is a match, a study or a game file.
    pub kind: Kind,
    /// A summary of the game, or why it could not be read.
    pub summary: Result<Summary, Cause>,
}

/// What a listed file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The recording of a match.
    Match,
    /// The library's recording of work on a game or a position.
    Study,
    /// A game file.
    File,
}

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The names, the terms and the result.
    pub details: Details,
    /// The board at the end of the main line, or for a problem at its start, which gives nothing away.
    pub board: Board,
    /// The last move of the main line.
    pub moves: MoveNumber,
    /// Whether the recording is damaged, so that this covers only the part before the damage.
    pub is_damaged: bool,
}

impl Summary {
    /// The summary of a game that is at hand.
    pub fn of(timeline: &Timeline, is_damaged: bool) -> Summary {
        let line = Line::main(timeline.record());
        let start = line.node_after(MoveNumber::START);
        let shown = if is_problem(timeline, &line) { start } else { line.end() };
        Summary {
            details: timeline.record().details_through(line.end()).into_owned(),
            board: timeline.position(shown).board().clone(),
            moves: line.last_move(),
            is_damaged,
        }
    }

    /// Sixteen digits that tell this game from any other, whatever notes it has and whichever program wrote it.
    pub fn identity(&self) -> String {
        let [black, white] = Color::BOTH.map(|it| self.details.name(it).unwrap_or_default());
        let date = self.details.text(Field::Date).unwrap_or_default();
        let text = format!("{black}\n{white}\n{date}\n{}\n{}", self.moves, self.board);
        format!("{:.16x}", Sha256::digest(text))
    }
}

impl Listing {
    /// Whether this is a match that can be resumed.
    pub fn is_unfinished(&self) -> bool {
        self.kind == Kind::Match
            && self.summary.as_ref().is_ok_and(|summary| summary.details.outcome().is_none())
    }

    pub(crate) fn of_recording(path: &Path, kind: Kind) -> Listing {
        let summary = read_path(path).map_err(|error| error.cause).and_then(|it| summarise(&it));
        Listing { path: path.to_owned(), game: GameNumber::FIRST, kind, summary }
    }
}

/// A problem is a set-up position with a short line, no result, and no player that the program seated.
fn is_problem(timeline: &Timeline, line: &Line) -> bool {
    let details = timeline.record().details();
    let is_played = Color::BOTH.into_iter().any(|side| details.text(Field::Seat(side)).is_some());
    if is_played
        || matches!(details.outcome(), Some(Outcome::Win(..) | Outcome::Draw))
        || line.last_move() > LONGEST_ANSWER
    {
        return false;
    }
    let start = timeline.position(line.node_after(MoveNumber::START));
    let handicap = u32::from(details.handicap().stones()).max(9);
    !start.board().stones(Color::White).is_empty() || start.board().occupied().len() > handicap
}

fn summarise(recording: &[u8]) -> Result<Summary, Cause> {
    let recording = Recording::read(recording)?;
    let is_damaged = recording.damage.is_some();
    Ok(Summary::of(&GameFile::split(recording).0.timeline, is_damaged))
}

/// Lists recordings, reading them in parallel on every core.
pub(crate) fn of_recordings(recordings: &[(PathBuf, Kind)]) -> Vec<Listing> {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let read = |share: &[(PathBuf, Kind)]| -> Vec<Listing> {
        share.iter().map(|(path, kind)| Listing::of_recording(path, *kind)).collect()
    };
    if cores == 1 {
        return read(recordings);
    }
    thread::scope(|scope| {
        let shares = recordings.chunks(recordings.len().div_ceil(cores).max(1));
        let readers: Vec<_> = shares.map(|share| scope.spawn(move || read(share))).collect();
        let lists = readers.into_iter().map(|reader| reader.join());
        lists.flat_map(|list| list.unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
    })
}

/// Reads every game of some files and folders, and hands them to `take` in batches until it breaks
/// off. Folders are searched to any depth, but not through links or hidden folders.
pub fn list_files(paths: &[PathBuf], mut take: impl FnMut(Vec<Listing>) -> ControlFlow<()>) {
    let mut waiting: Vec<PathBuf> = paths.iter().rev().cloned().collect();
    let mut batch = Vec::new();
    while let Some(path) = waiting.pop() {
        let mut add = |game, kind, summary| {
            batch.push(Listing { path: path.clone(), game, kind, summary });
            match batch.len() {
                BATCH => take(std::mem::take(&mut batch)),
                _ => ControlFlow::Continue(()),
            }
        };
        let flow = match path.is_dir().then(|| contents(&path)) {
            None => list_file(&path, &mut add),
            Some(Err(error)) => add(GameNumber::FIRST, Kind::File, Err(error.into())),
            Some(Ok(contents)) => {
                waiting.extend(contents.into_iter().rev());
                // Call `take` even for a folder with no games, so that it can end the search.
                take(std::mem::take(&mut batch))
            }
        };
        if flow.is_break() {
            return;
        }
    }
    let _ = take(batch);
}

/// The game files in a folder and its sub-folders, in natural order: 2 comes before 10.
///
/// # Errors
///
/// If a folder cannot be read.
pub fn game_files_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let mut files = Vec::new();
    for path in contents(folder).map_err(|error| FileError::new(folder, error.into()))? {
        if path.is_dir() {
            files.extend(game_files_in(&path)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

/// Each of these that is a file, and the game files of each that is a folder. A folder that cannot be
/// read stands for itself.
pub(crate) fn files_of(sources: &[PathBuf]) -> Vec<PathBuf> {
    let files = |path: &PathBuf| match path.is_dir().then(|| contents(path)) {
        Some(Ok(contents)) => files_of(&contents),
        _ => vec![path.clone()],
    };
    sources.iter().flat_map(files).collect()
}

pub(crate) fn is_game_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    !is_hidden(path) && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."))
}

fn contents(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let is_wanted = |entry: &fs::DirEntry| {
        let path = entry.path();
        let is_folder = entry.file_type().is_ok_and(|it| it.is_dir());
        is_folder && !is_hidden(&path) || is_game_file(&path) && path.is_file()
    };
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.flatten().filter(is_wanted).map(|entry| entry.path()).collect();
    alphanumeric_sort::sort_path_slice(&mut paths);
    Ok(paths)
}

fn list_file(
    path: &Path,
    add: &mut impl FnMut(GameNumber, Kind, Result<Summary, Cause>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let list = |number, game| match game {
        Ok(Unchecked::Recorded(file)) => {
            add(number, Kind::Match, Ok(Summary::of(&file.timeline, !file.warnings.is_empty())))
        }
        Ok(Unchecked::Written(game)) => {
            add(number, Kind::File, Ok(Summary::of(&Timeline::new(game.record), false)))
        }
        Err(cause) => add(number, Kind::File, Err(cause)),
    };
    let walked = read_whole(path).and_then(|bytes| each_game(&bytes, list));
    walked.unwrap_or_else(|cause| add(GameNumber::FIRST, Kind::File, Err(cause)))
}
