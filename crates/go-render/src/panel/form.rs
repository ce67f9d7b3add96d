//! The new-game screen.

use bevy::{prelude::*, text::FontWeight};
use go_app::Screen;
use go_core::{Handicap, Placement, Rules, Score, Size, Terms};
use go_words::Language;

use super::{
    card::{Card, Source},
    fields::Field,
    widgets::{Key, Type, Ui, card, centered, column, row, share},
};
use crate::{
    intent::{Choice, Intent},
    layout::GAP,
    messages::Messages,
    palette,
};

const HEADING: Type = Type(14.0, FontWeight::SEMIBOLD, palette::QUIET_TEXT);
const KOMI_STEP: Score = Score::from_hundredths(50);

/// A card of its own, so that no other choice disturbs the typing.
#[derive(PartialEq)]
pub(super) struct Names(Language);

impl Card for Names {
    fn describe(source: &Source<'_>) -> Option<Names> {
        let app = &source.model.app;
        (app.screen() == Screen::NewGame).then_some(Names(app.language()))
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(8.0), palette::CARD), |ui| {
            ui.line(HEADING, self.0.form_names());
            for color in go_core::Color::BOTH {
                ui.nest(row(12.0), |ui| {
                    ui.stone(color, 30.0);
                    ui.line(Type::BODY, source.model.app.wording().side(color)).insert(Node {
                        width: px(64),
                        flex_shrink: 0.0,
                        ..default()
                    });
                    Field::Name(color).add_to(ui, source.model, ());
                });
            }
        });
    }
}

#[derive(PartialEq)]
pub(super) struct Choices(Terms, Language);

impl Card for Choices {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Choices> {
        let (app, mut terms) = (&source.model.app, source.model.terms.clone());
        terms.names = default();
        (app.screen() == Screen::NewGame).then_some(Choices(terms, app.language()))
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let Choices(terms, language) = self;
        let section =
            || card(Node { justify_content: JustifyContent::Center, ..column(8.0) }, palette::CARD);
        ui.nest(Node { flex_grow: 1.0, ..column(GAP) }, |ui| {
            ui.nest(section(), |ui| board(ui, terms.size, *language));
            ui.nest(section(), |ui| {
                ui.line(HEADING, language.form_rules());
                let presets = [
                    (Rules::Basic, language.form_basic()),
                    (Rules::Chinese, language.form_chinese()),
                ];
                one_of(ui, terms.rules, Choice::Rules, presets);
                ui.text(
                    Type::SMALL,
                    if terms.rules == Rules::Basic {
                        language.form_basic_hint()
                    } else {
                        language.form_chinese_hint()
                    },
                );
            });
            ui.nest(section(), |ui| {
                ui.line(HEADING, language.form_balance());
                let komi = terms.effective_komi();
                let komis = [komi - KOMI_STEP, komi + KOMI_STEP];
                let komis = komis.map(|komi| {
                    (Score::ZERO - Terms::MAX_KOMI..=Terms::MAX_KOMI)
                        .contains(&komi)
                        .then_some(Choice::Komi(komi))
                });
                stepper(ui, language.form_komi(), source.model.app.wording().score(komi), komis);

                let (Handicap(stones), Handicap(most)) =
                    (terms.handicap, Handicap::largest(terms.size, terms.placement));
                let handicaps = [stones.checked_sub(1), (stones < most).then_some(stones + 1)];
                stepper(
                    ui,
                    language.form_handicap(),
                    stones.to_string(),
                    handicaps.map(|it| it.map(Handicap).map(Choice::Handicap)),
                );
                if terms.handicap != Handicap::NONE {
                    let placements = [
                        (Placement::Fixed, language.form_fixed()),
                        (Placement::Free, language.form_free()),
                    ];
                    one_of(ui, terms.placement, Choice::Placement, placements);
                }
            });
        });
    }
}

fn board(ui: &mut Ui<'_, '_, '_>, size: Size, language: Language) {
    ui.line(HEADING, language.form_board());
    one_of(
        ui,
        size,
        Choice::Size,
        [Size::SMALL, Size::MEDIUM, Size::FULL].map(|size| (size, size.to_string())),
    );
    let (width, height) = (size.width(), size.height());
    let resize = |(width, height)| Size::new(width, height).ok().map(Choice::Size);
    ui.nest(row(20.0), |ui| {
        ui.nest(share(column(0.0)), |ui| {
            stepper(
                ui,
                language.form_width(),
                width.to_string(),
                [(width - 1, height), (width + 1, height)].map(resize),
            );
        });
        ui.nest(share(column(0.0)), |ui| {
            stepper(
                ui,
                language.form_height(),
                height.to_string(),
                [(width, height - 1), (width, height + 1)].map(resize),
            );
        });
    });
}

fn one_of<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui<'_, '_, '_>,
    chosen: T,
    choice: fn(T) -> Choice,
    options: [(T, String); N],
) {
    ui.nest(row(8.0), |ui| {
        for (value, label) in options {
            let node = share(centered(auto(), 38.0));
            if value == chosen {
                let node = Node { border: ui.border(1.0), ..node };
                ui.nest(
                    (
                        node,
                        BackgroundColor(palette::ACCENT_WELL),
                        BorderColor::all(palette::ACCENT),
                    ),
                    |ui| {
                        ui.line(Type::LABEL.colored(palette::ACCENT), label);
                    },
                );
            } else {
                ui.key(node, &Key::new(label, Intent::Choose(choice(value))));
            }
        }
    });
}

fn stepper(
    ui: &mut Ui<'_, '_, '_>,
    label: String,
    value: String,
    [less, more]: [Option<Choice>; 2],
) {
    ui.nest(row(0.0), |ui| {
        ui.text(Type::BODY, label).insert(share(default()));
        ui.key(centered(px(34), 34.0), &Key::new("−".into(), less.map(Intent::Choose)));
        ui.nest(centered(px(46), 34.0), |ui| {
            ui.line(Type::LABEL, value);
        });
        ui.key(centered(px(34), 34.0), &Key::new("+".into(), more.map(Intent::Choose)));
    });
}
