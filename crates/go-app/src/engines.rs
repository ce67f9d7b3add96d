use std::{
    fmt,
    fs::File,
    num::NonZeroUsize,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use futures_lite::future::block_on;
use go_core::{
    BoxError, Fates, Judge, Judgement, Later, Line, Player, PointSet, Record, Reply, Request,
};
use go_engine::{Engine, Level, Network, NetworkError, Rank, Remote, Settings};
use go_tutor::Review;

use crate::{
    Effort, Seat, Wording,
    outside_engine::{OutsideEngine, Startup},
    pool::{Haste, Pool},
};

const OWN_NAME: &str = "Weiqi";

/// Makes built-in engines. They all follow one choice of network, even in the middle of a game.
#[derive(Clone, Default)]
pub struct Engines {
    /// With none, they use Weiqi's own.
    chosen: Arc<Mutex<Option<Arc<Network>>>>,
    pool: Option<Arc<Pool>>,
    remote: Option<Arc<dyn Remote>>,
    pub(crate) startup: Startup,
}

impl fmt::Debug for Engines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engines").field("pool", &self.pool).finish_non_exhaustive()
    }
}

impl Engines {
    pub(crate) fn remote(remote: Arc<dyn Remote>) -> Engines {
        Engines { remote: Some(remote), ..Engines::default() }
    }

    /// Engines of which only so many think at once, each on one thread. They keep nothing between
    /// requests, so a game that waits costs no memory.
    pub fn pooled(&self, size: NonZeroUsize) -> Engines {
        Engines { pool: Some(Arc::new(Pool::new(size))), ..self.clone() }
    }

    /// Has `listener` given each line that an outside engine writes while it is slow to start. An
    /// interactive front end takes its place, and is woken instead.
    pub fn on_startup(&self, listener: impl Fn(&str) + Send + Sync + 'static) {
        self.startup.listen(move |line| {
            if let Some(line) = line {
                listener(line);
            }
        });
    }

    /// The engine at a level.
    pub fn engine(&self, level: Level, effort: Effort) -> impl Player + Judge + use<> {
        self.built_in(Settings::at(level), effort)
    }

    /// The engine at a seat's rank or level, or else at full strength.
    pub fn player(&self, seat: Seat, effort: Effort) -> impl Player + use<> {
        self.built_in(Settings::ranked(seat.rank().unwrap_or(Rank::STRONGEST)), effort)
    }

    fn built_in(&self, mut settings: Settings, effort: Effort) -> BuiltIn {
        if let Some(remote) = &self.remote {
            settings = settings.on(remote.workers());
        }
        let threads = self.pool.as_ref().map(|_| NonZeroUsize::MIN).or(effort.threads);
        let effort = Effort { threads, ..effort };
        BuiltIn { engines: self.clone(), settings, effort, network: None, engine: None }
    }

    /// The outside engine that a seat names, or else the built-in one: at its level, or at full strength.
    pub fn judge(&self, seat: &Seat, effort: Effort, wording: Wording) -> Box<dyn Judge> {
        match seat {
            Seat::Outside(command) => Box::new(OutsideEngine::new(command, wording, &self.startup)),
            Seat::Level(level) => Box::new(self.engine(*level, effort)),
            _ => Box::new(self.engine(Level::Five, effort)),
        }
    }

    /// What a stored review calls that judge. No file is ever given an outside engine's command.
    pub fn judge_name(&self, seat: &Seat) -> String {
        match (seat, self.network_name()) {
            (Seat::Outside(_), _) => "GTP".into(),
            (Seat::Level(level), _) if *level < Level::Five => format!("{OWN_NAME} {level}"),
            (_, Some(name)) => name,
            _ => OWN_NAME.into(),
        }
    }

