use std::{env, time::Duration};

use go_core::{BoxError, Judge, Judgement, Player, PointSet, Reply, Request};
use go_gtp::{Outside, OutsideError};

use crate::{Error, Wording};

/// An outside engine whose failures are put in the user's words.
pub(crate) struct OutsideEngine {
    outside: Outside,
    command: String,
    wording: Wording,
}

impl OutsideEngine {
    pub(crate) fn new(command: &str, wording: Wording) -> OutsideEngine {
        let chosen = env::var("WEIQI_ENGINE_TIMEOUT")
            .ok()
            .and_then(|it| Duration::try_from_secs_f64(it.parse().ok()?).ok());
        OutsideEngine {
            outside: Outside::new(command, chosen.unwrap_or(Outside::PATIENCE)),
            command: command.into(),
            wording,
        }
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
