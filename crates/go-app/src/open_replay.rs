use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use go_core::{Color, Edit, Judgement, MoveNumber, PointSet, Timeline};
use go_library::{GameDigest, GameNumber, Kind, Library, Original, RecordingFile, Warning};
use go_session::{Event, Recorder, Replay, SaveFailure, Seek};
use go_tutor::Review;
use web_time::Instant;

use crate::{
    Opened, SharedReview, Tool,
    study::{Demonstration, Finding, Inquiry, PositionSearch, RunningAnalysis, RunningReview},
};

/// A replay, with its review and the recording in which work on it is kept.
#[derive(Debug)]
pub struct OpenReplay {
    pub(crate) replay: Replay,
    pub(crate) games: usize,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) original: Option<Original>,
    /// Whether the original is a file that the library does not own.
    is_from_outside: bool,
    /// Whether it was made from the open match, and so goes stale when that goes on.
    pub(crate) mirrors_match: bool,
    /// The answer to the last change, until the replay moves.
    pub(crate) last_change: Option<Event>,
    pub(crate) review: Option<RunningReview>,
    pub(crate) analysis: Option<RunningAnalysis>,
    pub(crate) inquiry: Option<Inquiry>,
    pub(crate) demonstration: Option<Demonstration>,
    /// The side whose mistakes alone are named.
    pub(crate) reviewed_side: Option<Color>,
    /// The part of the board that the analysis keeps to.
    pub(crate) region: Option<PointSet>,
    pub(crate) search: Option<PositionSearch>,
    /// Whether it was opened from a survey.
    pub(crate) is_example: bool,
    pub(crate) tool: Tool,
    /// The study of the original that was opened in its place.
    pub(crate) study: Option<PathBuf>,
    pub(crate) shared: Option<Arc<SharedReview>>,
    recording: Arc<OnceLock<PathBuf>>,
}

impl OpenReplay {
    /// What the review holds against the move that is shown, if anything.
    pub fn mistake(&self) -> Option<go_tutor::Mistake> {
        let (review, number) = self.reviewed()?;
        review.mistake(number)
    }

    /// The review that has the move that is shown, which may be one of that move alone, and its number.
    pub(crate) fn reviewed(&self) -> Option<(&Review, MoveNumber)> {
        let review = match (self.review()?, self.finding()) {
            (_, Some(Finding::Trial(trial))) => trial,
            (review, _) => review,
        };
        Some((review, review.number_at(self.replay.view().node())?))
    }

    pub(crate) fn new(opened: Opened, library: &Library) -> OpenReplay {
        let Opened { mut replay, games, warnings, original, digest, study } =
            opened.with_its_study(library);
        // A variation at the end of an unfinished match would become its next move.
        let takes_edits = |file: &Original| match library.kind_of(file.path()) {
            Some(Kind::Match) => replay.view().details().outcome().is_some(),
            kind => kind.is_some(),
        };
        let own = original.clone().filter(|it| warnings.is_empty() && takes_edits(it));
        let recording = Arc::default();
        let recorder = StudyRecorder {
            library: library.clone(),
            own: study.clone().or(own),
            digest,
            source: original.as_ref().map(|it| it.path().to_owned()),
            file: None,
            recording: Arc::clone(&recording),
        };
        replay.set_recorder(Box::new(recorder));
        OpenReplay {
            replay,
            games,
            warnings,
            is_from_outside: original.as_ref().is_some_and(|it| !library.owns(it.path())),
            original,
            mirrors_match: false,
            last_change: None,
            review: None,
            analysis: None,
            inquiry: None,
            demonstration: None,
            reviewed_side: None,
            region: None,
            search: None,
            is_example: false,
            tool: Tool::Move,
            study: study.map(|it| it.path().to_owned()),
            shared: None,
            recording,
        }
    }

    /// The game, and the place in it. While a line is being played out, this is a copy that has it.
    pub fn replay(&self) -> &Replay {
        self.demonstration.as_ref().map_or(&self.replay, |it| &it.replay)
    }

    /// Whether a tool waits for its point or a line is being played out, which [cancelling](crate::UserAction::Cancel) ends.
    pub fn is_interrupted(&self) -> bool {
        self.tool.is_momentary() || self.demonstration.is_some()
    }

    /// What a click on the board does.
    pub fn tool(&self) -> &Tool {
        &self.tool
    }

    /// The review, as far as it has got.
    pub fn review(&self) -> Option<&Review> {
        Some(&self.review.as_ref()?.review)
    }

    /// The side whose mistakes alone it names.
    pub fn reviewed_side(&self) -> Option<Color> {
        self.reviewed_side
    }

    /// Why the review got no further.
    pub fn review_failure(&self) -> Option<&str> {
        self.review.as_ref()?.failure.as_deref()
    }

    /// The name of the review's judge, which may be empty.
    pub fn reviewer(&self) -> Option<&str> {
        Some(self.review.as_ref()?.judge_name.as_str())
    }

