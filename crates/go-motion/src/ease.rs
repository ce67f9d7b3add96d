//! Easing curves, which take a time from 0 to 1.

use std::time::Duration;

/// How much of `length` has gone by after `elapsed`.
pub(crate) fn share(elapsed: Duration, length: Duration) -> f32 {
    elapsed.div_duration_f32(length).min(1.0)
}

pub(crate) fn in_and_out(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

pub(crate) fn out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

/// Rises to 1 and falls back to 0.
pub(crate) fn hump(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}

/// Swings between -1 and 1, `swings` times, starting and ending at 0.
pub(crate) fn shake(t: f32, swings: f32) -> f32 {
    (t * swings * std::f32::consts::TAU).sin() * hump(t)
}
