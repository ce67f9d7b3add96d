//! The course, and the lesson that is open.

use go_core::MoveNumber;
use go_session::{Event, Refusal};
use go_tutor::{Course, Kind, Lesson, LessonCommand, LessonSession, Progress};
use web_time::Instant;

use super::{Reading, School};
use crate::{ProblemFile, Screen};

#[derive(Debug)]
pub(crate) struct OpenLesson {
    pub(crate) session: LessonSession,
    /// Why the last answer was refused.
    pub(crate) refusal: Option<Refusal>,
    /// A teacher's problems, with what is amiss in them. Once they are set as homework it has no games.
    pub(crate) file: Option<ProblemFile>,
    /// For problems that have no title, their recording's name, which tells two studies apart.
    pub(crate) stand_in_name: Option<String>,
    /// Whether a teacher is trying their own problems, which is nobody's progress.
    pub(crate) is_trial: bool,
    /// Whether it was picked from the grid of problems, which its end then leads back to.
    pub(crate) is_picked: bool,
    pub(crate) reading: Reading,
}

impl School {
    /// Goes on from the very move that the learner last made in the open lesson, if that was lately
    /// and, if `place` is given, at that step. Returns whether it did.
    pub fn take_up_sitting(&mut self, place: Option<usize>, now: Instant) -> bool {
        let (Some(open), Some(learner)) = (&mut self.lesson, self.learner.get()) else {
            return false;
        };
        let is_taken_up = open.session.take_up(learner.progress(), place, now);
        if open.session.exercise().view().last_step().is_some() {
            open.reading = Reading::Done;
        }
        is_taken_up
    }

    pub(crate) fn read_on(&mut self) {
        if let Some(OpenLesson { reading: Reading::Paced(turns), .. }) = &mut self.lesson {
            *turns += 1;
        }
    }

    pub(crate) fn session(&self) -> Option<&LessonSession> {
        Some(&self.lesson.as_ref()?.session)
    }

    pub(crate) fn learn(&mut self, lesson: Lesson, now: Instant) -> &mut OpenLesson {
        self.refresh_homework();
        let progress = self.current_learner().progress();
        self.open_session(LessonSession::new(lesson, progress, self.move_delay, now))
    }

    /// The lesson to go on with: unfinished homework, or else the course's next.
    pub(crate) fn next_lesson(&self) -> Lesson {
        let progress = self.current_learner().progress();
        let homework = self.homework().iter().find(|it| !it.is_finished_in(progress));
        homework.cloned().unwrap_or_else(|| Course::built_in().next_for(progress))
    }

    /// One of the course's by its name or number, or homework by its name.
    pub fn lesson_named(&self, name: &str) -> Option<Lesson> {
        let homework = || self.homework_files().meant_by(name).filter(|it| it.is_set)?.lesson;
        Course::built_in().find(name, self.current_learner().progress()).or_else(homework)
    }

    pub(crate) fn open_session(&mut self, session: LessonSession) -> &mut OpenLesson {
        self.lesson.insert(OpenLesson {
            session,
            refusal: None,
            file: None,
            stand_in_name: None,
            is_trial: false,
            is_picked: false,
            reading: Reading::Paced(0),
        })
    }

    /// Opens the learner's problems anew if a teacher has changed the homework meanwhile. Returns a
    /// screen if another position, or none, is open for that.
    fn follow_changed_homework(&mut self, now: Instant) -> Option<Screen> {
        let may_have_homework = |open: &OpenLesson| {
            !open.is_trial
                && open.file.is_none()
                && !matches!(open.session.lesson().kind(), Kind::Lesson | Kind::Game)
        };
        if !self.lesson.as_ref().is_some_and(may_have_homework) || !self.refresh_homework() {
            return None;
        }
        let session = self.session()?;
        let name = session.lesson().name().to_owned();
        let step = session.lesson().step_names().nth(session.place() - 1).map(str::to_owned);
        let shown = session.exercise().view().stones_shown();
        if session.is_practice() {
            if let Ok(Screen::Course) = self.practise(now) {
                return Some(Screen::Course);
            }
        } else if let Some(lesson) = self.lesson_named(&name) {
            let place = lesson.step_names().position(|it| Some(it) == step.as_deref());
            self.learn(lesson, now);
            if !self.take_up_sitting(None, now)
                && let Some(place) = place
            {
                self.with_lesson(|session, progress| {
                    session.send(LessonCommand::Go(place + 1), progress, now)
                });
            }
        } else {
            self.lesson = None;
            return Some(Screen::Course);
        }
        (self.session()?.exercise().view().stones_shown() != shown).then_some(Screen::Lesson)
    }

