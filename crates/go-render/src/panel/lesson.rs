//! A lesson: where the learner is in it, what it says, and its buttons.

use bevy::{prelude::*, text::FontWeight};
use go_app::Screen;
use go_core::{Action, Color as Side, Rules};
use go_tutor::{Order, Standing, Status};
use go_words::shortened;

use super::{
    card::{Card, Source},
    widgets::{Emphasis::Primary, Key, Type, Ui, card, column, row, share},
};
use crate::{
    intent::Intent,
    messages::Messages,
    model::{Learn, Model},
    palette,
};

/// More steps than this share a segment of the bar.
const MOST_SEGMENTS: usize = 30;
/// What the lids take of the heading.
const LIDS: f32 = 44.0;

#[derive(PartialEq)]
pub(super) struct Heading {
    place: String,
    title: String,
    standings: Vec<Standing>,
    number: Option<usize>,
    has_lids: bool,
    size: Vec2,
}

impl Card for Heading {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Heading> {
        let (app, position) = (&source.model.app, source.model.scene.position());
        let sitting = app.sitting()?;
        Some(Heading {
            place: sitting.heading(app.language()),
            title: sitting.lesson().title(app.language()),
            standings: app.progress().standings(sitting.lesson()),
            number: sitting.number(),
            has_lids: Side::BOTH.into_iter().any(|it| position.captures(it) > 0),
            size: source.layout.players.black.size(),
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let lids = if self.has_lids { LIDS } else { 0.0 };
        ui.nest(card(Node { height: px(self.size.y), ..column(0.0) }, palette::CARD), |ui| {
            ui.nest(Node { margin: UiRect::right(px(lids)), ..column(6.0) }, |ui| {
                ui.line(Type(13.0, FontWeight::SEMIBOLD, palette::QUIET_TEXT), &self.place);
                bar(ui, &self.standings, self.number);
                let title = shortened(&self.title, (self.size.x - 32.0 - lids) / 21.0);
                ui.line(Type(21.0, FontWeight::BOLD, palette::TEXT), title);
            });
        });
    }
}

/// A segment a step. That of the step with the number `current` is taller.
pub(super) fn bar(ui: &mut Ui<'_, '_, '_>, standings: &[Standing], current: Option<usize>) {
    let each = standings.len().div_ceil(MOST_SEGMENTS).max(1);
    ui.nest(Node { height: px(9), flex_shrink: 0.0, ..row(3.0) }, |ui| {
        for (index, steps) in standings.chunks(each).enumerate() {
            let is_current = current.is_some_and(|number| (number - 1) / each == index);
            let color = match steps {
                _ if steps.contains(&Standing::Missed) => palette::ALERT,
                _ if !steps.contains(&Standing::New) => palette::ACCENT,
                _ if is_current => palette::QUIET_TEXT,
                _ => palette::RULE,
            };
            let node = Node {
                height: px(if is_current { 9 } else { 5 }),
                border_radius: BorderRadius::MAX,
                ..default()
            };
            ui.add((share(node), BackgroundColor(color)));
        }
    });
}

#[derive(PartialEq)]
pub(super) struct Words {
    task: Option<String>,
    verdict: Option<(String, Color)>,
    remark: String,
}

impl Card for Words {
    fn describe(source: &Source<'_>) -> Option<Words> {
        let (app, language) = (&source.model.app, source.model.app.language());
        let exercise = source.model.exercise()?;
        let (task, remark) = (Some(exercise.task(language)), exercise.remark(language));
        Some(match (exercise.status(), app.notice()) {
            (Status::Solved, _) => Words {
                task: None,
                verdict: Some((language.lesson_solved(), palette::GOOD_TEXT)),
                remark,
            },
            (Status::Wrong, _) => Words {
                task,
                verdict: Some((language.lesson_wrong(), palette::ALERT_TEXT)),
                remark,
            },
            (_, Some(refusal)) => Words {
                task,
                verdict: Some((refusal.title, palette::ALERT_TEXT)),
                remark: refusal.body,
            },
            _ => Words { task, verdict: None, remark },
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let body = Type::BODY.sized(16.0);
        ui.nest(card(column(8.0), palette::CARD), |ui| {
            if let Some(task) = &self.task {
                ui.text(
                    if self.verdict.is_some() { body.colored(palette::QUIET_TEXT) } else { body },
                    task,
                );
            }
            if let Some((verdict, color)) = &self.verdict {
                ui.text(Type::TITLE.colored(*color), verdict);
            }
            if !self.remark.is_empty() {
                ui.text(
                    if self.verdict.is_some() { body } else { body.colored(palette::ACCENT) },
                    &self.remark,
                );
            }
        });
    }
}

pub(super) fn actions(model: &Model) -> Option<Vec<Vec<Key>>> {
    let (exercise, language) = (model.exercise()?, model.app.language());
    let order = |order| Intent::Learn(Learn::Order(order));
    let (status, key) = (exercise.status(), |label, it| Key::new(label, order(it)));
    let back =
        Key::new(language.lesson_back(), model.app.can_go_back().then(|| order(Order::Back)));
    let (next, skip) =
        (key(language.lesson_next(), Order::Next), key(language.lesson_skip(), Order::Next));
    let contents = Key::new(language.lesson_contents(), Intent::Open(Screen::Course));
    let hint = key(language.hint(), Order::Hint);
    Some(match (status, exercise.invitation()) {
        (Status::Solved, Some(rules)) => {
            let label = if rules == Rules::Capture {
                language.play_capture_go()
            } else {
                language.play_a_game()
            };
            vec![
                vec![contents, back, next],
                vec![Key::new(label, Intent::Learn(Learn::Play(rules))).with(Primary)],
            ]
        }
        (Status::Solved, None) => vec![
            vec![contents, key(language.lesson_again(), Order::Retry)],
            vec![back, next.with(Primary)],
        ],
        (Status::Wrong, _) => vec![
            vec![contents, hint, skip],
            vec![back, key(language.lesson_retry(), Order::Retry).with(Primary)],
        ],
        _ if exercise.offers_pass() => vec![
            vec![contents, hint, skip],
            vec![back, key(language.pass(), Order::Answer(Action::Pass))],
        ],
        _ => vec![vec![contents, hint], vec![back, skip]],
    })
}