    /// The review that a record keeps of a line and its judge's name, unless the person has chosen
    /// a network that is not that judge.
    pub fn stored_review(&self, record: &Record, line: &Line) -> Option<(Review, String)> {
        let judge = self.judge_name(&Seat::Person);
        Review::stored_in(record, line)
            .filter(|(_, stored)| judge == OWN_NAME || Review::is_same_judge(stored, &judge))
    }

    pub(crate) fn are_pooled(&self) -> bool {
        self.pool.is_some()
    }

    pub(crate) fn network_name(&self) -> Option<String> {
        Some(self.network()?.name().to_owned())
    }

    pub(crate) fn choose(&self, network: Option<Network>) {
        *self.chosen.lock().unwrap_or_else(PoisonError::into_inner) = network.map(Arc::new);
    }

    fn network(&self) -> Option<Arc<Network>> {
        self.chosen.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

pub(crate) fn read_network(path: &Path) -> Result<Network, NetworkError> {
    File::open(path).map_err(NetworkError::Io).and_then(Network::read)
}

/// Whether a file is meant as a network. A browser may have unpacked it, or put a number before `.gz`.
pub(crate) fn is_network(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".bin")
        || name.ends_with(".gz") && (name.contains(".bin") || name.contains(".txt"))
}

struct BuiltIn {
    engines: Engines,
    settings: Settings,
    effort: Effort,
    /// The one that `engine` was made with.
    network: Option<Arc<Network>>,
    engine: Option<Engine>,
}

impl BuiltIn {
    /// Every rank counts and proves as the strongest does, so that a blunder never decides which stones are dead.
    fn strongest(&self) -> BuiltIn {
        self.engines.built_in(Settings::at(Level::Five), self.effort)
    }

    async fn think<T>(
        &mut self,
        request: &Request,
        haste: Haste,
        about: for<'a> fn(&'a mut Engine, &'a Request) -> Later<'a, T>,
    ) -> Result<T, BoxError> {
        let chosen = self.engines.network();
        // A pooled engine is made anew for each move, and must not draw the same numbers each time.
        self.settings.seed = self.settings.seed.wrapping_add(1);
        // The ranks have been measured with Weiqi's own network.
        let may_use_chosen = self.settings.rank == Rank::STRONGEST;
        let make = || {
            let engine = self.effort.engine_with(self.settings.clone());
            match (&self.engines.remote, &chosen) {
                (Some(remote), _) => engine.with_remote(Arc::clone(remote)),
                (_, Some(network)) if may_use_chosen => engine.with_network(Arc::clone(network)),
                _ => engine,
            }
        };
        if let Some(pool) = &self.engines.pool {
            let _turn = pool.await_turn(haste, &request.cancellation).ok_or("it was cancelled")?;
            return about(&mut make(), request).await;
        }
        if chosen.as_ref().map(Arc::as_ptr) != self.network.as_ref().map(Arc::as_ptr) {
            self.engine = None;
            self.network = chosen.clone();
        }
        about(self.engine.get_or_insert_with(make), request).await
    }
}

impl Player for BuiltIn {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        block_on(self.choose_later(request))
    }

    fn choose_later<'a>(&'a mut self, request: &'a Request) -> Later<'a, Reply> {
        Box::pin(async {
            if request.is_proof {
                return self
                    .strongest()
                    .think(request, Haste::GoesNext, Engine::choose_later)
                    .await;
            }
            self.think(request, Haste::WaitsInLine, Engine::choose_later).await
        })
    }
}

impl Judge for BuiltIn {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        block_on(self.judge_later(request))
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        Ok(block_on(self.fates(request))?.dead)
    }

    fn judge_later<'a>(&'a mut self, request: &'a Request) -> Later<'a, Judgement> {
        Box::pin(self.think(request, Haste::WaitsInLine, Engine::judge_later))
    }

    fn fates<'a>(&'a mut self, request: &'a Request) -> Later<'a, Fates> {
        Box::pin(async { self.strongest().think(request, Haste::GoesNext, Engine::fates).await })
    }
}
