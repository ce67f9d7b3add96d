use std::{
    env, fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use go_core::{BoxError, Judge, Judgement, Player, PointSet, Reply, Request};
use go_gtp::{Outside, OutsideError};

use crate::{Error, Wording};

/// What an outside engine has last said while it starts, which can take minutes.
#[derive(Clone, Default)]
pub(crate) struct Startup(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    line: Option<String>,
    listener: Option<Arc<Listener>>,
}

type Listener = dyn Fn(Option<&str>) + Send + Sync;

impl Startup {
    pub(crate) fn line(&self) -> Option<String> {
        self.state().line.clone()
    }

    pub(crate) fn listen(&self, listener: impl Fn(Option<&str>) + Send + Sync + 'static) {
        self.state().listener = Some(Arc::new(listener));
    }

    fn report(&self, line: Option<&str>) {
        let line = line.map(go_words::printable);
        self.state().line.clone_from(&line);
        let listener = self.state().listener.clone();
        if let Some(listener) = listener {
            listener(line.as_deref());
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Startup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Startup").field(&self.line()).finish()
    }
}

/// An outside engine whose failures are put in the user's words.
pub(crate) struct OutsideEngine {
    outside: Outside,
    command: String,
    wording: Wording,
}

impl OutsideEngine {
    pub(crate) fn new(command: &str, wording: Wording, startup: &Startup) -> OutsideEngine {
        let chosen = env::var("WEIQI_ENGINE_TIMEOUT")
            .ok()
            .and_then(|it| Duration::try_from_secs_f64(it.parse().ok()?).ok());
        let mut outside = Outside::new(command, chosen.unwrap_or(Outside::PATIENCE));
        let startup = startup.clone();
        outside.on_startup(move |line| startup.report(line));
        OutsideEngine { outside, command: command.into(), wording }
    }

    /// Waits until it has set up the game, and returns its name.
    pub(crate) fn prepare(&mut self, request: &Request) -> Result<String, Error> {
        self.outside.prepare(request).map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: OutsideError) -> Error {
        Error::Engine { command: self.command.clone(), cause: Box::new(cause) }
    }

    fn translate(&self, failure: BoxError) -> BoxError {
        failure
            .downcast()
            .map_or_else(|other| other, |cause| self.wording.error(&self.error(*cause)).into())
    }
}

impl Player for OutsideEngine {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        self.outside.choose(request).map_err(|failure| self.translate(failure))
    }
}

impl Judge for OutsideEngine {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        self.outside.judge(request).map_err(|failure| self.translate(failure))
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        self.outside.dead_stones(request).map_err(|failure| self.translate(failure))
    }
}
