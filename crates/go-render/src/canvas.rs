//! Layers that are painted by listing their shapes, in physical pixels.
//!
//! A painter says what its layer holds now, and only the shapes that differ from last time are
//! touched. So what is on the screen cannot drift from the position that it was painted from.

use std::mem;

use bevy::{prelude::*, text::FontWeight};

use crate::{
    Step,
    art::{Art, Picture},
    layout::Layout,
};

/// Pictures are nodes of this size, scaled: layout would round their size to whole pixels.
const PICTURE_SIDE: f32 = 200.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_canvases.in_set(Step::Draw));
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A square picture at any place and size.
    Sprite { picture: Picture, center: Vec2, side: f32, opacity: f32 },
    /// A tinted picture on whole pixels. Unlike a sprite, it can be clipped.
    Stamp { picture: Picture, area: Rect, color: Color },
    /// Holds a place in the list, so that the shapes after it need not be drawn again.
    Nothing,
    /// The part of the wood that covers `area`.
    Wood { area: Rect, radius: f32 },
    /// A filled rectangle with round corners.
    Block { area: Rect, radius: f32, color: Color },
    /// The outline of one.
    Outline { area: Rect, radius: f32, width: f32, color: Color },
    /// A line of text on a plate, which may be clear.
    Label { area: Rect, align: JustifyContent, text: String, size: f32, color: Color, plate: Color },
}

impl Shape {
    pub(crate) fn disc(center: Vec2, diameter: f32, color: Color) -> Shape {
        Shape::Block { area: square(center, diameter), radius: diameter, color }
    }

    /// Text centred on a place.
    pub(crate) fn word(center: Vec2, text: String, size: f32, color: Color) -> Shape {
        let area = square(center, size * 2.0);
        Shape::Label { area, align: JustifyContent::Center, text, size, color, plate: Color::NONE }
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

#[derive(Component, Default)]
struct Drawn(Vec<(Shape, Entity)>);

fn draw_canvases(
    mut commands: Commands,
    art: Res<Art>,
    layout: Res<Layout>,
    mut canvases: Query<(Entity, Ref<Canvas>, &mut Drawn)>,
) {
    for (layer, canvas, mut drawn) in &mut canvases {
        if !canvas.is_changed() && !layout.is_changed() {
            continue;
        }
        let mut earlier = mem::take(&mut drawn.0).into_iter();
        for (shape, index) in canvas.0.iter().zip(0..) {
            let entity = match earlier.next() {
                Some((old, entity)) if old == *shape && !layout.is_changed() => entity,
                Some((old, entity)) if mem::discriminant(&old) == mem::discriminant(shape) => {
                    draw(commands.entity(entity), shape, &art, layout.unit)
                }
                other => {
                    other.inspect(|(_, entity)| commands.entity(*entity).despawn());
                    draw(
                        commands.spawn((ChildOf(layer), ZIndex(index), Pickable::IGNORE)),
                        shape,
                        &art,
                        layout.unit,
                    )
                }
            };
            drawn.0.push((shape.clone(), entity));
        }
        earlier.for_each(|(_, entity)| commands.entity(entity).despawn());
    }
}

fn draw(mut entity: EntityCommands, shape: &Shape, art: &Art, unit: f32) -> Entity {
    let length = |pixels: f32| px(pixels / unit);
    let sized = |size: Vec2, radius: f32| Node {
        position_type: PositionType::Absolute,
        width: length(size.x),
        height: length(size.y),
        border_radius: BorderRadius::all(length(radius)),
        ..default()
    };
    // A transform, unlike layout, can put a node between pixels.
    let centered = |center: Vec2, size: Vec2| {
        let corner = center - size / 2.0;
        UiTransform::from_translation(Val2::new(length(corner.x), length(corner.y)))
    };
    let placed = |area: Rect, radius| {
        (sized(area.size().round(), radius), centered(area.center(), area.size().round()))
    };
    match *shape {
        Shape::Sprite { picture, center, side, opacity } => {
            let size = Vec2::splat(PICTURE_SIDE);
            let transform =
                UiTransform { scale: Vec2::splat(side) / size, ..centered(center, size) };
            entity.insert((
                sized(size, 0.0),
                transform,
                art.image(picture).with_color(Color::WHITE.with_alpha(opacity)),
            ))
        }
        Shape::Stamp { picture, area, color } => {
            entity.insert((placed(area, 0.0), art.image(picture).with_color(color)))
        }
        Shape::Nothing => &mut entity,
        Shape::Wood { area, radius } => {
            let part = Rect::from_corners(
                Vec2::ZERO,
                area.size() / area.size().max_element() * art.wood_size(),
            );
            entity.insert((placed(area, radius), art.image(Picture::Wood).with_rect(part)))
        }
        Shape::Block { area, radius, color } => {
            entity.insert((placed(area, radius), BackgroundColor(color)))
        }
        Shape::Outline { area, radius, width, color } => {
            let (node, transform) = placed(area, radius);
            entity.insert((
                Node { border: length(width.round().max(1.0)).all(), ..node },
                transform,
                BorderColor::all(color),
            ))
        }
        Shape::Label { area, align, ref text, size, color, plate } => {
            let node = Node {
                left: length(area.min.x),
                top: length(area.min.y),
                justify_content: align,
                align_items: AlignItems::Center,
                ..sized(area.size(), 0.0)
            };
            let plate = (
                Node {
                    padding: UiRect::axes(length(size * 0.8), length(size * 0.4)),
                    border_radius: BorderRadius::MAX,
                    flex_shrink: 0.0,
                    ..default()
                },
                BackgroundColor(plate),
            );
            let text = (
                Text::new(text),
                art.font(size.round() / unit, FontWeight::BOLD),
                TextColor(color),
                TextLayout::no_wrap(),
            );
            entity.despawn_children().insert((
                node,
                children![(plate, Pickable::IGNORE, children![(text, Pickable::IGNORE)])],
            ))
        }
    }
    .id()
}
