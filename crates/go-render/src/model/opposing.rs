//! Who plays the next match, and who judges a review.

use std::path::PathBuf;

use go_app::{Effort, Error, Level, Lineup, Seat, Setting};
use go_core::{ByColor, Color};
use go_session::Seek;

use super::{Model, Question, Trouble};
use crate::{messages::Messages, typed::Field};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Opponent {
    Person,
    Level(Level),
    /// The one whose command is typed.
    Outside,
    /// By its place among those that the app was given.
    Added(usize),
}

/// Something to do with the review.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reviewing {
    Toggle,
    /// Plays on from just before the move that is shown.
    TryAgain,
}

impl Model {
    fn opposing_seat(&self) -> Result<Seat, Trouble> {
        Ok(match self.opponent {
            Opponent::Person => Seat::Person,
            Opponent::Level(level) => Seat::Level(level),
            Opponent::Added(index) => {
                Seat::Added(self.app.added_opponents().nth(index).unwrap_or_default().into())
            }
            Opponent::Outside => self.typed_engine()?,
        })
    }

    fn typed_engine(&self) -> Result<Seat, Trouble> {
        let command = Some(self.typed[Field::Command].trim()).filter(|command| !command.is_empty());
        command
            .map(|it| Seat::Outside(it.into()))
            .ok_or_else(|| Trouble::Said(self.app.language().form_needs_command()))
    }

    pub(super) fn start(&mut self) -> Result<(), Trouble> {
        let mut terms = self.terms.clone();
        let lineup = Lineup::against(self.opposing_seat()?, self.side);
        let clock = Some(self.typed[Field::Clock].trim())
            .filter(|it| !it.is_empty())
            .map(str::parse)
            .transpose();
        terms.time_control =
            clock.map_err(|_| Trouble::Said(self.app.wording().bad_setting(Setting::Clock)))?;
        terms.record().map_err(Error::from)?;
        if self.opponent != Opponent::Person {
            self.take_typing(Field::OwnName, self.typed[Field::Name(Color::Black)].to_owned());
        }
        self.app.change_settings(|settings| {
            (settings.terms, settings.side) = (terms.clone(), self.side);
            settings.opponent = lineup.seats[self.side.opponent()].clone();
        });
        terms.names = ByColor::from_fn(|color| match self.opponent {
            Opponent::Person => self.typed[Field::Name(color)].to_owned(),
            _ if color == self.side => self.typed[Field::Name(Color::Black)].to_owned(),
            _ => String::new(),
        });
        Ok(self.app.start(&terms, &lineup, None)?)
    }

    /// The person takes the side to move, against the level that played this game, if one did.
    pub(super) fn play_from_here(&mut self) -> Result<(), Trouble> {
        let Some(replay) = self.app.replaying() else { return Ok(()) };
        let recorded = Color::BOTH
            .into_iter()
            .filter_map(|color| Seat::recorded(replay.timeline().record(), color));
        let level = recorded.into_iter().find(|seat| matches!(seat, Seat::Level(_)));
        let lineup = Lineup::against(
            level.map_or_else(|| self.opposing_seat(), Ok)?,
            replay.view().position().to_move(),
        );
        Ok(self.app.play_from_here(&lineup)?)
    }

    /// An engine that has sat down to play is kept in the settings, for another time.
    pub(super) fn keep_engines(&mut self) {
        let seats = self.app.lineup().map(|it| it.seats.clone()).unwrap_or_default();
        for seat in [seats.black, seats.white] {
            if let Seat::Outside(command) = seat {
                self.app.change_settings(|it| _ = it.set(Setting::Engines, &command));
            }
        }
    }

    /// Asks for the outside engine's command, if one played.
    pub(super) fn resume(&mut self, path: PathBuf, is_named: bool) -> Result<(), Trouble> {
        let mut named = ByColor::default();
        loop {
            match self.app.resume(Some(&path), &named, Effort::default()) {
                Err(Error::NeedsEngine { color, .. }) if is_named => {
                    named[color] = Some(self.typed_engine()?)
                }
                Err(Error::NeedsEngine { .. }) => {
                    break self.question = Some(Question::Engine(path));
                }
                resumed => break resumed?,
            }
        }
        Ok(())
    }

    pub(super) fn review(&mut self, reviewing: Reviewing) -> Result<(), Trouble> {
        match reviewing {
            Reviewing::Toggle if self.app.review().is_some() => self.app.stop_review(),
            Reviewing::Toggle => self.start_review(),
            Reviewing::TryAgain => {
                self.app.seek(Seek::Back);
                self.play_from_here()?;
            }
        }
        Ok(())
    }

    pub(super) fn start_review(&mut self) {
        let command = self.typed[Field::Judge].trim();
        let judge = if command.is_empty() {
            Seat::Level(Level::Five)
        } else {
            Seat::Outside(command.into())
        };
        self.app.start_review(&judge, Effort::default());
    }
}
