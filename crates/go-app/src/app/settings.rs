//! The settings, and the next game that they describe.

use go_core::{ByColor, Terms};
use go_engine::Level;
use go_tutor::{Aid, Coaching};
use go_words::Language;

use super::App;
use crate::{Error, Lineup, Seat, Setting, Settings};

const MOST_TROUBLES: usize = 100;

impl App {
    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, at once and in their file. If that cannot be written, they hold
    /// meanwhile, and writing is tried again.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.language != before.language {
            self.language = self.settings.language.unwrap_or_else(Language::of_system);
        }
        if self.settings != before {
            self.save_settings();
        }
    }

    /// What is amiss in the settings' file, a line each.
    pub fn settings_troubles(&self) -> Vec<String> {
        let describe = |fault| self.wording().settings_fault(self.library.settings_path(), fault);
        let more = self.settings_faults.len().checked_sub(MOST_TROUBLES).filter(|&it| it > 0);
        let troubles = self.settings_faults.iter().take(MOST_TROUBLES).map(describe);
        let unwritten = self.library.outbox().failure_of(self.library.settings_path());
        let unwritten = unwritten.map(|failure| self.wording().settings_not_kept(&failure));
        unwritten
            .into_iter()
            .chain(troubles)
            .chain(more.map(|count| self.wording().more_warnings(count)))
            .collect()
    }

    /// The terms of the next game, with a handicap that its board has room for.
    pub fn next_terms(&self) -> Terms {
        let mut terms = self.settings.terms.clone();
        terms.fit_handicap();
        terms
    }

    /// The opponent in the next game. Level 1 stands in for one that this program lacks.
    pub fn next_opponent(&self) -> Seat {
        match &self.settings.opponent {
            Seat::Added(name) if self.added_opponents().all(|it| it != name) => {
                Seat::Level(Level::One)
            }
            Seat::Friend if !self.can_invite() => Seat::Level(Level::One),
            seat => seat.clone(),
        }
    }

    /// The next game in two lines: who plays, and on what terms.
    pub(super) fn describe_next_game(&self) -> [String; 2] {
        let wording = self.wording();
        let players = match self.next_opponent() {
            Seat::Person => self.language.next_game_together(),
            Seat::Friend => self.language.next_game_with_friend(self.settings.side),
            seat => {
                let opponent = wording.choice(Setting::Opponent, &seat.to_string());
                self.language.next_game_against(self.settings.side, &opponent)
            }
        };
        let terms = self.next_terms().record().map(|it| wording.terms(it.size(), it.details()));
        [players, terms.unwrap_or_default()]
    }

    pub(super) fn set(&mut self, setting: Setting, text: &str) -> Result<(), Error> {
        let mut result = Ok(());
        self.change_settings(|settings| {
            let rules = settings.terms.rules;
            result = settings.set(setting, text);
            // Each rule set has its own komi.
            if settings.terms.rules != rules {
                settings.terms.komi = None;
            }
        });
        // The command line may have chosen another language than the one in the settings.
        if setting == Setting::Language && result.is_ok() {
            self.language = self.settings.language.unwrap_or_else(Language::of_system);
        }
        result.map_err(|_| Error::BadSetting(setting))
    }

    pub(super) fn switch_aid(&mut self, aid: Aid, is_on: bool) {
        let Some(open) = &mut self.open_match else { return };
        let coaching = open.coach.coaching().with(aid, is_on);
        open.coach.set_coaching(coaching);
        match open.lineup.is_two_people() {
            true => self.change_settings(|it| it.coaching_together = coaching),
            false => self.change_settings(|it| it.coaching = coaching),
        }
    }

    pub(super) fn coaching_for(&self, lineup: &Lineup) -> Coaching {
        let Settings { coaching, coaching_together, .. } = self.settings;
        match lineup.humans() {
            _ if lineup.is_two_people() => coaching_together,
            ByColor { black: true, white: true } => Coaching::default(),
            _ => coaching,
        }
    }
}
