//! The settings, kept in step with their file, and the network that they name.

mod network;

use go_core::Rules;
use go_library::{Library, Writer};
use go_words::Language;

use self::network::NetworkChoice;
pub(crate) use self::network::Reason;
use crate::{BoardTheme, Error, Setting, Settings, ThemeFault, settings::Fault, shell::Shell};

const MOST_TROUBLES: usize = 100;

#[derive(Debug)]
pub(crate) struct Preferences {
    pub(crate) settings: Settings,
    /// The settings as they last were when nothing was waiting to be written.
    saved: Settings,
    writer: Writer,
    faults: Vec<Fault>,
    network: NetworkChoice,
    /// The usual one stands in for a theme that has a fault.
    pub(crate) theme: BoardTheme,
    theme_fault: Option<ThemeFault>,
}

impl Preferences {
    pub(crate) fn load(library: &Library) -> Preferences {
        let (settings, faults) = Settings::load(library);
        let mut preferences = Preferences {
            saved: settings.clone(),
            settings,
            writer: Writer::default(),
            faults,
            network: NetworkChoice::default(),
            theme: BoardTheme::default(),
            theme_fault: None,
        };
        preferences.load_theme(library);
        preferences
    }

    fn load_theme(&mut self, library: &Library) {
        (self.theme, self.theme_fault) = match BoardTheme::load(&self.settings.board, library) {
            Ok(theme) => (theme, None),
            Err(fault) => (BoardTheme::default(), Some(fault)),
        };
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Settings), shell: &mut Shell) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.language != before.language {
            shell.language = self.language();
        }
        if self.settings.board != before.board {
            self.load_theme(&shell.library);
        }
        if self.settings == before {
            return;
        }
        if self.settings.save(&self.saved, self.writer, &shell.library) {
            self.saved = self.settings.clone();
        }
        self.faults = Settings::load(&shell.library).1;
    }

    pub(crate) fn set(
        &mut self,
        setting: Setting,
        text: &str,
        shell: &mut Shell,
    ) -> Result<(), Error> {
        let mut new = self.settings.clone();
        new.set(setting, text).map_err(|_| Error::BadSetting(setting))?;
        if setting == Setting::Size
            && new.terms.size != self.settings.terms.size
            && new.terms.rules == Rules::Basic
        {
            new.terms.rules = Settings::usual_rules(new.terms.size);
        }
        if setting == Setting::Board
            && matches!(BoardTheme::load(&new.board, &shell.library), Err(ThemeFault::Missing))
        {
            return Err(Error::BadSetting(setting));
        }
        // Each rule set has its own komi.
        if new.terms.rules != self.settings.terms.rules {
            new.terms.komi = None;
        }
        self.change(|settings| *settings = new, shell);
        // The command line may have chosen another language than the one in the settings.
        if setting == Setting::Language {
            shell.language = self.language();
        }
        Ok(())
    }

    pub(crate) fn language(&self) -> Language {
        self.settings.language.unwrap_or_else(Language::of_system)
    }

    /// What is amiss in the settings' file, a line each.
    pub(crate) fn troubles(&self, shell: &Shell) -> Vec<String> {
        let (path, wording) = (shell.library.settings_path(), shell.wording());
        let unwritten = shell.library.outbox().failure_of(path);
        let mut lines = Vec::from_iter(unwritten.map(|it| wording.settings_not_kept(&it)));
        lines.extend(
            self.theme_fault
                .iter()
                .map(|it| wording.theme_fault(&self.settings.board, it, &shell.library)),
        );
        lines.extend(
            self.faults.iter().take(MOST_TROUBLES).map(|it| wording.settings_fault(path, it)),
        );
        if self.faults.len() > MOST_TROUBLES {
            lines.push(shell.language.more_troubles(self.faults.len() - MOST_TROUBLES));
        }
        lines
    }
}
