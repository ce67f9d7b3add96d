//! Things to choose and to type.

use crate::Setting;
use go_core::Color;

use crate::{Offer, Purpose, UserAction};

/// One page of a form.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// Its name among the other pages, if there are any.
    pub title: String,
    /// Its controls, in groups that belong together.
    pub groups: Vec<Vec<Control>>,
}

/// One question of a [`Form`].
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// What its answer is for.
    pub purpose: Purpose,
    /// What is asked for.
    pub label: String,
    /// More about that, or about the present answer. It may be empty.
    pub hint: String,
    /// The present answer, as it would be typed.
    pub value: String,
    /// How an answer is given. Any control also takes one that is typed.
    pub input: Input,
}

/// How a [`Control`] is answered.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// By one of a few choices.
    Choice(Vec<Choice>),
    /// By one of many that are in order, and a step at a time from the one at this place.
    Scale(Vec<Choice>, usize),
    /// By text, which counts as it is typed.
    Text,
    /// By text, which counts when the button with this label is pressed, or by one of these offers.
    Line(String, Vec<Offer>),
}

/// An answer that needs no typing.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The answer.
    pub value: String,
    /// What it is called.
    pub label: String,
    /// A word or two more, which may be empty.
    pub detail: String,
    /// The stone that stands for it.
    pub stone: Option<Color>,
}

impl Form {
    /// A form of one page.
    pub(crate) fn single(groups: Vec<Vec<Control>>) -> super::Block {
        super::Block::Form(vec![Form { title: String::new(), groups }])
    }
}

impl Control {
    pub(crate) fn new(purpose: Purpose, label: String, value: String, input: Input) -> Control {
        Control { purpose, label, hint: String::new(), value, input }
    }

    pub(crate) fn hinted(self, hint: String) -> Control {
        Control { hint, ..self }
    }

    /// What giving this answer does.
    pub fn action(&self, answer: &str) -> UserAction {
        UserAction::Fill(self.purpose.clone(), answer.into())
    }

    /// Its choices, of which text has none.
    pub fn choices(&self) -> &[Choice] {
        match &self.input {
            Input::Choice(choices) | Input::Scale(choices, _) => choices,
            Input::Text | Input::Line(..) => &[],
        }
    }

    /// Gives the answer that lies `by` places on. A few choices wrap round, and a scale ends.
    pub fn step(&self, by: isize) -> Option<UserAction> {
        let choices = self.choices();
        let next = match (&self.input, choices.iter().position(|it| it.value == self.value)) {
            (Input::Scale(_, place), _) => {
                Some(place.saturating_add_signed(by).min(choices.len() - 1))
                    .filter(|it| it != place)?
            }
            (_, Some(place)) => (place as isize + by).rem_euclid(choices.len() as isize) as usize,
            (_, None) => 0,
        };
        Some(self.action(&choices.get(next)?.value))
    }

    /// The present answer in words.
    pub fn shown(&self) -> String {
        match (self.choices().iter().find(|it| it.value == self.value), &self.input) {
            (Some(chosen), _) => chosen.in_full(),
            // Another control has the answer.
            (None, Input::Scale(..)) => "–".into(),
            (None, Input::Choice(_)) if self.value.is_empty() => "–".into(),
            (None, _)
                if [Setting::Opponent.into(), Setting::Size.into()].contains(&self.purpose)
                    && !self.value.contains(':') =>
            {
                "–".into()
            }
            (None, _) => go_words::printable(&self.value),
        }
    }
}

impl Choice {
    pub(crate) fn new(value: impl ToString, label: String) -> Choice {
        Choice { value: value.to_string(), label, detail: String::new(), stone: None }
    }

    /// Its label and its detail, in one line.
    pub fn in_full(&self) -> String {
        match self.detail.as_str() {
            "" => self.label.clone(),
            detail => format!("{} ({detail})", self.label),
        }
    }
}
