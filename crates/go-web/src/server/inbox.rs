//! Guests' calls on their way from their sockets to a game's controller.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use go_app::{Call, GuestId, Language, Stamp, UserAction, Visitor};
use go_session::Wake;

use super::Screen;
use crate::page::{Motion, Page};

/// Actions past this many are dropped, which takes a controller that has stopped listening.
const MOST_WAITING: usize = 1000;

/// Calls on their way to a controller.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inbox(Arc<Mutex<Letters>>);

#[derive(Debug, Default)]
struct Letters {
    calls: VecDeque<(GuestId, Call, Option<Onlooker>)>,
    arrivals: u64,
    wake: Wake,
}

/// A guest's line to a room. Dropping it is leaving.
pub(crate) struct Line {
    inbox: Inbox,
    guest: GuestId,
}

#[derive(Debug)]
pub(crate) struct Onlooker {
    pub(crate) screen: Screen,
    pub(crate) language: Language,
    /// Each has their own, since a refusal is shown to one alone.
    pub(crate) motion: Motion,
}

impl Inbox {
    pub(crate) fn arrive(&self, visitor: Visitor, screen: Screen) -> Line {
        let onlooker = Onlooker { screen, language: visitor.language, motion: Motion::default() };
        let guest = {
            let mut letters = self.letters();
            letters.arrivals += 1;
            GuestId(letters.arrivals)
        };
        self.post(guest, Call::Arrive(visitor), Some(onlooker));
        Line { inbox: self.clone(), guest }
    }

    pub(crate) fn wake_with(&self, wake: Wake) {
        self.letters().wake = wake;
    }

    pub(crate) fn next_call(&self) -> Option<(GuestId, Call, Option<Onlooker>)> {
        self.letters().calls.pop_front()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.letters().calls.is_empty()
    }

    /// Tells those who are waiting that the game will not open.
    pub(crate) fn turn_all_away(&self, page: impl Fn(Language) -> Page) {
        for onlooker in self.letters().calls.iter().filter_map(|it| it.2.as_ref()) {
            onlooker.screen.send_replace(page(onlooker.language));
        }
    }

    fn post(&self, guest: GuestId, call: Call, onlooker: Option<Onlooker>) {
        let mut letters = self.letters();
        if letters.calls.len() < MOST_WAITING || matches!(call, Call::Arrive(_) | Call::Leave) {
            letters.calls.push_back((guest, call, onlooker));
        }
        let wake = letters.wake.clone();
        drop(letters);
        wake.call();
    }

    fn letters(&self) -> MutexGuard<'_, Letters> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Line {
    pub(crate) fn hide(&self, is_hidden: bool) {
        self.inbox.post(self.guest, Call::Hide(is_hidden), None);
    }

    pub(crate) fn act(&self, action: UserAction, stamp: Stamp) {
        self.inbox.post(self.guest, Call::Act(action, stamp), None);
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.inbox.post(self.guest, Call::Leave, None);
    }
}
