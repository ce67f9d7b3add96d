//! What is said on the board itself: why a move is refused, and that a player has passed.

use go_app::{Passed, Refused};
use go_core::{IllegalMove, PointSet};
use go_motion::{Pose, Spot};
use go_words::width_in_ems;

use super::Subject;
use crate::{
    Grid,
    board::{Shape, ghost, square, without_liberty},
    prelude::*,
};

pub(super) fn paint(subject: &Subject, shapes: &mut Vec<Shape>) {
    let &Subject { app, scene, grid, .. } = subject;
    if let Some(refused) = scene.refused() {
        refusal(refused, subject, shapes);
    }
    if let Some(Passed { color, opacity, .. }) = scene.passed() {
        // At the top, where it hides least.
        let center = grid.wood.center().with_y(grid.wood.min.y + 36.0 * grid.area.unit);
        let colors = [ink::ANNOUNCEMENT, ink::DARK_WORDS].map(|it| it.with_alpha(opacity));
        shapes.extend(label(grid, center, app.language().board_passes(color), 26.0, colors));
    }
}

fn refusal(Refused { reason, pose, .. }: Refused, subject: &Subject, shapes: &mut Vec<Shape>) {
    let &Subject { app, goban, grid, .. } = subject;
    let words = app.language();
    let center = grid.center(reason.point());
    let color = ink::ALERT.with_alpha(pose.alarm);
    let ring = |center| Shape::ring(center, grid.cell, grid.stroke(0.05), color);
    let ko_square = Shape::outline(square(center, grid.cell * 0.48), 0.0, grid.stroke(0.05), color);
    shapes.push(ghost(&pose, grid));
    let mut involved = PointSet::from(reason.point());
    let text = match reason {
        IllegalMove::Suicide { point, chain } => {
            involved = chain;
            for stone in chain.iter() {
                let resting = Pose::resting(pose.color, Spot::Board(stone));
                let mut member = if stone == point { pose } else { resting };
                member.alarm = pose.alarm;
                shapes.extend(without_liberty(&member, goban, grid));
            }
            words.board_no_liberty()
        }
        IllegalMove::Ko { target, .. } => {
            involved |= target;
            shapes.extend(target.iter().map(|stone| ring(grid.center(stone))).chain([ko_square]));
            words.board_ko()
        }
        IllegalMove::Superko { .. } => {
            shapes.push(ko_square);
            words.board_repeats()
        }
        _ => {
            *shapes = vec![ring(grid.disc(&pose).center.into())];
            words.board_taken()
        }
    };
    // The words stand clear of the stones that they are about, on the side that has more room.
    let around =
        involved.iter().fold(Rect::EMPTY, |area, point| area.union_point(grid.center(point)));
    let around = around.inflate(grid.cell * 1.5 + 18.0 * grid.area.unit);
    let y = if center.y > grid.wood.center().y { around.min.y } else { around.max.y };
    shapes.extend(label(grid, center.with_y(y), text, 15.0, [ink::REFUSAL, ink::LIGHT_WORDS]));
}

/// Words on a plate, moved as far as it takes to keep them on the wood.
fn label(
    grid: &Grid,
    center: Vec2,
    text: String,
    size: f32,
    [plate, letters]: [Color; 2],
) -> [Shape; 2] {
    let size = size * grid.area.unit;
    let extent = Vec2::new(width_in_ems(&text) + 1.6, 2.0) * size;
    let reach = ((grid.wood.size() - extent) / 2.0 - 8.0 * grid.area.unit).max(Vec2::ZERO);
    let center = center.clamp(grid.wood.center() - reach, grid.wood.center() + reach);
    [
        Shape::block(Rect::from_center_size(center, extent), extent.y, plate),
        Shape::word(center, text, size, letters),
    ]
}
