//! The dialog of a game's names and details.

use bevy::{input_focus::AutoFocus, prelude::*};
use go_core::{Color, Field as Text};

use super::Sheet;
use crate::{
    intent::Intent,
    messages::Messages,
    model::Question,
    panel::{
        card::{Card, Source},
        fields,
        widgets::{Emphasis, Key, Type, Ui, column, row, share},
    },
    typed::Field,
};

#[derive(PartialEq)]
pub(in crate::panel) struct Details(Sheet);

impl Card for Details {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Details> {
        let language = source.model.app.language();
        (source.model.question == Some(Question::Details)).then(|| {
            let save = Key::new(language.save(), Intent::Confirm).with(Emphasis::Primary);
            Details(Sheet::new(source, language.details_title(), vec![save]))
        })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let model = source.model;
        let language = source.model.app.language();
        let text = |label, text, width| (label, Field::Detail(text), width);
        let player = |color| {
            let side = model.app.wording().side(color);
            vec![
                text(side, Text::Name(color), 3.0),
                text(language.details_rank(), Text::Rank(color), 1.0),
            ]
        };
        let rows = [
            player(Color::Black),
            player(Color::White),
            vec![
                text(language.details_name(), Text::Title, 1.0),
                text(language.details_event(), Text::Event, 1.0),
            ],
            vec![
                text(language.details_place(), Text::Place, 1.0),
                text(language.details_date(), Text::Date, 1.0),
            ],
            vec![
                text(language.details_result(), Text::Result, 3.0),
                (language.details_komi(), Field::Komi, 1.0),
            ],
        ];
        self.0.build(ui, 600.0, |ui| {
            ui.nest(column(6.0), |ui| {
                for cells in rows {
                    ui.nest(row(12.0), |ui| {
                        for (label, field, flex_grow) in cells {
                            ui.nest(Node { flex_grow, ..share(column(2.0)) }, |ui| {
                                ui.line(Type::small(), label);
                                match field == Field::Detail(Text::Name(Color::Black)) {
                                    true => fields::add(ui, field, model, AutoFocus),
                                    false => fields::add(ui, field, model, ()),
                                }
                            });
                        }
                    });
                }
            });
        });
    }
}
