use std::{fmt, sync::Arc};

use go_core::{ByColor, Color, Detail, Field, Game, Player, Record, Request};

use crate::{
    Effort, Engines, Error, Seat, Wording,
    outside_engine::OutsideEngine,
    seat::{FRIEND, OUTSIDE},
};

/// Who plays a match, and how the built-in engine thinks. The default is two people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lineup {
    /// Who plays each side.
    pub seats: ByColor<Seat>,
    /// What is changed from each level's usual settings.
    pub effort: Effort,
}

/// An opponent that the program around the app has brought.
#[derive(Clone)]
pub(crate) struct AddedOpponent {
    pub(crate) name: String,
    pub(crate) make: Arc<dyn Fn() -> Box<dyn Player> + Send + Sync>,
}

impl fmt::Debug for AddedOpponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Added").field(&self.name).finish()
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

    pub(crate) fn is_two_people(&self) -> bool {
        self.people() == ByColor { black: true, white: true }
    }

    /// The sides that people play, here or elsewhere.
    pub(crate) fn humans(&self) -> ByColor<bool> {
        ByColor::from_fn(|color| matches!(self.seats[color], Seat::Person | Seat::Friend))
    }

    pub(crate) fn has_friend(&self) -> bool {
        Color::BOTH.into_iter().any(|color| self.seats[color] == Seat::Friend)
    }

    pub(crate) fn has_outside_engine(&self) -> bool {
        Color::BOTH.into_iter().any(|color| matches!(self.seats[color], Seat::Outside(_)))
    }

    /// Starts any outside engines, and waits until they have set up the game.
    pub(crate) fn gather(
        &self,
        request: &Request,
        engines: &Engines,
        added: &[AddedOpponent],
        wording: Wording,
    ) -> Result<Players, Error> {
        let mut players = Players(ByColor::from_fn(|_| None));
        for (color, offset) in Color::BOTH.into_iter().zip(0..) {
            let effort = Effort {
                seed: self.effort.seed.map(|seed| seed.wrapping_mul(2).wrapping_add(offset)),
                ..self.effort
            };
            players.0[color] = match &self.seats[color] {
                Seat::Person | Seat::Friend => None,
                Seat::Level(level) => {
                    Some((Box::new(engines.engine(*level, effort)), wording.level(*level)))
                }
                Seat::Rank(rank) => Some((
                    Box::new(engines.player(Seat::Rank(*rank), effort)),
                    format!("Weiqi {rank}"),
                )),
                Seat::Added(name) => {
                    let opponent = added.iter().find(|it| it.name == *name);
                    Some((
                        (opponent.ok_or_else(|| Error::NoSuchOpponent(name.clone()))?.make)(),
                        name.clone(),
                    ))
                }
                Seat::Outside(command) => {
                    let mut engine = OutsideEngine::new(command, wording, &engines.startup);
                    let name = engine.prepare(request)?;
                    Some((Box::new(engine), name))
                }
            };
        }
        Ok(players)
    }

    /// Whether a game would go on with other players than made its moves so far.
    pub(crate) fn changes_players_of(&self, record: &Record) -> bool {
        let has_changed = |color| match &self.seats[color] {
            Seat::Outside(_) => record.details().text(Field::Seat(color)) != Some(OUTSIDE),
            seat => Seat::recorded(record, color).as_ref() != Some(seat),
        };
        record.main_nodes().nth(1).is_some() && Color::BOTH.into_iter().any(has_changed)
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
            let was_engine = old.is_some_and(|it| it != FRIEND);
            let is_free = record.details().name(color).is_none() || is_new && was_engine;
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
