//! A learner's progress, kept in step with its file.

use go_library::{Cause, FileError, Library};
use go_tutor::Progress;

#[derive(Debug)]
pub(crate) struct Learner {
    pub(crate) name: String,
    pub(crate) progress: Progress,
    /// What the file is known to have.
    saved: Progress,
    /// Why the file was not read or written, or that it was set aside.
    pub(crate) trouble: Option<FileError>,
    /// The other learners, the latest first.
    pub(crate) others: Vec<String>,
}

impl Learner {
    /// With no name, whoever learned last.
    pub(crate) fn load(library: &Library, name: Option<&str>) -> Learner {
        let mut others = library.learners();
        let name =
            name.or(others.first().map(String::as_str)).unwrap_or_default().trim().to_owned();
        let mut progress = Progress::default();
        let mut trouble = None;
        let name = match library.learner(&name) {
            Ok(learner) => {
                (progress.done, progress.missed) = (learner.done, learner.missed);
                learner.name
            }
            Err(error) => {
                trouble = Some(error);
                name
            }
        };
        others.retain(|other| other.to_lowercase() != name.to_lowercase());
        Learner { name, saved: progress.clone(), progress, trouble, others }
    }

    /// If it fails, the next change tries again with everything.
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
        self.trouble = match write() {
            Err(aside @ FileError { cause: Cause::SetAside(_), .. }) => {
                Some(write().err().unwrap_or(aside))
            }
            written => written.err(),
        };
        if self.trouble.as_ref().is_none_or(|it| matches!(it.cause, Cause::SetAside(_))) {
            self.saved = self.progress.clone();
        }
    }
}
