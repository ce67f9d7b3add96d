//! The replay screen, and saving a game elsewhere.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use go_core::{Color, Detail, Field, MoveNumber, Record, Size, Timeline};
use go_library::{
    FileError, Format, GameDigest, GameNumber, Kind, Original, RecordingFile, Warning,
};
use go_session::{Event, Study, Unrecorded};

use super::{App, Screen, Update, teaching::has_marked_line};
use crate::{
    Error, Export, Exporting, Medium, OpenReplay, Opened, SharedReview, Tool,
    open_replay::is_same_file,
};

impl App {
    /// Replays a game from a file. Work on a study or a finished match of the library's is added to
    /// its recording; work on anything else goes into a study there, which is opened in its place
    /// from then on.
    pub fn replay(&mut self, opened: Opened) {
        self.open_replay = Some(OpenReplay::new(opened, &self.library));
        self.show(Screen::Replay);
    }

    /// Replays a game that others may have open too. Only its review is kept.
    pub fn replay_shared(&mut self, shared: Arc<SharedReview>) {
        self.replay(Opened::of(shared.game.clone()));
        if let Some(open) = &mut self.open_replay {
            open.replay.set_recorder(Box::new(Unrecorded));
            open.shared = Some(shared);
        }
    }

    /// The game on the screen as SGF.
    pub fn sgf(&self) -> Option<String> {
        String::from_utf8(Format::Sgf.encode(self.shown_timeline()?)).ok()
    }

    /// Starts to export the game on the screen, if it has the node to end with. The front end is woken
    /// as it goes on.
    pub fn export(&self, export: Export) -> Option<Exporting> {
        let timeline = self.shown_timeline().filter(|it| export.last <= it.record().newest())?;
        let export = Export { effect: self.capture_effect(), ..export };
        Some(Exporting::start(export, timeline.clone(), self.wake()))
    }

    pub(super) fn replay_mut(&mut self) -> Result<&mut OpenReplay, Error> {
        let open = self.open_replay.as_mut().filter(|_| self.screen == Screen::Replay);
        open.ok_or(Error::OnlyOn(Screen::Replay))
    }

    pub(super) fn open_replay_of_match(&mut self) {
        let Some(open) = &self.open_match else { return };
        let mut opened = Opened::of(open.latest_timeline());
        opened.original = Some(Original::at(&open.path, GameNumber::FIRST));
        self.replay(opened);
        self.open_replay.iter_mut().for_each(|open| open.mirrors_match = true);
    }

    pub(super) fn open_empty_board(&mut self, size: Size) {
        let mut record = Record::new(size);
        record.describe(Detail::Text(Field::Date, go_library::today()));
        self.replay(Opened::of(Timeline::new(record)));
        self.open_replay.iter_mut().for_each(|open| open.tool = Tool::Stone(Color::Black));
    }

    pub(super) fn edit_replay(&mut self, study: Study, now: Instant) -> Result<Vec<Event>, Error> {
        let open = self.open_replay.as_mut().filter(|_| self.screen == Screen::Replay);
        let open = open.ok_or(Error::OnlyOn(Screen::Replay))?;
        if matches!(study, Study::Stone(..) | Study::Turn(_))
            && has_marked_line(open.replay.timeline().record())
        {
            open.replay.treat_as_problems();
        }
        // The better point belongs to the player who missed it, so it is played in place of their move.
        if let Study::Play(action) = study
            && open.mistake().is_some_and(|it| it.better == action)
        {
            open.replay.seek(go_session::Seek::Back);
        }
        // The moves that were really played stay as they were.
        let is_match = open.file().is_some_and(|it| self.library.kind_of(it) == Some(Kind::Match));
        if is_match && open.replay.cuts_main_line(&study) {
            open.record_to(None, &self.library);
        }
        self.take_over_recording();
        let Some(open) = &mut self.open_replay else { return Ok(Vec::new()) };
        let events = open.replay.study(study, now);
        open.warnings.clear();
        open.last_change = events.last().cloned();
        open.review.take_if(|it| !it.review.is_of(open.replay.timeline().record()));
        // The match's own copy of the game is then out of date, but its guests still need it.
        self.open_match.take_if(|played| {
            played.invitation.is_none()
                && open.recording().is_some_and(|it| is_same_file(it, &played.path))
        });
        if !matches!(events.last(), Some(Event::Refused(_))) {
            self.put_down_correcting_tool();
        }
        Ok(events)
    }

