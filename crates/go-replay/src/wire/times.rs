//! The clock's values, in milliseconds.

use std::{num::NonZeroU32, time::Duration};

use go_core::{Overtime, TimeControl, TimeLeft, Timing};
use serde::{Deserialize, Serialize};

use super::UNKNOWN;
use crate::recording::Stop::{self, Damaged};

/// The longest time stored. It is far beyond any game, yet too short to overflow an `Instant`.
const LONGEST: u64 = 1 << 40;

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().min(LONGEST.into()) as u64
}

fn duration(milliseconds: u64) -> Result<Duration, Stop> {
    if milliseconds <= LONGEST { Ok(Duration::from_millis(milliseconds)) } else { Err(Damaged) }
}

/// The main time, the kind of overtime, its count and its length.
#[derive(Serialize, Deserialize)]
pub(super) struct WireControl(u64, u8, u32, u64);

impl WireControl {
    pub(super) fn store(control: TimeControl) -> Self {
        let (kind, count, length) = match control.overtime {
            Overtime::None => (0, 0, Duration::ZERO),
            Overtime::Fischer(increment) => (1, 0, increment),
            Overtime::ByoYomi(periods, period) => (2, periods.get(), period),
            Overtime::Canadian(stones, period) => (3, stones.get(), period),
        };
        WireControl(milliseconds(control.main), kind, count, milliseconds(length))
    }

    pub(super) fn restore(self) -> Result<TimeControl, Stop> {
        let overtime = match (self.1, NonZeroU32::new(self.2), duration(self.3)?) {
            (0, ..) => Overtime::None,
            (1, _, increment) => Overtime::Fischer(increment),
            (2, Some(periods), period) => Overtime::ByoYomi(periods, period),
            (3, Some(stones), period) => Overtime::Canadian(stones, period),
            (2 | 3, ..) => return Err(Damaged),
            _ => return Err(UNKNOWN),
        };
        Ok(TimeControl::new(duration(self.0)?, overtime))
    }
}

/// The time spent, the time left, and the periods or stones left.
#[derive(Serialize, Deserialize)]
pub(super) struct WireTiming(u64, u64, u32);

impl WireTiming {
    pub(super) fn store(Timing { spent, left, .. }: Timing) -> Self {
        WireTiming(
            milliseconds(spent),
            milliseconds(left.time),
            left.count.map_or(0, NonZeroU32::get),
        )
    }

    pub(super) fn restore(self) -> Result<Timing, Stop> {
        let left = TimeLeft { time: duration(self.1)?, count: NonZeroU32::new(self.2) };
        Ok(Timing::new(duration(self.0)?, left))
    }
}
