use std::collections::BTreeMap;

use crate::{Color, Handicap, Outcome, Rules, Score, TimeControl};

/// What a record says about its game as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    rules: Option<Rules>,
    komi: Option<Score>,
    handicap: Handicap,
    time_control: Option<TimeControl>,
    outcome: Option<Outcome>,
    texts: BTreeMap<Field, String>,
}

/// A new value for one of the [`Details`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The rules.
    Rules(Option<Rules>),
    /// The komi.
    Komi(Option<Score>),
    /// The handicap. Its stones are a [`Setup`](crate::Setup).
    Handicap(Handicap),
    /// The time that each player has.
    TimeControl(Option<TimeControl>),
    /// The result.
    Outcome(Option<Outcome>),
    /// Free text; empty text is the same as none.
    Text(Field, String),
}

/// A detail that is free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Field {
    /// A player's name.
    Name(Color),
    /// A player's rank.
    Rank(Color),
    /// When the game was played, by custom as `2026-12-25`.
    Date,
    /// The tournament or match.
    Event,
    /// Where the game was played.
    Place,
    /// The game's own title.
    Title,
    /// The result in a file's own words, where an [`Outcome`] cannot express them exactly.
    Result,
    /// What kind of computer player has a side, in the words of the program that seated it.
    Seat(Color),
}

impl Details {
    /// The rules, or `None` for a game played under other or unknown rules.
    pub fn rules(&self) -> Option<Rules> {
        self.rules
    }

    /// White's komi, if it is known. It does not include compensation for the handicap.
    pub fn komi(&self) -> Option<Score> {
        self.komi
    }

    /// Black's head start.
    pub fn handicap(&self) -> Handicap {
        self.handicap
    }

    /// The time that each player has, if the game was played here with a clock.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.time_control
    }

    /// The result; `None` while the game is unfinished.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The text of one field, if it is set.
    pub fn text(&self, field: Field) -> Option<&str> {
        self.texts.get(&field).map(String::as_str)
    }

    /// A player's name.
    pub fn name(&self, color: Color) -> Option<&str> {
        self.text(Field::Name(color))
    }

    pub(super) fn set(&mut self, detail: Detail) {
        match detail {
            Detail::Rules(rules) => self.rules = rules,
            Detail::Komi(komi) => self.komi = komi,
            Detail::Handicap(handicap) => self.handicap = handicap,
            Detail::TimeControl(control) => self.time_control = control,
            Detail::Outcome(outcome) => self.outcome = outcome,
            Detail::Text(field, text) if text.is_empty() => drop(self.texts.remove(&field)),
            Detail::Text(field, text) => drop(self.texts.insert(field, text)),
        }
    }

    /// The present value of whatever `detail` would replace.
    pub(super) fn of_kind(&self, detail: &Detail) -> Detail {
        match *detail {
            Detail::Rules(_) => Detail::Rules(self.rules),
            Detail::Komi(_) => Detail::Komi(self.komi),
            Detail::Handicap(_) => Detail::Handicap(self.handicap),
            Detail::TimeControl(_) => Detail::TimeControl(self.time_control),
            Detail::Outcome(_) => Detail::Outcome(self.outcome),
            Detail::Text(field, _) => Detail::Text(field, self.text(field).unwrap_or("").into()),
        }
    }

    /// Every detail that is set, except the result.
    pub(super) fn known_before_play(&self) -> impl Iterator<Item = Detail> {
        let terms = [
            self.rules.map(|rules| Detail::Rules(Some(rules))),
            self.komi.map(|komi| Detail::Komi(Some(komi))),
            (self.handicap != Handicap::NONE).then_some(Detail::Handicap(self.handicap)),
            self.time_control.map(|control| Detail::TimeControl(Some(control))),
        ];
        let texts = self.texts.iter().map(|(&field, text)| Detail::Text(field, text.clone()));
        terms.into_iter().flatten().chain(texts)
    }
}
