use std::{fmt, num::NonZeroU32, time::Duration};

use crate::{Overtime, TimeControl};

/// Time kept in reserve for an engine's answer to arrive, and for a controller's rounding.
const SAFETY: Duration = Duration::from_millis(300);

/// One player's clock at one moment. It is told how much time has passed, and reads no real one.
///
/// It is written as its dial shows it: `9:58`, `1:02:00`, and in overtime `0:30 (3)` with the periods
/// that are left or `4:10 /12` with the stones.
///
/// ```
/// use std::time::Duration;
///
/// let clock = go_core::Clock::new("1m+3x30s".parse()?);
/// let late = clock.after(Duration::from_secs(100));
/// assert_eq!(late.to_string(), "0:20 (2)");
/// assert_eq!(late.pressed().to_string(), "0:30 (2)");
/// assert!(clock.after(Duration::from_secs(150)).has_run_out());
/// # Ok::<(), go_core::ParseTimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The time that the player started with.
    pub control: TimeControl,
    /// The time that the player has left.
    pub left: TimeLeft,
}

/// What a [`Clock`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft {
    /// The time left in the main time, or in the current overtime period.
    pub time: Duration,
    /// In overtime, the periods left (counting this one), or the stones left in this period.
    pub count: Option<NonZeroU32>,
}

/// The time that one move took, and what the clock showed afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// How long the move took.
    pub spent: Duration,
    /// What its player had left afterwards.
    pub left: TimeLeft,
}

impl Timing {
    /// Creates the timing of a move that took `spent`, after which the clock showed `left`.
    pub fn new(spent: Duration, left: TimeLeft) -> Timing {
        Timing { spent, left }
    }
}

impl Clock {
    /// A clock that has not run yet.
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, left: TimeLeft { time: control.main, count: None } }.after(Duration::ZERO)
    }

    /// Returns this clock, set to show `left`.
    pub fn set_to(self, left: TimeLeft) -> Clock {
        Clock { left, ..self }
    }

    /// The clock once it has run for `spent` more.
    pub fn after(self, spent: Duration) -> Clock {
        let TimeLeft { time, count } = self.left;
        let Some(over) = spent.checked_sub(time) else { return self.showing(time - spent, count) };
        match (self.control.overtime, count) {
            (Overtime::ByoYomi(count, period) | Overtime::Canadian(count, period), None) => {
                self.showing(period, Some(count)).after(over)
            }
            (Overtime::ByoYomi(_, period), Some(periods)) if !period.is_zero() => {
                let used =
                    u32::try_from(over.as_nanos() / period.as_nanos() + 1).unwrap_or(u32::MAX);
                match periods.get().checked_sub(used).and_then(NonZeroU32::new) {
                    Some(periods) => self.showing(period * used - over, Some(periods)),
                    None => self.showing(Duration::ZERO, Some(NonZeroU32::MIN)),
                }
            }
            _ => self.showing(Duration::ZERO, count),
        }
    }

    /// The clock once its player has moved.
    pub fn pressed(self) -> Clock {
        match (self.control.overtime, self.left.count) {
            (Overtime::Fischer(increment), _) => {
                self.showing(self.left.time.saturating_add(increment), None)
            }
            (Overtime::ByoYomi(_, period), Some(periods)) => self.showing(period, Some(periods)),
            (Overtime::Canadian(quota, period), Some(stones)) => {
                match NonZeroU32::new(stones.get() - 1) {
                    Some(stones) => self.showing(self.left.time, Some(stones)),
                    None => self.showing(period, Some(quota)),
                }
            }
            _ => self,
        }
    }

    /// How much longer the clock can run before its player loses on time.
    pub fn allowance(self) -> Duration {
        self.left.time.saturating_add(match (self.control.overtime, self.left.count) {
            (Overtime::ByoYomi(periods, period), None) => period.saturating_mul(periods.get()),
            (Overtime::ByoYomi(_, period), Some(periods)) => {
                period.saturating_mul(periods.get() - 1)
            }
            (Overtime::Canadian(_, period), None) => period,
            _ => Duration::ZERO,
        })
    }

    /// Whether the player has lost on time.
    pub fn has_run_out(self) -> bool {
        self.allowance().is_zero()
    }

    /// Whether the player should hurry: the time shown is in its last third, and is also at most 30
    /// seconds (10 in a byo-yomi period). Main time that is followed by overtime is never short.
    pub fn is_short(self) -> bool {
        let (span, seconds) = match (self.control.overtime, self.left.count) {
            (Overtime::ByoYomi(..) | Overtime::Canadian(..), None) => return false,
            (Overtime::ByoYomi(_, period), _) => (period, 10),
            (Overtime::Canadian(_, period), _) => (period, 30),
            _ => (self.control.main, 30),
        };
        self.seconds_shown() <= seconds.min(span.as_secs().div_ceil(3))
    }

    /// The whole seconds on the dial, which shows 0 only when the time is up.
    pub fn seconds_shown(self) -> u64 {
        self.left.time.as_nanos().div_ceil(1_000_000_000) as u64
    }

    /// How long a program may think about this move and still have time for the rest of the game.
    pub fn budget(self, empty_points: u32) -> Duration {
        let time = self.left.time;
        let moves = (empty_points * 2 / 3).max(20);
        let share = match (self.control.overtime, self.left.count) {
            (Overtime::ByoYomi(..), Some(_)) => time,
            (_, Some(stones)) => time / stones.get(),
            (Overtime::ByoYomi(_, period), None) => time / moves + period,
            (Overtime::Canadian(stones, period), None) => time / moves + period / stones.get(),
            (Overtime::Fischer(increment), None) => (time / moves + increment).min(time / 2),
            (Overtime::None, None) => time / moves,
        };
        (share - share / 10).saturating_sub(SAFETY).max(share / 3)
    }

    fn showing(self, time: Duration, count: Option<NonZeroU32>) -> Clock {
        self.set_to(TimeLeft { time, count })
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.seconds_shown();
        match seconds / 3600 {
            0 => write!(f, "{}:{:02}", seconds / 60, seconds % 60)?,
            hours => write!(f, "{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60)?,
        }
        match (self.control.overtime, self.left.count) {
            (Overtime::Canadian(..), Some(stones)) => write!(f, " /{stones}"),
            (_, Some(periods)) => write!(f, " ({periods})"),
            (_, None) => Ok(()),
        }
    }
}
