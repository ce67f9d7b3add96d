//! The latest moves, the terms of the game, and where it is recorded.

use bevy::{prelude::*, text::FontWeight};
use go_app::Screen;
use go_core::MoveNumber;
use go_session::PlayedMove;
use go_words::{Language, printable};

use super::{
    card::{Card, Source},
    widgets::{Type, Ui, card, centered, column, row},
};
use crate::{art::Picture, messages::Messages, palette};

const CHIP: Vec2 = Vec2::new(43.0, 56.0);
/// What the other cards of the panel and this one's own words take.
const TAKEN_HEIGHT: f32 = 322.0;

#[derive(PartialEq)]
pub(super) struct Moves {
    steps: Vec<PlayedMove>,
    current: MoveNumber,
    per_row: usize,
    language: Language,
    terms: String,
    file: Option<String>,
}

impl Card for Moves {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Moves> {
        let app = &source.model.app;
        let layout = source.layout;
        let is_crowded = super::coach::is_crowded(source);
        let view = app.view().filter(|view| {
            app.screen() == Screen::Play
                && (!source.model.shows_switches() || is_crowded)
                && view.count().is_none()
                && app.save_failure().is_none()
        })?;
        let per_row = ((layout.panel.width() - 40.0) / CHIP.x) as usize;
        let rows =
            ((layout.panel.max.y - layout.players.white.max.y - TAKEN_HEIGHT) / CHIP.y) as usize;
        // A warning above takes the room of two rows, and a remark of one.
        let rows =
            rows.saturating_sub(if app.warnings().is_empty() { is_crowded.into() } else { 2 });
        if rows == 0 {
            return None;
        }
        // Whole rows, so that a chip keeps its column.
        let first_row = (view.number().previous().0 / per_row + 1).saturating_sub(rows);
        let numbers = (first_row * per_row + 1..).take(rows * per_row);
        let file = app.recording_path().and_then(|path| path.file_name());
        Some(Moves {
            steps: numbers.map_while(|number| view.step(MoveNumber(number))).collect(),
            current: view.number(),
            per_row,
            language: app.language(),
            terms: app.wording().terms(view.position().board().size(), view.details()),
            file: file.map(|name| app.language().saved_as(&printable(&name.to_string_lossy()))),
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(2.0), palette::card()), |ui| {
            ui.line(
                Type(14.0, FontWeight::SEMIBOLD, palette::quiet_text()),
                self.language.moves_heading(),
            );
            ui.nest(Node { flex_grow: 1.0, ..column(0.0) }, |ui| {
                if self.steps.is_empty() {
                    ui.text(
                        Type::quiet().colored(palette::disabled_text()),
                        self.language.no_moves(),
                    );
                }
                for steps in self.steps.chunks(self.per_row) {
                    ui.nest(row(0.0), |ui| steps.iter().for_each(|step| self.chip(ui, step)));
                }
            });
            for line in [Some(&self.terms), self.file.as_ref()].into_iter().flatten() {
                ui.text(Type::small(), line);
            }
        });
    }
}

impl Moves {
    fn chip(&self, ui: &mut Ui<'_, '_, '_>, step: &PlayedMove) {
        let node = Node { flex_direction: FlexDirection::Column, ..centered(px(CHIP.x), CHIP.y) };
        ui.nest(node, |ui| {
            let color = step.play.color;
            let ring = Node {
                border: ui.border(2.0),
                border_radius: BorderRadius::MAX,
                ..centered(px(38), 38.0)
            };
            ui.nest(
                (
                    ring,
                    BorderColor::all(if step.number == self.current {
                        palette::accent()
                    } else {
                        Color::NONE
                    }),
                ),
                |ui| {
                    let stone = ui.art.image(Picture::stone(color, 0));
                    ui.nest((centered(px(31), 31.0), stone), |ui| {
                        let size = if step.number.0 < 1000 { 12.0 } else { 9.0 };
                        ui.line(
                            Type(size, FontWeight::SEMIBOLD, palette::ink(color.opponent())),
                            step.number.to_string(),
                        );
                    });
                },
            );
            let place = step
                .play
                .action
                .point()
                .map_or_else(|| self.language.chip_pass(), |point| point.to_string());
            match step.captured.len() {
                0 => ui.line(Type(11.0, FontWeight::NORMAL, palette::quiet_text()), place),
                stones => ui.line(
                    Type(11.0, FontWeight::SEMIBOLD, palette::accent()),
                    format!("{place}×{stones}"),
                ),
            };
        });
    }
}