    /// Whether each position is analysed while it is shown.
    pub fn is_analysing(&self) -> bool {
        self.analysis.is_some()
    }

    /// What the judge makes of the position that is shown, so far.
    pub fn analysis(&self) -> Option<&Judgement> {
        self.analysis.as_ref()?.answer_for(&self.replay.view())?.as_ref().ok()
    }

    /// Why the position that is shown could not be analysed.
    pub fn analysis_failure(&self) -> Option<&str> {
        Some(self.analysis.as_ref()?.answer_for(&self.replay.view())?.as_ref().err()?)
    }

    /// Where the work is kept, once there is any.
    pub fn recording(&self) -> Option<&Path> {
        self.recording.get().map(PathBuf::as_path)
    }

    /// The file outside the library that the game came from.
    pub fn original(&self) -> Option<&Original> {
        if self.is_from_outside && !self.mirrors_match { self.original.as_ref() } else { None }
    }

    /// Whether the original had been studied before, so that its study is what is shown.
    pub fn is_earlier_study(&self) -> bool {
        self.study.is_some()
    }

    /// Whether there is work that could go back into the original.
    pub fn can_save_over(&self) -> bool {
        (self.recording().is_some() || self.study.is_some())
            && self.original().is_some_and(Original::can_be_replaced)
    }

    /// A review that has been saved with its game does not count.
    pub(crate) fn is_worked_on(&self) -> bool {
        self.replay.view().can_undo() || self.replay.can_redo() || self.unsaved().is_some()
    }

    /// What others share of this review, if it is of the game as it was played.
    pub(crate) fn shared_for(&self, review: &Review) -> Option<Arc<SharedReview>> {
        let shared = self.shared.as_ref()?;
        let played = shared.game.record();
        (played.main_nodes().last() == Some(review.line().end())).then(|| Arc::clone(shared))
    }

    pub(crate) fn unsaved(&self) -> Option<(&Path, &SaveFailure)> {
        self.recording().zip(self.replay.view().save_failure())
    }

    pub(crate) fn seek(&mut self, seek: Seek) -> Event {
        self.forget_news();
        self.replay.seek(seek)
    }

    pub(crate) fn toggle_autoplay(&mut self, now: Instant) -> Vec<Event> {
        self.forget_news();
        if !self.replay.is_playing() {
            return vec![self.replay.play(now)];
        }
        self.replay.pause();
        Vec::new()
    }

    /// Keeps further work in `file`, or else in a new study. The earlier recording stays as it is.
    pub(crate) fn record_to(&mut self, file: Option<RecordingFile>, library: &Library) {
        let path = file.as_ref().map(|file| file.path().to_owned());
        self.recording = Arc::new(path.map(OnceLock::from).unwrap_or_default());
        let recording = Arc::clone(&self.recording);
        let library = library.clone();
        self.replay.set_recorder(Box::new(StudyRecorder {
            library,
            own: None,
            digest: None,
            source: None,
            file,
            recording,
        }));
    }

    pub(crate) fn has_open(&self, path: &Path) -> bool {
        self.file().is_some_and(|file| is_same_file(file, path))
    }

    /// The game's place in its [file](OpenReplay::file).
    pub fn game_number(&self) -> GameNumber {
        self.original
            .as_ref()
            .filter(|it| self.file() == Some(it.path()))
            .map_or(GameNumber::FIRST, Original::game)
    }

    /// The file that holds the game as it is here.
    pub fn file(&self) -> Option<&Path> {
        self.recording().or(self.study.as_deref()).or(self.original.as_ref().map(Original::path))
    }

    fn forget_news(&mut self) {
        self.warnings.clear();
        self.last_change = None;
    }
}

pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Touches no file until the first edit, so that looking at a game leaves no trace.
struct StudyRecorder {
    library: Library,
    /// The library's own recording of the game, if edits may be added to it.
    own: Option<Original>,
    source: Option<PathBuf>,
    digest: Option<GameDigest>,
    file: Option<RecordingFile>,
    recording: Arc<OnceLock<PathBuf>>,
}

impl StudyRecorder {
    /// Another program may have the recording open, or have changed it since it was read.
    fn continue_own(&self, edit: &Edit, timeline: &Timeline) -> Option<RecordingFile> {
        let own = self.own.as_ref().filter(|it| **it == Original::at(it.path(), it.game()))?;
        let (mut file, mut stored) = RecordingFile::resume(own.path()).ok()?;
        file.flush().ok()?;
        stored.timeline.apply(edit.clone()).ok()?;
        if stored.timeline.record() != timeline.record() {
            return None;
        }
        file.append(edit, timeline);
        Some(file)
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
        if let Some(digest) = &self.digest {
            self.library.link_study(digest, file.path());
        }
        self.recording.get_or_init(|| file.path().to_owned());
        self.file = Some(file);
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), RecordingFile::flush)
    }
}
