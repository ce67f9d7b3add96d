//! What is kept of a session, so that a reload or a restart goes on from the very move.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{LessonCommand, LessonSession};
use crate::{Course, Moment, Progress, lesson::LessonStep};

/// After a longer break, a learner starts afresh.
const LONGEST_BREAK: Duration = Duration::from_secs(2 * 3600);
const MOST_ANSWERS: usize = 200;

/// Where a learner was in a lesson or in practice. Steps are given by their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    lesson: String,
    time: Moment,
    /// The steps that practice has given, and the time that it has left.
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<(Vec<String>, u64)>,
    /// The step that the lesson has reached, and the one that is open.
    reached: String,
    open: String,
    is_comeback: bool,
    /// Each is a point, `pass`, `hint`, `on` or `retry`.
    answers: Vec<String>,
    comebacks: Vec<(usize, String)>,
    missed: BTreeSet<String>,
    graded: BTreeSet<String>,
}

impl LessonSession {
    /// Goes on from the sitting that `progress` keeps, if that is a recent one of this lesson and, if
    /// `place` is given, was at that place. Returns whether it did.
    pub fn take_up(&mut self, progress: &Progress, place: Option<usize>, now: Instant) -> bool {
        let today = self.today(now);
        let Some(sitting) = &progress.training.sitting else { return false };
        if sitting.lesson != self.lesson.name || today > sitting.time.after(LONGEST_BREAK) {
            return false;
        }
        let step_named = |name: &String| -> Option<Arc<LessonStep>> {
            let own = self.lesson.steps.iter().find(|step| step.name == *name).cloned();
            own.or_else(|| Course::built_in().step_named(name, progress))
        };
        let steps = match &sitting.practice {
            Some((_, 0)) => return false,
            Some((given, _)) => given.iter().filter_map(step_named).collect(),
            None => self.lesson.steps.clone(),
        };
        let index = steps.iter().position(|step| step.name == sitting.reached);
        let Some((index, open)) = index.zip(step_named(&sitting.open)) else { return false };
        if place.is_some_and(|place| place != index + 1) {
            return false;
        }

        let comebacks = sitting.comebacks.iter();
        self.comebacks =
            comebacks.filter_map(|(wait, name)| Some((*wait, step_named(name)?))).collect();
        self.lesson.steps = steps;
        self.index = index;
        self.missed_now.clone_from(&sitting.missed);
        self.graded.clone_from(&sitting.graded);
        if let Some((practice, (_, seconds))) =
            self.practice.as_mut().zip(sitting.practice.as_ref())
        {
            practice.time_left = Duration::from_secs(*seconds);
        }
        self.open(open, sitting.is_comeback, now);
        // Answers to a problem that has since been corrected would be graded anew.
        let step = &self.exercise.step;
        if sitting.graded.contains(&step.name) && !progress.training.cards.contains_key(&step.name)
        {
            self.graded.remove(&step.name);
            self.missed_now.remove(&step.name);
        } else {
            self.answer_again(&sitting.answers, now);
        }
        self.plan(progress, now);
        true
    }

    fn answer_again(&mut self, answers: &[String], now: Instant) {
        for word in answers {
            self.exercise.hurry();
            let command = match word.parse() {
                Ok(action) => LessonCommand::Answer(action),
                Err(_) if word == "hint" => LessonCommand::Hint,
                Err(_) if word == "on" => LessonCommand::PlayOn,
                Err(_) => LessonCommand::Retry,
            };
            self.answers.push(command);
            match command {
                LessonCommand::Answer(action) => self.exercise.answer(action, now),
                LessonCommand::Hint => self.exercise.hint(now),
                LessonCommand::PlayOn => self.exercise.play_on(now),
                _ => self.exercise.retry(now),
            };
        }
        if !answers.is_empty() {
            self.exercise.hurry();
        }
    }

    /// While moves are playing themselves, an answer only hurries them, and a hint is seldom due. A judge
    /// would not reply the same way again, so play against one is not kept.
    pub(super) fn note(&mut self, command: LessonCommand) {
        let (exercise, is_moving) = (&self.exercise, self.exercise.due.is_some());
        let is_idle = match command {
            LessonCommand::Answer(_) => is_moving || exercise.is_played_against_judge(),
            LessonCommand::Hint => is_moving && exercise.status() != crate::Status::Wrong,
            LessonCommand::PlayOn => exercise.is_about_whole_board(),
            _ => false,
        };
        if !is_idle && self.answers.len() < MOST_ANSWERS {
            self.answers.push(command);
        }
    }

    pub(super) fn sitting(&self, now: Instant) -> Sitting {
        let word = |command: &LessonCommand| match command {
            LessonCommand::Answer(action) => Some(action.to_string()),
            LessonCommand::Hint => Some("hint".into()),
            LessonCommand::PlayOn => Some("on".into()),
            LessonCommand::Retry => Some("retry".into()),
            LessonCommand::Next | LessonCommand::Back | LessonCommand::Go(_) => None,
        };
        let given = || self.lesson.step_names().map(str::to_owned).collect();
        Sitting {
            lesson: self.lesson.name.clone(),
            time: self.today(now),
            practice: self.practice.as_ref().map(|it| (given(), it.time_left.as_secs())),
            reached: self.lesson.steps[self.index].name.clone(),
            open: self.exercise.step.name.clone(),
            is_comeback: self.is_comeback,
            answers: self.answers.iter().filter_map(word).collect(),
            comebacks: self
                .comebacks
                .iter()
                .map(|(wait, step)| (*wait, step.name.clone()))
                .collect(),
            missed: self.missed_now.clone(),
            graded: self.graded.clone(),
        }
    }
}
