//! The clock's values, in milliseconds.

use std::{num::NonZeroU32, time::Duration};

use go_core::{Overtime, TimeControl, TimeLeft, Timing};
use serde::{Deserialize, Serialize};

use super::{UNKNOWN, values::StoredForm};
use crate::recording::Stop::{self, Damaged};

/// The longest time stored. It is far beyond any game, yet too short to overflow an `Instant`.
const LONGEST: u64 = 1 << 40;

#[derive(Serialize, Deserialize)]
struct Milliseconds(u64);

impl StoredForm<Duration> for Milliseconds {
    fn store(time: &Duration) -> Self {
        Milliseconds(time.as_millis().min(LONGEST.into()) as u64)
    }

    fn restore(self) -> Result<Duration, Stop> {
        (self.0 <= LONGEST).then(|| Duration::from_millis(self.0)).ok_or(Damaged)
    }
}

/// The main time, the kind of overtime, its count and its length.
#[derive(Serialize, Deserialize)]
pub(super) struct WireControl(Milliseconds, u8, u32, Milliseconds);

impl StoredForm<TimeControl> for WireControl {
    fn store(control: &TimeControl) -> Self {
        let (kind, count, length) = match control.overtime {
            Overtime::None => (0, 0, Duration::ZERO),
            Overtime::Fischer(increment) => (1, 0, increment),
            Overtime::ByoYomi(periods, period) => (2, periods.get(), period),
            Overtime::Canadian(stones, period) => (3, stones.get(), period),
        };
        WireControl(StoredForm::store(&control.main), kind, count, StoredForm::store(&length))
    }

    fn restore(self) -> Result<TimeControl, Stop> {
        let overtime = match (self.1, NonZeroU32::new(self.2), self.3.restore()?) {
            (0, ..) => Overtime::None,
            (1, _, increment) => Overtime::Fischer(increment),
            (2, Some(periods), period) => Overtime::ByoYomi(periods, period),
            (3, Some(stones), period) => Overtime::Canadian(stones, period),
            (2 | 3, ..) => return Err(Damaged),
            _ => return Err(UNKNOWN),
        };
        Ok(TimeControl::new(self.0.restore()?, overtime))
    }
}

/// The time spent, the time left, and the periods or stones left.
#[derive(Serialize, Deserialize)]
pub(super) struct WireTiming(Milliseconds, Milliseconds, u32);

impl StoredForm<Timing> for WireTiming {
    fn store(Timing { spent, left, .. }: &Timing) -> Self {
        WireTiming(
            StoredForm::store(spent),
            StoredForm::store(&left.time),
            left.count.map_or(0, NonZeroU32::get),
        )
    }

    fn restore(self) -> Result<Timing, Stop> {
        let left = TimeLeft { time: self.1.restore()?, count: NonZeroU32::new(self.2) };
        Ok(Timing::new(self.0.restore()?, left))
    }
}