    /// A match that is over gives its recording up to its replay, since only one may write it.
    pub(super) fn take_over_recording(&mut self) {
        if let Some(open) = &self.open_replay
            && let Some(played) = self.open_match.as_mut().filter(|it| open.has_open(&it.path))
            && played.outcome().is_some()
            && played.unsaved().is_none()
        {
            played.game.set_recorder(Box::new(Unrecorded));
        }
    }

    pub(super) fn begin_export(&mut self, path: PathBuf) -> Result<(), Error> {
        let view = self.view().ok_or(Error::NoGame)?;
        // An animation of no moves would be of no use.
        let is_whole = Medium::of(&path) == Some(Medium::Gif) && view.number() == MoveNumber::START;
        let end = self.shown_replay().filter(|_| is_whole).map(|open| open.replay.line().end());
        let mut export = Export::new(&path, end.unwrap_or(view.node()));
        export.style.language = self.language;
        self.export = Some((self.export(export).ok_or(Error::NoGame)?, path));
        Ok(())
    }

    pub(super) fn poll_export(&mut self, update: &mut Update) {
        let Some((export, path)) = &mut self.export else { return };
        match export.poll() {
            None => return,
            Some(Ok(())) => update.news = Some(self.language.exported_to(path)),
            Some(Err(error)) => update.error = Some(error),
        }
        update.has_news = true;
        self.export = None;
    }

    /// Saves whichever game is not saved, or else the one that is being worked on.
    pub(super) fn save_to(&mut self, path: &Path) -> Result<(), Error> {
        let study = self.open_replay.as_ref().and_then(OpenReplay::recording);
        let is_study = match self.unsaved() {
            Some((file, _)) => Some(file) == study,
            None => self.shown_replay().is_some_and(|open| study.is_some() || !open.mirrors_match),
        };
        let Some(open) = self.open_replay.as_mut().filter(|_| is_study) else {
            return self.save_match_to(path);
        };
        open.record_to(Some(written(path, open.replay.timeline())?), &self.library);
        Ok(())
    }

    pub(super) fn save_match_to(&mut self, path: &Path) -> Result<(), Error> {
        let open = self.open_match.as_mut().ok_or(Error::NoGame)?;
        let old = open.move_to(written(path, &open.latest_timeline())?, &self.library);
        // Its stale first part would be offered for resuming. The trash keeps every byte.
        self.library.delete(&old).ok();
        self.library.remember(path);
        Ok(())
    }

    pub(super) fn save_over_original(&mut self) -> Result<(), Error> {
        let open = self.open_replay.as_mut().ok_or(Error::NoGame)?;
        let copy = open.original.as_mut().ok_or(Error::NoGame)?.replace(open.replay.timeline())?;
        open.warnings.extend(copy.map(Warning::BackedUp));
        if let Some(study) = open.file().filter(|it| self.library.kind_of(it) == Some(Kind::Study))
        {
            self.library.link_study(&GameDigest::of(open.replay.timeline().record()), study);
        }
        self.games.is_stale = true;
        Ok(())
    }

    fn shown_timeline(&self) -> Option<&Timeline> {
        let of_match = self.shown_match().map(|open| open.game.timeline());
        self.shown_replay().map(|open| open.replay.timeline()).or(of_match)
    }
}

fn written(path: &Path, timeline: &Timeline) -> Result<RecordingFile, FileError> {
    let mut file = RecordingFile::create(path, timeline)?;
    file.flush().map_err(|error| FileError::new(path, error.into()))?;
    Ok(file)
}
