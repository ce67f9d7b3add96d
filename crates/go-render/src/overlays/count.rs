//! The count on the board: whose each point is, and the points that are nobody's.

use super::Subject;
use crate::{
    board::{Shape, square},
    prelude::*,
};

pub(super) fn paint(&Subject { app, scene, grid, pointed, .. }: &Subject, shapes: &mut Vec<Shape>) {
    let Some(view) = app.view() else { return };
    let Some(count) = view.count() else { return };
    let width = grid.stroke(0.045);

    for filled in scene.filled() {
        let center = grid.center(filled.point);
        if !filled.is_stone {
            let side = grid.cell * 0.34 * filled.growth;
            shapes.push(Shape::block(square(center, side), side * 0.16, ink::of(filled.owner)));
        } else if filled.growth < 1.0 {
            // A stone is a point too: it glints as the count passes over it.
            let glint = ink::GLINT.with_alpha(1.0 - filled.growth.powi(4));
            shapes.push(Shape::ring(center, grid.cell, width * 2.0, glint));
        }
    }
    if view.phase() != Phase::Counting {
        return;
    }
    for point in count.open_regions().iter() {
        shapes.push(Shape::disc(grid.center(point), grid.cell * 0.16, ink::ALERT));
    }
    for point in count.unfilled().iter() {
        shapes.push(Shape::ring(grid.center(point), grid.cell * 0.42, width * 1.3, ink::ALERT));
    }
    let board = view.position().board();
    if let Some(point) = pointed
        && let Some(color) = board.get(point)
    {
        let color = ink::of(!color).with_alpha(0.6);
        let ring = |stone| Shape::ring(grid.center(stone), grid.cell * 0.72, width, color);
        shapes.extend(board.chain(point).iter().map(ring));
    }
}
