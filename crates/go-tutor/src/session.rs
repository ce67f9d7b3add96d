use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
    time::{Duration, Instant},
};

use go_core::{Action, MoveNumber};
use go_session::Event;
use go_words::Language;

use crate::{
    Course, Exercise, Kind, Lesson, Progress, Status, lesson::LessonStep, messages::Messages,
};

/// How many other problems come before a missed one is back.
const INTERVAL: usize = 3;
/// How many problems that were missed in earlier sessions are mixed into a set.
const OLD_MISSES: usize = 2;

/// A learner's way through one [`Lesson`].
///
/// A problem that is missed, or needs a hint, comes back a few problems later. It stays among the
/// missed ones until it is solved at the first try in a later session.
#[derive(Debug)]
pub struct LessonSession {
    lesson: Lesson,
    index: usize,
    exercise: Exercise,
    /// Whether the exercise has come back, and so is not the one at `index`.
    is_comeback: bool,
    /// The missed problems, each with how many others are still to come before it.
    comebacks: VecDeque<(usize, Arc<LessonStep>)>,
    missed_now: BTreeSet<String>,
    pause: Duration,
}

/// What a learner asks of a [`LessonSession`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LessonCommand {
    /// Plays on a point, points it out, or passes. After a wrong answer it only takes that back.
    Answer(Action),
    /// Takes back a wrong answer, or else starts the step again.
    Retry,
    /// Shows the next right move.
    Hint,
    /// Goes to the next step, solved or not.
    Next,
    /// Goes to the step before.
    Back,
    /// Goes to a step, from 1.
    Go(usize),
}

impl LessonSession {
    /// Opens a lesson at its first step that is not done. Moves that play themselves are `pause`
    /// apart.
    pub fn new(
        lesson: Lesson,
        progress: &Progress,
        pause: Duration,
        now: Instant,
    ) -> LessonSession {
        let new = lesson.steps.iter().position(|step| !progress.done.contains(&step.name));
        let index = new
            .or(lesson.steps.iter().position(|step| progress.missed.contains(&step.name)))
            .unwrap_or(0);
        let missed =
            (lesson.kind == Kind::Practice).then(|| Course::built_in().missed(progress)).flatten();
        let is_elsewhere =
            |step: &Arc<LessonStep>| lesson.steps[index..].iter().all(|it| it.name != step.name);
        let old = missed.into_iter().flat_map(|it| it.steps).filter(is_elsewhere).take(OLD_MISSES);
        LessonSession {
            exercise: Exercise::new(lesson.steps[index].clone(), pause, now),
            comebacks: (1..).step_by(INTERVAL).zip(old).collect(),
            lesson,
            index,
            is_comeback: false,
            missed_now: BTreeSet::new(),
            pause,
        }
    }

    /// The lesson.
    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// The step that is being done.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The current step's place in the lesson, from 1, or `None` for a problem that has come back.
    pub fn number(&self) -> Option<usize> {
        (!self.is_comeback).then_some(self.index + 1)
    }

    /// The heading of the current step, as in "Lesson 3 of 12 · step 2 of 4".
    pub fn heading(&self, language: Language) -> String {
        let course = Course::built_in();
        let step = self.index + 1;
        let steps = self.lesson.step_count();
        let lessons = course.lessons().iter().take_while(|it| it.kind == Kind::Lesson).count();
        match course.number_of(&self.lesson).filter(|_| self.lesson.kind == Kind::Lesson) {
            _ if self.is_comeback => language.heading_comeback(),
            Some(lesson) if lesson > lessons => language.heading_further(lesson, step, steps),
            Some(lesson) => language.heading_lesson(lesson, lessons, step, steps),
            None => language.heading_problem(step, steps),
        }
    }

    /// Whether [`LessonCommand::Next`] has nowhere to go.
    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.lesson.step_count() && self.comebacks.is_empty()
    }

    /// Sets the time between moves that play themselves.
    pub fn set_pause(&mut self, pause: Duration) {
        self.pause = pause;
        self.exercise.set_pause(pause);
    }

    /// When [`LessonSession::poll`] is next due.
    pub fn deadline(&self) -> Option<Instant> {
        self.exercise.deadline()
    }

    /// Plays the next move that plays itself, if it is due.
    pub fn poll(&mut self, progress: &mut Progress, now: Instant) -> Vec<Event> {
        let events = self.exercise.poll(now);
        self.grade(progress);
        events
    }

    /// Carries out a command and updates `progress`. A move to a step that does not exist is
    /// ignored.
    pub fn send(
        &mut self,
        command: LessonCommand,
        progress: &mut Progress,
        now: Instant,
    ) -> Vec<Event> {
        let events = match command {
            LessonCommand::Answer(action) => self.exercise.answer(action, now),
            LessonCommand::Retry => self.exercise.retry(now),
            LessonCommand::Hint => self.exercise.hint(now),
            LessonCommand::Next => self.next(now),
            LessonCommand::Back if self.is_comeback => self.go(self.index, now),
            LessonCommand::Back => self.go(self.index.wrapping_sub(1), now),
            LessonCommand::Go(number) => self.go(number.wrapping_sub(1), now),
        };
        self.grade(progress);
        events
    }

    fn next(&mut self, now: Instant) -> Vec<Event> {
        let is_last = self.index + 1 == self.lesson.step_count();
        if let Some((_, step)) = self.comebacks.pop_front_if(|&mut (wait, _)| wait == 0 || is_last)
        {
            return self.open(step, true, now);
        }
        self.comebacks.iter_mut().for_each(|(wait, _)| *wait = wait.saturating_sub(1));
        self.go(self.index + 1, now)
    }

    fn go(&mut self, index: usize, now: Instant) -> Vec<Event> {
        let Some(step) = self.lesson.steps.get(index).cloned() else { return Vec::new() };
        self.index = index;
        self.open(step, false, now)
    }

    fn open(&mut self, step: Arc<LessonStep>, is_comeback: bool, now: Instant) -> Vec<Event> {
        self.exercise = Exercise::new(step, self.pause, now);
        self.is_comeback = is_comeback;
        vec![Event::Jumped(MoveNumber::START)]
    }

    fn grade(&mut self, progress: &mut Progress) {
        let step = self.exercise.step();
        let is_solved = self.exercise.status() == Status::Solved;
        if is_solved {
            progress.done.insert(step.name.clone());
        }
        if self.lesson.kind != Kind::Lesson && !self.exercise.is_flawless() {
            progress.missed.insert(step.name.clone());
            if self.missed_now.insert(step.name.clone()) && self.lesson.step_count() > 1 {
                self.comebacks.retain(|(_, it)| it.name != step.name);
                self.comebacks.push_back((INTERVAL, step.clone()));
            }
        } else if is_solved && !self.missed_now.contains(&step.name) {
            progress.missed.remove(&step.name);
        }
    }
}
