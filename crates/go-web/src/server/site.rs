//! What all the visitors of one server share.

use std::{
    collections::HashMap,
    num::NonZeroUsize,
    path::PathBuf,
    sync::{Arc, Mutex, OnceLock, PoisonError, Weak},
    thread,
};

use go_app::{
    Address, App, Effects, Engines, FrontEndKind, GameNumber, Language, Library, PupilId,
    SharedReview, Wording,
};
use go_core::Timeline;
use go_library::{ClubLinks, FileError, GameFile, LearnerId, Token};
use tokio::sync::{Semaphore, watch};

use crate::{
    Listen,
    server::{
        desk::Desk,
        directory::{Directory, Game, GameId},
        lecture::Hall,
        limits,
    },
};

#[derive(Debug)]
pub(crate) struct Site {
    pub(crate) listen: Listen,
    pub(crate) address: Address,
    /// An invitation has none, and so no lobby and no course.
    pub(crate) club: Option<ClubLinks>,
    pub(crate) resources: Resources,
    pub(crate) effects: Effects,
    pub(crate) directory: Directory,
    pub(crate) sockets: Semaphore,
    pub(crate) studies: Arc<Semaphore>,
    /// The study that the host last edited, so that a reload comes back to it.
    pub(crate) draft: watch::Sender<Option<PathBuf>>,
    pub(crate) desk: Desk,
    pub(crate) hall: Hall,
    /// The games and links that could not be read when the server started.
    pub(crate) unreadable: OnceLock<Vec<FileError>>,
    /// The finished games that someone is looking at.
    replays: Mutex<HashMap<GameId, Weak<SharedReview>>>,
}

/// What visitors may use of the host's: a library of their own, and turns with the engines.
#[derive(Clone, Debug)]
pub(crate) struct Resources {
    pub(crate) library: Library,
    hosts_library: Library,
    engines: Engines,
}

impl Resources {
    pub(crate) fn lent_by(host: &App) -> Resources {
        // One core is left for people's moves.
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let thinkers = NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN);
        Resources {
            library: host.library().club(),
            hosts_library: host.library().clone(),
            engines: host.engines().pooled(thinkers),
        }
    }

    /// A controller for one game, or for one visitor's lessons or replay.
    pub(crate) fn app(&self, language: Language) -> App {
        self.app_on(&self.library, language)
    }

    /// A controller for the host, whose studies belong with their own games.
    pub(crate) fn hosts_app(&self, language: Language) -> App {
        self.app_on(&self.hosts_library, language)
    }

    fn app_on(&self, library: &Library, language: Language) -> App {
        let mut app = App::new(library.clone(), language);
        app.set_front_end(FrontEndKind::Interactive);
        app.set_engines(self.engines.clone());
        app
    }
}

impl Site {
    pub(crate) fn new(
        listen: Listen,
        address: Address,
        club: Option<ClubLinks>,
        resources: Resources,
        effects: Effects,
    ) -> Arc<Site> {
        Arc::new(Site {
            listen,
            address,
            club,
            resources,
            effects,
            directory: Directory::default(),
            sockets: Semaphore::new(limits::MOST_SOCKETS),
            studies: Arc::new(Semaphore::new(limits::MOST_STUDIES)),
            draft: watch::Sender::default(),
            desk: Desk::default(),
            hall: Hall::default(),
            unreadable: OnceLock::new(),
            replays: Mutex::default(),
        })
    }

    /// The files that the host should see to, a line each.
    pub(crate) fn troubles(&self, wording: Wording) -> Vec<String> {
        let unreadable = self.unreadable.get().into_iter().flatten().filter(|it| it.path.exists());
        let mut lines: Vec<String> =
            unreadable.map(|it| wording.language().web_not_read(&wording.file_error(it))).collect();
        lines.extend(
            self.resources.library.outbox().failures().iter().map(|it| wording.not_written(it)),
        );
        lines
    }

    /// A finished game, with as much of its review as anyone has made.
    pub(crate) fn replay_of(&self, game: &Game) -> Option<Arc<SharedReview>> {
        let mut replays = self.replays.lock().unwrap_or_else(PoisonError::into_inner);
        replays.retain(|_, it| it.strong_count() > 0);
        if let Some(shared) = replays.get(&game.id).and_then(Weak::upgrade) {
            return Some(shared);
        }
        let shared = Arc::new(match &game.ending {
            Some(record) => SharedReview::new(Timeline::new(record.clone()), None),
            None => {
                let recorded =
                    || Some(GameFile::open(&game.path, GameNumber::FIRST).ok()?.timeline);
                SharedReview::new(
                    self.resources.library.reviewed(&game.path).or_else(recorded)?,
                    Some(game.path.clone()),
                )
            }
        });
        replays.insert(game.id.clone(), Arc::downgrade(&shared));
        Some(shared)
    }

    /// What stands for a pupil in an address. Only the host's token can make it.
    pub(crate) fn key_of(&self, pupil: &PupilId) -> Option<Token> {
        Some(self.club?.host.derive(&format!("{}/{}", pupil.is_visitor, pupil.learner)))
    }

    /// The club's pupil whose personal link has this key.
    pub(crate) fn visitor_with(&self, key: Token) -> Option<LearnerId> {
        let mut ids = self.resources.library.learners().into_iter().map(|(id, _)| id);
        ids.find(|id| self.key_of(&PupilId { is_visitor: true, learner: id.clone() }) == Some(key))
    }

    /// The link that gives any browser a pupil's progress.
    pub(crate) fn personal_link(&self, pupil: &PupilId) -> Option<String> {
        let key = self.key_of(pupil).filter(|_| pupil.is_visitor)?;
        Some(format!("{}#{}/me/{key}", self.address.url, self.club?.lobby))
    }
}
