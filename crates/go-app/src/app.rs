mod browsing;
mod choosing;
mod coaching;
mod judging;
mod learning;
mod playing;
mod polling;
mod studying;

use std::{
    path::Path,
    sync::{Arc, Mutex, OnceLock},
    time::{Duration, Instant},
};

use go_core::Terms;
use go_library::{FileError, Library, RecordingFile, Warning};
use go_motion::{ArcToLid, CaptureEffect};
use go_session::{Command, Event, SaveFailure, View, Wake};
use go_words::Language;

pub(crate) use self::judging::Reviewing;
use self::{judging::Overlay, learning::OpenLesson, playing::PendingMatch};
pub use self::{judging::judge_at, polling::Update};
use crate::{
    Error, GameList, Notice, Settings, Wording, desk::OpenReplay, lineup::Added, pupil::Learner,
    settings::Fault, table::OpenMatch,
};

/// What a front end has open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The choices before a game.
    NewGame,
    /// A match.
    Play,
    /// A replay.
    Replay,
    /// A list of games.
    Games,
    /// The contents of the course.
    Course,
    /// A lesson, or a set of problems.
    Lesson,
    /// The settings.
    Settings,
}

/// Weiqi without a face. A match, a replay and a lesson each stay open behind the other screens until
/// another replaces them.
#[derive(Debug)]
pub struct App {
    library: Library,
    language: Language,
    screen: Screen,
    table: Option<OpenMatch>,
    desk: Option<OpenReplay>,
    class: Option<OpenLesson>,
    shelf: GameList,
    /// Read when it is first needed.
    pupil: OnceLock<Learner>,
    settings: Settings,
    settings_faults: Vec<Fault>,
    arrival: Option<PendingMatch>,
    overlay: Option<Overlay>,
    /// Before a computer's move, in a front end that draws.
    pause: Option<Duration>,
    /// Set late, since a game may be opened before its front end exists.
    wake: Arc<Mutex<Wake>>,
    pub(crate) effect: Arc<dyn CaptureEffect>,
    added: Vec<Added>,
}

impl App {
    /// An app on the new-game screen, with the library's settings but for the language.
    pub fn new(library: Library, language: Language) -> App {
        let (settings, settings_faults) = Settings::load(&library);
        App {
            library,
            language,
            screen: Screen::NewGame,
            table: None,
            desk: None,
            class: None,
            shelf: GameList::default(),
            pupil: OnceLock::new(),
            settings,
            settings_faults,
            arrival: None,
            overlay: None,
            pause: None,
            wake: Arc::default(),
            effect: Arc::new(ArcToLid),
            added: Vec::new(),
        }
    }

    /// The language that the app speaks.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Speaks another language from now on, and remembers that.
    pub fn set_language(&mut self, language: Language) {
        self.change_settings(|settings| settings.language = Some(language));
        self.language = language;
    }

    /// Words in the app's language.
    pub fn wording(&self) -> Wording {
        Wording::new(self.language)
    }

    /// Shows captures another way, in each [`Scene`](crate::Scene) that is made from now on and in
    /// exported animations.
    pub fn set_capture_effect(&mut self, effect: impl CaptureEffect + 'static) {
        self.effect = Arc::new(effect);
    }

    /// The open screen.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Whether `screen` has anything to show.
    pub fn can_open(&self, screen: Screen) -> bool {
        match screen {
            Screen::NewGame | Screen::Games | Screen::Course | Screen::Settings => true,
            Screen::Lesson => self.class.is_some(),
            Screen::Play => self.table.is_some(),
            Screen::Replay => self.table.is_some() || self.desk.is_some(),
        }
    }

    /// Goes to `screen`, if it has anything to show. With no other, the replay is of the match.
    /// The library is listed anew.
    pub fn open(&mut self, screen: Screen) {
        match screen {
            Screen::Replay if self.desk.is_none() => self.replay_match(),
            Screen::Games if self.shelf.sources().is_empty() || self.shelf.is_stale => {
                self.browse(self.shelf.sources().to_vec())
            }
            _ if self.can_open(screen) => self.show(screen),
            _ => {}
        }
    }

