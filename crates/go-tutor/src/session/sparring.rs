//! The judge that answers when a wrong try on the whole board is played out.

use std::time::Duration;

use go_core::{Action, Judge};
use go_session::{Background, Event, Wake};
use web_time::Instant;

use super::LessonSession;

const TIME: Duration = Duration::from_millis(500);

pub(super) type Opponent = Background<Box<dyn Judge>, Action>;

impl LessonSession {
    /// Whether [playing on](super::LessonCommand::PlayOn) must wait for [an opponent](LessonSession::set_opponent).
    pub fn lacks_opponent(&self) -> bool {
        self.opponent.is_none() && self.exercise.is_about_whole_board()
    }

    /// Has `judge` reply when a wrong try on the whole board is played out. `wake` is called when it has.
    pub fn set_opponent(&mut self, judge: Box<dyn Judge>, wake: Wake) {
        self.opponent = Some(Background::new(judge, wake));
    }

    /// Asks for the reply that the exercise waits for, or withdraws a question that it no longer has.
    pub(super) fn consult_opponent(&mut self) {
        let Some(opponent) = &mut self.opponent else { return };
        let Some(mut request) = self.exercise.question() else { return opponent.withdraw() };
        if !opponent.is_asked() {
            request.time_limit = Some(TIME);
            opponent.ask(request, async |judge, request| {
                let judgement = judge.judge_later(request).await?;
                Ok(judgement.candidates.first().map_or(Action::Pass, |it| it.action()))
            });
        }
    }

    pub(super) fn take_reply(&mut self, now: Instant) -> Option<Vec<Event>> {
        let reply = self.opponent.as_mut()?.take_answer()?;
        Some(self.exercise.take_reply(reply, now))
    }
}
