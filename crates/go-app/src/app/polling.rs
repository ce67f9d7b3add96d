//! What happens while a front end sleeps, and how it hears of that.

use std::{
    sync::{Arc, PoisonError},
    time::Instant,
};

use go_session::{Event, Phase, Wake};
use go_tutor::LessonSession;

use super::{App, FrontEndKind, Screen};
use crate::{Error, OpenMatch};

/// What came of [`App::act`] or [`App::poll`].
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Update {
    /// What happened in the lesson or replay on the screen, or else in the match, shown or not.
    pub events: Vec<Event>,
    /// Whether a match or a practice that had to wait, as for its engine, has opened.
    pub has_opened: bool,
    /// Whether there is anything new to draw. The time on a running clock is not news: it changes
    /// at each [deadline](App::deadline).
    pub has_news: bool,
    /// Whether a [`Scene`](crate::Scene) should follow the events, even if there are none.
    pub changes_board: bool,
    /// What to tell the person, if an action has had an effect that nothing else shows.
    pub news: Option<String>,
    /// Whether the front end should now end.
    pub is_quitting: bool,
    pub(super) error: Option<Error>,
}

impl Update {
    /// Why an action came to nothing, or why a match could not begin.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    pub(super) fn note_opening(&mut self, opened: Result<(), Error>) {
        self.has_opened |= opened.is_ok();
        self.changes_board = true;
        if let Err(error) = opened {
            self.error = Some(error);
        }
    }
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

    /// Takes in whatever happened meanwhile, and starts whatever is due. Call it once at the start,
    /// on each wake-up, and at the [deadline](App::deadline).
    pub fn poll(&mut self, now: Instant) -> Update {
        let mut update = Update::default();
        self.poll_into(&mut update, now);
        update
    }

    /// When [`App::poll`] is next due, if nothing wakes the front end before.
    pub fn deadline(&self) -> Option<Instant> {
        let of_match = self.open_match.as_ref().and_then(|open| open.game.deadline());
        let of_replay = self.open_replay.as_ref().and_then(|open| open.replay.deadline());
        let of_lesson = self.shown_lesson().and_then(LessonSession::deadline);
        [of_match, of_replay, of_lesson, self.class_due, self.library.outbox().retry_at()]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !self.awaits_coach())
    }

    /// Whether another thread is working on something that will change the screen.
    pub fn is_busy(&self) -> bool {
        let is_thinking = |phase| matches!(phase, Phase::Thinking | Phase::Judging);
        self.view().is_some_and(|view| is_thinking(view.phase()) && !view.is_paused())
            || self.has_judge_at_work()
            || self.games.is_loading()
            || self.is_awaiting_engine()
            || self.is_loading_network()
            || self.export.is_some()
            || self.is_practice_awaited
            || self.shown_lesson().is_some_and(LessonSession::is_weighing)
    }

    pub(super) fn poll_into(&mut self, update: &mut Update, now: Instant) {
        self.poll_network(update);
        if let Some(opened) = self.poll_pending_match() {
            update.note_opening(opened);
        }
        self.poll_guests(update, now);
        let has_advice = self.open_match.as_mut().is_some_and(OpenMatch::poll_coach);
        if has_advice {
            self.wake().call();
        }
        if !(self.awaits_coach() || has_advice && self.front_end == FrontEndKind::Plain) {
            let events = self.poll_games(now);
            self.confirmation.take_if(|it| events.iter().any(|event| it.is_outdated_by(event)));
            update.events.extend(events);
        }
        self.note_result();
        self.poll_practice(update, now);
        self.poll_export(update);
        self.poll_review(update, now);
        update.has_news |= self.poll_keeping(now) | self.watch_class(now);
        update.changes_board |= !update.events.is_empty();
        update.has_news |=
            self.poll_overlay() | self.poll_analysis() | self.games.poll(self.wording());
        update.has_news |= has_advice || update.changes_board;
    }

    /// A plain front end must print the coach's word about a pass before the reply to it.
    fn awaits_coach(&self) -> bool {
        self.front_end == FrontEndKind::Plain
            && self.shown_match().is_some_and(|open| open.coach.is_thinking())
    }

    pub(super) fn poll_games(&mut self, now: Instant) -> Vec<Event> {
        let is_seen = self.screen == Screen::Play && self.is_visible;
        let of_match = self.open_match.as_mut().map(|open| open.poll(is_seen, now));
        let of_replay = self.open_replay.as_mut().map(|open| open.replay.poll(now));
        let is_at_rest = |session: &go_tutor::LessonSession| {
            !session.is_weighing() && session.deadline().is_none_or(|due| now < due)
        };
        match self.screen {
            // Looking for a change in the progress is too slow for every frame.
            Screen::Lesson if self.shown_lesson().is_some_and(is_at_rest) => Vec::new(),
            Screen::Lesson => self.with_lesson(|session, progress| session.poll(progress, now)),
            Screen::Replay => of_replay.unwrap_or_default(),
            _ => of_match.unwrap_or_default(),
        }
    }
}
