mod card;
mod following;
mod merging;
mod training;

use std::collections::BTreeSet;

pub use self::{
    card::{Card, Moment},
    training::Training,
};
use crate::{Lesson, course::MISSED};

/// What one learner has done, by the steps' names. Names that no lesson has are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps that have been solved.
    pub done: BTreeSet<String>,
    /// The problems that are to come back.
    pub missed: BTreeSet<String>,
    /// What practice and games have added.
    pub training: Training,
}

/// How a learner stands with one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The step has not been solved yet.
    New,
    /// A problem that was missed, and is to come back.
    Missed,
    /// The step has been solved.
    Done,
}

impl Progress {
    /// How the learner stands with each step of a lesson.
    pub fn standings(&self, lesson: &Lesson) -> Vec<Standing> {
        let standing = |name| match (self.missed.contains(name), self.done.contains(name)) {
            (true, _) => Standing::Missed,
            (false, true) => Standing::Done,
            (false, false) => Standing::New,
        };
        lesson.steps.iter().map(|step| standing(&step.name)).collect()
    }

    /// Whether the problem of this id has ever been missed, as its answer now stands.
    pub fn has_missed(&self, name: &str) -> bool {
        match self.training.cards.get(name) {
            Some(card) if card.misses > 0 => true,
            _ => self.missed.contains(name) && !self.training.revisions.contains_key(name),
        }
    }

    /// How many steps of a lesson have been solved, at the first try or later.
    pub fn solved(&self, lesson: &Lesson) -> usize {
        lesson.steps.iter().filter(|step| self.done.contains(&step.name)).count()
    }

    /// How many steps of a lesson need no more work, and how many can be solved at all.
    pub fn tally(&self, lesson: &Lesson) -> [usize; 2] {
        let solvable = lesson.steps.iter().filter(|step| step.has_answer()).count();
        // A problem is in that set because it is to be solved again.
        [if lesson.name == MISSED { 0 } else { self.solved(lesson) }, solvable]
    }
}
