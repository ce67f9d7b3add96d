//! The course, and the lesson that is open.

use std::time::Instant;

use go_core::MoveNumber;
use go_library::Warning;
use go_session::{Event, Refusal};
use go_tutor::{Course, Kind, Lesson, LessonCommand, LessonError, LessonSession, Part, Progress};

use super::{App, Screen};
use crate::{Error, Learner, club_messages::ClubMessages};

#[derive(Debug)]
pub(super) struct OpenLesson {
    pub(super) session: LessonSession,
    /// Why the last answer was refused.
    pub(super) refusal: Option<Refusal>,
    pub(super) warnings: Vec<Warning>,
    pub(super) flaws: Vec<LessonError>,
    /// A teacher's problems, until they are set as homework.
    pub(super) games: Option<Vec<go_core::Record>>,
    /// For problems that have no title, their recording's name, which tells two studies apart.
    pub(super) stand_in_name: Option<String>,
    /// Whether a teacher is trying their own problems, which is nobody's progress.
    pub(super) is_trial: bool,
}

/// Lessons that are listed together.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// The heading.
    pub title: String,
    /// The lessons, or sets of problems.
    pub lessons: Vec<Lesson>,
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
        self.open_session(LessonSession::new(lesson, progress, self.move_delay, now));
    }

    /// The course's contents, and then any homework.
    pub fn chapters(&self) -> Vec<Chapter> {
        let course = Course::built_in();
        let chapter = |part| {
            let missed =
                (part == Part::Problems).then(|| course.missed(self.current_learner().progress()));
            Chapter {
                title: self.wording().part(part),
                lessons: course.part(part).cloned().chain(missed.flatten()).collect(),
            }
        };
        let homework =
            Chapter { title: self.language.part_homework(), lessons: self.homework().to_vec() };
        Part::ALL
            .map(chapter)
            .into_iter()
            .chain(Some(homework).filter(|it| !it.lessons.is_empty()))
            .collect()
    }

    /// The lesson to go on with: unfinished homework, or else the course's next.
    pub fn next_lesson(&self) -> Lesson {
        let progress = self.current_learner().progress();
        let homework = self.homework().iter().find(|it| !it.is_finished_in(progress));
        homework.cloned().unwrap_or_else(|| Course::built_in().next_for(progress))
    }

    /// One of the course's by its name or number, or homework by its name.
    pub fn lesson_named(&self, name: &str) -> Option<Lesson> {
        let is_named = |it: &&Lesson| it.name() == name || it.short_name() == name;
        let homework = || self.homework().iter().find(is_named).cloned();
        Course::built_in().find(name, self.current_learner().progress()).or_else(homework)
    }

    pub(super) fn open_session(&mut self, session: LessonSession) {
        self.open_lesson = Some(OpenLesson {
            session,
            refusal: None,
            warnings: Vec::new(),
            flaws: Vec::new(),
            games: None,
            stand_in_name: None,
            is_trial: false,
        });
        self.show(Screen::Lesson);
    }

    pub(super) fn is_learning(&self) -> bool {
        matches!(self.screen, Screen::Course | Screen::Lesson | Screen::Progress | Screen::Class)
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
        self.mistake_search = None;
        self.is_practice_awaited = false;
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
            session.number() != Some(1)
                || !self.is_trying() && Course::built_in().before(session.lesson()).is_some()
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
                _ if self.is_trying() => self.show(self.screen_before_trial()),
                Some(next) => self.learn(next.clone(), now),
                None if session.is_practice() => self.show(Screen::Progress),
                None if session.lesson().kind() == Kind::Game && self.open_replay.is_some() => {
                    self.show(Screen::Replay)
                }
                None => self.show(Screen::Course),
            }
            return Ok(vec![Event::Jumped(MoveNumber::START)]);
        }
        if command == LessonCommand::Back && session.number() == Some(1) {
            let earlier = course.before(session.lesson()).filter(|_| !self.is_trying());
            let Some(earlier) = earlier else { return Ok(Vec::new()) };
            self.learn(earlier.clone(), now);
            return self.send_to_lesson(LessonCommand::Go(earlier.step_count()), now);
        }
        let events = self.with_lesson(|session, progress| session.send(command, progress, now));
        if let Some(open) = &mut self.open_lesson {
            open.warnings.clear();
            // A flaw stays in sight until its problem has been reached.
            open.flaws.retain(|it| Some(it.step) >= open.session.number());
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
        let Some(open) = open else { return Vec::new() };
        let Some(learner) = self.learner.get_mut().filter(|_| !open.is_trial) else {
            return work(&mut open.session, &mut Progress::default());
        };
        let before = learner.progress.clone();
        let events = work(&mut open.session, &mut learner.progress);
        if learner.progress != before {
            learner.save(&self.library);
        }
        events
    }
}