    pub(crate) fn has_step_before(&self) -> bool {
        self.session().is_some_and(|session| {
            session.number() != Some(1)
                || !self.is_trying() && Course::built_in().before(session.lesson()).is_some()
        })
    }

    /// Also returns the screen that the command has led to, if it has left the lesson.
    pub(crate) fn send_to_lesson(
        &mut self,
        command: LessonCommand,
        now: Instant,
    ) -> (Vec<Event>, Option<Screen>) {
        let jump_to = |screen| (vec![Event::Jumped(MoveNumber::START)], Some(screen));
        match self.follow_changed_homework(now) {
            Some(Screen::Lesson) if matches!(command, LessonCommand::Go(_)) => {}
            Some(screen) => return jump_to(screen),
            None => {}
        }
        let Some(session) = self.session() else { return (Vec::new(), None) };
        let course = Course::built_in();
        let node = session.exercise().view().node();
        if command == LessonCommand::Next && session.is_at_end() {
            let (next, is_practice, kind) =
                (course.after(session.lesson()), session.is_practice(), session.lesson().kind());
            self.with_lesson(|_, progress| {
                progress.training.sitting = None;
                Vec::new()
            });
            return jump_to(match next {
                _ if self.is_trying() => self.screen_before_trial(),
                _ if self.lesson.as_ref().is_some_and(|it| it.is_picked) => Screen::Problems,
                Some(next) => {
                    self.learn(next.clone(), now);
                    Screen::Lesson
                }
                None if is_practice => Screen::Progress,
                None if kind == Kind::Game => Screen::Replay,
                None => Screen::Course,
            });
        }
        if command == LessonCommand::Back && session.number() == Some(1) {
            if !self.is_trying()
                && let Some(earlier) = course.before(session.lesson())
            {
                self.learn(earlier.clone(), now);
                return self.send_to_lesson(LessonCommand::Go(earlier.step_count()), now);
            }
            return (Vec::new(), None);
        }
        let events = self.with_lesson(|session, progress| session.send(command, progress, now));
        if let Some(open) = &mut self.lesson {
            open.reading = match command {
                LessonCommand::Next | LessonCommand::Back | LessonCommand::Go(_) => {
                    Reading::Paced(0)
                }
                _ => Reading::Done,
            };
            if let Some(file) = &mut open.file {
                file.warnings.clear();
                file.left_out.clear();
                // A flaw stays in sight until its problem has been reached.
                file.flaws.retain(|it| Some(it.step) >= open.session.number());
            }
            // A refusal that the step asked for moves the step on, which then explains it itself.
            let has_stayed = open.session.exercise().view().node() == node;
            open.refusal = match events.last() {
                Some(Event::Refused(refusal)) if has_stayed => Some(*refusal),
                _ => None,
            };
        }
        (events, None)
    }

    /// Works on the open lesson, and saves the progress that comes of it.
    pub(crate) fn with_lesson(
        &mut self,
        work: impl FnOnce(&mut LessonSession, &mut Progress) -> Vec<Event>,
    ) -> Vec<Event> {
        let Some(open) = &mut self.lesson else { return Vec::new() };
        if !open.is_trial
            && let Some(learner) = self.learner.get_mut()
        {
            let events = work(&mut open.session, &mut learner.progress);
            // Whatever has moved by itself was told of in the task.
            if events.iter().any(|it| matches!(it, Event::Played(_))) {
                open.reading = Reading::Done;
            }
            learner.save_changes();
            return events;
        }
        work(&mut open.session, &mut Progress::default())
    }
}
