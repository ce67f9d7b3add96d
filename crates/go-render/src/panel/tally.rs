//! The table of the count, running up as the board fills.

use bevy::{prelude::*, text::FontWeight};
use go_app::TallyRow;
use go_core::ByColor;
use go_session::Phase;

use super::{
    card::{Card, Source},
    widgets::{Type, Ui, card, centered, column, row, share},
};
use crate::{messages::Messages, palette};

#[derive(PartialEq)]
pub(super) struct Tally {
    rows: Vec<TallyRow>,
    verdict: String,
    footnote: Option<String>,
}

impl Card for Tally {
    fn describe(source: &Source<'_>) -> Option<Tally> {
        let view = source.model.app.view()?;
        let wording = source.model.app.wording();
        let count = view.count()?;
        let tallies = ByColor::from_fn(|color| source.model.scene.tally(count, color));
        let (verdict, footnote) = match view.phase() {
            Phase::Over(_) => {
                Some(wording.situation(&view)).map(|notice| (notice.title, Some(notice.body)))?
            }
            _ if source.model.is_learning() => (wording.outcome(count.outcome()), None),
            _ => (wording.lead(count), None),
        };
        let is_complete = tallies == ByColor::from_fn(|color| count.tally(color));
        let verdict =
            if is_complete { verdict } else { source.model.app.language().still_counting() };
        Some(Tally { rows: wording.tally(tallies), verdict, footnote })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let cell = || centered(px(72), 26.0);
        ui.nest(card(column(3.0), palette::card()), |ui| {
            ui.nest(row(0.0), |ui| {
                ui.text(Type::small(), source.model.app.wording().area_count())
                    .insert(share(default()));
                for color in go_core::Color::BOTH {
                    ui.nest(cell(), |ui| {
                        ui.stone(color, 24.0);
                    });
                }
            });
            for (index, line) in self.rows.iter().enumerate() {
                let is_total = index + 1 == self.rows.len();
                if is_total {
                    ui.add((
                        Node { height: px(1), margin: UiRect::vertical(px(2)), ..default() },
                        BackgroundColor(palette::rule()),
                    ));
                }
                let (label, figure) = match is_total {
                    true => (Type::label(), Type(22.0, FontWeight::BOLD, palette::text())),
                    false => (Type::quiet(), Type(17.0, FontWeight::NORMAL, palette::text())),
                };
                ui.nest(row(0.0), |ui| {
                    ui.text(label, &line.label).insert(share(default()));
                    for color in go_core::Color::BOTH {
                        ui.nest(cell(), |ui| {
                            ui.line(figure, &line.figures[color]);
                        });
                    }
                });
            }
            let banner = Node {
                height: auto(),
                padding: px(9).all(),
                margin: UiRect::top(px(6)),
                ..centered(auto(), 0.0)
            };
            ui.nest((banner, BackgroundColor(palette::accent_well())), |ui| {
                let style = Type(17.0, FontWeight::BOLD, palette::accent());
                ui.text(style, &self.verdict).insert(TextLayout::justify(Justify::Center));
            });
            if let Some(footnote) = &self.footnote {
                ui.text(Type::small(), footnote)
                    .insert(Node { margin: UiRect::top(px(6)), ..default() });
            }
        });
    }
}
