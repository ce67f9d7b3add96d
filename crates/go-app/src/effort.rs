use std::time::Duration;

use go_core::Request;
use go_engine::{Engine, Level, Settings};

/// Changes to a level's [`Settings`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The most time for a move.
    pub time: Option<Duration>,
    /// The most playouts for a move. Given alone, it lifts the limit of time.
    pub playouts: Option<u32>,
    /// How many threads search.
    pub threads: Option<std::num::NonZeroUsize>,
    /// The seed.
    pub seed: Option<u64>,
}

impl Effort {
    /// `request`, with the limits here in place of its own limit of time, if there are any.
    pub fn applied_to(self, mut request: Request) -> Request {
        request.time_limit = self.time_in_place_of(request.time_limit);
        request
    }

    /// The same, with `usual` as its time unless it has a limit of its own.
    pub fn or_time(self, usual: Duration) -> Effort {
        Effort { time: self.time_in_place_of(Some(usual)), ..self }
    }

    /// The built-in engine at a level, with these changes.
    pub fn engine(self, level: Level) -> Engine {
        self.engine_with(Settings::at(level))
    }

    pub(crate) fn engine_with(self, mut settings: Settings) -> Engine {
        settings.time = self.time_in_place_of(settings.time);
        settings.playouts = self.playouts.or(settings.playouts);
        settings.threads = self.threads.unwrap_or(settings.threads);
        settings.seed = self.seed.unwrap_or(settings.seed);
        Engine::new(settings)
    }

    fn time_in_place_of(self, usual: Option<Duration>) -> Option<Duration> {
        if self.playouts.is_some() { self.time } else { self.time.or(usual) }
    }
}

#[test]
fn a_usual_time_gives_way_to_either_limit() {
    let [one, five] = [1, 5].map(Duration::from_secs);
    let time = |time, playouts| Effort { time, playouts, ..Effort::default() }.or_time(five).time;
    assert_eq!(
        [time(None, None), time(Some(one), None), time(None, Some(9))],
        [Some(five), Some(one), None]
    );
}
