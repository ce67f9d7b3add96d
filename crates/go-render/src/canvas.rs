//! Layers that are painted by listing their shapes, in physical pixels.
//!
//! A painter says what its layer holds now, and only the shapes that differ from last time are
//! touched. So what is on the screen cannot drift from the position that it was painted from.

mod look;

use bevy::prelude::*;

use self::look::{Kind, Look, Parts};
use crate::{
    Step,
    art::{Art, Picture},
    layout::Layout,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_canvases.in_set(Step::Draw));
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A square picture at any place and size.
    Sprite { picture: Picture, center: Vec2, side: f32, opacity: f32 },
    /// A tinted picture on whole pixels. Unlike a sprite, it can be clipped.
    Stamp { picture: Picture, area: Rect, color: Color },
    /// The part of the wood that covers `area`.
    Wood { area: Rect, radius: f32 },
    /// A filled rectangle with round corners.
    Block { area: Rect, radius: f32, color: Color },
    /// The outline of one.
    Outline { area: Rect, radius: f32, width: f32, color: Color },
    /// A few letters, centred on a place.
    Word { center: Vec2, text: String, size: f32, color: Color },
    /// A line of text on a plate.
    Label { area: Rect, align: JustifyContent, text: String, size: f32, color: Color, plate: Color },
}

impl Shape {
    pub(crate) fn disc(center: Vec2, diameter: f32, color: Color) -> Shape {
        Shape::Block { area: square(center, diameter), radius: diameter, color }
    }

    pub(crate) fn ring(center: Vec2, diameter: f32, width: f32, color: Color) -> Shape {
        Shape::Outline { area: square(center, diameter), radius: diameter, width, color }
    }
}

pub(crate) fn square(center: Vec2, side: f32) -> Rect {
    Rect::from_center_size(center, Vec2::splat(side))
}

/// The shapes of one layer, from the bottom up.
#[derive(Component, Default, PartialEq)]
#[require(Node, Drawn, Pickable::IGNORE)]
pub(crate) struct Canvas(pub(crate) Vec<Shape>);

/// A layer's entities. Spawning is slow, so those that are not needed are hidden and used again.
#[derive(Component, Default)]
struct Drawn([Vec<(Shape, Entity)>; Kind::COUNT]);

fn draw_canvases(
    mut commands: Commands,
    (art, layout): (Res<Art>, Res<Layout>),
    mut canvases: Query<(Entity, Ref<Canvas>, &mut Drawn)>,
    mut nodes: Query<(&mut ZIndex, &mut Visibility, Parts)>,
) {
    for (layer, canvas, mut drawn) in &mut canvases {
        if !canvas.is_changed() && !layout.is_changed() {
            continue;
        }
        let mut used = [0; Kind::COUNT];
        for (shape, height) in canvas.0.iter().zip(0..) {
            let kind = Kind::of(shape) as usize;
            let look = || Look::of(shape, &art, layout.unit);
            match drawn.0[kind].get_mut(used[kind]) {
                Some((shown, entity)) => {
                    let Ok((mut z_index, mut visibility, parts)) = nodes.get_mut(*entity) else {
                        continue;
                    };
                    z_index.set_if_neq(ZIndex(height));
                    visibility.set_if_neq(Visibility::Inherited);
                    if shown != shape || layout.is_changed() {
                        look().replace(parts, &mut commands.entity(*entity));
                        *shown = shape.clone();
                    }
                }
                None => {
                    let entity = look().spawn(&mut commands, (ChildOf(layer), ZIndex(height)));
                    drawn.0[kind].push((shape.clone(), entity));
                }
            }
            used[kind] += 1;
        }
        for (_, entity) in drawn.0.iter().zip(used).flat_map(|(entities, used)| &entities[used..]) {
            if let Ok((_, mut visibility, _)) = nodes.get_mut(*entity) {
                visibility.set_if_neq(Visibility::Hidden);
            }
        }
        if canvas.0.is_empty() {
            commands.entity(layer).despawn_children();
            *drawn = Drawn::default();
        }
    }
}
