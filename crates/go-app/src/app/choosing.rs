//! The settings, and the game that they remember.

use std::path::Path;

use go_core::Terms;
use go_words::Language;

use super::App;
use crate::{Error, Lineup, Settings, settings::Fault};

impl App {
    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Their file.
    pub fn settings_path(&self) -> &Path {
        self.library.settings_path()
    }

    /// Changes the settings, at once and in their file. If that cannot be written, they hold until
    /// the program ends.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.language != before.language {
            self.language = self.settings.language.unwrap_or_else(Language::of_system);
        }
        if self.settings != before {
            self.settings_faults = match self.settings.save(&before, &self.library) {
                Ok(()) => Settings::load(&self.library).1,
                Err(error) => vec![Fault::File(error)],
            };
        }
    }

    /// What is amiss in their file, a line each.
    pub fn settings_troubles(&self) -> Vec<String> {
        self.settings_faults
            .iter()
            .map(|it| self.wording().settings_fault(self.settings_path(), it))
            .collect()
    }

    /// The terms of the last new game, with a handicap that its board has room for.
    pub fn usual_terms(&self) -> Terms {
        let mut terms = self.settings.terms.clone();
        terms.fit_handicap();
        terms
    }

    /// Starts another such game.
    ///
    /// # Errors
    ///
    /// As [`App::start`].
    pub fn start_usual_game(&mut self) -> Result<(), Error> {
        let mut terms = self.usual_terms();
        let Settings { opponent, side, name, .. } = self.settings.clone();
        terms.names[side] = name;
        self.start(&terms, &Lineup::against(opponent, side), None)
    }
}
