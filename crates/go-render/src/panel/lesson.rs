//! A lesson: where the learner is in it, what it says, and its buttons.

use bevy::{prelude::*, text::FontWeight};
use go_app::Screen;
use go_core::{Action, Rules};
use go_tutor::{LessonCommand, Standing, Status};
use go_words::shortened;

use super::{
    card::{Card, Source},
    widgets::{
        Emphasis::{self, Primary},
        Key, Type, Ui, card, column, row, share,
    },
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
const LIDS: f32 = 36.0;

#[derive(PartialEq)]
pub(super) struct Heading {
    place: String,
    title: String,
    standings: Vec<Standing>,
    number: Option<usize>,
    size: Vec2,
}

impl Card for Heading {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Heading> {
        let app = &source.model.app;
        let sitting = app.sitting()?;
        Some(Heading {
            place: sitting.heading(app.language()),
            title: sitting.lesson().title(app.language()),
            standings: app.progress().standings(sitting.lesson()),
            number: sitting.number(),
            size: source.layout.players.black.size(),
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(Node { height: px(self.size.y), ..column(0.0) }, palette::card()), |ui| {
            ui.nest(Node { margin: UiRect::right(px(LIDS)), ..column(6.0) }, |ui| {
                ui.line(Type(13.0, FontWeight::SEMIBOLD, palette::quiet_text()), &self.place);
                bar(ui, &self.standings, self.number);
                let title = shortened(&self.title, (self.size.x - 32.0 - LIDS) / 21.0);
                ui.line(Type(21.0, FontWeight::BOLD, palette::text()), title);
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
                _ if steps.contains(&Standing::Missed) => Color::NONE,
                _ if !steps.contains(&Standing::New) => palette::accent(),
                _ if is_current => palette::quiet_text(),
                _ => palette::rule(),
            };
            let node = Node {
                height: px(if is_current { 9 } else { 5 }),
                border_radius: BorderRadius::MAX,
                ..default()
            };
            // One that is to come back is hollow.
            let rim = if color == Color::NONE { palette::accent() } else { color };
            ui.add((
                share(Node { border: ui.border(1.0), ..node }),
                BackgroundColor(color),
                BorderColor::all(rim),
            ));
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
        let app = &source.model.app;
        let language = source.model.app.language();
        let exercise = source.model.exercise()?;
        let task = Some(exercise.task(language));
        let remark = exercise.remark(language);
        let sitting = app.sitting()?;
        let standing =
            sitting.number().map(|it| app.progress().standings(sitting.lesson())[it - 1]);
        let remark = match (exercise.status(), standing) {
            (Status::Solved, Some(Standing::Missed)) => {
                format!("{remark}\n{}", language.lesson_comes_back())
            }
            _ => remark,
        };
        Some(match (exercise.status(), app.notice()) {
            (Status::Solved, _) => Words {
                task: None,
                verdict: Some((language.lesson_solved(), palette::good_text())),
                remark,
            },
            (Status::Wrong, _) => Words {
                task,
                verdict: Some((language.lesson_wrong(), palette::alert_text())),
                remark,
            },
            (_, Some(refusal)) => Words {
                task,
                verdict: Some((refusal.title, palette::alert_text())),
                remark: refusal.body,
            },
            _ => Words { task, verdict: None, remark },
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let body = Type::body().sized(16.0);
        ui.nest(card(column(8.0), palette::card()), |ui| {
            if let Some(task) = &self.task {
                ui.text(
                    if self.verdict.is_some() { body.colored(palette::quiet_text()) } else { body },
                    task,
                );
            }
            if let Some((verdict, color)) = &self.verdict {
                ui.text(Type::title().colored(*color), verdict);
            }
            if !self.remark.is_empty() {
                ui.text(
                    if self.verdict.is_some() { body } else { body.colored(palette::accent()) },
                    &self.remark,
                );
            }
        });
    }
}

pub(super) fn actions(model: &Model) -> Option<Vec<Vec<Key>>> {
    let exercise = model.exercise()?;
    let language = model.app.language();
    let order = |order| Intent::Learn(Learn::LessonCommand(order));
    let status = exercise.status();
    let key = |label, it| Key::new(label, order(it));
    let back = Key::new(
        language.lesson_back(),
        model.app.can_go_back().then(|| order(LessonCommand::Back)),
    );
    let is_solved = status == Status::Solved;
    let stressed = |key: Key, is_due: bool| if is_due { key.with(Primary) } else { key };
    let play = exercise.invitation().filter(|_| is_solved).map(|rules| {
        let label = if rules == Rules::Capture {
            language.play_capture_go()
        } else {
            language.play_a_game()
        };
        Key::new(label, Intent::Learn(Learn::Play(rules))).with(Emphasis::Lit)
    });
    let pass =
        exercise.offers_pass().then(|| key(language.pass(), LessonCommand::Answer(Action::Pass)));
    // Each keeps its place, and what is only sometimes there comes above them.
    let always = [
        vec![
            Key::new(language.lesson_contents(), Intent::Open(Screen::Course)),
            Key::new(language.hint(), (!is_solved).then(|| order(LessonCommand::Hint))),
            stressed(key(language.lesson_retry(), LessonCommand::Retry), status == Status::Wrong),
        ],
        vec![
            back,
            stressed(
                key(
                    if is_solved { language.lesson_next() } else { language.lesson_skip() },
                    LessonCommand::Next,
                ),
                is_solved,
            ),
        ],
    ];
    Some(play.or(pass).map(|key| vec![key]).into_iter().chain(always).collect())
}
