//! A wrong try that the learner plays out, against the reader's best moves.

use go_core::Action;
use go_session::Event;
use web_time::Instant;

use super::{Exercise, Status, answering::refusal, remark::Remark};

/// The positions in one reading, few enough that a reply comes at once.
const BUDGET: u32 = 10_000;

impl Exercise {
    /// Whether a wrong try has left a fight that [can be played out](crate::LessonCommand::PlayOn).
    pub fn can_play_on(&self) -> bool {
        self.status == Status::Wrong && !self.is_playing_on && self.has_target_left()
    }

    pub(super) fn has_target_left(&self) -> bool {
        let board = self.view().position().board();
        self.step.target.is_some_and(|it| board.get(it.key_stone) == Some(it.color))
    }

    pub(crate) fn play_on(&mut self, now: Instant) -> Vec<Event> {
        if !self.can_play_on() {
            return Vec::new();
        }
        // The learner takes over from wherever the refutation has got to.
        self.is_playing_on = true;
        self.plan_reply(now);
        Vec::new()
    }

    pub(super) fn play_further(&mut self, action: Action, now: Instant) -> Vec<Event> {
        if let Err(illegal) = self.game().check(action) {
            return refusal(illegal);
        }
        let events = self.play(action, now);
        self.plan_reply(now);
        events
    }

    fn plan_reply(&mut self, now: Instant) {
        let game = self.view().request().game;
        let is_due = game.position().to_move() != self.step.learner && self.has_target_left();
        let reply = match self.step.fight() {
            Some(fight) if is_due => Some(fight.within(BUDGET).best_move(&game)),
            _ => None,
        };
        self.due = reply.map(|_| now + self.pause);
        self.refutation = Some(reply.into_iter().collect());
        self.remarks = vec![Remark::PlayingOn];
    }
}
