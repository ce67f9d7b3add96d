//! Each setting as words, for its file and for any front end's screen.

use std::path::PathBuf;

use go_core::{Color, Handicap, Placement, Rules, Size, Terms};
use go_tutor::{Aid, Coaching};
use go_words::Language;

use super::{Animation, Settings, TextSize, Theme};
use crate::{Seat, typed_path};

/// Lists each setting once, so that none can lack a key or be left out of the file.
macro_rules! settings {
    ($($setting:ident: $key:literal,)*) => {
        /// One of the [`Settings`], by which it can be read and set as text.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = concat!("`", $key, "` in the file.")] $setting,)*
        }

        impl Setting {
            /// Every one, in the order of the file.
            pub const ALL: &[Setting] = &[$(Setting::$setting),*];

            /// Its key in the file.
            pub fn key(self) -> &'static str {
                [$($key),*][self as usize]
            }
        }
    };
}

settings! {
    Language: "language",
    Name: "name",
    Theme: "theme",
    Board: "board",
    Coordinates: "coordinates",
    Animation: "animation",
    Volume: "volume",
    TextSize: "text-size",
    ConfirmMoves: "confirm-moves",
    Engines: "engine",
    Opponent: "game-opponent",
    Side: "game-side",
    Size: "game-size",
    Rules: "game-rules",
    Komi: "game-komi",
    Handicap: "game-handicap",
    Placement: "game-placement",
    Clock: "game-clock",
    Coaching: "coach",
    CoachingTogether: "coach-together",
    Window: "window",
    Network: "network",
}

/// Text that is no value of a setting. [`Wording::bad_setting`](crate::Wording::bad_setting) says what would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the setting does not take this value")]
#[non_exhaustive]
pub struct ParseSettingError;

type Words<T> = &'static [(&'static str, T)];

const SWITCH: Words<bool> = &[("off", false), ("on", true)];
const THEMES: Words<Theme> = &[("dark", Theme::Dark), ("light", Theme::Light)];

const ANIMATIONS: Words<Animation> = &[
    ("none", Animation::None),
    ("fast", Animation::Fast),
    ("normal", Animation::Normal),
    ("slow", Animation::Slow),
];
const TEXT_SIZES: Words<TextSize> =
    &[("small", TextSize::Small), ("medium", TextSize::Normal), ("large", TextSize::Large)];
const SIDES: Words<Color> = &[("black", Color::Black), ("white", Color::White)];
const PLACEMENTS: Words<Placement> = &[("fixed", Placement::Fixed), ("free", Placement::Free)];
pub(super) const AIDS: Words<Aid> = &[
    ("liberties", Aid::Liberties),
    ("atari", Aid::Atari),
    ("remarks", Aid::Remarks),
    ("hints", Aid::Hints),
];
const SYSTEM: &str = "system";
const NONE: &str = "none";
const USUAL: &str = "usual";

fn words<T>(words: Words<T>) -> Vec<&'static str> {
    words.iter().map(|it| it.0).collect()
}

fn value<T: Copy>(words: Words<T>, word: &str) -> Option<T> {
    words.iter().find(|it| it.0.eq_ignore_ascii_case(word)).map(|it| it.1)
}

fn word<T: PartialEq>(words: Words<T>, value: T) -> String {
    words.iter().find(|it| it.1 == value).map_or("", |it| it.0).into()
}

pub(crate) fn side_word(side: Color) -> String {
    word(SIDES, side)
}

pub(crate) fn placement_word(placement: Placement) -> String {
    word(PLACEMENTS, placement)
}

pub(crate) fn network_path(text: &str) -> Option<PathBuf> {
    Some(typed_path(text)).filter(|path| !path.as_os_str().is_empty())
}

impl Setting {
    /// Its few values, if it has only a few that people want.
    pub(crate) fn choices(self) -> Vec<&'static str> {
        match self {
            Setting::Language => {
                [SYSTEM].into_iter().chain(Language::all().map(|it| it.tag())).collect()
            }
            Setting::Theme => words(THEMES),

            Setting::Coordinates | Setting::ConfirmMoves => words(SWITCH),
            Setting::Animation => words(ANIMATIONS),
            Setting::Volume => vec!["0", "25", "50", "75", "100"],
            Setting::TextSize => words(TEXT_SIZES),

            Setting::Side => words(SIDES),
            Setting::Size => vec!["9", "13", "19"],
            Setting::Rules => Rules::ALL.iter().map(|it| it.name()).collect(),

            Setting::Placement => words(PLACEMENTS),
            _ => Vec::new(),
        }
    }

    /// What it takes, in no language.
    pub(crate) fn allowed(self) -> String {
        match self {
            Setting::Name => "NAME".into(),
            Setting::Board => "kaya | maple | cherry | seaside | contrast | FOLDER".into(),
            Setting::Engines => "COMMAND".into(),
            Setting::Network => "FILE.bin.gz".into(),
            Setting::Volume => "0…100".into(),
            Setting::Opponent => "level1…level5 | 30k…9d | human | friend | gtp:COMMAND".into(),
            Setting::Size => format!("{}…{} | 9x13", Size::MIN_SIDE, Size::MAX_SIDE),
            Setting::Komi => format!("{USUAL} | -{0}…{0}", Terms::MAX_KOMI),
            Setting::Handicap => "0 | 2 | 3…".into(),
            Setting::Coaching | Setting::CoachingTogether => {
                format!("{NONE} | {}", words(AIDS).join(" "))
            }
            Setting::Window => "1280x800".into(),
            Setting::Clock => format!("{NONE} | 10m | 5m+10s | 10m+3x30s | 10m+25/5m"),
            _ => self.choices().join(" | "),
        }
    }
}

