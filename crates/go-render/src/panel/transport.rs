//! A replay's controls: a slider and four buttons.

use bevy::{
    prelude::*,
    ui_widgets::{Slider, SliderRange, SliderThumb, SliderValue, TrackClick, ValueChange},
};
use go_app::Screen;
use go_core::MoveNumber;
use go_session::Seek;

use super::{
    card::{Card, Source},
    widgets::{Type, Ui, card, centered, column, row, share},
};
use crate::{Step, art::Picture, intent::Intent, model::Model, palette};

const THUMB: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(seek_to_slider).add_systems(Update, follow_replay.in_set(Step::Draw));
}

/// The current move is not part of the card: building it anew would end a drag of the slider.
#[derive(PartialEq)]
pub(super) struct Transport {
    last: MoveNumber,
}

#[derive(Component)]
struct Elapsed;

#[derive(Component)]
struct Counter;

impl Card for Transport {
    fn describe(source: &Source<'_>) -> Option<Transport> {
        let app = &source.model.app;
        app.view()
            .filter(|_| app.screen() == Screen::Replay)
            .map(|view| Transport { last: view.last_number() })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(8.0), palette::CARD), |ui| {
            let slider = Slider { track_click: TrackClick::Snap, ..default() };
            ui.nest(
                (
                    Node { height: px(22), ..row(0.0) },
                    slider,
                    SliderRange::new(0.0, self.last.0.max(1) as f32),
                ),
                |ui| {
                    let track = Node {
                        margin: UiRect::horizontal(px(THUMB / 2.0)),
                        ..share(centered(auto(), 6.0))
                    };
                    ui.nest(
                        (
                            Node { justify_content: JustifyContent::Start, ..track },
                            BackgroundColor(palette::RULE),
                        ),
                        |ui| {
                            ui.nest(
                                (
                                    Elapsed,
                                    centered(percent(0), 6.0),
                                    BackgroundColor(palette::ACCENT),
                                ),
                                |ui| {
                                    let thumb = Node {
                                        position_type: PositionType::Absolute,
                                        right: px(-THUMB / 2.0),
                                        ..centered(px(THUMB), THUMB)
                                    };
                                    ui.add((SliderThumb, thumb, BackgroundColor(palette::TEXT)));
                                },
                            );
                        },
                    );
                },
            );
            ui.nest(row(8.0), |ui| {
                for seek in [Seek::Start, Seek::Back, Seek::Next, Seek::End] {
                    seek_button(ui, seek);
                }
                ui.nest(Node { justify_content: JustifyContent::End, ..share(row(0.0)) }, |ui| {
                    ui.line(Type::QUIET, "").insert(Counter);
                });
            });
        });
    }
}

fn seek_button(ui: &mut Ui<'_, '_, '_>, seek: Seek) {
    let is_backward = matches!(seek, Seek::Start | Seek::Back);
    let direction = if is_backward { FlexDirection::RowReverse } else { FlexDirection::Row };
    let (fill, ink) = (palette::BUTTON, palette::TEXT);
    ui.button(
        Node { flex_direction: direction, ..centered(px(62), 42.0) },
        fill,
        Some(Intent::Seek(seek)),
        |ui| {
            let arrow =
                ImageNode { flip_x: is_backward, ..ui.art.image(Picture::Arrow).with_color(ink) };
            ui.add((arrow, Node { width: px(16), height: px(18), ..default() }));
            if matches!(seek, Seek::Start | Seek::End) {
                ui.add((centered(px(3), 16.0), BackgroundColor(ink)));
            }
        },
    );
}

fn seek_to_slider(
    change: On<ValueChange<f32>>,
    model: Res<Model>,
    mut intents: MessageWriter<Intent>,
) {
    let last = model.app.view().map_or(MoveNumber::START, |view| view.last_number());
    intents.write(Intent::Seek(Seek::To(MoveNumber(change.value.round() as usize).min(last))));
}

fn follow_replay(
    mut commands: Commands,
    model: Res<Model>,
    slider: Single<Entity, With<Slider>>,
    mut elapsed: Single<&mut Node, With<Elapsed>>,
    mut counter: Single<&mut Text, With<Counter>>,
) {
    let Some(view) = model.app.view() else { return };
    let (number, last) = (view.number().0, view.last_number().0);
    if counter.set_if_neq(Text::new(format!("{number} / {last}"))) {
        elapsed.width = percent(100.0 * number as f32 / last.max(1) as f32);
        commands.entity(*slider).insert(SliderValue(number as f32));
    }
}
