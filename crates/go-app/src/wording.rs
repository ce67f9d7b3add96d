mod count;
mod engines;
mod files;
mod formats;
mod friends;
mod games;
mod judging;
mod learning;
mod play;
mod settings;

use std::fmt;

pub use count::TallyRow;
pub use games::GameSummary;
use go_core::{Color, Details, Handicap, Score, Size};
use go_words::{Language, printable};

/// The words that every front end uses for a game and its files, in one language.
/// Whatever they quote is safe to print.
#[derive(Clone, Copy, Debug)]
pub struct Wording(Language);

/// Something to tell the person: a headline, and a sentence or two that may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// How much it matters.
    pub tone: Tone,
    /// The headline, with no full stop.
    pub title: String,
    /// The explanation.
    pub body: String,
}

/// How much a [`Notice`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The game goes on as usual.
    Calm,
    /// Something happened that the players should notice.
    Notable,
    /// Something was done well.
    Good,
    /// Something was refused, or went wrong.
    Alert,
}

impl Notice {
    /// A notice from its parts.
    pub fn new(tone: Tone, title: String, body: String) -> Notice {
        Notice { tone, title, body }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&go_words::sentences(&self.title, &self.body))
    }
}

impl Wording {
    /// Words in `language`.
    pub fn new(language: Language) -> Wording {
        Wording(language)
    }

    /// The language of its words.
    pub fn language(self) -> Language {
        self.0
    }

    /// A piece of the coach's advice.
    pub fn advice(self, advice: &go_tutor::Advice) -> Notice {
        let tone = if advice.is_hint() { Tone::Notable } else { Tone::Alert };
        Notice::new(tone, advice.title(self.0), advice.body(self.0))
    }

    /// A number, with the language's decimal mark.
    pub fn score(self, score: Score) -> String {
        self.0.number(score)
    }

    /// "Black" or "White".
    pub fn side(self, color: Color) -> String {
        self.0.side(color)
    }

    /// A player's name, or else their side.
    pub fn player(self, details: &Details, color: Color) -> String {
        let is_name_of = |level| {
            Language::all().any(|it| details.name(color) == Some(&Wording::new(it).level(level)))
        };
        match details.text(go_core::Field::Seat(color)).map(str::parse) {
            // The built-in engine's name was recorded in the language of that day.
            Some(Ok(crate::Seat::Level(level))) if is_name_of(level) => self.level(level),
            _ => details.name(color).map_or_else(|| self.side(color), printable),
        }
    }

    /// "komi 7.5", or "no komi".
    pub fn komi(self, komi: Score) -> String {
        if komi == Score::ZERO { self.0.no_komi() } else { self.0.komi(komi) }
    }

    /// The board, the rules, the komi, the handicap and the clock, as far as they are known.
    pub fn terms(self, size: Size, details: &Details) -> String {
        let unknown = || {
            details.text(go_core::Field::Rules).map(|it| printable(&go_words::shortened(it, 20.0)))
        };
        let rules = details.rules().map(|rules| self.0.rules_name(rules.name())).or_else(unknown);
        let handicap =
            (details.handicap() != Handicap::NONE).then(|| self.0.handicap(details.handicap()));
        let parts = [
            Some(size.to_string()),
            rules,
            details.komi().map(|komi| self.komi(komi)),
            handicap,
            details.time_control().map(|it| it.to_string()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
