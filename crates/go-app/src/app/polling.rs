//! What happens while a front end sleeps, and how it hears of that.

use std::{
    sync::{Arc, PoisonError},
    time::Instant,
};

use go_session::{Event, Wake};
use go_tutor::{Coach, LessonSession};

use super::{App, Screen};
use crate::Error;

/// What [`App::poll`] found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Update {
    /// What happened in the lesson or replay on the screen, or else in the match, shown or not.
    pub events: Vec<Event>,
    /// How it went, if a match has stopped [waiting for its engine](App::is_awaiting_engine).
    pub arrival: Option<Result<(), Error>>,
    /// Whether there is anything new to draw: either of those, a judge's answer, or more of a list.
    /// The time on a running clock is not news: it changes at each [deadline](App::deadline).
    pub has_news: bool,
}

impl App {
    /// Says how to rouse the front end when there is something to [`poll`](App::poll) for.
    pub fn on_wake(&self, wake: Wake) {
        *self.wake.lock().unwrap_or_else(PoisonError::into_inner) = wake;
    }

    /// What another thread calls to have the front end poll, whichever that is by then.
    pub fn wake(&self) -> Wake {
        let front_end = Arc::clone(&self.wake);
        Wake::new(move || {
            let wake = front_end.lock().unwrap_or_else(PoisonError::into_inner).clone();
            wake.call();
        })
    }

    /// Takes in whatever happened meanwhile, and starts whatever is due. Call it on each wake-up, at
    /// the [deadline](App::deadline), and after anything that the person does.
    pub fn poll(&mut self, now: Instant) -> Update {
        let arrival = self.poll_arrival();
        let has_advice = self.poll_coach();
        let waits_for_coach = self.waits_for_coach() || (has_advice && self.pause.is_none());
        if has_advice {
            self.wake().call();
        }
        let events = if waits_for_coach { Vec::new() } else { self.poll_games(now) };
        let has_news = self.poll_judges() | self.shelf.poll(self.wording()) | has_advice;
        Update { has_news: has_news || arrival.is_some() || !events.is_empty(), events, arrival }
    }

    /// When [`App::poll`] is next due, if nothing wakes the front end before.
    pub fn deadline(&self) -> Option<Instant> {
        if self.waits_for_coach() {
            return None;
        }
        let of_match = self.table.as_ref().and_then(|table| table.game.deadline());
        let of_replay = self.desk.as_ref().and_then(|desk| desk.replay.deadline());
        [of_match, of_replay, self.sitting().and_then(LessonSession::deadline)]
            .into_iter()
            .flatten()
            .min()
    }

    /// A front end that prints must give the coach's word about a pass before the reply to it.
    fn waits_for_coach(&self) -> bool {
        self.pause.is_none() && self.coach().is_some_and(Coach::is_thinking)
    }

    fn poll_games(&mut self, now: Instant) -> Vec<Event> {
        let of_match =
            self.table.as_mut().map(|table| table.poll(self.screen == Screen::Play, now));
        let of_replay = self.desk.as_mut().map(|desk| desk.replay.poll(now));
        match self.screen {
            Screen::Lesson => self.with_class(|sitting, progress| sitting.poll(progress, now)),
            Screen::Replay => of_replay.unwrap_or_default(),
            _ => of_match.unwrap_or_default(),
        }
    }
}
