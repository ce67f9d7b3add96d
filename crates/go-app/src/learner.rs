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

    /// How they are getting on.
    pub fn report(&self, language: crate::Language) -> crate::Report {
        crate::Report::of_learner(&self.name, &self.progress, language)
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
        let learner = Learner::read(library, &name);
        others.retain(|other| other.to_lowercase() != learner.name.to_lowercase());
        Learner { others, ..learner }
    }

    /// Reads one learner's file, and no other.
    pub(crate) fn read(library: &Library, name: &str) -> Learner {
        let mut progress = Progress::default();
        let mut error = None;
        let name = match library.learner_with(name) {
            Ok((learner, training)) => {
                progress.done = learner.done;
                progress.missed = learner.missed;
                progress.training = training;
                learner.name
            }
            Err(cause) => {
                error = Some(cause);
                name.trim().into()
            }
        };
        Learner { name, saved: progress.clone(), progress, error, others: Vec::new() }
    }

    pub(crate) fn save_if_behind(&mut self, library: &Library) {
        if self.is_behind() {
            self.save(library);
        }
    }

    /// Whether there is progress that their file lacks.
    pub(crate) fn is_behind(&self) -> bool {
        self.progress != self.saved
    }

    /// If it fails, the next call tries again with everything.
    pub(crate) fn save(&mut self, library: &Library) {
        let write = || {
            library.update_learner_with(&self.name, |stored, training| {
                self.progress.training.merge_into(&self.saved.training, training);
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
