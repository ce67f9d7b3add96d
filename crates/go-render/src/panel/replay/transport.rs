//! A replay's controls: the scrubber, and the buttons under it.

use bevy::{
    prelude::*,
    ui_widgets::{Slider, SliderRange, SliderThumb, SliderValue, TrackClick, ValueChange},
};
use go_core::MoveNumber;
use go_session::{Seek, Speed};

use crate::{
    Step,
    art::Picture,
    intent::Intent,
    model::{Model, Watch},
    palette,
    panel::{
        card::{Card, Source},
        widgets::{Key, Type, Ui, centered, row, share},
    },
};

const THUMB: f32 = 18.0;
/// The most marks of captures that the track has room for.
const TICKS: usize = 110;
const BUTTON_HEIGHT: f32 = 38.0;

pub(in crate::panel) fn plugin(app: &mut App) {
    app.add_observer(seek_to_slider).add_systems(Update, follow_replay.in_set(Step::Draw));
}

/// Nothing that a drag changes is part of this card: building it anew would end the drag.
#[derive(PartialEq)]
pub(in crate::panel) struct Scrubber {
    last: MoveNumber,
    captures: Vec<MoveNumber>,
}

#[derive(Component)]
struct Elapsed;

#[derive(Component)]
struct Counter;

fn half_of_card(radius: BorderRadius, padding: UiRect) -> impl Bundle {
    let padding = UiRect { left: px(16), right: px(16), ..padding };
    (Node { border_radius: radius, padding, ..row(8.0) }, BackgroundColor(palette::card()))
}

impl Card for Scrubber {
    fn describe(source: &Source<'_>) -> Option<Scrubber> {
        let replay = source.model.app.replaying()?;
        let last = replay.view().last_number();
        let mut rest = replay.captures();
        let mut captures = Vec::new();
        while let Some(&capture) = rest.first() {
            captures.push(capture);
            rest = &rest[rest.partition_point(|it| it.0 <= capture.0 + last.0 / TICKS)..];
        }
        Some(Scrubber { last, captures })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let length = self.last.0.max(1) as f32;
        ui.nest(half_of_card(BorderRadius::top(px(14)), UiRect::top(px(6))), |ui| {
            let slider = Slider { track_click: TrackClick::Snap, ..default() };
            let node = Node { height: px(36), padding: UiRect::top(px(8)), ..share(row(0.0)) };
            ui.nest((node, slider, SliderRange::new(0.0, length)), |ui| {
                let track = Node {
                    margin: UiRect::horizontal(px(THUMB / 2.0)),
                    justify_content: JustifyContent::Start,
                    ..share(centered(auto(), 6.0))
                };
                ui.nest((track, BackgroundColor(palette::rule())), |ui| {
                    for capture in &self.captures {
                        let tick = Node {
                            position_type: PositionType::Absolute,
                            left: percent(100.0 * capture.0 as f32 / length),
                            bottom: px(10),
                            margin: UiRect::left(px(-1)),
                            ..centered(px(2), 8.0)
                        };
                        ui.add((tick, BackgroundColor(palette::alert())));
                    }
                    ui.nest(
                        (Elapsed, centered(percent(0), 6.0), BackgroundColor(palette::accent())),
                        |ui| {
                            let thumb = Node {
                                position_type: PositionType::Absolute,
                                right: px(-THUMB / 2.0),
                                ..centered(px(THUMB), THUMB)
                            };
                            ui.add((SliderThumb, thumb, BackgroundColor(palette::text())));
                        },
                    );
                });
            });
            // As wide as its widest, or the track would change its length during a drag.
            let width = 18.0 + 17.0 * self.last.to_string().len() as f32;
            let counter = Node {
                justify_content: JustifyContent::End,
                top: px(4),
                ..centered(px(width), 20.0)
            };
            ui.nest(counter, |ui| {
                ui.line(Type::small(), "").insert(Counter);
            });
        });
    }
}

#[derive(PartialEq)]
pub(in crate::panel) struct Transport {
    is_playing: bool,
    speed: Speed,
}

impl Card for Transport {
    const JOINS_ABOVE: bool = true;

    fn describe(source: &Source<'_>) -> Option<Transport> {
        let replay = source.model.app.replaying()?;
        Some(Transport { is_playing: replay.is_playing(), speed: replay.speed() })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let node = || share(centered(auto(), BUTTON_HEIGHT));
        let seek_button = |ui: &mut Ui<'_, '_, '_>, seek| {
            let is_backward = matches!(seek, Seek::Start | Seek::Back);
            let flex_direction =
                if is_backward { FlexDirection::RowReverse } else { FlexDirection::Row };
            ui.button(
                Node { flex_direction, ..node() },
                palette::button(),
                Some(Intent::Seek(seek)),
                |ui| {
                    arrow(ui, is_backward, palette::text());
                    if matches!(seek, Seek::Start | Seek::End) {
                        ui.add((centered(px(3), 16.0), BackgroundColor(palette::text())));
                    }
                },
            );
        };
        ui.nest(
            half_of_card(BorderRadius::bottom(px(14)), UiRect::new(px(0), px(0), px(5), px(12))),
            |ui| {
                [Seek::Start, Seek::Back].into_iter().for_each(|seek| seek_button(ui, seek));
                let autoplay = Some(Intent::Watch(Watch::Autoplay));
                ui.button(
                    Node { column_gap: px(4), ..node() },
                    palette::accent(),
                    autoplay,
                    |ui| {
                        if !self.is_playing {
                            return arrow(ui, false, palette::on_accent());
                        }
                        for _ in 0..2 {
                            let bar = Node {
                                border_radius: BorderRadius::all(px(1)),
                                ..centered(px(5), 18.0)
                            };
                            ui.add((bar, BackgroundColor(palette::on_accent())));
                        }
                    },
                );
                [Seek::Next, Seek::End].into_iter().for_each(|seek| seek_button(ui, seek));
                let speed = Key::new(self.speed.to_string(), Intent::Watch(Watch::NextSpeed));
                ui.key(Node { margin: UiRect::left(px(8)), ..node() }, &speed);
            },
        );
    }
}

fn arrow(ui: &mut Ui<'_, '_, '_>, is_backward: bool, ink: Color) {
    let arrow = ImageNode { flip_x: is_backward, ..ui.art.image(Picture::Arrow).with_color(ink) };
    ui.add((arrow, Node { width: px(16), height: px(18), ..default() }));
}

fn seek_to_slider(
    change: On<ValueChange<f32>>,
    model: Res<Model>,
    mut intents: MessageWriter<Intent>,
) {
    let last = model.app.view().map_or(MoveNumber::START, |view| view.last_number());
    intents.write(Intent::Seek(match MoveNumber(change.value.round() as usize) {
        MoveNumber::START => Seek::Start,
        number => Seek::To(number.min(last)),
    }));
}

fn follow_replay(
    mut commands: Commands,
    model: Res<Model>,
    slider: Single<Entity, With<Slider>>,
    mut elapsed: Single<&mut Node, With<Elapsed>>,
    mut counter: Single<&mut Text, With<Counter>>,
) {
    let Some(view) = model.app.view() else { return };
    let number = view.number().0;
    let last = view.last_number().0;
    if counter.set_if_neq(Text::new(format!("{number} / {last}"))) {
        elapsed.width = percent(100.0 * number as f32 / last.max(1) as f32);
        commands.entity(*slider).insert(SliderValue(number as f32));
    }
}
