//! A question over the whole window.

use bevy::{input_focus::AutoFocus, prelude::*, text::FontWeight};

use super::{
    card::{Card, Source},
    fields::Field,
    widgets::{Emphasis, Key, Type, Ui, column, row},
};
use crate::{intent::Intent, messages::Messages, model::Question, palette};

#[derive(PartialEq)]
pub(super) struct Dialog {
    title: String,
    body: String,
    asks_for_path: bool,
    trouble: Option<String>,
    keys: Vec<Key>,
}

impl Card for Dialog {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Dialog> {
        let (model, language) = (source.model, source.model.app.language());
        let question = model.question.as_ref()?;
        let confirm = |label, emphasis| Key::new(label, Intent::Confirm).with(emphasis);
        let (title, body, answers) = match question {
            Question::Resign => {
                let loser = model.scene.position().to_move();
                (
                    language.resign_question(loser),
                    language.resign_warning(loser.opponent()),
                    vec![confirm(language.resign(), Emphasis::Danger)],
                )
            }
            Question::LooseEnds => (
                language.loose_ends_question(),
                model.loose_ends().join("\n"),
                vec![confirm(language.accept_anyway(), Emphasis::Primary)],
            ),
            Question::Abandon(_) => {
                let save = Key::new(language.save_first(), Intent::Ask(Question::SaveWhere))
                    .with(Emphasis::Primary);
                (
                    language.abandon_question(),
                    language.abandon_warning(),
                    vec![confirm(language.abandon(), Emphasis::Danger), save],
                )
            }
            Question::SaveWhere => (
                language.save_question(),
                language.save_advice(),
                vec![confirm(language.save(), Emphasis::Primary)],
            ),
        };
        let keys =
            [Key::new(language.cancel(), Intent::Cancel)].into_iter().chain(answers).collect();
        Some(Dialog {
            title,
            body,
            asks_for_path: *question == Question::SaveWhere,
            trouble: model.trouble.clone(),
            keys,
        })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let scrim = Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..row(0.0) };
        ui.nest((scrim, BackgroundColor(palette::SCRIM)), |ui| {
            let sheet = Node {
                width: px(500),
                padding: px(26).all(),
                border: ui.border(1.0),
                border_radius: BorderRadius::all(px(16)),
                ..column(14.0)
            };
            ui.nest(
                (sheet, BackgroundColor(palette::CARD), BorderColor::all(palette::RULE)),
                |ui| {
                    ui.text(Type(21.0, FontWeight::SEMIBOLD, palette::TEXT), &self.title);
                    ui.text(Type::QUIET, &self.body);
                    if self.asks_for_path {
                        Field::SavePath.add_to(ui, source.model, AutoFocus);
                    }
                    if let Some(trouble) = &self.trouble {
                        ui.text(Type::SMALL.colored(palette::ALERT), trouble);
                    }
                    ui.keys(&self.keys);
                },
            );
        });
    }
}
