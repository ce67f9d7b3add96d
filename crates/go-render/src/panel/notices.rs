//! What the person is told in words.

use bevy::prelude::*;
use go_app::{Notice, Screen, Tone};
use go_core::NodeId;
use go_session::{Event, Phase, Study};
use go_words::shortened;

use super::{
    card::{Card, Source},
    coach::Advising,
    widgets::{Emphasis, Key, Type, Ui, card, centered, column, row, share},
};
use crate::{
    intent::Intent,
    messages::Messages,
    model::{Browse, Learn, Model, Question},
    palette,
};

/// What just happened, or else what to do next.
#[derive(PartialEq)]
pub(super) struct Situation {
    notice: Notice,
    loose_ends: Vec<String>,
    is_roomy: bool,
}

impl Card for Situation {
    fn describe(source: &Source<'_>) -> Option<Situation> {
        let app = &source.model.app;
        let view = app.view().filter(|_| app.screen() == Screen::Play)?;
        let mut notice = app.notice()?;
        let loose_ends = source.model.loose_ends();
        // The coach's card takes its place, unless there is more to tell than whose turn it is.
        if notice.tone == Tone::Calm && Advising::describe(source).is_some() {
            return None;
        }
        match (view.phase(), view.count()) {
            (Phase::Counting, _) => notice.body = app.language().count_advice(),
            // The table of the count has the result.
            (Phase::Over(_), Some(_)) => return None,
            _ => {}
        }
        Some(Situation {
            notice,
            loose_ends,
            is_roomy: source.layout.panel.height() > 600.0 && view.count().is_none(),
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        // Room for two lines, so that the cards below stay put from move to move.
        ui.nest(
            card(
                Node { min_height: px(if self.is_roomy { 100 } else { 0 }), ..column(6.0) },
                palette::card(),
            ),
            |ui| {
                headline(ui, &self.notice);
                if !self.notice.body.is_empty() {
                    ui.text(Type::quiet(), &self.notice.body);
                }
                for loose_end in &self.loose_ends {
                    ui.text(Type::body().sized(14.0).colored(palette::alert_text()), loose_end);
                }
            },
        );
    }
}

pub(super) fn headline(ui: &mut Ui<'_, '_, '_>, notice: &Notice) {
    ui.nest(row(10.0), |ui| {
        if notice.tone != Tone::Calm {
            let color =
                if notice.tone == Tone::Alert { palette::alert() } else { palette::accent() };
            ui.add((centered(px(12), 12.0), BackgroundColor(color)));
        }
        ui.text(Type::title(), &notice.title);
    });
}

/// That a match or a study is not saved, for as long as it is not.
#[derive(PartialEq)]
pub(super) struct Unsaved(Notice, Key);

impl Card for Unsaved {
    fn describe(source: &Source<'_>) -> Option<Unsaved> {
        let app = &source.model.app;
        let of_match = app
            .recording_path()
            .zip(app.save_failure())
            .zip(Some(Intent::Ask(Question::SaveWhere)));
        let of_study = app.study_path().zip(app.study_failure()).zip(Some(Intent::ExportSgf));
        let ((path, failure), rescue) = if app.screen() == Screen::Replay {
            of_study.or(of_match)
        } else {
            of_match.or(of_study)
        }?;
        let key = Key::new(app.language().save_elsewhere(), rescue).with(Emphasis::Danger);
        Some(Unsaved(app.wording().save_failure(path, failure), key))
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(6.0), palette::alert_well()), |ui| {
            headline(ui, &self.0);
            ui.text(Type::small().colored(palette::text()), &self.0.body);
            ui.key(centered(auto(), 34.0), &self.1);
        });
    }
}

/// What was amiss with a file, what came of the last thing that was asked for, or what is on offer.
#[derive(PartialEq)]
pub(super) struct Aside {
    text: String,
    color: Color,
    key: Option<Key>,
}

impl Card for Aside {
    fn describe(source: &Source<'_>) -> Option<Aside> {
        let model = source.model;
        let app = &source.model.app;
        let language = source.model.app.language();
        if let Some(text) = model.is_learning().then(|| app.progress_trouble()).flatten() {
            return Some(Aside { text, color: palette::alert_well(), key: None });
        }
        let warnings = || {
            let (shown, rest) = app.warnings().split_first()?;
            let more =
                (!rest.is_empty()).then(|| format!(" {}", language.more_warnings(rest.len())));
            Some(format!("{}.{}", app.wording().warning(shown), more.unwrap_or_default()))
        };
        let (offered, key) = offer(model).unzip();
        let parts: Vec<_> =
            [warnings(), offered, model.news.clone()].into_iter().flatten().collect();
        (!parts.is_empty()).then(|| Aside {
            text: parts.join("\n"),
            color: palette::accent_well(),
            key,
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let node = Node {
            padding: UiRect::axes(px(20), px(9)),
            border_radius: BorderRadius::all(px(14)),
            ..row(12.0)
        };
        ui.nest((node, BackgroundColor(self.color)), |ui| {
            ui.nest(share(column(0.0)), |ui| {
                ui.text(Type::small().colored(palette::text()), &self.text);
            });
            if let Some(key) = &self.key {
                ui.key(Node { padding: UiRect::horizontal(px(12)), ..centered(auto(), 32.0) }, key);
            }
        });
    }
}

/// Why the last thing that was asked for came to nothing. It is by the buttons, and never scrolls away.
#[derive(PartialEq)]
pub(super) struct Trouble(Aside);

impl Card for Trouble {
    fn describe(source: &Source<'_>) -> Option<Trouble> {
        let text = source.model.trouble.as_ref().filter(|_| source.model.question.is_none())?;
        Some(Trouble(Aside {
            text: shortened(text, 200.0),
            color: palette::alert_well(),
            key: None,
        }))
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        self.0.build(source, ui);
    }
}

fn offer(model: &Model) -> Option<(String, Key)> {
    let app = &model.app;
    let language = model.app.language();
    let title = |listing| shortened(&app.wording().blurb(listing).title, 22.0);
    let (text, label, intent) = match (app.screen(), app.last_change()) {
        _ if app.is_awaiting_engine() => {
            (language.engine_starting(), language.cancel(), Intent::Cancel)
        }
        (Screen::NewGame, _) if model.is_first_start => {
            (language.offer_course(), language.offer_learn(), Intent::Learn(Learn::Continue))
        }
        (Screen::NewGame, _) => {
            let listing = model.offer.as_ref()?;
            let facts = shortened(&app.wording().blurb(listing).facts, 30.0);
            let text = format!("{}\n{facts}", language.offer_unfinished(&title(listing)));
            (text, language.games_resume(), Intent::Resume(listing.path.clone()))
        }
        (Screen::Games, _) => {
            let text = language.deleted_game(&title(app.shelf().last_deleted()?));
            (text, language.tool_undo(), Intent::Browse(Browse::Undelete))
        }
        (_, Some(&Event::Deleted(nodes))) => {
            (language.deleted_branch(nodes), language.tool_undo(), Intent::Study(Study::Undo))
        }
        _ => {
            let is_at_start = app.replaying()?.view().node() == NodeId::ROOT;
            let games = app.games_in_original();
            let original = app.original().filter(|_| games > 1 && is_at_start)?;
            let list = Intent::Browse(Browse::List(vec![original.path().to_owned()]));
            (
                language.offer_collection(original.game().0.get(), games),
                language.offer_choose(),
                list,
            )
        }
    };
    Some((text, Key::new(label, intent).with(Emphasis::Primary)))
}
