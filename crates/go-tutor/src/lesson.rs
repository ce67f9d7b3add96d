mod answers;
mod assigning;
mod flaws;
pub(crate) mod origin;
mod splitting;
mod step;
mod text;
pub(crate) mod words;

use std::{collections::BTreeSet, sync::Arc};

use go_core::{Detail, Field, NodeId, Note, Record, Rules, Scoring, Timeline};
use go_formats::Collection;
use go_words::Language;

pub use self::{
    assigning::{as_homework, graded_lines},
    flaws::{Flaw, LessonError},
    splitting::as_study,
    text::{Marking, marked, unmarked},
};
pub(crate) use self::{
    step::{EASIEST, Goal, LessonStep, Prompt, Target},
    text::Text,
};

/// Steps to be done in order: a lesson of the course, a set of problems, or a teacher's file.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub(crate) name: String,
    pub(crate) title: Text,
    /// What a teacher has called it, if it is homework.
    pub(crate) given_name: Option<String>,
    pub(crate) kind: Kind,
    /// How many steps came before these, in the lesson that it is a [part](Lesson::part) of.
    pub(crate) steps_before: usize,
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

impl Lesson {
    /// Makes a lesson of a teacher's problems, one a game. The comments are the text, and
    /// `docs/reference/problem-files.md` says how answers are marked. Progress is kept under `name`.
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

    /// A lesson that the program puts together. `title` is the id of a message.
    pub(crate) fn of_steps(
        name: &str,
        title: &str,
        kind: Kind,
        steps: Vec<Arc<LessonStep>>,
    ) -> Lesson {
        let title = Text::Message(title.into());
        Lesson { name: name.into(), title, given_name: None, kind, steps_before: 0, steps }
    }

    pub(crate) fn new(name: &str, kind: Kind, games: Vec<Record>) -> Result<Lesson, LessonError> {
        let (lesson, flaws) = Lesson::read(name, kind, games)?;
        let is_broken = |error: &LessonError| match error.flaw {
            Flaw::Unmarked | Flaw::WrongColorFirst(_) | Flaw::StonesAfterMove => false,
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
        let first = games.first().ok_or(no_problem.clone())?;
        let given_name = first[NodeId::ROOT]
            .property(origin::GIVEN_NAME)
            .and_then(|it| assigning::unescaped(it.first()?));
        let own_title = first.details().text(Field::Title).filter(|_| games.len() == 1);
        let title = first.details().text(Field::Event).or(own_title).or(given_name.as_deref());
        let title = Text::new(title.unwrap_or(origin::stem(name)), kind);
        let mut steps = Vec::new();
        let mut errors = Vec::new();
        let is_collection = games.len() > 1;
        let mut number = 0;
        let mut names = BTreeSet::new();
        for game in games {
            if is_collection && answers::is_title_page(&game) {
                number += 1;
                continue;
            }
            for splitting::Part { problem, .. } in splitting::problems(game) {
                number += 1;
                let name =
                    match (problem.details().text(Field::Title), origin::stored_identity(&problem))
                    {
                        (Some(own), _) if kind != Kind::File => format!("{name}/{own}"),
                        // A problem that has been copied is another one.
                        (_, Some((id, _))) if names.insert(id.to_owned()) => id.to_owned(),
                        _ => origin::name_in_file(name, number, problem.start().board()),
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
        if steps.is_empty() {
            return Err(no_problem);
        }
        Ok((Lesson { name: name.into(), title, given_name, kind, steps_before: 0, steps }, errors))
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
        Some(Lesson::of_steps("guess", "lesson_guess", Kind::Game, vec![Arc::new(step)]))
    }

    /// The name under which progress on each step is kept.
    pub fn step_names(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().map(|it| it.name.as_str())
    }

    /// The number of its first step that has neither a stone nor a move, from 1.
    pub fn first_empty_step(&self) -> Option<usize> {
        let is_empty = |step: &Arc<LessonStep>| {
            let record = step.record();
            let last = record.main_nodes().last().unwrap_or(NodeId::ROOT);
            step.timeline.position(last).board().occupied().is_empty() && !step.has_answer()
        };
        Some(self.steps.iter().position(is_empty)? + 1)
    }

    /// How hard each step is.
    pub fn difficulties(&self) -> impl Iterator<Item = go_engine::Rank> {
        self.steps.iter().map(|it| it.difficulty)
    }

    /// Whether every step that has an answer has been solved.
    pub fn is_finished_in(&self, progress: &crate::Progress) -> bool {
        self.steps.iter().all(|it| progress.done.contains(&it.name) || !it.has_answer())
    }

    /// The lesson with only these steps, counted from 0, if that leaves any.
    pub fn part(&self, steps: std::ops::Range<usize>) -> Option<Lesson> {
        let steps_before = self.steps_before + steps.start;
        let steps = self.steps.get(steps.start..steps.end.min(self.steps.len()))?.to_vec();
        (!steps.is_empty()).then(|| Lesson { steps, steps_before, ..self.clone() })
    }

    /// Its id: the name that `weiqi learn` knows the lesson by, or its file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name as people give it, which for a file has no `.sgf`.
    pub fn short_name(&self) -> &str {
        self.given_name.as_deref().unwrap_or(origin::stem(&self.name))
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
