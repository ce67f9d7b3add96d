//! A game's names and details, as they are typed.

use go_core::{Color, Detail, Details, Field, Outcome, Rules};
use go_words::Language;

use super::{Choice, Control, Input};
use crate::{Purpose, Setting, Wording};

/// One of a game's details that a person can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameDetail {
    /// One that is text.
    Text(Field),
    /// The komi.
    Komi,
    /// The rules.
    Rules,
}

impl GameDetail {
    /// Every one, in the order of a form.
    pub const ALL: [GameDetail; 11] = [
        GameDetail::Text(Field::Name(Color::Black)),
        GameDetail::Text(Field::Rank(Color::Black)),
        GameDetail::Text(Field::Name(Color::White)),
        GameDetail::Text(Field::Rank(Color::White)),
        GameDetail::Text(Field::Title),
        GameDetail::Text(Field::Event),
        GameDetail::Text(Field::Place),
        GameDetail::Text(Field::Date),
        GameDetail::Text(Field::Result),
        GameDetail::Komi,
        GameDetail::Rules,
    ];

    /// The control that asks for it.
    pub fn control(self, details: &Details, words: Language) -> Control {
        let label = match self {
            GameDetail::Text(Field::Name(side)) => words.side(side),
            GameDetail::Text(Field::Rank(_)) => words.details_rank(),
            GameDetail::Text(Field::Event) => words.details_event(),
            GameDetail::Text(Field::Place) => words.details_place(),
            GameDetail::Text(Field::Date) => words.details_date(),
            GameDetail::Text(Field::Result) => words.details_result(),
            GameDetail::Text(_) => words.details_name(),
            GameDetail::Komi => words.tally_komi(),
            GameDetail::Rules => words.details_rules(),
        };
        let choice = |it: &Rules| {
            Choice::new(it.name(), Wording::new(words).choice(Setting::Rules, it.name()))
        };
        let input = match self {
            GameDetail::Rules => Input::Choice(Rules::ALL.iter().map(choice).collect()),
            _ => Input::Text,
        };
        Control::new(Purpose::Detail(self), label, self.spelled(details), input)
    }

    fn spelled(self, details: &Details) -> String {
        match self {
            GameDetail::Text(Field::Result) if let Some(result) = details.result() => result,
            GameDetail::Text(field) => details.text(field).unwrap_or_default().into(),
            GameDetail::Komi => details.komi().map(|komi| komi.to_string()).unwrap_or_default(),
            GameDetail::Rules => details.rules().map_or("", Rules::name).into(),
        }
    }

    /// What typing this changes. There is nothing if it is no value of the detail.
    pub fn changes(self, details: &Details, typed: &str) -> Option<Vec<Detail>> {
        if typed == self.spelled(details) {
            return Some(Vec::new());
        }
        let typed = typed.trim();
        let with_point = typed.replace(',', ".");
        Some(match self {
            GameDetail::Komi if typed.is_empty() => vec![Detail::Komi(None)],
            GameDetail::Komi => vec![Detail::Komi(Some(with_point.parse().ok()?))],
            GameDetail::Rules => {
                vec![
                    Detail::Rules(Some(typed.parse().ok()?)),
                    Detail::Text(Field::Rules, String::new()),
                ]
            }
            GameDetail::Text(Field::Result) => {
                let outcome = match typed {
                    // A game that has ended stays ended, or it would be offered for resuming.
                    "" => details.outcome().map(|_| Outcome::Unknown),
                    _ => Some(with_point.parse().ok()?),
                };
                vec![Detail::Outcome(outcome), Detail::Text(Field::Result, String::new())]
            }
            GameDetail::Text(field) => vec![Detail::Text(field, typed.into())],
        })
    }
}
