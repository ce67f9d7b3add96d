//! An exercise whose answers are guesses: right or not, the game goes on as it was played.

use go_core::{Action, Request};
use go_session::{Event, Seek};
use web_time::Instant;

use super::{Exercise, answering::refusal, remark::Remark};
use crate::session::Verdict;

impl Exercise {
    /// The next move of the answer, or of the game.
    pub(crate) fn right_move(&self) -> Option<Action> {
        Some(self.step.record()[self.step.next_right_node(self.node)?].play()?.action)
    }

    /// Puts a guess on the board, and returns the position that it was made in.
    pub(crate) fn guess(&mut self, action: Action, now: Instant) -> (Option<Request>, Vec<Event>) {
        let mut request = self.view().request();
        request.game = self.game();
        if let Err(illegal) = request.game.check(action) {
            return (None, refusal(illegal));
        }
        self.mispicked = None;
        self.is_being_weighed = true;
        self.remarks = vec![Remark::Weighing];
        (Some(request), self.play(action, now))
    }

    /// Plays the game's own move in place of any guess. The error is the judge's.
    pub(crate) fn reveal(
        &mut self,
        verdict: Option<Result<Verdict, String>>,
        now: Instant,
    ) -> Vec<Event> {
        let Some(next) = self.step.next_right_node(self.node) else { return Vec::new() };
        let is_on_board = self.view().node() == next;
        if !is_on_board {
            self.replay.seek(Seek::Node(self.node));
        }
        self.is_being_weighed = false;
        let wrong = verdict.as_ref().and_then(|it| it.as_ref().ok()).filter(|_| !is_on_board);
        self.mispicked = wrong.and_then(|it| it.guess.0.point());
        self.remarks =
            Vec::from_iter(verdict.map(|it| it.map_or_else(Remark::NotWeighed, Remark::Weighed)));
        let events = self.reach(next, now);
        // A right guess has been heard already.
        if is_on_board { vec![Event::Edited] } else { events }
    }
}