impl Settings {
    /// A setting as its file has it; for the engines, all of them.
    pub fn get(&self, setting: Setting) -> String {
        self.values(setting).join(", ")
    }

    /// Reads a setting from text, as [`Settings::get`] writes it. An engine is added to the others.
    ///
    /// # Errors
    ///
    /// If the text is no value of that setting, which then stays as it was.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), ParseSettingError> {
        self.read(setting, text.trim()).ok_or(ParseSettingError)
    }

    fn read(&mut self, setting: Setting, text: &str) -> Option<()> {
        let aids = || {
            let mut names = text.split([' ', ',']).filter(|&it| !it.is_empty() && it != NONE);
            names
                .try_fold(Coaching::default(), |all, name| Some(all.with(value(AIDS, name)?, true)))
        };
        let is_blank = |word: &str| text.is_empty() || text.eq_ignore_ascii_case(word);
        match setting {
            Setting::Language if text.eq_ignore_ascii_case(SYSTEM) => self.language = None,
            Setting::Language => self.language = Some(Language::from_tag(text)?),
            Setting::Name => self.name = text.into(),
            Setting::Theme => self.theme = value(THEMES, text)?,
            Setting::Board if text.is_empty() => return None,
            Setting::Board => self.board = text.into(),
            Setting::Coordinates => self.shows_coordinates = value(SWITCH, text)?,
            Setting::Animation => self.animation = value(ANIMATIONS, text)?,
            Setting::Volume => self.volume = text.parse().ok().filter(|&it| it <= 100)?,
            Setting::TextSize => self.text_size = value(TEXT_SIZES, text)?,
            Setting::ConfirmMoves => self.confirms_moves = value(SWITCH, text)?,
            Setting::Engines if text.is_empty() || self.engines.iter().any(|it| it == text) => {}
            Setting::Engines => self.engines.push(text.into()),
            Setting::Opponent => self.opponent = text.parse::<Seat>().ok()?,
            Setting::Side => self.side = value(SIDES, text)?,
            Setting::Size => self.terms.size = text.parse().ok()?,
            Setting::Rules => self.terms.rules = text.parse().ok()?,
            Setting::Komi if is_blank(USUAL) => self.terms.komi = None,
            Setting::Komi => {
                let mut trial = Terms::default();
                trial.komi = Some(text.parse().ok()?);
                self.terms.komi = trial.record().ok().and(trial.komi).map(Some)?;
            }
            Setting::Handicap => self.terms.handicap = Handicap(text.parse().ok()?),
            Setting::Placement => self.terms.placement = value(PLACEMENTS, text)?,
            Setting::Clock if is_blank(NONE) => self.terms.time_control = None,
            Setting::Clock => self.terms.time_control = Some(text.parse().ok()?),
            Setting::Coaching => self.coaching = aids()?,
            Setting::CoachingTogether => self.coaching_together = aids()?,
            Setting::Network => self.network = network_path(text),
            Setting::Window if text.is_empty() => self.window = None,
            Setting::Window => {
                let side =
                    |text: &str| text.trim().parse().ok().filter(|it| (200..=8192).contains(it));
                let (width, height) = text.split_once(['x', '×'])?;
                self.window = Some((side(width)?, side(height)?));
            }
        }
        Some(())
    }

    pub(super) fn values(&self, setting: Setting) -> Vec<String> {
        let aids = |coaching: Coaching| {
            let names: Vec<_> =
                AIDS.iter().filter(|it| coaching.has(it.1)).map(|it| it.0).collect();
            if names.is_empty() { NONE.into() } else { names.join(" ") }
        };
        let terms = &self.terms;
        let size = self.terms.size;
        vec![match setting {
            Setting::Language => self.language.map_or(SYSTEM, Language::tag).into(),
            Setting::Name => self.name.clone(),
            Setting::Theme => word(THEMES, self.theme),
            Setting::Board => self.board.clone(),
            Setting::Coordinates => word(SWITCH, self.shows_coordinates),
            Setting::Animation => word(ANIMATIONS, self.animation),
            Setting::Volume => self.volume.to_string(),
            Setting::TextSize => word(TEXT_SIZES, self.text_size),
            Setting::ConfirmMoves => word(SWITCH, self.confirms_moves),
            Setting::Engines => return self.engines.clone(),
            Setting::Network => self.network.iter().map(|it| it.to_string_lossy()).collect(),
            Setting::Opponent => self.opponent.to_string(),
            Setting::Side => word(SIDES, self.side),
            Setting::Size if size.width() == size.height() => size.width().to_string(),
            Setting::Size => format!("{}x{}", size.width(), size.height()),
            Setting::Rules => terms.rules.to_string(),
            Setting::Komi => terms.komi.map_or(USUAL.into(), |it| it.to_string()),
            Setting::Handicap => terms.handicap.to_string(),
            Setting::Placement => word(PLACEMENTS, terms.placement),
            Setting::Clock => terms.time_control.map_or(NONE.into(), |it| it.to_string()),
            Setting::Coaching => aids(self.coaching),
            Setting::CoachingTogether => aids(self.coaching_together),
            Setting::Window => {
                self.window.map_or(String::new(), |(width, height)| format!("{width}x{height}"))
            }
        }]
    }
}
