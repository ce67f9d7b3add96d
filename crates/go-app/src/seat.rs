use std::{fmt, str::FromStr};

use go_core::{Color, Field, Record};
use go_engine::{Level, Rank};

/// What a recording says of a side that an outside engine plays. It never holds the command.
pub(crate) const OUTSIDE: &str = "gtp";
pub(crate) const FRIEND: &str = "friend";
const ADDED: &str = "added";

/// Who plays a side. It is written `human`, `friend`, `level1` to `level5`, a rank such as
/// `12k`, `gtp:COMMAND` or `added:NAME`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// Someone at the board.
    #[default]
    Person,
    /// The built-in engine, at the rank that this level names.
    Level(Level),
    /// The GTP engine that this command starts.
    Outside(String),
    /// The opponent that was [added](crate::App::add_opponent) under this name.
    Added(String),
    /// Someone at another machine, who is sent a link.
    Friend,
    /// The built-in engine, playing as someone of this rank might.
    Rank(Rank),
}

/// Text that is no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a player is human, friend, level1 to level5, 30k to 9d, or gtp:COMMAND")]
#[non_exhaustive]
pub struct ParseSeatError;

impl FromStr for Seat {
    type Err = ParseSeatError;

    fn from_str(text: &str) -> Result<Seat, ParseSeatError> {
        match (text.split_once(':'), text.to_ascii_lowercase().as_str()) {
            (Some((kind, command)), _)
                if kind.eq_ignore_ascii_case(OUTSIDE) && !command.trim().is_empty() =>
            {
                Ok(Seat::Outside(command.trim().to_owned()))
            }
            (Some((ADDED, name)), _) => Ok(Seat::Added(name.to_owned())),
            (_, "human") => Ok(Seat::Person),
            (_, FRIEND) => Ok(Seat::Friend),
            (_, rank) if let Ok(rank) = rank.parse() => Ok(Seat::Rank(rank)),
            (_, level) => level
                .strip_prefix("level")
                .and_then(|it| it.parse().ok())
                .map(Seat::Level)
                .ok_or(ParseSeatError),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Person => f.write_str("human"),
            Seat::Friend => f.write_str(FRIEND),
            Seat::Level(level) => write!(f, "level{level}"),
            Seat::Rank(rank) => rank.fmt(f),
            Seat::Outside(command) => write!(f, "{OUTSIDE}:{command}"),
            Seat::Added(name) => write!(f, "{ADDED}:{name}"),
        }
    }
}

impl Seat {
    /// Its rank, if it is the built-in engine.
    pub fn rank(&self) -> Option<Rank> {
        match *self {
            Seat::Rank(rank) => Some(rank),
            Seat::Level(level) => Some(level.rank()),
            _ => None,
        }
    }

    /// The built-in engine at a rank, by the name of its level if it has one.
    pub fn at(rank: Rank) -> Seat {
        rank.level().map_or(Seat::Rank(rank), Seat::Level)
    }

    /// Who a record says played a side. `None` for an outside engine, which only a person can name.
    pub fn recorded(record: &Record, color: Color) -> Option<Seat> {
        match record.details().text(Field::Seat(color)).map(str::parse) {
            None => Some(Seat::Person),
            Some(Ok(Seat::Outside(_)) | Err(_)) => None,
            Some(Ok(seat)) => Some(seat),
        }
    }
}
