//! A learner as a teacher deals with them: renamed, merged, removed, or taken to another device.

use go_library::{FileError, LearnerId, Library, Token, Writer};
use go_tutor::{Progress, Training};

use crate::{
    Error,
    learner::{Record, change_progress, take_progress},
};

/// One member of the class.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PupilId {
    /// Whether they come by a browser, and so are the club's and not this computer's.
    pub is_visitor: bool,
    /// Their id in that library.
    pub learner: LearnerId,
}

/// What a teacher does with a pupil's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PupilChange {
    /// Gives them this name.
    Rename(String),
    /// Adds their progress to this pupil's, whose record they use from now on.
    MergeInto(PupilId),
    /// Moves their record to the trash.
    Remove,
    /// Gives back the older record that they took over by its name.
    UndoClaim,
}

impl PupilId {
    pub(crate) fn library(&self, hosts: &Library) -> Library {
        if self.is_visitor { hosts.club() } else { hosts.clone() }
    }

    pub(crate) fn change(&self, change: PupilChange, hosts: &Library) -> Result<(), Error> {
        let library = &self.library(hosts);
        let id = &self.learner;
        let record =
            library.learner::<Training>(id)?.ok_or_else(|| Error::NoSuchPupil(id.to_string()))?;
        match change {
            PupilChange::Rename(name) => {
                let name = crate::Invitation::tidy_name(&name);
                // On this computer, a name is what a learner is chosen by.
                let other = library.learner_named(&name);
                let is_taken = !self.is_visitor && other != *id && library.has_learner(&other);
                if name.is_empty() || is_taken {
                    return Err(Error::NameTaken(name));
                }
                write(library, id, move |record| record.name.clone_from(&name));
            }
            PupilChange::MergeInto(other)
                if other.is_visitor != self.is_visitor || other == *self =>
            {
                return Err(Error::CannotMerge);
            }
            PupilChange::MergeInto(other) => merge(library, id, &other.learner)?,
            PupilChange::Remove => library.remove_learner(id)?,
            PupilChange::UndoClaim => {
                let old = record.claimed_from.ok_or(Error::NothingClaimed)?;
                let claimed =
                    library.learner(&old)?.as_mut().map(take_progress).unwrap_or_default();
                write(library, &old, |record| record.moved_to = None);
                write(library, id, move |record| {
                    record.claimed_from = None;
                    change_progress(record, |own| {
                        own.apply_changes(&claimed, &Progress::default())
                    });
                });
            }
        }
        Ok(())
    }
}

/// Gives a browser the progress of the club's pupil `id`, and returns the name that it is to go by.
/// Anything that it has done under that name is added. There is none if the pupil has no record.
pub fn move_to_browser(club: &Library, id: LearnerId, browser: Token) -> Option<String> {
    let id = club.successor_of(id);
    let name = crate::Invitation::tidy_name(&club.learner::<Training>(&id).ok()??.name);
    let own = club.successor_of(LearnerId::of_visitor(browser, &name));
    if own != id {
        merge(club, &own, &id).ok()?;
    }
    Some(name)
}

/// The record that is merged stays, hidden, and leads to the other.
fn merge(library: &Library, from: &LearnerId, into: &LearnerId) -> Result<(), FileError> {
    let progress = library.learner(from)?.as_mut().map(take_progress).unwrap_or_default();
    write(library, into, move |record| change_progress(record, |own| own.absorb(&progress)));
    let into = into.clone();
    write(library, from, move |record| record.moved_to = Some(into.clone()));
    Ok(())
}

fn write(library: &Library, id: &LearnerId, change: impl Fn(&mut Record) + Send + Sync + 'static) {
    library.change_learner(id, Writer::default(), change);
}
