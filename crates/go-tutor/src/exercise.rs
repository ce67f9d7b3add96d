mod answering;
mod guessing;
mod hinting;
mod idea;
mod playing_on;
mod refutation;
mod remark;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use go_core::{Action, Color, Mark, NodeId, Point, PointSet, Rules, Symbol};
use go_session::{Replay, View};
use go_words::Language;
use web_time::Instant;

use self::{hinting::Hint, remark::Remark};
use crate::{
    Kind, Reason,
    lesson::{LessonStep, Prompt, Target, words::side_to_play},
};

/// A learner's attempt at one step of a lesson.
#[derive(Debug)]
pub struct Exercise {
    pub(crate) step: Arc<LessonStep>,
    replay: Replay,
    /// The last node of the step's own tree that was reached.
    node: NodeId,
    /// Where the learner was last asked for something.
    asked_at: NodeId,
    status: Status,
    task: Vec<Remark>,
    remarks: Vec<Remark>,
    picked: PointSet,
    /// The point that was last picked wrongly.
    mispicked: Option<Point>,
    hint: Hint,
    /// Whether there has been neither a mistake nor a hint.
    pub(crate) is_flawless: bool,
    /// The remaining moves that refute an answer which is not in the step's tree.
    refutation: Option<VecDeque<Action>>,
    /// Whether the learner is playing a wrong try out.
    is_playing_on: bool,
    pause: Duration,
    /// When the next move plays itself.
    pub(crate) due: Option<Instant>,
    /// Whether a guess is on the board, and waits for its score.
    is_being_weighed: bool,
}

/// How an [`Exercise`] stands. Moves may still be playing themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is more to do.
    Open,
    /// The last answer was wrong, and is to be tried again.
    Wrong,
    /// The exercise is solved.
    Solved,
}

impl Exercise {
    pub(crate) fn new(step: Arc<LessonStep>, pause: Duration, now: Instant) -> Exercise {
        let mut exercise = Exercise {
            replay: Replay::new(step.timeline.clone()),
            node: NodeId::ROOT,
            asked_at: NodeId::ROOT,
            status: Status::Open,
            task: Vec::from_iter(Remark::task_of(&step)),
            remarks: Vec::new(),
            picked: PointSet::EMPTY,
            mispicked: None,
            hint: Hint::None,
            is_playing_on: false,
            is_flawless: true,
            refutation: None,
            pause,
            due: None,
            is_being_weighed: false,
            step,
        };
        exercise.replay.lift_dead_stones();
        exercise.reach(exercise.step.start, now);
        if exercise.task.is_empty() {
            exercise.task = std::mem::take(&mut exercise.remarks);
        }
        // Give the learner time to read before anything moves.
        exercise.due = exercise.due.map(|due| due + pause * 2);
        exercise
    }

    /// An exercise whose first moves have played themselves.
    pub(crate) fn at_rest(step: Arc<LessonStep>) -> Exercise {
        let mut exercise = Exercise::new(step, Duration::ZERO, Instant::now());
        exercise.hurry();
        exercise
    }

