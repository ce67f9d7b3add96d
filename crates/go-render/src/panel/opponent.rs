//! The part of the new-game screen that says who plays.

use bevy::{prelude::*, text::FontWeight};
use go_app::{Level, Screen};
use go_core::Color as Side;
use go_words::Language;

use super::{
    card::{Card, Source},
    fields, settings,
    widgets::{Key, Type, Ui, card, column, row},
};
use crate::{intent::Intent, messages::Messages, model::Opponent, palette, typed::Field};

/// A card of its own, so that no other choice disturbs the typing.
#[derive(PartialEq)]
pub(super) struct Players {
    opponent: Opponent,
    side: Side,
    language: Language,
}

impl Card for Players {
    fn describe(source: &Source<'_>) -> Option<Players> {
        let model = source.model;
        let language = source.model.app.language();
        (model.app.screen() == Screen::NewGame).then_some(Players {
            opponent: model.opponent,
            side: model.side,
            language,
        })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let model = source.model;
        let language = self.language;
        let key = |label, opponent| {
            Key::new(label, Intent::Oppose(opponent)).lit_if(opponent == self.opponent)
        };
        let levels = Level::ALL.iter().map(|&level| key(level.to_string(), Opponent::Level(level)));
        let others =
            [key(language.form_person(), Opponent::Person), key("GTP".into(), Opponent::Outside)];
        let labelled = |ui: &mut Ui<'_, '_, '_>, label: String, field| {
            ui.line(Type::body(), label).insert(Node {
                min_width: px(64),
                flex_shrink: 0.0,
                ..default()
            });
            fields::add(ui, field, model, ());
        };
        // As high whoever is chosen, so that no button moves under the pointer.
        ui.nest(card(Node { min_height: px(182), ..column(8.0) }, palette::card()), |ui| {
            ui.line(
                Type(14.0, FontWeight::SEMIBOLD, palette::quiet_text()),
                language.form_opponent(),
            );
            ui.small_keys(&levels.chain(others).collect::<Vec<_>>());
            let added: Vec<_> = model
                .app
                .added_opponents()
                .enumerate()
                .map(|(index, name)| key(name.into(), Opponent::Added(index)))
                .collect();
            added.chunks(3).for_each(|keys| ui.small_keys(keys));
            match self.opponent {
                Opponent::Person => {
                    for color in Side::BOTH {
                        ui.nest(row(12.0), |ui| {
                            ui.stone(color, 30.0);
                            labelled(ui, model.app.wording().side(color), Field::Name(color));
                        });
                    }
                    return;
                }
                Opponent::Level(level) => ui.nest(Node { min_height: px(36), ..row(0.0) }, |ui| {
                    ui.text(
                        Type::small(),
                        language.form_level(Level::ALL.partition_point(|&it| it <= level)),
                    );
                }),
                Opponent::Added(_) => ui.nest(Node { min_height: px(36), ..row(0.0) }, |_| {}),
                Opponent::Outside => {
                    let engines = settings::engine_keys(source, Field::Command);
                    if engines.len() > 1 {
                        ui.small_keys(&engines);
                    }
                    ui.nest(row(12.0), |ui| labelled(ui, language.form_command(), Field::Command))
                }
            };
            ui.nest(row(12.0), |ui| {
                labelled(ui, language.form_your_name(), Field::Name(Side::Black));
                ui.nest(Node { width: px(92), flex_shrink: 0.0, ..row(6.0) }, |ui| {
                    for color in Side::BOTH {
                        ui.option(color == self.side, Some(Intent::Take(color)), |ui| {
                            ui.stone(color, 24.0);
                        });
                    }
                });
            });
        });
    }
}
