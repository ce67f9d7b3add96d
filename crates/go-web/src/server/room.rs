//! The door between one game's controller, on its own thread, and its guests' sockets.

use std::{collections::HashMap, fmt::Debug, path::PathBuf, sync::Arc};

use go_app::{Audience, Call, Door, GuestId, OpenMatch, Opening, Presence, Stamp, TurnedAway};
use go_core::ByColor;
use go_library::{Summary, Token};
use go_session::Event;

use crate::{
    parts::Animator,
    server::{
        directory::{Game, GameId},
        inbox::{Inbox, Onlooker},
        pages,
        site::Site,
    },
};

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
    _server: Option<Box<dyn Debug + Send + Sync>>,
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

impl Room {
    pub(crate) fn open(site: Arc<Site>, opening: Opening<'_>) -> Room {
        let inbox =
            site.directory.lock().table_for(opening.links).inbox.get_or_insert_default().clone();
        inbox.wake_with(opening.wake);
        Room {
            animator: Animator::new(site.effects.clone()),
            site,
            inbox,
            watchers: opening.links.watchers,
            onlookers: HashMap::new(),
            shown: (PathBuf::new(), 0),
            listed: None,
            _server: None,
        }
    }

    pub(crate) fn served_by(self, server: impl Debug + Send + Sync + 'static) -> Room {
        Room { _server: Some(Box::new(server)), ..self }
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
        let (guest, call, onlooker) = self.inbox.next_call()?;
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
            onlooker.screen.send_replace(self.animator.staging(page, &onlooker.motion));
        }
    }
}
