//! The date and the time of day, where the person is.

use std::{sync::OnceLock, time::Duration};

use jiff::{
    Timestamp,
    civil::DateTime,
    tz::{Offset, TimeZone},
};
use web_time::SystemTime;

static BROWSERS_OFFSET: OnceLock<Offset> = OnceLock::new();

/// Says how many minutes a browser's clock is ahead of UTC. That spares it a table of time zones.
pub fn set_utc_offset(minutes: i32) {
    BROWSERS_OFFSET
        .get_or_init(|| Offset::from_seconds(minutes.saturating_mul(60)).unwrap_or(Offset::UTC));
}

/// The time since 1970.
pub(crate) fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub(crate) fn local(seconds: u64) -> Option<DateTime> {
    let time = Timestamp::from_second(seconds.try_into().ok()?).ok()?;
    if cfg!(target_family = "wasm") {
        return Some(BROWSERS_OFFSET.get().unwrap_or(&Offset::UTC).to_datetime(time));
    }
    Some(TimeZone::system().to_datetime(time))
}

/// The local date, as `2026-12-25`.
pub fn today() -> String {
    date_of(now().as_secs())
}

/// The local date of a time in seconds since 1970, as `2026-12-25`.
pub fn date_of(seconds: u64) -> String {
    local(seconds).map_or(String::new(), day_of)
}

/// The library's own formatting would add much to a browser's first download.
pub(crate) fn day_of(time: DateTime) -> String {
    format!("{:04}-{:02}-{:02}", time.year(), time.month(), time.day())
}
