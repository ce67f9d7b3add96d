//! The settings, and the clock's last seconds.

use go_app::Setting;
use go_core::{Color, Position};
use go_session::Phase;

use super::Model;
use crate::{sound::Sound, typed::Field};

/// The last seconds of a clock, which tick.
const COUNTDOWN: u64 = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Adjust {
    Set(Setting, &'static str),
    /// The one that is typed.
    AddEngine,
    RemoveEngine(String),
    /// Puts this text in a field.
    Fill(Field, String),
    /// One of the clocks that are offered for a new game.
    Clock(&'static str),
}

impl Model {
    pub(super) fn adjust(&mut self, adjust: Adjust) {
        match adjust {
            Adjust::Set(setting, value) => {
                self.app.change_settings(|settings| {
                    settings.set(setting, value).expect("only choices are offered")
                });
                self.sounds.extend((setting == Setting::Volume).then_some(Sound::Stone));
            }
            Adjust::AddEngine => {
                let command = self.typed[Field::NewEngine].to_owned();
                self.app.change_settings(|settings| _ = settings.set(Setting::Engines, &command));
                self.typed.set(Field::NewEngine, "");
                if self.typed[Field::Command].is_empty() {
                    self.typed.set(Field::Command, command.trim());
                }
            }
            Adjust::RemoveEngine(command) => {
                self.app.change_settings(|it| it.engines.retain(|it| *it != command))
            }
            Adjust::Fill(field, text) => self.typed.set(field, text),
            Adjust::Clock(text) => {
                self.terms.time_control = text.parse().ok();
                self.typed.set(
                    Field::Clock,
                    self.terms.time_control.map_or(String::new(), |it| it.to_string()),
                );
            }
        }
    }

    /// A position to judge a board by.
    pub(super) fn sample() -> Position {
        let rows = ". . . . . . . . .
                    . . . . X O . . .
                    . . X . X O . . .
                    . . . X O . O . .
                    . . . X O . . . .
                    . . X O . . . . .
                    . . X O . . O . .
                    . . . X O . . . .
                    . . . . . . . . .";
        Position::new(rows.parse().expect("this is a board"), Color::Black)
    }

    pub(super) fn count_down(&mut self) {
        let view = self.app.view().filter(|it| it.phase() == Phase::Playing && !it.is_paused());
        let clock = view.and_then(|it| Some(it.clocks()?[it.position().to_move()]));
        let seconds = clock
            .filter(|it| it.is_short())
            .map(|it| it.seconds_shown())
            .filter(|&it| it <= COUNTDOWN);
        if std::mem::replace(&mut self.seconds_left, seconds) != seconds && seconds.is_some() {
            self.sounds.push(Sound::Tick);
        }
    }
}
