use std::{
    path::Path,
    sync::{Arc, OnceLock},
    time::Instant,
};

use go_core::{Detail, Field, Handicap, Terms, Timeline};
use go_library::{FileError, LastGame, Library, RecordingFile, Warning};
use go_session::{Command, Event, Replay, SaveFailure, Seek, View, Wake};
use go_words::Language;

use crate::{Error, Notice, Opened, Wording, table::Table};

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
}

/// Weiqi without a face. A match stays open behind the other screens until another replaces it.
#[derive(Debug)]
pub struct App {
    library: Library,
    language: Language,
    screen: Screen,
    table: Option<Table>,
    replay: Option<Opened>,
    /// Set late, since a game may be opened before its front end exists.
    wake: Arc<OnceLock<Wake>>,
}

impl App {
    /// An app on the new-game screen.
    pub fn new(library: Library, language: Language) -> App {
        App {
            library,
            language,
            screen: Screen::NewGame,
            table: None,
            replay: None,
            wake: Arc::default(),
        }
    }

    /// Says how to rouse the front end when there is something to [`poll`](App::poll) for.
    /// The first call stands.
    pub fn on_wake(&self, wake: Wake) {
        self.wake.get_or_init(|| wake);
    }

    /// The language that the app speaks.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Speaks another language from now on.
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    /// Words in the app's language.
    pub fn wording(&self) -> Wording {
        Wording::new(self.language)
    }

    /// The open screen.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Whether `screen` has anything to show.
    pub fn can_open(&self, screen: Screen) -> bool {
        match screen {
            Screen::NewGame => true,
            Screen::Play => self.table.is_some(),
            Screen::Replay => self.table.is_some() || self.replay.is_some(),
        }
    }

    /// Goes to `screen`, if it has anything to show. From a match, the replay is of that match.
    pub fn open(&mut self, screen: Screen) {
        if screen == Screen::Replay && self.replay.is_none() {
            let replay =
                self.table.as_ref().map(|table| Replay::new(table.game.timeline().clone()));
            self.replay = replay.map(|replay| Opened { replay, games: 1, warnings: Vec::new() });
        }
        if screen == Screen::Play && self.table.is_some() {
            self.replay = None;
        }
        if self.can_open(screen) {
            self.screen = screen;
        }
    }

    /// Starts a match, recorded to `path` or else in the library.
    ///
    /// # Errors
    ///
    /// If the terms are out of range, or `path` exists.
    pub fn start(&mut self, terms: &Terms, path: Option<&Path>) -> Result<(), Error> {
        let mut record = terms.record()?;
        record.describe(Detail::Text(Field::Date, go_library::today()));
        let timeline = Timeline::new(record);
        let file = match path {
            Some(path) => {
                RecordingFile::create(path, &timeline).inspect(|_| self.library.remember(path))?
            }
            None => self.library.record(&timeline),
        };
        self.sit_down(timeline, file, Vec::new());
        Ok(())
    }

    /// Starts a match on the terms of the open one. In an even game the players swap colours.
    ///
    /// # Errors
    ///
    /// If no game is open, or its terms are not ones that can be played here.
    pub fn rematch(&mut self) -> Result<(), Error> {
        let mut terms = self.terms().ok_or(Error::NoGame)?;
        if terms.handicap == Handicap::NONE {
            std::mem::swap(&mut terms.names.black, &mut terms.names.white);
        }
        self.start(&terms, None)
    }

    /// Goes on with the recording at `path`, or else the last unfinished one.
    ///
    /// # Errors
    ///
    /// If there is no such recording, or it cannot be opened for writing by this program alone.
    pub fn resume(&mut self, path: Option<&Path>) -> Result<(), Error> {
        let path = path.map(Path::to_owned).or_else(|| self.library.last_unfinished());
        let path = path.ok_or(Error::NothingToResume)?;
        let (file, game) = RecordingFile::resume(&path)?;
        self.library.remember(&path);
        self.sit_down(game.timeline, file, game.warnings);
        Ok(())
    }

    /// Replays a game from a file.
    pub fn replay(&mut self, opened: Opened) {
        (self.replay, self.screen) = (Some(opened), Screen::Replay);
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
        // The bytes after a recording's damage are in no other file, unless it could be backed up.
        if table.warnings.is_empty() {
            self.library.forget(&old);
        }
        self.library.remember(path);
        Ok(())
    }

    /// The recording that was written last, if it opens. This reads the disk.
    pub fn last_game(&self) -> Option<LastGame> {
        self.library.last_game()
    }

    /// Sends a command to the match, if it is on the screen.
    pub fn send(&mut self, command: Command, now: Instant) -> Vec<Event> {
        let Some(table) = self.table.as_mut().filter(|_| self.screen == Screen::Play) else {
            return Vec::new();
        };
        let events = table.game.send(command, now);
        table.note(events)
    }

    /// Seeks in the replay, if it is on the screen.
    pub fn seek(&mut self, seek: Seek) -> Option<Event> {
        let opened = self.replay.as_mut().filter(|_| self.screen == Screen::Replay)?;
        opened.warnings.clear();
        Some(opened.replay.seek(seek))
    }

    /// Takes in whatever happened meanwhile. Call it after opening a game, too.
    pub fn poll(&mut self, now: Instant) -> Vec<Event> {
        let Some(table) = &mut self.table else { return Vec::new() };
        let events = table.game.poll(now);
        table.note(events)
    }

    /// When [`App::poll`] is next due, if nothing wakes the front end before.
    pub fn deadline(&self) -> Option<Instant> {
        self.table.as_ref()?.game.deadline()
    }

    /// The match or the replay that is on the screen.
    pub fn view(&self) -> Option<View<'_>> {
        match self.screen {
            Screen::NewGame => None,
            Screen::Play => self.table.as_ref().map(|table| table.game.view()),
            Screen::Replay => self.replay.as_ref().map(|opened| opened.replay.view()),
        }
    }

    /// What was amiss in the file of the game on the screen, until something next happens in it.
    pub fn warnings(&self) -> &[Warning] {
        match (self.screen, &self.table, &self.replay) {
            (Screen::Play, Some(table), _) if table.latest.is_none() => &table.warnings,
            (Screen::Replay, _, Some(opened)) => &opened.warnings,
            _ => &[],
        }
    }

    /// What to tell the person now: what just happened, or else what to do.
    pub fn notice(&self) -> Option<Notice> {
        let (view, wording) = (self.view()?, self.wording());
        let table = self.table.as_ref().filter(|_| self.screen == Screen::Play);
        let news = table.and_then(|table| wording.event(table.latest.as_ref()?, &view));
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

    /// The terms of the replay, or else of the match.
    pub fn terms(&self) -> Option<Terms> {
        let of_match = || self.table.as_ref().map(|table| table.game.timeline());
        self.replay
            .as_ref()
            .map(|opened| opened.replay.timeline())
            .or_else(of_match)
            .map(|timeline| Terms::of(timeline.record()))
    }

    fn sit_down(&mut self, timeline: Timeline, file: RecordingFile, warnings: Vec<Warning>) {
        let front_end = Arc::clone(&self.wake);
        let wake = Wake::new(move || front_end.get().map_or((), Wake::call));
        self.table = Some(Table::new(timeline, file, wake, warnings));
        self.open(Screen::Play);
    }
}
