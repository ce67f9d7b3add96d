//! A wrong try that the learner plays out: a fight against the reader, and a whole board against a judge.

use go_core::{Action, Request};
use go_session::{Event, Study};
use web_time::Instant;

use super::{Exercise, Status, answering::refusal, remark::Remark};
use crate::Kind;

/// The positions in one reading, few enough that a reply comes at once.
const BUDGET: u32 = 10_000;

impl Exercise {
    /// Whether a wrong try has left something that [can be played out](crate::LessonCommand::PlayOn).
    pub fn can_play_on(&self) -> bool {
        self.status == Status::Wrong && !self.is_playing_on && self.has_play_left()
    }

    /// Whether it has no marked stones, so that only a judge could answer the learner's further moves.
    pub fn is_about_whole_board(&self) -> bool {
        self.step.kind != Kind::Lesson && self.step.is_weighed(self.asked_at)
    }

    /// A fight lasts until its stones are captured, and a game until the opponent passes.
    pub(super) fn has_play_left(&self) -> bool {
        let view = self.view();
        let Some(target) = self.step.target else {
            let last = view.last_step().map(|it| it.play).filter(|_| self.is_playing_on);
            let is_over =
                last.is_some_and(|it| it.color != self.learner() && it.action == Action::Pass);
            return self.is_about_whole_board() && !is_over;
        };
        view.position().board().get(target.key_stone) == Some(target.color)
    }

    pub(super) fn is_opponents_turn(&self) -> bool {
        self.view().position().to_move() != self.step.learner
    }

    pub(crate) fn is_played_against_judge(&self) -> bool {
        self.is_playing_on && self.step.target.is_none()
    }

    /// The position in which a judge is to reply.
    pub(crate) fn question(&self) -> Option<Request> {
        (self.is_played_against_judge() && self.is_opponents_turn()).then(|| self.view().request())
    }

    /// Plays the judge's reply to the [question](Exercise::question), or gives up for its error.
    pub(crate) fn take_reply(&mut self, reply: Result<Action, String>, now: Instant) -> Vec<Event> {
        match reply {
            Ok(action) => self.replay.study(Study::Play(action), now),
            Err(cause) => {
                self.is_playing_on = false;
                self.remarks = vec![Remark::NotWeighed(cause)];
                vec![Event::Edited]
            }
        }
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
        let fight = self.step.fight().filter(|_| self.is_opponents_turn() && self.has_play_left());
        let reply = fight.map(|it| it.within(BUDGET).best_move(&self.view().request().game));
        self.due = reply.map(|_| now + self.pause);
        self.refutation = Some(reply.into_iter().collect());
        self.remarks = vec![Remark::PlayingOn];
    }
}
