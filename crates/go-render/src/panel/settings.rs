//! The screen of the settings. The board beside it shows what they do.

use bevy::{prelude::*, text::LineHeight};
use go_app::{Screen, Setting};
use go_words::{Language, printable, shortened};

use super::{
    card::{Card, Source},
    fields,
    widgets::{Key, Type, Ui, card, centered, column, row, share},
};
use crate::{intent::Intent, messages::Messages, model::Adjust, palette, sound, typed::Field};

const CHOSEN: [Setting; 8] = [
    Setting::Language,
    Setting::Theme,
    Setting::Wood,
    Setting::Coordinates,
    Setting::Animation,
    Setting::Volume,
    Setting::TextSize,
    Setting::ConfirmMoves,
];

fn language(source: &Source<'_>) -> Option<Language> {
    (source.model.app.screen() == Screen::Settings).then(|| source.model.app.language())
}

fn label(ui: &mut Ui<'_, '_, '_>, text: String) {
    let node = Node {
        width: px(104),
        height: px(36),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..column(0.0)
    };
    ui.nest(node, |ui| {
        ui.text(Type::body().sized(14.0), text).insert(LineHeight::RelativeToFont(1.15));
    });
}

#[derive(PartialEq)]
pub(super) struct Name(Language);

impl Card for Name {
    fn describe(source: &Source<'_>) -> Option<Name> {
        language(source).map(Name)
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(row(6.0), palette::card()), |ui| {
            label(ui, source.model.app.wording().setting(Setting::Name));
            fields::add(ui, Field::OwnName, source.model, ());
        });
    }
}

#[derive(PartialEq)]
pub(super) struct Choices(Vec<(String, Vec<Key>)>, Option<String>);

impl Card for Choices {
    fn describe(source: &Source<'_>) -> Option<Choices> {
        let language = language(source)?;
        let settings = source.model.app.settings();
        let wording = source.model.app.wording();
        let keys = |setting: Setting| {
            let key = |value| {
                Key::new(
                    wording.choice(setting, value),
                    Intent::Adjust(Adjust::Set(setting, value)),
                )
                .lit_if(settings.get(setting) == value)
            };
            (wording.setting(setting), setting.choices().into_iter().map(key).collect())
        };
        Some(Choices(
            CHOSEN.map(keys).into(),
            (!sound::IS_BUILT).then(|| language.built_without_sound()),
        ))
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(4.0), palette::card()), |ui| {
            for (name, keys) in &self.0 {
                ui.nest(row(6.0), |ui| {
                    label(ui, name.clone());
                    ui.nest(share(column(0.0)), |ui| ui.tight_keys(keys));
                });
            }
            self.1.iter().for_each(|it| _ = ui.text(Type::small(), it));
        });
    }
}

#[derive(PartialEq)]
pub(super) struct Engines {
    commands: Vec<String>,
    troubles: Vec<String>,
    language: Language,
}

impl Card for Engines {
    fn describe(source: &Source<'_>) -> Option<Engines> {
        let language = language(source)?;
        let app = &source.model.app;
        Some(Engines {
            commands: app.settings().engines.clone(),
            troubles: app.settings_troubles(),
            language,
        })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let app = &source.model.app;
        let language = self.language;
        let beside = || Node { padding: UiRect::horizontal(px(12)), ..centered(auto(), 34.0) };
        ui.nest(card(column(6.0), palette::card()), |ui| {
            ui.text(Type::body().sized(14.0), language.engines_heading());
            for command in &self.commands {
                ui.nest(row(8.0), |ui| {
                    ui.text(Type::small(), shortened(&printable(command), 60.0))
                        .insert(share(default()));
                    ui.key(
                        beside(),
                        &Key::new(
                            language.engine_remove(),
                            Intent::Adjust(Adjust::RemoveEngine(command.clone())),
                        ),
                    );
                });
            }
            ui.nest(row(8.0), |ui| {
                fields::add(ui, Field::NewEngine, source.model, ());
                ui.key(
                    beside(),
                    &Key::new(language.engine_add(), Intent::Adjust(Adjust::AddEngine)),
                );
            });
            ui.text(Type::small(), language.settings_file(app.settings_path()));
            for trouble in self.troubles.iter().take(8) {
                ui.text(Type::small().colored(palette::alert_text()), trouble);
            }
        });
    }
}

/// A button for each of the first few engines of the settings, which puts its command in `field`.
pub(super) fn engine_keys(source: &Source<'_>, field: Field) -> Vec<Key> {
    let key = |command: &String| {
        let program =
            command.split_whitespace().next().and_then(|it| it.rsplit(['/', '\\']).next());
        Key::new(
            shortened(&printable(program.unwrap_or_default()), 6.0),
            Intent::Adjust(Adjust::Fill(field, command.clone())),
        )
    };
    source.model.app.settings().engines.iter().take(3).map(key).collect()
}
