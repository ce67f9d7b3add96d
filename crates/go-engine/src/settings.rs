use std::{num::NonZeroUsize, thread, time::Duration};

use crate::{Level, Rank, manner};

/// A smaller search than this is weaker on several threads, which have to guess at each other's results.
const SHARED_SEARCH: u32 = 200;

/// How an [`Engine`](crate::Engine) thinks. A search stops at whichever limit comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The rank that it plays at. Only the highest search, so the limits affect no other's moves.
    pub rank: Rank,
    /// The most time for a move.
    pub time: Option<Duration>,
    /// The most playouts for a move, each of which is one evaluation by the network.
    pub playouts: Option<u32>,
    /// How many threads search.
    pub threads: NonZeroUsize,
    /// With one thread and no limit of time, the same seed gives the same moves.
    pub seed: u64,
}

impl Settings {
    /// The settings of the rank that a level names.
    pub fn at(level: Level) -> Settings {
        Settings::ranked(level.rank())
    }

    /// The settings of a rank, with a fresh seed. Below the strongest its effort is fixed, so it is
    /// as strong on any machine.
    pub fn ranked(rank: Rank) -> Settings {
        let playouts = manner::visits(rank);
        let time = playouts.is_none().then_some(Duration::from_secs(2));
        let settings =
            Settings { rank, time, playouts, threads: NonZeroUsize::MIN, seed: fastrand::u64(..) };
        settings.on(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }

    /// The same for a machine with so many cores, which only a large search shares.
    pub fn on(self, cores: NonZeroUsize) -> Settings {
        let is_shared = self.playouts.is_none_or(|it| it >= SHARED_SEARCH);
        Settings { threads: if is_shared { cores } else { NonZeroUsize::MIN }, ..self }
    }
}
