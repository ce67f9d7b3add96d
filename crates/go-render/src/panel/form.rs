//! The terms, on the new-game screen.

use bevy::prelude::*;
use go_app::{Screen, Setting};
use go_core::{Overtime, Placement, Rules, Size, Terms, TimeControl};
use go_words::Language;

use super::{
    card::{Card, Source},
    fields,
    widgets::{Key, Type, Ui, card, centered, column, row, share},
};
use crate::{
    choice::Choice, intent::Intent, layout::GAP, messages::Messages, model::Adjust, palette,
    typed::Field,
};

#[derive(PartialEq)]
pub(super) struct Choices(Terms, Language);

impl Card for Choices {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Choices> {
        let app = &source.model.app;
        let terms = source.model.terms.clone();
        (app.screen() == Screen::NewGame).then_some(Choices(terms, app.language()))
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let Choices(terms, language) = self;
        let section = || {
            card(Node { justify_content: JustifyContent::Center, ..column(5.0) }, palette::card())
        };
        ui.nest(Node { flex_grow: 1.0, ..column(GAP - 4.0) }, |ui| {
            ui.nest(section(), |ui| {
                self.one_of(
                    ui,
                    terms.size,
                    Choice::Size,
                    [Size::SMALL, Size::MEDIUM, Size::FULL].map(|size| (size, size.to_string())),
                );
                ui.nest(row(20.0), |ui| {
                    ui.nest(share(column(0.0)), |ui| {
                        self.stepper(ui, language.form_width(), terms.size.width(), Choice::Width)
                    });
                    ui.nest(share(column(0.0)), |ui| {
                        self.stepper(
                            ui,
                            language.form_height(),
                            terms.size.height(),
                            Choice::Height,
                        )
                    });
                });
            });
            ui.nest(section(), |ui| {
                let presets = [
                    (Rules::Basic, language.form_basic()),
                    (Rules::Chinese, language.form_chinese()),
                    (Rules::Capture, language.form_capture()),
                ];
                self.one_of(ui, terms.rules, Choice::Rules, presets);
                ui.text(
                    Type::small(),
                    match terms.rules {
                        Rules::Basic => language.form_basic_hint(),
                        Rules::Capture => language.form_capture_hint(),
                        _ => language.form_chinese_hint(),
                    },
                );
            });
            ui.nest(section(), |ui| {
                self.stepper(
                    ui,
                    language.form_komi(),
                    source.model.app.wording().score(terms.effective_komi()),
                    Choice::Komi,
                );
                self.stepper(ui, language.form_handicap(), terms.handicap, Choice::Handicap);
                let placements = [
                    (Placement::Fixed, language.form_fixed()),
                    (Placement::Free, language.form_free()),
                ];
                // Shown even with no stones to place, so that no button moves under the pointer.
                if terms.handicap.stones() == 0 {
                    ui.nest(row(8.0), |ui| {
                        placements
                            .into_iter()
                            .for_each(|(_, label)| ui.key(option(), &Key::new(label, None)))
                    });
                } else {
                    self.one_of(ui, terms.placement, Choice::Placement, placements);
                }
            });
        });
    }
}

fn option() -> Node {
    share(centered(auto(), 34.0))
}

impl Choices {
    fn key(&self, label: String, choice: Choice) -> Key {
        Key::new(label, choice.applied_to(&self.0).map(|_| Intent::Choose(choice)))
    }

    fn one_of<T: Copy + PartialEq, const N: usize>(
        &self,
        ui: &mut Ui<'_, '_, '_>,
        chosen: T,
        choice: fn(T) -> Choice,
        options: [(T, String); N],
    ) {
        ui.nest(row(8.0), |ui| {
            for (value, label) in options {
                ui.key(option(), &self.key(label, choice(value)).lit_if(value == chosen));
            }
        });
    }

    fn stepper(
        &self,
        ui: &mut Ui<'_, '_, '_>,
        label: String,
        value: impl ToString,
        step: fn(i8) -> Choice,
    ) {
        ui.nest(row(0.0), |ui| {
            ui.text(Type::body(), label).insert(share(default()));
            ui.key(centered(px(34), 34.0), &self.key("−".into(), step(-1)));
            ui.nest(centered(px(42), 34.0), |ui| {
                ui.line(Type::label(), value.to_string());
            });
            ui.key(centered(px(34), 34.0), &self.key("+".into(), step(1)));
        });
    }
}

/// A card of its own, so that no other choice disturbs the typing.
#[derive(PartialEq)]
pub(super) struct Clock(Option<TimeControl>, Language);

impl Card for Clock {
    fn describe(source: &Source<'_>) -> Option<Clock> {
        let app = &source.model.app;
        let control = source.model.terms.time_control;
        (app.screen() == Screen::NewGame).then_some(Clock(control, app.language()))
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let Clock(chosen, language) = *self;
        let kind =
            |control: Option<TimeControl>| control.map(|it| std::mem::discriminant(&it.overtime));
        let labels = [
            language.clock_none(),
            language.clock_absolute(),
            language.clock_fischer(),
            language.clock_byoyomi(),
            language.clock_canadian(),
        ];
        let keys = labels.into_iter().zip(Setting::Clock.choices()).map(|(label, text)| {
            Key::new(label, Intent::Adjust(Adjust::Clock(text)))
                .lit_if(kind(text.parse().ok()) == kind(chosen))
        });
        ui.nest(card(column(6.0), palette::card()), |ui| {
            ui.tight_keys(&keys.collect::<Vec<_>>());
            if let Some(control) = chosen {
                ui.nest(row(12.0), |ui| {
                    ui.nest(Node { width: px(124), flex_shrink: 0.0, ..row(0.0) }, |ui| {
                        fields::add(ui, Field::Clock, source.model, ())
                    });
                    ui.text(
                        Type::small(),
                        match control.overtime {
                            Overtime::Fischer(_) => language.clock_fischer_hint(),
                            Overtime::ByoYomi(..) => language.clock_byoyomi_hint(),
                            Overtime::Canadian(..) => language.clock_canadian_hint(),
                            _ => language.clock_absolute_hint(),
                        },
                    )
                    .insert(share(default()));
                });
            }
        });
    }
}
