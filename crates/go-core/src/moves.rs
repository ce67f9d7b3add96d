use std::{fmt, str::FromStr};

use crate::{Color, ParsePointError, Point};

/// What a player does with a turn. It is written `D4` or `pass`.
///
/// ```
/// use go_core::Action;
///
/// assert_eq!("PASS".parse(), Ok(Action::Pass));
/// assert_eq!("d4".parse::<Action>()?.to_string(), "D4");
/// # Ok::<(), go_core::ParsePointError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    /// Puts a stone on a point.
    Place(Point),
    /// Puts down no stone.
    Pass,
}

impl Action {
    /// Where the stone goes; `None` for a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Action::Place(point) => Some(point),
            Action::Pass => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Place(point) => point.fmt(f),
            Action::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Action {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Action, ParsePointError> {
        match text.eq_ignore_ascii_case("pass") {
            true => Ok(Action::Pass),
            false => text.parse().map(Action::Place),
        }
    }
}

/// One player's turn. It is written `B D4` or `W pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// Who moves.
    pub color: Color,
    /// The stone that they place, or a pass.
    pub action: Action,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color.letter(), self.action)
    }
}

/// A move's place in a game, from 1. Passes count and handicap stones do not.
/// As the name of a position it means "after that move", so 0 is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveNumber(pub usize);

impl MoveNumber {
    /// Before the first move.
    pub const START: MoveNumber = MoveNumber(0);

    /// One move later.
    pub const fn next(self) -> MoveNumber {
        MoveNumber(self.0.saturating_add(1))
    }

    /// One move earlier, or the start.
    pub const fn previous(self) -> MoveNumber {
        MoveNumber(self.0.saturating_sub(1))
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
