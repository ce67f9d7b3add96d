//! The controller's end: another program as a player and a judge.

mod analysis;
mod error;
mod family;
mod process;
mod session;
mod story;

use std::time::Duration;

use go_core::{BoxError, Judge, Judgement, Player, PointSet, Reply, Request};

pub use self::error::OutsideError;
use self::{
    process::excerpt,
    session::{Session, Talk},
    story::Story,
};

/// An engine in a process of its own, which ends when this is dropped.
///
/// It is brought up to date before each question, so it can be asked about any game at any time.
#[derive(Debug)]
pub struct Outside {
    command: String,
    patience: Duration,
    session: Option<Session>,
}

impl Outside {
    /// How long an answer is waited for, unless another time is given.
    pub const PATIENCE: Duration = Duration::from_secs(60);

    /// An engine that is started when it is first needed, and again after any failure. The words
    /// of `command` are split as a shell would, but no shell is run.
    pub fn new(command: &str, patience: Duration) -> Outside {
        Outside { command: command.to_owned(), patience, session: None }
    }

    /// Starts the engine now and sets up the game, to see that it can play it. Returns its name.
    ///
    /// # Errors
    ///
    /// If it cannot.
    pub fn prepare(&mut self, request: &Request) -> Result<String, OutsideError> {
        self.converse(request, |session, _| Ok(session.name.clone()))
    }

    /// After a failure nothing is known of the engine, and an answer cannot be broken off: either
    /// way it is ended.
    fn converse<T>(
        &mut self,
        request: &Request,
        talk: impl FnOnce(&mut Session, &Talk<'_>) -> Result<T, OutsideError>,
    ) -> Result<T, OutsideError> {
        let terms = Talk { patience: self.patience, cancellation: &request.cancellation };
        let mut session =
            self.session.take().map_or_else(|| Session::start(&self.command, &terms), Ok)?;
        session.tell(Story::of(request), &terms)?;
        let answer = talk(&mut session, &terms)?;
        self.session = Some(session);
        Ok(answer)
    }
}

impl Player for Outside {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        Ok(self.converse(request, |session, talk| session.generate(request, talk))?)
    }
}

impl Judge for Outside {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        Ok(self.converse(request, |session, talk| session.analyse(request, talk))?)
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        let answer =
            self.converse(request, |session, talk| session.order("final_status_list dead", talk))?;
        let board = request.game.position().board();
        let points = answer.split_whitespace().map(str::parse);
        let points: PointSet = points
            .collect::<Result<_, _>>()
            .map_err(|_| OutsideError::Nonsense(excerpt(&answer)))?;
        Ok((points & board.occupied())
            .iter()
            .fold(PointSet::EMPTY, |dead, point| dead | board.chain(point)))
    }
}
