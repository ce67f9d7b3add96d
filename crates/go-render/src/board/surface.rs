//! What every board has besides its stones: wood, lines, coordinates, lids, and the alarm on a
//! chain that is being captured.

use bevy::prelude::*;
use go_core::{Color as Side, Point};

use super::{BoardLook, BoardStyle, Goban, Grid, Marks, Shape, ink, without_liberty};
use crate::art::{Picture, WOOD_CORNER};

#[derive(Component, Clone, Copy)]
pub(super) enum Layer {
    Wood,
    Alarms,
    Lids,
}

pub(super) fn add_layers(added: On<Add, Goban>, mut commands: Commands) {
    for (layer, z) in [(Layer::Wood, 0.0), (Layer::Alarms, 4.0), (Layer::Lids, 6.5)] {
        commands.spawn((layer, Marks::at_height(z), ChildOf(added.entity)));
    }
}

pub(super) fn paint_layers(
    layers: Query<(&Layer, &ChildOf, &mut Marks)>,
    boards: Query<(Ref<Goban>, Ref<Grid>, Ref<BoardStyle>)>,
    look: Res<BoardLook>,
) {
    for (layer, parent, mut marks) in layers {
        let Ok((goban, grid, style)) = boards.get(parent.parent()) else { continue };
        let shapes = match layer {
            Layer::Wood if grid.is_changed() || style.is_changed() || look.is_changed() => {
                wood(&grid, &style, &look)
            }
            Layer::Alarms if grid.is_changed() || goban.is_changed() => {
                let alarmed = goban.poses.iter().filter(|pose| pose.alarm > 0.0);
                alarmed.flat_map(|pose| without_liberty(pose, &goban, &grid)).collect()
            }
            Layer::Lids if grid.is_changed() => {
                let captors = Side::BOTH.into_iter().filter(|&it| grid.area.shows_lid[it]);
                captors.map(|it| Shape::image(Picture::Lid, grid.area.lids[it])).collect()
            }
            _ => continue,
        };
        marks.set_if_neq(Marks(shapes));
    }
}

fn wood(grid: &Grid, style: &BoardStyle, look: &BoardLook) -> Vec<Shape> {
    let unit = grid.area.unit;
    let longer = grid.wood.size().max_element();
    let radius = WOOD_CORNER * longer;
    let foot = grid.wood.max + Vec2::Y * (5.0 * unit).round();
    let edge =
        Rect::from_corners(grid.wood.min.with_y(grid.wood.max.y - 2.0 * radius.ceil()), foot);
    let percent = (100.0 * grid.wood.size() / longer).round().as_uvec2();
    let mut shapes = vec![
        Shape::block(edge, radius, ink::EDGE),
        Shape::image(Picture::Wood(percent), grid.wood),
    ];

    let last = grid.size.last_point();
    let bottom: Vec<_> = (0..=last.column()).filter_map(|column| Point::new(column, 0)).collect();
    let left: Vec<_> = (0..=last.row()).filter_map(|row| Point::new(0, row)).collect();
    let frame = Rect::from_corners(grid.center(left[0]), grid.center(last));
    let upright = bottom.iter().map(|&it| grid.center(it)).map(|it| (it, it.with_y(frame.min.y)));
    let level = left.iter().map(|&it| grid.center(it)).map(|it| (it, it.with_x(frame.max.x)));
    for (from, to) in upright.chain(level) {
        shapes.push(Shape::block(
            Rect::from_corners(from, to).inflate(grid.line / 2.0),
            0.0,
            ink::rgb(look.lines),
        ));
    }
    // The outermost lines are twice as thick.
    let outer = frame.inflate(grid.line);
    let corners =
        [outer.min, outer.min.with_x(outer.max.x), outer.max, outer.max.with_x(outer.min.x)];
    for (index, &from) in corners.iter().enumerate() {
        let area = Rect::from_corners(from, corners[(index + 1) % 4]).inflate(grid.line / 2.0);
        shapes.push(Shape::block(area, 0.0, ink::rgb(look.lines)));
    }
    let star = (grid.cell * 0.13).max(6.0 * unit).min(grid.cell * 0.3);
    let stars = grid.size.star_points();
    shapes.extend(
        stars.iter().map(|point| Shape::disc(grid.center(point), star, ink::rgb(look.lines))),
    );

    if style.shows_coordinates {
        // Midway between the edge of the wood and a stone on the first line.
        let inset = (frame.min.x - grid.wood.min.x - grid.cell / 2.0) / 2.0 + unit;
        let size = (grid.cell * 0.35).clamp(10.0 * unit, 15.0 * unit).min(grid.cell * 0.62);
        for point in bottom {
            let center = grid.center(point).with_y(grid.wood.max.y - inset);
            shapes.push(Shape::word(center, point.column_letter(), size, ink::rgb(look.letters)));
        }
        for point in left {
            let center = grid.center(point).with_x(grid.wood.min.x + inset);
            shapes.push(Shape::word(center, point.row() + 1, size, ink::rgb(look.letters)));
        }
    }
    shapes
}
