//! A question over the whole window.

pub(super) mod details;
pub(super) mod export;
pub(super) mod keys;

use bevy::{
    input_focus::{AutoFocus, tab_navigation::TabGroup},
    prelude::*,
    text::FontWeight,
};
use go_app::Seat;
use go_core::Size;

use super::{
    card::{Card, Source},
    fields, settings,
    widgets::{Emphasis, Key, Type, Ui, column, row},
};
use crate::{intent::Intent, messages::Messages, model::Question, palette, typed::Field};

/// What every dialog has around its own part.
#[derive(PartialEq)]
struct Sheet {
    title: String,
    trouble: Option<String>,
    keys: Vec<Key>,
}

impl Sheet {
    fn new(source: &Source<'_>, title: String, answers: Vec<Key>) -> Sheet {
        let cancel = Key::new(source.model.app.language().cancel(), Intent::Cancel);
        Sheet {
            title,
            trouble: source.model.trouble.clone(),
            keys: [vec![cancel], answers].concat(),
        }
    }

    fn build(&self, ui: &mut Ui<'_, '_, '_>, width: f32, fill: impl FnOnce(&mut Ui<'_, '_, '_>)) {
        let scrim = Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..row(0.0) };
        ui.nest((scrim, BackgroundColor(palette::SCRIM), TabGroup::modal()), |ui| {
            let sheet = Node {
                width: px(width),
                max_width: percent(96),
                padding: UiRect::axes(px(26), px(20)),
                border: ui.border(1.0),
                border_radius: BorderRadius::all(px(16)),
                ..column(14.0)
            };
            ui.nest(
                (sheet, BackgroundColor(palette::card()), BorderColor::all(palette::rule())),
                |ui| {
                    ui.text(Type(21.0, FontWeight::SEMIBOLD, palette::text()), &self.title);
                    fill(ui);
                    if let Some(trouble) = &self.trouble {
                        ui.text(Type::small().colored(palette::alert_text()), trouble);
                    }
                    ui.keys(&self.keys);
                },
            );
        });
    }
}

#[derive(PartialEq)]
pub(super) struct Dialog {
    sheet: Sheet,
    body: String,
    field: Option<Field>,
}

impl Card for Dialog {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Dialog> {
        let model = source.model;
        let language = source.model.app.language();
        let question = model.question.as_ref()?;
        let confirm = |label, emphasis| vec![Key::new(label, Intent::Confirm).with(emphasis)];
        let (title, body, answers) = match question {
            Question::Resign => {
                let to_move = model.scene.position().to_move();
                let lineup = model.app.lineup();
                let loser = if lineup.is_none_or(|it| it.seats[to_move] == Seat::Person) {
                    to_move
                } else {
                    to_move.opponent()
                };
                (
                    if lineup.is_some_and(|it| it.seats[loser.opponent()] != Seat::Person) {
                        language.resign_own_question()
                    } else {
                        language.resign_question(loser)
                    },
                    language.resign_warning(loser.opponent()),
                    confirm(language.resign(), Emphasis::Danger),
                )
            }
            Question::LooseEnds => (
                language.loose_ends_question(),
                model.loose_ends().join("\n"),
                confirm(language.accept_anyway(), Emphasis::Primary),
            ),
            Question::Abandon(intent) => {
                let is_match = intent.leaves_match() && model.app.save_failure().is_some();
                let rescue =
                    if is_match { Intent::Ask(Question::SaveWhere) } else { Intent::ExportSgf };
                let save = Key::new(language.save_first(), rescue).with(Emphasis::Primary);
                (
                    language.abandon_question(),
                    language.abandon_warning(),
                    [confirm(language.abandon(), Emphasis::Danger), vec![save]].concat(),
                )
            }
            Question::SaveWhere => (
                language.save_question(),
                language.save_advice(),
                confirm(language.save(), Emphasis::Primary),
            ),
            Question::OpenWhat => (
                language.open_question(),
                language.open_advice(),
                confirm(language.open(), Emphasis::Primary),
            ),
            Question::Engine(_) => (
                language.engine_question(),
                language.engine_advice(),
                confirm(language.games_resume(), Emphasis::Primary),
            ),
            Question::Judge => (
                language.judge_question(),
                language.judge_advice(),
                confirm(language.review(), Emphasis::Primary),
            ),
            Question::SaveOver => {
                let original = model.app.original()?;
                let games = model.app.games_in_original();
                let body = language.save_over_warning(original.path(), games);
                (language.save_over_question(), body, confirm(language.replace(), Emphasis::Danger))
            }
            Question::StudySize => {
                let mut sizes = vec![Size::SMALL, Size::MEDIUM, Size::FULL];
                sizes.extend(Some(model.terms.size).filter(|size| !sizes.contains(size)));
                let key = |size: Size| {
                    Key::new(size.to_string(), Intent::NewStudy(size)).with(Emphasis::Primary)
                };
                (
                    language.games_new_study(),
                    language.new_study_advice(),
                    sizes.into_iter().map(key).collect(),
                )
            }
            Question::Details | Question::Export | Question::Keys => return None,
        };
        let field = match question {
            Question::SaveWhere | Question::OpenWhat => Some(Field::Path),
            Question::Engine(_) => Some(Field::Command),
            Question::Judge => Some(Field::Judge),
            _ => None,
        };
        Some(Dialog { sheet: Sheet::new(source, title, answers), body, field })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        self.sheet.build(ui, 520.0, |ui| {
            ui.text(Type::quiet(), &self.body);
            if let Some(field) = self.field {
                fields::add(ui, field, source.model, AutoFocus);
                if field != Field::Path && !source.model.app.settings().engines.is_empty() {
                    ui.small_keys(&settings::engine_keys(source, field));
                }
            }
        });
    }
}
