use std::{
    cmp::Reverse,
    env, fs,
    path::{self, Path, PathBuf},
};

use directories::ProjectDirs;
use go_core::Timeline;

use crate::{GameFile, GameNumber, RecordingFile};

const EXTENSION: &str = "weiqi";

/// The folder in which matches record themselves.
#[derive(Clone, Debug)]
pub struct Library {
    home: PathBuf,
}

/// The recording that was written last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LastGame {
    /// Its file.
    pub path: PathBuf,
    /// Whether it has a result.
    pub is_finished: bool,
}

impl LastGame {
    fn at(path: PathBuf) -> Option<LastGame> {
        let game = GameFile::open(&path, GameNumber::FIRST).ok()?;
        Some(LastGame { path, is_finished: game.timeline.record().details().outcome().is_some() })
    }
}

impl Library {
    /// The user's library: in `WEIQI_HOME` if that is set, or else in the platform's data folder.
    pub fn of_user() -> Library {
        let chosen = env::var_os("WEIQI_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let platform = || Some(ProjectDirs::from("", "", "Weiqi")?.data_dir().to_owned());
        Library::at(chosen.or_else(platform).unwrap_or_else(|| "weiqi".into()))
    }

    /// A library in `home`, which is made when it is first needed.
    pub fn at(home: impl Into<PathBuf>) -> Library {
        Library { home: home.into() }
    }

    /// Starts a recording under a new name, made of the time and the board's size.
    pub fn record(&self, timeline: &Timeline) -> RecordingFile {
        let (size, time) = (timeline.record().size(), jiff::ZonedDateTime::now());
        let stem =
            format!("{}-{}x{}", time.strftime("%Y-%m-%d-%H%M%S"), size.width(), size.height());
        let mut name = format!("{stem}.{EXTENSION}");
        for number in 2u64.. {
            match RecordingFile::create(&self.games().join(&name), timeline) {
                Ok(file) => return file,
                Err(_) => name = format!("{stem}-{number}.{EXTENSION}"),
            }
        }
        unreachable!("a folder holds finitely many files")
    }

    /// Has a recording outside the library count as one of its own, until another takes its place.
    /// This is only a convenience, so a failure is passed over.
    pub fn remember(&self, recording: &Path) {
        if self.owns(recording) {
            return;
        }
        if let Some(path) = path::absolute(recording).ok().as_deref().and_then(Path::to_str) {
            fs::create_dir_all(&self.home)
                .and_then(|()| fs::write(self.outside_pointer(), path))
                .ok();
        }
    }

    /// Removes a recording of the library's own whose game has been written whole elsewhere, so that
    /// its stale first part is not offered for resuming. Any other file is left alone.
    pub fn forget(&self, recording: &Path) {
        if self.owns(recording) {
            fs::remove_file(recording).ok();
        }
    }

    /// The recordings, starting with the one that was last written.
    pub fn recordings(&self) -> Vec<PathBuf> {
        let entries =
            fs::read_dir(self.games()).into_iter().flatten().flatten().map(|entry| entry.path());
        let own =
            entries.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
        let outside = fs::read_to_string(self.outside_pointer()).ok().map(PathBuf::from);
        let dated = |path: PathBuf| {
            Some((Reverse(fs::metadata(&path).ok()?.modified().ok()?), Reverse(path)))
        };
        let mut recordings: Vec<_> = own.chain(outside).filter_map(dated).collect();
        recordings.sort();
        recordings.dedup();
        recordings.into_iter().map(|(_, Reverse(path))| path).collect()
    }

    /// The recording that was written last, if it opens.
    pub fn last_game(&self) -> Option<LastGame> {
        LastGame::at(self.recordings().into_iter().next()?)
    }

    /// The latest recording that opens and has no result.
    pub fn last_unfinished(&self) -> Option<PathBuf> {
        let mut games = self.recordings().into_iter().filter_map(LastGame::at);
        games.find(|game| !game.is_finished).map(|game| game.path)
    }

    fn owns(&self, recording: &Path) -> bool {
        recording.parent() == Some(&self.games())
    }

    fn games(&self) -> PathBuf {
        self.home.join("games")
    }

    fn outside_pointer(&self) -> PathBuf {
        self.home.join("last-outside-recording")
    }
}

/// The local date, as `2026-12-25`.
pub fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}
