//! The class on the screen, and what a teacher does with its pupils.

use std::time::Duration;

use go_words::Language;
use web_time::Instant;

use super::School;
use crate::{DecimalMark, Error, PupilChange, PupilId, Wording, class::Class};

/// Pupils work while their teacher looks, so their files are looked at this often. Only those that
/// have changed are read.
const WATCH_INTERVAL: Duration = Duration::from_secs(1);

impl School {
    /// The class as a table for a spreadsheet that writes numbers with this mark.
    pub fn class_csv(&self, mark: DecimalMark, words: Language) -> String {
        self.class().csv(mark, words)
    }

    /// The files of pupils and of homework that cannot be read or written, a line each.
    pub fn class_troubles(&self, wording: Wording) -> Vec<String> {
        [
            self.class().troubles(wording),
            self.homework_troubles(wording),
            wording.unwritten(&self.library),
        ]
        .concat()
    }

    /// Each pupil, with the name that the class shows for them.
    pub fn pupils(&self, words: Language) -> Vec<(PupilId, String)> {
        self.class().names(words)
    }

    /// The pupil whose record is on the screen, and their own name.
    pub fn shown_pupil(&self) -> Option<(&PupilId, &str)> {
        let id = self.shown_pupil.as_ref()?;
        Some((id, &self.class().pupil(id)?.name))
    }

    /// The one pupil whom the class shows under this name, or whose own name it is.
    ///
    /// # Errors
    ///
    /// If there is none, or there are several.
    pub fn pupil_named(&self, name: &str, words: Language) -> Result<PupilId, Error> {
        let is_it = |other: &str| other.to_lowercase() == name.trim().to_lowercase();
        let mut pupils = self.pupils(words);
        if let Some((id, _)) = pupils.iter().find(|(_, shown)| is_it(shown)) {
            return Ok(id.clone());
        }
        pupils.retain(|(id, _)| self.class().pupil(id).is_some_and(|it| is_it(&it.name)));
        match &pupils[..] {
            [] => Err(Error::NoSuchPupil(name.into())),
            [(id, _)] => Ok(id.clone()),
            _ => Err(Error::SeveralPupils(pupils.into_iter().map(|(_, shown)| shown).collect())),
        }
    }

    pub(crate) fn class(&self) -> &Class {
        self.class.get_or_init(|| Class::of(&self.library, self.homework_files()))
    }

    pub(crate) fn change_pupil(
        &mut self,
        pupil: &PupilId,
        change: PupilChange,
    ) -> Result<(), Error> {
        let shown = match &change {
            PupilChange::MergeInto(other) => Some(other.clone()),
            PupilChange::Remove => None,
            PupilChange::Rename(_) | PupilChange::UndoClaim => Some(pupil.clone()),
        };
        pupil.change(change, &self.library)?;
        self.shown_pupil = shown;
        self.class.take();
        if !pupil.is_visitor {
            self.learner.take();
            self.other_learners.take();
        }
        Ok(())
    }

    /// Returns whether the class, or a club pupil's list of homework, has changed.
    pub(crate) fn watch_class(&mut self, is_watched: bool, now: Instant) -> bool {
        if !is_watched {
            self.class_due = None;
            return false;
        }
        if now < *self.class_due.get_or_insert(now + WATCH_INTERVAL) {
            return false;
        }
        self.class_due = Some(now + WATCH_INTERVAL);
        let has_new_homework = self.refresh_homework();
        let Some((class, homework)) = self.class.get_mut().zip(self.homework.get()) else {
            return has_new_homework;
        };
        class.refresh(&self.library, homework)
    }
}
