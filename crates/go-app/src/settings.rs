mod keys;

use std::path::PathBuf;

use go_core::{Color, Rules, Size, Terms};
use go_engine::Level;
use go_library::{FileError, Library, SettingsFile, Writer};
use go_tutor::Coaching;
use go_words::{Language, shortened};

pub use self::keys::{ParseSettingError, Setting};
pub(crate) use self::keys::{network_path, placement_word, side_word};
use crate::Seat;

/// What a person has chosen, and what is remembered for them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// `None` is the system's.
    pub language: Option<Language>,
    /// The name that they play under, which may be empty.
    pub name: String,
    /// The window's colours.
    pub theme: Theme,
    /// The name of the [board's theme](crate::App::board_theme).
    pub board: String,
    /// Whether the board has letters and numbers.
    pub shows_coordinates: bool,
    /// How fast stones move.
    pub animation: Animation,
    /// In percent.
    pub volume: u8,
    /// The size of the window's panel.
    pub text_size: TextSize,
    /// Whether a stone takes a second touch to play.
    pub confirms_moves: bool,
    /// The commands of their outside engines.
    pub engines: Vec<String>,
    /// The last new game's terms, without the names.
    pub terms: Terms,
    /// Its opponent.
    pub opponent: Seat,
    /// Their colour in it.
    pub side: Color,
    /// What the coach does against the computer.
    pub coaching: Coaching,
    /// What it does between two people.
    pub coaching_together: Coaching,
    /// The window's last width and height.
    pub window: Option<(u16, u16)>,
    /// The file of a network for the built-in engine. `None` is Weiqi's own.
    pub network: Option<PathBuf>,
}

/// The window's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Light on dark.
    Dark,
    /// Dark on light.
    Light,
}

/// How fast stones move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    /// They are simply there.
    None,
    /// Twice as fast as usual.
    Fast,
    /// As usual.
    Normal,
    /// Half as fast.
    Slow,
}

/// The size of the window's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSize {
    /// A tenth smaller.
    Small,
    /// As usual.
    Normal,
    /// A fifth larger, where the window has room.
    Large,
}

/// Something amiss with the settings' file.
#[derive(Debug)]
pub(crate) enum Fault {
    File(FileError),
    /// A line, and the setting that it fails to give, if it names one.
    Line(usize, Option<Setting>),
    /// A line, and its key that is no setting's.
    UnknownKey(usize, String),
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            name: String::new(),
            theme: Theme::Dark,
            board: crate::BoardTheme::USUAL.into(),
            shows_coordinates: true,
            animation: Animation::Normal,
            volume: 50,
            text_size: TextSize::Normal,
            confirms_moves: false,
            engines: Vec::new(),
            terms: Terms::default(),
            opponent: Seat::Level(Level::One),
            side: Color::Black,
            coaching: Coaching::FULL,
            coaching_together: Coaching::default(),
            window: None,
            network: None,
        }
    }
}

impl Animation {
    /// How much faster than usual motion runs; `None` if there is to be none.
    pub fn rate(self) -> Option<f32> {
        match self {
            Animation::None => None,
            Animation::Fast => Some(2.0),
            Animation::Normal => Some(1.0),
            Animation::Slow => Some(0.5),
        }
    }
}

impl Settings {
    /// The basic rules have no komi, which suits a first game. Nobody plays the full board without one.
    pub fn usual_rules(size: Size) -> Rules {
        if size.area() >= Size::FULL.area() { Rules::Chinese } else { Rules::Basic }
    }

    /// Those of a library. What is amiss in its file is passed over.
    pub fn of(library: &Library) -> Settings {
        Settings::load(library).0
    }

    pub(crate) fn load(library: &Library) -> (Settings, Vec<Fault>) {
        match library.settings_file() {
            Ok(file) => Settings::in_file(&file),
            Err(error) => (Settings::default(), vec![Fault::File(error)]),
        }
    }

    fn in_file(file: &SettingsFile) -> (Settings, Vec<Fault>) {
        let mut settings = Settings::default();
        let mut faults = Vec::new();
        for line in file.lines() {
            let Some((key, value)) = line.entry else {
                faults.push(Fault::Line(line.number, None));
                continue;
            };
            match Setting::ALL.iter().copied().find(|it| it.key().eq_ignore_ascii_case(key)) {
                None => faults.push(Fault::UnknownKey(line.number, shortened(key, 24.0))),
                Some(setting) if settings.set(setting, value).is_err() => {
                    faults.push(Fault::Line(line.number, Some(setting)))
                }
                Some(_) => {}
            }
        }
        (settings, faults)
    }

    /// Takes another device's choice wherever none has been made here. No file may name a program.
    pub(crate) fn import(&mut self, file: &SettingsFile) {
        let (usual, mut other) = (Settings::default(), Settings::in_file(file).0);
        if matches!(other.opponent, Seat::Outside(_)) {
            other.opponent = usual.opponent.clone();
        }
        for &setting in Setting::ALL {
            let is_local = matches!(setting, Setting::Engines | Setting::Network | Setting::Window);
            if !is_local && self.get(setting) == usual.get(setting) {
                self.set(setting, &other.get(setting)).ok();
            }
        }
    }

    /// Writes what differs from `before` into the file as it is now, which another program may have
    /// changed. A new file gets every setting. Returns whether it has been written.
    pub(crate) fn save(&self, before: &Settings, writer: Writer, library: &Library) -> bool {
        let (new, before) = (self.clone(), before.clone());
        library.change_settings(writer, move |file| {
            let is_new = file.is_empty();
            let merged =
                if is_new { new.clone() } else { new.merged(&before, Settings::in_file(file).0) };
            for &setting in
                Setting::ALL.iter().filter(|&&it| is_new || new.values(it) != before.values(it))
            {
                file.set(setting.key(), &merged.values(setting), &setting.allowed());
            }
        })
    }

    /// Some settings are lists. Of those, only the items that have changed since `before` are ours to write.
    fn merged(&self, before: &Settings, mut stored: Settings) -> Settings {
        stored.engines.retain(|it| self.engines.contains(it) || !before.engines.contains(it));
        let is_added = |it: &&String| !before.engines.contains(it) && !stored.engines.contains(it);
        let added: Vec<_> = self.engines.iter().filter(is_added).cloned().collect();
        let coaching = |of: fn(&Settings) -> Coaching| {
            let changed = keys::AIDS.iter().filter(|it| of(self).has(it.1) != of(before).has(it.1));
            changed.fold(of(&stored), |all, it| all.with(it.1, of(self).has(it.1)))
        };
        Settings {
            coaching: coaching(|it| it.coaching),
            coaching_together: coaching(|it| it.coaching_together),
            engines: [stored.engines, added].concat(),
            ..self.clone()
        }
    }
}
