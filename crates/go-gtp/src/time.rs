//! Converts clocks to and from GTP, which has two kinds of its own and extensions for the rest.

use std::{num::NonZeroU32, time::Duration};

use go_core::{Clock, Color, Overtime, TimeControl, TimeLeft};

/// Times are capped at this many seconds, which is as good as no limit.
const LONGEST: f64 = 1e7;

fn length(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds.clamp(0.0, LONGEST))
}

fn count(number: f64) -> Option<NonZeroU32> {
    NonZeroU32::new(number as u32)
}

/// What a controller has said of the time for a game.
#[derive(Clone, Copy)]
pub(crate) struct TimeSettings {
    /// `None` means no limit.
    pub(crate) control: Option<TimeControl>,
    /// The most that increments can add up to.
    pub(crate) most_time: Option<Duration>,
    longest_move: Option<Duration>,
}

impl TimeSettings {
    /// Reads the arguments of `kata-time_settings`.
    pub(crate) fn read(kind: &str, numbers: &[f64]) -> Option<TimeSettings> {
        let cap = |index: usize| {
            numbers
                .get(index)
                .filter(|&&it| kind == "fischer-capped" && it > 0.0)
                .map(|&it| length(it))
        };
        Some(TimeSettings {
            control: control(kind, numbers)?,
            most_time: cap(2),
            longest_move: cap(3),
        })
    }

    /// The time to think within the cap on a move, which leaves some for the answer to arrive in.
    pub(crate) fn move_budget(self) -> Option<Duration> {
        self.longest_move.map(|longest| longest.mul_f32(0.8))
    }
}

/// The inner `None` means no time limit.
fn control(kind: &str, numbers: &[f64]) -> Option<Option<TimeControl>> {
    let with = |main, overtime| Some(TimeControl::new(length(main), overtime));
    Some(match (kind, numbers) {
        ("none", []) => None,
        ("canadian", &[main, period, stones]) if period > 0.0 => {
            count(stones).and_then(|stones| with(main, Overtime::Canadian(stones, length(period))))
        }
        ("canadian", &[main, _, _]) => with(main, Overtime::None).filter(|_| main > 0.0),
        ("absolute", &[main]) => with(main, Overtime::None),
        ("byoyomi", &[main, period, periods]) => with(
            main,
            count(periods).map_or(Overtime::None, |it| Overtime::ByoYomi(it, length(period))),
        ),
        ("fischer", &[main, increment]) | ("fischer-capped", &[main, increment, _, _]) => {
            with(main, Overtime::Fischer(length(increment)))
        }
        _ => return None,
    })
}

/// Reads the arguments of `time_left`, which may come without any settings.
pub(crate) fn corrected(clock: Option<Clock>, time: f64, stones: f64) -> Clock {
    let control = clock.map_or(TimeControl::new(length(time), Overtime::None), |it| it.control);
    Clock::new(control)
        .set_to(TimeLeft { time: length(time), count: count(stones) })
        .after(Duration::ZERO)
}

/// The time settings and `time_left` commands for an engine that `knows` some extensions. A clock
/// that it cannot be told exactly is sent as one with less time.
pub(crate) fn commands(clock: Clock, color: Color, knows: impl Fn(&str) -> bool) -> [String; 2] {
    let extension = ["kata-time_settings", "kgs-time_settings"].into_iter().find(|it| knows(it));
    let main = clock.control.main.as_secs();
    let mut count = clock.left.count.map_or(0, NonZeroU32::get);
    let settings = match (clock.control.overtime, extension) {
        (Overtime::Fischer(increment), Some(command @ "kata-time_settings")) => {
            format!("{command} fischer {main} {}", increment.as_secs())
        }
        (Overtime::ByoYomi(periods, period), Some(command)) => {
            format!("{command} byoyomi {main} {} {periods}", period.as_secs())
        }
        (Overtime::ByoYomi(_, period), None) => {
            count = count.min(1);
            format!("time_settings {main} {} 1", period.as_secs())
        }
        (Overtime::Canadian(stones, period), _) => {
            format!("time_settings {main} {} {stones}", period.as_secs())
        }
        _ => format!("time_settings {main} 0 0"),
    };
    [settings, format!("time_left {} {} {count}", color.letter(), clock.left.time.as_secs())]
}
