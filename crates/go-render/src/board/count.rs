//! The count on the board: whose each point is, and the points that are nobody's.

use bevy::prelude::*;
use go_session::Phase;

use super::Subject;
use crate::{
    canvas::{Shape, square},
    palette,
};

pub(super) fn paint(subject: &Subject<'_>) -> Vec<Shape> {
    let Some((view, count)) = subject.model.app.view().and_then(|view| Some((view, view.count()?)))
    else {
        return Vec::new();
    };
    let grid = &subject.layout.grid;
    let width = (grid.cell * 0.045).max(2.0);
    let mut shapes = Vec::new();

    if view.phase() == Phase::Counting {
        let open = count.open_regions().iter();
        shapes.extend(
            open.map(|point| {
                Shape::disc(grid.center(point), grid.cell * 0.16, palette::BOARD_ALERT)
            }),
        );
        let unfilled = count.unfilled().iter();
        shapes.extend(unfilled.map(|point| {
            Shape::ring(grid.center(point), grid.cell * 0.42, width * 1.3, palette::BOARD_ALERT)
        }));
    }

    for filled in subject.model.scene.filled() {
        let center = grid.center(filled.point);
        if !filled.is_stone {
            let side = grid.cell * 0.34 * filled.growth;
            shapes.push(Shape::Block {
                area: square(center, side),
                radius: side * 0.16,
                color: palette::ink(filled.owner),
            });
        } else if filled.growth < 1.0 {
            // A stone is a point too: it glints as the count passes over it.
            shapes.push(Shape::ring(
                center,
                grid.cell,
                width * 2.0,
                palette::GLINT.with_alpha(1.0 - filled.growth.powi(4)),
            ));
        }
    }

    if let Some(point) = subject.hovered.filter(|_| view.phase() == Phase::Counting) {
        let board = view.position().board();
        let color = board.get(point).map_or(Color::NONE, |stone| palette::ink(stone.opponent()));
        shapes.extend(board.chain(point).iter().map(|stone| {
            Shape::ring(grid.center(stone), grid.cell * 0.72, width, color.with_alpha(0.6))
        }));
    }
    shapes
}
