//! A lesson's problems as they are put on paper.

use std::{iter, sync::Arc};

use go_core::{NodeId, Note, Timeline};
use go_words::Language;

use crate::{
    Exercise, Lesson,
    lesson::{LessonStep, Prompt},
    set_up,
};

/// One problem, as a position with its first answer for a main line.
#[derive(Clone, Debug)]
pub struct PrintedProblem {
    /// The position, and the answer.
    pub timeline: Timeline,
    /// What is to be done.
    pub task: String,
    /// What is said of the answer.
    pub remark: String,
    /// The first moves that are right too.
    pub other_answers: Vec<go_core::Action>,
}

impl Lesson {
    /// The steps that ask for a move.
    pub fn printed(&self, language: Language) -> Vec<PrintedProblem> {
        self.steps.iter().filter_map(|step| print(step, language)).collect()
    }
}

fn print(step: &Arc<LessonStep>, language: Language) -> Option<PrintedProblem> {
    let mut line = iter::successors(Some(NodeId::ROOT), |&id| step.next_right_node(id));
    let asked_at = line.find(|&id| step.prompt(id).is_some())?;
    let (Prompt::Move | Prompt::Unjudged) = step.prompt(asked_at)? else { return None };
    let exercise = Exercise::at_rest(step.clone());
    let mut record = set_up(&step.timeline.position(asked_at)).ok()?;
    record.annotate(NodeId::ROOT, Note::Marks(exercise.marks())).ok()?;
    let answer: Vec<NodeId> = line.collect();
    for play in answer.iter().filter_map(|&id| step.record()[id].play()) {
        record.add(record.newest(), Some(play)).ok()?;
    }
    let remark = answer.last().and_then(|&id| step.text(id));
    Some(PrintedProblem {
        timeline: Timeline::new(record),
        task: exercise.task(language),
        remark: remark.map(|it| it.in_words(language)).unwrap_or_default(),
        other_answers: step.right_moves(asked_at).skip(1).collect(),
    })
}
