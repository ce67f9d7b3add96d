mod answers;
pub(crate) mod origin;
mod splitting;
mod step;
mod text;
pub(crate) mod words;

use std::sync::Arc;

use go_core::{Color, Detail, Field, Move, NodeId, Note, Record, Rules, Scoring, Timeline};
use go_formats::Collection;
use go_words::Language;

pub use self::text::{Marking, marked, unmarked};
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
pub enum Kind {
    /// A lesson of the course.
    Lesson,
    /// A set of the course's problems.
    Practice,
    /// A teacher's problems.
    File,
    /// A game whose moves are to be guessed.
    Game,
}

/// The error for games that cannot be made into a lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words(Language::ENGLISH))]
#[non_exhaustive]
pub struct LessonError {
    /// The step at fault, from 1.
    pub step: usize,
    /// What is wrong with that step.
    pub flaw: Flaw,
    leaves_no_answer: bool,
    /// The problem's own title, which may be empty.
    title: String,
}

/// What is wrong with a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The step has nothing for the learner to do.
    NoAnswer,
    /// One of the step's lines has a move on a stone, or one that leaves no liberty.
    IllegalMove(Move),
    /// One of the lesson properties has an invalid value. The text is the property and its value.
    BadProperty(String),
    /// The step has a goal, but no marked stone for the goal to be about.
    NoTarget,
    /// No line is marked as the answer, so the first is taken for it.
    Unmarked,
    /// This side is to play, and a line starts with a move of the other's.
    WrongColorFirst(Color),
}

impl LessonError {
    /// Names the step and describes its flaw, in `language`.
    pub fn in_words(&self, language: Language) -> String {
        let cause = match &self.flaw {
            Flaw::NoAnswer => language.flaw_no_answer(),
            Flaw::IllegalMove(play) if self.leaves_no_answer => {
                language.flaw_illegal_answer(&play.to_string())
            }
            Flaw::IllegalMove(play) => language.flaw_illegal_move(&play.to_string()),
            Flaw::BadProperty(property) => language.flaw_bad_property(property),
            Flaw::NoTarget => language.flaw_no_target(),
            Flaw::Unmarked => language.flaw_unmarked(),
            Flaw::WrongColorFirst(color) => language.flaw_wrong_color(*color),
        };
        match self.title.as_str() {
            "" => language.flaw_in_step(self.step, &cause),
            title => language.flaw_in_problem(self.step, title, &cause),
        }
    }
}

impl Lesson {
    /// Makes a lesson of a teacher's problems, one a game. The comments are the text, and
    /// `docs/teaching.md` says how answers are marked. Progress is kept under `name`.
    ///
    /// # Errors
    ///
    /// If there is no game, or one has no answer that can be played.
    pub fn of_file(name: &str, games: Vec<Record>) -> Result<Lesson, LessonError> {
        Lesson::new(name, Kind::File, games)
    }

    /// Makes a lesson of a teacher's problems whatever their flaws, and lists those. A line ends
    /// before an illegal move, and a problem with no answer judges no move.
    ///
    /// # Errors
    ///
    /// If there is no problem.
    pub fn of_flawed_file(
        name: &str,
        games: Vec<Record>,
    ) -> Result<(Lesson, Vec<LessonError>), LessonError> {
        Lesson::read(name, Kind::File, games)
    }

    pub(crate) fn new(name: &str, kind: Kind, games: Vec<Record>) -> Result<Lesson, LessonError> {
        let (lesson, flaws) = Lesson::read(name, kind, games)?;
        let is_broken = |error: &LessonError| match error.flaw {
            Flaw::Unmarked | Flaw::WrongColorFirst(_) => false,
            Flaw::IllegalMove(_) => kind != Kind::File || error.leaves_no_answer,
            _ => true,
        };
        flaws.into_iter().find(is_broken).map_or(Ok(lesson), Err)
    }

