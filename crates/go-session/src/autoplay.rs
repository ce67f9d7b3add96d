use std::{fmt, time::Duration};

use crate::Event;

/// How fast a replay plays itself. It is written `½×` to `8×`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Speed {
    /// A move in two seconds.
    Half,
    /// A move a second.
    #[default]
    Normal,
    /// Two moves a second.
    Double,
    /// Four.
    Fourfold,
    /// Eight.
    Eightfold,
}

impl Speed {
    /// Every speed, from the slowest.
    pub const ALL: &[Speed] =
        &[Speed::Half, Speed::Normal, Speed::Double, Speed::Fourfold, Speed::Eightfold];

    /// How long to stay on what `event` showed. A capture gets time to be understood.
    pub(crate) fn pause_after(self, event: &Event) -> Duration {
        let beat = Duration::from_millis(match self {
            Speed::Half => 2000,
            Speed::Normal => 1000,
            Speed::Double => 500,
            Speed::Fourfold => 250,
            Speed::Eightfold => 125,
        });
        match event {
            Event::Played(step) if !step.captured.is_empty() => 2 * beat,
            _ => beat,
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Speed::Half => "½×",
            Speed::Normal => "1×",
            Speed::Double => "2×",
            Speed::Fourfold => "4×",
            Speed::Eightfold => "8×",
        })
    }
}
