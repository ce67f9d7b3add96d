use std::{fmt, ops, str::FromStr};

/// A number of points, such as komi or a margin, exact to a hundredth.
///
/// ```
/// let komi: go_core::Score = "7.5".parse()?;
/// assert_eq!((komi + go_core::Score::points(2)).to_string(), "9.5");
/// # Ok::<(), go_core::ParseScoreError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

impl Score {
    /// No points.
    pub const ZERO: Score = Score(0);

    /// A whole number of points.
    pub const fn points(points: i32) -> Score {
        Score(points.saturating_mul(100))
    }

    /// A score given in hundredths of a point.
    pub const fn from_hundredths(hundredths: i32) -> Score {
        Score(hundredths)
    }

    /// The score in hundredths of a point.
    pub const fn hundredths(self) -> i32 {
        self.0
    }

    /// One side's lead, if this is Black's.
    pub fn for_side(self, side: crate::Color) -> Score {
        if side == crate::Color::Black { self } else { Score::ZERO - self }
    }
}

impl ops::Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score(self.0.saturating_add(other.0))
    }
}

impl ops::Sub for Score {
    type Output = Score;

    fn sub(self, other: Score) -> Score {
        Score(self.0.saturating_sub(other.0))
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> f64 {
        f64::from(score.0) / 100.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

unit_error! {
    /// The error for text that is not a score.
    ParseScoreError: "a score is a number with two decimals at most, such as 7.5"
}

impl FromStr for Score {
    type Err = ParseScoreError;

    /// Reads `7`, `-0.5` or `6,5`.
    fn from_str(text: &str) -> Result<Score, ParseScoreError> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
        let mut digits = whole.bytes().chain(fraction.bytes()).peekable();
        let is_number = digits.peek().is_some() && digits.all(|byte| byte.is_ascii_digit());
        let fraction = fraction.trim_end_matches('0');
        if !is_number || fraction.len() > 2 {
            return Err(ParseScoreError);
        }
        let sign = if text.starts_with('-') { "-" } else { "" };
        format!("{sign}{whole}{fraction:0<2}").parse().map(Score).map_err(|_| ParseScoreError)
    }
}
