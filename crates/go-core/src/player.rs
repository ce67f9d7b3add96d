use std::{
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use crate::{Action, Clock, Details, Game, PointSet, Scoring};

/// Why a [`Player`] or a [`Judge`](crate::Judge) failed. Its message is shown to the user.
pub type BoxError = Box<dyn std::error::Error + Send + Sync>;

/// An answer that can be awaited.
pub type Later<'a, T> = Pin<Box<dyn Future<Output = Result<T, BoxError>> + 'a>>;

/// A computer player. It may be slow, since a session calls it on a thread of its own.
pub trait Player: Send {
    /// Chooses a move for the side whose turn it is.
    ///
    /// # Errors
    ///
    /// If no move can be chosen, as when an outside engine has died.
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError>;

    /// What a session calls. Only a player that must not block its thread, as in a browser, need implement it.
    fn choose_later<'a>(&'a mut self, request: &'a Request) -> Later<'a, Reply> {
        Box::pin(async { self.choose(request) })
    }
}

/// The game that a [`Player`] or a [`Judge`](crate::Judge) is asked about, with its time limits.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The rules, the moves so far and the position.
    pub game: Game,
    /// The game's details, which include the komi and the handicap.
    pub details: Details,
    /// The most time that the answer may take.
    pub time_limit: Option<Duration>,
    /// The clock of the side to move, in a game that has one. The time limit is then a share of it.
    pub clock: Option<Clock>,
    /// Whether the opponent's dead stones are to be captured before passing, as after a disputed
    /// count. It starts out true if the game has gone on after two passes, unless it is counted by
    /// territory, where each such move would cost a point.
    pub captures_dead_stones: bool,
    /// Whether the move is one of a proof of life and death, in which a player should do its best.
    pub is_proof: bool,
    /// The part of the board that a judge is asked about. One that cannot keep to it may ignore this.
    pub focus: Option<Focus>,
    /// Set once the reply is no longer wanted.
    pub cancellation: Cancellation,
}

impl Request {
    /// Asks for the next move of `game`.
    pub fn new(game: Game, details: Details) -> Request {
        let passes = || game.moves().map(|play| play.action == Action::Pass);
        let captures_dead_stones = details.counting_rules().scoring() == Scoring::Area
            && passes().zip(passes().skip(1)).any(|pair| pair == (true, true));
        Request {
            game,
            details,
            time_limit: None,
            clock: None,
            captures_dead_stones,
            is_proof: false,
            focus: None,
            cancellation: Cancellation::default(),
        }
    }
}

/// The part of the board that a [`Request`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Focus {
    /// The first move must be on one of these points, and the game then goes on as usual.
    FirstMove(PointSet),
    /// A fight of its own. A lead is then Black's share of the stakes less White's.
    Fight {
        /// Where both sides may play.
        area: PointSet,
        /// The only points that count.
        stakes: PointSet,
    },
}

impl Focus {
    /// Where the first move may be.
    pub fn area(self) -> PointSet {
        let (Focus::FirstMove(area) | Focus::Fight { area, .. }) = self;
        area
    }
}

/// What a [`Player`] answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The player places a stone or passes.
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
