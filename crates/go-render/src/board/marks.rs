//! Lines, rings and labels on a board. A layer lists its shapes, and each becomes a child with a
//! `Sprite` or a `Text2d`.

use bevy::{
    prelude::*,
    text::{FontWeight, LineHeight, TextBounds},
};

use super::Grid;
use crate::art::{Art, Picture};

/// How much higher a shape lies than the one before it.
const STEP: f32 = 0.0001;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_marks.in_set(DrawMarks));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DrawMarks;

/// The shapes of one layer, from the bottom up. The entity is a child of a board.
#[derive(Component, Default, PartialEq)]
#[require(Visibility, Drawn)]
pub(crate) struct Marks(pub(crate) Vec<Shape>);

impl Marks {
    pub(crate) fn at_height(z: f32) -> impl Bundle {
        (Marks::default(), Transform::from_xyz(0.0, 0.0, z))
    }
}

/// A layer's sprites and then its texts, each with what it shows and its place in the layer.
#[derive(Component, Default)]
struct Drawn([Vec<(Entity, Shape, usize)>; 2]);

/// Lengths are in the pixels of the [`Grid`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Image { picture: Picture, area: Rect, color: Color },
    Rectangle { area: Rect, color: Color },
    Line { ends: [Vec2; 2], width: f32, color: Color },
    Word { center: Vec2, text: String, size: f32, color: Color },
}

pub(crate) fn square(center: Vec2, side: f32) -> Rect {
    Rect::from_center_size(center, Vec2::splat(side))
}

impl Shape {
    pub(crate) fn image(picture: Picture, area: Rect) -> Shape {
        Shape::Image { picture, area, color: Color::WHITE }
    }

    pub(crate) fn block(area: Rect, radius: f32, color: Color) -> Shape {
        if radius == 0.0 {
            Shape::Rectangle { area, color }
        } else {
            Shape::outline(area, radius, 0.0, color)
        }
    }

    /// A width of 0 fills it.
    pub(crate) fn outline(area: Rect, radius: f32, width: f32, color: Color) -> Shape {
        let size = area.size().round();
        let radius = radius.min(size.min_element()).round() as u32;
        let picture =
            Picture::Mask { size: size.as_uvec2(), radius, outline: width.round() as u32 };
        Shape::Image { picture, area: Rect::from_center_size(area.center(), size + 2.0), color }
    }

    pub(crate) fn disc(center: Vec2, diameter: f32, color: Color) -> Shape {
        Shape::ring(center, diameter, 0.0, color)
    }

    pub(crate) fn ring(center: Vec2, diameter: f32, width: f32, color: Color) -> Shape {
        Shape::outline(square(center, diameter), diameter, width, color)
    }

    pub(crate) fn word(center: Vec2, text: impl ToString, size: f32, color: Color) -> Shape {
        Shape::Word {
            center: center.round(),
            text: text.to_string(),
            size: size.round().max(1.0),
            color,
        }
    }

    fn insert(&self, entity: &mut EntityCommands, z: f32, grid: &Grid, art: &mut Art) {
        let at = |center| Transform::from_translation(grid.to_local(center).extend(z));
        let sprite = |image, area: Rect, color| {
            let custom_size = Some(area.size() / grid.scale_factor);
            (Sprite { image, color, custom_size, ..default() }, at(area.center()))
        };
        match *self {
            Shape::Image { picture, area, color } => {
                entity.insert(sprite(art.image(picture), area, color))
            }
            Shape::Rectangle { area, color } => entity.insert(sprite(default(), area, color)),
            Shape::Line { ends: [from, to], width, color } => {
                let area = Rect::from_center_size(
                    from.midpoint(to),
                    Vec2::new(from.distance(to) + width, width),
                );
                let (sprite, place) = sprite(default(), area, color);
                entity.insert((
                    sprite,
                    place.with_rotation(Quat::from_rotation_z(-(to - from).to_angle())),
                ))
            }
            Shape::Word { center, ref text, size, color } => {
                let size = size / grid.scale_factor;
                // A box of an even size keeps the letters on whole pixels.
                let bounds = TextBounds::new(40.0 * size, 2.0 * size);
                let layout =
                    (TextLayout::justify(Justify::Center), LineHeight::RelativeToFont(2.0));
                let font = art.font(size, FontWeight::BOLD);
                entity.insert((
                    Text2d::new(text),
                    font,
                    TextColor(color),
                    bounds,
                    layout,
                    at(center),
                ))
            }
        };
    }
}

fn draw_marks(
    mut commands: Commands,
    mut art: Art,
    layers: Query<(Entity, Ref<Marks>, &ChildOf, &mut Drawn)>,
    grids: Query<Ref<Grid>>,
) {
    if grids.iter().any(|grid| grid.is_changed()) {
        art.forget_masks();
    }
    for (layer, marks, board, mut drawn) in layers {
        let grid = grids.get(board.parent()).ok();
        let Some(grid) = grid.filter(|grid| grid.is_changed() || marks.is_changed()) else {
            continue;
        };
        let mut used = [0; 2];
        for (index, shape) in marks.0.iter().enumerate() {
            let kind = usize::from(matches!(shape, Shape::Word { .. }));
            let entities = &mut drawn.0[kind];
            let place = used[kind];
            used[kind] += 1;
            match entities.get_mut(place) {
                Some((_, old, at)) if old == shape && *at == index && !grid.is_changed() => {
                    continue;
                }
                Some(known) => *known = (known.0, shape.clone(), index),
                None => entities.push((commands.spawn(ChildOf(layer)).id(), shape.clone(), index)),
            }
            shape.insert(
                &mut commands.entity(entities[place].0),
                index as f32 * STEP,
                &grid,
                &mut art,
            );
        }
        for (entities, used) in drawn.0.iter_mut().zip(used) {
            for (entity, ..) in entities.drain(used..) {
                commands.entity(entity).despawn();
            }
        }
    }
}