    fn read(
        name: &str,
        kind: Kind,
        games: Vec<Record>,
    ) -> Result<(Lesson, Vec<LessonError>), LessonError> {
        let no_problem = LessonError {
            step: 1,
            flaw: Flaw::NoAnswer,
            leaves_no_answer: true,
            title: String::new(),
        };
        let first = games.first().ok_or(no_problem.clone())?.details();
        let own_title = first.text(Field::Title).filter(|_| games.len() == 1);
        let title = first.text(Field::Event).or(own_title).unwrap_or(origin::stem(name));
        let title = Text::new(title, kind);
        let mut steps = Vec::new();
        let mut errors = Vec::new();
        let is_collection = games.len() > 1;
        let mut number = 0;
        for game in games {
            if is_collection && answers::is_title_page(&game) {
                number += 1;
                continue;
            }
            for problem in splitting::problems(game) {
                number += 1;
                let name = match problem.details().text(Field::Title).filter(|_| kind != Kind::File)
                {
                    Some(own) => format!("{name}/{own}"),
                    None => origin::name_in_file(name, number, problem.start().board()),
                };
                let title = problem.details().text(Field::Title).unwrap_or_default().to_owned();
                let (step, flaws) = step_of(name, problem, kind);
                let leaves_no_answer = !step.has_answer();
                steps.push(Arc::new(step));
                errors.extend(flaws.into_iter().map(|flaw| LessonError {
                    step: steps.len(),
                    flaw,
                    leaves_no_answer,
                    title: title.clone(),
                }));
            }
        }
        let lesson = (!steps.is_empty()).then(|| Lesson { name: name.into(), title, kind, steps });
        Ok((lesson.ok_or(no_problem)?, errors))
    }

    /// Guess the move, for the side that moves after `start`, as far as `end`. There is none if that
    /// line has no more stones.
    pub fn of_game(game: &Record, start: go_core::MoveNumber, end: NodeId) -> Option<Lesson> {
        let last = game
            .ancestry(end)
            .find(|&id| game[id].play().is_some_and(|it| it.action.point().is_some()))?;
        let mut record = game.up_to(last);
        record.describe(Detail::Outcome(None));
        // What is written in the game would give its moves away.
        for id in (0..=record.newest().0).map(NodeId) {
            let blanks =
                [Note::Comment(String::new()), Note::Marks(Vec::new()), Note::Territory(None)];
            blanks.into_iter().try_for_each(|note| record.annotate(id, note)).ok()?;
        }
        let step = LessonStep::of_game(Timeline::new(record), start)?;
        let title = Text::Message("lesson_guess".into());
        Some(Lesson { name: "guess".into(), title, kind: Kind::Game, steps: vec![Arc::new(step)] })
    }

    /// The name under which progress on each step is kept.
    pub fn step_names(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().map(|it| it.name.as_str())
    }

    /// Whether every step that has an answer has been solved.
    pub fn is_finished_in(&self, progress: &crate::Progress) -> bool {
        self.steps.iter().all(|it| progress.done.contains(&it.name) || !it.has_answer())
    }

    /// The lesson with only these steps, counted from 0, if that leaves any.
    pub fn part(&self, steps: std::ops::Range<usize>) -> Option<Lesson> {
        let steps = self.steps.get(steps.start..steps.end.min(self.steps.len()))?.to_vec();
        (!steps.is_empty()).then(|| Lesson { steps, ..self.clone() })
    }

    /// The name that `weiqi learn` knows the lesson by, or its file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name as people give it, which for a file has no `.sgf`.
    pub fn short_name(&self) -> &str {
        origin::stem(&self.name)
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

fn step_of(name: String, mut problem: Record, kind: Kind) -> (LessonStep, Vec<Flaw>) {
    problem.describe(Detail::Outcome(None));
    // Exercises have the simple ko rule, which the rules that count territory share.
    let own = problem.details().rules().filter(|it| it.scoring() == Scoring::Territory);
    problem.describe(Detail::Rules(own.or(Some(Rules::Basic))));
    LessonStep::new(name, Timeline::new(problem), kind)
}

/// A problem that a learner's progress keeps.
pub(crate) fn kept_step(name: &str, sgf: &str) -> Option<LessonStep> {
    let problem = Collection::read(sgf.as_bytes()).ok()?.games().next()?.ok()?.record;
    Some(step_of(name.into(), problem, Kind::File).0).filter(LessonStep::has_answer)
}
