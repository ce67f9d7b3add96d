use std::{fmt, time::Duration};

use go_core::{Color, NodeId, Record};

use crate::Event;

/// How fast a replay plays itself. It is written `½×` to `8×`, or `1:1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    /// Each move takes as long as it really did, or one second if the record has no times.
    Real,
    /// A move in two seconds.
    Half,
    /// A move a second.
    #[default]
    Normal,
    /// Two moves a second.
    Double,
    /// Four moves a second.
    Fourfold,
    /// Eight moves a second.
    Eightfold,
}

impl Speed {
    /// Every speed, from the slowest.
    pub const ALL: &[Speed] = &[
        Speed::Real,
        Speed::Half,
        Speed::Normal,
        Speed::Double,
        Speed::Fourfold,
        Speed::Eightfold,
    ];

    /// How long to show the result of `event` before going on to `next`. Captures get longer.
    pub(crate) fn pause_between(self, event: &Event, record: &Record, next: NodeId) -> Duration {
        if let Some(real) = (self == Speed::Real).then(|| time_taken(record, next)).flatten() {
            return real.max(Duration::from_millis(125));
        }
        let beat = Duration::from_millis(match self {
            Speed::Half => 2000,
            Speed::Real | Speed::Normal => 1000,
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

/// How long a move took. For another program's game, this is the fall in `BL` or `WL`.
fn time_taken(record: &Record, id: NodeId) -> Option<Duration> {
    let name = if record[id].play()?.color == Color::Black { "BL" } else { "WL" };
    let left = |id: NodeId| {
        record[id].property(name)?.first()?.trim().parse::<f64>().ok().filter(|it| it.abs() < 1e7)
    };
    let fall = || {
        Duration::try_from_secs_f64(record.ancestry(id).skip(1).take(4).find_map(left)? - left(id)?)
            .ok()
    };
    record[id].timing().map(|it| it.spent).or_else(|| fall().filter(|it| !it.is_zero()))
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Speed::Real => "1:1",
            Speed::Half => "½×",
            Speed::Normal => "1×",
            Speed::Double => "2×",
            Speed::Fourfold => "4×",
            Speed::Eightfold => "8×",
        })
    }
}
