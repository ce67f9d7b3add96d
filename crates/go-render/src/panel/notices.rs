//! What the person is told in words.

use bevy::prelude::*;
use go_app::{Notice, Tone};
use go_session::Phase;
use go_words::printable;

use super::{
    card::{Card, Source},
    widgets::{Emphasis, Key, Type, Ui, card, centered, column, row},
};
use crate::{intent::Intent, messages::Messages, model::Question, palette};

/// A longer comment would make every frame slow.
const LONGEST_COMMENT: usize = 4000;

/// What just happened, or else what to do next.
#[derive(PartialEq)]
pub(super) struct Situation {
    notice: Notice,
    loose_ends: Vec<String>,
    comment: String,
    is_roomy: bool,
}

impl Card for Situation {
    fn describe(source: &Source<'_>) -> Option<Situation> {
        let app = &source.model.app;
        let (view, mut notice) = (app.view()?, app.notice()?);
        let loose_ends = source.model.loose_ends();
        match (view.phase(), view.count()) {
            (Phase::Counting, _) => notice.body = app.language().count_advice(),
            // The table of the count has the result.
            (Phase::Over(_), Some(_)) if view.comment().is_empty() => return None,
            _ => {}
        }
        let mut comment: String = view.comment().trim().chars().take(LONGEST_COMMENT).collect();
        if comment.len() < view.comment().trim().len() {
            comment.push('…');
        }
        let comment = comment.lines().map(printable).collect::<Vec<_>>().join("\n");
        Some(Situation {
            notice,
            loose_ends,
            comment,
            is_roomy: source.layout.panel.height() > 600.0 && view.count().is_none(),
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        // Room for two lines, so that the cards below stay put from move to move.
        ui.nest(
            card(
                Node { min_height: px(if self.is_roomy { 100 } else { 0 }), ..column(6.0) },
                palette::CARD,
            ),
            |ui| {
                headline(ui, &self.notice);
                for (style, text) in [(Type::QUIET, &self.notice.body), (Type::BODY, &self.comment)]
                {
                    if !text.is_empty() {
                        ui.text(style, text);
                    }
                }
                for loose_end in &self.loose_ends {
                    ui.text(Type::BODY.sized(14.0).colored(palette::ALERT_TEXT), loose_end);
                }
            },
        );
    }
}

fn headline(ui: &mut Ui<'_, '_, '_>, notice: &Notice) {
    ui.nest(row(10.0), |ui| {
        if notice.tone != Tone::Calm {
            let color = if notice.tone == Tone::Alert { palette::ALERT } else { palette::ACCENT };
            ui.add((centered(px(12), 12.0), BackgroundColor(color)));
        }
        ui.text(Type::TITLE, &notice.title);
    });
}

/// That the match is not saved, for as long as it is not.
#[derive(PartialEq)]
pub(super) struct Unsaved(Notice, Key);

impl Card for Unsaved {
    fn describe(source: &Source<'_>) -> Option<Unsaved> {
        let app = &source.model.app;
        let key = Key::new(app.language().save_elsewhere(), Intent::Ask(Question::SaveWhere))
            .with(Emphasis::Danger);
        Some(Unsaved(app.wording().save_failure(app.recording_path()?, app.save_failure()?), key))
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(6.0), palette::ALERT_WELL), |ui| {
            headline(ui, &self.0);
            ui.text(Type::SMALL.colored(palette::TEXT), &self.0.body);
            ui.key(centered(auto(), 34.0), &self.1);
        });
    }
}

/// What was amiss with a file, or what came of the last thing that was asked for.
#[derive(PartialEq)]
pub(super) struct Aside(String, Color);

impl Card for Aside {
    fn describe(source: &Source<'_>) -> Option<Aside> {
        let model = source.model;
        let moved = || {
            let path = model.app.recording_path().filter(|_| model.has_moved)?;
            Some(model.app.language().saved_to(path))
        };
        let warnings = || {
            let (shown, rest) = model.app.warnings().split_first()?;
            let more = (!rest.is_empty())
                .then(|| format!(" {}", model.app.language().more_warnings(rest.len())));
            Some(format!("{}.{}", model.app.wording().warning(shown), more.unwrap_or_default()))
        };
        let trouble = model.trouble.clone().filter(|_| model.question.is_none());
        let news = || warnings().or_else(moved).map(|text| Aside(text, palette::ACCENT_WELL));
        trouble.map(|text| Aside(text, palette::ALERT_WELL)).or_else(news)
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(0.0), self.1), |ui| {
            ui.text(Type::SMALL.colored(palette::TEXT), &self.0);
        });
    }
}
