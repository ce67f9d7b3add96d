use std::{env, error::Error as AnyError, fmt, str::FromStr, time::Duration};

use go_core::{
    ByColor, Color, Detail, Field, Game, Judge, Judgement, Player, PointSet, Record, Reply, Request,
};
use go_engine::{Engine, Level, Settings};
use go_gtp::{Outside, OutsideError};

use crate::{Error, Wording};

/// What a recording says of a side that an outside engine plays. It never holds the command.
const OUTSIDE: &str = "gtp";

/// Who plays a side. It is written `human`, `level1` to `level5`, or `gtp:COMMAND`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    /// Someone at the board.
    #[default]
    Person,
    /// The built-in engine.
    Level(Level),
    /// The GTP engine that this command starts.
    Outside(String),
}

/// Text that is no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a player is human, level1 to level5, or gtp:COMMAND")]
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
            (_, "human") => Ok(Seat::Person),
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
            Seat::Level(level) => write!(f, "level{level}"),
            Seat::Outside(command) => write!(f, "{OUTSIDE}:{command}"),
        }
    }
}

impl Seat {
    /// Who a record says played a side. `None` for an outside engine, which only a person can name.
    pub fn recorded(record: &Record, color: Color) -> Option<Seat> {
        match record.details().text(Field::Seat(color)).map(str::parse) {
            None => Some(Seat::Person),
            Some(Ok(Seat::Outside(_)) | Err(_)) => None,
            Some(Ok(seat)) => Some(seat),
        }
    }
}

/// Who plays a match, and how the built-in engine thinks. The default is two people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lineup {
    /// Who plays each side.
    pub seats: ByColor<Seat>,
    /// What is changed from each level's usual settings.
    pub effort: Effort,
}

/// Changes to a level's [`Settings`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The most time for a move.
    pub time: Option<Duration>,
    /// The most playouts for a move. Given alone, it lifts the limit of time.
    pub playouts: Option<u32>,
    /// How many threads search.
    pub threads: Option<std::num::NonZeroUsize>,
    /// The seed.
    pub seed: Option<u64>,
}

impl Effort {
    /// `request`, with the limits here in place of its own limit of time, if there are any.
    pub fn applied_to(self, mut request: Request) -> Request {
        request.time_limit = self.time.or(request.time_limit.filter(|_| self.playouts.is_none()));
        request
    }

    /// The built-in engine at a level, with these changes.
    pub fn engine(self, level: Level) -> Engine {
        let mut settings = Settings::at(level);
        settings.time = self.time.or(settings.time.filter(|_| self.playouts.is_none()));
        settings.playouts = self.playouts.or(settings.playouts);
        settings.threads = self.threads.unwrap_or(settings.threads);
        settings.seed = self.seed.unwrap_or(settings.seed);
        Engine::new(settings)
    }
}

/// The computer players of one match, ready to play it.
pub(crate) struct Players(pub(crate) ByColor<Option<(Box<dyn Player>, String)>>);

impl Lineup {
    /// A person with one colour, against `opponent`.
    pub fn against(opponent: Seat, person: Color) -> Lineup {
        let mut lineup = Lineup::default();
        lineup.seats[person.opponent()] = opponent;
        lineup
    }

    pub(crate) fn people(&self) -> ByColor<bool> {
        ByColor::from_fn(|color| self.seats[color] == Seat::Person)
    }

    pub(crate) fn has_outside_engine(&self) -> bool {
        Color::BOTH.into_iter().any(|color| matches!(self.seats[color], Seat::Outside(_)))
    }

    /// Starts any outside engines, and waits until they have set up the game.
    pub(crate) fn gather(&self, request: &Request, wording: Wording) -> Result<Players, Error> {
        let mut players = Players(ByColor::from_fn(|_| None));
        for (color, offset) in Color::BOTH.into_iter().zip(0..) {
            let effort = Effort {
                seed: self.effort.seed.map(|seed| seed.wrapping_mul(2).wrapping_add(offset)),
                ..self.effort
            };
            players.0[color] = match &self.seats[color] {
                Seat::Person => None,
                Seat::Level(level) => {
                    Some((Box::new(effort.engine(*level)), wording.level(*level)))
                }
                Seat::Outside(command) => {
                    let mut engine = Guest::new(command, wording);
                    let name =
                        engine.outside.prepare(request).map_err(|cause| engine.error(cause))?;
                    Some((Box::new(engine), name))
                }
            };
        }
        Ok(players)
    }

    /// What a record should say of these players, where it does not already.
    pub(crate) fn details(&self, players: &Players, record: &Record) -> Vec<Detail> {
        let of = |color| {
            let seat = match &self.seats[color] {
                Seat::Person => String::new(),
                Seat::Outside(_) => OUTSIDE.to_owned(),
                level => level.to_string(),
            };
            let old = record.details().text(Field::Seat(color));
            let is_new = old.unwrap_or("") != seat;
            // A person's name stays. An engine's goes with it.
            let is_free = record.details().name(color).is_none() || is_new && old.is_some();
            let name = players.0[color].as_ref().map_or("", |(_, name)| name);
            let is_renamed = is_free && record.details().name(color).unwrap_or("") != name;
            let name = is_renamed.then(|| Detail::Text(Field::Name(color), name.into()));
            is_new.then_some(Detail::Text(Field::Seat(color), seat)).into_iter().chain(name)
        };
        Color::BOTH.into_iter().flat_map(of).collect()
    }
}

pub(crate) fn request_for(record: &Record) -> Request {
    Request::new(Game::from_record(record), record.details().clone())
}

/// An outside engine whose failures are put in the user's words.
pub(crate) struct Guest {
    outside: Outside,
    command: String,
    wording: Wording,
}

type Failure = Box<dyn AnyError + Send + Sync>;

impl Guest {
    pub(crate) fn new(command: &str, wording: Wording) -> Guest {
        let chosen = env::var("WEIQI_ENGINE_TIMEOUT")
            .ok()
            .and_then(|it| Duration::try_from_secs_f64(it.parse().ok()?).ok());
        Guest {
            outside: Outside::new(command, chosen.unwrap_or(Outside::PATIENCE)),
            command: command.into(),
            wording,
        }
    }

    fn error(&self, cause: OutsideError) -> Error {
        Error::Engine { command: self.command.clone(), cause: Box::new(cause) }
    }

    fn translate(&self, failure: Failure) -> Failure {
        failure
            .downcast()
            .map_or_else(|other| other, |cause| self.wording.error(&self.error(*cause)).into())
    }
}

impl Player for Guest {
    fn choose(&mut self, request: &Request) -> Result<Reply, Failure> {
        self.outside.choose(request).map_err(|failure| self.translate(failure))
    }
}

impl Judge for Guest {
    fn judge(&mut self, request: &Request) -> Result<Judgement, Failure> {
        self.outside.judge(request).map_err(|failure| self.translate(failure))
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, Failure> {
        self.outside.dead_stones(request).map_err(|failure| self.translate(failure))
    }
}
