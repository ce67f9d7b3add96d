use std::{fmt, num::NonZeroUsize, str::FromStr, thread, time::Duration};

use crate::{Rank, habits::Habits};

/// A smaller search than this is weaker on several threads, which have to guess at each other's results.
const SHARED_SEARCH: u32 = 200;

/// How well the engine plays. It is written `1` to `5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays natural-looking moves, chosen so as to lose to someone who has just learned the rules.
    One,
    /// Plays moves by their shape alone, with no search.
    Two,
    /// Searches 60 playouts a move.
    Three,
    /// Searches 700 playouts a move.
    Four,
    /// Plays at full strength, searching with a network for two seconds on all cores.
    Five,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Level] = &[Level::One, Level::Two, Level::Three, Level::Four, Level::Five];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8 + 1).fmt(f)
    }
}

/// The error for text that is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels run from 1 to {}", Level::ALL.len())]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        Level::ALL.iter().copied().find(|level| level.to_string() == text).ok_or(ParseLevelError)
    }
}

/// How an [`Engine`](crate::Engine) thinks. It stops at whichever limit comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The level. Levels 1 and 2 do not search, so the limits do not affect them.
    pub level: Level,
    /// The most time for a move.
    pub time: Option<Duration>,
    /// The most playouts for a move.
    pub playouts: Option<u32>,
    /// How many threads search.
    pub threads: NonZeroUsize,
    /// With one thread and no limit of time, the same seed gives the same moves.
    pub seed: u64,
    /// The rank that it plays at, in place of the level, wherever a network suits the game.
    pub rank: Option<Rank>,
}

impl Settings {
    /// The usual settings of a level, with a fresh seed.
    pub fn at(level: Level) -> Settings {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let (time, playouts, threads) = match level {
            Level::Five => (Some(Duration::from_secs(2)), None, cores),
            Level::Four => (None, Some(700), NonZeroUsize::MIN),
            _ => (None, Some(60), NonZeroUsize::MIN),
        };
        Settings { level, time, playouts, threads, seed: fastrand::u64(..), rank: None }
    }

    /// The settings of a rank, with a fresh seed. Its effort is fixed, so it is as strong on any machine.
    pub fn ranked(rank: Rank) -> Settings {
        let mut settings = Settings { rank: Some(rank), ..Settings::at(rank.level()) };
        if let Some(visits) = Habits::of(rank).visits() {
            settings.playouts = Some(visits);
            settings.time = None;
        }
        if settings.playouts < Some(SHARED_SEARCH) {
            settings.threads = NonZeroUsize::MIN;
        }
        settings
    }
}
