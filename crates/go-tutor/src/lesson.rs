mod answers;
mod step;
mod text;

use std::sync::Arc;

use go_core::{Detail, Field, Move, Record, Rules, Scoring, Timeline};
use go_words::Language;

pub(crate) use self::{
    step::{Goal, LessonStep, Prompt, Target},
    text::Text,
};
use crate::messages::Messages;

/// Steps to be done in order: a lesson of the course, a set of problems, or a teacher's file.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub(crate) name: String,
    pub(crate) title: Text,
    pub(crate) kind: Kind,
    /// The steps, of which there is always at least one.
    pub(crate) steps: Vec<Arc<LessonStep>>,
}

/// Where a [`Lesson`] comes from.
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

/// The error for games that cannot be made into a lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words(Language::English))]
#[non_exhaustive]
pub struct LessonError {
    /// The game at fault, from 1.
    pub step: usize,
    /// What is wrong with that game.
    pub flaw: Flaw,
}

/// What is wrong with a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The step has nothing for the learner to do.
    NoAnswer,
    /// The step's answer has a move on a stone, or one that leaves no liberty.
    IllegalMove(Move),
    /// One of the lesson properties has an invalid value. The text is the property and its value.
    BadProperty(String),
    /// The step has a goal, but no marked stone for the goal to be about.
    NoTarget,
}

impl LessonError {
    /// Names the step and describes its flaw, in `language`.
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
    /// Makes a lesson of a teacher's problems, one a game. The comments are the text, and `RIGHT`
    /// in one of them, `TE`, or else the main line marks the answer. Progress is kept under `name`.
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
            // Exercises have the simple ko rule, which the rules that count territory share.
            let own = game.details().rules().filter(|it| it.scoring() == Scoring::Territory);
            game.describe(Detail::Rules(own.or(Some(Rules::Basic))));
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
                    // A hash of the stones tells apart two files that have the same name.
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

    /// The name that `weiqi learn` knows the lesson by, or its file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The lesson's title, in `language`.
    pub fn title(&self, language: Language) -> String {
        self.title.in_words(language)
    }

    /// Whether this is a lesson, a set of problems or a teacher's file.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// How many steps the lesson has.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }
}
