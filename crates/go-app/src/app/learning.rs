//! The course, and the lesson that is open.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use go_core::{Color, Terms};
use go_engine::Level;
use go_library::{GameFile, Warning};
use go_session::{Event, Refusal};
use go_tutor::{Course, Lesson, LessonCommand, LessonSession, Progress};

use super::{App, Screen};
use crate::{Error, Lineup, Seat, pupil::Learner};

/// A lesson that is open.
#[derive(Debug)]
pub(super) struct OpenLesson {
    pub(super) sitting: LessonSession,
    /// Of the last answer.
    pub(super) refusal: Option<Refusal>,
    pub(super) warnings: Vec<Warning>,
}

impl App {
    /// Whether nobody has played or learned with this library, so that the course should be offered.
    /// This reads the disk.
    pub fn is_first_start(&self) -> bool {
        self.library.is_unused()
    }

    /// Who is learning: whoever did last, until another is chosen. The name may be empty.
    pub fn learner(&self) -> &str {
        &self.pupil().name
    }

    /// The others who have learned here, the latest first.
    pub fn other_learners(&self) -> &[String] {
        &self.pupil().others
    }

    /// Keeps progress under this name from now on. A new name starts the course afresh.
    pub fn choose_learner(&mut self, name: &str) {
        let mut pupil = Learner::load(&self.library, Some(name));
        // Writing it makes them the one who learned last.
        if pupil.trouble.is_none() {
            pupil.save(&self.library);
        }
        (self.pupil, self.class) = (pupil.into(), None);
        if self.screen == Screen::Lesson {
            self.show(Screen::Course);
        }
    }

    /// The same, but what has been done with no name so far goes to this one, if it is new.
    pub fn introduce_learner(&mut self, name: &str) {
        let unnamed = self.learner().is_empty().then(|| self.progress().clone());
        self.choose_learner(name);
        let is_new =
            |pupil: &&mut Learner| pupil.trouble.is_none() && pupil.progress == Progress::default();
        if let Some((pupil, progress)) = self.pupil.get_mut().filter(is_new).zip(unnamed) {
            pupil.progress = progress;
            pupil.save(&self.library);
        }
    }

    /// Chooses a learner only to look at their progress: nothing is written.
    #[doc(hidden)]
    pub fn look_at_learner(&mut self, name: &str) {
        self.pupil = Learner::load(&self.library, Some(name)).into();
    }

    /// What the learner has done.
    pub fn progress(&self) -> &Progress {
        &self.pupil().progress
    }

    /// That their file is damaged and has been set aside, or why it cannot be read or written.
    pub fn progress_trouble(&self) -> Option<String> {
        Some(self.wording().progress_trouble(self.pupil().trouble.as_ref()?))
    }

    /// Opens a lesson.
    pub fn learn(&mut self, lesson: Lesson, now: Instant) {
        let sitting =
            LessonSession::new(lesson, self.progress(), self.pause.unwrap_or(Duration::ZERO), now);
        self.class = Some(OpenLesson { sitting, refusal: None, warnings: Vec::new() });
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
        if let Some(class) = &mut self.class {
            class.warnings = warnings;
        }
        Ok(())
    }

    /// The lesson, if it is on the screen.
    pub fn sitting(&self) -> Option<&LessonSession> {
        self.shown_class().map(|class| &class.sitting)
    }

    /// Sends an order to the lesson on the screen. Past either end of it lies its neighbour in the
    /// course, or else the course's contents.
    pub fn teach(&mut self, order: LessonCommand, now: Instant) -> Vec<Event> {
        let Some(sitting) = self.sitting() else { return Vec::new() };
        let course = Course::built_in();
        let lesson = sitting.lesson();
        match order {
            LessonCommand::Next if sitting.is_at_end() => match course.after(lesson) {
                Some(next) => self.learn(next.clone(), now),
                None => self.show(Screen::Course),
            },
            LessonCommand::Back if sitting.number() == Some(1) => match course.before(lesson) {
                Some(earlier) => {
                    self.learn(earlier.clone(), now);
                    return self.teach(LessonCommand::Go(earlier.step_count()), now);
                }
                None => return Vec::new(),
            },
            _ => {
                let node = sitting.exercise().view().node();
                let events =
                    self.with_class(|sitting, progress| sitting.send(order, progress, now));
                if let Some(class) = &mut self.class {
                    class.warnings.clear();
                    class.refusal = match events.last() {
                        // One that the step asked for has moved it on, and it explains that itself.
                        Some(Event::Refused(refusal))
                            if class.sitting.exercise().view().node() == node =>
                        {
                            Some(*refusal)
                        }
                        _ => None,
                    };
                }
                return events;
            }
        }
        vec![Event::Jumped(go_core::MoveNumber::START)]
    }

    /// Whether [`LessonCommand::Back`] has anywhere to go.
    pub fn can_go_back(&self) -> bool {
        self.sitting().is_some_and(|it| {
            it.number() != Some(1) || Course::built_in().before(it.lesson()).is_some()
        })
    }

    /// Starts a beginner's game under these rules: as Black on 9×9, against level 1.
    ///
    /// # Errors
    ///
    /// As [`App::start`].
    pub fn start_easy_game(&mut self, rules: go_core::Rules) -> Result<(), Error> {
        let mut terms = Terms::default();
        terms.rules = rules;
        let learner = self.pupil.get().map(|it| &it.name).filter(|it| !it.is_empty());
        terms.names.black = learner.unwrap_or(&self.settings.name).clone();
        self.start(&terms, &Lineup::against(Seat::Level(Level::One), Color::Black), None)
    }

    pub(super) fn shown_class(&self) -> Option<&OpenLesson> {
        self.class.as_ref().filter(|_| self.screen == Screen::Lesson)
    }

    /// Works on the lesson on the screen, and saves what that changes.
    pub(super) fn with_class(
        &mut self,
        work: impl FnOnce(&mut LessonSession, &mut Progress) -> Vec<Event>,
    ) -> Vec<Event> {
        let class = self.class.as_mut().filter(|_| self.screen == Screen::Lesson);
        let Some((class, pupil)) = class.zip(self.pupil.get_mut()) else { return Vec::new() };
        let before = pupil.progress.clone();
        let events = work(&mut class.sitting, &mut pupil.progress);
        if pupil.progress != before {
            pupil.save(&self.library);
        }
        events
    }

    fn pupil(&self) -> &Learner {
        self.pupil.get_or_init(|| Learner::load(&self.library, None))
    }
}
