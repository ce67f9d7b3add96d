//! A game's details, to the fields of their dialog and back.

use std::time::Instant;

use go_core::{Color, Detail, Details, Field as Text, Outcome};
use go_session::Study;

use super::{Model, Trouble};
use crate::{messages::Messages, typed::Field};

const TEXTS: [Text; 9] = [
    Text::Name(Color::Black),
    Text::Name(Color::White),
    Text::Rank(Color::Black),
    Text::Rank(Color::White),
    Text::Title,
    Text::Event,
    Text::Place,
    Text::Date,
    Text::Result,
];

fn spelled(details: &Details, text: Text) -> String {
    let outcome = details.outcome().filter(|_| text == Text::Result).map(|it| it.to_string());
    details.text(text).map(str::to_owned).or(outcome).unwrap_or_default()
}

impl Model {
    pub(super) fn fill_in_details(&mut self) {
        let Some(details) = self.app.view().map(|view| view.details()) else { return };
        for text in TEXTS {
            self.typed.set(Field::Detail(text), spelled(details, text));
        }
        self.typed
            .set(Field::Komi, details.komi().map(|komi| komi.to_string()).unwrap_or_default());
    }

    pub(super) fn apply_details(&mut self) -> Result<(), Trouble> {
        let Some(details) = self.app.view().map(|view| view.details()) else { return Ok(()) };
        let komi =
            Some(self.typed[Field::Komi].trim().replace(',', ".")).filter(|it| !it.is_empty());
        let komi = komi.map(|komi| komi.parse()).transpose();
        let mut changes = vec![Detail::Komi(
            komi.map_err(|_| Trouble::Said(self.app.language().details_bad_komi()))?,
        )];
        for text in TEXTS {
            let typed = &self.typed[Field::Detail(text)];
            let outcome: Option<Outcome> = typed.trim().replace(',', ".").parse().ok();
            let words = Detail::Text(text, typed.trim().to_owned());
            match (text, outcome) {
                _ if typed == spelled(details, text) => {}
                (Text::Result, None) if !typed.trim().is_empty() => {
                    return Err(Trouble::Said(self.app.language().details_bad_result()));
                }
                // A game that has ended stays ended, or it would be offered for resuming.
                (Text::Result, None) => changes
                    .extend([Detail::Outcome(details.outcome().map(|_| Outcome::Unknown)), words]),
                (Text::Result, _) => {
                    changes.extend([Detail::Outcome(outcome), Detail::Text(text, String::new())])
                }
                _ => changes.push(words),
            }
        }
        self.app.study(Study::Describe(changes), Instant::now());
        Ok(())
    }
}
