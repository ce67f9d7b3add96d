//! The play that shows why a move fails, where a step's tree does not have that move.

use go_core::{Action, Game, NodeId, Point, Score};
use go_engine::Fight;

use super::remark::Remark;
use crate::{
    Choice, Kind,
    lesson::{Goal, LessonStep, Target},
};

/// The longest refutation, which is enough for a ladder across a 9×9 board.
const LONGEST: usize = 40;

/// The refuting moves, the opponent's first, and what to say. `game` includes the wrong move.
pub(super) fn of(
    step: &LessonStep,
    node: NodeId,
    action: Action,
    game: Game,
) -> (Vec<Action>, Vec<Remark>) {
    let opponent = step.learner.opponent();
    let is_legal = |&action: &Action| action != Action::Pass && game.check(action).is_ok();
    let response = step.wrong_move_response(node);
    let said = response.map(|it| Remark::Said(it.text.clone()));
    let written_reply =
        response.iter().flat_map(|it| &it.replies).map(|&it| Action::Place(it)).find(is_legal);
    if step.is_weighed(node) {
        let choice = step.loss_of(node, action);
        let reply = choice.map(|it| it.reply).filter(is_legal);
        let verdict = match choice {
            // Of the moves in a learner's own game, all but a few have had only a glance.
            _ if step.own_mistake.is_some_and(|it| it.1 != action) => Remark::NotAmongBest,
            None if step.kind == Kind::Lesson => Remark::Senseless,
            None => Remark::NotInTree,
            Some(Choice { loss, .. }) if loss <= Score::ZERO && step.kind == Kind::Lesson => {
                return (Vec::from_iter(reply), vec![Remark::Reasonable]);
            }
            Some(Choice { loss, .. }) => {
                Remark::Loses(loss, opponent, reply.filter(|_| written_reply.is_none()))
            }
        };
        return (
            Vec::from_iter(written_reply.or(reply)),
            [verdict].into_iter().chain(said).collect(),
        );
    }
    let read = step.target.and_then(|target @ Target { goal, key_stone, .. }| {
        let mut fight = step.fight()?;
        let line = (fight.winner(&game)? == opponent)
            .then(|| play_out(&mut fight, goal, key_stone, game.clone()))?;
        let remark = Remark::Refuted(target, opponent, line.first()?.point()?);
        Some((line, remark))
    });
    let (line, remark) = read.unwrap_or((Vec::from_iter(written_reply), Remark::NotInTree));
    (line, vec![said.unwrap_or(remark)])
}

fn play_out(fight: &mut Fight, goal: Goal, key_stone: Point, mut game: Game) -> Vec<Action> {
    let mut line = Vec::new();
    let mut action = fight.best_move(&game);
    while action != Action::Pass && line.len() < LONGEST {
        let Ok(captured) = game.play(action) else { break };
        line.push(action);
        let board = game.position().board();
        let is_learners = line.len() % 2 == 1;
        let liberties = board.liberties(&board.chain(key_stone)).len();
        action = match goal {
            // In life and death, the vital point alone shows why the answer fails.
            Goal::Kill | Goal::Live => break,
            Goal::Capture if is_learners && (liberties > 2 || !captured.is_empty()) => break,
            // The learner keeps giving atari, for as long as that can be done.
            Goal::Capture if is_learners => {
                Fight::ladder(board, key_stone).map_or(Action::Pass, |mut it| it.best_move(&game))
            }
            Goal::Capture | Goal::Save => fight.best_move(&game),
        };
    }
    line
}
