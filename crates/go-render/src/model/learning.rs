//! The course, and the coach's switches.

use std::{path::PathBuf, time::Instant};

use go_app::{Error, Screen};
use go_core::Rules;
use go_tutor::{Aid, Course, Exercise, LessonCommand, LessonSession};

use super::{Model, Outcome};
use crate::typed::Field;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Learn {
    /// Goes to the lesson that is open, or else to the contents.
    Visit,
    Continue,
    /// By its name.
    Lesson(String),
    LessonCommand(LessonCommand),
    Play(Rules),
    /// With no name, the one that is typed.
    As(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Coached {
    Hint,
    Switch(Aid, bool),
    /// Shows the switches in place of the moves, or the other way round.
    Card,
    Challenge,
}

impl Model {
    pub(crate) fn is_learning(&self) -> bool {
        matches!(self.app.screen(), Screen::Course | Screen::Lesson)
    }

    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.app.sitting().map(LessonSession::exercise)
    }

    /// At first, wherever the coach has anything switched on.
    pub(crate) fn shows_switches(&self) -> bool {
        let coaching = self.app.coach().map(|coach| coach.coaching());
        coaching.is_some_and(|it| self.wants_switches.unwrap_or(it != Default::default()))
    }

    pub(super) fn learn(&mut self, learn: Learn) -> Outcome {
        let course = Course::built_in();
        let now = Instant::now();
        match learn {
            Learn::Visit if self.is_learning() || !self.app.can_open(Screen::Lesson) => {
                self.app.open(Screen::Course)
            }
            Learn::Visit => self.app.open(Screen::Lesson),
            Learn::Continue => self.app.learn(course.next_for(self.app.progress()), now),
            Learn::Lesson(name) => {
                if let Some(lesson) = course.find(&name, self.app.progress()) {
                    self.app.learn(lesson, now);
                }
            }
            Learn::LessonCommand(order) => return Ok(self.app.teach(order, now)),
            Learn::Play(rules) => self.app.start_easy_game(rules)?,
            Learn::As(Some(name)) => self.app.choose_learner(&name),
            Learn::As(None) if self.typed[Field::Learner].trim().is_empty() => {}
            Learn::As(None) => {
                self.app.introduce_learner(&self.typed[Field::Learner]);
                self.typed.set(Field::Learner, "");
            }
        }
        Ok(Vec::new())
    }

    pub(super) fn be_coached(&mut self, coached: Coached) -> Result<(), Error> {
        match coached {
            Coached::Hint => drop(self.app.ask_for_hint()),
            Coached::Switch(aid, is_on) => {
                self.wants_switches = Some(true);
                self.app.set_aid(aid, is_on);
            }
            Coached::Card => self.wants_switches = Some(!self.shows_switches()),
            Coached::Challenge => self.app.take_challenge()?,
        }
        Ok(())
    }

    /// Among the lessons, a file opens as problems to solve.
    pub(super) fn open_files(&mut self, paths: Vec<PathBuf>) -> Result<(), Error> {
        match &paths[..] {
            [path] if self.is_learning() && !path.is_dir() => {
                self.app.learn_file(path, Instant::now())
            }
            _ => self.app.open_files(paths),
        }
    }
}
