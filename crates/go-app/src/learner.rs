use go_library::{FileError, LearnerId, LearnerRecord, Library, Token, Writer};
use go_tutor::{Progress, Training};

use crate::{Language, Page, Wording, homework::Homework};

pub(crate) type Record = LearnerRecord<Training>;

/// Someone who takes the course. Their progress is kept in step with its file.
#[derive(Debug)]
pub struct Learner {
    library: Library,
    id: LearnerId,
    name: String,
    pub(crate) progress: Progress,
    /// What the file is known to have.
    saved: Progress,
    /// What it will have, once a change that waits in the outbox has been written.
    waiting: Option<Progress>,
    writer: Writer,
    /// Why the file could not be read.
    read_error: Option<FileError>,
}

impl Learner {
    /// Reads the progress of the learner of this name, or else of whoever learned last. Reading
    /// changes nothing.
    pub fn load(library: &Library, name: Option<&str>) -> Learner {
        let id = name.map_or_else(|| last_learner(library), |name| library.learner_named(name));
        let mut learner = Learner::read(library, id, name.unwrap_or_default());
        learner.follow(&Homework::read(library));
        learner
    }

    /// `name` is theirs if their record has none.
    pub(crate) fn read(library: &Library, id: LearnerId, name: &str) -> Learner {
        let id = library.successor_of(id);
        let (mut record, read_error) = match library.learner(&id) {
            Ok(record) => (record.unwrap_or_default(), None),
            Err(error) => (Record::default(), Some(error)),
        };
        let progress = take_progress(&mut record);
        Learner {
            library: library.clone(),
            id,
            name: if record.name.is_empty() { name.trim().into() } else { record.name },
            saved: progress.clone(),
            progress,
            waiting: None,
            writer: Writer::default(),
            read_error,
        }
    }

    /// The pupil who gives this name in this browser. If they are new, and a record of 0.1 has that
    /// name and no owner yet, they start from a copy of it.
    pub(crate) fn visitor(library: &Library, browser: Token, name: &str) -> Learner {
        let id = LearnerId::of_visitor(browser, name);
        if matches!(library.learner::<Training>(&id), Ok(None)) {
            claim(library, LearnerId::first_for(name), &id);
        }
        Learner::read(library, id, name)
    }

    /// Keeps the name of a club's visitor, so that the class lists them before they have done anything.
    pub fn enrol(library: &Library, browser: Token, name: &str) {
        let mut visitor = Learner::visitor(library, browser, name);
        let is_absent = |id: &LearnerId| matches!(library.learner::<Training>(id), Ok(None));
        // A record of their own would keep them from claiming one of 0.1 that the teacher sets free.
        if is_absent(&visitor.id)
            && is_absent(&LearnerId::first_for(name))
            && !library.has_removed(&visitor.id)
        {
            visitor.save();
        }
    }

    /// What they are known by, whatever they are called.
    pub fn id(&self) -> &LearnerId {
        &self.id
    }

    /// Their name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What they have done.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Their rank, once they have played or said what it is.
    pub(crate) fn rank(&self) -> Option<crate::Rank> {
        Some(self.progress.training.strength()?.rank())
    }

    /// How they are getting on.
    pub fn page(&self, language: Language) -> Page {
        crate::page::progress(&self.name, &self.progress, language)
    }

    /// The same, with a place to say what their rank is.
    pub(crate) fn own_page(&self, language: Language) -> Page {
        let mut page = self.page(language);
        page.main
            .push(crate::Form::single(vec![vec![crate::page::own_rank(self.rank(), language)]]));
        page
    }

    /// Why their file cannot be read or written, or that a damaged one has been set aside.
    pub fn trouble(&self, wording: Wording) -> Option<String> {
        if let Some(failure) =
            self.library.outbox().failure_of(&self.library.learner_path(&self.id))
        {
            return Some(wording.language().progress_not_saved(&wording.file_error(&failure)));
        }
        match &self.read_error {
            Some(error) => Some(wording.language().progress_not_read(&wording.file_error(error))),
            None => Some(wording.language().set_aside(&self.library.learner_set_aside(&self.id)?)),
        }
    }

    /// Whether their progress is kept and was read whole.
    pub fn is_sound(&self) -> bool {
        self.read_error.is_none()
            && self.library.outbox().failure_of(&self.library.learner_path(&self.id)).is_none()
    }

    pub(crate) fn follow(&mut self, homework: &Homework) {
        homework.bring_up_to_date(&mut self.progress, self.library.is_club());
    }

    pub(crate) fn save_changes(&mut self) {
        if self.progress != *self.waiting.as_ref().unwrap_or(&self.saved) {
            self.save();
        }
    }

    /// Writing their file also makes them the one who learned last.
    pub(crate) fn save(&mut self) {
        let is_behind =
            self.library.outbox().failure_of(&self.library.learner_path(&self.id)).is_some();
        if let Some(written) = self.waiting.take()
            && !is_behind
        {
            self.saved = written;
        }
        // A teacher may have merged their record into another meanwhile.
        self.id = self.library.successor_of(self.id.clone());
        let (before, after, name) = (self.saved.clone(), self.progress.clone(), self.name.clone());
        let may_be_lost = !self.library.has_removed(&self.id);
        let is_written =
            self.library.change_learner(&self.id, self.writer, move |record: &mut Record| {
                if record.name.is_empty() {
                    record.name.clone_from(&name);
                }
                change_progress(record, |stored| {
                    // A file that has been lost meanwhile gets everything back.
                    if may_be_lost && *stored == Progress::default() {
                        stored.clone_from(&after);
                    } else {
                        stored.apply_changes(&before, &after);
                    }
                });
            });
        if is_written {
            self.saved = self.progress.clone();
            self.read_error = None;
        } else {
            self.waiting = Some(self.progress.clone());
        }
    }
}

pub(crate) fn last_learner(library: &Library) -> LearnerId {
    library.learners().into_iter().next().map_or_else(|| LearnerId::first_for(""), |(id, _)| id)
}

/// The old record stays as it is, but for the mark of who has it, so a claim can be undone.
fn claim(library: &Library, old: LearnerId, claimant: &LearnerId) {
    if !matches!(library.learner::<Training>(&old), Ok(Some(_))) {
        return;
    }
    let id = claimant.clone();
    library.change_learner(&old, Writer::default(), move |record: &mut Record| {
        record.moved_to.get_or_insert_with(|| id.clone());
    });
    let Ok(Some(original)) = library.learner::<Training>(&old) else { return };
    if original.moved_to.as_ref() == Some(claimant) {
        library.change_learner(claimant, Writer::default(), move |record: &mut Record| {
            *record = original.clone();
            record.moved_to = None;
            record.claimed_from = Some(old.clone());
        });
    }
}

pub(crate) fn take_progress(record: &mut Record) -> Progress {
    let mut progress = Progress::default();
    progress.done = std::mem::take(&mut record.done);
    progress.missed = std::mem::take(&mut record.missed);
    progress.training = std::mem::take(&mut record.more);
    progress
}

pub(crate) fn change_progress(record: &mut Record, change: impl FnOnce(&mut Progress)) {
    let mut progress = take_progress(record);
    change(&mut progress);
    (record.done, record.missed, record.more) = (progress.done, progress.missed, progress.training);
}
