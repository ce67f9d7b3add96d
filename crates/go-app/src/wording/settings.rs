use std::path::Path;

use go_library::{FileError, Library};
use go_words::Language;

use super::Wording;
use crate::{BoardTheme, Seat, Setting, ThemeFault, settings::Fault};

impl Wording {
    /// What a setting is called.
    pub fn setting(self, setting: Setting) -> String {
        self.0.setting_name(setting.key())
    }

    /// What one of a setting's values is called.
    pub fn choice(self, setting: Setting, value: &str) -> String {
        match (setting, value.parse()) {
            (Setting::Language, _) if let Some(language) = Language::from_tag(value) => {
                language.own_name()
            }
            (Setting::Opponent, Ok(Seat::Level(level))) => self.0.setting_level(
                &self.0.level_title(level.number().into()),
                &self.rank(level.rank()),
            ),
            (Setting::Opponent, Ok(Seat::Rank(rank))) => self.0.rank_about(&self.rank(rank)),
            (Setting::Opponent, Ok(Seat::Added(name) | Seat::Outside(name))) => {
                go_words::printable(&name)
            }
            (Setting::Size, ..) => {
                value.parse::<go_core::Size>().map_or(value.into(), |it| it.to_string())
            }
            // A theme that a person has added is called by its folder's name.
            (Setting::Board, ..) if BoardTheme::built_in(value).is_none() => {
                go_words::shortened(&go_words::printable(value), 14.0)
            }
            (Setting::Network, ..) if value.is_empty() => self.0.network_own(),
            (Setting::Name | Setting::Engines | Setting::Network, ..) => go_words::printable(value),
            _ => self.0.setting_value(value),
        }
    }

    /// That some text is no value of a setting.
    pub fn bad_setting(self, setting: Setting) -> String {
        let allowed =
            if setting == Setting::Clock { self.0.clock_forms() } else { setting.allowed() };
        self.0.bad_setting(&self.setting(setting), &allowed)
    }

    /// Why the theme of this name is not in use.
    pub fn theme_fault(self, name: &str, fault: &ThemeFault, library: &Library) -> String {
        let (words, folder) = (self.0, library.themes_folder().join(name));
        let (path, cause) = match fault {
            ThemeFault::File(error) => return self.file_error(error),
            ThemeFault::Missing => (folder, words.theme_missing()),
            ThemeFault::Stray(file) => (folder.join(file), words.theme_stray()),
            ThemeFault::Format(file) => (folder.join(file), words.theme_format()),
            ThemeFault::Color(line) => (folder.join("colors.conf"), words.theme_color(*line)),
        };
        words.in_file(&path, &cause)
    }

    pub(crate) fn settings_not_kept(self, error: &FileError) -> String {
        self.0.settings_not_kept(&self.file_error(error))
    }

    pub(crate) fn settings_fault(self, path: &Path, fault: &Fault) -> String {
        match *fault {
            Fault::File(ref error) => self.settings_not_kept(error),
            Fault::UnknownKey(line, ref key) => {
                let likeness =
                    |it: &&str| (strsim::jaro_winkler(&key.to_lowercase(), it) * 100.0) as u8;
                let similar = Setting::ALL
                    .iter()
                    .map(|it| it.key())
                    .max_by_key(likeness)
                    .filter(|it| likeness(it) > 80);
                let advice = similar.map(|it| format!(". {}", self.0.similar_setting(it)));
                self.0.in_file(
                    path,
                    &(self.0.unknown_setting_on_line(line, key) + &advice.unwrap_or_default()),
                )
            }
            Fault::Line(line, None) => self.0.in_file(path, &self.0.no_setting_on_line(line)),
            Fault::Line(line, Some(it)) => {
                self.0.in_file(path, &self.0.bad_setting_on_line(line, it.key(), &it.allowed()))
            }
        }
    }
}
