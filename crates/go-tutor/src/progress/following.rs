//! Keeps a learner's progress true to a teacher's problems as those are moved, mended and withdrawn.

use std::collections::BTreeSet;

use super::Progress;
use crate::{
    Lesson, Origin,
    lesson::{LessonStep, origin::differ_only_in_number},
};

impl Progress {
    /// Follows each set of `homework`, and stops bringing back any other problem of a file that
    /// `was_set` says is or was homework. The results stay, for the day that it is set again.
    pub fn follow_homework(&mut self, homework: &[Lesson], was_set: impl Fn(&str) -> bool) {
        let is_homework =
            |name: &str| matches!(Origin::of(name), Origin::File(file, _) if was_set(file));
        self.training.problems.retain(|name, _| !is_homework(name));
        for lesson in homework {
            self.follow(lesson);
        }
    }

    /// Takes in what has changed in a teacher's file. A problem that has moved keeps its results, one
    /// whose answer has been corrected starts afresh, and one that is to come back does so as it now is.
    pub fn follow(&mut self, lesson: &Lesson) {
        let names: BTreeSet<&str> = lesson.step_names().collect();
        let tried = self.done.iter().chain(&self.missed);
        let is_stray = |name: &&String| {
            matches!(Origin::of(name), Origin::File(file, _) if file == lesson.name())
                && !names.contains(name.as_str())
        };
        let mut strays: BTreeSet<String> = tried.filter(is_stray).cloned().collect();
        for step in &lesson.steps {
            if !self.has_tried(step)
                && !step.has_own_id()
                && let Some(old) =
                    strays.iter().find(|it| differ_only_in_number(it, &step.name)).cloned()
            {
                strays.remove(&old);
                self.rename(&old, &step.name);
            }
            self.follow_answer(step);
        }
    }

    fn has_tried(&self, step: &LessonStep) -> bool {
        self.done.contains(&step.name) || self.missed.contains(&step.name)
    }

    fn follow_answer(&mut self, step: &LessonStep) {
        let name = &step.name;
        let revision = self.training.revisions.get(name).copied().unwrap_or(0);
        if revision != step.revision && self.has_tried(step) {
            self.done.remove(name);
            self.training.cards.remove(name);
            self.training.revisions.insert(name.clone(), step.revision);
        }
        if self.missed.contains(name) || self.has_missed(name) {
            self.training.problems.insert(name.clone(), go_formats::write_sgf(step.record()));
        }
    }

    fn rename(&mut self, old: &str, new: &str) {
        for set in [&mut self.done, &mut self.missed] {
            if set.remove(old) {
                set.insert(new.into());
            }
        }
        if let Some(card) = self.training.cards.remove(old) {
            self.training.cards.insert(new.into(), card);
        }
        self.training.problems.remove(old);
    }
}
