//! The game that is picked, and what can be done with it.

use bevy::prelude::*;
use go_app::{GameSummary, Screen};
use go_core::{Board, Color as Side};
use go_words::{printable, shortened};

use super::{ink_of, thumbnail};
use crate::{
    desktop::Errand,
    intent::Intent,
    messages::Messages,
    model::{Browse, Model, Question},
    palette,
    panel::{
        card::{Card, Source},
        widgets::{Emphasis, Key, Type, Ui, card, column, row},
    },
};

/// In ems.
const LONGEST_LINE: f32 = 300.0;

#[derive(PartialEq)]
pub(in crate::panel) struct Picked {
    blurb: Option<GameSummary>,
    board: Option<(Board, f32)>,
    lines: Vec<String>,
    footnote: String,
}

impl Card for Picked {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Picked> {
        let app = &source.model.app;
        let panel = source.layout.panel;
        let Some(listing) = source.model.picked() else {
            let footnote = app.language().games_drop_advice();
            let blank = Picked { blurb: None, board: None, lines: Vec::new(), footnote };
            return (app.screen() == Screen::Games).then_some(blank);
        };
        let mut blurb = app.wording().blurb(listing);
        let summary = listing.summary.as_ref().ok();
        let mut lines = summary.map_or(vec![blurb.facts.clone()], |it| {
            app.wording().about(it.board.size(), &it.details)
        });
        if let Some(details) = summary
            .map(|it| &it.details)
            .filter(|it| Side::BOTH.iter().any(|&side| it.name(side).is_some()))
        {
            blurb.title =
                Side::BOTH.map(|side| app.wording().ranked_player(details, side)).join(" – ");
        }
        // The status has the result.
        lines.pop_if(|_| summary.is_some_and(|it| it.details.outcome().is_some()));
        lines.retain(|line| *line != blurb.title);
        let side = (panel.height() - 400.0).min(panel.width() - 40.0).floor();
        Some(Picked {
            board: summary.filter(|_| side > 120.0).map(|it| (it.board.clone(), side)),
            footnote: printable(&listing.path.file_name().unwrap_or_default().to_string_lossy()),
            blurb: Some(blurb),
            lines,
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(4.0), palette::card()), |ui| {
            if let Some((board, side)) = &self.board {
                let node = Node {
                    justify_content: JustifyContent::Center,
                    margin: UiRect::vertical(px(6)),
                    ..row(0.0)
                };
                ui.nest(node, |ui| thumbnail(ui, Some(board), *side));
            }
            if let Some(blurb) = &self.blurb {
                ui.text(Type::title(), shortened(&blurb.title, LONGEST_LINE));
                ui.text(
                    Type::body().colored(ink_of(blurb.tone)),
                    shortened(&blurb.status, LONGEST_LINE),
                );
            }
            for line in &self.lines {
                ui.text(Type::quiet().sized(14.0), shortened(line, LONGEST_LINE));
            }
            ui.text(
                if self.blurb.is_some() { Type::small() } else { Type::quiet() },
                &self.footnote,
            );
        });
    }
}

/// The rows of buttons at the foot of the panel.
pub(in crate::panel) fn actions(model: &Model) -> Vec<Vec<Key>> {
    let language = model.app.language();
    let picked = model.picked();
    let is_readable = picked.is_some_and(|listing| listing.summary.is_ok());
    let key = |label, browse, is_possible: bool| {
        Key::new(label, is_possible.then_some(Intent::Browse(browse)))
    };
    let replay = key(language.games_replay(), Browse::Replay, is_readable);
    let opening = match picked.filter(|listing| listing.is_unfinished()) {
        Some(it) => vec![
            replay,
            Key::new(language.games_resume(), Intent::Resume(it.path.clone()))
                .with(Emphasis::Primary),
        ],
        None => vec![replay.with(Emphasis::Primary)],
    };
    let handling = vec![
        key(
            language.games_delete(),
            Browse::Delete,
            picked.is_some_and(|it| model.app.can_delete(&it.path)),
        ),
        key(language.export(), Browse::Export, is_readable),
    ];
    let others = vec![
        Key::new(language.games_open(), Intent::Run(Errand::ChooseFiles)),
        Key::new(language.games_paste(), Intent::Run(Errand::Paste)),
        Key::new(language.games_new_study(), Intent::Ask(Question::StudySize)),
    ];
    if picked.is_some() { vec![opening, handling, others] } else { vec![others] }
}
