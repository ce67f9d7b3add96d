use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use go_core::{Edit, Timeline};
use go_library::{Kind, Library, Original, RecordingFile, Warning};
use go_session::{Event, Recorder, Replay};

use crate::{Opened, app::Reviewing};

/// A replay, with the recording in which work on it is kept.
#[derive(Debug)]
pub(crate) struct OpenReplay {
    pub(crate) replay: Replay,
    pub(crate) games: usize,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) original: Option<Original>,
    /// Whether that is a file that the library does not own.
    pub(crate) is_from_outside: bool,
    /// Whether it was made from the open match, and so goes stale when that goes on.
    pub(crate) mirrors_match: bool,
    /// The answer to the last change, until the replay moves.
    pub(crate) latest: Option<Event>,
    pub(crate) reviewing: Option<Reviewing>,
    recording: Arc<OnceLock<PathBuf>>,
}

impl OpenReplay {
    pub(crate) fn new(opened: Opened, library: &Library) -> OpenReplay {
        let Opened { mut replay, games, warnings, original } = opened;
        // A variation at the end of an unfinished match would become its next move.
        let takes_edits = |path: &&Path| match library.kind_of(path) {
            Some(Kind::Match) => replay.view().details().outcome().is_some(),
            kind => kind.is_some(),
        };
        let own = original.as_ref().map(Original::path).filter(|_| warnings.is_empty());
        let recording = Arc::default();
        let keeper = StudyRecorder {
            library: library.clone(),
            own: own.filter(takes_edits).map(Path::to_owned),
            source: original.as_ref().map(|it| it.path().to_owned()),
            file: None,
            recording: Arc::clone(&recording),
        };
        replay.set_recorder(Box::new(keeper));
        OpenReplay {
            replay,
            games,
            warnings,
            is_from_outside: original.as_ref().is_some_and(|it| !library.owns(it.path())),
            original,
            mirrors_match: false,
            latest: None,
            reviewing: None,
            recording,
        }
    }

    /// Keeps further work in a new study, and leaves the recording that it went to as it is.
    pub(crate) fn branch_off(&mut self, library: &Library) {
        self.recording = Arc::default();
        let recording = Arc::clone(&self.recording);
        self.replay.set_recorder(Box::new(StudyRecorder {
            library: library.clone(),
            own: None,
            source: None,
            file: None,
            recording,
        }));
    }

    /// Where the work is kept, once there is any.
    pub(crate) fn recording(&self) -> Option<&Path> {
        self.recording.get().map(PathBuf::as_path)
    }

    pub(crate) fn has_open(&self, path: &Path) -> bool {
        self.file().is_some_and(|file| is_same_file(file, path))
    }

    /// The file that holds the game as it is here.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.recording().or(self.original.as_ref().map(Original::path))
    }
}

pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Touches no file until the first edit, so that looking at a game leaves no trace.
struct StudyRecorder {
    library: Library,
    /// The library's own recording of the game, if edits may be added to it.
    own: Option<PathBuf>,
    source: Option<PathBuf>,
    file: Option<RecordingFile>,
    recording: Arc<OnceLock<PathBuf>>,
}

impl StudyRecorder {
    /// Another program may have the recording open, or have changed it since it was read.
    fn continue_own(&self, edit: &Edit, timeline: &Timeline) -> Option<RecordingFile> {
        let (mut file, mut stored) = RecordingFile::resume(self.own.as_ref()?).ok()?;
        file.flush().ok()?;
        stored.timeline.apply(edit.clone()).ok()?;
        (stored.timeline.record() == timeline.record()).then(|| {
            file.append(edit, timeline);
            file
        })
    }
}

impl Recorder for StudyRecorder {
    fn record(&mut self, edit: &Edit, timeline: &Timeline) {
        if let Some(file) = &mut self.file {
            return file.append(edit, timeline);
        }
        let file = self.continue_own(edit, timeline);
        let file =
            file.unwrap_or_else(|| self.library.record_study(timeline, self.source.as_deref()));
        self.recording.get_or_init(|| file.path().to_owned());
        self.file = Some(file);
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), RecordingFile::flush)
    }
}
