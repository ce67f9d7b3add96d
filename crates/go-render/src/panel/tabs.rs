//! The screens that can be opened, and the switch of language.

use bevy::prelude::*;
use go_app::Screen;
use go_words::Language;

use super::{
    card::{Card, Source},
    widgets::{Type, Ui, centered, row},
};
use crate::{intent::Intent, messages::Messages, model::Learn, palette};

#[derive(PartialEq)]
pub(super) struct Tabs {
    tabs: Vec<(Screen, String)>,
    open: Screen,
    language: Language,
}

impl Card for Tabs {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Tabs> {
        let (app, language) = (&source.model.app, source.model.app.language());
        let tabs = [
            (Screen::Play, language.tab_play()),
            (Screen::Replay, language.tab_replay()),
            (Screen::Course, language.tab_learn()),
            (Screen::Games, language.tab_games()),
            (Screen::NewGame, language.tab_new_game()),
        ];
        Some(Tabs {
            tabs: tabs.into_iter().filter(|&(screen, _)| app.can_open(screen)).collect(),
            open: app.screen(),
            language,
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let (inset, size) = if self.tabs.len() > 3 { (6.0, 14.0) } else { (8.0, 15.0) };
        ui.nest(row(1.0), |ui| {
            for (screen, label) in &self.tabs {
                let is_open = *screen == self.open
                    || (*screen, self.open) == (Screen::Course, Screen::Lesson);
                let intent = if *screen == Screen::Course {
                    Intent::Learn(Learn::Visit)
                } else {
                    Intent::Open(*screen)
                };
                let node =
                    Node { padding: UiRect::horizontal(px(inset)), ..centered(auto(), 38.0) };
                ui.button(node, Color::NONE, (*screen != self.open).then_some(intent), |ui| {
                    ui.line(
                        Type::LABEL.sized(size).colored(if is_open {
                            palette::TEXT
                        } else {
                            palette::QUIET_TEXT
                        }),
                        label,
                    );
                    if is_open {
                        let underline = Node {
                            position_type: PositionType::Absolute,
                            left: px(6),
                            right: px(6),
                            bottom: px(0),
                            ..centered(auto(), 3.0)
                        };
                        ui.add((underline, BackgroundColor(palette::ACCENT)));
                    }
                });
            }
            ui.add(Node { flex_grow: 1.0, ..default() });
            // Spelled out on the first screen, where someone may be looking for their language.
            let is_roomy = self.tabs.len() <= 3;
            for &language in Language::ALL.iter().filter(|&&it| is_roomy || it != self.language) {
                let is_spoken = language == self.language;
                let name = if is_roomy {
                    language.own_name().to_owned()
                } else {
                    language.tag().to_uppercase()
                };
                let node =
                    Node { padding: UiRect::horizontal(px(inset)), ..centered(auto(), 30.0) };
                ui.button(
                    node,
                    if is_spoken { palette::CARD } else { Color::NONE },
                    (!is_spoken).then_some(Intent::Speak(language)),
                    |ui| {
                        ui.line(
                            Type::SMALL.colored(if is_spoken {
                                palette::TEXT
                            } else {
                                palette::QUIET_TEXT
                            }),
                            name,
                        );
                    },
                );
            }
        });
    }
}
