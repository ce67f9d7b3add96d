//! A lesson's problems as they are put on paper.

use std::{iter, sync::Arc};

use go_core::{NodeId, Note, Timeline};
use go_words::Language;

use crate::{
    Exercise, Lesson,
    lesson::{LessonStep, Prompt},
    set_up,
};

/// One problem.
#[derive(Clone, Debug)]
pub struct PrintedProblem {
    /// Its number in its set.
    pub number: usize,
    /// The position.
    pub position: Timeline,
    /// What is to be done.
    pub task: String,
    /// Each right line, played from that position, with what is said of it.
    pub answers: Vec<(Timeline, String)>,
}

impl Lesson {
    /// The steps that ask for a move.
    pub fn printed(&self, language: Language) -> Vec<PrintedProblem> {
        let numbered = self.steps.iter().zip(self.steps_before + 1..);
        numbered.filter_map(|(step, number)| print(step, number, language)).collect()
    }
}

fn print(step: &Arc<LessonStep>, number: usize, language: Language) -> Option<PrintedProblem> {
    let mut line = iter::successors(Some(NodeId::ROOT), |&id| step.next_right_node(id));
    let asked_at = line.find(|&id| step.prompt(id).is_some())?;
    let (Prompt::Move | Prompt::Unjudged) = step.prompt(asked_at)? else { return None };
    let exercise = Exercise::at_rest(step.clone());
    let mut position = set_up(&step.timeline.position(asked_at)).ok()?;
    position.annotate(NodeId::ROOT, Note::Marks(exercise.marks())).ok()?;

    let mut answers = Vec::new();
    for end in step.right_ends(asked_at) {
        let line: Vec<_> = step.record().ancestry(end).take_while(|&it| it != asked_at).collect();
        let mut record = position.clone();
        for play in line.iter().rev().filter_map(|&id| step.record()[id].play()) {
            record.add(record.newest(), Some(play)).ok()?;
        }
        let said = step.text(end).map(|it| it.in_words(language));
        let remark = said.unwrap_or_else(|| exercise.explanation(end, language));
        answers.push((Timeline::new(record), remark));
    }
    let task = exercise.task(language);
    Some(PrintedProblem { number, position: Timeline::new(position), task, answers })
}
