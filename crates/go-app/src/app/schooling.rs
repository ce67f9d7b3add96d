//! The class on the screen, and what a teacher does with its pupils.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use go_library::Destination;

use super::{App, FrontEndKind, Offer, Screen, offer};
use crate::{DecimalMark, Error, PupilChange, PupilId, UserAction, class::Class};

/// Pupils work while their teacher looks, so their files are looked at this often. Only those that
/// have changed are read.
const WATCH_INTERVAL: Duration = Duration::from_secs(1);

impl App {
    /// The class as a table for a spreadsheet that writes numbers with this mark.
    pub fn class_csv(&self, mark: DecimalMark) -> String {
        self.class().csv(mark, self.language)
    }

    /// The files of pupils and of homework that cannot be read or written, a line each.
    pub fn class_troubles(&self) -> Vec<String> {
        [self.class().troubles(self.wording()), self.homework_troubles(), self.unwritten()].concat()
    }

    /// Each pupil, with the name that the class shows for them.
    pub fn pupils(&self) -> Vec<(PupilId, String)> {
        self.class().names(self.language)
    }

    /// The pupil whose record is on the screen, and their own name.
    pub fn shown_pupil(&self) -> Option<(&PupilId, &str)> {
        let id = self.shown_pupil.as_ref().filter(|_| self.screen == Screen::Class)?;
        Some((id, &self.class().pupil(id)?.name))
    }

    /// The one pupil whom the class shows under this name, or whose own name it is.
    ///
    /// # Errors
    ///
    /// If there is none, or there are several.
    pub fn pupil_named(&self, name: &str) -> Result<PupilId, Error> {
        let is_it = |other: &str| other.to_lowercase() == name.trim().to_lowercase();
        let mut pupils = self.pupils();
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

    pub(super) fn class(&self) -> &Class {
        self.class.get_or_init(|| Class::of(&self.library, self.homework_files()))
    }

    pub(super) fn export_class(&self, path: &Path) -> Result<(), Error> {
        let csv = self.class_csv(DecimalMark::of_system(self.language));
        Ok(Destination::check(path, false)?.write(csv.as_bytes())?)
    }

    pub(super) fn change_pupil(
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

    pub(super) fn offers_in_class(&self) -> Vec<Vec<Offer>> {
        let words = self.language;
        let Some(pupil) = self.shown_pupil.as_ref().and_then(|it| self.class().pupil(it)) else {
            return vec![vec![offer(words.lesson_contents(), UserAction::Open(Screen::Course))]];
        };
        let change =
            |label, change| offer(label, UserAction::ChangePupil(pupil.id.clone(), change));
        let undo =
            pupil.has_claimed.then(|| change(words.pupil_undo_claim(), PupilChange::UndoClaim));
        vec![
            Vec::from_iter(undo),
            vec![change(words.pupil_remove(), PupilChange::Remove)],
            vec![offer(words.offer_class(), UserAction::Open(Screen::Class))],
        ]
    }

    /// Returns whether the class, or a club pupil's list of homework, has changed.
    pub(super) fn watch_class(&mut self, now: Instant) -> bool {
        let awaits_homework = self.screen == Screen::Course && self.library.is_club();
        if self.screen != Screen::Class && !awaits_homework || self.front_end == FrontEndKind::Plain
        {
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
