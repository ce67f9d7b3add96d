//! The wood, the lines, the star points and the coordinates.

use bevy::prelude::*;
use go_core::Point;

use super::Subject;
use crate::{canvas::Shape, palette};

pub(super) fn paint(subject: &Subject<'_>) -> Vec<Shape> {
    let grid = &subject.layout.grid;
    let unit = subject.layout.unit;
    let radius = 10.0 * unit;
    let thickness = Vec2::Y * (5.0 * unit).round();
    let mut shapes = vec![
        Shape::Block {
            area: Rect::from_corners(grid.wood.min + thickness, grid.wood.max + thickness),
            radius,
            color: palette::BOARD_EDGE,
        },
        Shape::Wood { area: grid.wood, radius },
    ];

    let corner = grid.size.last_point();
    let bottom: Vec<Point> =
        (0..=corner.column()).filter_map(|column| Point::new(column, 0)).collect();
    let left: Vec<Point> = (0..=corner.row()).filter_map(|row| Point::new(0, row)).collect();
    let frame = Rect::from_corners(grid.center(left[0]), grid.center(corner));
    let lines =
        bottom.iter().map(|&point| (grid.center(point), grid.center(point).with_y(frame.min.y)));
    let lines = lines.chain(
        left.iter().map(|&point| (grid.center(point), grid.center(point).with_x(frame.max.x))),
    );
    shapes.extend(lines.map(|(from, to)| Shape::Block {
        area: Rect::from_corners(from, to).inflate(grid.line / 2.0),
        radius: 0.0,
        color: palette::BOARD_LINE,
    }));
    let area = frame.inflate(grid.line * 1.5);
    shapes.push(Shape::Outline {
        area,
        radius: 0.0,
        width: grid.line * 2.0,
        color: palette::BOARD_LINE,
    });

    let star = (grid.cell * 0.13).max(6.0 * unit).min(grid.cell * 0.3);
    shapes.extend(
        grid.size
            .star_points()
            .iter()
            .map(|point| Shape::disc(grid.center(point), star, palette::BOARD_LINE)),
    );

    if !subject.model.app.settings().shows_coordinates {
        return shapes;
    }
    // Midway between the edge of the wood and a stone on the first line.
    let inset = (frame.min.x - grid.wood.min.x - grid.cell / 2.0) / 2.0 + unit;
    let size = (grid.cell * 0.35).clamp(10.0 * unit, 15.0 * unit).min(grid.cell * 0.62);
    let label = |center, text| Shape::Word { center, text, size, color: palette::COORDINATE };
    shapes.extend(bottom.iter().map(|&point| {
        label(grid.center(point).with_y(grid.wood.max.y - inset), point.column_letter().into())
    }));
    shapes.extend(left.iter().map(|&point| {
        label(grid.center(point).with_x(grid.wood.min.x + inset), (point.row() + 1).to_string())
    }));
    shapes
}
