use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use crate::{Action, Clock, Details, Game};

/// Why a [`Player`] or a [`Judge`](crate::Judge) has no answer. Its words are shown to the person.
pub type BoxError = Box<dyn std::error::Error + Send + Sync>;

/// Something other than a person that chooses moves. It may take its time: a session asks it on
/// a thread of its own.
pub trait Player: Send {
    /// Answers for the side whose turn it is.
    ///
    /// # Errors
    ///
    /// If no move can be chosen, as when an outside engine has died.
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError>;
}

/// What a [`Player`] or a [`Judge`](crate::Judge) is told.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The rules, the moves so far and the position.
    pub game: Game,
    /// The komi and the handicap, among the rest.
    pub details: Details,
    /// The most time that the answer may take.
    pub time_limit: Option<Duration>,
    /// The clock of the side to move, in a game that has one. The time limit is then a share of it.
    pub clock: Option<Clock>,
    /// Whether the opponent's dead stones are to be captured before passing, as after a disputed
    /// count. It starts out true if the game has gone on after two passes.
    pub captures_dead_stones: bool,
    /// Set once the reply is no longer wanted.
    pub cancellation: Cancellation,
}

impl Request {
    /// Asks for the next move of `game`.
    pub fn new(game: Game, details: Details) -> Request {
        let passes = || game.moves().map(|play| play.action == Action::Pass);
        let captures_dead_stones = passes().zip(passes().skip(1)).any(|pair| pair == (true, true));
        Request {
            game,
            details,
            time_limit: None,
            clock: None,
            captures_dead_stones,
            cancellation: Cancellation::default(),
        }
    }
}

/// What a [`Player`] answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// A stone or a pass.
    Act(Action),
    /// The player gives up.
    Resign,
}

/// A flag, shared by its clones, that tells long work to stop.
#[derive(Clone, Debug, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    /// Tells the work to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the work should stop.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
