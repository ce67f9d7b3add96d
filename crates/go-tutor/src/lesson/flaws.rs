//! What can be wrong with a teacher's problem.

use std::mem::discriminant;

use go_core::{Color, Move};
use go_words::Language;

/// So many problems are named in one warning.
const MOST_NAMED: usize = 5;

/// The error for games that cannot be made into a lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words(Language::ENGLISH))]
#[non_exhaustive]
pub struct LessonError {
    /// The step at fault, from 1.
    pub step: usize,
    /// What is wrong with that step.
    pub flaw: Flaw,
    pub(super) leaves_no_answer: bool,
    /// The problem's own title, which may be empty.
    pub(super) title: String,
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
    /// An answer has stones that are set up after a move, and so are missing at the start.
    StonesAfterMove,
}

impl LessonError {
    /// Names the step and describes its flaw, in `language`.
    pub fn in_words(&self, language: Language) -> String {
        match self.title.as_str() {
            "" => language.flaw_in_step(self.step, &self.cause(language)),
            title => language.flaw_in_problem(self.step, title, &self.cause(language)),
        }
    }

    /// A line for each kind of flaw, with the problems that have it.
    pub fn summed_up(errors: &[LessonError], language: Language) -> Vec<String> {
        let mut kinds: Vec<Vec<&LessonError>> = Vec::new();
        for error in errors {
            let is_alike = |kind: &&mut Vec<&LessonError>| {
                discriminant(&kind[0].flaw) == discriminant(&error.flaw)
                    && kind[0].leaves_no_answer == error.leaves_no_answer
            };
            match kinds.iter_mut().find(is_alike) {
                Some(kind) => kind.push(error),
                None => kinds.push(vec![error]),
            }
        }
        let line = |kind: Vec<&LessonError>| {
            let mut others: Vec<usize> = kind.iter().map(|it| it.step).collect();
            others.dedup();
            others.remove(0);
            let first = kind[0].in_words(language);
            if others.is_empty() {
                return first;
            }
            let mut named: Vec<_> = others.iter().take(MOST_NAMED).map(usize::to_string).collect();
            named.extend((others.len() > MOST_NAMED).then(|| "…".into()));
            language.flaw_in_others(&first, others.len(), &named.join(", "))
        };
        kinds.into_iter().map(line).collect()
    }

    fn cause(&self, language: Language) -> String {
        match &self.flaw {
            Flaw::NoAnswer => language.flaw_no_answer(),
            Flaw::IllegalMove(play) if self.leaves_no_answer => {
                language.flaw_illegal_answer(&play.to_string())
            }
            Flaw::IllegalMove(play) => language.flaw_illegal_move(&play.to_string()),
            Flaw::BadProperty(property) => language.flaw_bad_property(property),
            Flaw::NoTarget => language.flaw_no_target(),
            Flaw::Unmarked => language.flaw_unmarked(),
            Flaw::WrongColorFirst(color) => language.flaw_wrong_color(*color),
            Flaw::StonesAfterMove => language.flaw_stones_after_move(),
        }
    }
}
