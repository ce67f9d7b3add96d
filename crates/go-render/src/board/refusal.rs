//! What is said on the board itself: why a move is refused, and that a player has passed.

use bevy::prelude::*;
use go_app::Passed;
use go_core::IllegalMove;
use go_motion::{Pose, Spot};

use super::{
    Subject,
    stones::{Placed, without_liberty},
};
use crate::{
    canvas::{Shape, square},
    messages::Messages,
    palette,
};

pub(super) fn paint(subject: &Subject<'_>) -> Vec<Shape> {
    let scene = &subject.model.scene;
    let mut shapes = scene.refused().map_or(Vec::new(), |it| refusal(&it.reason, it.pose, subject));
    if let Some(Passed { color, opacity, .. }) = scene.passed() {
        let wood = subject.layout.grid.wood;
        shapes.push(Shape::Label {
            // At the top, where it hides least.
            area: Rect { max: wood.max.with_y(wood.min.y + 72.0 * subject.layout.unit), ..wood },
            align: JustifyContent::Center,
            text: subject.model.app.language().board_passes(color),
            size: 26.0 * subject.layout.unit,
            color: palette::DARK_WORDS.with_alpha(opacity),
            plate: palette::ANNOUNCEMENT.with_alpha(opacity),
        });
    }
    shapes
}

fn refusal(illegal: &IllegalMove, pose: Pose, subject: &Subject<'_>) -> Vec<Shape> {
    let grid = &subject.layout.grid;
    let unit = subject.layout.unit;
    let language = subject.model.app.language();
    let center = grid.center(illegal.point());
    let color = palette::BOARD_ALERT.with_alpha(pose.alarm);
    let width = (grid.cell * 0.05).max(2.0);
    let ring = |center| Shape::ring(center, grid.cell, width, color);
    let ko_square =
        Shape::Outline { area: square(center, grid.cell * 0.48), radius: 0.0, width, color };

    let ghost = Placed::new(&pose, subject.layout);
    let mut shapes = vec![ghost.stone()];
    let mut involved = go_core::PointSet::from(illegal.point());
    let text = match *illegal {
        IllegalMove::Suicide { point, chain } => {
            involved = chain;
            for stone in chain.iter() {
                let mut member = if stone == point {
                    pose
                } else {
                    Pose::resting(pose.color, Spot::Board(stone))
                };
                member.alarm = pose.alarm;
                shapes.extend(without_liberty(&member, subject));
            }
            language.board_no_liberty()
        }
        IllegalMove::Ko { target, .. } => {
            involved |= target;
            shapes.extend(target.iter().map(|stone| ring(grid.center(stone))).chain([ko_square]));
            language.board_ko()
        }
        IllegalMove::Superko { .. } => {
            shapes.push(ko_square);
            language.board_repeats()
        }
        _ => {
            shapes = vec![ring(ghost.center)];
            language.board_taken()
        }
    };

    // The words stand clear of the stones that they are about, on the side that has more room.
    let around = involved
        .iter()
        .fold(Rect::EMPTY, |area, point| area.union_point(grid.center(point)))
        .inflate(grid.cell * 1.5 + 18.0 * unit);
    let inside = grid.wood.inflate(-20.0 * unit);
    let y = if center.y > inside.center().y {
        around.min.y.max(inside.min.y)
    } else {
        around.max.y.min(inside.max.y)
    };
    let half_width = 130.0 * unit;
    let across = grid.wood.inflate(-8.0 * unit);
    let (area, align) = match center.x {
        x if x - half_width < across.min.x => {
            (across.min.x.max(x - 60.0 * unit)..across.max.x, JustifyContent::Start)
        }
        x if x + half_width > across.max.x => {
            (across.min.x..across.max.x.min(x + 60.0 * unit), JustifyContent::End)
        }
        x => (x - half_width..x + half_width, JustifyContent::Center),
    };
    let area = Rect::new(area.start, y - 20.0 * unit, area.end, y + 20.0 * unit);
    shapes.push(Shape::Label {
        area,
        align,
        text,
        size: 15.0 * unit,
        color: palette::LIGHT_WORDS,
        plate: palette::REFUSAL,
    });
    shapes
}
