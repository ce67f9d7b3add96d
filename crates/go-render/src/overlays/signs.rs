//! The controller's marks other than the written ones, and a file's arrows and lines.

use std::cell::LazyCell;

use go_app::{BoardMark, Grade, Sign};

use super::Subject;
use crate::{
    board::{Shape, square},
    prelude::*,
};

pub(super) fn paint(subject: &Subject, shapes: &mut Vec<Shape>) {
    let &Subject { app, marks, goban, grid, .. } = subject;
    let width = grid.stroke(0.055);
    let stones = LazyCell::new(|| subject.stone_centers());
    for &BoardMark { point, ref sign } in marks {
        let center = grid.center(point);
        let dot = |color| Shape::disc(center, grid.cell * 0.26, color);
        let thick_ring = |color| Shape::ring(center, grid.cell, grid.stroke(0.11), color);
        let pointer = |color| match goban.position().board().get(point) {
            Some(_) => Shape::ring(
                stones.get(&point).copied().unwrap_or(center),
                grid.cell * 1.01,
                width,
                color,
            ),
            None => dot(color),
        };
        match *sign {
            // Other painters have these.
            Sign::Written(_) | Sign::Variation(..) | Sign::Candidate(_) | Sign::Refused => {}
            // A square is larger the surer the judge is.
            Sign::Owned(owner, share) => {
                let side = grid.cell * 0.4 * share;
                shapes.push(Shape::block(square(center, side), side * 0.16, ink::of(owner)));
            }
            Sign::Graded(grade) => {
                shapes.push(thick_ring(color_of(grade)));
                // A fault is also written, since not everyone can tell its colour from a good move's.
                let sign = match grade {
                    Grade::Best | Grade::Good => continue,
                    Grade::Inaccuracy => "?!",
                    Grade::Mistake => "?",
                    Grade::Blunder => "??",
                };
                let corner = center + Vec2::new(0.38, -0.38) * grid.cell;
                shapes.extend([
                    Shape::disc(corner, grid.cell * 0.52, color_of(grade)),
                    Shape::word(corner, sign, grid.cell * 0.34, ink::LIGHT_WORDS),
                ]);
            }
            Sign::Better => shapes.push(thick_ring(ink::BEST)),
            Sign::Danger | Sign::Disputed => shapes.push(pointer(ink::ALERT)),
            // Green would be told from the red of a danger by its colour alone.
            Sign::Good => shapes.push(pointer(ink::VARIATION)),
            Sign::Hint => shapes.extend([
                Shape::ring(center, grid.cell * 0.8, width * 1.4, ink::BEST),
                dot(ink::BEST),
            ]),
            Sign::Named if goban.position().board().get(point).is_some() => {
                shapes.push(thick_ring(ink::LIT))
            }
            Sign::Named => shapes.extend([
                Shape::disc(center, grid.cell * 0.72, ink::LIT),
                Shape::word(center, point, grid.cell * 0.3, ink::DARK_WORDS),
            ]),
            Sign::Shaded => shapes.push(Shape::block(
                square(center, grid.cell),
                0.0,
                ink::VARIATION.with_alpha(0.26),
            )),
            Sign::Dimmed => shapes.push(Shape::block(
                square(center, grid.cell),
                0.0,
                ink::rgb(app.board_theme().board).with_alpha(0.7),
            )),
        }
    }
    let Some(view) = app.view() else { return };
    for stroke in view.drawing().lines {
        for ends in stroke.segments(|point| grid.center(point).into(), grid.cell) {
            shapes.push(Shape::Line {
                ends: ends.map(Vec2::from),
                width: grid.stroke(0.08),
                color: ink::VARIATION,
            });
        }
    }
}

fn color_of(grade: Grade) -> Color {
    match grade {
        Grade::Best => ink::BEST,
        Grade::Good => ink::FAIR,
        Grade::Inaccuracy => ink::DOUBTFUL,
        Grade::Mistake => ink::POOR,
        Grade::Blunder => ink::ALERT,
    }
}
