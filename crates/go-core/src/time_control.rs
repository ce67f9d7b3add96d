use std::{fmt, num::NonZeroU32, str::FromStr, time::Duration};

/// The time that each player has. It is written `10m`, `5m+10s` (Fischer), `10m+3x30s` (byo-yomi)
/// or `10m+25/5m` (Canadian).
///
/// ```
/// use go_core::{Overtime, TimeControl};
///
/// let control: TimeControl = "90m+10s".parse()?;
/// assert_eq!(control.overtime, Overtime::Fischer(std::time::Duration::from_secs(10)));
/// assert_eq!(control.to_string(), "1h30m+10s");
/// # Ok::<(), go_core::ParseTimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TimeControl {
    /// The main time.
    pub main: Duration,
    /// The time that is added to the main time, or follows it.
    pub overtime: Overtime,
}

/// The time beyond the main time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Overtime {
    /// There is no overtime: the main time is absolute.
    None,
    /// This increment is added after each move.
    Fischer(Duration),
    /// A number of periods and their length. A period is used up only if a move outlasts it.
    ByoYomi(NonZeroU32, Duration),
    /// The number of stones that must be played in each period, and the period's length.
    Canadian(NonZeroU32, Duration),
}

unit_error! {
    /// The error for text that is not a time control.
    ParseTimeControlError:
    "a clock is 10m, 5m+10s (Fischer), 10m+3x30s (byo-yomi) or 10m+25/5m (Canadian)"
}

const UNITS: [(char, u64); 3] = [('h', 3600), ('m', 60), ('s', 1)];
const LONGEST: u64 = 1000 * 3600;
const MOST_PERIODS: u32 = 1000;

/// Reads `1h30m` or `45s`.
fn length(mut text: &str) -> Option<Duration> {
    let mut seconds = (!text.is_empty()).then_some(0)?;
    for (unit, factor) in UNITS {
        if let Some((number, rest)) = text.split_once(unit) {
            seconds += u64::from(number.parse::<u32>().ok()?) * factor;
            text = rest;
        }
    }
    ((text.is_empty() || text == "0") && seconds <= LONGEST).then(|| Duration::from_secs(seconds))
}

fn spelled(length: Duration) -> String {
    let mut left = length.as_secs();
    let mut text = String::new();
    for (unit, factor) in UNITS {
        if left >= factor || factor == 1 && text.is_empty() {
            text += &format!("{}{unit}", left / factor);
        }
        left %= factor;
    }
    text
}

impl TimeControl {
    /// Creates a time control from its main time and its overtime.
    pub fn new(main: Duration, overtime: Overtime) -> TimeControl {
        TimeControl { main, overtime }
    }
}

impl FromStr for TimeControl {
    type Err = ParseTimeControlError;

    fn from_str(text: &str) -> Result<TimeControl, ParseTimeControlError> {
        let text = text.to_lowercase().replace(' ', "").replace(['×', 'х'], "x");
        let period = |text| length(text).filter(|it| !it.is_zero());
        let count =
            |text: &str| text.parse().ok().filter(|it: &NonZeroU32| it.get() <= MOST_PERIODS);
        let parse = || {
            let Some((main, over)) = text.split_once('+') else {
                return Some(TimeControl { main: period(&text)?, overtime: Overtime::None });
            };
            let (main, overtime) = match (over.split_once('x'), over.split_once('/')) {
                (Some((periods, each)), _) => {
                    (length(main)?, Overtime::ByoYomi(count(periods)?, period(each)?))
                }
                (_, Some((stones, each))) => {
                    (length(main)?, Overtime::Canadian(count(stones)?, period(each)?))
                }
                _ => (period(main)?, Overtime::Fischer(length(over)?)),
            };
            Some(TimeControl { main, overtime })
        };
        parse().ok_or(ParseTimeControlError)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spelled(self.main))?;
        match self.overtime {
            Overtime::None => Ok(()),
            Overtime::Fischer(increment) => write!(f, "+{}", spelled(increment)),
            Overtime::ByoYomi(periods, each) => write!(f, "+{periods}x{}", spelled(each)),
            Overtime::Canadian(stones, each) => write!(f, "+{stones}/{}", spelled(each)),
        }
    }
}
