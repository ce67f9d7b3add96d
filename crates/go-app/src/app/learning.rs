//! The course, and the lesson that is open.

use std::{path::Path, time::Instant};

use go_core::MoveNumber;
use go_library::{GameFile, Warning};
use go_session::{Event, Refusal};
use go_tutor::{Course, Lesson, LessonCommand, LessonSession, Progress};

use super::{App, Screen};
use crate::{Error, Learner};

#[derive(Debug)]
pub(super) struct OpenLesson {
    pub(super) session: LessonSession,
    /// Why the last answer was refused.
    pub(super) refusal: Option<Refusal>,
    pub(super) warnings: Vec<Warning>,
}

impl App {
    /// Who is learning: whoever did last, until another is chosen.
    pub fn current_learner(&self) -> &Learner {
        self.learner.get_or_init(|| Learner::load(&self.library, None))
    }

    /// The lesson, if it is on the screen.
    pub fn shown_lesson(&self) -> Option<&LessonSession> {
        self.open_lesson.as_ref().filter(|_| self.screen == Screen::Lesson).map(|it| &it.session)
    }

    /// Opens a lesson.
    pub fn learn(&mut self, lesson: Lesson, now: Instant) {
        let progress = self.current_learner().progress();
        let session = LessonSession::new(lesson, progress, self.move_delay, now);
        self.open_lesson = Some(OpenLesson { session, refusal: None, warnings: Vec::new() });
        self.show(Screen::Lesson);
    }

    /// Opens a teacher's problems as a lesson.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or one of its games is no problem.
    pub fn learn_file(&mut self, path: &Path, now: Instant) -> Result<(), Error> {
        let mut records = Vec::new();
        let mut warnings = Vec::new();
        for (game, step) in GameFile::open_all(path)?.into_iter().zip(1..) {
            let game =
                game.map_err(|cause| Error::UnreadableStep { path: path.into(), step, cause })?;
            records.push(game.timeline.record().clone());
            // A problem may well have two moves by one colour, or a ko without its threat.
            warnings
                .extend(game.warnings.into_iter().filter(|it| matches!(it, Warning::Guessed(_))));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let lesson = Lesson::of_file(&name, records)
            .map_err(|cause| Error::Lesson { path: path.into(), cause })?;
        self.learn(lesson, now);
        if let Some(open) = &mut self.open_lesson {
            open.warnings = warnings;
        }
        Ok(())
    }

    pub(super) fn is_learning(&self) -> bool {
        matches!(self.screen, Screen::Course | Screen::Lesson)
    }

    pub(super) fn switch_learner(&mut self, name: &str) {
        self.earlier_learners.extend(self.learner.take().filter(Learner::is_behind));
        let is_named = |it: &Learner| it.name().to_lowercase() == name.trim().to_lowercase();
        let earlier = self.earlier_learners.iter().position(is_named);
        let mut learner = earlier.map_or_else(
            || Learner::load(&self.library, Some(name)),
            |it| self.earlier_learners.remove(it),
        );
        // Writing their file makes them the one who learned last.
        if learner.error.is_none() {
            learner.save(&self.library);
        }
        self.learner = learner.into();
        self.open_lesson = None;
        if self.screen == Screen::Lesson {
            self.show(Screen::Course);
        }
    }

    pub(super) fn name_learner(&mut self, name: &str) {
        let unnamed = Some(self.current_learner()).filter(|it| it.name().is_empty());
        let progress = unnamed.map(|it| it.progress.clone());
        self.switch_learner(name);
        let is_new = |it: &&mut Learner| it.error.is_none() && it.progress == Progress::default();
        if let Some((learner, progress)) = self.learner.get_mut().filter(is_new).zip(progress) {
            learner.progress = progress;
            learner.save(&self.library);
        }
    }

    pub(super) fn has_step_before(&self) -> bool {
        self.shown_lesson().is_some_and(|session| {
            session.number() != Some(1) || Course::built_in().before(session.lesson()).is_some()
        })
    }

    pub(super) fn send_to_lesson(
        &mut self,
        command: LessonCommand,
        now: Instant,
    ) -> Result<Vec<Event>, Error> {
        let session = self.shown_lesson().ok_or(Error::OnlyOn(Screen::Lesson))?;
        let course = Course::built_in();
        let node = session.exercise().view().node();
        if command == LessonCommand::Next && session.is_at_end() {
            match course.after(session.lesson()) {
                Some(next) => self.learn(next.clone(), now),
                None => self.show(Screen::Course),
            }
            return Ok(vec![Event::Jumped(MoveNumber::START)]);
        }
        if command == LessonCommand::Back && session.number() == Some(1) {
            let Some(earlier) = course.before(session.lesson()) else { return Ok(Vec::new()) };
            self.learn(earlier.clone(), now);
            return self.send_to_lesson(LessonCommand::Go(earlier.step_count()), now);
        }
        let events = self.with_lesson(|session, progress| session.send(command, progress, now));
        if let Some(open) = &mut self.open_lesson {
            open.warnings.clear();
            // A refusal that the step asked for moves the step on, which then explains it itself.
            let has_stayed = open.session.exercise().view().node() == node;
            open.refusal = match events.last() {
                Some(Event::Refused(refusal)) if has_stayed => Some(*refusal),
                _ => None,
            };
        }
        Ok(events)
    }

    /// Works on the lesson on the screen, and saves the progress that comes of it.
    pub(super) fn with_lesson(
        &mut self,
        work: impl FnOnce(&mut LessonSession, &mut Progress) -> Vec<Event>,
    ) -> Vec<Event> {
        let open = self.open_lesson.as_mut().filter(|_| self.screen == Screen::Lesson);
        let Some((open, learner)) = open.zip(self.learner.get_mut()) else { return Vec::new() };
        let before = learner.progress.clone();
        let events = work(&mut open.session, &mut learner.progress);
        if learner.progress != before {
            learner.save(&self.library);
        }
        events
    }
}
