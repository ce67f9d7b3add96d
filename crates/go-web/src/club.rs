//! A server for many games. Each has a controller and a thread of its own while it is open, so a
//! slow disk or a long count holds up no other.

use std::{
    net::Ipv4Addr,
    ops::ControlFlow,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, PoisonError, mpsc},
    thread,
    time::Instant,
};

use go_app::{Address, App, Door, Effort, Error, Gateway, Language, Lineup, Opening, Presence};
use go_core::{ByColor, Color, Terms};
use go_library::{FileError, Links, Listing, ServerLock, Token};
use go_session::Wake;
use tokio::sync::oneshot;

use crate::{
    Listen,
    directory::{Game, GameId, Table},
    keeper, limits, pages,
    room::{Inbox, Room},
    server::Server,
    site::{Resources, Site},
};

const PORT: u16 = 8361;

/// A lobby in which visitors play each other or the computer, watch, learn and replay.
#[derive(Debug)]
pub struct Club {
    lobby: String,
    overview: String,
    troubles: mpsc::Receiver<String>,
    site: Arc<Site>,
    _server: Server,
    _lock: ServerLock,
}

#[derive(Debug)]
struct ClubGateway(Arc<Site>);

impl Club {
    /// Serves until it is dropped, on loopback unless `listen` has an address. It uses the network
    /// and the capture effect of `host`, and keeps its games, learners and links in a folder of its
    /// own inside that library. Games that are open go on to their clocks' end after the drop.
    ///
    /// # Errors
    ///
    /// If another server uses that folder, or it cannot listen, or its links cannot be read.
    pub fn open(host: &App, listen: Listen) -> Result<Club, Error> {
        let resources = Resources::lent_by(host);
        let _lock = resources.library.lock_for_serving()?;
        let (listener, address) = listen.bind(Ipv4Addr::LOCALHOST.into(), [PORT])?;
        let links = resources.library.club_links()?;
        let [lobby, overview] = [links.lobby, links.host].map(|it| format!("{}#{it}", address.url));
        let site = Site::new(listen, address, Some(links), resources, host.capture_effect());
        list_recordings(&site);
        allow_many_files();
        let troubles = keeper::start(&site, host.language());
        Ok(Club {
            lobby,
            overview,
            troubles,
            _server: Server::start(listener, Arc::clone(&site))?,
            site,
            _lock,
        })
    }

    /// Where it can be reached, and by whom.
    pub fn address(&self) -> &Address {
        &self.site.address
    }

    /// Waits for each thing that the host should know: a file that cannot be read or written, or
    /// that all has been written after all.
    pub fn troubles(&self) -> impl Iterator<Item = String> {
        self.troubles.iter()
    }

    /// The link for visitors.
    pub fn lobby_link(&self) -> &str {
        &self.lobby
    }

    /// The link for the host, which shows every board at once.
    pub fn host_link(&self) -> &str {
        &self.overview
    }
}

impl Gateway for ClubGateway {
    fn open(&self, opening: Opening<'_>) -> Result<(Box<dyn Door>, Address), Error> {
        Ok((Box::new(Room::open(Arc::clone(&self.0), opening)), self.0.address.clone()))
    }
}

/// Each socket is a file, and the usual limit is about a thousand.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let wanted = (limits::MOST_CONNECTIONS + 4 * limits::MOST_GAMES) as u64;
        let current = current.map(|it| it.max(wanted.min(maximum.unwrap_or(wanted))));
        setrlimit(Resource::Nofile, Rlimit { current, maximum }).ok();
    }
}

fn list_recordings(site: &Site) {
    let library = &site.resources.library;
    let mut games = Vec::new();
    let mut unreadable = Vec::new();
    library.list(|listings| {
        for Listing { path, summary, .. } in listings {
            let links = library.links(&path).unwrap_or_else(|error| {
                unreadable.push(error);
                None
            });
            let summary = match summary {
                Ok(summary) => summary,
                Err(cause) => {
                    unreadable.push(FileError::new(&path, cause));
                    continue;
                }
            };
            // A finished game needs no links of its own to be replayed.
            let Some(links) = links.or_else(|| summary.details.outcome().map(|_| Links::default()))
            else {
                continue;
            };
            let presence = ByColor::from_fn(|side| {
                Some(links.seats()[side]?.holder.map_or(Presence::Awaited, |_| Presence::Away))
            });
            games.push(Game {
                id: GameId::of(&path),
                path,
                links,
                summary,
                presence,
                ending: None,
            });
        }
        ControlFlow::Continue(())
    });
    site.unreadable.set(unreadable).ok();
    // A table's links lead to the last game that is entered: an unfinished one, or else the newest.
    games.reverse();
    games.sort_by_key(|game| !game.is_over());
    games.into_iter().for_each(|game| site.directory.enter(game));
}

