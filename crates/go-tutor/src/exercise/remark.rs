use go_core::{Action, Color, Field, Game, MoveNumber, NodeId, Point, PointSet, Score};
use go_words::Language;

use super::idea::Idea;
use crate::{
    Kind, Reason,
    lesson::{Goal, LessonStep, Target, Text},
    session::Verdict,
};

/// A message from an exercise, kept as a value so that it can be shown in any language.
#[derive(Clone, Debug)]
pub(super) enum Remark {
    Said(Text),
    Right,
    GoOn,
    /// This many more points are to be picked.
    Left(u32),
    NotThere,
    /// A wrong line of the tree has ended without a comment.
    Fails,
    NotInTree,
    /// The opponent's answer, which has been read to win the fight.
    Refuted(Target, Color, Point),
    Idea(Idea),
    Area(PointSet),
    Hint(Action),
    /// The first move of a solved problem, what kind of move it is, and what it has achieved.
    Works(Point, Idea, Goal),
    /// Why the learner's answer is the best move on the board, and the least that another loses.
    Best(Reason, Color, Score),
    PlayingOn,
    /// The file has no answer.
    Unjudged,
    /// What a move has been weighed to lose, and the opponent's answer to it.
    Loses(Score, Color, Option<Action>),
    NotAmongBest,
    /// A move that a lesson does not ask for is as good, or is hardly better than a pass.
    Reasonable,
    Senseless,
    /// The game's date, the move's number, the move, and what it lost.
    OwnMistake(String, MoveNumber, Action, Score),
    /// All the moves that would have done, the best first.
    GoodEnough(Vec<Action>),
    /// The move of the learner's game, and the answer that made it costly.
    OwnMistakeAllowed(Point, Point),
    /// That move, and why it was costly.
    OwnMistakeBecause(Action, Reason),
    Guess(Color),
    Weighing,
    Weighed(Verdict),
    NotWeighed(String),
    GameOver,
}

impl Remark {
    /// The task of a step that has no words of its own.
    pub(super) fn task_of(step: &LessonStep) -> Option<Remark> {
        let date = step.record().details().text(Field::Date).unwrap_or_default();
        let own = step
            .own_mistake
            .map(|(number, played, loss)| Remark::OwnMistake(date.into(), number, played, loss));
        own.or((step.kind == Kind::Game).then_some(Remark::Guess(step.learner)))
    }

    /// Why the answer works that has led to `end`.
    pub(super) fn on_solving(step: &LessonStep, end: NodeId) -> Option<Remark> {
        if let Some(reason) = step.reason.filter(|_| step.own_mistake.is_none()) {
            return Some(Remark::Best(reason, step.learner, step.least_loss()?));
        }
        let (target, record) = (step.target?, step.record());
        let is_answer = |&id: &NodeId| record[id].parent().and_then(|it| step.prompt(it)).is_some();
        let first = record.ancestry(end).filter(is_answer).last()?;
        let point = record[first].play()?.action.point()?;
        let mut game = Game::at(record, record[first].parent()?);
        game.set_to_move(step.learner);
        Some(Remark::Works(point, Idea::of(&game, point, Some(target))?, target.goal))
    }

    /// What is said of a right answer to one of the learner's own mistakes.
    pub(super) fn on_mending(step: &LessonStep, asked_at: NodeId) -> impl Iterator<Item = Remark> {
        let allowed = step.own_mistake.and_then(|(_, played, _)| {
            if let Some(reason) = step.reason {
                return Some(Remark::OwnMistakeBecause(played, reason));
            }
            let reply = step.loss_of(asked_at, played)?.reply;
            Some(Remark::OwnMistakeAllowed(played.point()?, reply.point()?))
        });
        [Remark::GoodEnough(step.right_moves(asked_at).collect())].into_iter().chain(allowed)
    }

    pub(super) fn in_words(&self, language: Language) -> String {
        let name = |action: Action| match action {
            Action::Place(point) => point.to_string(),
            Action::Pass => language.exercise_a_pass(),
        };
        match *self {
            Remark::Said(ref text) => text.in_words(language),
            Remark::Right => language.exercise_right(),
            Remark::GoOn => language.exercise_go_on(),
            Remark::Left(left) => language.exercise_left(left),
            Remark::NotThere => language.exercise_not_there(),
            Remark::Fails => language.exercise_fails(),
            Remark::NotInTree => language.exercise_not_in_tree(),
            Remark::Refuted(Target { goal, stones, .. }, color, point) => match goal {
                Goal::Capture => language.refuted_capture(color, point, stones.len()),
                Goal::Save => language.refuted_save(color, point, stones.len()),
                Goal::Kill => language.refuted_kill(color, point),
                Goal::Live => language.refuted_live(color, point),
            },
            Remark::Idea(idea) => idea.as_hint(language),
            Remark::Area(area) => {
                area.middle().map_or(String::new(), |it| language.exercise_area(it))
            }
            Remark::Works(point, idea, goal) => {
                let outcome = match goal {
                    Goal::Capture => language.proved_capture(),
                    Goal::Save => language.proved_save(),
                    Goal::Kill => language.proved_kill(),
                    Goal::Live => language.proved_live(),
                };
                go_words::sentences(&idea.as_explanation(point, language), &outcome)
            }
            Remark::Best(reason, learner, margin) => go_words::sentences(
                &reason.as_merit(learner, language),
                &language.proved_best(margin),
            ),
            Remark::Reasonable => language.exercise_reasonable(),
            Remark::Senseless => language.exercise_senseless(),
            Remark::PlayingOn => language.exercise_playing_on(),
            Remark::Hint(Action::Place(point)) => language.exercise_hint(point),
            Remark::Hint(Action::Pass) => language.exercise_hint_pass(),
            Remark::Unjudged => language.exercise_unjudged(),
            Remark::Loses(loss, color, Some(reply)) => {
                language.exercise_loses_to(loss, &name(reply), color)
            }
            Remark::NotAmongBest => language.exercise_not_among_best(),
            Remark::Loses(loss, ..) => language.exercise_loses(loss),
            Remark::OwnMistake(ref date, number, played, loss) => {
                let game = if date.is_empty() {
                    language.exercise_own_undated()
                } else {
                    language.exercise_own_dated(date)
                };
                go_words::sentences(&game, &language.exercise_own(number, &name(played), loss))
            }
            Remark::GoodEnough(ref moves) => {
                let names: Vec<_> = moves.iter().copied().map(name).collect();
                language.exercise_good_enough(names.len(), &names.join(", "))
            }
            Remark::OwnMistakeAllowed(played, reply) => language.exercise_own_reply(played, reply),
            Remark::OwnMistakeBecause(played, reason) => {
                language.exercise_own_because(&name(played), &reason.in_words(language))
            }
            Remark::Guess(color) => language.guess_task(color),
            Remark::Weighing => language.guess_weighing(),
            Remark::Weighed(weighed @ Verdict { guess, played, .. }) => {
                let verdict = if guess.0 == played.0 {
                    language.guess_same(&name(guess.0), guess.1)
                } else {
                    language.guess_other(&name(guess.0), guess.1, &name(played.0), played.1)
                };
                let Some(best) = weighed.better() else { return verdict };
                format!("{verdict}\n{}", language.guess_best(&best.to_string()))
            }
            Remark::NotWeighed(ref cause) => language.guess_failed(cause),
            Remark::GameOver => language.guess_over(),
        }
    }
}

pub(super) fn joined(remarks: &[Remark], language: Language) -> String {
    remarks.iter().map(|it| it.in_words(language)).collect::<Vec<_>>().join("\n")
}
