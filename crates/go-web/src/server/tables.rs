//! A club's games. Each has a controller and a thread of its own while it is open, so a slow disk or
//! a long count holds up no other.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, PoisonError, mpsc},
    thread,
    time::Instant,
};

use go_app::{Address, App, Door, Effort, Error, Gateway, Language, Lineup, Opening};
use go_core::{ByColor, Color, Terms};
use go_library::Token;
use go_session::Wake;
use tokio::sync::oneshot;

use crate::server::{directory::Table, inbox::Inbox, limits, pages, room::Room, site::Site};

#[derive(Debug)]
struct ClubGateway(Arc<Site>);

impl Gateway for ClubGateway {
    fn open(&self, opening: Opening<'_>) -> Result<(Box<dyn Door>, Address), Error> {
        Ok((Box::new(Room::open(Arc::clone(&self.0), opening)), self.0.address.clone()))
    }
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
    if let Some(inbox) = inbox {
        inbox.turn_all_away(|it| pages::refusal(it, it.web_refused(), it.web_cannot_open()));
    }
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
