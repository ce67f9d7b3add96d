//! The moves that a judge would make.

use go_app::{Candidate, Sign};

use go_words::width_in_ems;

use super::Subject;
use crate::{
    Grid,
    board::{Shape, square},
    prelude::*,
};

const LONGEST_VARIATION: usize = 12;

/// Each is a disc with the mover's lead after it. The one under the pointer shows its line instead.
pub(super) fn paint(&Subject { marks, grid, pointed, .. }: &Subject, shapes: &mut Vec<Shape>) {
    for mark in marks {
        let Sign::Candidate(candidate) = &mark.sign else { continue };
        if pointed == Some(mark.point) {
            *shapes = variation(grid, candidate);
            return;
        }
        let center = grid.center(mark.point);
        let color = match candidate.loss.map(|it| it.hundredths()) {
            None => ink::VARIATION,
            Some(..50) => ink::BEST,
            Some(50..150) => ink::FAIR,
            Some(150..300) => ink::DOUBTFUL,
            Some(300..600) => ink::POOR,
            Some(_) => ink::ALERT,
        };
        let label = |down: f32, text: &str, size: f32| {
            let size = grid.cell * size.min(0.82 / width_in_ems(text));
            Shape::word(center + Vec2::Y * grid.cell * down, text, size, ink::of(Side::White))
        };
        shapes.push(Shape::disc(center, grid.cell * 0.94, color));
        let down = if candidate.visits.is_some() { -0.1 } else { 0.0 };
        shapes.push(label(down, &candidate.lead, 0.32));
        shapes.extend(candidate.visits.as_ref().map(|it| label(0.22, it, 0.24)));
    }
}

/// The line ends before a move that would hide an earlier one.
fn variation(grid: &Grid, candidate: &Candidate) -> Vec<Shape> {
    let mut color = candidate.mover;
    let mut shapes = Vec::new();
    for (index, action) in candidate.line.iter().take(LONGEST_VARIATION).enumerate() {
        if let Some(center) = action.point().map(|point| grid.center(point)) {
            if candidate.line[..index].contains(action) {
                break;
            }
            shapes.push(Shape::disc(center, grid.cell, ink::VARIATION));
            shapes.push(Shape::image(Picture::stone(color, 0), square(center, grid.cell * 0.88)));
            shapes.push(Shape::word(center, index + 1, grid.cell * 0.42, ink::of(!color)));
        }
        color = !color;
    }
    shapes
}
