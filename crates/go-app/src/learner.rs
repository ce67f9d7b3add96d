use go_library::{Cause, FileError, Library};
use go_tutor::Progress;

use crate::Wording;

/// Someone who takes the course. Their progress is kept in step with its file.
#[derive(Debug)]
pub struct Learner {
    name: String,
    pub(crate) progress: Progress,
    /// What the file is known to have.
    saved: Progress,
    /// Why the file was not read or written, or that it was set aside.
    pub(crate) error: Option<FileError>,
    others: Vec<String>,
}

impl Learner {
    /// Their name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What they have done.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The names of the others who have learned here, the latest first.
    pub fn others(&self) -> &[String] {
        &self.others
    }

    /// Why their file cannot be read or written, or that it was damaged and has been set aside.
    pub fn trouble(&self, wording: Wording) -> Option<String> {
        Some(wording.progress_trouble(self.error.as_ref()?))
    }

    /// Reads a learner's progress, and writes nothing. With no name, it is whoever learned last.
    pub fn load(library: &Library, name: Option<&str>) -> Learner {
        let mut others = library.learners();
        let name =
            name.or(others.first().map(String::as_str)).unwrap_or_default().trim().to_owned();
        let mut progress = Progress::default();
        let mut error = None;
        let name = match library.learner(&name) {
            Ok(learner) => {
                progress.done = learner.done;
                progress.missed = learner.missed;
                learner.name
            }
            Err(cause) => {
                error = Some(cause);
                name
            }
        };
        others.retain(|other| other.to_lowercase() != name.to_lowercase());
        Learner { name, saved: progress.clone(), progress, error, others }
    }

    /// Whether there is progress that their file lacks.
    pub(crate) fn is_behind(&self) -> bool {
        self.progress != self.saved
    }

    /// If it fails, the next call tries again with everything.
    pub(crate) fn save(&mut self, library: &Library) {
        let write = || {
            library.update_learner(&self.name, |stored| {
                stored.done.extend(self.progress.done.iter().cloned());
                stored.missed.retain(|it| {
                    self.progress.missed.contains(it) || !self.saved.missed.contains(it)
                });
                stored.missed.extend(self.progress.missed.iter().cloned());
            })
        };
        self.error = match write() {
            Err(aside @ FileError { cause: Cause::SetAside(_), .. }) => {
                Some(write().err().unwrap_or(aside))
            }
            written => written.err(),
        };
        if self.error.as_ref().is_none_or(|it| matches!(it.cause, Cause::SetAside(_))) {
            self.saved = self.progress.clone();
        }
    }
}
