//! The course, and the lesson that is open.

use std::time::Instant;

use go_core::MoveNumber;
use go_library::{LearnerId, Token};
use go_session::{Event, Refusal};
use go_tutor::{Course, Kind, Lesson, LessonCommand, LessonSession, Progress};

use super::{App, Screen};
use crate::{Error, Learner, ProblemFile};

#[derive(Debug)]
pub(super) struct OpenLesson {
    pub(super) session: LessonSession,
    /// Why the last answer was refused.
    pub(super) refusal: Option<Refusal>,
    /// A teacher's problems, with what is amiss in them. Once they are set as homework it has no games.
    pub(super) file: Option<ProblemFile>,
    /// For problems that have no title, their recording's name, which tells two studies apart.
    pub(super) stand_in_name: Option<String>,
    /// Whether a teacher is trying their own problems, which is nobody's progress.
    pub(super) is_trial: bool,
}

impl App {
    /// Who is learning: whoever did last, until another is chosen.
    pub fn current_learner(&self) -> &Learner {
        self.learner.get_or_init(|| {
            let last = self.library.learners().into_iter().next().map(|(id, _)| id);
            self.following_homework(Learner::read(
                &self.library,
                last.unwrap_or(LearnerId::first_for("")),
                "",
            ))
        })
    }

    /// The names of the others who have learned here, the latest first. This reads every file.
    pub fn other_learners(&self) -> &[String] {
        self.other_learners.get_or_init(|| {
            let mut all = self.library.learner_names();
            all.retain(|(id, _)| id != self.current_learner().id());
            all.into_iter().map(|(_, name)| name).collect()
        })
    }

    /// Has a club's visitor learn here. Their progress belongs to this name in this browser.
    pub fn receive_visitor(&mut self, browser: Token, name: &str) {
        self.seat_learner(Learner::visitor(&self.library, browser, name));
    }

    /// Goes on from the very move that the learner last made in the open lesson, if that was lately
    /// and, if `place` is given, at that step. Returns whether it did.
    pub fn take_up_sitting(&mut self, place: Option<usize>, now: Instant) -> bool {
        let (Some(open), Some(learner)) = (&mut self.open_lesson, self.learner.get()) else {
            return false;
        };
        open.session.take_up(learner.progress(), place, now)
    }

    fn following_homework(&self, mut learner: Learner) -> Learner {
        learner.follow(self.homework_files());
        learner
    }

    pub(super) fn change_learner(&mut self, change: impl FnOnce(&mut Learner)) {
        self.current_learner();
        self.learner.get_mut().map(change);
    }

    pub(super) fn seat_learner(&mut self, learner: Learner) {
        self.learner = self.following_homework(learner).into();
        self.other_learners.take();
        self.mistake_search = None;
        self.is_practice_awaited = false;
        self.open_lesson = None;
        if self.screen == Screen::Lesson {
            self.show(Screen::Course);
        }
    }

    /// The lesson, if it is on the screen.
    pub fn shown_lesson(&self) -> Option<&LessonSession> {
        self.open_lesson.as_ref().filter(|_| self.screen == Screen::Lesson).map(|it| &it.session)
    }

    /// Opens a lesson.
    pub fn learn(&mut self, lesson: Lesson, now: Instant) {
        self.refresh_homework();
        let progress = self.current_learner().progress();
        self.open_session(LessonSession::new(lesson, progress, self.move_delay, now));
    }

    /// The lesson to go on with: unfinished homework, or else the course's next.
    pub fn next_lesson(&self) -> Lesson {
        let progress = self.current_learner().progress();
        let homework = self.homework().iter().find(|it| !it.is_finished_in(progress));
        homework.cloned().unwrap_or_else(|| Course::built_in().next_for(progress))
    }

    /// One of the course's by its name or number, or homework by its name.
    pub fn lesson_named(&self, name: &str) -> Option<Lesson> {
        let homework = || self.homework_files().meant_by(name).filter(|it| it.is_set)?.lesson;
        Course::built_in().find(name, self.current_learner().progress()).or_else(homework)
    }

    pub(super) fn open_session(&mut self, session: LessonSession) {
        self.open_lesson = Some(OpenLesson {
            session,
            refusal: None,
            file: None,
            stand_in_name: None,
            is_trial: false,
        });
        self.show(Screen::Lesson);
    }

    pub(super) fn is_learning(&self) -> bool {
        matches!(self.screen, Screen::Course | Screen::Lesson | Screen::Progress | Screen::Class)
    }

    pub(super) fn switch_learner(&mut self, name: &str) {
        let mut learner = Learner::read(&self.library, self.library.learner_named(name), name);
        if learner.is_sound() {
            learner.save();
        }
        self.seat_learner(learner);
        if self.screen == Screen::Play {
            self.credit_game_to_learner();
        }
    }

    pub(super) fn name_learner(&mut self, name: &str) {
        let unnamed = Some(self.current_learner()).filter(|it| it.name().is_empty());
        let progress = unnamed.map(|it| it.progress.clone());
        self.switch_learner(name);
        let is_new = |it: &&mut Learner| it.is_sound() && it.progress == Progress::default();
        if let Some((learner, progress)) = self.learner.get_mut().filter(is_new).zip(progress) {
            learner.progress = progress;
            learner.save();
        }
    }

    /// Opens the learner's problems anew if a teacher has changed the homework meanwhile. Returns whether
    /// another position is on the screen for that.
    fn follow_changed_homework(&mut self, now: Instant) -> bool {
        let may_have_homework = |open: &OpenLesson| {
            !open.is_trial
                && open.file.is_none()
                && !matches!(open.session.lesson().kind(), Kind::Lesson | Kind::Game)
        };
        if !self.open_lesson.as_ref().is_some_and(may_have_homework)
            || self.screen != Screen::Lesson
            || !self.refresh_homework()
        {
            return false;
        }
        let Some(session) = self.shown_lesson() else { return false };
        let name = session.lesson().name().to_owned();
        let step = session.lesson().step_names().nth(session.place() - 1).map(str::to_owned);
        let shown = self.position();
        if session.is_practice() {
            self.practise(now).ok();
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
            self.open_lesson = None;
            self.show(Screen::Course);
        }
        self.screen != Screen::Lesson || self.position() != shown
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
        if self.follow_changed_homework(now) && !matches!(command, LessonCommand::Go(_)) {
            return Ok(vec![Event::Jumped(MoveNumber::START)]);
        }
        let session = self.shown_lesson().ok_or(Error::OnlyOn(Screen::Lesson))?;
        let course = Course::built_in();
        let node = session.exercise().view().node();
        if command == LessonCommand::Next && session.is_at_end() {
            let (next, is_practice, kind) =
                (course.after(session.lesson()), session.is_practice(), session.lesson().kind());
            self.with_lesson(|_, progress| {
                progress.training.sitting = None;
                Vec::new()
            });
            match next {
                _ if self.is_trying() => self.show(self.screen_before_trial()),
                Some(next) => self.learn(next.clone(), now),
                None if is_practice => self.show(Screen::Progress),
                None if kind == Kind::Game && self.open_replay.is_some() => {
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
        let events = work(&mut open.session, &mut learner.progress);
        learner.save_changes();
        events
    }
}