    /// Moves the match to a new file, whole, and goes on recording there.
    ///
    /// # Errors
    ///
    /// If no match is open, `path` exists, or it cannot be written. Nothing has then changed.
    pub fn save_as(&mut self, path: &Path) -> Result<(), Error> {
        let table = self.table.as_mut().ok_or(Error::NoGame)?;
        let mut file = RecordingFile::create(path, table.game.timeline())?;
        file.flush().map_err(|error| FileError::new(path, error.into()))?;
        let old = table.move_to(file);
        // Or its stale first part would be offered for resuming. The trash keeps every byte.
        self.library.delete(&old).ok();
        self.library.remember(path);
        Ok(())
    }

    /// Sends a command to the match, if it is on the screen.
    pub fn send(&mut self, command: Command, now: Instant) -> Vec<Event> {
        let Some(table) = self.table.as_mut().filter(|_| self.screen == Screen::Play) else {
            return Vec::new();
        };
        let events = table.game.send(command, now);
        table.note(events)
    }

    /// The match, the replay or the exercise that is on the screen.
    pub fn view(&self) -> Option<View<'_>> {
        match self.screen {
            Screen::NewGame | Screen::Games | Screen::Course | Screen::Settings => None,
            Screen::Lesson => self.sitting().map(|sitting| sitting.exercise().view()),
            Screen::Play => self.table.as_ref().map(|table| table.game.view()),
            Screen::Replay => self.desk.as_ref().map(|desk| desk.replay.view()),
        }
    }

    /// What was amiss in the file of the game on the screen, until something next happens in it.
    pub fn warnings(&self) -> &[Warning] {
        match (self.screen, &self.table, &self.desk) {
            (Screen::Play, Some(table), _) if table.latest.is_none() => &table.warnings,
            (Screen::Replay, _, Some(desk)) => &desk.warnings,
            _ => self.shown_class().map_or(&[], |class| &class.warnings),
        }
    }

    /// What to tell the person now: what just happened, or else what to do. In a lesson, which has
    /// words of its own, only why an answer was refused.
    pub fn notice(&self) -> Option<Notice> {
        let view = self.view()?;
        let wording = self.wording();
        if let Some(class) = self.shown_class() {
            return class.refusal.as_ref().map(|refusal| wording.refusal(refusal));
        }
        let table = self.table.as_ref().filter(|_| self.screen == Screen::Play);
        let refusal = self.last_change().filter(|event| matches!(event, Event::Refused(_)));
        let latest = table.and_then(|table| table.latest.as_ref()).or(refusal);
        let news = latest.and_then(|event| wording.event(event, &view));
        Some(news.unwrap_or_else(|| wording.situation(&view)))
    }

    /// Where the match is recorded, or is meant to be.
    pub fn recording_path(&self) -> Option<&Path> {
        self.table.as_ref().map(|table| table.path.as_path())
    }

    /// Why the match is not saved, whichever screen is open.
    pub fn save_failure(&self) -> Option<&SaveFailure> {
        self.table.as_ref()?.game.view().save_failure()
    }

    /// The terms of the replay if it is on the screen, or else of the match.
    pub fn terms(&self) -> Option<Terms> {
        let of_match = self.table.as_ref().map(|table| table.game.timeline());
        let timeline = self.shown_desk().map(|desk| desk.replay.timeline()).or(of_match)?;
        Some(Terms::of(timeline.record()))
    }

    fn show(&mut self, screen: Screen) {
        self.desk
            .take_if(|it| screen == Screen::Play && it.mirrors_match && it.recording().is_none());
        if let Some(desk) = &mut self.desk {
            desk.replay.pause();
        }
        (self.screen, self.arrival) = (screen, None);
    }
}
