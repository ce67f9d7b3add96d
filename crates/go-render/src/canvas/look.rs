//! A shape as the components of one UI node.

use bevy::{
    ecs::query::QueryData,
    prelude::*,
    text::{FontWeight, LineHeight},
};

use super::Shape;
use crate::art::{Art, Picture};

/// Sprites are nodes of this size, scaled: layout would round their size to whole pixels.
const SPRITE_SIDE: f32 = 200.0;
/// The box that a word is centred in, as a multiple of its size.
const WORD_BOX: Vec2 = Vec2::new(8.0, 2.0);

/// Shapes of one kind need the same components.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Picture,
    Plain,
    Word,
    Label,
}

impl Kind {
    pub(super) const COUNT: usize = 4;

    pub(super) fn of(shape: &Shape) -> Kind {
        match shape {
            Shape::Sprite { .. } | Shape::Stamp { .. } | Shape::Wood { .. } => Kind::Picture,
            Shape::Block { .. } | Shape::Outline { .. } => Kind::Plain,
            Shape::Word { .. } => Kind::Word,
            Shape::Label { .. } => Kind::Label,
        }
    }
}

type Lettering = (Text, TextFont, TextColor);

#[derive(Default)]
pub(super) struct Look {
    node: Node,
    transform: UiTransform,
    fill: BackgroundColor,
    border: BorderColor,
    image: Option<ImageNode>,
    word: Option<Lettering>,
    plate: Option<(Node, BackgroundColor, Lettering)>,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Parts {
    node: &'static mut Node,
    transform: &'static mut UiTransform,
    fill: &'static mut BackgroundColor,
    border: &'static mut BorderColor,
    image: Option<&'static mut ImageNode>,
    word: Option<(&'static mut Text, &'static mut TextFont, &'static mut TextColor)>,
}

impl Look {
    pub(super) fn of(shape: &Shape, art: &Art, unit: f32) -> Look {
        let length = |pixels: f32| px(pixels / unit);
        // A transform, unlike layout, can put a node between pixels.
        let placed = |center: Vec2, size: Vec2, radius: f32| Look {
            node: Node {
                position_type: PositionType::Absolute,
                width: length(size.x),
                height: length(size.y),
                border_radius: BorderRadius::all(length(radius)),
                ..default()
            },
            transform: UiTransform::from_translation(Val2::new(
                length(center.x - size.x / 2.0),
                length(center.y - size.y / 2.0),
            )),
            ..default()
        };
        let covering = |area: Rect, radius| placed(area.center(), area.size().round(), radius);
        let lettering = |text: &str, size: f32, color| {
            (Text::new(text), art.font(size.round() / unit, FontWeight::BOLD), TextColor(color))
        };
        match *shape {
            Shape::Sprite { picture, center, side, opacity } => {
                let mut look = placed(center, Vec2::splat(SPRITE_SIDE), 0.0);
                look.transform.scale = Vec2::splat(side / SPRITE_SIDE);
                Look {
                    image: Some(art.image(picture).with_color(Color::WHITE.with_alpha(opacity))),
                    ..look
                }
            }
            Shape::Stamp { picture, area, color } => {
                Look { image: Some(art.image(picture).with_color(color)), ..covering(area, 0.0) }
            }
            Shape::Wood { area, radius } => {
                let part = area.size() / area.size().max_element() * art.wood_size();
                let image =
                    art.image(Picture::Wood).with_rect(Rect::from_corners(Vec2::ZERO, part));
                Look { image: Some(image), ..covering(area, radius) }
            }
            Shape::Block { area, radius, color } => {
                Look { fill: BackgroundColor(color), ..covering(area, radius) }
            }
            Shape::Outline { area, radius, width, color } => {
                let mut look = covering(area, radius);
                look.node.border = length(width.round().max(1.0)).all();
                Look { border: BorderColor::all(color), ..look }
            }
            Shape::Word { center, ref text, size, color } => Look {
                word: Some(lettering(text, size, color)),
                ..placed(center.round(), WORD_BOX * size.round(), 0.0)
            },
            Shape::Label { area, align, ref text, size, color, plate } => {
                let node = Node {
                    left: length(area.min.x),
                    top: length(area.min.y),
                    justify_content: align,
                    align_items: AlignItems::Center,
                    ..placed(area.center(), area.size(), 0.0).node
                };
                let rounded = Node {
                    padding: UiRect::axes(length(size * 0.8), length(size * 0.4)),
                    border_radius: BorderRadius::MAX,
                    flex_shrink: 0.0,
                    ..default()
                };
                Look {
                    node,
                    plate: Some((rounded, BackgroundColor(plate), lettering(text, size, color))),
                    ..default()
                }
            }
        }
    }

    pub(super) fn spawn(self, commands: &mut Commands, place: impl Bundle) -> Entity {
        let common = (self.node, self.transform, self.fill, self.border, Pickable::IGNORE, place);
        let centered =
            (TextLayout::justify(Justify::Center), LineHeight::RelativeToFont(WORD_BOX.y));
        let mut entity = match (self.image, self.word) {
            (Some(image), _) => commands.spawn((common, image)),
            (_, Some(word)) => commands.spawn((common, word, centered)),
            _ => commands.spawn(common),
        };
        put_plate(self.plate, &mut entity);
        entity.id()
    }

    /// `parts` are of an entity that was spawned for a shape of the same kind.
    pub(super) fn replace(self, mut parts: PartsItem<'_, '_>, entity: &mut EntityCommands<'_>) {
        parts.node.set_if_neq(self.node);
        (*parts.transform, *parts.fill, *parts.border) = (self.transform, self.fill, self.border);
        if let Some((mut old, new)) = parts.image.zip(self.image) {
            *old = new;
        }
        if let Some(((mut text, mut font, mut color), new)) = parts.word.zip(self.word) {
            text.set_if_neq(new.0);
            font.set_if_neq(new.1);
            *color = new.2;
        }
        put_plate(self.plate, entity);
    }
}

fn put_plate(plate: Option<(Node, BackgroundColor, Lettering)>, entity: &mut EntityCommands<'_>) {
    if let Some((node, fill, lettering)) = plate {
        let text = (lettering, TextLayout::no_wrap(), Pickable::IGNORE);
        entity.despawn_children().with_child((node, fill, Pickable::IGNORE, children![text]));
    }
}
