//! What the coach says, and its switches.

use bevy::{prelude::*, text::FontWeight};
use go_app::{Notice, Screen, Tone};
use go_session::{Command, Phase};
use go_tutor::Aid;

use super::{
    card::{Card, Source},
    notices::headline,
    widgets::{Emphasis, Key, Type, Ui, card, centered, column, row, share},
};
use crate::{intent::Intent, messages::Messages, model::Coached, palette};

#[derive(PartialEq)]
pub(super) struct Advising(Vec<(Notice, Option<Key>)>);

impl Card for Advising {
    fn describe(source: &Source<'_>) -> Option<Advising> {
        let app = &source.model.app;
        let language = source.model.app.language();
        let (coach, view) = app.coach().zip(app.view())?;
        if coach.is_finding_hint() {
            return Some(Advising(vec![(
                Notice::new(Tone::Notable, language.finding_hint(), String::new()),
                None,
            )]));
        }
        let undo = Key::new(language.take_back(), Intent::Send(Command::Undo));
        let said = coach.advice().take(2).map(|advice| {
            (
                app.advice_notice(advice),
                (advice.offers_undo() && view.can_undo()).then(|| undo.clone()),
            )
        });
        Some(Advising(said.collect())).filter(|it| !it.0.is_empty())
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let min_height = px(if source.layout.panel.height() > 600.0 { 100 } else { 0 });
        ui.nest(card(Node { min_height, ..column(6.0) }, palette::card()), |ui| {
            for (notice, key) in &self.0 {
                headline(ui, notice);
                if !notice.body.is_empty() {
                    ui.text(Type::quiet(), &notice.body);
                }
                key.iter().for_each(|key| ui.key(centered(auto(), 32.0), key));
            }
        });
    }
}

/// The level or the handicap to try after a game.
#[derive(PartialEq)]
pub(super) struct NextGame(String, Key);

impl Card for NextGame {
    fn describe(source: &Source<'_>) -> Option<NextGame> {
        let app = &source.model.app;
        let language = source.model.app.language();
        let challenge = app.next_challenge().filter(|_| app.screen() == Screen::Play)?;
        let key = Key::new(language.take_challenge(), Intent::Coach(Coached::Challenge));
        Some(NextGame(language.try_next(&challenge.in_words(language)), key.with(Emphasis::Lit)))
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(row(12.0), palette::card()), |ui| {
            ui.nest(share(column(0.0)), |ui| _ = ui.text(Type::body().sized(14.0), &self.0));
            ui.key(Node { padding: UiRect::horizontal(px(12)), ..centered(auto(), 32.0) }, &self.1);
        });
    }
}

/// Whether a remark with its button needs the room of the switches.
pub(super) fn is_crowded(source: &Source<'_>) -> bool {
    source.layout.panel.height() < 690.0
        && source.model.app.coach().is_some_and(|it| it.advice().any(|it| it.offers_undo()))
}

#[derive(PartialEq)]
pub(super) struct Switches {
    heading: String,
    rows: Vec<(String, bool, Intent)>,
}

impl Card for Switches {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Switches> {
        let model = source.model;
        let app = &source.model.app;
        let language = source.model.app.language();
        let is_playing =
            !matches!(app.view()?.phase(), Phase::Judging | Phase::Counting | Phase::Over(_));
        let coach = app.coach().filter(|_| is_playing && model.shows_switches())?;
        if is_crowded(source) {
            return None;
        }
        let coaching = coach.coaching();
        let aids = [
            (language.aid_liberties(), Aid::Liberties),
            (language.aid_atari(), Aid::Atari),
            (language.aid_remarks(), Aid::Remarks),
            (language.aid_hints(), Aid::Hints),
        ];
        let aids = aids.map(|(label, aid)| {
            (label, coaching.has(aid), Intent::Coach(Coached::Switch(aid, !coaching.has(aid))))
        });
        let owners = (language.who_owns_what(), app.shows_ownership(), Intent::Ownership);
        Some(Switches {
            heading: language.coach(),
            rows: aids.into_iter().chain([owners]).collect(),
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let node = Node { justify_content: JustifyContent::SpaceBetween, ..column(0.0) };
        ui.nest(card(node, palette::card()), |ui| {
            ui.line(Type(14.0, FontWeight::SEMIBOLD, palette::quiet_text()), &self.heading);
            for (label, is_on, intent) in &self.rows {
                let line = Node {
                    margin: UiRect::horizontal(px(-8)),
                    padding: UiRect::horizontal(px(8)),
                    ..centered(auto(), 30.0)
                };
                ui.button(line, Color::NONE, Some(intent.clone()), |ui| {
                    ui.text(Type::body(), label).insert(share(default()));
                    toggle(ui, *is_on);
                });
            }
        });
    }
}

fn toggle(ui: &mut Ui<'_, '_, '_>, is_on: bool) {
    let track = Node {
        justify_content: if is_on { JustifyContent::End } else { JustifyContent::Start },
        padding: px(2).all(),
        border_radius: BorderRadius::MAX,
        ..centered(px(42), 24.0)
    };
    ui.nest(
        (track, BackgroundColor(if is_on { palette::accent() } else { palette::rule() })),
        |ui| {
            let knob = Node { border_radius: BorderRadius::MAX, ..centered(px(20), 20.0) };
            ui.add((knob, BackgroundColor(palette::LIGHT_WORDS)));
        },
    );
}
