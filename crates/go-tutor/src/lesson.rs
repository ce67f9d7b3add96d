mod answers;
mod step;
mod text;

use std::sync::Arc;

use go_core::{Detail, Field, Move, Record, Rules, Timeline};
use go_words::Language;

pub(crate) use self::{
    step::{Ask, Goal, LessonStep, Target},
    text::Text,
};
use crate::messages::Messages;

/// Steps to be done in order: a lesson of the course, a set of problems, or a teacher's file.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub(crate) name: String,
    pub(crate) title: Text,
    pub(crate) kind: Kind,
    /// Never empty.
    pub(crate) steps: Vec<Arc<LessonStep>>,
}

/// What a [`Lesson`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A lesson of the course.
    Lesson,
    /// A set of the course's problems.
    Practice,
    /// A teacher's problems.
    File,
}

/// Why some games make no lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words(Language::English))]
#[non_exhaustive]
pub struct LessonError {
    /// The game at fault, from 1.
    pub step: usize,
    /// What is wrong with it.
    pub flaw: Flaw,
}

/// What is wrong with a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It has nothing for the learner to do.
    NoAnswer,
    /// Its answer has a move on a stone, or one that leaves no liberty.
    IllegalMove(Move),
    /// One of the lessons' own properties, with its value, means nothing.
    BadProperty(String),
    /// It has a goal, and no marked stone for that to be about.
    NoTarget,
}

impl LessonError {
    /// The step and the cause.
    pub fn in_words(&self, language: Language) -> String {
        let cause = match &self.flaw {
            Flaw::NoAnswer => language.flaw_no_answer(),
            Flaw::IllegalMove(play) => language.flaw_illegal_move(&play.to_string()),
            Flaw::BadProperty(property) => language.flaw_bad_property(property),
            Flaw::NoTarget => language.flaw_no_target(),
        };
        language.flaw_in_step(self.step, &cause)
    }
}

impl Lesson {
    /// A teacher's problems, a game each. The comments are the text, and `RIGHT` in one of them,
    /// `TE`, or else the main line marks the answer. Progress is kept under `name`.
    ///
    /// # Errors
    ///
    /// If there is no game, or one has no answer that can be played.
    pub fn of_file(name: &str, games: Vec<Record>) -> Result<Lesson, LessonError> {
        Lesson::new(name, Kind::File, games)
    }

    pub(crate) fn new(name: &str, kind: Kind, games: Vec<Record>) -> Result<Lesson, LessonError> {
        let first = games.first().ok_or(LessonError { step: 1, flaw: Flaw::NoAnswer })?.details();
        let own_title = first.text(Field::Title).filter(|_| games.len() == 1);
        let title = Text::new(first.text(Field::Event).or(own_title).unwrap_or(name), kind);
        let mut steps = Vec::new();
        let is_collection = games.len() > 1;
        let mut number = 0;
        for mut game in games {
            if is_collection && answers::is_title_page(&game) {
                number += 1;
                continue;
            }
            game.describe(Detail::Outcome(None));
            game.describe(Detail::Rules(Some(Rules::Basic)));
            let timeline = Arc::new(Timeline::new(game));
            for top in answers::problems(timeline.record()) {
                number += 1;
                let name = match timeline
                    .record()
                    .details()
                    .text(Field::Title)
                    .filter(|_| kind != Kind::File)
                {
                    Some(own) => format!("{name}/{own}"),
                    // The stones tell apart two files of one name.
                    None => format!(
                        "file/{name}/{number}-{:08x}",
                        crc32fast::hash(timeline.position(top).board().to_string().as_bytes())
                    ),
                };
                let step = LessonStep::new(name, timeline.clone(), top, kind);
                steps.push(Arc::new(step.map_err(|flaw| LessonError { step: number, flaw })?));
            }
        }
        let lesson = (!steps.is_empty()).then(|| Lesson { name: name.into(), title, kind, steps });
        lesson.ok_or(LessonError { step: 1, flaw: Flaw::NoAnswer })
    }

    /// The word that `weiqi learn` knows it by, or its file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its title.
    pub fn title(&self, language: Language) -> String {
        self.title.in_words(language)
    }

    /// What it is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// How many steps it has.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }
}
