use std::{cmp::Ordering, fmt, str::FromStr};

use crate::{Color, Score};

/// How a game ended. It is written `B+5`, `W+0.5`, `B+R`, `W+T` or `Draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// One player won.
    Win(Color, Victory),
    /// Equal totals, or an agreed draw.
    Draw,
    /// The game ended with no result.
    Void,
    /// The game ended, and its record does not say how.
    Unknown,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Victory {
    /// The winner led the count by this margin.
    Points(Score),
    /// The opponent resigned.
    Resignation,
    /// The opponent's time ran out.
    Time,
    /// The opponent forfeited the game.
    Forfeit,
    /// The record names only the winner.
    Unspecified,
}

impl Outcome {
    /// Decides the game by its totals: the larger one wins, by the difference.
    pub(crate) fn from_totals(black: Score, white: Score) -> Outcome {
        match black.cmp(&white) {
            Ordering::Greater => Outcome::Win(Color::Black, Victory::Points(black - white)),
            Ordering::Less => Outcome::Win(Color::White, Victory::Points(white - black)),
            Ordering::Equal => Outcome::Draw,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (winner, victory) = match self {
            Outcome::Win(winner, victory) => (winner.letter(), victory),
            Outcome::Draw => return f.write_str("Draw"),
            Outcome::Void => return f.write_str("Void"),
            Outcome::Unknown => return f.write_str("?"),
        };
        match victory {
            Victory::Points(margin) => write!(f, "{winner}+{margin}"),
            Victory::Resignation => write!(f, "{winner}+R"),
            Victory::Time => write!(f, "{winner}+T"),
            Victory::Forfeit => write!(f, "{winner}+F"),
            Victory::Unspecified => write!(f, "{winner}+"),
        }
    }
}

unit_error! {
    /// The error for text that is not a game result.
    ParseOutcomeError: "a result reads like B+5, W+R or Draw"
}

impl FromStr for Outcome {
    type Err = ParseOutcomeError;

    /// Reads what [`Display`](fmt::Display) writes, and `0`, `Jigo`, `B+Resign`, `B+Time` and
    /// `B+Forfeit`, in any letter case.
    fn from_str(text: &str) -> Result<Outcome, ParseOutcomeError> {
        let text = text.to_ascii_lowercase();
        let (winner, how) = match text.as_str() {
            "0" | "draw" | "jigo" => return Ok(Outcome::Draw),
            "void" => return Ok(Outcome::Void),
            "?" => return Ok(Outcome::Unknown),
            win => win.split_once('+').ok_or(ParseOutcomeError)?,
        };
        let winner = match winner.trim() {
            "b" => Color::Black,
            "w" => Color::White,
            _ => return Err(ParseOutcomeError),
        };
        let victory = match how.trim() {
            "" => Victory::Unspecified,
            "r" | "resign" => Victory::Resignation,
            "t" | "time" => Victory::Time,
            "f" | "forfeit" => Victory::Forfeit,
            margin => Victory::Points(margin.parse().map_err(|_| ParseOutcomeError)?),
        };
        Ok(Outcome::Win(winner, victory))
    }
}
