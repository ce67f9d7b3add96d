use std::time::Duration;

use go_core::{Action, ByColor, Color, Fates, Judge, Player, Reply, Request};
use web_time::Instant;

use crate::{Background, Wake};

/// The computer players of a match, and its judge.
#[derive(Default)]
pub(crate) struct Seats {
    players: ByColor<Option<Background<Box<dyn Player>, Reply>>>,
    pub(crate) judge: Option<Background<Box<dyn Judge>, Fates>>,
    /// How long a computer's reply is delayed.
    pub(crate) pause: Duration,
    /// Whether a computer's clock runs while it thinks.
    pub(crate) are_timed: bool,
    pub(crate) due: Option<Instant>,
    wake: Wake,
}

impl Seats {
    pub(crate) fn new(wake: Wake) -> Seats {
        Seats { are_timed: true, wake, ..Seats::default() }
    }

    pub(crate) fn set(&mut self, color: Color, player: Option<Box<dyn Player>>) {
        self.cancel_requests();
        self.players[color] = player.map(|player| Background::new(player, self.wake.clone()));
    }

    pub(crate) fn set_judge(&mut self, judge: Box<dyn Judge>) {
        self.judge = Some(Background::new(judge, self.wake.clone()));
    }

    pub(crate) fn is_person(&self, color: Color) -> bool {
        self.players[color].is_none()
    }

    pub(crate) fn has_person(&self) -> bool {
        Color::BOTH.into_iter().any(|color| self.is_person(color))
    }

    pub(crate) fn has_two_people(&self) -> bool {
        Color::BOTH.into_iter().all(|color| self.is_person(color))
    }

    /// The side of a person who plays the computer.
    pub(crate) fn only_person(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.is_person(color) && !self.is_person(!color))
    }

    pub(crate) fn cancel_requests(&mut self) {
        for color in Color::BOTH {
            self.players[color].iter_mut().for_each(Background::withdraw);
        }
        self.judge.iter_mut().for_each(Background::withdraw);
        self.due = None;
    }

    pub(crate) fn take_reply(
        &mut self,
        color: Color,
        now: Instant,
    ) -> Option<Result<Reply, String>> {
        self.due.take_if(|due| *due <= now);
        self.players[color].as_mut().filter(|_| self.due.is_none())?.take_answer()
    }

    /// Asks `color` for a move, unless it is a person or is thinking. The reply waits `pauses`
    /// pauses. If it `passes`, it is not left to choose.
    pub(crate) fn ask(
        &mut self,
        color: Color,
        (now, pauses): (Instant, u32),
        passes: bool,
        request: impl FnOnce() -> Request,
    ) {
        if let Some(player) = self.players[color].as_mut().filter(|player| !player.is_asked()) {
            player.ask(request(), async move |player, request| {
                if passes {
                    Ok(Reply::Act(Action::Pass))
                } else {
                    player.choose_later(request).await
                }
            });
            self.due = (!self.pause.is_zero()).then(|| now + self.pause * pauses);
        }
    }
}