    /// The board, and the count if the step shows one.
    pub fn view(&self) -> View<'_> {
        self.replay.view()
    }

    /// Whether the exercise is open, answered wrongly or solved.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the last answer, though not the one that a lesson asks for, is a sound move too.
    pub fn is_near_miss(&self) -> bool {
        let record = self.step.record();
        let is_interesting =
            record.ancestry(self.node).any(|id| record[id].property("IT").is_some());
        is_interesting || matches!(self.remarks[..], [Remark::Reasonable])
    }

    /// The colour that the learner plays.
    pub fn learner(&self) -> Color {
        self.step.learner
    }

    /// Whether an answer is awaited now.
    pub fn is_waiting(&self) -> bool {
        self.status == Status::Open && self.due.is_none() && !self.is_being_weighed
    }

    /// Whether the awaited answer is to point something out, and not to play a move.
    pub fn is_pointing(&self) -> bool {
        self.is_waiting() && matches!(self.step.prompt(self.node), Some(Prompt::Pick(_)))
    }

    /// The learner's colour, if the awaited answer is a move.
    pub fn stone_in_hand(&self) -> Option<Color> {
        let plays_on = self.is_playing_on && !self.is_opponents_turn() && self.has_play_left();
        (plays_on || self.is_waiting() && !self.is_pointing()).then(|| self.learner())
    }

    /// Whether passing is among the answers that the step has for now, right or wrong.
    pub fn offers_pass(&self) -> bool {
        let has_pass = self.step.child_with(self.node, Action::Pass).is_some();
        self.is_waiting() && (has_pass || self.step.own_mistake.is_some())
    }

    /// Why the answer is right, or the learner's own move was a mistake, once it is solved.
    pub fn reason(&self) -> Option<Reason> {
        self.step.reason.filter(|_| self.status() == Status::Solved)
    }

    /// The learner's last move, once the exercise is solved.
    pub fn solving_move(&self) -> Option<Point> {
        let record = self.step.record();
        let is_answer = |&id: &NodeId| record[id].parent() == Some(self.asked_at);
        let answer = record.ancestry(self.node).find(is_answer).and_then(|id| record[id].play());
        // Where any move will do, it is not the one in the step's tree.
        let play = answer.or(self.view().last_step().map(|it| it.play))?;
        play.action.point().filter(|_| self.status == Status::Solved)
    }

    /// The rules of the game that the step offers to play next.
    pub fn invitation(&self) -> Option<Rules> {
        self.step.invitation
    }

    /// The text that tells the learner what to do.
    pub fn task(&self, language: Language) -> String {
        let words = remark::joined(&self.task, language);
        let is_untold =
            matches!(self.step.kind, Kind::File | Kind::Practice) && side_to_play(&words).is_none();
        if !words.is_empty() && !is_untold {
            return words;
        }
        format!("{}\n{words}", language.exercise_to_play(self.step.learner)).trim_end().into()
    }

    /// The feedback on the last answer, which may be empty.
    pub fn remark(&self, language: Language) -> String {
        if self.is_playing_on && !self.has_play_left() {
            return match self.step.target {
                Some(_) => language.exercise_played_out(),
                None => language.exercise_played_to_end(),
            };
        }
        remark::joined(&self.remarks, language)
    }

    /// What is said of the answer that ends at a node, if its file says nothing.
    pub(crate) fn explanation(&self, end: NodeId, language: Language) -> String {
        Remark::on_solving(&self.step, end).map_or(String::new(), |it| it.in_words(language))
    }

    /// The marks that the lesson puts on the board. A cross is on a point that was picked wrongly.
    pub fn marks(&self) -> Vec<Mark> {
        let view = self.view();
        let board = view.position().board();
        let mut marks = view.marks().to_vec();
        if let Some(Target { stones, color, .. }) = self.step.target {
            if marks.is_empty() {
                let left = (stones & board.stones(color)).iter();
                marks.extend(left.map(|point| Mark { symbol: Symbol::Triangle, point }));
            }
        } else if self.step.kind == Kind::Lesson && self.status != Status::Solved {
            marks.extend(self.marks_of_task(&marks));
        }
        // After a move that is not in the tree, the circle on the intended point stays visible.
        if self.refutation.is_some() {
            let is_meant =
                |it: &&Mark| it.symbol == Symbol::Circle && board.get(it.point).is_none();
            marks.extend(self.step.record()[self.node].marks().iter().filter(is_meant).cloned());
        }
        if let Some(point) = self.mispicked {
            marks.retain(|mark| mark.point != point);
            if self.step.kind != Kind::Game || board.get(point).is_none() {
                marks.push(Mark { symbol: Symbol::Cross, point });
            }
        }
        let better = self.remarks.iter().find_map(|remark| match remark {
            Remark::Weighed(verdict) => verdict.better(),
            _ => None,
        });
        marks.extend(better.map(|point| Mark { symbol: Symbol::Square, point }));
        marks
    }

    /// The task speaks of the stones under triangles for as long as it is shown, whatever has been
    /// played since they were marked.
    fn marks_of_task(&self, shown: &[Mark]) -> Vec<Mark> {
        let record = self.step.record();
        let task = record.ancestry(self.asked_at).find(|&id| self.step.text(id).is_some());
        let Some(task) = task else { return Vec::new() };
        let then = self.step.timeline.position(task);
        let is_kept = |mark: &&Mark| {
            mark.symbol == Symbol::Triangle
                && then.board().get(mark.point).is_some()
                && then.board().get(mark.point) == self.view().position().board().get(mark.point)
                && shown.iter().all(|it| it.point != mark.point)
        };
        record[task].marks().iter().filter(is_kept).cloned().collect()
    }

    /// The points that have been rightly pointed out.
    pub fn picked(&self) -> PointSet {
        self.picked
    }

    pub(crate) fn set_pause(&mut self, pause: Duration) {
        // A move that was due at once opens the step, so leave time to read the text first.
        self.due = self.due.map(|due| due + pause.saturating_sub(self.pause) * 3);
        self.pause = pause;
    }
}
