//! Saving and exporting, what is not on the disk yet, and the end of an app.

use std::path::{Path, PathBuf};

use go_core::{MoveNumber, Timeline};
use go_gtp::Outside;
use go_library::{FileError, Format, RecordingFile};
use web_time::Instant;

use super::App;
use crate::{Error, Export, Exporting, Medium, OpenReplay, Screen, open_replay::is_same_file};

impl App {
    /// What an outside engine that is slow to start has last said.
    pub fn engine_startup(&self) -> Option<String> {
        self.shell.engines.startup.line()
    }

    /// Closes the match and the replay, but not one that would lose moves or guests by that.
    pub fn close_games(&mut self) {
        self.note_result();
        self.play.open.take_if(|it| it.unsaved().is_none() && it.invitation.is_none());
        self.studies.open.take_if(|it| it.unsaved().is_none());
        self.confirmation = None;
        self.leave_empty_screen();
    }

    /// Whether the open match or replay, on whichever screen, is of this file.
    pub fn has_open(&self, path: &Path) -> bool {
        self.play.open.as_ref().is_some_and(|it| is_same_file(&it.path, path))
            || self.studies.open.as_ref().is_some_and(|it| it.has_open(path))
    }

    /// The game on the screen as SGF.
    pub fn sgf(&self) -> Option<String> {
        String::from_utf8(Format::Sgf.encode(self.shown_timeline()?)).ok()
    }

    /// Starts to export the game on the screen, if it has the node to end with. The front end is woken
    /// as it goes on.
    pub fn export(&self, export: Export) -> Option<Exporting> {
        let timeline = self.shown_timeline().filter(|it| export.last <= it.record().newest())?;
        let export = Export { effect: self.effects().capture, ..export };
        Some(Exporting::start(export, timeline.clone(), self.wake()))
    }

    pub(super) fn begin_export(&mut self, path: PathBuf) -> Result<(), Error> {
        let export = self.plain_export(&path).and_then(|(export, _)| self.export(export));
        self.studies.export = Some((export.ok_or(Error::NoGame)?, path));
        Ok(())
    }

    /// What [`UserAction::Export`](crate::UserAction::Export) would make, and of which game.
    pub fn plain_export(&self, path: &Path) -> Option<(Export, &Timeline)> {
        let view = self.view()?;
        // An animation of no moves would be of no use.
        let is_whole = Medium::of(path) == Some(Medium::Gif) && view.number() == MoveNumber::START;
        let last = match self.shown_replay() {
            Some(open) if is_whole => open.replay.line().end(),
            _ => view.node(),
        };
        let mut export = Export::new(path, last);
        export.style.language = self.language();
        Some((export, self.shown_timeline()?))
    }

    /// Saves whichever game is not saved, or else the one that is being worked on.
    pub(super) fn save_to(&mut self, path: &Path) -> Result<(), Error> {
        let study = self.studies.open.as_ref().and_then(OpenReplay::recording);
        let is_study = match self.unsaved() {
            Some((file, _)) => Some(file) == study,
            None => self.shown_replay().is_some_and(|open| study.is_some() || !open.mirrors_match),
        };
        if is_study && let Some(open) = &mut self.studies.open {
            open.record_to(Some(written(path, open.replay.timeline())?), &self.shell.library);
            return Ok(());
        }
        let open = self.play.open.as_mut().ok_or(Error::NoGame)?;
        let old = open.move_to(written(path, &open.latest_timeline())?, &self.shell.library);
        // Its stale first part would be offered for resuming. The trash keeps every byte.
        self.shell.library.delete(&old).ok();
        self.shell.library.remember(path);
        Ok(())
    }

    /// The recording is closed first if it is open, unless that would lose moves.
    pub(super) fn delete_recording(&mut self, path: &Path) -> Result<(), Error> {
        if self.shell.library.owns(path) {
            self.play.open.take_if(|open| open.path == path && open.unsaved().is_none());
            self.studies.open.take_if(|open| open.has_open(path) && open.unsaved().is_none());
            if !self.can_open(self.screen) {
                self.open_screen(Screen::Games);
            }
        }
        self.studies.games.delete(path, &self.shell.library, self.shell.wording())
    }

    /// Tries again to write whatever waits in the library's outbox, and says what still does, a line
    /// each. The app does this by itself from time to time, and when it is dropped.
    pub fn save_pending(&mut self) -> Vec<String> {
        self.shell.library.outbox().retry();
        let of_game = self.unsaved().map(|(path, _)| path);
        let mut failures = self.shell.library.outbox().failures();
        failures.retain(|failure| Some(&*failure.path) != of_game);
        failures.iter().map(|failure| self.wording().not_written(failure)).collect()
    }

    /// The command that would go on with the match on the screen, if it is saved and unfinished. It
    /// names the file unless the library would find that very game.
    pub fn resume_command(&self) -> Option<String> {
        let path =
            &self.shown_match().filter(|it| it.outcome().is_none() && it.unsaved().is_none())?.path;
        let found = self.shell.library.unfinished(usize::MAX).next();
        let name = path.to_string_lossy();
        Some(match found {
            Some(listing) if is_same_file(&listing.path, path) => "weiqi resume".into(),
            _ if name.chars().all(|it| it.is_alphanumeric() || "/._-".contains(it)) => {
                format!("weiqi resume {name}")
            }
            _ if cfg!(windows) => format!("weiqi resume \"{name}\""),
            _ => format!("weiqi resume '{}'", name.replace('\'', r"'\''")),
        })
    }

    /// Returns whether there is news of the outbox, or of an engine that starts.
    pub(super) fn poll_keeping(&mut self, now: Instant) -> bool {
        self.shell.library.outbox().retry_if_due(now);
        let heard =
            (self.shell.library.outbox().failures().len(), self.shell.engines.startup.line());
        std::mem::replace(&mut self.last_heard, heard) != self.last_heard
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.note_result();
        self.save_pending();
        self.play.pending = None;
        self.play.open = None;
        self.studies.open = None;
        Outside::await_quitting();
    }
}

fn written(path: &Path, timeline: &Timeline) -> Result<RecordingFile, FileError> {
    let mut file = RecordingFile::create(path, timeline)?;
    file.flush().map_err(|error| FileError::new(path, error.into()))?;
    Ok(file)
}
