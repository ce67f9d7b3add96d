//! What is not on the disk yet, and the end of an app.

use std::time::Instant;

use go_gtp::Outside;

use super::{App, Screen};
use crate::{Settings, open_replay::is_same_file};

impl App {
    /// Tries again to write whatever waits in the library's outbox, and says what still does, a line
    /// each. The app does this by itself from time to time, and when it is dropped.
    pub fn save_pending(&mut self) -> Vec<String> {
        self.library.outbox().retry();
        let of_game = self.unsaved().map(|(path, _)| path);
        let mut failures = self.library.outbox().failures();
        failures.retain(|failure| Some(&*failure.path) != of_game);
        failures.iter().map(|failure| self.wording().not_written(failure)).collect()
    }

    /// The files that are behind what has happened here or in the club, and why, a line each.
    pub fn unwritten(&self) -> Vec<String> {
        let failures = self.library.outbox().failures();
        failures.iter().map(|failure| self.wording().not_written(failure)).collect()
    }

    /// What an outside engine that is slow to start has last said.
    pub fn engine_startup(&self) -> Option<String> {
        self.engines.startup.line()
    }

    /// The command that would go on with the match on the screen, if it is saved and unfinished. It
    /// names the file unless the library would find that very game.
    pub fn resume_command(&self) -> Option<String> {
        let open = self.open_match.as_ref().filter(|_| self.screen == Screen::Play)?;
        let path =
            Some(&open.path).filter(|_| open.outcome().is_none() && open.unsaved().is_none())?;
        let found = self.library.unfinished(usize::MAX).next();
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

    pub(super) fn save_settings(&mut self) {
        if self.settings.save(&self.saved_settings, self.settings_writer, &self.library) {
            self.saved_settings = self.settings.clone();
        }
        self.settings_faults = Settings::load(&self.library).1;
    }

    /// Returns whether there is news of the outbox, or of an engine that starts.
    pub(super) fn poll_keeping(&mut self, now: Instant) -> bool {
        self.library.outbox().retry_if_due(now);
        let heard = (self.library.outbox().failures().len(), self.engine_startup());
        std::mem::replace(&mut self.last_heard, heard) != self.last_heard
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.note_result();
        self.save_pending();
        self.pending_match = None;
        self.open_match = None;
        self.open_replay = None;
        Outside::await_quitting();
    }
}