/// Starts a game, and returns the token of the seat for `side`. The error is for the visitor.
pub(crate) async fn start_game(
    site: &Arc<Site>,
    (terms, lineup, side): (Terms, Lineup, Color),
    browser: Token,
    language: Language,
) -> Result<Token, String> {
    let claim = Arc::new(browser);
    {
        let mut contents = site.directory.lock();
        contents.starting.retain(|it| it.strong_count() > 0);
        if contents.open_games().count() + contents.starting.len() >= limits::MOST_GAMES {
            return Err(language.web_too_many_games());
        }
        if contents.unfinished_of(browser) >= limits::MOST_GAMES_EACH {
            return Err(language.web_too_many_of_yours(limits::MOST_GAMES_EACH));
        }
        contents.starting.push(Arc::downgrade(&claim));
    }
    let (reply, started) = oneshot::channel();
    let site = Arc::clone(site);
    let run = move || {
        let (mut app, woken) = controller(&site);
        app.start(&terms, &lineup, None).ok()?;
        let links = app.shown_match()?.invitation()?.tokens().clone();
        let occupancy = {
            let mut contents = site.directory.lock();
            drop(claim);
            let table = contents.table_for(&links);
            table.opener = Some(browser);
            Arc::clone(&table.occupancy)
        };
        let _held = occupancy.lock().unwrap_or_else(PoisonError::into_inner);
        reply.send(links.seats()[side]?.token).ok();
        host(app, &woken, &site, links.watchers);
        Some(())
    };
    thread::Builder::new().name("game".into()).spawn(run).ok();
    started.await.map_err(|_| language.web_cannot_open())
}

/// Opens the game of a table that has been closed. Calls wait in the inbox until it is ready.
pub(crate) fn reopen(site: &Arc<Site>, table: &mut Table) -> Option<Inbox> {
    let game = table.latest.clone()?;
    let occupancy = Arc::clone(&table.occupancy);
    let site = Arc::clone(site);
    let run = move || {
        let _held = occupancy.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut app, woken) = controller(&site);
        let watchers = game.links.watchers;
        // Without its links, the game would be resumed at another table.
        let library = &site.resources.library;
        if library.links(&game.path).ok().flatten().as_ref() != Some(&game.links) {
            library.keep_links(&game.path, &game.links);
        }
        if app.resume(Some(&game.path), &ByColor::default(), Effort::default()).is_ok() {
            host(app, &woken, &site, watchers);
        } else {
            give_up(&site, watchers);
        }
    };
    thread::Builder::new().name("game".into()).spawn(run).ok()?;
    Some(table.inbox.insert(Inbox::default()).clone())
}

fn controller(site: &Arc<Site>) -> (App, mpsc::Receiver<()>) {
    let mut app = site.resources.app(Language::default());
    let (wake, woken) = mpsc::sync_channel(1);
    app.on_wake(Wake::new(move || wake.try_send(()).unwrap_or(())));
    app.set_gateway(ClubGateway(Arc::clone(site)));
    (app, woken)
}

/// Closes a table whose game cannot run, so that the next visitor has it opened afresh.
fn give_up(site: &Site, watchers: Token) {
    let inbox = site.directory.lock().table(watchers).and_then(|it| it.inbox.take());
    inbox.inspect(|inbox| {
        inbox.turn_all_away(|it| pages::refusal(it, it.web_refused(), it.web_cannot_open()))
    });
}

fn host(app: App, woken: &mpsc::Receiver<()>, site: &Site, watchers: Token) {
    let run = AssertUnwindSafe(|| run_until_idle(app, woken, site, watchers));
    if panic::catch_unwind(run).is_err() {
        give_up(site, watchers);
    }
}

/// Runs a game until nobody has been there, and nothing has been due, for a while.
fn run_until_idle(mut app: App, woken: &mpsc::Receiver<()>, site: &Site, watchers: Token) {
    loop {
        app.poll(Instant::now());
        let invitation = app.shown_match().and_then(|open| open.invitation());
        let is_over = app.view().is_some_and(|view| view.details().outcome().is_some());
        let patience = if is_over { limits::IDLE_FINISHED_GAME } else { limits::IDLE_GAME };
        if let Some(due) = app.deadline() {
            woken.recv_timeout(due.saturating_duration_since(Instant::now())).ok();
        } else if app.is_busy() || invitation.is_some_and(|it| it.guest_count() > 0) {
            woken.recv().ok();
        } else if woken.recv_timeout(patience).is_err() {
            // Visitors arrive under this lock, so none can be left waiting at a closed room.
            let mut contents = site.directory.lock();
            let closed =
                contents.table(watchers).and_then(|it| it.inbox.take_if(|it| it.is_empty()));
            if closed.is_some() {
                return;
            }
        }
    }
}
