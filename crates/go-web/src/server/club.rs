//! A server for many games.

use std::{
    net::Ipv4Addr,
    ops::ControlFlow,
    sync::{Arc, mpsc},
};

use go_app::{Address, App, Error, Presence};
use go_core::ByColor;
use go_library::{FileError, Links, Listing, ServerLock};

use crate::{
    Listen,
    server::{
        directory::{Game, GameId},
        http::Server,
        keeper, limits,
        site::{Resources, Site},
    },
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
        let site = Site::new(listen, address, Some(links), resources, host.effects());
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
