//! The list of keys.

use bevy::prelude::*;
use go_app::Screen;

use super::Sheet;
use crate::{
    intent::Intent,
    messages::Messages,
    model::Question,
    panel::{
        card::{Card, Source},
        widgets::{Emphasis, Key, Type, Ui, column, row, share},
    },
};

/// Each line is keys, two spaces, and what they do.
#[derive(PartialEq)]
pub(in crate::panel) struct Keys(Sheet, [String; 2]);

impl Card for Keys {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Keys> {
        let language = source.model.app.language();
        source.model.question.as_ref().filter(|&it| *it == Question::Keys)?;
        let own = match source.model.app.screen() {
            Screen::Replay => language.keys_replay(),
            Screen::Lesson | Screen::Course => language.keys_lesson(),
            Screen::Games => language.keys_games(),
            Screen::NewGame => language.keys_new_game(),
            Screen::Play => language.keys_play(),
            _ => String::new(),
        };
        // In Games, letters go to the search.
        let letters = if source.model.app.screen() == Screen::Games {
            String::new()
        } else {
            language.keys_letters() + "\n"
        };
        let keys = vec![Key::new(language.close(), Intent::Cancel).with(Emphasis::Primary)];
        Some(Keys(
            Sheet { title: language.keys_title(), trouble: None, keys },
            [own, letters + &language.keys_always()],
        ))
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        self.0.build(ui, 640.0, |ui| {
            for lines in self.1.iter().filter(|it| !it.is_empty()) {
                ui.nest(column(1.0), |ui| {
                    for (keys, deed) in lines.lines().filter_map(|line| line.split_once("  ")) {
                        ui.nest(row(8.0), |ui| {
                            ui.line(Type::label().sized(14.0), keys).insert(Node {
                                width: px(170),
                                flex_shrink: 0.0,
                                ..default()
                            });
                            ui.text(Type::quiet().sized(14.0), deed.trim())
                                .insert(share(default()));
                        });
                    }
                });
            }
        });
    }
}
