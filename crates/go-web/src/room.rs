//! The door between one game's controller, on its own thread, and its guests' sockets.

use std::{
    collections::{HashMap, VecDeque},
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use go_app::{
    Audience, Call, Door, GuestId, Language, OpenMatch, Opening, Presence, Stamp, TurnedAway,
    UserAction, Visitor,
};
use go_core::ByColor;
use go_library::{Summary, Token};
use go_session::{Event, Wake};

use crate::{
    directory::{Game, GameId},
    page::{Motion, Page, Screen},
    pages::{self, Animator},
    server::Server,
    site::Site,
};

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
struct Onlooker {
    screen: Screen,
    language: Language,
    /// Each has their own, since a refusal is shown to one alone.
    motion: Motion,
}

#[derive(Debug)]
pub(crate) struct Room {
    site: Arc<Site>,
    inbox: Inbox,
    watchers: Token,
    onlookers: HashMap<GuestId, Onlooker>,
    animator: Animator,
    /// The recording of the game that was last shown, and how many games there have been.
    shown: (PathBuf, u32),
    listed: Option<Listed>,
    /// An invitation's room has a server to itself, which closes with it.
    _server: Option<Server>,
}

/// What a game's entry in the directory was made from. A name or a seat's token changes only with
/// someone's presence.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Listed {
    game: u32,
    stamp: Stamp,
    presence: ByColor<Option<Presence>>,
    is_over: bool,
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

impl Room {
    pub(crate) fn open(site: Arc<Site>, opening: Opening<'_>) -> Room {
        let inbox =
            site.directory.lock().table_for(opening.links).inbox.get_or_insert_default().clone();
        inbox.letters().wake = opening.wake;
        Room {
            animator: Animator::new(Arc::clone(&site.effect)),
            site,
            inbox,
            watchers: opening.links.watchers,
            onlookers: HashMap::new(),
            shown: (PathBuf::new(), 0),
            listed: None,
            _server: None,
        }
    }

    pub(crate) fn served_by(self, server: Server) -> Room {
        Room { _server: Some(server), ..self }
    }

    /// Brings the directory up to date, unless only a clock or a watcher has changed.
    fn list(&mut self, open: &OpenMatch) {
        let Some(invitation) = open.invitation() else { return };
        if self.shown.0 != open.path() {
            self.shown = (open.path().to_owned(), self.shown.1 + 1);
        }
        let presence = ByColor::from_fn(|side| invitation.presence(side));
        let is_over = open.view().details().outcome().is_some();
        let listed = Listed { game: self.shown.1, stamp: open.stamp(), presence, is_over };
        if self.listed.replace(listed) != Some(listed) {
            let is_own_copy_needed = self.site.club.is_none() && is_over;
            self.site.directory.enter(Game {
                id: self.game_id(),
                path: open.path().to_owned(),
                links: invitation.tokens().clone(),
                summary: Summary::of(open.timeline(), false),
                presence,
                ending: is_own_copy_needed.then(|| open.timeline().record().clone()),
            });
        }
    }

    /// An invitation's games are numbered, since the names of the host's files are not a guest's business.
    fn game_id(&self) -> GameId {
        match self.site.club {
            Some(_) => GameId::of(&self.shown.0),
            None => GameId(format!("game-{}", self.shown.1)),
        }
    }
}

impl Door for Room {
    fn next_call(&mut self) -> Option<(GuestId, Call)> {
        let (guest, call, onlooker) = self.inbox.letters().calls.pop_front()?;
        self.onlookers.extend(onlooker.map(|it| (guest, it)));
        if matches!(call, Call::Leave) {
            self.onlookers.remove(&guest);
        }
        Some((guest, call))
    }

    fn turn_away(&mut self, guest: GuestId, reason: TurnedAway) {
        // The screen is kept, since a socket closes when its screen is dropped.
        if let Some(Onlooker { screen, language, .. }) = self.onlookers.get(&guest) {
            screen.send_replace(pages::turned_away(&reason, self.watchers, *language));
        }
    }

    fn show(&mut self, open: &OpenMatch, events: &[Event], audience: Audience) {
        // A guest may follow a link on their page at once, so the game is listed first.
        self.list(open);
        let id = self.game_id();
        let motions = self.animator.follow(&open.view(), events);
        for (guest, seen) in open.guests(audience) {
            let Some((onlooker, token)) = self.onlookers.get_mut(&guest).zip(seen.token()) else {
                continue;
            };
            motions.play_on(&mut onlooker.motion, audience.caller() == Some(guest));
            let page = pages::game(open, &seen, token, &id);
            onlooker.screen.send_replace(Page { motion: onlooker.motion.clone(), ..page });
        }
    }
}
