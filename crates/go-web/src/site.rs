//! What all the visitors of one server share.

use std::{num::NonZeroUsize, path::PathBuf, sync::Arc, thread};

use go_app::{Address, App, Engines, FrontEndKind, Language, Library};
use go_library::ClubLinks;
use go_motion::CaptureEffect;
use tokio::sync::{Semaphore, watch};

use crate::{Listen, directory::Directory, limits};

#[derive(Debug)]
pub(crate) struct Site {
    pub(crate) listen: Listen,
    pub(crate) address: Address,
    /// An invitation has none, and so no lobby and no course.
    pub(crate) club: Option<ClubLinks>,
    pub(crate) resources: Resources,
    pub(crate) effect: Arc<dyn CaptureEffect>,
    pub(crate) directory: Directory,
    pub(crate) sockets: Semaphore,
    pub(crate) studies: Arc<Semaphore>,
    /// The study that the host last edited, so that a reload comes back to it.
    pub(crate) draft: watch::Sender<Option<PathBuf>>,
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
        effect: Arc<dyn CaptureEffect>,
    ) -> Arc<Site> {
        Arc::new(Site {
            listen,
            address,
            club,
            resources,
            effect,
            directory: Directory::default(),
            sockets: Semaphore::new(limits::MOST_SOCKETS),
            studies: Arc::new(Semaphore::new(limits::MOST_STUDIES)),
            draft: watch::Sender::default(),
        })
    }
}
