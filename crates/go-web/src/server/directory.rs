//! A server's games, and which token leads to which.

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use go_app::{Presence, Seat};
use go_core::{ByColor, Color, Field, Record};
use go_library::{Links, Summary, Token};
use tokio::sync::watch;

use crate::server::inbox::Inbox;

/// A game as a list shows it.
#[derive(Debug, PartialEq)]
pub(crate) struct Game {
    pub(crate) id: GameId,
    pub(crate) path: PathBuf,
    pub(crate) links: Links,
    pub(crate) summary: Summary,
    pub(crate) presence: ByColor<Option<Presence>>,
    /// An invitation's game as it ended, since the host may go on to write in its recording.
    pub(crate) ending: Option<Record>,
}

/// The name of a game's recording, which in a library starts with when it began.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId(pub(crate) String);

/// One set of links. A rematch is played at the same table.
#[derive(Debug, Default)]
pub(crate) struct Table {
    pub(crate) latest: Option<Arc<Game>>,
    /// It has one while its game is open.
    pub(crate) inbox: Option<Inbox>,
    /// Held by the thread that runs its game, so that the next can wait for the recording.
    pub(crate) occupancy: Arc<Mutex<()>>,
    /// The browser that started its game, which may not have taken its seat yet.
    pub(crate) opener: Option<Token>,
}

#[derive(Debug, Default)]
pub(crate) struct Directory {
    contents: Mutex<Contents>,
    changes: watch::Sender<()>,
}

#[derive(Debug, Default)]
pub(crate) struct Contents {
    /// By the token for watchers.
    pub(crate) tables: HashMap<Token, Table>,
    /// From a seat's token to that one.
    seats: HashMap<Token, Token>,
    unfinished: BTreeMap<GameId, Arc<Game>>,
    finished: BTreeMap<GameId, Arc<Game>>,
    /// The browser of each game that is being started.
    pub(crate) starting: Vec<Weak<Token>>,
}

impl GameId {
    pub(crate) fn of(recording: &Path) -> GameId {
        GameId(recording.file_stem().unwrap_or_default().to_string_lossy().into())
    }
}

impl Game {
    pub(crate) fn is_over(&self) -> bool {
        self.summary.details.outcome().is_some()
    }

    /// The token of the seat that this browser has taken.
    pub(crate) fn seat_of(&self, browser: Token) -> Option<Token> {
        let mut seats = Color::BOTH.into_iter().filter_map(|it| self.links.seats()[it]);
        Some(seats.find(|seat| seat.holder == Some(browser))?.token)
    }

    /// A seat that nobody has taken, opposite someone who is waiting for that.
    pub(crate) fn open_seat(&self) -> Option<(Color, Token)> {
        let is_open = |&side: &Color| {
            self.presence[side] == Some(Presence::Awaited)
                && self.presence[side.opponent()] == Some(Presence::Here)
        };
        let side = Color::BOTH.into_iter().find(is_open).filter(|_| !self.is_over())?;
        Some((side, self.links.seats()[side]?.token))
    }
}

impl Directory {
    pub(crate) fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn changes(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// Has every list drawn again.
    pub(crate) fn announce(&self) {
        self.changes.send_replace(());
    }

    /// Lists a game as the latest at its table.
    pub(crate) fn enter(&self, game: Game) {
        let mut contents = self.lock();
        let table = contents.table_for(&game.links);
        if table.latest.as_deref() != Some(&game) {
            let game = Arc::clone(table.latest.insert(Arc::new(game)));
            contents.unfinished.remove(&game.id);
            let list =
                if game.is_over() { &mut contents.finished } else { &mut contents.unfinished };
            list.insert(game.id.clone(), game);
            self.announce();
        }
    }
}

impl Contents {
    /// It is made if these links are new.
    pub(crate) fn table_for(&mut self, links: &Links) -> &mut Table {
        let seats = Color::BOTH.into_iter().filter_map(|it| links.seats()[it]);
        self.seats.extend(seats.map(|seat| (seat.token, links.watchers)));
        self.tables.entry(links.watchers).or_default()
    }

    /// The table that a seat's token, or the watchers', leads to.
    pub(crate) fn table(&mut self, token: Token) -> Option<&mut Table> {
        self.tables.get_mut(self.seats.get(&token).unwrap_or(&token))
    }

    pub(crate) fn is_seat(&self, token: Token) -> bool {
        self.seats.contains_key(&token)
    }

    pub(crate) fn game(&self, id: &GameId) -> Option<Arc<Game>> {
        self.unfinished.get(id).or(self.finished.get(id)).cloned()
    }

    /// The newest come first.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.unfinished.values().rev()
    }

    /// The newest come first. One that was withdrawn or has no move is left out.
    pub(crate) fn finished(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.finished.values().rev().filter(|game| {
            game.summary.moves.0
                > usize::from(game.summary.details.outcome() == Some(go_core::Outcome::Void))
        })
    }

    /// How many unfinished games a browser has a seat in, or is about to.
    pub(crate) fn unfinished_of(&self, browser: Token) -> usize {
        let is_theirs = |game: &&Arc<Game>| {
            game.seat_of(browser).is_some()
                || self
                    .tables
                    .get(&game.links.watchers)
                    .is_some_and(|it| it.opener == Some(browser))
        };
        let starting = self.starting.iter().filter_map(Weak::upgrade).filter(|it| **it == browser);
        self.unfinished().filter(is_theirs).count() + starting.count()
    }

    /// Whether a browser has a seat in an open game against a person, and so may not ask a judge.
    pub(crate) fn is_playing_a_person(&self, browser: Token) -> bool {
        let is_a_person = |game: &Game, side| {
            let seat = game.summary.details.text(Field::Seat(side)).map(str::parse);
            !matches!(seat, Some(Ok(Seat::Level(_) | Seat::Rank(_))))
                && game.presence[side] != Some(Presence::Awaited)
        };
        self.open_games().any(|game| {
            !game.is_over()
                && game.seat_of(browser).is_some()
                && Color::BOTH.into_iter().all(|side| is_a_person(game, side))
        })
    }

    pub(crate) fn open_games(&self) -> impl Iterator<Item = &Game> {
        let open = self.tables.values().filter(|table| table.inbox.is_some());
        open.filter_map(|table| table.latest.as_deref())
    }
}
