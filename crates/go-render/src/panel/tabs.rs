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
        let app = &source.model.app;
        let language = source.model.app.language();
        let tabs = [
            (Screen::Play, language.tab_play()),
            (Screen::Replay, language.tab_replay()),
            (Screen::Course, language.tab_learn()),
            (Screen::Games, language.tab_games()),
            (Screen::NewGame, language.tab_new_game()),
            (Screen::Settings, language.tab_settings()),
        ];
        Some(Tabs {
            tabs: tabs.into_iter().filter(|&(screen, _)| app.can_open(screen)).collect(),
            open: app.screen(),
            language,
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let (inset, size) = if self.tabs.len() > 4 { (5.0, 13.5) } else { (7.0, 14.5) };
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
                        Type::label().sized(size).colored(if is_open {
                            palette::text()
                        } else {
                            palette::quiet_text()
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
                        ui.add((underline, BackgroundColor(palette::accent())));
                    }
                });
            }
            ui.add(Node { flex_grow: 1.0, ..default() });
            // On the first screen, where someone may be looking for their language.
            for &language in
                Language::ALL.iter().filter(|&&it| self.tabs.len() <= 4 && it != self.language)
            {
                let node =
                    Node { padding: UiRect::horizontal(px(inset)), ..centered(auto(), 30.0) };
                ui.button(node, Color::NONE, Some(Intent::Speak(language)), |ui| {
                    ui.line(Type::small(), language.own_name());
                });
            }
        });
    }
}
