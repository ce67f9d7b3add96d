use std::collections::BTreeMap;

use crate::{Color, Handicap, Outcome, Rules, Score, TimeControl, Victory};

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
    /// The rules in a file's own words, where those are unknown or not the usual name.
    Rules,
}

impl Details {
    /// The rules, or `None` for a game played under other or unknown rules.
    pub fn rules(&self) -> Option<Rules> {
        self.rules
    }

    /// The rules that the game is counted by: its own, or else the Chinese ones.
    pub fn counting_rules(&self) -> Rules {
        self.rules.unwrap_or(Rules::Chinese)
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

    /// The result as SGF gives it: `B+5` or `W+R`, or else the file's own words, where an
    /// [`Outcome`] would say less than they do.
    pub fn result(&self) -> Option<String> {
        let words = self.text(Field::Result);
        let says_more = |words: &&str| match self.outcome {
            Some(Outcome::Win(winner, Victory::Unspecified)) => {
                words.starts_with(&format!("{}+", winner.letter()))
            }
            outcome => outcome.is_none(),
        };
        words.filter(says_more).map(str::to_owned).or(self.outcome.map(|it| it.to_string()))
    }

    /// Every detail that is set, ending with the result.
    pub fn iter(&self) -> impl Iterator<Item = Detail> {
        self.known_before_play().chain(self.outcome.map(|it| Detail::Outcome(Some(it))))
    }

    /// The text of one field, if it is set.
    pub fn text(&self, field: Field) -> Option<&str> {
        self.texts.get(&field).map(String::as_str)
    }

    /// A player's name.
    pub fn name(&self, color: Color) -> Option<&str> {
        self.text(Field::Name(color))
    }

    /// Replaces one of the details.
    pub fn set(&mut self, detail: Detail) {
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

    /// Takes on whatever `line` says. Rules and results replace the words for the earlier ones too.
    pub(super) fn overlay(&mut self, line: &Details) {
        if line.rules.is_some() || line.texts.contains_key(&Field::Rules) {
            self.rules = None;
            self.texts.remove(&Field::Rules);
        }
        if line.result().is_some() {
            self.outcome = None;
            self.texts.remove(&Field::Result);
        }
        line.iter().for_each(|detail| self.set(detail));
    }

    /// Whether anything is said of the subject of `detail`.
    pub fn speaks_of(&self, detail: &Detail) -> bool {
        match detail {
            Detail::Outcome(_) | Detail::Text(Field::Result, _) => self.result().is_some(),
            Detail::Rules(_) | Detail::Text(Field::Rules, _) => {
                self.rules.is_some() || self.texts.contains_key(&Field::Rules)
            }
            _ => self.of_kind(detail) != Details::default().of_kind(detail),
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
