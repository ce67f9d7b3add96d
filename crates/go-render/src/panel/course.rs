//! The course's contents, where the board would be, and who is learning.

use bevy::{prelude::*, text::FontWeight};
use go_app::Screen;
use go_core::Rules;
use go_tutor::{Course, Kind, Lesson, Standing};
use go_words::{Language, printable, shortened};

use super::{
    card::{Card, Source},
    fields,
    lesson::bar,
    widgets::{Emphasis::Primary, Key, Type, Ui, card, centered, column, row, share},
};
use crate::{
    desktop::Errand,
    intent::Intent,
    messages::Messages,
    model::{Learn, Model},
    palette,
    typed::Field,
};

const GAP: f32 = 8.0;
const HEADING: f32 = 40.0;
/// The other learners that have a button.
const MOST_OTHERS: usize = 6;

#[derive(PartialEq)]
struct Tile {
    name: String,
    title: String,
    standings: Vec<Standing>,
    solved: usize,
    is_next: bool,
}

#[derive(PartialEq)]
pub(super) struct Contents {
    sections: [(String, Vec<Tile>); 2],
    size: Vec2,
}

impl Card for Contents {
    fn describe(source: &Source<'_>) -> Option<Contents> {
        let app = Some(&source.model.app).filter(|app| app.screen() == Screen::Course)?;
        let course = Course::built_in();
        let progress = app.progress();
        let language = app.language();
        let next = course.next_for(progress);
        let missed = course.missed(progress);
        let tile = |lesson: &Lesson| Tile {
            name: lesson.name().into(),
            title: match course.number_of(lesson).filter(|_| lesson.kind() == Kind::Lesson) {
                Some(number) => format!("{number}. {}", lesson.title(language)),
                None => lesson.title(language),
            },
            standings: progress.standings(lesson),
            solved: if course.number_of(lesson).is_some() { progress.solved(lesson) } else { 0 },
            is_next: lesson.name() == next.name(),
        };
        let of_kind = |kind| {
            course
                .lessons()
                .iter()
                .chain(&missed)
                .filter(|it| it.kind() == kind)
                .map(tile)
                .collect()
        };
        let sections = [
            (language.course_lessons(), of_kind(Kind::Lesson)),
            (language.course_problems(), of_kind(Kind::Practice)),
        ];
        Some(Contents { sections, size: source.layout.table.size() })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let columns = if self.size.x < 500.0 { 2 } else { 3 };
        let rows: usize = self.sections.iter().map(|it| it.1.len().div_ceil(columns)).sum();
        let width = (self.size.x + GAP) / columns as f32 - GAP;
        let size =
            Vec2::new(width, ((self.size.y - 2.0 * HEADING) / rows as f32 - GAP).min(92.0)).floor();
        for (heading, tiles) in &self.sections {
            ui.nest(Node { height: px(HEADING), ..row(0.0) }, |ui| {
                ui.line(Type::title(), heading);
            });
            for tiles in tiles.chunks(columns) {
                let node = Node { margin: UiRect::bottom(px(GAP)), ..row(GAP) };
                ui.nest(node, |ui| tiles.iter().for_each(|tile| tile.build(size, ui)));
            }
        }
    }
}

impl Tile {
    fn build(&self, size: Vec2, ui: &mut Ui<'_, '_, '_>) {
        let is_roomy = size.y >= 74.0 && size.x >= 170.0;
        let node = Node {
            width: px(size.x),
            height: px(size.y),
            padding: if is_roomy {
                UiRect::axes(px(12), px(8))
            } else {
                UiRect::axes(px(8), px(1))
            },
            border: ui.border(1.0),
            border_radius: BorderRadius::all(px(10)),
            justify_content: if is_roomy {
                JustifyContent::SpaceBetween
            } else {
                JustifyContent::Center
            },
            ..column(0.0)
        };
        let open = Intent::Learn(Learn::Lesson(self.name.clone()));
        let mut tile = ui.button(node, palette::card(), Some(open), |ui| {
            if !is_roomy {
                ui.line(Type::label().sized(12.0), shortened(&self.title, (size.x - 16.0) / 12.0));
                return bar(ui, &self.standings, None);
            }
            ui.text(Type::label().sized(14.0), &self.title);
            ui.nest(row(10.0), |ui| {
                ui.nest(share(column(0.0)), |ui| bar(ui, &self.standings, None));
                ui.line(
                    Type::small().sized(12.0),
                    format!("{}/{}", self.solved, self.standings.len()),
                );
            });
        });
        tile.insert_if(BorderColor::all(palette::accent()), || self.is_next);
    }
}

#[derive(PartialEq)]
pub(super) struct Welcome(Language);

impl Card for Welcome {
    fn describe(source: &Source<'_>) -> Option<Welcome> {
        (source.model.app.screen() == Screen::Course).then(|| Welcome(source.model.app.language()))
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(8.0), palette::card()), |ui| {
            ui.text(Type(21.0, FontWeight::BOLD, palette::text()), self.0.course_title());
            ui.text(Type::quiet(), self.0.course_welcome());
        });
    }
}

#[derive(PartialEq)]
pub(super) struct Learners {
    current: String,
    others: Vec<String>,
    language: Language,
}

impl Card for Learners {
    fn describe(source: &Source<'_>) -> Option<Learners> {
        let app = Some(&source.model.app).filter(|app| app.screen() == Screen::Course)?;
        let others = app.other_learners().iter().take(MOST_OTHERS).cloned().collect();
        Some(Learners { current: app.learner().into(), others, language: app.language() })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let language = self.language;
        let shown = |name: &str, ems| {
            if name.is_empty() {
                language.learner_guest()
            } else {
                shortened(&printable(name), ems)
            }
        };
        ui.nest(card(column(8.0), palette::card()), |ui| {
            ui.text(Type::title(), language.learner_is(&shown(&self.current, 13.0)));
            ui.text(Type::small(), language.learner_advice());
            ui.nest(row(8.0), |ui| {
                fields::add(ui, Field::Learner, source.model, ());
                let key = Key::new(language.learner_switch(), Intent::Learn(Learn::As(None)));
                ui.key(
                    Node { padding: UiRect::horizontal(px(12)), ..centered(auto(), 36.0) },
                    &key,
                );
            });
            for names in self.others.chunks(3) {
                let key = |name: &String| {
                    Key::new(shown(name, 7.0), Intent::Learn(Learn::As(Some(name.clone()))))
                };
                ui.small_keys(&names.iter().map(key).collect::<Vec<_>>());
            }
        });
    }
}

pub(super) fn actions(model: &Model) -> Vec<Vec<Key>> {
    let language = model.app.language();
    let go_on = if model.app.progress().done.is_empty() {
        language.course_begin()
    } else {
        language.course_continue()
    };
    vec![
        vec![
            Key::new(language.form_capture(), Intent::Learn(Learn::Play(Rules::Capture))),
            Key::new(language.course_open(), Intent::Run(Errand::ChooseFiles)),
        ],
        vec![Key::new(go_on, Intent::Learn(Learn::Continue)).with(Primary)],
    ]
}
