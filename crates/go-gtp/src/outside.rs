//! The GTP client, which runs another program as a player and a judge.

mod analysis;
mod command_line;
mod descendants;
mod error;
mod process;
mod session;
mod transcript;

use std::{
    fmt,
    time::{Duration, Instant},
};

use go_core::{BoxError, Judge, Judgement, Player, PointSet, Reply, Request};

pub use self::error::OutsideError;
use self::{
    process::{Wait, excerpt},
    session::Session,
    transcript::Transcript,
};

/// An outside engine, in a process of its own that is asked to quit when this value is dropped.
///
/// Its board is brought up to date before each request, so it can be asked about any game.
pub struct Outside {
    command: String,
    patience: Duration,
    session: Option<Session>,
    startup_listener: Box<StartupListener>,
}

type StartupListener = dyn Fn(Option<&str>) + Send + Sync;

/// An analysis that has been cancelled is given this long to stop, before its engine is ended.
const TIME_TO_STOP: Duration = Duration::from_secs(20);

impl fmt::Debug for Outside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outside").field("command", &self.command).finish_non_exhaustive()
    }
}

impl Outside {
    /// The default time to wait for an answer.
    pub const PATIENCE: Duration = Duration::from_secs(60);

    /// An engine that is started when it is first needed, and again after any failure. No shell
    /// runs `command`. Its words are split at spaces, except inside quotes. A backslash stays as it
    /// is, unless it comes before a space or a quote.
    pub fn new(command: &str, patience: Duration) -> Outside {
        Outside {
            command: command.to_owned(),
            patience,
            session: None,
            startup_listener: Box::new(|_| {}),
        }
    }

    /// Has `listener` given what the engine writes to its standard error while it is slow to start,
    /// and then `None` when that is over.
    pub fn on_startup(&mut self, listener: impl Fn(Option<&str>) + Send + Sync + 'static) {
        self.startup_listener = Box::new(listener);
    }

    /// Starts the engine now and sets up the game, to check that it can play. Returns its name.
    ///
    /// # Errors
    ///
    /// If the engine cannot be started, does not answer, or refuses the game.
    pub fn prepare(&mut self, request: &Request) -> Result<String, OutsideError> {
        self.with_game(request, |session| Ok(session.name.clone()))
    }

    /// Waits for the engines that have been dropped and are still quitting, five seconds at most.
    /// A program calls it before it ends, so that none that ignores `quit` is left behind.
    pub fn await_quitting() {
        process::await_quitting();
    }

    /// Runs `exchange` once the engine has the request's game on its board.
    fn with_game<T>(
        &mut self,
        request: &Request,
        exchange: impl FnOnce(&mut Session) -> Result<T, OutsideError>,
    ) -> Result<T, OutsideError> {
        self.with_session(request, Duration::ZERO, |session| {
            session.synchronize(Transcript::of(request))?;
            exchange(session)
        })
    }

    /// Runs `exchange` with the engine. A failure ends the process, because its state is then unknown.
    /// So does a cancellation that outlasts `grace`, since GTP cannot interrupt an answer. An engine
    /// that is still starting goes on with that.
    fn with_session<T>(
        &mut self,
        request: &Request,
        grace: Duration,
        exchange: impl FnOnce(&mut Session) -> Result<T, OutsideError>,
    ) -> Result<T, OutsideError> {
        let cancellation = request.cancellation.clone();
        let limits = Wait { since: Instant::now(), patience: self.patience, cancellation, grace };
        let mut session = match self.session.take() {
            Some(session) => session,
            None => Session::start(&self.command, limits.clone())?,
        };
        session.limits = limits;
        if !session.has_started {
            let started = session.await_start(&|line| (self.startup_listener)(Some(line)));
            (self.startup_listener)(None);
            if matches!(started, Err(OutsideError::Cancelled)) && !session.has_started {
                self.session = Some(session);
                return Err(OutsideError::Cancelled);
            }
            started?;
        }
        let answer = exchange(&mut session)?;
        self.session = Some(session);
        Ok(answer)
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        if let Some(session) = self.session.take().filter(|it| it.has_started) {
            session.process.quit();
        }
    }
}

impl Player for Outside {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        Ok(self.with_game(request, |session| session.generate(request))?)
    }
}

impl Judge for Outside {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        let analysed = self.with_session(request, TIME_TO_STOP, |session| session.analyse(request));
        Ok(analysed?.ok_or(OutsideError::Cancelled)?)
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        let answer =
            self.with_game(request, |session| session.require("final_status_list dead"))?;
        let board = request.game.position().board();
        let mut dead = PointSet::EMPTY;
        for word in answer.split_whitespace() {
            let point = word.parse().map_err(|_| OutsideError::Nonsense(excerpt(&answer)))?;
            dead |= board.chain(point);
        }
        Ok(dead)
    }
}
