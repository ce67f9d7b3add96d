//! Keeps settings and progress on the disk, and tries again for as long as that fails.

use std::time::{Duration, Instant};

use go_gtp::Outside;

use super::{App, Screen};
use crate::{Learner, Settings, open_replay::is_same_file, settings::Fault};

const RETRY_INTERVAL: Duration = Duration::from_secs(10);

impl App {
    /// Tries again to write any settings and progress that are not on the disk, and says what still
    /// is not, a line each. The app does this by itself from time to time, and when it is dropped.
    pub fn save_pending(&mut self) -> Vec<String> {
        let wording = self.wording();
        self.save_settings();
        let mut troubles = if self.settings == self.saved_settings {
            Vec::new()
        } else {
            self.settings_troubles()
        };
        for learner in self
            .earlier_learners
            .iter_mut()
            .chain(self.learner.get_mut())
            .filter(|it| it.is_behind())
        {
            learner.save(&self.library);
            troubles.extend(learner.trouble(wording).filter(|_| learner.is_behind()));
        }
        self.earlier_learners.retain(Learner::is_behind);
        troubles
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
        if self.settings != self.saved_settings {
            self.settings_faults = match self.settings.save(&self.saved_settings, &self.library) {
                Ok(()) => {
                    self.saved_settings = self.settings.clone();
                    Settings::load(&self.library).1
                }
                Err(error) => vec![Fault::File(error)],
            };
        }
    }

    /// Returns whether it tried.
    pub(super) fn save_pending_if_due(&mut self, now: Instant) -> bool {
        let is_due = self.retry_at.take_if(|due| *due <= now).is_some();
        if is_due {
            self.save_pending();
        }
        let mut learners = self.earlier_learners.iter().chain(self.learner.get());
        let is_behind = self.settings != self.saved_settings || learners.any(Learner::is_behind);
        self.retry_at = is_behind.then(|| self.retry_at.unwrap_or(now + RETRY_INTERVAL));
        is_due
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
